"""The counting course and TRAINING HI-LO, at the panel."""

import pytest

from appliance.cards.deck import DECK, RANKS, parse
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach.counter import by_count
from appliance.games.blackjack.coach.ramp import best_ramp, prospects
from appliance.games.blackjack.coach.trips import trip_risk
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Hand, Phase, Round
from appliance.model.book import RecordBook
from appliance.model.misses import Miss
from appliance.model.players import FIRST_RAMP, Options
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.panel.scene_parts import plain_text
from tests.rig import Cabinet, saved_game


def dial(cabinet, count):
    cabinet.press(*["+" if count > 0 else "-"] * abs(count), "OK")


def test_the_deck_goes_by_at_the_chosen_speed_and_a_right_count_sets_a_best_time(cabinet):
    cabinet.menu("COUNTING COURSE", "1 RUNNING")
    assert "Add 1 for each 2, 3, 4, 5 or 6" in " ".join(cabinet.frame.lines)
    cabinet.press("GO")
    cabinet.choose("0.5 s")
    cabinet.press("GO")
    seen = [row[2].replace("▒", "").strip() for row in cabinet.watch(23) if "OF 46" in row[0]]
    assert len(set(seen)) == len(seen) == 46
    dial(cabinet, sum((face[0] in "23456") - (face[0] in "TJQKA") for face in seen))
    assert (cabinet.screen[0][:5], cabinet.screen[2]) == ("RIGHT", "YOUR BEST     23.0 s")
    assert cabinet.saved.player.book.best == {"deck": 1, "fast deck": 1}


def test_the_true_count_is_rounded_down():
    cabinet = Cabinet(saved=saved_game().with_player(misses=(Miss("blackjack", "true -5 4"),)))
    cabinet.drill("MY MISSES")
    assert cabinet.screen[0] == "COUNT -5     DECKS 2"
    dial(cabinet, -3)
    assert cabinet.screen[0] == "RIGHT      -5 OVER 2"


def at_a_count(training, seen, cards, dealer, phase=Phase.PLAYING):
    """An open hand of a six-deck shoe, from which these ranks have gone."""
    gone = bytes(RANKS.index(rank) + 13 * (at % 4) for at, rank in enumerate(seen))
    table, rest = parse(f"{cards} {dealer}"), bytearray(DECK * 6)
    for card in gone + table:
        rest.remove(card)
    shoe = Shoe(gone + table + rest, len(gone), len(gone + table))
    round = Round(Rules(), 10, shoe, parse(dealer), (Hand(parse(cards), 10),), 0, 0, (), phase)
    options = Options(training=training)
    return Cabinet(
        saved=saved_game(
            "blackjack", Purse().restart(500).stake(10), {"blackjack": round}, options=options
        )
    )


@pytest.mark.parametrize("training", [Training.HI_LO, Training.COUNTER])
def test_an_index_play_is_right_and_what_perfect_memory_adds_is_a_fine_point(training):
    """The count is +3, but it is aces that the shoe is rich in, and they do not pay insurance."""
    cabinet = at_a_count(training, "23456" * 8 + "TJQK" * 6, "9S 8H", "AC 7D", Phase.INSURANCE)
    cabinet.press("YES")
    assert (cabinet.report.mistakes, cabinet.saved.player.misses) == (0, ())
    assert cabinet.shows("A fine point") == (training is Training.COUNTER)


def test_hi_lo_marks_the_chart_wrong_past_an_index_and_drills_it_at_that_count():
    cabinet = at_a_count(Training.HI_LO, "23456" * 6, "TS 2H", "3C 7D")
    cabinet.press("HIT")
    assert {"12 AGAINST 3", "TRUE COUNT +5", "Better STAND"} <= set(cabinet.frame.lines)
    cabinet.press("OK")
    cabinet.drill("MY MISSES")
    assert cabinet.shows("TRUE +5")
    cabinet.press("STD")
    assert cabinet.screen[:2] == ["RIGHT   12 v 3 AT +5", "Stand. Per 100 bet, "]
    assert "Index: stand from +2, else hit." in cabinet.frame.lines


