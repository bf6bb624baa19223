"""Reading and writing people's files, and finding the bundled ones."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from referee.text import BadInput, Place

MAX_BYTES = 8 * 2**20
ENCODINGS = ["utf_8", "cp932", "utf_16"]


def bundled(folder: str) -> Path:
    """A data folder: inside the package when installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return within_limit(file.read(MAX_BYTES + 1), str(path))
    except OSError as error:
        cause = error.strerror
        raise BadInput(f"読み込めません（{cause}）", f"cannot be read ({cause})", Place(str(path))) from None


def within_limit(data: bytes, name: str) -> bytes:
    if len(data) > MAX_BYTES:
        limit = f"{MAX_BYTES // 2**20} MiB"
        raise BadInput(f"上限の {limit} を超えています", f"larger than the limit of {limit}", Place(name))
    return data


def decode(data: bytes, name: str) -> str:
    """The text of a file saved as UTF-8, Shift_JIS or UTF-16."""
    from charset_normalizer import from_bytes

    matches = from_bytes(
        data, cp_isolation=ENCODINGS, threshold=10, steps=1, chunk_size=64, preemptive_behaviour=False
    )
    match = min(matches, key=lambda each: each.encoding != "utf_8", default=None)
    if match is None:
        raise BadInput(
            "UTF-8、Shift_JIS、UTF-16 のテキストではありません",
            "not text in UTF-8, Shift_JIS or UTF-16",
            Place(name),
        )
    return str(match)


def read_text(path: Path) -> str:
    return decode(read_bytes(path), str(path))


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror
        raise BadInput(
            f"書き込めません（{cause}）", f"cannot be written ({cause})", Place(str(path))
        ) from None


def write_whole(path: Path, data: bytes, over: bytes | None = None) -> None:
    """Whatever stops this, the file is either as it was or complete.

    `over` is what the file held when it was read, or empty for a new one. Nothing else is written over.
    """
    target = Path(os.path.realpath(path))
    partial = target.with_name(f".referee-{os.urandom(6).hex()}")
    with writing(path):
        if target.exists() and not (target.is_file() and os.access(target, os.W_OK)):
            raise OSError(errno.EACCES, os.strerror(errno.EISDIR if target.is_dir() else errno.EACCES))
        try:
            with partial.open("xb") as file:
                # Some file systems keep no modes.
                with suppress(OSError):
                    partial.chmod(target.stat().st_mode)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            if over is not None and over != (read_bytes(target) if target.exists() else b""):
                changed = ("他で書き換えられました。やり直してください", "was changed meanwhile; try again")
                ja, en = changed if over else ("すでにあります", "already exists")
                raise BadInput(ja, en, Place(str(path)))
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    # The rename lasts through a power cut only once the folder is written too. Windows cannot open one.
    with suppress(OSError):
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def path_from(folder: Path, path: Path) -> str:
    """How a file in `folder` names `path`, so that the two can be moved together."""
    try:
        return Path(os.path.relpath(path, folder.resolve())).as_posix()
    except ValueError:  # Windows has no relative path between drives.
        return path.as_posix()
