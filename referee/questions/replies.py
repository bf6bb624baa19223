"""Answers a question on one reading of it, with the answer first."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from referee.explain import explain, render
from referee.explain.citations import source, wording
from referee.explain.contents import Reader
from referee.explain.explanation import gist
from referee.explain.parts import Choice, Need
from referee.explain.text import indented
from referee.language.catalog import Item
from referee.language.sources import BASE
from referee.questions.answer import RULED, Answer
from referee.questions.knowledge import Reading, Table, is_house
from referee.questions.situations import (
    Question,
    Scene,
    Version,
    example_scene,
    incident_scene,
    merged,
    nested,
)
from referee.rulings.book import Rulebook, vary
from referee.rulings.fields import Fields, cite
from referee.rulings.quotes import quote
from referee.rulings.ruling import SCORE_UNIT, Ruling
from referee.rulings.voice import Voice
from referee.text import BadInput

_QUOTED = 3
_IN_HEADLINE = 4
"""How many versions a headline may list."""
_DECIDED = ("verdict", "verdicts", "legal", "points", "chips", "pocchi_effect")
_TILES = (".tile", ".drawn", ".hand", ".melds")
_BY_VALUE = ("points", "chips", "han")


@lru_cache(maxsize=32)
def _reader(book: Rulebook) -> tuple[Reader, set[str]]:
    reader = Reader(book, "en")
    return reader, {item.name for item in reader.standing}


def reply(reading: Reading, question: Question) -> Answer | None:
    """None if the book has no use for the reading."""
    catalog, reading = question.book.catalog, reading._replace(situation=dict(reading.situation))
    limits = [catalog.items[name].limits for name in reading.clauses if name in catalog.items]
    wanted = {
        *reading.situation.get("options", ()),
        *min((each.with_options for each in limits), key=len, default=()),
    }
    if options := (wanted & catalog.options.keys()) - question.book.options:
        question = replace(question, book=vary(question.book, options))
    reading = reading._replace(
        situation={key: each for key, each in reading.situation.items() if key != "options"}
    )
    if reading.answer:
        said = question.voice(f"ask.{reading.answer}")
        return Answer(question.book.id, said, _understood(question, _says(reading, question)))
    if reading.sum:
        return _sum(reading, question)
    if reading.incident:
        return _incident(reading, question, incident_scene(reading, question))
    return _look_up(reading, question) if reading.is_look_up else _may(reading, question)


def _says(reading: Reading, question: Question) -> str:
    return reading.says.say(question.lang) if reading.says else ""


def _understood(question: Question, text: str, told: Mapping[str, Any] = {}) -> Fields:
    book = question.book
    edition = {
        "with": sorted(book.options - book.catalog.preset),
        "as_of": book.as_of and book.as_of.isoformat(),
    }
    return Fields(text=text, **{key: each for key, each in edition.items() if each}, **told)


def _clauses(reading: Reading, book: Rulebook) -> list[Item]:
    """The reading's clauses that are in force, after any of a house book's that bear on them."""
    reader, standing = _reader(book)
    named = [book.catalog.items[name] for name in reading.clauses if name in book.catalog.items]
    house = [each for item in named for each in reader.house.altering(item)]
    return list(dict.fromkeys(item for item in (*house, *named) if item.name in standing))


def _grounds(items: Iterable[Item], voice: Voice) -> list[str]:
    lines = [voice("title.clauses")]
    for item in list(dict.fromkeys(items))[:_QUOTED]:
        text = wording(item.name, voice)
        mark = voice("ask.our_reading") if item.standing != "text" else ""
        lines += indented([voice.aside(source(item.section, voice), mark)])
        lines += indented([text, *(f"> {line}" for line in (quote(item) or "").splitlines())], 2)
    return lines if lines[1:] else []


def _paragraphs(*parts: Sequence[str]) -> str:
    return "\n\n".join("\n".join(lines) for lines in parts if lines)


def _basis(items: list[Item]) -> str:
    return "text" if items[0].standing == "text" else "reading"


def _silent(reading: Reading, question: Question) -> Answer | None:
    if reading.name.startswith("clause "):
        return None
    voice = question.voice
    return Answer(
        question.book.id,
        voice("ask.silent"),
        _understood(question, _says(reading, question) or voice("ask.unlisted")),
    )


def _look_up(reading: Reading, question: Question) -> Answer | None:
    items, voice = _clauses(reading, question.book), question.voice
    if not items:
        return _silent(reading, question)
    text = voice("ask.about", heading=items[0].section.heading.say(voice.lang))
    book = question.book
    is_silence = {site.kind for site in book.catalog.sites if site.clause == items[0].name} == {"silent"}
    return Answer(
        book.id,
        wording(items[0].name, voice),
        _understood(question, text, {"about": items[0].name}),
        _paragraphs(_grounds(items, voice)),
        "none" if is_silence else _basis(items),
        cites=[*map(cite, items)],
    )


def _holds(expected: Table | None, ruling: Ruling) -> bool:
    from referee.cases.case import Expectation
    from referee.cases.runner import differences

    return expected is not None and not any(differences(Expectation(**expected), ruling))


def _yes_or_no(reading: Reading, ruling: Ruling) -> bool | None:
    if reading.yes is None and reading.no is None:
        return None if reading.incident else ruling.legal
    if ruling.legal is False or _holds(reading.no, ruling):
        return False
    if ruling.basis == "none" or (reading.incident and not ruling.verdict):
        return None
    return _holds(reading.yes, ruling) or (False if reading.no is None else None)


def _may(reading: Reading, question: Question) -> Answer | None:
    """A recorded yes or no holds only while the clause that it was recorded for stands unchallenged."""
    voice, items, legal = question.voice, _clauses(reading, question.book), None
    version, assumed = None, []
    if reading.situation:
        try:
            version = example_scene(reading, question).versions(question.book)[0]
        except BadInput:
            if question.facts:
                raise
            return _look_up(reading, question)
        ruling = version.ruling
        legal, assumed, cited = (
            _yes_or_no(reading, ruling),
            list(_leaves(version.situation)),
            ruling.grounds.cited,
        )
        own = [item for item in cited[:1] if item.section.rulebook != BASE and (items or legal is False)]
        if reading.name.startswith("case ") or not any(
            book.original for book in question.book.catalog.lineage
        ):
            own = list(cited)
        items = list(dict.fromkeys([*(item for item in cited if is_house(item.place.file)), *items, *own]))
        if not items and legal is not None and (silence := _silent(reading, question)):
            return replace(
                silence,
                body=voice(
                    "ask.ordinarily",
                    text=voice("ask.yes" if legal else "ask.no", what=_says(reading, question)),
                ),
            )
    elif items and items[0].name == reading.clauses[0]:
        legal = reading.legal
    says = _says(reading, question)
    if version and reading.name.startswith("case ") and legal is None:
        headline = version.ruling.spoken(voice.lang).headline
    elif legal is None or not items:
        return _look_up(reading, question)
    else:
        says = voice.aside(says, _figures_told(reading, question, version))
        headline = voice("ask.yes" if legal else "ask.no", what=says or wording(items[0].name, voice))
    return Answer(
        question.book.id,
        headline,
        _understood(question, says, {"about": items[0].name} if items else {}),
        _paragraphs(_grounds(items, voice), [voice("ask.on_example")] if version else []),
        _basis(items) if items else "none",
        legal,
        [*map(cite, items)],
        assumed=assumed,
        ruling=version and version.ruling,
        situation=version and version.situation,
    )


def _figures_told(reading: Reading, question: Question, version: Version | None) -> str:
    if version and "points" in reading.takes:
        return question.voice.amount("points", version.situation["players"]["A"]["points"])
    return question.shape or "" if "hand" in reading.takes else ""


def _pairs(facts: Mapping[str, Any], path: str = "") -> Iterator[tuple[str, Any]]:
    for key, value in facts.items():
        yield from _pairs(value, f"{path}{key}.") if isinstance(value, Mapping) else [(path + key, value)]


def _leaves(facts: Mapping[str, Any]) -> Iterator[Fields]:
    return (
        Fields(key=key, value=value) for key, value in _pairs(facts) if not key.endswith((".by", ".kind"))
    )


def _paid(net: Mapping[str, float], currency: str, who: str, voice: Voice) -> str:
    """One player's side of a payment, with the others' shares."""

    def amount(figure: float) -> str:
        return voice.amount(currency, round(abs(figure) * (SCORE_UNIT if currency == "score" else 1)))

    own = net.get(who, 0)
    shares = {seat: each for seat, each in sorted(net.items()) if each * own < 0}
    total = amount(own)
    if len(shares) > 1 and len(set(shares.values())) == 1:
        total = voice("ask.each", share=amount(next(iter(shares.values()))), total=total)
    elif len(shares) > 1:
        listed = voice.join((amount(each) for each in sorted(set(shares.values()), key=abs)), "and")
        total = voice("ask.shares", shares=listed, total=total)
    elif shares and sum(shares.values()) != -own:
        total = voice("ask.shares", shares=amount(sum(shares.values())), total=total)
    return voice("ask.gets" if own > 0 else "ask.pays", amount=total) if own else ""


def _outcome(ruling: Ruling, by: str, voice: Voice) -> str:
    paid = [
        _paid(getattr(ruling, currency), currency, by, voice) for currency in ("points", "chips", "score")
    ]
    dice = [voice("ask.dice") for each in ruling.dice[:1] if each.by == by]
    verdict = voice.term("Verdict", ruling.verdict) if ruling.verdict else ""
    unsaid = "ask.depends" if ruling.needs else "headline.silent"
    return voice.join([verdict or voice(unsaid), voice.join([*paid, *dice])], "clause")


def _open_forks(scene: Scene, versions: list[Version], result: Callable[[Version], object]) -> list[int]:
    """The forks whose choice changes the result."""
    results = [([choice.value for choice in version.chosen], result(version)) for version in versions]
    return [
        at
        for at in range(len(scene.forks))
        if any(
            one != other and first[:at] + first[at + 1 :] == second[:at] + second[at + 1 :]
            for first, one in results
            for second, other in results
        )
    ]


def _condition(version: Version, forks: list[int], voice: Voice) -> str:
    return voice.join((version.chosen[at].says for at in forks), "and")


def _by_case(
    versions: list[Version], forks: list[int], voice: Voice, said: Callable[[Version], str]
) -> list[str]:
    cases: dict[str, dict[str, None]] = {}
    for version in versions:
        cases.setdefault(said(version), {})[_condition(version, forks, voice)] = None
    if len(cases) == 1:
        return list(cases)
    return [voice("ask.if", condition=voice.join(when, "or"), text=text) for text, when in cases.items()]


def _gathered(
    question: Question, scene: Scene, versions: list[Version], forks: list[int], voice: Voice
) -> Answer:
    """What all the versions have in common, with no words yet."""
    first, rulings = versions[0], [version.ruling for version in versions]
    figures = {key: getattr(first.ruling, key, None) for key in RULED}
    figures = {
        key: each
        for key, each in figures.items()
        if each is not None and all(getattr(ruling, key) == each for ruling in rulings)
    }
    needs = [
        Need(
            key=fork.key,
            type="Choice",
            text=fork.asks,
            choices=[Choice(value=each.value, text=each.says) for each in fork.choices],
        )
        for fork in (scene.forks[at] for at in forks)
    ]
    explanation = explain(first.ruling, voice.lang, voice.names)
    cites = {each.clause: each for ruling in rulings for each in ruling.cites}
    return Answer(
        question.book.id,
        "",
        Fields(),
        basis="undetermined" if forks else first.ruling.basis,
        cites=list(cites.values()),
        follow_ups=needs + explanation["needs"],
        assumed=[*first.ruling.assumed],
        names=dict(voice.names),
        figures=figures,
        ruling=None if forks else first.ruling,
        situation=None if forks else first.situation,
        explanation=None if forks else explanation,
    )


def _incident(reading: Reading, question: Question, scene: Scene) -> Answer | None:
    try:
        versions = scene.versions(question.book)
    except BadInput:
        if question.facts:
            raise
        return _silent(reading, question)
    voice = Voice(question.book, question.lang, scene.names)
    forks = _open_forks(scene, versions, lambda each: [getattr(each.ruling, key, None) for key in _DECIDED])
    answer, first, says = (
        _gathered(question, scene, versions, forks, voice),
        versions[0],
        _says(reading, question),
    )
    told = scene.told
    if "stand-ins" in reading.takes:
        told, answer.explanation = _without_stand_ins(reading, scene, answer), None
    outcomes = _by_case(versions, forks, voice, lambda each: _outcome(each.ruling, scene.by, voice))
    ways = [each.verdict for version in versions for _, each in version.ruling.versions]
    if not answer.verdict and answer.needs and (verdicts := dict.fromkeys(filter(None, ways))):
        named = voice.join((voice.term("Verdict", each) for each in verdicts), "or")
        outcomes = [voice("ask.turns_on", fact=answer.follow_ups[0]["text"], verdicts=named)]
    if len(outcomes) > _IN_HEADLINE:
        outcomes = [voice.term("Verdict", answer.verdict) if answer.verdict else voice("ask.depends")]
    if answer.verdict and len(outcomes) > 1:
        verdict = voice.term("Verdict", answer.verdict)
        outcomes = [
            voice.join(
                [
                    verdict,
                    voice.join((each.replace(verdict + voice("join.clause"), "") for each in outcomes), "or"),
                ],
                "clause",
            )
        ]
    sequel = [line["text"] for line in answer.explanation["pocchi"]] if answer.explanation else []
    if deal := answer.next_hand:
        sequel.append(
            voice(
                "ask.deal_passes" if deal.dealer != first.situation["table"]["dealer"] else "ask.deal_stays"
            )
        )
    said = voice.join([voice.join(outcomes, "or"), *(each.rstrip("。.") for each in sequel)], "clause")
    answer.headline = voice.sentence(voice("ask.ruled", who=voice.seat(scene.by), text=said, what=says))
    legal = {_yes_or_no(reading, version.ruling) for version in versions}
    answer.legal = legal.pop() if len(legal) == 1 else None
    items = _clauses(reading, question.book)
    if reading.legal is not None and items and items[0].name == reading.clauses[0]:
        answer.legal = reading.legal
    if "stand-ins" in reading.takes and not reading.name.startswith("case "):
        answer.cites = list({each.clause: each for each in [*map(cite, items), *answer.cites]}.values())
    answer.understood = _understood(question, says, told)
    guessed = [
        voice.labelled(fork.asks, choice.says)
        for fork, choice in zip(scene.forks, first.chosen, strict=True)
        if fork.key == "dealer" and first.ruling.next_hand and not forks
    ]
    answer.assumed += [Fields(key="table.dealer", value=first.situation["table"]["dealer"]) for _ in guessed]
    if answer.explanation:
        lines = render(answer.explanation).split("\n")[1:]
        answer.body = _paragraphs(
            [each for each in "\n".join(lines).strip("\n").split("\n")],
            [voice("ask.assuming", facts=each) for each in guessed],
        )
    else:
        details = _by_case(
            versions,
            forks,
            voice,
            lambda each: (
                voice.join(gist(each.ruling, voice), "clause") or _outcome(each.ruling, scene.by, voice)
            ),
        )
        answer.body = _paragraphs(details, _needs(answer, voice), _grounds(_items(answer, voice), voice))
    return answer


def _without_stand_ins(reading: Reading, scene: Scene, answer: Answer) -> Table:
    """The reading's own tiles were never in the question, so they are assumed and not understood."""
    example = dict(_pairs(reading.situation))
    stand_ins = [
        (key, value)
        for key, value in _pairs(scene.told)
        if value in example.values() and key.endswith(_TILES)
    ]
    answer.assumed += [Fields(key=key, value=value) for key, value in stand_ins]
    return merged(*(nested(key, value) for key, value in _pairs(scene.told) if (key, value) not in stand_ins))


