"""Makes from a full log one that a player might remember, or one with a single fault in it."""

import re

from referee.tiles.notation import parse_tiles, write_tiles

_PLAIN_DISCARD = re.compile(r"[A-D] discards \S+")


def hidden(rng, lines, share):
    """Each tile, or line that can be left out, goes with the chance `share`. Lines keep their numbers."""
    lines = [_veiled(rng, line, share) for line in _with_gaps(rng, lines, share)]
    return "\n".join(lines) + "\n"


def _with_gaps(rng, lines, share):
    """A gap takes the place of whole turns, in which nothing was declared, called or extracted."""
    lines, at = list(lines), 0
    while at < len(lines) - 2:
        end = at
        while _is_plain_turn(lines[end : end + 3]) and rng.random() < (0.8 if end > at else share / 3):
            end += 2
        if end > at:
            lines[at:end] = ["...", *[""] * (end - at - 1)]
        at = end + 1
    return lines


def _is_plain_turn(lines):
    words = [line.split()[1:2] for line in lines]
    return words == [["draws"], ["discards"], ["draws"]] and _PLAIN_DISCARD.fullmatch(lines[1])


def _veiled(rng, line, share):
    words = line.split()
    if len(words) < 2 or rng.random() >= share:
        return line
    if words[1] in ("draws", "discards"):
        return " ".join([*words[:2], "?", *words[3:]])
    if words[1] == "holds" or words[0] in ("ura", "wall"):
        return "" if rng.random() < 0.6 else " ".join([*words[:-1], _partly(rng, words[-1])])
    if words[0] == "dora":
        return "" if rng.random() < 0.3 and len(parse_tiles(words[1])) > 2 else line
    return "" if words[0] == "paid" else line


def _partly(rng, tiles):
    return write_tiles(None if rng.random() < 0.5 else tile for tile in parse_tiles(tiles))


def without_indicators(text, unseen):
    """The indicators are all left out, or the opening ones are `unseen` and the rest left out."""
    opening = re.sub(r"(?m)^(hand .*\n(?:points .*\n)?)dora .*", r"\1ドラ ??" if unseen else r"\1", text)
    return re.sub(r"(?m)^dora .*", "", opening)


def mispaid(rng, game):
    """The log with one payment wrong, and its line."""
    line = rng.choice(game.payments)
    words = game.lines[line - 1].split()
    change = 1000 if words[1] == "points" else 1
    words[3] = str(int(words[3]) + change)
    if len(words) > 5:
        words[5] = str(int(words[5]) - change)
    return _with(game.lines, line, " ".join(words), replaces=True), line


def misplayed(rng, game):
    """The log with one illegal move, its line and who made it."""
    slip = rng.choice(game.slips)
    return _with(game.lines, *slip), slip.line, slip.text[0]


def _with(lines, line, text, replaces):
    return "\n".join([*lines[: line - 1], text, *lines[line - 1 + replaces :]]) + "\n"
