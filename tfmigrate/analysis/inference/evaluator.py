"""Evaluates an expression to the set of types that it may have."""

import ast
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from tfmigrate.analysis import api
from tfmigrate.analysis.inference.calls import Call
from tfmigrate.analysis.inference.definitions import (
    FUNCTIONS,
    Definitions,
    Mutation,
    find_function,
    get_identifier,
    has_decorator,
    walk_ancestors,
)
from tfmigrate.analysis.inference.library_models import infer_library_attribute, infer_library_call, infer_method_call
from tfmigrate.analysis.inference.numpy_models import infer_numpy_call
from tfmigrate.analysis.inference.operations import (
    apply_operator,
    convert_to_arrays,
    get_elements,
    index_type,
    slice_items,
)
from tfmigrate.analysis.inference.tensorflow_models import infer_tensorflow_call
from tfmigrate.analysis.inference.types import (
    EMPTY,
    UNKNOWN,
    VARYING,
    Array,
    Container,
    Function,
    Instance,
    Length,
    LibraryObject,
    Scalar,
    Site,
    Type,
    Types,
    Unknown,
    convert_to_length,
    get_constant,
    get_length,
    join_types,
    make_list,
    make_types,
    select_types,
)
from tfmigrate.analysis.project import Program
from tfmigrate.source.file import SourceFile

_MAX_ITERATIONS = 3  # over cyclic definitions
_MAX_DEPTH = 300  # of nested evaluations
_BUILTIN_MEMBERS = frozenset({*dir(dict), *dir(list), *dir(str)})  # the name says nothing about an unknown receiver
_MAX_ITEM_COUNT = 32  # a longer literal keeps only the union of its items


