"""Trips made of shoes that the real engine has played, drawn again and again at random."""

import random

import numpy as np

from appliance.games.blackjack.commands.autoplay import _counted_nets


def played_shoes(rules, rounds, seed=1):
    """Return each round's true count and net in bets, and the round at which each shoe starts."""
    chance, played, starts = random.Random(seed), [], []

    def shuffle(cards):
        if len(cards) == 52 * rules.decks:
            starts.append(len(played))
        return bytes(chance.sample(cards, len(cards)))

    for true, net in _counted_nets(rules, rounds, shuffle):
        played.append((true, net / rules.min_bet))
    trues, nets = zip(*played, strict=True)
    return np.array(trues), np.array(nets, float), np.array(starts)


def played_trip_risk(shoes, ramp, bankroll, rounds, trips):
    """Return the share of trips in which the bankroll is all gone at the end of some round."""
    trues, nets, starts = shoes
    won = nets * np.array(ramp)[trues.clip(0, len(ramp) - 1)]
    chance = np.random.default_rng(1)
    money, at, end = np.full(trips, float(bankroll)), np.zeros(trips, int), np.zeros(trips, int)
    is_broke = np.zeros(trips, bool)
    for _ in range(rounds):
        shuffling = at == end
        shoe = chance.integers(len(starts) - 1, size=shuffling.sum())
        at[shuffling], end[shuffling] = starts[shoe], starts[shoe + 1]
        money += won[at]
        at += 1
        is_broke |= money <= 0
    return is_broke.mean()
