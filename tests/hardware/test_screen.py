"""The screen's pacing and its thread, with a painter that records what it is asked."""

import threading
from queue import SimpleQueue

import pytest
from PIL import Image

from appliance.hardware.colour_screen import DEVICE_STUCK, Screen
from appliance.hardware.threaded import PAINTER_STUCK, ThreadedScreen
from appliance.machine.notices import notice
from appliance.virtual.framebuffer import EmulatedScreen
from tests.rig import VirtualClock
from tests.terminal import PATIENCE

RED, BLUE, GREEN = map(notice, ("red", "blue", "lime"))


class Studio:
    """Paints the colour that a frame names, but grey for as long as it is moving."""

    def __init__(self):
        self.clock, self.device = VirtualClock(), EmulatedScreen()
        self.device.plug_in((4, 4))
        self.screen = Screen(self.device.open, 0, lambda *sizes: self, self.clock)
        self.painted, self.rests_at, self.meanwhile = [], 0, lambda: None

    def paint(self, frame, now):
        self.painted.append(frame)
        self.meanwhile()
        moving = now < self.rests_at
        colour = "grey" if moving else "".join(frame.rows).strip()
        return Image.new("RGB", (4, 4), colour), [(0, 0, 4, 4)], moving

    def run(self, seconds):
        """Gives how often the screen needed tending."""
        end, wakes = self.clock.now + seconds, 0
        while max(self.clock.now, self.screen.due) < end:
            self.clock.sleep_until(max(self.clock.now, self.screen.due))
            self.screen.tend()
            wakes += 1
        return wakes

    @property
    def colour(self):
        return self.device.image().getpixel((0, 0))


@pytest.fixture
def studio():
    studio = Studio()
    studio.screen.show(RED)
    return studio


def test_an_unchanging_picture_is_painted_once_and_the_device_checked_once_a_second(studio):
    assert studio.run(10) == 10
    studio.screen.show(notice("red"))
    studio.run(10)
    assert studio.painted == [RED]


def test_movement_is_painted_forty_times_a_second_until_it_rests(studio):
    studio.rests_at = studio.clock.now + 0.99
    studio.run(5)
    assert (len(studio.painted), studio.colour) == (41, (255, 0, 0))


def test_a_slow_painter_skips_to_the_newest_frame(studio):
    studio.meanwhile = lambda: studio.clock.sleep(0.3)
    studio.clock.after(0.1, lambda: studio.screen.show(BLUE))
    studio.clock.after(0.2, lambda: studio.screen.show(GREEN))
    studio.run(2)
    assert studio.painted == [RED, GREEN]


def test_closing_leaves_the_last_frame_at_rest(studio):
    studio.run(0.5)
    studio.rests_at = studio.clock.now + 1
    studio.screen.show(BLUE)
    studio.screen.close()
    assert studio.colour == (0, 0, 255)


def test_the_thread_waits_for_the_first_tend_and_draws_the_last_frame(studio):
    threads = SimpleQueue()
    studio.meanwhile = lambda: threads.put(threading.current_thread().name)
    threaded = ThreadedScreen(studio.screen, studio.clock)
    threaded.show(RED)
    assert "screen" not in [thread.name for thread in threading.enumerate()]
    threaded.tend()
    assert threads.get(timeout=PATIENCE) == "screen"
    threaded.show(GREEN)
    assert threads.get(timeout=PATIENCE) == "screen"
    threaded.show(BLUE)
    threaded.close()
    assert studio.colour == (0, 0, 255)


def test_a_write_that_hangs_is_unreadable_and_holds_nothing_up(studio, monkeypatch):
    studio.run(0.5)
    hung, freed = threading.Event(), threading.Event()
    studio.device.write = lambda data, offset: (hung.set(), freed.wait(PATIENCE), len(data))[-1]
    threaded = ThreadedScreen(studio.screen, studio.clock)
    threaded.show(BLUE)
    threaded.tend()
    assert hung.wait(PATIENCE)
    assert threaded.is_readable
    studio.clock.sleep(DEVICE_STUCK)
    assert threaded.is_readable is False
    monkeypatch.setattr("appliance.hardware.threaded.LONGEST_CLOSE", 0.01)
    threaded.show(GREEN)
    threaded.close()
    assert GREEN not in studio.painted
    freed.set()
    threaded._thread.join()


def test_a_slow_painter_stays_readable_but_one_that_never_ends_does_not(studio):
    studio.run(0.5)
    begun, freed = threading.Event(), threading.Event()
    studio.meanwhile = lambda: (begun.set(), freed.wait(PATIENCE))
    threaded = ThreadedScreen(studio.screen, studio.clock)
    threaded.show(BLUE)
    threaded.tend()
    assert begun.wait(PATIENCE)
    studio.clock.sleep(10)
    assert threaded.is_readable
    studio.clock.sleep(PAINTER_STUCK - 10)
    assert threaded.is_readable is False
    freed.set()
    threaded.close()
    assert studio.colour == (0, 0, 255)


def test_a_device_that_hangs_when_it_is_checked_is_unreadable_until_it_answers(studio):
    studio.run(0.5)
    meanwhile = []

    def hang():
        studio.clock.sleep(DEVICE_STUCK)
        meanwhile.append(studio.screen.is_readable)

    studio.device.check_in_view = hang
    studio.run(1.5)
    assert (meanwhile, studio.screen.is_readable) == ([False], True)
