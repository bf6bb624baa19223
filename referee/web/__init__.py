"""The page for the table, and its API."""
