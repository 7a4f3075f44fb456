"""A run of taps acts once: a key whose meaning has changed rests until it is left alone."""

import random
from typing import NamedTuple

import pytest

from appliance.games import GAMES
from appliance.machine import presses
from appliance.machine.step import step
from appliance.model.players import Options, Pace
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.model.saved import HighScore, Saved
from appliance.panel.keys import Key
from tests.rig import Cabinet, saved_game
from tests.storage.states import player

FAST = Options(pace=Pace.FAST)


def paced(saved=None, *overrides):
    return Cabinet("cabinet.delay_scale=1", *overrides, saved=saved)


def dealt(player, dealer, then="", coins=500, options=FAST):
    cabinet = paced(saved_game(bank=Purse().restart(coins), options=options))
    cabinet.deal(player, dealer, then)
    cabinet.settle()
    return cabinet


def test_the_new_label_shows_at_once_and_only_the_tapped_key_is_dark():
    cabinet = dealt("TS 6H", "AC 7D")
    cabinet.press("NO")
    cabinet.settle()
    assert cabinet.screen[3] == "HIT STD DBL     SUR "
    assert cabinet.lit == {"HIT", "STD", "DBL", "HINT", "MENU"}
    cabinet.wait(0.45)
    assert "SUR" in cabinet.lit


def test_with_no_delays_there_is_no_rest(cabinet):
    cabinet.tap("DEAL", 2, 0.25)
    assert cabinet.saved.player.bank.wagered == 10


def test_no_to_insurance_twice_does_not_surrender_however_long_the_dealer_peeks():
    cabinet = dealt("TS 6H", "AC 7D", options=Options())
    cabinet.tap("NO", 2, 0.8)
    assert cabinet.saved.round.moves == ("decline",)


def test_hit_changes_its_meaning_with_each_card():
    cabinet = dealt("2S 3H", "9C 7D", "2C 2D")
    cabinet.tap("HIT", 2, 0.2)
    assert cabinet.saved.round.moves == ("hit",)


def test_tapping_deal_through_the_last_coin_leaves_the_result_and_says_to_let_go():
    cabinet = dealt("TS 6H", "TC TD", coins=10)
    cabinet.press("STD")
    screens = cabinet.tap("DEAL", 30, 0.25)
    assert any("LET GO OF DEAL" in screen[2] for screen in screens)
    assert (cabinet.bank, cabinet.shows("YOU T♠ 6♥"), "DEAL" in cabinet.lit) == (0, True, True)
    assert not cabinet.shows("LET GO")


def test_dealing_again_at_the_same_bet_gives_way_after_two_seconds():
    cabinet = dealt("TS 6H", "TC TD")
    cabinet.stack("2S 9C 3H 7D")
    cabinet.press("STD")
    screens = cabinet.tap("DEAL", 16, 0.25)
    result = [screen for screen in screens if "LOSE 10" in screen[2]]
    assert (len(result), cabinet.saved.player.bank.wagered) in [(8, 20), (9, 20)]


def test_a_bet_that_the_bank_has_lowered_is_not_the_same_bet():
    cabinet = paced(saved_game(bank=Purse().restart(30), options=FAST))
    cabinet.press("DEAL", "+")
    cabinet.deal("TS 6H", "TC TD")
    cabinet.settle()
    cabinet.press("STD")
    cabinet.tap("DEAL", 20, 0.25)
    assert cabinet.bank == 10


def test_hammering_surrender_or_the_initials_ok_does_not_raise_the_bet():
    cabinet = dealt("TS 6H", "9C 7D")
    cabinet.tap("SUR", 12, 0.33)
    signing = paced(saved_game(scores=(HighScore(900, player=0),)))
    signing.press("+")
    signing.tap("OK", 3, 0.3)
    assert (cabinet.daemon.state.view.bet, signing.daemon.state.view.bet) == (None, None)
    assert (cabinet.bank, signing.saved.scores) == (495, (HighScore(900, "A--"),))


@pytest.mark.parametrize("options", [Options(), FAST])
def test_tapping_deal_does_not_draw_a_dealt_straight_away(options):
    cabinet = paced(saved_game("poker", options=options))
    cabinet.start()
    cabinet.wait(1)
    cabinet.stack("5S 6H 7D 8C 9S")
    cabinet.tap("DEAL", 12, 0.5)
    assert cabinet.saved.in_round and cabinet.shows("5♠  6♥  7♦  8♣  9♠")


def test_tapping_through_the_deck_in_rhythm_stops_at_the_question():
    cabinet = paced()
    cabinet.menu("COUNTING COURSE", "1 RUNNING COUNT")
    cabinet.press("GO")
    cabinet.choose("YOUR OWN PACE")
    cabinet.wait(1)
    screens = cabinet.tap("DEAL", 55, 0.5)
    assert any("45 OF 46" in screen[0] for screen in screens)
    assert cabinet.shows("THE RUNNING COUNT?")


def test_a_key_that_must_be_held_can_be_held_at_once():
    cabinet = paced(saved_game(bank=Purse().restart(900)))
    cabinet.press("MENU", "DEAL", "▼", "▼")
    cabinet.tap(Key.FIVE, 12, 0.3)
    assert (cabinet.shows("CASH OUT?"), cabinet.bank) == (True, 900)
    cabinet.press("BACK", "OK")
    cabinet.confirm()
    assert cabinet.bank == 500


# What a player would say can be done twice running, and what does no more than go on.
STEPPERS = {"▲", "▼", "<", ">", "+", "-", "+1", "+10", "-1", "-10", "x1", "x2", "x5", "x10"}
ONWARD = {"", "OK", "GO ON", "BACK", "MENU", "HINT", "START", "PLAY", "NEXT", "DEAL", "RULES"}
ONWARD |= {"EDIT", "KEY", "STOP"}


