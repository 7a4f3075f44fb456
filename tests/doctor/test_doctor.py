from types import SimpleNamespace

import pytest

from appliance.doctor import header, storage
from appliance.doctor.finding import Verdict
from appliance.hardware import gpio
from appliance.hardware.wiring import Wiring
from appliance.panel.keys import Key
from appliance.virtual.bench import Bench
from tests.rig import VirtualClock


def faults(findings):
    return " ".join(text for verdict, _, text in findings if verdict is Verdict.FAULT)


@pytest.fixture
def pi(monkeypatch):
    """A header chip with mock pins behind it, and a table of who holds which."""
    clock = VirtualClock()
    pi = SimpleNamespace(bench=Bench(Wiring(), clock), holders={})
    gpio.DEVICES.mkdir()
    (gpio.DEVICES / "gpiochip0").touch()
    monkeypatch.setattr(gpio, "label", lambda chip: "pinctrl-bcm2711")
    monkeypatch.setattr(gpio, "holder", lambda chip, pin: pi.holders.get(pin))
    monkeypatch.setattr("appliance.doctor.header.open_factory", lambda chip: pi.bench.factory)
    monkeypatch.setattr(header, "time", clock)
    return pi


def test_a_sound_header_passes_every_pin_check(pi):
    assert [verdict for verdict, _, _ in header.check_pins(Wiring(), False)] == [Verdict.OK] * 4


def test_a_stuck_button_is_named_with_its_pin(pi):
    pi.bench.switch(Key.MENU, True)
    assert "Key MENU on GPIO5 (header pin 29) is stuck down" in faults(
        header.check_pins(Wiring(), False)
    )


def test_every_button_down_points_to_the_wrong_tab(pi):
    for key in Key:
        pi.bench.switch(key, True)
    assert "NO tab" in faults(header.check_pins(Wiring(), False))


def test_pins_held_by_the_service_are_no_fault_but_anyone_elses_are(pi):
    pi.holders = {17: "lg"}
    assert faults(header.check_pins(Wiring(), service_running=True)) == ""
    assert "button 1, is held by another program" in faults(header.check_pins(Wiring(), False))
    pi.holders[18] = "pwm"
    assert "for lamp deal, is held by pwm" in faults(header.check_pins(Wiring(), True))


def test_a_missing_gpio_chip_gets_the_advice_to_use_auto(pi):
    assert "chip = auto" in faults(header.check_pins(Wiring(chip=4), False))


@pytest.mark.parametrize(
    ("mount", "found"),
    [("overlay rw", "forgets"), ("tmpfs rw", "forgets"), ("ext4 ro,noatime", "read-only")],
)
def test_storage_that_cannot_keep_a_save_is_a_fault(mount, found, monkeypatch, tmp_path):
    (tmp_path / "my state").mkdir()
    monkeypatch.setattr(storage, "MOUNTS", tmp_path / "mounts")
    storage.MOUNTS.write_text(f"a / {mount} 0 0\nb {tmp_path.resolve()}/my\\040state ext4 rw 0 0\n")
    assert found in faults(storage.check_disk(tmp_path / "eeprom"))
    assert faults(storage.check_disk(tmp_path / "my state" / "eeprom")) == ""


def test_the_command_reports_everything_at_once(command, tmp_path):
    (tmp_path / "image").write_bytes(b"\x55" * 32768)
    result = command("doctor", "--eeprom", tmp_path / "image")
    assert result.status == 1
    assert "`cabinet play`" in result.out
    assert "holds no good record" in result.out
    both = command("doctor", "--set", "blackjack.deks=2", "--set", "lamps.1=17").out
    assert "Did you mean decks?" in both
    assert "GPIO17 cannot be both" in both
