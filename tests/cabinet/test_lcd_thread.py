"""The LCD on its own thread, as `cabinet run` has it, while the game is on the virtual clock."""

import threading
from itertools import groupby
from types import SimpleNamespace

import pytest

from appliance.hardware.lcd.display import LCD_STUCK, Lcd
from appliance.hardware.threaded import Threaded
from appliance.panel.keys import Key
from appliance.virtual.bench import Bench
from tests.crowded_bus import CrowdedBus
from tests.rig import Cabinet, VirtualClock

PATIENCE = 10


@pytest.fixture
def threaded(monkeypatch):
    """The wire has a clock of its own, since only one thread may move the game's."""
    clock = VirtualClock()
    rig = SimpleNamespace(bus=CrowdedBus(clock), hung=threading.Event(), freed=threading.Event())
    rig.bus.time_out = lambda: (rig.hung.set(), rig.freed.wait(PATIENCE))

    def driver(bench):
        lcd = Lcd(bench.wiring.lcd, clock, lambda number: rig.bus)
        return Threaded(lcd, bench._clock, "lcd", LCD_STUCK)

    monkeypatch.setattr(Bench, "lcd_driver", driver)
    rig.cabinet = Cabinet()
    yield rig
    rig.freed.set()
    rig.cabinet.lcd.close()


def test_the_first_frame_is_drawn_at_once_and_the_last_before_closing(threaded):
    cabinet, glass = threaded.cabinet, threaded.bus.backpack.lcd
    assert "PRESS DEAL" in glass.text()[3]
    cabinet.wait(0.01)
    cabinet.daemon.say_goodbye()
    cabinet.lcd.close()
    assert "GOODBYE" in "".join(glass.text())


def test_while_a_transfer_hangs_the_lamps_flash_the_code_and_nobody_bets(threaded):
    cabinet = threaded.cabinet
    threaded.bus.held = "SCL"
    cabinet.start()
    assert threaded.hung.wait(PATIENCE)
    cabinet.wait(LCD_STUCK)
    cabinet.press(Key.DEAL)
    lit = []
    for _ in range(150):
        cabinet.wait(0.05)
        lit.append(len(cabinet.bench.lit))
    pattern = "".join("*" if on else " " * (len(list(run)) > 8) for on, run in groupby(lit))
    assert (pattern.split()[1], cabinet.saved.player.bank.wagered) == ("**", 0)
    assert cabinet.lcd.fault is None  # the transfer has still not come back
