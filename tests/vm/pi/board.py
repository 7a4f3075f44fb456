"""QEMU's Raspberry Pi 3, booted from a card image with nothing added to it.

Nothing inside helps the test: it works the GPIO block's registers and reads the I2C wire.
"""

import os
import re
import socket
import struct
import subprocess
import time
from functools import partial
from hashlib import sha256
from json import loads
from pathlib import Path

from tests.vm.machine import PATIENCE, Machine, eventually

SECTOR = 512
SLOWEST_BOOT = 600  # seconds
# Debian and Raspberry Pi OS have their own names for a Pi 3's device tree.
DEVICE_TREES = ("bcm2837-rpi-3-b.dtb", "bcm2710-rpi-3-b.dtb")
# The BCM2837's registers for pins 0 to 31. QEMU lets the first two drive inputs too.
RAISE, LOWER, LEVELS = 0x3F20001C, 0x3F200028, 0x3F200034
REVISION = "a02082"  # a Pi 3 B, as the firmware would tell the kernel
WATCHING = "console=ttyS1 systemd.journald.forward_to_console=1 systemd.show_status=0"
SPEED = "mitigations=off cryptomgr.notests init_on_alloc=0"  # each is dear under emulation
LCD = "-device i2c-ddc,bus=i2c-bus.1,address=0x27"  # a chip that takes any byte
KEYBOARD = "-device usb-kbd,port=1"
# The nearest that a Pi 3 comes to a Zero, whose GPU keeps 64 of its 512 MB. It is still no ARMv6.
LIKE_A_ZERO = "maxcpus=1 mem=448M"


def framebuffer(width, height):
    """QEMU's screen, as the firmware would describe it. QEMU has no HDMI for Linux's vc4."""
    return {
        "compatible": ("s", "simple-framebuffer"),
        "reg": ("x", "3c100000", f"{width * height * 2:x}"),
        "width": ("u", width),
        "height": ("u", height),
        "stride": ("u", width * 2),
        "format": ("s", "r5g6b5"),
    }


def run(*words):
    return subprocess.run([*map(str, words)], check=True, capture_output=True).stdout


class Card:
    """A freshly flashed card. Its boot partition is reached as a laptop would, while it is out."""

    def __init__(self, image: Path, path: Path):
        self.path = path
        run("cp", "--sparse=always", image, path)
        size = 1 << (image.stat().st_size - 1).bit_length()  # QEMU wants a power of two
        run("truncate", "--size", size, path)
        boot, self._root, _ = loads(run("sfdisk", "--json", path))["partitiontable"]["partitions"]
        self._boot = f"{path}@@{boot['start'] * SECTOR}"
        self.boot_bytes = range(boot["start"] * SECTOR, (boot["start"] + boot["size"]) * SECTOR)

    def read(self, name):
        return run("mcopy", "-i", self._boot, f"::{name}", "-")

    def names(self):
        return run("mdir", "-b", "-i", self._boot, "::").decode().replace("::/", "").splitlines()

    def report(self):
        return self.read("cabinet-doctor.txt").decode().rstrip()

    def write(self, name, content):
        file = self.path.with_suffix(".file")
        file.write_bytes(content)
        run("mcopy", "-o", "-i", self._boot, file, f"::{name}")

    def root_digest(self):
        return sha256(
            self._bytes(self._root["start"] * SECTOR, self._root["size"] * SECTOR)
        ).digest()

    def fat_tables(self):
        """By the boot sector's own figures, as Microsoft's FAT specification lays them out."""
        start = self.boot_bytes.start
        sector = self._bytes(start, SECTOR)
        reserved, count, short_length = struct.unpack_from("<HB5xH", sector, 14)
        length = short_length or struct.unpack_from("<I", sector, 36)[0]
        return self._bytes(start + reserved * SECTOR, count * length * SECTOR)

    def fat_complaints(self):
        """What fsck.fat would mend on the boot partition."""
        partition = self.path.with_suffix(".fat")
        partition.write_bytes(self._bytes(self.boot_bytes.start, len(self.boot_bytes)))
        said = subprocess.run(["fsck.fat", "-n", partition], capture_output=True, text=True).stdout
        return [line.strip() for line in said.splitlines()[1:-1] if line.strip()]

    def _bytes(self, start, length):
        with self.path.open("rb") as file:
            file.seek(start)
            return file.read(length)


