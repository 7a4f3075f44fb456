"""Held lines, unusual backpacks, and chips that are not the LCD."""

import random

import pytest

from appliance.hardware.lcd.display import HELD_RETRY, LcdFault
from appliance.panel.keys import Key
from appliance.virtual.backpacks import BACKPACKS, Mcp23008, Mjkdz
from appliance.virtual.i2c import RW, Pcf8574
from tests.crowded_bus import CrowdedBus, GroundedRw, RegisterChip, WriteOnly, blank_chip, grove
from tests.rig import Cabinet


def wired(*settings, **parts):
    """A cabinet whose bus is like this from power-on."""

    class Bus(CrowdedBus):
        is_fitted = False

        def select(self, address):
            if not self.is_fitted:  # the bench has fitted its own by now
                vars(self).update(parts, is_fitted=True)
            return super().select(address)

    cabinet = Cabinet(*settings, bus=Bus)
    return cabinet, cabinet.bench.bus


def plays(cabinet):
    cabinet.deal("TS 6H", "9C 7D")
    return cabinet.shows("YOU T♠ 6♥")


def answer(cabinet):
    """Wait for the LCD's question, and hold the key that it names."""
    for _ in range(200):
        if named := [key for key in Key if cabinet.shows(f"HOLD {key.upper()}")]:
            return cabinet.hold(*named, 1.6)
        cabinet.wait(0.5)
    raise AssertionError("nothing was asked")


def refuses_bets(cabinet):
    cabinet.press(Key.DEAL, Key.DEAL)
    return cabinet.lcd.fault is LcdFault.NO_ANSWER and not cabinet.saved.player.bank.wagered


@pytest.mark.parametrize("adapter", BACKPACKS)
def test_each_adapter_plays_and_comes_back_from_a_lost_supply(adapter):
    cabinet = Cabinet(f"lcd.adapter={adapter}")
    assert plays(cabinet)
    cabinet.bench.power_up_lcd()
    cabinet.wait(8.5)
    assert (cabinet.screen, cabinet.bench.bus.backpack.backlight) == ([*cabinet.frame.rows], True)


@pytest.mark.parametrize("adapter", BACKPACKS)
def test_with_sda_held_low_no_bets_are_taken(adapter, caplog):
    cabinet, bus = wired(f"lcd.adapter={adapter}", held="SDA")
    assert refuses_bets(cabinet)
    assert "SDA is held low" in caplog.text
    bus.held = None
    cabinet.wait(0.5)
    assert plays(cabinet)


@pytest.mark.parametrize("refresh", ["yes", "no"])
@pytest.mark.parametrize(("part", "state"), [("held", "SDA"), ("address", None)])
def test_an_idle_lcd_is_missed_within_half_a_second(refresh, part, state):
    cabinet, bus = wired(f"lcd.refresh={refresh}", "lcd.address=0x27")
    setattr(bus, part, state)
    cabinet.wait(0.5)
    assert refuses_bets(cabinet)


def test_without_the_refresh_an_idle_lcd_gets_no_command():
    cabinet, strobes = Cabinet("lcd.refresh=no"), []
    cabinet.bench.bus.backpack.lcd.strobe = lambda *pulse: strobes.append(pulse)
    cabinet.wait(10)
    assert strobes == []


@pytest.mark.parametrize("held", ["SCL", "on a Pi 5"])
def test_a_held_bus_is_named_and_seldom_tried(held, caplog):
    cabinet, bus = wired(held=held)
    cabinet.wait(4 * HELD_RETRY)
    assert bus.tries <= 5
    assert "a line is held low" in caplog.text
    assert refuses_bets(cabinet)
    bus.held = None
    cabinet.wait(HELD_RETRY + 0.5)
    assert plays(cabinet)


@pytest.mark.parametrize("address", [0x27, 0x3F])
def test_an_address_that_the_kernel_holds_is_named(address, caplog):
    cabinet, _ = wired(address=address, kernels={address})
    assert refuses_bets(cabinet)
    assert "a kernel driver holds the address" in caplog.text


@pytest.mark.parametrize("chip", [RegisterChip, blank_chip])
@pytest.mark.parametrize("backpack", [Pcf8574, GroundedRw])
@pytest.mark.parametrize("adapter", ["auto", "pcf8574"])
def test_the_lcd_is_found_beyond_another_chip_which_is_left_as_it_was(chip, backpack, adapter):
    parts = {"address": 0x3F, "backpack": backpack(), "others": {0x27: chip()}}
    cabinet, bus = wired(f"lcd.adapter={adapter}", **parts)
    if (adapter, backpack) == ("auto", GroundedRw):
        answer(cabinet)
    assert cabinet.shows("PRESS DEAL")
    bus.address = None
    cabinet.wait(1)
    assert refuses_bets(cabinet)
    assert bus.others[0x27].stores == 0


def test_the_lcd_is_told_from_a_bare_pcf8574():
    bare = Pcf8574()
    bare.lcd.output = lambda *_: 0x0F
    assert plays(wired(address=0x3F, others={0x27: bare})[0])


