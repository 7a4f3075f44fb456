"""The LCD on its own thread, as `cabinet run` has it, while the game is on the virtual clock."""

import threading
from itertools import groupby
from types import SimpleNamespace

import pytest

from appliance.hardware.lcd.display import Lcd
from appliance.hardware.threaded import LCD_STUCK, ThreadedLcd
from appliance.panel.fault import Fault
from appliance.panel.frame import Frame
from appliance.panel.keys import Key
from appliance.panel.lcd.glyphs import GLYPHS
from appliance.virtual.bench import Bench
from tests.crowded_bus import CrowdedBus
from tests.frames import full_page
from tests.rig import Cabinet, VirtualClock

PATIENCE = 10


@pytest.fixture
def threaded(monkeypatch):
    """The wire has a clock of its own, since only one thread may move the game's."""
    clock = VirtualClock()
    rig = SimpleNamespace(bus=CrowdedBus(clock), hung=threading.Event(), freed=threading.Event())
    rig.bus.time_out = lambda: (rig.hung.set(), rig.freed.wait(PATIENCE))

    def driver(bench, notes):
        lcd = Lcd(bench.wiring.lcd, clock, lambda number: rig.bus)
        return ThreadedLcd(lcd, bench._clock)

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


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_an_lcd_thread_that_dies_stops_the_daemon_so_that_it_is_restarted(threaded, monkeypatch):
    cabinet = threaded.cabinet
    cabinet.wait(0.01)
    monkeypatch.setattr(Lcd, "_paint", lambda *_: 1 / 0)
    with pytest.raises(Fault, match="The lcd thread has died"):
        cabinet.press("DEAL")
        cabinet.lcd._thread.join(PATIENCE)
        cabinet.wait(1)


@pytest.mark.filterwarnings("ignore::pytest.PytestUnhandledThreadExceptionWarning")
def test_a_button_thread_that_dies_stops_the_daemon(cabinet, monkeypatch):
    monkeypatch.setattr(cabinet.daemon, "poll", lambda: 1 / 0)
    with pytest.raises(Fault, match="The buttons thread has died"):
        cabinet.daemon.run()


def test_a_ninth_glyph_is_shown_as_a_question_mark(cabinet):
    nine = "".join(GLYPHS)[:9]
    cabinet.lcd.show(Frame(full_page([nine] * 4)))
    assert cabinet.screen[0].strip() == nine[:8] + "?"
