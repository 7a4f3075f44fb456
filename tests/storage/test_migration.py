"""Images saved in earlier formats."""

import dataclasses
import errno
import json
from fractions import Fraction
from unittest.mock import patch

import pytest

from appliance.cards.deck import DECK, spell
from appliance.games.catalogue import GAMES
from appliance.model.book import RecordBook
from appliance.model.players import FIRST_RAMP, Report
from appliance.model.purse import Purse
from appliance.model.saved import HighScore
from appliance.storage.image_file import BLANK, BLOCK, SIZE, ImageFile
from appliance.storage.ledger import Ledger
from tests.benchmarks.panel import next_key
from tests.rig import Cabinet, Chip, saved_game
from tests.storage.states import (
    IMAGES,
    NO_CONTEST,
    RENAMED_IN_FORMAT_5,
    defaults_of,
    loaded,
    payload_of,
    put,
    records_in,
    sample,
    sealed,
)

FULL = ["v1-split-hand", "v1-signing", "v1-every-field"]


def newest_payload(image):
    blocks = [image[at : at + BLOCK] for at in range(0, len(image), BLOCK)]
    return payload_of(max((one for one in blocks if one != BLANK), key=lambda one: one[12:20]))


def keys_in(data):
    if isinstance(data, dict):
        yield from data
        data = list(data.values())
    for item in data if isinstance(data, list) else ():
        yield from keys_in(item)


FORMAT_4 = sorted(path.stem for path in IMAGES.glob("v4-*"))
KEYS_OF_FORMAT_4 = {key for name in FORMAT_4 for key in keys_in(records_in(sample(name)))}
SET_BY_MIGRATION = {"last_player"}


def fields_of(record):
    """A field that has been added since format 4 must be at its default, and is left out."""
    defaults, fields = defaults_of(type(record)), {}
    for name in type(record).__annotations__:
        old_name = RENAMED_IN_FORMAT_5.get(name, name)
        if old_name in KEYS_OF_FORMAT_4:
            fields[old_name] = getattr(record, name)
        elif name == "contest":
            fields |= NO_CONTEST
            if record.contest:
                fields[type(record.contest).__name__.lower()] = record.contest
        elif name == "pace":
            fields["fast_deal"] = {"usual": False, "fast": True}[record.pace]
        elif name not in SET_BY_MIGRATION:
            assert getattr(record, name) == defaults[name]
    return fields


def plain(value):
    """Any value as JSON data, by its own fields and with no help from the codecs."""
    if dataclasses.is_dataclass(value) or hasattr(value, "_fields"):
        return plain(fields_of(value))
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, tuple):
        return [plain(item) for item in value]
    if isinstance(value, bytes):
        return spell(value)
    return str(value) if isinstance(value, Fraction) else value


def with_own_rounds(old):
    """Until format 5 one list had everyone's rounds."""
    shared = old.pop("recall")
    for one in (old["player"], *old["roster"]):
        own = [played for played in shared if played["player"] == one.get("id", one["name"])]
        one["recall"] = [{key: it for key, it in each.items() if key != "player"} for each in own]
    for contest in filter(None, map(old.get, ("party", "challenge", "practice"))):
        if contest.get("last"):
            contest["last"].pop("player", None)
    return old


def format_1_rules(rules):
    if "variant" in rules:
        assert rules["variant"] == "jacks"
        return {"pay_table": dict(zip(("full_house", "flush"), rules["pay_table"], strict=True))}
    assert (rules.pop("double_on"), rules.pop("resplit_aces")) == ("any", False)
    return {"peek": {"peek": True, "blind": False}[rules.pop("hole_card")], **rules}


# What format 4 added, and what an older image must have for it.
ADDED = {"short_royal": None, "coins": 5, "practice": None, "ramp": [*FIRST_RAMP]}
ADDED |= {"reason": "", "gain": 0.0, "who": 0, "before": [], "after": []}
ADDED |= {"hinted": False, "book": plain(RecordBook())}


def drop_additions(data):
    if isinstance(data, dict):
        assert {key: data.pop(key, value) for key, value in ADDED.items()} == ADDED
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            drop_additions(item)


