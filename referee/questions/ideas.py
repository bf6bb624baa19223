"""The ideas that the code acts on. Their words and cues are in the base rulebook's question files."""

# These shape a sentence instead of adding to it.
FILLER = "filler"
BREAK = "break"
BUT = "but"
NOT_NEXT = "not-next"
NOT_LAST = "not-last"

ANY_NUMBER = "#"
ANY_TILE = "tile"
NONE_THERE = "-have"
"""What a negation means with no word to go with, as in ポンと言ったが、なかった or "but I didn't"."""
MISSPOKE = ("misspoke", "wrong")
"""What stands in place of a call or a tile that was only meant."""

# Who is spoken of.
ME, PERSON, SITTER = "me", "person", "sitter"
DEALER, NON_DEALER = "dealer", "non-dealer"
ROLES = (DEALER, NON_DEALER, SITTER)
PLAYERS = (ME, PERSON, *ROLES, "someone", "next-player", "one-of-them")

# What kind of question it is.
ENQUIRY = "enquiry"
HOW_MUCH = "how-much"
ASKS_LEAVE = "asks-leave"
PLAIN_LEAVE = "plain-leave"
"""It asks leave to do a thing, and nothing else."""
NO_STORY = "no-story"
"""It asks how things are, and tells of nothing that went wrong."""
MAY, OOPS = "may", "oops"
PENALTIES = ("chombo", "penalty")
WANTS_PENALTY = "wants-penalty"
TYPED_WIN = "typed-win"
"""It is worth trying on the calculator."""
NOT_A_RULING = "not-a-ruling"

UNSAID = "unsaid"
"""How a clause says that the book is silent."""
