"""Calls of code that is not interpreted.

By default such code may mutate everything that its arguments reach, return an alias of any of it, and call back any
function or method that it is given. The categories in rules/flow/python.yaml are the exceptions.
"""

from functools import partial

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.aliasing import find_reachable_storage, get_item_storage, get_storage
from tfmigrate.analysis.interpreter.items import ItemModel
from tfmigrate.analysis.interpreter.store import Arguments
from tfmigrate.analysis.interpreter.trace import Mark, Read, RunTimeCallback, Write
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    NONE,
    RUNTIME_KINDS,
    ClassValue,
    Const,
    FunctionValue,
    Instance,
    PartialCall,
    SequenceValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_constant,
    get_options,
    is_none,
    join_values,
    walk_value,
)


class ExternalCallModel(ItemModel):
    def call_unknown(self, origin: str, arguments: Arguments, *, is_pure: bool, method: str = "") -> Value:
        """Interpret a call of the function named `origin`, or of `method` on an object that `origin` returned."""
        values = arguments.get_values()
        if not is_pure:
            self.record_mark("impure", origin)
        is_trusted = (
            is_pure
            or is_in_category(origin, "preserves arguments")
            or is_in_category(method, "methods that preserve arguments")
        )
        for value in values:
            self.check_string_conversion(value)
        result = UnknownPythonValue(self.execution, origin=_get_result_origin(origin))
        if is_in_category(origin, "harmless"):
            self._invoke_callbacks([value for value in values if isinstance(value, Instance)], origin, is_trusted=True)
            return result
        for value in values:
            self._check_graph_escape(value, origin)
            if isinstance(value, SequenceValue) and value.lazy_evaluation:
                self.consume_sequence(value)
        self._mutate_output_arguments(arguments)
        parts = [part for value in values for part in walk_value(value, receivers=False)]
        self._invoke_callbacks(parts, origin, is_trusted=is_trusted)
        result.callbacks = tuple(part for part in parts if isinstance(part, FunctionValue | PartialCall))
        if is_in_category(origin, "keeps its arguments") and not method:
            self.record_stored_values(result, [value for value in values if not _is_array_copy(origin, value)])
        if is_in_category(origin, "estimators") and get_constant(arguments.kwargs.get("copy"), True) is False:
            result.origin = f"in-place {origin}"
        if not is_trusted:
            result.views = find_reachable_storage(values)
            for holder in result.views:
                self.invalidate_contents(holder, self.site)
            for instance in (part for part in parts if isinstance(part, Instance)):
                self.invalidate_attributes(instance)
        return result

    def call_unknown_method(self, receiver: UnknownPythonValue, name: str, arguments: Arguments) -> Value:
        origin = receiver.origin
        is_pure = is_in_category(name, "pure methods") and not {"inplace", "out"} & arguments.kwargs.keys()
        is_pure &= is_in_category(origin, "plain data") or not is_in_category(name, "pure methods of plain data only")
        receiver.is_closed |= name == "close"
        if not is_pure:
            self.mutate_value(receiver, self.site)
            callbacks = [receiver.callbacks, *(getattr(holder, "callbacks", ()) for holder in receiver.views)]
            self._invoke_callbacks([callback for group in callbacks for callback in group], origin, is_trusted=False)
        result = self.call_unknown(
            "text" if name in ("format", "join") else origin, arguments, is_pure=is_pure, method=name
        )
        assert isinstance(result, UnknownPythonValue)
        if is_in_category(name, "methods that mutate their argument"):
            self.mutate_value(arguments.get_value(0) or NONE, self.site)
        if not is_pure:
            self.record_stored_values(receiver, arguments.get_values())
            receiver.callbacks = tuple(dict.fromkeys([*receiver.callbacks, *result.callbacks]))
        if name == "copy" and not is_in_category(origin, "arrays"):  # a shallow copy shares its items
            self.record_stored_values(result, [receiver])
        if is_view(name, arguments) or not (is_pure or is_in_category(name, "methods that return a new object")):
            result.views = tuple(dict.fromkeys([*result.views, *get_item_storage(receiver)]))
        return result

    def check_string_conversion(self, value: Value) -> None:
        """Record that `value` may be converted to a string, since TF1 printed an unknown dimension as "?"."""
        if isinstance(value, UnknownPythonValue) and value.origin in ("shape", "dimension"):
            self.record_mark("shape", "text", value)

    def _mutate_output_arguments(self, arguments: Arguments) -> None:
        self.mutate_value(arguments.kwargs.get("out", NONE))
        overwrites = any(key.startswith("overwrite") for key in arguments.kwargs)
        if overwrites or get_constant(arguments.kwargs.get("copy"), True) is False:
            self.mutate_value(arguments.get_value(0) or NONE)

    def _invoke_callbacks(self, candidates: list[Value], origin: str, *, is_trusted: bool) -> None:
        """Call the callables in `candidates`. With `is_trusted`, call only the special methods of an object."""
        activity = self.graph_activity
        for candidate in dict.fromkeys(candidates):
            if candidate in self.active_callbacks:
                continue
            self.active_callbacks.add(candidate)
            try:
                if isinstance(candidate, FunctionValue | PartialCall) or (
                    isinstance(candidate, ClassValue) and not is_trusted
                ):
                    self.iterate_loop(partial(self.invoke_callback, candidate))
                elif isinstance(candidate, Instance):
                    self._invoke_methods(candidate, origin, is_trusted=is_trusted)
            finally:
                self.active_callbacks.discard(candidate)
        if activity != self.graph_activity and is_in_category(origin, "concurrent"):
            self.report_blocker("the graph is run from several threads or processes", "Run it from one thread.")

    def invoke_callback(self, callback: Value) -> None:
        result = self.call_value(callback, Arguments([], variadic=UnknownPythonValue(self.execution)))
        if isinstance(callback, ClassValue):
            self._invoke_callbacks([result], "", is_trusted=False)

    def _invoke_methods(self, instance: Instance, origin: str, *, is_trusted: bool) -> None:
        category = "formatting methods" if is_in_category(origin, "prints") else "implicit methods"
        if is_in_category(origin, "harmless"):
            category = "inspection methods"
        for name in instance.cls.get_method_names():
            is_callable = is_in_category(name, category) or not (is_trusted or name.startswith("_"))
            if is_callable and isinstance(method := self.find_method(instance, name), FunctionValue | PartialCall):
                self.iterate_loop(partial(self.invoke_callback, method))

    def _check_graph_escape(self, value: Value, origin: str) -> None:
        nodes = self.collect_nodes([value]) if not isinstance(value, PartialCall | FunctionValue) else []
        if any(isinstance(member, Instance) for member in walk_value(value)) and not isinstance(value, PartialCall):
            nodes += find_graph_nodes(value, fields=True)
        nodes = [
            node for node in nodes if not (origin.startswith("tf.keras.") and is_in_category(node.api, "keras layers"))
        ]
        if not any(node.kind not in RUNTIME_KINDS or node.kind in ("session", "graph") for node in nodes):
            return
        if is_in_category(origin, "prints"):
            self.report_blocker(
                "a symbolic tensor or variable is printed", "Print its name or shape, or a fetched value."
            )
        else:
            name = f"`{origin.removeprefix('builtins.')}`" if "." in origin else "code that cannot be followed"
            self.report_blocker(
                f"part of the graph is handed to {name}", "Do that work with TensorFlow's own functions."
            )

    def register_run_time_callback(self, function: Value) -> bool:
        """Interpret Python code that an op calls on each run, and return whether it has side effects."""
        start, undo_index, frame_count = len(self.log), len(self.undo_log), len(self.trace.frames)
        self.call_unknown("tf.py_func", Arguments([function]), is_pure=True)
        if isinstance(function, UnknownPythonValue):
            self.mutate_value(function.owner or function, self.site)
        self.rollback_store(undo_index)
        records, self.log[start:] = self.log[start:], [None] * (len(self.log) - start)
        reads = [record for record in records if type(record) is Read]
        writes = [
            record for record in records if type(record) is Write and record.location.heap_object.is_older_than(start)
        ]
        definitions = frozenset(frame.node for frame in self.trace.frames[frame_count:])
        callback = RunTimeCallback(self.site, self.frame, start, definitions, reads, writes)
        self.trace.run_time_callbacks.append(callback)
        return bool(writes) or any(type(record) is Mark and record.kind == "impure" for record in records)

    def apply_run_time_effects(self) -> None:
        """Record that the run that was just made may have called any run-time callback of this entry point."""
        callbacks = (
            callback
            for callback in self.trace.run_time_callbacks
            if callback.trace_index >= self.trace.entry_indices[-1]
        )
        for holder, name in dict.fromkeys(write.location for callback in callbacks for write in callback.writes):
            if name == CONTENT:
                self.invalidate_contents(holder)
            else:
                previous = [holder.cells[name].value] if name in holder.cells else []
                self.write_cell(holder, name, join_values([*previous, UnknownPythonValue()]), add=True)


def is_view(name: str, arguments: Arguments) -> bool:
    """Return whether a call of the function or method `name` may return a view of its input."""
    copy = arguments.kwargs.get("copy", Const(True))
    return is_in_category(name, "gives a view") or is_none(copy) or get_constant(copy) is not True


def make_view(result: Value, source: Value | None) -> Value:
    if isinstance(result, UnknownPythonValue) and source:
        result.views = tuple(
            holder
            for option in get_options(source)
            if isinstance(option, UnknownPythonValue)
            for holder in get_storage(option)
        )
    return result


def _is_array_copy(origin: str, value: Value) -> bool:
    return origin == "copy.copy" and isinstance(value, UnknownPythonValue) and is_in_category(value.origin, "arrays")


def _get_result_origin(origin: str) -> str:
    is_plain = origin == "shape" or (origin.startswith("builtins.") and origin != "builtins.open")
    return "" if is_plain else origin
