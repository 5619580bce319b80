"""TFM501: a Keras 3 layer does not track a tf.Variable, so `fit` never trains it."""

import ast
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.checks import Diagnostic, RuleContext
from tfmigrate.checks.local_values import find_enclosing, get_argument, get_callee_name
from tfmigrate.checks.owners import Attribute, find_owner_classes, is_trainable, uses_keras_2

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_SHARED_MEMBERS = {"assign", "assign_add", "assign_sub", "numpy", "shape", "dtype", "trainable"}
_CONTAINER_MEMBERS = {"append", "extend", "add", "insert", "update", "setdefault", "items", "keys", "values", "get"}
_TF_ONLY_PREFIXES = ("scatter_", "read_value", "sparse_read", "get_shape", "ref", "gather_nd", "initial", "handle")
_TRAINING_METHODS = {"watch", "gradient", "jacobian", "apply_gradients", "minimize"}


def check(context: RuleContext) -> Iterator[Diagnostic]:
    if "ariable" not in context.file.text:
        return
    for owner in find_owner_classes(context):
        if owner.kind != "keras" or not {"trainable_variables", "trainable_weights"}.isdisjoint(owner.methods):
            continue
        reported = set()
        for attribute in owner.attributes.values():
            for call, kind in attribute.weight_sources:
                # TF2 code keeps counters and statistics out of the weights on purpose; TF1's Keras saved them.
                needs_tracking = is_trainable(call) or context.era == "tf1"
                if kind != "variable" or not needs_tracking or call in reported or uses_keras_2(context):
                    continue
                if _is_tracked_manually(context, attribute):
                    break
                reported.add(call)
                is_in_owner = find_enclosing(context, call, ast.ClassDef) is owner.node
                is_fixable = is_in_owner and not _may_run_on_keras_2(context) and _can_wrap(context, call, attribute)
                yield Diagnostic(
                    call,
                    "TFM501",
                    f"Keras 3 does not track the tf.Variable in `self.{attribute.name}`: it is not trained or saved.",
                    "Wrap it in tf.keras.Variable, or make it with self.add_weight.",
                    partial(_wrap_variable, context, call) if is_fixable else None,
                    repair=True,
                )


def _may_run_on_keras_2(context: RuleContext) -> bool:
    """Return whether the file is in a TF2 package, which may be installed with an older TensorFlow.

    There the code is correct, and tf.keras.Variable does not exist.
    """
    directory = context.file.path.parent
    return context.era == "tf2" and context.program.modules.find_import_root(directory) != directory


def _is_tracked_manually(context: RuleContext, attribute: Attribute) -> bool:
    """Return whether the code passes `attribute` explicitly to a tape, an optimizer or a list of weights."""
    for use in attribute.uses_in_file:
        for parent in context.iter_ancestors(use):
            match parent:
                case ast.Call(func=ast.Attribute(attr=method)) if method in _TRAINING_METHODS:
                    return True
                case ast.BinOp(left=ast.Attribute(attr="trainable_variables" | "trainable_weights")):
                    return True
                case ast.Call() if get_callee_name(context, parent) == "tf.keras.Variable":
                    return True
                case ast.Call(func=ast.Name(id=name)) if name not in ("zip", "list"):
                    break
                case ast.stmt() | ast.Call(func=ast.Attribute()):
                    break
    return False


def _can_wrap(context: RuleContext, call: ast.Call, attribute: Attribute) -> bool:
    """Return whether the variable that `call` creates can be wrapped in a Keras variable.

    A Keras variable lacks some of tf.Variable's methods, and has its own `trainable` and constraint.
    """
    has_few_arguments = len(call.args) <= (3 if get_callee_name(context, call) == "tf.get_variable" else 2)
    if not has_few_arguments or any(item.arg in (None, "constraint", "regularizer") for item in call.keywords):
        return False
    if not isinstance(_get_trainable_argument(context, call), ast.Constant | ast.Name | ast.Attribute | None):
        return False
    for use in attribute.uses_in_file:
        member = context.file.get_parent(use)
        if isinstance(member, ast.Attribute) and member.attr not in _SHARED_MEMBERS | _CONTAINER_MEMBERS:
            return False
    is_direct = any(value is call for _, value in attribute.assignments)
    return is_direct or not any(
        node.attr.startswith(_TF_ONLY_PREFIXES) for node in context.file.find_nodes(ast.Attribute)
    )


def _get_trainable_argument(context: RuleContext, call: ast.Call) -> ast.expr | None:
    return get_argument(call, "trainable", 1 if get_callee_name(context, call) == "tf.Variable" else None)


def _wrap_variable(context: RuleContext, call: ast.Call, editor: Editor) -> None:
    """Wrap `call` in a Keras variable, which shares its storage and so preserves its value, dtype and name."""
    trainable = _get_trainable_argument(context, call)
    flag = "" if trainable is None or ast.unparse(trainable) == "True" else f", trainable={ast.unparse(trainable)}"
    editor.replace_expression(call, "tf.keras.Variable(", call, f"{flag})")
