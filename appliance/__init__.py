"""A blackjack cabinet for the Raspberry Pi. docs/architecture.md is the map."""

__version__ = "3.0.0"
