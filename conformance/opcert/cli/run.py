"""`opcert run`: pytest, with a configuration of its own."""

import os
from argparse import Namespace
from pathlib import Path

import pytest

_PLUGIN = Path(__file__).parent.parent / "plugin"


def run_command(option: Namespace) -> int:
    for name in ("PYTEST_ADDOPTS", "PYTEST_PLUGINS"):
        os.environ.pop(name, None)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    # Only --lf and its like need pytest's cache, and they need an item for each case.
    cache = ["-o", f"cache_dir={Path('reports/.cache').resolve()}"] if option.per_case else ["-p", "no:cacheprovider"]
    own = ["-c", str(_PLUGIN / "pytest.ini"), f"--rootdir={_PLUGIN}", "--noconftest", "--import-mode=importlib"]
    plugins = ["-p", "xdist.plugin", "-p", "opcert.plugin.hooks", "--assert=plain", *cache]
    return int(pytest.main([str(_PLUGIN / "suite.py"), *own, *plugins, "-q", "-rN", *option.arguments]))
