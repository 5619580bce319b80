"""Models of Python's built-in functions and of the standard library."""

import ast
from abc import abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tfmigrate.analysis import api
from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.aliasing import find_reachable_storage
from tfmigrate.analysis.interpreter.external_calls import is_view, make_view
from tfmigrate.analysis.interpreter.store import Arguments, PathTerminated
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    NONE,
    Binding,
    ClassValue,
    Const,
    External,
    FunctionValue,
    GraphNode,
    HeapObject,
    Instance,
    MappingValue,
    ModuleValue,
    PartialCall,
    SequenceContents,
    SequenceValue,
    SuperProxy,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_constant,
    get_members,
    get_options,
    is_none,
    join_values,
)
from tfmigrate.analysis.models.containers import ContainerModels

_TYPES: dict[str, type] = {"int": int, "float": float, "str": str, "bool": bool}
_ITERATORS = ("zip", "map", "filter", "enumerate", "reversed", "iter")
_COPY_KINDS = {"list": "list", "tuple": "tuple", "iter": "list", "set": "set", "frozenset": "set", "deque": "list"}
_DEFAULT_DYNAMIC_ADVICE = "Import and call that code by its name."
_DYNAMIC_ADVICE = {
    "eval": "Parse data with ast.literal_eval, or look the value up in a dict.",
    **dict.fromkeys(["locals", "vars"], "Write a dict of the names that you need."),
}


