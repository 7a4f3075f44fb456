"""Exact poker odds. These modules build tables, so import them only when needed."""
