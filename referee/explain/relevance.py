"""Which of the many clauses behind a ruling a referee would actually quote."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import partial
from pathlib import Path

from referee.engine.trace import Finding, Step, walk
from referee.language.catalog import Catalog, Item
from referee.language.sources import BASE
from referee.rulings.grounds import Role, items_behind, relevant, role, source_of
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling

DECIDING = 3
_OPEN = 8
"""With more ways than this for it to fall, what any one of them would cost is beside the point."""
QUOTED = 4
"""How many of the book's own clauses to quote, besides readings and those that the lines refer to."""
CHECKS = 2
"""How many of the checks that an action passed."""
_DETAIL = ("Han", "Tile", "[Tile]", "Kinds")


def deciding(ruling: Ruling) -> list[Item]:
    """The two or three clauses that a referee would read out, the most telling first."""
    cited, weighty = ruling.grounds.cited, worth_quoting(ruling)
    if ruling.legal is False:
        return [ruling.book.catalog.items[name] for name in reasons_against(ruling)][:DECIDING] or cited[:1]
    if ruling.topic == "incident" and ruling.needs and not ruling.verdict and ruling.branches[_OPEN:]:
        return cited[:1]
    books = [book.id for book in ruling.book.catalog.lineage]
    first = [item for item in cited if item.kind == "precedent"]
    first, stakes = first + cited[: ruling.topic == "incident"], set(_at_stake(ruling))

    def rank(item: Item) -> tuple[object, ...]:
        routine = item.name not in stakes and item.standing != "reading"
        return item not in first, item.standing == "background", routine, books.index(item.layer)

    weighty |= {item.name for item in cited if item.kind == "clause" and item.name in stakes}
    ranked = sorted((item for item in cited if item.name in weighty), key=rank) or cited[:1]
    return ([item for item in ranked if not item.step] or ranked)[:DECIDING]


def _at_stake(ruling: Ruling) -> Iterator[str]:
    """What a table argues over: a verdict, the chips, the dice, and the yaku that are the book's own."""
    catalog = ruling.book.catalog
    for found in (each for one in ruling.branches for each in relevant(one.run) if not each.doubt):
        detail = catalog.sites[found.site].detail
        if detail == "Value":
            yaku = (
                step for step in steps_of([found]) if step.type == "Han" and step.value in found.values[0][1]
            )
            yield from (step.item for step in yaku if not is_ordinary(catalog.items[step.item]))
        elif detail in ("Verdict", "Dice", "chips"):
            yield from (source_of(catalog, found), *_particulars(catalog, found))
        if detail in ("Value", "Verdict", "Dice", "chips"):
            rates = (step for step in steps_of([found]) if step.type == "Int" and step.args)
            yield from (
                name for name in _exceptions_in(catalog, rates) if not is_ordinary(catalog.items[name])
            )


def priced_by_readings(ruling: Ruling) -> set[str]:
    """The clauses that charged a price which is our reading."""
    catalog = ruling.book.catalog
    paid = (
        each for one in ruling.branches for each in one.run.findings if catalog.sites[each.site].kind == "pay"
    )
    return {
        source_of(catalog, found)
        for found in paid
        if any(
            catalog.items[name].standing != "text"
            for name in (source_of(catalog, found), *_particulars(catalog, found))
        )
    }


