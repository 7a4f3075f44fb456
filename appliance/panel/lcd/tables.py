"""A game's table, as the three rows above the legends."""

from appliance.panel.lcd.fitting import (
    CARD_BACK,
    Screenful,
    all_rows,
    face_of,
    rows_of,
    take_turns,
)
from appliance.panel.lcd.grid import COLUMNS, centre, spread
from appliance.panel.lcd.legends import KEY_WIDTH
from appliance.panel.scene import EmptyTable, FiveCards, GameScene, Seats, Welcome
from appliance.panel.scene_parts import Fact, Money, Outcome, Seat, ShownCard, Status
from appliance.panel.words import figure, wordings

MARKS = {Outcome.WIN: ":W", Outcome.LOSS: ":L", Outcome.BUST: ":L", Outcome.TIE: ":T"}


def table_rows(scene: GameScene) -> list[Screenful]:
    status = _status_rows(scene.status)
    match scene:
        case Seats():
            return _seats_screens(scene, status)
        case FiveCards():
            return take_turns(
                status, _lines_about_hand(scene), ["".join(map(_card_over_key, scene.cards))]
            )
        case Welcome():
            return take_turns([f"♠♥{scene.title:^16}♦♣"], [centre(scene.greeting)], status)
        case EmptyTable():
            title = [centre(row) for row in rows_of(scene.title)]
            invitation = [centre(row) for row in rows_of(scene.invitation)]
            return take_turns(title, invitation, status)


def _status_rows(status: Status) -> list[str]:
    middle = rows_of(status.headline) if status.headline else _money_rows(status.money)
    decks = status.tray.lines if status.tray else ()
    return [*all_rows(status.remarks), *middle, *all_rows(status.footnotes + decks)]


def _money_rows(money: Money) -> list[str]:
    """Return the news and the balance. A purse name that does not fit has a turn of its own."""
    balance = figure(money.balance)
    holdings = [f"{purse} {balance}" for purse in wordings(money.purse)]
    for holding in holdings:
        row = spread(money.news, holding)
        if len(row) <= COLUMNS:
            return [row]
    return [*rows_of(Fact(money.news, balance)), holdings[-1].rjust(COLUMNS)]


def _seats_screens(scene: Seats, status: list[str]) -> list[Screenful]:
    """Return the screenfuls for a dealer and the player's hands.

    After a split, each hand has a turn of its own, above its stake and its result.
    """
    back = "█" if scene.plain_backs else CARD_BACK
    dealer = _dealer_row(scene.dealer, back)
    if not scene.hands:
        return _shared_table_screens(scene, dealer, status)
    screens = take_turns([dealer], [_hands_row(scene, back)], status)
    if scene.settled and len(scene.hands) > 1:
        for number, hand in enumerate(scene.hands, 1):
            cards = _seat_row(f"{number}/{len(scene.hands)}", hand, back)
            result = rows_of(Fact(f"BET {hand.stake}", hand.result))
            screens += take_turns([dealer], [cards], result)
    return screens


def _dealer_row(dealer: Seat, back: str) -> str:
    """Return the dealer's row, with the word in full unless that would cost the cards their suits.

    A bust's total goes before the word does, since it decides nothing.
    """
    cards = "".join(face_of(card, back) for card in dealer.cards)
    for caption in (dealer.caption, "BUST" if dealer.total > 21 else dealer.caption):
        if len(f"DEALER {cards} {caption}") <= COLUMNS:
            return _seat_row("DEALER", dealer._replace(caption=caption), back)
    return _seat_row("DLR", dealer, back)


def _shared_table_screens(scene: Seats, dealer: str, status: list[str]) -> list[Screenful]:
    """Return everyone's totals while the dealer plays, and then everyone's results."""
    if not scene.settled:
        hands = (hand for place in scene.places for hand in place.hands)
        totals = (str(hand.total) if hand.total <= 21 else "XX" for hand in hands)
        return take_turns([dealer], rows_of(" ".join(totals)), status)
    rows = all_rows([Fact(place.name, place.result) for place in scene.places])
    rows += all_rows(scene.status.remarks)
    return take_turns([dealer], rows[0::2], [*rows, ""][1::2])


def _hands_row(scene: Seats, back: str) -> str:
    """Return the row for the only hand, or the hand in play, or else all the hands' totals."""
    hands = scene.hands
    if len(hands) == 1:
        return _seat_row(_player_label(scene, hands[0]), hands[0], back)
    for number, hand in enumerate(hands, 1):
        if hand.active:
            return _seat_row(f"{number}/{len(hands)}", hand, back)
    return " ".join(map(_summary, hands))


def _player_label(scene: Seats, hand: Seat) -> str:
    """Return the player's fullest name that leaves room for the cards, or else "YOU".

    A name that leaves room for ranks and suits is preferred to a name that leaves only the ranks.
    """
    names = [name for place in scene.places if place.active for name in wordings(place.name)]
    room = COLUMNS - len(hand.caption) - 2
    for columns_per_card in (2, 1):
        for name in names:
            if len(name) + columns_per_card * len(hand.cards) <= room:
                return name
    return "YOU"


def _seat_row(who: str, seat: Seat, back: str) -> str:
    """Return a hand as one row.

    A long hand drops spaces, then suits, then its oldest cards, but never its caption.
    """
    faces = [face_of(card, back) for card in seat.cards]
    ranks = "".join(face[0] for face in faces)
    room = COLUMNS - len(who) - len(seat.caption) - 2
    spellings = (" ".join(faces), "".join(faces), ranks, "<" + ranks[1 - room :])
    cards = next(spelling for spelling in spellings if len(spelling) <= room)
    return spread(f"{who} {cards}", seat.caption)


def _summary(hand: Seat) -> str:
    return f"{hand.total or '?':>2}{MARKS[hand.verdict] if hand.verdict else '':2}"


def _lines_about_hand(scene: FiveCards) -> list[str]:
    """Return the lines that take turns above five cards: advice, or the hand's name and a tip."""
    if scene.advice:
        return all_rows(scene.advice)
    rows = rows_of(Fact(scene.name, scene.sum))
    if scene.tip:
        rows += rows_of(scene.tip)
    if scene.settled and scene.pays and scene.status.next_bet:
        rows += rows_of(scene.pays.game)
    return rows


def _card_over_key(card: ShownCard) -> str:
    return (face_of(card, CARD_BACK * 2) + ("*" if card.advised else "")).ljust(KEY_WIDTH)
