"""Writes the class that takes a helper function's place."""

import ast
from collections.abc import Callable

from tfmigrate.lift.idioms.methods import as_method, take_docstring
from tfmigrate.lift.idioms.sites import Helper, Site
from tfmigrate.lift.naming import make_unique_name
from tfmigrate.source.editor import Editor

MODULE_ATTRIBUTES = frozenset(
    {
        *("name", "name_scope", "with_name_scope", "submodules"),
        *("variables", "trainable_variables", "non_trainable_variables"),
    }
)
_LAYER_ATTRIBUTES = MODULE_ATTRIBUTES | {
    *("activity_regularizer", "autocast", "build", "built", "call", "compute_dtype", "dtype", "dtype_policy", "input"),
    *("input_dtype", "input_spec", "layers", "losses", "metrics", "metrics_variables", "non_trainable_weights"),
    *("output", "path", "quantize", "supports_jit", "supports_masking", "trainable", "trainable_weights"),
    *("variable_dtype", "weights"),
}


class ClassWriter:
    def __init__(self, helper: Helper, editor: Editor) -> None:
        self.helper, self.editor = helper, editor
        self._taken = set(_LAYER_ATTRIBUTES if helper.is_keras else MODULE_ATTRIBUTES)
        kept = {read.id for read in helper.kept_reads}
        owned = {helper.sole_target(site) for site in helper.sites}
        stored = [
            *(name for name in helper.early if name in kept),
            *(n for n in helper.state if n in kept or n in owned),
        ]
        self.attributes = {name: self.attribute([name, f"{name}_"]) for name in stored}
        for name, statement in helper.state.items():
            if name in self.attributes:
                editor.replace_expression(statement.targets[0], self.attributes[name])
        for read in helper.reads:
            if read.id in self.attributes and (read.id in helper.state or read in helper.kept_reads):
                editor.replace_expression(read, self.attributes[read.id])

    def attribute(self, wanted: list[str]) -> str:
        names = [name for name in (name.lstrip("_") for name in wanted) if name.isidentifier()] or ["value"]
        name = next(
            (name for name in names if make_unique_name(name, self._taken) == name),
            make_unique_name(names[-1], self._taken),
        )
        self._taken.add(name)
        return f"self.{name}"

    def constructor(self, creation: Callable[[Site], str]) -> list[str]:
        """Take the statements that make state out of the function. `creation` gives the code that makes an owner."""
        helper = self.helper
        lines = [((0, 0), f"{self.attributes[name]} = {name}") for name in helper.early if name in self.attributes]
        for statement in helper.state.values():
            lines.append(((statement.lineno, 0), self.editor.render_node(statement)))
            self.editor.remove_statement(statement, comments=False)
        for order, site in enumerate(helper.sites):
            if not site.leader and site.statement not in helper.state.values():
                lines.append(((site.statement.lineno, order), f"{site.name} = {creation(site)}"))
        return [code.rstrip("\n") for _, code in sorted(lines, key=lambda line: line[0])]

    def write(self, constructor: list[str]) -> None:
        helper, editor, function = self.helper, self.editor, self.helper.function
        members = take_docstring(editor, function)
        body = editor.indent_code("\n".join(["super().__init__()"] * bool(helper.base) + constructor))
        members.append(f"def __init__({', '.join(['self', *map(self._parameter, helper.early)])}):\n{body}")
        editor.edit_parameters(function, drop=[name for name in helper.parameters if name not in helper.late])
        comments, method = as_method(editor, function, "call" if helper.is_keras else "__call__")
        base = f"({helper.base})" if helper.base else ""
        inside = editor.indent_code("\n\n".join([*members, method]))
        editor.replace_statement(function, f"{comments}class {helper.class_name}{base}:\n{inside}")

    def _parameter(self, name: str) -> str:
        signature = self.helper.function.args
        parameter = next(parameter for parameter in signature.args if parameter.arg == name)
        default = dict(zip(reversed(signature.args), reversed(signature.defaults), strict=False)).get(parameter)
        if default is None:
            return ast.unparse(parameter)
        return f"{ast.unparse(parameter)}{' = ' if parameter.annotation else '='}{self.editor.render_node(default)}"
