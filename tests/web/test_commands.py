import socket
from pathlib import Path


def test_a_port_in_use_is_reported(cli):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        done = cli("serve", "--port", taken.getsockname()[1])
    assert done.status == 2
    assert "try another --port" in done.err


def test_serve_listens_on_loopback_unless_told_otherwise(cli, monkeypatch):
    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    assert cli("serve", "--port", 0, "--json").lines[0]["url"].startswith("http://127.0.0.1:")


def test_an_address_for_the_table_comes_with_a_qr_code(cli, monkeypatch):
    class Everywhere(socket.socket):
        def getsockname(self):
            return "0.0.0.0", 8000

    monkeypatch.setattr("uvicorn.Server.run", lambda *_: None)
    monkeypatch.setattr("referee.cli.serve._listening", lambda *_: Everywhere())
    monkeypatch.setattr("referee.cli.serve._network_addresses", lambda: ["192.168.1.5"])
    out = cli("serve", "--host", "0.0.0.0").out
    assert "█" in out
    assert "http://192.168.1.5:8000/" in out


def test_site_leaves_a_folder_of_other_things_alone(cli):
    Path("notes").mkdir()
    Path("notes/index.html").write_text("mine")
    assert cli("site", "notes").status == 2
    assert Path("notes/index.html").read_text() == "mine"


def test_site_says_what_it_needs(cli, monkeypatch):
    monkeypatch.setenv("PATH", "")
    assert "install Node.js" in cli("site", "public").err
    assert not Path("public").exists()
