"""Every scene that is not a game's table, as the rows above the legends."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from appliance.panel.lcd.fitting import Screenful, all_rows, rows_of, take_turns
from appliance.panel.lcd.grid import COLUMNS, ROWS, centre, spread
from appliance.panel.lcd.legends import beside_legends
from appliance.panel.scene import (
    Article,
    Attract,
    Board,
    Chart,
    Comparison,
    LcdTest,
    Menu,
    Notice,
    Paged,
    PageScene,
    Speller,
    Standing,
    on_one_page,
)
from appliance.panel.scene_parts import Fact, Group, Heading, one_group_each
from appliance.panel.words import Prose, Text, in_full, worded

HEIGHT = ROWS - 1
STRIPS = HEIGHT - 1  # of a chart, under its columns' names
BLOCK_LETTERS = (
    [
        "█▀▄ █   ▄▀▄ ▄▀▀ █ ▄▀",
        "█▀▄ █   █▀█ █   █▀▄ ",
        "▀▀  ▀▀▀ ▀ ▀  ▀▀ ▀  ▀",
    ],
    [
        "♠   █ ▄▀▄ ▄▀▀ █ ▄▀ ♦",
        "  ▄ █ █▀█ █   █▀▄   ",
        "♥  ▀  ▀ ▀  ▀▀ ▀  ▀ ♣",
    ],
)
PATTERNS = (
    ["█" * COLUMNS] * ROWS,  # every dot: shows dead ones, and sets the contrast
    [f"ROW {row}".ljust(COLUMNS - 1, ".") + "|" for row in range(1, ROWS + 1)],
    ["ABCDEFGHIJKLMNOPQRST", "UVWXYZ 0123456789+-:", "♠♥♦♣ ▒ ▲▼ █"],
    ["█" * COLUMNS, "LCD ♠♥♦♣ 0123456789▒"],  # leaves a row for advice
)


class LcdPage(NamedTuple):
    """One page of an article or a notice, as the LCD lays it out."""

    part: range  # the groups that are on it
    rows: Screenful


@lru_cache(maxsize=8)
def pages_of(groups: tuple[Group, ...], height: int = HEIGHT) -> list[LcdPage]:
    """Divide groups into pages of `height` rows.

    A group starts a page if it has a heading, or would not fit on the page before.
    """
    pages: list[LcdPage] = []
    for index, group in enumerate(groups):
        rows = all_rows(group)
        is_new = not pages or isinstance(group[0], Heading)
        if is_new or len(pages[-1].rows) + len(rows) > height:
            starts = range(0, len(rows), height)
            pages += [
                LcdPage(range(index, index + 1), rows[start : start + height]) for start in starts
            ]
        else:
            pages[-1] = LcdPage(range(pages[-1].part.start, index + 1), pages[-1].rows + rows)
    return pages


def page_rows(scene: PageScene, legends: str) -> list[Screenful]:
    """Return the screenfuls that the LCD takes turns through to show a page."""
    match scene:
        case Notice():
            return notice(scene, legends)
        case Article():
            return article(scene)
        case Menu():
            return menu(scene)
        case Chart():
            return chart(scene)
        case Board():
            return board(scene)
        case Comparison():
            return comparison(scene)
        case Speller():
            return speller(scene)
        case Attract():
            return attract(scene)
        case LcdTest():
            return lcd_test(scene)


def paging(scene: Paged) -> Sequence[range]:
    """Return the indices of the groups, details, items or strips on each of the LCD's pages."""
    if isinstance(scene, Article):
        return [page.part for page in pages_of(scene.groups)]
    if isinstance(scene, Notice):
        return [page.part for page in _detail_pages(scene)]
    if isinstance(scene, Menu):
        return on_one_page(scene)
    count = len(scene.strips)
    return [range(start, min(start + STRIPS, count)) for start in range(0, count, STRIPS)]


