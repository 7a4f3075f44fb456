"""Choosing a table at the panel, and editing the custom one."""

import random
from fractions import Fraction

import pytest

from appliance.games.blackjack.rules.house_rules import Rules
from appliance.games.catalogue import GAMES
from appliance.games.poker.rules import Rules as PokerRules
from appliance.model.saved import TableChoice
from appliance.panel.keys import Key
from tests.rig import Cabinet, saved_game, settings


def rules_of(cabinet):
    return cabinet.daemon.state.rules


def test_each_table_shows_its_rules_and_its_edge_without_asking_the_coach():
    cabinet = Cabinet("blackjack.decks=8")
    cabinet.thinking_time = 100
    cabinet.menu("CHANGE TABLE")
    assert cabinet.screen[0] == "HOUSE       EDGE ..."
    cabinet.press("▼")
    assert cabinet.screen == [
        "STRIP     EDGE 0.46%",
        "BLACKJACK PAYS   3:2",
        "BETS          25-500",
        " ▲   ▼  EDIT BACK OK",
    ]
    assert "LATE SURRENDER    LS" in {row for screen in cabinet.watch(8) for row in screen}
    cabinet.press("HINT")
    assert {"RESPLIT ACES     YES", "SMALLEST BET      25"} <= set(cabinet.read())


def test_the_house_tables_edge_is_worked_out_while_the_keys_still_answer():
    cabinet = Cabinet("blackjack.decks=8")
    cabinet.thinking_time = 3
    cabinet.menu("CHANGE TABLE")
    cabinet.press("▼", "▲")
    cabinet.wait(3)
    assert cabinet.screen[0] == "HOUSE     EDGE 0.35%"


def test_the_table_choice_survives_a_power_cut_and_brings_a_new_shoe(cabinet):
    cabinet.deal("AS KH", "9C 7D")
    cabinet.sit_at("STRIP")
    cabinet.power_cycle()
    cabinet.press("DEAL", "DEAL")
    round = cabinet.saved.round
    assert (round.rules, round.bet) == (GAMES["blackjack"].tables["strip"].rules, 25)
    assert round.shoe.discarded == 0


def test_choosing_the_table_in_play_keeps_its_shoe(cabinet):
    cabinet.deal("AS KH", "9C 7D")
    cabinet.sit_at("HOUSE")
    cabinet.press("DEAL")
    assert cabinet.saved.round.shoe.discarded == 4


def test_the_table_cannot_be_changed_until_the_open_round_ends(cabinet):
    cabinet.deal("TS 6H", "9C 7D")
    cabinet.menu("GAMES")
    assert cabinet.shows("FINISH THIS ROUND")


def test_the_edge_follows_the_editor_and_the_custom_table_is_kept(cabinet):
    cabinet.menu("CHANGE TABLE")
    cabinet.press("▼", "▼", "▼", "EDIT", "▼")
    assert cabinet.screen[::2] == ["CUSTOM    EDGE 0.43%", ">BLACKJACK PAYS  3:2"]
    cabinet.press("-", "-")
    assert cabinet.screen[::2] == ["CUSTOM    EDGE 1.82%", ">BLACKJACK PAYS  6:5"]
    cabinet.press("OK")
    cabinet.sit_at("STRIP")
    cabinet.power_cycle()
    cabinet.sit_at("CUSTOM")
    assert (rules_of(cabinet).blackjack_pays, rules_of(cabinet).decks) == (Fraction(6, 5), 1)
    assert cabinet.shows("BLACKJACK PAYS 6:5")


def test_the_custom_table_is_replaced_by_another_only_on_a_held_key():
    own = TableChoice("custom", Rules(decks=3))
    cabinet = Cabinet(saved=saved_game(table_choices={"blackjack": own}))
    cabinet.menu("CHANGE TABLE")
    cabinet.press("▼", "EDIT", "▼", "+", "OK", Key.FIVE)
    assert cabinet.shows("REPLACE CUSTOM?") and cabinet.saved.table_choice == own
    cabinet.press("MENU", "OK")
    cabinet.confirm()
    assert (rules_of(cabinet).decks, rules_of(cabinet).blackjack_pays) == (6, 2)


def test_the_custom_table_itself_is_edited_with_no_question():
    cabinet = Cabinet(
        saved=saved_game(table_choices={"blackjack": TableChoice("custom", Rules(decks=3))})
    )
    cabinet.menu("CHANGE TABLE")
    cabinet.press("EDIT", "▼", "+", "OK")
    assert (rules_of(cabinet).decks, rules_of(cabinet).blackjack_pays) == (3, 2)


def test_backing_out_of_the_editor_changes_nothing(cabinet):
    before = cabinet.saved
    cabinet.menu("CHANGE TABLE")
    cabinet.press("EDIT", "▼", "-", "MENU", "MENU", "MENU")
    assert cabinet.saved == before


def test_rules_that_clash_say_why_and_cannot_be_taken():
    cabinet = Cabinet("blackjack.min_bet=12")
    cabinet.menu("CHANGE TABLE")
    cabinet.press("EDIT", "▼", "-", "-")
    assert cabinet.screen[0] == "6:5 needs bets in 5s"
    assert not {"OK", "DEAL"} & cabinet.lit


@pytest.mark.parametrize("game", ["blackjack", "poker"])
def test_the_editor_can_make_only_what_the_file_would_take(game):
    chance, cabinet, made = random.Random(1), Cabinet(saved=saved_game(game)), set()
    cabinet.thinking_time = 1e6
    for _ in range(12):
        if not cabinet.daemon.state.screens:
            cabinet.menu("CHANGE TABLE")
            cabinet.press("EDIT")
        for _ in range(3):
            cabinet.press(*[Key.TWO] * chance.randrange(5), chance.choice([Key.THREE, Key.FOUR]))
        cabinet.press(Key.FIVE)
        rules = rules_of(cabinet)
        lines = [
            f"{game}.{one.key}={one.kind.show(getattr(rules, one.key))}"
            for one in GAMES[game].settings
        ]
        assert settings(*lines).house.setups[game].tables["house"] == rules
        made.add(rules)
    assert len(made) > 5


@pytest.mark.parametrize("game", ["blackjack", "poker"])
def test_every_setting_can_be_edited_and_every_choice_fits_its_row(game):
    record = GAMES[game]
    for setting in record.settings:
        choices = setting.choices(record.defaults)
        assert len(choices) > 1 and getattr(record.defaults, setting.key) in choices
        assert all(setting.kind.parse(setting.kind.show(value)) == value for value in choices)


def test_a_new_poker_variant_starts_at_its_own_full_pay():
    cabinet = Cabinet("cabinet.games=poker", "poker.pay_table=8/5")
    cabinet.menu("CHANGE TABLE")
    cabinet.press("EDIT", "▼", "+", "+", "+", "+", "▼", "+")
    assert cabinet.screen[:3] == [
        "CUSTOM    EDGE 0.27%",
        " GAME    DEUCES WILD",
        ">PAYS 25/16/10/4/4/3",
    ]
    cabinet.press("OK")
    assert rules_of(cabinet) == PokerRules("deuces-wild", (25, 16, 10, 4, 4, 3))


def test_a_stored_custom_table_that_cannot_be_played_is_damage():
    for custom in (None, Rules(min_bet=12, blackjack_pays=Fraction(6, 5))):
        cabinet = Cabinet(
            saved=saved_game(table_choices={"blackjack": TableChoice("custom", custom)})
        )
        assert cabinet.shows("THE SAVE WAS DAMAGED")
