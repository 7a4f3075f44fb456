"""The blackjack table as one picture: its print, its furniture, and what moves on it."""

import pytest
from PIL.ImageColor import getrgb

from appliance.games.blackjack.rules.house_rules import HUNDRED_POINT, Rules
from appliance.games.blackjack.rules.tables import TABLES as NAMED_TABLES
from appliance.games.blackjack.screens.felt import felt_print
from appliance.model.party import Party
from appliance.panel.frame import Frame, Mode
from appliance.panel.keys import Key
from appliance.panel.scene import Seats
from appliance.panel.scene_parts import Colour
from appliance.picture import compose
from appliance.picture.drawing.chips import CHIPS, chip
from appliance.picture.drawing.palette import GOLD, HINT
from appliance.picture.layout import Landmark, Layout, PileKind
from appliance.picture.motion import Motion
from appliance.picture.painter import Painter
from appliance.picture.scenes.shoe import discard_tray
from tests.picture.frames import frame_called, tour
from tests.picture.legibility import assert_legible
from tests.picture.tables import hand, table
from tests.rig import Cabinet
from tests.sweeps import cases

WIDE = Layout(800, 480)
TELEVISION = Layout(1280, 720, margin=0.05)


def picture(frame):
    return Painter((480, 320)).paint(frame, 0).image


@pytest.mark.parametrize(
    ("rules", "headline", "small_print"),
    [
        (Rules(), "BLACKJACK PAYS 3 TO 2", "Dealer stands on all 17s · Insurance pays 2 to 1"),
        (
            NAMED_TABLES["six-five"].rules,
            "BLACKJACK PAYS 6 TO 5",
            "Dealer hits soft 17 · Insurance pays 2 to 1",
        ),
        (
            HUNDRED_POINT,
            "EVERY WIN PAYS 1 TO 1",
            "Dealer stands on all 17s · Dealer wins ties up to 19",
        ),
    ],
)
def test_the_felt_is_printed_with_this_tables_own_rules(rules, headline, small_print):
    assert felt_print(rules)[:2] == (headline, small_print)


@pytest.mark.parametrize(
    "setting",
    ["cabinet.title=The Den", "blackjack.blackjack_pays=6:5", "blackjack.dealer_hits_soft_17=yes"],
)
def test_the_owners_title_and_rules_show_on_the_felt_before_and_during_a_hand(setting):
    pictures = []
    for cabinet in (Cabinet(), Cabinet(setting)):
        cabinet.press("DEAL")
        betting = picture(cabinet.frame)
        cabinet.deal("TS 6H", "9C 7D")
        pictures.append((betting, picture(cabinet.frame)))
    assert all(usual != own for usual, own in zip(*pictures, strict=True))


def test_every_word_and_card_keeps_clear_of_a_televisions_edges():
    safe = TELEVISION.safe
    for name, frame in cases(tour(), quick=30):
        assert_legible(frame, [TELEVISION])
        for piece in compose.pieces(TELEVISION, frame):
            if piece.card or piece.target:
                left, top, right, bottom = piece.area.inset(8, 8)  # less a card's shadow
                assert safe.left <= left < right <= safe.right, name
                assert safe.top <= top < bottom <= safe.bottom, name


@pytest.mark.parametrize("size", [(800, 480), (480, 320), (390, 664)], ids=str)
def test_no_result_or_message_covers_a_card_at_blackjack(size):
    tables = [(name, frame) for name, frame in tour() if isinstance(frame.scene, Seats)]
    assert len(tables) > 25
    for name, frame in tables:
        pieces = compose.pieces(Layout(*size), frame)
        labels = [piece for piece in pieces if piece.image.info.get("words", "▼") != "▼"]
        for card in (piece for piece in pieces if piece.card):
            width = card.card.width
            for label in labels:
                is_beside = abs(label.x - card.x) >= (width + label.image.width) // 2 - 1
                is_above = abs(label.y - card.y) >= (1.4 * width + label.image.height) // 2 - 1
                assert is_beside or is_above, (name, label.image.info["words"])


def test_the_pile_in_the_tray_is_to_scale():
    def pile_height(filled):
        tray = discard_tray(6, filled, 120, 160)
        return sum(tray.getpixel((70, y))[3] == 255 for y in range(160))

    heights = [pile_height(filled) for filled in (1, 2, 3, 4)]
    assert [round(height - heights[0], -1) for height in heights] == [0, 20, 40, 60]


def test_a_chip_has_its_value_on_its_face():
    kind = CHIPS[-2]
    assert chip(kind, 40) != chip(kind._replace(name="25"), 40)


