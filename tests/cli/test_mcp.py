"""`referee mcp`, through the SDK's own client."""

import asyncio
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

import referee
from referee.cli.mcp_server import MAX_RESULT, server

SPILL = {"incident": {"kind": "spilled-pocchi", "by": "B", "tile": "5gz"}}
LOG = "rules konchan\nhand E1 dealer A honba 0\n...\nB draws 1p\nC draws 2p\n"


def call(tool, own="anmika", **arguments):
    async def session():
        async with Client(server(referee.load_rulebook(own), "en")) as client:
            return await client.call_tool(tool, arguments)

    return asyncio.run(session())


def test_the_command_serves_over_standard_input_and_output():
    command = StdioServerParameters(
        command=sys.executable,
        args=["-m", "referee", "mcp", "--rules", "kenko"],
        cwd=Path(__file__).parents[2],
    )

    async def session():
        async with Client(command) as client:
            return await client.list_tools(), await client.call_tool("score", {"hand": "dealer ron mangan"})

    listed, result = asyncio.run(session())
    tools = {tool.name: tool for tool in listed.tools}
    assert tools.keys() == {"rule", "score", "replay", "show", "ask"}
    assert "incident" in tools["rule"].input_schema["properties"]["situation"]["properties"]
    assert "hand_revealed" in tools["rule"].input_schema["properties"]["situation"]["description"]
    assert max(len(tool.description.encode()) for tool in tools.values()) < 2000
    assert (result.structured_content["rulebook"], result.structured_content["points"]["A"]) == (
        "kenko",
        12000,
    )


def test_rule():
    said = call("rule", situation=SPILL).structured_content
    assert (said["verdict"], said["chips"]) == ("fine", referee.rule(SPILL).chips)
    assert "B pays 10 chips" in said["text"]


def test_replay():
    assert [each["by"] for each in call("replay", log=LOG).structured_content["violations"]] == ["C"]


def test_show():
    chapters = call("show", about="spill_table").structured_content["chapters"]
    assert (chapters[0]["section"], chapters[0]["entries"][0]["name"]) == ("4", "spill_table")


def test_ask():
    assert (
        call("ask", question="北切ってもうた", rules="kansai-goto").structured_content["verdict"] == "chombo"
    )


def test_bad_input_is_an_error_that_says_what_to_mend():
    result = call("rule", situation={"incident": {"kind": "spiled-pocchi", "by": "B"}})
    assert result.is_error and "did you mean 'spilled-pocchi'" in result.content[0].text


def test_an_assistant_cannot_name_a_file(tmp_path):
    path = tmp_path / "private.rules"
    path.write_text('rulebook private "Private" extends base')
    results = [
        call("show", rules=str(path)),
        call("rule", situation=SPILL | {"rules": str(path)}),
        call("replay", log=str(path)),
    ]
    assert [result.is_error for result in results] == [True] * 3
    assert not any("Private" in result.content[0].text for result in results)


def test_rule_takes_its_book_inside_the_situation_or_beside_it():
    told = {"incident": {"kind": "false-call", "by": "B", "call": "pon"}}
    assert call("rule", situation=told, rules="konchan").structured_content["rulebook"] == "konchan"
    assert call("rule", situation=told | {"rules": "kenko"}).structured_content["rulebook"] == "kenko"
    assert call("rule", situation=told | {"rules": "kenko"}, rules="konchan").is_error


def test_a_misspelt_argument_is_an_error():
    result = call("score", hand="dealer ron mangan", rule="kenko")
    assert result.is_error and "did you mean 'rules'" in result.content[0].text


def test_a_log_that_names_no_book_is_judged_by_the_tables_own():
    assert call("replay", own="kenko", log=LOG.partition("\n")[2]).structured_content["rulebook"] == "kenko"
    assert call("replay", own="kenko", log=LOG).structured_content["rulebook"] == "konchan"


def test_a_long_result_comes_in_pages_that_a_client_can_take():
    first, second = call("show"), call("show", page=2)
    assert max(len(each.content[0].text) for each in (first, second)) <= MAX_RESULT
    assert first.structured_content["left_out"] == ["chapters"]
    assert first.structured_content["pages"] > 1
    assert second.structured_content["text"] not in first.structured_content["text"]


def test_the_server_gives_its_version():
    assert server(referee.load_rulebook("kenko"), "en").version
