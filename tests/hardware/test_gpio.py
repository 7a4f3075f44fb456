import pytest
from gpiozero.pins.mock import MockFactory

from appliance.hardware import gpio
from appliance.hardware.wiring import HEADER
from appliance.panel.fault import Fault


def test_the_chip_is_found_by_label_whatever_its_number(monkeypatch):
    labels = {"gpiochip0": b"gpio-brcmstb@107d508500", "gpiochip4": b"pinctrl-rp1"}
    gpio.DEVICES.mkdir()
    for name, label in labels.items():
        (gpio.DEVICES / name).write_bytes(name.encode().ljust(32, b"\0") + label.ljust(36, b"\0"))
    monkeypatch.setattr("fcntl.ioctl", lambda device, request, buffer: device.read())
    assert gpio.find_chip() == 4


def test_a_pin_in_use_is_named():
    factory = MockFactory()
    with gpio.claim("InputDevice", 17, "button 1", factory), pytest.raises(Fault) as caught:
        gpio.claim("OutputDevice", 17, "lamp 1", factory)
    assert "GPIO17 for lamp 1" in str(caught.value)


def test_our_header_is_gpiozeros():
    pins = MockFactory().board_info.headers["J8"].pins
    ours = [f"GPIO{job}" if isinstance(job, int) else job for job in HEADER]
    assert ours == [pins[number].name for number in range(1, 41)]
