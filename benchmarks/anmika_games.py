"""Plays random legal games of Anmika, and writes each as a typed log.

The wall, the turns and a fever's waits are followed here, apart from the replayer. Every payment in the log
is what `referee.rule` gives for that moment, so a log that replays clean shows that the two agree.
"""

from collections import Counter
from dataclasses import dataclass, field
from random import Random

import referee
from referee.tiles.notation import parse_tile, write_tiles
from referee.tiles.tile import BY_INDEX, copies

OPTIONS = ("four-players", "gt", "shuba")
LIVE_WALL = 57
WHITE, SPRING, GAP = map(parse_tile, ("5z", "1f", "8m"))
FEVERS = ("fever", "double-fever", "triple-fever")
# What one win of a fever leaves for the next, as a situation would be told it.
CARRIED_BY_TABLE = ("turned_for_autumn", "tontonbu_paid", "spring_turned_up")
CARRIED_BY_PLAYER = ("dice_taken", "boosts_chosen")


@dataclass
class Player:
    name: str
    hand: list
    melds: list = field(default_factory=list)
    extracted: list = field(default_factory=list)
    discards: list = field(default_factory=list)
    declared: list = field(default_factory=list)
    won_on: list = field(default_factory=list)
    carried: dict = field(default_factory=dict)
    ippatsu: bool = False
    passed: bool = False

    @property
    def closed(self):
        return all(kind == "closed-kan" for kind, _ in self.melds)

    @property
    def in_fever(self):
        return any(word in FEVERS for word in self.declared)


class Game:
    def __init__(self, seed):
        self.random = Random(seed)
        self.options = [option for option in OPTIONS if self.random.random() < 0.5]
        self.book = referee.load_rulebook("anmika", self.options)
        self.points = dict.fromkeys("ABCD"[: len(self.book.seats)], 35000)
        self.lines = [" with ".join(filter(None, ["rules anmika", " ".join(self.options)]))]
        self.dealer, self.honba, self.deposits, self.sit_out_count = "A", 0, 0, 0
        self.returned_east, self.shuba_used = False, set()
        self.rulings = {}
        """By the line of the log that each settles."""
        self.reached = Counter()
        while not Hand(self).play():
            pass
        players = {name: {"points": points} for name, points in self.points.items()}
        table = {"deposits": self.deposits}
        situation = {"table": table, "players": players, "game_end": {"streak": 1}}
        self.settle("end", referee.rule(situation, self.book))

    @property
    def log(self):
        return "\n".join(self.lines) + "\n"

    def settle(self, line, ruling, *shown):
        self.lines.append(line)
        self.rulings[len(self.lines)] = ruling
        self.lines += shown
        for currency in ("points", "chips"):
            if paid := getattr(ruling, currency):
                self.lines.append(f"paid {currency} {written(paid)}")
        for name, change in ruling.points.items():
            self.points[name] += change
            self.deposits -= change


