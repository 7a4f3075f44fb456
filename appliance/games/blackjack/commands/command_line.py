"""Blackjack's answers to `cabinet advise`, `odds` and `simulate`."""

from math import floor, sqrt

from appliance.cards import typed
from appliance.cards.shoe import Shoe
from appliance.games.blackjack.coach.chart import (
    FIRST_TWO_ONLY,
    ONLY_PAIRS,
    Ranking,
    fallback,
    line_of,
)
from appliance.games.blackjack.coach.counter import by_count
from appliance.games.blackjack.coach.decision import Decision
from appliance.games.blackjack.coach.indices import hand_values_at, row_values_at
from appliance.games.blackjack.coach.ramp import Ramp, best_ramp, prospects
from appliance.games.blackjack.coach.strategy import chart_column, game_return, openings
from appliance.games.blackjack.coach.trips import SHORTEST_TRIP, trip_risk
from appliance.games.blackjack.commands.autoplay import as_played, autoplay, autoplay_counting
from appliance.games.blackjack.commands.typed_arguments import (
    check_top_bet,
    parse_cards,
    parse_ramp,
    parse_total,
)
from appliance.games.blackjack.rules import engine
from appliance.games.blackjack.rules.hands import POINTS, is_soft, total
from appliance.games.blackjack.rules.hi_lo import INSURE_AT
from appliance.games.blackjack.rules.house_rules import HUNDRED_POINT, TEN_POINT, Rules
from appliance.games.blackjack.rules.round import Hand, Move, Phase, Round
from appliance.games.blackjack.school import printed
from appliance.games.blackjack.school.printed_indices import indices_printout
from appliance.model.purse import CAP
from appliance.model.question import rank_plays
from appliance.panel.fault import BadArguments
from appliance.panel.words import figure_with_sign
from appliance.table.game import Coach, Counting, NetCounts, Printout, RampQuestion

ALWAYS_STAND: Ranking = (Move.STAND,)


def advise(rules: Rules, text: str, up_text: str | None) -> Printout:
    """Return the basic-strategy advice for a typed hand or total."""
    hand, up = _parse_sides(text, up_text)
    if line := parse_total(hand):
        return _advise_on_total(rules, *line, up)
    return _advise_on_cards(rules, parse_cards(hand), up)


def advise_counting(rules: Rules, text: str, up_text: str | None, count: float) -> Printout:
    """Return the advice for a typed hand or total at this true count."""
    hand, up = _parse_sides(text, up_text)
    upcard = POINTS[typed.by_rank(up)[0]]
    ranking = ALWAYS_STAND
    may_insure = rules.insurance and upcard == 1
    if line := parse_total(hand):
        kind, points = line
        name = f"{kind} {points}"
        if points < 21:
            ranking = rank_plays(row_values_at(rules, line, upcard, count, list(Move)))
    else:
        mine = parse_cards(hand)
        name = " ".join(mine)
        decision = Decision.of(_typed_round(rules, mine, up), CAP)
        may_insure = may_insure and len(mine) == 2
        _, points = line_of(decision.hand)
        if points < 21:
            ranking = rank_plays(
                hand_values_at(rules, decision.hand, upcard, count, decision.moves)
            )
    facts: dict[str, object] = {"best": ranking[0], "true_count": floor(count)}
    play = _play_words(ranking)
    lines = [
        f"{name} against {up[0]}, at a true count of {figure_with_sign(floor(count))}: {play}",
        "\nThat is by the chart and its Hi-Lo indices.",
    ]
    if may_insure:
        facts["insure"] = count >= INSURE_AT
        lines.append(f"Insurance is offered first: take it from +{INSURE_AT}.")
    return Printout(facts, "\n".join(lines))


def _parse_sides(text: str, up_text: str | None) -> tuple[str, list[str]]:
    """Return the text of the player's hand, and a list that names the dealer's one upcard."""
    hand, against = typed.split_player_and_dealer(text)
    up = typed.names(against) + typed.names(up_text or "")
    if len(up) != 1:
        raise BadArguments("Name the dealer's one upcard, such as --up T.")
    return hand, up


def _play_words(ranking: Ranking) -> str:
    """Return the best move in words, with its fallback if the move may not be allowed."""
    if ranking[0] in FIRST_TWO_ONLY:
        return f"{ranking[0]}, or {fallback(ranking)} if you may not"
    return ranking[0]


