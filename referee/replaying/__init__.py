"""Follows a log event by event, and reports where it departs from a rulebook."""
