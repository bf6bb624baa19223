"""Puts a ruling into words, part by part."""

from __future__ import annotations

from collections.abc import Mapping
from functools import partial

from referee.engine.trace import Finding
from referee.explain import doubts
from referee.explain.accounts import accounts, dice
from referee.explain.alternatives import rivals
from referee.explain.assumed import assumed, assumed_briefly
from referee.explain.chain import chain
from referee.explain.citations import citations, title, wording
from referee.explain.parts import Alternative, Explanation, Line, PrecedentLine, WinPart, YakuLine
from referee.explain.principles import comparisons
from referee.explain.relevance import reasons_against, steps_of, worth_quoting
from referee.phrases import filled
from referee.rulings.fields import WinValue
from referee.rulings.headline import answer, headline, is_advice, verdicts, worth
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Names, Voice
from referee.text import Lang


def explain(
    ruling: Ruling, lang: Lang = "en", names: Names = (), labels: Mapping[str, str] | None = None
) -> Explanation:
    voice = Voice(ruling.book, lang, names, labels)
    return Explanation(
        lang=lang,
        rulebook=ruling.book.id,
        book=title(ruling.book.id, voice),
        topic=ruling.topic,
        legal=ruling.legal,
        basis=ruling.basis,
        basis_text=voice(f"basis.{_basis(ruling)}"),
        headline=headline(ruling, voice),
        verdicts=verdicts(ruling, voice),
        assumed=assumed(ruling, voice),
        assumed_briefly=assumed_briefly(ruling, voice),
        reasons=_reasons(ruling, voice),
        wins=[_win(win, voice) for win in ruling.wins],
        payments=accounts(ruling, voice),
        dice=dice(ruling, voice),
        pocchi=_pocchi(ruling, voice),
        next=_next(ruling, voice),
        needs=doubts.needs(ruling, voice),
        versions=doubts.versions(ruling, voice, partial(gist, voice=voice)),
        silences=doubts.silences(ruling, voice),
        principles=comparisons(ruling, voice),
        alternatives=_alternatives(ruling, voice),
        related=_related(ruling, voice),
        why=chain(ruling, voice),
        clauses=citations(ruling, voice),
        readings=ruling.readings,
        notes=_notes(ruling, voice),
    )


def _basis(ruling: Ruling) -> str:
    """The basis speaks of the point at issue, and the amounts may rest on something else."""
    items = (ruling.book.catalog.items[name] for name in worth_quoting(ruling))
    if ruling.payments and ruling.basis == "text" and any(item.standing != "text" for item in items):
        return "partly"
    if is_advice(ruling):
        return "advice"
    return "partly_silent" if ruling.payments and ruling.basis == "none" else ruling.basis


def _alternatives(ruling: Ruling, voice: Voice) -> list[Alternative]:
    """A short account gives those that turn a point of doubt, a verdict or the chips."""
    found = []
    for name, other, changed in rivals(ruling):
        reading, same = voice.catalog.alternatives[name], (answer(ruling, voice), *gist(ruling, voice))
        doubted = voice.catalog.items[reading].standing == "reading"
        alternative = Alternative(
            text=voice.wording(name),
            clause=name,
            reading=reading,
            ours=wording(reading, voice),
            headline=headline(other, voice),
            details=[line for line in (answer(other, voice), *gist(other, voice)) if line not in same],
            adopt=f'adopt "{name.replace("_", " ")}"',
            brief=doubted or not {"legal", "verdict", "chips"}.isdisjoint(changed),
        )
        found.append((not doubted, alternative))
    return [alternative for _, alternative in sorted(found, key=lambda each: each[0])]


def _related(ruling: Ruling, voice: Voice) -> list[PrecedentLine]:
    if not ruling.related:
        return []
    from referee.explain.precedents import case_law

    by_id = {each["clause"]: each for each in case_law(voice)}
    return [by_id[name] for name in ruling.related]


def gist(ruling: Ruling, voice: Voice) -> list[str]:
    """What follows from a ruling, in a few lines with no citations."""
    paid = sorted(accounts(ruling, voice), key=lambda account: account["seat"])
    lines = [*_reasons(ruling, voice), *dice(ruling, voice), *_pocchi(ruling, voice), *_next(ruling, voice)]
    lines += doubts.silences(ruling, voice)
    totals = voice.join((account["text"] for account in paid if account["totals"]), "or")
    return [*filter(None, [totals]), *(line["text"] for line in lines)]


