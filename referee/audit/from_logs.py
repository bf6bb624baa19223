"""The rulebook that a set of games was played under, with what the games show of each setting."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any

from referee.phrases import phrase, refusal
from referee.replaying.fitting import Evidence, Fit
from referee.rulings.book import Rulebook, load_rulebook, vary
from referee.rulings.settings import parsed_json
from referee.table.events import GameLog
from referee.text import Lang, Place

_MOST_LISTED = 12


class FittedBook:
    def __init__(
        self, games: Sequence[tuple[str, GameLog]], parent: Rulebook | None, options: Iterable[str]
    ) -> None:
        """Without a `parent`, it extends the book that the logs would be replayed by."""
        parent = vary(parent or load_rulebook(games[0][1].rules or ""), options)
        stated = [tuple(each for each in game.options if each in parent.catalog.options) for _, game in games]
        books = {each: vary(parent, each) for each in set(stated)}
        for name, game in games:
            if game.rules != games[0][1].rules:
                raise refusal("new.other_table", Place(name), other=games[0][0])
        self.parent, self.games = vary(parent, set(stated[0]).intersection(*stated)), len(games)
        self.fit = Fit([(name, game, books[own]) for (name, game), own in zip(games, stated, strict=True)])
        self.changed = self.fit.departures(self.parent)
        self.evidence = [self.fit.evidence(name) for name in self.fit.settings]
        explained = {hand for each in self.evidence for hand in each.against}
        faulty = ((hand.name, hand.number) for hand in self.fit.hands if hand.faults)
        self.unexplained = [hand for hand in faulty if hand not in explained]

    def to_json(self) -> dict[str, Any]:
        def hands(places: list[tuple[str, int]]) -> list[dict[str, object]]:
            return [{"file": file, "hand": number} for file, number in places]

        return {
            "games": self.games,
            "hands": len(self.fit.hands),
            "settings": [
                {
                    **each.to_json(),
                    "changed": each in self.changed,
                    "also_fit": list(map(parsed_json, each.rivals)),
                    "disagree": hands(each.against),
                }
                for each in self.evidence
                if each.hands
            ],
            "unobserved": [each.name for each in self.evidence if not each.hands],
            "unexplained": hands(self.unexplained),
        }

    def summary(self, lang: Lang) -> str:
        counts = Counter(bool(each.hands) for each in self.evidence)
        odd = len(self.unexplained) + len({hand for each in self.evidence for hand in each.against})
        figures = {
            "games": self.games,
            "hands": len(self.fit.hands),
            "changed": len(self.changed),
            "odd": odd,
        }
        return phrase(
            "new.fitted", lang, parent=self.parent.id, shown=counts[True], unseen=counts[False], **figures
        )

    def lines(self, lang: Lang) -> Iterator[str]:
        settings, parent = self.fit.settings, self.parent.id
        yield f"# {self.summary(lang)}"
        for each in self.changed:
            yield from ("", f"# {self._shown(each, lang)}", settings[each.name].line(each.value, lang))
        yield f"\n# {phrase('new.as_parent', lang, parent=parent)}"
        for each in (each for each in self.evidence if each.hands and each not in self.changed):
            rule = settings[each.name].says(each.value).say(lang)
            yield f"# - {rule} ({each.name}; {self._shown(each, lang)})"
        yield f"\n# {phrase('new.unobserved', lang, parent=parent)}"
        for each in (each for each in self.evidence if not each.hands):
            yield from (f"#{settings[each.name].line(other, lang)}" for other in each.rivals[:1])
        if self.unexplained:
            yield f"\n# {phrase('new.unexplained', lang, hands=_listed(self.unexplained, lang))}"

    def _shown(self, evidence: Evidence, lang: Lang) -> str:
        said = [phrase("new.shown", lang, n=evidence.hands)]
        if evidence.rivals:
            said.append(phrase("new.also_fit", lang, values=" / ".join(evidence.rivals)))
        if evidence.against:
            said.append(phrase("new.disagree", lang, hands=_listed(evidence.against, lang)))
        return "; ".join(said)


def _listed(hands: list[tuple[str, int]], lang: Lang) -> str:
    named = [
        phrase("new.hand", lang, file=" ".join(Path(file).name.split()), hand=number)
        for file, number in hands[:_MOST_LISTED]
    ]
    more = len(hands) - len(named)
    return ", ".join([*named, *([phrase("new.more", lang, n=more)] if more else [])])
