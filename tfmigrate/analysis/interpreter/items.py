"""Subscripts, iteration and truth values."""

import ast
from functools import partial
from types import EllipsisType

from tfmigrate.analysis import api
from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.aliasing import (
    get_item_storage,
)
from tfmigrate.analysis.interpreter.objects import ObjectModel
from tfmigrate.analysis.interpreter.store import Arguments, PathTerminated, find_effect_nodes
from tfmigrate.analysis.interpreter.values import (
    CONTENT,
    ClassValue,
    Const,
    External,
    FunctionValue,
    GraphNode,
    Instance,
    MappingContents,
    MappingEntry,
    MappingValue,
    PartialCall,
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
    is_same_value,
    join_values,
)


class ItemModel(ObjectModel):
    def get_item(self, owner: Value, key: Value, node: ast.expr | None = None) -> Value:
        match owner:
            case UnionValue():
                return self.join_branches(*(partial(self.get_item, option, key, node) for option in owner.options))
            case GraphNode():
                return self.index_node(owner, key)
            case SequenceValue() | MappingValue():
                value = self.join_path_values(self._find_item_candidates(owner, key), len(self.log))
                if isinstance(contents := get_contents(owner), SequenceContents) and contents.rest:
                    self.trace.selected_effects |= find_effect_nodes(contents.rest)
                return self.record_read(owner, CONTENT, owner.cells[CONTENT], node, value)
            case Const(value=None):
                raise PathTerminated
            case Const(value=str(text)) if isinstance(key, Const) and isinstance(key.value, int | slice):
                return (
                    Const(text[key.value])
                    if isinstance(key.value, slice) or key.value < len(text)
                    else UnknownPythonValue()
                )
            case UnknownPythonValue(origin="shape"):
                return UnknownPythonValue(
                    self.execution,
                    origin="shape" if isinstance(key, Const | UnknownPythonValue) and _is_slice(key) else "dimension",
                )
            case UnknownPythonValue() if is_in_category(owner.origin, "file mappings") and _is_array_index(key):
                return UnknownPythonValue(self.execution, origin="numpy.array")
            case UnknownPythonValue():
                return UnknownPythonValue(self.execution, origin=owner.origin, views=get_item_storage(owner))
        method = self.find_method(owner, "__getitem__")
        return (
            self.call_value(method, Arguments([key]))
            if method
            else UnknownPythonValue(self.execution, views=get_item_storage(owner))
        )

    def _find_item_candidates(self, owner: SequenceValue | MappingValue, key: Value) -> list[Value]:
        contents, index = get_contents(owner), get_constant(key)
        if isinstance(contents, MappingContents):
            exact = [entry for entry in contents.entries if is_same_value(entry.key, key)]
            if exact and exact[-1].certain:
                return [exact[-1].value]
            is_key_known = isinstance(key, Const | GraphNode)
            others = [
                e
                for e in contents.entries
                if not (is_key_known and isinstance(e.key, Const | GraphNode)) and e not in exact
            ]
            if not exact and isinstance(owner, MappingValue) and owner.default:
                default = self.call_value(owner.default, Arguments([]))
                self.set_item(owner, key, default, None)
                return [default, *(entry.value for entry in others)]
            return [entry.value for entry in (*exact, *others)]
        assert isinstance(contents, SequenceContents)
        if _is_slice(key):
            if isinstance(index, slice) and not contents.rest:
                return [self.create_sequence(contents.known[index])]
            return [self.create_sequence((), join_values(get_members(contents)))]
        if isinstance(index, int) and (
            0 <= index < len(contents.known) or (not contents.rest and 0 < -index <= len(contents.known))
        ):
            return [contents.known[index]]
        if isinstance(index, int) and contents.rest:
            return [contents.rest, *(contents.known[index:] if index < 0 else ())]
        return get_members(contents)

    def set_item(self, owner: Value, key: Value, value: Value, site: ast.expr | None) -> None:
        for option in get_options(owner):
            is_certain = option is owner
            if isinstance(option, MappingValue):
                sites = frozenset([(self.frame, site, False)] if site else [])
                self.add_entries(option, [MappingEntry(key, value, is_certain, sites)])
            elif isinstance(option, SequenceValue) and isinstance(contents := get_contents(option), SequenceContents):
                index = get_constant(key)
                if is_certain and isinstance(index, int) and 0 <= index < len(contents.known):
                    changed = SequenceContents(
                        (*contents.known[:index], value, *contents.known[index + 1 :]), contents.rest
                    )
                elif _is_slice(key):
                    changed = SequenceContents(
                        (), join_values([*get_members(contents), *get_members(self.iterate_value(value))])
                    )
                else:
                    changed = SequenceContents((), join_values([*get_members(contents), value]))
                self.write_cell(option, CONTENT, changed, add=True)
            elif method := self.find_method(option, "__setitem__"):
                self.call_value(method, Arguments([key, value]))
            elif find_graph_nodes(value) or find_graph_nodes(key):
                self.report_blocker(
                    "a tensor is stored in a container that cannot be followed", "Use a plain list or dict."
                )
            else:
                self.mutate_value(option)
                self.record_stored_values(option, [value])
                for instance in self.find_viewed_instances(option):
                    self.invalidate_attributes(instance)

    def find_viewed_instances(self, value: Value) -> list[Instance]:
        """Return the objects of which `value` may be the `__dict__`."""
        views = value.views if isinstance(value, UnknownPythonValue) else ()
        return [instance for instance in self.trace.instances if instance.attribute_view in views] if views else []

    def add_entries(self, mapping: MappingValue, added: list[MappingEntry], *, is_open: bool = False) -> None:
        contents = get_contents(mapping)
        assert isinstance(contents, MappingContents)
        entries = list(contents.entries)
        for entry in added:
            # A summary entry.
            if not isinstance(entry.key, Const | GraphNode | SequenceValue) and not find_graph_nodes(entry.key):
                index = next(
                    (index for index, other in enumerate(entries) if isinstance(other.key, UnknownPythonValue)), None
                )
                entry = entry._replace(key=UnknownPythonValue(), certain=False)
            else:
                index = next(
                    (index for index, other in enumerate(entries) if is_same_value(other.key, entry.key)), None
                )
            if index is None:
                entries.append(entry)
            else:
                old = entries[index]
                value = entry.value if entry.certain else join_values([old.value, entry.value])
                entries[index] = MappingEntry(old.key, value, old.certain or entry.certain, old.sites | entry.sites)
        self.write_cell(mapping, CONTENT, MappingContents(tuple(entries), contents.is_open or is_open), add=True)

    def iterate_value(self, value: Value) -> SequenceContents:
        match value:
            case UnionValue():
                iterables = [option for option in value.options if get_constant(option, 0) is not None]
                joined = join_values(self.iterate_value(option) for option in iterables)
                return joined if isinstance(joined, SequenceContents) else SequenceContents()
            case SequenceValue():
                return self.consume_sequence(value)
            case MappingValue():
                self.record_mark("identity", "keys", value)
                return self.get_mapping_view(value, "keys")
            case GraphNode():
                return SequenceContents((), self.index_node(value, None))
            case UnknownPythonValue():
                if is_in_category(value.origin, "iterators"):
                    self.record_mark("impure", "iteration", value)
                    self.mutate_value(value, self.site)
                    return SequenceContents((), UnknownPythonValue(self.execution))
                origin = "dimension" if value.origin == "shape" else value.origin
                return SequenceContents(
                    (), UnknownPythonValue(self.execution, origin=origin, views=get_item_storage(value))
                )
        if method := self.find_method(value, "__iter__"):
            iterator = self.call_value(method, Arguments([]))
            next_method = self.find_method(iterator, "__next__")
            return (
                SequenceContents((), self._call_repeatedly(next_method))
                if next_method
                else self.iterate_value(iterator)
            )
        return SequenceContents(
            (),
            self.get_item(value, UnknownPythonValue())
            if isinstance(value, Instance)
            else UnknownPythonValue(self.execution),
        )

    def _call_repeatedly(self, function: Value) -> Value:
        results: list[Value] = []
        self.iterate_loop(lambda: results.append(self.call_value(function, Arguments([]))))
        return join_values(results)

    def get_mapping_view(self, mapping: MappingValue, view: str) -> SequenceContents:
        contents = self.read_entries(mapping)
        items = [
            e.key
            if view == "keys"
            else e.value
            if view == "values"
            else self.create_sequence([e.key, e.value], kind="tuple")
            for e in contents.entries
        ]
        if not contents.is_open and all(entry.certain for entry in contents.entries):
            return SequenceContents(tuple(items))
        return SequenceContents((), join_values([*items, *([UnknownPythonValue()] if contents.is_open else [])]))

    def is_variable_setting(self, value: Value) -> bool:
        is_variable = isinstance(value, Const) and value.setting and self.vary_settings
        self.setting_test_count += is_variable
        return is_variable

    def evaluate_truth(self, value: Value, test: ast.expr) -> bool | None:
        match value:
            case Const():
                return None if self.is_variable_setting(value) else bool(value.value)
            case UnionValue():
                if find_graph_nodes(value) and all(isinstance(option, GraphNode) for option in value.options):
                    self.record_mark("condition", "", value, node=test)
                    return None
                results = {self.evaluate_truth(option, test) for option in value.options}
                return results.pop() if len(results) == 1 else None
            case GraphNode():
                self.record_mark("condition", "", value, node=test)
                return None if value.kind in ("tensor", "placeholder") else True
            case SequenceValue():
                contents = self.read_items(value)
                return True if contents.known else None if contents.rest else False
            case FunctionValue() | PartialCall() | ClassValue():
                return True
            case Instance():
                if method := self.find_method(value, "__bool__") or self.find_method(value, "__len__"):
                    self.call_value(method, Arguments([]))
                return None if method or value.cls.get_external_bases() and not value.base else True
            case External():
                return True if api.is_tf1_symbol(value.name) else None
        return None


def _is_slice(key: Value) -> bool:
    return isinstance(get_constant(key), slice) or (isinstance(key, UnknownPythonValue) and key.origin == "slice")


def _is_array_index(key: Value) -> bool:
    """Return whether `key` reads data from an array in a file, as opposed to naming an array or a group."""
    return _is_slice(key) or isinstance(key, SequenceValue) or isinstance(get_constant(key), int | EllipsisType)
