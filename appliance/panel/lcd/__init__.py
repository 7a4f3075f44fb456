"""How each scene is laid out on the LCD. No other package knows how wide the LCD is."""
