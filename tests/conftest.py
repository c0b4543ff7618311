import subprocess
import sys

import pytest


@pytest.fixture(scope="session")
def opencl_device():
    """`make test` works on a machine without one. CI fails on any skip."""
    doctor = [sys.executable, "-m", "opcert", "doctor", "--backend", "opencl"]
    found = subprocess.run(doctor, capture_output=True, text=True, check=False)
    if found.returncode == 1:
        pytest.skip(found.stdout)
