import random
import subprocess
import sys

import pytest

from tfmigrate import migrate, run
from tfmigrate.engine import incremental

HEADERS = [
    "import tensorflow as tf",
    "import tensorflow.compat.v1 as tf",
    "from {other} import *",
    "from {other} import tf",
    "import numpy as tf",
    "import pkg\ntf = pkg.inner.tf",
    "import pkg.inner\nimport tensorflow as tf",
    "import {other}\nimport tensorflow as tf\nengine = {other}.engine",
    "from {other} import engine as tf\nfrom {other} import Base as Parent",
]
LINES = [
    "x = tf.log(2.0)",
    "x = tf.nn.dropout(1.0, 0.9)",
    "x = tf.log(2.0)  # noqa: TFM601",
    "tf.random.set_seed(0)",
    "x = tf.placeholder(tf.float32)",
    "print(tf.Session().run(tf.constant(1)))",
    "import {other}",
    "# a comment",
    "# TF_USE_LEGACY_KERAS",
    "engine = tf",
    "engine = None",
    "def rebind():\n    global engine\n    engine = 1",
    "y = engine.log(2.0)",
    "import {other}\ny = {other}.engine.log(2.0)",
    "Parent = tf.keras.Model",
    "class Base(Parent): pass",
    "class Base(tf.Module): pass",
    "class Base: pass",
    "from {other} import Base\nclass Net(Base):\n    def __init__(self):\n        self.w = {{tf.Variable(1.0)}}",
    "def broken(",
]
FILES = ["a.py", "b.py", "c.py", "d.py", "pkg/inner.py"]


def generate_fragment(rng, parts):
    weights = [1 if "broken" in part else 8 for part in parts]
    return rng.choices(parts, weights)[0].format(other=rng.choice("abcd")) + "\n"


def apply_random_edit(rng, parts):
    """Replace the header in `parts`, or add, remove or move another fragment."""
    choice = rng.random()
    if choice < 0.15:
        parts[0] = generate_fragment(rng, HEADERS)
        return
    taken = parts.pop(rng.randrange(1, len(parts))) if len(parts) > 1 and choice < 0.6 else None
    if not taken or choice < 0.3:
        parts.insert(rng.randint(1, len(parts)), taken or generate_fragment(rng, LINES))


@pytest.fixture
def checked(monkeypatch):
    """Record the names of the files that are checked on a cache miss."""
    names, real = [], migrate.check_file

    def recording(program, path, settings):
        names.append(path.name)
        return real(program, path, settings)

    monkeypatch.setattr(migrate, "check_file", recording)
    return names


@pytest.mark.parametrize("seed", range(6))
def test_cached_and_uncached_results_agree_after_random_edits(work, seed):
    rng = random.Random(seed)
    work.write("pkg/__init__.py", "")
    modules = {
        name: [generate_fragment(rng, HEADERS), *(generate_fragment(rng, LINES) for _ in range(4))] for name in FILES
    }
    for name in FILES:
        work.write(name, "".join(modules[name]))
    for _ in range(30):
        name = rng.choice(FILES)
        apply_random_edit(rng, modules[name])
        path = work.write(name, "".join(modules[name]))
        if rng.random() < 0.05:
            path.unlink()
        overrides = rng.choice([{}] * 8 + [{"era": "tf1"}, {"ignore": ["TFM601"]}])
        cached, fresh = (run.check(".", configuration=run.Configuration(overrides), cache=on) for on in (True, False))
        assert cached == fresh


@pytest.mark.parametrize(
    ("edited", "addition", "expected"),
    [
        ("base.py", "", []),
        ("top.py", "x = 1", ["top.py"]),
        ("base.py", "# a comment", ["base.py"]),
        ("base.py", "def unused(): pass", ["base.py"]),
        ("base.py", "def inner(): return 2", ["base.py", "middle.py", "top.py"]),
        ("base.py", "from os import *", ["base.py", "middle.py", "other.py", "top.py"]),
    ],
)
def test_edit_invalidates_only_dependent_files(work, checked, edited, addition, expected):
    work.write("base.py", work.old + "def inner(): return 1\ndef outer(): return inner()\n")
    work.write("middle.py", "import base\nalias = base.outer\n")
    work.write("top.py", "from middle import alias\n")
    work.write("other.py", "import middle\ndef local(inner): return inner\n")
    run.check(".")
    checked.clear()
    work.write(edited, work.read(edited) + addition)
    run.check(".")
    assert checked == expected


def test_concurrent_runs_share_cache(work):
    work.write_program()
    command = [sys.executable, "-m", "tfmigrate", "check", "--output-format=concise"]
    running = [subprocess.Popen(command, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    assert {process.communicate()[0] for process in running} == {work.run(*command[3:]).stdout}
    assert {process.returncode for process in running} == {1}


def test_implicit_dependency_invalidates_cache(work):
    work.write("pkg/__init__.py", "import tensorflow\n"), work.write("pkg/inner.py", "import tensorflow as tf\n")
    work.write("main.py", "import pkg.inner\nimport user\n")
    work.write("user.py", "import pkg\n\npkg.inner.tf.log(2.0)\n")
    assert work.reported_files() == ["user.py"]
    work.write("pkg/inner.py", "import tensorflow\nimport math as tf\n")
    assert work.reported_files() == []


@pytest.mark.parametrize("damage", [lambda data: data[:50], lambda data: data.replace(b"TFM601", b"TFM602")])
def test_corrupt_cache_is_ignored(work, tmp_path, damage):
    work.write("a.py")
    expected = work.reported()
    (record,) = (tmp_path / "cache").rglob("*.record")
    record.write_bytes(damage(record.read_bytes()))
    assert work.reported() == expected


def test_unwritable_cache_is_ignored(work):
    work.write("a.py")
    assert work.reported(env={"TFMIGRATE_CACHE_DIR": "a.py"}) == ["a.py:3:7: TFM601"]


def test_output_is_independent_of_job_count(work, monkeypatch):
    monkeypatch.setattr(incremental, "FILES_PER_TASK", 2)
    work.write("base.py")
    for number in range(5):
        work.write(f"alone{number}.py", work.needs_support)
        work.write(f"part{number}.py", "import base\n" + work.old)
    for command in (["check"], ["fix", "--diff"]):
        one, three = (work.run(*command, "--no-cache", "--jobs", jobs) for jobs in (1, 3))
        assert one.exit_code == 1 and (one.stdout, one.stderr) == (three.stdout, three.stderr)
