"""A player's book: best hands, milestones and sittings, and how a rare win is celebrated."""

from dataclasses import replace

import pytest

from appliance.cards.deck import parse
from appliance.games.blackjack.rules.wording import MOVES
from appliance.games.catalogue import GAMES
from appliance.machine.milestones import MILESTONES, QUIET_ROUNDS
from appliance.model.book import BEST_HANDS, LONGEST_SITTING, SITTINGS, RecordBook
from appliance.model.misses import Miss
from appliance.model.players import Statistics
from appliance.model.purse import Purse
from appliance.model.sitting import Sitting
from appliance.panel.frame import Frame, Sound
from appliance.panel.keys import SOFT_KEYS
from appliance.panel.plot import Plot
from appliance.panel.scene import Article, GameScene
from tests.rig import Cabinet, saved_game

PACED = "cabinet.delay_scale=1"


def regular(*overrides, game="blackjack", bank=500, **player):
    """Someone who is past their first rounds."""
    saved = saved_game(game, Purse().restart(bank))
    return Cabinet(*overrides, saved=saved.with_player(statistics=Statistics(99), **player))


def book(cabinet):
    """With any marks that are waiting to be saved."""
    return cabinet.daemon.state.saved.player.book


def earned(cabinet):
    return [one.name for one in MILESTONES if one.is_earned_in(book(cabinet))]


def play(cabinet, player, then, *keys):
    cabinet.deal(player, "TC 9D", then)
    for key in keys:
        cabinet.settle()
        cabinet.press(key)


def three_sevens(cabinet):
    play(cabinet, "7S 7H", "7D", "HIT")


def right_play(cabinet):
    play(cabinet, "TS TH", "", "STD")


def wrong_play(cabinet):
    play(cabinet, "TS TH", "KS", "HIT")


@pytest.mark.parametrize(
    ("player", "then", "keys", "hand", "milestones"),
    [
        ("AS KH", "", [], "BLACKJACK", []),
        ("5S 6H", "KD", ["DBL"], "DOUBLE TO 21", ["DOUBLE TO 21"]),
        ("6S 8H", "7D", ["DBL"], "SIX-SEVEN-EIGHT", ["DOUBLE TO 21", "SIX-SEVEN-EIGHT"]),
        ("2S 3H", "4D 5C 7H", ["HIT"] * 3, "FIVE-CARD 21", ["FIVE-CARD 21"]),
        ("AS AH", "KD 9S", ["SPL"], "CLEAN SPLIT", ["CLEAN SPLIT"]),
        ("AS AH", "KD 8S", ["SPL"], "TWENTY-ONE", []),
    ],
)
def test_a_round_gives_its_rarest_hand_and_all_its_milestones(player, then, keys, hand, milestones):
    play(cabinet := Cabinet(), player, then, *keys)
    assert [one.name for one in cabinet.saved.player.book.hands] == [hand]
    assert earned(cabinet) == milestones


def hold_all(cabinet, cards):
    cabinet.thinking_time = 99  # no mark is needed, and poker's are slow to work out
    cabinet.start()
    cabinet.stack(cards)
    cabinet.press("DEAL")
    cabinet.settle()
    cabinet.press(*SOFT_KEYS, "DEAL")


@pytest.mark.parametrize(
    ("variant", "cards", "hand", "milestones"),
    [
        ("bonus", "AS AH AD AC 3S", "FOUR OF A KIND", ["FOUR OF A KIND"]),
        ("deuces-wild", "AS AH AD 2C 9S", "WILD FOUR", []),
    ],
)
def test_four_of_a_kind_is_any_four_but_a_wild_one(variant, cards, hand, milestones):
    hold_all(cabinet := Cabinet("cabinet.games=poker", f"poker.variant={variant}"), cards)
    assert (book(cabinet).hands[0].name, earned(cabinet)) == (hand, milestones)


def test_best_hands_keeps_the_latest_of_each_of_the_rarest_kinds(cabinet):
    three_sevens(cabinet)
    play(cabinet, "AS KH", "")
    play(cabinet, "5S 6H", "KD", "HIT")
    play(cabinet, "5S 6H", "KD", "DBL")
    play(cabinet, "6S 8H", "7D", "HIT")
    play(cabinet, "AD QD", "")
    cabinet.menu("YOUR BOOK", "BEST HANDS")
    rows = [row for row in cabinet.read() if row]
    assert len(book(cabinet).hands) == BEST_HANDS
    assert rows[:2] + rows[6:8] == ["THREE SEVENS", "7♠ 7♥ 7♦", "BLACKJACK", "A♦ Q♦"]


