"""Poker's pages under LEARN: the odds, the ranked list of holds, and the drill of close calls."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache, partial
from itertools import groupby
from typing import Any

from appliance.cards.deck import DECK, faces
from appliance.chance.generators import Strong
from appliance.chance.shuffles import perfect_shuffle
from appliance.games.poker.advice import Deal
from appliance.games.poker.engine import held_cards
from appliance.games.poker.hold_key import draw_key, hold_keys, with_key_tips
from appliance.games.poker.hold_names import HoldName, how_to_read, name_of
from appliance.games.poker.reasons import hold_words
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import HAND
from appliance.games.poker.wording import PanelOdds, pay_table, pay_table_notes, shown_cards
from appliance.model.job import NoReply, job
from appliance.model.question import TIE, rank_plays
from appliance.model.syllabus import Syllabus
from appliance.panel.keys import Key
from appliance.panel.scene import Article, Figures, FiveCards
from appliance.panel.scene_parts import Block, Fact, Heading, Holding, Status, one_group_each
from appliance.panel.words import Prose, count_with_noun
from appliance.table import drill
from appliance.table.drill import Exercise, Material, Subject
from appliance.table.waiting import when_answered
from appliance.ui.page import Choice, Page, Screen, go_on
from appliance.ui.state import State
from appliance.ui.widgets import article_page

PAY_TABLE = "PAY TABLE"
CLOSE_CALLS = "CLOSE CALLS"
WITHOUT_ODDS = {NoReply.PENDING: "Working it out...", NoReply.FAILED: "No odds: see the log"}
DEALS_SEARCHED = 2500
CLOSE = 0.15  # coins for each coin bet, between the best hold and the next kind
MOST_OF_A_KIND = 2  # the most deals in the drill that turn on the same two kinds of hold


def _hold_name(deal: Deal, hold: int) -> HoldName | None:
    return name_of(deal.rules, held_cards(deal.cards, hold))


def _rival_hold(deal: Deal, holds: tuple[int, ...], right: list[int]) -> int:
    """Return the best wrong hold of a kind that a player might choose.

    `holds` is every hold, best first.
    """
    kinds = {_hold_name(deal, hold) for hold in right}
    wilds = sum(map(deal.rules.is_wild, deal.cards))
    wrong = holds[len(right) :] or holds
    named = ((hold, _hold_name(deal, hold)) for hold in wrong)
    rivals = (hold for hold, name in named if name and name not in kinds and name.wilds == wilds)
    return next(rivals, wrong[0])


def _best_holds(values: Mapping[int, float]) -> list[int]:
    """Return every hold that ties for the best value."""
    most = max(values.values())
    return [hold for hold, value in values.items() if value > most - TIE]


@lru_cache(maxsize=1)
def _course(rules: Rules) -> list[str]:
    """Return the keys of the drill's deals, in the order in which they are asked."""
    return drill.in_mixed_order(_close_calls(rules))


def _close_calls(rules: Rules) -> Iterator[str]:
    """Yield the keys of deals whose best hold only just beats another kind of hold."""
    generator = Strong(1)
    seen = Counter[tuple[HoldName | None, ...]]()
    for _ in range(DEALS_SEARCHED):
        deal = Deal(rules, bytes(sorted(perfect_shuffle(DECK, generator)[:HAND])))
        values = deal.answer()
        best = _best_holds(values)
        rival = _rival_hold(deal, rank_plays(values), best)
        kinds = _hold_name(deal, best[0]), _hold_name(deal, rival)
        seen[kinds] += 1
        if values[best[0]] - values[rival] < CLOSE and seen[kinds] <= MOST_OF_A_KIND:
            yield deal.key


def _deals(rules: Rules, keys: Iterable[str]) -> dict[str, Deal]:
    """Return the deal for each key, leaving out any key that names no deal."""
    return {key: deal for key in keys if (deal := Deal.from_key(rules, key))}


def _deal_of(exercise: Exercise, rules: Rules) -> Deal:
    return _deals(rules, [exercise.hand])[exercise.hand]


def _exercise(key: str, deal: Deal) -> Exercise:
    topic = "".join(faces(deal.cards))
    name = f"{topic} x{deal.coins}" if deal.is_short else topic
    return Exercise(key, topic, right=tuple(deal.right_holds()), name=name)


def _prepare(rules: Rules, syllabus: Syllabus, name: str, weak: tuple[str, ...]) -> Material:
    """Return a drill's material. This runs in the coach's process."""
    course = _course(rules) if name == CLOSE_CALLS else []
    deals = _deals(rules, (*course, *weak))
    return Material(course, {key: _exercise(key, deal) for key, deal in deals.items()})


def _cards_asked(exercise: Exercise, variety: int, rules: Rules) -> tuple[Holding, ...]:
    """Return the exercise's cards, with the right hold starred."""
    cards = _deal_of(exercise, rules).cards
    hand = shown_cards(rules, cards, held_cards(cards, exercise.right[0]))
    return (Holding("", tuple(card._replace(held=False, advised=card.held) for card in hand)),)


