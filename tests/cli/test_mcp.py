"""`referee mcp`, through the SDK's own client."""

import asyncio
import sys
from pathlib import Path

from mcp import Client, StdioServerParameters

import referee
from referee.cli.mcp_server import server

SPILL = {"incident": {"kind": "spilled-pocchi", "by": "B", "tile": "5gz"}}
LOG = "rules konchan\nhand E1 dealer A honba 0\n...\nB draws 1p\nC draws 2p\n"


def call(tool, **arguments):
    async def session():
        async with Client(server(referee.load_rulebook("anmika"), "en")) as client:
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
    assert "hand_revealed" in tools["rule"].description
    assert (result.structured_content["rulebook"], result.structured_content["points"]["A"]) == (
        "kenko",
        12000,
    )


def test_rule():
    said = call("rule", situation=SPILL).structured_content
    assert (said["verdict"], said["chips"]) == ("fine", referee.rule(SPILL).chips)
    assert "spill_fine" in said["text"]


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
