"""The 20x4 LCD: what to show on it, its controller's commands, and the adapters that carry them."""
