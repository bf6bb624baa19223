"""A rulebook's contents as plain text."""

from __future__ import annotations

from collections.abc import Iterator

from referee.explain import phrase
from referee.explain.contents import Contents, Entry
from referee.explain.text import indented
from referee.text import Lang


def render(contents: Contents, detailed: bool = False, front: bool = True) -> str:
    """`detailed` adds each rule as it is written, and `front` the book's title, options and editions."""
    parts = ["\n".join(_front(contents))] if front else []
    for chapter in contents["chapters"]:
        lines = [line for entry in chapter["entries"] for line in _entry(entry, contents["lang"], detailed)]
        parts.append("\n".join([chapter["source"], *indented(lines)]))
    if contents["terms"]:
        lines = [phrase("show.term", contents["lang"], **each) for each in contents["terms"]]
        parts.append("\n".join([phrase("show.terms", contents["lang"]), *indented(lines)]))
    return "\n\n".join(parts)


def _front(contents: Contents) -> Iterator[str]:
    lang = contents["lang"]
    comma = phrase("join.comma", lang)

    def say(key: str, **slots: object) -> str:
        return phrase(key, lang, **slots)

    yield say("join.aside", text=contents["title"], aside=contents["rulebook"])
    if contents["source"]:
        yield say("show.source", text=contents["source"])
    for key, on in (("show.options_on", True), ("show.options_off", False)):
        if options := [
            say("join.aside", text=each["text"], aside=each["id"])
            for each in contents["options"]
            if each["on"] == on
        ]:
            yield say(key, options=comma.join(options))
    if contents["editions"]:
        yield say("show.editions", dates=comma.join(contents["editions"]))
    if contents["as_of"]:
        yield say("note.as_of", date=contents["as_of"])


def _entry(entry: Entry, lang: Lang, detailed: bool) -> Iterator[str]:
    text = entry["text"] if entry["standing"] == "text" else phrase("cite.reading", lang, text=entry["text"])
    text = text if entry["in_force"] else phrase("show.not_in_force", lang, text=text)
    text = phrase("show.house", lang, text=text) if entry["house"] else text
    value = entry["value"] or ""
    tags = ["" if value.startswith(f"{entry['name']} =") else entry["name"], value, entry["limits"]]
    yield " ".join(filter(None, ["-", text, f"[{'; '.join(filter(None, tags))}]"]))
    notes = (
        [phrase("show.contradiction", lang, text=entry["contradiction"])] if entry["contradiction"] else []
    )
    notes += [phrase("members.altered", lang, text=each) for each in entry["altered_by"]]
    notes += [
        phrase("show.alternative", lang, name=name, text=each) for name, each in entry["alternatives"].items()
    ]
    notes += [f"> {line}" for line in (entry["quote"] or "").splitlines()]
    if entry["exceptions"] and (detailed or entry["kind"] == "define"):
        notes.append(phrase("show.exceptions", lang, names=", ".join(entry["exceptions"])))
    if detailed:
        notes += (
            [phrase("show.instead_of", lang, names=", ".join(entry["instead_of"]))]
            if entry["instead_of"]
            else []
        )
        notes += [f"| {line}" for line in entry["written"].splitlines()]
    yield from indented(notes)
