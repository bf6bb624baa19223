import pytest

import referee
from referee.ledger.editing import recorded
from referee.ledger.evening import Evening
from tests.cli.conftest import cli, club

__all__ = ["cli", "club"]


@pytest.fixture
def play():
    """An evening of Ann, Bo and Cy with these entries, whose lines are parted by semicolons."""

    def played(*entries, rules="anmika", options=(), names=("Ann", "Bo", "Cy")):
        evening = Evening.begin(referee.load_rulebook(rules, options), names)
        for entry in entries:
            evening = recorded(evening, entry.split(";"))
        return evening

    return played