def celebration(cabinet):
    for _ in range(200):
        scene = cabinet.daemon.frame.scene
        if isinstance(scene, GameScene) and scene.status.cheer:
            return scene.status.cheer, cabinet.daemon.frame.sound
        cabinet.wait(0.05)
    raise AssertionError("nothing was celebrated")


def test_a_rare_win_is_celebrated_more_than_a_blackjack():
    play(ordinary := Cabinet(PACED), "AS KH", "")
    three_sevens(rare := Cabinet(PACED))
    hold_all(four := Cabinet(PACED, "cabinet.games=poker"), "9S 9H 9D 9C 3S")
    steps, sound = celebration(rare)
    assert celebration(four)[0] == steps > celebration(ordinary)[0]
    assert sound is Sound.FANFARE


def test_a_milestone_is_announced_until_it_is_read_and_never_again():
    three_sevens(cabinet := regular())
    cabinet.power_cycle()
    assert cabinet.shows("MILESTONE!") and cabinet.shows("THREE SEVENS")
    cabinet.press("OK")
    cabinet.power_cycle()
    three_sevens(cabinet)
    assert cabinet.shows("WON 10")


def test_a_run_of_taps_on_deal_leaves_a_milestone_on_show_long_enough_to_be_seen():
    three_sevens(cabinet := regular(PACED))
    screens = cabinet.tap("DEAL", 40, 0.3)
    assert sum("THREE SEVENS" in "".join(screen) for screen in screens) >= 3


def test_a_late_mark_waits_for_the_end_of_the_next_round():
    cabinet = regular(book=RecordBook(runs={"plays": 19}))
    cabinet.thinking_time = 3
    right_play(cabinet)
    cabinet.deal("TS TH", "TC 9D")
    cabinet.wait(4)
    assert earned(cabinet) == ["STEADY HAND"] and "STD" in cabinet.lit
    cabinet.press("STD")
    assert cabinet.shows("STEADY HAND")


def test_a_milestone_that_comes_up_under_a_finger_is_not_dismissed():
    cabinet = regular(PACED, book=RecordBook(runs={"plays": 19}))
    cabinet.thinking_time = 6
    right_play(cabinet)
    while not cabinet.shows("STEADY HAND"):
        cabinet.wait(0.1)
    cabinet.tap("DEAL", 2, 0.8)
    assert cabinet.shows("STEADY HAND") and not cabinet.saved.in_round


def test_a_newcomers_milestones_wait_and_are_then_announced_in_turn(cabinet):
    three_sevens(cabinet)
    play(cabinet, "5S 6H", "KD", "DBL")
    for _ in range(QUIET_ROUNDS - 2):
        assert cabinet.shows("BANK")
        play(cabinet, "AS KH", "")
    for name in ("DOUBLE TO 21", "THREE SEVENS", "BANK"):
        assert cabinet.shows(name)
        cabinet.press("DEAL")


def test_the_goal_follows_the_run_which_a_hint_does_not_help_and_a_mistake_ends():
    cabinet = regular(book=RecordBook(runs={"drills": 2, "plays": 7}))
    right_play(cabinet)
    play(cabinet, "TS TH", "", "HINT", "STD")
    cabinet.menu("YOUR BOOK", "MILESTONES")
    assert cabinet.shows("STEADY HAND 8/20")
    cabinet.leave()
    wrong_play(cabinet)
    cabinet.menu("YOUR BOOK")
    assert cabinet.shows("GOAL: QUICK STUDY")


def test_the_goal_is_a_milestone_of_an_enabled_game():
    cabinet = regular("cabinet.games=ten-point", book=RecordBook(best={"plays": 150}))
    cabinet.press("OK", "OK", "OK")
    cabinet.menu("YOUR BOOK")
    assert cabinet.shows("GOAL: FIVE-CARD 21")


def test_drills_earn_milestones_which_wait_for_the_table():
    miss = Miss("blackjack", "pair 10 6 TT HSDPR", run=2)
    cabinet = regular(book=RecordBook(runs={"drills": 9}), misses=(miss,))
    cabinet.drill("MY MISSES")
    cabinet.press(MOVES["stand"].key)
    assert earned(cabinet) == ["QUICK STUDY", "LESSON LEARNT"] and cabinet.shows("RIGHT")


