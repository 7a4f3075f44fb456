import subprocess
import sys

import pytest

from appliance.cards.deck import DECK, parse
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.rules import engine as blackjack
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Phase
from appliance.games.catalogue import GAMES
from appliance.model.players import Options, Report
from appliance.model.question import Training
from appliance.panel.keys import Key
from tests.rig import Cabinet, saved_game


def blinking(cabinet):
    seen = []
    for _ in range(7):
        cabinet.wait(0.1)
        seen.append(cabinet.bench.lit)
    return frozenset.union(*seen) - frozenset.intersection(*seen)


def lines(cabinet, row=2):
    return [screen[row].strip() for screen in cabinet.watch(4.1)]


def test_hint_names_the_move_then_prices_the_others_and_writes_nothing(cabinet):
    cabinet.deal("8S 8H", "AC 7D")
    cabinet.press("HINT")
    assert cabinet.screen[2:] == ["HINT: NO, PRESS DEAL", "DEAL: NO    YES     "]
    assert blinking(cabinet) == {Key.DEAL}
    cabinet.press(Key.DEAL)
    table, writes = cabinet.screen, cabinet.chip.writes
    cabinet.press("HINT")
    assert (cabinet.screen[2].strip(), blinking(cabinet)) == ("HINT: SPLIT, KEY 4", {Key.FOUR})
    for price in ("SUR 1.36", "HIT 1.49", "STD 2.99", "DBL 6.63"):
        cabinet.press("HINT")
        assert cabinet.screen == [*table[:2], f"{price} COINS WORSE", table[3]]
    cabinet.press("HINT")
    assert (cabinet.screen, cabinet.chip.writes) == (table, writes)


def test_the_coach_is_asked_the_same_whatever_the_hidden_card_and_the_order():
    def question(hidden, then):
        cabinet = Cabinet()
        cabinet.deal("TS 6H", f"9C {hidden}", then)
        return Decision.of(cabinet.saved.round, 490)

    assert question("TD", "5S") == question("2D", "KS")


def test_a_slow_coach_holds_up_nothing_and_its_stale_answer_is_dropped(cabinet):
    cabinet.deal("5S 6H", "6C TD", "9S")
    cabinet.thinking_time = 2
    cabinet.press("HINT")
    cabinet.wait(0.2)
    assert cabinet.shows("THINKING")
    cabinet.press("HIT", "HINT")
    assert lines(cabinet)[-2:] == ["THINKING...", "HINT: STAND, KEY 2"]


def test_a_coach_that_fails_stops_nothing(cabinet, monkeypatch):
    monkeypatch.setattr(Decision, "answer", lambda self: 1 / 0)
    cabinet.deal("TS 9H", "9C 9D")
    cabinet.press("HINT")
    assert cabinet.shows("NO HINT")
    cabinet.press("STD")
    assert cabinet.bank == 510


def test_numpy_is_not_loaded_before_it_is_needed():
    code = "import sys, appliance.cli.run, appliance.cli.play; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


def poker():
    cabinet = Cabinet(saved=saved_game("poker"))
    cabinet.press("DEAL", "MAX")
    cabinet.stack("KD AH TD 8H 2H")
    cabinet.press("DEAL")
    return cabinet


def test_a_poker_hint_says_what_to_press_and_steps_through_the_next_best_holds():
    cabinet = poker()
    cabinet.press(Key.ONE, Key.THREE, "HINT")
    assert cabinet.screen[:3] == [
        "HINT: HOLD K♦A♥     ",
        "PRESS 2 AND 3       ",
        "K♦* A♥* T♦  8♥  2♥  ",
    ]
    assert not any("0.47" in line for line in cabinet.frame.lines)
    assert blinking(cabinet) == {Key.TWO, Key.THREE}
    cabinet.press(Key.TWO, Key.THREE)
    assert (cabinet.shows("PRESS DEAL"), blinking(cabinet)) == (True, {Key.DEAL})
    tops = []
    for _ in range(5):
        cabinet.press("HINT")
        tops.append(cabinet.screen[0].split(":")[0])
    assert tops == ["2ND", "3RD", "4TH", "5TH", "BET 5       BANK 495"]
    cabinet.press("HINT", "HINT")
    assert (lines(cabinet, row=1), blinking(cabinet)) == (["0.01 A COIN WORSE"], set())
    cabinet.press(Key.FIVE)
    assert cabinet.shows("BET 5")


