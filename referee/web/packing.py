"""Runs inside Pyodide while the static site is built, and packs Python so that it starts quickly.

Compiling source in a browser is slow, and so is unpacking many files. Libraries therefore go into one
archive of bytecode that is imported in place; only what must be a real file is unpacked at each start.
The editions of a rulebook are nearly alike, so everything is compressed as one stream.
"""

from __future__ import annotations

import json
import marshal
import shutil
import sys
import tarfile
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from io import BytesIO
from itertools import combinations
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

BUILD, APP = Path("/build"), Path("/app")
_MOST_COMBINED = 3
"""A book with more options of its own than this is shipped compiled only with none."""
_COMPRESSION = {"compression_level": 12, "window_log": 26, "enable_long_distance_matching": 1}
_NEVER_USED = ("_pyrepl", "pydoc", "unittest", "xml", "multiprocessing", "doctest", "pdb", "http", "sqlite3")
"""Large parts of the standard library, which are left out unless something has imported them."""
_UNCHECKED = MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)
"""The header of bytecode that is not compared with its source."""


def main() -> None:
    sys.dont_write_bytecode = True
    libraries, site = BUILD / "libraries", BUILD / "site"
    shutil.copytree(BUILD / "package", APP)
    native = {path.relative_to(libraries).parts[0] for path in libraries.rglob("*.so")}
    for name in native:
        (shutil.copytree if (libraries / name).is_dir() else shutil.copy)(libraries / name, APP / name)
    pure = {
        name: data
        for name, data in _files(libraries, {*native, "bin", "tests", "v1"}).items()
        if ".dist-info/" not in name or "LICEN" in name.upper() or name.endswith("METADATA")
    }
    _zip(APP / "libraries.zip", {_compiled_name(name): _compiled(name, data) for name, data in pure.items()})

    sys.path[:0] = [str(APP), str(APP / "libraries.zip")]
    _compile_rulebooks()
    unpacked = _files(APP, set())
    tag = sys.implementation.cache_tag
    for name, data in list(unpacked.items()):
        if name.endswith(".py"):
            cached = Path(name).parent / "__pycache__" / f"{Path(name).stem}.{tag}.pyc"
            unpacked[cached.as_posix()] = _compiled(f"{APP}/{name}", data)
    _stream(site / "referee.tar.zst", unpacked)
    _compile_used_standard_library(site / "pyodide" / "python_stdlib.zip")


def _files(folder: Path, skipped: set[str]) -> dict[str, bytes]:
    found = (path.relative_to(folder) for path in folder.rglob("*") if path.is_file())
    return {path.as_posix(): (folder / path).read_bytes() for path in found if skipped.isdisjoint(path.parts)}


def _compiled_name(name: str) -> str:
    return f"{name}c" if name.endswith(".py") else name


def _compiled(name: str, data: bytes) -> bytes:
    if not name.endswith(".py"):
        return data
    return _UNCHECKED + marshal.dumps(compile(data, name, "exec", dont_inherit=True, optimize=2))


def _stream(target: Path, files: dict[str, bytes]) -> None:
    zstd = import_module("compression.zstd")  # Pyodide's Python has it, and not every one that we support.
    tuning = {zstd.CompressionParameter[name]: value for name, value in _COMPRESSION.items()}
    with zstd.open(target, "w", options=tuning) as stream, tarfile.open(fileobj=stream, mode="w|") as archive:
        for name in sorted(files):
            member = tarfile.TarInfo(name)
            member.size = len(files[name])
            archive.addfile(member, BytesIO(files[name]))


def _zip(target: Path, files: dict[str, bytes], method: int = ZIP_STORED) -> None:
    with ZipFile(target, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], method)


def _compile_rulebooks() -> None:
    """Also answers some calls, so that whatever the page imports has been imported."""
    from referee.rulings.book import load_rulebook, playable_ids
    from referee.web.api import answer

    def rehearse(call: str, **request: object) -> None:
        status, reply = answer(call, json.dumps(request))
        if status != 200:
            raise RuntimeError(reply)

    common = set.intersection(*(set(load_rulebook(name).catalog.options) for name in playable_ids()))
    for name in playable_ids():
        options = [each for each in load_rulebook(name).catalog.options if each not in common]
        counts = range(1, len(options) + 1 if len(options) <= _MOST_COMBINED else 0)
        for chosen in (*(each for count in counts for each in combinations(options, count)), common):
            load_rulebook(name, chosen)
        rehearse("warm", rules=name)
    # What a book's questions teach is large, so only the default book's is shipped.
    for call in ("warm", "book", "clauses", "settings", "members"):
        rehearse(call, question="?")


def _compile_used_standard_library(archive: Path) -> None:
    used = {
        str(getattr(module, "__file__", "")).partition(".zip/")[2] for module in list(sys.modules.values())
    }
    with ZipFile(archive) as source:
        unused = {name for name in _NEVER_USED if name not in sys.modules}
        wanted = (name for name in source.namelist() if Path(name).with_suffix("").parts[0] not in unused)
        files = {name: source.read(name) for name in wanted}
    for name in used & files.keys():
        files[_compiled_name(name)] = _compiled(name, files.pop(name))
    _zip(archive, files, ZIP_DEFLATED)


if __name__ == "__main__":
    main()
