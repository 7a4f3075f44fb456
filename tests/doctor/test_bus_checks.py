import pytest

from appliance.doctor import bus as checks
from appliance.doctor.finding import Verdict
from appliance.hardware.lcd.display import Lcd
from appliance.hardware.wiring import BACKPACK_ADDRESSES, LcdWiring
from appliance.panel.frame import Frame
from appliance.virtual.backpacks import BACKPACKS, Mcp23008, Mjkdz
from tests.crowded_bus import CrowdedBus, GroundedRw, RegisterChip, WriteOnly, grove
from tests.frames import full_page
from tests.rig import VirtualClock

ROWS = ["♠♥   BLACKJACK    ♦♣", "A" * 20, "b" * 20, "3" * 20]


def wired(**parts):
    bus = CrowdedBus(VirtualClock())
    vars(bus).update(parts)
    return bus


def said(bus, in_use=False, **settings):
    """The texts of each verdict, joined."""
    findings = list(checks.lcd(LcdWiring(**settings), in_use, lambda number: bus, bus._clock))
    return {kind: " ".join(f.text for f in findings if f.verdict is kind) for kind in Verdict}


def play(bus, **settings):
    Lcd(LcdWiring(**settings), bus._clock, lambda number: bus).show(Frame(full_page(ROWS)))


@pytest.mark.parametrize(
    ("error", "remedy"), [(FileNotFoundError, "do_i2c 0"), (PermissionError, "adduser $USER i2c")]
)
def test_a_bus_that_cannot_be_opened_gets_its_remedy(error, remedy):
    def open_bus(number):
        raise error

    (finding,) = checks.lcd(LcdWiring(), False, open_bus)
    assert (finding.verdict, remedy in finding.text) == (Verdict.FAULT, True)


@pytest.mark.parametrize("in_use", [False, True])
@pytest.mark.parametrize(
    ("parts", "remedy"),
    [
        ({"address": 0x68}, "SDA to header pin 3, SCL to header pin 5"),
        ({"address": 0x26}, "Set `address = 0x26`"),
        ({"held": "SDA"}, "SDA is held low"),
        ({"held": "SCL"}, "held low (Connection timed out)"),
        ({"held": "on a Pi 5"}, "held low (Resource temporarily unavailable)"),
        ({"kernels": {0x27}}, "A kernel driver holds 0x27"),
        ({"address": None, "others": grove()}, "Grove RGB LCD, which is not supported"),
    ],
)
def test_each_lcd_fault_has_its_remedy(parts, remedy, in_use):
    assert remedy in said(wired(**parts), in_use)[Verdict.FAULT]


@pytest.mark.parametrize("named", BACKPACKS)
@pytest.mark.parametrize("fitted", BACKPACKS)
@pytest.mark.parametrize("played", [False, True])
def test_the_adapter_is_named_whatever_the_game_has_sent_it(fitted, named, played):
    bus = wired(backpack=BACKPACKS[fitted]())
    if played:
        play(bus, adapter=named)
    found = said(bus, adapter=named)
    if fitted == named:
        assert (found[Verdict.FAULT], f"the {fitted} kind" in found[Verdict.OK]) == ("", True)
        assert not played or bus.backpack.lcd.text() == ROWS
    else:
        assert f"Set `adapter = {fitted}` under" in found[Verdict.FAULT]


def test_the_address_is_named_only_if_auto_would_miss_it():
    assert said(wired(address=0x20, backpack=Mjkdz()))[Verdict.FAULT] == ""
    found = said(wired(address=0x21, backpack=Mcp23008()))
    assert "Set `address = 0x21` under" in found[Verdict.FAULT]


def test_another_chip_is_named_and_left_as_it_was():
    bus = wired(address=0x3F, others={0x27: RegisterChip(), 0x20: RegisterChip()})
    found = said(bus)
    assert found[Verdict.FAULT] == ""
    assert "0x3F is of the pcf8574 kind" in found[Verdict.OK]
    assert "0x27 does not answer as a supported backpack" in found[Verdict.NOTE]
    assert (bus.others[0x27].stores, bus.others[0x20].writes) == (0, 0)


@pytest.mark.parametrize(
    ("backpack", "advice"),
    [(GroundedRw(), "asks once"), (WriteOnly(0), "clone"), (WriteOnly(255), "clone")],
)
def test_a_backpack_that_cannot_be_read_is_no_fault(backpack, advice):
    found = said(wired(backpack=backpack))
    assert (found[Verdict.FAULT], advice in found[Verdict.NOTE]) == ("", True)


def test_only_a_backpacks_address_is_written_to():
    bus = wired(address=None, others={address: RegisterChip() for address in checks.ADDRESSES})
    said(bus)
    assert {address for address, chip in bus.others.items() if chip.writes} == {*BACKPACK_ADDRESSES}
    assert not any(chip.stores for chip in bus.others.values())


def test_beside_a_running_game_nothing_is_written_and_auto_is_suggested():
    bus = wired(address=None, others={0x27: RegisterChip(), 0x68: RegisterChip()})
    found = said(bus, in_use=True, adapter="mjkdz")
    assert (found[Verdict.FAULT], bus.others[0x27].writes) == ("", 0)
    assert "0x27, 0x68" in found[Verdict.OK]
    assert "try `adapter = auto`" in found[Verdict.OK]