def _explain(rules: Rules, syllabus: Syllabus, key: str, hold: int) -> tuple[str, ...]:
    """Return the paragraphs that follow an answer. This runs in the coach's process."""
    deal = _deals(rules, [key])[key]
    values = deal.answer()
    right = deal.right_holds()
    taught = right[0]
    if hold not in right:
        return (deal.reason(taught, hold),)
    # A right answer is set beside the most tempting wrong one.
    why = deal.reason(hold, _rival_hold(deal, rank_plays(values), right))
    best = _best_holds(values)
    if hold not in best:
        return why, f"A fine point: perfect play holds {hold_words(deal.cards, best[0])}."
    if taught not in best:
        return why, "That is even better than the chart."
    return (why,)


def _question_page(
    exercise: Exercise,
    variety: int,
    status: Status,
    answer: Callable[[State, Any], State],
    state: State,
    hold: int = 0,
) -> Page:
    """Return the page that asks which cards to hold. `hold` is the choice so far."""
    deal = _deal_of(exercise, state.rules)
    again = partial(_question_page, exercise, variety, status, answer)
    hand = shown_cards(deal.rules, deal.cards, held_cards(deal.cards, hold))
    name = (
        f"Betting {count_with_noun(deal.coins, 'coin')}" if deal.is_short else "Which do you hold?"
    )
    scene = with_key_tips(FiveCards(hand, name, status))
    keys = hold_keys(
        scene, lambda position: state.swap(partial(again, hold=hold ^ (1 << position)))
    )
    keys[Key.DEAL] = draw_key(scene, Choice("DONE", partial(answer, state, hold)))
    keys[Key.MENU] = go_on("BACK", state.back)
    return Page(scene, keys, keep_showing=True)


def _chart_article(rules: Rules, weak: tuple[str, ...]) -> Article:
    """Return the ranked list, with a star on any line that the player gets wrong.

    This runs in the coach's process.
    """
    from appliance.games.poker.coach.ranking import chart_holds  # These load NumPy.
    from appliance.games.poker.printed import chart_lines, section_heading

    deals = _deals(rules, weak).values()
    missed = {_hold_name(deal, chart_holds(rules, deal.cards)[0]) for deal in deals}
    rule, *glossary = map(Prose, how_to_read(rules))
    blocks: list[Block] = [rule, Prose("A * marks one of your weak hands.")]
    for wilds, group in groupby(chart_lines(rules), lambda entry: entry.wilds):
        blocks.append(Heading(section_heading(rules, wilds) or "Best first"))
        for entry in group:
            is_weak = any(entry.covers(name) for name in missed if name)
            blocks.append(Fact(Prose(("* " if is_weak else "- ") + entry.text)))
    blocks += [Heading("The words"), *glossary]
    return Article(f"The chart: {rules.game.title.lower()}", one_group_each(blocks))


def _chart_page(state: State) -> Page:
    listing = job(_chart_article, state.rules, tuple(sorted(drill.weak_hands(state))))
    return when_answered(listing, lambda chart, state: article_page(lambda _: chart, state), state)


def _odds(rules: Rules) -> PanelOdds:
    """Return the odds for the PAY TABLE page. This runs in the coach's process."""
    from appliance.games.poker.odds import panel_odds  # It loads NumPy.

    return panel_odds(rules)


def _pay_table_page(state: State) -> Page:
    """Return the PAY TABLE page. The table shows at once, and the odds when the coach has them."""
    round = state.saved.round
    rules = round.rules if round and round.is_open else state.rules
    odds = job(_odds, rules)

    def article(state: State) -> Article:
        reply = state.ask(odds)
        if isinstance(reply, NoReply):
            known = PanelOdds({}, (WITHOUT_ODDS[reply],))
            more: list[Block] = [*known.notes]
        else:
            known = reply
            rows = (Fact(score.title, often) for score, often in known.how_often.items())
            more = [Heading("How often"), *rows, *known.notes]
        groups = one_group_each([*pay_table(rules), *more])
        return Article(PAY_TABLE.capitalize(), groups, figures=_pays_beside_odds(rules, known))

    return article_page(article, state, asks=odds)


def _pays_beside_odds(rules: Rules, odds: PanelOdds) -> Figures:
    """Return the same page as one table, with what each hand pays beside how often it comes."""
    rows = [
        (score.title, str(pays), odds.how_often.get(score, "?"))
        for score, pays in rules.pays.items()
    ]
    headings = (rules.game.title, "PAYS", "HOW OFTEN")
    return Figures((headings, *rows), (*pay_table_notes(rules), *odds.notes))


SUBJECT = Subject(prepare=_prepare, ask=_question_page, cards=_cards_asked, explain=_explain)
# This PAY TABLE takes the place of the plain one, wherever the school is available.
PAGES: Mapping[str, Screen] = {
    PAY_TABLE: _pay_table_page,
    "THE CHART": _chart_page,
    "DRILLS": drill.menu(SUBJECT, [CLOSE_CALLS]),
}
