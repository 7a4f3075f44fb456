"""A scene as plain text for the serial terminal, which has room for everything in full."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from appliance.panel.keyboard import LONG, key_names
from appliance.panel.keys import Key
from appliance.panel.plot import Plot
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
    PageScene,
    Scene,
    Seats,
    Speller,
    Welcome,
)
from appliance.panel.scene_parts import Block, Fact, Holding, Place, Seat, ShownCard
from appliance.panel.words import Text, in_full, wordings

_ASCII = str.maketrans({"♠": "S", "♥": "H", "♦": "D", "♣": "C", "▲": "UP", "▼": "DOWN"})

MENU_ITEMS = 3  # in view, since every press prints them again
TRAY_BAR = 48
RESTING = ("Resting.", "Keys: Enter WAKE")


def describe_scene(
    scene: Scene, notes: Sequence[Text], labels: Mapping[Key, str], to_hold: Collection[Key]
) -> tuple[str, ...]:
    """Return the lines that describe a scene, and then the keys that are live."""
    keys = ", ".join(
        f"{LONG.upper() if key in to_hold else ''} {name} {labels[key]}"
        for key, name in key_names(scene).items()
        if labels.get(key)
    )
    body = _table(scene) if isinstance(scene, GameScene) else _page(scene)
    lines = map(_text, (*body, *notes, scene.prompt, keys and f"Keys: {keys}"))
    plain = (line.replace("♠♥", "").replace("♦♣", "").translate(_ASCII) for line in lines)
    return tuple(" ".join(line.split()) for line in plain if line.strip())


def _text(block: Block) -> str:
    if isinstance(block, Text):
        return wordings(block)[0]
    if isinstance(block, Holding):
        return f"{in_full(block.label)}: {_spell(block.cards)} {block.caption}".removeprefix(": ")
    if isinstance(block, Plot):
        return f"{block.label}, oldest first: {' '.join(map(block.figure, block.points))}"
    return f"{in_full(block.label)} {in_full(block.value)}"


def _page(scene: PageScene) -> Iterator[Block]:
    match scene:
        case Notice():
            yield from (scene.title, scene.headline, *scene.cards, *scene.details, *scene.more)
            yield f"Discards [{scene.tray.bar(TRAY_BAR, '#', '.')}]" if scene.tray else ""
            yield scene.entry or ""
        case Article():
            yield "" if scene.page_index else scene.title
            yield from (block for index in scene.part for block in scene.groups[index])
        case Menu():
            yield scene.heading
            for index in scene.window(MENU_ITEMS):
                yield (">" if index == scene.at else "") + _text(scene.items[index])
        case Board():
            yield from (scene.title, scene.headline)
            for standing in scene.standings:
                yield f"{standing.place}. {standing.name} {standing.score} {standing.note}"
            yield from scene.advice
        case Chart():
            yield " ".join(["Dealer:", *scene.columns])
            for strip in (scene.strips[index] for index in scene.part):
                cells = (
                    f"{cell}*" if column in strip.weak else cell
                    for column, cell in enumerate(strip.cells)
                )
                yield " ".join([strip.block, f"{strip.name}:", *cells])
        case Comparison():
            yield from (scene.question, scene.assurance)
            for side, facts in scene.sides:
                yield Fact(f"{side}:", ", ".join(map(_text, facts)))
        case Speller():
            letters = scene.letters.replace(" ", "_")
            yield from (scene.headline, *scene.advice)
            yield f"{letters[: scene.at]}[{letters[scene.at]}]{letters[scene.at + 1 :]}"
        case LcdTest():
            yield from _page(scene.notice)
        case Attract():
            yield from RESTING


def _table(scene: GameScene) -> Iterator[Block]:
    match scene:
        case Seats():
            yield from _seats(scene)
        case FiveCards():
            yield from _five_cards(scene)
        case Welcome():
            yield from (scene.greeting, scene.title)
        case EmptyTable():
            yield from (scene.title, scene.invitation)
    status = scene.status
    yield from status.remarks
    yield f"{status.money.news} {status.money.holding}"
    yield from status.footnotes
    yield status.headline
    if status.tray:
        yield from status.tray.lines


def _seats(scene: Seats) -> Iterator[str]:
    dealer = scene.dealer
    all_up = all(card.face for card in dealer.cards)
    yield f"Dealer: {_spell(dealer.cards)} {_total(dealer) if all_up else ''}"
    for place in scene.places or [Place("", scene.hands, active=True)]:
        several = len(place.hands) > 1
        for number, hand in enumerate(place.hands, 1):
            name = in_full(place.name)
            who = f"{name} Hand {number}" if several else name or "You"
            is_to_play = place.active and hand.active and (several or scene.places)
            note = "to play" if is_to_play else hand.verdict or ""
            if hand.result and (several or scene.places):
                note += f", bet {hand.stake}, {hand.result.lower()}"
            yield f"{who}: {_spell(hand.cards)} {_total(hand)} {note}"


def _total(hand: Seat) -> str:
    return f"({hand.total})" if hand.total else ""


def _five_cards(scene: FiveCards) -> Iterator[Text]:
    yield f"You: {_spell(scene.cards)}, {in_full(scene.name)} {scene.sum}"
    if held := [card for card in scene.cards if card.held]:
        yield f"Held: {_spell(held)}"
    yield from scene.advice or [scene.tip]


def _spell(cards: Iterable[ShownCard]) -> str:
    return " ".join((card.face or "??") + ("(wild)" if card.wild else "") for card in cards)
