"""Case ids, `operator/types/group/parameters`, and the one glob grammar over them."""

import fnmatch
import re
from collections.abc import Iterable, Mapping


def spell(value: object) -> str:
    """A parameter's value in characters that are safe in a shell: `2x1x5`, `2x3+2x4`, `1e-07`."""
    if isinstance(value, tuple):
        nested = bool(value) and not isinstance(value[0], int)
        return ("+" if nested else "x").join(map(spell, value)) or "scalar"
    return str(value).lower() if isinstance(value, bool) else str(value)


def spell_parameters(parameters: Mapping[str, object]) -> str:
    return ",".join(f"{key}={spell(parameters[key])}" for key in sorted(parameters)) or "default"


class Globs:
    """Shell-style patterns. One matches an id if it matches all of it, or its leading parts."""

    def __init__(self, patterns: Iterable[str]) -> None:
        self.patterns = tuple(pattern.strip().rstrip("/") for pattern in patterns)
        whole = [fnmatch.translate(pattern + rest) for pattern in self.patterns for rest in ("", "/*")]
        self._regex = re.compile("|".join(whole) or "(?!)", re.IGNORECASE)
        self._stems = [re.split(r"[*?\[]", pattern.lower())[0] for pattern in self.patterns]

    def match(self, case_id: str) -> bool:
        return self._regex.match(case_id) is not None

    def may_match_under(self, leading_parts: str) -> bool:
        """False only if no id that starts with these parts can match."""
        start = leading_parts.lower() + "/"
        return any(start.startswith(stem) or stem.startswith(start) for stem in self._stems)