def test_a_chip_beyond_the_lcd_is_never_written_to():
    cabinet, bus = wired(others={0x3F: RegisterChip()})
    assert (plays(cabinet), bus.others[0x3F].writes) == (True, 0)


def test_an_lcd_plugged_in_late_takes_over_from_another_chip():
    cabinet, bus = wired(address=None, others={0x27: RegisterChip()})
    bus.address = 0x3F
    cabinet.wait(1)
    assert plays(cabinet)


def test_a_grove_lcd_is_refused_but_a_backpack_at_its_address_is_not(caplog):
    cabinet, bus = wired("lcd.address=0x3E", address=None, others=grove())
    assert refuses_bets(cabinet)
    assert ("Grove" in caplog.text, bus.others[0x3E].stores) == (True, 0)
    assert plays(wired("lcd.address=0x3E", others={0x62: blank_chip()})[0])


def test_a_pcf8574_named_as_an_mcp23008_is_refused():
    assert refuses_bets(wired("lcd.adapter=mcp23008", backpack=Pcf8574())[0])


@pytest.mark.parametrize("batch", ["yes", "no"])
@pytest.mark.parametrize("address", [0x27, 0x3F])
@pytest.mark.parametrize("reads", [0x00, 0xFF, None])
def test_a_named_backpack_that_cannot_be_read_is_trusted(batch, address, reads):
    cabinet, _ = wired(
        "lcd.adapter=pcf8574", f"lcd.batch={batch}", address=address, backpack=WriteOnly(reads)
    )
    cabinet.wait(1)
    assert (plays(cabinet), cabinet.lcd.fault) == (True, None)


@pytest.mark.parametrize("address", [0x20, 0x27, 0x3F])
@pytest.mark.parametrize("backpack", [Pcf8574, Mjkdz])
def test_by_default_a_backpack_that_reads_back_plays_unasked(backpack, address):
    cabinet, bus = wired(address=address, backpack=backpack())
    assert (plays(cabinet), bus.backpack.backlight, "lcd" in cabinet.notes) == (True, True, False)


class GroundedMjkdz(Mjkdz):
    def rewire(self, port):
        return super().rewire(port) & ~RW


UNPROVABLE = {
    "Adafruit's": lambda: {"address": 0x20, "backpack": Mcp23008()},
    "RW grounded": lambda: {"backpack": GroundedRw()},
    "mjkdz, RW grounded": lambda: {"address": 0x20, "backpack": GroundedMjkdz()},
    "reads 0": lambda: {"backpack": WriteOnly(0)},
    "refuses reads": lambda: {"address": 0x3F, "backpack": WriteOnly(None)},
    "beside a chip": lambda: {
        "address": 0x3F,
        "backpack": WriteOnly(0xFF),
        "others": {0x27: RegisterChip()},
    },
}


@pytest.mark.parametrize("kind", UNPROVABLE)
def test_a_backpack_that_cannot_prove_itself_is_confirmed_once(kind):
    cabinet, _ = wired(**UNPROVABLE[kind]())
    cabinet.press(Key.DEAL, Key.DEAL)
    assert (cabinet.lcd.fault, cabinet.saved.player.bank.wagered) == (LcdFault.UNCONFIRMED, 0)
    answer(cabinet)
    assert plays(cabinet)
    cabinet.power_cycle()
    cabinet.press("HIT")
    assert cabinet.saved.round.moves == ("hit",)


def test_the_lcds_request_to_confirm_is_wiped_before_another_chip_is_tried():
    cabinet, _ = wired(backpack=WriteOnly(0), others={0x3F: RegisterChip()})
    cabinet.wait(36)
    assert not cabinet.shows("HOLD")


def test_another_kind_of_chip_at_a_confirmed_address_is_not_trusted():
    cabinet, _ = wired(backpack=GroundedRw())
    answer(cabinet)
    other, _ = wired(address=None, others={0x27: RegisterChip()})
    other.notes = cabinet.notes
    other.power_cycle()
    assert other.lcd.fault is LcdFault.UNCONFIRMED


@pytest.mark.parametrize("address", [0x20, 0x27])
def test_with_another_chip_and_no_lcd_no_prodding_bets_or_changes_a_register(address):
    cabinet, bus = wired(address=None, others={address: RegisterChip()})
    chance = random.Random(0)
    for _ in range(120):
        cabinet.hold(chance.choice(list(Key)), chance.uniform(0.05, 0.6))
    assert (cabinet.saved.is_unused, cabinet.notes, bus.others[address].stores) == (True, {}, 0)


def test_a_colour_screen_is_played_on_while_the_lcd_is_unconfirmed():
    cabinet, _ = wired("screen.device=auto", address=None, others={0x27: RegisterChip()})
    cabinet.wait(1)
    cabinet.deal("TS 6H", "9C 7D")
    assert cabinet.saved.in_round
