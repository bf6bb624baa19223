"""`--fact`: gives a fact that a ruling needs, or changes one that it assumed, in the words that it used."""

from __future__ import annotations

from dataclasses import replace

from referee.explain.parts import Explanation
from referee.phrases import phrase, refusal
from referee.rulings.fact_words import fact_at, label
from referee.rulings.facts import Key, read_part
from referee.rulings.grounds import key_of_gap, place_of_gap
from referee.rulings.judge import rule_on
from referee.rulings.ruling import Names, Ruling
from referee.rulings.terms import listed
from referee.rulings.voice import Voice
from referee.text import Lang, Place, fold


def amended(ruling: Ruling, written: str, lang: Lang, names: Names) -> Ruling:
    """`written` is a key, a label or a part of one that fits no other, then `=` and the value."""
    word, equals, value = (part.strip() for part in written.replace("＝", "=").partition("="))
    voices = [Voice(ruling.book, each, names) for each in (lang, "ja", "en")]
    keys = {key_of_gap(gap): place_of_gap(gap) for gap in ruling.gaps if gap.why == "fact"}
    keys |= {each.name: each.key for each in ruling.assumptions}
    known = {name: [fold(name), *_words(name, key, voices)] for name, key in keys.items()}
    fitting = [name for name, words in known.items() if fold(word) in words]
    fitting = fitting or [name for name, words in known.items() if any(fold(word) in each for each in words)]
    if not (equals and word and len(fitting) == 1 and ruling.facts):
        labels = (label(fact_at(name), voices[0]) for name in fitting or keys)
        raise refusal("fact.which", Place("--fact"), word=word, labels=voices[0].join(labels, "or") or "-")
    [name], facts = fitting, ruling.facts
    key = keys[name]._replace(part=ruling.topic) if keys[name].part == "win" else keys[name]
    seat = next((letter for letter, called in voices[0].names.items() if fold(called) == fold(value)), value)
    told = read_part(
        ruling.book, key.part, {key.name: listed(value) if key.name == "melds" else seat}, key.seat
    )
    if (position := name.split(".")[1]).isdigit():
        matters = [each | told if at == int(position) else each for at, each in enumerate(facts.matters, 1)]
        return rule_on(replace(facts, matters=matters))
    for each, given in told.items():
        facts = facts.supposing(key._replace(name=each), given)
    return rule_on(facts)


def _words(name: str, key: Key, voices: list[Voice]) -> list[str]:
    item = voices[0].catalog.items.get(key.name)
    labels = (label(fact_at(name), voice).removeprefix("the ") for voice in voices)
    return [
        fold(each) for each in (key.name, *labels, *(item.wording.aliases if item and item.wording else ()))
    ]


def hint(said: Explanation) -> list[str]:
    """An example that would work on this ruling."""
    if said["basis"] == "none":
        return [phrase("fact.record", said["lang"])]
    examples = [(need["text"], need["choices"][0]["text"]) for need in said["needs"] if need["choices"]]
    examples += [(need["text"], "…") for need in said["needs"]]
    for each in (each for each in said["assumed"] if each["type"] != "Seat"):
        others = [choice["text"] for choice in each["choices"] if choice["value"] != each["value"]]
        examples += [(each["label"], other) for other in others or ["1"] * each["key"].endswith("honba")]
    examples += [(each["label"], "…") for each in said["assumed"]]
    return [
        phrase("fact.hint", said["lang"], label=word.removeprefix("the "), value=value)
        for word, value in examples[:1]
    ]
