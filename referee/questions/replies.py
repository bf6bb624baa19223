"""Answers a question on one reading of it, with the answer first."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from itertools import combinations

from referee.explain import doubts, explain, render, totals
from referee.explain.explanation import gist
from referee.explain.parts import Choice, Need
from referee.explain.text import indented
from referee.questions import quoting, situations
from referee.questions.answer import RULED, Answer
from referee.questions.knowledge import Reading
from referee.questions.situations import Question, Scene, Version, flat, incident_scene, merged, nested
from referee.rulings.book import vary
from referee.rulings.fields import Fields, cite
from referee.rulings.headline import answer as in_words
from referee.rulings.voice import Voice
from referee.table.events import SEAT_NAMES
from referee.text import BadInput

_IN_HEADLINE = 4
"""How many versions a headline may list."""
_TILES = (".tile", ".drawn", ".hand", ".melds")

Said = Callable[[Version], str]


def reply(reading: Reading, question: Question) -> Answer | None:
    """A reading whose facts this book cannot take is answered by its clauses alone, if it has any."""
    catalog, situation = question.book.catalog, dict(reading.situation)
    limits = (catalog.items[name].limits for name in reading.clauses if name in catalog.items)
    needed = next((each.with_options for each in limits if not each.until), ())
    wanted = {*situation.pop("options", ()), *needed} & catalog.options.keys()
    question = replace(question, book=vary(question.book, wanted - question.book.options))
    reading = reading._replace(situation=situation)
    try:
        if reading.answer:
            return quoting.no_ruling(reading, question)
        if reading.incident:
            return _incident(reading, question, incident_scene(reading, question))
        return (_sum if reading.sum else quoting.may)(reading, question)
    except BadInput:
        if question.facts:
            raise
        return None if reading.sum and not reading.clauses else quoting.look_up(reading, question)


def _by_case(versions: list[Version], forks: list[int], voice: Voice, said: Said) -> list[str]:
    cases: dict[str, dict[str, None]] = {}
    for version in versions:
        condition = voice.join((version.chosen[at].says for at in forks), "and")
        cases.setdefault(said(version), {})[condition] = None
    listed = [voice("ask.if", condition=voice.join(when, "or"), text=text) for text, when in cases.items()]
    return listed if len(cases) > 1 else list(cases)


def _ruled(reading: Reading, asked: Question, scene: Scene, versions: list[Version], said: Said) -> Answer:
    """What all the versions agree on. A fork is asked about if its choice changes what is said."""
    first, voice = versions[0].ruling, Voice(asked.book, asked.lang, scene.names)
    results = [(each.chosen, (said(each), each.ruling.pocchi_effect)) for each in versions]
    unlike = ((one, other) for (one, its), (other, result) in combinations(results, 2) if its != result)
    apart = ([at for at, each in enumerate(one) if each != other[at]] for one, other in unlike)
    forks = sorted({each[0] for each in apart if len(each) == 1})
    rulings = [each.ruling for each in versions]
    shared = [key for key in RULED if all(getattr(each, key) == getattr(first, key) for each in rulings)]
    own = quoting.clauses_of(reading, voice.book) if reading.sum or "stand-ins" in reading.takes else []
    items = list(dict.fromkeys([*own, *(item for each in versions for item in each.ruling.grounds.cited)]))
    cases, basis = _by_case(versions, forks, voice, said), "undetermined" if forks else first.basis
    headline = voice.join(cases, "or") if len(cases) <= _IN_HEADLINE else voice("total.depends")
    answer = Answer(voice.book.id, headline, Fields(), "", basis, [*map(cite, items)], names=voice.names)
    answer.figures = {key: getattr(first, key) for key in shared}
    if not forks:
        answer.ruling, answer.situation = first, first.situation if reading.sum else versions[0].situation
    if asked.brief:
        return answer
    for key, asks, choices in (scene.forks[at] for at in forks):
        listed = [Choice(value=each.value, text=each.says) for each in choices]
        answer.follow_ups.append(Need(key=key, type="Choice", text=asks, choices=listed))
    answer.follow_ups, answer.assumed = answer.follow_ups + doubts.needs(first, voice), [*first.assumed]
    if not (forks or "stand-ins" in reading.takes):
        answer.explanation = explain(first, voice.lang, voice.names)
        return replace(answer, body=render(answer.explanation).partition("\n")[2].strip("\n"))
    told = _by_case(versions, forks, voice, lambda each: "\n".join([said(each), *_sequel(each, voice)]))
    needs = indented(voice.aside(need["text"], need["key"]) for need in answer.follow_ups)
    parts = ["\n".join(told) * (not reading.sum), "\n".join([voice("title.needs"), *needs] if needs else ())]
    parts.append(quoting.grounds((each for each in items if not each.step), voice))
    return replace(answer, body="\n\n".join(filter(None, parts)))


def _sequel(version: Version, voice: Voice) -> list[str]:
    return indented(gist(version.ruling, voice)[bool(version.ruling.payments) :])


def _incident(reading: Reading, question: Question, scene: Scene) -> Answer:
    voice, by = Voice(question.book, question.lang, scene.names), scene.told["incident"]["by"]
    versions, is_example = scene.versions(question.book), "stand-ins" in reading.takes
    answer = _ruled(reading, question, scene, versions, lambda each: totals.penalty(each.ruling, by, voice))
    effects = answer.explanation["pocchi"] if answer.explanation else []
    said = [answer.headline, *(line["text"] for line in effects)]
    if answer.verdict and not answer.headline.startswith(verdict := voice.term("Verdict", answer.verdict)):
        said = [verdict, answer.headline.replace(verdict + voice("join.clause"), "")]
    if answer.next_hand and (dealer := scene.told.get("table", {}).get("dealer")):
        said.append(voice("ask.deal_stays" if answer.next_hand.dealer == dealer else "ask.deal_passes"))
    elif answer.ruling and answer.ruling.next_hand:
        answer.assumed.append(Fields(key="table.dealer", value=versions[0].situation["table"]["dealer"]))
        answer.body += f"\n\n{voice('ask.assuming', facts=voice('ask.not_dealing', who=voice.seat(by)))}"
    says, items = reading.said(voice.lang), quoting.clauses_of(reading, question.book)
    text = voice.join(said, "clause")
    answer.headline = voice.sentence(voice("ask.ruled", who=voice.seat(by), text=text, what=says))
    legal = {quoting.yes_or_no(reading, version.ruling, items) for version in versions}
    answer.legal = legal.pop() if len(legal) == 1 else None
    # The reading's own tiles were never in the question.
    example = [value for key, value in flat(reading.situation) if is_example and key.endswith(_TILES)]
    answer.assumed += [Fields(key=key, value=value) for key, value in flat(scene.told) if value in example]
    if is_example and items:
        answer.assumed.append(Fields(key="incident.kind", value=reading.incident["kind"]))
    told = merged(*(nested(key, value) for key, value in flat(scene.told) if value not in example))
    answer.understood = quoting.understood(question, says, told)
    return answer


def both(first: tuple[Reading, Question], second: tuple[Reading, Question], same_player: bool) -> Answer:
    """Two incidents, ruled on together. An untold fact that changes neither takes its first choice."""
    one, question = incident_scene(*first), first[1]
    seat = SEAT_NAMES.index(one.told["incident"]["by"]) + (not same_player)
    scenes = [one, incident_scene(*second, seat=seat % len(question.book.playing))]
    seats = [scene.told["incident"]["by"] for scene in scenes]
    seated = zip(seats[::-1], scenes[::-1], strict=True)
    names = {by: scene.names[by] for by, scene in seated if by in scene.names}
    names |= {seats[1]: question.voice("ask.another")} if len(set(names.values())) < len(names) else {}
    one.names = scenes[1].names = names
    alone = [_incident(*asked, scene) for asked, scene in zip((first, second), scenes, strict=True)]
    voice = Voice(question.book, question.lang, names)
    filled = [next(each.situations())[1] for each in scenes]
    whole = Scene(merged(*filled[::-1]) | {"incident": [each["incident"] for each in filled]}, [], {})
    is_plain = all(each.explanation for each in alone)
    together, whole.names = Reading("", takes=["stand-ins"] * (not is_plain)), names
    answer = _ruled(together, question, whole, whole.versions(question.book), lambda _: "")
    if not all(each.ruling for each in alone):
        kept = ("verdict", "verdicts") if all(each.verdict for each in alone) else ()
        answer.figures = {key: answer.figures[key] for key in kept}
        answer.ruling = answer.situation = None
        answer.basis, answer.follow_ups = "undetermined", [need for each in alone for need in each.follow_ups]
    answer.body = answer.body if is_plain else "\n\n".join(each.answer for each in alone)
    incidents = {"incident": [each.understood.incident for each in alone]}
    told = merged(*(each.understood for each in alone[::-1]), incidents)
    answer.understood = Fields(told, text=voice.join((each.understood.text for each in alone), "or"))
    return replace(answer, headline=voice.join((each.headline for each in alone), "or"))


def _total(reading: Reading, version: Version, voice: Voice) -> str:
    """A sum about the end of a game counts only what the reading's own clauses pay."""
    ruling, figure = version.ruling, str(reading.sum)
    if ruling.legal is False or (ruling.topic == "win" and not totals.is_settled(ruling, figure)):
        return in_words(ruling, voice)
    if figure == "han":
        return voice.term("Rank", "yakuman") if ruling.yakuman else voice("value.han", n=ruling.han)
    paid = [each for each in ruling.transfers if each.item == "honba" or not version.situation.get("bare")]
    if ruling.topic == "game_end":
        paid = [each for each in paid if each.currency == "score" or each.clause in reading.clauses]
    if figure == "placing":
        return totals.by_places(paid, version.situation["players"], voice)
    who = SEAT_NAMES[ruling.claims[0].by if ruling.claims else ruling.book.seats[-(figure == "below")]]
    currency = "points" if figure == "points" else "chips"
    said = totals.by_sides(paid, voice) if figure == "noten" else totals.takings(paid, currency, who, voice)
    rank = ruling.wins[0].rank if ruling.wins and not version.situation.get("assumed") else "ordinary"
    named = "" if rank == "ordinary" else voice.term("Rank", rank)
    return voice.aside(said or voice("headline.nothing_paid"), named)


