"""`python -m tests.benchmarks [NAME...]`: the figures in docs/figures.md."""

import os
import sys
from importlib import import_module

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as `cabinet` does
NAMES = (
    "panel",
    "pace",
    "screen",
    "sound",
    "television",
    "coach",
    "waits",
    "instructions",
    "roster",
    "school",
    "soak",
    "agreement",
    "ramps",
    "indices",
    "trips",
    "parties",
)

for name in sys.argv[1:] or NAMES:
    if name not in NAMES:
        sys.exit(f"There is no benchmark called {name}. Choose from: {', '.join(NAMES)}")
    import_module(f"tests.benchmarks.{name}").main()
