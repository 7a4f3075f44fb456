"""Exact blackjack odds. These modules load NumPy, so import them only when needed."""
