"""Mahjong as people type it: one vocabulary, one tokenizer, and a parser for grammars over its tokens."""