def _advise_on_total(rules: Rules, kind: str, points: int, up: list[str]) -> Printout:
    column = chart_column(rules, POINTS[typed.by_rank(up)[0]])
    ranking = ALWAYS_STAND if points == 21 else column[kind, points]
    best = ranking[0]
    line = f"{kind} {points}"
    text = (
        f"{line} against {up[0]}: {_play_words(ranking)}\n\n"
        "That is from the basic-strategy chart. Name the cards to see what each move is worth."
    )
    if (kind, points) in ONLY_PAIRS:
        text += "\nOnly a pair makes that total, and this is its play when it cannot be split."
    return Printout({"best": best, "line": line}, text)


def _typed_round(rules: Rules, mine: list[str], up: list[str]) -> Round:
    """Return an open round with the named cards. Raise `BadArguments` if there can be none."""
    if len(mine) < 2:
        raise BadArguments('A hand is at least two cards, such as "8 8", or a total, such as 16.')
    typed.check_supply(mine + up, rules.decks)
    cards = typed.by_rank(mine)
    dealer = typed.by_rank(up)
    points = total(cards)
    if points > 21:
        raise BadArguments(f"That hand is bust, at {points}, so there is no move left to make.")
    return Round(
        rules=rules,
        bet=rules.min_bet,
        shoe=Shoe(),
        dealer=dealer,
        hands=(Hand(cards, rules.min_bet),),
        active=0,
        insurance=0,
        moves=(),
        phase=Phase.PLAYING,
    )


def _advise_on_cards(rules: Rules, mine: list[str], up: list[str]) -> Printout:
    round = _typed_round(rules, mine, up)
    cards = round.hands[0].cards
    points = total(cards)
    decision = Decision.of(round, CAP).from_a_full_shoe()
    if engine.player_has_natural(round):
        natural = next(
            opening for opening in openings(rules, decision.up) if opening.hand == decision.hand
        )
        values = natural.values
    elif points == 21:
        values = decision._replace(moves=ALWAYS_STAND).answer()
    else:
        values = decision.answer()
    ranking = rank_plays(values)
    facts: dict[str, object] = {"best": ranking[0], "ev": values}
    total_text = f"soft {points}" if is_soft(cards) else points
    lines = [
        f"{' '.join(mine)} ({total_text}) against {up[0]}: {ranking[0]}",
        "\nmove       net per bet",
        *(f"{move:11}{values[move]:+11.6f}" for move in ranking),
    ]
    if rules.insurance and decision.up == 1 and len(cards) == 2:
        worth = decision._replace(moves=(Move.INSURE,)).answer()[Move.INSURE]
        facts["insurance"] = worth
        lines.append(f"\nInsurance, which is offered first, is worth {worth:+.6f}.")
    return Printout(facts, "\n".join(lines))


def _is_casino(rules: Rules) -> bool:
    return rules not in (TEN_POINT, HUNDRED_POINT)


def _best_ramp(rules: Rules, spread: int) -> Ramp:
    check_top_bet(rules, spread, "spread")
    return best_ramp(by_count(rules), spread)


def _ramp_odds(rules: Rules, question: RampQuestion) -> Printout:
    """Return the report of what the coach expects this ramp to win, and to risk."""
    ramp, bankroll, rounds = question
    facts, text = printed.ramp_report(rules, ramp, prospects(by_count(rules), ramp), bankroll)
    if bankroll is None or rounds is None:
        return Printout(facts, text)
    if rounds < SHORTEST_TRIP:
        raise BadArguments(
            f"--rounds must be at least {SHORTEST_TRIP}. The risk of a shorter trip would come out "
            "too low."
        )
    risk = trip_risk(rules, ramp, bankroll, rounds)
    trip = f"trip risk     {risk:.2%} of losing it all within {rounds} rounds"
    return Printout({**facts, "trip_risk": risk}, f"{text}\n{trip}")


def _ramp_score(rules: Rules, net_counts: NetCounts, question: RampQuestion) -> Printout:
    """Return the report of what this ramp won in a simulation, with its standard error."""
    played = prospects(as_played(net_counts), question.ramp)
    facts, text = printed.ramp_report(rules, question.ramp, played, question.bankroll)
    error = played.sd_per_100 / sqrt(net_counts.nets.total() / 100)
    return Printout(
        {**facts, "win_stderr": error}, f"{text}\n\nThe win has a standard error of {error:.2f}."
    )


COACH = Coach(
    advise=advise,
    game_return=game_return,
    autoplay=autoplay,
    chart=printed.chart_printout,
    card=printed.wallet_card_html,
    indices=indices_printout,
    counting=Counting(
        suits=_is_casino,
        advise=advise_counting,
        read_ramp=parse_ramp,
        best_ramp=_best_ramp,
        odds=_ramp_odds,
        autoplay=autoplay_counting,
        score=_ramp_score,
    ),
)
