"""Whole random legal games, written as typed logs, and the checks that they make possible."""
