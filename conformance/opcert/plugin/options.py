"""The options that pytest and `opcert run` share."""

import math
import re
from argparse import ArgumentTypeError
from collections.abc import Callable
from pathlib import Path


def _shard(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d+)/(\d+)", text)
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise ArgumentTypeError(f"{text!r} should read I/N, with I from 1 to N")
    return int(match[1]), int(match[2])


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise ArgumentTypeError(f"{text!r} is not a positive number of seconds")
    return float(text)


def count(text: str) -> int:
    if int(text) < 1:
        raise ArgumentTypeError(f"{text!r} is less than 1")
    return int(text)


def _path(text: str) -> Path:
    return Path(text).expanduser()


def add_specs(add: Callable[..., object]) -> None:
    add("--specs", action="append", default=[], type=_path, metavar="DIR", help="a folder of your own specs; repeats")


def add_selection(add: Callable[..., object]) -> None:
    add(
        "--select",
        action="append",
        default=[],
        metavar="GLOB",
        help="cases by id, such as 'add/F32' or '*/*/in_place'; repeats",
    )
    add("--tier", choices=("smoke", "standard", "full"), default="standard", help="how many cases (default: standard)")
    add("--shard", type=_shard, default=(1, 1), metavar="I/N", help="the Ith of N parts of the selection")
    add_specs(add)


def add_backends(add: Callable[..., object]) -> None:
    add(
        "--backend",
        action="append",
        default=[],
        metavar="NAME",
        help="NAME[:DEVICE] or file.py:object; repeats (default: all that are installed and usable)",
    )
    add("--runner", action="append", default=[], metavar="COMMAND", help="a program that speaks the protocol; repeats")


def add_run(add: Callable[..., object]) -> None:
    add_backends(add)
    add_selection(add)
    add("--seed", type=int, default=0, help="changes every case's data (default: 0)")
    add("--expect", action="append", default=[], type=_path, metavar="FILE", help="known failures; repeats")
    add("--no-shipped-expectations", action="store_true", help="ignore the known failures that a backend ships")
    add("--report-dir", type=_path, metavar="DIR", help="where the run is written (default: a new folder in reports/)")
    add("--resume", action="store_true", help="finish the run in --report-dir")
    add(
        "--timeout", type=seconds, metavar="SECONDS", help="a case's time limit (default: 60, and more for large cases)"
    )
    add(
        "--runner-clients",
        type=count,
        default=1,
        metavar="N",
        help="copies of a runner that may run at once (default: 1)",
    )
    add("--in-process", action="store_true", help="run Python backends without a child process, for a debugger")
    add("--per-case", action="store_true", help="one pytest item a case, for -k, --lf and --junitxml")
