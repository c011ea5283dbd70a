"""Each corner answers or refuses in a process that may not hang or fill the memory."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

CAPPED = """
import resource, sys, pytest
resource.setrlimit(resource.{limit}, ({cap}, {cap}))
resource.setrlimit(resource.RLIMIT_CPU, (300, 300))
sys.exit(pytest.main(["-q", "-p", "no:cacheprovider", "-W", "error", sys.argv[1]]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on memory")
@pytest.mark.parametrize(
    ("folder", "limit", "megabytes"), [("model", "RLIMIT_AS", 1024), ("night", "RLIMIT_DATA", 600)]
)
def test_the_corners_fit_in_memory(folder, limit, megabytes):
    corners = Path(__file__).parents[1] / folder / "corners.py"
    alone = {"OPENBLAS_NUM_THREADS": "1", "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    run = subprocess.run(
        [sys.executable, "-c", CAPPED.format(limit=limit, cap=megabytes * 2**20), str(corners)],
        env=os.environ | alone,
        capture_output=True,
        text=True,
        timeout=900,
    )
    assert run.returncode == 0, run.stdout + run.stderr
