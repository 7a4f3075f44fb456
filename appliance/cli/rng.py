"""`cabinet rng`: a generator's outputs, to read or to pipe into a test suite."""

import os
import sys
from argparse import Namespace

from appliance.chance.generators import GENERATORS, Strong
from appliance.cli.options import settings_of

USUAL_COUNT = 8  # as many as the panel's generator test shows
BATCH = 4096


def rng(arguments: Namespace) -> None:
    settings_of(arguments)  # only to refuse bad settings, as the other commands do
    kind = GENERATORS[arguments.name]
    seed = arguments.seed
    if seed is None:
        seed = int.from_bytes(os.urandom(32)) if kind is Strong else kind.first_seed
    generator = kind(seed)
    if generator.state != seed:
        print(
            f"cabinet: {arguments.name} cannot run from {seed:#x}; using {generator.state:#x}.",
            file=sys.stderr,
        )
    endless = arguments.raw and arguments.count is None
    left = USUAL_COUNT if arguments.count is None else arguments.count
    output, width = generator.output, kind.width
    while endless or left > 0:
        outputs = [output() for _ in range(BATCH if endless else min(left, BATCH))]
        left -= len(outputs)
        if arguments.raw:  # in the order that test suites read words in
            sys.stdout.buffer.write(b"".join([word.to_bytes(width, "little") for word in outputs]))
        else:
            print("\n".join(f"{word:0{2 * width}X}" for word in outputs))