class LibraryModels(ContainerModels):
    @abstractmethod
    def create_arithmetic_node(self, operands: list[Value]) -> Value: ...

    def call_library(self, dotted_name: str, arguments: Arguments) -> Value:
        module, _, name = dotted_name.rpartition(".")
        if is_in_category(dotted_name, "transparent") and arguments.args:
            return arguments.args[0]
        if is_in_category(module, "modelled modules"):
            model = partial(self._call_model, name, arguments)
            is_iterator = name in _ITERATORS or module == "itertools"
            if modelled := self.create_lazy_iterator(model) if is_iterator else model():
                return modelled
            if name in _TYPES and len(arguments.args) == 1 and isinstance(argument := arguments.args[0], Const):
                return self.fold_constant(partial(_TYPES[name], argument.value), argument)
        if dotted_name == "importlib.import_module" and isinstance(
            module_name := get_constant(arguments.get_value(0)), str
        ):
            return self.import_project_module(module_name) or self.resolve_external(module_name)
        if dotted_name.startswith("tf2_support.classic_") and self.collect_nodes(arguments.args):  # Python 2's division
            return self.create_arithmetic_node(arguments.args)
        if is_in_category(dotted_name, "list reductions") and _is_tensor_list_reduction(arguments):
            self.record_mark("call", f"tensor list {dotted_name}")
            return self.create_arithmetic_node(arguments.args[:1])
        if is_in_category(dotted_name, "exits"):
            raise PathTerminated
        is_membership_test = isinstance(self.frame.file.get_parent(self.site), ast.Compare)  # `"x" in globals()`
        is_dynamic = is_in_category(dotted_name, "dynamic") and not (
            name == "eval" and _is_literal(get_constant(arguments.get_value(0)))
        )
        if name in ("locals", "vars") and module == "builtins" and not arguments.args:
            is_dynamic = any(find_graph_nodes(binding.value, fields=True) for binding in self.frame.cells.values())
            for local_name in list(self.frame.cells):
                self.read_cell(self.frame, local_name)
        if is_dynamic and not is_membership_test:
            self.report_blocker(f"`{name}` hides which code runs", _DYNAMIC_ADVICE.get(name, _DEFAULT_DYNAMIC_ADVICE))
        if is_in_category(dotted_name, "shuffles") and isinstance(shuffled := arguments.get_value(0), HeapObject):
            if isinstance(shuffled, SequenceValue):
                contents = SequenceContents((), join_values(get_members(shuffled)))
                self.write_cell(shuffled, CONTENT, contents, self.site, add=True)
            else:
                self.mutate_value(shuffled, self.site)
            self.record_mark("impure", dotted_name)
            return NONE
        is_pure = is_in_category(dotted_name, "pure") and not is_in_category(dotted_name, "impure")
        result = self.call_unknown(dotted_name, arguments, is_pure=is_pure)
        output_index = (
            2
            if is_in_category(dotted_name, "binary ufuncs")
            else 1
            if is_in_category(dotted_name, "unary ufuncs")
            else -1
        )
        output = arguments.get_value(
            0 if is_in_category(dotted_name, "changes its first argument") else output_index, "out"
        )
        self.mutate_value(output or NONE)
        return make_view(result, output or arguments.get_value(0)) if output or is_view(name, arguments) else result

    def _call_model(self, name: str, arguments: Arguments) -> Value | None:
        return (
            self._call_collection_builtin(name, arguments)
            or self._call_reflection(name, arguments)
            or self._call_higher_order(name, arguments)
        )

    def fold_constant(self, compute: Callable[[], object], *operands: Value) -> Value:
        try:
            result = compute()
        except ArithmeticError, LookupError, TypeError, ValueError, AttributeError:
            return UnknownPythonValue(self.execution)
        is_setting = any(isinstance(operand, Const) and operand.setting for operand in operands)
        if isinstance(result, list):
            return self.create_sequence(Const(item, is_setting) for item in result)
        return Const(result, is_setting)

    def _call_collection_builtin(self, name: str, arguments: Arguments) -> Value | None:
        args = arguments.args
        if name in ("range", "xrange"):
            return self.create_sequence((), UnknownPythonValue(self.execution))
        if name in _COPY_KINDS:
            contents = self.iterate_value(args[0]) if args else SequenceContents()
            if _COPY_KINDS[name] == "set":
                self.record_mark("identity", "set", contents)
                contents = SequenceContents((), join_values(get_members(contents))) if args else contents
            elif name == "deque" and len(arguments.get_values()) > 1:  # `maxlen` may discard items
                contents = SequenceContents((), join_values(get_members(contents)))
            elif name == "iter" and len(args) > 1:
                return None
            return self.create_sequence(contents.known, contents.rest, _COPY_KINDS[name])
        if name in ("dict", "OrderedDict", "defaultdict"):
            mapping = self.create_mapping()
            mapping.default = args[0] if name == "defaultdict" and args else None
            self.update_mapping(mapping, Arguments(args[name == "defaultdict" :], arguments.kwargs, arguments.variadic))
            return mapping
        if name == "zip":
            columns = [self.iterate_value(arg) for arg in args]
            if arguments.variadic:
                row = self.iterate_value(arguments.variadic)
                rest = self.create_sequence((), row.rest, "tuple") if row.rest else None
                return self.create_sequence([self.create_sequence((), item, "tuple") for item in row.known], rest)
            rows = [self.create_sequence(row, kind="tuple") for row in zip(*(c.known for c in columns), strict=False)]
            remainders = [get_members(SequenceContents(column.known[len(rows) :], column.rest)) for column in columns]
            return self.create_sequence(
                rows,
                self.create_sequence(map(join_values, remainders), kind="tuple")
                if remainders and all(remainders)
                else None,
            )
        if not args:
            return None
        if name == "enumerate":
            contents = self.iterate_value(args[0])
            make_index = (
                Const if len(args) == 1 and not arguments.kwargs else lambda _: UnknownPythonValue(self.execution)
            )
            pairs = [
                self.create_sequence([make_index(index), item], kind="tuple")
                for index, item in enumerate(contents.known)
            ]
            return self.create_sequence(
                pairs, contents.rest and self.create_sequence([UnknownPythonValue(), contents.rest], kind="tuple")
            )
        if name == "reversed" and not (contents := self.iterate_value(args[0])).rest:
            return self.create_sequence(reversed(contents.known))
        if name in ("sorted", "reversed", "chain", "islice", "cycle"):
            items = [
                item for arg in (args if name == "chain" else args[:1]) for item in get_members(self.iterate_value(arg))
            ]
            if not is_none(key := arguments.kwargs.get("key", NONE)):
                self.iterate_loop(partial(self.call_value, key, Arguments([join_values(items)])))
            return self.create_sequence((), join_values(items))
        if name == "next":
            if method := self.find_method(args[0], "__next__"):
                return self.join_branches(
                    partial(self.call_value, method, Arguments([])), *(lambda d=d: d for d in args[1:])
                )
            self.record_mark("impure", "builtins.next", args[0])
            if isinstance(args[0], UnknownPythonValue):
                self.mutate_value(args[0], self.site)
            return join_values([*get_members(self.iterate_value(args[0])), *args[1:]])
        if name in ("iteritems", "iterkeys", "itervalues"):
            return self.call_value(self.get_attribute(args[0], name[4:]), Arguments([]))
        if name == "copy" and isinstance(args[0], SequenceValue | MappingValue):
            return self.call_value(self.get_attribute(args[0], "copy"), Arguments([]))
        if (
            name in ("copy", "deepcopy")
            and isinstance(args[0], Instance)
            and not find_graph_nodes(args[0], fields=True)
        ):
            copied = Instance(self.execution, cls=args[0].cls)
            for field in list(args[0].cells):
                self.write_cell(copied, field, self.read_cell(args[0], field) or NONE)
            copied.attribute_view.stored = args[0].attribute_view.stored
            return copied
        if name in ("sum", "min", "max", "any", "all") and isinstance(args[0], SequenceValue):
            self.consume_sequence(args[0])
        return self.create_arithmetic_node(args) if name in ("sum", "abs", "pow") and self.collect_nodes(args) else None

    def _call_higher_order(self, name: str, arguments: Arguments) -> Value | None:
        args = arguments.args
        if name == "partial" and args:
            return PartialCall(args[0], tuple(args[1:]), arguments.kwargs)
        if name == "wraps":
            return External("functools.update_wrapper")
        if name == "namedtuple" and len(args) > 1:
            text = get_constant(args[1])
            field_names = (
                text.replace(",", " ").split() if isinstance(text, str) else get_members(self.iterate_value(args[1]))
            )
            fields = tuple(field if isinstance(field, str) else str(get_constant(field)) for field in field_names)
            return ClassValue(self.execution, node=None, body=None, bases=[], fields=fields)
        if name in ("min", "max") and "key" in arguments.kwargs and len(args) == 1:
            item = join_values(get_members(self.iterate_value(args[0])))
            self.iterate_loop(partial(self.call_value, arguments.kwargs["key"], Arguments([item])))
            return item
        if name not in ("map", "filter", "reduce") or len(args) < 2:
            return None
        rows = self.iterate_value(
            self._call_collection_builtin("zip", Arguments(args[1 : 2 if name == "reduce" else None])) or NONE
        )
        if name == "reduce":
            total = [join_values([*args[2:], *get_members(self.iterate_value(args[1]))])]
            self.iterate_loop(lambda: total.append(self.call_value(args[0], Arguments([join_values(total), total[0]]))))
            return join_values(total)
        mapped = [self.call_value(args[0], Arguments(get_members(self.iterate_value(row)))) for row in rows.known]
        rest_results: list[Value] = []
        if rest := rows.rest:
            self.iterate_loop(
                lambda: rest_results.append(self.call_value(args[0], Arguments(get_members(self.iterate_value(rest)))))
            )
        if name == "filter":
            return self.create_sequence((), join_values(get_members(self.iterate_value(args[1]))))
        return self.create_sequence(mapped, join_values(rest_results) if rest_results else None)

    def _call_reflection(self, name: str, arguments: Arguments) -> Value | None:
        args = arguments.args
        if name == "super":
            frame = self.frame
            while frame.closure and not (frame.function and frame.function.owner):
                frame = frame.closure
            start_class = args[0] if args else frame.function and frame.function.owner
            receiver = args[1] if len(args) > 1 else next((b.value for b in frame.cells.values()), NONE)
            return (
                SuperProxy(start_class, receiver)
                if isinstance(start_class, ClassValue)
                else UnknownPythonValue(self.execution)
            )
        if not args:
            return None
        owner, field = args[0], get_constant(arguments.get_value(1))
        if name in ("property", "staticmethod", "classmethod", "contextmanager") and isinstance(owner, FunctionValue):
            candidates = {"setter": arguments.get_value(1, "fset"), "deleter": arguments.get_value(2, "fdel")}
            accessors = {kind: accessor for kind, accessor in candidates.items() if isinstance(accessor, FunctionValue)}
            return replace(owner, role=name, accessors=accessors)
        if name == "len" and (method := self.find_method(owner, "__len__")):
            self.call_value(method, Arguments([]))
            return UnknownPythonValue(self.execution)
        if name == "len" and isinstance(owner, SequenceValue | MappingValue):
            contents = (
                self.iterate_value(owner)
                if isinstance(owner, SequenceValue)
                else self.get_mapping_view(owner, "values")
            )
            return UnknownPythonValue(self.execution) if contents.rest else Const(len(contents.known), setting=True)
        if name == "type" and isinstance(owner, Instance):
            return owner.cls
        if name == "vars" and isinstance(owner, Instance | UnknownPythonValue):
            return self.get_attribute(owner, "__dict__")
        if name == "setattr" and not isinstance(field, str) and not self.collect_nodes(args):
            self.set_item(self.get_attribute(owner, "__dict__"), UnknownPythonValue(), args[-1], None)
            return NONE
        if name == "delattr" and isinstance(field, str):
            self.delete_attribute(owner, field, None)
            return NONE
        if name == "dir":
            return self.create_sequence([owner], kind="dir")
        if name == "isinstance" and len(args) == 2:
            results = {_is_instance(option, args[1]) for option in get_options(owner)}
            return Const(results.pop()) if results in ({True}, {False}) else UnknownPythonValue(self.execution)
        if name == "hasattr" and isinstance(field, str):
            return self.evaluate_hasattr(owner, field)
        if name == "setattr" and isinstance(field, str) and len(args) == 3:
            self.set_attribute(owner, field, args[2], None)
            return NONE
        if name == "getattr" and isinstance(field, str):
            if len(args) == 2 or get_constant(present := self.evaluate_hasattr(owner, field)) is True:
                return self.get_attribute(owner, field)
            return args[2] if isinstance(present, Const) else join_values([self.get_attribute(owner, field), args[2]])
        if name == "getattr" and isinstance(owner, External) and api.is_tensorflow(owner.name):
            self.report_blocker(
                "a TensorFlow function is looked up by a computed name", "Pick it from a dict of functions."
            )
        elif name == "getattr" and isinstance(owner, Instance | ClassValue | ModuleValue):
            return self._get_any_attribute(owner, args[2:])
        elif name == "getattr" and isinstance(owner, UnknownPythonValue):
            self.read_cell(owner, CONTENT)
            return make_view(
                UnknownPythonValue(self.execution, origin=owner.origin), self.get_attribute(owner, "__dict__")
            )
        return None

    def _get_any_attribute(self, owner: Instance | ClassValue | ModuleValue, defaults: list[Value]) -> Value | None:
        """Model `getattr` with a computed name, unless the attribute may be code or part of the graph."""
        cls = owner.cls if isinstance(owner, Instance) else owner
        holders: list[HeapObject | None] = (
            [cls.frame] if isinstance(cls, ModuleValue) else [b.body for b in cls.get_mro()]
        )
        holders += [owner] if isinstance(owner, Instance) else []
        cells = [(holder, name) for holder in holders if holder for name in holder.cells if not name.startswith("__")]
        values = [self.read_cell(holder, name) or NONE for holder, name in cells]
        if any(map(self._can_use_graph, values)):
            advice = "Look it up in a dict of the possible values."
            self.report_blocker(f"`{ast.unparse(self.site)}` may select graph code by a computed name", advice)
        return UnknownPythonValue(self.execution, views=find_reachable_storage([owner, *values, *defaults]))

    def _can_use_graph(self, value: Value) -> bool:
        if isinstance(value, FunctionValue | ClassValue):
            frame = value.closure if isinstance(value, FunctionValue) else value.body
            names = self.program.names.find_references(frame.file) if frame else []
            return any(api.is_tensorflow(reference.name) for reference in names)
        return bool(find_graph_nodes(value, fields=True))

    def evaluate_hasattr(self, owner: Value, name: str) -> Value:
        if isinstance(owner, External) and api.is_tensorflow(owner.name):
            return Const(api.is_tf1_symbol(f"{owner.name}.{name}"))
        if isinstance(owner, Instance) and not owner.cls.get_external_bases():
            if any(cls.body and name in cls.body.cells for cls in owner.cls.get_mro()):
                return Const(True)
            binding = owner.cells.get(name)
            self.record_read(owner, name, binding or Binding(NONE, frozenset()), None, NONE)
            is_open = self.find_method(owner, "__getattr__") or CONTENT in owner.attribute_view.cells
            if binding.certain if binding else not is_open:
                return Const(bool(binding))
        return UnknownPythonValue(self.execution)