def _items(answer: Answer, voice: Voice) -> list[Item]:
    items = (voice.catalog.items.get(each.clause) for each in answer.cites)
    return [item for item in items if item and not item.step]


def _needs(answer: Answer, voice: Voice) -> list[str]:
    asked = [voice.aside(need["text"], need["key"]) for need in answer.follow_ups]
    return [voice("title.needs"), *indented(asked)] if asked else []


def both(
    first: tuple[Reading, Question], second: tuple[Reading, Question], same_player: bool
) -> Answer | None:
    """Two incidents of one hand, ruled on together."""
    one = incident_scene(*first)
    other = incident_scene(
        *second, seat=(ord(one.by) - ord("A") + (not same_player)) % len(first[1].book.playing)
    )
    question, scenes = first[1], (one, other)
    names = {each.by: each.names[each.by] for each in reversed(scenes) if each.by in each.names}
    if len(set(names.values())) < len(names):
        names[other.by] = question.voice("ask.another")
    answers = [
        _incident(*asked, scene._replace(names=names))
        for asked, scene in zip((first, second), scenes, strict=True)
    ]
    if not all(answer and answer.understood.get("incident") for answer in answers):
        return None
    alone = [answer for answer in answers if answer]
    voice = Voice(question.book, question.lang, names)
    told = merged(other.told, one.told) | {"incident": [scene.told["incident"] for scene in scenes]}
    says = voice.join((answer.understood.text for answer in alone), "or")
    # Untold facts that change neither ruling by itself take their first choices.
    filled = [next(scene.situations())[1] for scene in scenes]
    whole = Scene(merged(*reversed(filled)) | {"incident": [each["incident"] for each in filled]}, [], names)
    try:
        answer = _gathered(question, whole, whole.versions(question.book), [], voice)
    except BadInput:
        return None
    if any(each.ruling is None for each in alone):
        kept = {
            key: answer.figures[key]
            for key in ("verdict", "verdicts")
            if all(each.verdict for each in alone) and key in answer.figures
        }
        needs = [need for each in alone for need in each.follow_ups]
        answer = replace(
            answer,
            figures=kept,
            follow_ups=needs,
            basis="undetermined",
            ruling=None,
            situation=None,
            explanation=None,
        )
    answer.headline, answer.understood = (
        voice.join((each.headline for each in alone), "or"),
        _understood(question, says, told),
    )
    together = render(answer.explanation).partition("\n")[2].strip("\n") if answer.explanation else ""
    answer.body = together or "\n\n".join(each.answer for each in alone)
    return answer


