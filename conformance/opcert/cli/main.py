"""Parses the command line. Each command's module is imported only when it runs, to keep start-up short."""

import argparse
import os
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module

from opcert.plugin import options
from opcert.vocabulary.mistakes import Mistake

INTERRUPTED, FAULT, MISUSE = 2, 3, 4
"""As in pytest."""


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="opcert", description="A conformance suite for neural-network operator backends."
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, text: str, epilog: str | None = None) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=text, description=text, epilog=epilog, allow_abbrev=False)

    run = command(
        "run", "run the cases, and write the matrix", "Other options go to pytest, such as -n auto, -x or -v."
    )
    options.add_run(run.add_argument)
    options.add_selection(command("list", "print the ids of the selected cases").add_argument)
    doctor = command("doctor", "say which backends and devices are usable, and how to mend the rest")
    options.add_backends(doctor.add_argument)
    options.add_specs(doctor.add_argument)
    options.add_selection(command("lint", "build each selected case, and check the specs' examples").add_argument)
    command("schema", "print the JSON Schema of a spec file, for editors")
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    parser = _parser()
    option, others = parser.parse_known_args(arguments)
    if option.version:
        print("opcert", import_module("importlib.metadata").version("opcert"))
        return 0
    if not option.command or (others and option.command != "run"):
        parser.error(f"unrecognized arguments: {' '.join(others)}" if others else "name a command")
    option.arguments = arguments[1:]
    module = {"run": "run", "doctor": "doctor"}.get(option.command, "specs")
    try:
        status: int = getattr(import_module(f"opcert.cli.{module}"), f"{option.command}_command")(option)
        sys.stdout.flush()
    except Mistake as mistake:
        print(f"opcert: {mistake}", file=sys.stderr)
        return MISUSE
    except BrokenPipeError:  # as in `opcert list | head`
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return INTERRUPTED
    except Exception:
        traceback.print_exc()
        return FAULT
    return status
