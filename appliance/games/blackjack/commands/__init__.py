"""Blackjack's part of `cabinet advise`, `odds` and `simulate`."""
