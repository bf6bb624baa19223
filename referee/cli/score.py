"""`referee score`: what a win typed on one line is worth."""

from __future__ import annotations

import argparse

from referee.cli import common
from referee.explain import phrase
from referee.rulings.score import score
from referee.rulings.terms import listed

_KEYWORDS = ("melds", "tsumo", "declared", "flags", "seat", "round", "source")
_TILE_LISTS = ("dora", "ura", "wall", "extracted")
_COUNTS = ("honba", "deposits")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = common.adder(parser)
    add("words", nargs="+", metavar="HAND", help="hand")
    add("--tile", help="tile")
    add("--meld", dest="melds", action="extend", type=listed, metavar="MELD", help="meld")
    add("--tsumo", action="store_const", const=True, help="tsumo")
    add("--ron", dest="tsumo", action="store_const", const=False, help="ron")
    add("--riichi", dest="declared", action="append_const", const="riichi", help="riichi")
    add("--declared", action="extend", type=listed, metavar="WORD", help="declared")
    add("--flag", dest="flags", action="extend", type=listed, metavar="WORD", help="flag")
    add("--seat", metavar="WIND", help="seat")
    add("--round", metavar="WIND", help="round")
    add("--from", dest="source", metavar="WIND", help="source")
    for name in _TILE_LISTS:
        add(f"--{name}", action="append", metavar="TILES", help=name)
    for name in _COUNTS:
        add(f"--{name}", metavar="N", help=name)
    common.add_rulebook_arguments(parser)
    common.add_ruling_arguments(parser)
    common.add_examples(
        parser,
        '23m456p23488s 1m --meld "pon 666z" --dora 1p --tsumo --rules tenhou',
        '"dealer tsumo mangan red 1"',
        '"子ツモ 跳満 赤1 裏1"',
    )


def run(args: argparse.Namespace) -> int:
    said = vars(args)
    given = {key: said[key] for key in (*_KEYWORDS, *_COUNTS) if said[key] is not None}
    given |= {key: " ".join(said[key]) for key in _TILE_LISTS if said[key]}
    # The calculator has no table to look at, so its seats go by their winds.
    args.names = args.names or [phrase(f"value.seat{wind}", args.lang) for wind in range(1, 5)]
    line = " ".join([*args.words, args.tile or ""]).strip()
    ruling = score(line, rules=common.chosen_rulebook(args), **given)
    return common.print_ruling(common.with_facts(ruling, args), args)
