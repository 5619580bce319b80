"""Records the messages that the program's own code logs through `logging`, `absl.logging` or `tf.logging`."""

from __future__ import annotations

import logging
import sys
import traceback

from .recorder import Recorder

# The frames between a logging call and its handlers. AutoGraph calls functions through its `impl` package.
_LOGGING_MODULES = (
    "logging.",
    "absl.logging.",
    "tensorflow.python.platform.tf_logging.",
    "tensorflow.python.autograph.impl.api.",
)


def capture_log_messages(recorder: Recorder) -> None:
    """Only the message is recorded: a handler's format adds times, process IDs and line numbers."""
    call_handlers, emit = logging.Logger.callHandlers, logging.StreamHandler.emit

    def record_message(self: logging.Logger, record: logging.LogRecord) -> None:
        frames = (frame for frame, _ in traceback.walk_stack(sys._getframe(1)))
        caller = next((frame for frame in frames if not _is_logging_module(frame.f_globals.get("__name__"))), None)
        if caller is not None and recorder.is_user_file(caller.f_globals.get("__file__") or ""):
            recorder.write_log_message(_format_message(record))
        call_handlers(self, record)

    def emit_unless_stdout(self: logging.StreamHandler, record: logging.LogRecord) -> None:  # type: ignore[type-arg]
        if self.stream not in (sys.stdout, sys.__stdout__):
            emit(self, record)

    logging.Logger.callHandlers = record_message  # type: ignore[method-assign]
    logging.StreamHandler.emit = emit_unless_stdout  # type: ignore[assignment]


def _is_logging_module(name: str | None) -> bool:
    return f"{name}.".startswith(_LOGGING_MODULES)


def _format_message(record: logging.LogRecord) -> str:
    try:
        return record.getMessage()
    except Exception:  # `logging` reports a formatting error and continues
        return f"{record.msg} (could not be formatted)"
