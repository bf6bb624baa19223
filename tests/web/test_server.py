import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from starlette.testclient import TestClient

from referee.web import workers
from referee.web.server import application


def test_only_the_servers_own_page_may_call_it():
    with TestClient(application()) as client:
        statuses = [
            client.post("/api/books", content="{}", headers=headers).status_code
            for headers in (
                {},
                *({"origin": each} for each in ("http://testserver", "http://other.test", "null")),
            )
        ]
    assert statuses == [200, 200, 403, 403]


def test_a_site_that_points_its_own_name_at_this_machine_is_refused():
    own = ["127.0.0.1:8000", "192.168.1.5", "[::1]:8000", "LOCALHOST:8000", "mac.local", "club.example:80"]
    foreign = ["other.example:8000", "127.0.0.1.other.example", "localhost.other.example", "other.example."]
    with TestClient(application("Club.example"), base_url="http://127.0.0.1") as client:
        for host in own + foreign:
            reply = client.post(
                "/api/books", content="{}", headers={"host": host, "origin": f"http://{host}"}
            )
            assert reply.status_code == (200 if host in own else 403), host


@pytest.fixture
def pool():
    with closing(workers.Workers()) as started:
        yield started


def test_a_call_is_answered_while_the_first_worker_is_busy(pool):
    busy = pool._idle.get()
    assert pool.answer("books", b"{}")[0] == 200
    busy.stop()


def test_a_call_that_takes_too_long_is_stopped_and_the_next_is_answered(pool, monkeypatch):
    process = pool._idle.queue[0].process
    with monkeypatch.context() as patched:
        patched.setattr(workers, "MAX_SECONDS", 0)
        status, reply = pool.answer("book", b"{}")
    assert (status, "was stopped" in json.loads(reply)["error"], process.is_alive()) == (503, True, False)
    with ThreadPoolExecutor(2) as callers:
        assert [status for status, _ in callers.map(pool.answer, ["books"] * 2, [b"{}"] * 2)] == [200, 200]
