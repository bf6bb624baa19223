"""Keeps what is slow to work out, in the user's own cache folder or ready-made in the package.

An entry is used only if it is intact, was made by this very program, and nobody else could have written it.
Anything else is a miss, so the cache can change how long a ruling takes and nothing more.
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
from typing import Any, TypeVar, cast

from referee.files import bundled

SHIPPED = Path(__file__).with_name("compiled")
_DIGEST_SIZE = hashlib.sha256().digest_size
_KEPT = 400

T = TypeVar("T")


def kept(files: Iterable[Path], make: Callable[[], T], *more: object) -> T:
    """What `make` works out from these files, and from `more`."""
    key = (digest((file.name, file.read_bytes()) for file in files), *more)
    if (made := load(key)) is None:
        store(key, made := make())
    return cast(T, made)


def load(key: object) -> Any:
    for shipped in (True, False):
        entry = (SHIPPED if shipped else folder()) / _name(key)
        with suppress(OSError), entry.open("rb") as file:
            trusted = shipped or all(map(_is_private, (entry.parent.stat(), os.fstat(file.fileno()))))
            if trusted and file.read(_DIGEST_SIZE) == _seal(key, payload := file.read()):
                return pickle.loads(payload)
    return None


def store(key: object, value: object) -> None:
    with suppress(OSError):
        entry = folder() / _name(key)
        entry.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not _is_private(entry.parent.stat()):
            return
        partial, payload = entry.with_suffix(f".{os.getpid()}"), pickle.dumps(value)
        try:
            partial.touch(0o644)
            partial.write_bytes(_seal(key, payload) + payload)
            partial.replace(entry)
        finally:
            partial.unlink(missing_ok=True)
        for old in sorted(entry.parent.glob("*.compiled"), key=lambda path: path.stat().st_mtime)[:-_KEPT]:
            old.unlink()


def folder() -> Path:
    from platformdirs import user_cache_path

    return Path(os.environ.get("REFEREE_CACHE") or user_cache_path("mahjong-referee"))


def digest(files: Iterable[tuple[str, bytes]]) -> str:
    """Of their names and contents, whatever folder they are in."""
    whole = hashlib.sha256()
    for name, data in files:
        whole.update(f"{Path(name).name!r} {len(data)} ".encode() + data)
    return whole.hexdigest()


def _is_private(status: os.stat_result) -> bool:
    """An entry is code that will be run. On Windows and in a browser, files have no such modes."""
    if sys.platform in ("win32", "emscripten"):
        return True
    return status.st_uid == os.geteuid() and not status.st_mode & 0o022


def _name(key: object) -> str:
    return f"{_seal(key, b'').hex()[:32]}.compiled"


def _seal(key: object, payload: bytes) -> bytes:
    return hashlib.sha256(repr((key, _this_program())).encode() + payload).digest()


@cache
def _this_program() -> str:
    """Changes whenever the compiler, the vocabulary or Python's bytecode does."""
    package = Path(__file__).parent
    files = [
        file for part in ("engine", "language", "table", "tiles") for file in (package / part).glob("*.py")
    ]
    files += [package / "text.py", package / "cache.py", bundled("grammar") / "rules.lark"]
    ordered = sorted(files, key=lambda file: (file.parent.name, file.name))
    return f"{sys.implementation.cache_tag} {digest((file.name, file.read_bytes()) for file in ordered)}"
