import errno
import random
import shutil
import struct
import subprocess
from math import inf
from pathlib import Path

import pytest
from PIL import Image, ImageOps

from appliance.hardware import console, framebuffer, screen_device
from appliance.hardware.framebuffer import FIX_SCREENINFO, VAR_SCREENINFO, Framebuffer, enlargement
from appliance.hardware.screen_device import ScreenDevice, find
from appliance.hardware.wiring import AUTO
from appliance.panel.fault import Fault
from appliance.virtual.framebuffer import EmulatedScreen


def plugged(rotate=0, size=(21, 14), most_pixels=inf, **layout):
    screen = EmulatedScreen()
    screen.plug_in(size, **layout)
    return screen, Framebuffer(screen.open(), rotate, most_pixels)


def draw(driver, picture, *boxes):
    driver.pack(picture, boxes)
    driver.send()


def noise(size, seed):
    return Image.frombytes("RGB", size, random.Random(seed).randbytes(3 * size[0] * size[1]))


def high_bits(picture, pixels):
    masks = (0xF8, 0xFC, 0xF8) if "16" in pixels else (0xFF,) * 3
    return picture.point([value & mask for mask in masks for value in range(256)]).tobytes()


@pytest.mark.parametrize("layout", [{}, {"stride": 128}, {"pan": (3, 5)}], ids=str)
@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("pixels", ["BGRX", "RGBX", "XBGR", "BGR", "BGR;16", "RGB;16"])
def test_a_picture_and_then_a_patch_of_it_arrive_whole(pixels, rotate, layout):
    screen, driver = plugged(rotate, pixels=pixels, **layout)
    picture = noise(driver.size, 1)
    draw(driver, picture, (0, 0, *driver.size))
    picture.paste(noise((3, 4), 2), (2, 8))
    draw(driver, picture, (2, 8, 5, 12))
    upright = screen.image().rotate(rotate, expand=True)
    assert high_bits(upright, pixels) == high_bits(picture, pixels)


@pytest.mark.parametrize(("scale", "size"), [(2, (11, 8)), (3, (7, 5)), (4, (6, 4))])
@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("pixels", ["BGRX", "XBGR", "BGR", "BGR;16"])
def test_a_small_picture_is_enlarged_to_fill_a_screen_that_it_does_not_divide(
    pixels, rotate, scale, size, monkeypatch
):
    monkeypatch.setattr(framebuffer, "STRIP_PIXELS", 20)
    screen, driver = plugged(rotate, (21, 15), size[0] * size[1], pixels=pixels, stride=100)
    assert sorted(driver.size) == sorted(size)
    picture = noise(driver.size, 1)
    draw(driver, picture, (0, 0, *driver.size))
    picture.paste(noise((2, 1), 2), (1, 0))
    picture.paste(noise((1, 2), 3), (0, 2))
    draw(driver, picture, (1, 0, 3, 1), (0, 2, 1, 4))
    turned = picture.rotate(-rotate, expand=True)
    large = turned.resize((scale * size[0], scale * size[1]), Image.Resampling.NEAREST)
    assert high_bits(screen.image(), pixels) == high_bits(large.crop((0, 0, 21, 15)), pixels)


def test_a_picture_is_enlarged_no_more_than_it_must_be():
    assert [enlargement(30, 20, most) for most in (600, 599, 150, 149)] == [1, 2, 2, 3]


