"""Recursive calls. They are unrolled up to a limit, and then summarized by a fixed point."""

import ast
from collections.abc import Callable
from dataclasses import replace

from tfmigrate.analysis.interpreter.store import MAX_LOOP_PASSES, Arguments, PathTerminated, RecursionSummary
from tfmigrate.analysis.interpreter.values import Const, FunctionValue, UnknownPythonValue, Value, is_none, join_values
from tfmigrate.analysis.models.tensorflow_methods import TensorFlowMethodModels

MAX_UNROLLED_CALLS = 12  # of one function, below its outermost call
MAX_CALL_DEPTH = 60


class RecursionModel(TensorFlowMethodModels):
    def call_recursively(
        self, function: FunctionValue, arguments: Arguments, interpret: Callable[[Arguments], Value]
    ) -> Value:
        """Return the result of `interpret(arguments)`, which interprets one call of `function`."""
        definition, stack = function.node, self.call_stack
        if definition in self.recursion_summaries:
            summary = self.recursion_summaries[definition]
            summary.arguments.append(arguments)
            if not summary.results:
                raise PathTerminated
            return join_values(summary.results)
        if len(stack) > MAX_CALL_DEPTH:
            self.report_blocker(
                f"calls are nested more than {MAX_CALL_DEPTH} deep here", "Replace a recursion by a loop."
            )
            raise PathTerminated
        is_recursive = definition in stack
        self.unrolled_counts[definition] = self.unrolled_counts[definition] + 1 if is_recursive else 0
        stack.append(definition)
        try:
            if self.unrolled_counts[definition] > MAX_UNROLLED_CALLS:
                return self._summarize_calls(definition, arguments, interpret)
            return interpret(arguments)
        finally:
            stack.pop()

    def _summarize_calls(
        self, definition: ast.AST, arguments: Arguments, interpret: Callable[[Arguments], Value]
    ) -> Value:
        summary = self.recursion_summaries[definition] = RecursionSummary()
        summary.arguments.append(arguments)

        def interpret_calls() -> None:
            # Calls with the same number of arguments and the same keywords are interpreted together.
            groups: dict[tuple[object, ...], list[Arguments]] = {}
            for call in summary.arguments:
                groups.setdefault((len(call.args), *sorted(call.kwargs)), []).append(call)
            paths = [lambda calls=calls: interpret(self._join_arguments(calls)) for calls in groups.values()]
            summary.results.append(self.join_branches(*paths))

        try:
            for _ in range(MAX_LOOP_PASSES):
                previous = _get_values(summary)
                self.iterate_loop(interpret_calls)
                if self.trace.has_unconditional_blocker or all(
                    map(self.summarizer.is_upper_bound, previous, _get_values(summary), strict=True)
                ):
                    break
            else:
                self.report_blocker("the values in this recursion do not converge", "Replace the recursion by a loop.")
        finally:
            del self.recursion_summaries[definition]
        if not summary.results:
            raise PathTerminated
        return join_values(summary.results)

    def _join_arguments(self, calls: list[Arguments]) -> Arguments:
        first = calls[0]
        args = [self._widen_value(join_values(values)) for values in zip(*(call.args for call in calls), strict=True)]
        kwargs = {name: self._widen_value(join_values(call.kwargs[name] for call in calls)) for name in first.kwargs}
        return replace(first, args=args, kwargs=kwargs)

    def _widen_value(self, value: Value) -> Value:
        return UnknownPythonValue(self.execution) if isinstance(value, Const) and not is_none(value) else value


def _get_values(summary: RecursionSummary) -> tuple[Value, Value]:
    arguments = [value for call in summary.arguments for value in call.get_values()]
    return join_values([Const(None), *arguments]), join_values([Const(None), *summary.results])
