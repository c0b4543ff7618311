"""The HTML matrix."""

from opcert.result.folder import Run


def render(run: Run) -> str:
    return "<!doctype html>"
