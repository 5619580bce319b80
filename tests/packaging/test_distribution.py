import os
import shutil
import subprocess
import sys

import yaml

OLD = "import tensorflow as tf\n\nprint(tf.log(2.0), tf.contrib.training.HParams(rate=0.1))\n"


def run_command(*command, cwd, env):
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)


def commit_all(directory, env):
    for arguments in ("init -q", "add .", "-c user.name=test -c user.email=test@example.com commit -qm start"):
        subprocess.run(["git", *arguments.split()], cwd=directory, env=env, check=True)


def test_wheel_runs_outside_checkout(wheel, offline, tmp_path):
    (tmp_path / "a.py").write_text(OLD)
    offline["PYTHONPATH"] = f"{wheel}{os.pathsep}{offline['PYTHONPATH']}"
    # -S skips the .pth file through which an editable install finds the checkout.
    result = run_command(sys.executable, "-S", "-m", "tfmigrate", "fix", cwd=tmp_path, env=offline)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "tf.math.log" in (tmp_path / "a.py").read_text()
    assert "class HParams" in (tmp_path / "tf2_support.py").read_text()


def test_pre_commit_hooks(checkout, offline, tmp_path):
    hooks, project = tmp_path / "hooks", tmp_path / "project"
    for name in ("tfmigrate", "rules"):
        shutil.copytree(checkout / name, hooks / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".pre-commit-hooks.yaml"):
        shutil.copy(checkout / name, hooks)
    commit_all(hooks, offline)
    revision = run_command("git", "rev-parse", "HEAD", cwd=hooks, env=offline).stdout.strip()

    project.mkdir()
    config = {"repos": [{"repo": str(hooks), "rev": revision, "hooks": [{"id": "tfmigrate"}, {"id": "tfmigrate-fix"}]}]}
    (project / ".pre-commit-config.yaml").write_text(yaml.safe_dump(config))
    (project / "pyproject.toml").write_text('[tool.tfmigrate]\nexclude = ["vendored.py"]\n')
    (project / "a.py").write_text(OLD)
    (project / "vendored.py").write_text(OLD)
    commit_all(project, offline)

    def pre_commit(*arguments):
        return run_command(sys.executable, "-m", "pre_commit", "run", *arguments, cwd=project, env=offline)

    first = pre_commit("--all-files")
    assert first.returncode == 1 and "a.py:3:7: TFM601" in first.stdout, first.stdout
    assert "files were modified by this hook" in first.stdout
    assert (project / "vendored.py").read_text() == OLD
    assert pre_commit("--all-files").returncode == 0
    assert pre_commit("tfmigrate", "--files", "vendored.py").returncode == 0


def test_github_action_annotates_and_applies_baseline(checkout, tmp_path):
    script = yaml.safe_load((checkout / "action.yml").read_text())["runs"]["steps"][-1]["run"]
    inputs = {"PYTHON": sys.executable, "PATHS": ".", "FORMAT": "github", "BASELINE": "", "OUTPUT": ""}
    env = os.environ | inputs | {"ARGS": "--no-cache --select TFM601"}
    (tmp_path / "a.py").write_text(OLD)
    result = run_command("bash", "-ec", script, cwd=tmp_path, env=env)
    assert result.returncode == 1 and result.stdout.startswith("::error title=tfmigrate (TFM601),file=a.py,line=3")
    run_command("bash", "-ec", script, cwd=tmp_path, env=env | {"ARGS": "--no-cache --write-baseline known.json"})
    assert run_command("bash", "-ec", script, cwd=tmp_path, env=env | {"BASELINE": "known.json"}).returncode == 0
