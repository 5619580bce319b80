"""Rewrites each use of a TF1 name, and its arguments, according to the tables in rules/api/."""

import ast
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from tfmigrate.analysis import api, replacements
from tfmigrate.analysis.import_scan import SUPPORT_MODULE
from tfmigrate.analysis.name_resolution import Reference
from tfmigrate.analysis.replacements import Replacement
from tfmigrate.checks import Diagnostic, Fix, RuleContext, arguments, combine_fixes, make_replacement
from tfmigrate.checks.arguments import RewriteNotApplicable
from tfmigrate.checks.changed_semantics import find_call_rewrite
from tfmigrate.checks.keras_initializers import is_keras_initializer
from tfmigrate.checks.tf1_imports import is_alias_of_module, is_removed_symbol
from tfmigrate.checks.version_guards import is_guarded

_RUN_FIX_ADVICE = "`tfmigrate fix` rewrites it."
_MIXED_ADVICE = "The rest of this program is TF2. Rewrite this by hand, or pass `--era tf1` if it is all TF1."
_LOG_LEVELS = {"10": "DEBUG", "20": "INFO", "30": "WARNING", "40": "ERROR", "50": "CRITICAL"}
_CHANGED_MODULES = ("tf", "tf.train", "tf.losses", "tf.metrics", "tf.summary", "tf.initializers", "tf.image")


def check(context: RuleContext) -> Iterator[Diagnostic]:
    for reference in context.references:
        if _has_tf1_semantics(context, reference) and not is_alias_of_module(context, reference.node):
            diagnostic = _ReferenceChecker(context, reference).check_reference()
            if diagnostic and not is_guarded(context, reference.node):
                yield _reword_for_tf2(diagnostic, reference.dotted) if context.era == "tf2" else diagnostic
                if diagnostic.fix is None and (qualify_fix := _qualify_reference(context, reference)):
                    yield Diagnostic(reference.node, diagnostic.code, "", fix=qualify_fix, stage="native", silent=True)


def _reword_for_tf2(diagnostic: Diagnostic, dotted: str) -> Diagnostic:
    """Reword `diagnostic` for TF2 code, where a compat.v1 name still works and is neither removed nor changed."""
    message = (
        f"{api.normalize_root(dotted)} is not part of native TF2." if api.is_compat_v1(dotted) else diagnostic.message
    )
    return replace(diagnostic, message=message, advice=_MIXED_ADVICE if diagnostic.stateful else diagnostic.advice)


def _has_tf1_semantics(context: RuleContext, reference: Reference) -> bool:
    dotted, name = reference.dotted, reference.name
    if not api.is_tensorflow(dotted):
        return dotted.startswith("tfsnippet")
    if api.is_pre_1_0(dotted) and context.era == "tf1":
        return False  # it gets its TF 1.15 name first
    if _is_lifted_initializer(context, reference.node, dotted):
        return True
    if api.is_current(dotted):
        return context.program.dialect == "tf1" and not api.normalize_root(dotted).startswith("tf.keras.")
    if context.era == "tf1" or api.is_compat_v1(dotted):
        return True
    if api.is_private(dotted):  # a private import may well work; `tf.python` never does
        return ast.unparse(reference.node).startswith("tf.python.")
    if name.startswith("tf.keras."):  # TF2 code may be right for Keras 2; unmigrated code is not
        return api.is_tf1_symbol(name) and (name.endswith("_session") or SUPPORT_MODULE in context.file.text)
    return api.is_tf1_symbol(name) or name.startswith(("tf.contrib", "tf.estimator"))


def _is_lifted_initializer(context: RuleContext, node: ast.expr, dotted: str) -> bool:
    is_instantiated = context.flow is not None and is_keras_initializer(dotted) and context.get_call(node) is not None
    is_from_tf1 = context.program.dialect == "tf1" or api.is_compat_v1(dotted)
    return is_instantiated and is_from_tf1 and replacements.is_listed(api.canonicalize_name(dotted))


def _qualify_reference(context: RuleContext, reference: Reference) -> Fix | None:
    """Return a fix that fully qualifies an unchanged `reference` whose import is removed."""
    root: ast.expr = reference.node
    while isinstance(root, ast.Attribute):
        root = root.value
    if not api.is_tensorflow(reference.dotted) or not is_removed_symbol(context.qualify_name(root) or "tensorflow"):
        return None
    source_name = api.normalize_root(reference.dotted)
    is_still_valid = api.is_compat_v1(source_name) or not api.is_tf1_symbol(reference.name)
    return make_replacement(reference.node, source_name if is_still_valid else reference.name)


