"""Where a save has come from, so that a later state of it can be told from a fork.

If an image is copied and both files are played on, both count their writes alike. So each time that
a program opens a save and writes to it, that run of writes gets a random tag, which makes the two
files differ.
"""

from typing import NamedTuple

MOST_RUNS = 32  # every move writes them all, so they must stay small


class WriteSpan(NamedTuple):
    """The writes that were made between one start of the cabinet and the next."""

    first_write: int
    tag: int


class History(NamedTuple):
    """A save's ancestry: its lineage, its count of writes, and its latest runs of writes."""

    lineage: int  # random, and shared by every save that has grown from the same first one
    writes: int = 0
    runs: tuple[WriteSpan, ...] = ()  # the last ones, oldest first

    def after_write(self, tag: int) -> "History":
        """Return the history with one more write, made by the run that has this tag."""
        runs = self.runs
        if not runs or runs[-1].tag != tag:
            runs = (*runs, WriteSpan(self.writes + 1, tag))[-MOST_RUNS:]
        return History(self.lineage, self.writes + 1, runs)

    def follows(self, earlier: "History") -> bool:
        """Return whether this save is the earlier save or grew from it, as far as the runs show."""
        if self.lineage != earlier.lineage or self.writes < earlier.writes:
            return False
        has_forgotten = len(self.runs) == MOST_RUNS and not self.remembers(earlier)
        return has_forgotten or self._run_of(earlier.writes) == earlier._run_of(earlier.writes)

    def remembers(self, earlier: "History") -> bool:
        """Return whether the runs reach back to the earlier save. If not, they prove nothing."""
        return self._run_of(earlier.writes) is not None

    def _run_of(self, write: int) -> WriteSpan | None:
        return next((run for run in reversed(self.runs) if run.first_write <= write), None)
