"""Reads the settings file, checks it, and builds the `House` and the `Wiring` from it."""
