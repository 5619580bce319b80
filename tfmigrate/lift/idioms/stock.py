"""Stock spellings for `get_variable`, the layer functions and their initializers."""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, field

from tfmigrate.analysis.interpreter.values import SequenceValue, get_constant, get_members, get_options
from tfmigrate.analysis.project import Program
from tfmigrate.lift.idioms.layers import LAYERS, RENAMED, suits_keras
from tfmigrate.lift.idioms.makings import Making, by_parameter, called
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.source.file import SourceFile

Parts = list[str | ast.expr]

_GLOROT = ("tf.glorot_uniform_initializer", "tf.contrib.layers.xavier_initializer")
# The op that draws the same values, the Keras initializer that does, and TF1's defaults.
_DRAWS = {
    "tf.random_normal_initializer": ("tf.random_normal", "RandomNormal", {"mean": "0.0", "stddev": "1.0"}),
    "tf.truncated_normal_initializer": ("tf.truncated_normal", "TruncatedNormal", {"mean": "0.0", "stddev": "1.0"}),
    "tf.random_uniform_initializer": ("tf.random_uniform", "RandomUniform", {"minval": "0.0", "maxval": "1.0"}),
}
_ZEROS = "tf.zeros_initializer"
_FILLS = {_ZEROS: "zeros", "tf.ones_initializer": "ones"}


@dataclass
class Initializer:
    api: str
    arguments: dict[str, str | ast.expr] = field(default_factory=dict)
    assignment: ast.Assign | None = None  # that gave it a name


@dataclass
class Stock:
    """The code that makes a variable or a layer."""

    parts: Parts
    inputs: ast.expr | None = None  # what a layer is applied to
    initializers: list[Initializer] = field(default_factory=list)

    @property
    def draws_when_traced(self) -> bool:
        """A layer is built in its first trace, where a global seed gives every function the same numbers."""
        return self.inputs is not None and any(start.api in _DRAWS for start in self.initializers)

    @property
    def uses_keras(self) -> bool:
        return any(isinstance(part, str) and "tf.keras." in part for part in self.parts)


def stock_form(lifting: LiftPipeline, makings: list[Making]) -> Stock | None:
    """For all the executions of one call."""
    first = makings[0]
    if first.node.api == "tf.Variable":
        return Stock([first.call])
    if not has_tf(lifting.program, first.node.frame.file):
        return None
    return _layer(lifting, makings) if first.is_layer else _variable(lifting, makings)


def has_tf(program: Program, file: SourceFile) -> bool:
    """Whether new code can be written with `tf.` and TF1's names. Under another alias, it is respelled."""
    symbol, binders = program.names.resolve_export(file, "tf"), program.names.get_bindings(file).get_binders("tf")
    if not binders and symbol is None:
        return program.dialect == "tf1"
    is_alone = len(binders) <= 1
    return is_alone and symbol is not None and symbol.dotted in ("tensorflow", "tensorflow.compat.v1")


def only_assignment(program: Program, file: SourceFile, use: ast.Name) -> ast.Assign | None:
    """The statement `name = ...`, if nothing else binds the name."""
    binders = program.names.get_bindings(file).find_visible_binders(use.id, use)
    statement = file.get_parent(binders[0]) if len(binders) == 1 else None
    return statement if isinstance(statement, ast.Assign) and statement.targets == binders else None


def _given(making: Making) -> dict[str, ast.expr]:
    return {RENAMED.get(name, name): expr for name, expr in by_parameter(making.call, making.node.api).items()}


def _is_none(expr: ast.expr | None) -> bool:
    return expr is None or (isinstance(expr, ast.Constant) and expr.value is None)


def _number(expr: str | ast.expr) -> float | None:
    try:
        value = ast.literal_eval(expr)
    except ValueError:
        return None
    return float(value) if type(value) in (int, float) else None


def _initializer(lifting: LiftPipeline, file: SourceFile, expr: ast.expr) -> Initializer | None:
    assignment = only_assignment(lifting.program, file, expr) if isinstance(expr, ast.Name) else None
    call = assignment.value if assignment else expr
    if not isinstance(call, ast.Call):
        names = {getattr(value, "name", "") for value in lifting.trace.python_values.get(expr, ())}
        return Initializer(names.pop()) if len(names) == 1 and names <= _FILLS.keys() else None
    name = called(lifting.trace, call)
    given = by_parameter(call, name) if name else {}
    if assignment and any(_number(value) is None for value in given.values()):
        return None
    if name == "tf.constant_initializer" and given.keys() <= {"value"}:
        value = _number(given.get("value", "0"))
        if value is None:
            return None
        return Initializer(name, {"value": repr(value)}, assignment) if value else Initializer(_ZEROS, {}, assignment)
    is_known = name in _DRAWS or name in _FILLS or name in _GLOROT
    if not is_known or not given.keys() <= (_DRAWS[name][2].keys() if name in _DRAWS else set()):
        return None
    if any(map(_is_none, given.values())):
        return None
    arguments = {key: ast.unparse(value) if assignment else value for key, value in given.items()}
    return Initializer(name, arguments, assignment)


