"""Errors in what a user wrote or typed. They are shown as one message, never as a traceback."""

from collections.abc import Iterable
from difflib import get_close_matches

_LISTED = 24


class Mistake(Exception):
    """Something that the user can mend; the message says what and where."""


def unknown(what: str, name: object, valid: Iterable[object]) -> str:
    """A message for a name that does not exist, with the nearest one that does."""
    names = {str(each).lower(): str(each) for each in valid}
    nearest = get_close_matches(str(name).lower(), names, n=1)
    if nearest:
        return f"unknown {what} {name!r}; did you mean {names[nearest[0]]!r}?"
    listed = ", ".join(list(names.values())[:_LISTED]) + ", ..." * (len(names) > _LISTED)
    return f"unknown {what} {name!r}; choose from: {listed or '(there are none)'}"
