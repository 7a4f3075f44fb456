"""The rules of the blackjack table. Start reading with `engine.py`."""
