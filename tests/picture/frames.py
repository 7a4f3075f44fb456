"""The frames of the gallery's tour."""

from tests.gallery import scenes


def tour():
    return [(name, photo.frame) for name, photo in scenes.tour()]


def frame_called(name):
    return dict(tour())[name]
