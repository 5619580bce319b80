from pathlib import Path

import pytest
from click.testing import CliRunner

from tfmigrate.cli import main


class Workspace:
    """An empty repository that is the working directory, with helpers that run the CLI in it."""

    old = "import tensorflow as tf\n\nprint(tf.log(2.0))\n"
    new = "import tensorflow as tf\n\nprint(tf.math.log(2.0))\n"
    needs_support = "import tensorflow as tf\n\nprint(tf.contrib.training.HParams(rate=0.1).rate)\n"

    def __init__(self, root):
        self.root = root

    def write(self, name, text=old):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text if isinstance(text, bytes) else text.encode())
        return path

    def write_program(self):
        """Write a program of two modules, and return their paths."""
        return self.write("train.py", "import model\n" + self.old), self.write("model.py")

    def read(self, name):
        return (self.root / name).read_bytes().decode()

    def snapshot(self):
        files = (path for path in self.root.rglob("*") if path.is_file() and ".tfmigrate" not in path.parts)
        return {path.relative_to(self.root).as_posix(): path.read_bytes() for path in files}

    def run(self, *arguments, **options):
        return CliRunner().invoke(main, [str(argument) for argument in arguments], catch_exceptions=False, **options)

    def reported(self, *arguments, **options):
        """Return the location and code of each finding of `check`."""
        result = self.run("check", "--output-format=concise", "--quiet", *arguments, **options)
        assert result.exit_code == bool(result.stdout), result.output
        return [" ".join(line.split()[:2]) for line in result.stdout.splitlines()]

    def reported_files(self, *arguments):
        return sorted({line.partition(":")[0] for line in self.reported(*arguments)})


@pytest.fixture
def work(tmp_path, monkeypatch):
    root = tmp_path.resolve() / "project"
    (root / ".git").mkdir(parents=True)
    monkeypatch.chdir(root)
    monkeypatch.setenv("TFMIGRATE_CACHE_DIR", str(tmp_path / "cache"))
    for name in ("TFMIGRATE_DEBUG", "TFMIGRATE_NO_CACHE", "NO_COLOR", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)
    return Workspace(root)


@pytest.fixture
def data():
    return Path(__file__).parent / "data"