def as_format_3(saved):
    """The migration undone, so that whatever it had dropped would be missed."""
    new = plain(saved)
    drop_additions(new)
    everyone = (new["player"], *new["roster"])
    for one, player in zip(everyone, (saved.player, *saved.roster), strict=True):
        assert one["statistics"].pop("score") == one["statistics"]["best_bank"]
        assert not any(miss.pop("rules") for miss in one["misses"])
        one["misses"] = [list(miss.values()) for miss in one["misses"]]
        for review, own in zip(one["reviews"], player.reviews, strict=True):
            for key in review["position"].keys() & {"hand", "unseen", "discards"}:
                review["position"][key] = [
                    getattr(own.position, key).count(n) for n in range(1, 11)
                ]
        del one["id"]
    owners = [score.pop("player") for score in new["scores"]]
    new["signing"] = owners.index(0) if 0 in owners else None
    for line in new["challenges"]:
        del line["player"]
    for score in new["scores"]:
        score["initials"] = score.pop("name")
    new["sitting"]["bets"] = {one["game"]: one["bets"] for one in new["sitting"].pop("stakes")}
    if challenge := new.pop("challenge"):
        assert challenge.pop("place") is None
        bets = {"bet": saved.round.bet, "secret": 0, "tie_breaks": 0}
        one = {"name": saved.player.title, "chips": challenge.pop("chips"), **bets}
        new["party"] = challenge | {"people": [one], "turn": 0, "interrupted": None}
    return new


def as_format_1(saved):
    new = as_format_3(saved)
    guest, rounds = new.pop("player"), new.pop("rounds")
    assert (guest["name"], new.pop("roster")) == (None, [])
    assert (new.pop("seatings"), new.pop("wrong_codes"), guest["options"].pop("coin")) == ({}, 0, 1)
    assert (new.pop("party"), new.pop("challenges"), new.pop("sitting")["rounds"]) == (None, [], 0)
    assert (guest["misses"], guest["progress"]) == ([], {})
    for round in rounds.values():
        round["rules"] = format_1_rules(round["rules"])
    new["recall"] = guest["recall"]
    for one in new["recall"]:
        assert one.pop("variant") == ("jacks" if one["game"] == "poker" else "")
    poker, report = rounds.pop("poker"), guest["reports"].get("earlier", plain(Report()))
    report["coins_lost"] = report.pop("cost")
    added = [
        report.pop("unmarked"),
        guest["reviews"],
        *(one.pop("wagers") for one in new["recall"]),
    ]
    assert not any(added)
    return new | {
        "bank": guest["purses"].pop("bank"),
        "purses": guest["purses"],
        "options": guest["options"],
        "report": report,
        "player": guest["statistics"],
        "tables": rounds,
        "poker": poker.pop("rules") | poker,
    }


def leaves(data, path=()):
    if isinstance(data, dict):
        for key, item in data.items():
            yield from leaves(item, (*path, key))
    else:
        yield path, data


@pytest.mark.parametrize("name", FULL)
def test_every_value_of_an_old_image_is_migrated_and_survives_a_save(name):
    image = sample(name)
    assert as_format_1(loaded(image)) == newest_payload(image)
    ledger = Ledger(chip := Chip(image))
    ledger.save(ledger.saved)
    assert (len(chip.image), Ledger(chip).is_outdated) == (SIZE, False)
    assert as_format_1(loaded(chip.read())) == newest_payload(image)


def test_the_old_format_samples_together_move_every_field_from_its_default():
    from appliance.games.blackjack.rules.house_rules import Rules
    from appliance.games.poker import engine as poker
    from appliance.games.poker import rules as poker_rules

    fresh = saved_game(
        bank=Purse().restart(500), rounds={"poker": poker.Round(poker_rules.Rules(), 1, DECK)}
    )
    defaults = dict(leaves(as_format_1(fresh) | {"rules": format_1_rules(plain(Rules()))}))
    moved = set()
    for old in (newest_payload(sample(name)) for name in FULL):
        for table in old["tables"].values():
            found = leaves(old | {"rules": table["rules"]})
            moved |= {path for path, value in found if value != defaults.get(path)}
    assert len(defaults) > 45
    assert set(defaults) - moved == set()


