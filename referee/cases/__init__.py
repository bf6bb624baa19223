"""The casebook runner."""
