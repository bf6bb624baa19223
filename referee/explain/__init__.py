"""Rulings, tables and reports in words. `docs/library.md` describes these names."""

from referee.explain.explanation import explain
from referee.explain.parts import Explanation
from referee.explain.text import render
from referee.phrases import phrase
from referee.rulings.voice import Voice

__all__ = ["Explanation", "Voice", "explain", "phrase", "render"]