def test_a_hand_worth_nothing_is_told_to_draw_five():
    cabinet = Cabinet(saved=saved_game("poker"))
    cabinet.stack("3D 2C 6C 5H 9S")
    cabinet.press("DEAL", "DEAL", "HINT")
    assert [row.strip() for row in cabinet.screen[:2]] == ["HINT: DRAW FIVE", "HOLD DEAL DOWN"]


@pytest.mark.parametrize("game", GAMES)
def test_how_to_play_explains_hint(game):
    cabinet = Cabinet(f"cabinet.games={game}")
    cabinet.menu("HOW TO PLAY")
    assert "HINT shows the best move" in " ".join(cabinet.read())


def rich_in_tens(options):
    """One deck with its threes to sixes gone, and 12 against a 2, where basic strategy hits."""
    top = bytes(card for card in DECK if card % 13 in (2, 3, 4, 5)) + parse("TS 2C 2H 9D")
    shoe = Shoe(top + bytes(card for card in DECK if card not in top), drawn=16)
    last = blackjack.deal(Rules(decks=1), 10, 0, shoe, None)._replace(shoe=shoe, phase=Phase.OVER)
    saved = saved_game("blackjack", rounds={"blackjack": last}, options=options)
    cabinet = Cabinet("blackjack.decks=1", saved=saved)
    cabinet.press("DEAL", "DEAL")
    assert cabinet.shows("YOU T♠ 2♥")
    return cabinet


@pytest.mark.parametrize(
    ("training", "move", "mistakes"),
    [
        (Training.BASIC, "HIT", 0),
        (Training.BASIC, "STD", 0),
        (Training.COUNTER, "HIT", 0),
        (Training.HI_LO, "HIT", 1),
        (Training.COUNTER, "STD", 0),
    ],
)
def test_the_bare_chart_is_wrong_only_for_someone_who_is_learning_its_indices(
    training, move, mistakes
):
    cabinet = rich_in_tens(Options(training=training))
    cabinet.press(move)
    assert (cabinet.report.plays, cabinet.report.mistakes) == (
        1,
        mistakes,
    )


def test_the_count_leaves_out_the_hidden_card():
    cabinet = Cabinet(
        "blackjack.decks=1", saved=saved_game("blackjack", options=Options(show_count=True))
    )
    cabinet.deal("2S 3H", "9C KD")
    assert lines(cabinet)[1] == "COUNT +2     TRUE +2"


@pytest.mark.parametrize(
    ("presses", "verdict", "right"), [(["-"] * 3, "RIGHT", 1), (["+"], "WRONG", 0)]
)
def test_the_count_is_asked_for_at_the_shuffle(presses, verdict, right):
    cabinet = Cabinet(
        "blackjack.penetration=1%", saved=saved_game("blackjack", options=Options(ask_count=True))
    )
    cabinet.deal("AS KH", "9C KD")
    cabinet.press("DEAL", *presses, "OK")
    assert cabinet.shows(f"{verdict} IT WAS -3")
    assert cabinet.report == Report(counts_asked=1, counts_right=right)
    assert cabinet.saved.player.bank.wagered == 20


def test_the_count_is_shown_at_the_insurance_offer():
    cabinet = Cabinet(saved=saved_game(options=Options(show_count=True)))
    cabinet.deal("2S 3H", "AC KD")
    assert [line.split()[0] for line in lines(cabinet)[:2]] == ["INSURE", "COUNT"]