@pytest.mark.parametrize(
    ("path", "keys", "run"),
    [
        (["PARTY", "START THE PARTY"], [], 0),
        (["CHALLENGE"], ["GO"], 1),
        (["COUNTING COURSE", "6 AT"], ["GO"], 1),
    ],
)
def test_chips_earn_no_hands_or_points_and_a_party_nothing_at_all(path, keys, run):
    cabinet = regular()
    cabinet.stack("7S TC 7H 9D 7D" if run else "7S TS TC 7H TH 9D 7D")
    cabinet.menu(*path)
    cabinet.press(*keys)
    while not cabinet.saved.in_round:
        cabinet.press("DEAL")
    cabinet.take_turns("HIT", *([] if run else ["STD"]))
    achievements = {"plays": run} if run else {}
    assert cabinet.saved.round.seats[0].hands[0].cards == parse("7S 7H 7D")
    assert book(cabinet) == RecordBook(runs=achievements, best=achievements)


def test_going_broke_keeps_the_book():
    wrong_play(cabinet := regular(bank=10))
    cabinet.press("DEAL")
    assert (cabinet.bank, cabinet.saved.player.book.banks) == (500, (0,))


@pytest.mark.parametrize("takes_a_name", [False, True])
def test_a_book_outlasts_a_cash_out_only_under_a_name(cabinet, takes_a_name):
    three_sevens(cabinet)
    kept = book(cabinet)
    if takes_a_name:
        cabinet.menu("PLAYERS", "GUEST TAKES")
        cabinet.spell("A")
        cabinet.leave()
    cabinet.menu("CASH OUT")
    cabinet.confirm()
    assert kept.hands and cabinet.saved.player.book == (kept if takes_a_name else RecordBook())
    assert cabinet.saved.guest.book == RecordBook()


def test_a_late_mark_goes_to_its_own_sitting_and_another_table_begins_the_next(cabinet):
    right_play(cabinet)
    cabinet.thinking_time = 30
    wrong_play(cabinet)
    cabinet.sit_at("STRIP")
    assert book(cabinet).accuracy == (100,)
    cabinet.wait(30)
    cabinet.thinking_time = 0.001
    play(cabinet, "5S 4H", "KD", "HIT", "STD")
    assert (book(cabinet).accuracy, book(cabinet).banks) == ((50, 100), (500, cabinet.bank))


def test_someone_who_never_gets_up_has_sittings_and_the_oldest_goes():
    full = RecordBook(
        accuracy=(70,) * SITTINGS, banks=tuple(range(1201, 1201 + SITTINGS)), rounds=1
    )
    right_play(cabinet := regular(book=full))
    for _ in range(LONGEST_SITTING - 1):
        play(cabinet, "AS KH", "")
    assert book(cabinet).banks[-2:] == (1230, 1245)
    wrong_play(cabinet)
    assert book(cabinet).accuracy == (*[70] * (SITTINGS - 2), 100, 0)
    assert book(cabinet).banks[-2:] == (1240, 1235)


def test_a_plot_is_bars_on_the_lcd_and_figures_on_the_serial_line():
    plot = Plot("Accuracy", (30, 40, 50, 60, None, 70, 80, 90, 100), 30, 100, "%")
    frame = Frame(Article("", ((plot,),), part=range(1)))
    assert frame.rows[:3] == (
        "ACCURACY        100%",
        "100%      ▂▄▆█      ",
        "30%  ▂▄▆█ ████      ",
    )
    assert frame.lines == ("Accuracy, oldest first: 30% 40% 50% 60% - 70% 80% 90% 100%",)


def test_a_guest_is_told_that_cashing_out_ends_their_book(cabinet):
    cabinet.deal("AS KH", "9C 7D")
    cabinet.settle()
    cabinet.menu("CASH OUT")
    assert "BOOK, TRAINING GO" in {screen[1].strip() for screen in cabinet.watch(8)}


def test_a_mark_that_comes_after_its_sitting_has_ended_begins_no_sitting():
    cabinet = Cabinet()
    cabinet.thinking_time = 60
    cabinet.deal("TS 6H", "9C 7D", "KS")
    cabinet.press("HIT")
    state = cabinet.daemon.state
    ended = replace(state, saved=replace(state.saved, sitting=Sitting()))
    (review,) = ended.saved.player.reviews
    marked = ended.session.after_mark(review, review.marked_by(GAMES[review.game].judge))
    assert len(marked.player.book.banks) == len(state.saved.player.book.banks) == 1
