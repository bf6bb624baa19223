"""Seeded random wins under Tenhou's rules, put both to referee and to the `mahjong` package."""

import random
from collections import Counter
from itertools import islice

from mahjong.hand_calculating.hand import HandCalculator
from mahjong.hand_calculating.hand_config import HandConfig, OptionalRules
from mahjong.meld import Meld

EAST = 27
RED_FIVES = (16, 52, 88)
ORPHANS = (0, 8, 9, 17, 18, 26, *range(27, 34))
EVERY = range(34)
# Narrow pools make flushes, terminal hands and yakuman common enough to be tested.
POOLS = [EVERY] * 12 + [
    range(9),
    [*range(9, 18), *range(27, 34)],
    [*ORPHANS, 6, 15, 24],
    ORPHANS,
    range(27, 34),
    (19, 20, 21, 23, 25, 32),
    (0, 1, 9, 10, 18, 19),
]
TENHOU = OptionalRules(has_open_tanyao=True, has_aka_dora=True, has_double_yakuman=False)


def random_wins(seed, count):
    """Each win as the arguments of `referee.score`, and those of `estimate_hand_value`."""
    rng = random.Random(seed)
    return list(islice(filter(None, iter(lambda: _win(rng), False)), count))


def peer_value(arguments):
    """(han, fu, yakuman, total paid), or None for a hand with no yaku."""
    result = HandCalculator.estimate_hand_value(**arguments)
    if result.error:
        assert result.error == "no_yaku", result.error
        return None
    yakuman = sum(yaku.is_yakuman for yaku in result.yaku)
    return result.han, 0 if yakuman else result.fu, yakuman, result.cost["total"]


def own_value(ruling):
    if not ruling.legal:
        return None
    return ruling.han, 0 if ruling.yakuman else ruling.fu, ruling.yakuman, max(ruling.points.values())


def _groups(rng):
    pool, shape = rng.choice(POOLS), rng.random()
    if shape < 0.01:
        return [("", [kind]) for kind in (*ORPHANS, rng.choice(ORPHANS))]
    if shape < 0.015:
        suit = 9 * rng.randrange(3)
        return [("", [suit + n]) for n in (0, 0, 8, 8, *range(9), rng.randrange(9))]
    if shape < 0.08 and len(pool) >= 7:
        return [("", [kind] * 2) for kind in rng.sample(list(pool), 7)]
    groups, calls = [("", [rng.choice(pool)] * 2)], rng.choice([0, 0, 0.3, 0.7])
    for _ in range(4):
        kind, called = rng.choice(pool), rng.random() < calls
        if kind < EAST and kind % 9 < 7 and rng.random() < 0.7:
            groups.append(("chi" * called, [kind, kind + 1, kind + 2]))
        elif rng.random() < 0.12:
            groups.append(("kan" if called else "closed-kan", [kind] * 4))
        else:
            groups.append(("pon" * called, [kind] * 3))
    return groups


def _win(rng):
    groups = _groups(rng)
    if max(Counter(kind for _, kinds in groups for kind in kinds).values()) > 4:
        return None
    wall = {kind: rng.sample(range(4 * kind, 4 * kind + 4), 4) for kind in EVERY}
    groups = [(call, [wall[kind].pop() for kind in kinds]) for call, kinds in groups]
    melds = [(call, tiles) for call, tiles in groups if call]
    hand = [tile for call, tiles in groups if not call for tile in tiles]
    winning = hand.pop(rng.randrange(len(hand)))
    kans = sum(len(tiles) == 4 for _, tiles in melds)
    indicators = rng.sample([tile for tiles in wall.values() for tile in tiles], 2 * (kans + 1))
    tsumo, seat, wind = rng.random() < 0.4, rng.randrange(4), rng.randrange(2)
    riichi = all(call == "closed-kan" for call, _ in melds) and rng.random() < 0.6
    double = riichi and rng.random() < 0.05
    dora, ura = indicators[: kans + 1], indicators[kans + 1 :] if riichi else []
    luck = rng.choice([None] * 12 + ["last-tile", "rinshan" if tsumo and kans else None, "ippatsu" * riichi])
    own = {
        "hand": _written(hand),
        "tile": _written([winning]),
        "melds": [f"{call} {_written(tiles)}" for call, tiles in melds],
        "tsumo": tsumo,
        "declared": ["double-riichi" if double else "riichi"] * riichi,
        "flags": [luck] if luck else [],
        "seat": "ESWN"[seat],
        "round": "ES"[wind],
        "dora": _written(dora),
        "ura": _written(ura),
    }
    config = HandConfig(
        is_tsumo=tsumo,
        is_riichi=riichi,
        is_daburu_riichi=double,
        is_ippatsu=luck == "ippatsu",
        is_rinshan=luck == "rinshan",
        is_haitei=luck == "last-tile" and tsumo,
        is_houtei=luck == "last-tile" and not tsumo,
        player_wind=EAST + seat,
        round_wind=EAST + wind,
        options=TENHOU,
    )
    peer = {
        "tiles": sorted(tile for _, tiles in groups for tile in tiles),
        "win_tile": winning,
        "melds": [
            Meld(call.removeprefix("closed-"), sorted(tiles), call != "closed-kan") for call, tiles in melds
        ],
        "dora_indicators": dora,
        "ura_dora_indicators": ura,
        "config": config,
    }
    return own, peer


def _written(tiles):
    suits = {}
    for tile in sorted(tiles):
        suits.setdefault("mpsz"[tile // 36], []).append("0" if tile in RED_FIVES else str(tile // 4 % 9 + 1))
    return "".join("".join(digits) + suit for suit, digits in suits.items())
