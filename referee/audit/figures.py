"""A ruling as a few labelled figures in words, so that two rulings can be set side by side."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from referee.audit.findings import both
from referee.cases.runner import Result
from referee.explain import Voice
from referee.explain.accounts import dice
from referee.rulings.headline import worth
from referee.rulings.ruling import Ruling
from referee.table.vocabulary import VOCABULARY
from referee.text import BadInput, Text

Figures = dict[str, tuple[Text, Text]]
"""By key, a label and a value."""


class Shift(NamedTuple):
    """One figure on which two rulings differ."""

    key: str
    label: Text
    left: Text
    right: Text


def shifts(left: Mapping[str, tuple[Text, Text]], right: Mapping[str, tuple[Text, Text]]) -> list[Shift]:
    """A case that one side refuses differs in that alone."""
    keys = ["error"] if "error" in left or "error" in right else list({**left, **right})
    nothing = both("value.none")
    found = []
    for key in keys:
        label = (left.get(key) or right[key])[0]
        one, other = (side[key][1] if key in side else nothing for side in (left, right))
        found += [Shift(key, label, one, other)] if one != other else []
    return found


def of_result(result: Result | BadInput) -> Figures:
    if isinstance(result, BadInput):
        return {"error": (both("figure.error"), result.message)}
    if result.report is None:
        return of_ruling(result.rulings[0])
    found: Figures = {}
    for violation in result.report.violations:
        at = f"{violation.hand}:{violation.event}"
        found[f"{at} violation"] = (both("figure.violation", at=at), both("value.yes"))
    for ruling in result.report.settlements:
        at = f"{ruling.hand}:{ruling.event}"
        for key, (label, value) in of_ruling(ruling).items():
            found[f"{at} {key}"] = (both("figure.at", at=at, label=label), value)
    return found


def of_ruling(ruling: Ruling, sequel: bool = True) -> Figures:
    """Without `sequel`, how play goes on is left out."""
    japanese, english = (_said(ruling, Voice(ruling.book, lang), sequel) for lang in ("ja", "en"))
    return {
        key: (both(f"figure.{key.partition('.')[0]}", who=key.partition(".")[2]), Text(ja, en))
        for (key, ja), (_, en) in zip(japanese, english, strict=True)
    }


def _said(ruling: Ruling, voice: Voice, sequel: bool) -> Iterator[tuple[str, str]]:
    if ruling.legal is not None:
        yield "legal", voice("headline.legal" if ruling.legal else "headline.illegal")
    if ruling.verdict:
        yield "verdict", voice.term("Verdict", ruling.verdict)
    if ruling.wins:
        yield "worth", voice.join((worth(win, voice) for win in ruling.wins), "or")
    for currency in VOCABULARY.currencies:
        if totals := getattr(ruling, currency):
            yield currency, voice.join(f"{seat} {amount:+,.10g}" for seat, amount in totals.items())
    if chances := dice(ruling, voice):
        yield "dice", voice.join(sorted(line["text"] for line in chances), "or")
    for seat, effect in sorted(ruling.pocchi_effect.items()):
        yield f"pocchi_effect.{seat}", voice(f"figure.{effect}")
    if ruling.basis in ("none", "undetermined"):
        yield "open", voice.aside(voice(f"basis.{ruling.basis}"), voice.join(sorted(ruling.needs)))
    if sequel and ruling.game_over:
        yield "next", voice("figure.over")
    elif sequel and (deal := ruling.next_hand):
        yield "next", voice("figure.deal", dealer=deal.dealer, honba=voice("value.honba", n=deal.honba))
