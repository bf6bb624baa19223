"""Puts facts to a rulebook: replay, rule and score."""
