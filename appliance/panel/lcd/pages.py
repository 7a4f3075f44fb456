"""Every scene that is not a game's table, as the rows above the legends."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from appliance.panel.lcd.fitting import Screenful, all_rows, rows_of, taking_turns
from appliance.panel.lcd.grid import COLUMNS, ROWS, centre, spread
from appliance.panel.lcd.legends import beside
from appliance.panel.scene import (
    Article,
    Attract,
    Board,
    Chart,
    Comparison,
    Fact,
    Group,
    Heading,
    LcdTest,
    Menu,
    Notice,
    Paged,
    PageScene,
    Speller,
    Standing,
    each_alone,
    on_one_page,
)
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
    """One page."""

    part: range  # the groups that are on it
    rows: Screenful


@lru_cache(maxsize=8)
def pages_of(groups: tuple[Group, ...], height: int = HEIGHT) -> list[LcdPage]:
    """A group starts a page if it has a heading, or would not fit on the one before."""
    pages: list[LcdPage] = []
    for index, group in enumerate(groups):
        rows = all_rows(group)
        is_new = not pages or isinstance(group[0], Heading)
        if is_new or len(pages[-1].rows) + len(rows) > height:
            starts = range(0, len(rows), height)
            pages += [LcdPage(range(index, index + 1), rows[at : at + height]) for at in starts]
        else:
            pages[-1] = LcdPage(range(pages[-1].part.start, index + 1), pages[-1].rows + rows)
    return pages


def page_rows(scene: PageScene, legends: str) -> list[Screenful]:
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
    if isinstance(scene, Article):
        return [page.part for page in pages_of(scene.groups)]
    if isinstance(scene, Notice):
        return [page.part for page in _under_the_headline(scene)]
    if isinstance(scene, Menu):
        return on_one_page(scene)
    count = len(scene.strips)
    return [range(at, min(at + STRIPS, count)) for at in range(0, count, STRIPS)]


def article(scene: Article) -> list[Screenful]:
    """Where the keys turn another display's larger pages, the LCD takes turns through each."""
    pages = pages_of(scene.groups)
    if len(pages) == scene.page_count and pages[scene.page_index].part == scene.part:
        return [pages[scene.page_index].rows]
    return [page.rows for page in pages_of(scene.groups[scene.part.start : scene.part.stop])]


def _under_the_headline(scene: Notice) -> list[LcdPage]:
    return pages_of(each_alone(scene.details), HEIGHT - 1)


def notice(scene: Notice, legends: str) -> list[Screenful]:
    """The headline stays, and what does not fit under it is paged, or takes turns."""
    if scene.page_index is not None:
        pages = _under_the_headline(scene)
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
    rows, room = all_rows(lines), HEIGHT - len(foot[:1])
    screens = [rows]
    if len(rows) == ROWS and not (foot or scene.prompt) and (last := _last_row(rows[-1], legends)):
        return [[*(centre(row) if is_centred else row for row in rows[:-1]), last]]
    if len(rows) > room:
        headline, groups = rows_of(lines[0]), tuple((line,) for line in lines[1:])
        pages = pages_of(groups, room - 1) or [LcdPage(range(0), [])]
        turns = range(max(len(headline), len(pages)))
        screens = [[headline[at % len(headline)], *pages[at % len(pages)].rows] for at in turns]
    elif len(rows) < room and is_centred and not foot:
        screens = [["", *rows]]
    screens = [[centre(row) if is_centred else row for row in screen] for screen in screens]
    if not foot:
        return screens
    return [[*[*screen, ""][:room], row] for screen in screens for row in foot]


def _foot(scene: Notice, legends: str) -> list[str]:
    """What takes the third row, if anything does."""
    if scene.progress is not None:
        return ["█" * min(COLUMNS, 1 + int(scene.progress * COLUMNS + 1e-6))]
    spilt = rows_of(scene.prompt) if scene.prompt and not beside(scene.prompt, legends) else []
    return [centre(row) for row in spilt or ([] if scene.entry is None else [scene.entry])]


def _last_row(row: str, legends: str) -> str | None:
    if not legends.strip():
        return centre(row)
    return beside(Prose(" ".join(row.split())), legends)


