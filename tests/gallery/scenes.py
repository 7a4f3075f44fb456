"""A tour of every screen, played on the test rig and photographed from the emulator."""

import errno
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple

from appliance.cards.deck import DECK, parse
from appliance.cards.shoe import Shoe
from appliance.config.lines import BadSettings, Source
from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.blackjack.rules.round import Hand, Phase, Round
from appliance.games.blackjack.screens.counting import is_spent
from appliance.machine import notices
from appliance.model.book import NotableHand, RecordBook
from appliance.model.copies import CopyStatus, Lag, Trouble
from appliance.model.copies import Medium as CopyPlace
from appliance.model.keeping import MOST_KEPT
from appliance.model.kept_name import Reason
from appliance.model.misses import Miss
from appliance.model.players import Options
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.model.saved import HighScore
from appliance.model.sitting import Marks
from appliance.panel.frame import Frame
from appliance.panel.keys import SOFT_KEYS, Key
from appliance.ui.state import State
from tests.rig import Cabinet, saved_game
from tests.storage.states import image_of, player, state

SCREENS = Path(__file__).with_name("screens.txt")
SCORES = (HighScore(4210, "ADA"), HighScore(1250, "PI3"), HighScore(860, "LCD"))


class Photo(NamedTuple):
    dots: list
    backlight: bool
    lit: frozenset
    down: frozenset
    text: list
    frame: Frame
    state: State


def photo(cabinet):
    bench, backpack = cabinet.bench, cabinet.bench.bus.backpack
    return Photo(
        backpack.lcd.dots(),
        backpack.backlight,
        bench.lit,
        bench.down,
        bench.rows,
        cabinet.daemon.frame,
        cabinet.daemon.state,
    )


def blackjack():
    cabinet = Cabinet("cabinet.delay_scale=1")
    yield "welcome", cabinet
    cabinet.press("DEAL", "+")
    yield "bet", cabinet
    cabinet.deal("8S 8H", "AC 7D", "3D KC TC")
    yield "shuffle", cabinet
    cabinet.settle()
    yield "insurance", cabinet
    cabinet.press("YES")
    yield "peek", cabinet
    cabinet.settle()
    yield "insured", cabinet
    cabinet.press("DEAL")
    cabinet.wait(0.5)
    yield "a hand", cabinet
    cabinet.press("HINT")
    yield "hint", cabinet
    cabinet.press("HINT")
    yield "hint, pressed again", cabinet
    cabinet.press("SPL")
    cabinet.settle()
    yield "a split hand", cabinet
    for move in ("DBL", "STD"):
        cabinet.settle()
        cabinet.press(move)
    cabinet.settle()
    cabinet.wait(2)
    yield "split result", cabinet
    cabinet.wait(2)
    yield "each hand in turn", cabinet
    cabinet.power_cycle()
    cabinet.wait(2)
    yield "power-on: last round", cabinet
    cabinet.deal("AS KH", "9C 7D")
    while not cabinet.shows("WON 15"):
        cabinet.wait(0.05)
    yield "a blackjack counts up", cabinet
    cabinet = Cabinet(saved=saved_game("blackjack", Purse().restart(10)))
    cabinet.deal("2S 3H", "9C TD", "2D 4C AH 4D KS")
    cabinet.press(*["HIT"] * 5)
    yield "a long hand, and broke", cabinet


def rarities():
    cabinet = Cabinet(
        "blackjack.penetration=1%", saved=saved_game("blackjack", Purse().restart(49_995))
    )
    cabinet.deal("AS KH", "9C 7D")
    yield "the bank's cap", cabinet
    cabinet.wait(4)
    yield "the cut card", cabinet
    cabinet.deal("TS 6H", "TC 7D")
    cabinet.thinking_time = 5
    cabinet.press("HINT")
    cabinet.wait(0.2)
    yield "a slow coach", cabinet
    cabinet.press("SUR")
    yield "surrender", cabinet

    cabinet = Cabinet(saved=saved_game(bank=Purse().restart(2000)))
    cabinet.press("DEAL", "+", "+")
    cabinet.deal("8S 8H", "KS 9D", "8D 8C 3S QD 2C 3H 2D AC 4H KH 5C JS TH")
    cabinet.press("SPL", "SPL", "SPL", "DBL", "HIT", "HIT", "HIT")
    yield "four hands", cabinet
    cabinet.press("HIT", "STD", "STD", "STD")
    yield "their results", cabinet

    top = parse("2S 9C 3H 7D")
    shoe = Shoe(bytes(card for card in DECK if card not in top) + top, discarded=48, drawn=52)
    hands = (Hand(top[0::2], 10),)
    dry = Round(Rules(decks=1), 10, shoe, top[1::2], hands, 0, 0, (), Phase.PLAYING)
    cabinet = Cabinet(
        "cabinet.delay_scale=1",
        saved=saved_game("blackjack", Purse().restart(500).stake(10), {"blackjack": dry}),
    )
    cabinet.press("HIT")
    yield "the shoe runs dry", cabinet

    saved = saved_game("hundred-point", purses={"hundred-point": Purse().restart(0)})
    yield "hundred-point at 0", Cabinet("cabinet.delay_scale=1", saved=saved)


