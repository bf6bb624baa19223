"""The ruling in one line: what was asked, and the answer."""

from __future__ import annotations

from typing import Any

from referee.engine.branches import Branch
from referee.phrases import has_phrase
from referee.rulings.fact_words import fact_of, label
from referee.rulings.fields import WinValue
from referee.rulings.outcome import Outcome, net
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice
from referee.table.vocabulary import VOCABULARY

PLAIN_RANK = "ordinary"
_ADVISES = "principle_advises"
_NAMED = 2
"""How many missing facts a headline names."""


def matter(ruling: Ruling, voice: Voice) -> str:
    """What was put to the clauses, as in "B's ron". A summary may not say even that much."""
    if ruling.topic == "incident":
        return voice.all_of(voice.value("Incident", incident) for _, incident in ruling.matters)
    said = {_asked(*each.asked, voice) for each in ruling.outcomes if each.asked}
    return said.pop() if len(said) == 1 else voice("headline.some_win")


def _asked(event: str, payload: Any, voice: Voice) -> str:
    if event == "Showdown":
        return voice.all_of(voice.value("Claim", claim) for claim in payload)
    if has_phrase(f"matter.{event}"):
        return voice(f"matter.{event}")
    return voice.value(VOCABULARY.events[event], payload)


def verdicts(ruling: Ruling, voice: Voice) -> list[str]:
    """Of several incidents, each with its own."""
    each = zip(ruling.matters, ruling.verdicts, strict=True) if ruling.verdicts[1:] else ()
    return [
        voice.labelled(
            voice.sentence(voice.value("Incident", incident)),
            voice.term("Verdict", own.verdict) if own.verdict else voice("headline.open"),
        )
        for (_, incident), own in each
    ]


def headline(ruling: Ruling, voice: Voice) -> str:
    about = matter(ruling, voice)
    if ruling.legal is False:
        return voice.sentence(voice("headline.refused", matter=about))
    if ruling.legal and ruling.topic == "action" and not ruling.verdict:
        allowed = voice("headline.allowed", matter=about)
        return voice.sentence(voice.aside(allowed, _reservation(ruling, voice)))
    said = answer(ruling, voice, amounts=True)
    return voice.sentence(
        voice.labelled(about, voice("headline.advice", answer=said) if is_advice(ruling) else said)
    )


def is_advice(ruling: Ruling) -> bool:
    """The book is silent, and has only borrowed the principle."""
    borrowed = ruling.topic == "incident" and _ADVISES in ruling.book.program.compiled.in_force
    return (
        borrowed
        and ruling.basis == "principle"
        and any(each.name == _ADVISES for each in ruling.grounds.cited)
    )


def answer(ruling: Ruling, voice: Voice, amounts: bool = False) -> str:
    if ruling.legal is False:
        return voice("headline.illegal")
    decided, reservation = _decided(ruling, voice), _reservation(ruling, voice)
    if decided and amounts and not reservation and (takings := _takings(ruling, voice)):
        return voice("headline.and", decided=decided, takings=takings)
    if decided:
        return voice.aside(decided, reservation)
    gaps = [] if _is_plain(ruling) else ruling.gaps
    if asked := list(dict.fromkeys(label(fact_of(gap), voice) for gap in gaps if gap.why == "fact")):
        key = "headline.depends_on" if len(asked) <= _NAMED else "headline.depends_on_more"
        return voice(key, facts=voice.all_of(voice("join.quoted", text=each) for each in asked[:_NAMED]))
    if any(gap.why == "tie" for gap in gaps):
        return voice("headline.tie")
    if takings := _takings(ruling, voice):
        return voice.aside(takings, reservation)
    if ruling.topic == "draw" and gaps and ruling.outcomes[0].first("Ending"):
        return voice("headline.payment_silent")
    unanswered = ruling.topic == "incident" or any(gap.why == "silent" for gap in gaps)
    return voice("headline.silent" if unanswered else "headline.nothing_paid")


def _decided(ruling: Ruling, voice: Voice) -> str:
    if ruling.verdict == "correct-and-continue" and all(each.first("HandOver") for each in ruling.outcomes):
        return voice("headline.redeal")
    if ruling.verdict:
        verdict = voice.term("Verdict", ruling.verdict)
        return (
            voice("headline.severest", verdict=verdict)
            if len({each.verdict for each in ruling.verdicts}) > 1
            else verdict
        )
    each = [ruling] if _is_plain(ruling) else [alone(ruling, branch) for branch in ruling.branches]
    worths = {voice.join((worth(win, voice) for win in one.wins), "or") for one in each}
    if len(worths) == 1 and (said := worths.pop()):
        return said
    if ruling.legal and (ruling.topic != "win" or ruling.basis != "undetermined"):
        return voice("headline.stands" if ruling.topic == "win" else "headline.legal")
    return ""


def _takings(ruling: Ruling, voice: Voice) -> str:
    """What it comes to for the players whom the matter is about, or else for those who gain by it."""
    totals = {
        currency: net(ruling.payments, currency, len(voice.book.seats)) for currency in VOCABULARY.currencies
    }
    payloads = ruling.claims or [payload for _, payload in ruling.matters]
    moved = [seat for seat in voice.book.seats if any(each[seat] for each in totals.values())]
    seats = dict.fromkeys(each.by for each in payloads if getattr(each, "by", None) in moved)
    said = [
        f"{voice.seat(seat)} {voice.amount('score', n, signed=True)}"
        for seat, n in enumerate(totals.pop("score"))
        if n
    ]
    for seat in seats or [seat for seat in moved if any(each[seat] > 0 for each in totals.values())]:
        for key, sign in (("headline.receives", 1), ("headline.pays", -1)):
            if amounts := [
                voice.amount(name, abs(n[seat])) for name, n in totals.items() if sign * n[seat] > 0
            ]:
                said.append(voice(key, who=voice.seat(seat), amounts=voice.all_of(amounts)))
    return voice.join(said)


def alone(ruling: Ruling, branch: Branch[Outcome]) -> Ruling:
    """The ruling if that branch's assumptions were known to hold."""
    return ruling.given([Branch({}, branch.run)])


def _is_plain(ruling: Ruling) -> bool:
    """Nothing is in doubt, so the answer can be given without tracing the reasons."""
    return len(ruling.outcomes) == 1 and not ruling.outcomes[0].unsettled


def _reservation(ruling: Ruling, voice: Voice) -> str:
    if _is_plain(ruling):
        return ""
    if ruling.basis == "none":
        return voice("headline.partly_silent")
    return voice("headline.partly") if ruling.gaps else ""


def worth(win: WinValue, voice: Voice) -> str:
    if win.yakuman > 1:
        return voice("value.yakuman", n=win.yakuman)
    han = voice("value.han", n=win.han) if win.han and not win.yakuman else ""
    fu = voice("value.fu", n=win.fu) if win.fu and not win.yakuman else ""
    counted = f"{han} {fu}".strip()
    if win.rank == PLAIN_RANK and counted:
        return counted
    return voice.aside(voice.term("Rank", win.rank), han)
