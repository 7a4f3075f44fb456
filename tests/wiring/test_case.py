"""What can be known about the case without OpenSCAD. `python -m tests.case` checks the model."""

import re
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest

from appliance.panel.keys import SOFT_KEYS
from appliance.picture.layout import Layout
from tests.case.faults import is_loose, keys_out_of_line, lost_lettering, thin_webs
from tests.case.solids import Solid, circle, overlap, rectangle
from wiring.case.openscad import FOLDER
from wiring.case.sheets import Piece, lay_out
from wiring.generator import panel
from wiring.generator.files import stale

SHEETS = sorted(FOLDER.glob("sheets/*.svg"))


def solid(*loops, height=3):
    return Solid("part", "name", np.eye(4), list(loops), height)


def cuts(sheet, plate):
    path = ElementTree.parse(sheet).find(f".//*[@id='cut-{plate}']").get("d")
    loops = re.findall(r"M([^Z]+)Z", path)
    return [np.array([point.split(",") for point in loop.split()], float) for loop in loops]


@pytest.mark.parametrize(
    ("name", "kind", "template"), [("WIRED", "wired", "panel"), ("KIT", "kit", "panel-kit")]
)
def test_moving_the_keys_makes_the_template_and_the_case_stale(monkeypatch, name, kind, template):
    layout = panel.PANELS[kind]
    moved = replace(layout, soft=replace(layout.soft, pitch=26))
    monkeypatch.setattr(panel, name, moved)
    monkeypatch.setitem(panel.PANELS, kind, moved)
    assert {*stale(FOLDER.parent)} == {f"pictures/{template}.svg", "case/figures.scad"}


@pytest.mark.parametrize(
    ("sheet", "kind", "button"),
    [("lcd-1", "wired", 16), ("kit-3", "kit", 30), ("kit-lcd-1", "kit-lcd", 30)],
)
def test_the_laser_cuts_the_panel_where_the_template_drills(sheet, kind, button):
    *holes, outline = cuts(FOLDER / f"sheets/{sheet}.svg", "panel")
    origin = (outline[:, 0].min() + outline[:, 0].max()) / 2, outline[:, 1].max()
    centres = np.array([(hole.mean(axis=0) - origin) * (1, -1) for hole in holes])
    layout = panel.PANELS[kind]
    wanted = [(at, button) for at in layout.soft_keys() + layout.fixed_keys()]
    if layout.lcd_y is not None:
        lcd = np.array([0, layout.lcd_y])
        wanted.append((lcd, panel.WINDOW[0]))
        wanted += [(at, panel.SCREW_HOLE) for at in lcd + rectangle(*panel.SCREWS)]
    for at, width in wanted:
        misses = np.linalg.norm(centres - at, axis=1)
        assert misses.min() < 0.2, "run: .venv/bin/python -m wiring.case"
        assert np.ptp(holes[misses.argmin()][:, 0]) == pytest.approx(width, abs=0.2)


def test_the_kits_lines_run_from_the_screens_names_to_their_keys():
    names = [Layout(1024, 600).keys[key] for key in SOFT_KEYS]
    for name, line, key in zip(names, panel.KIT.leaders(), panel.KIT.soft_keys(), strict=True):
        assert line[0][0] == pytest.approx((name.x / 1024 - 0.5) * panel.SCREEN_WIDTH, abs=0.5)
        assert line[-1][0] == key[0]


def test_a_key_below_another_name_or_beyond_the_picture_is_a_fault():
    assert not list(keys_out_of_line([-76, -38, 0, 38, 76], 155))
    assert len(list(keys_out_of_line([-80, -38, 0, 10, 76], 155))) == 2


@pytest.mark.parametrize(("x", "lost"), [(0, True), (6, True), (12, False), (21, True)])
def test_lettering_in_a_hole_under_a_rim_or_off_the_edge_is_a_fault(x, lost):
    plate = solid(circle(10), rectangle(40, 40))
    rim = solid(circle(16)).moved((0, 0, 3))
    assert bool(list(lost_lettering(np.array([(x, 0.0)]), plate, [rim]))) == lost


@pytest.mark.parametrize("path", SHEETS, ids=lambda path: path.stem)
def test_a_sheet_is_true_size_with_two_layers_and_is_in_the_manual(path):
    root = ElementTree.parse(path).getroot()
    _, _, width, height = root.get("viewBox").split()
    assert (root.get("width"), root.get("height")) == (f"{width}mm", f"{height}mm")
    assert [layer.get("id") for layer in root] == ["engrave", "cut"]
    assert f"sheets/{path.name}" in (FOLDER / "README.md").read_text("utf-8")


def test_a_plate_too_big_for_the_sheet_is_refused():
    with pytest.raises(ValueError, match="door does not fit"):
        lay_out([Piece("door", [[(0, 0), (500, 0), (500, 10)]], [])])


@pytest.mark.parametrize(("shift", "clash"), [(10, False), (9.8, True), (0, True)])
def test_plates_may_touch_but_not_overlap(shift, clash):
    plate = solid(rectangle(10, 10))
    assert overlap(plate, plate.moved((shift, 1, 0))) == clash


@pytest.mark.parametrize(
    ("hole", "tight", "loose"), [(15.8, True, False), (16.2, False, False), (17, False, True)]
)
def test_a_hole_must_suit_its_button(hole, tight, loose):
    plate = solid(circle(hole), rectangle(40, 40))
    button = solid(circle(16), height=20).moved((0, 0, -10))
    assert (overlap(button, plate), is_loose(button, plate, 0.3)) == (tight, loose)


def test_a_hole_near_an_edge_is_a_fault():
    assert list(thin_webs(solid(circle(16), rectangle(40, 19))))
    assert not list(thin_webs(solid(circle(16), rectangle(40, 21))))
