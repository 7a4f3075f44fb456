"""What happens at a blackjack table. Start with `engine.py`."""
