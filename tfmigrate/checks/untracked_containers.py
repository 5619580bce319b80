"""TFM501: containers whose weights a Keras layer or tf.Module does not track. A tracked list is not changed."""

import ast
from collections.abc import Iterator

from tfmigrate.checks import Diagnostic, RuleContext
from tfmigrate.checks import container_repairs as repairs
from tfmigrate.checks.local_values import get_argument, get_callee_name, resolve_single_value
from tfmigrate.checks.owners import Attribute, OwnerClass, find_owner_classes, infer_class, is_trainable, uses_keras_2

_UNTRACKED_TYPES = {"builtins.set": "set", "builtins.frozenset": "set", "collections.deque": "deque"}
_SAVERS = ("tf.train.Checkpoint", "tf.saved_model.save")


def check(context: RuleContext) -> Iterator[Diagnostic]:
    classes = find_owner_classes(context)
    saved_classes = _find_checkpointed_classes(context) if classes else set()
    for owner in classes:
        diagnostics = {
            attribute: diagnostic
            for attribute in owner.attributes.values()
            if any(is_trainable(source.call) for source in attribute.weight_sources)
            and (diagnostic := _check_attribute(owner, attribute, owner.node in saved_classes))
        }
        if not diagnostics or _has_manual_tracking(owner):
            continue
        tracked = {
            source.call
            for item in owner.attributes.values()
            if item not in diagnostics
            for source in item.weight_sources
        }
        for attribute, diagnostic in diagnostics.items():
            if any(source.call not in tracked for source in attribute.weight_sources) and not _is_passed_to_sequential(
                attribute
            ):
                yield diagnostic


def _check_attribute(owner: OwnerClass, attribute: Attribute, is_saved: bool) -> Diagnostic | None:
    context = owner.context
    if not attribute.assignments:
        return _check_class_attribute(owner, attribute)
    if len(attribute.assignments) > 1:
        return None
    target, value = attribute.assignments[0]
    is_keras_3 = owner.kind == "keras" and not uses_keras_2(context)
    # tf.train.Checkpoint tracks a Keras 3 layer's tuples, and not its lists.
    freeze = is_keras_3 and is_saved and any(source.kind == "keras" for source in attribute.weight_sources)

    def make_diagnostic(description: str, advice: str, fix: repairs.Repair) -> Diagnostic:
        return Diagnostic(target, "TFM501", f"`self.{attribute.name}` {description}.", advice, fix, repair=True)

    initializer = resolve_single_value(context, value)
    assign_once_advice = "Fill a local list or dict completely, then assign it once."
    kind = (
        "set"
        if isinstance(initializer, ast.Set | ast.SetComp)
        else _UNTRACKED_TYPES.get(get_callee_name(context, initializer))
    )
    if kind:
        description = f"is a {kind}, so its weights are not tracked and saved"
        return make_diagnostic(description, "Use a list.", repairs.convert_to_list(owner, attribute, freeze))
    if get_callee_name(context, initializer) == "collections.defaultdict":
        description = "is a defaultdict, so its weights are not tracked and saved"
        return make_diagnostic(description, assign_once_advice, repairs.defer_assignment(owner, attribute, "dict"))
    if (is_keras_3 or is_saved) and repairs.find_alias_insertions(attribute):
        description = "is filled through another name after it was assigned, which its owner does not see"
        return make_diagnostic(
            description, assign_once_advice, repairs.defer_alias_assignment(owner, attribute, freeze)
        )
    if _has_untracked_mutation(attribute, is_keras_3, is_saved):
        description = "is changed in a way that its owner does not track"
        converter = "tuple" if freeze and repairs.can_freeze(attribute) else ""
        return make_diagnostic(description, assign_once_advice, repairs.defer_assignment(owner, attribute, converter))
    if is_saved and not is_keras_3 and repairs.has_integer_keys(attribute):
        description = "has integer keys, which a checkpoint cannot save"
        return make_diagnostic(
            description, "Use strings as keys, or a list.", repairs.convert_keys_to_strings(attribute)
        )
    if freeze and (attribute.insertions or isinstance(initializer, ast.List | ast.ListComp | ast.Dict | ast.DictComp)):
        description = "holds Keras 3 layers in a list or dict, and tf.train.Checkpoint silently leaves them out"
        return make_diagnostic(
            description, "Use a tuple, or save with save_weights.", repairs.convert_to_tuple(owner, attribute)
        )
    return None


def _check_class_attribute(owner: OwnerClass, attribute: Attribute) -> Diagnostic | None:
    context = owner.context
    for statement in owner.node.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=attribute.name) as target], value=ast.List() | ast.Dict()):
                # A registry or a cache is shared on purpose.
                is_conditional = any(
                    type(ancestor) is ast.If for use in attribute.uses for ancestor in context.iter_ancestors(use)
                )
                is_used_via_class = any(
                    isinstance(use.value, ast.Call)
                    or ast.unparse(use.value) in ("cls", owner.node.name, "self.__class__")
                    for use in attribute.uses_in_file
                )
                if is_used_via_class:
                    return None
                return Diagnostic(
                    target,
                    "TFM501",
                    f"`{attribute.name}` belongs to the class, so instances share its weights and none tracks them.",
                    f"Set `self.{attribute.name}` in __init__.",
                    None if is_conditional else repairs.move_to_constructor(owner, statement),
                    repair=True,
                )
    return None


def _has_untracked_mutation(attribute: Attribute, is_keras_3: bool, is_saved: bool) -> bool:
    initializer = attribute.assignments[0][1]
    is_list = isinstance(initializer, ast.List | ast.ListComp | ast.BinOp)
    # An inner container that exists at assignment is wrapped for tracking; one inserted later is not.
    inserts_container = any(isinstance(insertion.value, ast.List | ast.Dict) for insertion in attribute.insertions)
    for insertion in attribute.insertions:
        replaces_item = insertion.operation == "item" and is_list and not insertion.is_nested
        if is_keras_3 and (replaces_item or (insertion.is_nested and inserts_container)):
            return True
        if not is_keras_3 and is_saved and insertion.operation in ("insert", "setdefault"):
            return True
    return False


def _find_checkpointed_classes(context: RuleContext) -> set[ast.ClassDef]:
    """Return the classes whose instances this file passes to tf.train.Checkpoint, and the classes that they contain."""
    if "Checkpoint" not in context.file.text and "saved_model" not in context.file.text:
        return set()
    saved_classes = set()
    for call in context.file.find_nodes(ast.Call):
        if get_callee_name(context, call) in _SAVERS:
            for value in (*call.args, *(item.value for item in call.keywords)):
                owner = infer_class(context, value)
                if owner and (owner.kind != "keras" or get_callee_name(context, call) == _SAVERS[0]):
                    saved_classes |= {part.node for part in owner.list_related_classes()}
    return saved_classes


def _has_manual_tracking(owner: OwnerClass) -> bool:
    calls = (get_callee_name(owner.context, node) for node in ast.walk(owner.node) if isinstance(node, ast.Call))
    return "builtins.setattr" in calls or not {"trainable_variables", "trainable_weights"}.isdisjoint(owner.methods)


def _is_passed_to_sequential(attribute: Attribute) -> bool:
    """Return whether `attribute` is used as in `self.net = Sequential(self.blocks)`, which tracks its layers."""
    context = attribute.context
    calls = (
        ancestor for use in attribute.uses for ancestor in context.iter_ancestors(use) if isinstance(ancestor, ast.Call)
    )
    return any(
        get_callee_name(context, call).endswith(".Sequential") and get_argument(call, "layers", 0) for call in calls
    )
