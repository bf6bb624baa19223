"""Telling a log's format from its content."""

from __future__ import annotations

import gzip
import re
import zlib
from io import BytesIO
from urllib.parse import unquote

from referee.files import MAX_BYTES, decode, within_limit
from referee.logs.mjai import read_mjai
from referee.logs.mjlog import read_mjlog
from referee.logs.server_game import MAX_EVENTS, endless
from referee.logs.tenhou6 import HAND_LIST, read_tenhou6
from referee.table.events import GameLog
from referee.text import BadInput, Place

_GZIP_MAGIC = b"\x1f\x8b"
_OPENING = re.compile(r"\s*+(?:(?P<xml><)|(?P<object>\{)|(?P<array>\[\s*+[\[\]{]))")
_FENCED = re.compile(r"\s*+```")
_FENCE = re.compile(r"^```\w*+(?=\s|$)", re.MULTILINE)
_LINK = re.compile(r"\s*+https?://tenhou\.net/\d/\S{0,40}?#json=")
_LINK_SETTINGS = re.compile(r"&\w{1,9}=\w{0,9}$")
_TELLING_KEY = re.compile(rf'(?P<mjai>"type"\s*:)|{HAND_LIST.pattern}')


def read_log(data: bytes, name: str) -> GameLog:
    """The game in a file of any supported format. `name` is only for messages."""
    text = decode(_gunzip(data, name) if data.startswith(_GZIP_MAGIC) else data, name)
    text = _unwrapped(text)
    opening = _OPENING.match(text)
    if not opening:
        return _typed(text, name)
    if opening["xml"]:
        return read_mjlog(text, name)
    if opening["array"] or ((key := _TELLING_KEY.search(text)) and key["mjai"]):
        return read_mjai(text, name)
    return read_tenhou6(text, name)


def _unwrapped(text: str) -> str:
    """A log as it is pasted from a chat message, or from the address bar of Tenhou's editor."""
    if _FENCED.match(text):
        text = _FENCE.sub("", text)
    if link := _LINK.match(text):
        return _LINK_SETTINGS.sub("", unquote(text[link.end() :]).rstrip())
    return text


def _typed(text: str, name: str) -> GameLog:
    from referee.logs.ledger import is_ledger, read_ledger
    from referee.logs.typed import read_typed

    game = (read_ledger if is_ledger(text) else read_typed)(text, name)
    for hand in game.hands:
        if len(hand.events) > MAX_EVENTS:
            raise endless().at(Place(name, hand.numbers[MAX_EVENTS] if hand.numbers else 0))
    return game


def _gunzip(data: bytes, name: str) -> bytes:
    content = bytearray()
    try:
        with gzip.GzipFile(fileobj=BytesIO(data)) as file:
            while len(content) <= MAX_BYTES and (chunk := file.read1()):
                content += chunk
    except (OSError, zlib.error, EOFError) as error:
        # A download that broke off still holds the start of the game.
        if not (content and isinstance(error, EOFError)):
            raise BadInput(
                f"gzip のデータが壊れています（{error}）", f"the gzip data is damaged ({error})", Place(name)
            ) from None
    return within_limit(bytes(content), name)
