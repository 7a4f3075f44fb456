"""Every way for a save to be cut short, and every way for an image at rest to be hurt."""

import json
import random
import zlib
from functools import cache
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.model.purse import Purse
from appliance.model.saved import Saved
from appliance.panel.fault import Fault
from appliance.panel.keys import Key
from appliance.storage import record
from appliance.storage.image_file import BLOCK, BLOCKS, SIZE
from appliance.storage.ledger import Ledger
from appliance.storage.plain import to_plain
from tests.rig import Cabinet, Chip


@pytest.fixture(autouse=True)
def quick_decoding(monkeypatch):
    """The same few good blocks come up tens of thousands of times."""
    monkeypatch.setattr(record, "decode", cache(record.decode))


def state(coins):
    return Saved("blackjack", Purse().restart(coins))


def after_saves(count):
    ledger = Ledger(chip := Chip())
    for coins in range(1, count + 1):
        ledger.save(state(coins))
    return chip.read()


def writes_of(image, act):
    """The batches of blocks that an act on this image writes, each followed by a sync."""
    chip, batches = Chip(image), []
    chip.write = batches.append
    act(Ledger(chip))
    return batches


def put(image, index, block):
    return image[: index * BLOCK] + block + image[index * BLOCK + len(block) :]


def cuts(image, blocks, stride):
    """What can be on the disk: blocks landing in any order, the one in flight torn or garbled."""
    noise = random.Random(0).randbytes(BLOCK)
    for order in list(permutations(blocks))[:24]:
        landed = image
        for index in order:
            for length in range(0, BLOCK, stride):
                yield put(landed, index, blocks[index][:length])
            for garbage in (noise, bytes(BLOCK)):
                yield put(landed, index, garbage)
            landed = put(landed, index, blocks[index])
        yield landed


def loaded(image):
    return Ledger(Chip(image)).saved


@pytest.mark.parametrize(("saves", "stride"), [(5, 1), *((saves, 97) for saves in range(1, 5))])
def test_a_cut_at_every_byte_leaves_the_state_before_or_after(saves, stride):
    image = after_saves(saves)
    (blocks,) = writes_of(image, lambda ledger: ledger.save(state(777)))
    assert {loaded(cut).bank.balance for cut in cuts(image, blocks, stride)} == {saves, 777}


def test_a_second_cut_during_the_repair_of_the_first_changes_nothing():
    image = after_saves(3)
    (blocks,) = writes_of(image, lambda ledger: ledger.save(state(777)))
    for once in cuts(image, blocks, 2048):
        (repair,) = writes_of(once, lambda ledger: ledger.save(ledger.saved))
        assert all(loaded(twice) == loaded(once) for twice in cuts(once, repair, 2048))


def test_a_cut_during_a_reset_revives_no_older_state():
    image = after_saves(6)
    for blocks in writes_of(image, Ledger.blank):
        for cut in cuts(image, blocks, 2048):
            assert loaded(cut) in (state(6), None)
        image = cut
    assert image == b"\xff" * SIZE


def check_repaired(image, expected):
    ledger = Ledger(chip := Chip(image))
    assert (ledger.saved, ledger.is_sound) == (expected, False)
    ledger.save(ledger.saved)
    mended = Ledger(chip)
    assert (mended.saved, mended.is_sound) == (expected, True)


def test_damage_to_any_one_byte_is_noticed_and_loses_nothing():
    image = after_saves(3)  # two old pairs, the current pair and two blank blocks
    for at in range(SIZE):
        ledger = Ledger(Chip(image[:at] + bytes([image[at] ^ 1 << at % 8]) + image[at + 1 :]))
        assert (ledger.saved.bank.balance, ledger.is_sound) == (3, False)


@pytest.mark.parametrize("index", range(BLOCKS))
def test_damage_to_any_byte_or_whole_block_is_repaired(index):
    image = after_saves(6)
    for damage in (b"X", bytes(BLOCK), random.Random(index).randbytes(BLOCK)):
        check_repaired(put(image, index, damage), state(6))


def test_the_daemon_restores_a_missing_twin_at_boot():
    cabinet = Cabinet(image=put(after_saves(1), 0, b"\xff" * BLOCK))
    assert (cabinet.bank, Ledger(cabinet.chip).is_sound) == (1, True)


@pytest.mark.parametrize(
    ("length", "coins"), [(SIZE - 1, 3), (4 * BLOCK + 1000, 3), (4 * BLOCK + 30, 2), (1000, 1)]
)
def test_a_cut_short_image_gives_up_what_it_holds(length, coins):
    check_repaired(after_saves(3)[:length], state(coins))


