"""A ruling's reasoning as a short chain of sentences, from the facts to the result."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace

from referee.engine.trace import Finding, walk
from referee.explain.accounts import dice_chance
from referee.explain.citations import wording
from referee.explain.parts import Line
from referee.explain.relevance import steps_of, worth_quoting
from referee.rulings.fact_words import Fact, statement
from referee.rulings.grounds import Role, items_behind, relevant, role
from referee.rulings.headline import PLAIN_RANK, matter, worth
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice
from referee.table.events import SEAT_NAMES


def chain(ruling: Ruling, voice: Voice) -> list[Line]:
    """A line with a `clause` is that clause's wording. The others are the facts, and what follows."""
    catalog, findings = ruling.book.catalog, _certain(ruling)
    weighty, given = worth_quoting(ruling), set[str]()
    told = voice.join(dict.fromkeys(_told(findings, voice)), "item")
    lines = [Line(text=voice.sentence(voice.labelled(matter(ruling, voice), told)), clause=None)]
    results: dict[tuple[int, object], list[Finding]] = {}
    for found in findings:
        site = catalog.sites[found.site]
        results.setdefault((found.site, found.values[-1] if site.kind == "pay" else found), []).append(found)
    for alike in results.values():
        counted = _counted(ruling, alike[0])
        # What set a payment off has had its own lines, and would bring every way of reading the hand with it.
        paying = catalog.sites[alike[0].site].kind == "pay"
        behind = list(items_behind(catalog, replace(alike[0], cause=None) if paying or counted else alike[0]))
        own = [item.name for item in behind[:1] if not (counted or item.step) or ruling.fouled]
        for name in (
            *counted,
            *own,
            *(item.name for item in behind if item.name in weighty and not item.step),
        ):
            if name not in given:
                given.add(name)
                lines.append(Line(text=wording(name, voice), clause=name))
        if result := _result(alike, ruling, voice):
            lines.append(Line(text=voice("why.so", result=result), clause=None))
    return list({line["text"]: line for line in lines}.values())


def _certain(ruling: Ruling) -> list[Finding]:
    """The effects that decide or settle something, however the missing facts fall."""
    catalog, weighty = ruling.book.catalog, worth_quoting(ruling)
    each = [
        {
            (found.site, repr(found.values)): found
            for found in relevant(branch.run)
            if role(branch.run, found) <= Role.SETTLES
            or (catalog.sites[found.site].kind == "require" and catalog.sites[found.site].clause in weighty)
        }
        for branch in ruling.branches
    ]
    certain = (found for key, found in each[0].items() if not found.doubt and all(key in own for own in each))
    return sorted(certain, key=lambda found: catalog.sites[found.site].kind == "pay")


def _told(findings: Iterable[Finding], voice: Voice) -> Iterator[str]:
    """What was said of the incident, and whatever else is out of the ordinary."""
    causes = [found.cause for found in findings if found.cause]
    for step in steps_of([*findings, *causes]):
        item = voice.catalog.items[step.item]
        owner = item.params[0][1] if item.params else ""
        given = item.kind in ("fact", "state") and item.wording and not step.because
        if given and (step.value or owner == "Incident"):
            fact = Fact(item.name, item.result, step.args[0] if owner == "Seat" else None)
            yield statement(fact, [step.value], voice)


def _counted(ruling: Ruling, found: Finding) -> list[str]:
    """For a win's value, the clause of each yaku, and then those that gave its fu or its rank."""
    catalog = ruling.book.catalog
    if catalog.sites[found.site].detail != "Value":
        return []
    _, yaku, *_, rank = found.values[0]
    steps = [step for step in steps_of([found]) if step.spoke and catalog.items[step.item].wording]
    fu = (each for step in steps_of([found]) if step.item == "fu" for each in walk(step.because, set()))
    totals = [each for each in fu if each.value][::-1] if rank == PLAIN_RANK else []
    totals += [step for step in steps if step.type == "Rank"]
    names = [step.item for step in steps if step.type == "Han" and step.value in yaku]
    names += [step.item for step in totals if step in steps and catalog.items[step.item].kind == "define"]
    return names


def _result(alike: list[Finding], ruling: Ruling, voice: Voice) -> str:
    found = alike[0]
    site = voice.catalog.sites[found.site]
    if site.kind == "require":
        return "" if found.values[0] else voice("headline.illegal")
    if site.kind == "pay" and site.detail != "score":
        paid = voice.join((payment(each, voice) for each in alike), "clause")
        return voice.aside(paid, found.values[-1] and voice.value(site.types[-1], found.values[-1]))
    if site.detail == "Verdict":
        return voice.term("Verdict", found.values[0])
    if site.detail == "Value":
        wins = (win for win in ruling.wins if win.by == SEAT_NAMES[found.values[0][0]])
        return voice.join(
            voice.labelled(worth(win, voice), voice.value("[Han]", win.yaku.items()) if win.yaku else "")
            for win in wins
        )
    if site.detail == "Dice":
        by, source = SEAT_NAMES[found.values[0][0]], found.values[0][1]
        return next(
            (dice_chance(each, voice) for each in ruling.dice if (each.by, each.source) == (by, source)), ""
        )
    if site.detail == "PocchiEffect":
        seat, kept = found.values[0]
        return voice(f"pocchi.{'kept' if kept else 'lost'}", who=voice.seat(seat))
    return ""


def payment(found: Finding, voice: Voice) -> str:
    amount, payer, payee, _ = found.values
    payer, payee = (payer, payee) if amount > 0 else (payee, payer)
    paid = voice.amount(voice.catalog.sites[found.site].detail, abs(amount))
    return voice("why.pay", payer=voice.seat(payer), payee=voice.seat(payee), amount=paid)
