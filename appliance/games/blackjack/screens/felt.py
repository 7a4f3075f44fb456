"""What is printed on the felt: the rules of this table, as a casino would put them."""

from appliance.games.blackjack.rules.house_rules import HoleCard, Rules
from appliance.panel.scene_parts import FeltPrint


def felt_print(rules: Rules, title: str | None = None) -> FeltPrint:
    odds = rules.blackjack_pays
    winner = "EVERY WIN" if odds == 1 else "BLACKJACK"
    headline = f"{winner} PAYS {odds.numerator} TO {odds.denominator}"
    lines = ["Dealer hits soft 17" if rules.dealer_hits_soft_17 else "Dealer stands on all 17s"]
    if rules.insurance:
        lines.append("Insurance pays 2 to 1")
    if rules.hole_card is HoleCard.NONE:
        lines.append("No hole card")
    if rules.dealer_wins_ties_to:
        lines.append(f"Dealer wins ties up to {rules.dealer_wins_ties_to}")
    return FeltPrint(headline, " · ".join(lines), title or "")
