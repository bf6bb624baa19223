"""The members' edition: the rules in force as one HTML page, to read on a phone or to print."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import date
from html import escape
from itertools import groupby

from referee.explain.contents import Chapter, Contents, Entry, contents
from referee.files import bundled
from referee.phrases import filled, phrase
from referee.rulings.book import Rulebook
from referee.text import Lang


def members_edition(book: Rulebook, lang: Lang) -> str:
    """Passages are quoted if the source is at hand."""
    whole = contents(book, lang)
    slots = {"lang": lang, "title": escape(whole["title"]), "body": "\n".join(_Page(whole).body())}
    return filled((bundled("rulebooks") / "members.html").read_text("utf-8"), slots)


class _Page:
    def __init__(self, whole: Contents) -> None:
        self.whole = whole
        self.entries = [entry for chapter in whole["chapters"] for entry in chapter["entries"]]
        self.readings = [each for each in self.entries if each["standing"] != "text" or each["contradiction"]]
        self.stated = {at for each in self.entries if each["standing"] == "text" for at in _lines(each)}

    def say(self, key: str, **slots: object) -> str:
        return escape(phrase(f"members.{key}", self.whole["lang"], **slots))

    def body(self) -> Iterator[str]:
        whole = self.whole
        parts = [
            (title, list(group)) for title, group in groupby(whole["chapters"], lambda each: each["part"])
        ]
        yield f"<header><h1>{escape(whole['title'])}</h1>"
        options = [each["text"] for each in whole["options"] if each["on"]]
        front = [
            self.say("as_of", date=whole["as_of"] or date.today()),
            options and self.say("options", options=phrase("join.comma", whole["lang"]).join(options)),
            *(self.say("source", text=each) for each in whole["sources"]),
            self.say("about"),
        ]
        yield from (f"<p>{each}</p>" for each in front if each)
        titles = [*(escape(title) for title, _ in parts), *([self.say("readings")] if self.readings else [])]
        yield "</header><nav>"
        yield from (f'<a href="#part{n}">{title}</a>' for n, title in enumerate(titles))
        yield "</nav>"
        if changes := [each for each in self.entries if each["change"]]:
            yield f'<section class="changes"><h2>{self.say("changes")}</h2><ul>'
            yield from (
                f'<li><a href="#rule{self.entries.index(each)}">{escape(each["text"])}</a>'
                for each in changes
            )
            yield f"</ul><small>{self.say('examples')}</small></section>"
        for n, (_, chapters) in enumerate(parts):
            yield f'<section id="part{n}"><h2>{titles[n]}</h2>'
            yield from self._part(chapters)
            yield "</section>"
        if self.readings:
            yield f'<section id="part{len(parts)}" class="appendix"><h2>{titles[-1]}</h2>'
            yield f"<p>{self.say('readings_are')}</p><ol>"
            yield from (
                self._reading(chapter, each) for chapter in whole["chapters"] for each in chapter["entries"]
            )
            yield "</ol></section>"

    def _part(self, chapters: list[Chapter]) -> Iterator[str]:
        for chapter in chapters:
            if chapter["heading"] not in chapter["part"]:
                yield f"<h3>{escape(chapter['heading'])}</h3>"
            elif chapter is not chapters[0]:
                yield "<hr>"
            # A reading stays in the body where nothing else states its passage.
            rules = [
                each
                for each in chapter["entries"]
                if each["standing"] == "text" or each["house"] or not self.stated.issuperset(_lines(each))
            ]
            yield from ("<ul>", *map(self._rule, rules), "</ul>") if rules else ()
            if others := [self._link(each) for each in chapter["entries"] if each not in rules]:
                yield f'<p class="see">{self.say("see")} {" ".join(others)}</p>'

    def _rule(self, entry: Entry) -> str:
        marks = [f"<b>{self.say('house')}</b>"] if entry["house"] else []
        after = [self._link(entry)] if entry in self.readings else []
        after += [f"<small>{self.say('altered', text=each)}</small>" for each in entry["altered_by"]]
        text = " ".join([*marks, escape(entry["text"]), *after, self._quote(entry)])
        return f'<li id="rule{self.entries.index(entry)}"{" class=house" * entry["house"]}>{text}'

    def _link(self, entry: Entry) -> str:
        n = self.readings.index(entry) + 1
        return f'<a class="tag" href="#reading{n}">{self.say("reading", n=n)}</a>'

    def _reading(self, chapter: Chapter, entry: Entry) -> str:
        if entry not in self.readings:
            return ""
        notes = [self.say("contradiction", text=entry["contradiction"])] if entry["contradiction"] else []
        notes += [self.say("alternative", text=each) for each in entry["alternatives"].values()]
        text = (
            escape(entry["text"]) + "".join(f"<small>{each}</small>" for each in notes) + self._quote(entry)
        )
        return f'<li id="reading{self.readings.index(entry) + 1}"><i>{escape(chapter["heading"])}</i> {text}'

    def _quote(self, entry: Entry) -> str:
        if not entry["quote"]:
            return ""
        words = f'<blockquote lang="ja">{escape(entry["quote"])}</blockquote>'
        return f"<details><summary>{self.say('original')}</summary>{words}</details>"


def _lines(entry: Entry) -> list[tuple[str, int]]:
    return [(entry["rulebook"], number) for number in entry["lines"]]
