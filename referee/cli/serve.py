"""`referee serve`: the page and its JSON API."""

from __future__ import annotations

import argparse
import ipaddress
import socket
import sys
from contextlib import suppress

from referee.cli import common
from referee.explain import phrase
from referee.text import BadInput


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("--host", default="127.0.0.1", metavar="ADDRESS", help="serve_host")
    add("--port", type=int, default=8000, metavar="N", help="serve_port")
    common.add_examples(parser, "", "--host 0.0.0.0")


def run(args: argparse.Namespace) -> int:
    try:
        import segno
        import uvicorn

        from referee.web.server import application
    except ModuleNotFoundError as error:
        install = 'pip install ".[web]"'
        raise BadInput(
            f"{error.name} がありません。referee のフォルダで {install} を実行してください",
            f"{error.name} is missing; in referee's folder, run {install}",
        ) from None

    with _listening(args.host, args.port) as listener:
        bound, port = listener.getsockname()[:2]
        address = ipaddress.ip_address(bound)
        hosts = (
            [f"[{bound}]"] if ":" in bound else _network_addresses() if address.is_unspecified else [bound]
        )
        url, *others = (f"http://{host}:{port}/" for host in hosts)
        if args.json:
            common.print_json({"url": url})
        else:
            if not address.is_loopback:
                segno.make(url, micro=False).terminal(compact=True)
                print(phrase("serve.shared", args.lang), *others, sep="\n")
            print(phrase("serve.open", args.lang, url=url))
        sys.stdout.flush()
        with suppress(KeyboardInterrupt):
            uvicorn.Server(uvicorn.Config(application(args.host), log_level="warning")).run([listener])
    return common.FINE


def _listening(host: str, port: int) -> socket.socket:
    try:
        listener = socket.create_server(
            (host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET
        )
    except (OSError, OverflowError, UnicodeError, TypeError) as error:
        cause = getattr(error, "strerror", None) or error
        raise BadInput(
            f"{host}:{port} で待ち受けできません（{cause}）。--port で別の番号を試してください",
            f"cannot listen on {host}:{port} ({cause}); try another --port",
        ) from None
    # Connections inherit this. Without it each reply's body waits 40 ms for its headers to be acknowledged.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _network_addresses() -> list[str]:
    """This machine's own, those of a home network or a phone's hotspot first."""
    import ifaddr

    own = [
        ipaddress.IPv4Address(each.ip)
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
        if each.is_IPv4
    ]
    own.sort(
        key=lambda each: (each.is_loopback, each.is_link_local, each.packed[0] != 192, not each.is_private)
    )
    return [str(each) for each in own if each is own[0] or not each.is_loopback]
