"""The rule language: syntax, parser, layers and types. No mahjong."""
