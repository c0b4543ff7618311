"""Executed cases per CPU second on ONNX Runtime: the standard tier, beside ONNX's own node tests."""

import json
import os
import resource
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

PEER = """
import onnx.backend.test
import onnxruntime.backend

OnnxBackendNodeModelTest = onnx.backend.test.BackendTest(onnxruntime.backend, __name__).test_cases[
    "OnnxBackendNodeModelTest"
]
"""


def cpu_seconds(arguments: list[str], folder: Path) -> float:
    """Of a Python command and all the processes that it waits for."""

    def used() -> float:
        usage = resource.getrusage(resource.RUSAGE_CHILDREN)
        return usage.ru_utime + usage.ru_stime

    before = used()
    environment = {**os.environ, "ORT_DISABLE_TELEMETRY": "1"}
    subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True, check=False)
    return used() - before


def peer(folder: Path) -> tuple[int, float]:
    (folder / "test_peer.py").write_text(PEER)
    seconds = cpu_seconds(["-m", "pytest", "test_peer.py", "-k", "_cpu", "--tb=no", "--junitxml=peer.xml"], folder)
    suite = ElementTree.parse(folder / "peer.xml").getroot()[0]
    return int(suite.attrib["tests"]) - int(suite.attrib["skipped"]), seconds


def ours(folder: Path) -> tuple[int, float]:
    seconds = cpu_seconds(["-m", "opcert", "run", "--backend", "onnxruntime", "--report-dir", "run"], folder)
    lines = (folder / "run/results.jsonl").read_text().splitlines()
    return sum(json.loads(line)["verdict"] != "unsupported" for line in lines), seconds


def main() -> None:
    rates = []
    for name, measure in (("ONNX node tests", peer), ("opcert", ours)):
        with tempfile.TemporaryDirectory() as folder:
            cases, seconds = measure(Path(folder))
        rates.append(cases / seconds)
        print(f"{name}: {cases:,} cases in {seconds:.1f} CPU seconds, {rates[-1]:.0f} a second", flush=True)
    print(f"ratio: {rates[1] / rates[0]:.1f}")


if __name__ == "__main__":
    main()
