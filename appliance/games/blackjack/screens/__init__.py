"""What the panel shows during a round of blackjack, and what each key does."""
