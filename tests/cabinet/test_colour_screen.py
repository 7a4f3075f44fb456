"""A cabinet with a colour screen, beside the LCD or alone."""

import subprocess
import sys
from itertools import count, groupby

import pytest

from appliance.hardware.lcd.display import Lcd
from appliance.machine.notices import GOODBYE
from appliance.panel.keys import Key
from appliance.picture import compose
from appliance.picture.layout import Layout
from appliance.picture.painter import Painter
from appliance.screen_setup import colour_screen
from appliance.virtual.framebuffer import EmulatedScreen
from appliance.virtual.i2c import I2cBus
from tests.rig import Cabinet, VirtualClock, settings

SMALL = (320, 240)


def fitted(*overrides):
    cabinet = Cabinet("screen.device=auto", *overrides)
    cabinet.bench.screen.plug_in(SMALL)
    cabinet.wait(0.1)
    return cabinet


def at_rest(frame, size, margin=0.0):
    painter = Painter(size, margin)
    paintings = (painter.paint(frame, now) for now in count())
    return next(painting for painting in paintings if not painting.moving).image.tobytes()


def pictures_the_game(cabinet):
    cabinet.wait(3)
    screen = cabinet.bench.screen
    return screen.image().tobytes() == at_rest(cabinet.frame, screen.size)


def flashes(cabinet):
    lit = []
    for _ in range(150):
        cabinet.wait(0.05)
        lit.append(len(cabinet.bench.lit) == len(Key))
    pattern = "".join("*" if on else " " * (len(list(run)) > 8) for on, run in groupby(lit))
    return max(map(len, pattern.split(" ")))


def test_the_picture_follows_the_game_and_ends_on_goodbye():
    cabinet = fitted()
    cabinet.deal("TS 6H", "9C 7D")
    assert pictures_the_game(cabinet)
    cabinet.daemon.say_goodbye()
    cabinet.daemon.close()
    assert cabinet.bench.screen.image().tobytes() == at_rest(GOODBYE, SMALL)


def test_rotation_is_taken_from_the_settings():
    cabinet = fitted("screen.rotate=270")
    cabinet.deal("TS 6H", "9C 7D")
    cabinet.wait(3)
    upright = cabinet.bench.screen.image().rotate(270, expand=True)
    assert upright.tobytes() == at_rest(cabinet.frame, SMALL[::-1])


def test_a_margin_is_taken_from_the_settings():
    cabinet = fitted("screen.margin=10%")
    cabinet.deal("TS 6H", "9C 7D")
    cabinet.wait(3)
    shown = cabinet.bench.screen.image().tobytes()
    assert shown == at_rest(cabinet.frame, SMALL, 0.1) != at_rest(cabinet.frame, SMALL)


@pytest.mark.parametrize(
    ("cores", "size", "setting", "painted", "margin"),
    [
        (4, (800, 480), "margin=auto", (800, 480), 0),
        (4, (1024, 600), "margin=auto", (1024, 600), 0),
        (4, (1280, 720), "margin=auto", (1280, 720), 0.05),
        (4, (1920, 1080), "margin=0", (1920, 1080), 0),
        (4, (1920, 1080), "rotate=90", (1080, 1920), 0.05),
        (4, (3840, 2160), "margin=auto", (1920, 1080), 0.05),
        (4, (4096, 2160), "margin=2.5", (2048, 1080), 0.025),
        (1, (1024, 600), "margin=auto", (1024, 600), 0),
        (1, (1366, 768), "margin=auto", (683, 384), 0.05),
        (1, (1920, 1080), "margin=auto", (960, 540), 0.05),
    ],
    ids=str,
)
def test_the_pictures_size_suits_the_machine_and_its_margin_suits_the_real_screen(
    cores, size, setting, painted, margin, monkeypatch
):
    asked, device = [], EmulatedScreen()
    device.plug_in(size, depth=16)
    monkeypatch.setattr("os.cpu_count", lambda: cores)
    monkeypatch.setattr("appliance.picture.painter.Painter", lambda *given: asked.append(given))
    wiring = settings(f"screen.{setting}").wiring.screen
    colour_screen(device.open, wiring, VirtualClock()).tend()
    assert asked == [(painted, margin)]


def test_a_touch_on_an_enlarged_picture_finds_what_is_drawn_there():
    cabinet, device = fitted(), EmulatedScreen()
    cabinet.deal("TS 6H", "9C 7D")
    device.plug_in((641, 479))
    screen = colour_screen(device.open, cabinet.settings.wiring.screen, cabinet.clock, 100_000)
    screen.show(cabinet.frame)
    screen.tend()
    keys = [piece for piece in compose.pieces(Layout(321, 240), cabinet.frame) if piece.target]
    assert keys
    for key in keys:
        assert screen.touched_at(2 * key.x / 641, 2 * key.y / 479)[0] == key.target


def test_a_screen_that_is_replaced_or_resized_is_drawn_afresh():
    cabinet = fitted()
    cabinet.deal("TS 6H", "9C 7D")
    screen = cabinet.bench.screen
    screen.plug_in(SMALL)
    assert pictures_the_game(cabinet)
    screen.plug_in((240, 320), stride=1024)
    screen.open()  # a change of mode leaves the descriptor good
    assert pictures_the_game(cabinet)


