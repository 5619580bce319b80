"""Keeps the results of Python 2's `/` and `round`, which fissix leaves alone."""

import ast
import re
from typing import Literal

from tfmigrate.source.bindings import Bindings
from tfmigrate.source.editor import Editor, Operand
from tfmigrate.source.imports import SUPPORT
from tfmigrate.source.parsed import SourceFile

_Kind = Literal["int", "float"] | None  # "float" includes arrays and tensors of floats

_BUILTINS: dict[str, _Kind] = {"len": "int", "int": "int", "ord": "int", "float": "float", "round": "float"}
# Not every tensor will do: Python 2's `/` floors integer tensors too.
_FLOAT_FUNCTIONS = re.compile(
    r"(math|np|numpy|tf)\.(sqrt|exp|log|log2|log10|sin|cos|tanh|float(32|64)?|pi|e)"
    r"|(np|numpy)\.(mean|std|var|average|linspace|linalg\.norm|random\.(rand|randn|random|normal|uniform))"
    r"|tf\.(to_float|sigmoid|norm|random_normal|truncated_normal|nn\.(l2_loss|softmax\w*|sigmoid\w*))"
    r"|time\.(time|clock)"
)


def preserve_arithmetic(editor: Editor, names: Bindings, *, true_division: bool) -> None:
    file = editor.file
    for call in file.find_nodes(ast.Call):
        if (
            isinstance(call.func, ast.Name)
            and call.func.id == "round"
            and not names.find_visible_binders("round", call)
        ):
            editor.replace_expression(call.func, f"{SUPPORT}.classic_round")
    kinds = _KindInference(file, names)
    for node in () if true_division else reversed(file.find_nodes(ast.BinOp, ast.AugAssign)):  # innermost first
        if isinstance(node.op, ast.Div):
            _rewrite_division(editor, kinds, node)


def _rewrite_division(editor: Editor, kinds: _KindInference, node: ast.BinOp | ast.AugAssign) -> None:
    left, right = (node.left, node.right) if isinstance(node, ast.BinOp) else (node.target, node.value)
    kind = _combine_kinds(kinds.infer_kind(left), kinds.infer_kind(right))
    if kind == "float":
        return
    if isinstance(node, ast.BinOp):
        if kind == "int":
            # A product or quotient on the left has the precedence of the division.
            first = left if isinstance(left, ast.BinOp) and isinstance(left.op, ast.Mult | ast.Div) else Operand(left)
            editor.replace_expression(node, first, " // ", Operand(right))
        else:
            editor.replace_expression(node, f"{SUPPORT}.classic_div(", left, ", ", right, ")")
    elif kind == "int":
        editor.replace_statement(node, f"{editor.render_node(left)} //= {editor.render_node(right)}")
    else:
        # The target is now written twice, so a call in it is made once, beforehand.
        calls = [descendant for descendant in ast.walk(left) if isinstance(descendant, ast.Call)]
        outermost = [call for call in calls if not any(call in ast.walk(other) for other in calls if other is not call)]
        for index, call in enumerate(outermost):
            editor.insert_before(node, f"_target_{index} = {editor.render_node(call)}")
            editor.replace_expression(call, f"_target_{index}")
        target = editor.render_node(left)
        editor.replace_statement(node, f"{target} = {SUPPORT}.classic_idiv({target}, {editor.render_node(right)})")


def _combine_kinds(left: _Kind, right: _Kind) -> _Kind:
    return "float" if "float" in (left, right) else "int" if left == right == "int" else None


class _KindInference:
    """Proves that an expression is an integer or a float, from its form and from every binding of its names."""

    def __init__(self, file: SourceFile, names: Bindings) -> None:
        self._file = file
        self._names = names
        self._cache: dict[ast.AST, _Kind] = {}

    def infer_kind(self, node: ast.expr) -> _Kind:
        if node not in self._cache:
            self._cache[node] = None  # the result for a cyclic definition
            self._cache[node] = self._compute_kind(node)
        return self._cache[node]

    def _compute_kind(self, node: ast.expr) -> _Kind:
        match node:
            case ast.Constant(value=float()):
                return "float"
            case ast.Constant(value=int()):
                return "int"
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                return self.infer_kind(node.operand)
            case ast.BinOp():
                return _infer_operator_kind(
                    node.op, self.infer_kind(node.left), node.right, self.infer_kind(node.right)
                )
            case ast.Subscript(value=ast.Attribute(attr="shape"), slice=ast.Constant() | ast.UnaryOp()):
                return "int"
            case ast.Call(func=ast.Name(id=name)) if not self._names.find_visible_binders(name, node):
                return _BUILTINS.get(name)
            case ast.Call(func=ast.Attribute() as attribute) | (ast.Attribute() as attribute):
                return "float" if _FLOAT_FUNCTIONS.fullmatch(ast.unparse(attribute)) else None
            case ast.Name():
                return self._infer_name_kind(node)
        return None

    def _infer_name_kind(self, name: ast.Name) -> _Kind:
        statements = [self._file.get_parent(binder) for binder in self._names.find_visible_binders(name.id, name)]
        updates = [statement for statement in statements if isinstance(statement, ast.AugAssign)]
        kinds = {self._infer_bound_kind(statement) for statement in statements if statement not in updates}
        kind = kinds.pop() if len(kinds) == 1 else None
        is_preserved = all(
            _infer_operator_kind(update.op, kind, update.value, self.infer_kind(update.value)) == kind
            for update in updates
        )
        return kind if is_preserved else None

    def _infer_bound_kind(self, statement: ast.AST | None) -> _Kind:
        match statement:
            case ast.Assign():
                return self.infer_kind(statement.value)
            case (
                ast.For(iter=ast.Call(func=ast.Name(id="range")))
                | ast.comprehension(iter=ast.Call(func=ast.Name(id="range")))
            ):
                return "int"
        return None


def _infer_operator_kind(operator: ast.operator, left: _Kind, right_node: ast.expr, right: _Kind) -> _Kind:
    kind = _combine_kinds(left, right)
    if isinstance(operator, ast.Pow) and kind == "int" and not isinstance(right_node, ast.Constant):
        return None  # a negative power is a float
    return kind