def _is_tensor_list_reduction(arguments: Arguments) -> bool:
    terms, axis = arguments.get_value(0), arguments.get_value(1, "axis")
    is_plain = len(arguments.get_values()) == 1 or (len(arguments.get_values()) == 2 and get_constant(axis) == 0)
    items = get_members(terms) if is_plain and isinstance(terms, SequenceValue) and not terms.is_iterator else []
    return bool(items) and all(isinstance(option, GraphNode) for item in items for option in get_options(item))


def _is_literal(text: object) -> bool:
    try:
        ast.literal_eval(str(text))
    except ValueError, SyntaxError:
        return False
    return isinstance(text, str)


def _is_instance(value: Value, types: Value) -> bool | None:
    results = set()
    for expected in get_members(types) if isinstance(types, SequenceValue) else [types]:
        name = expected.name.removeprefix("builtins.") if isinstance(expected, External) else ""
        if isinstance(expected, ClassValue) and not isinstance(value, UnknownPythonValue | SequenceValue):
            results.add(isinstance(value, Instance) and expected in value.cls.get_mro())
        elif name in ("list", "tuple", "dict") and isinstance(
            value, SequenceValue | MappingValue | Const | FunctionValue
        ):
            results.add(
                name == (value.kind if isinstance(value, SequenceValue) else "dict" * isinstance(value, MappingValue))
            )
        elif name in _TYPES and isinstance(value, Const | GraphNode | SequenceValue | MappingValue | FunctionValue):
            results.add(isinstance(get_constant(value), _TYPES[name]))
        else:
            return None
    return True in results
