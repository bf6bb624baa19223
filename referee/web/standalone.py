"""The replay view as one HTML file that needs nothing else."""

from __future__ import annotations

import json
import posixpath
import re
from base64 import b64encode
from html import escape
from pathlib import Path

from referee.replaying.report import Report
from referee.text import Lang
from referee.web.assets import STATIC, page_words
from referee.web.steps import steps_of

_IMPORT = re.compile(r'(?<=from ")\.[\w./-]+\.js(?=")')
_PAGE = """<!doctype html>
<html lang="{lang}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta http-equiv="Content-Security-Policy"
  content="default-src 'none'; script-src 'unsafe-inline' data:; style-src 'unsafe-inline'">
<title>{title}</title>
<style>{style}</style>
<div id="page"></div>
<noscript><pre>{plain}</pre></noscript>
<script type="application/json" id="replay">{steps}</script>
<script type="importmap">{modules}</script>
<script type="module">import "standalone.js";</script>
</html>
"""


def replay_page(report: Report, lang: Lang) -> str:
    """`report` comes from `replay(log, at=EVERY_EVENT)`."""
    steps = steps_of(report, lang)
    carried = steps | {"words": page_words()}
    plain = [steps["summary"], *(violation["message"] for violation in steps["violations"])]
    return _PAGE.format(
        lang=lang,
        title=escape(f"{Path(report.file).name} · {steps['title']}"),
        style=(STATIC / "style.css").read_text("utf-8"),
        plain=escape("\n".join(plain)),
        # With no "<" in it, nothing in the data can close its element.
        steps=json.dumps(carried, ensure_ascii=False, separators=(",", ":")).replace("<", "\\u003c"),
        modules=json.dumps({"imports": _modules("standalone.js", {})}),
    )


def _modules(name: str, found: dict[str, str]) -> dict[str, str]:
    """A module and all that it imports, as data URLs. Those cannot import by path, so they use bare names."""

    def bare(relative: re.Match[str]) -> str:
        imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), relative[0]))
        if imported not in found:
            _modules(imported, found)
        return imported

    source = _IMPORT.sub(bare, (STATIC / name).read_text("utf-8"))
    found[name] = "data:text/javascript;base64," + b64encode(source.encode()).decode()
    return found
