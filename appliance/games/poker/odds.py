"""A machine's odds under best play, for `cabinet odds` and the panel's PAY TABLE."""

from collections.abc import Mapping
from typing import NamedTuple

from appliance.games.poker.coach.deals import game_chances, game_return
from appliance.games.poker.rules import Rules
from appliance.games.poker.scores import Score
from appliance.games.poker.wording import PanelOdds, how_often, short_bet_warning, whole_table
from appliance.panel.scene_parts import Fact, Line
from appliance.panel.words import Prose, count_with_noun
from appliance.table.game import Printout


class Odds(NamedTuple):
    chances: Mapping[Score, float]
    returns: float
    variance: float  # for each coin bet


def odds_of(rules: Rules) -> Odds:
    """Return each score's chance, the return and the variance, all under best play."""
    chances = game_chances(rules)
    returns = sum(chances[score] * pays for score, pays in rules.pays.items())
    variance = sum(chances[score] * (pays - returns) ** 2 for score, pays in rules.pays.items())
    return Odds(chances, returns, variance)


def odds_printout(machine: Rules, coins: int) -> Printout:
    """Return the pay table and its odds for the terminal, for a bet of `coins` coins."""
    rules = machine.at(coins)
    chances, returns, variance = odds_of(rules)
    hands = []
    lines = [
        f"{rules.game.title.title()} at {count_with_noun(coins, 'coin')}: {whole_table(rules)}",
        "",
        f"{'hand':18}{'a coin pays':>12}{'chance':>13}",
    ]
    for score, pays in rules.pays.items():
        chance = chances[score]
        hands.append({"name": score.title, "pays": pays, "chance": chance})
        lines.append(f"{score.title:18}{pays:12}{chance:13.8f}  {how_often(chance)}")
    lines += ["", f"The variance is {variance:.4f} for each coin bet."]
    if machine.has_short_royal:
        lines.append(f"{short_bet_warning(machine)} {_cost_of_a_short_bet(machine)}")
    return Printout({"return": returns, "variance": variance, "hands": hands}, "\n".join(lines))


def panel_odds(rules: Rules) -> PanelOdds:
    """Return the odds that go with the pay table at the panel."""
    chances, returns, variance = odds_of(rules)
    notes: list[Line] = [Fact("Return", f"{returns:.2%}"), Fact("Variance", f"{variance:.1f}")]
    notes.append(Prose("These are for best play at five coins. More variance means wilder swings."))
    if rules.has_short_royal:
        notes.append(Prose(_cost_of_a_short_bet(rules)))
    return PanelOdds({score: how_often(chance) for score, chance in chances.items()}, tuple(notes))


def _cost_of_a_short_bet(rules: Rules) -> str:
    cost = game_return(rules) - game_return(rules.at(1))
    return f"A short bet costs {cost:.2%} of all that you bet."
