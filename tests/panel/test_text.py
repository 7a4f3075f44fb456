from appliance.cards.deck import faces, parse
from appliance.panel.text import card_row


def test_the_longest_hand_keeps_its_newest_card_and_its_total():
    cards = faces(parse("AS " * 19 + "KD"))
    assert card_row("YOU", cards, "BUST 29") == "YOU <AAAAAAK BUST 29"
