import errno
import random

import pytest

from appliance.panel.keys import Key
from appliance.virtual.i2c import I2cBus, Pcf8574
from tests.rig import Cabinet
from tests.sweeps import sweep


class LooseBus(I2cBus):
    """Fails after `fuse` more bytes, and counts descriptors."""

    fuse = None
    sent = closes = 0

    def transfer(self, address, data):
        blown = self.fuse is not None and self.fuse < len(data)
        super().transfer(address, data[: self.fuse] if blown else data)
        self.sent += len(data)
        if self.fuse is not None:
            self.fuse = None if blown else self.fuse - len(data)
        if blown:
            raise OSError(errno.EIO, "Remote I/O error")

    def close(self):
        self.closes += 1


def about_to_deal():
    cabinet = Cabinet(bus=LooseBus)
    cabinet.start()
    cabinet.stack("TS 9C 6H 7D")
    return cabinet, cabinet.bench.bus


@pytest.fixture
def dealt():
    cabinet, _ = about_to_deal()
    cabinet.press("DEAL")
    return cabinet


@sweep
def test_an_error_at_any_byte_of_a_frame_is_mended_within_two_seconds():
    cabinet, bus = about_to_deal()
    before = bus.sent
    cabinet.press("DEAL")
    for byte in range(bus.sent - before):
        broken, loose = about_to_deal()
        loose.fuse = byte
        broken.press("DEAL")
        broken.wait(0.5)
        assert (broken.screen, broken.lit, loose.closes) == (cabinet.screen, cabinet.lit, 1), byte


@pytest.mark.parametrize("address", [0x27, 0x3F])
@pytest.mark.parametrize("away", [0.3, 0.49, 0.74, 5.0])
def test_an_lcd_unplugged_and_plugged_in_again(dealt, address, away):
    bus, screen = dealt.bench.bus, dealt.screen
    bus.address = None
    dealt.wait(away)
    dealt.wait(dealt.lcd.due - dealt.clock.now - 0.001)  # so the next try finds it waking
    bus.backpack, bus.address = Pcf8574(dealt.clock.now), address
    dealt.wait(0.5)
    assert dealt.screen == screen
    assert "HIT" in dealt.lit


def test_a_flapping_bus_leaks_no_descriptor_and_floods_no_log(dealt, caplog):
    bus, opened = dealt.bench.bus, []
    dealt.lcd._open_bus = lambda number: opened.append(number) or bus
    for flap in range(100):
        bus.address = 0x27 if flap % 2 else None
        dealt.wait(0.55)
    assert (bus.closes, len(caplog.records)) == (len(opened), 1)
    assert len(opened) >= 50


@sweep
@pytest.mark.parametrize("seed", range(24))
def test_garbling_and_a_lost_supply_heal_within_ten_seconds(dealt, seed):
    chance, bus = random.Random(seed), dealt.bench.bus
    dealt.menu("SERVICE", "LCD TEST")
    dealt.press("DEAL", "DEAL")  # all eight glyphs: the longest round of chores
    screen = dealt.screen
    dealt.wait(seed * 0.19)
    if seed % 3:
        for byte in chance.randbytes(300):
            bus.write_byte(0x27, byte)
    else:
        bus.backpack = Pcf8574()
    assert dealt.screen != screen
    dealt.wait(10)
    glass = bus.backpack.lcd
    assert (dealt.screen, glass.cursor_on, bus.backpack.backlight) == (screen, False, True)


def test_healing_a_sound_lcd_never_changes_it_and_takes_the_bus_only_briefly(dealt):
    bus, lcd, screen = dealt.bench.bus, dealt.lcd, dealt.screen
    transfer, seen, longest = bus.transfer, [], 0
    bus.transfer = lambda *sent: (transfer(*sent), seen.append(dealt.screen))
    for _ in range(40):
        dealt.clock.sleep(0.25)
        start = dealt.clock.now
        lcd.tend()
        longest = max(longest, dealt.clock.now - start)
    assert len(seen) >= 40
    assert all(rows == screen for rows in seen)
    assert (bus.backpack.lcd.overruns, bus.backpack.unsettled) == (0, 0)
    assert longest < 0.008


def is_named(cabinet, key):
    return any(f"KEY {key} IS STUCK" in screen[2] for screen in cabinet.watch(4.1))


def test_a_stuck_button_is_named_and_ignored_until_it_comes_up(cabinet):
    cabinet.start()
    cabinet.bench.switch(Key.FOUR, True)
    cabinet.wait(15.1)
    assert is_named(cabinet, 4)
    cabinet.press("-", "-")
    assert (cabinet.screen[3], cabinet.lit) == (
        "BET 200  -   +  MIN ",
        {"-", "MIN", "MENU", "DEAL"},
    )
    cabinet.bench.switch(Key.FOUR, False)
    cabinet.wait(2.1)
    assert not is_named(cabinet, 4)
    cabinet.press("+")
    assert cabinet.shows("BET 300")


@pytest.mark.parametrize("period", [0.004, 0.011, 0.03, 0.05])
def test_a_chattering_button_is_named_and_the_others_keep_working(cabinet, period):
    for beat in range(int(6 / period)):
        cabinet.touch(Key.ONE, period / 2, after=beat * period)
    cabinet.wait(0.5)
    cabinet.deal("2S 3H", "9C 7D")
    assert is_named(cabinet, 1)
    assert cabinet.saved.round.moves == ()
    cabinet.wait(4)
    cabinet.press("HIT")
    assert cabinet.saved.round.moves == ("hit",)


def test_keys_pressed_together_make_one_move(dealt):
    for key in Key:
        dealt.touch(key)
    writes = dealt.chip.writes
    dealt.wait(0.3)
    assert (dealt.saved.round.moves, dealt.chip.writes) == (("hit",), writes + 1)


@pytest.mark.parametrize("lag", [0, 0.01, 0.03, 0.04])
@pytest.mark.parametrize("key", [Key.FOUR, Key.FIVE])
def test_a_thumb_across_a_bet_key_and_deal_stakes_nothing(cabinet, key, lag):
    cabinet.press("DEAL", "+")
    cabinet.touch(key, 0.08)
    cabinet.touch(Key.DEAL, 0.08, after=lag)
    cabinet.wait(0.5)
    assert cabinet.saved.player.bank.wagered == 0
