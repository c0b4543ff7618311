"""A small writer of flatbuffers, whose pieces can be cached. The `flatbuffers` package packs one number at a time."""

import struct
from collections.abc import Sequence
from typing import NamedTuple

_ALIGNMENT = 16


class Piece(NamedTuple):
    """An object with all that it refers to. Offsets are relative, so it may lie at any aligned address."""

    data: bytes
    start: int


def aligned(data: bytes, start: int) -> Piece:
    return Piece(data + bytes(-len(data) % _ALIGNMENT), start)


def raw(data: bytes, count: int) -> Piece:
    """A vector of `count` elements. They are aligned, and their count stands before them."""
    return aligned(struct.pack("<12xI", count) + data, 12)


def numbers(code: str, values: Sequence[float]) -> Piece:
    return raw(struct.pack(f"<{len(values)}{code}", *values), len(values))


def vector(pieces: Sequence[Piece]) -> Piece:
    return _record(struct.pack("<I", len(pieces)), pieces, 0)


def table(fields: dict[int, int | Piece]) -> Piece:
    """Fields by their place in the schema. Each takes four bytes, of which a narrower type reads the first."""
    slots = max(fields, default=0) // 2 * 2 + 2
    places = [0] * slots
    for position, field in enumerate(fields, 1):
        places[field] = 4 * position
    size = 4 + 2 * slots
    head = struct.pack(f"<{slots + 2}Hi", size, 4 + 4 * len(fields), *places, size)
    return _record(head, list(fields.values()), size)


def finished(root: Piece, identifier: bytes) -> bytes:
    return struct.pack("<I4s8x", _ALIGNMENT + root.start, identifier) + root.data


def _record(head: bytes, members: Sequence[int | Piece], start: int) -> Piece:
    """The head, a word for each member, and then the pieces that those words point to."""
    ahead = 4 * len(members)
    gap = -(len(head) + ahead) % _ALIGNMENT
    ahead += gap
    words, tails = [], []
    for member in members:
        if isinstance(member, Piece):
            words.append(ahead + member.start)
            tails.append(member.data)
            ahead += len(member.data)
        else:
            words.append(member)
        ahead -= 4
    return Piece(b"".join([head, struct.pack(f"<{len(words)}i{gap}x", *words), *tails]), start)
