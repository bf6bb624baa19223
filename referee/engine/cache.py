"""Keeps compiled rulebooks in the user's own cache folder.

An entry is used only if it is intact, was made by this very program, and every rule file behind it is
unchanged. Anything else is a miss, so the cache can change how long a ruling takes and nothing more.
"""

from __future__ import annotations

import hashlib
import os
import pickle
import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import TypeVar, cast

from referee.engine.program import Compiled
from referee.files import bundled
from referee.language.sources import contents
from referee.text import BadInput

_DIGEST_SIZE = hashlib.sha256().digest_size
_KEPT = 400

T = TypeVar("T")
Contents = tuple[tuple[str, bytes], ...]


def load(key: object) -> Compiled | None:
    return cast(Compiled | None, _load(key))


def kept(files: Iterable[Path], make: Callable[[], T]) -> T:
    """What `make` works out from these bundled files."""
    key = _digest(tuple((file.name, file.read_bytes()) for file in files))
    if (made := _load(key)) is None:
        store(key, (), made := make())
    return cast(T, made)


def _load(key: object) -> object:
    try:
        stored = _entry(key).read_bytes()
        seal, payload = stored[:_DIGEST_SIZE], stored[_DIGEST_SIZE:]
        if seal != _seal(key, payload):
            return None
        books, compiled = pickle.loads(payload)
        return compiled if all(_digest(contents(Path(book))) == digest for book, digest in books) else None
    except (OSError, BadInput):
        return None


def store(key: object, books: Iterable[tuple[Path, Contents]], compiled: object) -> None:
    payload = pickle.dumps(([(str(book), _digest(read)) for book, read in books], compiled))
    with suppress(OSError):
        entry = _entry(key)
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        partial = entry.with_suffix(f".{os.getpid()}")
        try:
            partial.write_bytes(_seal(key, payload) + payload)
            partial.replace(entry)
        finally:
            partial.unlink(missing_ok=True)
        for old in sorted(entry.parent.glob("*.compiled"), key=lambda path: path.stat().st_mtime)[:-_KEPT]:
            old.unlink()


def folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("REFEREE_CACHE") or user_cache_path("mahjong-referee"))


def _entry(key: object) -> Path:
    return folder() / f"{_seal(key, b'').hex()[:32]}.compiled"


def _seal(key: object, payload: bytes) -> bytes:
    return hashlib.sha256(repr((key, _this_program())).encode() + payload).digest()


def _digest(files: Contents) -> str:
    digest = hashlib.sha256()
    for name, data in files:
        digest.update(f"{name!r} {len(data)} ".encode() + data)
    return digest.hexdigest()


@cache
def _this_program() -> str:
    """Changes whenever the compiler, the vocabulary or Python does."""
    package = Path(__file__).parent.parent
    files = [
        file for part in ("engine", "language", "table", "tiles") for file in (package / part).glob("*.py")
    ]
    files += [package / "text.py", bundled("grammar") / "rules.lark"]
    return sys.version + _digest(tuple((file.name, file.read_bytes()) for file in sorted(files)))
