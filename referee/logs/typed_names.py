"""What to make of a word that is not known: a player's name, or a slip to be mended."""

from __future__ import annotations

from collections.abc import Iterator
from difflib import get_close_matches
from itertools import pairwise, permutations

from referee.logs.typed_hand import Moves, Numbered
from referee.logs.typed_heading import with_players
from referee.logs.typed_lines import MAX_LINE, reader
from referee.logs.typed_statements import Dora, Tsumogiri, Win
from referee.rulings.book import Rulebook
from referee.table.events import SEAT_NAMES, Deal, Seat, Told
from referee.text import BadInput
from referee.words.tokens import Token, tokenize
from referee.words.vocabulary import spelling

_LONGEST_NAME = 12
_PARTICLES = frozenset({"SUBJECT", "OF", "TO", "FROM", "PAUSE", "ARROW"})


def _reads(book: Rulebook, names: tuple[str, ...], line: str) -> bool:
    try:
        return bool(reader(book, names)(line))
    except BadInput:
        return False


def _tokens(book: Rulebook, names: tuple[str, ...], line: str) -> list[Token]:
    return tokenize(line[:MAX_LINE].partition("#")[0], with_players(book, names))


def found_names(book: Rulebook, lines: list[str]) -> tuple[str, ...]:
    """The words that make lines readable if they are players. A name is clearest at the start of a line."""
    names: tuple[str, ...] = ()
    for most_new, opening in ((1, True), (1, False), (2, False), (3, False)):
        for line in lines:
            names = _named(book, names, line, min(most_new, len(book.seats) - len(names)), opening) or names
    return names


def _named(book: Rulebook, names: tuple[str, ...], line: str, room: int, opening: bool) -> tuple[str, ...]:
    if _reads(book, names, line):
        return names
    for name in _candidates(_tokens(book, names, line), line, opening) if room else ():
        if found := _named(book, (*names, name), line, room - 1, False):
            return found
    return ()


def _candidates(tokens: list[Token], line: str, opening: bool) -> Iterator[str]:
    """Names round the first unknown word, the likeliest first. One may hold known words, as さとし does."""
    start = end = next((at for at, token in enumerate(tokens) if "UNKNOWN" in token.senses), -1)
    if start < 0:
        return
    stray = start
    while start and tokens[start - 1].touches(tokens[start]) and not _ends_a_phrase(tokens, start - 1, stray):
        start -= 1
    while end + 1 < len(tokens) and tokens[end].touches(tokens[end + 1]) and _goes_on(tokens, end):
        end += 1
    if not (opening and start):
        longer = [end + 1] if end + 1 < len(tokens) and tokens[end].touches(tokens[end + 1]) else []
        for last in (end, *longer):
            name = line[tokens[start].start : tokens[last].end]
            if len(name) <= _LONGEST_NAME and name.replace("_", "").isalnum():
                yield name


def _ends_a_phrase(tokens: list[Token], at: int, stray: int) -> bool:
    """Whether a name can start only after this token."""
    senses = tokens[at].senses.keys()
    if senses & {"DEALER", "ARROW", "NUMBER", "SIGNED", "HONORIFIC"} or not tokens[at].text.isalpha():
        return True
    after_a_word = (
        at > 0
        and tokens[at - 1].touches(tokens[at])
        and tokens[at - 1].senses.keys() & {"SEAT", "DEALER", "HONORIFIC", "TILE"}
    )
    return bool(senses & _PARTICLES and after_a_word)


def _goes_on(tokens: list[Token], at: int) -> bool:
    """Whether the token after this one is still part of the name."""
    senses, rest = tokens[at + 1].senses.keys(), tokens[at + 2 : at + 3]
    if "HONORIFIC" in tokens[at].senses or not tokens[at + 1].text.isalpha():
        return False
    if senses & _PARTICLES:
        inside = any(tokens[at + 1].touches(each) and "SUBJECT" in each.senses for each in rest)
        return inside and "SUBJECT" not in senses
    return bool(senses & {"UNKNOWN", "FILLER"})


def in_seats(
    book: Rulebook, names: tuple[str, ...], dealer: Seat, statements: list[Numbered]
) -> tuple[str, ...]:
    """The first dealer, and then the others in the order that has fewest of them play out of turn."""
    follows = [
        (first, second)
        for first, second in pairwise(_turns(statements))
        if min(first, second) >= 0 and first != second
    ]
    deals = [said.dealer for _, said in statements if isinstance(said, Deal) and said.dealer is not None]
    seats = len(book.seats)

    def disorder(order: tuple[Seat, ...]) -> int:
        late = sum(
            (order.index(second) - order.index(first)) % len(book.playing) != 1 for first, second in follows
        )
        return late + sum(
            (order.index(second) - order.index(first)) % seats > 1 for first, second in pairwise(deals)
        )

    orders = ((dealer, *others) for others in permutations(seat for seat in book.seats if seat != dealer))
    return tuple(
        names[seat] if seat < len(names) else SEAT_NAMES[at]
        for at, seat in enumerate(min(orders, key=disorder))
    )


def _turns(statements: list[Numbered]) -> Iterator[Seat]:
    """Whose turn it was, in order, with -1 wherever that order was broken."""
    for _, said in statements:
        if isinstance(said, Moves | Tsumogiri):
            for move in said.actions if isinstance(said, Moves) else [said.discard]:
                yield from (-1, move.by) if move.kind in ("pon", "kan") else (move.by,)
        elif isinstance(said, Win) and said.claim.tsumo:
            yield said.claim.by
        elif not isinstance(said, Told | Dora):
            yield -1


def mend(book: Rulebook, names: tuple[str, ...], line: str, last: Seat | None) -> str | None:
    """A line much like this one that can be read. It is only ever offered."""
    if len(line) > MAX_LINE or _reads(book, names, line):
        return None
    tries: list[str] = []
    for token in _tokens(book, names, line):
        before, after = line[: token.start], line[token.end :]
        if "UNKNOWN" in token.senses and not tries:
            words = {
                word: word for word, senses in book.terms.vocabulary.words.items() if "FILLER" not in senses
            }
            words |= {spelling(name): name for name in names}
            near = (
                get_close_matches(spelling(token.text), words, n=5, cutoff=0.66)
                if len(token.text) > 1
                else []
            )
            tries += [before + words[word] + after for word in near]
            tries.append(
                " ".join(f"{before} {after}".split()) if token.start and not after.strip(" )）。") else ""
            )
        elif "MAYBE_DORA" in token.senses:
            tries.append(f"{before}{token.text}表示{after}")
    if last is not None and 0 <= last < len(book.seats):
        tries.append(f"{names[last] if last < len(names) else SEAT_NAMES[last]} {line.strip()}")
    return next((each for each in tries if _reads(book, names, each)), None)
