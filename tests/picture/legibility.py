"""Checks the picture of a frame against its scene: all of it is there, and can be read."""

from collections import Counter
from itertools import combinations

from PIL import ImageChops

from appliance.panel.frame import Mode
from appliance.panel.plot import Plot
from appliance.panel.scene import (
    Article,
    Attract,
    Chart,
    EmptyTable,
    FiveCards,
    GameScene,
    Menu,
    Seats,
    Speller,
    Standing,
    Welcome,
)
from appliance.panel.scene_parts import ShownCard
from appliance.panel.words import Worded, in_full
from appliance.picture import compose
from appliance.picture.layout import Area, Layout
from appliance.picture.pages.figures import fit_figures

LAYOUTS = [Layout(320, 240), Layout(800, 480), Layout(480, 800)]


def assert_legible(frame, layouts=LAYOUTS):
    """Every word and card is drawn whole on some page, on the screen, and clear of other words."""
    if frame.mode is Mode.ASLEEP:
        return
    for layout in layouts:
        drawn = Counter()
        for scene in _views(layout, frame.scene):
            pieces = compose.pieces(layout, frame._replace(scene=scene))
            _assert_clear(layout, pieces)
            for piece in pieces:
                drawn.update(piece.image.info.get("words", "").split())
                if "card" in piece.image.info:
                    drawn[ShownCard(piece.image.info["card"])] += 1
        missing = Counter(_atoms((_contents(layout, frame.scene), frame.notes))) - drawn
        assert not missing, f"at {layout.whole[2:]}, {list(missing)} missing from {frame.scene}"


def _views(layout, scene):
    if isinstance(scene, Article):
        return [scene._replace(part=part) for part in compose.paging(layout, scene)]
    if isinstance(scene, Menu):
        return [scene._replace(at=at) for at in range(len(scene.items))]
    return [scene]


def _contents(layout, scene):
    """A table's remarks take turns, so they are left out."""
    match scene:
        case Seats() if scene.places:
            shown = [scene.dealer.cards, scene.dealer.caption if scene.dealer.cards else ""]
            for place in scene.places:
                hands = [(one.cards, one.caption, str(one.stake or "")) for one in place.hands]
                shown += [place.name, place.chips, place.result, hands]
        case Seats():
            seats = (scene.dealer, *scene.hands)
            shown = [(seat.cards, seat.caption) for seat in seats if seat.cards]
        case FiveCards():
            shown = [scene.cards, _pays(scene.pays)]
        case EmptyTable():
            shown = [_pays(scene.pays) or scene.title]
        case Welcome():
            shown = [scene.greeting]
        case Article() if fit_figures(layout, scene.figures):
            shown = [scene.title, scene.figures]
        case Article():
            return scene._replace(figures=None)
        case Chart():
            shown = [list(scene.columns), [(strip.name, strip.cells) for strip in scene.strips]]
        case Speller():
            return scene._replace(letters=list(scene.letters))
        case Attract() if not scene.scores:
            shown = [scene.title]
        case _:
            return scene
    if isinstance(scene, GameScene):
        shown += [scene.status.money.holding, scene.status.money.news, scene.status.headline]
    return [*shown, scene.prompt]


def _pays(table):
    return table and [table.game, [(name, str(pays[table.column])) for name, pays in table.lines]]


def _atoms(thing):
    """Each word, figure and card in it."""
    match thing:
        case str() | Worded():
            yield from in_full(thing).split()
        case ShownCard():
            yield ShownCard(thing.face)
            yield from ["HELD"] if thing.held else []
            yield from ["WILD"] if thing.wild else []
        case Standing(place, name, score, note, _):
            yield from _atoms((str(place), name, score, note))
        case Plot(label, _, low, high):
            yield from (label, thing.value, thing.figure(low), thing.figure(high))
        case tuple() | list():
            for part in thing:
                yield from _atoms(part)


def _assert_clear(layout, pieces):
    size = layout.whole[2:]
    texts = [(_words(piece), _ink(piece), piece) for piece in pieces if _words(piece)]
    for words, ink, _ in texts:
        assert _shared(layout.safe, ink) == ink, f"at {size}, {words!r} is off the screen"
    for (words, ink, piece), (other_words, other_ink, other) in combinations(texts, 2):
        # One line's accents may reach between the tails of the line above, but not touch them.
        if area := _shared(ink, other_ink):
            both = ImageChops.darker(_solid(piece, area), _solid(other, area))
            assert not both.getbbox(), f"at {size}, {words!r} and {other_words!r} overlap"


def _words(piece):
    return piece.image.info.get("words", "").strip()


def _ink(piece):
    left, top, right, bottom = piece.image.getchannel("A").getbbox()
    x, y = piece.area[:2]
    return Area(x + left, y + top, x + right, y + bottom)


def _shared(one, other):
    left, top = max(one.left, other.left), max(one.top, other.top)
    right, bottom = min(one.right, other.right), min(one.bottom, other.bottom)
    return Area(left, top, right, bottom) if left < right and top < bottom else None


def _solid(piece, area):
    """Its pixels in that part of the screen, less their faint edges."""
    x, y = piece.area[:2]
    part = piece.image.crop((area.left - x, area.top - y, area.right - x, area.bottom - y))
    return part.getchannel("A").point(lambda alpha: alpha // 128)
