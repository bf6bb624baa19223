"""Puts an answer into words: what was understood, the ruling, and the clauses."""

from __future__ import annotations

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from referee.explain import doubts, explain, render
from referee.explain.citations import citation, source
from referee.explain.parts import Choice, Need
from referee.explain.text import indented
from referee.language.catalog import Item
from referee.language.sources import BASE
from referee.questions.answer import Answer
from referee.questions.pages import Fork
from referee.questions.phrasebook import Phrasebook
from referee.questions.search import Hit
from referee.questions.shelf import shelf_of
from referee.questions.story import Story
from referee.rulings.fields import Cite, Fields, cite
from referee.rulings.headline import alone
from referee.rulings.ruling import Basis, Ruling
from referee.rulings.terms import key_of, within
from referee.rulings.voice import Voice
from referee.text import BadInput, Text
from referee.tiles.tile import Tile

HAPPENED, NOTHING_HAPPENED = "happened", "nothing"
"""The key by which a player says which incident he meant, and its value for none."""


class Leave(NamedTuple):
    """Whether something may still be done after an incident."""

    legal: bool
    wish: Text | None = None
    grounds: tuple[Item, ...] = ()


@dataclass
class Reply:
    phrasebook: Phrasebook
    voice: Voice

    def refusal(self, why: str, nearest: Sequence[Hit] = (), **slots: object) -> Answer:
        items = [hit.item for hit in nearest]
        answer = self._answer(
            self._say("nothing"), {}, [self._say(why, **slots)], self._quotes("nearest", items)
        )
        answer.nearest = [citation(item, self.voice) for item in items]
        return answer

    def silent(self, story: Story, ruling: Ruling, nearest: Sequence[Hit]) -> Answer:
        """The question was understood, and the book does not cover it."""
        items = list(dict.fromkeys([*ruling.grounds.cited[:2], *(hit.item for hit in nearest)]))
        said = story.in_words(self.voice)
        answer = self._answer(said, story.situation(), [self._say("silent")], self._quotes("nearest", items))
        answer.nearest = [citation(item, self.voice) for item in items]
        return answer

    def told(self, story: Story, ruling: Ruling, items: Sequence[Item], leave: Leave | None = None) -> Answer:
        related = [*(leave.grounds if leave else ()), *items]
        said = self._say("subject", story=story.in_words(self.voice))
        return self.ruled(ruling, said, story.situation(), related, leave, story.labels(self.voice))

    def supposing(self, answers: Mapping[str, Answer]) -> Answer:
        """What each kind of incident would come to, with no verdict until the player says which it was."""
        voice, several = self.voice, len(answers) > 1
        names = {kind: voice.term("Mishap", kind) for kind in answers}
        suppositions = [
            [self._say("if_so", story=each.understood.text), *indented(each.body.splitlines())]
            for each in answers.values()
        ]
        said = self._say("several" if several else "perhaps", incidents=voice.join(names.values()))
        answer = self._answer(said, {}, [self._say("one_by_one" if several else "not_sure")], *suppositions)
        choices = [Choice(value=kind, text=name) for kind, name in names.items()]
        choices += [] if several else [Choice(value=NOTHING_HAPPENED, text=self._say("nothing_wrong"))]
        question = self._say("which_one" if several else "what_happened")
        answer.basis = "undetermined"
        answer.follow_ups = [Need(key=HAPPENED, type="Mishap", text=question, choices=choices)]
        answer.cites = [*{cite.clause: cite for each in answers.values() for cite in each.cites}.values()]
        return answer

    def chosen(self, answers: Mapping[str, Answer], happened: object) -> Answer:
        """The one of those supposed that the player says was so."""
        kind = self.voice.book.terms.find("Mishap", happened) or key_of(happened)
        if kind == NOTHING_HAPPENED:
            return self.refusal("no_incident")
        if kind not in answers:
            offered = ", ".join([*answers, NOTHING_HAPPENED])
            with within(HAPPENED):
                raise BadInput(f"{offered} のどれかを書いてください", f"should be one of {offered}")
        return answers[kind]

    def ruled(
        self,
        ruling: Ruling,
        said: str,
        facts: Mapping[str, Any],
        related: Sequence[Item],
        leave: Leave | None = None,
        labels: Mapping[str, str] | None = None,
    ) -> Answer:
        explanation = explain(ruling, self.voice.lang, (), labels or {})
        shown = {each["clause"] for each in explanation["clauses"] if each["brief"]}
        others = self._quotes("related", [item for item in dict.fromkeys(related) if item.name not in shown])
        wish = leave.wish.say(self.voice.lang) if leave and leave.wish else ""
        asked = [self.voice.labelled(wish, each) for each in self._yes_or_no(leave.legal if leave else None)]
        answer = self._answer(said, facts, [*asked, render(explanation)], others)
        cited = ruling.grounds.cited
        answer.cites = _cites([*cited[:1], *related[:1], *cited[1:], *related])
        answer.basis, answer.verdict, answer.legal = (
            ruling.basis,
            ruling.verdict,
            leave.legal if leave else ruling.legal,
        )
        answer.ruling, answer.explanation, answer.follow_ups = ruling, explanation, explanation["needs"]
        return answer

    def permitted(self, story: Story, ruling: Ruling, grounds: Sequence[Item]) -> Answer:
        """The story's tiles only stand in for the player's, so nothing is said of what they are worth."""
        voice = self._voice_for(story)
        items = _own_first([*broken(ruling), *grounds])
        depends = [self._say("depends")] if ruling.legal is None else []
        for version in doubts.versions(ruling, voice, lambda _: []) if depends else ():
            allowed = version["text"] != voice("headline.illegal")
            depends += indented([f"{version['condition']} → {self._yes_or_no(allowed)[0]}"])
        body = self._yes_or_no(ruling.legal) + depends
        answer = self._answer(story.in_words(voice), story.situation(), body, self._quotes("clauses", items))
        answer.legal, answer.cites = ruling.legal, _cites(items)
        answer.follow_ups = doubts.needs(ruling, voice) if depends else []
        answer.basis = "undetermined" if depends else _basis(items[0])
        return answer

    def counted(self, story: Story, ruling: Ruling, related: Sequence[Item]) -> Answer:
        """The han and nothing more, since the rest would be the example's and not the player's."""
        voice = self._voice_for(story)
        body = []
        for branch in ruling.branches:
            condition = {gap: (value,) for gap, value in branch.assumed.items()}
            when = doubts.condition_in_words(condition, ruling, voice)
            body.append(voice.labelled(when, self._han(alone(ruling, branch))))
        cited = ruling.grounds.cited
        scoring = [item for item in cited if "Han(" in item.source] or cited[:1]
        items = _own_first([*scoring, *broken(ruling), *related])
        answer = self._answer(story.in_words(voice), story.situation(), body, self._quotes("clauses", items))
        answer.cites, answer.follow_ups = _cites(items), doubts.needs(ruling, voice)
        answer.basis = "undetermined" if answer.follow_ups else _basis(items[0])
        return answer

    def _han(self, ruling: Ruling) -> str:
        if not ruling.wins:
            return self._say("not_allowed")
        win, voice = ruling.wins[0], self.voice
        parts = voice.join(f"{voice.term('Yaku', yaku)} {han}" for yaku, han in win["yaku"].items())
        worth = voice.term("Rank", win["rank"]) if win["yakuman"] else self._say("han", n=win["han"])
        return voice.aside(worth, parts)

    def waits(self, story: Story, waits: Sequence[Tile], grounds: Sequence[Item]) -> Answer:
        """`waits` is empty if the hand does not count as ready."""
        body = self._say("ready", tiles=self.voice.tiles(waits)) if waits else self._say("not_ready")
        told = {"players": story.situation()["players"]}
        answer = self._answer(story.in_words(self.voice), told, [body], self._quotes("clauses", grounds))
        answer.basis, answer.cites = _basis(grounds[0]), _cites(grounds)
        return answer

    def quoted(self, hits: Sequence[Hit], legal: bool | None, forks: Sequence[Fork]) -> Answer:
        items, lang = [hit.item for hit in hits], self.voice.lang
        needs = [Need(key=fork.key, type="Bool", text=fork.asks.say(lang), choices=[]) for fork in forks]
        turns = (
            [self._say("turns_on", facts=self.voice.join(need["text"] for need in needs))] if needs else []
        )
        said = self._say("about", heading=items[0].section.heading.say(lang))
        shelf = shelf_of(self.voice.book)
        leading = list(dict.fromkeys([items[0], *shelf.figures(items[0])]))
        body = [*self._yes_or_no(legal), *(line for item in leading for line in self._quote(item)), *turns]
        following = (each for item in items for each in (item, *shelf.figures(item)))
        others = [item for item in dict.fromkeys(following) if item not in leading]
        answer = self._answer(said, {"about": items[0].name}, body, self._quotes("related", others))
        answer.legal, answer.cites, answer.follow_ups = legal, _cites([*items, *leading]), needs
        answer.basis = "undetermined" if needs else _basis(items[0])
        return answer

    def _answer(self, said: str, facts: Mapping[str, Any], *parts: list[str]) -> Answer:
        book, voice = self.voice.book, self.voice
        chosen = [book.catalog.options[option].text.say(voice.lang) for option in sorted(book.options)]
        setting = voice.join([*chosen, self._say("as_of", date=book.as_of) if book.as_of else ""])
        line = self._say("understood", said=f"{said} [{setting}]" if setting else said)
        understood = Fields(text=said, **facts)
        understood |= {"with": sorted(book.options)} if book.options else {}
        understood |= {"as_of": str(book.as_of)} if book.as_of else {}
        return Answer(book.id, understood, "\n\n".join("\n".join(part) for part in ([line], *parts) if part))

    def _voice_for(self, story: Story) -> Voice:
        """It knows the words for the details that the story was split on."""
        return Voice(self.voice.book, self.voice.lang, (), story.labels(self.voice))

    def _say(self, key: str, **slots: object) -> str:
        return self.phrasebook.reply(key, self.voice.lang, **slots)

    def _yes_or_no(self, legal: bool | None) -> list[str]:
        return [] if legal is None else [self._say("allowed" if legal else "not_allowed")]

    def _quotes(self, title: str, items: Sequence[Item]) -> list[str]:
        return (
            [self._say(title), *indented(line for item in items for line in self._quote(item))]
            if items
            else []
        )

    def _quote(self, item: Item) -> list[str]:
        voice = self.voice
        text = self._with_digits(item) if voice.lang == "en" else voice.wording(item.name)
        since = self._say("since", date=item.limits.since) if item.limits.since else ""
        place = voice.join([source(item.section, voice), item.name, since])
        clashes = [
            each.text.say(voice.lang) for each in voice.catalog.contradictions if item.name in each.items
        ]
        return [
            text if item.standing == "text" else voice("cite.reading", text=text),
            *indented([*clashes, f"― {place}"]),
        ]

    def _with_digits(self, item: Item) -> str:
        """A figure is easier to find in digits, as the Japanese has it. "One" is too often no figure."""
        assert item.wording
        figures = set(re.findall(r"[0-9]+", item.wording.text.ja)) - {"1"}

        def written(word: re.Match[str]) -> str:
            ideas = self.phrasebook.lexicon.ideas_of(word[0])
            return ideas[0] if len(ideas) == 1 and ideas[0] in figures else word[0]

        return re.sub(r"\b[a-z]+(?=(?: more)? (?:chip|han|fu|times|dice))", written, item.wording.text.en)


def broken(ruling: Ruling) -> list[Item]:
    """The clauses that refuse it, in any of the ways that it could come out."""
    catalog = ruling.book.catalog
    return [
        catalog.items[catalog.sites[site].clause] for outcome in ruling.outcomes for site in outcome.fouls
    ]


def _own_first(items: Iterable[Item]) -> list[Item]:
    """Each once, with the book's own ahead of those of ordinary mahjong."""
    return sorted(dict.fromkeys(items), key=lambda item: item.section.rulebook == BASE)


def _cites(items: Iterable[Item]) -> list[Cite]:
    return [cite(item) for item in dict.fromkeys(items)]


def _basis(item: Item) -> Basis:
    return "principle" if item.kind == "principle" else "text" if item.standing == "text" else "reading"
