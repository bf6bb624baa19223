"""Compares two rulebooks, or two editions of one, by putting the same things to both."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any, Literal, NamedTuple

from referee.audit import figures, incidents
from referee.audit.probes import Probe, probes
from referee.audit.trials import filed_under
from referee.cases.case import SituationCase, read_cases
from referee.explain import Voice
from referee.explain.contents import Reader
from referee.explain.text import indented
from referee.language.catalog import Links
from referee.language.sources import locate
from referee.rulings.book import Rulebook, bundled_ids
from referee.rulings.rule import rule
from referee.rulings.ruling import Ruling
from referee.text import BadInput, Lang

Topic = Literal["settings", "play", "chips", "yaku", "incidents", "clauses"]
_Worths = tuple[str, ...]


class Difference(NamedTuple):
    topic: Topic
    key: str
    about: str
    left: str
    right: str


def diff(left: Rulebook, right: Rulebook, lang: Lang) -> list[Difference]:
    readers = Reader(left, lang), Reader(right, lang)
    voices = readers[0].voice, readers[1].voice
    settings = list(_settings(*readers))
    related = _related(left, right) or _related(right, left)
    return [
        *settings,
        *_play(*voices),
        *_yaku(*voices),
        *(Difference("incidents", *row) for row in incidents.differing(*voices)),
        *(_clauses(readers, {each.key for each in settings}) if related else ()),
    ]


def name_of(book: Rulebook) -> str:
    return (
        book.id
        + "".join(f"+{option}" for option in sorted(book.options))
        + (f"@{book.as_of}" if book.as_of else "")
    )


def render_diff(
    left: Rulebook, right: Rulebook, differences: list[Difference], lang: Lang, verbose: bool = False
) -> str:
    voice, names = Voice(left, lang), [name_of(left), name_of(right)]
    names = names if names[0] != names[1] else [str(left.path), str(right.path)]
    lines = [voice("diff.title", left=names[0], right=names[1])]
    for topic in dict.fromkeys(each.topic for each in differences):
        lines += ["", voice(f"diff.{topic}")]
        rows = [each for each in differences if each.topic == topic]
        rows, notes = _in_brief(rows, names, voice) if topic == "incidents" and not verbose else (rows, [])
        for each in rows:
            sides = [voice.labelled(name, text) for name, text in zip(names, each[-2:], strict=True) if text]
            lines += indented([each.about, *indented(sides)])
        lines += indented(notes)
    return "\n".join([*lines, *([] if differences else ["", voice("diff.same")])])


def _in_brief(rows: list[Difference], names: list[str], voice: Voice) -> tuple[list[Difference], list[str]]:
    """One row a mishap, with those ruled alike together, and a line for what only one book rules on."""
    silent = voice("headline.silent")
    shared = [row for row in rows if silent not in row[-2:]]
    firsts = {row.key: row for row in reversed(shared)}
    alike: dict[tuple[str, str], list[Difference]] = {}
    for row in (row for row in shared if firsts[row.key] is row):
        alike.setdefault((row.left, row.right), []).append(row)
    notes, unlisted = [], len(rows) - len(firsts)
    for name, other in zip(names, ("right", "left"), strict=True):
        kinds = {row.key for row in rows} - {row.key for row in rows if getattr(row, other) != silent}
        if alone := [row for row in rows if row.key in kinds]:
            said = dict.fromkeys(re.split(r" \(|（", row.about)[0] for row in alone)
            notes += [voice("diff.only", book=name), *indented([voice.join(said)])]
            unlisted -= len(alone)
    merged = [
        each[0]._replace(about=voice.join((row.about for row in each), "either")) for each in alike.values()
    ]
    return merged, [*notes, *([voice("diff.more", n=unlisted)] if unlisted else [])]


def _settings(left: Reader, right: Reader) -> Iterator[Difference]:
    for name in (name for name in left.catalog.items if name in right.catalog.items):
        values = [reader.figure(name) for reader in (left, right)]
        if (
            all(values)
            and values[0] != values[1]
            and any(each.catalog.items[name].wording for each in (left, right))
        ):
            yield Difference("settings", name, name, _setting(left, name), _setting(right, name))


def _setting(reader: Reader, name: str) -> str:
    """The figure, with the words of the rule that fixes it."""
    item, voice = reader.catalog.items[name], reader.voice
    own = [
        each for each in reader.book.behind(name) if each.name == name or each.name in reader.exceptions(item)
    ]
    worded = [each for each in own if not each.source.startswith("setting") or '"' in each.source]
    return voice.join([reader.figure(name) or "", *(voice.wording(each.name) for each in worded[:1])], "dash")


def _ruled(situation: Any, book: Rulebook) -> Ruling | None:
    with suppress(BadInput):
        return rule(situation, book)
    return None


def _play(*voices: Voice) -> Iterator[Difference]:
    for probe in probes():
        left, right = (_answer(probe, voice) for voice in voices)
        if left != right:
            topic: Topic = "chips" if "chips" in probe.compared else "play"
            yield Difference(topic, probe.key, probe.title.say(voices[0].lang), left, right)


def _answer(probe: Probe, voice: Voice) -> str:
    ruling = probe.put_to(voice.book)
    if isinstance(ruling, BadInput):
        return voice("diff.impossible")
    if ruling.legal is False:
        return voice("headline.illegal")
    said = figures.of_ruling(ruling)
    found = [said[key][1].say(voice.lang) for key in probe.compared if key in said]
    if found or "open" not in said:
        return voice.join(found) or voice("value.none")
    return voice("headline.silent" if ruling.basis == "none" else "diff.depends")


def _wins(book: Rulebook) -> Iterator[SituationCase]:
    """The wins among the cases of the book and of the bundled books that it extends."""
    ancestors = [locate(each.id) for each in book.catalog.lineage[1:] if each.id in bundled_ids()]
    for file in (file for path in (book.path, *ancestors) for file in filed_under(path)):
        # A slip in a case file is for `check` to report, and need not stop a comparison.
        with suppress(BadInput):
            for told in (case.told for case in read_cases(file)):
                if isinstance(told, SituationCase) and told.win and len(told.win) == 1:
                    yield told.model_copy(update={"options": [], "as_of": None, "without": []})


def _yaku(left: Voice, right: Voice) -> Iterator[Difference]:
    seen: dict[str, dict[bool, set[_Worths]]] = {}
    for told in {told.id: told for voice in (left, right) for told in _wins(voice.book)}.values():
        for term, worths in _compared(told, left, right):
            seen.setdefault(term, {}).setdefault(_is_closed(told, left.book), set()).add(worths)
    for term, by_hand in seen.items():
        name = (left if term in left.catalog.terms["Yaku"] else right).term("Yaku", term)
        for hand, (one, other) in _steady(by_hand).items():
            if one != other:
                yield Difference("yaku", term, left.aside(name, hand and left(f"diff.{hand}")), one, other)


def _compared(told: SituationCase, left: Voice, right: Voice) -> Iterator[tuple[str, _Worths]]:
    """Each yaku of one win, with what it is worth in either book."""
    rulings = [_ruled(told, voice.book) for voice in (left, right)]
    wins = [ruling.wins[0] for ruling in rulings if ruling and ruling.wins]
    for term in {**wins[0].yaku, **wins[1].yaku} if len(wins) == 2 else ():
        # A yakuman hides the lesser yaku of its hand.
        if all(term in win.yaku or win.yakuman <= other.yakuman for win, other in (wins, wins[::-1])):
            yield term, tuple(_worth(win.yaku.get(term, 0), win.yakuman, left) for win in wins)


def _is_closed(told: SituationCase, book: Rulebook) -> bool:
    melds = (meld for each in told.players.values() if each.hand for meld in each.melds or ())
    return all(book.terms.meld(meld).kind == "closed-kan" for meld in melds)


def _steady(by_hand: dict[bool, set[_Worths]]) -> dict[str, _Worths]:
    """What holds of every closed hand, every open one, or under "" of all. Counts such as dora vary."""
    steady = {
        hand: next(iter(by_hand[closed]))
        for hand, closed in (("closed", True), ("open", False))
        if len(by_hand.get(closed, ())) == 1
    }
    return {"": steady["open"]} if len(steady) == 2 and steady["open"] == steady["closed"] else steady


def _worth(han: int, yakuman: int, voice: Voice) -> str:
    return voice("value.yakuman" if yakuman else "value.han", n=han) if han else voice("diff.not_counted")


def _related(book: Rulebook, other: Rulebook) -> bool:
    return other.catalog.lineage[0] in book.catalog.lineage


def _clauses(readers: tuple[Reader, Reader], listed: set[str]) -> Iterator[Difference]:
    """Only books of one line share clauses, so only for them is the list of the rest short enough to read."""

    def repeats(reader: Reader, name: str) -> bool:
        links = reader.catalog.links.get(name, Links())
        return listed.issuperset([target for target, _ in links.targets] or [name])

    one, other = (
        {
            item.name: reader.entry(item)
            for item in reader.in_order(reader.standing)
            if not repeats(reader, item.name)
        }
        for reader in readers
    )
    for name in {**one, **other}:
        texts = [side[name]["text"] if name in side else "" for side in (one, other)]
        if texts[0] != texts[1]:
            entry = one.get(name) or other[name]
            yield Difference("clauses", name, readers[0].voice.aside(name, entry["limits"]), *texts)
