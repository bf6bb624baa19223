"""An evening's games, kept as a typed log."""
