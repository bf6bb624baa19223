import pytest

NOTEN = {seat: {"tenpai": False} for seat in "ABC"}


def other(by="B", **effects):
    """A mishap that did nothing but `effects`."""
    return {"kind": "other", "by": by, "moved": "none", "seen": "none", "deliberate": False, **effects}


@pytest.fixture
def house(tmp_path):
    def house(body, parent="anmika"):
        path = tmp_path / "house.rules"
        path.write_text(f'rulebook house "house" extends {parent}\nsection "1" "changes"\n{body}\n', "utf-8")
        return path

    return house
