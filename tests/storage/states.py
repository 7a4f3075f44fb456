"""States and images for the storage tests."""

import dataclasses
import json
import random
import struct
import zlib
from fractions import Fraction
from pathlib import Path

from appliance.cards.deck import DECK, spell
from appliance.cards.shoe import Shoe
from appliance.chance.generators import GENERATORS
from appliance.games.blackjack.coach.decision import Decision, values_of
from appliance.games.blackjack.rules.house_rules import HUNDRED_POINT, TEN_POINT, Rules
from appliance.games.blackjack.rules.round import Hand, Move, OtherSeat, Phase, Round
from appliance.games.blackjack.school.questions import DRILLS
from appliance.games.catalogue import GAMES
from appliance.games.poker import engine as poker
from appliance.games.poker.notable_hands import RARITY
from appliance.games.poker.rules import Rules as PokerRules
from appliance.machine.milestones import MILESTONES
from appliance.model.book import (
    BEST_HANDS,
    LONGEST_RUN,
    LONGEST_SITTING,
    SITTINGS,
    NotableHand,
    RecordBook,
    to_three_figures,
)
from appliance.model.challenge import Challenged
from appliance.model.misses import MOST_MISSES, Miss
from appliance.model.party import MOST_PEOPLE, Contestant, Party
from appliance.model.played import Played, Wager
from appliance.model.players import (
    LAST_ROUNDS_KEPT,
    LONGEST_NAME,
    MOST_PLAYERS,
    Options,
    Player,
    Report,
    Statistics,
)
from appliance.model.purse import CAP, Purse
from appliance.model.question import Mark, Review, Training
from appliance.model.saved import HIGH_SCORES, HighScore, Saved, TableChoice
from appliance.model.sitting import MOST_RULES, Marks, Sitting, Staked
from appliance.storage import record
from appliance.storage.image_file import BLANK, BLOCK
from appliance.storage.ledger import Ledger
from appliance.table.training import MOST_REVIEWS
from appliance.ui.speller import FAMILIES
from tests.rig import Chip, saved_game

IMAGES = Path(__file__).parent / "images"


def sample(name):
    return (IMAGES / f"{name}.eeprom").read_bytes()


def player(name, coins):
    return Player(name, {"bank": Purse().restart(coins)}, id=zlib.crc32((name or "").encode()))


def state(coins, *roster):
    return saved_game("blackjack", Purse().restart(coins), roster=roster)


def image_of(*states):
    ledger = Ledger(chip := Chip())
    for saved in states:
        ledger.save(saved)
    return chip.read()


def loaded(image):
    return Ledger(Chip(image)).saved


def put(image, index, block):
    return image[: index * BLOCK] + block + image[index * BLOCK + len(block) :]


def payload_of(block):
    """The JSON in a one-block record of either format, read without the code under test."""
    version, length = struct.unpack_from(">HH", block, 8)
    return json.loads(zlib.decompress(block[20 if version == 1 else 23 :][:length]))


def sealed(payload, version=record.VERSION, subject=0, sequence=2**62 + 2**40):
    """A block with a good checksum around any payload."""
    packed = zlib.compress(payload if isinstance(payload, bytes) else json.dumps(payload).encode())
    header = record.MAGIC + struct.pack(">HHQ", version, len(packed), sequence)
    label = b"" if version == 1 else bytes([subject, 0, 1])
    body = (header + label + packed).ljust(BLOCK - 4, b"\xff")
    return body + zlib.crc32(body).to_bytes(4)


