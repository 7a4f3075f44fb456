from tests.gallery import scenes


def test_the_gallery_in_the_docs_is_what_the_cabinet_shows_today():
    """`python -m tests.gallery` rewrites screens.txt with the pictures. Read its diff."""
    assert scenes.as_text(scenes.tour()) == scenes.SCREENS.read_text("utf-8")


def test_the_animated_round_is_won():
    assert scenes.one_round(0.1)[-1].text[2] == "WIN 40      BANK 540"
