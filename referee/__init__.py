"""A riichi-mahjong referee for house rules. `docs/library.md` describes these names."""

from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from referee.questions.answer import Answer as Answer
    from referee.questions.ask import ask as ask
    from referee.replaying.many import replay_all as replay_all
    from referee.replaying.replay import replay as replay
    from referee.replaying.report import Report as Report
    from referee.replaying.report import Violation as Violation
    from referee.rulings.book import Rulebook as Rulebook
    from referee.rulings.book import load_rulebook as load_rulebook
    from referee.rulings.quotes import quoting as quoting
    from referee.rulings.rule import rule as rule
    from referee.rulings.ruling import Ruling as Ruling
    from referee.rulings.score import score as score
    from referee.rulings.situation import Situation as Situation
    from referee.text import BadInput as BadInput

# Each name is imported when first used, so that a command pays only for what it needs.
_HOMES = {
    "Answer": "questions.answer",
    "BadInput": "text",
    "Report": "replaying.report",
    "Rulebook": "rulings.book",
    "Ruling": "rulings.ruling",
    "Situation": "rulings.situation",
    "Violation": "replaying.report",
    "ask": "questions.ask",
    "replay_all": "replaying.many",
    "load_rulebook": "rulings.book",
    "quoting": "rulings.quotes",
    "replay": "replaying.replay",
    "rule": "rulings.rule",
    "score": "rulings.score",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'referee' has no attribute '{name}'")
    return globals().setdefault(name, getattr(import_module(f"referee.{_HOMES[name]}"), name))
