"""The real daemon beside the baseline, in real time. Needs Linux, for /proc."""

import compileall
import os
import random
import select
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from appliance.hardware.lcd.display import Lcd
from appliance.hardware.wiring import BUTTON_PINS, LcdWiring
from appliance.panel.frame import Frame
from appliance.panel.keys import Key
from appliance.virtual.i2c import I2cBus, Pcf8574
from tests.frames import full_page
from tests.rig import Cabinet, VirtualClock

ROOT = Path(__file__).parents[2]
PRESSES, STARTS, IDLE_SECONDS = 200, 15, 20
WIRE_LIMIT = 0.0295


class Subject:
    """A running subject, whose transfers are replayed into the emulator."""

    def __init__(self, *words, tree=ROOT, **environment):
        self.backpack, self.syncs, self._unread = Pcf8574(), [], b""
        self.pictures, self.holdups = [], {"loop": [], "buttons": []}
        self.first_text = self.changed = self.contact = None
        self.started = time.monotonic()
        self.process = subprocess.Popen(
            [sys.executable, ROOT / "tests/benchmarks/subject.py", *map(str, words)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            cwd=tree,
            env=os.environ
            | {"GPIOZERO_PIN_FACTORY": "mock", "PYTHONPATH": str(tree)}
            | environment,
        )

    def __enter__(self):
        while self.first_text is None:
            self.listen(0.5)
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def listen(self, seconds):
        """Sleep first and replay afterwards, so as not to compete for the processor."""
        time.sleep(seconds)
        assert self.process.poll() is None, "the subject died"
        while select.select([self.process.stdout], [], [], 0)[0]:
            self._unread += self.process.stdout.read(1 << 20)
        *reports, self._unread = self._unread.split(b"\n")
        for kind, at, *detail in (report.decode().split() for report in reports):
            if kind == "wire":
                self._replay(float(at), bytes.fromhex(detail[0]))
            elif kind == "sync":
                self.syncs.append(float(at))
            elif kind == "picture":
                self.pictures.append(float(at))
            elif kind in self.holdups:
                self.holdups[kind].append(1000 * float(at))
            elif kind == "contact":
                self.contact = float(at)

    def _replay(self, end, data):
        before = self.backpack.lcd.codes()
        for left, byte in zip(range(len(data), 0, -1), data, strict=True):
            self.backpack.latch(byte, end - (9 * left - 8) / 100_000)
        if self.backpack.lcd.codes() != before:
            self.changed = end
            self.first_text = self.first_text or end

    def press(self, key, screen=(), wait=0.12):
        """Seconds from first contact to the last change on the glass."""
        self.process.stdin.write("|".join([str(BUTTON_PINS[key]), *screen]).encode() + b"\n")
        self.listen(wait)
        for _ in range(10):  # a slow sync is counted, however it upsets the pace
            if self.changed > self.contact:
                break
            self.listen(wait)
        return self.changed - self.contact

    def megabytes(self, measure="VmRSS", pid=None):
        status = Path(f"/proc/{pid or self.process.pid}/status").read_text()
        return int(status.partition(f"{measure}:")[2].split()[0]) / 1024

    def cpu_seconds(self):
        tasks = Path(f"/proc/{self.process.pid}/task").glob("*/schedstat")
        return sum(int(task.read_text().split()[0]) for task in tasks) / 1e9


def next_key(screen):
    """A simple player, who signs the high scores on going broke."""
    if "PRESS 2" in screen[1]:
        return Key.TWO
    if "HIT" not in screen[3]:
        return Key.DEAL
    return Key.ONE if int(screen[1][-2:]) < 17 else Key.TWO


def row(what, ours, theirs, unit, target):
    verdict = "met" if ours / theirs <= target else "MISSED"
    print(f"{what:36}{ours:8.1f}{theirs:9.1f} {unit:3}{ours / theirs:7.2f}{target:8.2f} {verdict}")


def repaint():
    clock = VirtualClock()
    bus = I2cBus(clock)
    lcd = Lcd(LcdWiring(), clock, lambda number: bus)
    lcd.show(Frame(full_page(("A" * 20,) * 4)))
    bus.wire_time = 0
    lcd.show(Frame(full_page(("B" * 20,) * 4)))
    row("full repaint, against the limit", 1000 * bus.wire_time, 1000 * WIRE_LIMIT, "ms", 1.1)


def starting(eeprom, welcome):
    """The daemon tells systemd that it is ready just after it lights its keys."""
    texts, sizes, lit = ([], []), ([], []), []
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as systemd:
        systemd.bind(f"{eeprom}.notify")
        for _ in range(STARTS):
            for side, words in enumerate((["daemon", eeprom], ["stock", *welcome])):
                subject = Subject(*words, NOTIFY_SOCKET=f"{eeprom}.notify")
                if words[0] == "daemon":
                    systemd.recv(99)
                    lit.append(1000 * (time.monotonic() - subject.started))
                with subject:
                    subject.listen(0.3)
                    texts[side].append(1000 * (subject.first_text - subject.started))
                    sizes[side].append(subject.megabytes())
    row("process start to first text", *map(median, texts), "ms", 0.6)
    row("to the first lit key", median(lit), median(texts[1]), "ms", 1.0)
    row("memory at the welcome screen", *map(median, sizes), "MB", 1.4)


def playing(eeprom, welcome):
    chance, ours, moves = random.Random(0), [], []
    with Subject("daemon", eeprom) as daemon:
        daemon.listen(1)
        daemon.syncs.clear()
        for _ in range(PRESSES):
            key = next_key(daemon.backpack.lcd.text())
            ours.append(1000 * daemon.press(key, wait=chance.uniform(0.12, 0.16)))
            moves.append((key, daemon.backpack.lcd.text()))
    with Subject("stock", *welcome) as stock:
        stock.listen(1)
        theirs = [1000 * stock.press(key, screen, wait=0.3) for key, screen in moves]
    assert min(ours) > 0 < min(theirs), "a press changed nothing"
    row("first contact to finished screen", median(ours), median(theirs), "ms", 0.2)
    sync = 1000 * median(daemon.syncs)
    print(f"  of which the sync {sync:.2f} ms ({sync / median(ours):.0%});", end=" ")
    print(f"95 presses in 100 within {quantiles(ours, n=20)[-1]:.1f} ms")


def idling(eeprom):
    """Beside a loop that only sleeps, over the same seconds."""
    for name, after, target in (("at the welcome screen", 0, 1.6), ("in attract mode", 0.1, 4)):
        sleeper = Subject("sleeper")
        with Subject("daemon", eeprom, f"--set=cabinet.attract_after={after}") as daemon:
            daemon.listen(1)
            before = [one.cpu_seconds() for one in (daemon, sleeper)]
            daemon.listen(IDLE_SECONDS)
            used = [one.cpu_seconds() for one in (daemon, sleeper)]
        sleeper.__exit__()
        shares = [1000 * (b - a) / IDLE_SECONDS for a, b in zip(before, used, strict=True)]
        row(f"idle CPU {name}", *shares, "ms/s", target)


def main():
    compileall.compile_dir(ROOT / "appliance", quiet=1)  # as the installer leaves it
    print(f"{'':36}{'cabinet':>8}{'baseline':>9}{'ratio':>11}{'target':>8}")
    repaint()
    welcome = Cabinet().screen
    with tempfile.TemporaryDirectory(dir=ROOT) as folder:  # /tmp may not be a real disk
        starting(f"{folder}/eeprom", welcome)
        idling(f"{folder}/eeprom")
        playing(f"{folder}/eeprom", welcome)
