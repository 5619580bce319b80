"""Evaluates expressions and assigns to targets."""

import ast
import operator
from collections.abc import Callable
from functools import partial

from tfmigrate.analysis import api
from tfmigrate.analysis.interpreter.calls import YIELDED
from tfmigrate.analysis.interpreter.operators import OperatorModels
from tfmigrate.analysis.interpreter.store import Arguments, PathTerminated
from tfmigrate.analysis.interpreter.syntax import COMPREHENSIONS, find_local_names
from tfmigrate.analysis.interpreter.trace import SessionRun, Span
from tfmigrate.analysis.interpreter.values import (
    NONE,
    Const,
    Definition,
    Frame,
    FunctionValue,
    GraphNode,
    Instance,
    MappingValue,
    SequenceContents,
    SequenceValue,
    UnionValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_constant,
    get_contents,
    get_members,
    get_options,
    is_none,
    join_values,
)
from tfmigrate.analysis.models.containers import concatenate_items

type Comprehension = ast.ListComp | ast.SetComp | ast.GeneratorExp | ast.DictComp

_MAX_UNROLLED_ITEMS = 12
_POLYMORPHIC_EXPRESSIONS = (ast.Name, ast.Attribute, ast.Compare, ast.BoolOp, ast.UnaryOp)


def is_runtime_object(value: Value) -> bool:
    """Return whether `value` may be a session, a graph or their configuration, which TF2 does not have."""
    return any(
        isinstance(option, GraphNode) and {option.kind, option.api} & {"session", "graph", "config"}
        for option in get_options(value)
    )


