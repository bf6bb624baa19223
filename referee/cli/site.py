"""`referee site`: the page as a static site that works offline."""

from __future__ import annotations

import argparse
from pathlib import Path

from referee.cli import common
from referee.explain import phrase
from referee.web.site import build_site


def add_arguments(parser: argparse.ArgumentParser) -> None:
    common.adder(parser)("folder", type=Path, metavar="DIR", help="site_folder")
    common.add_examples(parser, "public")


def run(args: argparse.Namespace) -> int:
    size = build_site(args.folder, lambda step: common.tell(phrase(f"site.{step}", args.lang)))
    if args.json:
        common.print_json({"folder": args.folder, "bytes": size})
    else:
        print(phrase("site.done", args.lang, folder=args.folder, size=round(size / 1e6)))
    return common.FINE