def test_an_image_from_before_most_fields_existed_opens_whole():
    cabinet = Cabinet(image=sample("v1-blackjack"))
    (played,) = cabinet.saved.player.last_rounds
    assert (spell(played.cards["player"]), played.net) == ("AS KH", 15)
    assert cabinet.screen[:3] == [
        "DEALER A♣ ▒       11",
        "1/2 8♠ 3♦         11",
        "BET 20      BANK 490",
    ]
    cabinet.press("DBL", "STD")
    assert cabinet.screen[1:3] == ["21:W 18:T           ", "INSURANCE LOST 5    "]
    assert cabinet.bank == 530


def test_what_format_1_left_out_gets_the_default_of_that_release():
    bare = {"game": "poker", "scores": [{"bank": 600}], "purses": {"ten-point": {}}}
    assert loaded(sealed(bare, version=1)) == saved_game(
        "poker",
        Purse(500, 0, 0, 0, 500),
        purses={"ten-point": Purse()},
        scores=(HighScore(600, "---"),),
    )


def test_an_open_poker_hand_keeps_its_holds_through_migration():
    cabinet = Cabinet(image=sample("v1-every-field"))
    assert cabinet.screen[2:] == ["K♦  K♥  T♦  8♥  2♥  ", "HELDHELD            "]


@pytest.mark.parametrize("damage", [b"", b"X"])
@pytest.mark.parametrize("name", FULL)
def test_until_the_first_move_the_old_release_has_its_image_untouched(name, damage):
    image = put(sample(name), 0, damage)
    cabinet = Cabinet("cabinet.games=ten-point", image=image)
    cabinet.wait(61)
    cabinet.power_cycle()
    assert (cabinet.chip.read(), cabinet.chip.aside) == (image, [])


def test_browsing_is_no_move_and_the_first_move_keeps_a_copy(tmp_path):
    image, path = sample("v1-split-hand"), tmp_path / "eeprom"
    path.write_bytes(image)
    path.chmod(0o640)
    with ImageFile(path) as eeprom:
        cabinet = Cabinet(chip=eeprom)
        cabinet.press("MENU", "MENU", "HINT")
        assert path.read_bytes() == image
        cabinet.press("STD", "DEAL")
        assert cabinet.saved == cabinet.daemon.state.saved
    assert [(file.name, len(file.read_bytes())) for file in sorted(tmp_path.iterdir())] == [
        ("eeprom", SIZE),
        ("eeprom.before-upgrade-1", 32 * 1024),
    ]
    assert (tmp_path / "eeprom.before-upgrade-1").read_bytes() == image
    assert path.stat().st_mode & 0o777 == 0o640


def test_a_first_move_that_cannot_be_saved_leaves_the_old_image(tmp_path):
    image, path = sample("v1-split-hand"), tmp_path / "eeprom"
    path.write_bytes(image)
    with ImageFile(path) as eeprom:
        cabinet = Cabinet(chip=eeprom)
        with patch("os.fsync", side_effect=OSError(errno.ENOSPC, "No space left on device")):
            cabinet.press("STD")
        assert (cabinet.shows("NO SPACE"), list(tmp_path.iterdir())) == (True, [path])
        assert path.read_bytes() == image
        cabinet.wait(1.1)
        assert not cabinet.saved.in_round


def test_an_old_backup_is_restored_and_read_without_being_changed(command, tmp_path):
    (tmp_path / "old").write_bytes(image := sample("v1-split-hand"))
    before = command("status", "--json", "--eeprom", tmp_path / "old").out
    assert command("restore", tmp_path / "old", "--yes").status == 0
    assert (command("status", "--json").out, (tmp_path / "old").read_bytes()) == (before, image)
    assert json.loads(before)["purses"] == {"ten-point": 14, "hundred-point": 110}