def largest_state(seed=0):
    """Every list full and every number long, with nothing for zlib to squeeze."""
    chance = random.Random(seed)

    def cards(count):
        return bytes(chance.choices(DECK, k=count))

    def shuffled(decks):
        return bytes(chance.sample(DECK * decks, 52 * decks))

    def table(rules, others=0):
        def hands():
            return tuple(Hand(cards(12), 12_340) for _ in range(rules.max_hands))

        shoe = Shoe(shuffled(rules.decks))
        before = tuple(OtherSeat(12_340, hands(), 6170, moves()) for _ in range(others))
        return Round(rules, 12_340, shoe, cards(10), hands(), 0, 0, moves(), Phase.OVER, before)

    def moves():
        return tuple(chance.choices(list(Move), k=45))

    def numbers(count):
        return [chance.getrandbits(24) for _ in range(count)]

    def purse():
        balance, (rounds, wagered, paid) = Fraction(chance.randrange(2 * CAP) | 1, 2), numbers(3)
        return Purse(balance, rounds, wagered, paid, balance + wagered - paid)

    def name():
        return "".join(chance.choices("".join(FAMILIES), k=LONGEST_NAME))

    def identity():
        """As large as one that was migrated from a name."""
        return chance.getrandbits(63)

    def marks():
        return Marks(*numbers(2), round(chance.random() * 1e6, 6), 12_345)

    def contestant():
        return Contestant(name(), purse(), *numbers(6), marks(), 99)

    def book():
        achievements = sorted({one.achievement for one in MILESTONES})
        runs = sorted({one.achievement for one in MILESTONES if one.target > 1})
        # Only one kind of hand can be longer than five cards.
        kinds = chance.sample(
            [(score.title, rarity) for score, rarity in RARITY.items()], BEST_HANDS - 1
        )
        hands = [NotableHand(*kind, cards(5), chance.choice([1, None])) for kind in kinds]
        return RecordBook(
            (*hands, NotableHand("FIVE-CARD 21", 250, cards(12))),
            {achievement: chance.randrange(LONGEST_RUN) for achievement in runs},
            {
                achievement: chance.randrange(LONGEST_RUN) if achievement in runs else 1
                for achievement in achievements
            },
            tuple(sorted(one.name for one in MILESTONES)),
            tuple(chance.randrange(101) for _ in range(SITTINGS)),
            (*(to_three_figures(chance.randrange(CAP)) for _ in range(SITTINGS - 1)), CAP - 1),
            LONGEST_SITTING,
            chance.randrange(500, 999),
            chance.randrange(500),
        )

    def someone():
        purses = {game.currency.name: purse() for game in GAMES.values()}
        bets = {game: chance.randrange(CAP) for game in GAMES}
        reports = {
            game: Report(*numbers(2), round(chance.random() * 1e6, 6), *numbers(3))
            for game in (*GAMES, "earlier")
        }
        hands = (spell(bytes(sorted(chance.sample(DECK, 5)))) for _ in range(MOST_MISSES))
        tables = [table.rules for table in GAMES["poker"].tables.values()]
        misses = tuple(
            Miss("poker", hand, chance.randrange(99), chance.randrange(3), chance.choice(tables))
            for hand in hands
        )
        drills = [
            "HARD TOTALS",
            "SOFT TOTALS",
            "PAIRS",
            "DECKS LEFT",
            "TRUE COUNT",
            "INDEX PLAYS",
            "CLOSE CALLS",
            "DECK",
        ]
        progress = {drill: chance.randrange(100, 1000) for drill in drills}
        return Player(
            name(),
            purses,
            Options(),
            Statistics(*numbers(7)),
            bets,
            reports,
            (),
            misses,
            progress,
            identity(),
            tuple(chance.sample(range(1, 51), 7)),
            book(),
            tuple(played() for _ in range(LAST_ROUNDS_KEPT)),
        )

    def review():
        shoe, cut = shuffled(8), chance.randrange(100, 300)
        unseen, discards = values_of(shoe[:cut]), values_of(shoe[cut:])
        decision = Decision(
            Rules(decks=8), values_of(cards(4)), 10, unseen, tuple(Move)[:5], 4, discards
        )
        reason = " ".join(chance.choices([*DRILLS, *map(str, range(99))], k=60))
        key = "hard 16 10 +2 2347 HS"
        mark = Mark(Move.HIT, round(chance.random(), 6), key, "TRUE COUNT +2", reason)
        return Review("blackjack", 123_456, 12_340, decision, Move.STAND, Training.HI_LO, mark)

    def played():
        wagers = {who: Wager(12_340, chance.choice([0, 12_340, 24_680])) for who in holders}
        return Played(
            "blackjack",
            {who: cards(12) for who in holders},
            moves(),
            12_340,
            -49_360,
            0,
            wagers,
            "none",
        )

    holders = ("dealer", "player", "player 2", "player 3", "player 4")
    return Saved(
        "blackjack",
        someone()._replace(reviews=tuple(review() for _ in range(MOST_REVIEWS))),
        {
            "blackjack": table(Rules(decks=8), MOST_PEOPLE - 1),
            "ten-point": table(TEN_POINT),
            "hundred-point": table(HUNDRED_POINT),
            "poker": poker.Round(PokerRules(), 5, shuffled(1)),
        },
        {name: chance.randrange(kind.seeds.stop) for name, kind in GENERATORS.items()},
        scores=tuple(
            HighScore(chance.randrange(CAP), name(), identity()) for _ in range(HIGH_SCORES)
        ),
        roster=tuple(someone() for _ in range(MOST_PLAYERS)),
        table_choices={
            "blackjack": TableChoice("custom", Rules(7, True)),
            "poker": TableChoice("bonus", PokerRules()),
        },
        sitting=Sitting(
            *numbers(2),
            tuple(
                Staked("blackjack", Rules(decks), *numbers(1)) for decks in range(1, MOST_RULES + 1)
            ),
            marks(),
        ),
        contest=Party(
            "blackjack",
            Rules(5),
            20,
            tuple(contestant() for _ in range(MOST_PEOPLE)),
            12_340,
            19,
            tuple(range(MOST_PEOPLE)),
            chance.getrandbits(32),
        ),
        challenges=tuple(
            Challenged(name(), game, round(chance.random(), 9), 33, identity())
            for game in ("blackjack", "poker") * HIGH_SCORES
        ),
        last_player=identity(),
        highest_deleted_id=identity(),
    )


