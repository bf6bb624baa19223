"""Games in tenhou.net/6 under settings drawn by lot, settled by `referee.rule` and not by a replay.

Players are dealt ready hands or junk, and then only declare riichi, make closed kans and win.
"""

from itertools import count
from random import Random

import referee
from referee.logs.tenhou6_turns import CODED_TILES
from referee.rulings.settings import current, house_text, settings
from referee.tiles.notation import write_tiles

SEATS = "ABCD"
CODES = {tile: code for code, tile in CODED_TILES.items()}
_MOST_HANDS = 40
_DRAWS = {"four-riichi": "Suucha Riichi", "four-winds": "Suufon Renda"}


def book_by_lot(rng: Random, folder):
    """About a third of the settings differ from Tenhou's."""
    parent = referee.load_rulebook("tenhou")
    drawn = [each for each in settings(parent).values() if each.fitted and rng.random() < 0.5]
    chosen = {each.name: rng.choice(each.values) for each in drawn if each.name != "least_han"}
    start = int(chosen.get("starting_points", 25000))
    chosen["return_points"] = str(max(start, int(chosen.get("return_points", 30000))))
    path = folder / "truth.rules"
    path.write_text(house_text("By lot", parent, chosen, "en"), "utf-8")
    return referee.load_rulebook(path)


def play(rng: Random, book):
    points, counters, hands = [book.ask(None, "starting_points")] * 4, [0, 0, 0], []
    while True:
        hand = _Hand(rng, book, counters, points)
        ruling = hand.play()
        hands.append(hand.parts)
        points = hand.points
        if ruling.game_over or len(hands) == _MOST_HANDS:
            break
        number = counters[0]
        moved = ruling.next_hand["dealer"] != SEATS[number % 4]
        counters = [number + moved, ruling.next_hand["honba"], hand.sticks]
    reds = book.ask(None, "red_tiles")
    log = {
        "rule": {"disp": "Friendly", **{f"aka{n}": reds.count(CODED_TILES[n]) for n in (51, 52, 53)}},
        "log": hands,
    }
    if ruling.game_over:
        players = {seat: {"points": each} for seat, each in zip(SEATS, points, strict=True)}
        end = referee.rule(
            {"table": {"deposits": 1000 * hand.sticks}, "players": players, "game_end": {}}, book
        )
        log["sc"] = [
            n
            for seat, each in zip(SEATS, points, strict=True)
            for n in (each + end.points.get(seat, 0), end.score.get(seat, 0))
        ]
    return log


