"""Plays one hand. Whatever might be unlawful is put to the rulebook before it is done."""

from collections import Counter

from benchmarks.games.dealing import ORPHANS, SEVENS, WHITE
from benchmarks.games.settling import Settlement, any_left
from referee.tiles.notation import in_order, write_tiles

FEVERS = ("triple-fever", "double-fever", "fever")


class Over(Exception):
    """The hand has ended, by the ruling in `args`."""


class Hand:
    def __init__(self, rng, game, books, quiet):
        self.rng, self.game, self.books, self.quiet = rng, game, books, quiet
        self.book, self.seats = books.book, books.seats
        self.interrupted = False
        self.fever = None

    def play(self):
        """Gives the ruling that ended the hand."""
        books = self.books
        books.dora = [books.wall.pop() for _ in range(self.book.ask(None, "starting_indicators"))]
        self.game.write("dora", write_tiles(books.dora))
        for seat in self.seats:
            self.game.write(seat.name, "holds", write_tiles(in_order(seat.tiles)))
        seat = self.seats[0]
        try:
            while not books.wall_is_out:
                books.draws_left -= 1
                seat = self._turn(seat, books.wall.pop(0), "draw")
            self._draw_game()
        except Over as over:
            return over.args[0]

    def _after(self, seat):
        at = self.seats.index(seat)
        return self.seats[at + 1 :] + self.seats[:at]

    def _chance(self, probability):
        return self.rng.random() < probability

    def _waits(self, tiles):
        return self.book.ask(None, "waits", tuple(tiles))

    def _asked(self, kind, seat, tile, **more):
        action = {"kind": kind, "by": seat.name, "tile": tile.name, **more}
        return self.books.rule({"action": action})

    # A turn

    def _turn(self, seat, drawn, via):
        """From a draw to a discard that nobody calls. Gives the player who draws next."""
        self.game.write(seat.name, "draws", drawn.name)
        if self._tsumo(seat, drawn, via):
            return self._after(seat)[0]
        locked = seat.declared or self.fever
        loose = [
            tile for tile in ([drawn] if locked else [drawn, *seat.tiles]) if self._to_extract(seat, tile)
        ]
        if loose:
            self.game.tempt(f"{seat.name} discards {loose[0].name}")
            return self._extract(seat, drawn, loose[0])
        if self.fever in (None, seat) and (following := self._own_kan(seat, drawn)):
            return following
        return self._discard(seat, drawn)

    def _to_extract(self, seat, tile):
        needed = seat.aim[tile.kind] and not (seat.declared or self.fever) and len(seat.holding(tile)) < 2
        return tile.bit & self.book.extractable and not (needed and tile in seat.tiles)

    def _extract(self, seat, drawn, tile):
        ruling = self._asked("extract", seat, tile, drawn=drawn.name) if tile.suit == "flower" else None
        seat.tiles.append(drawn)
        seat.tiles.remove(tile)
        self.game.write(seat.name, "extracts", tile.name)
        self.game.reached["extraction"] += 1
        if ruling and ruling.chips:
            self.game.paid("chips", ruling.chips)
        self._offer(seat, tile, "extraction")
        seat.extracted.append(tile)
        return self._turn(seat, self.books.wall.pop(), "extraction")

    def _own_kan(self, seat, drawn):
        if not (seat.declared or self._chance(0.7)):
            return None
        held = [*seat.tiles, drawn]
        for at, (kind, tiles) in enumerate(seat.melds):
            if (
                kind == "pon"
                and tiles[0].kind is drawn.kind
                and self.books.draws_left > 1
                and self.books.kans < 4
            ):
                self.game.write(seat.name, "added-kan", drawn.name)
                self._offer(seat, drawn, "chankan")
                seat.melds[at] = ("kan", [*tiles, drawn])
                return self._after_kan(seat, "added kan")
        for kind, count in Counter(tile.kind for tile in held).items():
            four = [tile for tile in held if tile.kind is kind] if count == 4 else None
            if four and self._asked("closed-kan", seat, four[-1], drawn=drawn.name).legal:
                self.game.write(seat.name, "closed-kan", write_tiles(four))
                seat.tiles = [tile for tile in held if tile.kind is not kind]
                seat.melds.append(("closed-kan", four))
                return self._after_kan(seat, "closed kan")
        return None

    def _after_kan(self, seat, kind):
        books = self.books
        self._called(seat, kind)
        books.kans += 1
        books.draws_left = max(books.draws_left - 2, 0)
        books.dora.append(books.wall.pop())
        self.game.write("dora", write_tiles(books.dora[-1:]))
        winning = [tile for tile in books.wall if tile.bit & self._waits(seat.tiles)]
        if winning and self._chance(0.1):
            books.wall.remove(winning[0])
            books.wall.append(winning[0])
        return self._turn(seat, books.wall.pop(), "kan")

    def _called(self, seat, kind):
        self.game.reached[kind] += 1
        del seat.aim[seat.melds[-1][1][0].kind]
        self.interrupted = True
        for each in self.seats:
            each.ippatsu = False

    def _discard(self, seat, drawn, called=None):
        game, held = self.game, [*seat.tiles, *([drawn] if drawn else [])]
        how = {"drawn": drawn.name} if drawn else {"called": called.name}
        locked = seat.declared or self.fever
        tile = drawn if locked else self._choose(seat, held, how)
        held.remove(tile)
        words, cost = ([], {}) if locked or not drawn else self._declaration(seat, held, drawn, tile)
        if locked and (kept := next((each for each in held if each.kind is not tile.kind), None)):
            game.tempt(f"{seat.name} discards {kept.name}")
        elif drawn and not seat.melds and not self._waits(held):
            game.tempt(f"{seat.name} tsumo")
            game.tempt(f"{seat.name} discards {tile.name} fever", replaces=True)
        line = game.write(seat.name, "discards", tile.name, *words)
        first = not (seat.river or self.interrupted)
        seat.tiles, seat.ippatsu = held, bool(words)
        seat.river.append(tile)
        if words:
            seat.declared = [
                "double-riichi" if first else "riichi",
                *(each for each in words if each != "riichi"),
            ]
        if words or not seat.declared:
            seat.passed = []
        seat.facts["stick_due"] = -cost[seat.name] if words else None
        won = self._offer(seat, tile, None)
        seat.facts["stick_due"] = None
        if words:
            self._riichi_stands(seat, cost)
        following = None if won or self.fever else self._call(seat, tile)
        if won or following:
            game.slips = [slip for slip in game.slips if slip.line != line or not slip.replaces]
        return following or self._after(seat)[0]

    def _choose(self, seat, held, how):
        spare = Counter(tile.kind for tile in held) - seat.aim
        choices = sorted(
            (tile for tile in held if not tile.bit & self.book.extractable),
            key=lambda tile: (
                tile.kind not in spare,
                self.quiet and tile.kind not in ORPHANS,
                self.rng.random(),
            ),
        )
        if "drawn" in how and not any("open" in other.declared for other in self._after(seat)):
            return choices[0]
        return next(tile for tile in choices if self._asked("discard", seat, tile, **how).legal)

    def _declaration(self, seat, kept, drawn, tile):
        """The words to say with a discard, and what they will cost."""
        closed = all(kind == "closed-kan" for kind, _ in seat.melds)
        if not (closed and self._waits(kept) and self._chance(0.85 if seat.river else 0.2)):
            return [], {}
        extras = []
        if "shuba" in self.book.declarations and seat.number not in self.books.standing.shuba_used:
            extras += ["shuba"] * self._chance(0.4)
        sevens = sum(len(seat.holding(kind)) >= 2 for kind in SEVENS) + len(seat.melds)
        fevers = [word for word in FEVERS[max(3 - sevens, 0) :] if word in self.book.declarations]
        before, seat.tiles = seat.tiles, kept
        try:
            for word in [*fevers, "riichi"]:
                ruling = self._asked(word, seat, tile, flags=extras)
                if ruling.legal and self._chance(0.15):
                    return [word, "open", *extras], self._asked("open-riichi", seat, tile).points
                if ruling.legal:
                    return [word, *extras], ruling.points
        finally:
            seat.tiles = before
        return [], {}

    def _riichi_stands(self, seat, cost):
        books = self.books
        books.pay(cost)
        self.game.reached.update(seat.declared)
        if "shuba" in seat.declared:
            books.standing.shuba_used.add(seat.number)
        if seat.in_fever:
            self.fever = seat
            if not any_left(self._waits(seat.tiles), books.wall):
                books.facts["fever_void"] = True
                self.game.reached["fever with no wait"] += 1
                self._draw_game()

    def _call(self, source, tile):
        for seat in self._after(source):
            own = seat.holding(tile)
            if seat.declared or len(own) < 2 or not self._chance(0.6 if seat.aim[tile.kind] >= 3 else 0.05):
                continue
            kind = "kan" if len(own) == 3 else "pon"
            spare = [each for each in seat.tiles if each not in own and not each.bit & self.book.extractable]
            against = any("open" in other.declared for other in self.seats)
            if against or not spare or not self._asked(kind, seat, tile, **{"from": source.name}).legal:
                continue
            self.game.write(seat.name, kind, tile.name, "with", write_tiles(own))
            seat.tiles = [each for each in seat.tiles if each not in own]
            seat.melds.append((kind, [tile, *own]))
            source.was_called = True
            if kind == "kan":
                return self._after_kan(seat, "open kan")
            self._called(seat, kind)
            return self._discard(seat, None, tile)
        return None

    # Wins and draws

    def _could_win(self, seat, tile):
        wild = seat.declared and tile.kind is WHITE
        return self.fever in (None, seat) and (wild or tile.bit & self._waits(seat.tiles))

    def _claim(self, seat, tile, *flags):
        first = not (seat.river or self.interrupted)
        flags = [*flags, *["ippatsu"] * seat.ippatsu, *["first-turn"] * first]
        return {"by": seat.name, "tile": tile.name, "flags": [flag for flag in flags if flag]}

    def _tsumo(self, seat, tile, via):
        if not self._could_win(seat, tile) or not (seat.declared or seat.river or self._chance(0.3)):
            return False
        out = self.books.wall_is_out if via == "draw" else via == "extraction" and not self.books.draws_left
        last = out and "last-tile"
        claim = self._claim(seat, tile, via == "kan" and "rinshan", last)
        won = self._win([claim])
        seat.ippatsu &= not won
        return won

    def _offer(self, source, tile, how):
        claims = []
        for seat in self._after(source):
            if self._could_win(seat, tile) and (seat.in_fever or self._chance(0.85)):
                claim = self._claim(seat, tile, how or (self.books.wall_is_out and "last-tile")) | {
                    "from": source.name
                }
                seat.facts["passed"] = write_tiles(seat.passed) or None
                ruling = self.books.rule({"action": {"kind": "ron", **claim}})
                if ruling.legal is not False:
                    claims.append(claim)
            elif how is None and not self._waits(seat.tiles) and not self.fever and self._chance(0.1):
                self.game.tempt(f"{seat.name} ron")
        if claims:
            self.game.slips = [slip for slip in self.game.slips if slip.line <= len(self.game.lines)]
            if self._win(claims):
                return True
        for seat in self._after(source):
            seat.passed.append(tile)
            seat.facts["passed"] = None
        return False

    def _win(self, claims):
        game, winner = self.game, next(seat for seat in self.seats if seat.name == claims[0]["by"])
        if not winner.declared or winner.passed:
            winner.facts["passed"] = write_tiles(winner.passed) or None
        ending = winner.in_fever and any(tile.name == "4f" for tile in winner.extracted) and self._chance(0.4)
        claims[0]["flags"] += ["end-fever"] * ending
        settlement = Settlement(self.rng, self.books, claims)
        winner.facts["passed"] = None
        ruling = settlement.ruling
        if not ruling.legal:
            return False
        lines = [
            game.write(
                claim["by"],
                "ron" if "from" in claim else "tsumo",
                *(flag for flag in claim["flags"] if flag in ("end-fever", "last-tile")),
                f"gold_north={claim['gold_north']}" if "gold_north" in claim else "",
            )
            for claim in claims
        ]
        self._count(winner, claims, ruling)
        settlement.enter(game, lines[0])
        if "HandOver" in ruling.outcomes[0].ruled:
            raise Over(ruling)
        return True

    def _count(self, winner, claims, ruling):
        tile, tsumo = claims[0]["tile"], "from" not in claims[0]
        self.game.reached.update(
            ["win"] * len(claims)
            + ["double ron"] * (len(claims) > 1)
            + ["fever win"] * winner.in_fever
            + ["repeated fever win"] * bool(winner.facts.get("won_on"))
            + [f"pocchi win {tile}"] * bool(tsumo and winner.declared and tile[0] + tile[2:] == "5z")
            + ["true yakuman"] * bool(ruling.yakuman)
            + ["gold north choice"] * ("gold_north" in claims[0])
            + [flag for flag in claims[0]["flags"] if flag in ("rinshan", "chankan", "end-fever")]
        )

    def _draw_game(self):
        for seat in self.seats:
            if seat.was_called:
                seat.facts["nagashi"] = False
        settlement = Settlement(self.rng, self.books)
        for win in settlement.ruling.wins:
            self.game.write(win["by"], "has nagashi=true")
        for seat in self.seats:
            if not seat.in_fever and "boosts_chosen" in seat.facts:
                self.game.write(seat.name, f"has boosts_chosen={seat.facts['boosts_chosen'][0]}")
        self.game.reached["nagashi" if settlement.ruling.wins else "draw"] += 1
        settlement.enter(self.game, self.game.write("draw"))
        raise Over(settlement.ruling)
