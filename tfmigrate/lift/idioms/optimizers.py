"""Gives `Optimizer(rate).minimize(loss)` an optimizer that is made once, and a loss that a tape can record."""

import ast

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.values import GraphNode, Instance
from tfmigrate.analysis.project import Program
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.lift.refactoring import Refactoring
from tfmigrate.lift.syntax import get_name_hint, is_side_effect_free


def with_named_optimizers(lifting: LiftPipeline) -> Program:
    division, refactoring = lifting.partition, Refactoring(lifting.program)
    by_site: dict[ast.AST, list[GraphNode]] = {}
    for node in (node for node in lifting.graph.nodes if node.api == "minimize"):
        by_site.setdefault(node.site, []).append(node)
    for call, steps in by_site.items():
        units = [division.statement_at[step.trace_index] for step in steps]
        unit = units[0]
        if not (unit and all(each and getattr(each.statement, "value", None) is call for each in units)):
            continue
        assert isinstance(call, ast.Call) and isinstance(call.func, ast.Attribute)
        file, maker, loss = unit.frame.file, call.func.value, get_call_argument(call, 0, "loss")
        stem = get_name_hint(unit.statement.targets[0]) if isinstance(unit.statement, ast.Assign) else ""
        stem = "_".join(word for word in stem.split("_") if word.lower() not in _GENERIC)
        if isinstance(maker, ast.Call) and lifting.graph.per_run_nodes.isdisjoint(
            s.arguments["optimizer"] for s in steps
        ):
            kind = get_name_hint(maker).removesuffix("Optimizer").lower().replace("gradientdescent", "sgd")
            wanted = [f"{stem}_optimizer"] * (len(by_site) > 1 and bool(stem)) + ["optimizer", f"{kind}_optimizer"]
            on_self = (
                isinstance(lifting.resolver.get_definition_scope(unit), Instance) and "self" in unit.frame.local_names
            )
            refactoring.hoist_expression(file, maker, "self." * on_self + refactoring.allocate_name(wanted))
        if loss is not None and not is_side_effect_free(loss, ()) or isinstance(loss, ast.BinOp | ast.UnaryOp):
            refactoring.hoist_expression(file, loss, refactoring.allocate_name([f"{stem}_objective".lstrip("_")]))
    return refactoring.build_program()


_GENERIC = ("train", "training", "op", "step", "solver", "opt", "optim", "optimizer", "optimize", "update")
