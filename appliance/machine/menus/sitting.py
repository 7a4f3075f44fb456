"""A sitting's summary: how much was the house's edge, how much mistakes, and how much luck."""

from functools import partial

from appliance.machine.menus.edge import edge_of
from appliance.machine.menus.keeping_aside import Named, ask_before_erasing
from appliance.machine.menus.owner_code import for_the_owner
from appliance.model.kept_name import Reason
from appliance.model.purse import STARTING_BANK
from appliance.model.sitting import Sitting
from appliance.panel.scene import Notice
from appliance.panel.scene_parts import Fact, tone_of
from appliance.panel.words import Text, count_with_noun, figure, worded
from appliance.table import cashier
from appliance.table.training import when_marked
from appliance.ui.page import Page
from appliance.ui.state import Erasing, State
from appliance.ui.widgets import confirm_page, done_keys, message


def summary_page(sitting: Sitting, state: State) -> Page:
    if not sitting.rounds:
        return message("No rounds for coins in this sitting")(state)
    keys = done_keys(state)
    net = sitting.net
    rounds = worded(count_with_noun(sitting.rounds, "round"), f"{sitting.rounds} rds")
    if net > 0:
        result = f"UP {figure(net)}"
    elif net < 0:
        result = f"DOWN {figure(-net)}"
    else:
        result = "LEVEL"
    scene = Notice(Fact(rounds, result), tone=tone_of(net), title="This sitting")
    edges = []
    for stake in sitting.stakes:
        edge = edge_of(state, stake.game, stake.rules or state.rules_of(stake.game))
        if edge.value is None:
            words = "Working it out..." if edge.asks else "The coach failed"
            return Page(scene._replace(details=(words,)), keys, asks=edge.asks)
        edges.append(edge.value)
    breakdown = sitting.parts(edges)
    mistakes = worded(count_with_noun(sitting.marks.mistakes, "mistake"), "Mistakes")
    parts = [
        Fact("Luck", _tenths_as_coins(breakdown.luck)),
        Fact(mistakes, _tenths_as_coins(breakdown.mistakes)),
        Fact("House edge", _tenths_as_coins(breakdown.edge)),
    ]
    if sitting.marks.unmarked:
        parts.append(Fact(f"{sitting.marks.unmarked} not marked"))
    return Page(scene._replace(details=tuple(parts)), keys)


def _tenths_as_coins(tenths: int) -> str:
    return f"{tenths / 10:+.1f}" if tenths else "0"


def _ask_to_cash_out(named: Named, state: State) -> Page:
    player = state.saved.player
    sitting = state.saved.sitting

    def leave() -> State:
        left = cashier.cash_out(state).with_effect(Erasing(Reason.CASHED_OUT, named))
        return left.open(partial(summary_page, sitting)) if sitting.rounds else left

    bank = f"{figure(player.bank.balance)} to {STARTING_BANK}"
    losses: list[Text] = [
        worded(f"The bank goes from {bank}", f"Bank {bank}"),
        worded("Points and statistics start again", "Points, stats reset"),
        f"Best bank {figure(player.best_bank)}",
    ]
    if player.name is None and player.has_something_to_keep:  # the next guest is someone else
        losses.insert(
            1, worded("Your book and training go. Take a name to keep them", "Book, training go")
        )
    return confirm_page(
        state, f"Cash out {player.name}?" if player.name else "Cash out?", losses, leave
    )


def cash_out_page(state: State) -> Page:
    """Return the page that asks about cashing out. A named player needs the owner's code.

    Anyone can sit down under a name, so only the guest's bank is plainly their own.
    """
    screen = partial(when_marked, ask_before_erasing(Reason.CASHED_OUT, _ask_to_cash_out))
    return for_the_owner(screen)(state) if state.saved.player.name else screen(state)


so_far = partial(when_marked, lambda state: summary_page(state.saved.sitting, state))
