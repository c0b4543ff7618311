"""The one test function. The plugin parametrizes it from the specs."""

import pytest

from opcert.plugin.hooks import WORKER
from opcert.plugin.plan import Item


def test_conformance(opcert_item: Item, pytestconfig: pytest.Config) -> None:
    worker = pytestconfig.pluginmanager.get_plugin(WORKER)
    assert worker
    worker.run(opcert_item)