def article(scene: Article) -> list[Screenful]:
    """Return the article's current page.

    A page of the colour screen's may fill several of the LCD's, which are then shown one by one.
    """
    pages = pages_of(scene.groups)
    if len(pages) == scene.page_count and pages[scene.page_index].part == scene.part:
        return [pages[scene.page_index].rows]
    return [page.rows for page in pages_of(scene.groups[scene.part.start : scene.part.stop])]


def _detail_pages(scene: Notice) -> list[LcdPage]:
    """Return a notice's details, divided into pages that leave a row for the headline."""
    return pages_of(one_group_each(scene.details), HEIGHT - 1) or [LcdPage(range(0), [])]


def notice(scene: Notice, legends: str) -> list[Screenful]:
    """Return a notice's screenfuls.

    The headline stays, and what does not fit under it is paged or takes turns.
    """
    if scene.page_index is not None:
        pages = _detail_pages(scene)
        if len(pages) == scene.page_count:  # the keys turn the LCD's own pages
            pages = [pages[scene.page_index]]
        return [[headline, *page.rows] for page in pages for headline in rows_of(scene.headline)]
    lines = [line for line in (scene.headline, *scene.details, *scene.more) if line]
    if scene.tray:
        lines.append(scene.tray.bar(COLUMNS, "█", "_"))
    # Short lines alone are centred. With a table or a paragraph, all start at the left.
    is_centred = all(isinstance(line, Text) for line in lines) and not any(
        isinstance(line, Prose) and len(line.full) > COLUMNS for line in lines
    )
    foot = _foot(scene, legends)
    rows = all_rows(lines)
    room = HEIGHT - 1 if foot else HEIGHT
    screens = [rows]
    if len(rows) == ROWS and not (foot or scene.prompt):
        last = _last_row(rows[-1], legends)
        if last:
            return [[*(centre(row) if is_centred else row for row in rows[:-1]), last]]
    if len(rows) > room:
        headline = rows_of(lines[0])
        pages = pages_of(one_group_each(lines[1:]), room - 1) or [LcdPage(range(0), [])]
        turns = range(max(len(headline), len(pages)))
        screens = [
            [headline[turn % len(headline)], *pages[turn % len(pages)].rows] for turn in turns
        ]
    elif len(rows) < room and is_centred and not foot:
        screens = [["", *rows]]
    screens = [[centre(row) if is_centred else row for row in screen] for screen in screens]
    if not foot:
        return screens
    above_foot = [[*screen, ""][:room] for screen in screens]
    return [[*screen, row] for screen in above_foot for row in foot]


def _foot(scene: Notice, legends: str) -> list[str]:
    """Return the lines for a notice's third row, if it has any.

    They are a progress bar, a prompt that does not fit beside the legends, or the player's entry.
    """
    if scene.progress is not None:
        return ["█" * min(COLUMNS, 1 + int(scene.progress * COLUMNS + 1e-6))]
    if scene.prompt and not beside_legends(scene.prompt, legends):
        prompt_rows = rows_of(scene.prompt)
        if prompt_rows:
            return [centre(row) for row in prompt_rows]
    return [] if scene.entry is None else [centre(scene.entry)]


def _last_row(row: str, legends: str) -> str | None:
    """Return a notice's fourth row merged with the legends, or None if they leave no room."""
    if not legends.strip():
        return centre(row)
    return beside_legends(Prose(" ".join(row.split())), legends)


def menu(scene: Menu) -> list[Screenful]:
    heading = [rows_of(scene.heading)] if scene.heading else []
    items = []
    for index in scene.window(HEIGHT - len(heading)):
        label, *value = rows_of(scene.items[index], COLUMNS - 1)
        items.append([(">" if index == scene.at else " ") + label, *value])
    return take_turns(*heading, *items)