def test_the_options_menu_explains_counter_training(cabinet):
    cabinet.menu("OPTIONS", *["TRAINING"] * 3)
    assert cabinet.screen[::2] == ["AND THE FINE POINTS ", ">TRAINING    COUNTER"]


def practising(*overrides, **player):
    cabinet = Cabinet(*overrides, saved=saved_game().with_player(**player))
    cabinet.menu("COUNTING COURSE", "6 AT")
    cabinet.press("GO", "DEAL")
    return cabinet


def stand(cabinet):
    while cabinet.saved.in_round or "OK" in cabinet.offers:
        cabinet.press(next(key for key in ("OK", "NO", "STD") if key in cabinet.offers))


@pytest.mark.parametrize(
    ("ramp", "raises", "words"),
    [
        ((1, 2, 4, 8, 12), 0, "BAD BET: RAMP IS 120"),
        ((1, 2, 4, 8, 12), 8, "YOUR BET IS FINE"),
        ((1, 2), 1, "YOUR BET IS FINE"),
        ((1, 2), 8, "BAD BET: RAMP IS 20"),
    ],
)
def test_every_fifth_round_asks_the_count_and_judges_the_bet_by_the_own_ramp(ramp, raises, words):
    cabinet = practising("blackjack.decks=2", "blackjack.insurance=no", ramp=ramp)
    cabinet.stack(
        "5C 6C 6D 4C TC 7C 5D 6H 6S 4D TD 7D 5H 6C 6D 4H 9H 7H 5S 6H 6S 4S 9S 7S 5C 5D 5H 4C 9C 8C"
    )
    for _ in range(5):
        cabinet.press("DEAL")
        cabinet.press(*["OK"] * cabinet.shows("WRONG BET"), "DBL")
        stand(cabinet)
    assert "Decks left 1.5" in cabinet.frame.lines
    cabinet.press(*["+"] * raises, "DEAL")
    assert cabinet.shows("BET 150?") == (raises > max(ramp))
    if cabinet.shows("BET 150?"):
        cabinet.press_firmly("YES")
    dial(cabinet, 18)
    assert (cabinet.screen[0], cabinet.screen[2].rstrip()) == ("RIGHT     IT WAS +18", words)
    assert "+18 over 1.5 decks TRUE +12" in cabinet.frame.lines
    assert cabinet.saved.player.book.runs["counts"] == 1


def test_practice_corrects_a_wrong_bet_at_once():
    cabinet = practising()
    cabinet.press("+", "DEAL")
    assert cabinet.screen[:3] == [
        "WRONG BET           ",
        "YOU BET           20",
        "YOUR RAMP SAYS    10",
    ]


def test_practice_has_a_new_shoe_and_its_own_chips_and_outlives_a_power_cut(cabinet):
    cabinet.deal("TS TH", "9C TD")
    cabinet.press("STD")
    before = cabinet.daemon.state.saved
    cabinet.menu("COUNTING COURSE", "6 AT")
    cabinet.press("GO", "DEAL")
    assert cabinet.shows("PRACTICE CHIPS 12000") and cabinet.saved.round is None
    cabinet.deal("5S 6H", "9C TD")
    assert cabinet.saved.round.shoe.discarded == 0
    cabinet.press("STD")
    assert any(line.startswith("Costs") and line.endswith("CHIPS") for line in cabinet.frame.lines)
    cabinet.press("OK")
    screen = cabinet.screen
    cabinet.power_cycle()
    assert cabinet.screen == screen
    cabinet.menu("END PRACTICE")
    cabinet.confirm()
    cabinet.close_the_report()
    after = cabinet.saved
    assert (after.player.last_rounds, after.sitting, after.contest) == (
        before.player.last_rounds,
        before.sitting,
        None,
    )
    assert after.player._replace(reports={}, misses=(), book=before.player.book) == before.player
    assert (cabinet.report.mistakes, cabinet.report.cost, len(after.player.misses)) == (1, 0, 1)