class Act(NamedTuple):
    at: float
    label: str
    before: object
    after: object


class Acts(list):
    """Every press that has done something on this cabinet."""

    cabinet = None


@pytest.fixture
def acts(monkeypatch):
    seen, choose = Acts(), presses._choose

    def spy(key, choice):
        after = choose(key, choice)
        seen.append(Act(after.now, choice.label.strip(), seen.cabinet.daemon.state, after))
        return after

    monkeypatch.setattr(presses, "_choose", spy)
    return seen


def decisions(state):
    """All that is the player's to decide, and that going on must leave alone."""
    saved, one = state.saved, state.saved.player
    granted = {name: one.purse(setup.till).granted for name, setup in state.house.setups.items()}
    secrets = saved.party and [person.placed for person in saved.party.people]
    lasting = (one.name, one.options, one.progress, saved.game, saved.seatings, saved.scores)
    return lasting, granted, state.view.bet or 0, any(secrets or ())


def check_run(cabinet, acts, key, chance):
    """Only the first tap may decide anything. The rest step, or go on after two seconds."""
    acts.clear()
    acts.cabinet, began, gap = cabinet, cabinet.clock.now, chance.uniform(0.15, 0.55)
    cabinet.tap(key, chance.randint(2, 12), gap)
    last = Act(began, None, None, None)
    for act in acts:
        if act.at > began + 0.1:
            steps = {act.label, last.label} <= STEPPERS and not act.before.saved.in_round
            pages = act.label == last.label and act.label in {*STEPPERS, "GO ON", "NEXT"}
            if not (steps or (pages and act.before.screens)):
                check_only_goes_on(act, last)
        last = act


def check_only_goes_on(act, last):
    before, after = act.before.saved, act.after.saved
    assert act.label in ONWARD and act.at >= last.at + 2
    lasting, granted, bet, secrets = decisions(act.after)
    assert (lasting, granted) == decisions(act.before)[:2] or before.party
    assert bet in (0, act.before.view.bet) and secrets <= decisions(act.before)[3]
    if after.round is not before.round and after.round and not before.party:
        assert not before.in_round
        assert after.round.bet == before.player.bets.get(before.game, after.round.bet)


def random_runs(cabinet, acts, chance, runs):
    acts.cabinet = cabinet
    for _ in range(runs):
        live = sorted(cabinet.frame.live - {Key.MENU})
        is_lost = cabinet.daemon.state.screens and live and chance.random() < 0.2
        key = Key.MENU if is_lost else chance.choice([*live, Key.DEAL, Key.DEAL] * 4 + list(Key))
        if chance.random() < 0.4:  # so that the run begins while cards are falling
            cabinet.touch(chance.choice([other for other in live if other != key] or [Key.HINT]))
            cabinet.wait(chance.uniform(0.1, 1.5))
        check_run(cabinet, acts, key, chance)


@pytest.mark.parametrize("fast", [False, True])
@pytest.mark.parametrize("game", GAMES)
def test_in_every_game_a_run_begun_at_any_moment_decides_one_thing(acts, game, fast):
    chance = random.Random(f"{game} {fast}")
    options = Options(
        True,
        Pace.FAST if fast else Pace.USUAL,
        chance.choice(list(Training)),
        False,
        chance.random() < 0.5,
    )
    guest = player(None, chance.choice([10, 40, 800]))._replace(options=options)
    saved = Saved(game, guest, scores=(HighScore(600),), roster=(player("ANN", 90),) * fast)
    random_runs(paced(saved, "blackjack.penetration=5%"), acts, chance, 16)


@pytest.mark.parametrize(
    "path", [["PARTY", "START THE PARTY"], ["CHALLENGE", "GO"], ["DRILLS", "PAIRS"]], ids=str
)
def test_and_in_a_party_a_challenge_and_a_drill(acts, path):
    cabinet = acts.cabinet = paced(saved_game(options=FAST))
    cabinet.menu(*[page for page in path if page != "GO"])
    cabinet.press(*[page for page in path if page == "GO"])
    cabinet.wait(1)
    random_runs(cabinet, acts, random.Random(str(path)), 20)


MENU_PAGES = [
    "GAMES",
    "CHANGE TABLE",
    "PLAYERS",
    "PARTY",
    "CHALLENGE",
    "THE CHART",
    "DRILLS",
    "COUNTING COURSE",
    "CASH OUT",
    "HOW TO PLAY",
    "LAST TEN ROUNDS",
    "YOUR BOOK",
    "OPTIONS",
    "POWER OFF",
]
SERVICE_PAGES = ["LAMP TEST", "LCD TEST", "GENERATOR TEST", "RESET"]


@pytest.mark.parametrize(
    "path", [[page] for page in MENU_PAGES] + [["SERVICE", page] for page in SERVICE_PAGES], ids=str
)
def test_and_on_every_key_of_the_pages_that_random_play_seldom_finds(acts, path):
    cabinet = acts.cabinet = paced(saved_game(bank=Purse().restart(800)))
    cabinet.menu(*path)
    cabinet.wait(0.7)
    arrived, chance = cabinet.daemon.state, random.Random(str(path))
    keys = sorted(cabinet.frame.live - cabinet.frame.to_hold)
    assert keys
    for key in keys:
        cabinet.daemon._commit(step(arrived, None, cabinet.clock.now))
        cabinet.wait(0.01)
        check_run(cabinet, acts, key, chance)
        assert acts
