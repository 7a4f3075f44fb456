import pytest

from appliance.hardware.wiring import LcdWiring, Wiring
from appliance.panel.frame import Frame
from appliance.panel.lcd.accents import LETTERS, plain_letter
from appliance.panel.lcd.glyphs import GLYPHS
from appliance.virtual.bench import Bench
from appliance.virtual.rom import ROM
from tests.frames import full_page
from tests.rig import Cabinet, VirtualClock

NAMES = "ÁÀÂÄÃÅÆÇÉÈÊËÍÌÎÏÑÓÒÔÖÕØÚÙÛÜÝŠŽČŁ"
EIGHT_GLYPHS = "♠♥♦♣▒█▲▼"


class Glass:
    def __init__(self, charmap="A00"):
        self.clock = VirtualClock()
        self.bench = Bench(Wiring(lcd=LcdWiring(charmap=charmap)), self.clock)
        self.driver = self.bench.lcd_driver()

    def shows(self, text):
        self.driver.show(Frame(full_page([text, " ", " ", " "])))
        return self.bench.rows[0].rstrip()

    @property
    def lcd(self):
        return self.bench.bus.backpack.lcd


@pytest.mark.parametrize("charmap", ["A00", "A02"])
def test_every_letter_comes_back_as_itself_and_has_dots(charmap):
    glass = Glass(charmap)
    for letter in [*NAMES, *NAMES.lower(), *LETTERS]:
        assert glass.shows(f"♠{letter}.") == f"♠{letter}."
        assert glass.lcd.dots()[0][1] not in ROM.values(), letter


@pytest.mark.parametrize(
    ("charmap", "letters", "codes"),
    [("A00", "äöüñ", b"\xe1\xef\xf5\xee"), ("A02", "äöÉß", b"\xe4\xf6\xc9\xdf")],
)
def test_a_letter_that_is_built_in_needs_no_slot(charmap, letters, codes):
    glass = Glass(charmap)
    assert glass.shows(letters + EIGHT_GLYPHS) == letters + EIGHT_GLYPHS
    assert glass.lcd.codes()[0][:4] == codes


def test_the_games_glyphs_take_the_slots_from_letters_and_give_them_back():
    glass = Glass()
    assert glass.shows("ÉØßÉ") == "ÉØßÉ"
    assert glass.shows("ÉØßÉ" + EIGHT_GLYPHS[:7]) == "ÉOsÉ" + EIGHT_GLYPHS[:7]
    assert glass.shows("ÉØßÉ" + EIGHT_GLYPHS) == "EOsE" + EIGHT_GLYPHS
    assert glass.shows(NAMES[:10]) == "ÁÀÂÄÃÅÆÇEE"


def test_what_has_no_latin_letter_in_it_takes_one_cell_as_a_question_mark():
    assert Glass().shows("Ж東\0\n\u0301\udce9.") == "??????."
    assert Glass("A02").shows("Ж東.") == "Ж?."


def test_accents_are_dropped_in_the_letters_own_case():
    assert "".join(map(plain_letter, NAMES)) == "AAAAAAACEEEEIIIINOOOOOOUUUUYSZCL"
    assert "".join(map(plain_letter, "ßœıðÞħệ")) == "soidThe"


def test_letters_heal_after_a_lost_supply():
    glass = Glass()
    glass.shows("ŁÓDŹ")
    glass.bench.power_up_lcd()
    for _ in range(40):
        glass.clock.sleep(0.25)
        glass.driver.tend()
    assert glass.bench.rows[0].rstrip() == "ŁÓDŹ"


def test_no_two_drawings_are_alike():
    drawings = [*LETTERS.values(), *GLYPHS.values()]
    assert len(set(drawings)) == len(drawings)


@pytest.mark.parametrize("more", [[], ["lcd.charmap=A02"], ["screen.device=auto"]])
def test_the_owners_title_has_its_accent(more):
    assert Cabinet("cabinet.title=José's Casino", *more).shows("José's Casino")
