"""Gives variables and layers owners that are made once: stock variables, Keras layers, and classes for helpers."""

import ast

from tfmigrate.analysis.interpreter.values import Instance, get_constant
from tfmigrate.analysis.project import Program
from tfmigrate.lift.idioms.classes import ClassWriter
from tfmigrate.lift.idioms.makings import find_makings
from tfmigrate.lift.idioms.methods import Renaming, stem_of
from tfmigrate.lift.idioms.ownership import Ownership
from tfmigrate.lift.idioms.scoping import Scoping
from tfmigrate.lift.idioms.seeding import Seeding
from tfmigrate.lift.idioms.selections import Selection, find_owners, find_selections, list_code
from tfmigrate.lift.idioms.sites import Helper, Site
from tfmigrate.lift.idioms.stock import has_tf, only_assignment
from tfmigrate.lift.naming import count_bindings
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import get_name_hint
from tfmigrate.source.file import SourceFile


def with_owned_variables(lifting: LiftPipeline) -> Program:
    makings, others = find_makings(lifting)
    if lifting.graph.is_reinitialized or not any(making.unit or making.node.api != "tf.Variable" for making in makings):
        return lifting.program
    scoping, seeding = Scoping(lifting, makings, others), Seeding(lifting)
    selections = find_selections(lifting) if lifting.graph.variable_names_observed else []
    has_names = bool(scoping.shares or selections) and scoping.is_understood and scoping.give_names()
    if not has_names:
        for making in makings:
            making.name = None
    ownership = Ownership(scoping, seeding, keeps_names=selections is None)
    if selections and not (
        not ownership.still_scoped() and all(find_owners(chosen, makings, ownership.roots) for chosen in selections)
    ):
        ownership, selections = Ownership(scoping, seeding, keeps_names=True), []
    elif scoping.shares and ownership.still_scoped() and not ownership.keeps_names:
        ownership = Ownership(scoping, seeding, keeps_names=False, keeps_scopes=True)
    if not ownership.sites and all(making.node.api == "tf.Variable" for making in ownership.makings):
        return lifting.program
    return _Rewriter(ownership, seeding, selections or []).result()


