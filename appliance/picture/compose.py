"""A frame as a list of pieces, at rest."""

from collections.abc import Iterator, Sequence

from appliance.panel.frame import Frame, Mode
from appliance.panel.scene import (
    Article,
    Attract,
    Board,
    Chart,
    Comparison,
    EmptyTable,
    FiveCards,
    GameScene,
    LcdTest,
    Menu,
    Notice,
    Paged,
    PageScene,
    Scene,
    Seats,
    Speller,
    Welcome,
    on_one_page,
)
from appliance.panel.words import Text, in_full
from appliance.picture.layout import Layout, Piece
from appliance.picture.pages.article import article, flow_groups, page_of
from appliance.picture.pages.award import award
from appliance.picture.pages.board import board
from appliance.picture.pages.chart import chart
from appliance.picture.pages.comparison import comparison
from appliance.picture.pages.figures import fit_figures
from appliance.picture.pages.menu import columns_of, menu
from appliance.picture.pages.notice import notice, touch_target
from appliance.picture.pages.podium import podium
from appliance.picture.pages.speller import speller
from appliance.picture.scenes import surround, titles
from appliance.picture.scenes.five_cards import five_cards
from appliance.picture.scenes.keys import keys
from appliance.picture.scenes.seats import seats
from appliance.picture.scenes.shared_table import shared_table


def pieces(layout: Layout, frame: Frame) -> list[Piece]:
    """Return the pieces that show a frame, from the back to the front."""
    if frame.mode is Mode.ASLEEP:
        return list(titles.asleep(layout))
    scene = frame.scene
    if isinstance(scene, Notice) and scene.spot:  # with no keys, so that none is touched instead
        return [*notice(layout, scene), *touch_target(layout, scene.spot)]
    return [
        *(_table(layout, frame, scene) if isinstance(scene, GameScene) else _page(layout, scene)),
        *_top_rail(layout, scene),
        *surround.prompt(layout, _prompt(scene), frame.notes),
        *keys(layout, frame),
    ]


def paging(layout: Layout, scene: Paged) -> Sequence[range]:
    """Return the groups or the strips on each page, or a menu's items in each column."""
    if isinstance(scene, Menu):
        return columns_of(layout, scene)
    if isinstance(scene, Article) and not fit_figures(layout, scene.figures):
        return flow_groups(layout, scene.groups).parts
    return on_one_page(scene)


def _table(layout: Layout, frame: Frame, scene: GameScene) -> Iterator[Piece]:
    match scene:
        case Seats() if scene.places:
            yield from shared_table(layout, frame, scene)
        case Seats():
            yield from seats(layout, frame, scene)
        case FiveCards():
            yield from five_cards(layout, frame, scene)
        case EmptyTable():
            yield from titles.empty_table(layout, frame, scene)
        case Welcome():
            yield from titles.title(layout, scene.greeting or scene.title)
            top = layout.table._replace(bottom=layout.table.top + layout.px(50))
            yield from surround.messages(layout, top, frame, scene.status, settled=False)


def _page(layout: Layout, scene: PageScene) -> Iterator[Piece]:
    match scene:
        case Notice() if scene.is_an_award:
            return award(layout, scene)
        case Notice():
            return notice(layout, scene)
        case LcdTest():
            return notice(layout, scene.notice)
        case Article():
            table = fit_figures(layout, scene.figures)
            return table.centred_in(layout.table) if table else article(layout, scene)
        case Chart():
            return chart(layout, scene)
        case Menu():
            return menu(layout, scene)
        case Board() if scene.podium:
            return podium(layout, scene)
        case Board():
            return board(layout, scene)
        case Comparison():
            return comparison(layout, scene)
        case Speller():
            return speller(layout, scene)
        case Attract() if scene.scores:
            return board(layout, Board("HIGH SCORES", scene.scores))
        case Attract():
            return titles.title(layout, scene.title or "BLACKJACK")


def _top_rail(layout: Layout, scene: Scene) -> Iterator[Piece]:
    left = right = middle = ""
    match scene:
        case Seats() | FiveCards() | EmptyTable() | Welcome():
            # Once a round is settled, its news is on the table instead.
            if not (isinstance(scene, Seats | FiveCards) and scene.settled):
                left = scene.status.money.news
            right = scene.status.money.holding
            if isinstance(scene, FiveCards | EmptyTable) and scene.pays and not layout.is_tall:
                middle = in_full(scene.pays.game)
        case Article():
            left = scene.title
            count = len(paging(layout, scene))
            if count > 1:
                right = f"{page_of(layout, scene) + 1} of {count}"
        case Notice() | Menu() | Board():
            left = scene.title
        case LcdTest():
            left = scene.notice.title
        case Attract() if scene.scores:
            left = scene.title or ""
        case Chart():
            left = "The chart"
    return surround.top_rail(layout, left, right, middle)


def _prompt(scene: Scene) -> Text:
    match scene:
        case Welcome() if scene.greeting:  # the greeting has taken the title's place
            return f"{scene.title}: {in_full(scene.prompt).strip()}".rstrip(": ")
        case Chart() if any(strip.weak for strip in scene.strips):
            return scene.prompt or "RED: YOUR WEAK HANDS"
        case Comparison():
            return f"{in_full(scene.assurance)} {in_full(scene.prompt)}"
        case LcdTest():
            return scene.prompt or scene.notice.prompt
        case _:
            return scene.prompt
