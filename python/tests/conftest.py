import os
import subprocess
from pathlib import Path

import pytest


@pytest.fixture(scope="session", autouse=True)
def binary(tmp_path_factory):
    """The binary that BAIZE_BIN names, or else one built from this checkout."""
    if "BAIZE_BIN" not in os.environ:
        path = tmp_path_factory.mktemp("bin") / "baize"
        subprocess.run(["go", "build", "-o", path, "./cmd/baize"], cwd=Path(__file__).parents[2], check=True)
        os.environ["BAIZE_BIN"] = str(path)
    return os.environ["BAIZE_BIN"]


@pytest.fixture
def run(binary):
    """Runs a command of the binary, and returns what it prints."""
    return lambda *arguments: subprocess.check_output([binary, *map(str, arguments)], text=True)
