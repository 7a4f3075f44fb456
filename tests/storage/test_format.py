import json
import random
import struct
import zlib
from pathlib import Path

from appliance.cards.deck import DECK, spell
from appliance.cards.shoe import Shoe
from appliance.chance.generators import GENERATORS
from appliance.games.blackjack.engine import Hand, Move, Phase, Round
from appliance.games.blackjack.rules import HUNDRED_POINT, TEN_POINT, Rules
from appliance.games.poker import engine as poker
from appliance.model.purse import Purse
from appliance.model.saved import OWN_TILLS, HighScore, Played, Saved
from appliance.storage import record
from appliance.storage.image_file import ImageFile
from appliance.storage.ledger import Ledger
from tests.rig import Cabinet

IMAGES = Path(__file__).parent / "images"


def test_the_bytes_are_as_documented(cabinet):
    image = bytes(cabinet.chip.image)
    block = image[:4096]
    magic, version, length, sequence = struct.unpack_from(">8sHHQ", block)
    assert (magic, version, sequence) == (b"CABINET\0", 1, 1)
    assert json.loads(zlib.decompress(block[20 : 20 + length]))["bank"]["balance"] == 500
    assert block[20 + length : 4092].strip(b"\xff") == b""
    assert block[4092:] == zlib.crc32(block[:4092]).to_bytes(4, "big")
    assert image == block * 2 + b"\xff" * 6 * 4096


def test_the_file_is_written_in_place(cabinet, tmp_path):
    path = tmp_path / "eeprom"
    eeprom = ImageFile(path)
    eeprom.lock()
    inode, ledger = path.stat().st_ino, Ledger(eeprom)
    for _ in range(5):
        cabinet.deal(player="AS KH", dealer="9C 7D")
        ledger.save(cabinet.saved)
    eeprom.unlock()
    assert (path.stat().st_ino, path.stat().st_size) == (inode, 32 * 1024)
    assert Ledger(ImageFile(path)).saved == cabinet.saved


def test_a_version_1_image_with_only_blackjack_opens_whole():
    cabinet = Cabinet(image=(IMAGES / "v1-blackjack.eeprom").read_bytes())
    assert [(spell(played.cards["player"]), played.net) for played in cabinet.saved.recall] == [
        ("AS KH", 15)
    ]
    assert cabinet.screen[:3] == [
        "DLR A♣ ▒          11",
        "1/2 8♠ 3♦         11",
        "BET 20      BANK 490",
    ]
    cabinet.press("DBL", "STD")
    assert cabinet.screen[1:3] == ["21:W 18:T           ", "INSURANCE LOST 5    "]
    assert cabinet.bank == 530


def test_the_largest_state_fits_a_record_with_room_to_spare():
    chance = random.Random(0)

    def cards(count):
        return bytes(chance.choices(DECK, k=count))

    def table(rules):
        hands = tuple(Hand(cards(12), 12_340) for _ in range(rules.max_hands))
        shoe = Shoe(cards(52 * rules.decks))
        return Round(rules, 12_340, shoe, cards(10), hands, 0, 0, moves(), Phase.OVER)

    def moves():
        return tuple(chance.choices(list(Move), k=45))

    def purse():
        return Purse(*(chance.getrandbits(40) for _ in range(5)))

    holders = ("dealer", "player", "player 2", "player 3", "player 4")
    saved = Saved(
        "blackjack",
        purse(),
        {
            "blackjack": table(Rules(decks=8)),
            "ten-point": table(TEN_POINT),
            "hundred-point": table(HUNDRED_POINT),
        },
        tuple(
            Played("blackjack", {who: cards(12) for who in holders}, moves(), 12_340, -49_360)
            for _ in range(10)
        ),
        {name: chance.getrandbits(256) for name in GENERATORS},
        {name: purse() for name in OWN_TILLS},
        poker.Round(poker.PayTable(), 5, cards(52)),
        scores=tuple(HighScore(chance.randrange(50_000), "ABC") for _ in range(5)),
    )
    assert int.from_bytes(record.encode(saved, 1)[10:12]) < 0.95 * record.ROOM


def test_a_version_1_image_with_every_field_opens_whole():
    image = (IMAGES / "v1-every-field.eeprom").read_bytes()
    cabinet = Cabinet(image=image)
    assert cabinet.screen[2:] == ["K♦  K♥  T♦  8♥  2♥  ", "HLD HLD  -   -   -  "]
    saved = cabinet.saved
    assert (saved.scores, saved.purses["ten-point"].balance) == ((HighScore(515, "BAA"),), 11)
    assert (saved.options.training, saved.scratch.step, cabinet.chip.read()) == ("basic", 1, image)
