"""Plain data: what is saved, what is set, and what the coach can be asked."""