def test_boxes_far_apart_are_sent_without_the_rows_between_and_neighbours_in_one_write():
    screen, driver = plugged()
    white = Image.new("RGB", driver.size, "white")
    writes, write = [], screen.write

    def record(data, offset):
        writes.append((offset // 84, len(data) // 84))
        return write(data, offset)

    screen.write = record
    draw(driver, white, (0, 10, 2, 12), (9, 1, 12, 4), (0, 2, 2, 3))
    draw(driver, white)
    assert writes == [(0, 5), (9, 4)]


@pytest.mark.parametrize(("depth", "orange"), [(16, "00fc"), (24, "0080ff"), (32, "0080ffff")])
def test_a_quarter_turn_puts_the_top_left_pixel_at_the_top_right(depth, orange):
    screen, driver = plugged(90, (2, 2), depth=depth)
    picture = Image.new("RGB", (2, 2))
    picture.putpixel((0, 0), (255, 128, 0))
    draw(driver, picture, (0, 0, 2, 2))
    assert screen.memory[depth // 8 : depth // 4].hex() == orange


@pytest.mark.parametrize(("row", "written"), [(0, (0, 2)), (6, (5, 8)), (13, (12, 14))])
def test_only_a_band_is_written_and_never_a_single_row(row, written):
    screen, driver = plugged()
    screen.memory[:] = b"\xff" * len(screen.memory)
    draw(driver, Image.new("RGB", driver.size), (4, row, 5, row + 1))
    assert ImageOps.invert(screen.image()).getbbox()[1::2] == written


@pytest.mark.parametrize(("pixels", "bits"), [("BGR;15", 16)])
def test_unsupported_pixel_formats_are_refused(pixels, bits):
    with pytest.raises(Fault, match=f"{bits}-bit pixel format"):
        plugged(pixels=pixels)


def test_a_short_write_is_an_error():
    screen, driver = plugged()
    del screen.memory[-1]
    with pytest.raises(OSError, match="less memory"):
        draw(driver, noise(driver.size, 1), (0, 0, *driver.size))


def test_the_structures_are_as_the_kernels_header_has_them():
    before_stride = struct.calcsize(FIX_SCREENINFO.format.partition("IL")[0] + "0I")
    source = f"""#include <linux/fb.h>
        _Static_assert(sizeof(struct fb_var_screeninfo) == {VAR_SCREENINFO.size}, "var");
        _Static_assert(sizeof(struct fb_fix_screeninfo) == {FIX_SCREENINFO.size}, "fix");
        _Static_assert(__builtin_offsetof(struct fb_fix_screeninfo, line_length)
            == {before_stride}, "stride");
        _Static_assert(__builtin_offsetof(struct fb_var_screeninfo, activate)
            == {4 * framebuffer.ACTIVATE}, "activate");
        _Static_assert(FB_ACTIVATE_FORCE == {framebuffer.FB_ACTIVATE_FORCE}, "force");
        _Static_assert(FB_ACTIVATE_NOW == 0, "now");
        _Static_assert(FBIOPUT_VSCREENINFO == {framebuffer.FBIOPUT_VSCREENINFO}, "put");"""
    if not (shutil.which("cc") and Path("/usr/include/linux/fb.h").exists()):
        pytest.skip("no C compiler, or no Linux headers")
    subprocess.run(["cc", "-fsyntax-only", "-xc", "-"], input=source, text=True, check=True)


@pytest.fixture
def fb0():
    """A plain file."""
    screen_device.DEVICES.mkdir()
    (screen_device.DEVICES / "fb0").write_text("precious")
    return screen_device.DEVICES / "fb0"


@pytest.mark.parametrize("spi", [0, 1])
def test_a_screen_is_known_by_its_driver_whichever_number_it_gets(spi):
    screen_device.LISTING.write_text(f"{1 - spi} vc4drmfb\n{spi} fb_ili9486\n2 RPi-Sense FB\n")
    assert [find(name).name for name in (AUTO, "VC4drmfb")] == [f"fb{spi}", f"fb{1 - spi}"]
    with pytest.raises(FileNotFoundError):
        find("st7789drmfb")


def test_auto_lets_go_of_hdmi_for_a_screen_that_comes_later(fb0):
    screen_device.LISTING.write_text("0 vc4drmfb\n")
    device = ScreenDevice(AUTO)
    device.check_in_view()
    screen_device.LISTING.write_text("0 vc4drmfb\n1 fb_ili9486\n")
    with pytest.raises(Fault, match="Another screen"):
        device.check_in_view()
    device.close()


def test_the_console_is_held_only_from_the_first_write_to_the_close(fb0, monkeypatch):
    modes = []
    monkeypatch.setattr(console, "set_mode", modes.append)
    ScreenDevice(fb0).close()
    device = ScreenDevice(fb0)
    assert modes == []
    device.write(b"P", 0)
    device.write(b"S", 7)
    device.close()
    assert (modes, fb0.read_text()) == ([console.KD_GRAPHICS, console.KD_TEXT], "PreciouS")


@pytest.mark.parametrize("is_refused", [False, True])
def test_the_first_write_lights_the_screen_by_forcing_its_own_mode(fb0, monkeypatch, is_refused):
    mode, set_to = list(range(40)), []

    def ioctl(descriptor, request, data):
        if request == framebuffer.FBIOPUT_VSCREENINFO:
            set_to.append(list(VAR_SCREENINFO.unpack(data)))
            if is_refused:
                raise OSError(errno.EINVAL, "Invalid argument")
        return VAR_SCREENINFO.pack(*mode)

    monkeypatch.setattr(screen_device.fcntl, "ioctl", ioctl)
    device = ScreenDevice(fb0)
    assert set_to == []  # the doctor only looks
    device.write(b"P", 0)
    device.write(b"S", 7)
    device.close()
    assert (set_to, fb0.read_text()) == ([[*mode[:21], 128, *mode[22:]]], "PreciouS")


def test_a_framebuffer_with_no_monitor_on_any_socket_is_not_in_view(fb0, monkeypatch, tmp_path):
    monkeypatch.setattr(screen_device, "SYSFS", tmp_path)
    monkeypatch.setattr(console, "is_behind_another", lambda: False)

    def socket(name, state):
        folder = tmp_path / f"0:0/device/drm/card1/card1-{name}"
        folder.mkdir(parents=True)
        (folder / "status").write_text(f"{state}\n")

    device = ScreenDevice(fb0)
    device.check_in_view()  # an SPI screen may have no sockets
    socket("HDMI-A-1", "disconnected")
    socket("Writeback-1", "unknown")
    with pytest.raises(Fault, match="No monitor"):
        device.check_in_view()
    socket("HDMI-A-2", "connected")
    device.check_in_view()
    device.close()