class Film:
    """Follows a paced cabinet's frames through the painter's motion."""

    def __init__(self, cards):
        self.cabinet = Cabinet("cabinet.delay_scale=1")
        self.cabinet.stack(cards)
        self.motion, self.pieces, self.journeys = Motion(WIDE), [], []
        show = self.cabinet.lcd.show
        self.cabinet.lcd.show = lambda frame: (self._take(frame), show(frame))

    def _take(self, frame):
        now, self.pieces = self.cabinet.clock.now, compose.pieces(WIDE, frame)
        earlier = list(self.motion._slides)
        self.motion.begin(frame, self.pieces, now)
        self.journeys += [
            (self._name(slide.origin), self._name(slide.destination))
            for slide in self.motion._slides
            if slide not in earlier
        ]

    def _name(self, point):
        if point in [(one.x, one.y) for one in self.pieces if one.landmark is Landmark.TRAY]:
            return "tray"
        return {WIDE.money.y: "bank", WIDE.table.top: "dealer"}.get(point[1], "felt")

    def press(self, *keys):
        """Return where things slid from and to, as these keys were pressed."""
        self.journeys = []
        for key in keys:
            self.cabinet.press(key)
            self.cabinet.settle()
        return self.journeys


def test_chips_go_from_the_bank_to_the_bet_and_back_as_it_is_raised_and_lowered():
    film = Film("TS 9C KH 7D")
    film.press("DEAL")
    assert film.press("+") == [("bank", "felt")]
    assert film.press("-") == [("felt", "bank")]


def test_the_dealer_pays_a_win_to_the_felt_and_it_goes_on_to_the_bank():
    film = Film("TS 9C KH 9D")
    film.press("DEAL", "DEAL")
    assert film.press("STD") == [("dealer", "felt"), ("felt", "bank")]


def test_the_dealer_takes_a_lost_stake_and_the_next_bet_comes_from_the_bank():
    film = Film("TS 9C 7H KD")
    film.press("DEAL", "DEAL")
    assert film.press("STD") == [("felt", "dealer"), ("bank", "felt")]
    assert [piece.pile.kind for piece in film.pieces if piece.pile][-1] is PileKind.NEXT_BET


def test_the_last_rounds_cards_go_to_the_tray_at_the_next_deal():
    film = Film("TS 9C 7H KD 5S 6C 4H 3D")
    film.press("DEAL", "DEAL", "STD")
    assert film.press("DEAL") == [("felt", "tray")] * 4


def test_a_card_starts_from_the_shoe():
    frame = frame_called("a hand")._replace(mode=Mode.REPLAY, lasts=0.4)
    pieces, motion = compose.pieces(WIDE, frame), Motion(WIDE)
    (shoe,) = (piece.area for piece in pieces if piece.landmark is Landmark.SHOE)
    motion.begin(frame, pieces, 0)
    starts = [start for end, start in zip(pieces, motion.at(pieces, 0), strict=True) if end.card]
    assert len(starts) == 4
    assert all(shoe.left < one.x < shoe.right and shoe.top < one.y < shoe.bottom for one in starts)


def test_the_shoe_and_the_tray_do_not_change_while_a_win_counts_up():
    assert frame_called("a blackjack counts up").scene.status.tray


def test_red_is_red_and_everyone_in_a_party_has_a_colour_of_their_own():
    names = ["ANN", "BOB", "RED", "GOLD", "ZOË", "JO"]
    party = Party.of("blackjack", Rules(), 5, dict.fromkeys(names, 0), 10)
    colours = [party.colour_of(name) for name in names]
    assert (colours[2], colours[3], set(colours)) == (Colour.RED, Colour.GOLD, set(Colour))


@pytest.mark.parametrize("name", ["a party at one table", "the standings", "the winner"])
def test_red_is_drawn_in_red_at_the_table_and_on_the_boards(name):
    frame = frame_called(name)
    people = getattr(frame.scene, "places", ()) or frame.scene.standings
    assert {one.name: one.colour for one in people}["RED"] is Colour.RED
    counts = {colour: count for count, colour in picture(frame).getcolors(480 * 320)}
    assert counts[getrgb("#d3222a")] > 50


def test_a_milestone_is_showered_like_a_prize():
    assert Painter((320, 240)).paint(frame_called("a milestone"), 0).moving
    plain = Frame(frame_called("a milestone").scene._replace(is_an_award=False))
    assert not Painter((320, 240)).paint(plain, 0).moving


def test_the_key_that_a_hint_blinks_never_looks_dead():
    cabinet = Cabinet()
    cabinet.deal("TS KH", "9C 7D")
    cabinet.press("HINT")
    cell, colours = Layout(480, 320).keys[Key.TWO], set()
    for _ in range(8):
        cabinet.wait(0.15)
        colours.add(picture(cabinet.frame).getpixel((cell.left + 5, cell.y)))
    assert colours == {getrgb(GOLD), getrgb(HINT)}


def test_three_people_on_a_phone_have_cards_of_one_size():
    scene = table(*[[hand("T♦ 9♠", "19")]] * 3)
    pieces = compose.pieces(Layout(390, 664), Frame(scene))
    assert len({one.card.width for one in pieces if one.card and one.card.place[0] >= 0}) == 1


def test_the_dealers_bust_is_as_easy_to_read_beside_a_long_hand():
    scene = frame_called("a hand").scene._replace(dealer=hand("A♣ 2♠ T♣ 2♦ 7♠", "BUST 22", 0))
    pieces = compose.pieces(TELEVISION, Frame(scene))
    (label,) = (piece for piece in pieces if piece.image.info.get("words") == "BUST 22")
    assert label.image.width >= TELEVISION.px(100)