def _net(ruling: Ruling, currency: str, counts: Callable[[Any], bool]) -> dict[str, float]:
    net: dict[str, float] = {}
    for each in (each for each in ruling.transfers if each.currency == currency and counts(each)):
        for seat, sign in ((each.payer, -1), (each.payee, 1)):
            net |= {seat: net.get(seat, 0) + sign * each.amount} if seat else {}
    return net


def is_settled(ruling: Ruling, currency: str) -> bool:
    """Whether these payments are the same however the missing facts fall."""
    ways = [each for _, each in ruling.versions] or [ruling]
    return ruling.topic != "win" or (
        all(each.wins for each in ways) and len({str(getattr(each, currency)) for each in ways}) == 1
    )


def _total(reading: Reading, version: Version, voice: Voice) -> str:
    """A sum about the end of a game counts only what the reading's own clauses pay."""
    ruling, assumed = version.ruling, version.situation.get("assumed", ())
    if ruling.legal is False:
        return ruling.spoken(voice.lang).headline
    if reading.sum == "han":
        return (
            voice("value.han", n=ruling.han)
            if ruling.han and not ruling.yakuman
            else ruling.spoken(voice.lang).headline
        )

    def counts(transfer: Any) -> bool:
        if "game_end" in version.situation:
            return transfer.currency == "score" or transfer.clause in reading.clauses
        return transfer.item == "honba" or reading.sum != "points" or not {"mangan"} & set(assumed)

    if reading.sum == "placing":
        currency = "score" if ruling.score else "chips"
        net, scale = _net(ruling, currency, counts), SCORE_UNIT if ruling.score else 1
        places = [round(net.get(seat, 0) * scale) for seat in version.situation["players"]]
        return voice.join(
            voice("ask.place", n=at, amount=voice.amount(currency, each, True))
            for at, each in enumerate(places, 1)
        )
    who = (
        ruling.wins[0].by
        if ruling.wins
        else "ABCD"[len(ruling.book.seats) - 1]
        if reading.sum == "below"
        else "A"
    )
    currencies = (
        [str(reading.sum)]
        if reading.sum in _BY_VALUE and "line" in version.situation
        else ["points" if reading.sum == "noten" else "chips"]
    )
    paid = voice.join(
        _paid(_net(ruling, str(currency), counts), str(currency), who, voice) for currency in currencies
    )
    if not is_settled(ruling, currencies[0]):
        return (
            voice("ask.turns_on_only", fact=explain(ruling, voice.lang)["needs"][0]["text"])
            if ruling.needs
            else voice("headline.silent")
        )
    rank = ruling.wins[0].rank if ruling.wins and not assumed else "ordinary"
    return voice.aside(
        paid or voice("ask.nothing_paid"), "" if rank == "ordinary" else voice.term("Rank", rank)
    )


