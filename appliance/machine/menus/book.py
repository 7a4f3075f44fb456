"""The pages of a player's book."""

from collections.abc import Iterator
from functools import partial

from appliance.cards.deck import faces, rank
from appliance.machine.menus import records
from appliance.machine.milestones import MILESTONES, book_title, goal
from appliance.model.book import NotableHand
from appliance.panel.plot import Plot
from appliance.panel.scene import Article
from appliance.panel.scene_parts import (
    Fact,
    Group,
    Heading,
    Holding,
    ShownCard,
    Tone,
    one_group_each,
)
from appliance.panel.words import Prose, figure, worded
from appliance.table.milestones import Milestone
from appliance.table.training import when_marked
from appliance.ui.page import Page
from appliance.ui.state import State
from appliance.ui.widgets import Item, article_page, link_item, menu_page


def _contents_page(state: State) -> Page:
    nearest = goal(state)
    heading = worded(f"Goal: {nearest.name}", nearest.name) if nearest else ""
    return menu_page(book_title(state), _items, state, heading=heading)


menu = partial(when_marked, _contents_page)


def _items(state: State) -> list[Item]:
    player = state.saved.player
    earned = sum(1 for milestone in MILESTONES if milestone.is_earned_in(player.book))
    items = [
        link_item(
            state, "MILESTONES", partial(article_page, _milestones), f"{earned}/{len(MILESTONES)}"
        ),
        link_item(state, "BEST HANDS", partial(article_page, _best_hands)),
        link_item(state, "SITTINGS", partial(article_page, _sittings)),
    ]
    if player.reports:
        items.append(link_item(state, "TRAINING", partial(article_page, records.training_reports)))
    return items


def _milestones(state: State) -> Article:
    """Return the list of milestones: the goal, then those that are earned, then the rest."""
    book = state.saved.player.book
    nearest = goal(state)

    def order(milestone: Milestone) -> tuple[bool, bool]:
        return milestone != nearest, not milestone.is_earned_in(book)

    groups: list[Group] = []
    for milestone in sorted(MILESTONES, key=order):
        name = milestone.name
        if milestone.is_earned_in(book):
            heading = Heading(name, worded("EARNED", "WON"), Tone.GOOD)
        else:
            run = book.runs.get(milestone.achievement, 0)
            so_far = f"{run}/{milestone.target}" if milestone.target > 1 else ""
            label = worded(f"Goal: {name}", name) if milestone == nearest else name
            heading = Heading(label, so_far)
        groups.append((heading, Prose(milestone.task)))
    return Article("Milestones", tuple(groups))


def _best_hands(state: State) -> Article:
    player = state.saved.player
    counts = player.statistics
    hands: list[Group] = [(hand.name, *_holdings(hand)) for hand in player.book.hands]
    totals = (
        Heading(worded("Totals, until you cash out", "Totals")),
        Fact(worded("Rounds won", "Won"), f"{counts.wins}/{counts.rounds}"),
        Fact("Best streak", str(counts.best_streak)),
        Fact("Biggest win", figure(counts.biggest_win)),
        Fact("Best bank", figure(player.best_bank)),
    )
    return Article("Best hands", (*(hands or [("No best hands yet",)]), *one_group_each(totals)))


def _holdings(notable: NotableHand) -> Iterator[Holding]:
    for cards in (notable.cards, *notable.other_hands):
        named = zip(cards, faces(cards), strict=True)
        yield Holding(
            "", tuple(ShownCard(face, wild=rank(card) == notable.wild) for card, face in named)
        )


def _sittings(state: State) -> Article:
    book = state.saved.player.book
    if not book.banks:
        return Article("Sittings", (("No rounds for coins yet",),))
    # Each scale has a least span, so that a small wobble does not look like a collapse.
    worst = min([80, *(accuracy for accuracy in book.accuracy if accuracy is not None)])
    low = min(book.banks) // 100 * 100
    high = max(book.banks) // 100 * 100 + 100
    plots = (
        Plot("Accuracy", book.accuracy, worst // 10 * 10, 100, "%"),
        Plot("Bank", book.banks, low, high),
    )
    return Article("Sittings, oldest to newest", one_group_each(plots))
