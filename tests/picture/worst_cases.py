"""Pages with the longest names, figures and lists that a cabinet can come to."""

from random import Random

from appliance.panel.scene import (
    Article,
    Attract,
    Board,
    Comparison,
    Menu,
    Notice,
    Speller,
    Standing,
)
from appliance.panel.scene_parts import Fact, Heading, Holding, ShownCard, Tone, one_group_each

NAMES = ("WWWWWWWW", "ŐÅÆŠÇĘŮŽ", "MMMMÄMMM")
TITLE, BANK, METER = "W" * 20, "49999.5", "9999999"
PEOPLE = tuple(Fact(NAMES[at % 3], BANK) for at in range(9))
RANKED = tuple(Standing(at + 1, NAMES[at % 3], BANK) for at in range(10))
LONG_HAND = Holding("Hand 4", tuple(ShownCard(f"{rank}♠") for rank in "AAAA2222333K"), "BUST 31")
DEALER = Holding("Dealer", (ShownCard("A♥"), ShownCard("K♦")), "BLACKJACK")
DEUCES = Holding(
    "Dealt", (*[ShownCard("2♣", held=True, wild=True)] * 4, ShownCard("Q♥", held=True))
)
SENTENCE = "A 9 usually makes 19 or more, so 18 loses more often than it wins, and one card cannot."
DAMAGE = tuple(map(Fact, ("Damaged", "The high scores are lost", "The open round is lost")))

WORST = {
    "a lesson": Notice(
        Fact("Wrong", "SOFT 18 AGAINST 9 AT +3"),
        (Fact("You chose", "SURRENDER"), Fact("Costs", f"{BANK} COINS"), SENTENCE),
        "Press DEAL to go on, or MENU to stop",
        Tone.BAD,
        title=TITLE,
        cards=(DEALER, LONG_HAND),
    ),
    "wild cards": Notice(Fact("Right", "2♣2♦2♥2♠Q♥"), (SENTENCE,), tone=Tone.GOOD, cards=(DEUCES,)),
    "long pays": Notice(
        Fact("DOUBLE DOUBLE BONUS", "EDGE -0.76%"),
        (Fact("Pays", "150/120/100/20/10/10"), "You are playing this", "The odds favour you"),
        more=(Fact("FOUR ACES WITH A 2, 3 OR 4", "4000"),) * 13,
    ),
    "a full house": Notice("Erase everything?", (*PEOPLE, *DAMAGE), "Hold", Tone.ALARM, None, 1.0),
    "no code yet": Notice("Owner's code?", (SENTENCE,), entry=""),
    "a long code": Notice(NAMES[0], (" ",), entry="*" * 8, progress=0.0),
    "meters": Article(
        TITLE, one_group_each([Heading(TITLE, METER), *[Fact(NAMES[1], METER)] * 30])
    ),
    "rounds": Article(
        "Last ten rounds",
        (
            (Heading("Bet 5000", f"LOST {BANK}", Tone.BAD),),
            (DEALER,),
            (LONG_HAND, Fact("Bet 5000", "LOST 5000")),
            (DEUCES, SENTENCE),
        )
        * 3,
    ),
    "a tall group": Article(TITLE, ((SENTENCE,) * 7,)),
    "players": Menu(TITLE, PEOPLE * 2, 9, Fact(TITLE, BANK)),
    "a party": Board(Fact("ROUND 20/20", f"{NAMES[0]}'S GO"), RANKED[:6], 5, "BET 5000"),
    "scores": Attract(TITLE, RANKED, "Press any key"),
    "a title": Attract(TITLE, (), "Press any key"),
    "two banks": Comparison(
        "Play which bank?",
        "The other is kept",
        (("Card", PEOPLE[:1]), ("Copy", (*DAMAGE, *PEOPLE, Fact(f"{METER} rounds")))),
    ),
    "a name": Speller(
        Fact("High score #10", BANK), (SENTENCE, "HINT adds an accent"), "WŐÆWÇ WW", 1
    ),
}


def made_up_article(seed):
    chance = Random(seed)

    def sentence():
        return " ".join(chance.choices([*SENTENCE.split(), *NAMES], k=chance.randint(1, 25)))

    def block():
        name = chance.choice(NAMES)
        return chance.choice([sentence(), Fact(sentence(), METER), Heading(name, BANK), DEALER])

    groups = [tuple(block() for _ in range(chance.randint(1, 3))) for _ in range(12)]
    return Article(TITLE, tuple(groups))