class _ReferenceChecker:
    def __init__(self, context: RuleContext, reference: Reference) -> None:
        self.context = context
        self.node, self.dotted, self.name = reference
        member = context.file.get_parent(self.node)
        if isinstance(member, ast.Attribute) and replacements.is_listed(f"{self.name}.{member.attr}"):
            self.node, self.dotted, self.name = member, f"{self.dotted}.{member.attr}", f"{self.name}.{member.attr}"
        self.call = context.get_call(self.node)
        self.source_name = api.normalize_root(self.dotted)
        self.plain_name = self.source_name.replace("tf.compat.v1", "tf")

    def check_reference(self) -> Diagnostic | None:
        if code := replacements.get_graph_rule(self.name):
            message = f"{self.plain_name} needs a graph and a session."
            return Diagnostic(
                self.node, code, message, _RUN_FIX_ADVICE if self.context.era == "tf1" else _MIXED_ADVICE, stage="graph"
            )
        if self._is_always_current():
            return self._report_rename(self.plain_name if api.is_current(self.plain_name) else self.name)
        try:
            return self._check_module() if api.is_namespace(self.dotted) else self._check_symbol()
        except RewriteNotApplicable as reason:
            advice = "Change the call so that it does without, then run `tfmigrate fix`."
            return Diagnostic(
                self.node, "TFM602", f"{self.plain_name} cannot be rewritten: {reason}.", advice, stage="native"
            )

    def _is_always_current(self) -> bool:
        if self.name == "tf.Variable":  # as a type, regardless of how instances are created
            return self.call is None and not self._is_used_as_value()
        if _is_lifted_initializer(self.context, self.node, self.dotted):
            return False
        name = self.name if self.name.startswith("tf.keras.") and api.is_private(self.plain_name) else self.plain_name
        is_keras_or_new = name.startswith("tf.keras.") or not api.is_tf1_symbol(self.name)
        return is_keras_or_new and api.is_current(name) and not api.is_namespace(self.dotted)

    def _is_used_as_value(self) -> bool:
        parent = self.context.file.get_parent(self.node)
        return isinstance(parent, ast.Assign | ast.keyword | ast.arguments)

    def _check_module(self) -> Diagnostic | None:
        """Check a module that is used as a value, so that its members are looked up dynamically."""
        if (support := replacements.find_support_replacement(self.name)) and support.to:
            return self._report_rename(support.to, replacements.get_family_code(self.name))
        parent = self.context.file.get_parent(self.node)
        is_getattr = isinstance(parent, ast.Call) and self.context.qualify_name(parent.func) == "builtins.getattr"
        if api.is_current(self.plain_name) and not (is_getattr and self.name in _CHANGED_MODULES):
            return self._report_rename(self.plain_name) if self.plain_name != "tf" else None
        message = f"{self.plain_name} is used as a value, and its TF1 members are gone or changed."
        return Diagnostic(self.node, "TFM603", message, "Name the members that you need, in a dict.", stage="native")

    def _check_symbol(self) -> Diagnostic | None:
        native, support = (
            replacements.find_native_replacement(self.name),
            replacements.find_support_replacement(self.name),
        )
        plain_call = self.call if self.call and not arguments.has_unpacking(self.call) else None
        flow = self.context.flow
        if native and support and support.stateful and flow and flow.needs_scope_tree(self.name, self.call):
            native = plain_call = None
        if plain_call and (rewrite := find_call_rewrite(self.context, self.name, plain_call)):
            if rewrite.target is None:
                return Diagnostic(self.node, "TFM602", rewrite.message, _RUN_FIX_ADVICE, rewrite.fix, "native")
            if not rewrite.message:
                return self._report_rename(rewrite.target)
            return self._make_diagnostic("TFM602", rewrite.message, rewrite.target, rewrite.fix)
        if native and native.remove:
            return self._report_removable(native)
        if native and (plain_call or not support):
            try:
                return self._check_native_call(native, plain_call) if plain_call else self._check_native_value(native)
            except RewriteNotApplicable:
                if not support:
                    raise
        if support and support.to:
            if self.call:
                arguments.validate_arguments(support, self.call)
            verb = "means something else in" if api.is_current(self.plain_name) else "is gone from"
            diagnostic = self._make_diagnostic(
                replacements.get_family_code(self.name), f"{self.plain_name} {verb} TF2.", support.to
            )
            is_silent = self.context.flow is not None and replacements.find_native_replacement(self.name) is not None
            return replace(diagnostic, stage="native", stateful=support.stateful, silent=is_silent)
        message = f"{self.plain_name} has no equivalent in native TF2."
        code = "TFM603" if api.is_tensorflow(self.name) else "TFM405"
        return Diagnostic(self.node, code, message, replacements.get_removal_advice(self.name), stage="native")

    def _report_removable(self, native: Replacement) -> Diagnostic:
        statement = self.context.file.get_parent(self.call) if self.call else None
        if not isinstance(statement, ast.Expr):
            raise RewriteNotApplicable("it is not a statement of its own")
        message = f"{self.plain_name} has no place in native TF2."
        return Diagnostic(
            self.node,
            "TFM601",
            message,
            _RUN_FIX_ADVICE,
            lambda editor: editor.remove_statement(statement),
            "native",
            stateful=native.stateful,
        )

    def _check_native_call(self, native: Replacement, call: ast.Call) -> Diagnostic | None:
        arguments.validate_arguments(native, call)
        if native.to is None:
            fix = (
                arguments.rewrite_as_method(native, call)
                if native.method
                else arguments.rewrite_from_template(native, call)
            )
            advice = f"Call the variable's own `{native.method}`." if native.method else _RUN_FIX_ADVICE
            return Diagnostic(self.node, "TFM601", f"{self.plain_name} is gone from TF2.", advice, fix, "native")
        target = self._get_preferred_name(native.to)
        if not (edits := arguments.adapt_arguments(native, call)):
            return self._report_rename(target)
        message = (
            f"{self.plain_name} takes other arguments in TF2."
            if target == self.plain_name
            else self._format_move_message(target)
        )
        return self._make_diagnostic(
            "TFM602" if target == self.plain_name else "TFM601", message, target, partial(edits.apply_edits, call=call)
        )

    def _check_native_value(self, native: Replacement) -> Diagnostic | None:
        """Check a function whose arguments are unknown, because it is used as a value or called with `*` or `**`."""
        if native.to and not self._may_get_tf1_arguments(native):
            return self._report_rename(self._get_log_level_name(native.to) or self._get_preferred_name(native.to))
        message = "takes other arguments in TF2" if api.is_current(self.plain_name) else "is gone from TF2"
        diagnostic = self._make_diagnostic("TFM602", f"{self.plain_name} {message}.", arguments.format_adapter(native))
        return replace(diagnostic, advice=_RUN_FIX_ADVICE)

    def _may_get_tf1_arguments(self, native: Replacement) -> bool:
        if native.add or native.defaults or native.only:
            return True
        renames, is_reordered = arguments.compare_signatures(native)
        parent = self.context.file.get_parent(self.node)
        if self.call is None and (isinstance(parent, ast.Attribute) or self.name.rpartition(".")[2][0].isupper()):
            return False
        if is_reordered or not renames:
            return is_reordered
        if self.call is not None:
            return True
        if isinstance(parent, ast.keyword) and (parent.arg or "").startswith("activation"):
            return False
        keyword_pattern = re.compile(rf"""\b({"|".join(renames)})(=|["'])""")
        texts = (file.text for file in self.context.program.files) if self.context.is_fixing else ()
        return any(keyword_pattern.search(text) for text in texts if any(name in text for name in renames))

    def _get_log_level_name(self, number: str) -> str | None:
        parent = self.context.file.get_parent(self.node)
        is_verbosity = (
            isinstance(parent, ast.Call) and self.context.canonicalize_name(parent.func) == "tf.logging.set_verbosity"
        )
        return f'"{_LOG_LEVELS[number]}"' if is_verbosity and number in _LOG_LEVELS else None

    def _get_preferred_name(self, target: str) -> str:
        is_same_function = api.is_current(self.plain_name) and api.canonicalize_name(target) == self.name
        return self.plain_name if is_same_function and not self._is_name_reused() else target

    def _is_name_reused(self) -> bool:
        """Return whether TF2 has a different function under this name, and a table lists the replacement."""
        return replacements.is_listed(self.name) and self.plain_name == api.get_symbol(self.name).get("namesake")

    def _report_rename(self, target: str, code: str = "TFM601") -> Diagnostic | None:
        if target == self.source_name:
            return None
        source_text = ast.unparse(self.node)
        if source_text == target:
            return None
        is_import_only = target == self.plain_name and "compat" not in source_text  # which has a finding of its own
        return replace(self._make_diagnostic(code, self._format_move_message(target), target), silent=is_import_only)

    def _format_move_message(self, target: str) -> str:
        if self._is_name_reused() and self.source_name == self.plain_name:
            return f"{self.source_name} is a different function in TF2."
        return (
            f"{self.source_name} has moved in TF2."
            if target.startswith("tf.")
            else f"{self.source_name} is gone from TF2."
        )

    def _make_diagnostic(self, code: str, message: str, target: str, fix: Fix | None = None) -> Diagnostic:
        if target.startswith(SUPPORT_MODULE):
            advice = f"`tfmigrate fix` adds a native version to {SUPPORT_MODULE}.py."
        else:
            advice = _RUN_FIX_ADVICE if target == self.plain_name == self.source_name else f"Use {target}."
        rename = make_replacement(self.node, target) if target != self.source_name else None
        # In TF2 code, a name that raises can be fixed independently of the rest of the program.
        is_independent = self.context.era == "tf2" and not api.is_compat_v1(self.dotted) and target.startswith("tf.")
        if self.context.era == "tf2" and api.is_compat_v1(self.dotted) and target.startswith(SUPPORT_MODULE):
            return Diagnostic(self.node, code, message, _MIXED_ADVICE, stage="native")  # valid, possibly intended
        return Diagnostic(
            self.node, code, message, advice, combine_fixes(rename, fix), "local" if is_independent else "native"
        )