def training():
    options = Options(training=Training.BASIC, show_count=True, ask_count=True)
    cabinet = Cabinet("blackjack.penetration=1%", saved=saved_game("blackjack", options=options))
    cabinet.deal("5S 6H", "6C 5D", "KS")
    cabinet.wait(2)
    yield "the count", cabinet
    cabinet.press("STD")
    yield "a lesson", cabinet
    cabinet.press("DEAL", "DEAL", "+", "+", "+")
    yield "count quiz", cabinet
    cabinet.press("OK")
    yield "its answer", cabinet


def other_games():
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.press("DEAL", "MAX")
    yield "poker bet", cabinet
    cabinet.stack("KD QD TD 8H JD AD")
    cabinet.press("DEAL", Key.ONE, Key.TWO)
    yield "holds", cabinet
    cabinet.press("HINT")
    yield "poker hint", cabinet
    cabinet.press("HINT")
    yield "the next best hold", cabinet
    cabinet.press(Key.THREE, Key.FIVE, "DEAL")
    yield "poker result", cabinet
    cabinet.menu("PAY TABLE")
    yield "pay table", cabinet
    cabinet = Cabinet("cabinet.games=ten-point")
    yield "ten-point banner", cabinet
    cabinet.press("NEW GAME", "+1", "+1")
    yield "ten-point bet", cabinet
    cabinet.deal("TS 9H", "TC 8D")
    cabinet.press("STD")
    yield "ten-point result", cabinet
    cabinet.press("QUIT")
    yield "before points are lost", cabinet
    cabinet = Cabinet("cabinet.games=hundred-point")
    cabinet.stack("TS TC 8H 8D")
    cabinet.press("DEAL")
    yield "hundred-point hand", cabinet
    cabinet.press("STD")
    yield "hundred-point result", cabinet


def tables():
    cabinet = Cabinet("cabinet.owner_code=1153")
    cabinet.menu("CHANGE TABLE")
    cabinet.press("▼")
    yield "a named table", cabinet
    cabinet.press("EDIT", Key.ONE, Key.ONE, Key.FIVE)
    yield "the owner's code", cabinet
    cabinet.press(Key.THREE, "DEAL", "▼", "▼", "-", "-")
    yield "the custom table", cabinet
    cabinet.press("OK")
    cabinet.deal("AS KH", "9C 7D")
    yield "half a coin", cabinet
    cabinet.sit_at("EUROPE")
    cabinet.deal("6S 5H", "TC", "KD AH")
    yield "no hole card", cabinet
    cabinet.press("DBL")
    yield "a late blackjack", cabinet
    cabinet.menu("GAMES", "POKER")
    cabinet.sit_at("DBL DBL")
    cabinet.press(Key.TWO, Key.TWO)
    yield "a coin of five", cabinet
    cabinet.sit_at("DEUCES")
    cabinet.stack("2C KD QD 2H 7S")
    cabinet.press("DEAL")
    yield "a large rise", cabinet
    cabinet.press_firmly("DEAL")
    cabinet.press("HINT")
    yield "wild cards", cabinet