def _reasons(ruling: Ruling, voice: Voice) -> list[Line]:
    if ruling.legal is not False:
        return []
    return [Line(text=wording(clause, voice), clause=clause) for clause in reasons_against(ruling)]


def _win(win: WinValue, voice: Voice) -> WinPart:
    yaku = []
    for term, han in win.yaku.items():
        name = voice.term("Yaku", term)
        text = name if win.yakuman and han == 1 else f"{name} {'×' if win.yakuman else ''}{han}"
        yaku.append(YakuLine(term=term, name=name, han=han, text=text))
    return WinPart(seat=win.by, text=voice.labelled(voice.seat(win.by), worth(win, voice)), yaku=yaku)


def _pocchi(ruling: Ruling, voice: Voice) -> list[Line]:
    effects = ruling.pocchi_effect
    return [
        Line(
            text=voice(
                f"pocchi.{effect}",
                who=voice.all_of(voice.seat(s) for s in sorted(effects) if effects[s] == effect),
            ),
            clause=None,
        )
        for effect in sorted(set(effects.values()))
    ]


def _next(ruling: Ruling, voice: Voice) -> list[Line]:
    each = [_said(branch.run, voice) for branch in ruling.branches]
    lines = [line for text, line in each[0].items() if all(text in others for others in each)]
    if ruling.game_over:
        lines.append(Line(text=voice("next.over"), clause=None))
    elif (deal := ruling.next_hand) and not ruling.outcomes[0].table.calculator:
        honba = voice("value.honba", n=deal.honba)
        lines.append(Line(text=voice("next.hand", dealer=voice.seat(deal.dealer), honba=honba), clause=None))
    return lines


def _said(outcome: Outcome, voice: Voice) -> dict[str, Line]:
    sites = voice.catalog.sites
    return {
        (text := instruction(found, voice)): Line(text=text, clause=sites[found.site].clause)
        for found in outcome.instructions
    }


def instruction(found: Finding, voice: Voice) -> str:
    """What a clause's `say` tells the table."""
    site = voice.catalog.sites[found.site]
    values = enumerate(zip(site.types, found.values, strict=True))
    return filled(
        voice.said(site.text) if site.text else "", {str(at): voice.value(*each) for at, each in values}
    )


def _notes(ruling: Ruling, voice: Voice) -> list[str]:
    book, outcome, notes = ruling.book, ruling.branches[0].run, []
    if outcome.table.calculator and outcome.asked:
        if outcome.asked[1][0].summary:
            notes.append(voice("note.summary"))
        elif not (outcome.table.dora and outcome.table.ura):
            notes.append(voice("note.no_indicators"))
    elif (
        ruling.topic == "win"
        and ruling.wins
        and ruling.game_over is not False
        and _points_unremarked(outcome)
    ):
        notes.append(voice("note.no_points"))
    won = (
        found.values[0]
        for found in outcome.findings
        if book.catalog.sites[found.site].detail == "Won" and found.values
    )
    for claim in (win.claim for win in won if not ruling.branches[1:] and not ruling.fouled):
        if claim.tile and claim.taken_as and claim.taken_as.kind is not claim.tile.kind:
            notes.append(
                voice("note.taken_as", tile=voice.tiles([claim.tile]), taken=voice.tiles([claim.taken_as]))
            )
    if book.as_of:
        notes.append(voice("note.as_of", date=book.as_of))
    if book.without:
        notes.append(voice("note.without", clauses=voice.join(sorted(book.without))))
    return notes


def _points_unremarked(outcome: Outcome) -> bool:
    """Nobody's points were given, and no clause has already said what that leaves out."""
    table, sites = outcome.table, outcome.book.catalog.sites
    remarks = (found for found in outcome.findings if sites[found.site].kind == "say")
    return (
        not table.replaying
        and any(table.players[seat].points is None for seat in table.playing)
        and not any(step.item == "counting_points" for step in steps_of(remarks))
    )