def records_in(image):
    """The roster and the table, joined from their blocks without the code under test."""
    parts = {0: {}, 1: {}}
    for block in (image[at : at + BLOCK] for at in range(0, len(image), BLOCK)):
        if block != BLANK:
            parts[block[20]][block[21]] = block[23:][: int.from_bytes(block[10:12])]
    live, roster = (b"".join(parts[subject].values()) for subject in (0, 1))
    players = json.loads(zlib.decompress(roster)) if roster else []
    return json.loads(zlib.decompress(live))["table"] | {"roster": players}


def defaults_of(kind):
    """By field, for a named tuple or a dataclass."""
    if not dataclasses.is_dataclass(kind):
        return kind._field_defaults
    fields, missing = dataclasses.fields(kind), dataclasses.MISSING
    made = {one.name: one.default_factory() for one in fields if one.default_factory is not missing}
    return made | {one.name: one.default for one in fields if one.default is not missing}


RENAMED_IN_FORMAT_5 = {
    "last_rounds": "recall",
    "table_choices": "seatings",
    "computer_seats": "company",
}
NO_CONTEST = {"party": None, "challenge": None, "practice": None}


def with_format_4_keys(data):
    """Give today's JSON data the keys that format 4 had for the same things."""
    if isinstance(data, list):
        return [with_format_4_keys(item) for item in data]
    if not isinstance(data, dict):
        return data
    old = {RENAMED_IN_FORMAT_5.get(key, key): with_format_4_keys(it) for key, it in data.items()}
    if "contest" in old:
        old |= NO_CONTEST | (old.pop("contest") or {})
    return old


def assert_holds(new, old):
    """All that is in the old data must be in the new, which may also have keys added since."""
    if isinstance(old, dict):
        for key, value in old.items():
            if key == "fast_deal":
                assert new["pace"] == ("fast" if value else "usual")
            else:
                assert_holds(new[key], value)
    elif isinstance(old, list):
        for new_item, old_item in zip(new, old, strict=True):
            assert_holds(new_item, old_item)
    else:
        assert new == old
