"""Three games of blackjack on one engine: casino, ten-point and hundred-point."""
