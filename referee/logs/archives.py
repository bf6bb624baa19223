"""The logs in a zip archive."""

from __future__ import annotations

import zlib
from io import BytesIO
from pathlib import PurePath, PurePosixPath

from referee.files import MAX_BYTES, decode
from referee.phrases import refusal
from referee.text import Place

ZIP_MAGIC = b"PK\x03\x04"
MAX_MEMBERS = 10_000
MAX_UNPACKED = 16 * MAX_BYTES
_UTF8_NAME = 0x800
_NOT_LOGS = frozenset(
    (".md", ".rules", ".yaml", ".yml", ".toml", ".csv", ".ini", ".db", ".py", ".pyc", ".png", ".jpg", ".pdf")
)


def may_be_log(path: PurePath) -> bool:
    return not path.name.startswith(".") and path.suffix.casefold() not in _NOT_LOGS


def unzipped(data: bytes, name: str) -> list[tuple[str, bytes]]:
    """At least one, each with its name. One that is too large is cut just past the limit on a file."""
    import zipfile

    try:
        archive = zipfile.ZipFile(BytesIO(data))
        members = [
            each
            for each in archive.infolist()
            if not each.is_dir() and may_be_log(PurePosixPath(each.filename))
        ]
        if not 0 < len(members) <= MAX_MEMBERS or sum(each.file_size for each in members) > MAX_UNPACKED:
            raise refusal("log.zip_size", Place(name), most=MAX_MEMBERS, size=MAX_UNPACKED // 2**20)
        # The other methods unpack without bound, whatever size a member claims to have.
        if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in members):
            raise NotImplementedError("only deflate is read")
        logs = []
        for each in members:
            inner = (
                each.filename if each.flag_bits & _UTF8_NAME else decode(each.filename.encode("cp437"), name)
            )
            logs.append((f"{name}/{inner}", archive.open(each).read(MAX_BYTES + 1)))
    except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, ValueError) as error:
        raise refusal("log.bad_zip", Place(name), cause=error) from None
    return sorted(logs)
