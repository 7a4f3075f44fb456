"""What a builder relies on in the pages and pictures themselves."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import wiring
from wiring.generator.parts import every_part
from wiring.generator.pins import Pin
from wiring.generator.sheet import EDGE

FOLDER = Path(wiring.__file__).parent
PICTURES = sorted(FOLDER.glob("pictures/*.svg"))
GUIDE = [FOLDER / "README.md", FOLDER / "options.md"]
ROOT = FOLDER.parent
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(FOLDER.rglob("*.md"))]


def picture(name):
    return ElementTree.parse(FOLDER / "pictures" / f"{name}.svg").getroot()


@pytest.mark.parametrize("part", [p for p in every_part() if p.sheet], ids=lambda part: part.name)
def test_a_sheet_has_a_wire_from_each_pin_in_its_checklist(part):
    sheet = picture(part.name)
    paths = " ".join(path.get("d") for path in sheet.findall("{*}path"))
    heights = [float(y) for y in re.findall(rf"M {EDGE + 30},([\d.]+)", paths)]
    wired = {
        label.text
        for label in sheet.findall(f"{{*}}text[@x='{EDGE}']")
        if any(abs(float(label.get("y")) - y) < 10 for y in heights)
    }
    assert wired == {f"pin {w.start.number}" for w in part.wires if isinstance(w.start, Pin)}


@pytest.mark.parametrize("path", PICTURES, ids=lambda path: path.stem)
def test_a_picture_is_in_the_guide_and_reads_on_a_dark_theme(path):
    assert any(f"pictures/{path.name}" in page.read_text("utf-8") for page in GUIDE)
    root = picture(path.stem)
    back = root.find("{*}rect")
    assert [back.get(side) for side in ("x", "y", "width", "height")] == root.get("viewBox").split()
    assert back.get("fill") == "#ffffff"


@pytest.mark.parametrize("paper", [(210, 297), (215.9, 279.4)], ids=["A4", "Letter"])
@pytest.mark.parametrize("name", ["panel", "panel-kit"])
def test_a_template_prints_at_full_size_within_half_inch_margins(name, paper):
    root = picture(name)
    _, _, width, height = root.get("viewBox").split()
    assert (root.get("width"), root.get("height")) == (f"{width}mm", f"{height}mm")
    short, long = sorted([float(width), float(height)])
    assert short + 25.4 <= paper[0]
    assert long + 25.4 <= paper[1]


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_between_the_manuals_pages_lead_somewhere(page):
    for name, anchor in re.findall(
        r"\]\(((?:\.\./)*[\w/-]*(?:\.\w+)?)#?([\w-]*)\)", page.read_text("utf-8")
    ):
        target = page.parent / name if name else page
        assert target.exists()
        if anchor:
            titles = re.findall(r"(?m)^#+ (.*)", target.read_text("utf-8").lower())
            assert anchor in [re.sub(r"[^\w -]", "", t).replace(" ", "-") for t in titles]
