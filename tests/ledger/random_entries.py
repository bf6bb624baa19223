"""Entries that a table might make. Many do not fit the table or the book, and are refused."""

WORTH = ("mangan", "haneman", "mangan red=1", "3 han 40 fu", "2 han 30 fu", "baiman ura=1", "yakuman")
MISHAPS = (
    "spilled-pocchi tile=5gz",
    "false-call call=pon",
    "false-call call=chi",
    "revealed-hand call=ron",
    "extra-tile",
)


def random_entry(dice, evening):
    """Its lines. The game is ended, and the dice thrown, when they are due."""
    names = [evening.names[seat] for seat in evening.coming.playing]
    one, other = dice.sample(names, 2)
    if evening.dice_owed and dice.random() < 0.7:
        chance = evening.dice_owed[0]
        return [f"{chance.by} dice called 1-4 rolls 1-4 2-3 2-5 3-6 source={chance.source}"]
    if evening.stage == "game-over" or (evening.stage == "may-end" and dice.random() < 0.5):
        return ["end"]
    noten = [f"{name} noten" for name in names if name != one]
    tiles = [f"{one} holds 234678p23478s99m", "table dora=1z2z ura=3z3z"]
    return dice.choice(
        [
            [f"{one} riichi"],
            [f"{one} riichi"],
            [f"{one} riichi shuba"],
            [f"{one} extracts {dice.choice('春北')}"],
            [f"{one} tsumo {dice.choice(WORTH)}"],
            [f"{one} ron from {other} {dice.choice(WORTH)}"],
            [*tiles, f"{one} has ippatsu_live=no", f"{one} tsumo 9s"],
            [f"{one} holds 234678p23478s99m", "table dora=1z ura=3z", f"{one} ron 9s from {other}"],
            [*noten, f"{one} incident {dice.choice(MISHAPS)}"],
            [f"{one} incident {dice.choice(MISHAPS)}"],
            [f"draw tenpai {one}"],
            ["draw tenpai none"],
            [f"draw tenpai {one}", f"paid {one} 1000 {other} -1000"],
        ]
    )