class ExpressionInterpreter(OperatorModels):
    def evaluate_expression(self, node: ast.expr) -> Value:
        outer_site, self.site, start = self.site, node, len(self.log)
        try:
            value = self._dispatch_expression(node)
        finally:
            self.site = outer_site
        if self.spans is not None:
            self.spans[node] = Span(start, len(self.log), value)
        if isinstance(value, UnknownPythonValue) and value.origin in ("shape", "dimension"):
            self.trace.shapes.setdefault(value, []).append(node)
        if isinstance(value, GraphNode | UnionValue):
            self.trace.values.setdefault(node, []).append(value)
            if is_runtime_object(value):
                self.record_mark("call", "runtime", value, node=node)
        elif node in self.trace.values or isinstance(node, _POLYMORPHIC_EXPRESSIONS):
            self.trace.python_values.setdefault(node, []).append(value)
        return value

    def _dispatch_expression(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant():
                return Const(node.value)
            case ast.Name():
                return self.lookup_name(node)
            case ast.Attribute():
                return self.get_attribute(self.evaluate_expression(node.value), node.attr, node)
            case ast.Call():
                return self._evaluate_call(node)
            case ast.Subscript():
                return self.get_item(self.evaluate_expression(node.value), self.evaluate_expression(node.slice), node)
            case ast.List() | ast.Tuple() | ast.Set():
                contents = self._evaluate_elements(node.elts)
                if isinstance(node, ast.Set):
                    self.record_mark("identity", "set", contents)
                return self.create_sequence(contents.known, contents.rest, type(node).__name__.lower())
            case ast.Dict():
                return self._evaluate_dict(node)
            case ast.BinOp():
                return self.evaluate_binary(
                    self.evaluate_expression(node.left), node.op, self.evaluate_expression(node.right)
                )
            case ast.UnaryOp():
                return self._evaluate_unary(node)
            case ast.BoolOp():
                return self._evaluate_boolean(node, node.values)
            case ast.Compare():
                operands = [self.evaluate_expression(operand) for operand in (node.left, *node.comparators)]
                comparisons = zip(operands, operands[1:], node.ops, strict=False)
                results = [self.evaluate_comparison(left, right, op) for left, right, op in comparisons]
                return results[0] if len(results) == 1 else self.evaluate_binary(results[0], ast.BitAnd(), results[-1])
            case ast.IfExp():
                taken = self.evaluate_condition(node.test)
                branches = [node.body] * (taken is not False) + [node.orelse] * (taken is not True)
                return self.join_branches(*(partial(self.evaluate_expression, branch) for branch in branches))
            case ast.Lambda():
                return self.create_function(node)
            case ast.ListComp() | ast.SetComp() | ast.GeneratorExp() | ast.DictComp():
                return self._evaluate_comprehension(node)
            case ast.NamedExpr():
                if self.frame.closure and isinstance(self.frame.node, COMPREHENSIONS):
                    self.report_blocker(f"`{node.target.id}` is assigned inside a comprehension", "Write a `for` loop.")
                self.assign_target(node.target, value := self.evaluate_expression(node.value))
                return value
            case ast.Yield() | ast.YieldFrom():
                yielded = self.evaluate_expression(node.value) if node.value else NONE
                if self.frame.function and self.frame.function.role == "contextmanager":
                    self.suspend_frame(yielded)
                method = "append" if isinstance(node, ast.Yield) else "extend"
                self.call_value(self.get_attribute(self.frame.cells[YIELDED].value, method), Arguments([yielded]))
                return UnknownPythonValue(self.execution)  # what the consumer sends
            case ast.Await():
                return self.evaluate_expression(node.value)
        parts = [self.evaluate_expression(child) for child in ast.iter_child_nodes(node) if isinstance(child, ast.expr)]
        if isinstance(node, ast.Slice):
            if all(isinstance(part, Const) for part in parts):
                bounds = iter(map(get_constant, parts))
                return Const(slice(*(next(bounds) if part else None for part in (node.lower, node.upper, node.step))))
            return (
                self.create_arithmetic_node(parts) if self.collect_nodes(parts) else UnknownPythonValue(origin="slice")
            )
        self.call_unknown("text", Arguments(parts), is_pure=True)  # an f-string, a t-string or a part of one
        return UnknownPythonValue(self.execution)

    def evaluate_condition(self, node: ast.expr) -> bool | None:
        outer_site, self.site = self.site, node
        test_count = self.setting_test_count
        result = self.evaluate_truth(self.evaluate_expression(node), node)
        self.site = outer_site
        if test_count != self.setting_test_count or node in self.forced_conditions:
            self.trace.option_dependent_conditions.add(node)
        result = None if node in self.forced_conditions else result
        self.trace.condition_results.setdefault(node, set()).add(result)
        return result

    def create_function(self, node: Definition) -> FunctionValue:
        signature = node.args
        positional = [*signature.posonlyargs, *signature.args][::-1]
        pairs = [
            *zip(positional, signature.defaults[::-1], strict=False),
            *zip(signature.kwonlyargs, signature.kw_defaults, strict=True),
        ]
        defaults = {parameter.arg: self.evaluate_expression(default) for parameter, default in pairs if default}
        return FunctionValue(self.execution, node=node, closure=self.frame, defaults=defaults)

    def _evaluate_elements(self, elements: list[ast.expr]) -> SequenceContents:
        contents = SequenceContents()
        for element in elements:
            is_starred = isinstance(element, ast.Starred)
            value = self.evaluate_expression(element.value if isinstance(element, ast.Starred) else element)
            contents = concatenate_items(
                contents, self.iterate_value(value) if is_starred else SequenceContents((value,))
            )
        return contents

    def _evaluate_dict(self, node: ast.Dict) -> MappingValue:
        mapping = self.create_mapping()
        for key, item in zip(node.keys, node.values, strict=True):
            if key is None:
                self.update_mapping(mapping, Arguments([self.evaluate_expression(item)]))
            else:
                self.set_item(mapping, self.evaluate_expression(key), self.evaluate_expression(item), key)
        return mapping

    def _evaluate_call(self, node: ast.Call) -> Value:
        method = node.func.attr if isinstance(node.func, ast.Attribute) else ""
        outer_spans = self.spans
        if method in ("run", "eval") and outer_spans is None:
            self.spans = {}
        try:
            if isinstance(node.func, ast.Attribute):
                receiver = self.evaluate_expression(node.func.value)
                self.site = node.func
                function = self.get_attribute(receiver, method, node.func)
                self.site = node
            else:
                function = self.evaluate_expression(node.func)
            self.trace.callees.setdefault(node, []).append(function)
            result = self.call_value(function, self._evaluate_arguments(node))
            if self.trace.run_time_callbacks and type(self.log[-1]) is SessionRun:
                self.apply_run_time_effects()
            return result
        finally:
            self.spans = outer_spans

    def _evaluate_arguments(self, node: ast.Call) -> Arguments:
        positional = self._evaluate_elements(node.args)
        arguments = Arguments(list(positional.known), variadic=positional.rest)
        for keyword in node.keywords:
            value = self.evaluate_expression(keyword.value)
            if keyword.arg:
                arguments.kwargs[keyword.arg] = value
                continue
            self.update_mapping(unpacked := self.create_mapping(), Arguments([value]))
            entries = self.read_entries(unpacked)
            variadic: list[Value] = (
                [arguments.variadic] if arguments.variadic else [UnknownPythonValue()] * entries.is_open
            )
            for entry in entries.entries:
                if isinstance(key := get_constant(entry.key), str):
                    arguments.kwargs[key] = (
                        entry.value if entry.certain else join_values([entry.value, UnknownPythonValue()])
                    )
                else:
                    variadic.append(entry.value)
            arguments.variadic = join_values(variadic) if variadic else None
        return arguments

    def _evaluate_unary(self, node: ast.UnaryOp) -> Value:
        if not isinstance(node.op, ast.Not):
            value = self.evaluate_expression(node.operand)
            if isinstance(value, Const) and isinstance(node.op, ast.USub):
                return self.fold_constant(partial(operator.neg, value.value), value)  # type: ignore[arg-type]
            if result := self.call_overload(value, node.op):
                return result
            return (
                UnknownPythonValue(self.execution)
                if isinstance(value, Const)
                else self.evaluate_binary(value, ast.Mult(), Const(1))
            )
        value = self.evaluate_expression(node.operand)
        truth_value = self.evaluate_truth(value, node.operand)
        if truth_value is None and isinstance(value, GraphNode):
            return self.create_arithmetic_node([value])
        return UnknownPythonValue(self.execution) if truth_value is None else Const(not truth_value)

    def _evaluate_boolean(self, node: ast.BoolOp, operands: list[ast.expr]) -> Value:
        value = self.evaluate_expression(operands[0])
        if len(operands) == 1:
            return value
        truth_value = self.evaluate_truth(value, operands[0])
        is_or = isinstance(node.op, ast.Or)
        if truth_value is is_or:
            return value
        if truth_value is not None:
            return self._evaluate_boolean(node, operands[1:])
        if isinstance(value, GraphNode):
            return self.create_arithmetic_node([value, self._evaluate_boolean(node, operands[1:])])
        short_circuited = [option for option in get_options(value) if not (is_or and is_none(option))]
        early_result = (
            join_values(short_circuited)
            if is_or
            else join_values([UnknownPythonValue(self.execution), *filter(is_none, short_circuited)])
        )
        return self.join_branches(lambda: early_result, partial(self._evaluate_boolean, node, operands[1:]))

    def iterate_for_loop(self, iterable: Value, body: Callable[[Value], None]) -> None:
        """Interpret a loop over `iterable`: unrolled if it has a few known objects, otherwise to a fixed point."""
        items = self.iterate_value(iterable)
        known = items.known
        if known and (
            len(known) > _MAX_UNROLLED_ITEMS or all(isinstance(get_constant(item), int | float) for item in known)
        ):
            widened = [UnknownPythonValue(self.execution) if isinstance(item, Const) else item for item in known]
            items = SequenceContents(
                (), join_values([*widened, *filter(is_none, known), *([items.rest] if items.rest else [])])
            )

        def iterate_once(item: Value) -> None:
            body(item)
            self.resume_generator(iterable)

        contents = get_contents(iterable) if isinstance(iterable, SequenceValue) else None
        for item in items.known:
            iterate_once(item)
        # The body may add items to it.
        if isinstance(iterable, SequenceValue) and get_contents(iterable) is not contents:
            items = SequenceContents((), join_values(get_members(self.read_items(iterable))))
        if rest := items.rest:
            self.iterate_loop(
                lambda: self.join_branches(*(partial(iterate_once, item) for item in self._split_by_instance(rest)))
            )

    def _split_by_instance(self, item: Value) -> list[Value]:
        """Split `item` into one value for each instance that it may contain, to keep their tensors separate."""
        contents = (
            get_contents(item)
            if isinstance(item, SequenceValue) and item.kind == "tuple"
            else SequenceContents((item,))
        )
        parts = contents.known if isinstance(contents, SequenceContents) and not contents.rest else ()
        unions = [p for p in parts if isinstance(p, UnionValue) and all(isinstance(o, Instance) for o in p.options)]
        if len(unions) != 1 or not find_graph_nodes(unions[0], fields=True):
            return [item]
        rows = ([option if part is unions[0] else part for part in parts] for option in unions[0].options)
        return [row[0] if item is unions[0] else self.create_sequence(row, kind="tuple") for row in rows]

    def _evaluate_comprehension(self, node: Comprehension) -> Value:
        evaluate = partial(self._evaluate_clauses, node, self.evaluate_expression(node.generators[0].iter), self.frame)
        result = self.create_lazy_iterator(evaluate) if isinstance(node, ast.GeneratorExp) else evaluate()
        assert result is not None
        return result

    def _evaluate_clauses(self, node: Comprehension, first_iterable: Value, closure: Frame) -> Value:
        container = self.create_mapping() if isinstance(node, ast.DictComp) else self.create_sequence()
        outer_frame = self.frame

        def add_element() -> None:
            if isinstance(node, ast.DictComp) and node.value:
                self.set_item(
                    container, self.evaluate_expression(node.key), self.evaluate_expression(node.value), node.key
                )
            elif isinstance(node, ast.DictComp):  # `{**mapping for ...}`
                self.call_value(
                    self.get_attribute(container, "update"), Arguments([self.evaluate_expression(node.key)])
                )
            elif isinstance(node.elt, ast.Starred):
                self.call_value(
                    self.get_attribute(container, "extend"), Arguments([self.evaluate_expression(node.elt.value)])
                )
            else:
                self.call_value(
                    self.get_attribute(container, "append"), Arguments([self.evaluate_expression(node.elt)])
                )

        def evaluate_clause(depth: int, item: Value) -> None:
            clause = node.generators[depth]
            self.assign_target(clause.target, item)
            results = {self.evaluate_condition(condition) for condition in clause.ifs}

            def evaluate_inner() -> None:
                if depth + 1 == len(node.generators):
                    add_element()
                else:
                    iterable = self.evaluate_expression(node.generators[depth + 1].iter)
                    self.iterate_for_loop(iterable, partial(evaluate_clause, depth + 1))

            if False not in results:
                self.join_branches(evaluate_inner, *([lambda: None] if None in results else []))

        self.frame = Frame(
            self.execution,
            file=closure.file,
            node=node,
            closure=closure,
            local_names=find_local_names(node),
            start=len(self.log),
        )
        try:
            self.iterate_for_loop(first_iterable, partial(evaluate_clause, 0))
        finally:
            self.frame = outer_frame
        if isinstance(node, ast.SetComp) and isinstance(container, SequenceValue):
            return self.create_sequence((), join_values(get_members(container)), "set")
        return container

    def assign_target(self, target: ast.expr, value: Value) -> None:
        match target:
            case ast.Name():
                frame = self.find_owner_frame(target.id, is_write=True)
                if isinstance(value, Const) and isinstance(frame.node, ast.Module | ast.ClassDef):
                    value = Const(value.value, setting=True)
                self.write_cell(frame, target.id, value, target)
            case ast.Attribute():
                self.set_attribute(self.evaluate_expression(target.value), target.attr, value, target)
            case ast.Subscript():
                self.set_item(
                    self.evaluate_expression(target.value), self.evaluate_expression(target.slice), value, target.slice
                )
            case ast.Tuple() | ast.List():
                self._unpack_value(target.elts, value)

    def _unpack_value(self, targets: list[ast.expr], value: Value) -> None:
        has_star = any(isinstance(target, ast.Starred) for target in targets)
        candidates = [
            option
            for option in get_options(value)
            if not is_none(option) and (has_star or _can_unpack(option, len(targets)))
        ]
        if not candidates:
            raise PathTerminated
        contents = self.iterate_value(join_values(candidates))
        for index, target in enumerate(targets):
            if isinstance(target, ast.Starred):
                self.assign_target(target.value, self.create_sequence((), join_values(get_members(contents))))
            elif isinstance(value, GraphNode | UnknownPythonValue):
                self.assign_target(target, get_members(self.iterate_value(value))[0])
            else:
                self.assign_target(
                    target,
                    contents.known[index]
                    if index < len(contents.known) and not has_star
                    else join_values(get_members(contents) if has_star else [contents.rest or UnknownPythonValue()]),
                )

    def resolve_external(self, dotted_name: str) -> Value:
        if dotted_name.endswith(".FLAGS") and (api.is_tensorflow(dotted_name) or dotted_name.startswith("absl.")):
            return self.flags
        return super().resolve_external(dotted_name)


def _can_unpack(value: Value, count: int) -> bool:
    binding = value.cells.get("<content>") if isinstance(value, SequenceValue) else None
    return (
        not (binding and isinstance(binding.value, SequenceContents))
        or len(binding.value.known) == count
        or binding.value.rest is not None
    )
