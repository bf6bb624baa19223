"""Situations for the properties: the casebook's, and random wins and incidents under each bundled book."""

from collections import Counter
from functools import cache
from random import Random

import yaml

import referee
from referee.files import bundled
from referee.rulings.book import playable_ids
from referee.tiles.notation import in_order, write_tiles
from referee.tiles.tile import BY_INDEX

BOOKS = [*((name, ()) for name in playable_ids()), ("anmika", ("four-players", "shuba"))]
NOTES = ("id", "question", "expect", "working", "reading", "asked")
INCIDENTS = [
    {"kind": "false-call", "call": "pon"},
    {"kind": "false-call", "call": "ron", "hand_revealed": True},
    {"kind": "false-call", "call": "tsumo", "hand_revealed": False},
    {"kind": "revealed-hand", "call": "none"},
    {"kind": "too-many-tiles", "found": "during-hand"},
    {"kind": "false-riichi", "fault": "not-tenpai", "found": "at-draw"},
    {"kind": "false-riichi", "fault": "unintended", "found": "before-next-draw"},
    {"kind": "wall-collapse", "restorable": False},
    {"kind": "peek", "seen": "hand"},
    {"kind": "wrong-meld", "call": "pon", "found": "during-hand"},
]


def named(book):
    return "+".join([book[0], *book[1]])


@cache
def cases(name):
    """The situations among a book's cases."""
    found = []
    for path in sorted((bundled("casebook") / name).glob("*.yaml")):
        for case in yaml.safe_load(path.read_text("utf-8")):
            if "log" not in case and case.get("rules", name) == name:
                situation = {key: value for key, value in case.items() if key not in NOTES}
                if {"win", "action", "incident", "draw", "dice", "game_end"} & situation.keys():
                    found.append({"rules": name, **situation})
    return found


def situations(book, count):
    """So many from the casebook, and half as many again made at random."""
    rng = Random(named(book))
    own = [case for case in cases(book[0]) if set(book[1][:1]) <= set(case.get("with", ()))]
    made = [make(book, rng) for make in (a_win, some_incidents) for _ in range(count // 4)]
    return [*rng.sample(own, min(count, len(own))), *made]


def _seated(book, rng):
    rules = referee.load_rulebook(*book)
    seats = "ABCD"[: len(rules.seats)]
    number = rng.randrange(len(seats))
    playing = [seats[(number + n) % len(seats)] for n in range(len(rules.playing))]
    start = rules.ask(None, "starting_points")
    table = {"round": f"E{number + 1}", "dealer": playing[0], "honba": rng.choice([0, 0, 1, 3])}
    players = {seat: {"points": start} for seat in seats}
    return rules, playing, {"rules": book[0], "with": list(book[1]), "table": table, "players": players}


def _declare(situation, seat):
    situation["players"][seat] |= {
        "declared": ["riichi"],
        "points": situation["players"][seat]["points"] - 1000,
    }
    situation["table"]["deposits"] = situation["table"].get("deposits", 0) + 1000


def a_win(book, rng):
    """A lawful win in riichi, with every tile that bears on it."""
    while True:
        rules, playing, situation = _seated(book, rng)
        wall = [tile for tile in rules.supply.tile_set if not tile.bit & rules.extractable]
        rng.shuffle(wall)
        *hand, tile = _complete_hand(wall, rng)
        by, source = rng.sample(playing, 2)
        situation["players"][by]["hand"] = write_tiles(in_order(hand))
        _declare(situation, by)
        shown = rules.first_indicators
        situation["table"] |= {"dora": write_tiles(wall[:shown]), "ura": write_tiles(wall[shown : 2 * shown])}
        situation["win"] = {"by": by, "tile": write_tiles([tile])} | (
            {"from": source} if rng.random() < 0.6 else {}
        )
        ruling = referee.rule(situation)
        if ruling.legal and not ruling.needs:
            return situation


def _complete_hand(wall, rng):
    """Takes four sets and a pair out of `wall`."""
    hand = []
    while len(hand) < 14:
        first = rng.choice(wall).kind
        run = hand and first.suit != "honour" and first.number <= 7 and rng.random() < 0.7
        kinds = [BY_INDEX[first.index + n] for n in range(3)] if run else [first] * (3 if hand else 2)
        if not Counter(kinds) - Counter(tile.kind for tile in wall):
            for kind in kinds:
                hand.append(next(tile for tile in wall if tile.kind is kind))
                wall.remove(hand[-1])
    rng.shuffle(hand)
    return hand


def some_incidents(book, rng):
    """Up to three in one hand, with some of the players in riichi."""
    _, playing, situation = _seated(book, rng)
    for seat in playing:
        if rng.random() < 0.5:
            _declare(situation, seat)
        else:
            situation["players"][seat]["tenpai"] = False
    incidents = [rng.choice(INCIDENTS) | {"by": rng.choice(playing)} for _ in range(rng.randint(1, 3))]
    for each in incidents:
        # A situation leaves a riichi that was withdrawn out of `declared`, where a log has recorded it.
        if each.get("fault") == "unintended" and "declared" in situation["players"][each["by"]]:
            each["found"] = "during-hand"
    return situation | {"incident": incidents if len(incidents) > 1 else incidents[0]}


def as_log(situation, hidden=()):
    """The lines of a typed log with the same facts, but for those that are `hidden`."""
    table, players = situation["table"], situation["players"]
    rules = " ".join(
        [f"rules {situation['rules']}", *(["with", *situation["with"]] if situation["with"] else [])]
    )
    first = {seat: told["points"] + 1000 * ("declared" in told) for seat, told in players.items()}
    lines = [rules, f"hand {table['round']} dealer {table['dealer']} honba {table['honba']}"]
    lines += [
        f"points {written(first)}",
        *([f"dora {table['dora']}"] if "dora" in table.keys() - hidden else []),
    ]
    for seat, told in players.items():
        lines += ["...", f"{seat} discards ? riichi"] if "declared" in told else []
    lines += ["...", *(f"{seat} has tenpai=no" for seat, told in players.items() if "tenpai" in told)]
    if "win" not in situation:
        incidents = (
            situation["incident"] if isinstance(situation["incident"], list) else [situation["incident"]]
        )
        for each in incidents:
            facts = (f"{key}={value}" for key, value in each.items() if key not in ("by", "kind"))
            lines.append(" ".join([each["by"], "incident", each["kind"], *facts]))
        return lines
    win = situation["win"]
    by, tile = win["by"], "?" if "tile" in hidden else win["tile"]
    lines += [f"{by} holds {players[by]['hand']}"] * ("hand" not in hidden)
    lines += [f"{by} has ippatsu_live=no"] * ("ippatsu" not in hidden)
    lines += (
        [f"{win['from']} discards {tile}", f"{by} ron"]
        if "from" in win
        else [f"{by} draws {tile}", f"{by} tsumo"]
    )
    return lines + [f"ura {table['ura']}"] * ("ura" not in hidden)


def written(amounts):
    return " ".join(f"{seat} {amount}" for seat, amount in amounts.items())


def figures(ruling):
    keys = ("legal", "verdict", "han", "fu", "yakuman", "points", "chips", "score", "dice", "pocchi_effect")
    return {key: ruling[key] if isinstance(ruling, dict) else getattr(ruling, key) for key in keys}