def chart(scene: Chart) -> list[Screenful]:
    """Return the screenfuls for the strips in view.

    A weak hand's cell takes turns with a star. A small letter marks a move whose fallback, when it
    is barred, is to stand or split.
    """
    starts = scene.part[::STRIPS]
    return [rows for start in starts for rows in _strip_screens(scene, start)]


def _strip_screens(scene: Chart, start: int) -> list[Screenful]:
    rows = [[spread("DEALER", scene.columns)]]
    for strip in scene.strips[start : start + STRIPS]:
        brief = "".join(
            cell[0].lower() if cell[1:] in ("s", "p") else cell[0] for cell in strip.cells
        )
        starred = "".join("*" if index in strip.weak else cell for index, cell in enumerate(brief))
        label = f"{strip.block} {strip.name}"
        rows.append([spread(label, row) for row in dict.fromkeys([starred, brief])])
    return take_turns(*rows)


def board(scene: Board) -> list[Screenful]:
    """Return the standings, two to a row if they all fit that way. Any extra rows take turns."""
    half = COLUMNS // 2 - 1
    rows = [spread(f"{entry.place} {entry.name}", entry.score, half) for entry in scene.standings]
    has_notes = any(standing.note for standing in scene.standings)
    if len(rows) > 2 and all(len(row) <= half for row in rows) and not has_notes:
        rows = ["  ".join(rows[start : start + 2]) for start in range(0, len(rows), 2)]
    else:
        rows = _standing_rows(scene.standings)
    headline = [centre(row) for row in rows_of(scene.headline)]
    rows = all_rows(scene.advice) + rows
    return take_turns(headline, rows[0::2], [*rows, ""][1::2])


def _standing_rows(standings: Sequence[Standing]) -> list[str]:
    rows = []
    for standing in standings:
        score = worded(f"{standing.score} {standing.note}".strip(), standing.score)
        rows += rows_of(Fact(f"{standing.place}. {standing.name}", score))
    return rows


def comparison(scene: Comparison) -> list[Screenful]:
    def fact_rows(side: str, fact: Fact) -> list[str]:
        words = f"{in_full(fact.label).upper()} {in_full(fact.value)}".strip()
        return rows_of(Fact(worded(f"{side}:", ""), words))

    sides = [
        [row for fact in facts for row in fact_rows(side, fact)] for side, facts in scene.sides
    ]
    longest = max(map(len, sides))
    # The shorter side repeats its first row, so that both sides end together.
    in_step = ([rows[0]] * (longest - len(rows)) + rows for rows in sides)
    question = all_rows([scene.question, scene.assurance])
    return take_turns([centre(row) for row in question], *in_step)


def speller(scene: Speller) -> list[Screenful]:
    spaced = f" {' '.join(scene.letters.replace(' ', '_'))} "
    column = 2 * scene.at
    letters = f"{spaced[:column]}[{spaced[column + 1]}]{spaced[column + 3 :]}"
    above = ([centre(row) for row in all_rows(lines)] for lines in ([scene.headline], scene.advice))
    return take_turns(*above, [centre(letters)])


def attract(scene: Attract) -> list[Screenful]:
    """Return the attract mode's screenfuls.

    Each slide stays for two turns, and each word in block letters for one.
    """
    rows = _standing_rows(scene.scores)
    slides = [
        ["♠♥  HIGH SCORES   ♦♣", *(rows[start:] + [""] * HEIGHT)[:HEIGHT]]
        for start in range(0, len(rows), HEIGHT)
    ]
    if slides:
        return [slide for slide in slides for _ in range(2)]
    titled = [[centre("♠ ♥ ♦ ♣"), centre(scene.title)]] * 2 if scene.title else []
    return [*titled, *BLOCK_LETTERS]


def lcd_test(scene: LcdTest) -> list[Screenful]:
    pattern = [[row] for row in PATTERNS[scene.pattern]]
    if len(pattern) < HEIGHT:
        pattern.append(all_rows(scene.notice.details))
    return take_turns(*pattern)