def test_losing_every_chip_ends_the_practice_and_refills_no_bank():
    cabinet = practising(ramp=(1,), purses={"bank": Purse().restart(70)})
    for _ in range(2):
        cabinet.stack("TS TC 7H TD")
        cabinet.bet_the_most()
        cabinet.press("DEAL")
        if cabinet.shows("BET 500?"):
            cabinet.press_firmly("YES")
        if cabinet.shows("RUNNING COUNT"):
            cabinet.press("OK", "OK")
        stand(cabinet)
    assert cabinet.shows("OUT OF CHIPS")
    cabinet.close_the_report()
    assert (cabinet.bank, cabinet.saved.contest) == (70, None)


def test_whoever_starts_to_count_gets_a_new_shoe(cabinet):
    cabinet.deal("TS TH", "9C TD")
    cabinet.press("STD")
    cabinet.menu("OPTIONS", "TRAINING")
    assert cabinet.saved.round
    cabinet.choose("TRAINING")
    assert cabinet.saved.round is None


def test_the_ramp_is_edited_beside_its_win_and_its_bankroll():
    cabinet = Cabinet("blackjack.decks=1")
    cabinet.menu("COUNTING COURSE", "5 YOUR")
    cabinet.press("GO")
    expected = prospects(by_count(Rules(decks=1)), FIRST_RAMP)
    assert cabinet.screen[0].startswith(f"WINS {round(10 * expected.win_per_100)} NEEDS ")
    outlook = cabinet.screen[0]
    cabinet.choose("EDIT YOURS")
    cabinet.press("▼", "+")
    assert cabinet.shows("TRUE +1 BET 30") and cabinet.screen[0] != outlook
    cabinet.press("OK")
    assert cabinet.saved.player.ramp == (1, 3, 4, 8, 12)


@pytest.mark.parametrize(("own", "asks"), [((1, 3, 12), True), (FIRST_RAMP, False)])
def test_a_spreads_best_ramp_replaces_an_edited_one_only_on_a_long_hold(own, asks):
    cabinet = Cabinet("blackjack.decks=1", saved=saved_game().with_player(ramp=own))
    cabinet.menu("COUNTING COURSE", "5 YOUR")
    cabinet.press("GO")
    cabinet.choose("BEST FOR A SPREAD")
    cabinet.press(*["-"] * 8)
    assert cabinet.screen[0] == "SPREAD 4:   10 TO 40"
    cabinet.press_firmly("USE")
    if asks:
        assert cabinet.shows("REPLACE YOUR RAMP?") and cabinet.saved.player.ramp == own
        cabinet.confirm()
    assert cabinet.saved.player.ramp == best_ramp(by_count(Rules(decks=1)), 4)


def test_sitting_out_and_a_trips_risk_are_given_in_coins_and_in_smallest_bets():
    cabinet, rules = Cabinet("blackjack.decks=1"), Rules(decks=1)
    cabinet.menu("COUNTING COURSE", "5 YOUR")
    cabinet.press("GO")
    cabinet.choose("SITTING OUT")
    win = prospects(by_count(rules), (0, *FIRST_RAMP[1:])).win_per_100
    rows = cabinet.read()
    wins = rows[rows.index("BET ONLY FROM +1") + 1]
    assert wins.split() == ["WINS", f"{10 * win:.0f}", f"({win:.1f})"]
    cabinet.press("MENU")
    cabinet.choose("RISK FOR A TRIP")
    cabinet.press("+", "▼", "+")
    assert [row.split() for row in cabinet.screen[:3]] == [
        ["GO", "BROKE:", f"{trip_risk(rules, FIRST_RAMP, 300, 2000):.1%}"],
        ["ROUNDS", "2000"],
        [">BANK", "3000=300", "BETS"],
    ]


def test_the_course_shows_what_is_passed_and_opens_on_the_next_step():
    book = RecordBook().with_achievement("deck").with_achievement("DECKS LEFT")
    cabinet = Cabinet(saved=saved_game().with_player(book=book))
    cabinet.menu("COUNTING COURSE")
    assert cabinet.screen[:2] == [" 2 DECKS LEFT PASSED", ">3 TRUE COUNT       "]


