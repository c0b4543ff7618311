"""`opcert run`: pytest, with a configuration of its own."""

import os
from argparse import Namespace
from pathlib import Path

import pytest

from opcert.vocabulary.mistakes import Mistake

_PLUGIN = Path(__file__).parent.parent / "plugin"
_NEED_CACHE = {"--lf", "--last-failed", "--ff", "--failed-first"}


def run_command(option: Namespace) -> int:
    if not option.per_case and (flags := _NEED_CACHE.intersection(option.arguments)):
        raise Mistake(f"{min(flags)} needs --per-case, in this run and in the one before")
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    # The cache is not pytest's usual one, which belongs to the user's own tests.
    cache = ["-o", f"cache_dir={Path('reports/.cache').resolve()}"] if option.per_case else ["-p", "no:cacheprovider"]
    own = ["-c", str(_PLUGIN / "pytest.ini"), f"--rootdir={_PLUGIN}", "--noconftest", "--import-mode=importlib"]
    plugins = ["-p", "xdist.plugin", "-p", "opcert.plugin.hooks", "--assert=plain", *cache]
    return int(pytest.main([str(_PLUGIN / "suite.py"), *own, *plugins, "-q", "-rN", *option.arguments]))
