"""Playing cards, and the shoe that deals them."""
