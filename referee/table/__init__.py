"""What a camera over the table would see, and the words that clauses have for it."""
