"""Every mutant, the samples of them, and those that are known to be equivalent."""

import hashlib
import tomllib
from collections import Counter
from dataclasses import dataclass
from functools import cache
from itertools import compress
from pathlib import Path

from proof.mutants.library import compiled
from proof.mutants.pieces import pieces
from proof.mutants.rules import variants


@dataclass(frozen=True)
class Mutant:
    name: str
    """The piece and its changed line, as in `add: $a - $b`. A repeated line ends in #2, #3 and so on."""
    kind: str
    old: str
    new: str
    """The whole piece, like `old`."""


@cache
def everyone():
    """By name."""
    found, seen = {}, Counter()
    for piece, text in sorted((piece, text) for text, piece in pieces().items()):
        lines = text.split("\n")
        for number, line in compress(enumerate(lines), compiled(text)):
            for kind, changed in variants(line):
                name = f"{piece}: " + changed.strip(" \\")
                seen[name] += 1
                name += f" #{seen[name]}" if seen[name] > 1 else ""
                found[name] = Mutant(name, kind, text, "\n".join([*lines[:number], changed, *lines[number + 1 :]]))
    return found


def sample(mutants, size, draw=0):
    """Those whose names hash lowest, so that an edit elsewhere moves only the edge of the sample."""
    return sorted(mutants, key=lambda each: hashlib.sha256(f"{draw} {each.name}".encode()).digest())[:size]


def equivalent():
    """The reason for each, by name."""
    tables = tomllib.loads(Path(__file__).with_name("equivalent.toml").read_text())
    return {f"{piece}: {line}": reason for piece, table in tables.items() for line, reason in table.items()}