def _sum(reading: Reading, question: Question) -> Answer | None:
    from referee.questions import sums, wins

    voice, is_win = question.voice, reading.sum in sums.OF_A_WIN
    if is_win:
        scene, versions = wins.win(reading, question)
    else:
        scene = situations.plain_scene(reading, question, sums.SUMS[str(reading.sum)](reading, question))
        versions = scene.versions(question.book)
        if not quoting.clauses_of(reading, question.book) or versions[0].ruling.basis == "none":
            return quoting.look_up(reading, question)
    guesses = versions[0].situation.get("assumed", [])
    shown = reading._replace(takes=["stand-ins"] * bool(guesses or not is_win))
    answer = _ruled(shown, question, scene, versions, lambda each: _total(reading, each, voice))
    line = {"line": wins.written(scene.told)} if is_win else {}
    text = voice.aside(reading.said(voice.lang), line.get("line", ""))
    answer.understood = quoting.understood(question, text, line)
    if guesses or not is_win:
        # The rest of such a ruling rests on figures that nobody gave.
        assumed = [("win", each) for each in guesses] if is_win else flat(scene.told)
        answer.assumed += [Fields(key=key, value=value) for key, value in assumed]
        is_whole = not versions[0].situation.get("bare") and versions[0].ruling.topic != "game_end"
        kept = ("chips", reading.sum) if is_win else ("chips", "points")
        answer.figures = {key: each for key, each in answer.figures.items() if is_whole and key in kept}
    told = [voice("ask.understood", text=text), *(voice("ask.assuming", facts=each) for each in guesses)]
    return replace(answer, headline=voice.sentence(answer.headline), body="\n".join([*told, "", answer.body]))