class Board:
    order, screendump, is_on = Machine.order, Machine.screendump, Machine.is_on

    def __init__(self, folder: Path):
        self.folder, self.trace = folder, folder / "i2c.trace"
        self._log, self._boot_starts = folder / "console.log", 0
        self._log.touch()
        self._qemu = None

    def power_on(self, card, pulled_up, fitted=LCD, screen=None, kernel_words=""):
        """Does the firmware's job, all but config.txt."""
        device_tree = next(name for name in card.names() if name in DEVICE_TREES)
        for name in ("kernel8.img", "initramfs8", device_tree):
            (self.folder / name).write_bytes(card.read(name))
        tree = self.folder / device_tree
        run("fdtput", "--auto-path", "--type", "x", tree, "/system", "linux,revision", REVISION)
        seed = os.urandom(64).hex(" ").split()
        run("fdtput", "--auto-path", "--type", "bx", tree, "/chosen", "rng-seed", *seed)
        if screen:
            fitted += " -global bcm2835-fb.xres={} -global bcm2835-fb.yres={}".format(*screen)
            for field, (kind, *values) in framebuffer(*screen).items():
                run("fdtput", "--auto-path", "--type", kind, tree, "/framebuffer", field, *values)
        cards_words = card.read("cmdline.txt").decode().strip()
        kernel_line = f"{cards_words} {WATCHING} {SPEED} {kernel_words}"
        self.trace.write_text("")
        self._boot_starts = self._log.stat().st_size
        ours, theirs = socket.socketpair()
        # With a thread each, the four cores wait for one another unless the host has four to spare.
        options = f"""
            qemu-system-aarch64 -M raspi3b -accel tcg,thread=single -display none -no-reboot
            -nodefaults -kernel kernel8.img -initrd initramfs8 -dtb {device_tree}
            -drive file={card.path},format=raw,if=sd
            -serial null -chardev file,id=console,path=console.log,append=on -serial chardev:console
            {fitted} -trace i2c_send -trace sdcard_write_block -D {self.trace}
            -qmp unix:qmp,server=on,wait=off
            -chardev socket,id=pins,fd={theirs.fileno()} -qtest chardev:pins -qtest-log none
        """
        with ours, theirs:
            self.started = time.monotonic()
            self._qemu = subprocess.Popen(
                [*options.split(), "-append", kernel_line],
                cwd=self.folder,
                pass_fds=[theirs.fileno()],
            )
            ours.settimeout(PATIENCE)
            self._pins = ours.makefile("rw")
        for pin in pulled_up:  # QEMU has no pull-ups
            self.drive(pin, True)

    def console(self):
        """The log since the last power-on."""
        return self._log.read_bytes()[self._boot_starts :].decode(errors="replace")

    def wait_for_the_boot_to_end(self):
        """Gives the seconds that the kernel and the initramfs took, before init."""
        finished = partial(re.search, r"Startup finished in (?:(\d+)min )?([\d.]+)s \(kernel")
        found = eventually(lambda: finished(self.console()), "the boot to end", 3 * PATIENCE)
        return 60 * int(found[1] or 0) + float(found[2])

    def drive(self, pin, high):
        self._ask(f"writel {RAISE if high else LOWER:#x} {1 << pin:#x}")

    def levels(self):
        return int(self._ask(f"readl {LEVELS:#x}")[0], 16)

    def _ask(self, order):
        print(order, file=self._pins, flush=True)
        verdict, *values = self._pins.readline().split()
        assert verdict == "OK", verdict
        return values

    def pull_the_plug(self):
        if self._qemu:
            self._qemu.kill()
            self._qemu.wait()

    def wait_until_off(self):
        assert self._qemu.wait(3 * PATIENCE) == 0
