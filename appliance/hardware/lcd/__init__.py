"""The 20x4 LCD: what to show on it, and the adapter that carries the bytes."""
