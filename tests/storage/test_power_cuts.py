"""Every way for a save to be cut short, and every way for an image at rest to be hurt."""

import errno
import json
import random
from dataclasses import replace
from functools import cache, lru_cache
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from appliance.model.purse import Purse
from appliance.model.saved import Saved
from appliance.panel.fault import Fault
from appliance.panel.keys import Key
from appliance.storage import codec, record
from appliance.storage.image_file import BLANK, BLOCK, BLOCKS, SIZE
from appliance.storage.ledger import Ledger
from appliance.storage.survey import SIZES
from tests.rig import Cabinet, Chip, saved_game
from tests.storage.states import (
    image_of,
    largest_state,
    loaded,
    payload_of,
    player,
    put,
    sample,
    sealed,
    state,
)
from tests.sweeps import samples, sweep

ANN, BOB = player("ANN", 900), player("BOB", 40)


@pytest.fixture(autouse=True)
def quick_reading(monkeypatch):
    """The same few blocks come up tens of thousands of times."""
    decode, decoded = record.decode, {}

    def once(payload, read):
        if payload not in decoded:
            decoded[payload] = decode(payload, read)
        return decoded[payload]

    monkeypatch.setattr(record, "decode", once)
    monkeypatch.setattr(record, "part_in", lru_cache(64)(record.part_in))


def after_saves(count, *roster):
    return image_of(*(state(coins, *roster) for coins in range(1, count + 1)))


def writes_of(ledger, saved):
    """The batches of blocks that a save writes, each followed by a sync."""
    chip, batches = ledger._device, []
    chip.write = lambda blocks: (batches.append(blocks), Chip.write(chip, blocks))
    ledger.save(saved)
    assert batches
    return batches


def orders(indexes):
    """Every order of up to four blocks, and as many of more, chosen at random."""
    if len(indexes) <= 4:
        return permutations(indexes)
    return [random.Random(seed).sample(indexes, len(indexes)) for seed in range(24)]


def cuts(image, batches, stride):
    """What can be on the disk: blocks landing in any order, the one in flight torn or garbled."""
    noise = random.Random(0).randbytes(BLOCK)
    for blocks in batches:
        for order in orders(list(blocks)):
            landed = image
            for index in order:
                old, new = landed[index * BLOCK :][:BLOCK], blocks[index]
                for length in range(0, BLOCK, stride):
                    # Padding written over padding leaves the image of the cut before.
                    step = slice(length - stride, length)
                    if not length or old[step] != new[step]:
                        yield put(landed, index, new[:length])
                for garbage in (noise, bytes(BLOCK)):
                    yield put(landed, index, garbage)
                landed = put(landed, index, blocks[index])
            yield landed
        image = landed


def check_cuts(image, after, stride):
    before, seen = loaded(image), set()
    for cut in cuts(image, writes_of(Ledger(Chip(image)), after), stride):
        ledger = Ledger(Chip(cut))
        assert ledger.saved in (before, after) and not ledger.damage
        seen.add(ledger.saved == after)
    assert seen == {False, True}


def test_a_cut_at_every_byte_of_both_records_or_between_them_leaves_the_state_before_or_after():
    """Bob takes over from Ann, so a mixture of old and new would lose one and copy the other."""
    image = image_of(*[Saved("poker", ANN, roster=(BOB,))] * 9)
    check_cuts(image, Saved("poker", BOB, roster=(ANN,)), stride=1)


