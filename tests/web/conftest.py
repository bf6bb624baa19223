import json
from base64 import b64encode

import pytest

from referee.web.api import answer
from tests.cli.conftest import cli

__all__ = ["cli"]


@pytest.fixture
def api():
    def call(name, status=200, **request):
        got, reply = answer(name, json.dumps({"lang": "en", **request}))
        assert got == status, reply
        return json.loads(reply)

    return call


@pytest.fixture
def ledger(api):
    return api("ledger/new", names=["Ann", "Bo", "Cy"])["ledger"]


@pytest.fixture
def file():
    return lambda name, text, encoding="utf-8": {
        "name": name,
        "data": b64encode(text.encode(encoding)).decode(),
    }
