"""States whose pages neither the gallery's tour nor pressing keys at random would come to."""

from dataclasses import replace
from functools import partial

from appliance.games.blackjack.rules.house_rules import Rules
from appliance.machine import two_saves
from appliance.machine.button_setup import _ending_page, learn_page
from appliance.machine.menus import sitting, tables
from appliance.machine.touch_check import _done_page, touch_check_page
from appliance.model.copies import Medium
from appliance.model.job import NoReply
from appliance.model.players import Options
from appliance.model.purse import Purse
from appliance.model.question import Training
from appliance.model.saved import HighScore
from appliance.panel.scene_parts import Tone
from appliance.storage.ledger import Ledger
from tests.card.cards import HOUSEHOLD
from tests.rig import Cabinet, Chip, saved_game
from tests.storage.states import image_of


def _hands():
    """Each is open, and has as many moves as it can."""
    for options in (Options(), Options(training=Training.BASIC)):
        for dealer in ("9C 7D", "AC 7D"):
            cabinet = Cabinet(saved=saved_game(options=options))
            cabinet.deal("8S 8H", dealer, then="8D 8C")
            yield cabinet.daemon.state
    for up in ("9C", "AC"):
        cabinet = Cabinet()
        cabinet.menu("PARTY", "START")
        cabinet.stack(f"8S 9S {up} 8H 9H 7D")
        cabinet.press("DEAL", "DEAL")
        yield cabinet.daemon.state


def _without_money():
    yield Cabinet(saved=saved_game("ten-point", purses={"ten-point": Purse().restart(1)}))
    cabinet = Cabinet(saved=saved_game("ten-point", purses={"ten-point": Purse().restart(1)}))
    cabinet.deal("TS 6H", "TC TD")
    cabinet.press("STD")
    yield cabinet


def _when_things_go_wrong():
    cabinet = Cabinet("blackjack.decks=5")
    cabinet.deal("TS 6H", "9C TD")
    cabinet.press("HINT")
    hinted = cabinet.daemon.state
    yield replace(hinted, answers=dict.fromkeys(hinted.answers, NoReply.FAILED))
    cabinet.press("STD")
    yield replace(cabinet.daemon.state, house=Cabinet("cabinet.games=poker").daemon.state.house)
    yield cabinet.daemon.state.open(sitting.so_far)
    clashing = Rules(min_bet=100, max_bet=50)
    yield cabinet.daemon.state.open(partial(tables._edit, clashing, clashing))


def _practice_after_a_power_cut():
    cabinet = Cabinet()
    cabinet.menu("COUNTING COURSE", "6 AT THE TABLE")
    cabinet.press("GO")
    cabinet.choose("WITH 1")
    cabinet.stack("TS 8S 9C TH 8H 7D")
    cabinet.press("DEAL")
    cabinet.power_cycle()
    return cabinet.daemon.state


def states():
    *others, party = _hands()
    yield from (*others, party)
    yield from (cabinet.daemon.state for cabinet in _without_money())
    copy = Ledger(Chip(image_of(HOUSEHOLD))).snapshot
    learnt = partial(_ending_page, "Buttons learnt", Tone.GOOD)
    for screen in (
        partial(two_saves.which_save_page, Medium.STICK, copy, ()),
        learn_page,
        learnt,
        touch_check_page,
        _done_page,
    ):
        yield others[0].open(screen)
    yield from _when_things_go_wrong()
    yield _practice_after_a_power_cut()
    yield Cabinet(saved=saved_game(scores=(HighScore(900, player=0),))).daemon.state
