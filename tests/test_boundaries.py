"""Rules live in rulebooks: the program names no house rule, but for the keys of its public interface."""

import ast
import re
import tomllib
from pathlib import Path

import referee
from referee.rulings.book import DEFAULT, bundled_ids

# Tenhou is also a log format, and the rest are keys or values of a situation and a ruling.
PUBLIC = {
    DEFAULT,
    "base",
    "tenhou",
    "tenhou-3p",
    "riichi",
    "open-riichi",
    "ippatsu",
    "chankan",
    "dora",
    "ura",
}


def strings_in_the_program():
    for path in Path(referee.__file__).parent.rglob("*.py"):
        tree = ast.parse(path.read_text("utf-8"))
        prose = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Constant) and isinstance(node.value, str) and id(node) not in prose:
                yield path.name, node.value


def test_no_rulebook_or_yaku_is_named_in_python():
    yaku = {term for name in bundled_ids() for term in referee.load_rulebook(name).catalog.terms["Yaku"]}
    barred = (yaku | set(bundled_ids())) - PUBLIC
    found = [(file, text) for file, text in strings_in_the_program() if re.sub("_", "-", text) in barred]
    assert found == []


def test_every_package_is_in_the_wheel():
    root = Path(__file__).parent.parent
    listed = tomllib.loads((root / "pyproject.toml").read_text("utf-8"))["tool"]["setuptools"]["packages"]
    folders = {".".join(file.parent.relative_to(root).parts) for file in root.glob("referee/**/__init__.py")}
    assert folders <= set(listed)
