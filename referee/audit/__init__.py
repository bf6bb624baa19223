"""Checks, prints and compares rulebooks."""
