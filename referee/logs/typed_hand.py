"""Makes events of one hand's statements, in the order that a replay needs."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import zip_longest
from typing import NamedTuple

from referee.logs.typed_payments import Scene, settled
from referee.logs.typed_statements import (
    DealPart,
    Detail,
    Dora,
    Readiness,
    Statement,
    Transfer,
    Tsumogiri,
    Turn,
    Ura,
    Verdict,
    Win,
)
from referee.phrases import refusal
from referee.rulings.book import Rulebook
from referee.table.events import (
    STICK,
    Action,
    Announced,
    Claim,
    Deal,
    Event,
    Facts,
    Gap,
    HandLog,
    Incident,
    Indicator,
    NoWinner,
    Paid,
    Seat,
    Showdown,
    Standing,
    Tiles,
    Told,
)
from referee.text import BadInput
from referee.tiles.notation import parse_tiles, write_tiles
from referee.tiles.tile import Tile

_SHOWN = {"hand", "melds", "extracted", "discards", "declared", "tenpai"}
"""What a player shows once a hand is over."""
_DECLARING = {"declares", "declared", "in_force"}


class Moves(NamedTuple):
    """Moves with nothing between them, and the line of each. They are most of a log, and stay together."""

    actions: list[Action]
    numbers: list[int]


Numbered = tuple[int, Statement | Moves]
_PLAY = (Moves, Gap, Tsumogiri)


def _added(known: Tiles, written: Tiles) -> Tiles:
    """People list either the new indicators or all of them."""
    repeats = len(written) > len(known) and written[: len(known)] == known
    return written[len(known) :] if repeats else written


class Hand:
    """People write what a ruling turned up after the ruling. So the latest ruling and all that follows it
    wait in `held` until play goes on, and what belongs before it goes straight to `events`.
    """

    def __init__(self, book: Rulebook, statements: list[Numbered], opening: bool) -> None:
        """`opening` says that the hand starts a game, so that A deals unless it says otherwise."""
        self.book, self.statements, self.opening = book, statements, opening
        self.number, first = statements[0]
        # Statements are shared between equal lines, so the deal that gets filled in is a copy.
        self.deal = replace(first) if isinstance(first, Deal) else Deal()
        self.events: list[tuple[int, Event | Moves]] = []
        self.held: list[tuple[int, Event]] = []
        self.indicators: Tiles = ()
        self.ura: Tiles = ()
        self.played = self.paid = False
        self.turn = 1
        self.last_move = next((line for line, said in reversed(statements) if isinstance(said, _PLAY)), 0)
        self.in_passing = False
        """The latest win has only been mentioned, so that the winner's own line is the same win."""
        self.summed: list[Paid] = []
        """The payments that the transfers just read add up to, one for each currency."""
        self.details: Facts = {}
        """Said of a win that may yet turn out to be a mishap."""

    def log(self, refuse: Callable[[int, BadInput], None]) -> HandLog:
        for at, (number, statement) in enumerate(self.statements):
            try:
                self._add(number, statement, at)
            except BadInput as error:
                refuse(number, error)
        events: list[Event] = [self.deal]
        numbers = [self.number]
        for number, event in self.events + self.held:
            if isinstance(event, Moves):
                events += event.actions
                numbers += event.numbers
            elif isinstance(event, Showdown) and event.claims[-1].by < 0:
                refuse(number, refusal("typed.who_won"))
            else:
                events.append(event)
                numbers.append(number)
        return HandLog(events, numbers)

    @property
    def _ruling(self) -> Event | None:
        return self.held[0][1] if self.held else None

    def _add(self, number: int, statement: Statement | Moves, at: int) -> None:
        match statement:
            case Moves() | Gap():
                self._play(number, statement)
            case Paid():
                self.paid = True
                (self.held or self.events).append((number, statement))
            case Told(facts=facts):
                turned_up = "wall" in facts or (number > self.last_move and facts.keys() <= _SHOWN)
                (self.events if turned_up else self.held or self.events).append((number, statement))
            case Tsumogiri(discard):
                self._tsumogiri(number, discard)
            case Deal():
                pass
            case DealPart(part):
                self._deal_part(number, part, at)
            case Standing(points) if not (self.played or self.paid):
                self.deal.points = points
            case Dora(tiles):
                self._dora(number, tiles)
            case Ura():
                self._ura(number, statement)
            case Win(claim, "as ツモ") if self._only_draws(claim, at):
                self._move(number, Action("draw", claim.by, claim.tile))
            case Win():
                self._win(number, statement)
            case NoWinner():
                self._release()
                self.played = True
                self.held.append((number, replace(statement)))
            case Incident():
                self._incident(number, statement, at)
            case Transfer():
                (self._transfer if statement.figures else self._unpaid)(number, statement, at)
            case Turn(turn):
                if turn != self.turn:
                    self._play(number, Gap())
                self.turn = turn
            case Readiness():
                self._readiness(number, statement, at)
            case Detail():
                self._detail(number, statement, at)
            case Verdict(by, swap):
                if not (swap and (call := self._last_move(2)) and call.kind in ("chi", "pon")):
                    self._verdict(number, by, at)
            case _:
                (self.held or self.events).append((number, statement))

    def _near(self, at: int) -> list[Numbered]:
        return self.statements[at + 1 : at + 9]

    def _release(self) -> None:
        self.events += self.held
        self.held, self.details = [], {}

    def _play(self, number: int, play: Gap | Moves) -> None:
        self._release()
        self.played = True
        self.events.append((number, play))

    def _move(self, number: int, *actions: Action) -> None:
        self._play(number, Moves([*actions], [number] * len(actions)))

    def _last_move(self, back: int = 1) -> Action | None:
        """Nothing, if there has been a gap or a win since."""
        for _, event in reversed(self.events):
            if isinstance(event, Moves | Gap | Showdown):
                return (
                    event.actions[-back] if isinstance(event, Moves) and back <= len(event.actions) else None
                )
        return None

    def _tsumogiri(self, number: int, discard: Action) -> None:
        self._release()
        match self._last_move():
            case Action("draw", discard.by, drawn):
                self._move(number, replace(discard, tile=discard.tile or drawn))
            case _:
                self._move(number, Action("draw", discard.by, discard.tile), discard)

    def _deal_part(self, number: int, part: Deal, at: int) -> None:
        if part.deposits and any(isinstance(event, Incident) for _, event in self.held):
            self._transfer(number, Transfer("points", (part.deposits,), payees=("TABLE",)), at)
            return
        if part.deposits is not None and self.played:
            raise refusal("typed.which_deposits")
        for name in ("dealer", "honba", "deposits"):
            if (told := getattr(part, name)) is not None:
                if getattr(self.deal, name) not in (None, told):
                    raise refusal("typed.other_deal")
                setattr(self.deal, name, told)

    def _dora(self, number: int, tiles: Tiles) -> None:
        turned = _added(self.indicators, tiles)
        self.indicators += turned
        if self.played:
            self.events += [(number, Indicator(tile)) for tile in turned]
        else:
            self.deal.dora = self.indicators

    def _ura(self, number: int, ura: Ura) -> None:
        if isinstance(win := self._ruling, Showdown):
            # A later win of a fever may list only what it turned itself.
            known = win.ura or (self.ura if len(ura.tiles) < len(self.ura) else ())
            self.ura = win.ura = known + _added(known, ura.tiles)
        else:
            self.events.append((number, Told(None, {"ura": ura.text})))

    # Wins

    def _only_draws(self, claim: Claim, at: int) -> bool:
        """ツモ with a tile is a draw unless it is settled. With none, it is a win unless he discards."""
        paid_chips = False
        for _, said in self._near(at):
            match said:
                case Moves([first, *_]) | Tsumogiri(first):
                    if first.by == claim.by and (claim.tile or not self._declared(claim.by)):
                        return True
                    break
                case Ura() | Transfer("points") if "TABLE" not in getattr(said, "payees", ()):
                    return False
                case Paid("points", amounts) if sum(map(bool, amounts)) > 1 or sum(amounts) > STICK:
                    return False
                case Paid() | Transfer():
                    paid_chips = True
                case Win(later, how):
                    if how == "worth only":
                        return False
                    if later.by == claim.by and claim.tile:
                        return True
                    break
                case Incident() | Detail() | NoWinner() | Gap():
                    break
        last = self._last_move()
        if paid_chips and claim.tile and not (last and last.kind != "discard"):
            raise refusal("typed.draw_or_win")
        return claim.tile is not None

    def _declared(self, by: Seat) -> bool:
        return any(
            any(move.declares and move.by == by for move in event.actions)
            if isinstance(event, Moves)
            else isinstance(event, Told) and event.by == by and not _DECLARING.isdisjoint(event.facts)
            for _, event in self.events + self.held
        )

    def _extracted(self, by: Seat) -> Counter[Tile | None]:
        tiles: list[Tile | None] = []
        for _, event in self.events:
            if isinstance(event, Moves):
                tiles += (move.tile for move in event.actions if (move.kind, move.by) == ("extract", by))
            elif isinstance(event, Told) and event.by == by and "extracted" in event.facts:
                tiles = [*parse_tiles(event.facts["extracted"])]
        return Counter(tiles)

    def _win(self, number: int, win: Win) -> None:
        claim, ruling = win.claim, self._ruling
        showdown = ruling if isinstance(ruling, Showdown) else None
        last = showdown.claims[-1] if showdown else None
        adds = win.said in ("worth only", "in passing") or (
            len(self.held) == 1 and (self.in_passing or win.worth)
        )
        if showdown and last and adds and (claim.by == last.by or min(claim.by, last.by) < 0):
            claim, showdown.claims = _one_claim(last, win), showdown.claims[:-1]
        elif win.said == "worth only":
            move = self._last_move()
            if not (move and move.kind == "draw" and claim.by in (move.by, -1)):
                raise refusal("typed.how_won")
            claim, showdown = replace(claim, by=move.by, tsumo=True), None
        elif showdown and len(self.held) == 1 and _on_one_tile(*showdown.claims, claim):
            claim = replace(claim, line=number)
        else:
            showdown = None
        if showdown is None:
            move = self._last_move()
            if claim.tsumo and move and move.declares and move.by == claim.by and not self.held:
                # Nobody writes down the go-round between 「リーチ」 and 「一発ツモ」.
                self._play(number, Gap())
            self._release()
            self.held.append((number, showdown := Showdown(())))
        if win.declared and claim.by >= 0:
            self.events.append((number, Told(claim.by, {"in_force": list(win.declared)})))
        if claim.by >= 0 and (unrecorded := Counter(win.extracted) - (known := self._extracted(claim.by))):
            extracted = write_tiles([*(known + unrecorded).elements()])
            self.events.append((number, Told(claim.by, {"extracted": extracted})))
        showdown.claims += (self._valued(claim, win.worth, showdown),)
        self.played, self.in_passing = True, win.said == "in passing"

    def _valued(self, claim: Claim, worth: Facts, showdown: Showdown) -> Claim:
        """A hand that is given decides its own worth, and any han that were announced are checked."""
        worth = {name: value for name, value in worth.items() if name not in ("all_named", "with_calls")}
        if worth and any(
            isinstance(said, Told) and said.by == claim.by and "hand" in said.facts
            for _, said in self.statements
        ):
            if "han" in worth and not showdown.claims:
                showdown.announced = (Announced(worth["han"], worth.get("fu")),)
            turned = any(isinstance(said, Ura) for _, said in self.statements)
            worth = {
                name: value
                for name, value in worth.items()
                if name == "named" or (name == "ura_count" and not turned)
            }
        return replace(claim, facts={**worth, **claim.facts}) if worth else claim

    # Draws and mishaps

    def _ready(self) -> dict[Seat, bool]:
        listed = self._ruling.tenpai if isinstance(self._ruling, NoWinner) else None
        return dict.fromkeys(listed or (), True) | {
            event.by: event.facts["tenpai"] == "true"
            for _, event in self.events
            if isinstance(event, Told) and event.by is not None and "tenpai" in event.facts
        }

    def _readiness(self, number: int, said: Readiness, at: int) -> None:
        scene = self._scene()
        seats = scene.seats(said.people, tuple(self._ready()))
        if said.two and len(seats) != 2:
            raise refusal("typed.who")
        others = scene.seats(("EVERYONE",), seats) if said.only else ()
        for seat in seats + others:
            ready = said.tenpai == (seat in seats)
            self._add(number, Told(seat, {"tenpai": "true" if ready else "false"}), at)

    def _incident(self, number: int, incident: Incident, at: int) -> None:
        match [event for _, event in self.held]:
            case [Incident(incident.kind, incident.by)] if self.held[0][0] == number or any(
                line == number and isinstance(said, Verdict) for line, said in self._near(at)
            ):
                # 「多牌でチョンボ」 only says what came of the line before.
                self._detail(number, Detail(incident.by, incident.facts), at)
                return
            case [Showdown([Claim(incident.by, tsumo)])] if incident.kind == "false-call":
                if incident.facts.get("call") == ("tsumo" if tsumo else "ron"):
                    self.held = []
        known, settling = dict(self.details), any(isinstance(event, Paid) for _, event in self.held)
        if isinstance(self._ruling, NoWinner) and not settling:
            known["found"] = "at-draw"
        elif not isinstance(self._ruling, Showdown | NoWinner):
            self._release()
        told = self.book.terms.facts_of("Incident")
        given = {told[key].name for key in incident.facts if key in told}
        facts = {key: value for key, value in known.items() if key not in given} | dict(incident.facts)
        self.paid = True
        self.held.append((number, replace(incident, facts=facts)))

    def _verdict(self, number: int, by: Seat | None, at: int) -> None:
        """A win, or a riichi at the draw, that is called a chombo was a false one."""
        if any(isinstance(said, Incident) for _, said in (*self.held, *self._near(at))):
            return
        match self._ruling:
            case Showdown([claim]) if by in (None, claim.by) and claim.by >= 0:
                call = {"call": "tsumo" if claim.tsumo else "ron"}
                self._incident(number, Incident("false-call", claim.by, call), at)
            case NoWinner() if by is not None and self._declared(by):
                self._incident(number, Incident("false-riichi", by, {}), at)
            case _ if not any(isinstance(said, Detail) for _, said in self._near(at)):
                raise refusal("typed.what_for")

    def _detail(self, number: int, said: Detail, at: int) -> None:
        latest = next((event for _, event in reversed(self.held) if not isinstance(event, Paid)), None)
        drawing = isinstance(said.otherwise, Action)
        if isinstance(latest, Incident) and said.by in (None, latest.by):
            latest.facts = {**latest.facts, **said.facts}
        elif isinstance(latest, Showdown | NoWinner) and not drawing:
            self.details = {**self.details, **said.facts}
        elif isinstance(said.otherwise, Action):
            self._move(number, said.otherwise)
        elif said.otherwise:
            self._add(number, said.otherwise, at)
        else:
            raise refusal("typed.what_for")

    # Payments

    def _scene(self) -> Scene:
        deal, book = self.deal, self.book
        dealer = deal.dealer
        if dealer is None and (self.opening or deal.number):
            dealer = ((deal.number or 1) - 1) % len(book.seats)
        known = dealer is not None or book.playing == book.seats
        resting = book.ask(book.table(), "resting", dealer or 0)
        scene = Scene(tuple(seat for seat in book.seats if known and seat not in resting), dealer)
        move = self._last_move()
        match next(
            (event for _, event in reversed(self.held) if isinstance(event, Showdown | Incident)), None
        ):
            case Showdown([claim]):
                source = move.by if claim.source is None and move and move.kind != "draw" else claim.source
                losers = ("EVERYONE",) if claim.tsumo else () if source is None else (source,)
                return scene._replace(winner=claim.by, losers=losers)
            case Incident(by=by) if by is not None:
                return scene._replace(losers=(by,))
            case None if isinstance(self._ruling, NoWinner) and len(told := self._ready()) == len(
                scene.playing
            ):
                ready = [seat for seat in told if told[seat]]
                owing = tuple(seat for seat in told if not told[seat] and (ready or self._declared(seat)))
                return scene._replace(winner=ready[0] if len(ready) == 1 else None, losers=owing)
            case None if move and move.declares:
                return scene._replace(losers=(move.by,))
            case None if move and move.kind == "extract":
                return scene._replace(winner=move.by, losers=("EVERYONE",))
        return scene

    def _transfer(self, number: int, said: Transfer, at: int) -> None:
        """Transfers that follow one another are one settlement."""
        scene = self._scene()
        price = not (said.payers or said.payees) and said.party in ((), (scene.winner,))
        if price and self._is_spelt_out(said, at):
            return
        before = self._just_before(number, at)
        if before and not said.party and bool(said.payers) != bool(said.payees):
            # In 「AがBに5000、Cに3000」 the second has the first's payer.
            said = said._replace(payers=said.payers or before.payers, payees=said.payees or before.payees)
        changes = settled(said, scene)
        amounts = [changes.get(seat, 0) for seat in range(max(changes) + 1)]
        if not (self.summed and (self.held or self.events)[-1][1] is self.summed[-1]):
            self.summed = []
        paid = next((each for each in self.summed if each.currency == said.currency), None)
        if paid is None:
            self.summed.append(paid := Paid(said.currency, ()))
            self._add(number, paid, at)
        paid.amounts = tuple(map(sum, zip_longest(paid.amounts, amounts, fillvalue=0)))

    def _just_before(self, number: int, at: int) -> Transfer | None:
        line, before = self.statements[at - 1]
        return before if line == number and isinstance(before, Transfer) else None

    def _unpaid(self, number: int, said: Transfer, at: int) -> None:
        """That one player paid nothing is news only if no other line says what was paid."""
        if (before := self._just_before(number, at)) and before.figures and before.currency == said.currency:
            raise refusal("typed.two_ways")
        others = [each for line, each in (*self.held, *self._near(at)) if line != number]
        if not (said.party and any(isinstance(each, Paid | Transfer) for each in others)):
            self._add(number, Paid(said.currency, (0,)), at)

    def _is_spelt_out(self, price: Transfer, at: int) -> bool:
        """In 「ロン 8000」 the figure is only the hand's price, if lines that follow say who paid what."""
        for _, said in self._near(at):
            if isinstance(said, Paid | Transfer) and said.currency == price.currency:
                return isinstance(said, Paid) or (
                    bool(said.payers) and "TABLE" not in (*said.payers, *said.payees)
                )
            if isinstance(said, (*_PLAY, Win, Incident)):
                break
        return False


def _on_one_tile(*claims: Claim) -> bool:
    """A player's second ron is another win, as in a fever."""
    return not any(claim.tsumo for claim in claims) and len({claim.by for claim in claims}) == len(claims)


def _one_claim(first: Claim, win: Win) -> Claim:
    more = win.claim
    sources, tiles = (
        {first.source, more.source} - {None},
        {tile.kind for tile in (first.tile, more.tile) if tile},
    )
    how_told = win.said != "worth only" or more.tsumo
    if len(sources) > 1 or len(tiles) > 1 or (how_told and first.tsumo != more.tsumo):
        raise refusal("typed.other_win")
    return replace(
        first,
        by=max(first.by, more.by),
        tile=first.tile or more.tile,
        source=next(iter(sources), None),
        flags=tuple(dict.fromkeys(first.flags + more.flags)),
        facts={**first.facts, **more.facts},
    )
