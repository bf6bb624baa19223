"""The ruling in one line: what was asked, and the answer."""

from __future__ import annotations

from typing import Any

from referee.engine.branches import Branch
from referee.explain.voice import Voice
from referee.rulings.fields import WinValue
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling
from referee.table.vocabulary import VOCABULARY

_PLAIN_RANK = "ordinary"


def matter(ruling: Ruling, voice: Voice) -> str:
    """What was put to the clauses, as in "B's ron". A summary may not say even that much."""
    said = {_asked(branch.run.asked, voice) for branch in ruling.branches}
    if len(said) > 1:
        said = {_asked(branch.run.asked, voice, bare=True) for branch in ruling.branches}
    if len(said) == 1:
        return said.pop()
    return voice("headline.some_win" if ruling.topic == "win" else "headline.some_matter")


def _asked(asked: tuple[str, Any] | None, voice: Voice, bare: bool = False) -> str:
    """`bare` leaves out the tile of a mishap, on which the branches may differ."""
    if asked is None or asked[0] == "Discrepancy":
        return voice("headline.record")
    type_ = VOCABULARY.events[asked[0]]
    if type_ == "Incident" and bare:
        return voice.deed(asked[1].by, voice.term("Mishap", asked[1].kind))
    if type_ == "[Claim]":
        return voice.all_of(voice.value("Claim", claim) for claim in asked[1])
    return voice.value(type_, asked[1])


def headline(ruling: Ruling, voice: Voice) -> str:
    about = matter(ruling, voice)
    if ruling.legal is False:
        return voice.sentence(voice("headline.refused", matter=about))
    if ruling.legal and ruling.topic == "action" and not ruling.verdict:
        allowed = voice("headline.allowed", matter=about)
        return voice.sentence(voice.aside(allowed, _reservation(ruling, voice)))
    return voice.sentence(voice.labelled(about, answer(ruling, voice)))


def answer(ruling: Ruling, voice: Voice) -> str:
    if ruling.legal is False:
        return voice("headline.illegal")
    if said := _decided(ruling, voice):
        return voice.join([said, _reservation(ruling, voice)], "clause")
    if ruling.basis == "undetermined":
        return voice("headline.depends")
    if any(gap.why == "tie" for gap in ruling.gaps):
        return voice("headline.tie")
    if ruling.basis == "none":
        return voice("headline.silent")
    return voice("headline.settled" if ruling.payments or ruling.dice else "headline.nothing_paid")


def _decided(ruling: Ruling, voice: Voice) -> str:
    if ruling.verdict:
        return voice.term("Verdict", ruling.verdict)
    worths = {
        voice.join((worth(win, voice) for win in alone(ruling, branch).wins), "or")
        for branch in ruling.branches
    }
    if len(worths) == 1 and (said := worths.pop()):
        return said
    if ruling.legal:
        return voice("headline.stands" if ruling.topic == "win" else "headline.legal")
    return ""


def alone(ruling: Ruling, branch: Branch[Outcome]) -> Ruling:
    """The ruling if that branch's assumptions were known to hold."""
    return Ruling.of(ruling.book, ruling.topic, [Branch({}, branch.run)])


def _reservation(ruling: Ruling, voice: Voice) -> str:
    if ruling.basis == "none":
        return voice("headline.partly_silent")
    return voice("headline.partly") if ruling.gaps else ""


def worth(win: WinValue, voice: Voice) -> str:
    if win.yakuman > 1:
        return voice("value.yakuman", n=win.yakuman)
    han = voice("value.han", n=win.han) if win.han and not win.yakuman else ""
    fu = voice("value.fu", n=win.fu) if win.fu and not win.yakuman else ""
    counted = f"{han} {fu}".strip()
    if win.rank == _PLAIN_RANK and counted:
        return counted
    return voice.aside(voice.term("Rank", win.rank), han)
