"""Computes the parameters of a support definition, following the `*args` and `**kwargs` that it forwards."""

import ast
import functools
import inspect
import textwrap
from dataclasses import dataclass, is_dataclass


@dataclass
class Signature:
    positional: list[str]
    is_used: dict[str, bool]  # for every parameter, whether the body that binds it reads it
    reads_any_keyword: bool = False

    def bind(self, positional_count, keywords):
        """Return the signature that remains when a caller supplies these arguments itself."""
        bound = {*self.positional[:positional_count], *keywords}
        is_used = {name: used for name, used in self.is_used.items() if name not in bound}
        return Signature(self.positional[positional_count:], is_used, self.reads_any_keyword)


def resolve_signature(definition):
    if isinstance(definition, functools.partial):
        return resolve_signature(definition.func).bind(len(definition.args), ())
    if not inspect.isclass(definition):
        return resolve_function(inspect.unwrap(definition), [])
    if hasattr(definition, "_fields") or is_dataclass(definition):
        fields = list(inspect.signature(definition).parameters)
        return Signature(fields, dict.fromkeys(fields, True))
    return resolve_constructor(definition.__mro__)


def resolve_constructor(mro):
    index, owner = next((index, cls) for index, cls in enumerate(mro) if "__init__" in vars(cls))
    if owner is object:
        return Signature([], {})
    return resolve_function(owner.__init__, mro[index + 1 :]).bind(1, ())


def resolve_function(function, base_classes):
    tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    node = next(node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef | ast.Lambda))
    loaded = {name.id for name in ast.walk(node) if isinstance(name, ast.Name) and isinstance(name.ctx, ast.Load)}
    positional = [parameter.arg for parameter in (*node.args.posonlyargs, *node.args.args)]
    is_used = {name: name in loaded for name in (*positional, *(parameter.arg for parameter in node.args.kwonlyargs))}
    varargs, kwargs = (parameter and parameter.arg for parameter in (node.args.vararg, node.args.kwarg))
    for call in (call for call in ast.walk(node) if isinstance(call, ast.Call)):
        forwards_args = any(isinstance(a, ast.Starred) and ast.unparse(a.value) == varargs for a in call.args)
        forwards_kwargs = any(not k.arg and ast.unparse(k.value) == kwargs for k in call.keywords)
        if (forwards_args or forwards_kwargs) and (callee := resolve_callee(call, function, base_classes)):
            positional_count = sum(not isinstance(argument, ast.Starred) for argument in call.args)
            rest = callee.bind(positional_count, [keyword.arg for keyword in call.keywords])
            return Signature(
                positional + rest.positional * forwards_args, rest.is_used | is_used, rest.reads_any_keyword
            )
    return Signature(positional, is_used, kwargs in loaded)


def resolve_callee(call, function, base_classes):
    """Return the signature of the callee, or None if the caller of `function` chooses it."""
    name = ast.unparse(call.func)
    if name == "super().__init__":
        return resolve_constructor(base_classes)
    visible = function.__globals__ | inspect.getclosurevars(function).nonlocals
    return resolve_signature(visible[name]) if name in visible else None
