"""Every page of random play, with the longest names and figures, on every display."""

import random
from dataclasses import replace
from fractions import Fraction

import pytest

from appliance.cards.deck import parse
from appliance.games.catalogue import GAMES
from appliance.model.book import NotableHand, RecordBook
from appliance.model.challenge import Challenged
from appliance.model.players import Options, Pace, Player, Report, Statistics
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.model.saved import HighScore, Saved
from appliance.model.sitting import Marks, Sitting, Staked
from appliance.panel.frame import Frame
from appliance.panel.keys import Key
from appliance.panel.lcd.pages import pages_of
from appliance.panel.scene import Menu, Notice, Seats
from appliance.panel.scene_parts import Fact, Money, Seat, ShownCard, Status
from tests.gallery import scenes
from tests.panel.whole import check_lcd
from tests.picture.legibility import assert_legible
from tests.rig import Cabinet
from tests.sweeps import samples, sweep

NAMES = ["WWWWWWWW", "CAROLINE", "ÉMILIÅNØ", "MAXIMMMM", "GRANDMAS"]
HALF = Fraction(1, 2)
DEAR = ["blackjack.min_bet=495", "blackjack.max_bet=49995", "cabinet.title=Señora José's Casino"]
BOOK = RecordBook(
    (
        NotableHand("FIVE-CARD 21", 250, parse("AS AH AD AC AS 2S 2H 2D 2C 2S 3H 3D")),
        NotableHand("WILD STRAIGHT FLUSH", 250, parse("2S 2H 2D 5C 6C"), 1),
    ),
    accuracy=(0, None, 100) * 10,
    banks=(0, 50_000, 49_999) * 10,
)


def rich(number):
    balance = 49_000 + HALF
    bank = Purse(balance, 1_234_567, 98_765_432, 87_654_321, balance + 11_111_111)
    purses = {"bank": bank, "ten-point": Purse().restart(49_999)}
    options = Options(True, Pace.USUAL, list(Training)[number % 4], True, number % 2 == 0, 10)
    statistics = Statistics(1_234_567, 654_321, 0, 99, 24_997 + HALF, balance)
    reports = dict.fromkeys(GAMES, Report(1_234_567, 123_456, 98_765.4, 1234, 12_345, 12_345))
    return Player(NAMES[number], purses, options, statistics, {}, reports, id=number + 1, book=BOOK)


def household(game, seated):
    people = [rich(number) for number in range(len(NAMES))]
    sitting = Sitting(
        123_456, -12_345 - HALF, (Staked("poker", None, 9**8),), Marks(9, 1234, 9e4, 2)
    )
    return Saved(
        game,
        people.pop(seated),
        roster=tuple(people),
        scores=tuple(HighScore(49_999 + HALF, name) for name in NAMES),
        challenges=tuple(Challenged(name, "poker", -0.1234, 20) for name in NAMES),
        sitting=sitting,
    )


def frames_of_random_play(seed, presses=130):
    chance = random.Random(seed)
    game = [*GAMES, "blackjack"][seed % 5]
    cabinet = Cabinet(*DEAR, saved=household(game, seed % len(NAMES)))
    if seed % 5 == 4:
        cabinet.press("DEAL")
        cabinet.menu("PARTY", "START THE PARTY")
    for _ in range(presses):
        frame = cabinet.frame
        yield frame
        live = sorted(frame.live - frame.to_hold)
        if cabinet.shows("SWITCH TEST") and not frame.labels:
            cabinet.wait(11)
        elif not frame.labels:
            cabinet.hold(Key.ONE, 2.2)
        else:
            eager = [key for key in (Key.TWO, Key.FIVE, Key.DEAL) if key in live]
            cabinet.press(chance.choice(live + 2 * eager))


@pytest.mark.parametrize("seed", range(samples(1, 10)))
def test_nothing_is_cut_on_the_lcd_in_random_play(seed):
    for number, frame in enumerate(frames_of_random_play(seed)):
        check_lcd(frame)
        if number % 8 == 0:  # painting is slower
            assert_legible(frame)


PAGES = ["THIS SITTING", "YOUR BOOK", "HIGH SCORES", "CHALLENGE BOARD", "DELETE A SCORE"]
PAGES += ["PLAYERS", "CASH OUT", "CHANGE TABLE", "HOW TO PLAY", "THE CHART"]
SUBPAGES = [["SERVICE", "METERS"], ["SERVICE", "RESET"]]
SUBPAGES += [["YOUR BOOK", page] for page in ("MILESTONES", "BEST HANDS", "SITTINGS", "TRAINING")]


@sweep
@pytest.mark.parametrize("game", ["blackjack", "poker"])
def test_nothing_is_cut_on_the_pages_that_random_play_seldom_finds(game):
    cabinet = Cabinet(*DEAR, saved=household(game, 0))
    for path in [*([page] for page in PAGES), *SUBPAGES]:
        cabinet.leave()
        cabinet.menu(*path)
        check_lcd(cabinet.frame)
        assert_legible(cabinet.frame)


def test_nothing_is_cut_on_any_screen_of_the_gallery():
    for _, photo in scenes.tour():
        check_lcd(photo.frame)


def test_a_row_that_is_too_long_takes_turns_and_moves_no_other():
    menu = Menu("", (Fact("Game", "DEUCES"), Fact("Pays", "150/120/100/20/10/10")), 1)
    turns = [Frame(menu, turn=turn).rows[:2] for turn in (0, 1)]
    assert [[row.strip() for row in rows] for rows in turns] == [
        ["GAME         DEUCES", ">PAYS"],
        ["GAME         DEUCES", "150/120/100/20/10/10"],
    ]
    check_lcd(Frame(Notice("Skill", (Fact("Chips, for fun", "-112.5"), "#1 on the board"))))


def test_the_longest_hand_keeps_its_newest_card_and_its_total():
    hand = Seat((*[ShownCard("A♠")] * 19, ShownCard("K♦")), 29, "BUST 29")
    frame = Frame(Seats(Seat((), 0, ""), (hand,), Status(Money("BANK", 0))))
    assert frame.rows[1] == "YOU <AAAAAAK BUST 29"


def test_no_entry_of_pokers_chart_begins_on_one_page_and_ends_on_the_next():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.menu("THE CHART")
    entries = [page.rows for page in pages_of(cabinet.frame.scene.groups)]
    assert sum(rows[0].startswith("- ") for rows in entries) > 10
    assert not any(rows[0].startswith("flush") for rows in entries)


def test_a_board_gives_places_and_a_list_of_players_shows_that_there_are_more():
    cabinet = Cabinet(saved=replace(household("blackjack", 0), sitting=Sitting()))
    cabinet.choose("GUEST")
    cabinet.power_cycle()
    assert cabinet.shows("WWWWWWWW 49000.5") and cabinet.shows("6/10")
