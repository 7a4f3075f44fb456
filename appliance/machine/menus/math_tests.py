"""Service pages that prove the sums: the generator's outputs, and the payoff of every score.

Both work on scratch copies, never on the real bank or the real generator.
"""

from dataclasses import replace
from functools import partial

from appliance.cards.deck import parse
from appliance.chance.generators import Lcg32
from appliance.chance.shuffles import perfect
from appliance.games.poker import engine as poker
from appliance.model.purse import Purse
from appliance.model.saved import Scratch
from appliance.panel.keys import Key
from appliance.panel.text import faces, fit, spread
from appliance.ui.state import Choice, Page, State

BET = max(poker.BETS)
HANDS = (  # one of each score, lowest first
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


def generator(state: State, register: int = Lcg32.first_seed) -> Page:
    """Eight outputs, two to a row. DEAL brings the next eight."""
    lcg = Lcg32(register)
    rows = [f" {lcg.output():08X}  {lcg.output():08X}" for _ in range(4)]
    onward = Choice("NEXT", lambda: state.swap(partial(generator, register=lcg.state)))
    return _full_page(state, rows, onward)


def payoff(state: State) -> Page:
    """The scratch generator orders each hand's cards, and the real scorer and purse do the rest."""
    scratch = state.saved.scratch
    lcg = Lcg32(scratch.register)
    hand = perfect(parse(HANDS[scratch.step % len(HANDS)]), lcg)
    score = poker.score(hand)
    pays = state.house.pay_table.pays(score)
    bank = Purse().restart(scratch.bank).stake(BET).settle(BET * pays).balance
    more = scratch.step + 1 < len(HANDS)
    following = Scratch(bank, scratch.step + 1, lcg.state) if more else Scratch()
    rows = [
        spread(f"RNG {scratch.register:08X}", f"BET {BET}"),
        spread("".join(faces(hand)), f"SCORE {score:d}"),
        fit(spread(f"PAYS {pays}", f"PAYOFF {BET * pays}")),
        f"BANK {scratch.bank} -> {bank}",
    ]
    onward = Choice("NEXT", lambda: state.save(replace(state.saved, scratch=following)))
    return _full_page(state, rows, onward)


def _full_page(state: State, rows: list[str], onward: Choice) -> Page:
    """With no row left for legends, only the fixed keys are live."""
    return Page(rows, {Key.DEAL: onward, Key.MENU: Choice("BACK", state.back)}, keep_showing=True)
