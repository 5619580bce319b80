"""Translates `tf.ConfigProto` settings to `tf.config` calls, which must run before TensorFlow initializes devices."""

import ast
import re
from itertools import pairwise
from typing import NamedTuple

from tfmigrate.analysis.interpreter.trace import Trace
from tfmigrate.analysis.interpreter.values import StatementExecution
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.fragments import Header, Line
from tfmigrate.lift.naming import make_unique_name
from tfmigrate.lift.syntax import get_name_hint
from tfmigrate.lift.training.session_settings import (
    Condition,
    Expression,
    SessionSettings,
    Setting,
    are_exclusive,
    collect_session_settings,
    get_conditions,
)
from tfmigrate.lift.training.startup import find_startup_event, relocate_expression

_SETTERS = {
    "intra_op_parallelism_threads": "tf.config.threading.set_intra_op_parallelism_threads",
    "inter_op_parallelism_threads": "tf.config.threading.set_inter_op_parallelism_threads",
    "allow_soft_placement": "tf.config.set_soft_device_placement",
    "log_device_placement": "tf.debugging.set_log_device_placement",
}
_GPU_FIELDS = ("visible_device_list", "device_count GPU", "allow_growth")
_FIELDS = (*_GPU_FIELDS, "device_count CPU", *_SETTERS)  # in the order of their calls
# TF1 created its thread pools and GPU allocators once, from the settings of the first session.
_PROCESS_WIDE_FIELDS = {*_FIELDS} - {"device_count GPU", "device_count CPU", "log_device_placement"}
_GPUS = 'tf.config.list_physical_devices("GPU")'


class _Call(NamedTuple):
    """The code for one setting."""

    tests: tuple[str, ...]
    code: str


def translate_session_configs(graph: GraphAnalysis, edits: LiftEdits) -> None:
    """Add `tf.config` calls to each entry point, and a remark for each setting that has no exact translation."""
    selects_gpus = any("CUDA_" in file.text for file in {frame.file for frame in graph.trace.frames})
    if not selects_gpus and not any(node.kind == "config" for node in graph.nodes):
        return
    trace, sessions = graph.trace, collect_session_settings(graph)
    translated: set[Setting] = set()
    for start, end in pairwise([*trace.entry_indices, len(trace.log)]):
        opened = [
            entry
            for entry in sessions
            if start <= entry.session.trace_index < end
            and trace.synthetic_calls.keys().isdisjoint(entry.session.execution.iter_ancestors())
        ]
        if any(selects_gpus or entry.settings for entry in opened):
            startup = find_startup_event(trace, [entry.session for entry in opened], start, end)
            translator = _Translator(trace, startup, opened)
            if lines := translator.create_lines():
                edits.insert_lines(startup.frame.file, startup.statement, lines, after=False)
            translated |= translator.translated
            for value in translator.late_assignments:
                message = "TF2 reads CUDA environment variables at its first op. Move this assignment before that."
                edits.remarks.append(value.frame.file.create_finding(value.node, "TFM202", message))
    for setting in (setting for entry in sessions for setting in entry.settings):
        if setting not in translated and not _is_default(setting.field, setting.value.node):
            edits.remarks.append(
                setting.value.frame.file.create_finding(setting.value.node, "TFM202", _explain_dropped_setting(setting))
            )


