"""Reading people's files, and finding the bundled ones."""

from __future__ import annotations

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
