import pytest

from appliance.hardware.lcd.display import Lcd
from appliance.hardware.wiring import LcdWiring
from appliance.panel.frame import Frame
from appliance.virtual.backpacks import Mcp23008
from appliance.virtual.i2c import RS, E, I2cBus, Pcf8574
from tests.frames import full_page
from tests.rig import VirtualClock
from tests.stock import draw, stock_lcd

ROWS = [
    "♠♥   BLACKJACK    ♦♣",
    "abcdefghijklmnopqrst",
    "LAST +15  ▒ BANK 515",
    "01234567890123456789",
]


@pytest.fixture
def bus(monkeypatch):
    clock = VirtualClock()
    monkeypatch.setattr("RPLCD.common.time", clock)
    return I2cBus(clock)


def test_stock_rplcd_draws_correctly(bus):
    draw(stock_lcd(bus), ROWS)
    assert bus.backpack.lcd.text() == ROWS
    assert bus.backpack.lcd.overruns == 0


def test_stock_rplcd_draws_correctly_through_an_mcp23008(bus):
    bus.backpack = Mcp23008()
    draw(stock_lcd(bus, "MCP23008"), ROWS)
    assert (bus.backpack.lcd.text(), bus.backpack.backlight) == (ROWS, True)


def test_stock_rplcd_clears_shifts_hides_and_writes_leftward(bus):
    lcd, glass = stock_lcd(bus), bus.backpack.lcd
    draw(lcd, ROWS)
    lcd.shift_display(-2)
    assert glass.text()[0] == "   BLACKJACK    ♦♣LA"
    lcd.display_enabled = False
    assert glass.text() == [" " * 20] * 4
    lcd.display_enabled = True
    lcd.clear()
    lcd.text_align_mode = "right"
    lcd.cursor_pos = (3, 4)
    lcd.write_string("ABC")
    assert glass.text() == [" " * 20] * 3 + ["  CBA".ljust(20)]


def test_redefining_a_glyph_changes_every_cell_that_shows_it(bus):
    lcd = stock_lcd(bus)
    draw(lcd, ["♠♠"])
    lcd.create_char(0, (31, 0) * 4)
    assert bus.backpack.lcd.text()[0].strip() == "¿¿"


def test_a_driver_that_outruns_the_controller_garbles_the_display():
    clock = VirtualClock()
    bus = I2cBus(clock, hz=400_000)
    Lcd(LcdWiring(bus_hz=100_000), clock, lambda number: bus).show(Frame(full_page(ROWS)))
    assert bus.backpack.lcd.overruns > 0
    assert bus.backpack.lcd.text() != ROWS


def test_rs_changing_as_e_rises_is_noticed():
    backpack = Pcf8574()
    for byte in (0, RS | E):
        backpack.latch(byte, 0.0)
    assert backpack.unsettled == 1
