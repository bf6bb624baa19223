"""Deals the real tile set, stacked so that the rare things in a rulebook come often."""

from collections import Counter
from dataclasses import dataclass, field

from referee.tiles.notation import parse_tiles
from referee.tiles.tile import BY_INDEX

HAND_SIZE = 13
SEVENS = parse_tiles("7p7s7m")
ORPHANS = parse_tiles("179m19p19s1234567z")
RUN_STARTS = parse_tiles("1234567p1234567s")
WHITE = parse_tiles("5z")[0]
STYLES = {"runs": 5, "triplets": 3, "fever": 3, "big fever": 1, "pairs": 1.5, "gap": 1, "orphans": 0.3}


@dataclass
class Dealt:
    tiles: list
    aim: Counter = field(default_factory=Counter)
    """The kinds of the hand that he is playing for."""


def deal(rng, book, players, quiet):
    """A hand for each of `players`, and the wall. In a `quiet` hand nobody is helped towards a win."""
    pool = list(book.supply.tile_set)
    rng.shuffle(pool)
    hands, helpful = [], []
    for seat in range(players):
        aim = [] if quiet else _aim(rng, pool, book)
        rng.shuffle(aim)
        tiles = [_take(pool, kind) for kind in aim]
        if quiet and seat == 0 and rng.random() < 0.5:
            tiles = [tile for tile in pool if tile.kind in ORPHANS][:HAND_SIZE]
            pool = list((Counter(pool) - Counter(tiles)).elements())
        kept = HAND_SIZE - rng.choice([0, 0, 1, 1, 1, 2, 3]) * bool(aim)
        helpful += tiles[kept:]
        hands.append(Dealt(tiles[:kept], Counter(aim)))
    rng.shuffle(pool)
    for hand in hands:
        hand.tiles += [pool.pop() for _ in range(HAND_SIZE - len(hand.tiles))]
    if not quiet:
        fourths = [kind for hand in hands for kind, count in hand.aim.items() if count == 3]
        for kind in [*fourths, WHITE, WHITE]:
            if rng.random() < 0.3 and any(tile.kind is kind for tile in pool):
                helpful.append(_take(pool, kind))
    for tile in helpful:
        pool.insert(rng.randrange(24), tile)
    return hands, pool


def _take(pool, kind):
    return pool.pop(next(at for at, tile in enumerate(pool) if tile.kind is kind))


def _aim(rng, pool, book):
    """The fourteen kinds of a complete hand that the pool can still make."""
    left = Counter(tile.kind for tile in pool)
    kinds = [kind for kind in left if not kind.bit & book.extractable]
    for _ in range(200):
        aim = _shape(rng, rng.choices(list(STYLES), list(STYLES.values()))[0], kinds, left)
        if not Counter(aim) - left:
            return aim
    return []


def _shape(rng, style, kinds, left):
    if style == "pairs":
        return rng.choices(kinds, k=7) * 2
    if style == "orphans":
        orphans = [kind for kind in ORPHANS if kind in left]
        return [*orphans, orphans[0]] if len(orphans) == HAND_SIZE else [WHITE] * 14
    sets = []
    if style == "gap":
        sets = [[*parse_tiles("79m"), WHITE]]
    elif style in ("fever", "big fever"):
        sevens = [kind for kind in SEVENS if kind in left] or kinds
        count = 1 if style == "fever" else rng.randint(2, 3)
        sets = [[kind] * 3 for kind in rng.sample(sevens, min(count, len(sevens)))]
    while len(sets) < 4:
        if rng.random() < (0.8 if style == "triplets" else 0.2):
            sets.append([rng.choice(kinds)] * 3)
        else:
            first = rng.choice(RUN_STARTS)
            sets.append([BY_INDEX[first.index + step] for step in range(3)])
    return [kind for each in sets for kind in each] + [rng.choice(kinds)] * 2