def household():
    roster = (player("ANN", 1194), player("BOB", 515), player("GRANDMA", 2210))
    cabinet = Cabinet("cabinet.title=Ann & Bob's Casino", saved=saved_game(roster=roster))
    cabinet.press("▲", "▲", "▲")
    yield "who is playing", cabinet
    cabinet.choose("NEW PLAYER")
    cabinet.press("+", "+", "+", ">", "+")
    yield "a new player", cabinet
    cabinet.leave()
    yield "the owner's title", cabinet
    cabinet.menu("PARTY", "PEOPLE", *["ROUNDS"] * 4)
    yield "setting up a party", cabinet
    cabinet.choose("START")
    for round in range(3):
        cabinet.press("DEAL", "MAX" if round == 2 else "+")
        if round != 1:
            yield "a secret bet" if round else "a bet in a party", cabinet
        cabinet.stack("8S TS TD AS TC 8H 9H 6H KH 9D 3D TH 5C 7D")
        cabinet.press("DEAL", "DEAL", "DEAL")
        if round == 2:
            yield "the bets revealed", cabinet
            cabinet.press("DEAL")
        if not round:
            cabinet.press("SPL", "DBL")
            yield "a party at one table", cabinet
        while cabinet.saved.in_round:
            cabinet.take_turns("STD")
        if not round:
            yield "all are paid", cabinet
        cabinet.press("DEAL")
        if not round:
            yield "the standings", cabinet
        cabinet.press(*["DEAL"] * (round < 2))
    yield "the winner", cabinet
    cabinet.press("END")
    cabinet.stack("TS 6C TH TD")
    cabinet.menu("CHALLENGE")
    yield "the challenge", cabinet
    cabinet.press("DEAL", "STD")
    ending = cabinet.saved.contest._replace(round=20, marks=Marks(26, 2, 3.1))
    cabinet = Cabinet(saved=replace(cabinet.saved, contest=ending))
    cabinet.press("DEAL")
    yield "its score", cabinet


def the_test():
    cabinet = Cabinet("blackjack.decks=4")
    cabinet.menu("COUNTING COURSE", "7 THE TEST")
    cabinet.press("GO")
    yield "before the test", cabinet
    cabinet.press("GO", "DEAL")
    yield "the test", cabinet
    has_been_asked = False
    while "WHY" not in cabinet.offers:
        if "Count check" in cabinet.frame.lines and not has_been_asked:
            has_been_asked = True
            yield "a count check", cabinet
        round = cabinet.saved.round
        if cabinet.shows("DEAL: COUNT CHECK") and is_spent(round.rules, round):
            yield "the end of the shoe", cabinet
        cabinet.press(next(key for key in ("OK", "STD", "DEAL") if key in cabinet.lit))
    yield "its report", cabinet
    cabinet.press("WHY")
    yield "its mistakes", cabinet


def school():
    misses = (
        Miss("blackjack", "soft 18 9", 3),
        Miss("blackjack", "hard 12 3"),
        Miss("blackjack", "pair 9 7"),
    )
    cabinet = Cabinet(saved=saved_game().with_player(misses=misses))
    cabinet.menu("DRILLS", "MY MISSES")
    yield "before a drill", cabinet
    cabinet.press("GO")
    yield "a drill", cabinet
    cabinet.press("STD")
    yield "its answer, with the reason", cabinet
    cabinet.press("DEAL", "HIT", "MENU")
    yield "a drill's score", cabinet
    cabinet.leave()
    cabinet.menu("THE CHART")
    cabinet.press("▼", "▼")
    cabinet.wait(2)
    yield "the chart, with a weak hand", cabinet
    cabinet.leave()
    cabinet.menu("COUNTING COURSE", "1 RUNNING")
    yield "a step of the course", cabinet
    cabinet.press("GO")
    cabinet.choose("1 s")
    cabinet.press("GO")
    cabinet.wait(2.5)
    yield "counting a deck", cabinet
    cabinet.press("MENU", "MENU")
    cabinet.choose("2 DECKS")
    cabinet.press("GO", "GO")
    yield "the decks left", cabinet
    cabinet.press("MENU")
    cabinet.choose("3 TRUE")
    cabinet.press("GO", "GO")
    yield "the true count", cabinet
    cabinet.press("MENU")
    cabinet.choose("5 YOUR")
    cabinet.press("GO")
    yield "choosing a ramp", cabinet
    cabinet.choose("EDIT")
    yield "editing it", cabinet
    cabinet.press("MENU")
    cabinet.choose("BEST FOR")
    yield "the best ramp for a spread", cabinet
    cabinet.press("MENU")
    cabinet.choose("SITTING OUT")
    cabinet.press("▼", "▼", "▼", "▼")
    yield "sitting out", cabinet
    cabinet.press("MENU")
    cabinet.choose("RISK FOR")
    yield "the risk for a trip", cabinet
    cabinet.press("MENU")
    cabinet.choose("KEEP")
    yield "the course", cabinet
    cabinet.choose("THE INDICES")
    cabinet.press("▼", "▼", "▼")
    yield "the indices", cabinet
    cabinet.press("MENU")
    cabinet.choose("6 AT")
    cabinet.press("GO")
    for _ in range(24):
        cabinet.press(next(key for key in ("OK", "STD", "DEAL") if key in cabinet.lit))
    cabinet.wait(2)
    yield "practice", cabinet
    yield from the_test()
    cabinet = Cabinet()
    cabinet.menu("A FIRST ROUND")
    cabinet.press("DEAL", "DEAL")
    yield "a first round", cabinet
    cabinet.press("DEAL")
    yield "its first move", cabinet
    cabinet = Cabinet(saved=saved_game().with_player(misses=(Miss("blackjack", "hard 12 3 +3"),)))
    cabinet.menu("DRILLS", "MY MISSES")
    cabinet.press("GO")
    yield "an index play", cabinet
    cabinet.press("HIT")
    yield "its index", cabinet
    cabinet = Cabinet("cabinet.games=poker")
    cabinet.menu("DRILLS", "CLOSE CALLS")
    cabinet.press("GO", Key.ONE)
    yield "a close call", cabinet
    cabinet.press("DEAL")
    yield "its reason", cabinet


