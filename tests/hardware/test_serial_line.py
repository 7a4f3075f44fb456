import os
import pty
import random
import select
import subprocess
import time
from contextlib import suppress

import pytest

from appliance.doctor import serial_port
from appliance.hardware.wiring import SerialWiring
from appliance.panel.auto_repeat import REPEATS_ENDED
from appliance.panel.keys import Key
from tests.rig import Cabinet
from tests.terminal import CABINET, PATIENCE


class FarEnd:
    """A terminal on a real pseudo-terminal, behind a name that can be unplugged."""

    def __init__(self, port):
        self.port = port
        self.master = None

    def plug_in(self):
        self.master, self.slave = pty.openpty()
        os.set_blocking(self.master, False)
        self.port.symlink_to(os.ttyname(self.slave))

    def unplug(self):
        self.port.unlink()
        os.close(self.master)
        os.close(self.slave)
        self.master = None

    def type(self, keys):
        """Returns once the kernel has handed the keys on, which it does in its own time."""
        os.write(self.master, keys)
        select.select([self.slave], [], [], 1)

    def clog(self):
        """Fill the kernel's buffers, as hundreds of unread screens would."""
        os.set_blocking(self.slave, False)
        while select.select([], [self.slave], [], 0.05)[1]:
            with suppress(BlockingIOError):
                os.write(self.slave, b"x" * 256)

    def read_until(self, text, meanwhile=lambda: None):
        heard, deadline = "", time.monotonic() + PATIENCE
        while text not in heard or not heard.endswith("\n"):
            assert time.monotonic() < deadline, heard
            meanwhile()
            if select.select([self.master], [], [], 0.002)[0]:
                heard += os.read(self.master, 65536).decode()
        return heard


@pytest.fixture
def far(tmp_path):
    far = FarEnd(tmp_path / "tty")
    far.plug_in()
    yield far
    if far.master is not None:
        far.unplug()


@pytest.fixture
def cabinet(far):
    cabinet = Cabinet(f"serial.port={far.port}")
    cabinet.wait(0.1)
    yield cabinet
    cabinet.cut_power()


def test_a_round_is_told_in_plain_text_and_played_by_typing(far, cabinet):
    def say(keys):
        far.type(keys)
        cabinet.wait(0.1)
        return far.read_until("Keys").split("\r\n")[1:-1]

    assert "BLACKJACK CABINET" in far.read_until("Keys: M MENU, Enter START")
    assert say(b"\r\n")[-2:] == ["BET 10", "Keys: 4 +, M MENU, Enter DEAL"]
    cabinet.stack("TS 9C 6H 7D 5S KS")
    assert say(b" ")[:3] == ["Dealer: 9C ??", "You: TS 6H (16)", "BET 10 BANK 490"]
    result = say(b"1")
    assert result[:3] == ["Dealer: 9C 7D KS (26)", "You: TS 6H 5S (21) win", "WON 10 BANK 510"]
    assert say(b"?") == result


def test_accents_are_sent_as_utf8(far):
    cabinet = Cabinet(f"serial.port={far.port}", "cabinet.title=José's Casino")
    cabinet.wait(0.1)
    assert "José's Casino" in far.read_until("Keys")
    cabinet.cut_power()


def test_a_long_hold_can_be_typed(far, cabinet):
    cabinet.menu("POWER OFF")
    assert "L 5 YES" in far.read_until("YES")
    far.type(b"L5")
    cabinet.wait(3)
    assert cabinet.daemon.powering_off


def test_noise_and_its_own_echo_press_nothing(far, cabinet):
    chance = random.Random(1)
    for noise in [far.read_until("Keys").encode(), *(chance.randbytes(16) for _ in range(100))]:
        far.type(noise)
        cabinet.wait(0.03)
    assert cabinet.shows("PRESS DEAL")
    cabinet.wait(0.2)
    far.type(b"m")
    cabinet.wait(0.1)
    assert cabinet.shows(">PLAYERS")


def test_a_terminal_that_stops_reading_holds_nothing_up_and_catches_up(far, cabinet):
    cabinet.menu("HOW TO PLAY")
    far.clog()
    cabinet.press(*[Key.TWO, Key.ONE] * 50, "MENU", "MENU", "MENU", "DEAL")
    assert "..." in far.read_until("Set your bet", lambda: cabinet.wait(0.02))


def test_a_terminal_that_is_plugged_in_again_is_told_the_screen(far, cabinet, caplog):
    far.unplug()
    cabinet.deal("TS 6H", "9C 7D")
    cabinet.wait(5)
    far.plug_in()
    cabinet.wait(1.1)
    assert "You: TS 6H" in far.read_until("Keys")
    assert len(caplog.records) == 1


def test_the_real_daemon_plays_with_a_terminal_alone(far, tmp_path):
    unfitted = [f"--set={part}.{key}=none" for part in ("buttons", "lamps") for key in Key]
    words = ["--config=/dev/null", f"--eeprom={tmp_path}/image", "--set=lcd.address=none"]
    words += [
        f"--set=serial.port={far.port}",
        "--set=cabinet.games=poker",
        "--set=cabinet.delay_scale=0",
    ]
    with subprocess.Popen([*CABINET, "run", *unfitted, *words]) as daemon:
        try:
            for heard in ("Enter START", "Enter DEAL", "L Enter DRAW"):
                far.read_until(heard)
                time.sleep(REPEATS_ENDED)  # any sooner, and it would be taken for a held key
                os.write(far.master, b"L\r" if heard.startswith("L") else b"\r")
            assert "BANK" in far.read_until("Enter DEAL")
        finally:
            daemon.terminate()
        far.read_until("Goodbye")
    assert daemon.returncode == 0


def test_the_doctor_names_what_is_wrong_with_a_serial_port(far, monkeypatch, tmp_path):
    def finding(port):
        return next(serial_port.check_port(SerialWiring(port))).text

    monkeypatch.setattr(serial_port, "CONSOLES", tmp_path / "active")
    assert "9600 baud" in finding(far.port)
    assert "Plug it in" in finding(tmp_path / "absent")
    serial_port.CONSOLES.write_text(f"tty1 {far.port.resolve().name}\n")
    assert "do_serial_cons 1" in finding(far.port)


def test_a_serial_terminal_steers_by_arrows_and_escape_and_types_a_name(far, cabinet):
    def type_each(*keystrokes):
        for keystroke in keystrokes:
            far.type(keystroke.encode())
            cabinet.wait(0.2)

    type_each("m", "\x1b[B", "\r", "\x1b", "\x1b[A", "\r", "\x1b[B", "\r", *"Zoel\x7f\x7fë5")
    assert "Keys: Esc BACK, Enter OK" in far.read_until("[5]")
    type_each("\r")
    assert cabinet.saved.player.name == "ZOË5"


def test_a_held_hit_key_takes_one_card(far, cabinet):
    cabinet.deal("2S 2H", "9C 7D", "2C 2D 3C")
    for gap in (0.5, *[0.04] * 20, 0.3):
        far.type(b"1")
        cabinet.wait(gap)
    assert cabinet.saved.round.moves == ("hit",)
