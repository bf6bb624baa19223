"""Plays a whole game from a seed."""

from random import Random

import referee
from benchmarks.games.books import Books, Seat, Standing
from benchmarks.games.dealing import deal
from benchmarks.games.hand import Hand
from benchmarks.games.record import Game
from referee.table.events import SEAT_NAMES

OPTIONS = ("four-players", "gt", "shuba")
DATES = ("2024-02-01", "2024-05-01", "2024-10-01", "2024-12-10")
MOST_HANDS = 12


def play(seed, fixed=None):
    """Under options and a date drawn by lot or, with `fixed`, under those options today."""
    rng, game = Random(seed), Game()
    options = [option for option in OPTIONS if rng.random() < 0.4]
    day = rng.choice(DATES) if rng.random() < 0.15 else None
    if fixed is not None:
        options, day = fixed, None
    book = referee.load_rulebook("anmika", options, day)
    game.write("rules", book.id, "with" * bool(options), *options, day and f"as of {day}")
    game.reached.update(["game", *(f"with {option}" for option in options), *["older edition"] * bool(day)])
    standing = _opening(rng, book)
    if rng.random() < 0.7:
        standing.facts["noten_agreed"] = pool = rng.choice([0, 2000, 4000])
        game.write(f"table noten_agreed={pool}")
    game.stake = sum(standing.points)
    for number in range(MOST_HANDS):
        books = _dealt(rng, game, book, standing, with_points=number == 0 or rng.random() < 0.3)
        game.reached["hand"] += 1
        ruling = Hand(rng, game, books, quiet=not books.seats[0].aim).play()
        if rng.random() < 0.5 if ruling.game_over is None else ruling.game_over:
            _finish(game, book, standing)
            break
        _move_on(game, standing, books, ruling)
    game.points, game.deposits = standing.points, standing.deposits
    return game


def _opening(rng, book):
    """Some games are joined late, with the points set for a second east round or a riichi on zero."""
    even, start = [book.ask(None, "starting_points")] * len(book.seats), rng.random()
    if start < 0.15 and len(even) == 3:
        # Fewer points than a game starts with, since few wins are small enough to leave all below the mark.
        return Standing([20000, 20000, 30000], number=3, dealer=2)
    if start < 0.22:
        return Standing([even[0] * 2, 0, *even[2:]], number=2, dealer=1)
    return Standing(even, honba=7 if start < 0.27 and len(even) == 3 else 0)


def _dealt(rng, game, book, standing, with_points):
    dealer, count = standing.dealer, len(book.playing)
    game.write(f"hand E{standing.number} dealer {SEAT_NAMES[dealer]} honba {standing.honba}")
    if with_points:
        game.write("points", *(f"{SEAT_NAMES[seat]} {each}" for seat, each in enumerate(standing.points)))
    hands, wall = deal(rng, book, count, quiet=rng.random() < 0.1)
    seats = [Seat((dealer + at) % len(book.seats), hand.tiles, hand.aim) for at, hand in enumerate(hands)]
    return Books(book, standing, seats, wall, book.ask(None, "live_wall"))


def _move_on(game, standing, books, ruling):
    dealer, honba, _, number = ruling.outcomes[0].only("NextHand")
    if number < standing.number:
        standing.facts["returned_east"] = True
        game.reached["return east"] += 1
    if "sit_out_count" in books.facts:
        standing.facts["sit_out_count"] = books.facts["sit_out_count"] * (dealer == standing.dealer)
    standing.dealer, standing.honba, standing.number = dealer, honba, number


def _finish(game, book, standing):
    players = {SEAT_NAMES[seat]: {"points": points} for seat, points in enumerate(standing.points)}
    situation = {"table": {"deposits": standing.deposits}, "players": players, "game_end": {"streak": 1}}
    game.reached["bust"] += min(standing.points) < 0
    game.rulings[game.write("end")] = ruling = referee.rule(situation, book)
    for currency, amounts in (("points", ruling.points), ("chips", ruling.chips)):
        if amounts:
            game.paid(currency, amounts)
    Books(book, standing, [], [], 0).pay(ruling.points)