@pytest.mark.parametrize("image", [b"", b"\xff" * 100, b"\xff" * SIZE])
def test_an_empty_file_is_a_blank_chip(image):
    cabinet = Cabinet(image=image)
    assert (cabinet.screen[2], cabinet.chip.aside) == ("            BANK 500", [])


ILLEGAL = [
    Purse(balance=50_001, granted=50_001),
    Purse(balance=-1, granted=-1),
    Purse(balance=900, granted=500),
]


@pytest.mark.parametrize(
    "image",
    [bytes(SIZE), random.Random(1).randbytes(SIZE), after_saves(1)[:30]]
    + [(record.encode(Saved("blackjack", bank), 1) * 2).ljust(SIZE, b"\xff") for bank in ILLEGAL],
    ids=range(6),
)
def test_with_no_good_record_the_image_is_kept_aside_and_the_lcd_says_so(image):
    cabinet = Cabinet(image=image)
    assert cabinet.shows("MEMORY WAS DAMAGED")
    assert (cabinet.chip.aside, cabinet.bank, Ledger(cabinet.chip).is_sound) == ([image], 500, True)


def sealed(payload, version=1):
    """A block with a good checksum around any payload."""
    packed = zlib.compress(payload)
    header = record.MAGIC + version.to_bytes(2) + len(packed).to_bytes(2) + (99).to_bytes(8)
    body = (header + packed).ljust(BLOCK - 4, b"\xff")
    return body + zlib.crc32(body).to_bytes(4)


@pytest.mark.parametrize(
    ("image", "message"),
    [
        (put(after_saves(2), 7, sealed(b"?", version=2)), "newer release"),
        (put(after_saves(2), 7, sealed(b'{"game":"poker","jackpot":1}')), "newer release"),
        (put(after_saves(2), 7, sealed(b'{"game":"craps"}')), "newer release"),
        (sealed(b'{"game":"poker","options":{"training":"expert"}}'), "newer release"),
        (sealed(b'{"game":"poker","purses":{"craps":{}}}'), "newer release"),
        (b"Dear diary,\n", "not a cabinet's EEPROM"),
        (b"\xff\xd8\xff\xe0" + bytes(999), "not a cabinet's EEPROM"),
        (bytes(SIZE + 1), "not a cabinet's EEPROM"),
    ],
    ids=range(8),
)
@pytest.mark.parametrize(
    "words", [["status"], ["reset", "--yes"], ["run", "--set=lcd.address=none"]]
)
def test_a_newer_image_or_another_file_is_left_untouched(
    command, monkeypatch, tmp_path, image, message, words
):
    monkeypatch.setenv("GPIOZERO_PIN_FACTORY", "mock")
    (tmp_path / "file").write_bytes(image)
    result = command(*words, "--eeprom", tmp_path / "file")
    assert (result.status, message in result.err) == (1, True)
    assert (tmp_path / "file").read_bytes() == image


JUNK = st.recursive(
    st.none()
    | st.booleans()
    | st.integers(-9, 10**30)
    | st.floats()
    | st.sampled_from(["", "AS", "1/0", "hit"]),
    lambda inner: (
        st.lists(inner, max_size=2)
        | st.dictionaries(st.sampled_from(["game", "cards", "x"]), inner)
    ),
    max_leaves=3,
)


@cache
def rich_state():
    cabinet = Cabinet("cabinet.games=poker,blackjack")
    cabinet.press("DEAL", "DEAL", "DEAL")
    cabinet.menu("CHANGE GAME", "BLACKJACK")
    cabinet.deal("8S 8H", "9C 7D", "3D")
    cabinet.press("SPL")
    return json.dumps(to_plain(cabinet.saved))


def places_in(plain):
    for key in plain if isinstance(plain, dict) else range(len(plain)):
        yield plain, key
        if isinstance(plain[key], dict | list):
            yield from places_in(plain[key])


@settings(max_examples=200)
@given(st.randoms(use_true_random=True), JUNK, st.booleans())
def test_the_decoder_lets_out_only_its_own_errors_and_states_that_boot(chance, junk, delete):
    plain = json.loads(rich_state())
    holder, key = chance.choice(list(places_in(plain)))
    if delete:
        del holder[key]
    else:
        holder[key] = junk
    try:
        cabinet = Cabinet(image=sealed(json.dumps(plain).encode()) * BLOCKS)
    except Fault as fault:
        assert "newer release" in str(fault)
        return
    cabinet.press(Key.TWO, Key.TWO, Key.TWO, Key.DEAL)
    assert cabinet.saved.is_legal()


@given(st.binary(max_size=200))
def test_any_payload_at_all_is_only_damage(payload):
    assert Ledger(Chip(sealed(payload))).lost
