"""TFM504: an IndexedSlices gradient used as a dense tensor. Scaling stays sparse, because optimizers treat the two
differently.
"""

import ast
from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING

from tfmigrate.checks import Diagnostic, Fix, RuleContext
from tfmigrate.checks.local_values import find_enclosing
from tfmigrate.checks.sparse_sources import SparsityAnalysis

if TYPE_CHECKING:
    from tfmigrate.source.editor import Editor

_SCALE_ADVICE = "Scale it with tf.math.scalar_mul, which keeps it sparse."
_CONVERT_ADVICE = "Convert it with tf.convert_to_tensor first."


def check(context: RuleContext) -> Iterator[Diagnostic]:
    text = context.file.text
    if "gradient" not in text or not any(marker in text for marker in ("gather", "mbedding", "trainable_")):
        return
    gradients = SparsityAnalysis(context)
    for node in context.file.find_nodes(ast.BinOp, ast.AugAssign, ast.Attribute):
        if dense_use := _find_dense_use(gradients, node):
            scope = find_enclosing(context, node, ast.FunctionDef) or context.file.tree
            if "IndexedSlices" not in ast.unparse(scope):  # otherwise the code handles sparse gradients itself
                operation, advice, fix = dense_use
                message = f"The gradient of a lookup is IndexedSlices, which has no {operation}."
                yield Diagnostic(node, "TFM504", message, advice, fix, repair=True)


def _find_dense_use(gradients: SparsityAnalysis, node: ast.AST) -> tuple[str, str, Fix | None] | None:
    def is_sparse(expr: ast.expr) -> bool:
        return gradients.infer_sparsity(expr) is True

    match node:
        case ast.Attribute(value=gradient, attr="numpy") if is_sparse(gradient):
            return "`.numpy()`", _CONVERT_ADVICE, partial(_convert_to_dense, gradient)
        case ast.AugAssign(target=gradient, op=operator, value=number) if gradients.is_number(number):
            if is_sparse(gradient):
                fix = partial(_rewrite_inplace_scaling, node) if gradients.is_scaling(operator, number) else None
                return "arithmetic with numbers", _SCALE_ADVICE if fix else _CONVERT_ADVICE, fix
        case ast.BinOp(left=left, op=operator, right=right):
            if is_sparse(left) and is_sparse(right):
                return "arithmetic with another one", _CONVERT_ADVICE, partial(_convert_to_dense, left)
            for gradient, number in ((left, right), (right, left)):
                if is_sparse(gradient) and gradients.is_number(number):
                    if isinstance(operator, ast.Mult) or (isinstance(operator, ast.Div) and gradient is left):
                        return (
                            "arithmetic with numbers",
                            _SCALE_ADVICE,
                            partial(_rewrite_scaling, node, gradient, number),
                        )
                    return "arithmetic with numbers", _CONVERT_ADVICE, partial(_convert_to_dense, gradient)
    return None


def _convert_to_dense(gradient: ast.expr, editor: Editor) -> None:
    editor.replace_expression(gradient, "tf.convert_to_tensor(", gradient, ")")


def _rewrite_scaling(node: ast.BinOp, gradient: ast.expr, number: ast.expr, editor: Editor) -> None:
    editor.replace_expression(node, f"tf.math.scalar_mul({_format_factor(editor, node.op, number)}, ", gradient, ")")


def _rewrite_inplace_scaling(node: ast.AugAssign, editor: Editor) -> None:
    target = ast.unparse(node.target)
    editor.replace_statement(
        node, f"{target} = tf.math.scalar_mul({_format_factor(editor, node.op, node.value)}, {target})\n"
    )


def _format_factor(editor: Editor, operator: ast.operator, number: ast.expr) -> str:
    text = editor.render_node(number)
    if isinstance(operator, ast.Mult):
        return text
    return f"1 / ({text})" if isinstance(number, ast.BinOp) else f"1 / {text}"
