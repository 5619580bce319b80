import os
import subprocess
import sys
import sysconfig
import zipfile
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def checkout():
    return Path(__file__).parents[2]


@pytest.fixture(scope="session")
def wheel(checkout, tmp_path_factory):
    """The built wheel, unpacked as pip would install it."""
    directory = tmp_path_factory.mktemp("wheel")
    subprocess.run(
        [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", directory], cwd=checkout, check=True
    )
    with zipfile.ZipFile(next(directory.glob("*.whl"))) as archive:
        archive.extractall(directory / "unpacked")
    return directory / "unpacked"


@pytest.fixture
def offline(tmp_path):
    """An environment in which pip reaches no index, and finds our dependencies already installed."""
    return os.environ | {
        "PIP_NO_INDEX": "1",
        "PIP_NO_DEPS": "1",
        "PIP_NO_BUILD_ISOLATION": "0",  # pip reads this one inverted
        "PIP_IGNORE_INSTALLED": "1",
        "PIP_NO_COMPILE": "0",
        "PYTHONPATH": sysconfig.get_path("purelib"),
        "PRE_COMMIT_HOME": str(tmp_path / "pre-commit"),
        "TFMIGRATE_CACHE_DIR": str(tmp_path / "cache"),
    }
