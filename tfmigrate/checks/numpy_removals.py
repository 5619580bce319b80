"""Names that NumPy and SciPy have removed."""

import ast
from collections.abc import Iterator
from functools import partial

from tfmigrate.analysis.import_scan import SUPPORT_MODULE
from tfmigrate.analysis.tables import load_table
from tfmigrate.checks import Diagnostic, Fix, RuleContext, combine_fixes, make_replacement
from tfmigrate.checks.arguments import ArgumentEdits
from tfmigrate.checks.version_guards import is_guarded
from tfmigrate.source.edits import Operand


def check(context: RuleContext) -> Iterator[Diagnostic]:
    yield from _check_byte_conversions(context)
    for node, dotted, _ in context.references:
        if dotted not in load_table("numpy") or is_guarded(context, node):
            continue
        if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load):
            continue
        entry = load_table("numpy")[dotted]
        message = f"{dotted} has been removed."
        if "keyword" in entry:
            yield from _check_renamed_keyword(context.get_call(node), dotted, entry["keyword"], entry["now"])
            continue
        if "to" not in entry:
            continue  # library_removals reports it
        target, call = entry["to"], context.get_call(node)
        if call and "method" in entry and len(call.args) == 1:
            fix = make_replacement(call, Operand(call.args[0]), f".{entry['method']}()")
        # The builtin is shadowed.
        elif context.program.names.get_bindings(context.file).find_visible_binders(target, node):
            fix = make_replacement(node, f'__import__("builtins").{target}')
        else:
            fix = make_replacement(node, target)
        advice = "`tfmigrate fix` adds a version that uses Pillow." if SUPPORT_MODULE in target else f"Use {target}."
        yield Diagnostic(node, "TFM604", message, advice, fix, "prepare")


def _check_renamed_keyword(call: ast.Call | None, dotted: str, old: str, new: str) -> Iterator[Diagnostic]:
    if call is None or not any(keyword.arg == old for keyword in call.keywords):
        return
    fix: Fix | None = partial(ArgumentEdits(rename={old: new}).apply_edits, call=call)
    if dotted == "numpy.reshape" and (len(call.args), len(call.keywords)) == (1, 1):  # portable if positional
        fix = make_replacement(call, call.func, "(", call.args[0], ", ", call.keywords[0].value, ")")
    elif dotted == "numpy.reshape" and not call.args:  # the array has no keyword now either
        fix = None
    yield Diagnostic(call, "TFM604", f"{dotted} has no `{old}` any more.", f"Use `{new}`.", fix, "prepare")


def _check_byte_conversions(context: RuleContext) -> Iterator[Diagnostic]:
    """Report `tostring` and `fromstring`, which serialized arrays for TFRecords.

    The receiver's type is unknown, so `tostring` is reported only in TF1 code.
    """
    text = context.file.text
    for call in context.file.find_nodes(ast.Call) if ".tostring(" in text or "fromstring(" in text else ():
        match call:
            case ast.Call(func=ast.Attribute(value=array, attr="tostring") as method, args=[], keywords=[]):
                if context.era == "tf1" and not _is_method_defined(context, "tostring"):
                    fix = make_replacement(method, Operand(array), ".tobytes")
                    yield Diagnostic(
                        call, "TFM604", "Arrays have no `tostring` any more.", "Use tobytes.", fix, "prepare"
                    )
            case ast.Call(func=function) if context.qualify_name(function) == "numpy.fromstring":
                if len(call.args) < 4 and all(keyword.arg in ("dtype", "count") for keyword in call.keywords):
                    fix = combine_fixes(
                        make_replacement(function, "np.frombuffer"), make_replacement(call, call, ".copy()")
                    )
                    message = "numpy.fromstring reads only text now."
                    yield Diagnostic(call, "TFM604", message, "Use np.frombuffer.", fix, "prepare")


def _is_method_defined(context: RuleContext, method: str) -> bool:
    return any(function.name == method for function in context.file.find_nodes(ast.FunctionDef))
