"""Models the methods of lists, tuples, sets, deques and dicts."""

import ast
from functools import partial

from tfmigrate.analysis.interpreter.external_calls import ExternalCallModel
from tfmigrate.analysis.interpreter.store import Arguments
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    NONE,
    Const,
    Frame,
    GraphNode,
    LazyEvaluation,
    MappingContents,
    MappingEntry,
    MappingValue,
    SequenceContents,
    SequenceValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_constant,
    get_contents,
    get_members,
    get_options,
    is_none,
    is_same_value,
    join_values,
)

_ADDING_METHODS = ("add", "insert", "appendleft")
_EXTENDING_METHODS = ("update", "extendleft")
_SET_OPERATIONS = ("union", "intersection", "difference", "symmetric_difference")
_QUERIES = ("index", "count", "issubset", "issuperset", "isdisjoint")


class ContainerModels(ExternalCallModel):
    def update_mapping(self, mapping: MappingValue, arguments: Arguments) -> None:
        added = [MappingEntry(Const(key), value) for key, value in arguments.kwargs.items()]
        is_open = arguments.variadic is not None
        for source in get_options(arguments.args[0]) if arguments.args else ():
            is_certain = source is arguments.args[0]
            if isinstance(source, MappingValue):
                contents = self.read_entries(source)
                added += [entry._replace(certain=entry.certain and is_certain) for entry in contents.entries]
                is_open |= contents.is_open
                continue
            pairs, sites = self.iterate_value(source), self._find_key_sites()
            for pair in get_members(pairs):
                key, value = self.get_item(pair, Const(0)), self.get_item(pair, Const(1))
                added.append(MappingEntry(key, value, is_certain and pair is not pairs.rest, sites))
        self.add_entries(mapping, added, is_open=is_open)

    def _find_key_sites(self) -> frozenset[tuple[Frame, ast.expr, bool]]:
        match self.site:
            case ast.Call(args=[ast.Call(ast.Name("zip"), [keys, _])]):
                return frozenset([(self.frame, keys, True)])
            case ast.Call(args=[ast.GeneratorExp(ast.Tuple([key, _])) | ast.ListComp(ast.Tuple([key, _]))]):
                return frozenset([(self.frame, key, False)])
        return frozenset()

    def call_mapping_method(self, mapping: MappingValue, name: str, arguments: Arguments) -> Value:
        args = arguments.args
        name = name.removeprefix("iter")
        if name in ("keys", "values", "items"):
            if name != "values":
                self.record_mark("identity", "keys", mapping)
            start, view = len(self.log), self._make_view(mapping, name)
            if not find_graph_nodes(mapping):  # a view shows later changes
                view.lazy_evaluation = LazyEvaluation(start, len(self.log), partial(self._make_view, mapping, name))
            return view
        if name == "copy":
            entries = self.read_entries(mapping)
            return self.create_mapping(entries.entries, is_open=entries.is_open)
        if name == "update":
            self.update_mapping(mapping, arguments)
        elif name == "clear":
            self.write_cell(mapping, CONTENT, MappingContents(), add=True)
        elif name in ("get", "pop", "setdefault") and args:
            entries = self.read_entries(mapping)
            fallback = arguments.get_value(1) or NONE
            if find_graph_nodes(args[0]):
                self.record_mark("identity", "keys", mapping)
            matches = [
                entry for entry in entries.entries if get_constant(entry.key, entry) == get_constant(args[0], args)
            ]
            is_absent = (
                isinstance(args[0], Const) and not matches and all(isinstance(e.key, Const) for e in entries.entries)
            )
            result = fallback if is_absent and not entries.is_open else self.get_item(mapping, args[0])
            if not (matches and matches[0].certain):
                result = join_values([result, fallback])
            if name == "setdefault":
                self.add_entries(mapping, [MappingEntry(args[0], result)])
            elif name == "pop":
                self._remove_entry(mapping, args[0], self.site)
            return result
        elif name != "has_key":
            items = join_values(get_members(self.get_mapping_view(mapping, "items")))
            self.invalidate_contents(mapping)
            return items
        return UnknownPythonValue(self.execution)

    def _make_view(self, mapping: MappingValue, name: str) -> SequenceValue:
        items = self.get_mapping_view(mapping, name)
        return self.create_sequence(items.known, items.rest)

    def _remove_entry(self, mapping: MappingValue, key: Value, site: ast.AST | None) -> None:
        entries = self.read_entries(mapping)
        remaining = [entry for entry in entries.entries if not is_same_value(entry.key, key)]
        if not isinstance(key, Const | GraphNode):
            remaining = [entry._replace(certain=False) for entry in remaining]
        self.write_cell(mapping, CONTENT, MappingContents(tuple(remaining), entries.is_open), site, add=True)

    def delete_item(self, owner: Value, key: Value) -> None:
        if method := self.find_method(owner, "__delitem__"):
            self.call_value(method, Arguments([key]))
        elif isinstance(owner, MappingValue):
            self._remove_entry(owner, key, None)
        elif isinstance(owner, SequenceValue):
            self.write_cell(
                owner, CONTENT, SequenceContents((), join_values(get_members(self.read_items(owner)))), add=True
            )
        else:
            self.mutate_value(owner)

    def call_sequence_method(self, sequence: SequenceValue, name: str, arguments: Arguments) -> Value:
        args, contents = arguments.args, get_contents(sequence)
        assert isinstance(contents, SequenceContents)
        result: Value = NONE
        if name in ("append", "extend") and args:
            changed = concatenate_items(
                contents, SequenceContents((args[0],)) if name == "append" else self.iterate_value(args[0])
            )
        elif name == "insert" and len(args) == 2 and get_constant(args[0]) == 0:
            changed = SequenceContents((args[1], *contents.known), contents.rest)
        elif name == "pop" and not args and contents.known and not contents.rest:
            changed, result = SequenceContents(self.read_items(sequence).known[:-1]), contents.known[-1]
        elif name == "clear":
            changed = SequenceContents()
        elif name in ("copy", "_replace"):
            copied = self.create_sequence(self.read_items(sequence).known, contents.rest, sequence.kind)
            copied.fields = sequence.fields
            for field, value in arguments.kwargs.items():
                self.set_item(
                    copied, Const(sequence.fields.index(field)) if field in copied.fields else NONE, value, None
                )
            return copied
        elif name == "_asdict":
            fields = zip(sequence.fields, self.read_items(sequence).known, strict=False)
            return self.create_mapping(MappingEntry(Const(field), value) for field, value in fields)
        elif name in (*_QUERIES, *_SET_OPERATIONS):
            self.record_mark("identity", "set", *args)
            operands = [item for value in (sequence, *args) for item in get_members(self.iterate_value(value))]
            return (
                UnknownPythonValue(self.execution)
                if name in _QUERIES
                else self.create_sequence((), join_values(operands), "set")
            )
        else:
            if name in ("add", "remove", "discard"):
                self.record_mark("identity", "set", *args)
            result = join_values(get_members(self.consume_sequence(sequence)))
            if not is_none(key := arguments.kwargs.get("key", NONE)):
                self.iterate_loop(partial(self.call_value, key, Arguments([result])))
            added = args[-1:] if name in _ADDING_METHODS else []
            added += [
                item for value in args if name in _EXTENDING_METHODS for item in get_members(self.iterate_value(value))
            ]
            changed = SequenceContents((), join_values([*get_members(contents), *added]))
            if sequence.is_iterator:
                self.record_mark("impure", "builtins.next", sequence)
                return result
        self.write_cell(sequence, CONTENT, changed, add=True)
        return result


def concatenate_items(first: SequenceContents, second: SequenceContents) -> SequenceContents:
    if first.rest:
        return SequenceContents(first.known, join_values([first.rest, *get_members(second)]))
    return SequenceContents(first.known + second.known, second.rest)
