"""Name lookup, imports and attributes."""

import ast
import builtins
from abc import abstractmethod
from functools import partial
from pathlib import Path
from typing import Literal

from tfmigrate.analysis import api
from tfmigrate.analysis.api_categories import is_in_category
from tfmigrate.analysis.interpreter.aliasing import (
    find_reachable_storage,
    get_alias_cell,
    get_storage,
)
from tfmigrate.analysis.interpreter.generators import GeneratorModel
from tfmigrate.analysis.interpreter.store import Arguments, MissingName, PathTerminated
from tfmigrate.analysis.interpreter.syntax import get_returned_attribute
from tfmigrate.analysis.interpreter.values import (
    KERAS_LAYER,
    TRACKING_BASES,
    Binding,
    ClassValue,
    Const,
    External,
    ExternalMethod,
    Frame,
    FunctionValue,
    GraphNode,
    HeapObject,
    Instance,
    ModuleValue,
    PartialCall,
    SequenceValue,
    SuperProxy,
    UnionValue,
    UnknownPythonValue,
    Value,
    find_graph_nodes,
    get_constant,
    get_options,
    join_values,
)
from tfmigrate.analysis.models.members import is_implemented_member
from tfmigrate.source.file import SourceFile

STARRED = "<starred>"  # the cell for the external module of a frame's star import


