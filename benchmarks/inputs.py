"""Benchmark inputs: pinned packages, and generated programs of any size."""

import ast
import json
import shutil
import subprocess
import sys
from pathlib import Path

PINNED_VERSIONS = {"tensor2tensor": "1.14.1", "stable-baselines": "2.10.2", "tensorlayer": "1.11.1", "django": "5.1.4"}

_LAYER = """
def layer_{n}(inputs):
    with tf.variable_scope("layer_{n}"):
        weights = tf.get_variable("weights", [4, 4], initializer=tf.truncated_normal_initializer(stddev=0.1))
        bias = tf.get_variable("bias", [4], initializer=tf.zeros_initializer())
        hidden = tf.nn.dropout(tf.tanh(tf.matmul(inputs, weights) + bias), 0.9)
        return hidden - tf.log(tf.reduce_sum(tf.exp(hidden), 1, keep_dims=True))

"""
_TRAINING = """\
loss = tf.reduce_mean(tf.square(hidden))
train = tf.train.AdamOptimizer(0.01).minimize(loss)
with tf.Session() as sess:
    sess.run(tf.global_variables_initializer())
    for step in range(10):
        print(sess.run([train, loss], {x: [[1.0, 2.0, 3.0, 4.0]]})[1])
"""
_IMPORT = "import tensorflow as tf\n"


class InputFactory:
    """Each method creates a repository under `directory`, and returns its root."""

    def __init__(self, directory: Path) -> None:
        self._directory = directory
        self._repository_count = 0

    def create_repository(self) -> Path:
        self._repository_count += 1
        root = self._directory / f"input-{self._repository_count}"
        subprocess.run(["git", "init", "--quiet", root], check=True)
        return root

    def copy_package(self, name: str) -> Path:
        """Copy the package `name` into a new repository. It is a pure-Python wheel, so installing it runs no code."""
        installed = self._directory / name
        if not installed.exists():
            options = ["--quiet", "--no-deps", "--no-compile", "--only-binary", ":all:", "--target", str(installed)]
            command = [sys.executable, "-m", "pip", "install", *options, f"{name}=={PINNED_VERSIONS[name]}"]
            if (result := subprocess.run(command, capture_output=True, text=True)).returncode:
                sys.exit(result.stderr)
        module, root = name.replace("-", "_"), self.create_repository()
        shutil.copytree(installed / module, root / module)
        return root

    def generate_notebooks(self, name: str) -> Path:
        """Convert each module of package `name` that imports TensorFlow to a notebook, one cell per statement."""
        package, root = self.copy_package(name), self.create_repository()
        for number, path in enumerate(sorted(package.rglob("*.py"))):
            text = path.read_text(encoding="utf-8")
            if _IMPORT in text:
                sources = ["%matplotlib inline", *map(ast.unparse, ast.parse(text).body)]
                cells = [{"cell_type": "code", "metadata": {}, "outputs": [], "source": code} for code in sources]
                notebook = {"cells": cells, "metadata": {}, "nbformat": 4, "nbformat_minor": 2}
                (root / f"{number}.ipynb").write_text(json.dumps(notebook, indent=1))
        return root

    def generate_scripts(self, count: int, layer_count: int = 3) -> Path:
        root = self.create_repository()
        definitions = "".join(_LAYER.format(n=n) for n in range(layer_count))
        for number in range(count):
            (root / f"train_{number}.py").write_text(_IMPORT + definitions + _generate_training_code(layer_count))
        return root

    def generate_long_script(self, layer_count: int) -> Path:
        return self.generate_scripts(1, layer_count)

    def generate_modules(self, count: int) -> Path:
        """Generate one program with `count` modules, one for each layer."""
        root = self.create_repository()
        for n in range(count):
            (root / f"part_{n}.py").write_text(_IMPORT + _LAYER.format(n=n))
        imports = "".join(f"from part_{n} import layer_{n}\n" for n in range(count))
        (root / "train.py").write_text(_IMPORT + imports + _generate_training_code(count))
        return root


def _generate_training_code(layer_count: int) -> str:
    calls = "".join(f"hidden = layer_{n}({'hidden' if n else 'x'})\n" for n in range(layer_count))
    return f"x = tf.placeholder(tf.float32, [None, 4])\n{calls}{_TRAINING}"