def test_the_indices_are_those_being_learnt_best_first_with_one_line_for_a_hand(cabinet):
    def listed():
        cabinet.choose("THE INDICES")
        lines = [plain_text(block) for (block,) in cabinet.frame.scene.groups]
        lines = [line for line in lines if " v " in line]
        cabinet.press("MENU")
        return lines

    cabinet.menu("COUNTING COURSE")
    assert listed()[0] == "16 v T: surrender if allowed, else stand from 0, else hit"
    cabinet.choose(*["HOW MANY"] * 3)
    every = listed()
    assert every[0] == "16 v T: surrender from -3, else stand from 0, else hit"
    assert len(every) == len({line.split(":")[0] for line in every}) > 90
    cabinet.choose("HOW MANY")
    assert len(listed()) == 6 == cabinet.saved.player.options.indices


def test_counting_that_begins_in_mid_round_gets_a_new_shoe_and_no_quiz_on_the_old_one(cabinet):
    for _ in range(4):
        cabinet.deal("TS TH", "9C TD")
        cabinet.press("STD")
    cabinet.deal("TS TH", "9C TD")
    cabinet.menu("OPTIONS", "ASK COUNT")
    cabinet.power_cycle()
    cabinet.press("STD")
    assert "The next round has a new shoe" in cabinet.frame.lines
    cabinet.press("DEAL")
    assert not cabinet.shows("RUNNING COUNT") and cabinet.saved.round.shoe.discarded == 0
    assert cabinet.saved.uncounted_shoes == ()


@pytest.mark.parametrize(("steps", "verdict"), [(0, "RIGHT"), (1, "RIGHT"), (2, "WRONG")])
def test_the_decks_left_are_judged_from_the_tray_to_the_nearest_half(steps, verdict):
    cabinet = Cabinet(saved=saved_game().with_player(misses=(Miss("blackjack", "discards 120"),)))
    cabinet.drill("MY MISSES")
    assert cabinet.screen[1] == "█" * 8 + "_" * 12
    dial(cabinet, steps)
    assert cabinet.screen[0].split() == [verdict, "3.7", "LEFT"]


@pytest.mark.parametrize("others", [1, 4])
def test_computer_seats_play_by_the_chart_and_their_cards_are_counted(others):
    cabinet = Cabinet(saved=saved_game(options=Options(show_count=True)))
    cabinet.menu("COUNTING COURSE", "6 AT")
    cabinet.press("GO")
    cabinet.choose(f"WITH {others}")
    cabinet.stack(
        " ".join(["6S"] * others + ["TS", "9C"] + ["5H"] * others + ["TH", "TD"] + ["2D"] * others)
    )
    cabinet.press("DEAL")
    *computer_seats, own = cabinet.saved.round.seats
    assert [(seat.moves, seat.staked) for seat in computer_seats] == [(("double",), 20)] * others
    assert cabinet.screen[1] == "YOU T♠ T♥         20"
    assert any(line.startswith(f"COUNT {3 * others - 2:+} ") for line in cabinet.frame.lines)
    cabinet.power_cycle()
    cabinet.press("DEAL")
    cabinet.menu("EVERYONE'S CARDS")
    assert cabinet.screen[1] == "SEAT 1 6♠ 5♥ 2♦   13"
    cabinet.leave()
    cabinet.press("STD")
    assert (own.moves, cabinet.saved.contest.chips.balance) == ((), 12_010)


def test_the_table_is_swept_into_the_tray_before_the_bet_is_asked_for():
    cabinet = Cabinet("blackjack.decks=1")
    cabinet.menu("COUNTING COURSE", "6 AT")
    cabinet.press("GO")
    cabinet.choose("WITH 4")
    cabinet.stack("9S 9H 9D 9C TS 7S KS KH KD KC TH TD")
    cabinet.press("DEAL")
    assert cabinet.frame.scene.status.tray == (1, 0, 1)
    cabinet.press("STD")
    scene = cabinet.frame.scene
    assert scene.settled and scene.status.tray == (1, 12 / 52, 1)
