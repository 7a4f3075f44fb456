"""Rounds a minute for a practised player, who presses each key once, when it lights.

It runs on the virtual clock, with the same cards at each pace.
"""

import random
from dataclasses import replace

from appliance.model.players import Options, Pace
from appliance.model.purse import Purse
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.ui.page import SHORT_HOLD
from tests.rig import Cabinet, saved_game

ROUNDS = 300
REACTION, CONTACT = 0.25, 0.08  # seconds from the lamp to the press, and for which it is down


def wanted(cabinet):
    """Hit to 17, or hold any pairs and court cards."""
    round = cabinet.daemon.state.saved.round
    if cabinet.daemon.state.screens or not (round and round.is_open):
        return Key.DEAL
    if cabinet.daemon.state.saved.game == "poker":
        ranks = [card.face[0] for card in cabinet.frame.scene.cards]
        paired = {rank for rank in ranks if ranks.count(rank) > 1} or set("JQKA")
        holds = zip(SOFT_KEYS, ranks, round.held, strict=True)
        return next((key for key, rank, held in holds if rank in paired and not held), Key.DEAL)
    if "NO" in cabinet.frame.labels.values():
        return Key.DEAL
    (hand,) = cabinet.frame.scene.hands
    return Key.ONE if hand.total < 17 else Key.TWO


def rounds_a_minute(game, pace):
    saved = saved_game(game, Purse().restart(20_000), options=Options(pace=pace))
    cabinet, dealer = Cabinet("cabinet.delay_scale=1", saved=saved), random.Random(0)

    def shuffle(cards, _):
        return bytes(dealer.sample(sorted(cards), len(cards)))

    state = cabinet.daemon.state
    cabinet.daemon.state = replace(state, house=replace(state.house, shuffle=shuffle))
    start = cabinet.clock.now
    while cabinet.daemon.state.saved.player.rounds_finished < ROUNDS:
        while (key := wanted(cabinet)) not in cabinet.bench.lit:
            assert cabinet.frame.backlight, f"{key} never lit on {cabinet.screen}"
            cabinet.wait(0.01)
        cabinet.wait(REACTION)
        # A key that must be held is let go as soon as the player sees it act.
        seconds = SHORT_HOLD * cabinet.daemon.state.patience if key in cabinet.frame.to_hold else 0
        cabinet.touch(key, seconds + CONTACT)
        cabinet.wait(seconds + CONTACT)
    return 60 * ROUNDS / (cabinet.clock.now - start)


def main():
    print(f"{'rounds a minute':16}", *(f"{pace:>8}" for pace in Pace))
    for game in ("blackjack", "poker", "ten-point", "hundred-point"):
        print(f"{game:16}", *(f"{rounds_a_minute(game, pace):8.1f}" for pace in Pace))
