import pytest

from appliance.model.purse import Purse
from appliance.panel.keys import SOFT_KEYS, Key
from tests.rig import Cabinet, saved_game


def dealt(cards, *overrides, bank=500):
    cabinet = Cabinet(*overrides, saved=saved_game("poker", Purse().restart(bank)))
    cabinet.press("DEAL", "MAX")
    cabinet.stack(cards)
    cabinet.press("DEAL")
    return cabinet


def test_holds_sit_under_the_cards_and_survive_a_power_cut():
    cabinet = dealt("KD KH TD 8H 2H 3C 3S KS")
    cabinet.press(Key.ONE, Key.TWO, Key.THREE, Key.THREE)
    cabinet.power_cycle()
    assert cabinet.screen == [
        "BET 5       BANK 495",
        "JACKS OR BETTER     ",
        "K♦  K♥  T♦  8♥  2♥  ",
        "HELDHELD            ",
    ]
    cabinet.press("DEAL")
    assert cabinet.screen[:3] == [
        "PAID 45     BANK 540",
        "FULL HOUSE       5x9",
        "K♦  K♥  3♣  3♠  K♠  ",
    ]


@pytest.mark.parametrize(
    ("cards", "rows"),
    [
        ("TD TH 4D 8H 2H", ["LOST 5      BANK 495", "PAIR BELOW JACKS    "]),
        ("AD TH 4D 8H 2H", ["LOST 5      BANK 495", "NO PAIR             "]),
        ("AD AH 4D 8H 2H", ["BET BACK    BANK 500", "JACKS OR BETTER  5x1"]),
    ],
)
def test_a_poker_result_says_why_the_hand_won_or_lost(cards, rows):
    cabinet = dealt(cards)
    cabinet.press(*SOFT_KEYS, "DEAL")
    assert cabinet.screen[:2] == rows


def test_a_five_coin_royal_with_49905_leaves_50000():
    cabinet = dealt("JS AS TS KS QS", bank=49_905)
    cabinet.press(*SOFT_KEYS, "DEAL", "-", "-")
    assert cabinet.bank == 50_000


def test_a_round_is_paid_by_the_table_that_it_was_dealt_under():
    cabinet = dealt("2H 6H 9H JH KH", "poker.pay_table=8/5")
    cabinet.configure()
    cabinet.power_cycle()
    cabinet.menu("PAY TABLE")
    assert {"ROYAL FLUSH      800", "FULL HOUSE         8", "FLUSH              5"} <= set(
        cabinet.read()
    )
    cabinet.press("MENU", "MENU", "MENU", *SOFT_KEYS, "DEAL")
    assert cabinet.bank == 520


def test_quick_holds_are_not_dropped_on_a_slow_card():
    cabinet = dealt("KD KH TD 8H 2H")
    cabinet.chip.sync_time = 0.3
    for index, key in enumerate(SOFT_KEYS[:3]):
        cabinet.touch(key, after=0.1 * index)
    cabinet.wait(1.5)
    assert cabinet.saved.round.held == (True, True, True, False, False)


def test_the_generator_test_matches_the_command(cabinet, command):
    cabinet.menu("SERVICE", "GENERATOR TEST")
    shown = " ".join(cabinet.screen).split()
    cabinet.press("DEAL")
    shown += " ".join(cabinet.screen).split()
    assert shown == command("rng", "lcg32", "--seed", "0x1337D00D", "--count", 16).out.split()


def test_the_payoff_test_steps_through_every_score_on_a_scratch_bank(cabinet):
    before, pages = cabinet.saved.player.bank, []
    for _ in range(10):
        cabinet.power_cycle()
        cabinet.menu("SERVICE", "PAYOFF TEST")
        pages.append(cabinet.screen)
        cabinet.press("DEAL")
    assert pages[0][0] == "RNG 1337D00D   BET 5"
    assert [page[1][-7:] for page in pages] == [f"SCORE {score}" for score in range(10)]
    assert [int(page[2].split()[1]) for page in pages] == [0, 1, 2, 3, 4, 6, 9, 25, 50, 800]
    assert pages[9][2:] == ["PAYS 800 PAYOFF 4000", "BANK 49905 -> 50000 "]
    assert (cabinet.screen, cabinet.saved.player.bank) == (pages[0], before)


def test_the_service_pages_leave_the_real_generator_alone():
    def register_after(pages):
        cabinet = Cabinet("cabinet.generator=lcg32")
        cabinet.menu("SERVICE", "PAYOFF TEST")
        cabinet.press(*[Key.DEAL] * pages)
        state = cabinet.daemon.state
        return state.ticks, state.chance["lcg32"]

    ticks, register = register_after(3)
    stirred = 0x1337D00D
    for _ in range(ticks):
        stirred = (1664525 * stirred + 1013904223) % 2**32
    assert register == stirred
