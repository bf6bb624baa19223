"""What a replay found, in text."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from referee.explain.citations import citation, title
from referee.explain.derivation import render_derivation
from referee.explain.explanation import explain
from referee.explain.relevance import DECIDING, is_ordinary, worth_quoting
from referee.explain.table import render_table
from referee.explain.text import banner, clause_lines, indented, render
from referee.replaying.report import Moment, Report, Violation
from referee.rulings.fact_words import fact_at, label
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Names, Voice
from referee.text import Lang

MAX_UNCHECKED = 5


def render_report(
    report: Report, lang: Lang = "en", rulings: bool = False, why: bool = False, trace: bool = False
) -> str:
    """The violations, then the rulings of a typed log, or with `rulings` of any.

    A report that kept moments gives those instead. `why` and `trace` are as for a ruling.
    """
    return "\n".join(_Writer(report, lang, why, trace).lines(rulings or report.typed))


def summary(report: Report, lang: Lang = "en") -> list[str]:
    """What was found, in one line, and then whatever qualifies that."""
    voice, count = Voice(report.book, lang), len(report.violations)
    found = [voice("report.violations", n=count) if count else voice("report.clean")]
    found += [voice("report.unchecked", n=len(report.unchecked))] * bool(report.unchecked)
    options = (voice.catalog.options[each].text.say(lang) for each in sorted(report.book.options))
    about = [
        voice.join([title(report.book.id, voice), *options], "and"),
        voice("report.hands", n=report.hands),
    ]
    since, until = report.edition
    if (since or until) and (not report.typed or report.book.as_of):
        span = "between" if since and until else "since" if since else "until"
        about.append(voice("report.edition", span=voice(f"report.{span}", since=since, until=until)))
    lines = [voice.aside(voice.join(found), voice.join(about, "item"))]
    lines += [voice("report.cut_short")] * report.cut_short
    lines += [
        voice("report.fitted", rule=voice.wording(each["key"]), n=each["hands"]) for each in report.fitted
    ]
    for each in report.unchecked[:MAX_UNCHECKED]:
        named = Voice(report.book, lang, report.names_in(each.hand))
        missing = named.all_of(label(fact_at(key), named) for key in each.needs)
        key = "report.unconfirmed" if each.needs else "report.unconfirmable"
        lines.append(voice(key, where=_where(report, each.hand, each.event, voice), facts=missing))
    return lines


def _where(report: Report, hand: int, event: int, voice: Voice) -> str:
    return voice("report.line" if report.typed else "report.event", hand=hand, event=event)


class _Writer:
    def __init__(self, report: Report, lang: Lang, why: bool, trace: bool) -> None:
        self.report, self.why, self.trace = report, why, trace
        self.voice = Voice(report.book, lang)

    def lines(self, rulings: bool) -> Iterator[str]:
        report = self.report
        first, *rest = summary(report, self.voice.lang)
        yield from (f"{report.file}: {first}", *indented(rest))
        if report.moments:
            # One line of a typed log may be a draw and a discard.
            for _, (opening, *others) in groupby(report.moments, attrgetter("hand", "event")):
                yield from ("", *self._table(opening))
                for moment in (opening, *others):
                    yield from self._moment(moment)
            return
        for violation in report.violations:
            yield from ("", *self._violation(violation))
        for ruling in report.rulings if rulings else ():
            if ruling.legal is not False:
                yield from (
                    "",
                    banner(self._where(ruling.hand, ruling.event)),
                    *self._ruling(ruling, ruling.hand),
                )

    def _names(self, hand: int) -> Names:
        return self.report.names_in(hand)

    def _where(self, hand: int, event: int) -> str:
        return _where(self.report, hand, event, self.voice)

    def _violation(self, violation: Violation) -> Iterator[str]:
        """Something was refused, or the record does not add up, or it departs from a ruling."""
        voice, ruling = self.voice, violation.ruling
        yield banner(voice("report.violation", where=self._where(violation.hand, violation.event)))
        discrepancy = ruling.matters[0][0] == "Discrepancy"
        if ruling.legal is False and not discrepancy:
            yield from self._ruling(ruling, violation.hand)
            return
        first, *others = violation.cited
        quoted = worth_quoting(ruling)
        said = violation.text.say(voice.lang)
        yield said.removesuffix(voice.wording(first.name)).strip() or said
        # After a clause of ordinary mahjong comes the book's own. With tiles unknown, the rest is noise.
        own = [each for each in others[:1] if is_ordinary(first)]
        rest = [
            each
            for each in others
            if discrepancy or (each.name in quoted and ruling.payments and not ruling.needs)
        ]
        cited = list(dict.fromkeys([first, *own, *rest]))
        cited = [each for each in cited if not each.step][:DECIDING] or [first]
        yield from indented(clause_lines([citation(each, voice) for each in cited], voice.lang, self.trace))
        yield from self._derivation(ruling, violation.hand)

    def _table(self, moment: Moment) -> Iterator[str]:
        voice = self.voice
        key, table = ("before", moment.before) if moment.ruling else ("after", moment.after)
        yield banner(voice(f"report.{key}", where=self._where(moment.hand, moment.event)))
        yield render_table(voice.book, table, voice.lang, self._names(moment.hand))

    def _moment(self, moment: Moment) -> Iterator[str]:
        if moment.ruling:
            yield from ("", *self._ruling(moment.ruling, moment.hand))
        elif not moment.violations:
            yield from ("", self.voice("report.nothing_judged"))
        for violation in moment.violations:
            if violation.ruling is not moment.ruling or violation.ruling.legal is not False:
                yield from ("", *self._violation(violation))

    def _ruling(self, ruling: Ruling, hand: int) -> list[str]:
        explanation = explain(ruling, self.voice.lang, self._names(hand))
        return [render(explanation, every=self.trace, why=self.why), *self._derivation(ruling, hand)]

    def _derivation(self, ruling: Ruling, hand: int) -> list[str]:
        if not self.trace:
            return []
        return ["", render_derivation(ruling, self.voice.lang, self._names(hand))]