def book():
    hands = (
        NotableHand("THREE SEVENS", 5000, parse("7S 7H 7D")),
        NotableHand("WILD ROYAL", 560, parse("TH 2C QH KH 2S"), 1),
        NotableHand("FULL HOUSE", 90, parse("KD KH 3C 3S KS")),
    )
    accuracy = tuple(None if at == 20 else min(100, 68 + at + at * 7 % 9) for at in range(29))
    banks = tuple(500 + at * (at - 14) * 2 + at * 53 % 170 for at in range(29))
    best = {"plays": 38} | {hand.name: 1 for hand in hands}
    told = ("FULL HOUSE", "STEADY HAND", "THREE SEVENS")
    kept = RecordBook(hands, {"plays": 36}, best, told, accuracy, banks, rounds=9)
    cabinet = Cabinet(saved=saved_game(bank=Purse().restart(1320)).with_player(book=kept))
    cabinet.deal("2S 3H", "TC 9D", "4D 5C 7H")
    cabinet.press("HIT", "HIT", "HIT")
    yield "a milestone", cabinet
    cabinet.press("OK")
    cabinet.menu("YOUR BOOK")
    yield "your book", cabinet
    for page in ("MILESTONES", "BEST HANDS", "SITTINGS"):
        cabinet.choose(page)
        yield page.lower(), cabinet
        if page != "SITTINGS":
            cabinet.press("BACK")
    cabinet.press("▼", "▼")
    yield "sittings: the bank", cabinet


def menus():
    cabinet = Cabinet(saved=saved_game("blackjack", scores=SCORES))
    cabinet.deal("AS KH", "9C 7D")
    cabinet.press("MENU")
    yield "menu", cabinet
    for page in (
        "GAMES",
        "HOW TO PLAY",
        "MORE TO KNOW",
        "HOUSE RULES",
        "LAST TEN ROUNDS",
        "HIGH SCORES",
        "OPTIONS",
    ):
        cabinet.leave()
        cabinet.menu(page)
        yield page.lower(), cabinet
    cabinet.leave()
    cabinet.menu("CASH OUT")
    yield "cash out", cabinet
    cabinet.confirm()
    yield "the sitting's summary", cabinet
    cabinet.press("DEAL", "+", ">")
    yield "initials", cabinet
    cabinet.press("OK")
    for name, seconds in (
        ("attract", 60.3),
        ("attract", 2),
        ("attract: scores", 6),
        ("asleep", 540),
    ):
        cabinet.wait(seconds)
        yield name, cabinet