class _Rewriter:
    def __init__(self, ownership: Ownership, seeding: Seeding, selections: list[Selection]) -> None:
        self.ownership, self.seeding, self.selections, self.lifting = ownership, seeding, selections, ownership.lifting
        self.refactoring, self.program = Refactoring(self.lifting.program), self.lifting.program
        self.renaming = Renaming(self.lifting, self.refactoring)
        self.moved: set[ast.stmt] = set()

    def result(self) -> Program:
        ownership = self.ownership
        helpers = list(ownership.helpers.values())
        if not all(has_tf(self.program, helper.file) for helper in helpers):
            return self.program
        for helper in helpers:
            helper.class_name = self.renaming.class_for(helper.function, "Layer" if helper.is_keras else "Module")
        self._use_stock_variables()
        writers = {helper: ClassWriter(helper, self.refactoring[helper.file]) for helper in helpers}
        constructors = {helper: self._constructor(helper, writer) for helper, writer in writers.items()}
        for site in sorted(ownership.roots, key=lambda site: site.makings[0].node.trace_index):
            self._make_ahead(site)
        for chosen in self.selections:
            self.refactoring[chosen.frame.file].replace_expression(chosen.expr, list_code(chosen))
            for statement in chosen.assignments:
                self.refactoring[chosen.frame.file].remove_statement(statement)
        ownership.unscoping.apply(self.refactoring, ownership.still_scoped(), self.moved)
        if any(m.is_named and ownership.stocks[m.call].uses_keras for m in ownership.makings):
            self.seeding.apply(self.refactoring)
        for helper in sorted(helpers, key=lambda helper: -helper.function.lineno):
            writers[helper].write(constructors[helper])
        return self.refactoring.build_program()

    def _use_stock_variables(self) -> None:
        """Respell each `get_variable`, and drop the initializers that were made only for what is respelled."""
        files = {making.call: making.node.frame.file for making in self.ownership.makings}
        for call, file in files.items():
            stock = self.ownership.stocks[call]
            if not stock.inputs and stock.parts != [call]:
                self.refactoring[file].replace_expression(call, *stock.parts)
            for assignment in filter(None, (start.assignment for start in stock.initializers)):
                name, bindings = get_name_hint(assignment.targets[0]), self.program.names.get_bindings(file)
                reads = [
                    read
                    for read in bindings.reads.get(name, ())
                    if bindings.find_visible_binders(name, read) == assignment.targets
                ]
                is_shared = any(name in count_bindings([other]) for other in self.program.files if other is not file)
                is_local = not isinstance(bindings.find_scope(assignment), ast.Module | ast.ClassDef)
                if (is_local or not is_shared) and all(self._is_respelled(read, file, files) for read in reads):
                    self.refactoring[file].remove_statement(assignment)
                    self.moved.add(assignment)

    def _is_respelled(self, read: ast.Name, file: SourceFile, calls: dict[ast.Call, SourceFile]) -> bool:
        parent = file.get_parent(read)
        call = file.get_parent(parent) if isinstance(parent, ast.keyword) else parent
        stock = self.ownership.stocks[call] if isinstance(call, ast.Call) and call in calls else None
        return stock is not None and read not in stock.parts

    def _constructor(self, helper: Helper, writer: ClassWriter) -> list[str]:
        for site in helper.sites:
            if site.leader:
                site.name = site.leader.name
            elif site.statement in helper.state.values():
                site.name = writer.attributes[helper.sole_target(site) or ""]
            else:
                site.name = writer.attribute(self._names_for(site))
        lines = writer.constructor(self._creation)
        self.moved.update(helper.state.values())
        for site in (site for site in helper.sites if site.statement not in self.moved):
            self._use_owner(site)
        return lines

    def _make_ahead(self, site: Site) -> None:
        editor, statement = self.refactoring[site.file], site.statement
        assert site.anchor is not None
        if site.leader:
            site.name = site.leader.name
        elif target := self._own_target(site):
            site.name = ast.unparse(target)
            if site.anchor is not statement:
                editor.insert_before(site.anchor, editor.render_node(statement).rstrip("\n"))
                editor.remove_statement(statement, comments=False)
                self.moved.add(statement)
            return
        else:
            unit = site.makings[0].unit
            on_self = (
                unit
                and isinstance(self.lifting.resolver.get_definition_scope(unit), Instance)
                and "self" in unit.frame.local_names
            )
            site.name = "self." * bool(on_self) + self.refactoring.allocate_name(self._names_for(site))
            editor.insert_before(site.anchor, f"{site.name} = {self._creation(site)}")
        self._use_owner(site)

    def _own_target(self, site: Site) -> ast.expr | None:
        """What a statement assigns a variable to, if nothing else is ever kept there."""
        match site.statement:
            case ast.Assign([target], value) if value is site.call and site.kind in ("variable", "factory"):
                if isinstance(target, ast.Name) and only_assignment(self.program, site.file, target):
                    return target
                if (
                    isinstance(target, ast.Attribute)
                    and get_name_hint(target.value) == "self"
                    and self.renaming.bound[target.attr] == 1
                ):
                    return target
        return None

    def _names_for(self, site: Site) -> list[str]:
        making, parent = site.makings[0], site.file.get_parent(site.call)
        target = get_name_hint(parent.targets[0]) if isinstance(parent, ast.Assign) else ""
        if isinstance(parent, ast.Assign) and isinstance(parent.targets[0], ast.Name):
            target *= bool(only_assignment(self.program, site.file, parent.targets[0]))
        given = {get_constant(other.node.arguments.get("name")) for other in site.makings}
        labels = [label for label in given if len(given) == 1 and isinstance(label, str) and len(label) > 1]
        if site.kind in ("variable", "factory"):
            return [*labels, *[f"{target}_variable"] * bool(target), "weight"]
        if site.helper:
            stem = stem_of(site.helper.function)
            is_alone = sum(not caller.leader for caller in site.helper.callers) == 1
            return [stem] * is_alone + [f"{target}_{stem}"] * bool(target) + [stem]
        kind = making.node.api.rpartition(".")[2].replace("fully_connected", "dense")
        return [*(f"{word}_layer" for word in (*labels, target) if word and "layer" not in word), kind]

    def _creation(self, site: Site) -> str:
        editor = self.refactoring[site.file]
        if site.helper:
            func, positional = site.call.func, site.call.args
            module = f"{editor.render_node(func.value)}." if isinstance(func, ast.Attribute) else ""
            given = {name: expr for name, expr in site.arguments.items() if name in site.helper.early}
            listed = (f"{name}=" * (expr not in positional) + editor.render_node(expr) for name, expr in given.items())
            return f"{module}{site.helper.class_name}({', '.join(listed)})"
        if site.kind == "layer" and site.stock:
            return "".join(part if isinstance(part, str) else editor.render_node(part) for part in site.stock.parts)
        return editor.render_node(site.call)

    def _use_owner(self, site: Site) -> None:
        editor, helper = self.refactoring[site.file], site.helper
        if not helper:
            editor.replace_expression(
                site.call, site.name, *(part for inputs in site.late() for part in ("(", inputs, ")"))
            )
            return
        positions = dict(zip(helper.parameters, range(len(site.call.args)), strict=False))
        drop = [positions.get(name, name) for name in site.arguments if name not in helper.late]
        keywords: dict[int, str] = {}
        for name in (name for name in helper.late if name in positions and helper.is_keras):
            if keywords or not all(helper.takes_tensor(name, frame) for frame in helper.frames):
                keywords[positions[name]] = name  # Keras takes only tensors by position
        editor.edit_call(site.call, func=site.name, drop=drop, keywords=keywords)
