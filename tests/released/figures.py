"""What of a command's JSON must stay as it was: its figures, and none of its words."""

KEPT = {
    *("id", "passed", "hands", "violations", "rulings", "hand", "event", "by"),
    *("legal", "verdict", "han", "fu", "yakuman", "points", "chips", "score"),
    *("names", "rows", "entry", "game", "changes", "games", "finished", "totals"),
}


def figures(said):
    if isinstance(said, list):
        return [figures(each) for each in said]
    if not isinstance(said, dict):
        return said
    return {
        key: value if key in ("points", "chips", "score") else figures(value)
        for key, value in said.items()
        if key in KEPT and value not in (None, {}, [])
    }