def _sum(reading: Reading, question: Question) -> Answer | None:
    from referee.questions.sums import SUMS

    items, voice = _clauses(reading, question.book), question.voice
    try:
        scene, versions = SUMS[str(reading.sum)](reading, question)
    except BadInput:
        if question.facts:
            raise
        return _look_up(reading, question) if items else None
    if reading.clauses and (not items or (reading.sum == "noten" and versions[0].ruling.basis == "none")):
        return _look_up(reading, question)
    forks = _open_forks(scene, versions, lambda each: _total(reading, each, voice))
    answer, first = _gathered(question, scene, versions, forks, voice), versions[0]
    totals = _by_case(versions, forks, voice, lambda each: _total(reading, each, voice))
    answer.headline = voice.sentence(voice.join(totals, "or"))
    line = scene.told.get("line")
    answer.understood = _understood(
        question, voice.aside(_says(reading, question), line or ""), {"line": line} if line else {}
    )
    guesses = first.situation.get("assumed", [])
    answer.assumed += (
        [Fields(key="win", value=each) for each in guesses] if line else list(_leaves(first.situation))
    )
    if guesses or not line:
        # The rest of such a ruling rests on figures that nobody gave.
        answer.explanation, answer.follow_ups = None, answer.follow_ups[: len(forks)]
        answer.figures = {
            key: each for key, each in answer.figures.items() if key == ("chips" if line else "")
        }
        answer.basis = "undetermined" if forks else "text" if answer.basis == "undetermined" else answer.basis
    answer.cites = list({each.clause: each for each in [*map(cite, items), *answer.cites]}.values())
    answer.situation = answer.ruling and answer.ruling.situation if line else answer.situation
    told = [voice("ask.understood", text=answer.understood.text)]
    told += [voice("ask.assuming", facts=voice.join(guesses))] if guesses else []
    rest = (
        [render(answer.explanation)]
        if answer.explanation
        else [_paragraphs(_needs(answer, voice), _grounds(_items(answer, voice), voice))]
    )
    answer.body = _paragraphs(told, [each for each in rest if each])
    return answer
