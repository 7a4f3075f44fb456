from tests.gallery import scenes


def test_the_gallery_in_the_docs_is_what_the_cabinet_shows_today():
    """`python -m tests.gallery` rewrites screens.txt with the pictures. Read its diff."""
    assert scenes.as_text(scenes.tour()) == scenes.SCREENS.read_text("utf-8")


def test_the_animated_round_is_won():
    assert "WON 40      BANK 540" in [photo.text[2] for photo in scenes.one_round(0.1)]