def worth_quoting(ruling: Ruling) -> set[str]:
    catalog, cited = ruling.book.catalog, ruling.grounds.cited
    findings = [(role(each.run, found), found) for each in ruling.branches for found in relevant(each.run)]
    effects = [found for part, found in findings if part <= Role.SETTLES]
    bearing = {name for found in effects for name in _causes(catalog, found)}
    # A constant such as the tile set is background, unless it is a figure that the effect itself uses.
    direct = {step for found in effects for step in found.because if step.type == "Int"}
    bearing.update(
        _exceptions_in(catalog, (step for step in steps_of(effects) if step.args or step in direct))
    )
    # A reading that was only consulted, as for a bonus that nobody earned, explains no amount.
    behind = (
        [item for found in effects for item in items_behind(catalog, found)] if ruling.payments else cited
    )
    quoted = {item.name for item in behind if item.standing == "reading"}
    quoted.update(item.name for item in cited if item.kind in ("principle", "precedent"))
    quoted.update(source_of(catalog, found) for found in effects if catalog.sites[found.site].kind == "pay")
    quoted.update(name for found in effects for name in _particulars(catalog, found))
    own = [item.name for item in cited if item.name in bearing - quoted and not is_ordinary(item)]
    quoted.update(own[:QUOTED])
    checks = [found for _, found in findings if catalog.sites[found.site].kind == "require"]
    if ruling.topic == "action" or ruling.legal is False:
        checks.sort(key=partial(_interest, catalog), reverse=True)
        quoted.update(name for found in checks[:CHECKS] for name in _check(catalog, found))
    if ruling.topic == "incident" or ruling.legal is False:
        quoted.update(item.name for item in cited[:1])
    return quoted


def is_ordinary(item: Item) -> bool:
    """Ordinary mahjong, even where a book has adopted it as its own."""
    return Path(item.place.file).parent.name == BASE


def steps_of(findings: Iterable[Finding]) -> Iterator[Step]:
    return walk((step for found in findings for step in found.because), set())


def _causes(catalog: Catalog, finding: Finding | None) -> Iterator[str]:
    """An effect's clause, and those that set it off. A win's value is told by its yaku instead."""
    while finding and catalog.sites[finding.site].detail != "Value":
        yield source_of(catalog, finding)
        finding = finding.cause


def _particulars(catalog: Catalog, finding: Finding) -> Iterator[str]:
    """What a player asks first: which clause set the price of this item, or earned this dice chance."""
    site = catalog.sites[finding.site]
    if site.kind == "pay":
        pricing = source_of(catalog, finding)
        used = (each for step in steps_of([finding]) if step.item == pricing for each in step.because)
        yield from _exceptions_in(catalog, (each for each in used if each.type == "Int" and not each.args))
    elif site.detail == "Dice" and finding.cause:
        earning = (step for step in steps_of([finding.cause]) if step.type in ("DiceSource", "[DiceSource]"))
        yield from (step.item for step in earning if catalog.items[step.item].kind == "clause")


def _exceptions_in(catalog: Catalog, steps: Iterable[Step]) -> Iterator[str]:
    """The clauses that answered these questions, but for those that only gave a yaku or picked out tiles."""
    for step in steps:
        if catalog.items[step.item].kind != "clause":
            answers = (each for each in step.because if catalog.items[each.item].kind == "clause")
            yield from (each.item for each in answers if each.type not in _DETAIL)


def _interest(catalog: Catalog, check: Finding) -> tuple[bool, bool, int]:
    """Likeliest to be in dispute: a check left open, one of the book's own, or one that took much thought."""
    own = not is_ordinary(catalog.items[catalog.sites[check.site].clause])
    return check.doubt is not None, own, len(list(steps_of([check])))


def _check(catalog: Catalog, finding: Finding) -> Iterator[str]:
    """A requirement, and what answered the yes-or-no questions that it put."""
    yield catalog.sites[finding.site].clause
    asked = [step for step in finding.because if step.args and step.type == "Bool"]
    own = (step for step in asked if step is asked[-1] or not is_ordinary(catalog.items[step.item]))
    yield from (step.item for step in own if step.spoke)
    yield from _exceptions_in(catalog, asked)


def _grounds_of_refusal(outcome: Outcome) -> Iterator[Finding]:
    """A win may be refused by a penalty, and then the reason is what set that off."""
    for found in relevant(outcome):
        if role(outcome, found) is Role.DECIDES:
            while found.cause and not outcome.fouls:
                found = found.cause
            yield found


def reasons_against(ruling: Ruling) -> list[str]:
    """The clauses that were broken, each with any exception that made it so."""
    catalog, names = ruling.book.catalog, []
    for found in (found for branch in ruling.branches for found in _grounds_of_refusal(branch.run)):
        refusals = (step for step in found.because if step.value is False)
        names += [catalog.sites[found.site].clause, *_exceptions_in(catalog, refusals)]
    return list(dict.fromkeys(names))
