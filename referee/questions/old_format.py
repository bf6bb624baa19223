"""Opens a `questions.toml` of release 0.1, whose tables held patterns of ideas in place of examples."""

from __future__ import annotations

import re
from itertools import islice, product
from typing import Any

from referee.text import BadInput

IDEAS = "="
"""An example that starts with this is a list of ideas."""

_SCENES = ("incidents", "acts", "sums", "tallies", "plays")
_TUNING = """minor topics settings asides asking complications qualifiers company events deeds declarations
valuations harmless misspoken false_alarms doubts hearsay trouble other_trouble narration when_points_move
when_chombo prohibitions permissions options details examples fixed_fu parts hopes replies ideas"""
"""These steered a matcher, and say nothing of what any question means."""
_MOST = 12

Table = dict[str, Any]


def converted(file: Table) -> Table:
    """Each scene or clause with cues becomes a reading, and each way to match a cue an example of it."""
    try:
        ideas, readings = dict(file.get("ideas", {})), {}
        for name, scene in (each for table in _SCENES for each in file.get(table, {}).items()):
            readings[name] = _scene(name, scene, ideas, name in file.get("incidents", ()))
        for name, entry in file.get("clauses", {}).items():
            for key, legal in (("when", None), ("allows", True), ("bars", False)):
                asked = _examples(entry.get(key, []), ideas, [] if legal is None else ["may"])
                readings[f"{name} {key}"] = {"asked": asked, "clauses": [name], "legal": legal}
        if alarms := _examples(file.get("false_alarms", []), ideas):
            readings["false alarms"] = {"asked": alarms, "answer": "nothing"}
        forks = {name: fork for name, fork in file.get("forks", {}).items() if "drawn" not in fork}
        readings = {name: each for name, each in readings.items() if each["asked"]} | file.get("readings", {})
    except (AttributeError, TypeError, ValueError):
        raise BadInput("表の形が正しくありません", "a table is not in the form that it should have") from None
    old = (*_SCENES, "clauses", *_TUNING.split())
    kept = {key: each for key, each in file.items() if key not in old}
    return kept | {"readings": readings, "forks": forks}


def _scene(name: str, scene: Table, ideas: Table, is_incident: bool) -> Table:
    given = dict(scene.get("gives", {}))
    if is_incident:
        given["incident"] = {"kind": scene.get("kind", name), **given.get("incident", {})}
    matter = {key: {"by": "A", **given[key]} for key in ("incident", "action", "win") if key in given}
    asked = _examples(scene.get("when", []), ideas) + _examples(scene.get("hints", []), ideas)
    rest = {key: given[key] for key in ("table", "players", "draw", "dice") if key in given}
    return {"asked": asked, **matter, **rest} | ({"says": scene["says"]} if "says" in scene else {})


def _examples(cues: str | list[str], ideas: Table, extra: list[str] | None = None) -> list[str]:
    return [" ".join([IDEAS, *way, *(extra or ())]) for way in _ways(cues, ideas)]


def _ways(cues: str | list[str], ideas: Table) -> list[list[str]]:
    """An idea that the file itself defines stands for the first way to match its own cues."""
    ways: list[list[str]] = []
    for cue in [cues] if isinstance(cues, str) else cues:
        terms = [term for term in re.split(r"[\s,]+", cue) if term and term[0] != "!"]
        slots = [part.replace("~", "").split("|") for term in terms for part in re.split("[+>]", term)]
        for way in islice(product(*slots), _MOST):
            spelt = ((_ways(ideas[idea], {}) if idea in ideas else [])[:1] or [[idea]] for idea in way)
            ways.append([each for (first,) in spelt for each in first])
    return ways
