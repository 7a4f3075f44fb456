"""The daemon with an 800x480 colour screen, beside the same daemon without one. Needs Linux."""

import compileall
import random
import tempfile
from functools import partial
from itertools import pairwise
from statistics import median, quantiles

from appliance.hardware.framebuffer import Framebuffer
from appliance.panel.frame import Frame
from appliance.panel.keys import Key
from appliance.picture.painter import Painter
from appliance.virtual.framebuffer import EmulatedScreen
from tests.benchmarks.coach import row, timed
from tests.benchmarks.panel import IDLE_SECONDS, PRESSES, ROOT, Subject, next_key
from tests.picture.tables import hand, table


def pressing(folder, depth):
    """The two take turns, so that the machine's drift falls on both."""
    chance, lcd, pictures = random.Random(0), ([], []), []
    with (
        Subject("daemon", f"{folder}/a") as plain,
        Subject("screen", depth, f"{folder}/b") as coloured,
    ):
        both = plain, coloured
        coloured.listen(2)
        for _ in range(PRESSES):
            for times, daemon in zip(lcd, both, strict=True):
                key = next_key(daemon.backpack.lcd.text())
                times.append(1000 * daemon.press(key, wait=chance.uniform(0.12, 0.16)))
            pictures.append(1000 * (coloured.pictures[-1] - coloured.contact))
        row("first contact to finished picture, median", median(pictures), "ms", 25)
        row("the LCD's press time grows by", 100 * (median(lcd[1]) / median(lcd[0]) - 1), "%", 10)
        row(
            "peak memory grows by", coloured.megabytes("VmHWM") - plain.megabytes("VmHWM"), "MB", 30
        )


def reading(folder, depth):
    """Every page of LEARN and RECORDS that needs no coach, each the first time that it is shown."""
    menu, deal, down = Key.MENU, Key.DEAL, Key.TWO
    learn = [deal, deal, *[down] * 8, menu, down, down, deal, *[down] * 4, menu, menu]
    records = [down, deal, *[deal, down, menu, down] * 5, menu]
    times = []
    with Subject("screen", depth, f"{folder}/f") as daemon:
        daemon.listen(2)
        for _ in range(12):
            daemon.press(next_key(daemon.backpack.lcd.text()))
        for key in [menu, down, down, *learn, *records]:
            daemon.press(key, wait=0.2)
            times.append(1000 * (daemon.pictures[-1] - daemon.contact))
    painted = [time for time in times if time > 0]  # a dark key paints nothing
    row("first contact to a finished page, median", median(painted), "ms", 25)


def moving(folder, depth):
    with Subject("screen", depth, f"{folder}/c", "--set=cabinet.delay_scale=1") as daemon:
        daemon.listen(2)
        daemon.pictures.clear()
        for _ in range(12):
            daemon.press(next_key(daemon.backpack.lcd.text()), wait=3)
    gaps = [b - a for a, b in pairwise(daemon.pictures) if b - a < 0.09]  # longer is a pause
    row("pictures a second in movement, mean", len(gaps) / sum(gaps), "/s", 30, at_least=True)
    print(f"  19 gaps in 20 are under {1000 * quantiles(gaps, n=20)[-1]:.0f} ms")


def six_seat_moves(chance):
    """Twenty rounds of fresh cards, in which each seat draws two and one seat in twelve splits."""

    def dealt(count):
        faces = [chance.choice("A23456789TJQK") + chance.choice("♠♥♦♣") for _ in range(count)]
        return hand(" ".join(faces), str(chance.randint(4, 21)))

    for _ in range(20):
        holdings = [[dealt(2)] for _ in range(6)]
        yield table(*holdings)
        for at, hands in enumerate(holdings):
            if chance.random() < 1 / 12:
                hands.insert(0, dealt(2))
            for _ in range(2):
                drawn = dealt(1)
                hands[-1] = drawn._replace(cards=hands[-1].cards + drawn.cards, active=True)
                yield table(*holdings, active=at)


def shared_table(_folder, depth):
    """From the frame to the last write. The press and the save, before that, are not included."""
    (device := EmulatedScreen()).plug_in(depth=depth)
    framebuffer = Framebuffer(device.open(), 0)
    painter = Painter(framebuffer.size)

    def show(scene):
        picture, changed, _ = painter.paint(Frame(scene), 0)
        framebuffer.pack(picture, changed)
        framebuffer.send()

    times = [timed(partial(show, scene))[0] for scene in six_seat_moves(random.Random(0))]
    row("a move's complete picture with six seats, median", median(times), "ms", 30)
    print(f"  19 in 20 are under {quantiles(times, n=20)[-1]:.0f} ms")


def resting(folder, depth):
    with (
        Subject("daemon", f"{folder}/d") as plain,
        Subject("screen", depth, f"{folder}/e") as coloured,
    ):
        coloured.listen(2)
        before, drawn = coloured.cpu_seconds() - plain.cpu_seconds(), len(coloured.pictures)
        coloured.listen(IDLE_SECONDS)
        extra = 100 * (coloured.cpu_seconds() - plain.cpu_seconds() - before) / IDLE_SECONDS
        print(f"a still picture: {len(coloured.pictures) - drawn} writes, {extra:+.2f}% of a core")


def main():
    compileall.compile_dir(ROOT / "appliance", quiet=1)  # as the installer leaves it
    for depth in (16, 32):
        print(f"{depth} bits")
        with tempfile.TemporaryDirectory(dir=ROOT) as folder:
            for measure in (pressing, reading, moving, shared_table, resting):
                measure(folder, depth)
