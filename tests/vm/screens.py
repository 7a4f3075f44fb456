"""Screens as a Pi has them: at 16 bits, handed from the firmware to a driver, and two at once."""

import time
from contextlib import contextmanager
from hashlib import sha256
from unittest.mock import patch

from tests.vm.machine import SCREEN, eventually
from tests.vm.rounds import finish_round, open_a_hand, running

SETTINGS = "/etc/cabinet.conf"
PAINTER = (
    "PYTHONPATH=/usr/lib/blackjack-cabinet python3 -B /usr/local/lib/bench/expected-pictures.py"
)
EVERY_BIT, FIVE_BITS = 0xFF, 0xF8
# The video BIOS sets 800x600 at 16 bits, and Linux's vesafb draws there until bochs is loaded.
FIRMWARE = "-device VGA,id=watched,xres=800,yres=480", "vga=0x314 modprobe.blacklist=bochs"
# Linux's driver for this card prefers 16 bits, as vc4 does. Loaded late, it gets fb1.
# The card keeps its BIOS, since the driver counts on that to have switched its registers on.
SECOND_CARD = (
    f"{SCREEN} -device cirrus-vga,id=watched",
    "modprobe.blacklist=cirrus,cirrusfb",
)


@contextmanager
def booted_with(vm, player, fittings, device):
    """The machine has these video cards and `[screen] device`, and afterwards has neither."""
    cards, kernel_words = fittings
    running(vm, player)
    finish_round(vm, player)
    vm.run(f"sed -i '/^\\[screen]/,/^\\[/s|^#device = none|device = {device}|' {SETTINGS}")
    vm.run("dpkg-reconfigure blackjack-cabinet")
    vm.shut_down()
    with patch.object(vm, "has_screen", True), patch("tests.vm.machine.SCREEN", cards):
        player.power_on(kernel_words)
    running(vm, player)
    yield
    finish_round(vm, player)
    vm.run(f"sed -i '/^\\[screen]/,/^\\[/s|^device = {device}|#device = none|' {SETTINGS}")
    vm.run("dpkg-reconfigure blackjack-cabinet")
    vm.shut_down()
    running(vm, player)


def sees_the_saved_game(vm, width, height, mask, zoom=1, margin=0):
    expected = vm.run(f"{PAINTER} {width} {height} {mask} {zoom} {margin}").split()
    masked = bytes(value & mask for value in range(256))

    def matches():
        time.sleep(0.5)  # dumps would starve the guest
        vm.order("screendump", filename="screen.ppm", device="watched")
        pixels = (vm.folder / "screen.ppm").read_bytes().split(b"\n", 3)[3]
        return sha256(pixels.translate(masked)).hexdigest() in expected

    eventually(matches, f"the painter's picture, in place of {vm.folder}/screen.ppm")


def the_picture_is_exact_at_16_bits_and_after_a_change_of_driver(vm, player):
    with booted_with(vm, player, FIRMWARE, "auto"):
        assert "/dev/fb0 is 800x600 at 16 bits" in vm.run("cabinet doctor")
        open_a_hand(vm, player)
        sees_the_saved_game(vm, 800, 600, FIVE_BITS)
        before, daemon = vm.run("cat /proc/fb"), vm.service("MainPID")
        vm.run("modprobe bochs")
        sees_the_saved_game(vm, 800, 480, EVERY_BIT)
        assert vm.service("MainPID") == daemon
        return f"from {before} to {vm.run('cat /proc/fb')}"


def a_second_screen_is_lit_though_no_console_has_set_its_driver_going(vm, player):
    with booted_with(vm, player, SECOND_CARD, "/dev/fb1"):
        vm.run("modprobe cirrus")
        open_a_hand(vm, player)
        assert vm.run("cat /sys/class/graphics/fb1/bits_per_pixel") == "16"
        # The VM has one core, so it paints this size at half, and takes it for a television.
        sees_the_saved_game(vm, 1024, 768, FIVE_BITS, zoom=2, margin=5)
        return vm.run("cat /proc/fb")


STEPS = [
    the_picture_is_exact_at_16_bits_and_after_a_change_of_driver,
    a_second_screen_is_lit_though_no_console_has_set_its_driver_going,
]