def test_with_its_only_display_gone_the_cabinet_takes_no_bets_and_flashes_code_four():
    cabinet = fitted("lcd.address=none")
    cabinet.start()
    cabinet.stack("TS 9C 6H 7D")
    cabinet.bench.screen.unplug()
    assert flashes(cabinet) == 4
    cabinet.press("DEAL")
    assert not cabinet.saved.in_round
    cabinet.bench.screen.plug_in(SMALL)
    cabinet.wait(1.1)
    cabinet.press("DEAL")
    assert cabinet.saved.in_round


def test_with_the_lcd_gone_the_screen_and_the_lamps_play_on():
    cabinet = fitted()
    cabinet.bench.bus.address = None
    cabinet.wait(1)
    cabinet.deal("TS 6H", "9C 7D")
    assert cabinet.saved.in_round
    assert flashes(cabinet) == 0
    cabinet.bench.screen.unplug()
    assert flashes(cabinet) == 2


@pytest.mark.parametrize("trouble", ["unplugged", "15 bits", "no painter", "a painter's bug"])
def test_trouble_with_the_screen_costs_one_log_line_and_ends_by_itself(
    trouble, monkeypatch, caplog
):
    cabinet = Cabinet("screen.device=auto")
    with monkeypatch.context() as patch:
        if trouble == "unplugged":
            cabinet.bench.screen.unplug()
        elif trouble == "15 bits":
            cabinet.bench.screen.plug_in(pixels="BGR;15")
        elif trouble == "no painter":
            patch.setitem(sys.modules, Painter.__module__, None)
        else:
            patch.setattr(Painter, "paint", lambda *_: 1 / 0)
        cabinet.deal("TS 6H", "9C 7D")
        assert flashes(cabinet) == 0
        assert "HIT" in cabinet.lit
        assert len(caplog.records) == 1
    cabinet.bench.screen.plug_in(SMALL)
    assert pictures_the_game(cabinet)


def test_a_flapping_screen_floods_no_log(caplog):
    cabinet = fitted()
    for _ in range(5):
        cabinet.bench.screen.unplug()
        cabinet.wait(1)
        cabinet.bench.screen.plug_in(SMALL)
        cabinet.wait(1)
    assert len(caplog.records) == 1


def test_bad_settings_are_named_on_the_screen(command, monkeypatch):
    clock, screen = VirtualClock(), EmulatedScreen()
    screen.plug_in(SMALL)
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    monkeypatch.setattr(
        "appliance.cli.run.Lcd",
        lambda wiring, *_, **__: Lcd(wiring, clock, lambda _: I2cBus(clock)),
    )
    monkeypatch.setattr("appliance.cli.serving.ScreenDevice", lambda path: screen.open())
    monkeypatch.setattr("appliance.cli.serving.READING_TIME", 0)
    result = command("run", "--set", "screen.device=auto", "--set", "screen.rotate=45")
    assert "one of 0, 90, 180, 270" in result.err
    assert screen.image().getbbox()


@pytest.mark.parametrize("device", ["none", "auto"])
def test_pillow_is_loaded_only_for_a_screen_and_after_the_first_frame(device):
    code = f"""if True:
        import sys, appliance.cli.run, tests.rig
        cabinet = tests.rig.Cabinet("screen.device={device}")
        print(cabinet.shows("PRESS DEAL"), "PIL" in sys.modules)
        cabinet.deal("TS 6H", "9C 7D")
        print("PIL" in sys.modules)"""
    said = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert said.split() == ["True", "False", str(device == "auto")]


def pages_of_the_help(*overrides):
    cabinet = Cabinet("screen.device=auto", *overrides)
    cabinet.wait(0.1)
    cabinet.press("MENU", *[Key.TWO] * 2, "DEAL", "DEAL")
    parts = [cabinet.frame.scene.part]
    while Key.TWO in cabinet.frame.live:
        cabinet.press(Key.TWO)
        parts.append(cabinet.frame.scene.part)
    assert {at for part in parts for at in part} == set(range(len(cabinet.frame.scene.groups)))
    return len(parts)


def test_the_keys_turn_the_colour_screens_pages_if_there_is_one():
    assert pages_of_the_help("lcd.address=none") == pages_of_the_help() <= 2


@pytest.mark.parametrize("page", ["HOW TO PLAY", "HOUSE RULES", "THE CHART"])
def test_beside_a_colour_screen_the_lcd_takes_turns_through_all_of_each_page(page):
    alone, both = Cabinet(), Cabinet("screen.device=auto")
    both.wait(0.1)
    for cabinet in (alone, both):
        cabinet.menu(page)
    every_row, seen = set(alone.screen[:3]), set()
    for _ in range(30):
        alone.press(Key.TWO)
        every_row |= set(alone.screen[:3])
    for _ in range(2):
        frame = both.frame
        seen |= {row for turn in range(frame.turns) for row in frame._replace(turn=turn).rows}
        both.press(Key.TWO)
    assert {row for row in every_row if row.strip()} <= seen
