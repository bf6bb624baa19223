"""Measurements beside other mahjong programs. `docs/performance.md` has the method and the figures."""