class _Hand:
    def __init__(self, rng, book, counters, points):
        self.rng, self.book, self.points = rng, book, list(points)
        self.number, self.honba, self.sticks = counters
        self.wall = list(book.ask(None, "tile_set"))
        rng.shuffle(self.wall)
        ready = [self._ready_hand() if rng.random() < 0.4 else [] for _ in SEATS]
        self.tiles = [each or [self.wall.pop() for _ in range(13)] for each in ready]
        self.dora, self.ura = [self.wall.pop()], [self.wall.pop()]
        self.kans, self.rivers = [[] for _ in SEATS], [[] for _ in SEATS]
        self.riichi, self.ippatsu, self.furiten = {}, set(), set()
        self.parts = [list(counters), list(points), [], []]
        for tiles in self.tiles:
            self.parts += [[CODES[each] for each in tiles], [], []]

    def _ready_hand(self):
        taken = []
        while len(taken) < 14:
            first = self.rng.choice(self.wall).kind
            run = len(taken) < 12 and first.suit != "honour" and first.number < 8 and self.rng.random() < 0.75
            kinds = [CODED_TILES[CODES[first] + n * run] for n in range(3 if len(taken) < 12 else 2)]
            if all(sum(each.kind is kind for each in self.wall) >= kinds.count(kind) for kind in kinds):
                taken += [
                    self.wall.pop(next(n for n, each in enumerate(self.wall) if each.kind is kind))
                    for kind in kinds
                ]
        self.wall.append(taken.pop(self.rng.randrange(14)))
        self.rng.shuffle(self.wall)
        return taken

    def _is(self, setting):
        return current(self.book, setting) == "yes"

    def _waits(self, seat):
        return self.book.ask(None, "waits", tuple(self.tiles[seat]))

    def _rule(self, **matter):
        players = {
            SEATS[seat]: {
                "hand": write_tiles(self.tiles[seat]),
                "melds": [f"closed-kan {write_tiles(each)}" for each in self.kans[seat]],
                "discards": write_tiles(self.rivers[seat]) or None,
                "declared": self.riichi.get(seat, []),
                "points": self.points[seat],
            }
            for seat in range(4)
        }
        table = {
            "round": f"{'ESWN'[self.number // 4]}{self.number % 4 + 1}",
            "dealer": SEATS[self.number % 4],
        }
        table |= {"honba": self.honba, "deposits": 1000 * self.sticks, "dora": write_tiles(self.dora)}
        table["last_hand"] = self.number + 1 >= 4 * self.book.ask(None, "winds_played")
        if any(SEATS.index(each["by"]) in self.riichi for each in matter.get("win", ())):
            table["ura"] = write_tiles(self.ura)
        return referee.rule({"table": table, "players": players, **matter}, self.book)

    def _claims(self, seats, tile, left, source=None, flags=()):
        claims = []
        for seat in (each for each in seats if tile.bit & self._waits(each)):
            first = not self.rivers[seat] and not any(self.kans)
            more = {"ippatsu": seat in self.ippatsu, "last-tile": not (left or flags), "first-turn": first}
            claim = {"by": SEATS[seat], "tile": tile.name, "flags": [*flags, *filter(more.get, more)]}
            claim |= {} if source is None else {"from": SEATS[source]}
            if (source is None or seat not in self.furiten) and self._rule(win=[claim]).legal:
                claims.append(claim)
            self.furiten.add(seat)
        return claims[: 1 if self._is("plays_head_bump") else 2]

    def play(self):
        seat, flags = self.number % 4, ()
        for left in count(69, -1):
            takes, gives = self.parts[5 + 3 * seat : 7 + 3 * seat]
            tile, tiles = self.wall.pop(), self.tiles[seat]
            takes.append(CODES[tile])
            if claims := self._claims([seat], tile, left, flags=flags):
                return self._won(claims)
            held = [each for each in tiles if each.kind is tile.kind]
            if len(held) == 3 and left and seat not in self.riichi and sum(map(len, self.kans)) < 3:
                self.tiles[seat] = [each for each in tiles if each not in held]
                self.kans[seat].append([*held, tile])
                gives.append("{}{}{}a{}".format(*map(CODES.get, [*held, tile])))
                self.dora += [self.wall.pop() for _ in range(self._is("plays_kan_dora"))]
                self.ura += [self.wall.pop() for _ in self.dora[len(self.ura) :]]
                self.ippatsu.clear()
                flags = ("rinshan",)
                continue
            self.ippatsu.discard(seat)
            declares = self._may_declare(seat, left) and self.rng.random() < 0.15
            gives.append("r60" if declares else 60)
            others = [(seat + step) % 4 for step in (1, 2, 3)]
            if claims := self._claims(others, tile, left, source=seat):
                return self._won(claims)
            if declares:
                self.riichi[seat] = ["riichi" if self.rivers[seat] or any(self.kans) else "double-riichi"]
                self.ippatsu.add(seat)
                self.points[seat] -= 1000
                self.sticks += 1
            self.rivers[seat].append(tile)
            if kind := self._abortive():
                return self._ended(self._rule(draw={"kind": kind}), _DRAWS[kind])
            if not left:
                return self._ended(self._rule(draw={}), "Ryuukyoku")
            seat, flags = others[0], ()
        raise AssertionError

    def _may_declare(self, seat, left):
        return (
            seat not in self.riichi
            and self.book.ask(None, "is_ready", tuple(self.tiles[seat]), ())
            and (self.points[seat] >= 1000 or not self._is("riichi_needs_points"))
            and (left >= 4 or not self._is("riichi_needs_draw"))
        )

    def _abortive(self):
        firsts = {tuple(river) for river in self.rivers}
        winds = len(firsts) == 1 and len(self.rivers[0]) == 1 and 41 <= CODES[self.rivers[0][0]] <= 44
        if winds and not any(self.kans) and self._is("draws_on_four_winds"):
            return "four-winds"
        return "four-riichi" if len(self.riichi) == 4 and self._is("draws_on_four_riichi") else None

    def _won(self, claims):
        ruling = self._rule(win=claims)
        self._ended(ruling, "和了")
        self.sticks, result = 0, self.parts[-1]
        for claim, win in zip(claims, ruling.wins, strict=True):
            by, source = SEATS.index(claim["by"]), SEATS.index(claim.get("from", claim["by"]))
            said = "役満" if win.yakuman else f"{win.fu}符{win.han}飜"
            result += [[0] * 4] * (len(result) > 2) + [[by, source, by, said]]
            self.parts[3] = [CODES[each] for each in self.ura] if by in self.riichi else self.parts[3]
        return ruling

    def _ended(self, ruling, title):
        paid = [ruling.points.get(seat, 0) for seat in SEATS]
        self.points = [sum(each) for each in zip(self.points, paid, strict=True)]
        self.parts[2] = [CODES[each] for each in self.dora]
        self.parts.append([title, paid])
        return ruling
