"""A program's files are written atomically, and `undo` restores them."""

import errno
import os
import shutil
import signal
import subprocess
import sys

import pytest

from tfmigrate import migrate
from tfmigrate.source import journal
from tfmigrate.support.bundle import HEADER

# Runs a command, and sends itself a signal just before the second of the program's files is replaced.
INTERRUPTED = """
import os, sys
from tfmigrate.cli import main

real, swapped = os.replace, []
def replace(source, target):
    if str(target).endswith(".py"):
        swapped.append(target)
        if len(swapped) == 2:
            os.kill(os.getpid(), int(sys.argv[2]))
    real(source, target)
os.replace = replace
main([sys.argv[1]])
"""

KILLED_AFTER_STAGING = """
import os, shutil, signal, sys
from tfmigrate.cli import main

shutil.copymode = lambda *paths: os.kill(os.getpid(), signal.SIGKILL)
main([sys.argv[1]])
"""


def run_until_signal(command, signal_number):
    return subprocess.run(
        [sys.executable, "-c", INTERRUPTED, command, str(int(signal_number))], capture_output=True
    ).returncode


def get_migrated_flags(paths):
    return ["tf.math.log" in path.read_text() for path in paths]


def test_sigterm_is_deferred_until_transaction_commits(work):
    paths = work.write_program()
    assert run_until_signal("fix", signal.SIGTERM) == -signal.SIGTERM
    assert get_migrated_flags(paths) == [True, True]


@pytest.mark.parametrize(("killed", "then"), [("fix", "undo"), ("fix", "fix"), ("undo", "undo")])
def test_next_command_rolls_back_after_sigkill(work, killed, then):
    paths = work.write_program()
    before = work.snapshot()
    if killed == "undo":
        work.run("fix")
    assert run_until_signal(killed, signal.SIGKILL) == -signal.SIGKILL
    assert sorted(get_migrated_flags(paths)) == [False, True]
    assert work.run(then).exit_code == 0
    if then == "fix":
        assert get_migrated_flags(paths) == [True, True]
        work.run("undo")
    assert work.snapshot() == before


@pytest.mark.parametrize(("killed", "recovery"), [("fix", "undo"), ("fix", "fix"), ("undo", "undo")])
def test_files_staged_before_a_kill_are_removed(work, killed, recovery):
    work.write_program()
    if killed == "undo":
        work.run("fix")
    subprocess.run([sys.executable, "-c", KILLED_AFTER_STAGING, killed], capture_output=True)
    assert list(work.root.glob("*.tfmigrate-new"))
    work.write("other.py")
    work.run(recovery, *(["other.py"] if recovery == "fix" else []))
    assert sorted(work.snapshot()) == ["model.py", "other.py", "train.py"]


@pytest.mark.parametrize("operation", ["fsync", "replace"])
def test_enospc_at_any_write_preserves_atomicity(work, monkeypatch, operation):
    paths = work.write_program()
    before, real, failures = work.snapshot(), getattr(os, operation), 0
    while get_migrated_flags(paths) != [True, True]:
        assert work.snapshot() == before
        countdown = iter(range(failures, -100, -1))

        def failing(*arguments, countdown=countdown):
            if next(countdown) == 0:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            return real(*arguments)

        monkeypatch.setattr(os, operation, failing)
        result = work.run("fix", "--no-cache")
        assert result.exit_code == 0 or (result.exit_code == 2 and "No space left" in result.stderr)
        failures += 1
    assert failures > 4


def test_read_only_file_blocks_only_its_program(work, monkeypatch):
    paths = work.write_program()
    paths[0].chmod(0o444)
    if os.geteuid() == 0:  # root may write to anything
        monkeypatch.setattr(os, "access", lambda path, mode: bool(os.stat(path).st_mode & mode << 6))
    work.write("other.py")
    result = work.run("fix")
    assert result.exit_code == 2 and "train.py is read-only" in result.stderr
    assert get_migrated_flags(paths) == [False, False] and work.read("other.py") == work.new
    assert sorted(work.snapshot()) == ["model.py", "other.py", "train.py"]


def test_concurrent_edit_is_preserved(work, monkeypatch):
    paths, real = work.write_program(), migrate.fix_program

    def fix_then_edit(*arguments):
        outcome = real(*arguments)
        work.write("train.py", "# edited\n")
        return outcome

    monkeypatch.setattr(migrate, "fix_program", fix_then_edit)
    result = work.run("fix")
    assert result.exit_code == 2 and "was edited while" in result.stderr
    assert work.read("train.py") == "# edited\n" and get_migrated_flags(paths) == [False, False]


def test_undo_reverts_one_fix_at_a_time(work):
    work.write("a.py", work.needs_support), work.write("b.py")
    start = work.snapshot()
    work.run("fix", "a.py")
    middle = work.snapshot()
    work.run("fix")
    assert work.read(".tfmigrate/.gitignore") == "*\n"
    assert journal.load_originals(work.root)[work.root.resolve() / "a.py"] == start["a.py"]
    for expected in (middle, start):
        assert work.run("undo").exit_code == 0 and work.snapshot() == expected
    assert "nothing to undo" in work.run("undo").stderr
    assert not list((work.root / ".tfmigrate/originals").iterdir())


def test_undo_skips_edited_program_and_restores_others(work):
    paths = work.write_program()
    work.write("other.py")
    work.run("fix")
    work.write("model.py", work.new + "# mine\n")
    result = work.run("undo")
    assert result.exit_code == 1 and "model.py was edited after the fix" in result.stderr
    assert get_migrated_flags(paths) == [True, True] and work.read("other.py") == work.old


@pytest.mark.parametrize("edited", ["a.py", "b.py"])
def test_undo_keeps_the_support_file_that_an_edited_program_needs(work, edited):
    work.write("a.py", work.needs_support), work.write("b.py", work.needs_support)
    work.run("fix")
    work.write(edited, work.read(edited) + "# mine\n")
    assert work.run("undo").exit_code == 1
    assert "class HParams" in work.read("tf2_support.py")


def test_undo_supports_journal_format_1(work, data):
    work.write("a.py", work.new)
    shutil.copytree(data / "journal-1", work.root / ".tfmigrate")
    assert work.run("undo").exit_code == 0 and work.read("a.py") == work.old


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [('"format": 1', '"format": 2', "upgrade"), ('"a.py"', '"../a.py"', "outside the project"), ("{", "", "damaged")],
)
def test_invalid_journal_modifies_nothing(work, old, new, words):
    work.write("a.py")
    work.run("fix")
    entry = ".tfmigrate/journal/000001.json"
    work.write(entry, work.read(entry).replace(old, new))
    result = work.run("undo")
    assert result.exit_code == 2 and words in result.stderr and work.read("a.py") == work.new


def test_unparsable_support_module_blocks_only_dependents(work):
    broken = "def (\n" + HEADER
    work.write("a.py", work.needs_support), work.write("b.py"), work.write("tf2_support.py", broken)
    result = work.run("fix")
    assert result.exit_code == 2 and "tf2_support.py needs more code, but line 1" in result.stderr
    assert [work.read(name) for name in ("a.py", "b.py", "tf2_support.py")] == [work.needs_support, work.new, broken]