class _Translator:
    def __init__(self, trace: Trace, startup: StatementExecution, sessions: list[SessionSettings]) -> None:
        self._trace, self._startup, self._sessions = trace, startup, sessions
        taken = {name.id for name in startup.frame.file.find_nodes(ast.Name)} | set(startup.frame.module.cells)
        self._gpu_name, self._index_name = make_unique_name("gpu", taken), make_unique_name("index", taken)
        self.translated: set[Setting] = set()
        self.late_assignments: list[Expression] = []

    def create_lines(self) -> list[Line]:
        assignments = self._copy_cuda_assignments()
        # Listing the GPUs would make CUDA ignore an assignment that comes later.
        fields = [field for field in _FIELDS if field not in _GPU_FIELDS or assignments is not None]
        calls = [*(assignments or ()), *(call for field in fields for call in self._translate_field(field))]
        executions = sum(
            event.statement is self._startup.statement for event in self._trace.get_records(StatementExecution)
        )
        guard = ('__name__ == "__main__"',) * (executions > 1)  # another entry point imports this one
        return [Line((call.code,), tuple(Header("if", test) for test in (*guard, *call.tests))) for call in calls]

    def _copy_cuda_assignments(self) -> list[_Call] | None:
        """Return copies of the assignments to CUDA environment variables between startup and the first session.

        TF1 read those variables when it opened that session. The result is None if one cannot be copied.
        """
        calls = []
        for event in self._trace.get_records(
            StatementExecution, self._startup.start, self._sessions[0].session.trace_index
        ):
            match event.statement:
                case ast.Assign(targets=[ast.Subscript(container, ast.Constant(str(key)))], value=value):
                    if not key.startswith("CUDA_"):
                        continue
                    parts = [Expression(part, event.frame, event) for part in (container, value)]
                    environment, copied = (relocate_expression(self._trace, part, self._startup) for part in parts)
                    conditions = self._get_open_conditions(get_conditions(event.statement, event.frame, event))
                    tests = [self._relocate_condition(condition) for condition in conditions]
                    if environment is None or copied is None or None in tests:
                        self.late_assignments.append(parts[1])
                        return None
                    code = f'{ast.unparse(environment)}["{key}"] = {ast.unparse(copied)}'
                    calls.append(_Call(tuple(filter(None, tests)), code))
        return calls

    def _translate_field(self, field: str) -> list[_Call]:
        sessions, first = self._sessions, self._sessions[0]
        if all(self._has_literal_values(session, field) for session in sessions):
            calls = [self._translate_session(session, field, keeps_conditions=False) for session in sessions]
            if calls[0] is not None and all(other == calls[0] for other in calls):
                return self._mark_translated(field, sessions, calls[0])
        calls = [self._translate_session(session, field, keeps_conditions=True) for session in sessions]
        if field in _PROCESS_WIDE_FIELDS and calls[0] is not None and not self._get_open_conditions(first.conditions):
            agreeing = [
                session for session, session_calls in zip(sessions, calls, strict=True) if session_calls == calls[0]
            ]
            return self._mark_translated(field, agreeing, calls[0])
        if None in calls:
            return []
        if all(other == calls[0] for other in calls):
            return self._mark_translated(field, sessions, calls[0] or [])
        if are_exclusive([session.conditions for session in sessions]):
            return self._mark_translated(field, sessions, [call for group in calls for call in group or ()])
        return []

    def _has_literal_values(self, session: SessionSettings, field: str) -> bool:
        values = (self._relocate_value(setting) for setting in session.settings if setting.field == field)
        return all(isinstance(value, ast.Constant) for value in values)

    def _mark_translated(self, field: str, sessions: list[SessionSettings], calls: list[_Call]) -> list[_Call]:
        self.translated.update(
            setting for session in sessions for setting in session.settings if setting.field == field
        )
        return calls

    def _translate_session(self, session: SessionSettings, field: str, *, keeps_conditions: bool) -> list[_Call] | None:
        """Return the calls that give `field` the value that it has in `session`, or None if there are no exact ones."""
        settings = [setting for setting in session.settings if setting.field == field]
        while len(settings) > 1 and set(settings[1].conditions) <= set(settings[0].conditions):
            del settings[0]  # the next assignment always overwrites it
        is_overridden = not are_exclusive([setting.conditions for setting in settings])
        if is_overridden and field not in _SETTERS:
            return None
        calls = []
        for setting in settings:
            conditions = dict.fromkeys((*session.conditions, *setting.conditions))
            retained = [
                condition for condition in conditions if keeps_conditions or condition not in session.conditions
            ]
            tests = [self._relocate_condition(condition) for condition in self._get_open_conditions(tuple(retained))]
            value = self._relocate_value(setting)
            if value is None or None in tests or not setting.is_resolved:
                return None
            is_needed = is_overridden or not _is_default(field, value)
            if (code := self._create_code(field, value) if is_needed else "") is None:
                return None
            calls += [_Call(tuple(filter(None, tests)), code)] * bool(code)
        return calls

    def _get_open_conditions(self, conditions: tuple[Condition, ...]) -> list[Condition]:
        """Return those of `conditions` that do not already hold at the startup statement."""
        enclosing = set(self._startup.iter_ancestors()) - {self._startup}
        return [condition for condition in conditions if condition.test.event not in enclosing]

    def _relocate_value(self, setting: Setting) -> ast.expr | None:
        return relocate_expression(self._trace, setting.value, self._startup)

    def _relocate_condition(self, condition: Condition) -> str | None:
        test = relocate_expression(self._trace, condition.test, self._startup)
        if test is None or condition.is_true:
            return ast.unparse(test) if test else None
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not):
            return ast.unparse(test.operand)
        return ast.unparse(ast.UnaryOp(ast.Not(), test))

    def _create_code(self, field: str, value: ast.expr) -> str | None:
        text, gpu, index = ast.unparse(value), self._gpu_name, self._index_name
        operand = text if isinstance(value, ast.Name | ast.Attribute | ast.Call | ast.Constant) else f"({text})"
        if field.endswith("_threads"):
            if isinstance(value, ast.UnaryOp):
                return None  # a negative count selected the calling thread, and TF2 rejects it
            is_number = isinstance(value, ast.BinOp) or text.isdigit() or get_name_hint(value) in ("int", "cpu_count")
            text = text if is_number else f"{operand} or 0"  # ConfigProto accepted None
        elif field in (*_SETTERS, "allow_growth") and text not in ("True", "False"):
            text = f"bool({text})"
        if field in _SETTERS:
            return f"{_SETTERS[field]}({text})"
        if field == "allow_growth":
            return f"for {gpu} in {_GPUS}:\n\ttf.config.experimental.set_memory_growth({gpu}, {text})"
        if field == "device_count GPU":
            devices = "[]" if text == "0" else f'tf.config.get_visible_devices("GPU")[:{text}]'
            return f'tf.config.set_visible_devices({devices}, "GPU")'
        if field == "device_count CPU":
            arguments = (
                f'tf.config.list_physical_devices("CPU")[0], [tf.config.LogicalDeviceConfiguration()] * {operand}'
            )
            return f"tf.config.set_logical_device_configuration(\n\t{arguments}\n)"
        if not isinstance(value, ast.Constant):
            test = f'not {operand} or str({index}) in {operand}.replace(" ", "").split(",")'
        else:
            indices = [part.strip() for part in str(value.value).split(",")]
            if not all(map(str.isdigit, indices)) or indices != sorted(indices, key=int):
                return None  # TF2 cannot renumber the GPUs
            test = f"{index} in [{', '.join(indices)}]"
        selection = f"[{gpu} for {index}, {gpu} in enumerate({_GPUS}) if {test}]"
        return f'tf.config.set_visible_devices(\n\t{selection},\n\t"GPU",\n)'


def _is_default(field: str, value: ast.expr) -> bool:
    """Return whether TF2 behaves as `value` says without any call."""
    if not isinstance(value, ast.Constant):
        return False
    if field in ("device_count CPU", "per_process_gpu_memory_fraction"):
        return value.value in (0, 1)
    return not value.value and field != "device_count GPU"


def _explain_dropped_setting(setting: Setting) -> str:
    target = "**" if setting.field == "**" else re.sub(r" (.*)", r"['\1']", setting.field) + "="
    assignment = f"`{target}{ast.unparse(setting.value.node)}`"
    if setting.field == "per_process_gpu_memory_fraction":
        reason = "TF2 limits GPU memory in megabytes. Use tf.config.set_logical_device_configuration."
    elif setting.field in _FIELDS or setting.field in ("device_count", "**"):
        reason = "TF2 needs one value for the process, before its first op. Set it there with tf.config."
    else:
        reason = "it has no exact equivalent in tf.config."
    return f"The session setting {assignment} was dropped: {reason}"
