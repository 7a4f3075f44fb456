"""Finds what is wrong with the Pi, the wiring or the settings, and says how to mend it."""
