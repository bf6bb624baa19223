"""A table's precedents in words."""

from __future__ import annotations

from referee.explain.parts import PrecedentLine
from referee.rulings.following import Precedent
from referee.rulings.headline import matter
from referee.rulings.voice import Voice


def in_words(precedent: Precedent, voice: Voice) -> PrecedentLine:
    """Its players were not today's, so they keep their letters."""
    voice, name = Voice(voice.book, voice.lang), precedent.item.name
    verdict, legal, amounts, pocchi = precedent.decision
    said = [
        voice.term("Verdict", verdict) if verdict else "",
        "" if legal is None else voice("headline.legal" if legal else "headline.illegal"),
        *(
            f"{voice.seat(seat)} {voice.amount(currency, change, signed=True)}"
            for currency, changes in amounts.items()
            for seat, change in changes.items()
        ),
        *(
            voice(f"pocchi.{'kept' if kept else 'lost'}", who=voice.seat(seat))
            for seat, kept in pocchi.items()
        ),
    ]
    question = voice.wording(name) if voice.wording(name) != name else matter(precedent.alone, voice)
    day, answer = precedent.decided.isoformat(), voice.join(said)
    text = voice("precedent.line", question=question, answer=answer, date=day)
    return PrecedentLine(clause=name, text=text, question=question, answer=answer, decided=day)


def case_law(voice: Voice) -> list[PrecedentLine]:
    """Every precedent in force, the oldest first."""
    return [in_words(each, voice) for each in reversed(voice.book.precedents)]
