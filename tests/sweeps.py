"""`./test` stays quick by leaving the exhaustive work to `./test --sweeps`, which CI runs."""

import os

import pytest

ARE_WANTED = os.environ.get("CABINET_TEST_SWEEPS") == "1"

# Marks a test, or one of its cases, that runs only with the flag.
sweep = pytest.mark.sweep


def samples(quick, full):
    """Return how many random samples a test should draw."""
    return full if ARE_WANTED else quick


def cases(everything, quick=1):
    """Return all of a test's cases with the flag, and otherwise only the first few."""
    return list(everything) if ARE_WANTED else list(everything)[:quick]