def test_migration_keeps_the_bets_but_not_those_from_before_a_fresh_start():
    old = newest_payload(sample("v1-signing"))
    bets = {"blackjack": 20, "ten-point": 2, "hundred-point": 10, "poker": 3}
    assert loaded(sample("v1-split-hand")).player.bets == bets
    old["player"]["rounds"] = 2
    assert loaded(sealed(old, version=1)).player.bets == {"blackjack": 20}


def test_format_2_keeps_its_roster_and_its_open_round():
    image = sample("v2-roster")
    banks = [(one.name, one.bank.balance) for one in loaded(image).roster]
    assert banks == [("ANN", 1194), ("BOB", 49_950)]
    cabinet = Cabinet(image=image)
    assert (cabinet.shows("2/2 8♥ T♣"), cabinet.chip.read()) == (True, image)
    cabinet.press("STD")
    assert (cabinet.saved.roster, cabinet.chip.aside) == (loaded(image).roster, [image])


def test_format_2s_lessons_keep_their_rules_at_the_table_and_in_the_roster():
    saved = loaded(sample("v2-lessons"))
    for player in (saved.player, *saved.roster):
        poker, points, casino = (review.position.rules for review in player.reviews)
        assert (poker.variant, poker.pay_table) == ("jacks", (8, 5))
        assert (points.hole_card, casino.hole_card) == ("blind", "peek")
        assert all(
            review.marked_by(GAMES[review.game].judge)[:2] == review.mark[:2]
            for review in player.reviews
        )
    assert Cabinet(image=sample("v2-lessons")).shows("BETTER DOUBLE")


FORMAT_3 = ["household", "party", "full-household", "open-party", "open-challenge", "every-field"]


def check_party(old, saved):
    """People used to play one after another, so a party's turn is told in another way."""
    party, new = saved.contest, plain(saved.contest)
    kept = ("game", "rounds", "round", "interrupted")
    assert [new[key] for key in kept] == [old[key] for key in kept]
    assert old["rules"].items() <= new["rules"].items()
    assert party.options == saved.player.options
    has_a_hand = saved.in_round or old["last"] is not None
    assert party.seated == ((old["turn"],) if has_a_hand else ())
    later = range(0 if old["turn"] is None else len(party.people))[
        (old["turn"] or 0) + has_a_hand :
    ]
    assert sorted(party.waiting) == [*later] or party.round > party.rounds
    for who, (was, one) in enumerate(zip(old["people"], new["people"], strict=True)):
        secret = was.pop("secret")
        assert one["placed"] == (secret if who in later else 0)
        assert was.items() <= one.items()


@pytest.mark.parametrize("name", FORMAT_3)
def test_all_of_a_format_3_image_comes_through_and_is_still_there_once_saved(name):
    image = sample(f"v3-{name}")
    old, ledger = with_own_rounds(records_in(image)), Ledger(chip := Chip(image))
    if old["party"] and len(old["party"]["people"]) > 1:
        check_party(old["party"], ledger.saved)
        old["party"] = as_format_3(ledger.saved)["party"]
    assert as_format_3(ledger.saved) == old
    ledger.save(ledger.saved)
    assert (as_format_3(loaded(chip.read())), Ledger(chip).is_outdated) == (old, False)


def test_format_3s_scores_follow_their_players():
    saved = loaded(sample("v3-full-household"))
    ids = {one.name: one.id for one in saved.named_players}
    assert len(set(ids.values())) == 8
    assert (saved.scores[0].player, saved.challenges[0].player) == (ids["ANN"], ids["BOB"])
    assert saved.next_id > max(line.player or 0 for line in saved.scores)


@pytest.mark.parametrize("name", ["open-party", "open-challenge"])
def test_format_3s_contests_are_played_to_their_end(name):
    cabinet = Cabinet(image=sample(f"v3-{name}"))
    banks = [one.bank for one in cabinet.saved.named_players]
    while cabinet.saved.contest:
        cabinet.press("END" if cabinet.shows("REMATCH") else next_key(cabinet.screen))
    assert [one.bank for one in cabinet.saved.named_players] == banks
