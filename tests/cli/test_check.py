import json
import signal
import subprocess
import sys

import pytest

from tfmigrate import migrate, run
from tfmigrate.cli import terminal


def test_finding_shows_location_source_and_help(work):
    work.write("a.py")
    result = work.run("check")
    assert result.exit_code == 1
    assert result.stdout.startswith("a.py:3:7: TFM601 ")
    assert "    3 | print(tf.log(2.0))\n      |       ^^^^^^\n      help: " in result.stdout
    assert "Checked 1 file: 1 finding." in result.stdout


def test_exit_codes(work):
    assert work.run("check").exit_code == 0
    work.write("good.py", work.new)
    assert work.run("check").exit_code == 0
    work.write("a.py")
    assert work.run("check", "--exit-zero").exit_code == 0
    assert work.run("check", "missing.py").exit_code == 2
    assert "did you mean `check`" in work.run("chekc").stderr


def test_syntax_error_is_always_reported_and_not_fatal(work):
    work.write("a.py")
    work.write("tools/broken.py", "def (\n")
    assert [line.split()[1] for line in work.reported()] == ["TFM601", "TFM901"]
    assert work.reported_files("--select", "TFM1") == ["tools/broken.py"]


def test_internal_error_is_isolated_to_one_program(work, monkeypatch):
    def failing(real):
        def wrapper(program, *arguments):
            if program.paths[0].name == "a.py":
                raise KeyError("boom")
            return real(program, *arguments)

        return wrapper

    monkeypatch.setattr(migrate, "fix_program", failing(migrate.fix_program))
    work.write("a.py"), work.write("b.py")
    result = work.run("fix")
    assert result.exit_code == 2 and "a.py:1:1: TFM904" in result.stdout
    assert (work.read("a.py"), work.read("b.py")) == (work.old, work.new)
    with pytest.raises(KeyError):
        work.run("fix", env={"TFMIGRATE_DEBUG": "1"})


@pytest.mark.parametrize("comment", ["tfmigrate: ignore[TFM601]", "noqa: E501, TFM601"])
def test_suppression_disables_finding_and_fix(work, comment):
    text = work.old.replace("))", f"))  # {comment}")
    work.write("a.py", text)
    assert work.reported() == []
    assert work.run("fix").exit_code == 0
    assert work.read("a.py") == text


def test_unused_suppression_is_reported_unless_rule_is_disabled(work):
    work.write("a.py", work.new.replace("))", "))  # tfmigrate: ignore[TFM601]"))
    assert work.reported() == ["a.py:3:26: TFM903"]
    assert work.reported("--ignore", "TFM601") == []


def test_stdin_overrides_named_file(work):
    work.write("a.py", work.new)
    assert work.reported("--stdin-filename", "a.py", input=work.old) == ["a.py:3:7: TFM601"]
    assert work.reported("-", input=work.old) == ["<stdin>.py:3:7: TFM601"]
    assert work.reported("-", input="def (")[0].endswith("TFM901")


def test_findings_are_independent_of_other_path_arguments(work):
    work.write("common.py", "import tensorflow as tf\n\nlog = tf.log\n")
    work.write("train.py", "from common import *\n\nx = tf.nn.dropout(1.0, 0.9)\n")
    together = work.reported("--no-cache")
    assert len(together) == 2
    assert work.reported("--no-cache", "common.py") + work.reported("--no-cache", "train.py") == together


def test_color_option_and_environment_variables(work):
    work.write("a.py")
    assert "\x1b[" not in work.run("check").stdout
    assert "\x1b[" in work.run("check", "--color=always").stdout
    assert "\x1b[" in work.run("check", env={"FORCE_COLOR": "1"}).stdout
    assert "\x1b[" not in work.run("check", env={"FORCE_COLOR": "1", "NO_COLOR": "1"}).stdout


