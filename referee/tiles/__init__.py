"""Tiles, their notation and their arithmetic. No rules."""
