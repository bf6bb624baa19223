"""An evening's accounts, kept as a typed log: see `docs/ledger.md`."""
