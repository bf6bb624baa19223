"""Builds the static site: the page, Pyodide, and this package with its libraries and compiled rulebooks."""

from __future__ import annotations

import hashlib
import json
import re
import shutil
import subprocess
import sys
import tarfile
import zlib
from collections.abc import Callable, Iterable
from importlib.metadata import PackageNotFoundError, requires
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from referee.files import bundled, write_whole
from referee.phrases import refusal
from referee.text import Place
from referee.web.assets import OFFLINE, page_files

PYODIDE = "pyodide@314.0"
_OF_PYODIDE = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json", "python_stdlib.zip")
_UNUSED = ("tqdm",)
_PURE_INSIDE = ("pyyaml",)
"""These have no wheel for Pyodide, but work without their compiled part."""
_MARK = "offline.js"


def build_site(folder: Path, report: Callable[[str], None] = lambda step: None) -> int:
    """Fills an empty folder, or replaces an earlier site once the new one is complete. Gives its size."""
    stale = _earlier_site(folder)
    tools = {name: _tool(name) for name in ("npm", "node")}
    with TemporaryDirectory(prefix="referee-site-") as scratch:
        work = Path(scratch)
        site = work / "site"
        for name, data in page_files().items():
            (site / name).parent.mkdir(parents=True, exist_ok=True)
            (site / name).write_bytes(data)
        report("pyodide")
        platform = _fetch_pyodide(tools["npm"], work, site / "pyodide")
        report("wheels")
        _fetch_libraries(platform, work / "libraries")
        _copy_package(work / "package" / "referee")
        report("compiling")
        shutil.copyfile(OFFLINE / "pack.mjs", work / "pack.mjs")
        _run([tools["node"], "pack.mjs"], work)
        engine = site / "pyodide" / "pyodide.asm.wasm"
        engine.with_suffix(".wasm.z").write_bytes(zlib.compress(engine.read_bytes(), 9))
        engine.unlink()
        _go_offline(site)
        fresh = {folder / path.relative_to(site): path for path in site.rglob("*") if path.is_file()}
        try:
            # Visitors take a new build only once its list of files has changed, so that goes last.
            for target in sorted(fresh, key=lambda path: path.name == _MARK):
                target.parent.mkdir(parents=True, exist_ok=True)
                write_whole(target, fresh[target].read_bytes())
            for path in set(stale) - fresh.keys():
                path.unlink(missing_ok=True)
        except OSError as error:
            raise refusal("api.site_unwritable", Place(str(folder)), cause=error) from None
        return sum(path.stat().st_size for path in fresh.values())


def _earlier_site(folder: Path) -> list[Path]:
    """The files that an earlier build put there. Any others, such as a repository's, are left alone."""
    if not folder.exists():
        return []
    ours = (folder / _MARK).is_file() and re.search(
        r"const FILES = (\[.*\]);", (folder / _MARK).read_text("utf-8")
    )
    if ours:
        listed = set(json.loads(ours[1]))
        return [path for path in folder.rglob("*") if path.relative_to(folder).as_posix() in listed]
    if not folder.is_dir() or any(not path.name.startswith(".") for path in folder.iterdir()):
        raise refusal("api.site_occupied", Place(str(folder)))
    return []


def _tool(name: str) -> str:
    found = shutil.which(name)
    if found is None:
        raise refusal("api.site_no_node", name=name)
    return found


def _run(command: list[str], folder: Path) -> None:
    done = subprocess.run(
        command, cwd=folder, capture_output=True, encoding="utf-8", errors="replace", check=False
    )
    if done.returncode:
        name, said = " ".join([Path(command[0]).name, *command[1:3]]), done.stderr.strip()[-4000:]
        raise refusal("api.site_failed", name=name, said=said)


def _fetch_pyodide(npm: str, work: Path, target: Path) -> dict[str, Any]:
    _run([npm, "pack", PYODIDE], work)
    target.mkdir()
    with tarfile.open(next(work.glob("pyodide-*.tgz"))) as archive:
        for name in _OF_PYODIDE:
            member = archive.extractfile(f"package/{name}")
            (target / name).write_bytes(member.read() if member else b"")
    platform: dict[str, Any] = json.loads((target / "pyodide-lock.json").read_text("utf-8"))["info"]
    return platform


def _requirements() -> Iterable[tuple[str, str]]:
    """Each library that the package needs, by name and as pip takes it."""
    project = bundled("rulebooks").with_name("pyproject.toml")
    if project.is_file():
        import tomllib

        needed = tomllib.loads(project.read_text("utf-8"))["project"]["dependencies"]
    else:
        try:
            needed = [each for each in requires("mahjong-referee") or () if "extra ==" not in each]
        except PackageNotFoundError:
            raise refusal("api.site_uninstalled") from None
    return [(re.split(r"[^\w-]", each)[0].casefold(), each) for each in needed]


def _fetch_libraries(platform: dict[str, Any], target: Path) -> None:
    pip = [
        sys.executable,
        "-m",
        "pip",
        "install",
        "--no-compile",
        "--only-binary=:all:",
        "--target",
        str(target),
    ]
    wasm = [
        "--platform",
        f"pyemscripten_{platform['abi_version']}_wasm32",
        "--python-version",
        platform["python"],
    ]
    needed = dict(_requirements())
    _run([*pip, *(needed.pop(name) for name in _PURE_INSIDE)], target.parent)
    for compiled in [*target.rglob("*.so"), *target.rglob("*.pyd")]:
        compiled.unlink()
    _run([*pip, *wasm, *(each for name, each in needed.items() if name not in _UNUSED)], target.parent)


def _copy_package(target: Path) -> None:
    skipped = shutil.ignore_patterns("__pycache__", "compiled", "casebook", "cli")
    shutil.copytree(Path(__file__).parent.parent, target, ignore=skipped)
    for name in ("grammar", "rulebooks"):
        shutil.copytree(bundled(name), target / name, ignore=skipped, dirs_exist_ok=True)


def _go_offline(site: Path) -> None:
    """Points the page at the worker, and lists every file for the service worker to keep."""
    page = site / "index.html"
    page.write_text(page.read_text("utf-8").replace('content="server"', 'content="worker"'), "utf-8")
    shutil.copyfile(OFFLINE / "worker.js", site / "worker.js")
    files = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
    version = hashlib.sha256(b"".join((site / name).read_bytes() for name in files)).hexdigest()[:16]
    head = f'const VERSION = "{version}";\nconst FILES = {json.dumps(files)};\n\n'
    (site / _MARK).write_text(head + (OFFLINE / _MARK).read_text("utf-8"), "utf-8")