def service():
    cabinet = Cabinet()
    cabinet.menu("SERVICE")
    yield "service", cabinet
    cabinet.choose("SWITCH TEST")
    cabinet.press(*SOFT_KEYS[:3])
    yield "switch test", cabinet
    cabinet.wait(10)
    cabinet.choose("WIRING CHECK")
    yield "wiring check", cabinet
    cabinet.press(Key.DEAL)
    yield "wiring check: the LCD", cabinet
    cabinet.press(Key.DEAL)
    yield "wiring check: a key", cabinet
    cabinet.press(Key.TWO, Key.TWO, Key.ONE, Key.ONE, *list(Key)[2:])
    yield "wiring check: a wrong wire", cabinet
    cabinet.hold(Key.DEAL, 2.1)
    for page in ("LAMP TEST", "LCD TEST", "GENERATOR TEST", "PAYOFF TEST", "METERS", "RESET"):
        cabinet.choose(page)
        yield page.lower(), cabinet
        cabinet.press(Key.MENU)
    cabinet.leave()
    cabinet.menu("POWER OFF")
    cabinet.touch(Key.FIVE, 3)
    cabinet.wait(1.2)
    yield "power off, held", cabinet
    cabinet.wait(1)
    yield "shutting down", cabinet


def saves():
    cabinet = Cabinet(saved=saved_game(roster=(player("ANN", 1194), player("BOB", 515))))
    cabinet.press("DEAL")
    cabinet.menu("PLAYERS", "DELETE A PLAYER", "BOB")
    cabinet.confirm()
    cabinet.leave()
    for coins in range(MOST_KEPT):
        cabinet.chip.keep_aside(Reason.RESET, image_of(state(480 - coins)))
    cabinet.menu("SERVICE", "RESET")
    yield "making room among the earlier saves", cabinet
    cabinet.press("BACK")
    cabinet.choose("EARLIER SAVES")
    yield "earlier saves", cabinet
    cabinet.press("OK", "▲")
    yield "an earlier save", cabinet
    cabinet.press("OK")
    yield "a player is back", cabinet
    cabinet.leave()
    on_card = CopyStatus(CopyPlace.SD_CARD, Lag(0, 0), None)
    on_stick = CopyStatus(CopyPlace.STICK, Lag(9, 3), Trouble.ABSENT)
    cabinet.daemon.state = replace(cabinet.daemon.state, copies=(on_card, on_stick))
    cabinet.menu("SERVICE", "COPIES")
    yield "copies", cabinet


def trouble():
    cabinet = Cabinet(image=bytes(32768))
    yield "a damaged save", cabinet
    cabinet.press("DEAL")
    cabinet.deal("TS 6H", "9C 7D")
    cabinet.menu("GAMES")
    yield "not in mid-round", cabinet
    cabinet.press("MENU", "MENU")
    cabinet.bench.switch(Key.FOUR, True)
    while not cabinet.shows("STUCK"):
        cabinet.wait(0.5)
    yield "stuck key", cabinet
    cabinet.chip.error = OSError(errno.ENOSPC, "No space left on device")
    cabinet.press("HIT")
    yield "cannot save", cabinet
    problem = BadSettings(Source("/etc/cabinet.conf", 20), "", "decks")
    for name, frame in (
        ("bad settings", notices.notice(*problem.rows)),
        ("goodbye", notices.GOODBYE),
    ):
        cabinet.daemon._show(frame)
        yield name, cabinet


@cache
def tour():
    chapters = (
        blackjack,
        rarities,
        training,
        other_games,
        tables,
        household,
        school,
        book,
        menus,
        service,
        saves,
        trouble,
    )
    return [(name, photo(cabinet)) for chapter in chapters for name, cabinet in chapter()]


def as_text(tour):
    def block(name, photo):
        lit = " ".join(key for key in Key if key in photo.lit) or "none"
        rows = "".join(f"|{row}|\n" for row in photo.text)
        return f"{name}; lit: {lit}{'' if photo.backlight else '; dark'}\n{rows}"

    return "\n".join(block(name, photo) for name, photo in tour)


def one_round(every):
    """A photo every so many seconds."""
    cabinet, photos = Cabinet("cabinet.delay_scale=1"), []
    cabinet.stack("5S 6C 6H KD QH JS")
    script = [
        (None, 1.2),
        (Key.DEAL, 0.9),
        (Key.FOUR, 0.9),
        (Key.DEAL, 3.6),
        (Key.HINT, 1.8),
        (Key.THREE, 5.5),
    ]
    for key, seconds in script:
        if key:
            cabinet.touch(key, 0.2)
        for _ in range(round(seconds / every)):
            cabinet.wait(every)
            photos.append(photo(cabinet))
    return photos
