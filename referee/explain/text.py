"""An explanation as plain text, short enough for a phone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from itertools import groupby

from referee.explain.parts import Citation, Explanation, Line
from referee.explain.principles import comparison_lines
from referee.phrases import phrase
from referee.text import Lang

MAX_ASSUMED = 4
MAX_ALTERNATIVES = 2
MAX_RELATED = 3
INDENT = "  "


def render(explanation: Explanation, grounds: bool = True, every: bool = False, why: bool = False) -> str:
    """The ruling, the payments, what to do, and then the `grounds`, which are the clauses that decide it.

    `why` gives the chain of reasoning instead, and `every` each clause with its name.
    """
    silent = {line["clause"] for line in explanation["silences"]}
    main = [cited for cited in explanation["clauses"] if cited["brief"] and cited["clause"] not in silent]
    quoted = explanation["clauses"] if every else main if grounds and not why else []
    return "\n".join(_Page(explanation, quoted, every).lines(grounds, why))


def banner(title: str) -> str:
    return f"== {title} =="


def indented(lines: Iterable[str], depth: int = 1) -> list[str]:
    return [INDENT * depth + line if line else "" for line in lines]


class _Page:
    def __init__(self, explanation: Explanation, quoted: list[Citation], named: bool) -> None:
        self.said, self.lang, self.named = explanation, explanation["lang"], named
        self.cited = {cited["clause"]: cited for cited in explanation["clauses"]}
        self.quoted, listed = quoted, (cited["clause"] for cited in _by_source(quoted))
        self.numbers: dict[str | None, int] = {clause: at for at, clause in enumerate(listed, 1)}

    def say(self, key: str, **slots: object) -> str:
        return phrase(key, self.lang, **slots)

    def join(self, parts: Iterable[str], by: str = "comma") -> str:
        return self.say(f"join.{by}").join(parts)

    def line(self, line: Line) -> str:
        number = self.numbers.get(line["clause"])
        return f"{line['text']} [{number}]" if number else line["text"]

    def lines(self, grounds: bool, why: bool) -> Iterator[str]:
        said = self.said
        yield said["headline"]
        parts: dict[str, Iterable[str]] = {"why": self._sourced(said["why"])}
        if not why:
            reasons = [line["text"] for line in said["reasons"] if line["clause"] not in self.numbers]
            yield from indented([*said["verdicts"], *reasons, *self._wins()])
            parts = {
                self._payments_title(): self._payments(),
                "dice": map(self.line, said["dice"]),
                "pocchi": map(self.line, said["pocchi"]),
            }
        elif any("score" in account["totals"] for account in said["payments"]):
            parts["payments"] = self._payments()
        yield from indented(self._assumed(why or self.named))
        parts |= {
            "next": map(self.line, said["next"]),
            "needs": self._needs(),
            "versions": self._versions(),
            "silences": self._sourced(said["silences"]),
            "principles": comparison_lines(said["principles"], self.lang),
            "clauses": clause_lines(self.quoted, self.lang, self.named),
            "related": (each["text"] for each in said["related"][:MAX_RELATED]),
            "alternatives": self._alternatives(why or self.named) if grounds else (),
        }
        for part, lines in parts.items():
            if body := indented(lines):
                title = self.say(f"title.{part}")
                if part in ("clauses", "why"):
                    title = self.say("join.aside", text=title, aside=said["basis_text"])
                yield from ("", title, *body)
        if said["notes"]:
            yield from ("", *said["notes"])

    def _assumed(self, whole: bool) -> Iterator[str]:
        assumed = self.said["assumed_briefly"]
        shown = assumed if whole or len(assumed) <= MAX_ASSUMED + 1 else assumed[:MAX_ASSUMED]
        more = [self.say("assumed.more", n=len(assumed) - len(shown))] if shown != assumed else []
        if assumed:
            yield self.say("assumed.line", facts=self.join([*shown, *more], "item"))

    def _alternatives(self, whole: bool) -> Iterator[str]:
        every = self.said["alternatives"]
        for each in every if whole else [each for each in every if each["brief"]][:MAX_ALTERNATIVES]:
            yield self.say("alternative.gives", text=each["text"].rstrip("。."))
            yield from indented([*each["details"], self.say("alternative.adopt", line=each["adopt"])])

    def _payments_title(self) -> str:
        said = self.said
        if not (said["needs"] or said["versions"]):
            return "payments"
        in_doubt = said["legal"] is None and said["topic"] in ("action", "win")
        return "payments_if_allowed" if in_doubt else "certain_payments"

    def _wins(self) -> Iterator[str]:
        wins = self.said["wins"]
        for win in wins:
            yaku = [self.join(each["text"] for each in win["yaku"])] if win["yaku"] else []
            yield from (
                [win["text"], *indented(yaku)] if len(wins) > 1 or self.said["topic"] != "win" else yaku
            )

    def _payments(self) -> Iterator[str]:
        for account in self.said["payments"]:
            yield account["text"]
            for item in (item for item in account["items"] if not item["repeated"]):
                text = self.say("cite.priced", text=item["text"]) if item["on_reading"] else item["text"]
                yield INDENT + self.line(Line(text=text, clause=item["clause"]))

    def _needs(self) -> Iterator[str]:
        """Those that the versions go through are left to them."""
        versions = self.said["versions"] if any(self._versions()) else []
        split_on = {key for version in versions for facts in version["when"] for key in facts}
        for need in (need for need in self.said["needs"] if need["key"] not in split_on):
            choices = (choice["text"] for choice in need["choices"] if need["type"] != "Bool")
            listed = self.join(choices, "or")
            yield self.say("join.label", label=need["text"], text=listed) if listed else need["text"]

    def _versions(self) -> Iterator[str]:
        """Nothing, if they differ only in what else must be asked."""
        versions = self.said["versions"]
        alike = len({each["text"] for each in versions}) == 1 and not any(
            each["details"] for each in versions
        )
        for version in () if alike else versions:
            yield from (version["sentence"], *indented(version["details"]))

    def _sourced(self, lines: list[Line]) -> Iterator[str]:
        """A line that is a clause's wording says where it is from."""
        for line in lines:
            cited = self.cited.get(line["clause"] or "")
            if cited and cited["text"] == line["text"]:
                yield self.say("join.aside", text=_marked(cited, self.lang), aside=cited["place"])
                yield from indented(passage(cited, self.lang), 2)
            else:
                yield line["text"]


def clause_lines(quoted: list[Citation], lang: Lang, named: bool = False) -> Iterator[str]:
    """Numbered, under their sources."""
    for source, group in groupby(enumerate(_by_source(quoted), 1), lambda each: each[1]["source"]):
        yield source
        for number, cited in group:
            name = f" ({cited['clause']})" if named else ""
            yield f"{INDENT}[{number}] {_marked(cited, lang)}{name}"
            if cited["exception_to"]:
                yield INDENT * 3 + phrase("cite.instead", lang, text=cited["exception_to"])
            yield from indented(passage(cited, lang), 3)


def _by_source(quoted: list[Citation]) -> list[Citation]:
    sources = [cited["source"] for cited in quoted]
    return sorted(quoted, key=lambda cited: sources.index(cited["source"]))


def _marked(cited: Citation, lang: Lang) -> str:
    return cited["text"] if cited["standing"] == "text" else phrase("cite.reading", lang, text=cited["text"])


def passage(cited: Citation, lang: Lang) -> list[str]:
    """The source's own words, if a copy is at hand."""
    if cited["quote"] == "":
        return [phrase("cite.changed", lang)]
    return [f"> {line}" for line in (cited["quote"] or "").splitlines()]
