"""A sitting's summary: how much was the house's edge, how much mistakes, and how much luck."""

from functools import partial

from appliance.machine.menus.edge import edge_of
from appliance.machine.menus.keeping_aside import Named, keeping_aside
from appliance.machine.menus.owner_code import for_the_owner
from appliance.model.kept_name import Reason
from appliance.model.purse import STARTING_BANK
from appliance.model.sitting import Sitting
from appliance.panel.keys import Key
from appliance.panel.scene import Fact, Notice, tone_of
from appliance.panel.words import Text, counted, figure, worded
from appliance.table import cashier
from appliance.table.training import when_marked
from appliance.ui.page import Page, go_on
from appliance.ui.state import Erasing, State
from appliance.ui.widgets import confirm, message


def summary(sitting: Sitting, state: State) -> Page:
    if not sitting.rounds:
        return message("No rounds for coins in this sitting")(state)
    keys = dict.fromkeys((Key.FIVE, Key.DEAL, Key.MENU), go_on("OK", state.back))
    net, rounds = sitting.net, worded(counted(sitting.rounds, "round"), f"{sitting.rounds} rds")
    result = f"UP {figure(net)}" if net > 0 else f"DOWN {figure(-net)}" if net else "LEVEL"
    scene = Notice(Fact(rounds, result), tone=tone_of(net), title="This sitting")
    edges = []
    for game, rules, _ in sitting.stakes:
        value, asks = edge_of(state, game, rules or state.rules_of(game))
        if value is None:
            words = "Working it out..." if asks else "The coach failed"
            return Page(scene._replace(details=(words,)), keys, asks=asks)
        edges.append(value)
    edge, mistakes, luck = (f"{part / 10:+.1f}" if part else "0" for part in sitting.parts(edges))
    parts = [
        Fact("Luck", luck),
        Fact(worded(counted(sitting.marks.mistakes, "mistake"), "Mistakes"), mistakes),
        Fact("House edge", edge),
    ]
    if sitting.marks.unmarked:
        parts.append(Fact(f"{sitting.marks.unmarked} not marked"))
    return Page(scene._replace(details=tuple(parts)), keys)


def _cash_out(named: Named, state: State) -> Page:
    player, sitting = state.saved.player, state.saved.sitting

    def leave() -> State:
        left = cashier.cash_out(state).causing(Erasing(Reason.CASHED_OUT, named))
        return left.open(partial(summary, sitting)) if sitting.rounds else left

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
    return confirm(state, f"Cash out {player.name}?" if player.name else "Cash out?", losses, leave)


def cash_out(state: State) -> Page:
    """Anyone can sit down under a name, so only the guest's bank is plainly their own."""
    screen = partial(when_marked, keeping_aside(Reason.CASHED_OUT, _cash_out))
    return for_the_owner(screen)(state) if state.saved.player.name else screen(state)


so_far = partial(when_marked, lambda state: summary(state.saved.sitting, state))
