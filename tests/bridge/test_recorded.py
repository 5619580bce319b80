"""Layers, cells, decoders, losses and metrics compute the same values through the bridge as on TF 1.15."""

import json
import os
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

from tests.support.tables import SUPPORT_NAMES
from tfmigrate import bridge
from tfmigrate.analysis import api
from tfmigrate.bridge.requirements import get_contrib_definition
from tfmigrate.support.bundle import bundle

ROOT = Path(__file__).resolve().parents[2]
RECORDED = json.loads((ROOT / "tests/support/data/models.json").read_text())


def bundle_all_contrib():
    names = {get_contrib_definition(api.canonicalize_name(name)) for name in SUPPORT_NAMES} - {None}
    return bundle(names, bridge.CONTRIB_HEADER.decode())


@pytest.fixture(scope="module")
def observed(tmp_path_factory):
    directory = tmp_path_factory.mktemp("bridge")
    (directory / "tf1_bridge.py").write_bytes(bridge.build_bridge_module())
    (directory / "tf1_contrib.py").write_text(bundle_all_contrib())
    environment = os.environ | {"PYTHONPATH": str(ROOT), "TF_ENABLE_ONEDNN_OPTS": "0"}
    command = [sys.executable, "-m", "tests.bridge.observe"]
    result = subprocess.run(command, cwd=directory, env=environment, capture_output=True, text=True)
    assert result.returncode == 0, result.stderr
    return json.loads(result.stdout)


def test_contrib_definitions_have_no_state_outside_graph():
    assert "def position(" not in bundle_all_contrib()


@pytest.mark.parametrize("name", RECORDED)
def test_case_matches_tf1(name, observed):
    assert isinstance(observed[name], dict), observed[name]
    for key, expected in RECORDED[name].items():
        actual = observed[name][key]
        if not isinstance(expected, list):
            assert actual == expected, key
            continue
        assert [fingerprint[0] for fingerprint in actual] == [fingerprint[0] for fingerprint in expected], key
        numbers, recorded = ([fingerprint[1:] for fingerprint in side] for side in (actual, expected))
        np.testing.assert_allclose(numbers, recorded, rtol=1e-4, atol=1e-5, err_msg=key)
