"""Shared tables and the boards of a party, from the usual to the most crowded."""

from appliance.panel.scene import Board, Seats, Standing
from appliance.panel.scene_parts import (
    Fact,
    Money,
    Outcome,
    Place,
    Seat,
    ShownCard,
    Status,
    Tone,
    Tray,
)
from tests.picture.worst_cases import BANK, NAMES, RANKED, TITLE

FAMILY = ("ANN", "BOB", "ZOË", "GRANDPA", "MAXIMÓN", "JO")
STATUS = Status(Money("ZOË", 480), footnotes=("Round 2 of 5",), tray=Tray(6, 1.5))


def hand(faces, caption, stake=20, **more):
    cards = tuple(ShownCard(None if face == "?" else face) for face in faces.split())
    return Seat(cards, 0, caption, stake, **more)


def table(*holdings, active=None, names=FAMILY, chips="480"):
    places = tuple(
        Place(name, tuple(hands), chips, at == active)
        for at, (name, hands) in enumerate(zip(names, holdings, strict=False))
    )
    hands = () if active is None else places[active].hands
    return Seats(hand("K♥ ?", "10", 0), hands, STATUS, places=places)


def paid(scene, *results):
    tones = {"WON": Tone.GOOD, "LOST": Tone.BAD, "EVEN": Tone.PLAIN}
    places = tuple(
        one._replace(result=result, tone=tones[result.split()[0]])
        for one, result in zip(scene.places, results, strict=True)
    )
    return scene._replace(dealer=hand("K♥ 4♣ 5♦", "19", 0), settled=True, places=places)


USUAL = (
    [hand("A♠ K♦", "BLACKJACK", 50, verdict=Outcome.NATURAL)],
    [hand("9♣ 4♥ 2♦ Q♠", "BUST 25", verdict=Outcome.BUST)],
    [hand("A♥ 7♣", "8/18", 120, active=True)],
    [hand("T♦ 9♠", "19")],
    [hand("5♥ 6♠ J♣", "21", 240)],
    [hand("Q♥ 3♦", "13", 10)],
)
SPLIT = [hand("8♠ 3♥ K♣", "21"), hand("8♦ 5♣", "13", active=True)]
RESPLIT = [*SPLIT, hand("8♥", "8"), hand("8♣", "8")]
LONG = hand("A♠ 2♥ A♦ 3♣ 2♠ 4♥ 2♦ T♣", "BUST 25", 10000, verdict=Outcome.BUST)
CROWDED = table(*[[LONG] * 4] * 6, names=NAMES * 2, chips=BANK)

TABLES = {
    "six": table(*USUAL, active=2),
    "two": table(*USUAL[1:3], active=1),
    "dealing": table([hand("5♥", "5")], [hand("", "")], [hand("", "")], chips=""),
    "a split": table(*USUAL[:2], SPLIT, *USUAL[3:], active=2),
    "a hint": table(*USUAL[:3], active=2)._replace(status=STATUS._replace(headline="Hint: STAND")),
    "splits": table(SPLIT, [LONG], RESPLIT, *USUAL[3:], active=2),
    "the dealer's turn": table(*USUAL[:4])._replace(dealer=hand("K♥ 4♣", "14", 0)),
    "paid": paid(
        table(*USUAL[:5], RESPLIT), "WON 75", "LOST 20", "LOST 120", "EVEN", "WON 240", "WON 20"
    ),
    "crowded": paid(CROWDED, *["LOST 40000"] * 6),
    "one among the crowded": table(
        *[[LONG] * 4] * 5, RESPLIT, active=5, names=NAMES * 2, chips=BANK
    ),
}

PLACED = tuple(Standing(at + 1, name, str(900 - 130 * at)) for at, name in enumerate(FAMILY))
BETTING = tuple(one._replace(note=f"bets {40 * one.place}") for one in PLACED[:4]) + PLACED[4:]
NOTED = tuple(one._replace(note="bets 10000") for one in RANKED[:6])
TIED = tuple(one._replace(place=1) for one in NOTED)
AWARDS = (
    Fact("Best play", "ANN, BOB"),
    Fact("Best luck", "ZOË"),
    Fact("Parties won", "ANN 2, JO 1"),
)
ALL_AWARDED = (Fact("Best play", ", ".join(NAMES * 2)),) * 3

BOARDS = {
    "betting": Board(
        "MAXIMÓN TO BET", BETTING, 3, "BET 20", ("Win 130 to take the lead",), "Round 2 of 5"
    ),
    "long notes": Board(
        f"{NAMES[0]} TO BET", NOTED, 1, "BET 5000", (f"Win {BANK} to take the lead",) * 3, TITLE
    ),
    "a podium": Board(
        "ANN WINS!", PLACED, 0, "DEAL for a rematch", AWARDS, "The party is over", True
    ),
    "a podium for two": Board("ANN WINS!", PLACED[:2], podium=True),
    "a full podium": Board(Fact(NAMES[1], "WINS!"), NOTED, 5, "", ALL_AWARDED, TITLE, True),
    "a shared podium": Board("A TIE", TIED, advice=AWARDS[:1], podium=True),
}