def _keywords(arguments: dict[str, str | ast.expr]) -> Iterator[str | ast.expr]:
    for name, value in arguments.items():
        yield from (f", {name}=", value)


def _variable(lifting: LiftPipeline, makings: list[Making]) -> Stock | None:
    given = {name: expr for name, expr in _given(makings[0]).items() if not _is_none(expr)}
    if not given.keys() <= {"name", "shape", "dtype", "initializer", "trainable"}:
        return None
    rest = _keywords({name: given[name] for name in ("trainable", "name") if name in given})
    if "shape" not in given:
        is_plain = "initializer" in given and "dtype" not in given
        return Stock(["tf.Variable(", given["initializer"], *rest, ")"]) if is_plain else None
    shapes = [shape for making in makings for shape in get_options(making.node.arguments["shape"])]
    if not all(isinstance(shape, SequenceValue) for shape in shapes):
        return None
    file, dtypes = makings[0].node.frame.file, {making.node.dtype for making in makings}
    start = _initializer(lifting, file, given["initializer"]) if "initializer" in given else Initializer(_GLOROT[0])
    is_float = "dtype" not in given or dtypes <= {"float32", "float64"}
    if start is None or not (is_float or start.api in _FILLS) or ("dtype" in given and "" in dtypes):
        return None
    typed = {"dtype": given["dtype"]} if "dtype" in given and dtypes != {"float32"} else {}
    value: Parts
    if start.api in _GLOROT:
        if any(get_constant(size) == 0 for shape in shapes for size in get_members(shape)):
            return None
        value = ["tf.keras.initializers.GlorotUniform()(", given["shape"]]
    elif start.api in _FILLS:
        value = [f"tf.{_FILLS[start.api]}(", given["shape"]]
    elif start.api in _DRAWS:
        value = [f"{_DRAWS[start.api][0]}(", given["shape"], *_keywords(start.arguments)]
    else:
        value = ["tf.constant(", start.arguments["value"], ", shape=", given["shape"]]
    return Stock(["tf.Variable(", *value, *_keywords({**typed}), ")", *rest, ")"], None, [start])


def _keras_initializer(start: Initializer) -> Parts:
    """A new object for each weight, because an unseeded one repeats its values."""
    if start.api in _DRAWS:
        _, name, defaults = _DRAWS[start.api]
        first, *others = _keywords(defaults | start.arguments)
        return [f"tf.keras.initializers.{name}({str(first).removeprefix(', ')}", *others, ")"]
    if start.api == "tf.constant_initializer":
        return ["tf.keras.initializers.Constant(", start.arguments["value"], ")"]
    return [f'"{_FILLS.get(start.api, "glorot_uniform")}"']


def _is_integer(program: Program, file: SourceFile, expr: ast.expr, depth: int = 3) -> bool:
    match expr:
        case ast.Constant(value=value):
            return type(value) is int
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult() | ast.FloorDiv(), right):
            return _is_integer(program, file, left, depth) and _is_integer(program, file, right, depth)
        case ast.Name() if depth and (assignment := only_assignment(program, file, expr)):
            return _is_integer(program, file, assignment.value, depth - 1)
    return False


def _layer(lifting: LiftPipeline, makings: list[Making]) -> Stock | None:
    api, file, given = makings[0].node.api, makings[0].node.frame.file, _given(makings[0])
    layer, is_contrib = LAYERS[api], ".contrib." in api
    needed = {"inputs", *layer.sizes}
    if not needed <= given.keys() <= {*needed, *layer.settings, "name", "reuse"}:
        return None
    if not all(suits_keras(making.node) for making in makings):
        return None
    arguments: list[Parts] = []
    for name in layer.sizes:
        counts = [
            get_constant(value)
            for m in makings
            for key, value in m.node.arguments.items()
            if RENAMED.get(key, key) == name
        ]
        is_int = all(type(count) is int for count in counts) or _is_integer(lifting.program, file, given[name])
        arguments.append(["int(", given[name], ")"] if name in ("units", "filters") and not is_int else [given[name]])
    if is_contrib and layer.weights and "activation" not in given:
        arguments.append(["activation=tf.nn.relu"])
    initializers = []
    for name in (name for name in layer.settings if name in given):
        if not name.endswith("initializer"):
            arguments += [] if _is_none(given[name]) else [[f"{name}=", given[name]]]
        elif start := _initializer(lifting, file, given[name]):
            initializers.append(start)
            if start.api not in (_GLOROT if name == "kernel_initializer" else [_ZEROS]):
                arguments.append([f"{name}=", *_keras_initializer(start)])
        else:
            return None
    listed = [part for argument in arguments for part in (", ", *argument)][1:]
    return Stock([f"tf.keras.layers.{layer.keras}(", *listed, ")"], given["inputs"], initializers)
