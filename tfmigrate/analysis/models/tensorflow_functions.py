"""Models TensorFlow's functions."""

from tfmigrate.analysis import api, replacements
from tfmigrate.analysis.api_categories import get_support_kind, is_in_category
from tfmigrate.analysis.interpreter.store import Arguments
from tfmigrate.analysis.interpreter.values import (
    NONE,
    ClassValue,
    Const,
    Effect,
    External,
    FunctionValue,
    GraphNode,
    Instance,
    MappingContents,
    MappingEntry,
    MappingValue,
    PartialCall,
    SequenceValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    find_upstream_nodes,
    get_constant,
    get_contents,
    get_members,
    get_options,
    is_none,
    join_values,
)
from tfmigrate.analysis.models.graph_nodes import GraphBuilder, get_collection_key
from tfmigrate.analysis.models.support_arguments import find_argument_blockers

_SESSIONS = ("Session", "InteractiveSession", "create_session")
_DEFAULT_SESSIONS = ("get_default_session", "get_default_session_or_error")
_TENSOR_COLLECTIONS = ("update_ops", "summaries", "losses")


class TensorFlowFunctionModels(GraphBuilder):
    def check_arguments(self, name: str, arguments: Arguments) -> None:
        for message, advice in find_argument_blockers(name, arguments):
            self.report_blocker(message, advice)

    def call_tensorflow(self, name: str, arguments: Arguments) -> Value:
        self.check_arguments(name, arguments)
        names = (
            api.get_parameters(name) or getattr(replacements.find_native_replacement(name), "parameters", None) or ()
        )
        named_args = dict(zip(names, arguments.args, strict=False)) | arguments.kwargs
        named_args |= {f"*{index}": extra for index, extra in enumerate(arguments.args[len(names) :])}
        if is_in_category(name, "transparent") and arguments.args:
            return arguments.args[0]
        if name == "tf.app.run":
            main = arguments.get_value(0, "main") or self.read_cell(self.modules[self.entry], "main")
            return self.call_value(main, Arguments([UnknownPythonValue(self.execution)])) if main else NONE
        if is_in_category(name, "needs a graph") and not is_in_category(name, "python") and not get_support_kind(name):
            self.report_blocker(
                f"`{name}` needs a TF1 graph",
                "Use tf.data for input, and export with tf.saved_model.save.",
                is_unconditional=True,
            )
            return UnknownPythonValue(self.execution)
        if is_in_category(name, "unmodelled state"):
            advice = "Replace it with variables and ops, or migrate this script by hand."
            self.report_blocker(
                f"`{name}` has state or side effects that cannot be followed", advice, is_unconditional=True
            )
            return UnknownPythonValue(self.execution)
        if name == "tf.set_random_seed":
            self.record_mark("call", "graph seed", named_args.get("seed", NONE))
        for model in (
            self._call_runtime_function,
            self._call_context_function,
            self._call_variable_function,
            self._call_collection_function,
            self._call_constructor,
        ):
            if result := model(name, named_args, arguments):
                return result
        if get_support_kind(name) == "python" or is_in_category(name, "python"):
            if "regularizer" in name and find_graph_nodes(join_values(arguments.get_values())):
                return self.create_node("object", arguments.get_values(), name)
            if name.endswith("analyze_vars"):
                self.record_mark("name", "", *self.collect_nodes(arguments.get_values()))
                return self.call_unknown(name, Arguments([]), is_pure=False)
            if name == "tf.TensorShape" or "dimension" in name.lower():
                return UnknownPythonValue(self.execution, origin="shape" if name == "tf.TensorShape" else "dimension")
            is_pure = not is_in_category(name, "impure") or "initializer" in name
            return self.call_unknown(name, arguments, is_pure=is_pure)
        return self._call_control_flow(name, named_args, arguments) or self.create_operation(
            name, named_args, arguments
        )

    def _call_runtime_function(self, name: str, named_args: dict[str, Value], arguments: Arguments) -> Value | None:
        base_name = name.rpartition(".")[2]
        if name in ("tf.placeholder", "tf.sparse_placeholder", "tf.placeholder_with_default"):
            default = self.collect_nodes([named_args.get("input", NONE)])
            if any(node.kind in ("placeholder", "variable") for node in find_upstream_nodes(default)):
                self.record_mark("call", "computed default")
                return self.create_operation(
                    "tf.identity", {"input": named_args["input"]}, Arguments([named_args["input"]])
                )
            result = self.create_node("placeholder", api=name)
            self.infer_dtype_and_rank(result, named_args)
            self.record_mark("host", "placeholder", result)
            return result
        if base_name in (*_SESSIONS, *_DEFAULT_SESSIONS):
            self.record_mark("host", "session")
            result = self.create_node("session", api=base_name)
            result.arguments = named_args
            return result
        if name in ("tf.Graph", "tf.get_default_graph", "tf.reset_default_graph"):
            if name != "tf.get_default_graph":
                self.record_mark("host", "graph")
                self.record_mark("call", base_name)
            if name == "tf.reset_default_graph":
                self.collection_entries.clear()
                return NONE
            return self.create_node("graph", api=base_name)
        if name.startswith(("tf.ConfigProto", "tf.GPUOptions", "tf.GraphOptions", "tf.OptimizerOptions")):
            return self.create_node("config", api=name)
        if name == "tf.train.global_step":
            self.record_mark("host", "read")
            self.record_mark("call", "global step")
            return UnknownPythonValue(self.execution)
        if name == "tf.summary.FileWriter":
            self.record_mark("host", "writer")
            return self.create_node("writer", api=name)
        if base_name in ("Saver", "VariableSaver", "init_from_checkpoint", "ensure_variables_initialized"):
            self.collect_nodes(arguments.get_values())
            self.record_mark("host", "saver")
            self.record_mark("query", "all")
            result = self.create_node("saver", api=base_name)
            result.arguments = named_args
            return result
        return None

    def _call_context_function(self, name: str, named_args: dict[str, Value], arguments: Arguments) -> Value | None:
        if name == "tf.get_variable_scope":
            return self.create_node("scope", api=name)
        if is_in_category(name, "variable scopes") or name in ("tf.name_scope", "tf.op_scope"):
            context = self.create_node("scope", api=name.replace("op_scope", "name_scope"))
            context.arguments = named_args if name == "tf.variable_scope" else {}
            label = get_constant(arguments.get_value(0, "name_or_scope") or named_args.get("name"))
            is_known = context.scope is not None and isinstance(label, str)
            context.scope = f"{context.scope}{label}/" if is_known else None
            if name != "tf.name_scope":
                context.variable_scope = (
                    f"{context.variable_scope}{label}/"
                    if context.variable_scope is not None and isinstance(label, str)
                    else None
                )
            for key in ("initializer", "regularizer", "custom_getter"):
                self.invoke_callables(named_args.get(key, NONE), self.create_node("variable", api=name))
            return context
        if name in ("tf.control_dependencies", "tf.contrib.framework.arg_scope", "tf.device", "tf.colocate_with"):
            context = self.create_node("context", arguments.get_values() if name != "tf.colocate_with" else (), name)
            context.arguments = named_args
            if name == "tf.device" and any(map(_is_callable, get_options(join_values(arguments.get_values())))):
                self.record_mark("call", "device function", *arguments.get_values())
            for outer in arguments.args[:1]:
                if isinstance(outer, GraphNode) and outer.api == name:  # entering a stored scope again
                    context.inputs, context.arguments = outer.inputs, outer.arguments
            return context
        if is_in_category(name, "reusing decorators"):
            function = arguments.get_value(0)
            if not isinstance(function, FunctionValue):
                return External(name)
            function.opens_scope = True
            return function
        return None

    def _call_variable_function(self, name: str, named_args: dict[str, Value], arguments: Arguments) -> Value | None:
        if is_in_category(name, "variables"):
            self.collect_nodes(arguments.get_values())
            sources = self.collect_nodes(named_args.get(key, NONE) for key in ("initializer", "initial_value"))
            for key in ("initializer", "regularizer", "initial_value"):
                self.invoke_callables(named_args.get(key, NONE), self.create_node("variable", api=name))
            initial_value = named_args.get("initial_value")
            if isinstance(initial_value, GraphNode) and initial_value.api == "tf.placeholder":
                self.record_mark("call", "fed start", initial_value)
            elif any(node.kind == "placeholder" for node in find_upstream_nodes(sources)):
                self.report_blocker("a variable starts from a fed value", "Create it from a NumPy array instead.")
            elif effect := next((node for node in find_upstream_nodes(sources) if node.effect), None):
                message = f"a variable's initial value runs `{effect.api}`, which has a side effect"
                self.report_blocker(message, "Start the variable from a constant, and assign that value in a run.")
            if get_constant(named_args.get("validate_shape")) is False:
                self.report_blocker("this variable may change its shape", "Give it a fixed shape.")
            result = self.create_node("variable", api=name)
            self.infer_dtype_and_rank(result, named_args)
            self.record_mark("variables", "plain" if name == "tf.Variable" else "", result)
            if keys := named_args.get("collections"):
                for collection in get_members(self.iterate_value(keys)):
                    self.add_to_collection(collection, result, None)
            return result
        if is_in_category(name, "initializers"):
            self.collect_nodes(arguments.get_values())
            self.record_mark("query", "initializer")
            result = self.create_node("op", api=name, effect="deferred")
            result.arguments = named_args
            return result
        if is_in_category(name, "queries") and not is_in_category(name, "python"):
            self.record_mark(
                "query", "all" if "global_var" in name or "all_" in name or "get_variables" in name else ""
            )
            variables = self.create_variable_list(name, named_args.get("scope"))
            if name.endswith("as_dict"):
                return self.create_mapping([MappingEntry(UnknownPythonValue(), get_members(variables)[0], False)])
            if "loss" not in name:
                return get_members(variables)[0] if name.endswith("step") else variables
            added = self.read_collection("regularization_losses") + (
                self.read_collection("losses") if "total" in name else []
            )
            total = self.create_node("tensor", [variables, *added], name)
            return self.create_sequence((), total) if name.endswith("losses") else total
        return None

    def _call_collection_function(self, name: str, named_args: dict[str, Value], arguments: Arguments) -> Value | None:
        first, second = (
            arguments.get_value(0, "key") or named_args.get("name", NONE),
            arguments.get_value(1, "value") or NONE,
        )
        if name in ("tf.add_to_collection", "tf.add_to_collections", "tf.losses.add_loss"):
            value = first if name.endswith("loss") else second
            keys = get_members(self.iterate_value(first)) if isinstance(first, SequenceValue) else [first]
            for key in [Const("losses")] if name.endswith("loss") else keys:
                self.add_to_collection(key, value, value.scope if isinstance(value, GraphNode) else None)
            self.record_mark("call", "collect", value)
            return NONE
        if name in ("tf.get_collection", "tf.get_collection_ref", "tf.losses.get_losses"):
            collection_name = "losses" if name.endswith("losses") else get_collection_key(first)
            values = self.read_collection(collection_name, arguments.get_value(1, "scope"))
            if collection_name not in _TENSOR_COLLECTIONS and (
                not values or "variables" in (collection_name or "variables")
            ):
                self.record_mark("query", "all" if collection_name in ("variables", None) else "")
                variables = get_members(self.create_variable_list(name, arguments.get_value(1, "scope")))
                values += (
                    [self.create_node("tensor", variables, name)]
                    if collection_name == "regularization_losses"
                    else variables
                )
            elif collection_name == "regularization_losses":
                self.record_mark("query")
                values.append(self.create_node("tensor", [self.create_variable_list(name)], name))
            elif any(node.kind == "variable" for value in values for node in find_graph_nodes(value)):
                self.record_mark("query")
            return self.create_list_of(values)
        if name == "tf.summary.merge_all":
            return self.create_node("tensor", self.read_collection("summaries", named_args.get("scope")), name)
        return None

    def _call_constructor(self, name: str, named_args: dict[str, Value], arguments: Arguments) -> Value | None:
        base_name = name.rpartition(".")[2]
        if base_name == "LSTMStateTuple":
            pair = ClassValue(self.execution, node=None, body=None, bases=[], fields=("c", "h"))
            return self.call_value(pair, arguments)
        if name.startswith("tf.data.") and not base_name.startswith("get_output"):
            if "iterator" in name.lower():
                return self.create_iterator(name, arguments.get_value(0) if base_name.startswith("make_") else None)
            return self.create_dataset(name, arguments)
        kind = get_support_kind(name) if get_support_kind(name) in ("cell", "optimizer", "distribution") else ""
        if base_name in ("ExponentialMovingAverage", "ScipyOptimizerInterface"):
            kind = "average" if base_name.startswith("E") else "scipy"
        elif name == "tf.make_template" or (name.startswith("tf.layers.") and base_name[0].isupper()):
            kind = "layer"
        elif is_in_category(name, "keras layers"):
            kind = "layer"
            self.record_mark("impure", name)  # each call creates a layer with new weights
        if not kind:
            return None
        node = self.create_node(kind, arguments.get_values(), name)
        node.arguments = named_args
        if kind == "scipy":
            self.record_mark("host", "scipy", node)
            self.record_mark("query")
        elif name == "tf.make_template":
            extra = {key: value for key, value in arguments.kwargs.items() if not key.endswith("_")}
            node.arguments = {"func_": PartialCall(named_args.get("func_", NONE), (), extra)}
            self.record_mark("variables")
        return node

    def create_dataset(self, name: str, arguments: Arguments) -> GraphNode:
        start = len(self.log)
        if name.endswith("from_generator"):
            self.register_run_time_callback(arguments.get_value(0, "generator") or NONE)
            results = []
        else:
            element = self.create_node("tensor", api=name)
            results = [
                result for argument in arguments.get_values() for result in self.invoke_callables(argument, element)
            ]
        captured = [node for node in find_upstream_nodes(self.collect_nodes(results)) if node.trace_index < start]
        self.log[start:] = [None if isinstance(record, GraphNode) else record for record in self.log[start:]]
        return self.create_node("dataset", [*arguments.get_values(), *captured], name)

    def create_iterator(self, name: str, dataset: Value | None) -> GraphNode:
        if "string_handle" in name:
            self.report_blocker("an iterator is chosen by a fed handle", "Use one reinitializable iterator.")
        node = self.create_node("iterator", api=name)
        node.arguments = {"dataset": dataset or NONE}
        self.record_mark("variables", "iterator")
        return node

    def _call_control_flow(self, name: str, named_args: dict[str, Value], arguments: Arguments) -> Value | None:
        if name in ("tf.gradients", "tf.hessians") and "xs" in named_args:
            sources = named_args["xs"]
            self.record_mark("call", "gradients", sources)
            contents = self.read_items(sources) if isinstance(sources, SequenceValue) else None
            count = len(contents.known) if contents and not contents.rest else 0
            gradients = [self.create_node("tensor", arguments.get_values(), name) for _ in range(count or 1)]
            for gradient in gradients:
                gradient.arguments = {"var_list": sources}
            return self.create_sequence(gradients) if count else self.create_sequence((), gradients[0])
        if name in ("tf.py_func", "tf.py_function", "tf.numpy_function"):
            has_effects = self.register_run_time_callback(arguments.get_value(0, "func") or NONE)
            return self.create_node("tensor", [named_args.get("inp", NONE)], name, "inline" if has_effects else "")
        if name in ("tf.group", "tf.no_op"):
            return self.create_node("op", arguments.get_values(), name)
        if name == "tf.Print":
            node = self.create_node("tensor", arguments.get_values(), name, "inline")
            node.is_dense, node.arguments = True, named_args
            self.record_mark("call", "print", node)
            return node
        return None

    def create_operation(self, name: str, named_args: dict[str, Value], arguments: Arguments) -> Value:
        kind, inputs = get_support_kind(name), arguments.get_values()
        arg_scopes = [c for c in self.contexts if c.api.endswith("arg_scope") and name.startswith("tf.contrib.")]
        inputs += [parent for context in arg_scopes for parent in context.inputs]
        sample = self.create_node("tensor", inputs, name)
        if kind == "variables" or name.endswith((".repeat", ".stack")) and name.startswith("tf.contrib."):
            self.record_mark("variables")
            inputs.append(self.create_node("variable", api=name))
        loop = named_args.get("loop_function", NONE)
        if not is_none(loop):  # its second argument is a Python int
            inputs.append(
                self.join_branches(
                    lambda: self.call_value(loop, Arguments([sample, UnknownPythonValue()])), lambda: None
                )
            )
        callees = [value for value in arguments.get_values() if value is not loop]
        callees += [value for context in arg_scopes for value in context.arguments.values()]
        visited: set[Value] = set()
        inputs += [result for value in callees for result in self.invoke_callables(value, sample, visited)]
        effect: Effect = "update" if kind == "update" or is_in_category(name, "updates") else ""
        if get_constant(named_args.get("validate_shape")) is False:
            self.report_blocker("this assignment may change a variable's shape", "Give the variable a fixed shape.")
        if name.endswith(("create_train_op", "optimize_loss")):
            self.record_mark("variables")
            self.record_mark("call", "gradients")
            inputs += self.read_collection("update_ops")
        settings = _merge_layer_arguments([*(context.arguments for context in arg_scopes), named_args])
        is_batch_norm = name == "tf.layers.BatchNormalization" or (
            "batch_norm" in name and not name.startswith("tf.nn.")
        )
        is_batch_norm |= any(
            "batch_norm" in getattr(settings.get(key), "name", "") for key in ("normalizer_fn", "layer")
        )
        training = settings.get("training", Const(name.startswith("tf.contrib."))) if is_batch_norm else NONE
        if is_batch_norm and get_constant(settings.get("is_training", training), True):
            if is_none(settings.get("updates_collections")):
                effect = "inline"
            else:
                update = self.create_node("op", inputs, name, "deferred")
                self.add_to_collection("update_ops", update, update.scope)
        node = self.create_node("tensor", inputs, name, effect)
        self.infer_dtype_and_rank(node, named_args)
        if _is_passthrough(node):  # TF1 creates no op, so no control dependency applies
            node.inputs = sample.inputs = tuple(self.collect_nodes(arguments.get_values()))
        if kind == "metric":
            self.record_mark("variables")
            accumulator = self.create_node("variable", api=name)
            value = self.create_node("tensor", [accumulator], name)
            node.inputs += (accumulator,)
            node.effect, node.is_dense, value.is_dense, self.has_effects = "deferred", True, True, True
            return self.create_sequence([value, node], kind="tuple")
        if name.endswith("crf_log_likelihood") and "transition_params" not in named_args:
            transitions = self.create_node("variable", api=name)
            transitions.is_dense = True
            return self.create_sequence([node, transitions], kind="tuple")
        if kind in ("loss", "summary") and not name.endswith("merge"):
            self.add_to_collection("losses" if kind == "loss" else "summaries", node, node.scope)
        if is_in_category(name, "gives a list") or is_in_category(name, "gives a list first"):
            element = self.create_node("tensor", [node], name)
            element.is_dense = name != "tf.clip_by_global_norm"
            if is_in_category(name, "gives a list"):
                return self.create_sequence((), element)
            return self.create_sequence([self.create_sequence((), element), self.index_node(node, None)], kind="tuple")
        return node


def _is_callable(value: Value) -> bool:
    return isinstance(value, FunctionValue | PartialCall | Instance)


def _is_passthrough(node: GraphNode) -> bool:
    source = next(iter(node.arguments.values()), NONE)
    if not isinstance(source, GraphNode):
        return False
    is_same_dtype = bool(node.dtype) and node.dtype == source.dtype
    return node.api == "tf.convert_to_tensor" or (node.api in ("tf.cast", "tf.to_float") and is_same_dtype)


def _merge_layer_arguments(layers: list[dict[str, Value]]) -> dict[str, Value]:
    """Merge a layer's arguments, those of its `arg_scope`s and those of its normalizer into one dict."""
    merged: dict[str, Value] = {}
    for named_args in layers:
        merged |= named_args
        contents = (
            get_contents(parameters)
            if isinstance(parameters := named_args.get("normalizer_params"), MappingValue)
            else None
        )
        if isinstance(contents, MappingContents):
            merged |= {str(get_constant(entry.key)): entry.value for entry in contents.entries}
    return merged
