import subprocess
import sys
from unittest.mock import Mock

import pytest
from gpiozero.pins.mock import MockFactory

from appliance.hardware import gpio, pins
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
    with pins.claim("InputDevice", 17, "button 1", factory), pytest.raises(Fault) as caught:
        pins.claim("OutputDevice", 17, "lamp 1", factory)
    assert "GPIO17 for lamp 1" in str(caught.value)
    assert caught.value.rows == ("GPIO17 IS IN USE", "(LAMP 1)")


def test_a_pin_with_a_fixed_pull_up_is_named():
    with pytest.raises(Fault, match="active_low = yes") as caught:
        pins.claim("InputDevice", 2, "button 1", MockFactory(), pull_up=False)
    assert caught.value.rows[0] == "GPIO2 IS PULLED UP"


@pytest.mark.parametrize(
    ("lgpio_says", "rows"),
    [
        ("'GPIO busy'", ("GPIO17 IS IN USE", "(LAMP 1)")),
        ("'bad GPIO number'", ("CANNOT USE GPIO17", "(LAMP 1)", "BAD GPIO NUMBER")),
    ],
)
def test_only_a_busy_pin_is_said_to_be_in_use(lgpio_says, rows):
    factory = MockFactory()
    factory.pin = Mock(side_effect=Exception(lgpio_says))
    with pytest.raises(Fault) as caught:
        pins.claim("OutputDevice", 17, "lamp 1", factory)
    assert caught.value.rows == rows


def test_lgpio_makes_its_fifo_with_no_tmp(monkeypatch, tmp_path):
    (tmp_path / "lgpio.py").write_text(
        "import os\n"
        "os.mkfifo('.lgd-nfy0')\n"
        "def __getattr__(name): return lambda *_: 0\n"
        "print(os.getcwd())\n"
    )
    monkeypatch.setenv("RUNTIME_DIRECTORY", str(tmp_path))
    code = f"""if True:
        import sys, tempfile
        sys.path.insert(0, "{tmp_path}")
        tempfile.tempdir = "{tmp_path}/missing"
        from appliance.hardware import pins
        pins.open_factory(0)"""
    used = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert used.startswith(str(tmp_path.resolve()))


def test_the_header_pinout_matches_gpiozeros():
    pins = MockFactory().board_info.headers["J8"].pins
    ours = [f"GPIO{job}" if isinstance(job, int) else job for job in HEADER]
    assert ours == [pins[number].name for number in range(1, 41)]
