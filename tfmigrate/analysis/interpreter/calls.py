"""Interprets calls of functions, classes and other callables."""

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tfmigrate.analysis import api
from tfmigrate.analysis.api_categories import get_support_kind, is_in_category
from tfmigrate.analysis.interpreter.recursion import RecursionModel
from tfmigrate.analysis.interpreter.store import Arguments, PathTerminated
from tfmigrate.analysis.interpreter.syntax import find_local_names, is_generator
from tfmigrate.analysis.interpreter.trace import SessionRun
from tfmigrate.analysis.interpreter.values import (
    KERAS_LAYER,
    NONE,
    ClassValue,
    Const,
    External,
    ExternalMethod,
    Frame,
    FunctionValue,
    GraphNode,
    Instance,
    MappingEntry,
    MappingValue,
    PartialCall,
    SequenceValue,
    UnionValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_constant,
    join_values,
)

YIELDED = "<yielded>"
_UNMODELLED_HOOKS = ("__new__", "__getattribute__", "__init_subclass__")


class CallInterpreter(RecursionModel):
    def call_value(self, function: Value, arguments: Arguments) -> Value:
        match function:
            case FunctionValue(unknown_decorator=ast.expr() as decorator):
                return self._call_decorated(function, decorator, arguments)
            case FunctionValue():
                return self._call_function(function, arguments)
            case PartialCall():
                merged = replace(arguments, kwargs=function.kwargs | arguments.kwargs)
                return self.call_value(function.function, merged.prepend_args(*function.args))
            case ClassValue():
                return self._instantiate_class(function, arguments)
            case UnionValue():
                return self.join_branches(*(partial(self.call_value, option, arguments) for option in function.options))
            case External(name=name) if api.is_tensorflow(name) or name.startswith("tfsnippet."):
                return self.call_tensorflow(name, arguments)
            case External(name="builtins.object.__setattr__") if arguments.args:
                return self._call_method(arguments.args[0], "__setattr__", Arguments(arguments.args[1:]))
            case External(name=name) if name.endswith(".__init__") and isinstance(
                first := arguments.get_value(0), Instance
            ):
                return self._call_method(first, "__init__", replace(arguments, args=arguments.args[1:]))
            case External():
                return self.call_library(function.name, arguments)
            case ExternalMethod():
                return self._call_method(function.receiver, function.name, arguments)
            case Instance() if method := self.find_method(function, "__call__"):
                return self.call_value(method, arguments)
            case Instance() if function.cls.is_derived_from(KERAS_LAYER) and (
                method := self.find_method(function, "call")
            ):
                if not all(map(find_graph_nodes, arguments.args)):
                    self.report_blocker(
                        "Keras 3 takes only tensors as positional arguments", "Pass the others by keyword."
                    )
                return self.call_value(method, arguments)
            case Instance(base=GraphNode() as base):
                return self.call_node_method(base, "__call__", arguments, function)
            case GraphNode():
                return self.call_node_method(function, "__call__", arguments)
            case Const():
                raise PathTerminated
        return self._call_unknown_value(function, arguments)

    def _call_unknown_value(self, function: Value, arguments: Arguments) -> Value:
        origin = function.origin if isinstance(function, UnknownPythonValue) else ""
        if origin.startswith("tf.") and ("initializer" in origin or "regularizer" in origin):
            node = self.create_node("tensor", arguments.get_values(), origin)
            node.is_dense = True
            return node
        name = function.attribute if isinstance(function, UnknownPythonValue) else ""
        if name in ("run", "eval") and any(
            isinstance(value, MappingValue) and find_graph_nodes(value) for value in arguments.get_values()
        ):
            self.report_blocker(
                "what this runs, or in which session, cannot be followed", "Pass those as plain arguments."
            )
            return UnknownPythonValue(self.execution)
        if name == "as_list":
            return self.create_sequence((), UnknownPythonValue(self.execution))
        if not isinstance(function, UnknownPythonValue):
            return self.call_unknown("", arguments, is_pure=False)
        is_method = function.owner is not None and (
            function.owner.origin or not self._is_attribute_view(function.owner)
        )
        receiver = function.owner if function.owner and is_method else function
        result = self.call_unknown_method(receiver, name, arguments)
        if name == "update":
            for instance in self.find_viewed_instances(receiver):
                self.invalidate_attributes(instance)
        keeps_shape = origin == "shape" and name != "num_elements" and not name.startswith("is")
        return UnknownPythonValue(self.execution, origin="shape") if keeps_shape else result

    def _is_attribute_view(self, value: UnknownPythonValue) -> bool:
        return any(instance.attribute_view is value for instance in self.trace.instances)

    def _call_method(self, receiver: Value, name: str, arguments: Arguments) -> Value:
        match receiver:
            case GraphNode():
                return self.call_node_method(receiver, name, arguments)
            case Instance(base=GraphNode() as base):
                return self.call_node_method(base, name, arguments, receiver)
            case ClassValue() if name == "__init__" and arguments.args:
                return self._call_method(arguments.args[0], name, Arguments(arguments.args[1:], arguments.kwargs))
            case Instance() if name == "__init__" and not receiver.cls.get_external_bases():
                return NONE
            case Instance() if name == "__setattr__" and isinstance(
                attribute := get_constant(arguments.get_value(0)), str
            ):
                self.store_attribute(receiver, attribute, arguments.args[-1], None, is_certain=True)
                return NONE
            case Instance() if name != "__init__":
                return self.call_unknown_method(receiver.attribute_view, name, arguments)
            case Instance():
                result = self.call_unknown(receiver.attribute_view.origin, arguments, is_pure=False)
                assert isinstance(result, UnknownPythonValue)
                receiver.attribute_view.callbacks += result.callbacks
                self.record_stored_values(receiver, arguments.get_values())
                return NONE
            case SequenceValue():
                return self.call_sequence_method(receiver, name, arguments)
            case MappingValue():
                return self.call_mapping_method(receiver, name, arguments)
            case Const(value=str(text)):
                constants = [value.value for value in arguments.args if isinstance(value, Const)]
                if len(constants) == len(arguments.get_values()) and hasattr(text, name):
                    return self.fold_constant(partial(getattr(text, name), *constants), receiver, *arguments.args)
                return self.call_unknown("text", arguments, is_pure=True)
        return self.call_unknown("", arguments, is_pure=False)

    def _instantiate_class(self, cls: ClassValue, arguments: Arguments) -> Value:
        if fields := next((ancestor.fields for ancestor in cls.get_mro() if ancestor.fields), ()):
            values = (
                arguments.get_value(index, field) or arguments.variadic or UnknownPythonValue()
                for index, field in enumerate(fields)
            )
            record = self.create_sequence(values, kind="tuple")
            record.fields = fields
            return record
        instance = Instance(
            self.execution, cls=cls, attribute_view=UnknownPythonValue(self.execution), start=len(self.log)
        )
        self._check_class_hooks(cls)
        self.trace.instances.append(instance)
        for base in cls.get_external_bases():
            if get_support_kind(base) in ("cell", "optimizer"):
                instance.base = self.create_node(get_support_kind(base), api=base)
            elif base.startswith("tfsnippet."):
                instance.base = self.create_node("object", api=base)
                self.record_mark("variables")
            elif base.startswith("tf.keras."):
                self.report_blocker("a Keras model is used inside a TF1 graph", "Call it from a tf.function.")
            else:
                instance.attribute_view.origin = base
                if not is_in_category(base, "passive base classes"):
                    instance.attribute_view.callbacks = (instance,)
        if cls.is_derived_from(KERAS_LAYER) and self.find_method(instance, "build"):
            self.report_blocker(
                "a Keras layer builds its own weights inside a TF1 graph", "Call it from a tf.function."
            )
        if initializer := self.find_method(instance, "__init__"):
            self.call_value(initializer, arguments)
        elif cls.get_external_bases() and not instance.base:
            self._call_method(instance, "__init__", arguments)
        else:
            self._initialize_data_class(instance, arguments)
        return instance

    def _check_class_hooks(self, cls: ClassValue) -> None:
        for ancestor in (ancestor for ancestor in cls.get_mro() if ancestor.node and ancestor.body):
            assert ancestor.node and ancestor.body
            hooks = [f"`{name}`" for name in _UNMODELLED_HOOKS if name in ancestor.body.cells]
            metaclasses = (
                ast.unparse(keyword.value) for keyword in ancestor.node.keywords if keyword.arg == "metaclass"
            )
            hooks += [f"the metaclass `{name}`" for name in metaclasses if not name.endswith("ABCMeta")]
            for hook in hooks:
                message = f"`{ancestor.node.name}` has {hook}, whose effect on its objects is not analyzed"
                self.report_blocker(message, "Do that work in `__init__` or in a function that creates the object.")

    def _initialize_data_class(self, instance: Instance, arguments: Arguments) -> None:
        statements = (statement for cls in reversed(instance.cls.get_mro()) if cls.node for statement in cls.node.body)
        fields = list(
            dict.fromkeys(
                ast.unparse(statement.target) for statement in statements if isinstance(statement, ast.AnnAssign)
            )
        )
        unknown = dict.fromkeys(fields, arguments.variadic) if arguments.variadic else {}
        for field, value in (unknown | dict(zip(fields, arguments.args, strict=False)) | arguments.kwargs).items():
            self.write_cell(instance, field, value)
        self.call_unknown("", Arguments(arguments.args[len(fields) :]), is_pure=True)
        if hook := self.find_method(instance, "__post_init__"):
            self.call_value(hook, Arguments([]))

    def _call_decorated(self, function: FunctionValue, decorator: ast.expr, arguments: Arguments) -> Value:
        """Call `function` through an unknown `decorator`, which may add arguments or return a cached result."""
        start = len(self.log)
        result = self._call_function(
            function, replace(arguments, variadic=arguments.variadic or UnknownPythonValue(self.execution))
        )
        record_types = set(map(type, self.log[start:]))
        if GraphNode not in record_types and not find_graph_nodes(result):
            self.record_mark("impure", "decorated function")
            function.cached_results = (*function.cached_results, result)
            return join_values(function.cached_results)
        elif SessionRun not in record_types or find_graph_nodes(result):
            message = (
                f"this builds tensors in a function decorated with `{ast.unparse(decorator)}`, which is not analyzed"
            )
            self.report_blocker(message, "Call the undecorated function once, and keep its result in a variable.")
        return result

    def _call_function(self, function: FunctionValue, arguments: Arguments) -> Value:
        call = partial(self.call_recursively, function, arguments, partial(self._interpret_call, function))
        is_lazy = is_generator(function.node) and function.role != "contextmanager"
        return (self.create_lazy_iterator(call) or NONE) if is_lazy else call()

    def _interpret_call(self, function: FunctionValue, arguments: Arguments) -> Value:
        first = arguments.get_value(0)
        frame = Frame(
            self.execution,
            file=function.closure.file,
            node=function.node,
            closure=function.closure,
            function=function,
            receiver=first if isinstance(first, Instance) and function.owner in first.cls.get_mro() else None,
            call=self.site if isinstance(self.site, ast.Call) else None,
            site=self.site,
            calling_frame=self.frame,
            bound_argument_count=arguments.bound_count,
            local_names=find_local_names(function.node),
            start=len(self.log),
            undo_index=len(self.undo_log),
            context_depth=len(self.contexts),
        )
        self.trace.frames.append(frame)
        saved_state = self.frame, self.site, self.spans, self.guard_depth
        self.frame, self.spans, self.guard_depth = frame, None, 0
        try:
            self._bind_parameters(function, arguments)
            if function.opens_scope:
                self.record_mark("variables")
            return self._execute_body(frame, function)
        finally:
            frame.end = len(self.log)
            self.frame, self.site, self.spans, self.guard_depth = saved_state

    def _execute_body(self, frame: Frame, function: FunctionValue) -> Value:
        node = function.node
        if isinstance(node, ast.Lambda):
            frame.results.append(self.evaluate_expression(node.body))
            return frame.results[0]
        if is_generator(node):
            self.write_cell(frame, YIELDED, yielded := self.create_sequence())
        self._execute_until_return(frame, partial(self.execute_block, node.body))
        if not frame.file.find_nodes(ast.Nonlocal):  # its locals no longer change, so no outer path has to merge them
            self.undo_log[frame.undo_index :] = [
                change for change in self.undo_log[frame.undo_index :] if change[0] is not frame
            ]
        if function.role == "contextmanager":
            context = self.create_node("context", api="contextmanager")
            context.arguments = {"yielded": self.create_sequence([self.join_path_values(frame.results, frame.start)])}
            self.suspended_frames[context] = frame
            return context
        return yielded if is_generator(node) else self.join_path_values(frame.results, frame.start)

    def _execute_until_return(self, frame: Frame, body: Callable[[], object]) -> None:
        try:
            body()
            self.return_from_frame(NONE)
        except PathTerminated:
            if is_generator(frame.node) and not frame.exits:  # it ends with an exception, or never
                return
        self.rollback_store(frame.undo_index)
        self.merge_paths(frame.exits, frame.start)

    def suspend_frame(self, yielded: Value) -> None:
        """Suspend a context manager at its `yield`. `resume_frame` resumes it when the `with` block ends."""
        self.frame.suspensions.append((self.execution.statement, self.contexts[self.frame.context_depth :]))
        self.return_from_frame(yielded)

    def resume_frame(self, frame: Frame, body: Callable[[], object]) -> None:
        saved_state = self.frame, self.site, self.spans
        self.frame, self.spans = frame, None
        frame.exits, frame.undo_index = [], len(self.undo_log)
        try:
            self._execute_until_return(frame, body)
        finally:
            self.frame, self.site, self.spans = saved_state

    def return_from_frame(self, result: Value) -> None:
        self.frame.results.append(result)
        self.frame.exits.append(self.get_changes_since(self.frame.undo_index))
        raise PathTerminated

    def _bind_parameters(self, function: FunctionValue, arguments: Arguments) -> None:
        signature, kwargs = function.node.args, dict(arguments.kwargs)
        positional = [*signature.posonlyargs, *signature.args]
        for index, parameter in enumerate([*positional, *signature.kwonlyargs]):
            name, default = parameter.arg, function.defaults.get(parameter.arg)
            argument = (
                arguments.args[index] if index < min(len(arguments.args), len(positional)) else kwargs.pop(name, None)
            )
            if (
                argument is None
                and arguments.variadic
                and not (default and find_graph_nodes(arguments.variadic) and index)
            ):
                argument = self._infer_unpacked_argument(arguments.variadic, default)
            self.write_cell(self.frame, name, argument or default or UnknownPythonValue(self.execution), parameter)
        if signature.vararg:
            extra = self.create_sequence(arguments.args[len(positional) :], arguments.variadic, "tuple")
            self.write_cell(self.frame, signature.vararg.arg, extra)
        if signature.kwarg:
            entries = [MappingEntry(Const(key), value) for key, value in kwargs.items()]
            self.write_cell(
                self.frame,
                signature.kwarg.arg,
                self.create_mapping(entries, is_open=isinstance(arguments.variadic, UnknownPythonValue)),
            )

    def _infer_unpacked_argument(self, variadic: Value, default: Value | None) -> Value:
        if isinstance(variadic, UnknownPythonValue):
            variadic = UnknownPythonValue(self.execution, origin=variadic.origin)
        if default is None:
            return variadic
        return default if isinstance(default, External | FunctionValue) else join_values([variadic, default])
