"""A service page that pays one hand of each score into a scratch bank, never the real one."""

from dataclasses import replace

from appliance.cards.deck import faces, parse
from appliance.chance.generators import Lcg32
from appliance.chance.shuffles import perfect_shuffle
from appliance.games.poker.wording import shown_cards
from appliance.model.purse import Purse
from appliance.model.saved import SCRATCH_BET, Scratch
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, Holding
from appliance.ui.page import Page, go_on
from appliance.ui.state import State
from appliance.ui.widgets import service_test_page

HANDS = (  # one of each score in Jacks or Better, lowest first
    "2C 5D 8H JS KC",
    "JC JD 4H 7S 9C",
    "5C 5D 9H 9S KC",
    "7C 7D 7H 2S QC",
    "AC 2D 3H 4S 5C",
    "2H 6H 9H JH KH",
    "8C 8D 8H 3S 3C",
    "QC QD QH QS 6C",
    "5D 6D 7D 8D 9D",
    "TS JS QS KS AS",
)


def payoff_test_page(state: State) -> Page:
    """Return the page that scores and pays the next test hand.

    The scratch generator orders each hand's cards, and the real scorer and purse do the rest.
    """
    scratch = state.saved.scratch
    bet = SCRATCH_BET
    lcg = Lcg32(scratch.register)
    hand = perfect_shuffle(parse(HANDS[scratch.step % len(HANDS)]), lcg)
    rules = state.rules_of("poker")
    score = rules.score(hand)
    pays = rules.pays[score]
    bank = int(Purse().restart(scratch.bank).stake(bet).settle(bet * pays).balance)
    has_more = scratch.step + 1 < len(HANDS)
    next_scratch = Scratch(bank, scratch.step + 1, lcg.state) if has_more else Scratch()
    details = (
        Fact("".join(faces(hand)), f"SCORE {score:d}"),
        Fact(f"Pays {pays}", f"PAYOFF {bet * pays}"),
        f"Bank {scratch.bank} -> {bank}",
    )
    scene = Notice(
        Fact(f"RNG {scratch.register:08X}", f"BET {bet}"),
        details,
        title="Payoff test",
        cards=(Holding("", shown_cards(rules, hand)),),
    )
    onward = go_on("NEXT", lambda: state.save(replace(state.saved, scratch=next_scratch)))
    return service_test_page(state, scene, onward)
