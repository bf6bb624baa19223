"""What a replay found, in text."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby
from operator import attrgetter

from referee.explain.citations import citation, title
from referee.explain.derivation import render_derivation
from referee.explain.explanation import explain
from referee.explain.relevance import DECIDING, worth_quoting
from referee.explain.table import render_table
from referee.explain.text import banner, clause_lines, indented, render
from referee.replaying.report import Moment, Report, Violation
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Names, Voice
from referee.table.events import SEAT_NAMES
from referee.text import Lang


def render_report(
    report: Report, lang: Lang = "en", rulings: bool = False, why: bool = False, trace: bool = False
) -> str:
    """The violations, then the rulings of a typed log, or with `rulings` of any.

    A report that kept moments gives those instead. `why` and `trace` are as for a ruling.
    """
    return "\n".join(_Writer(report, lang, why, trace).lines(rulings or report.typed))


class _Writer:
    def __init__(self, report: Report, lang: Lang, why: bool, trace: bool) -> None:
        self.report, self.why, self.trace = report, why, trace
        self.voice = Voice(report.book, lang)

    def lines(self, rulings: bool) -> Iterator[str]:
        report = self.report
        yield from self._summary()
        if report.moments:
            # One line of a typed log may be a draw and a discard.
            for _, (first, *rest) in groupby(report.moments, attrgetter("hand", "event")):
                yield from ("", *self._table(first))
                for moment in (first, *rest):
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

    def _summary(self) -> Iterator[str]:
        report, voice = self.report, self.voice
        count = len(report.violations)
        found = voice("report.violations", n=count) if count else voice("report.clean")
        options = (voice.catalog.options[each].text.say(voice.lang) for each in sorted(report.book.options))
        about = [
            voice.join([title(report.book.id, voice), *options], "and"),
            voice("report.hands", n=report.hands),
        ]
        since, until = report.edition
        if (since or until) and (not report.typed or report.book.as_of):
            span = "between" if since and until else "since" if since else "until"
            about.append(voice("report.edition", span=voice(f"report.{span}", since=since, until=until)))
        yield f"{report.file}: {voice.aside(found, voice.join(about, 'item'))}"
        named = not set(report.names) <= {"", *SEAT_NAMES}
        if named and (report.violations or report.moments):
            yield from indented([voice.join(map(" ".join, zip(SEAT_NAMES, report.names, strict=False)))])
        if report.cut_short:
            yield from indented([voice("report.cut_short")])

    def _names(self, hand: int) -> Names:
        """A server's log keeps its letters, which its messages use."""
        return self.report.names_in(hand) if self.report.typed else ()

    def _where(self, hand: int, event: int) -> str:
        return self.voice("report.line" if self.report.typed else "report.event", hand=hand, event=event)

    def _violation(self, violation: Violation) -> Iterator[str]:
        """Something was refused, or the record does not add up, or it departs from a ruling."""
        voice, ruling = self.voice, violation.ruling
        yield banner(voice("report.violation", where=self._where(violation.hand, violation.event)))
        asked = ruling.branches[0].run.asked
        discrepancy = asked is not None and asked[0] == "Discrepancy"
        if ruling.legal is False and not discrepancy:
            yield from self._ruling(ruling, violation.hand)
            return
        first, *others = violation.cited
        quoted = worth_quoting(ruling)
        said = voice.said(violation.text)
        yield said.removesuffix(voice.wording(first.name)).strip() or said
        cited = [first, *(each for each in others if discrepancy or each.name in quoted)]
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
