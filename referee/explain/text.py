"""An explanation as plain text, short enough for a phone."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from referee.explain.parts import Citation, Explanation, Line
from referee.explain.principles import comparison_lines
from referee.language.sources import BASE
from referee.phrases import phrase

MAX_VERSIONS = 16
MAX_DETAILED = 8
MAX_CONDITIONS = 3
INDENT = "  "


def render(explanation: Explanation, grounds: bool = True, every: bool = False) -> str:
    """The ruling, the payments and what to do, then the `grounds`: the main clauses, or `every` one."""
    quoted = [cited for cited in explanation["clauses"] if grounds and (every or cited["brief"])]
    return "\n".join(_Page(explanation, quoted).lines())


def banner(title: str) -> str:
    return f"== {title} =="


def indented(lines: Iterable[str], depth: int = 1) -> list[str]:
    return [INDENT * depth + line if line else "" for line in lines]


class _Page:
    def __init__(self, explanation: Explanation, quoted: list[Citation]) -> None:
        self.said, self.lang = explanation, explanation["lang"]
        self.sources: dict[str, list[Citation]] = {}
        for cited in sorted(
            quoted, key=lambda cited: cited["rulebook"] == BASE and not explanation["reasons"]
        ):
            self.sources.setdefault(cited["source"], []).append(cited)
        listed = (cited["clause"] for group in self.sources.values() for cited in group)
        self.numbers: dict[str | None, int] = {clause: at for at, clause in enumerate(listed, 1)}

    def say(self, key: str, **slots: object) -> str:
        return phrase(key, self.lang, **slots)

    def join(self, parts: Iterable[str], by: str = "comma") -> str:
        return self.say(f"join.{by}").join(parts)

    def line(self, line: Line) -> str:
        number = self.numbers.get(line["clause"])
        return f"{line['text']} [{number}]" if number else line["text"]

    def lines(self) -> Iterator[str]:
        said = self.said
        yield said["headline"]
        yield from indented([*map(self.line, said["reasons"]), *self._wins()])
        parts: dict[str, Iterable[str]] = {
            self._payments_title(): self._payments(),
            "dice": map(self.line, said["dice"]),
            "pocchi": map(self.line, said["pocchi"]),
            "next": map(self.line, said["next"]),
            "needs": self._needs(),
            "versions": self._versions(),
            "silences": map(self.line, said["silences"]),
            "principles": comparison_lines(said["principles"], self.lang),
            "clauses": self._clauses() if self.sources else (),
        }
        for part, lines in parts.items():
            if body := indented(lines):
                title = self.say(f"title.{part}")
                if part == "clauses":
                    title = self.say("join.aside", text=title, aside=said["basis_text"])
                yield from ("", title, *body)
        if said["notes"]:
            yield from ("", *said["notes"])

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
            yield from indented(self.line(item) for item in account["items"] if not item["repeated"])

    def _needs(self) -> Iterator[str]:
        """The choices are left to the versions, where those go through them."""
        split_on = {key for version in self.said["versions"] for facts in version["when"] for key in facts}
        for need in self.said["needs"]:
            yield self.say("join.aside", text=need["text"], aside=need["key"])
            if need["choices"] and need["type"] != "Bool" and need["key"] not in split_on:
                yield INDENT + self.join((choice["text"] for choice in need["choices"]), "or")

    def _versions(self) -> Iterator[str]:
        """Nothing, if they differ only in what else must be asked; and of very many, only the answers."""
        versions = self.said["versions"]
        if all(not each["details"] and each["text"] in self.said["headline"] for each in versions):
            return
        for version in versions[:MAX_VERSIONS]:
            first, *others = version["conditions"]
            yield from (first, *(self.say("version.or", condition=each) for each in others[:MAX_CONDITIONS]))
            if len(others) > MAX_CONDITIONS:
                yield self.say("version.more", n=len(others) - MAX_CONDITIONS)
            yield f"{INDENT}→ {version['text']}"
            yield from indented(version["details"] if len(versions) <= MAX_DETAILED else (), 2)
        if len(versions) > MAX_VERSIONS:
            yield self.say("version.more", n=len(versions) - MAX_VERSIONS)

    def _clauses(self) -> Iterator[str]:
        for source, group in self.sources.items():
            yield source
            for cited in group:
                yield from indented(self._clause(cited))
        rest = [cited for cited in self.said["clauses"] if cited["clause"] not in self.numbers]
        if background := [cited["clause"] for cited in rest if cited["standing"] != "text"]:
            yield self.say("cite.background", clauses=", ".join(background))

    def _clause(self, cited: Citation) -> Iterator[str]:
        """One that was quoted above as a reason is only named."""
        name, text = cited["clause"], cited["text"]
        given = any(line["text"] == text for line in (*self.said["reasons"], *self.said["silences"]))
        said = f"{self.say('cite.above') if given else text} ({name})"
        marked = said if cited["standing"] == "text" else self.say("cite.reading", text=said)
        yield f"[{self.numbers[name]}] {marked}"
        if cited["exception_to"]:
            yield INDENT * 2 + self.say("cite.instead", text=cited["exception_to"])
