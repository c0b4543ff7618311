"""What pytest calls. Until a conformance run is asked for, this only adds options."""

from pathlib import Path

import pytest

from opcert.plugin import options
from opcert.vocabulary.mistakes import Mistake

SUITE = Path(__file__).with_name("suite.py")
WORKER = "opcert-worker"


def pytest_addoption(parser: pytest.Parser) -> None:
    options.add_run(parser.getgroup("opcert", "conformance").addoption)


def _wanted(config: pytest.Config) -> bool:
    """An xdist controller collects nothing, so it must tell from the paths whether to start backends."""
    paths = [(config.invocation_params.dir / each.partition("::")[0]).resolve() for each in config.args]
    files = (file for path in paths for file in (path, *path.glob("test_specs.py"), *path.glob("*/test_specs.py")))
    return any(
        file == SUITE.resolve() or (file.name == "test_specs.py" and b"test_conformance" in file.read_bytes())
        for file in files
        if file.is_file()
    )


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    if config.option.help or not _wanted(config):
        return
    from opcert.plugin import controller, plan, worker
    from opcert.run.link import Links

    option = config.option
    links = Links(plan.spec_folders(option), option.in_process, option.timeout)
    config.add_cleanup(links.close)
    if hasattr(config, "workerinput"):
        settled = plan.Plan.model_validate_json(config.workerinput["opcert"])
        option.loadgroup |= bool(option.runner)  # xdist's workers parse the command line anew
    else:
        try:
            settled = plan.settle(option, links)
        except Mistake as mistake:
            raise pytest.UsageError(mistake) from None
        config.pluginmanager.register(controller.Controller(config, settled), "opcert-controller")
        if config.getoption("dist", "no") != "no":
            links.close()  # the workers start their own
            if option.runner:
                option.dist = "loadgroup"  # keeps each lane on one worker
    config.pluginmanager.register(worker.Worker(settled, links), WORKER)


def pytest_generate_tests(metafunc: pytest.Metafunc) -> None:
    if "opcert_item" not in metafunc.fixturenames:
        return
    worker = metafunc.config.pluginmanager.get_plugin(WORKER)
    if worker is None:
        pytest.fail("call this file test_specs.py, and name it or its folder on the command line", pytrace=False)
    items = worker.plan.items
    marks = {name: [pytest.mark.xdist_group(item.lane)] if item.lane else [] for name, item in items.items()}
    metafunc.parametrize(
        "opcert_item", [pytest.param(item, id=name, marks=marks[name]) for name, item in items.items()]
    )