class Hand:
    def __init__(self, game):
        self.game, self.random, self.book, self.say = game, game.random, game.book, game.lines.append
        names = list(game.points)
        self.number = names.index(game.dealer) + 1
        order = (names * 2)[self.number - 1 :]
        self.sitter = order[3] if len(names) == 4 else None
        self.pool = list(self.book.supply.tile_set)
        self.random.shuffle(self.pool)
        self.players = [Player(name, self.dealt()) for name in order[:3]]
        self.dora, self.ura = [self.pool.pop(), self.pool.pop()], [self.pool.pop(), self.pool.pop()]
        self.left, self.kans, self.called, self.carried = LIVE_WALL, 0, False, {}
        self.fever = self.ending = None

    def dealt(self):
        """Thirteen tiles close to a win, so that most hands are won and many have sevens."""
        hand = []
        for size in (2, 3, 3, 3, 3):
            first = self.random.choice([tile for tile in self.pool if tile.number == 7] or self.pool)
            first = first if self.random.random() < 0.15 else self.random.choice(self.pool)
            run = size == 3 and first.suit != "honour" and self.random.random() < (first.number < 7) * 0.9
            for step in range(size):
                kind = BY_INDEX.get(first.index + step * run)
                tile = next((each for each in self.pool if each.kind is kind), None)
                hand.append(tile if tile and self.random.random() < 0.9 else self.random.choice(self.pool))
                self.pool.remove(hand[-1])
        self.pool.append(hand.pop(self.random.randrange(len(hand))))
        self.random.shuffle(self.pool)
        return hand

    @property
    def drawable(self):
        return self.left - 2 * self.carried.get("turned_for_autumn", 0)

    def play(self):
        """Says whether the game is over."""
        game = self.game
        self.say(f"hand E{self.number} dealer {game.dealer} honba {game.honba} deposits {game.deposits}")
        self.say(f"points {written(game.points)}")
        self.say(f"dora {write_tiles(self.dora)}")
        for player in self.players:
            self.say(f"{player.name} holds {write_tiles(player.hand)}")
        player = self.players[0]
        while not self.ending:
            if self.drawable <= 0:
                self.run_out()
            else:
                self.left -= 1
                player = self.opponents(self.turn(player))[0]
        if self.ending.game_over:
            return True
        dealer, game.honba = self.ending.next_hand["dealer"], self.ending.next_hand["honba"]
        count = self.ending.outcomes[0].table.facts.get("sit_out_count", 0)
        game.sit_out_count = count if dealer == game.dealer else 0
        game.returned_east |= dealer < game.dealer
        game.dealer = dealer
        return False

    def opponents(self, player):
        at = self.players.index(player)
        return self.players[at + 1 :] + self.players[:at]

    def waits(self, tiles):
        return self.book.ask(None, "waits", tuple(tiles))

    def turn(self, player):
        """Returns whoever played last."""
        via, locked = "draw", bool(player.declared or self.fever)
        while True:
            drawn = self.pool.pop()
            self.say(f"{player.name} draws {drawn}")
            wild = player.declared and drawn.kind is WHITE
            if (wild or drawn.bit & self.waits(player.hand)) and self.win([player], drawn, None, via):
                return player
            player.hand.append(drawn)
            if extra := [t for t in ([drawn] if locked else player.hand) if t.bit & self.book.extractable]:
                self.extract(player, extra[0], drawn)
                via = "extract"
            elif self.makes_kan(player, drawn):
                via = "kan"
            else:
                return self.discard(player, drawn if locked else self.spare(player), via)

    def extract(self, player, tile, drawn):
        line = f"{player.name} extracts {tile}"
        if tile.suit == "flower" and SPRING in [*player.extracted, tile]:
            player.hand.remove(drawn)
            action = {"kind": "extract", "by": player.name, "tile": str(tile), "drawn": str(drawn)}
            self.game.settle(line, self.rule(action=action))
            player.hand.append(drawn)
        else:
            self.say(line)
        player.hand.remove(tile)
        player.extracted.append(tile)

    def makes_kan(self, player, drawn):
        rest = [tile for tile in player.hand if tile.kind is not drawn.kind]
        if len(player.hand) - len(rest) < 4 or self.fever not in (None, player) or self.drawable < 2:
            return False
        if self.kans == 4 or (player.declared and self.waits(rest) != self.waits(player.hand[:-1])):
            return False
        four = [tile for tile in player.hand if tile.kind is drawn.kind]
        player.hand, self.kans, self.left = rest, self.kans + 1, self.left - 2
        self.meld(player, "closed-kan", four)
        self.turn_indicator()
        self.say(f"dora {write_tiles(self.dora)}")
        return True

    def meld(self, player, kind, tiles, how=""):
        self.say(f"{player.name} {kind} {how or write_tiles(tiles)}")
        player.melds.append((kind, tiles))
        self.called = True
        for each in self.players:
            each.ippatsu = False

    def turn_indicator(self):
        self.dora.append(self.pool.pop())
        self.ura.append(self.pool.pop())

    def spare(self, player, barred=0):
        for other in self.opponents(player):
            waits = self.waits(other.hand) if "open" in other.declared else 0
            barred |= waits | WHITE.bit * bool(waits & GAP.bit)

        def worth(tile):
            rest = without(player.hand, tile)
            near = sum(3 - abs(each.index - tile.index) for each in rest if abs(each.index - tile.index) < 3)
            return bool(tile.bit & barred), not self.waits(rest), near

        return min(player.hand, key=worth)

    def discard(self, player, tile, via):
        game = self.game
        player.hand.remove(tile)
        declares = [] if player.declared or self.fever else self.declaration(player)
        self.say(" ".join([player.name, "discards", str(tile), *declares]))
        player.ippatsu, player.passed = bool(declares), player.passed and bool(player.declared)
        if declares:
            first = not player.discards and not self.called
            player.declared = ["double-riichi" if first else "riichi", *declares[1:]]
        player.discards.append(tile)
        gap = GAP.bit * (tile.kind is WHITE)
        ready = [each for each in self.opponents(player) if self.waits(each.hand) & (tile.bit | gap)]
        if self.win([each for each in ready if not each.passed], tile, player, via, bool(declares)):
            return player
        for each in ready:
            each.passed |= bool(self.waits(each.hand) & tile.bit)
        if declares:
            self.stand(player)
        for each in self.opponents(player):
            free = not (each.declared or self.fever or self.ending) and self.drawable > 0
            clean = not any(held.bit & self.book.extractable for held in each.hand)
            if free and clean and copies(each.hand, tile.bit) == 2 and self.random.random() < 0.3:
                pair = [held for held in each.hand if held.kind is tile.kind]
                each.hand = [held for held in each.hand if held.kind is not tile.kind]
                self.meld(each, "pon", [tile, *pair], f"{tile} with {write_tiles(pair)}")
                player.carried["nagashi"] = False
                game.reached["pon"] += 1
                return self.discard(each, self.spare(each), "call")
        return player

    def declaration(self, player):
        game, waits = self.game, self.waits(player.hand)
        live = any(copies(player.hand, tile.bit) < 4 for tile in BY_INDEX.values() if tile.bit & waits)
        if not (player.closed and live) or self.drawable < 3:
            return []
        words = ["riichi"]
        sevens = sum(copies(player.hand, tile.bit) >= 3 for tile in BY_INDEX.values() if tile.number == 7)
        for fever in reversed(FEVERS[:sevens]):
            if fever in self.book.declarations and self.rule(action={"kind": fever, "by": player.name}).legal:
                words.append(fever)
                break
        if self.random.random() < 0.1:
            words.append("open")
        if "shuba" in game.options and player.name not in game.shuba_used and self.random.random() < 0.4:
            words.append("shuba")
        return words

    def stand(self, player):
        """His riichi discard has passed."""
        game, stick = self.game, 2000 if "open" in player.declared else 1000
        game.points[player.name] -= stick
        game.deposits += stick
        if "shuba" in player.declared:
            game.shuba_used.add(player.name)
        if player.in_fever:
            self.fever = player
            game.reached["fever"] += 1
            if not self.waits_remain(player, self.pool + self.ura):
                self.carried["fever_void"] = True
                self.run_out()

    def waits_remain(self, player, unseen):
        waits = self.waits(player.hand)
        return copies(unseen, waits | WHITE.bit * bool(waits & GAP.bit)) > 0

    def rule(self, **matter):
        game = self.game
        table = {
            "round": f"E{self.number}",
            "dealer": game.dealer,
            "honba": game.honba,
            "deposits": game.deposits,
            "dora": write_tiles(self.dora),
            "ura": write_tiles(self.ura),
            "wall_left": self.left,
            "sitting_out": self.sitter,
            "sit_out_count": game.sit_out_count,
            "returned_east": game.returned_east,
            **self.carried,
            **matter.pop("table", {}),
        }
        players = {name: {"points": points} for name, points in game.points.items()}
        for player in self.players:
            tiles = ("hand", "extracted", "discards", "won_on")
            players[player.name] |= {key: write_tiles(getattr(player, key)) or None for key in tiles}
            players[player.name] |= {
                "melds": [f"{kind} {write_tiles(meld)}" for kind, meld in player.melds],
                "declared": player.declared,
                "waits_remain": self.waits_remain(player, self.pool) if player is self.fever else None,
                **player.carried,
                **matter.get("players", {}).get(player.name, {}),
            }
        return referee.rule({**matter, "table": table, "players": players}, self.book)

    def claim(self, player, tile, source, via):
        flags = {
            "ippatsu": player.ippatsu,
            "rinshan": via == "kan" and not source,
            "last-tile": self.drawable <= 0 and (via == "draw" or source),
            "first-turn": not (player.discards or self.called),
        }
        claim = {"by": player.name, "tile": str(tile), "from": source and source.name}
        return claim | {"flags": [flag for flag, holds in flags.items() if holds]}

    def win(self, ready, tile, source, via, on_declaration=False):
        claims = [self.claim(each, tile, source, via) for each in ready if self.fever in (None, each)]
        kind = "ron" if source else "tsumo"
        claims = [claim for claim in claims if self.rule(action={"kind": kind, **claim}).legal]
        if not claims:
            return False
        winners = [each for each in ready if any(claim["by"] == each.name for claim in claims)]
        if (
            self.fever
            and any(t.kind.name == "4f" for t in self.fever.extracted)
            and self.random.random() < 0.3
        ):
            claims[0]["flags"].append("end-fever")
        unpassed = {source.name: {"stick_due": 1000}} if on_declaration else {}
        shown, wall, ruling = len(self.dora), None, None
        while ruling is None or ruling.needs:
            if ruling is None:
                pass
            elif "win.gold_north" in ruling.needs:
                offered = [assumed["win.gold_north"] for assumed, _ in ruling.versions]
                choice = self.random.choice(offered)
                claims = [claim | {"gold_north": choice} for claim in claims]
            elif {"table.dora", "table.ura"} & set(ruling.needs):
                self.turn_indicator()
            else:
                assert ruling.needs == ["table.wall"] and wall is None, ruling.needs
                wall = write_tiles(self.pool[::-1][: self.left])
            ruling = self.rule(win=claims, table={"wall": wall}, players=unpassed)
        for claim, winner in zip(claims, winners, strict=True):
            told = ["end-fever"] if "end-fever" in claim["flags"] else []
            told += [f"gold_north={claim['gold_north']}"] if "gold_north" in claim else []
            claim["line"] = " ".join([winner.name, kind, *told])
        after = [claim["line"] for claim in claims[1:]]
        after += [f"dora {write_tiles(self.dora)}"] if len(self.dora) > shown else []
        after += [f"ura {write_tiles(self.ura)}"] if any(each.declared for each in winners) else []
        self.game.settle(claims[0]["line"], ruling, *after, *([f"wall {wall}"] if wall else []))
        self.carry(ruling, winners, source)
        return True

    def carry(self, ruling, winners, source):
        table, reached = ruling.outcomes[0].table, self.game.reached
        self.carried |= {name: table.facts[name] for name in CARRIED_BY_TABLE if name in table.facts}
        for winner in winners:
            facts = table.players["ABCD".index(winner.name)].facts
            winner.carried |= {name: facts[name] for name in CARRIED_BY_PLAYER if name in facts}
            winner.won_on = list(facts.get("won_on", ()))
            winner.ippatsu &= bool(source)
            reached["win"] += 1
            reached["repeated win"] += len(winner.won_on) > 1
            reached["pocchi win"] += any(tile.mark != "plain" for tile in winner.won_on[-1:])
        self.conclude(ruling)

    def run_out(self):
        ruling = self.rule(draw={})
        self.game.settle("draw", ruling)
        self.game.reached["draw"] += 1
        self.conclude(ruling)

    def conclude(self, ruling):
        if ruling.outcomes[0].ruled.get("HandOver"):
            self.ending = ruling
        for chance in ruling.dice:
            called, rolls = self.random.sample(range(1, 7), 2), []
            while sum(first != second for first, second in rolls) < 4:
                rolls.append([self.random.randint(1, 6), self.random.randint(1, 6)])
            dice = {"by": chance["by"], "source": chance["source"], "called": called, "rolls": rolls}
            call, *thrown = (f"{first}-{second}" for first, second in [called, *rolls])
            line = f"{chance['by']} dice called {call} rolls {' '.join(thrown)} source={chance['source']}"
            self.game.settle(line, self.rule(dice=dice))
            self.game.reached["dice"] += 1


def without(tiles, tile):
    at = tiles.index(tile)
    return tiles[:at] + tiles[at + 1 :]


def written(amounts):
    return " ".join(f"{name} {amount}" for name, amount in amounts.items())
