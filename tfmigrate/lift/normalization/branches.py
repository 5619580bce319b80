"""Rewrites one `if`, `while`, `assert` or conditional expression on a tensor as TensorFlow control flow."""

import ast
from collections.abc import Iterable, Sequence

from tfmigrate.analysis.interpreter.syntax import SCOPES, iter_scope_nodes
from tfmigrate.analysis.interpreter.trace import Mark, Trace, Write
from tfmigrate.analysis.interpreter.values import Const, GraphNode, StatementExecution, Value, get_options
from tfmigrate.lift.fragments import format_call
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import get_enclosing_block, get_name_hint, is_side_effect_free, iter_ancestors
from tfmigrate.source.file import SourceFile


class RewriteNotApplicable(Exception):
    """The code has side effects or a form that TensorFlow's control flow functions cannot express."""


class ControlFlowRewriter:
    def __init__(
        self, refactoring: Refactoring, trace: Trace, file: SourceFile, tensor_conditions: set[ast.expr]
    ) -> None:
        self.refactoring, self.trace, self.file, self.tensor_conditions = refactoring, trace, file, tensor_conditions
        self.editor = refactoring[file]

    def rewrite_construct(self, construct: ast.AST) -> list[ast.AST]:
        """Rewrite `construct`, and return the nodes whose text was replaced."""
        match construct:
            case ast.If(body=[ast.Raise(exc=error)], orelse=[]):
                return self._rewrite_assertion(
                    construct, f"tf.logical_not({self._format_predicate(construct.test)})", error
                )
            case ast.If() if any(isinstance(node, ast.Return) for node in iter_scope_nodes(construct)):
                return self._rewrite_returning_if(construct)
            case ast.If():
                self._rewrite_assigning_if(construct)
            case ast.While():
                self._rewrite_while(construct)
            case ast.Assert():
                return self._rewrite_assertion(construct, self._format_predicate(construct.test), construct.msg)
            case ast.IfExp(test, body, orelse):
                dtype = self._infer_dtype([*self._get_values(body), *self._get_values(orelse)])
                branches = (f"lambda: {self._format_with_dtype(branch, dtype)}" for branch in (body, orelse))
                self.editor.replace_expression(
                    construct, f"tf.cond({self._format_predicate(test)}, {', '.join(branches)})"
                )
            case ast.expr() if all(
                self._infer_dtype(self._get_values(leaf)) == "bool" for leaf in _get_boolean_operands(construct)
            ):
                self.editor.replace_expression(construct, self._format_logical(construct))
            case _:
                raise RewriteNotApplicable
        return [construct]

    def _get_values(self, expr: ast.expr) -> list[Value]:
        if isinstance(literal := expr.operand if isinstance(expr, ast.UnaryOp) else expr, ast.Constant):
            return [Const(literal.value)]
        seen = (*self.trace.values.get(expr, ()), *self.trace.python_values.get(expr, ()))
        return [option for value in seen for option in get_options(value)]

    def _infer_dtype(self, values: Iterable[Value]) -> str:
        """Return the dtype to which all branches must be converted, or "" if no conversion is needed."""
        alternatives = list(values)
        known = next((value.dtype for value in alternatives if isinstance(value, GraphNode) and value.dtype), "")
        has_floats = any(
            isinstance(value, GraphNode) or type(getattr(value, "value", 0)) is float for value in alternatives
        )
        return known or "float32" * has_floats

    def _format_with_dtype(self, expr: ast.expr, dtype: str, text: str = "") -> str:
        return _format_conversion(text or self.editor.render_node(expr), self._get_values(expr), dtype)

    def _is_tensor(self, expr: ast.expr) -> bool:
        return any(
            leaf in self.tensor_conditions
            or (self._get_values(leaf) and all(isinstance(v, GraphNode) for v in self._get_values(leaf)))
            for leaf in _get_boolean_operands(expr)
        )

    def _format_predicate(self, test: ast.expr) -> str:
        if any(
            leaf in self.tensor_conditions and self.trace.python_values.get(leaf)
            for leaf in _get_boolean_operands(test)
        ):
            raise RewriteNotApplicable  # on some calls it is a Python value
        text = self._format_logical(test)
        nodes = [
            value
            for leaf in _get_boolean_operands(test)
            for value in self._get_values(leaf)
            if isinstance(value, GraphNode)
        ]
        if all(node.rank == 0 for node in nodes):
            return text
        compares_shape = any(part.api == "tf.shape" for node in nodes for part in node.inputs)
        return f"tf.reduce_all({text})" if compares_shape else f"tf.reshape({text}, [])"

    def _format_logical(self, test: ast.expr) -> str:
        code = self.editor.render_node
        match test:
            case ast.UnaryOp(ast.Not(), operand) if self._is_tensor(operand):
                return f"tf.logical_not({self._format_logical(operand)})"
            case ast.BoolOp(op, [first, *others]) if self._is_tensor(test):
                rest = self._format_logical(others[0] if len(others) == 1 else ast.BoolOp(op, others))
                if self._is_tensor(first):
                    operation = "and" if isinstance(op, ast.And) else "or"
                    return f"tf.logical_{operation}({self._format_logical(first)}, {rest})"
                if isinstance(op, ast.And):  # a Python test still guards what follows it
                    return f"({rest} if {code(first)} else tf.constant(False))"
                return f"(tf.constant(True) if {code(first)} else {rest})"
            case ast.BoolOp(op, values):
                return f"bool({f' {type(op).__name__.lower()} '.join(f'({code(value)})' for value in values)})"
            case ast.Compare(low, [first, second], [middle, high]) if is_side_effect_free(middle):
                sides = ((low, first, middle), (middle, second, high))
                return f"tf.logical_and({', '.join(ast.unparse(ast.Compare(a, [op], [b])) for a, op, b in sides)})"
        if not self._is_tensor(test):
            return f"bool({code(test)})"
        return code(test) if self._infer_dtype(self._get_values(test)) == "bool" else f"tf.cast({code(test)}, tf.bool)"

    def _get_events(self, statement: ast.stmt) -> list[StatementExecution]:
        return [event for event in self.trace.get_records(StatementExecution) if event.statement is statement]

    def _check_purity(self, statements: Sequence[ast.stmt]) -> None:
        for statement in statements:
            inner = [node for node in (statement, *iter_scope_nodes(statement)) if isinstance(node, ast.stmt)]
            allowed = (
                ast.Assign,
                ast.AugAssign,
                ast.If,
                ast.For,
                ast.While,
                ast.With,
                ast.Return,
                ast.Pass,
                ast.FunctionDef,
            )
            records = [
                record for event in self._get_events(statement) for record in self.trace.log[event.start : event.end]
            ]
            has_effects = any(isinstance(r, Mark) and r.kind in ("variables", "impure", "host") for r in records)
            stores_items = any(
                isinstance(n, ast.Subscript) and isinstance(n.ctx, ast.Store) for n in ast.walk(statement)
            )
            if has_effects or stores_items or not all(isinstance(node, allowed) for node in inner):
                raise RewriteNotApplicable

    def _find_assignment_targets(self, statements: Sequence[ast.stmt]) -> dict[str, list[ast.expr]]:
        """Return each target that `statements` assign, by its text, with all of its occurrences in them."""
        nodes = [node for statement in statements for node in (statement, *iter_scope_nodes(statement))]
        references = [node for node in nodes if isinstance(node, ast.Name | ast.Attribute)]
        stored = dict.fromkeys(
            ast.unparse(n) for n in sorted(references, key=lambda n: n.lineno) if isinstance(n.ctx, ast.Store)
        )
        return {text: [node for node in references if ast.unparse(node) == text] for text in stored}

    def _get_values_before(self, statement: ast.stmt, text: str) -> list[Value]:
        """Return the values of the name or attribute `text` before `statement`, or [] if it may be unbound."""
        values: list[Value] = []
        for event in self._get_events(statement):
            writes = (
                w for w in self.trace.get_records(Write, event.start, event.end) if w.frame is event.frame and w.node
            )
            location = next(
                (w.location for w in writes if isinstance(w.node, ast.expr) and ast.unparse(w.node) == text), None
            )
            binding = location.heap_object.get_binding_at(location.name, event.start) if location else None
            if binding is None or not binding.certain:
                return []
            values += get_options(binding.value)
        return values

    def _get_assigned_values(self, statements: Sequence[ast.stmt], text: str) -> list[Value]:
        events = (event for statement in statements for event in self._get_events(statement))
        writes = [w for e in events for w in self.trace.get_records(Write, e.start, e.end) if w.frame is e.frame]
        matching = [write for write in writes if isinstance(write.node, ast.expr) and ast.unparse(write.node) == text]
        return [option for write in matching for option in get_options(write.value)]

    def _format_branch_function(
        self, stem: str, statements: Sequence[ast.stmt], ending: str, before: ast.stmt
    ) -> tuple[str, str]:
        """Return a function definition, and a callable with no arguments that calls it."""
        assigned = self._find_assignment_targets(statements)
        local = {text: get_name_hint(nodes[0]) for text, nodes in assigned.items()}
        overrides: dict[ast.AST, str] = {
            n: local[text] for text, nodes in assigned.items() for n in nodes if "." in text
        }
        parameters = [
            text
            for text, nodes in assigned.items()
            if self._is_read_first(statements, nodes) and self._get_values_before(before, text)
        ]
        name = self.refactoring.allocate_name([stem])
        for text in local:
            ending = ending.replace(f"<{text}>", local[text])
        lines = [self.editor.render_node(s, overrides).rstrip("\n") for s in statements if not isinstance(s, ast.Pass)]
        body = self.editor.indent_code("\n".join(filter(None, [*lines, ending.replace("<", "").replace(">", "")])))
        call = f"lambda: {name}({', '.join(parameters)})" if parameters else name
        return f"def {name}({', '.join(local[text] for text in parameters)}):\n{body}", call

    def _is_read_first(self, statements: Sequence[ast.stmt], mentions: list[ast.expr]) -> bool:
        first = next(
            statement for statement in statements if any(statement in iter_ancestors(self.file, n) for n in mentions)
        )
        first_mentions = [node for node in mentions if first in iter_ancestors(self.file, node)]
        return not isinstance(first, ast.Assign) or any(
            isinstance(getattr(n, "ctx", None), ast.Load) for n in first_mentions
        )

    def _rewrite_assigning_if(self, statement: ast.If) -> None:
        self._check_purity([*statement.body, *statement.orelse])
        names = [
            text
            for text in self._find_assignment_targets([*statement.body, *statement.orelse])
            if self._is_read_after(statement, text)
        ]
        if not names:
            raise RewriteNotApplicable
        definitions, branches = [], []
        for stem, block in (
            (f"{names[0].rpartition('.')[2]}_if_true", statement.body),
            (f"{names[0].rpartition('.')[2]}_if_false", statement.orelse),
        ):
            results = []
            for text in names:
                branch_values = self._get_assigned_values(block, text) or self._get_values_before(statement, text)
                if not branch_values or any(
                    isinstance(value, Const) and value.value is None for value in branch_values
                ):
                    raise RewriteNotApplicable
                dtype = self._infer_dtype(
                    [
                        *self._get_assigned_values([*statement.body, *statement.orelse], text),
                        *self._get_values_before(statement, text),
                    ]
                )
                results.append((text, branch_values, dtype))
            if all(isinstance(s, ast.Pass) for s in block):
                branches.append(f"lambda: {_format_tuple([_format_conversion(*result) for result in results])}")
            elif value := self._get_single_value(block, names):
                branches.append(f"lambda: {_format_conversion(self.editor.render_node(value), *results[0][1:])}")
            else:
                converted = (_format_conversion(f"<{text}>", values, dtype) for text, values, dtype in results)
                ending = f"return {', '.join(converted)}"
                definition, call = self._format_branch_function(stem, block, ending, statement)
                definitions.append(definition)
                branches.append(call)
        self._replace_statement(
            statement,
            definitions,
            format_call("tf.cond", [self._format_predicate(statement.test), *branches], f"{', '.join(names)} = "),
        )

    def _get_single_value(self, block: Sequence[ast.stmt], names: list[str]) -> ast.expr | None:
        match block:
            case [ast.Assign([target], value)] if [ast.unparse(target)] == names and not self._has_comment(block[0]):
                return value
        return None

    def _has_comment(self, statement: ast.stmt) -> bool:
        return "#" in self.editor.render_node(statement)

    def _is_read_after(self, statement: ast.stmt, text: str) -> bool:
        scope = next(
            outer for outer in iter_ancestors(self.file, statement) if isinstance(outer, (*SCOPES, ast.Module))
        )
        descendants = set(ast.walk(statement))
        loads = (
            n
            for n in ast.walk(scope)
            if isinstance(n, ast.Name) and isinstance(n.ctx, ast.Load) and n not in descendants
        )
        return "." in text or any(name.id == text for name in loads)

    def _rewrite_returning_if(self, statement: ast.If) -> list[ast.AST]:
        block = get_enclosing_block(self.file, statement)
        rest = block[block.index(statement) + 1 :]
        blocks = [
            part if _has_unconditional_return(part) else [*part, *rest] for part in (statement.body, statement.orelse)
        ]
        if not all(map(_has_unconditional_return, blocks)) or not (
            _has_unconditional_return(statement.body) or _has_unconditional_return(statement.orelse)
        ):
            raise RewriteNotApplicable
        self._check_purity([inner for part in blocks for inner in part])
        returns = [
            node for part in blocks for s in part for node in (s, *iter_scope_nodes(s)) if isinstance(node, ast.Return)
        ]
        values = [node.value for node in returns if node.value]
        if len(values) < len(returns) or any(
            "." in text for part in blocks for text in self._find_assignment_targets(part)
        ):
            raise RewriteNotApplicable
        predicate, dtype = (
            self._format_predicate(statement.test),
            self._infer_dtype(v for value in values for v in self._get_values(value)),
        )
        for value in (
            value for value in values if self._format_with_dtype(value, dtype) != self.editor.render_node(value)
        ):
            self.editor.replace_expression(value, self._format_with_dtype(value, dtype))
        definitions, branches = [], []
        for stem, part in zip(("if_true", "otherwise"), blocks, strict=True):
            if isinstance(only := part[0], ast.Return) and only.value and not self._has_comment(only):
                branches.append(f"lambda: {self.editor.render_node(only.value)}")
            else:
                definition, call = self._format_branch_function(stem, part, "", part[0])
                definitions.append(definition)
                branches.append(call)
        for later in rest:
            self.editor.remove_statement(later, comments=False)
        self._replace_statement(statement, definitions, format_call("tf.cond", [predicate, *branches], "return "))
        return [statement, *rest]

    def _rewrite_while(self, loop: ast.While) -> None:
        self._check_purity(loop.body)
        assigned = self._find_assignment_targets(loop.body)
        names = [text for text in assigned if self._get_values_before(loop, text)]
        escapes = any(self._is_read_after(loop, text) for text in assigned if text not in names)
        if (
            loop.orelse
            or not names
            or escapes
            or any("." in t for t in names)
            or any(isinstance(n, ast.Return) for n in iter_scope_nodes(loop))
        ):
            raise RewriteNotApplicable
        initial_values = [
            _format_conversion(
                text, self._get_values_before(loop, text), self._infer_dtype(self._get_assigned_values(loop.body, text))
            )
            for text in names
        ]
        loop_variables, name = ", ".join(names), self.refactoring.allocate_name(["one_round"])
        body = "\n".join(
            [*(self.editor.render_node(statement).rstrip("\n") for statement in loop.body), f"return {loop_variables}"]
        )
        arguments = [
            f"lambda {loop_variables}: {self._format_predicate(loop.test)}",
            name,
            f"[{', '.join(initial_values)}]",
        ]
        self._replace_statement(
            loop,
            [f"def {name}({loop_variables}):\n{self.editor.indent_code(body)}"],
            format_call("tf.while_loop", arguments, f"{loop_variables} = "),
        )

    def _rewrite_assertion(self, statement: ast.stmt, predicate: str, message: ast.expr | None) -> list[ast.AST]:
        """Rewrite `statement` as a control dependency of the next use of its tensors, so that the assertion runs."""
        test = getattr(statement, "test", statement)
        tensors = {
            ast.unparse(node)
            for node in ast.walk(test)
            if isinstance(node, ast.Name | ast.Attribute) and node in self.trace.values
        }
        block = get_enclosing_block(self.file, statement)
        for user in block[block.index(statement) + 1 :]:
            value = user.value if isinstance(user, ast.Assign | ast.Return) else None
            creates_op = isinstance(value, ast.Call | ast.BinOp) and any(
                isinstance(v, GraphNode) and v.kind == "tensor" for v in self._get_values(value)
            )
            if (
                value
                and creates_op
                and any(ast.unparse(node) in tensors for node in ast.walk(value) if isinstance(node, ast.expr))
            ):
                message_strings = [
                    node.value
                    for node in ast.walk(message or ast.Pass())
                    if isinstance(node, ast.Constant) and isinstance(node.value, str)
                ]
                check = f"tf.debugging.Assert({predicate}, [{(message_strings or [ast.unparse(test)])[0]!r}])"
                self.editor.remove_statement(statement)
                self.editor.replace_statement(
                    user,
                    f"with tf.control_dependencies([{check}]):\n"
                    f"{self.editor.indent_code(self.editor.render_node(user))}",
                )
                return [statement, user]
        raise RewriteNotApplicable

    def _replace_statement(self, statement: ast.stmt, definitions: list[str], call: str) -> None:
        self.editor.replace_statement(
            statement, "\n".join([*definitions, call.replace("\n\t", "\n" + self.editor.indent)])
        )


def _get_boolean_operands(test: ast.expr) -> list[ast.expr]:
    if isinstance(test, ast.BoolOp):
        return [leaf for value in test.values for leaf in _get_boolean_operands(value)]
    return (
        _get_boolean_operands(test.operand)
        if isinstance(test, ast.UnaryOp) and isinstance(test.op, ast.Not)
        else [test]
    )


def _format_conversion(text: str, values: list[Value], dtype: str) -> str:
    """Wrap `text` in a conversion if it is a Python number whose default dtype differs from `dtype`."""
    default_dtypes = {
        {int: "int32", float: "float32"}.get(type(value.value)) for value in values if isinstance(value, Const)
    }
    return f"tf.convert_to_tensor({text}, tf.{dtype})" if dtype and default_dtypes - {dtype, None} else text


def _format_tuple(items: list[str]) -> str:
    return items[0] if len(items) == 1 else f"({', '.join(items)})"


def _has_unconditional_return(block: Sequence[ast.stmt]) -> bool:
    last = block[-1] if block else None
    return isinstance(last, ast.Return) or (
        isinstance(last, ast.If) and _has_unconditional_return(last.body) and _has_unconditional_return(last.orelse)
    )
