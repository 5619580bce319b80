"""Colour and the progress bar, which appear on a terminal only."""

import io
import os
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import click

QUIET_SECONDS = 1.0  # a shorter run needs no bar
BAR_WIDTH = 30
ERASE_LINE = "\r\x1b[K"


def configure_terminal(color: str) -> None:
    if color == "auto" and os.environ.get("NO_COLOR"):
        color = "never"
    elif color == "auto" and os.environ.get("FORCE_COLOR"):
        color = "always"
    click.get_current_context().color = None if color == "auto" else color == "always"
    if isinstance(sys.stdout, io.TextIOWrapper):  # a source line may not be encodable for the console
        sys.stdout.reconfigure(errors="backslashreplace")


@contextmanager
def show_progress_bar(enabled: bool = True) -> Iterator[Callable[[int, int], None] | None]:
    """Yield the progress callback, or None without a terminal. A timer also redraws the bar during a large program."""
    if not (enabled and sys.stderr.isatty()):
        yield None
        return
    start, progress = time.monotonic(), (0, 0)

    def draw_bar(*_: object) -> None:
        (done, total), seconds = progress, time.monotonic() - start
        if seconds >= QUIET_SECONDS:
            filled = "#" * (BAR_WIDTH * done // max(total, 1))
            counts = f"{done}/{total} files" if total else "finding programs"
            _write_status_line(f"[{filled:<{BAR_WIDTH}}] {counts}, {seconds:.0f} s")

    def update_progress(done: int, total: int) -> None:
        nonlocal progress
        progress = done, total
        draw_bar()

    try:
        with _call_every_second(draw_bar):
            yield update_progress
    finally:
        if time.monotonic() - start >= QUIET_SECONDS:
            _write_status_line("")


def _write_status_line(line: str) -> None:
    os.write(sys.stderr.fileno(), (ERASE_LINE + line).encode())  # unbuffered, so safe in a signal handler


@contextmanager
def _call_every_second(handler: Callable[..., None]) -> Iterator[None]:
    """Call `handler` every second from a signal. A thread would be unsafe, because workers are forked."""
    if sys.platform == "win32":
        yield
        return
    previous = signal.signal(signal.SIGALRM, handler)
    signal.setitimer(signal.ITIMER_REAL, 1, 1)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, previous)
