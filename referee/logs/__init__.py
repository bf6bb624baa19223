"""A reader for each log format, all to the same events."""
