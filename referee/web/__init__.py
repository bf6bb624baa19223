"""The page and its JSON API: see `docs/page.md`."""