def menu(scene: Menu) -> list[Screenful]:
    heading = [rows_of(scene.heading)] if scene.heading else []
    items = []
    for at in scene.window(HEIGHT - len(heading)):
        label, *value = rows_of(scene.items[at], COLUMNS - 1)
        items.append([(">" if at == scene.at else " ") + label, *value])
    return taking_turns(*heading, *items)


def chart(scene: Chart) -> list[Screenful]:
    """A weak hand's cell takes turns with a star. A small letter stands or splits if barred."""
    starts = scene.part[::STRIPS]
    return [rows for start in starts for rows in _strips(scene, start)]


def _strips(scene: Chart, start: int) -> list[Screenful]:
    rows = [[spread("DEALER", scene.columns)]]
    for block, name, cells, weak in scene.strips[start:][:STRIPS]:
        brief = "".join(cell[0].lower() if cell[1:] in ("s", "p") else cell[0] for cell in cells)
        starred = "".join("*" if at in weak else cell for at, cell in enumerate(brief))
        rows.append([spread(f"{block} {name}", row) for row in dict.fromkeys([starred, brief])])
    return taking_turns(*rows)


def board(scene: Board) -> list[Screenful]:
    """Two to a row if they all fit so. What does not fit takes turns."""
    half = COLUMNS // 2 - 1
    rows = [spread(f"{place} {name}", score, half) for place, name, score, _ in scene.standings]
    has_notes = any(standing.note for standing in scene.standings)
    if len(rows) > 2 and all(len(row) <= half for row in rows) and not has_notes:
        rows = ["  ".join(rows[at : at + 2]) for at in range(0, len(rows), 2)]
    else:
        rows = _ranked(scene.standings)
    headline = [centre(row) for row in rows_of(scene.headline)]
    rows = all_rows(scene.advice) + rows
    return taking_turns(headline, rows[0::2], [*rows, ""][1::2])


def _ranked(standings: Sequence[Standing]) -> list[str]:
    rows = []
    for place, name, score, note in standings:
        rows += rows_of(Fact(f"{place}. {name}", worded(f"{score} {note}".strip(), score)))
    return rows


def comparison(scene: Comparison) -> list[Screenful]:
    def turns(side: str, fact: Fact) -> list[str]:
        words = f"{in_full(fact.label).upper()} {in_full(fact.value)}".strip()
        return rows_of(Fact(worded(f"{side}:", ""), words))

    sides = [[row for fact in facts for row in turns(side, fact)] for side, facts in scene.sides]
    longest = max(map(len, sides))
    in_step = ([rows[0]] * (longest - len(rows)) + rows for rows in sides)  # they end together
    return taking_turns([centre(row) for row in all_rows(scene[:2])], *in_step)


def speller(scene: Speller) -> list[Screenful]:
    spaced = f" {' '.join(scene.letters.replace(' ', '_'))} "
    at = 2 * scene.at
    letters = f"{spaced[:at]}[{spaced[at + 1]}]{spaced[at + 3 :]}"
    above = ([centre(row) for row in all_rows(lines)] for lines in ([scene.headline], scene.advice))
    return taking_turns(*above, [centre(letters)])


def attract(scene: Attract) -> list[Screenful]:
    """Each slide stays for two turns, but the block letters for one."""
    rows = _ranked(scene.scores)
    slides = [
        ["♠♥  HIGH SCORES   ♦♣", *(rows[at:] + [""] * HEIGHT)[:HEIGHT]]
        for at in range(0, len(rows), HEIGHT)
    ]
    if slides:
        return [slide for slide in slides for _ in range(2)]
    titled = [[centre("♠ ♥ ♦ ♣"), centre(scene.title)]] * 2 if scene.title else []
    return [*titled, *BLOCK_LETTERS]


def lcd_test(scene: LcdTest) -> list[Screenful]:
    pattern = [[row] for row in PATTERNS[scene.pattern]]
    if len(pattern) < HEIGHT:
        pattern.append(all_rows(scene.notice.details))
    return taking_turns(*pattern)
