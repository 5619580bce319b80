"""Lists of variables that are picked by scope name, and only say what an optimizer trains."""

import ast
import re
from collections.abc import Callable
from dataclasses import dataclass, field

from tfmigrate.analysis.interpreter.syntax import get_call_argument
from tfmigrate.analysis.interpreter.values import Frame, get_constant
from tfmigrate.lift.idioms.layers import LAYERS
from tfmigrate.lift.idioms.makings import Making, by_parameter, called
from tfmigrate.lift.idioms.sites import Site
from tfmigrate.lift.idioms.stock import only_assignment
from tfmigrate.lift.naming import count_bindings
from tfmigrate.lift.pipeline import LiftPipeline
from tfmigrate.lift.syntax import is_within


@dataclass
class Selection:
    """The `var_list` of one `minimize`."""

    expr: ast.expr
    frame: Frame
    time: int = 0  # of the query
    tests: list[Callable[[str], object]] = field(default_factory=list)
    assignments: dict[ast.Assign, str] = field(default_factory=dict)  # that it passes through
    owners: list[Site] = field(default_factory=list)


def find_selections(lifting: LiftPipeline) -> list[Selection] | None:
    """Return them if nothing else looks at the names or the list of the variables."""
    graph, found = lifting.graph, []
    for node in graph.nodes:
        listed = get_call_argument(node.site, -1, "var_list") if isinstance(node.site, ast.Call) else None
        if node.api == "minimize" and listed and _follow(lifting, chosen := Selection(listed, node.frame), listed):
            found.append(chosen)
    going = {part for chosen in found for part in (chosen.expr, *chosen.assignments)}
    marks = [*(mark for mark in graph.get_marks("query") if mark.detail != "initializer"), *graph.get_marks("name")]
    if len({chosen.expr for chosen in found}) < len(found) or any("collections" in n.arguments for n in graph.nodes):
        return None
    for chosen in found:
        file = chosen.frame.file
        bindings = lifting.program.names.get_bindings(file)
        elsewhere = count_bindings(other for other in lifting.program.files if other is not file)
        for statement, name in chosen.assignments.items():
            reads = (
                read for read in bindings.reads[name] if statement.targets == bindings.find_visible_binders(name, read)
            )
            if name in elsewhere or not all(is_within(file, read, going) for read in reads):
                return None
    return found if found and all(is_within(mark.frame.file, mark.node, going) for mark in marks) else None


def _follow(lifting: LiftPipeline, chosen: Selection, expr: ast.expr) -> bool:
    match expr:
        case ast.Name() if assignment := only_assignment(lifting.program, chosen.frame.file, expr):
            is_new = assignment not in chosen.assignments
            chosen.assignments[assignment] = expr.id
            return is_new and _follow(lifting, chosen, assignment.value)
        case ast.ListComp(ast.Name(item), [ast.comprehension(ast.Name(target), source, [test])]) if item == target:
            return _add_test(chosen, test, item) and _follow(lifting, chosen, source)
        case ast.Call() if (name := called(lifting.trace, expr)) in ("tf.get_collection", "tf.trainable_variables"):
            given = by_parameter(expr, name)
            if "key" in given and not ast.unparse(given["key"]).endswith("GraphKeys.TRAINABLE_VARIABLES"):
                return False
            times = {mark.trace_index for mark in lifting.graph.get_marks("query") if mark.node is expr}
            chosen.time, pattern = min(times, default=0), getattr(given.get("scope"), "value", None)
            if isinstance(pattern, str) and re.fullmatch(r"[\w/]+", pattern):
                chosen.tests.append(lambda name: name.startswith(pattern))
            elif "scope" in given:
                return False
            return len(times) == 1
    return False


def _add_test(chosen: Selection, test: ast.expr, item: str) -> bool:
    match test:
        case ast.Compare(ast.Constant(str(text)), [ast.In()], [name]):
            chosen.tests.append(lambda full: text in full)
        case ast.Call(ast.Attribute(name, "startswith"), [ast.Constant(str(text))], []):
            chosen.tests.append(lambda full: full.startswith(text))
        case _:
            return False
    return ast.unparse(name) == f"{item}.name"


def _picks(chosen: Selection, making: Making) -> bool | None:
    """None if that is not known, or holds for only some of a layer's weights."""
    if making.name is None:
        return None
    names = (
        [f"{making.name}/{weight}" for weight in LAYERS[making.node.api].weights] if making.is_layer else [making.name]
    )
    answers = {all(test(f"{name}:0") for test in chosen.tests) for name in names}
    return answers.pop() if len(answers) == 1 else None


def find_owners(chosen: Selection, makings: list[Making], roots: list[Site]) -> bool:
    """Find the objects whose variables are just those picked. Tell whether there are such."""
    picked = set()
    for making in makings:
        trainable = get_constant(making.node.arguments["trainable"]) if "trainable" in making.node.arguments else True
        if making.node.trace_index > chosen.time or (making.is_layer and not making.is_named) or trainable is False:
            continue
        if (answer := _picks(chosen, making)) is None or trainable is not True:
            return False
        picked |= {making.name} if answer else set()
    for site in (site for site in roots if not site.leader):
        names = {making.name for making in site.makings if making.is_named or not making.is_layer}
        if names & picked:
            frames = {step.frame for step in site.runs}
            is_visible = frames == {chosen.frame} or frames == {chosen.frame.module}
            can_list = site.helper.base if site.helper else site.kind != "factory"
            if not (is_visible and can_list and names <= picked and len(site.runs) == 1):
                return False
            picked -= names
            chosen.owners.append(site)
    return bool(chosen.owners) and not picked


def list_code(chosen: Selection) -> str:
    items = [site.name if site.kind == "variable" else f"*{site.name}.trainable_variables" for site in chosen.owners]
    return items[0][1:] if len(items) == 1 and items[0].startswith("*") else f"[{', '.join(items)}]"
