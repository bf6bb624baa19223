"""The referee's verbs as tools for an assistant, on the MCP SDK.

An assistant may name a bundled rulebook or the table's own. It cannot name a path, so it reads no file.
"""

import json
from collections.abc import Callable
from functools import wraps
from inspect import getdoc
from typing import Annotated, Any

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field, SkipValidation

import referee
from referee.audit import pages
from referee.cli.common import version
from referee.explain import explain, render
from referee.explain.contents import contents
from referee.explain.report import render_report
from referee.logs.formats import read_log
from referee.phrases import refusal
from referee.rulings.book import Rulebook, bundled_ids, vary
from referee.rulings.ruling import Ruling
from referee.rulings.situation import Situation, validated
from referee.table.events import GameLog
from referee.text import BadInput, Lang

Result = dict[str, Any]
Rules = Annotated[str | None, Field(description="a rulebook's id; leave out for this table's own")]
Options = Annotated[tuple[str, ...], Field(description="the rulebook's options to switch on")]
AsOf = Annotated[str | None, Field(description="YYYY-MM-DD: the rulebook as it stood that day")]
Page = Annotated[int, Field(ge=1, description="of `text`, when a long result says that it has `pages`")]

MAX_RESULT = 18_000
"""Characters. Clients cut a result near 25,000 tokens, and a character of Japanese is about one."""
_PAGE = 10_000

_INSTRUCTIONS = """\
A riichi-mahjong referee. This table plays by '{book}'; the bundled rulebooks are {bundled}.
Turn what the players say into facts and let these tools rule: never rule from memory, or guess a fact.
If a result lists `needs`, ask the players and call again. If its `basis` is `none`, the book is silent.
Quote the `cites`. Tiles are written 123m456p789s, with 5r for a red five, and 1234567z for east, south,
west, north, white, green and red.
"""


class _Server(MCPServer):
    lang: Lang = "en"

    async def call_tool(self, name: str, arguments: dict[str, Any], context: Any = None) -> Any:
        """The SDK passes over an argument that it does not know, and so would rule by the wrong book."""
        for tool in (each for each in await self.list_tools() if each.name == name):
            known = tool.input_schema["properties"]
            for stray in sorted(arguments.keys() - known.keys()):
                error = refusal("serving.no_argument", tool=name, name=stray, known=", ".join(known))
                raise ToolError(error.suggesting(stray, known).say(self.lang))
        return await super().call_tool(name, arguments, context)


def server(own: Rulebook, lang: Lang) -> MCPServer:
    instructions = _INSTRUCTIONS.format(book=own.id, bundled=", ".join(bundled_ids()))
    app = _Server("referee", instructions=instructions, version=version(), log_level="WARNING")
    app.lang = lang

    def offer(tool: Callable[..., Result]) -> None:
        @wraps(tool)
        def guarded(**arguments: Any) -> Result:
            try:
                return _fitted(tool(**arguments), arguments.get("page", 1))
            except BadInput as error:
                raise ToolError(error.say(lang)) from None

        hints = ToolAnnotations(read_only_hint=True, open_world_hint=False)
        app.tool(description=getdoc(tool), annotations=hints)(guarded)

    def book(rules: str | None, options: tuple[str, ...] = (), as_of: str | None = None) -> Rulebook:
        if rules not in (None, own.id, *bundled_ids()):
            raise refusal("serving.no_book", known=", ".join(dict.fromkeys([own.id, *bundled_ids()])))
        return vary(own if rules is None or rules == own.id else rules, options, as_of)

    def explained(ruling: Ruling) -> Result:
        return ruling.spoken(lang).to_json() | {"text": render(explain(ruling, lang))}

    def rule(situation: Situation, rules: Rules = None, options: Options = (), as_of: AsOf = None) -> Result:
        """Rule on one action, win, draw, dice chance or game end, or on the incidents of one hand.

        Leave out any fact that you were not told. The schema of `situation` lists this table's kinds of
        incident and further facts.
        """
        told = validated(Situation, situation)
        if rules and told.rules and rules != told.rules:
            raise refusal("serving.two_books", inside=told.rules, beside=rules)
        return explained(referee.rule(told, book(rules or told.rules, options, as_of)))

    def score(hand: str, rules: Rules = None, options: Options = (), as_of: AsOf = None) -> Result:
        """What a win is worth, from a line: '234p23488s pon 666z 78s 9s ron' or 'dealer tsumo haneman'."""
        return explained(referee.score(hand, rules=book(rules, options, as_of)))

    def replay(
        log: str, rules: Rules = None, options: Options = (), as_of: AsOf = None, page: Page = 1
    ) -> Result:
        """Check every action and payment in the text of a typed, Tenhou or MJAI log."""

        def shelf(heading: GameLog) -> Rulebook:
            return own if heading.rules is None else book(heading.rules)

        data = log.encode("utf-8", "replace")
        ours = rules or read_log(data, "<log>", shelf).rules in (None, own.id)
        report = referee.replay(data, book(rules) if ours else None, options, as_of)
        return report.to_json(lang) | {"text": render_report(report, lang)}

    def show(
        about: str | None = None,
        rules: Rules = None,
        options: Options = (),
        as_of: AsOf = None,
        page: Page = 1,
    ) -> Result:
        """The clauses in force: those `about` a chapter, a clause's name or some words, or else all."""
        found = contents(book(rules, options, as_of), lang, about)
        return {**found, "text": pages.render(found, front=not about)}

    def ask(
        question: str, rules: Rules = None, options: Options = (), as_of: AsOf = None, pick: int | None = None
    ) -> Result:
        """Rule on a question in the players' own words. If it is not `sure`, `pick` one of `candidates`."""
        return referee.ask(question, book(rules, options, as_of), lang=lang, pick=pick).to_json()

    described = Field(description=_vocabulary(own))
    rule.__annotations__["situation"] = Annotated[Situation, SkipValidation, described]
    for tool in (rule, score, replay, show, ask):
        offer(tool)
    return app


def _fitted(result: Result, page: int) -> Result:
    """One that is too long keeps a page of its text and its shorter parts, and names the rest."""

    def size(value: object) -> int:
        return len(json.dumps(value, ensure_ascii=False, indent=2, default=str))

    if size(result) <= MAX_RESULT:
        return result
    text = result.pop("text", "")
    kept = {"text": text[(page - 1) * _PAGE : page * _PAGE], "page": page, "pages": -(-len(text) // _PAGE)}
    for key in sorted(result, key=lambda key: size(result[key])):
        if size(kept | {key: result[key]}) + size(list(result)) < MAX_RESULT:
            kept[key] = result[key]
    return kept | {"left_out": [key for key in result if key not in kept]}


def _vocabulary(book: Rulebook) -> str:
    """The words that the schema cannot list, because they are the rulebook's."""
    terms, lines = book.catalog.terms, []
    lines.append(f"Kinds of incident: {', '.join(terms['Mishap'])}.")
    lines.append(f"Declarations: {', '.join(sorted(book.declarations))}. Flags: {', '.join(terms['Flag'])}.")
    for holder, part in (("Incident", "an incident"), ("Seat", "a player"), ("Win", "a win with no hand")):
        lines.append(f"Further facts of {part}:")
        for item in dict.fromkeys(book.terms.facts_of(holder).values()):
            if item.wording:
                choices = terms.get(item.result, ())
                lines.append(f"- {item.name} ({'|'.join(choices) or item.result}): {item.wording.text.en}")
    return "\n".join(lines)
