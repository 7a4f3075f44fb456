"""What all games share: bets, payouts, hints, training and shuffling."""