def test_progress_bar_is_drawn_on_tty_and_erased(work, monkeypatch, capfd):
    monkeypatch.setattr(terminal, "QUIET_SECONDS", 0)
    work.write("a.py"), work.write("b.py")
    with terminal.show_progress_bar() as progress:
        assert progress is None
    monkeypatch.setattr(sys.stderr, "isatty", lambda: True)
    with terminal.show_progress_bar() as progress:
        run.check(".", progress=progress)
        assert "] 1/2 files" in capfd.readouterr().err
        signal.raise_signal(signal.SIGALRM)
    drawn = capfd.readouterr().err
    assert "] 2/2 files" in drawn and drawn.endswith(terminal.ERASE_LINE)


def test_statistics(work):
    work.write("a.py"), work.write("b.py")
    assert work.run("check", "--statistics").stdout.split()[:2] == ["2", "TFM601"]
    (row,) = json.loads(work.run("check", "--statistics", "--output-format=json").stdout)
    assert (row["code"], row["count"]) == ("TFM601", 2)


def test_rule_command_lists_and_explains_rules(work):
    assert "TFM101" in work.run("rule").stdout
    assert "Before:" in work.run("rule", "tfm502").stdout
    assert work.run("rule", "untracked-weights").stdout.startswith("TFM501")
    assert work.run("rule", "TFM699").exit_code == 2


def test_completion_offers_rule_codes(work):
    assert "_TFMIGRATE_COMPLETE" in work.run("completion", "zsh").stdout
    words = {"COMP_WORDS": "tfmigrate check --select TFM101,TFM50", "COMP_CWORD": "3"}
    result = work.run(prog_name="tfmigrate", env={"_TFMIGRATE_COMPLETE": "bash_complete", **words})
    assert "plain,TFM101,TFM504" in result.stdout.split()


@pytest.mark.parametrize(("command", "heavy"), [("check", {"tensorflow", "libcst", "fissix"}), ("fix", {"tensorflow"})])
def test_heavy_libraries_are_not_imported(work, command, heavy):
    work.write("a.py")
    arguments = [sys.executable, "-X", "importtime", "-m", "tfmigrate", command]
    log = subprocess.run(arguments, capture_output=True, text=True).stderr
    imported = {line.rpartition("|")[2].strip() for line in log.splitlines()}
    assert "tfmigrate.run" in imported and not imported & heavy


def test_python_api(work):
    path = work.write("a.py")
    assert [(finding.path, finding.code) for finding in run.check("a.py").findings] == [(path, "TFM601")]
    assert run.check(["."], configuration=run.Configuration({"ignore": ["TFM6"]})).findings == []
    assert run.fix(".", write=False).changes == {path: (work.old.encode(), work.new.encode())}
    assert [outcome.status for outcome in run.fix(".").outcomes] == ["native"]
    assert run.undo().restored == [path]


@pytest.mark.parametrize("option", ["check -o", "fix -o", "check --write-baseline", "report --html", "verify --html"])
def test_output_options_do_not_overwrite_source_files(work, option):
    work.write_program()
    before = work.snapshot()
    result = work.run(*option.split(), "model.py", "train.py")
    assert result.exit_code == 2 and "model.py is code" in result.stderr and work.snapshot() == before


@pytest.mark.parametrize(
    ("text", "reported"),
    [
        ("import numpy as np\nx = np.int(2)\n", True),
        ("import os, numpy as arrays\nx = arrays.NaN\n", True),
        ("from scipy import misc as m\nx = m.imread('a')\n", True),
        ("import numpy as np\nx = np.ones(2).str\n", False),
    ],
)
def test_non_tensorflow_file_is_parsed_only_for_removed_apis(work, text, reported):
    work.write("a.py", text), work.write("b.py", "import numpy\ndef (\n")
    assert work.reported_files() == ["a.py"] * reported
    assert work.reported_files("b.py") == ["b.py"]


def test_non_tensorflow_session_is_ignored(work):
    work.write("noxfile.py", "def tests(session):\n    session.run('pytest')\n"), work.write("template.py", "def (\n")
    assert work.reported() == []
