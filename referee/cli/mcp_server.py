"""The referee's verbs as tools for an assistant, on the MCP SDK.

An assistant may name a bundled rulebook or the table's own. It cannot name a path, so it reads no file.
"""

from collections.abc import Callable
from functools import wraps
from inspect import getdoc
from typing import Annotated, Any, ParamSpec

from mcp.server import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations
from pydantic import Field, SkipValidation

import referee
from referee.explain import explain, render
from referee.explain.contents import contents
from referee.explain.report import render_report
from referee.rulings.book import Rulebook, bundled_ids, vary
from referee.rulings.ruling import Ruling
from referee.rulings.situation import Situation, validated
from referee.text import BadInput, Lang

P = ParamSpec("P")
Result = dict[str, Any]
Rules = Annotated[str | None, Field(description="a rulebook's id; leave out for this table's own")]
Options = Annotated[tuple[str, ...], Field(description="the rulebook's options to switch on")]
AsOf = Annotated[str | None, Field(description="YYYY-MM-DD: the rulebook as it stood that day")]

_INSTRUCTIONS = """\
A riichi-mahjong referee. This table plays by '{book}'; the bundled rulebooks are {bundled}.
Turn what the players say into facts and let these tools rule: never rule from memory, or guess a fact.
If a result lists `needs`, ask the players and call again. If its `basis` is `none`, the book is silent.
Quote the `cites`. Tiles are written 123m456p789s, with 5r for a red five, and 1234567z for east, south,
west, north, white, green and red.
"""


def server(own: Rulebook, lang: Lang) -> MCPServer:
    instructions = _INSTRUCTIONS.format(book=own.id, bundled=", ".join(bundled_ids()))
    app = MCPServer("referee", instructions=instructions, log_level="WARNING")

    def offer(tool: Callable[P, Result], more: str = "") -> None:
        @wraps(tool)
        def guarded(*args: P.args, **kwargs: P.kwargs) -> Result:
            try:
                return tool(*args, **kwargs)
            except BadInput as error:
                raise ToolError(error.say(lang)) from None

        hints = ToolAnnotations(read_only_hint=True, open_world_hint=False)
        app.tool(description=f"{getdoc(tool)}{more}", annotations=hints)(guarded)

    def book(rules: str | None, options: tuple[str, ...] = (), as_of: str | None = None) -> Rulebook:
        if rules not in (None, own.id, *bundled_ids()):
            known = ", ".join(dict.fromkeys([own.id, *bundled_ids()]))
            raise BadInput(f"ルールブックは {known} のどれかです", f"the rulebook must be one of: {known}")
        return vary(own if rules is None or rules == own.id else rules, options, as_of)

    def explained(ruling: Ruling) -> Result:
        return ruling.to_json() | {"text": render(explain(ruling, lang))}

    def rule(situation: SkipValidation[Situation]) -> Result:
        """Rule on one incident, action, win, draw, dice chance or game end.

        Leave out any fact that you were not told.
        """
        told = validated(Situation, situation)
        return explained(referee.rule(told, book(told.rules)))

    def score(hand: str, rules: Rules = None, options: Options = (), as_of: AsOf = None) -> Result:
        """What a win is worth, from a line: '234p23488s pon 666z 78s 9s ron' or 'dealer tsumo haneman'."""
        return explained(referee.score(hand, rules=book(rules, options, as_of)))

    def replay(log: str, rules: Rules = None, options: Options = (), as_of: AsOf = None) -> Result:
        """Check every action and payment in the text of a typed, Tenhou or MJAI log."""
        report = referee.replay(log.encode("utf-8", "replace"), rules and book(rules), options, as_of)
        return report.to_json() | {"text": render_report(report, lang)}

    def show(
        about: str | None = None, rules: Rules = None, options: Options = (), as_of: AsOf = None
    ) -> Result:
        """The clauses in force: all of them, or those `about` a chapter, a clause's name or some words."""
        return dict(contents(book(rules, options, as_of), lang, about))

    def ask(question: str, rules: Rules = None, options: Options = (), as_of: AsOf = None) -> Result:
        """Rule on a question in the players' own words, by keyword. Check what it `understood`."""
        return referee.ask(question, book(rules, options, as_of), lang=lang).to_json()

    offer(rule, _vocabulary(own))
    for tool in (score, replay, show, ask):
        offer(tool)
    return app


def _vocabulary(book: Rulebook) -> str:
    """The words that the schema cannot list, because they are the rulebook's."""
    terms, lines = book.catalog.terms, [""]
    lines.append(f"Kinds of incident: {', '.join(terms['Mishap'])}.")
    lines.append(f"Declarations: {', '.join(sorted(book.declarations))}. Flags: {', '.join(terms['Flag'])}.")
    for holder, part in (("Incident", "an incident"), ("Seat", "a player"), ("Win", "a win with no hand")):
        lines.append(f"Further facts of {part}:")
        for item in dict.fromkeys(book.terms.facts_of(holder).values()):
            if item.wording:
                choices = terms.get(item.result, ())
                lines.append(f"- {item.name} ({'|'.join(choices) or item.result}): {item.wording.text.en}")
    return "\n".join(lines)
