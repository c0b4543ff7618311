"""The order of version strings, which runtimes decorate in their own ways."""

import re


def release(version: str) -> tuple[int, ...] | None:
    """The leading numbers without trailing zeros: (2, 13) for `2.13.0+cpu`. None if it starts with no number."""
    found = re.match(r"v?(\d+(?:\.\d+)*)", version)
    return tuple(map(int, re.sub(r"(\.0+)+$", "", found[1]).split("."))) if found else None
