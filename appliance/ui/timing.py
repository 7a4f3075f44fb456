"""Counting time for things that blink or take turns."""


def beat(since: float, now: float, seconds: float) -> tuple[int, float]:
    """How many beats of this length have gone by, and when the next one falls."""
    count = int((now - since) / seconds + 1e-6)  # so that waking on the beat counts it
    return count, since + (count + 1) * seconds