class ObjectModel(GeneratorModel):
    @abstractmethod
    def get_node_attribute(self, node: GraphNode, name: str) -> Value: ...

    @abstractmethod
    def reject_member(self, node: GraphNode, name: str) -> Value: ...

    @abstractmethod
    def index_node(self, node: GraphNode, index: Value | None) -> Value: ...

    @abstractmethod
    def get_module_variables(self, *, is_lazy: bool) -> Value: ...

    @abstractmethod
    def get_item(self, owner: Value, key: Value, node: ast.expr | None = None) -> Value: ...

    @abstractmethod
    def load_module(self, file: SourceFile) -> Frame: ...

    def find_owner_frame(self, name: str, *, is_write: bool = False) -> Frame:
        frame = self.frame
        while frame.closure:
            in_class = isinstance(frame.node, ast.ClassDef)
            is_visible = not in_class or (frame is self.frame and (is_write or name in frame.cells))
            if is_visible and name in frame.local_names:
                return frame
            frame = frame.closure
        return frame

    def lookup_name(self, node: ast.Name) -> Value:
        frame = self.find_owner_frame(node.id)
        if value := self.read_cell(frame, node.id, node):
            return value
        if hasattr(builtins, node.id) or node.id in ("xrange", "unicode"):
            return External(f"builtins.{node.id}")
        if STARRED in frame.cells and api.is_tf1_symbol(
            name := f"{get_constant(frame.cells[STARRED].value)}.{node.id}"
        ):
            return External(api.canonicalize_name(name))
        return UnknownPythonValue(self.execution)

    def resolve_external(self, dotted_name: str) -> Value:
        name = api.canonicalize_name(dotted_name)
        if name in ("tf.__version__", "tf.VERSION", "tf.version.VERSION"):
            return Const("1.15.5")
        if self.guard_depth and name.startswith("tf.") and not api.is_tf1_symbol(name):
            parent = name.rpartition(".")[0]
            if api.is_namespace(parent) and not parent.startswith(("tf.python", "tf.contrib")):
                raise MissingName
        return External(name)

    def import_project_module(
        self, dotted_name: str, level: int = 0, importer: SourceFile | None = None
    ) -> ModuleValue | None:
        importer = importer or self.frame.file
        module = self.program.find_module(importer, dotted_name, level)
        if module is None:
            return None
        return ModuleValue(None if isinstance(module, Path) else self.load_module(module), dotted_name, importer, level)

    def get_attribute(self, owner: Value, name: str, node: ast.expr | None = None) -> Value:
        match owner:
            case UnionValue():
                return self.join_branches(
                    *(partial(self.get_attribute, option, name, node) for option in owner.options)
                )
            case External() if is_in_category(f"{owner.name}.{name}", "process state"):
                return self._get_unknown_attribute(self.process_state, name, node)
            case External() if f"{owner.name}.{name}" in self.external_attributes.cells:
                return self.read_cell(self.external_attributes, f"{owner.name}.{name}", node) or UnknownPythonValue(
                    self.execution
                )
            case External():
                self.external_reads.add(f"{owner.name}.{name}")
                return self.resolve_external(f"{owner.name}.{name}")
            case ModuleValue():
                value = owner.frame and self.read_cell(owner.frame, name, node)
                submodule = f"{owner.dotted_name}.{name}".lstrip(".")
                return (
                    value
                    or self.import_project_module(submodule, owner.level, owner.importer)
                    or UnknownPythonValue(self.execution)
                )
            case Instance():
                return self._get_instance_attribute(owner, name, node)
            case ClassValue():
                if name == "__name__" and owner.node:
                    return Const(owner.node.name)
                return self._lookup_in_mro(owner.get_mro(), owner, name, node) or ExternalMethod(owner, name)
            case SuperProxy(receiver=Instance(cls=cls) | (ClassValue() as cls)):
                mro = cls.get_mro()
                remaining_mro = mro[mro.index(owner.start_class) + 1 :] if owner.start_class in mro else []
                return self._lookup_in_mro(remaining_mro, owner.receiver, name, node) or ExternalMethod(
                    owner.receiver, name
                )
            case GraphNode():
                return self.get_node_attribute(owner, name)
            case SequenceValue() if name in owner.fields:
                return self.get_item(owner, Const(owner.fields.index(name)), node)
            case FunctionValue(node=ast.FunctionDef(name=function_name)) if name == "__name__":
                return Const(function_name)
            case UnknownPythonValue() | FunctionValue():
                return self._get_unknown_attribute(owner, name, node)
            case Const(value=None):
                raise PathTerminated
        return ExternalMethod(owner, name)

    def _get_unknown_attribute(self, owner: HeapObject, name: str, node: ast.expr | None) -> Value:
        if value := self.read_cell(owner, name, node):
            return value
        origin = owner.origin if isinstance(owner, UnknownPythonValue) else ""
        if origin == "dimension" or (origin == "shape" and name != "as_list"):
            self.record_mark("shape", name, owner, node=node)
            origin = "shape" if name == "dims" else ""
        elif origin == "variable dtype":
            origin = ""
        view = (
            owner
            if isinstance(owner, UnknownPythonValue)
            else owner.attribute_view
            if isinstance(owner, Instance)
            else None
        )
        field = (
            _get_field(view, name, origin if view is owner else view.origin)
            if view
            else UnknownPythonValue(owner.birth)
        )
        storage = view.get_storage() if view else ()
        cells = (holder.cells.get(cell) for holder in storage for cell in (name, get_alias_cell(name)))
        if assigned := [
            binding.value for binding in cells if binding and not isinstance(binding.value, Const | UnknownPythonValue)
        ]:
            return self.record_read(owner, name, Binding(field, frozenset()), node, join_values([field, *assigned]))
        return self.record_read(owner, name, Binding(field, frozenset()), node, field)

    def _get_instance_attribute(self, owner: Instance, name: str, node: ast.expr | None) -> Value:
        mro = owner.cls.get_mro()
        if name == "__class__":
            return owner.cls
        if name == "__dict__":
            return self.get_instance_dict(owner)
        if value := self.read_cell(owner, name, node):
            return value
        if value := self._lookup_in_mro(mro, owner, name, node):
            is_class_attribute = any(
                cls.body and name in cls.body.cells and cls.body.cells[name].value is value for cls in mro
            )
            if is_class_attribute and not isinstance(value, FunctionValue):  # an instance attribute may shadow it later
                self.record_read(owner, name, Binding(value, frozenset()), node, value)
            return value
        if name.endswith(("variables", "weights")) and owner.cls.is_derived_from(*TRACKING_BASES):
            return self.get_module_variables(is_lazy=owner.cls.is_derived_from(KERAS_LAYER))
        if owner.base and not is_implemented_member(owner.base, name):
            return self.reject_member(owner.base, name)
        if owner.base:
            return self.get_node_attribute(owner.base, name) if name.endswith("_size") else ExternalMethod(owner, name)
        if fallback := self._lookup_in_mro(mro, owner, "__getattr__", None):
            return self.call_value(fallback, Arguments([Const(name)]))
        return self._get_unknown_attribute(owner, name, node)

    def get_instance_dict(self, owner: Instance) -> Value:
        """Return `vars(owner)`, through which any attribute may be mutated."""
        if find_graph_nodes(owner, fields=True):
            self.report_blocker("an object that holds tensors is used through its `__dict__`", "Name its attributes.")
        view = UnknownPythonValue(self.execution, views=(owner.attribute_view,))
        self.record_stored_values(view, [binding.value for binding in owner.cells.values()])
        return view

    def invalidate_attributes(self, instance: Instance) -> None:
        """Record that code which is not interpreted may assign any attribute of `instance`."""
        for name, binding in list(instance.cells.items()):
            if isinstance(binding.value, Const):
                self.write_cell(instance, name, join_values([binding.value, UnknownPythonValue()]), self.site, add=True)

    def record_stored_values(self, container: Value, values: list[Value]) -> None:
        """Record that `container`, whose items are unknown, may now hold `values`."""
        for holder in (holder for holder in get_storage(container) if isinstance(holder, UnknownPythonValue)):
            holder.stored = tuple(dict.fromkeys([*holder.stored, *find_reachable_storage(values)]))

    def _lookup_in_mro(self, mro: list[ClassValue], receiver: Value, name: str, node: ast.expr | None) -> Value | None:
        for cls in mro:
            value = cls.body and self.read_cell(cls.body, name, node)
            if isinstance(value, FunctionValue):
                return self._bind_method(value, receiver, node)
            if value and (getter := self.find_method(value, "__get__")):
                is_instance = isinstance(receiver, Instance)
                return self.call_value(getter, Arguments([receiver if is_instance else Const(None), cls]))
            if value:
                return value
        return None

    def _bind_method(self, function: FunctionValue, receiver: Value, node: ast.expr | None) -> Value:
        if function.role == "classmethod":
            return PartialCall(function, (receiver.cls if isinstance(receiver, Instance) else receiver,))
        if function.role == "staticmethod" or not isinstance(receiver, Instance):
            return function
        if function.role != "property":
            return PartialCall(function, (receiver,))
        field = get_returned_attribute(function.node)
        if field and field in receiver.cells and isinstance(function.node, ast.FunctionDef):
            if not function.accessors:
                self.trace.getters[function.node] = function.closure.file, field
            self.trace.reached.update(function.node.body)
            return self._get_instance_attribute(receiver, field, node)
        return self.call_value(function, Arguments([receiver]))

    def find_method(self, owner: Value, name: str) -> Value | None:
        """Return the method `name` of `owner`, if a class in the project defines it."""
        return self._lookup_in_mro(owner.cls.get_mro(), owner, name, None) if isinstance(owner, Instance) else None

    def set_attribute(self, owner: Value, name: str, value: Value, node: ast.AST | None) -> None:
        for option in get_options(owner):
            if isinstance(option, Instance) and (setter := self._find_accessor(option, name, "setter")):
                call = partial(self.call_value, setter, Arguments([value]))
                self.join_branches(call) if option is owner else self.join_branches(call, lambda: None)
            else:
                self.store_attribute(option, name, value, node, is_certain=option is owner)

    def _find_accessor(self, owner: Instance, name: str, kind: Literal["setter", "deleter"]) -> Value | None:
        """Return the project's code that assigning or deleting the attribute `name` calls, with all but the value."""
        hook, descriptor_hook = ("__setattr__", "__set__") if kind == "setter" else ("__delattr__", "__delete__")
        if method := self.find_method(owner, hook):
            return PartialCall(method, (Const(name),))
        bodies = (cls.body for cls in owner.cls.get_mro() if cls.body and name in cls.body.cells)
        descriptor = next((body.cells[name].value for body in bodies), Const(None))
        accessor = descriptor.accessors.get(kind) if isinstance(descriptor, FunctionValue) else None
        accessor_or_hook = accessor or self.find_method(descriptor, descriptor_hook)
        return PartialCall(accessor_or_hook, (owner,)) if accessor_or_hook else None

    def store_attribute(self, owner: Value, name: str, value: Value, node: ast.AST | None, *, is_certain: bool) -> None:
        holder = owner.frame if isinstance(owner, ModuleValue) else owner.body if type(owner) is ClassValue else owner
        if isinstance(holder, HeapObject):
            previous = None if is_certain else holder.cells.get(name)
            self.write_cell(
                holder, name, join_values([value, previous.value]) if previous else value, node, add=bool(previous)
            )
            for alias in holder.views if isinstance(holder, UnknownPythonValue) else ():
                self.write_cell(alias, get_alias_cell(name), value, add=True)
        elif find_graph_nodes(value):
            self.report_blocker(
                "a tensor is stored on an object from outside the project", "Keep it on your own class."
            )
        elif isinstance(owner, External) and not name.startswith("_"):
            qualified = f"{owner.name}.{name}"
            may_be_captured = qualified in self.external_reads and self.graph_activity and owner.name != "sys"
            if api.is_tensorflow(owner.name) or may_be_captured:
                self.report_blocker(f"`{qualified}` is replaced", "Keep the new value under a name of your own.")
            self.write_cell(self.external_attributes, qualified, value, node)

    def delete_attribute(self, owner: Value, name: str, node: ast.AST | None) -> None:
        if isinstance(owner, Instance) and (deleter := self._find_accessor(owner, name, "deleter")):
            self.call_value(deleter, Arguments([]))
        elif isinstance(owner, Instance):
            self.unbind_cell(owner, name, node)
        else:
            self.set_attribute(owner, name, UnknownPythonValue(self.execution), node)


def _get_field(owner: UnknownPythonValue, name: str, origin: str) -> UnknownPythonValue:
    """Return the abstract value of the attribute `name` of `owner`, which the project has not assigned."""
    if name not in owner.fields:
        aliases = [_get_field(view, name, origin) for view in owner.views if isinstance(view, UnknownPythonValue)]
        views = owner.get_storage() if is_in_category(name, "view attributes") else tuple(aliases)
        owner.fields[name] = UnknownPythonValue(owner.birth, origin=origin, views=views, owner=owner, attribute=name)
    return owner.fields[name]
