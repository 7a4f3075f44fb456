"""The `cabinet` command: parse, call, print."""

import os
import sys
from collections.abc import Sequence
from importlib import import_module
from io import TextIOWrapper

from appliance.cli.arguments import parser
from appliance.config.lines import BadSettings
from appliance.panel.fault import BadArguments, Fault


def main(argv: Sequence[str] | None = None) -> int:
    """Run a command, and return its exit status.

    That is 0 if it was done, 1 if a check or a device failed, and 2 for bad arguments or settings.
    """
    words = sys.argv[1:] if argv is None else argv
    arguments, unknown = parser(for_run=[*words[:1]] == ["run"]).parse_known_args(words)
    if unknown:  # refused by the command, so that the usage shown lists its own flags
        arguments.refuse(f"unrecognized arguments: {' '.join(unknown)}")
    if isinstance(sys.stdout, TextIOWrapper):  # names and suits need it, whatever the locale says
        sys.stdout.reconfigure(encoding="utf-8", errors="surrogateescape")
    # The coach's matrices are small: more BLAS threads would cost memory and gain nothing.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Only the chosen command is imported, so that `run` loads nothing it does not need.
    module, function = arguments.handler.split(":")
    try:
        if sys.stdout is None and module != "run":
            raise Fault("Standard output is closed. To discard it, send it to /dev/null.")
        status: int | None = getattr(import_module(f"appliance.cli.{module}"), function)(arguments)
        print(end="", flush=True)
    except Fault as fault:
        print(f"cabinet: {fault}", file=sys.stderr)
        return 2 if isinstance(fault, BadSettings | BadArguments) else 1
    except BrokenPipeError:  # the reader has had enough, as `head` does
        _drop_output()
        return 0
    except OSError as error:
        where = f"{error.filename}: " if error.filename else ""
        print(
            f"cabinet: {where}{error.strerror}. Check the path, its permissions and the disk.",
            file=sys.stderr,
        )
        _drop_output()
        return 1
    except ModuleNotFoundError as missing:
        if missing.name not in ("fcntl", "termios", "grp", "pwd"):  # those that Windows lacks
            raise
        print(f"cabinet: {function} needs Linux or macOS. On Windows, use WSL.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status or 0


def _drop_output() -> None:
    """Discard output that cannot be written, or Python would complain of it as it exits."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
