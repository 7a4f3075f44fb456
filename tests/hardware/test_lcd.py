import pytest

from appliance.hardware.lcd.display import Lcd
from appliance.hardware.wiring import LcdWiring
from appliance.panel.frame import Frame, Mode
from appliance.panel.scene import full_page
from appliance.virtual.i2c import I2cBus
from tests.rig import VirtualClock

CARDS = (
    "DLR K♠ ▒          10",
    "YOU A♥ 7♦ 2♣   10/20",
    "BET 10      BANK 490",
    "HIT STD DBL     SUR ",
)


class CountingBus(I2cBus):
    def transfer(self, address, data):
        super().transfer(address, data)
        self.sizes = [*getattr(self, "sizes", []), len(data)]


def lcd_on_bus(address=0x27, hz=100_000, batch=True):
    clock = VirtualClock()
    bus = CountingBus(clock, address, hz)
    return Lcd(LcdWiring(bus_hz=hz, batch=batch), clock, lambda number: bus), bus


@pytest.mark.parametrize("address", [0x27, 0x3F])
@pytest.mark.parametrize("hz", [100_000, 400_000, 1_000_000])
@pytest.mark.parametrize("batch", [True, False])
def test_a_frame_is_drawn_within_the_controllers_timing(address, hz, batch):
    lcd, bus = lcd_on_bus(address, hz, batch)
    lcd.show(Frame(full_page(CARDS)))
    assert bus.backpack.lcd.text() == list(CARDS)
    assert (bus.backpack.lcd.overruns, bus.backpack.unsettled) == (0, 0)
    assert max(bus.sizes) == (33 if batch else 1)


def test_only_changed_cells_are_sent():
    lcd, bus = lcd_on_bus()
    lcd.show(Frame(full_page(CARDS)))
    bus.sizes = []
    lcd.show(Frame(full_page(CARDS)))
    lcd.show(Frame(full_page([*CARDS[:2], "BET 20      BANK 490", CARDS[3]])))
    assert bus.sizes == [10]  # an address and a cell, each four bytes and one to settle RS
    assert bus.backpack.lcd.text()[2] == "BET 20      BANK 490"


def test_a_full_repaint_is_within_a_tenth_of_the_wires_limit():
    lcd, bus = lcd_on_bus()
    lcd.show(Frame(full_page(("A" * 20,) * 4)))
    bus.wire_time = 0
    lcd.show(Frame(full_page(("B" * 20,) * 4)))
    assert 0.0295 < bus.wire_time < 1.1 * 0.0295


def test_the_backlight_follows_the_frame():
    lcd, bus = lcd_on_bus()
    seen = []
    for on in (True, False, True):
        lcd.show(Frame(full_page(CARDS), mode=Mode.AWAKE if on else Mode.ASLEEP))
        seen.append(bus.backpack.backlight)
    assert seen == [True, False, True]


def test_an_lcd_that_is_not_fitted_is_not_probed():
    lcd = Lcd(LcdWiring(address=()), VirtualClock(), open_bus=None)
    lcd.show(Frame(full_page(CARDS)))
    assert lcd.fault is None
