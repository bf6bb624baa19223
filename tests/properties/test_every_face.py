"""The same facts get the same ruling, whichever way they come in."""

import asyncio
import json
from random import Random

import pytest
from mcp import Client

import referee
from referee.cli.mcp_server import server
from referee.ledger import editing
from referee.ledger.evening import Evening
from referee.ledger.lines import entry_lines
from referee.web.api import answer
from tests.cli.conftest import cli
from tests.properties.tables import BOOKS, a_win, as_log, figures, named, situations, some_incidents

__all__ = ["cli"]


def through_mcp(told):
    async def session():
        async with Client(server(referee.load_rulebook(), "en")) as client:
            return [(await client.call_tool("rule", {"situation": each})).structured_content for each in told]

    return asyncio.run(session())


@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_the_faces_that_take_a_situation(book, cli):
    told = json.loads(json.dumps(situations(book, 8), default=str))
    expected = [figures(referee.rule(each)) for each in told]
    assert list(map(figures, cli("rule", "-", "--json", stdin=json.dumps(told)).lines)) == expected
    assert list(map(figures, through_mcp(told))) == expected
    replies = [json.loads(answer("rule", json.dumps({"situation": each}))[1]) for each in told]
    assert [figures(reply["ruling"]) for reply in replies] == expected


@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_a_ruling_gives_back_a_situation_with_the_same_ruling(book):
    for ruling in map(referee.rule, situations(book, 24)):
        assert figures(referee.rule(ruling.situation, ruling.book)) == figures(ruling)


@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_a_win_by_the_calculator_in_a_log_and_in_a_ledger(book):
    rng = Random(named(book))
    for told in (a_win(book, rng) for _ in range(8)):
        told["table"] |= {"round": "E1", "honba": 0}
        told["players"], told["win"] = _dealt_by_a(told)
        table, win, ruling = told["table"], told["win"], referee.rule(told)
        assert figures(referee.replay("\n".join(as_log(told))).rulings[0]) == figures(ruling)

        evening = Evening.begin(ruling.book, ["Ann", "Bo", "Cy", "Di"][: len(told["players"])])
        lines = entry_lines(ruling.book, evening.coming, referee.Situation.model_validate(told))
        assert figures(editing.drafted(evening, lines).entries[-1].ruling) == figures(ruling)

        calculated = referee.score(
            told["players"][win["by"]]["hand"],
            win["tile"],
            tsumo="from" not in win,
            source=win.get("from"),
            seat=win["by"],
            declared=["riichi"],
            rules=ruling.book,
            **{key: table[key] for key in ("dora", "ura", "deposits")},
        )
        for player in told["players"].values():
            del player["points"]
        assert figures(calculated) == figures(referee.rule(told))


def _dealt_by_a(told):
    seats = "".join(told["players"])
    start = seats.index(told["table"]["dealer"])
    moved = dict(zip(seats[start:] + seats[:start], seats, strict=True))
    told["table"]["dealer"] = "A"
    players = {moved[seat]: facts for seat, facts in told["players"].items()}
    win = {key: moved[value] if key in ("by", "from") else value for key, value in told["win"].items()}
    return dict(sorted(players.items())), win


@pytest.mark.parametrize("book", BOOKS, ids=named)
def test_incidents_in_a_log_and_as_a_list(book):
    rng = Random(named(book))
    for told in (some_incidents(book, rng) for _ in range(15)):
        together, logged = referee.rule(told), referee.replay("\n".join(as_log(told))).rulings
        assert [each.verdict for each in logged] == [each.verdict for each in together.verdicts], told
        if not together.needs and together.basis != "none":
            for currency in ("points", "chips"):
                totals = {
                    seat: sum(getattr(each, currency).get(seat, 0) for each in logged) for seat in "ABCD"
                }
                assert {seat: n for seat, n in totals.items() if n} == getattr(together, currency), told
