"""Whatever is pressed, and whenever the power goes, these hold."""

import time
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.cards.deck import DECK
from appliance.games.catalogue import GAMES
from appliance.hardware.lcd.display import Lcd
from appliance.hardware.threaded import ThreadedLcd
from appliance.model.players import Options, Pace
from appliance.model.purse import CAP, Purse
from appliance.model.question import Training
from appliance.panel.keys import DOUBLE_TAP, Key
from appliance.panel.lcd.glyphs import GLYPHS
from appliance.panel.lcd.grid import COLUMNS, ROWS
from appliance.table.hints import BLINK
from appliance.virtual.i2c import I2cBus
from tests.rig import Cabinet, VirtualClock, saved_game
from tests.storage.states import player
from tests.sweeps import samples
from tests.terminal import PATIENCE

HOUSES = [
    [],
    ["cabinet.generator=classic", "cabinet.shuffle=riffle", "poker.pay_table=6/5"],
    ["blackjack.decks=1", "blackjack.penetration=1", "blackjack.dealer_hits_soft_17=yes"],
    ["blackjack.decks=8", "blackjack.blackjack_pays=6:5", "blackjack.max_bet=50000"],
    ["blackjack.min_bet=500", "blackjack.max_hands=2", "cabinet.delay_scale=0.05"],
    ["blackjack.min_bet=5", "blackjack.hole_card=none", "poker.variant=deuces-wild"],
    ["blackjack.min_bet=25", "blackjack.resplit_aces=yes", "blackjack.double_on=10-11"],
]


class WithLcdThread(Cabinet):
    """As `cabinet run` has it. The wire has its own clock, since one thread moves the game's."""

    def __init__(self, *overrides, saved):
        self._wire_clock = wire_clock = VirtualClock()
        super().__init__(*overrides, saved=saved, bus=lambda _, *rest: I2cBus(wire_clock, *rest))

    def _lcd_driver(self):
        display = Lcd(self.bench.wiring.lcd, self._wire_clock, lambda _: self.bench.bus)
        return ThreadedLcd(display, self._wire_clock)

    def wait(self, seconds):
        super().wait(seconds)
        deadline = time.monotonic() + PATIENCE
        while self.screen != list(self.daemon.frame.rows) and time.monotonic() < deadline:
            time.sleep(0.001)

    def cut_power(self):
        super().cut_power()
        self.lcd.close()


def ever_lit(cabinet):
    """The lamps that are lit now, or within the next blink of a hint."""
    lit = cabinet.bench.lit
    if cabinet.daemon.state.view.hint:
        cabinet.wait(BLINK)
    return lit | cabinet.bench.lit


def check_screen(cabinet):
    state, frame = cabinet.daemon.state, cabinet.frame
    assert [len(row) for row in frame.rows] == [COLUMNS] * ROWS
    assert all(char.isascii() or char in GLYPHS for char in "".join(frame.rows))
    assert len(set("".join(frame.rows)) & set(GLYPHS)) <= 8
    assert cabinet.screen == list(frame.rows)
    assert state.screens or ever_lit(cabinet) == frame.live
    backpack = cabinet.bench.bus.backpack
    assert (backpack.lcd.overruns, backpack.unsettled) == (0, 0)


def check_money(before, after):
    """Only a player's own stakes, results and fresh starts move their purses."""

    def worth(saved, one):
        is_staked = saved.in_round and one is saved.player and not saved.contest
        purses = one.purses.values()
        return sum(purse.balance - purse.granted for purse in purses) + (
            is_staked and saved.round.staked
        )

    earlier = {one.name: one for one in (before.player, *before.roster)}
    for one in (after.player, *after.roster):
        if old := earlier.get(one.name):
            finished = one.rounds_finished - old.rounds_finished
            assert worth(after, one) - worth(before, old) == (
                after.player.last_rounds[-1].net if finished else 0
            )
            assert (
                one.name == before.player.name and not before.contest
            ) or one.purses == old.purses
        for purse in one.purses.values():
            assert purse.balance == purse.granted + purse.paid - purse.wagered
            assert 0 <= purse.balance <= CAP


def check_cards(saved):
    for game, round in saved.rounds.items():
        if game == "poker":
            assert (len(set(round.hand)), sorted(round.deck)) == (5, list(DECK))
            continue
        cards, discarded, drawn = round.shoe
        on_table = round.dealer + b"".join(hand.cards for hand in round.hands)
        assert Counter(cards) == Counter(DECK * round.rules.decks)
        assert Counter(on_table) == Counter(cards[discarded:drawn])


def position(cabinet):
    state = cabinet.daemon.state
    return state.committed, state.screens, state.view


@pytest.mark.parametrize("kind", [Cabinet, WithLcdThread])
@settings(max_examples=samples(4, 20))
@given(
    st.sampled_from(HOUSES),
    st.sampled_from([10, 35, 500, 49_990]),
    st.sampled_from(["blackjack", *GAMES]),
    st.randoms(use_true_random=True),
)
def test_random_presses_leave_the_cabinet_in_a_legal_state(kind, house, coins, game, random):
    options = Options(
        True, Pace.USUAL, random.choice(list(Training)), *random.choices([True, False], k=2)
    )
    roster = (player("ANN", 1194), player("BOB", 20))[: random.randrange(3)]
    saved = saved_game(game, Purse().restart(coins), options=options, roster=roster)
    cabinet = kind(*house, saved=saved)
    for _ in range(50):
        if (
            roster
            and not cabinet.saved.is_busy
            and "MENU" in cabinet.lit
            and random.random() < 0.15
        ):
            cabinet.leave()
            before = cabinet.saved
            cabinet.press(*["MENU", "DEAL", "DEAL"] * ("MENU" in cabinet.lit))  # change player
            check_money(before, cabinet.saved)
        cabinet.settle()  # no dead end
        cabinet.wait(DOUBLE_TAP if cabinet.daemon.state.pace else 0)
        check_screen(cabinet)
        before = position(cabinet)
        if random.random() < 0.03:
            cabinet.power_cycle()
            assert cabinet.daemon.state.committed == before[0]
            cabinet.wait(0.01)  # for the coach to mark the last play again
            continue
        key = random.choice(sorted(cabinet.bench.lit) * 3 + list(Key))
        if before[1] and random.random() < 0.4:
            key = Key.MENU  # or most of the time would be spent in the menu
        was_lit = key in ever_lit(cabinet)
        (cabinet.press_firmly if key in cabinet.frame.to_hold else cabinet.press)(key)
        if not before[1]:  # in play, not in a menu
            assert (position(cabinet) != before) == was_lit, (key, cabinet.screen)
        check_money(before[0], cabinet.daemon.state.saved)
        check_cards(cabinet.daemon.state.saved)
    assert cabinet.saved == cabinet.daemon.state.committed
    cabinet.cut_power()


def rounds_after(pause):
    cabinet = Cabinet()
    cabinet.wait(pause)
    cabinet.press("DEAL", "DEAL")
    return cabinet.saved.round.shoe.cards


def test_the_players_timing_picks_the_shuffle():
    assert rounds_after(0.5) == rounds_after(0.5)
    assert rounds_after(0.5) != rounds_after(0.52)


def test_waiting_stirs_at_least_fifty_times_a_second_and_writes_nothing(cabinet):
    writes, before = cabinet.chip.writes, cabinet.daemon.state
    cabinet.wait(1)
    assert cabinet.daemon.state.ticks - before.ticks >= 50
    assert cabinet.daemon.state.chance != before.chance
    assert cabinet.chip.writes == writes
