"""A press on a key that is lit and labelled is never dropped, unless it is a double tap."""

import random

import pytest

from appliance.games.catalogue import GAMES
from appliance.machine import presses
from appliance.model.players import Options, Pace
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.panel.keys import Key
from appliance.panel.scene import Menu
from tests.rig import Cabinet, saved_game
from tests.safety.every_page import CONTACT, Core, every_page, is_an_editor
from tests.sweeps import sweep

GAP = 0.4


def paced(game="blackjack", **options):
    saved = saved_game(game, Purse().restart(500), options=Options(**options))
    return Cabinet("cabinet.delay_scale=1", saved=saved)


def dealt(player, dealer, then="", **options):
    cabinet = paced(**options)
    cabinet.deal(player, dealer, then)
    cabinet.settle()
    return cabinet


@pytest.fixture
def choices(monkeypatch):
    """Every choice that has been made."""
    made, choose = [], presses.choose
    monkeypatch.setattr(presses, "choose", lambda choice: made.append(choice) or choose(choice))
    return made


def lit_and_labelled(cabinet):
    """The lamps also flash for a win, with no labels."""
    frame = cabinet.daemon.frame
    return cabinet.bench.lit.intersection(frame.labels) - frame.to_hold - {Key.MENU}


def play_quickly(cabinet, choices, chance):
    """The player likes to press the same key again."""
    key = Key.DEAL
    for _ in range(60):
        while not (lit := lit_and_labelled(cabinet)):
            cabinet.wait(0.05)
        key = key if key in lit and chance.random() < 0.5 else chance.choice(sorted(lit))
        before, screen = len(choices), cabinet.screen
        cabinet.touch(key, CONTACT)
        cabinet.wait(GAP)
        assert len(choices) == before + 1, f"key {key} was dropped at {screen}"


@sweep
@pytest.mark.parametrize("pace", Pace)
@pytest.mark.parametrize("game", GAMES)
def test_a_practised_player_has_no_press_dropped_in_any_game(choices, game, pace):
    training = Training.BASIC if pace is Pace.FAST else Training.OFF
    play_quickly(paced(game, pace=pace, training=training), choices, random.Random(game + pace))


@pytest.mark.parametrize("path", [["PARTY", "START"], ["CHALLENGE"], ["DRILLS", "PAIRS"]], ids=str)
def test_a_practised_player_has_no_press_dropped_in_a_contest_or_a_drill(choices, path):
    cabinet = paced(pace=Pace.FAST)
    cabinet.menu(*path)
    play_quickly(cabinet, choices, random.Random(str(path)))


@sweep
def test_on_every_page_a_key_that_is_still_live_acts_again_after_a_moment():
    """In a menu the moment is 0.2 s, and anywhere else 0.4 s."""
    for state in every_page().states:
        for key in Core(state).frame.labels:
            core = Core(state)
            core.press(key)
            is_in_a_menu = isinstance(core.frame.scene, Menu) and not is_an_editor(core.state)
            core.wait((0.2 if is_in_a_menu else GAP) - CONTACT)
            if key in core.frame.labels.keys() - core.frame.to_hold:
                made = len(core.acts)
                core.press(key)
                assert len(core.acts) == made + 1, (key, core.frame.rows)


def test_menus_are_moved_through_at_five_presses_a_second():
    cabinet = paced()
    for key in (
        Key.MENU,
        Key.ONE,
        Key.ONE,
        Key.FIVE,
        Key.ONE,
        Key.FIVE,
        Key.TWO,
        Key.TWO,
        Key.DEAL,
    ):
        cabinet.touch(key, CONTACT)
        cabinet.wait(0.2)
    assert cabinet.screen[0] == "█" * 20  # OPTIONS, SERVICE, LCD TEST


def test_each_back_goes_one_level_and_a_run_of_them_stops_at_the_first_menu():
    cabinet = dealt("8S 8H", "9C 7D")
    cabinet.menu("SERVICE", "METERS")
    screens = cabinet.tap("BACK", 6, 0.2)
    assert [
        any(f">{row}" in "".join(screen) for screen in screens) for row in ("METERS", "SERVICE")
    ] == [True, True]
    assert (cabinet.shows(">OPTIONS"), cabinet.saved.round.moves) == (True, ())
    assert any("MENU=EXIT" in screen[3] for screen in cabinet.watch(4))


@pytest.mark.parametrize("gap", [0.4, 0.5, 0.75])
def test_each_hit_takes_a_card(gap):
    cabinet = dealt("2S 2H", "9C 7D", "AS AH AD AC 2C 2D 3C 3D")
    cabinet.tap("HIT", 8, gap)
    assert cabinet.saved.round.moves == ("hit",) * 8


def test_a_double_tap_hits_once_and_refused_taps_do_not_extend_the_wait():
    cabinet = dealt("2S 2H", "9C 7D", "AS AH AD AC", pace=Pace.FAST)
    cabinet.tap("HIT", 2, 0.25)
    assert cabinet.saved.round.moves == ("hit",)
    cabinet.tap("HIT", 3, 0.2)
    assert cabinet.saved.round.moves == ("hit",) * 3


def test_a_key_is_dark_while_the_double_tap_guard_holds_it():
    cabinet = paced()
    cabinet.hold("DEAL", 0.03)
    assert cabinet.lit == {"+", "MENU"}
    cabinet.wait(0.3)
    assert cabinet.lit == {"+", "MENU", "DEAL"}


def test_with_no_delays_there_is_no_guard_against_a_double_tap(cabinet):
    cabinet.tap("DEAL", 2, 0.1)
    assert cabinet.saved.player.bank.wagered == 10


def test_a_card_is_held_and_let_go_as_fast_as_a_finger_can():
    cabinet = paced("poker")
    cabinet.press("DEAL", "DEAL")
    cabinet.settle()
    cabinet.tap(Key.ONE, 2, 0.15)
    cabinet.tap(Key.TWO, 3, 0.15)
    assert cabinet.saved.round.held == (False, True, False, False, False)


def test_a_double_tap_that_wakes_the_cabinet_makes_no_move():
    cabinet = dealt("TS TH", "9C 7D")
    cabinet.wait(601)
    cabinet.tap(Key.ONE, 2, 0.25)
    assert (cabinet.frame.backlight, cabinet.saved.round.moves) == (True, ())
