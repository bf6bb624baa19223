"""Runs checked rulebooks: code generation, traces and unknown facts. No mahjong."""
