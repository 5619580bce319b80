"""Models the attributes and methods of tensors, sessions, optimizers and other TensorFlow objects."""

import ast

from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.store import Arguments
from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.trace import Mark, SessionRun, Write
from tfmigrate.analysis.interpreter.values import (
    NONE,
    Binding,
    ClassValue,
    Const,
    ExternalMethod,
    FunctionValue,
    GraphNode,
    Instance,
    MappingContents,
    MappingValue,
    SequenceValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_constant,
    get_contents,
    get_members,
    is_none,
    join_values,
)
from tfmigrate.analysis.models.graph_nodes import TENSOR_KINDS
from tfmigrate.analysis.models.members import is_implemented_member, is_modelled_member, is_variable_slice
from tfmigrate.analysis.models.tensorflow_functions import TensorFlowFunctionModels

_OPTIMIZER_HOOKS = ("_create_slots", "_prepare", "_apply_dense", "_resource_apply_dense", "_apply_sparse", "_finish")


class TensorFlowMethodModels(TensorFlowFunctionModels):
    def get_node_attribute(self, node: GraphNode, name: str) -> Value:
        kind = node.kind
        if not is_modelled_member(node, name):
            if kind == "tensor" and not node.is_dense and self._is_named_tuple_field(name):
                return self.index_node(node, None)
            return self.reject_member(node, name)
        if kind == "config":
            return node
        if (kind, name) == ("scipy", "variables"):
            return self.create_variable_list("tf.trainable_variables")
        if name == "graph":
            return self.create_node("graph", api="get_default_graph")
        if name == "graph_def" or (name == "node" and node.api == "as_graph_def"):
            self.record_mark("call", name)
            return (
                self.create_node("graph", api="as_graph_def")
                if name == "graph_def"
                else UnknownPythonValue(self.execution)
            )
        if is_in_category(name, "shape attributes"):
            self.record_mark("shape", "read", node)
            return UnknownPythonValue(self.execution, origin="shape")
        if name in ("name", "original_name_scope"):
            if kind == "variable":
                self.record_mark("name", "", node)
            elif kind == "scope":
                self.record_mark("scope", "read")
            self.record_mark("shape", "read", node)
            return UnknownPythonValue(self.execution, origin="" if kind in ("variable", "scope") else "tensor name")
        if name in ("output_types", "output_shapes") and kind == "dataset":
            self.record_mark("call", "dataset")
            return UnknownPythonValue(self.execution)
        if name == "dtype" and kind == "variable" and not get_constant(node.arguments.get("use_resource")):
            return UnknownPythonValue(self.execution, origin="variable dtype")
        if is_in_category(name, "python attributes"):
            self.record_mark("shape", "read", node)
            return UnknownPythonValue(self.execution)
        if name == "op":
            self.record_mark("call", "op", node)
            return node
        if name == "initializer" and kind in ("variable", "iterator"):
            self.record_mark("call", f"{kind} initializer")
            inputs = [node, node.arguments.get("dataset", NONE)]
            return self.create_node("op", inputs, "tf.variables_initializer" if kind == "variable" else "", "deferred")
        if name.endswith(("variables", "weights")) and is_in_category(node.api, "keras layers"):
            return self.get_module_variables(is_lazy=True)
        if name == "scope_name":
            self.record_mark("query")
            return UnknownPythonValue(self.execution)
        if name == "losses":
            self.record_mark("query")
            sources = [self.create_variable_list(node.api), *self.read_collection(_get_activity_key(node))]
            return self.create_sequence((), self.create_node("tensor", sources, "tf.get_collection"))
        if (name.endswith(("variables", "weights")) or is_in_category(name, "variable attributes")) and kind in (
            "cell",
            "layer",
        ):
            self.record_mark("query")
            variables = self.create_variable_list(node.api)
            return variables if name.endswith(("variables", "weights")) else get_members(variables)[0]
        if name == "initial_value":
            self.report_blocker("a variable's initial value is read", "Keep that value under a name of its own.")
            return self.index_node(node, None)
        if is_in_category(name, "distribution parameters" if kind == "distribution" else "structure fields"):
            return self.index_node(node, None)
        return ExternalMethod(node, name)

    def reject_member(self, node: GraphNode, name: str) -> Value:
        is_class = node.api.rpartition(".")[2][:1].isupper() and node.api.startswith("tf.")
        owner = node.api if is_class else f"TF1 {node.kind}"
        advice = "Replace it with a Python value that you keep yourself, or with a `tf` function of the tensors."
        self.report_blocker(f"`{name}` of this {owner} has no TF2 equivalent that is known to be exact", advice)
        return UnknownPythonValue(self.execution)

    def _is_named_tuple_field(self, name: str) -> bool:
        """Return whether `name` is a field of a project's named tuple, which ops such as `tf.while_loop` return."""
        return any(
            isinstance(write.value, ClassValue) and name in write.value.fields
            for write in self.trace.get_records(Write)
        )

    def check_string_conversion(self, value: Value) -> None:
        super().check_string_conversion(value)
        if isinstance(value, UnknownPythonValue) and value.origin == "tensor name" and self._is_printing():
            self.report_blocker(
                "the name of a tensor is printed, and TF2 names them differently", "Print a label instead."
            )

        if (
            isinstance(value, UnknownPythonValue)
            and value.origin == "variable dtype"
            and (self._is_printing() or self._is_formatting())
        ):
            self.report_blocker(
                "a variable's dtype is printed, which ended in `_ref` in TF1", "Print `.dtype.base_dtype`."
            )

        items = get_members(value) if isinstance(value, SequenceValue) and self._is_printing() else []
        if any(isinstance(item, UnknownPythonValue) and item.origin in ("shape", "dimension") for item in items):
            message = "a list of shapes or dimensions is printed, which TF1 wrote as `Dimension(...)`"
            self.report_blocker(message, "Print the result of `.as_list()`.")

    def _is_formatting(self) -> bool:
        """Return whether the current expression converts its operands to a string, other than for an exception."""
        match self.site:
            case ast.BinOp() | ast.FormattedValue() | ast.Call(ast.Name("str" | "repr") | ast.Attribute(attr="format")):
                if isinstance(statement := self.execution.statement, ast.Assert):
                    return self.site in ast.walk(statement.test)
                return not isinstance(statement, ast.Raise)
        return False

    def _is_printing(self) -> bool:
        statement = self.execution.statement
        return isinstance(statement, ast.Expr) and ast.unparse(statement).startswith("print(")

    def call_node_method(
        self, node: GraphNode, name: str, arguments: Arguments, instance: Instance | None = None
    ) -> Value:
        kind = node.kind
        if name == "__init__":
            self.check_arguments(node.api, arguments)
            node.inputs += tuple(self.collect_nodes(arguments.get_values()))
            node.arguments |= {f"*{index}": value for index, value in enumerate(arguments.get_values())}
            return NONE
        if instance and not is_implemented_member(node, name):
            return self.reject_member(node, name)
        if (name, kind) == ("run", "session") or (name in ("run", "eval") and kind in (*TENSOR_KINDS, "op")):
            return self._record_session_run(node, name, arguments)
        if kind in ("session", "graph", "saver", "writer", "scope", "config"):
            return self._call_runtime_method(node, name, arguments)
        if kind == "optimizer":
            return self._call_optimizer_method(node, name, arguments, instance)
        if kind == "scipy" and name == "minimize":
            self.record_mark("host", "scipy run", node, *arguments.args[:1])
            callbacks = [value for key, value in arguments.kwargs.items() if key.endswith("callback")]
            evaluation = [value for value in arguments.args[:1] if isinstance(value, FunctionValue)]
            return self.call_unknown("", Arguments([*evaluation, *callbacks]), is_pure=False)
        if kind == "average":
            return self._call_average_method(node, name, arguments)
        if kind == "dataset":
            if name.startswith("make_"):
                self.record_mark("call", "dataset")
                return self.create_iterator(name, node)
            dataset = self.create_dataset(name, arguments.prepend_args(node))
            if name == "shuffle":
                reshuffle = arguments.get_value(2, "reshuffle_each_iteration") or NONE
                dataset.arguments = {
                    "seed": arguments.get_value(1, "seed") or NONE,
                    "reshuffle_each_iteration": reshuffle,
                }
            return dataset
        if kind == "iterator":
            inputs = [node, *arguments.get_values()]
            if name == "get_next":
                return self.create_node("tensor", inputs, name, "inline")
            return self.create_node("op", inputs, name, "deferred")
        if name == "count_params":
            self.record_mark("query")
            return UnknownPythonValue(self.execution)
        if name in ("add_variable", "add_weight"):
            return self.call_tensorflow("tf.get_variable", arguments)
        if kind in ("cell", "layer", "object") and name in ("__call__", "call", "apply"):
            self.record_mark(*(("call", "keras") if is_in_category(node.api, "keras layers") else ("variables", "")))
            training = arguments.get_value(1, "training") if node.api == "tf.layers.BatchNormalization" else None
            named = {"training": training} if training else {}
            result = self.create_operation(
                node.api, named, arguments.prepend_args(instance or node, self.create_node("variable"))
            )
            assert isinstance(result, GraphNode)
            if "activity_regularizer" in node.arguments:
                self.add_to_collection(_get_activity_key(node), result, result.scope)
            result.is_dense = kind == "layer" and node.api != "tf.make_template"
            return result
        return self._call_tensor_method(node, name, arguments)

    def _call_tensor_method(self, node: GraphNode, name: str, arguments: Arguments) -> Value:
        if name == "get_shape":
            self.record_mark("shape", "get_shape", node)
            return self.get_node_attribute(node, "shape")
        if name == "set_shape" and node.kind != "placeholder":
            self.record_mark("call", "set_shape", node)
            return NONE
        if name == "load":
            self.record_mark("host", "read")
            self.record_mark("call", "load", node)
            return NONE
        if name == "initialized_value":
            self.record_mark("call", name)
        elif name == "set_shape":
            self.report_blocker("`set_shape` is called on a placeholder", "Pass that shape to `tf.placeholder`.")
        is_update = is_in_category(name, "updating methods") and (node.kind == "variable" or is_variable_slice(node))
        result = self.create_node(
            "tensor", [node, *arguments.get_values()], f"{node.api}.{name}", "update" if is_update else ""
        )
        result.api = f"tf.{name}"
        result.is_dense = is_update or node.kind in ("distribution", "variable")
        if name == "sample" and (seed := arguments.get_value(1, "seed")):
            result.arguments = {"seed": seed}
        return result

    def _record_session_run(self, node: GraphNode, name: str, arguments: Arguments) -> Value:
        call, spans = self.site, self.spans
        if not (isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute) and call.func.attr == name):
            spans = None
        if spans is None or arguments.variadic or not isinstance(call, ast.Call):
            self.report_blocker("this run is not a plain call", "Write it as `sess.run(fetches, feed_dict)`.")
            return UnknownPythonValue(self.execution)
        assert isinstance(call.func, ast.Attribute)
        is_session = node.kind == "session"
        fetch = get_call_argument(call, 0, "fetches") if is_session else call.func.value
        is_variable = node.kind == "variable"  # `Variable.eval(session)` has no `feed_dict` parameter
        feed = None if is_variable else get_call_argument(call, int(is_session), "feed_dict")
        if {"options", "run_metadata"} & arguments.kwargs.keys() or len(arguments.args) > 2 or fetch not in spans:
            self.report_blocker("this run is traced or has options", "Remove them, and profile with tf.profiler.")
            return UnknownPythonValue(self.execution)
        assert fetch is not None
        session = node if is_session else arguments.get_value(0 if is_variable else 1, "session")
        fed = spans[feed].value if feed in spans and feed else None
        self._record_literal_names(call, fed)
        self.collect_nodes([spans[fetch].value, *([fed] if fed else [])])
        self.record_mark("host", "run")
        run = SessionRun(
            call, fetch, spans[fetch].value, feed, fed, session, spans, self.frame, self.execution, len(self.log)
        )
        self.log.append(run)
        self.graph_activity += 1
        return UnknownPythonValue(self.execution, origin="numpy.fetched")

    def _record_literal_names(self, call: ast.Call, feed: Value | None) -> None:
        contents = get_contents(feed) if isinstance(feed, MappingValue) else None
        keys = [
            site
            for entry in (contents.entries if isinstance(contents, MappingContents) else ())
            for site in entry.sites
        ]
        fetch = get_call_argument(call, 0, "fetches") or call
        for frame, expr in [
            *((frame, key) for frame, key, _ in keys),
            *((self.frame, e) for e in getattr(fetch, "elts", [fetch])),
        ]:
            if isinstance(expr, ast.Constant) and (node := self.find_node_by_name(Const(expr.value))):
                self.log.append(Mark("call", expr, frame, self.execution, len(self.log), "by name", (node,)))

    def _call_runtime_method(self, node: GraphNode, name: str, arguments: Arguments) -> Value:
        kind = node.kind
        if name == "as_default":
            context = self.create_node("context", api=kind)
            context.arguments = {kind: node}
            return context
        if kind == "scope" and name != "get_collection":
            self.record_mark("query" if name.endswith("_variables") and name != "reuse_variables" else "scope")
            return NONE if name.startswith(("reuse", "set_")) else self.create_variable_list(name)
        if (kind, name) in (("session", "close"), ("graph", "finalize"), ("writer", "add_graph")):
            self.record_mark("call", "pointless")
            return NONE
        if kind == "saver" and name in ("save", "restore", "recover_last_checkpoints"):
            self.record_mark("host", name, node, *arguments.get_values())
            return UnknownPythonValue(self.execution)
        if kind == "writer" and name in ("add_summary", "flush", "close", "get_logdir"):
            return self.call_unknown("tf.summary.FileWriter", arguments, is_pure=False)
        if kind == "graph" and name in ("get_collection", "add_to_collection"):
            self.record_mark("call", "graph function")
            return self.call_tensorflow(f"tf.{name}", arguments)
        if kind == "graph" and name == "as_graph_def":
            return self.create_node("graph", api=name)
        if (
            kind == "graph"
            and name == "get_tensor_by_name"
            and (tensor := self.find_node_by_name(arguments.get_value(0, "name")))
        ):
            self.record_mark("call", "by name", tensor)
            return tensor
        self.report_blocker(
            f"`{name}` needs a TF1 {kind}", "Keep the tensors that you need in variables, and use those."
        )
        return UnknownPythonValue(self.execution)

    def find_node_by_name(self, name: Value | None) -> GraphNode | None:
        """Return the only node whose literal name is `name`, or None."""
        text = get_constant(name)
        matches = [
            node
            for node in self.trace.get_records(GraphNode, self.trace.entry_indices[-1])
            if "name" in node.arguments and node.scope is not None
            if text == f"{node.scope}{get_constant(node.arguments['name'])}:0"
        ]
        is_unique_tensor = len(matches) == 1 and "layers" not in matches[0].api and matches[0].is_dense
        return matches[0] if is_unique_tensor else None

    def _call_optimizer_method(
        self, node: GraphNode, name: str, arguments: Arguments, instance: Instance | None
    ) -> Value:
        if name == "compute_gradients":
            self.record_mark("call", "gradients")
            requested = arguments.get_value(1, "var_list")
            variables = self.iterate_value(
                requested if requested and not is_none(requested) else self.create_variable_list(name)
            )
            loss = arguments.get_value(0, "loss") or NONE
            loss = join_values([loss, *self.invoke_callables(loss, NONE)])

            def create_pair(variable: Value) -> SequenceValue:
                return self.create_sequence(
                    [self.create_node("tensor", [loss, variable], "tf.gradients"), variable], kind="tuple"
                )

            return self.create_sequence(
                map(create_pair, variables.known), variables.rest and create_pair(variables.rest)
            )
        if name not in ("minimize", "apply_gradients"):
            self.record_mark("query", "all")
            slots = self.create_variable_list(name)
            return (
                slots
                if name == "variables"
                else UnknownPythonValue(self.execution)
                if "name" in name
                else get_members(slots)[0]
            )
        inputs = [node, *arguments.get_values()]
        callables = [
            *node.arguments.values(),
            *([arguments.get_value(0, "loss") or NONE] if name == "minimize" else []),
        ]
        inputs += [result for value in callables for result in self.invoke_callables(value, NONE)]
        if name == "minimize":
            self.record_mark("call", "gradients")
        if instance:
            self.callback_depth += 1
            variable = self.create_node("variable", api="compute_gradients")
            inputs += self.call_overrides(instance, variable, *_OPTIMIZER_HOOKS)
            if name == "minimize" and (override := self.find_method(instance, "apply_gradients")):
                pairs = self._call_optimizer_method(node, "compute_gradients", arguments, None)
                inputs.append(self.call_value(override, Arguments([pairs], variadic=variable)))
            self.callback_depth -= 1
        train_op = self.create_node("op", inputs, name, "update")
        train_op.arguments = {"optimizer": node, "loss": arguments.get_value(0, "loss") or NONE} | arguments.kwargs
        train_op.arguments["global_step"] = arguments.get_value(1, "global_step") or NONE
        if name == "minimize" and (var_list := arguments.get_value(2, "var_list")):
            train_op.arguments["var_list"] = var_list
        self.record_mark("slots", "", node, train_op)
        return train_op

    def _call_average_method(self, node: GraphNode, name: str, arguments: Arguments) -> Value:
        if name == "apply":
            self.record_mark("variables")
            update = self.create_node("op", [node, *arguments.get_values()], name, "update")
            if any(source.kind != "variable" for source in self.collect_nodes(arguments.get_values())):
                node.arguments[f"apply {update.trace_index}"] = update
            return update
        self.record_mark("query")
        if any(source.kind != "variable" for source in find_graph_nodes(join_values(arguments.get_values()))):
            for applied in (
                value for value in node.arguments.values() if isinstance(value, GraphNode) and value.kind == "op"
            ):
                self.record_read(self.collections, name, Binding(Const(0), frozenset([applied.execution])), None, NONE)
        variables = self.create_variable_list(name)
        return (
            get_members(variables)[0]
            if name == "average"
            else UnknownPythonValue(self.execution)
            if "name" in name
            else variables
        )


def _get_activity_key(layer: GraphNode) -> str:
    """Return the key under which the outputs of `layer` are collected, for its `activity_regularizer`."""
    return f"<activity of layer {layer.trace_index}>"
