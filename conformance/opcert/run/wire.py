"""The protocol's frames and primitive values. docs/protocol.md is its specification."""

import struct
from collections.abc import Callable, Collection, Sequence
from enum import IntEnum
from typing import Any, TypeVar

VERSION = 1
MAGIC = b"OPCT"
HEADER = struct.Struct("<4sIIQ")
"""Magic, kind, sequence number, and the length of what follows."""

T = TypeVar("T")
_U32 = struct.Struct("<I")


class Kind(IntEnum):
    HELLO = 1
    CHECK = 2
    RUN = 3
    FAULT = 4
    """The reply to any request, if the program itself failed and not the backend in it."""


class ProtocolError(Exception):
    """The other side sent something that the protocol does not allow."""


def frame(kind: Kind, sequence: int, body: bytes) -> bytes:
    return HEADER.pack(MAGIC, kind, sequence, len(body)) + body


def u32(value: int) -> bytes:
    return _U32.pack(value)


def text(value: str) -> bytes:
    encoded = value.encode(errors="replace")
    return _U32.pack(len(encoded)) + encoded


def numbers(code: str, values: Collection[Any]) -> bytes:
    return struct.pack(f"<I{len(values)}{code}", len(values), *values)


def listed(items: Sequence[bytes]) -> bytes:
    return _U32.pack(len(items)) + b"".join(items)


class Reader:
    """Reads a body from front to back, and never past its end."""

    def __init__(self, body: bytes) -> None:
        self._body, self._at = body, 0

    def take(self, size: int) -> bytes:
        start, self._at = self._at, self._at + size
        if self._at > len(self._body):
            raise ProtocolError(f"a message of {len(self._body)} bytes ends before its content does")
        return self._body[start : self._at]

    def fields(self, layout: struct.Struct) -> tuple[Any, ...]:
        return layout.unpack(self.take(layout.size))

    def u32(self) -> int:
        return int.from_bytes(self.take(4), "little")

    def text(self) -> str:
        return self.take(self.u32()).decode(errors="replace")

    def numbers(self, code: str) -> tuple[Any, ...]:
        count = self.u32()
        return struct.unpack(f"<{count}{code}", self.take(count * struct.calcsize("<" + code)))

    def listed(self, item: Callable[[], T]) -> list[T]:
        return [item() for _ in range(self.u32())]

    def one_of(self, choices: Sequence[T]) -> T:
        index = self.u32()
        if index >= len(choices):
            raise ProtocolError(f"a message holds {index} where only 0 to {len(choices) - 1} have a meaning")
        return choices[index]

    def finish(self) -> None:
        if self._at != len(self._body):
            raise ProtocolError(f"a message has {len(self._body) - self._at} bytes beyond its content")
