"""Which clauses a ruling rests on, most decisive first, and which facts it still needs."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from enum import IntEnum
from typing import NamedTuple

from referee.engine.branches import Branch
from referee.engine.trace import Finding, Gap, Step, walk
from referee.language.catalog import Catalog, Item
from referee.language.sources import BASE
from referee.rulings.facts import Key
from referee.rulings.outcome import Outcome
from referee.table.records import FOLLOW_UPS

_LEADING = 3
_CITED = ("clause", "define", "principle", "precedent")
_OWNERS = {"": "table", "Claim": "win", "Win": "win", "Move": "action", "Throw": "dice", "Finish": "game_end"}
_KEYS = {"taken_as": "tile", "source": "from", "tiles": "hand", "whole": "hand"}
_OF_THE_WINNER = ("hand", "melds")


class Role(IntEnum):
    DECIDES = 0
    ALLOWS = 1
    SETTLES = 2
    FOLLOWS = 3
    PASSES = 4


class Grounds(NamedTuple):
    cited: list[Item]
    readings: list[Item]
    """Every reading used, whether it settles the point or only sets the scene."""
    on_reading: bool
    on_principle: bool


def grounds(outcomes: Iterable[Outcome], checks: bool) -> Grounds:
    """With `checks`, the question is whether something may be done, so what it passed is of interest."""
    ranked = [
        (role(outcome, finding), finding, outcome) for outcome in outcomes for finding in relevant(outcome)
    ]
    ranked.sort(key=lambda entry: entry[0])
    cited: dict[str, Item] = {}
    used: set[str] = set()
    on_reading = on_principle = False
    for part, finding, outcome in ranked:
        catalog = outcome.book.catalog
        own = catalog.sites[finding.site].clause
        for item in items_behind(catalog, finding):
            if part is Role.PASSES and not checks and item.section.rulebook == BASE:
                continue
            cited.setdefault(item.name, item)
            if part <= Role.SETTLES or item.standing == "reading" or checks:
                used.add(item.name)
            excepted = part is Role.PASSES and checks and item.kind == "clause" and item.name != own
            if part <= Role.SETTLES or excepted:
                on_reading = on_reading or item.standing == "reading"
                on_principle = on_principle or item.kind == "principle"
    items = list(cited.values())
    if ranked and ranked[0][0] is not Role.DECIDES:
        items.sort(key=lambda item: item.step)
    items = leading_first(items, decided=bool(ranked) and ranked[0][0] < Role.FOLLOWS)
    readings = [item for item in items if item.standing != "text" and item.name in used]
    return Grounds(items, readings, on_reading, on_principle)


def relevant(outcome: Outcome) -> list[Finding]:
    if not outcome.fouls:
        sites = outcome.book.catalog.sites
        return [each for each in outcome.findings if sites[each.site].detail != "Untracked"]
    return [each for each in outcome.findings if each.site in outcome.fouls and each.values == (False,)]


def role(outcome: Outcome, finding: Finding) -> Role:
    site = outcome.book.catalog.sites[finding.site]
    if finding.doubt:
        return Role.SETTLES if finding in outcome.unsettled else Role.PASSES
    if site.kind == "require":
        return Role.PASSES if finding.values[0] else Role.DECIDES
    if site.kind == "allow":
        return Role.ALLOWS
    if site.kind == "rule" and site.detail == "Verdict":
        return Role.DECIDES if finding.values[0] in (outcome.verdict, *outcome.verdicts) else Role.FOLLOWS
    if site.kind == "pay":
        return Role.SETTLES if finding.values[0] else Role.PASSES
    if site.kind == "rule" and site.detail not in FOLLOW_UPS:
        return Role.SETTLES
    return Role.FOLLOWS if site.kind in ("rule", "say") else Role.PASSES


def source_of(catalog: Catalog, finding: Finding) -> str:
    """The clause behind an effect. Where one clause pays many items, it is the one that priced this item."""
    site = catalog.sites[finding.site]
    label = finding.values[-1] if site.kind == "pay" and finding.values else None
    for step in finding.because if label else ():
        if label in step.args and not step.spoke:
            priced = (each.item for each in step.because if catalog.items[each.item].kind == "clause")
            return next(priced, site.clause)
    return site.clause


def items_behind(catalog: Catalog, finding: Finding) -> Iterator[Item]:
    """A verdict is decided by what set it off; any other effect by its own clause."""
    chain = [finding]
    while chain[-1].cause:
        chain.append(chain[-1].cause)
    if catalog.sites[finding.site].detail == "Verdict":
        chain.reverse()
    visited: set[Step] = set()
    for link in chain:
        names = [source_of(catalog, link), catalog.sites[link.site].clause]
        names += [*reversed(link.doubt.within if link.doubt else ())]
        steps = [step.item for step in walk(link.because, visited) if step.spoke]
        for item in map(catalog.items.__getitem__, names + steps):
            if item.wording and (item.kind in _CITED or item.standing != "text"):
                yield item


def leading_first(items: list[Item], decided: bool) -> list[Item]:
    """After the deciding clause, the book's own come before ordinary mahjong, each chapter heard early."""
    first = items[:1] if decided else []
    rest = sorted(items[len(first) :], key=lambda item: item.section.rulebook == BASE)
    for item in rest:
        heard = any(item.section[:2] == each.section[:2] for each in first)
        if len(first) < _LEADING and not heard and item.section.rulebook != BASE:
            first.append(item)
    return first + [item for item in rest if item not in first]


def gaps(branches: Iterable[Branch[Outcome]]) -> list[Gap]:
    """What was assumed to tell the branches apart, and what none of them could get past."""
    return list(
        dict.fromkeys(
            gap
            for branch in branches
            for gap in (*branch.assumed, *(doubt.gap for doubt in branch.run.doubts()))
        )
    )


def key_of_gap(gap: Gap) -> str:
    """Where a situation would give the missing fact."""
    if gap.owner == "Incident" and isinstance(gap.subject, int):
        return f"incident.{gap.subject + 1}.{gap.name}"
    return str(place_of_gap(gap))


def place_of_gap(gap: Gap) -> Key:
    name = _KEYS.get(gap.name, gap.name) if gap.owner in ("Claim", "Move") else gap.name
    if isinstance(gap.subject, int) and (gap.owner == "Seat" or name in _OF_THE_WINNER):
        return Key("players", name, gap.subject)
    owner = "action" if (gap.owner, name) == ("", "drawn") else _OWNERS.get(gap.owner, gap.owner.lower())
    return Key(owner, name)
