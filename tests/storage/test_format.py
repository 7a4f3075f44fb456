import json
import random
import struct
import zlib
from dataclasses import replace
from functools import partial

import pytest

from appliance.model.history import MOST_RUNS, History
from appliance.model.players import Options, Player
from appliance.model.practice import Practice
from appliance.model.purse import CAP, Purse
from appliance.model.saved import Saved, Scratch
from appliance.model.scorecard import MOST_KEPT, JudgedBet, Scorecard, WrongCount
from appliance.storage import codec, record
from appliance.storage.image_file import BLOCKS, ImageFile
from appliance.storage.ledger import Ledger
from appliance.storage.record import RecordKind
from appliance.storage.survey import COPIES, Loss
from tests.rig import Cabinet, Chip
from tests.storage.samples import SAMPLES
from tests.storage.states import (
    assert_holds,
    image_of,
    largest_state,
    loaded,
    player,
    records_in,
    sample,
    sealed,
    state,
)


def test_a_records_bytes_are_as_documented(cabinet):
    image = bytes(cabinet.chip.image)
    block = image[:4096]
    *header, length, _, count, subject, part, parts = struct.unpack_from(">8sHHIIBBB", block)
    assert (header, count, subject, part, parts) == ([b"CABINET\0", 5], 1, 0, 0, 1)
    live = json.loads(zlib.decompress(block[23 : 23 + length]))
    assert (live["table"]["game"], live["roster"]) == ("blackjack", 0)
    assert (live["history"]["lineage"], live["history"]["writes"]) == (
        Ledger(cabinet.chip).lineage,
        1,
    )
    assert block[23 + length : 4092].strip(b"\xff") == b""
    assert block[4092:] == zlib.crc32(block[:4092]).to_bytes(4, "big")
    assert image == block * 2 + b"\xff" * 62 * 4096


def test_moves_are_written_in_place(cabinet, tmp_path):
    path = tmp_path / "eeprom"
    with ImageFile(path) as eeprom:
        ledger = Ledger(eeprom)
        ledger.save(cabinet.saved)
        inode = path.stat().st_ino
        for _ in range(5):
            cabinet.deal(player="AS KH", dealer="9C 7D")
            ledger.save(cabinet.saved)
            assert (path.stat().st_ino, path.stat().st_size) == (inode, 256 * 1024)
    assert Ledger(ImageFile(path)).saved == cabinet.saved


def test_a_move_writes_two_blocks_and_leaves_the_roster_alone():
    ann = player("ANN", 900)
    chip, batches = Chip(image_of(state(1, ann))), []
    ledger = Ledger(chip)
    chip.write = batches.append
    ledger.save(state(2, ann))
    assert [[record.part_in(block).subject for block in batch.values()] for batch in batches] == [
        [0, 0]
    ]


def test_the_largest_state_fits_both_records_with_a_third_to_spare():
    saved, history = largest_state(), History(2**30, 10**9)
    for tag in random.Random(0).sample(range(2**30), MOST_RUNS):
        history = history._replace(writes=history.writes + tag % 999).after_write(tag)
    live = codec.Live(replace(saved, roster=()), 2**62, history, codec.vocabulary())
    records = {
        RecordKind.LIVE: codec.LIVE.write(live),
        RecordKind.ROSTER: codec.ROSTER.write(saved.roster),
    }
    for subject, data in records.items():
        used = sum(int.from_bytes(block[10:12]) for block in record.encode(subject, data, 1))
        assert used < 2 / 3 * record.MOST_PARTS[subject] * record.ROOM
    assert loaded(image_of(saved)) == saved


def test_a_practice_with_a_full_scorecard_fits_in_the_largest_state():
    saved, chance = largest_state(), random.Random(1)
    reviews = [largest_state(seed).player.reviews for seed in range(1, 5)]
    numbers = partial(chance.sample, range(CAP))
    by_count = {f"{true:+}": chance.randrange(10**6) for true in range(-40, 41)}
    card = Scorecard(
        underbet=by_count,
        overbet=dict(zip(by_count, numbers(len(by_count)), strict=True)),
        wrong_plays=sum(reviews, ())[:MOST_KEPT],
        wrong_counts=tuple(WrongCount(*numbers(2)) for _ in range(MOST_KEPT)),
        wrong_bets=tuple(JudgedBet(*numbers(3), 4.5, 12) for _ in range(MOST_KEPT)),
    )
    practice = Practice("blackjack", saved.round.rules, saved.player.bank, scorecard=card)
    saved = replace(saved, contest=practice)
    assert len(card.wrong_plays) == MOST_KEPT and loaded(image_of(saved)) == saved


def test_new_records_always_fit_beside_the_old_ones():
    assert 2 * COPIES * sum(record.MOST_PARTS.values()) <= BLOCKS


@pytest.mark.parametrize(
    "nonsense",
    [
        {"scratch": Scratch(bank=4)},
        {"scratch": Scratch(bank=50_001)},
        {"wrong_codes": -1},
        {"player": Player(purses={"ten-point": Purse(balance=5)})},
    ],
    ids=str,
)
def test_a_record_that_play_could_not_have_made_is_damaged(nonsense):
    assert loaded(image_of(state(7), replace(state(8), **nonsense))) == state(7)


@pytest.mark.parametrize(
    "sense",
    [
        {"scratch": Scratch(bank=5)},
        {"scratch": Scratch(bank=50_000)},
    ],
    ids=str,
)
def test_a_record_at_the_limits_is_good(sense):
    assert loaded(image_of(saved := replace(state(8), **sense))) == saved


def test_a_roster_with_a_bank_that_its_meters_do_not_explain_is_lost():
    ledger = Ledger(Chip(image_of(state(7, Player("ANN", {"bank": Purse(balance=5)})))))
    assert (ledger.saved, ledger.losses) == (state(7), [Loss.OTHER_PLAYERS])


@pytest.mark.parametrize("name", SAMPLES)
def test_the_format_5_samples_pin_every_key_that_they_have(name):
    image = sample(f"v5-{name}")
    ledger = Ledger(Chip(image))
    assert ledger.is_sound
    assert_holds(codec.codec_for(Saved).write(ledger.saved), records_in(image))


def test_a_missing_key_takes_its_default():
    bare = {"table": {"game": "poker", "player": {"options": {"coin": 5}}}, "roster": 0}
    assert loaded(sealed(bare)) == Saved("poker", Player(options=Options(coin=5)))


def test_a_record_with_too_many_parts_is_an_error_and_not_a_short_write(monkeypatch):
    ledger = Ledger(chip := Chip(image := image_of(state(1))))
    monkeypatch.setattr(record, "ROOM", 30)
    with pytest.raises(OSError, match="Too much"):
        ledger.save(state(2))
    assert chip.read() == image


def test_a_party_saved_in_format_3_can_be_played_on():
    cabinet = Cabinet(image=sample("v3-party"))
    cabinet.press("DEAL")
    assert cabinet.shows("RED BETS")
