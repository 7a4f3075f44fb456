"""What the displays are given."""

from tests.rig import Cabinet


def frames_of(cabinet, *presses):
    frames, show = [], cabinet.lcd.show
    cabinet.lcd.show = lambda frame: (frames.append(frame), show(frame))
    for key in presses:
        cabinet.press(key)
        cabinet.settle()
    return frames


def test_no_frame_differs_by_a_card_that_the_player_has_not_seen():
    def frames(hidden, later):
        cabinet = Cabinet("cabinet.delay_scale=1")
        cabinet.stack(f"8S AC 8H {hidden} 3D 2C {later}")
        return frames_of(cabinet, "DEAL", "DEAL", "YES", "DEAL", "SPL", "HIT")

    assert frames("7D", "KS") == frames("2H", "4C")


def test_a_replay_shows_each_card_only_once_it_is_dealt():
    cabinet = Cabinet("cabinet.delay_scale=1")
    cabinet.deal("AS AH", "9C 2D", "KC 4C 8S")
    cabinet.settle()
    seen = [
        " | ".join(
            " ".join(card.face or "?" for card in seat.cards)
            for seat in (scene.dealer, *scene.hands)
        )
        for scene in (frame.scene for frame in frames_of(cabinet, "SPL"))
    ]
    assert list(dict.fromkeys(seen)) == [
        "9♣ ? | A♠ A♥",
        "9♣ ? | A♠ | A♥",
        "9♣ ? | A♠ K♣ | A♥",
        "9♣ ? | A♠ K♣ | A♥ 4♣",
        "9♣ 2♦ | A♠ K♣ | A♥ 4♣",
        "9♣ 2♦ 8♠ | A♠ K♣ | A♥ 4♣",
    ]


def test_the_serial_terminal_is_told_every_split_hand(cabinet):
    cabinet.deal("8S 8H", "9C TD", "3D")
    cabinet.press("SPL")
    assert cabinet.frame.lines[:3] == (
        "Dealer: 9C ??",
        "Hand 1: 8S 3D (11) to play",
        "Hand 2: 8H (8)",
    )