@pytest.mark.parametrize("saves", [*range(1, 5), *range(BLOCKS // 2 - 3, BLOCKS // 2 + 2)])
def test_a_cut_at_any_place_in_the_ring_leaves_the_state_before_or_after(saves):
    check_cuts(after_saves(saves, ANN), state(777, ANN), stride=211)


def test_a_cut_in_the_largest_records_leaves_the_state_before_or_after():
    big = largest_state()
    image, after = image_of(big, big), replace(big, wrong_codes=1, roster=big.roster[::-1])
    assert min(len(blocks) for blocks in writes_of(Ledger(Chip(image)), after)) >= 6
    check_cuts(image, after, stride=2048)


def test_no_save_writes_over_a_current_block_wherever_the_pair_is():
    block = after_saves(1)[:BLOCK]
    for pair in combinations(range(BLOCKS), 2):
        image = b"".join(block if index in pair else BLANK for index in range(BLOCKS))
        ledger, current = Ledger(Chip(image)), set(pair)
        for coins in (2, 3):
            (blocks,) = writes_of(ledger, state(coins))
            assert (len(blocks), current & set(blocks)) == (2, set()), pair
            current = set(blocks)


def test_a_second_cut_during_the_repair_of_the_first_changes_nothing():
    image = after_saves(3, ANN)
    for once in cuts(image, writes_of(Ledger(Chip(image)), state(777, BOB)), 2048):
        repair = writes_of(Ledger(Chip(once)), loaded(once))
        assert all(loaded(twice) == loaded(once) for twice in cuts(once, repair, 2048))


@pytest.mark.parametrize("failing", [1, 2])
def test_a_save_that_fails_after_landing_is_made_again_as_a_whole_image(failing):
    ledger = Ledger(chip := Chip(after_saves(3, ANN)))

    def write(blocks):
        Chip.write(chip, blocks)
        if chip.writes == failing:
            raise OSError(errno.EIO, "the sync failed")

    chip.write = write
    with pytest.raises(OSError, match="sync failed"):
        ledger.save(state(777, BOB))
    assert not ledger.is_sound
    ledger.save(state(778, BOB))
    assert (loaded(chip.read()), chip.image[4 * BLOCK :]) == (state(778, BOB), BLANK * (BLOCKS - 4))


def check_repaired(image, expected):
    ledger = Ledger(chip := Chip(image))
    assert (ledger.saved, ledger.is_sound) == (expected, False)
    ledger.save(ledger.saved)
    mended = Ledger(chip)
    assert (mended.saved, mended.is_sound, ledger.is_sound) == (expected, True, True)


@sweep
def test_damage_to_any_one_byte_is_noticed_and_loses_nothing():
    image, expected = after_saves(3, ANN), state(3, ANN)  # a roster, old records, blank blocks
    for at in range(SIZE):
        index, offset = divmod(at, BLOCK)
        block = bytearray(image[index * BLOCK : (index + 1) * BLOCK])
        block[offset] ^= 1 << at % 8
        with pytest.raises(record.Damaged):
            record.part_in(bytes(block))
        if at % 61 == 0:  # a block that fails is left out whole, whichever byte it was
            ledger = Ledger(Chip(put(image, index, bytes(block))))
            assert (ledger.saved, ledger.is_sound) == (expected, False)


@pytest.mark.parametrize("index", range(BLOCKS))
def test_damage_to_any_byte_or_whole_block_is_repaired(index):
    image = after_saves(9, ANN)
    for damage in (b"X", bytes(BLOCK), random.Random(index).randbytes(BLOCK)):
        check_repaired(put(image, index, damage), state(9, ANN))


@pytest.mark.parametrize("index", range(4))
def test_the_daemon_restores_a_missing_twin_of_either_record_at_boot(index):
    cabinet = Cabinet(image=put(after_saves(1, ANN), index, BLANK))
    assert (cabinet.saved, Ledger(cabinet.chip).is_sound) == (state(1, ANN), True)
    assert cabinet.chip.writes


def test_a_roster_that_is_lost_is_reported_and_no_older_one_takes_its_place():
    ann = ANN._replace(purses={"bank": Purse(900, 1, 0, 400, 500)})
    image = image_of(state(1, ann), Saved("blackjack", ann, roster=(BOB,)))
    cabinet = Cabinet(image=(image := put(image, 4, bytes(2 * BLOCK))))
    assert cabinet.shows("THE SAVE WAS DAMAGED") and cabinet.shows("NOW: ANN 900")
    assert (cabinet.saved, cabinet.chip.aside) == (Saved("blackjack", ann), [image])


@pytest.mark.parametrize(
    ("length", "coins"), [(SIZE - 1, 3), (4 * BLOCK + 1000, 3), (4 * BLOCK + 30, 2), (1000, 1)]
)
def test_the_newest_record_in_a_cut_short_image_is_still_read(length, coins):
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
    [bytes(SIZE), bytes(SIZE // 4), random.Random(1).randbytes(SIZE), after_saves(1)[:30]]
    + [image_of(saved_game("blackjack", bank)) for bank in ILLEGAL],
    ids=range(7),
)
def test_with_no_good_record_the_image_is_kept_aside_and_the_lcd_says_so(image):
    cabinet = Cabinet(image=image)
    assert cabinet.shows("THE SAVE WAS DAMAGED")
    assert (cabinet.chip.aside, cabinet.bank, Ledger(cabinet.chip).is_sound) == ([image], 500, True)


def with_table(**changes):
    live = payload_of(after_saves(1))
    return put(after_saves(2), 7, sealed(live | {"table": live["table"] | changes}))


@pytest.mark.parametrize(
    ("image", "message"),
    [
        (put(after_saves(2), 7, sealed(b"?", version=record.VERSION + 1)), "newer release"),
        (sealed(b"?", version=record.VERSION + 1) * 32, "newer release"),
        (with_table(jackpot=1), "newer release"),
        (with_table(game="craps"), "newer release"),
        (with_table(rounds={"craps": {}}), "newer release"),
        (sealed({"game": "poker", "options": {"training": "expert"}}, 1), "newer release"),
        (sealed({"game": "poker", "purses": {"craps": {}}}, 1), "newer release"),
        (sealed({"game": "poker", "jackpot": 1}, 1), "newer release"),
        (b"Dear diary,\n", "not a cabinet's EEPROM"),
        (b"\xff\xd8\xff\xe0" + bytes(999), "not a cabinet's EEPROM"),
        (bytes(SIZE // 4 + 1), "not a cabinet's EEPROM"),
        (bytes(SIZE + 1), "not a cabinet's EEPROM"),
    ],
    ids=range(12),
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
    cabinet.press("DEAL", "DEAL", Key.ONE, "DEAL")
    cabinet.menu("GAMES", "BLACKJACK")
    cabinet.deal("8S 8H", "9C 7D", "3D")
    cabinet.press("SPL")
    return json.dumps(codec.LIVE.write(codec.Live(cabinet.saved, 0)))


def places_in(plain):
    for key in plain if isinstance(plain, dict) else range(len(plain)):
        yield plain, key
        if isinstance(plain[key], dict | list):
            yield from places_in(plain[key])


@settings(max_examples=samples(40, 200))
@given(
    st.randoms(use_true_random=True),
    JUNK,
    st.booleans(),
    st.sampled_from(
        ["v1-split-hand", "v2-lessons", "v3-household", "v3-party", "v4-full-practice", None]
    ),
)
def test_the_decoder_lets_out_only_its_own_errors_and_states_that_boot(chance, junk, delete, name):
    version, plain = record.VERSION, json.loads(rich_state())
    if name:  # those with a roster have it in their first two blocks
        version = int(name[1])
        plain = payload_of(sample(name)[2 * BLOCK * (version > 1) :])
        plain |= {"roster": 0} if version > 1 else {}
    holder, key = chance.choice(list(places_in(plain)))
    if delete:
        del holder[key]
    else:
        holder[key] = junk
    try:
        cabinet = Cabinet(image=sealed(plain, version) * (SIZES[version] // BLOCK))
    except Fault as fault:
        assert "newer release" in str(fault)
        return
    cabinet.press(Key.TWO, Key.TWO, Key.TWO, Key.DEAL)
    assert cabinet.saved.is_legal()


@given(st.binary(max_size=200))
def test_an_arbitrary_payload_is_reported_as_damage_and_never_crashes(payload):
    assert Ledger(Chip(sealed(payload))).damage
