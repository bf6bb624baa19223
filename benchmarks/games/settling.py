"""Settles wins, draws and dice through `referee.rule`, turning tiles and making choices as it asks."""

from referee.table.events import SEAT_NAMES
from referee.tiles.notation import write_tiles

MOST_ASKED = 12


class Settlement:
    """One matter. Nothing is turned for good until `enter`, so a win may be tried and found unlawful."""

    def __init__(self, rng, books, claims=()):
        self.rng, self.books, self.claims = rng, books, claims
        self.wall, self.dora, self.ura = list(books.wall), list(books.dora), list(books.ura)
        self.shown = []
        self.ruling = self._ruled()

    def _ruled(self):
        in_riichi = {seat.name for seat in self.books.seats if seat.declared}
        for _ in range(MOST_ASKED):
            if any(claim["by"] in in_riichi for claim in self.claims):
                self.ura += [self.wall.pop() for _ in self.dora[len(self.ura) :]]
            for seat in self.books.seats:
                if seat.in_fever:
                    waits = self.books.book.ask(None, "waits", tuple(seat.tiles))
                    seat.facts["waits_remain"] = self.books.draws_left > 0 and any_left(waits, self.wall)
            turned = {"dora": self.dora, "ura": self.ura, "wall": self.shown}
            ruling = self.books.rule(
                {"win": list(self.claims)} if self.claims else {"draw": {}},
                **{name: write_tiles(tiles) or None for name, tiles in turned.items()},
            )
            if ruling.legal is False or not self._supplied(ruling):
                break
        return ruling

    def _supplied(self, ruling):
        gaps = {gap.name: gap for gap in ruling.gaps if gap.why == "fact"}
        if "gold_north" in gaps and self.claims:
            claim = next(each for each in self.claims if each["by"] == SEAT_NAMES[gaps["gold_north"].subject])
            claim["gold_north"] = self._boost(ruling, gaps["gold_north"])
        elif "gold_north" in gaps:
            seat = next(each for each in self.books.seats if each.number == gaps["gold_north"].subject)
            seat.facts["boosts_chosen"] = [self._boost(ruling, gaps["gold_north"])]
        elif "dora" in gaps or "ura" in gaps:
            self.dora.append(self.wall.pop())
        elif "wall" in gaps:
            self.shown = self.wall[: len(self.shown) * 2 + 4]
        else:
            return False
        return True

    def _boost(self, ruling, gap):
        return self.rng.choice([assumed[gap] for assumed, _ in ruling.branches if gap in assumed] or ["none"])

    def enter(self, game, line):
        """Write what was turned and paid after `line`, and throw the dice that are owed."""
        books, ruling = self.books, self.ruling
        if self.dora != books.dora:
            game.write("dora", write_tiles(self.dora))
            game.reached["秋 indicator"] += 1
        if self.ura:
            game.write("ura", write_tiles(self.ura))
        if self.shown:
            game.write("wall", write_tiles(self.shown))
            game.reached["冬 turned"] += 1
        books.wall, books.dora, books.ura = self.wall, self.dora, self.ura
        game.rulings[line] = ruling
        unsaid = {currency for outcome in ruling.outcomes for currency in outcome.open}
        if ruling.points or "points" in unsaid:
            game.paid("points", ruling.points or {"A": 0}, decided="points" not in unsaid)
        if ruling.chips:
            game.paid("chips", ruling.chips, decided="chips" not in unsaid)
        books.pay(ruling.points)
        books.carry(ruling)
        for chance in ruling.dice:
            self._throw(game, chance)

    def _throw(self, game, chance):
        rng, rolls = self.rng, []
        called = rng.sample(range(1, 7), 2)
        while sum(first != second for first, second in rolls) < 4:
            plain, double = [rng.randint(1, 6), rng.randint(1, 6)], [rng.randint(1, 6)] * 2
            rolls.append(rng.choice([plain, plain, plain, double, called]))
        throw = {"by": chance["by"], "source": chance["source"], "called": called, "rolls": rolls}
        ruling = self.books.rule({"dice": throw})
        called_as, *pairs = (f"{first}-{second}" for first, second in [called, *rolls])
        line = game.write(
            chance["by"], "dice called", called_as, "rolls", *pairs, f"source={chance['source']}"
        )
        game.rulings[line] = ruling
        game.reached["dice throw"] += 1
        if ruling.chips:
            game.paid("chips", ruling.chips)


def any_left(waits, wall):
    """Whether a tile of the wait is unseen. No 8m is played, and a white stands for it."""
    return any(tile.bit & waits or (waits & 1 << 7 and tile.kind.name == "5z") for tile in wall)
