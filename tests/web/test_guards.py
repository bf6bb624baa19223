"""What a request cannot do."""

import json
import re
from pathlib import Path

import pytest
from starlette.testclient import TestClient

from referee.web.api import CALLS, MAX_REQUEST, answer
from referee.web.assets import STATIC, page_words
from referee.web.server import application

MARKUP = "</script><b>=x"


@pytest.fixture
def private(tmp_path, monkeypatch):
    """A sound rulebook on the server's disk, which no request may get it to open."""
    path = tmp_path / "private.rules"
    path.write_text('rulebook private "Private" extends anmika\n')
    monkeypatch.chdir(tmp_path)
    opened, real = [], Path.open
    monkeypatch.setattr(
        Path, "open", lambda self, *args, **kw: opened.append(self.absolute()) or real(self, *args, **kw)
    )
    yield path
    assert path not in opened


@pytest.fixture
def client():
    with TestClient(application()) as opened:
        yield opened


@pytest.mark.parametrize("spelling", ["{path}", "private.rules", "private"])
def test_no_path_is_read(api, file, private, spelling):
    name = spelling.format(path=private)
    log = f'rules "{name}"\nhand E1\n'
    api("book", 400, rules=name)
    api("ledger/show", 400, ledger=log)
    api("replay", 400, log=log)
    api("replay", 400, log=name)
    api("book", 400, house=[file(name, f'rulebook ours "o" extends "{name}"\n')])
    told = {"rules": name, "incident": {"kind": "table-talk", "by": "A"}}
    assert "not a bundled" in api("rule", 400, situation=told)["error"]


def test_a_files_name_is_never_a_path(api, file, private):
    house = [file(str(private), 'rulebook ours "Ours" extends anmika\n')]
    assert api("book", house=house)["title"] == "Ours"
    assert private.stat().st_size == len('rulebook private "Private" extends anmika\n')


@pytest.mark.parametrize("call", CALLS)
@pytest.mark.parametrize(
    "body",
    [
        "[",
        "[]",
        "[" * 100_000,
        b"\xff",
        '{"ledger": "\\ud800"}',
        '{"ledgr": ""}',
        '{"situation": 3}',
        '{"file": {"name": "x", "data": "?"}}',
    ],
    ids=range(8),
)
def test_bad_input_gets_a_plain_error(call, body):
    status, reply = answer(call, body)
    assert status == 400
    assert list(json.loads(reply)) == ["error"]


@pytest.mark.parametrize(
    "call",
    [call for call in CALLS if call not in ("books", "book", "clauses", "warm", "members", "settings")],
)
def test_a_missing_key_is_named(api, call):
    assert "is required" in api(call, 400)["error"]


def test_a_request_is_capped(client):
    reply = client.post("/api/replay", content=b" " * (MAX_REQUEST + 1))
    assert (reply.status_code, reply.json()) == (413, {"error": "larger than the limit of 2 MiB"})


def test_only_the_pages_own_files_are_served(client):
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]
    assert client.get("/app.js").headers["content-type"].startswith("text/javascript")
    assert [client.get(path).status_code for path in ("/api.py", "/..%2Fapi.py", "/offline")] == [404] * 3
    assert client.post("/api/nothing", json={}).status_code == 404


def test_markup_cannot_leave_the_one_file_views_data(api):
    page = api("replay/page", log=f"players {MARKUP} Bo Cy\nhand E1\nA discards 3z\n")["text"]
    assert MARKUP not in page
    data = re.search(r'id="replay">(.*?)</script>', page)[1]
    assert json.loads(data)["hands"][0]["names"][0] == MARKUP


def test_the_page_never_parses_text_as_markup():
    sources = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    assert not re.search(
        r"innerHTML|outerHTML|insertAdjacentHTML|document\.write|https?://(?!www\.w3\.org)", sources
    )


def test_every_word_that_the_page_asks_for_exists():
    sources = "".join(path.read_text("utf-8") for path in STATIC.rglob("*.js"))
    known = set(page_words())
    assert set(re.findall(r'\b(?:say|move|folded)\(\s*"([\w.-]+)"', sources)) - known == set()
    families = tuple(re.findall(r"say\(`([\w.]+)\$", sources))
    unused = {key for key in known if not key.startswith(families) and f'"{key}"' not in sources}
    assert unused == set()
