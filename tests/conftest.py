import pytest

from referee import BadInput, load_rulebook


@pytest.fixture
def write(tmp_path, monkeypatch):
    """Writes a house book on top of the base, whose line 2 is the first of `body`."""
    monkeypatch.setenv("REFEREE_CACHE", str(tmp_path / "cache"))

    def write(body, header='rulebook house "House"', encoding="utf-8"):
        path = tmp_path / "house.rules"
        path.write_bytes(f"{header}\n{body}".encode(encoding))
        return path

    return write


@pytest.fixture
def refusal(write):
    def refusal(*args):
        with pytest.raises(BadInput) as caught:
            load_rulebook(write(*args))
        return caught.value

    return refusal
