"""The machine's state, and the parts that screens are made of."""