class Evaluator:
    def __init__(self, program: Program) -> None:
        self.program = program
        self.definitions = Definitions(program)
        self._results: dict[ast.AST, Types] = {}
        self._approximations: dict[ast.AST, Types] = {}
        self._active: set[ast.AST] = set()
        self._cycle_heads: set[ast.AST] = set()

    def infer_types(self, file: SourceFile, node: ast.expr) -> Types:
        """For an assignment target, return the type that is assigned."""
        result_count = len(self._results)
        for _ in range(_MAX_ITERATIONS - 1):
            self._cycle_heads.clear()
            types = self._infer_node(file, node)
            if all(self._results[head] == self._approximations.get(head) for head in self._cycle_heads):
                return types
            while len(self._results) > result_count:
                key, value = self._results.popitem()
                self._approximations[key] = value
        return self._infer_node(file, node)

    def infer_operands(self, file: SourceFile, node: ast.BinOp | ast.AugAssign) -> tuple[Types, Types]:
        if isinstance(node, ast.BinOp):
            return self.infer_types(file, node.left), self.infer_types(file, node.right)
        self.infer_types(file, node.target)
        return self._infer_load(file, node.target), self.infer_types(file, node.value)

    def infer_indices(self, file: SourceFile, node: ast.Subscript) -> list[Types]:
        return [self.infer_types(file, index) for index in _list_indices(node)]

    def _infer_node(self, file: SourceFile, node: ast.expr) -> Types:
        is_target = isinstance(getattr(node, "ctx", None), ast.Store)
        return self._memoize_result(node, partial(self._infer_target if is_target else self._infer_load, file, node))

    def _memoize_result(self, key: ast.AST, compute: Callable[[], Types]) -> Types:
        if key in self._active:
            self._cycle_heads.add(key)
            return self._approximations.get(key, EMPTY)
        if key not in self._results:
            if len(self._active) > _MAX_DEPTH:
                return UNKNOWN
            self._active.add(key)
            self._results[key] = compute()
            self._active.remove(key)
        return self._results[key]

    def _infer_load(self, file: SourceFile, node: ast.expr) -> Types:
        infer = partial(self._infer_node, file)
        match node:
            case ast.Constant(value=value):
                return make_types(Scalar(type(value).__name__, value))
            case ast.UnaryOp(op=ast.USub(), operand=ast.Constant(value=int() | float() as value)):
                return make_types(Scalar(type(value).__name__, -value))
            case ast.UnaryOp(op=ast.Not()):
                return make_types(Scalar("bool"))
            case ast.UnaryOp(operand=operand):
                return join_types(
                    replace(item, value=None) if isinstance(item, Scalar) else item for item in infer(operand)
                )
            case ast.Lambda():
                return make_types(Function(file, node))
            case ast.JoinedStr():
                return make_types(Scalar("str"))
            case ast.Name() | ast.Attribute():
                types = (
                    self._infer_name(file, node) if isinstance(node, ast.Name) else self._infer_attribute(file, node)
                )
                for mutation in self.definitions.find_mutations(file, node) if select_types(types, Container) else ():
                    types = self._apply_mutation(types, mutation, mutation.depth)
                return types
            case ast.BinOp(left=left, op=operator, right=right):
                types = apply_operator(operator, infer(left), infer(right), (Site(file, left), Site(file, right)))
                return join_types(map(_reset_length, types)) if _is_padding(left) or _is_padding(right) else types
            case ast.Compare(
                left=left, comparators=[right], ops=[ast.Lt() | ast.LtE() | ast.Gt() | ast.GtE() | ast.Eq()]
            ):
                arrays = select_types(apply_operator(ast.Add(), infer(left), infer(right), (None, None)), Array)
                masks = join_types(replace(array, dtype="bool", promotions=frozenset()) for array in arrays)
                return masks or UNKNOWN
            case ast.IfExp(body=first, orelse=second):
                return join_types(infer(first), infer(second))
            case ast.BoolOp(values=values):
                return join_types(*map(infer, values))
            case ast.List(elts=elements) | ast.Tuple(elts=elements) | ast.Set(elts=elements):
                items = tuple(map(infer, elements))
                if len(items) > _MAX_ITEM_COUNT or any(isinstance(element, ast.Starred) for element in elements):
                    return make_list(join_types(*items), kind=type(node).__name__.lower())
                return make_types(Container(type(node).__name__.lower(), items, length=len(items)))
            case ast.Starred(value=value):
                return get_elements(infer(value))
            case ast.Dict(keys=keys, values=values):
                constants = tuple(key.value if isinstance(key, ast.Constant) else key for key in keys)
                return make_types(Container("dict", tuple(map(infer, values)), keys=constants))
            case ast.DictComp(value=ast.expr() as value):
                return make_list(infer(value), kind="dict")
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp():
                kind = {ast.ListComp: "list", ast.SetComp: "set", ast.GeneratorExp: "iterator"}[type(node)]
                lengths = [VARYING if part.ifs else self._count_iterations(file, part.iter) for part in node.generators]
                length = VARYING if VARYING in lengths else lengths[0] if len(lengths) == 1 else None
                return make_list(infer(node.elt), length, kind)
            case ast.Slice():
                return make_types(Container("slice", length=self._infer_slice_length(file, node)))
            case ast.Subscript(value=value):
                indices = list(map(infer, _list_indices(node)))
                return join_types(
                    *(slice_items(item, node.slice) or index_type(item, indices) for item in infer(value))
                )
            case ast.Call():
                return self._infer_call(Call(file, node, self._infer_node))
        return UNKNOWN

    def _infer_target(self, file: SourceFile, target: ast.expr) -> Types:
        match parent := file.get_parent(target):
            case (
                ast.Assign(value=value)
                | ast.AnnAssign(value=ast.expr() as value)
                | ast.NamedExpr(value=value)
                | ast.withitem(context_expr=value)
            ):
                return self._infer_node(file, value)
            case ast.AugAssign(op=operator, value=value):
                # The target cannot be wrapped in a conversion, so `value` is widened for either operand.
                sites = Site(file, value), Site(file, value)
                return apply_operator(operator, self._infer_load(file, target), self._infer_node(file, value), sites)
            case ast.For(iter=iterable) | ast.comprehension(iter=iterable):
                return get_elements(self._infer_node(file, iterable))
            case ast.Tuple(elts=targets) | ast.List(elts=targets):
                is_starred = any(isinstance(item, ast.Starred) for item in targets)
                index = make_types(Scalar("int", None if is_starred else targets.index(target)))
                return join_types(*(index_type(item, [index]) for item in self._infer_node(file, parent)))
        return UNKNOWN

    def _infer_name(self, file: SourceFile, node: ast.Name) -> Types:
        binders = self.definitions.find_reaching_binders(file, node)
        if binders:
            return join_types(*(self._infer_binder(file, binder) for binder in binders))
        statements = map(file.get_parent, self.program.names.get_bindings(file).get_binders("*"))
        return join_types(*(self._infer_import(file, item, node.id) for item in statements)) or UNKNOWN

    def _infer_binder(self, file: SourceFile, binder: ast.AST) -> Types:
        if isinstance(binder, ast.expr):
            return self._infer_node(file, binder)
        if isinstance(binder, ast.alias):
            return self._memoize_result(binder, partial(self._infer_import, file, file.get_parent(binder), binder.name))
        if owner := self.definitions.find_receiver_class(file, binder):
            return make_types(Instance(file, owner))
        if isinstance(binder, ast.arg):
            return self._memoize_result(binder, partial(self._infer_parameter, file, binder))
        if isinstance(binder, ast.FunctionDef):
            is_property = has_decorator(binder, "property")
            return self._infer_result(file, binder) if is_property else make_types(Function(file, binder))
        return make_types(Instance(file, binder)) if isinstance(binder, ast.ClassDef) else UNKNOWN

    def _infer_parameter(self, file: SourceFile, parameter: ast.arg) -> Types:
        signature = file.get_parent(parameter)
        if isinstance(signature, ast.arguments) and parameter in (signature.vararg, signature.kwarg):
            extras = join_types(
                *(self._infer_node(*site) for site in self.definitions.find_extra_arguments(file, parameter))
            )
            return make_list(extras or UNKNOWN, kind="tuple" if parameter is signature.vararg else "dict")
        sites = self.definitions.find_arguments(file, parameter)
        return join_types(*(self._infer_node(*site) if site else UNKNOWN for site in sites))

    def _infer_import(self, file: SourceFile, statement: ast.AST | None, name: str) -> Types:
        if not isinstance(statement, ast.ImportFrom):
            return UNKNOWN
        return self._infer_global(self.program.find_module(file, statement.module or "", statement.level), name)

    def _infer_global(self, module: object, name: str) -> Types:
        if not isinstance(module, SourceFile):
            return UNKNOWN
        binders = self.program.names.get_bindings(module).find_visible_binders(name, module.tree)
        return join_types(*(self._infer_binder(module, binder) for binder in binders)) if binders else UNKNOWN

    def _infer_attribute(self, file: SourceFile, node: ast.Attribute) -> Types:
        symbol = self.program.names.resolve_expression(file, node.value)
        if symbol and symbol.module:
            return self._infer_global(self.program.find_module(*symbol.module), node.attr)
        if symbol and symbol.dotted in ("numpy", "math") and node.attr in ("pi", "e", "inf", "nan", "newaxis"):
            return make_types(Scalar("NoneType" if node.attr == "newaxis" else "float"))
        results = []
        for receiver in self._infer_node(file, node.value):
            members = self._find_members(receiver, node.attr)
            results += [self._infer_binder(*member) for member in members]
            if not members or isinstance(receiver, Unknown):
                results.append(infer_library_attribute(receiver, node.attr))
        return join_types(*results)

    def _find_members(self, receiver: Type, name: str) -> list[tuple[SourceFile, ast.AST]]:
        if isinstance(receiver, Instance) or (isinstance(receiver, Unknown) and name not in _BUILTIN_MEMBERS):
            return self.definitions.find_class_members(receiver if isinstance(receiver, Instance) else None, name)
        return []

    def _infer_call(self, call: Call) -> Types:
        function = call.node.func
        symbol = self.program.names.resolve_expression(call.file, function)
        if symbol and symbol.definition:
            file, definition = symbol.definition
            if isinstance(function, ast.Name) or get_identifier(function) == getattr(definition, "name", None):
                if isinstance(definition, ast.ClassDef):
                    return make_types(Instance(file, definition))
                return self._infer_result(file, definition)
        elif symbol and symbol.dotted == "builtins.map" and (callees := select_types(call.infer_argument(0), Function)):
            elements = join_types(*(self._call_object(callee, call) for callee in callees))
            return make_list(elements, get_length(call.infer_argument(1)), "iterator")
        elif symbol and api.is_tensorflow(symbol.dotted):
            name = api.canonicalize_name(symbol.dotted)
            types = infer_tensorflow_call(name, call)
            return self._refine_placeholder(call, types) if name == "tf.placeholder" else types
        elif symbol and symbol.dotted.startswith("numpy."):
            return infer_numpy_call(symbol.dotted.removeprefix("numpy."), call)
        elif symbol and not self._is_class_member(call.file, function):
            return infer_library_call(symbol.dotted, call)
        if not isinstance(function, ast.Attribute):
            return join_types(*(self._call_object(callee, call) for callee in self._infer_node(call.file, function)))
        results = []
        for receiver in self._infer_node(call.file, function.value):
            if receiver == Scalar("NoneType"):
                continue
            modelled = infer_method_call(receiver, function.attr, call)
            members = self._find_members(receiver, function.attr)
            if members and (isinstance(receiver, Instance) or modelled == UNKNOWN or function.attr != "run"):
                results += [self._infer_result(*member) for member in members]
                modelled = UNKNOWN if isinstance(receiver, Unknown) else EMPTY
            results.append(modelled)
        return join_types(*results)

    def _is_class_member(self, file: SourceFile, node: ast.expr) -> bool:
        owner = self.program.names.resolve_expression(file, node.value) if isinstance(node, ast.Attribute) else None
        return owner is not None and owner.definition is not None

    def _refine_placeholder(self, call: Call, declared: Types) -> Types:
        """Take what the placeholder's shape leaves open from the values that are fed to it."""
        statement = call.file.get_parent(call.node)
        name = get_identifier(statement.targets[0]) if isinstance(statement, ast.Assign) else ""
        values = [self._infer_node(*site) for site in self.definitions.fed_values.get(name, ())]
        (tensor,) = select_types(declared, Array)
        if not call.find_argument(1, "shape"):
            return (
                join_types(replace(tensor, shape=array.shape) for array in convert_to_arrays(join_types(*values)))
                or declared
            )
        if tensor.shape and tensor.shape[0] is None and VARYING in map(get_length, values):
            return make_types(replace(tensor, shape=(VARYING, *tensor.shape[1:])))
        return declared

    def _call_object(self, callee: Type, call: Call) -> Types:
        match callee:
            case Function(file=file, definition=ast.Lambda(body=body)):
                return self._infer_node(file, body)
            case Function(file=file, definition=definition):
                return self._infer_result(file, definition)
            case Instance():
                members = [*self._find_members(callee, "__call__"), *self._find_members(callee, "call")]
                return join_types(*(self._infer_result(*member) for member in members)) or UNKNOWN
            case LibraryObject(class_name="collections.namedtuple", origin=ast.Call(args=[_, fields])):
                names = "".join(char if char.isidentifier() or char.isdigit() else " " for char in ast.unparse(fields))
                keys = tuple(names.split())
                items = tuple(call.infer_argument(index, key) or UNKNOWN for index, key in enumerate(keys))
                return make_types(Container("tuple", items, length=len(items), keys=keys))
        return UNKNOWN

    def _infer_result(self, file: SourceFile, function: ast.AST) -> Types:
        if not isinstance(function, ast.FunctionDef):
            return UNKNOWN
        return self._memoize_result(function, partial(self._join_results, file, function))

    def _join_results(self, file: SourceFile, function: ast.FunctionDef) -> Types:
        exits = [
            node for node in file.find_nodes(ast.Return, ast.Yield) if node.value and node.lineno >= function.lineno
        ]
        exits = [node for node in exits if find_function(file, node) is function]
        if yields := [node for node in exits if isinstance(node, ast.Yield)]:
            return make_list(
                join_types(*(self._infer_node(file, node.value) for node in yields if node.value)), kind="iterator"
            )
        return join_types(*(self._infer_node(file, node.value) for node in exits if node.value)) if exits else UNKNOWN

    def _apply_mutation(self, types: Types, mutation: Mutation, depth: int) -> Types:
        return join_types(
            self._mutate_container(item, mutation, depth) if isinstance(item, Container) else item for item in types
        )

    def _mutate_container(self, container: Container, mutation: Mutation, depth: int) -> Container:
        file, node = mutation.file, mutation.node
        if depth:
            items = tuple(self._apply_mutation(item, mutation, depth - 1) for item in container.items)
            return replace(container, items=items, rest=self._apply_mutation(container.rest, mutation, depth - 1))
        if isinstance(node, ast.Subscript):
            added, length = self._infer_node(file, node), container.length
            if container.kind == "dict" and isinstance(node.slice, ast.Constant):
                fields = dict(zip(container.keys, container.items, strict=True))
                fields[node.slice.value] = join_types(fields.get(node.slice.value, EMPTY), added)
                return replace(container, items=tuple(fields.values()), keys=tuple(fields))
            is_extension = isinstance(node.slice, ast.Slice)
        else:
            added, length = self._infer_node(file, node.args[-1]), self._count_executions(mutation)
            is_extension = get_identifier(node.func) in ("extend", "update")
            if container.kind == "dict" and is_extension:
                added = join_types(*(item.elements for item in select_types(added, Container))) or UNKNOWN
                is_extension = False
        added = get_elements(added) if is_extension else added
        length = VARYING if container.length == VARYING else length
        return replace(container, rest=join_types(container.rest, added), length=length)

    def _count_executions(self, mutation: Mutation) -> Length:
        """Return VARYING if the number of times that a mutation runs depends on data, or else None."""
        file, variable = mutation.file, mutation.variable
        match mutation.node:
            case ast.Call(func=ast.Attribute(value=ast.Subscript(slice=index))) if not isinstance(index, ast.Constant):
                return VARYING  # it distributes the items over several lists
        binders = self.definitions.find_reaching_binders(file, variable) if isinstance(variable, ast.Name) else []
        shared = {ancestor for binder in binders for ancestor in walk_ancestors(file, binder)}
        for node in walk_ancestors(file, mutation.node):
            if node in shared or isinstance(node, FUNCTIONS):
                break
            if isinstance(node, ast.While) or (isinstance(node, ast.If) and not node.orelse):
                return VARYING
            if isinstance(node, ast.For):
                has_break = any(node in walk_ancestors(file, statement) for statement in file.find_nodes(ast.Break))
                if has_break or self._count_iterations(file, node.iter) == VARYING:
                    return VARYING
        return None

    def _count_iterations(self, file: SourceFile, iterable: ast.expr) -> Length:
        """A loop variable of unknown type may have a different length in each iteration of its loop."""
        types = self._infer_node(file, iterable)
        if types >= UNKNOWN and isinstance(iterable, ast.Name):
            parents = map(file.get_parent, self.definitions.find_reaching_binders(file, iterable))
            if any(isinstance(parent, ast.For | ast.comprehension) for parent in parents):
                return VARYING
        return get_length(types)

    def _infer_slice_length(self, file: SourceFile, node: ast.Slice) -> Length:
        bounds = [self._infer_node(file, bound) for bound in (node.lower, node.upper) if bound]
        varying = [types for types in bounds if convert_to_length(types) == VARYING]
        is_strided = any(scalar.is_strided for types in varying for scalar in select_types(types, Scalar))
        if len(varying) == 1 or is_strided:  # the last batch may be shorter, unlike a sliding window
            return VARYING
        upper = get_constant(bounds[0]) if node.upper and not node.lower and not node.step else None
        return upper if isinstance(upper, int) and upper > 0 else None


def _list_indices(node: ast.Subscript) -> list[ast.expr]:
    return node.slice.elts if isinstance(node.slice, ast.Tuple) and node.slice.elts else [node.slice]


def _is_padding(node: ast.expr) -> bool:
    """Match `[0] * (width - len(row))`."""
    match node:
        case ast.BinOp(left=ast.List(), op=ast.Mult(), right=ast.BinOp(op=ast.Sub())):
            return True
    return False


def _reset_length(item: Type) -> Type:
    return replace(item, length=None) if isinstance(item, Container) else item
