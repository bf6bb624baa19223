"""Telling a log's format from its content."""

from __future__ import annotations

import gzip
import re
import zlib
from io import BytesIO
from typing import TYPE_CHECKING
from urllib.parse import unquote

from referee.files import MAX_BYTES, decode, within_limit
from referee.logs.archives import ZIP_MAGIC, unzipped
from referee.logs.mjai import read_mjai
from referee.logs.mjlog import read_mjlog
from referee.logs.tenhou6 import HAND_LIST, read_linked, read_tenhou6
from referee.phrases import refusal
from referee.table.events import GameLog
from referee.text import BadInput, Place

if TYPE_CHECKING:
    from referee.logs.typed import Shelf

_GZIP_MAGIC = b"\x1f\x8b"
_OPENING = re.compile(r"\s*+(?:(?P<xml><)|(?P<object>\{)|(?P<array>\[\s*+[\[\]{]))")
_FENCED = re.compile(r"\s*+```")
_FENCE = re.compile(r"^```\w*+(?=\s|$)", re.MULTILINE)
_REMARK = re.compile(r"(?<!\S)#.*")
_HAND_LINK = re.compile(r'tenhou\.net/\d/\S{0,40}?#json=|^(?=\{")', re.MULTILINE)
_EMPTY_LINK = re.compile(r"(?P<tenhou>tenhou\.net/\d/\S{0,40}?log=|ron2\.jp/)|(?P<soul>[?&]paipu=)")
_TELLING_KEY = re.compile(rf'(?P<mjai>"type"\s*:)|{HAND_LIST.pattern}')


def read_log(data: bytes, name: str, shelf: Shelf | None = None) -> GameLog:
    """The game in a file of any supported format. `name` is for messages, and `shelf` for typed logs."""
    if data.startswith(ZIP_MAGIC):
        (name, data), *others = unzipped(data, name)
        if others or data.startswith(ZIP_MAGIC):
            raise refusal("log.many_in_zip", Place(name))
    text = decode(_gunzip(data, name) if data.startswith(_GZIP_MAGIC) else data, name)
    text = _FENCE.sub("", text) if _FENCED.match(text) else text
    opening = _OPENING.match(text)
    if not opening:
        return _among_words(text, name, shelf)
    if opening["xml"]:
        return read_mjlog(text, name)
    key = _TELLING_KEY.search(text)
    return read_mjai(text, name) if (key["mjai"] if key else opening["array"]) else read_tenhou6(text, name)


def _among_words(text: str, name: str, shelf: Shelf | None) -> GameLog:
    """Hands pasted into a message, or else a typed log, whose remarks may hold any link."""
    _, *linked = _HAND_LINK.split(text)
    if not (linked and _HAND_LINK.search(_REMARK.sub("", text))):
        try:
            return _typed(text, name, shelf)
        except BadInput:
            if link := _EMPTY_LINK.search(_REMARK.sub("", text)):
                raise refusal(f"log.{link.lastgroup}_link", Place(name)) from None
            if not linked:
                raise
    return read_linked(map(_unescaped, linked), name)


def _unescaped(linked: str) -> str:
    return unquote(linked) if linked.startswith("{") else unquote(re.sub(r"(?i)(%2C|%3A)\+", r"\1 ", linked))


def _typed(text: str, name: str, shelf: Shelf | None) -> GameLog:
    from referee.logs.ledger import is_ledger, read_ledger
    from referee.logs.typed import bundled_shelf, read_typed

    return (read_ledger if is_ledger(text) else read_typed)(text, name, shelf or bundled_shelf)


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
