"""The ruling in one line: what was asked, and the answer."""

from __future__ import annotations

from typing import Any

from referee.engine.branches import Branch
from referee.rulings.fields import WinValue
from referee.rulings.outcome import Outcome
from referee.rulings.ruling import Ruling
from referee.rulings.voice import Voice
from referee.table.vocabulary import VOCABULARY

_PLAIN_RANK = "ordinary"


def matter(ruling: Ruling, voice: Voice) -> str:
    """What was put to the clauses, as in "B's ron". A summary may not say even that much."""
    said = {_asked(each.asked, voice) for each in ruling.outcomes}
    if len(said) > 1:
        said = {_asked(each.asked, voice, bare=True) for each in ruling.outcomes}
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
    if _is_plain(ruling) and ruling.topic in ("draw", "game_end"):
        return voice("headline.settled" if ruling.payments or ruling.dice else "headline.nothing_paid")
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
    each = [ruling] if _is_plain(ruling) else [alone(ruling, branch) for branch in ruling.branches]
    worths = {voice.join((worth(win, voice) for win in one.wins), "or") for one in each}
    if len(worths) == 1 and (said := worths.pop()):
        return said
    if ruling.legal:
        return voice("headline.stands" if ruling.topic == "win" else "headline.legal")
    return ""


def alone(ruling: Ruling, branch: Branch[Outcome]) -> Ruling:
    """The ruling if that branch's assumptions were known to hold."""
    return Ruling.of(ruling.book, ruling.topic, [Branch({}, branch.run)])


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
    if win.rank == _PLAIN_RANK and counted:
        return counted
    return voice.aside(voice.term("Rank", win.rank), han)
