"""Checks the arguments that reach a support definition against what its table entry declares.

The local check sees only the arguments that are explicit in a call. This one also sees those that arrive through
`**kwargs`, `functools.partial`, `arg_scope`, `normalizer_params` and `super().__init__`.
"""

from collections.abc import Iterator

from tfmigrate.analysis import replacements
from tfmigrate.analysis.interpreter.store import Arguments
from tfmigrate.analysis.interpreter.values import (
    Const,
    External,
    MappingContents,
    MappingValue,
    UnknownPythonValue,
    Value,
    get_contents,
    get_options,
    walk_value,
)

# These functions pass their keyword arguments on to the layers among their arguments.
_FORWARDING_FUNCTIONS = ("tf.contrib.framework.arg_scope", "tf.contrib.layers.repeat", "tf.contrib.layers.stack")
# The only normalizer that refuses any argument. `normalizer_fn` may be set in another scope than its parameters.
_NORMALIZER = "tf.contrib.layers.batch_norm"


def find_argument_blockers(name: str, arguments: Arguments) -> Iterator[tuple[str, str]]:
    """Yield a message and advice for each argument of a call of `name` that the support code does not implement."""
    yield from _check_call(name, arguments)
    if name in _FORWARDING_FUNCTIONS:
        candidates = [*arguments.args, *(arguments.kwargs.get(key) for key in ("list_ops_or_scope", "layer"))]
        layers = (value for candidate in candidates if candidate for value in walk_value(candidate))
        for layer in (layer for layer in layers if isinstance(layer, External)):
            yield from _check_call(layer.name, Arguments([], arguments.kwargs, arguments.variadic))
    if parameters := arguments.kwargs.get("normalizer_params"):
        for option in get_options(parameters):
            yield from _check_call(_NORMALIZER, _unpack_keywords(option))


def _unpack_keywords(mapping: Value) -> Arguments:
    entries = get_contents(mapping) if isinstance(mapping, MappingValue) else None
    if not isinstance(entries, MappingContents):
        return Arguments([], variadic=mapping)
    keywords = {str(entry.key.value): entry.value for entry in entries.entries if isinstance(entry.key, Const)}
    return Arguments(
        [], keywords, UnknownPythonValue() if entries.is_open or len(keywords) < len(entries.entries) else None
    )


def _check_call(name: str, arguments: Arguments) -> Iterator[tuple[str, str]]:
    replacement = replacements.find_support_replacement(name)
    if replacement is None:
        return
    if replacement.positional is not None and len(arguments.args) > replacement.positional:
        message = f"the native `{name}` takes only {replacement.positional} positional arguments"
        yield message, "Pass the others by keyword."
    bound = dict(zip(replacement.parameters or (), arguments.args, strict=False)) | arguments.kwargs
    for parameter, value in bound.items():
        if not all(_is_implemented(replacement, parameter, option) for option in get_options(value)):
            yield f"the `{parameter}` argument of `{name}` has no native equivalent", f"Remove `{parameter}`."
    unbound = [parameter for parameter in replacement.restrictions if parameter not in bound]
    if unbound and isinstance(arguments.variadic, UnknownPythonValue):
        message = f"the unpacked arguments of `{name}` may include `{unbound[0]}`, which has no native equivalent"
        yield message, "Pass each argument by keyword instead of unpacking them."


def _is_implemented(replacement: replacements.Replacement, parameter: str, value: Value) -> bool:
    if parameter in replacement.restrictions:
        return isinstance(value, Const) and value.value in replacement.restrictions[parameter]
    return replacement.accepts_keyword(parameter)
