"""Puts rulings into words."""
