"""The last release, as a baseline to time beside the working tree. Needs git and its history."""

import compileall
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

COMMIT = "e40fa8a"
ROOT = Path(__file__).parents[2]


@contextmanager
def released() -> Iterator[Path]:
    """A temporary copy, byte-compiled so that no timed run pays for compiling."""
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
        compileall.compile_dir(folder, quiet=1)
        yield Path(folder)
