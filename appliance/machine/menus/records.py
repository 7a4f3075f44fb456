"""A player's own records: the last ten rounds and the training reports."""

from appliance.games.catalogue import GAMES
from appliance.model.players import Report
from appliance.model.purse import CAP, COINS
from appliance.panel.scene import Article
from appliance.panel.scene_parts import Block, Fact, Group, Heading, one_group_each, tone_of
from appliance.panel.words import (
    BET_BACK,
    TIE,
    Prose,
    average_figure,
    figure,
    outcome_words,
    worded,
)
from appliance.table import training
from appliance.ui.state import State


def last_rounds(state: State) -> Article:
    """Return the article on the player's last ten rounds, newest first."""
    saved = state.saved
    groups: list[Group] = []
    for rounds_ago, played in enumerate(reversed(saved.player.last_rounds), 1):
        game = GAMES[played.game].screens
        net = played.net
        words = outcome_words(net, TIE if played.is_a_tie else BET_BACK)
        heading = Heading(f"{rounds_ago}. Bet {played.bet}", words, tone_of(net))
        named = worded(f"A game of {game.title.lower()}", f"At {game.title}")
        groups.append((heading,) if played.game == saved.game else (heading, named))
        groups += game.recount(played)
        if played.over_cap:
            groups.append((Prose(f"{figure(played.over_cap)} more did not fit under {CAP}."),))
        for review in saved.player.reviews:
            if review.mark and review.round == saved.player.rounds_finished - rounds_ago:
                lesson = training.lesson_notice(state, review)
                facts = (line for line in lesson.details if not isinstance(line, Prose))
                groups += [(f"{lesson.title}:", lesson.headline), *one_group_each(facts)]
    return Article("Last ten rounds", tuple(groups) or (("No rounds yet",),))


def training_reports(state: State) -> Article:
    reports = state.saved.player.reports.items()
    blocks = (block for name, report in reports for block in _report(name, report))
    return Article("Training", one_group_each(blocks))


def _report(name: str, report: Report) -> list[Block]:
    """Return the rows of one game's training report.

    A report from before reports were kept by game has a name that matches no game.
    """
    game = GAMES.get(name)
    title = game.screens.title if game else "EARLIER PLAY"
    accuracy = f"{1 - report.mistakes / report.plays:.0%}" if report.plays else "-"
    blocks: list[Block] = [
        Heading(worded(f"{title}: plays that were right", title), accuracy),
        Fact("Mistakes", f"{report.mistakes}/{report.plays}"),
    ]
    if report.cost:  # mistakes in practice cost no coins
        unit = (game.currency if game else COINS).unit
        blocks.append(Fact("Costing", f"{average_figure(report.cost)} {unit}"))
    if report.counts_asked:
        blocks.append(Fact("Counts right", f"{report.counts_right}/{report.counts_asked}"))
    if report.unmarked:
        blocks.append(Fact("Not marked", str(report.unmarked)))
    return blocks
