"""Turns a question in the players' own words into facts to rule on."""
