"""Removes the variable scopes and the requests for reuse that no longer do anything."""

import ast
from collections import defaultdict

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.values import StatementExecution
from tfmigrate.lift.idioms.scoping import Scoping, is_reuse_call
from tfmigrate.lift.idioms.stock import has_tf
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import get_enclosing_statement, is_side_effect_free, is_within
from tfmigrate.source.file import SourceFile


class Unscoping:
    def __init__(self, scoping: Scoping, *, keeps_scopes: bool) -> None:
        self.scoping, self.program = scoping, scoping.lifting.program
        self.events: dict[ast.With, list[StatementExecution]] = defaultdict(list)
        for event in scoping.entered:
            if isinstance(event.statement, ast.With) and scoping.is_scope_block(event.statement):
                self.events[event.statement].append(event)
        self.requests: dict[ast.stmt, SourceFile] = {}  # for reuse
        self.blocks: dict[ast.With, SourceFile] = {}  # that can go once nothing in them looks at scopes
        if scoping.is_understood and not keeps_scopes:
            for mark in scoping.reuse_marks:
                self.requests[_with_its_test(mark.frame.file, mark.execution.statement)] = mark.frame.file
            self.blocks = {block: events[0].frame.file for block, events in self.events.items() if self._can_go(block)}

    def _can_go(self, block: ast.With) -> bool:
        file, scopes = (
            self.events[block][0].frame.file,
            [n for e in self.events[block] for n in self.scoping.entered[e]],
        )
        is_plain = all(scope.api == "tf.variable_scope" and self.scoping.is_plain(scope) for scope in scopes)
        calls = {getattr(node.func, "attr", "") for node in ast.walk(block.items[0]) if isinstance(node, ast.Call)}
        return (
            is_plain
            and len(block.items) == 1
            and calls <= {"variable_scope", "format"}
            and has_tf(self.program, file)
            and all(is_reuse_call(statement) for statement in self._uses(file, block))
        )

    def _uses(self, file: SourceFile, block: ast.With) -> list[ast.stmt]:
        """The statements that read the name which a block gives its scope."""
        target, bindings = block.items[0].optional_vars, self.program.names.get_bindings(file)
        if not isinstance(target, ast.Name):
            return [block] if target else []
        reads = (
            read
            for read in bindings.reads.get(target.id, ())
            if target in bindings.find_visible_binders(target.id, read)
        )
        return [get_enclosing_statement(file, read) for read in reads]

    def _gone_with(self, block: ast.With) -> list[ast.stmt]:
        file = self.blocks[block]
        return [_with_its_test(file, statement) for statement in self._uses(file, block)]

    def gone_from(self, function: ast.FunctionDef) -> list[ast.AST]:
        """The code that a function loses if all its variables are made elsewhere."""
        gone: list[ast.AST] = [
            request for request, file in self.requests.items() if is_within(file, request, [function])
        ]
        for block, file in self.blocks.items():
            if is_within(file, block, [function]):
                call = block.items[0].context_expr
                assert isinstance(call, ast.Call)
                label = _label(block) if self.scoping.is_observed else None
                gone += [given for given in (*call.args, *(k.value for k in call.keywords)) if given is not label]
                gone += self._gone_with(block)
        return gone

    def apply(self, refactoring: Refactoring, still_scoped: list[int], moved: set[ast.stmt]) -> None:
        """`still_scoped` holds the times at which something is still made under a variable scope's name."""
        requests = dict(self.requests)
        going = {}
        for block, file in self.blocks.items():
            if not any(event.contains_index(time) for event in self.events[block] for time in still_scoped):
                going[block] = file
                requests |= dict.fromkeys(self._gone_with(block), file)
        for request, file in requests.items():
            refactoring[file].remove_statement(request)
        gone = {*moved, *requests}
        for block, events in sorted(self.events.items(), key=lambda item: -item[0].lineno):
            file = events[0].frame.file
            is_unnamed = block in going or not any(item.optional_vars for item in block.items)
            if is_unnamed and gone.issuperset(block.body) and not self._numbers_another(block):
                gone.add(block)
                refactoring[file].unwrap_with(block)
            elif block in going and not self.scoping.is_observed:
                refactoring[file].unwrap_with(block)
            elif block in going and (label := _label(block)):
                refactoring[file].replace_expression(block.items[0].context_expr, "tf.name_scope(", label, ")")

    def _numbers_another(self, block: ast.With) -> bool:
        """A second scope of one name is numbered, and that shows in the tags of its summaries."""
        labels = [ast.dump(label) if (label := _label(other)) else "" for other in (block, *self.events)]
        return self.scoping.is_observed and labels.count(labels[0]) > 2


def _label(block: ast.With) -> ast.expr | None:
    call = block.items[0].context_expr
    return get_call_argument(call, 0, "name_or_scope", "name") if isinstance(call, ast.Call) else None


def _with_its_test(file: SourceFile, statement: ast.stmt) -> ast.stmt:
    match file.get_parent(statement):
        case ast.If(test, [_], []) as outer if is_side_effect_free(test) and not isinstance(
            file.get_parent(outer), ast.If
        ):
            return outer
    return statement
