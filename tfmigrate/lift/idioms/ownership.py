"""Decides which variables and layers get an owner that is made once, and which calls share one."""

import ast
from collections import defaultdict

from tfmigrate.analysis.interpreter.trace import Mark
from tfmigrate.analysis.interpreter.values import Frame, SequenceValue, Value, get_constant, get_members, is_same_value
from tfmigrate.lift.dataflow.graph import is_summary
from tfmigrate.lift.idioms.layers import RENAMED
from tfmigrate.lift.idioms.makings import Making, Step
from tfmigrate.lift.idioms.scoping import Scoping
from tfmigrate.lift.idioms.seeding import Seeding
from tfmigrate.lift.idioms.sites import (
    Helper,
    Kind,
    Site,
    can_reorder,
    computes,
    given_value,
    is_unconditional,
    reads_lasting_values,
    stands_alone,
)
from tfmigrate.lift.idioms.stock import Stock, stock_form
from tfmigrate.lift.idioms.unscoping import Unscoping
from tfmigrate.lift.syntax import is_within

_BEHAVIOUR = ("activation", "strides", "padding", "use_bias")  # what two layers with the same kernel can differ in


class Ownership:
    """Calls that depend on each other are rewritten together or not at all."""

    def __init__(self, scoping: Scoping, seeding: Seeding, *, keeps_names: bool, keeps_scopes: bool = False) -> None:
        self.scoping, self.lifting, self.keeps_names = scoping, scoping.lifting, keeps_names
        self.unscoping = Unscoping(scoping, keeps_scopes=keeps_names or keeps_scopes)
        self.refused: set[ast.Call] = set()
        self._together: list[set[ast.Call]] = []
        self.stocks = self._stocks(seeding)
        self.makings = [making for making in scoping.makings if self._counts(making)]
        self.sites: dict[ast.Call, Site] = {}
        self.helpers: dict[ast.AST, Helper] = {}
        for making in self.makings:
            self._add(making)
        self._find_helpers()
        if scoping.shares:
            self._find_sharing()
        for helper in sorted(self.helpers.values(), key=lambda helper: min(frame.end for frame in helper.frames)):
            calls = {site.call for site in (*helper.sites, *helper.callers)}
            self._together.append(calls)
            self._spread()
            if not self.refused.isdisjoint(calls) or not helper.divide(scoping, self.unscoping):
                self.refused |= calls
        self._spread()
        self.refused |= {call for call, site in self.sites.items() if call not in self.refused and not self._fits(site)}
        self._spread()
        self.sites = {call: site for call, site in self.sites.items() if call not in self.refused}
        self.helpers = {node: found for node, found in self.helpers.items() if found.callers[0].call in self.sites}
        self.makings = [making for making in self.makings if making.call not in self.refused]

    @property
    def roots(self) -> list[Site]:
        return [site for site in self.sites.values() if site.anchor]

    def still_scoped(self) -> list[int]:
        """The times at which something will still be made under the name of a variable scope."""
        left = (making for making in self.scoping.makings if making.is_named and making not in self.makings)
        return [
            *(making.node.trace_index for making in left),
            *(mark.trace_index for mark in _scoped(self.scoping.others)),
        ]

    def _stocks(self, seeding: Seeding) -> dict[ast.Call, Stock]:
        graph, by_call = self.lifting.graph, defaultdict(list)
        for making in self.scoping.makings:
            by_call[making.call].append(making)
        lists_gradients = any(node.api == "compute_gradients" for node in graph.nodes)  # in the order of creation
        takes_layers = not lists_gradients and not any(node.dtype == "float64" for node in graph.nodes)
        tags = {str(get_constant(node.arguments.get("name"))).lower() for node in graph.nodes if is_summary(node)} - {
            "none"
        }
        found, takes_keras = {}, seeding.allows_keras()
        for call, makings in by_call.items():
            first = makings[0]
            if first.node.api != "tf.Variable":
                scopes = [scope for making in makings for scope in self.scoping.around(making.node.execution)]
                if self.keeps_names or not self.scoping.is_understood or not all(map(self.scoping.is_plain, scopes)):
                    continue
            # TF1 numbers a summary that has the name of a variable beside it.
            takes_tag = any(m.unit and str(get_constant(m.node.arguments.get("name"))).lower() in tags for m in makings)
            stock = None if takes_tag or (first.is_layer and not takes_layers) else stock_form(self.lifting, makings)
            if stock and (takes_keras or not stock.uses_keras) and not (seeding.seeds and stock.draws_when_traced):
                found[call] = stock
        return found

    def _counts(self, making: Making) -> bool:
        """A layer without weights goes along where that is easy, and holds nothing up."""
        if not making.is_layer or making.is_named:
            return True
        stock, twins = self.stocks.get(making.call), [m for m in self.scoping.makings if m.call is making.call]
        if not stock or any(
            isinstance(n, ast.Name) for p in stock.parts if not isinstance(p, str) for n in ast.walk(p)
        ):
            return False
        frames = {other.node.frame for other in self.scoping.makings if other.is_layer and other.is_named}
        site = Site(making.call, making.node.frame.file, "layer")
        return all(
            twin.unit
            and twin.steps
            and (len(twin.steps) == 1 or twin.node.frame in frames)
            and is_unconditional(site, self.scoping, twin.node.frame.node if twin.steps[1:] else twin.unit.statement)
            for twin in twins
        )

    def _add(self, making: Making) -> None:
        calls = {making.call}
        self._together.append(calls)
        if making.call not in self.stocks or not making.steps or (making.is_layer and not making.unit):
            self.refused.add(making.call)
        for step in making.steps if making.unit else ():
            kind = self._kind(step, making)
            site = self.sites.setdefault(step.call, Site(step.call, step.frame.file, kind))
            site.stock = self.stocks.get(step.call)
            anchor = making.unit.statement if making.unit and step is making.steps[0] else None
            if (
                site.kind != kind
                or (site.runs and site.anchor is not anchor)
                or (kind == "factory" and making.is_layer)
            ):
                self.refused.add(step.call)
            site.anchor = anchor
            site.runs.setdefault(step, []).append(making)
            calls.add(step.call)
            if kind == "factory":
                break
        if self.keeps_names and making.unit:  # the order of creation decides the names
            calls.update(other.call for other in self.scoping.makings if other.unit is making.unit)
            marks = self.lifting.trace.get_records(Mark, making.unit.start, making.unit.end)
            if any(
                mark.kind in ("scope", "name scope", "slots", "query") or mark in self.scoping.others for mark in marks
            ):
                self.refused.add(making.call)

    def _kind(self, step: Step, making: Making) -> Kind:
        if step.callee is None:
            return "layer" if making.is_layer else "variable"
        return "helper" if computes(self.lifting, step.callee.start, step.callee.end) else "factory"

    def _find_helpers(self) -> None:
        in_order = sorted(self.sites.values(), key=lambda site: site.makings[0].node.trace_index)
        for site in (site for site in in_order if site.kind == "helper"):
            frames = [step.callee for step in site.runs if step.callee]
            function = frames[0].node if frames else None
            if not isinstance(function, ast.FunctionDef) or any(frame.node is not function for frame in frames):
                self.refused.add(site.call)
                continue
            site.helper = self.helpers.setdefault(function, Helper(self.lifting, function, frames[:1]))
            site.helper.frames += [frame for frame in frames if frame not in site.helper.frames]
            site.helper.callers.append(site)
        for site in (site for site in in_order if not site.anchor):
            if helper := self.helpers.get(next(iter(site.runs)).frame.node):
                helper.sites.append(site)
            else:
                self.refused.add(site.call)

    def _find_sharing(self) -> None:
        """Two calls in one frame share an owner if they reach the same variables in the same order."""
        named = [making for making in self.scoping.makings if making.is_named]
        self._together.append({making.call for making in named})
        first_to_reach: dict[tuple[Frame, object], Site] = {}
        repeated: set[Making] = set()
        leaders: dict[Site, set[Site | None]] = defaultdict(set)
        runs = [(step, site, makings) for site in self.sites.values() for step, makings in site.runs.items()]
        for step, site, makings in sorted(runs, key=lambda run: run[2][0].node.trace_index):
            weighted = [making for making in makings if making.is_named or not making.is_layer]
            names = tuple((making.name, making.node.api) if making.name else making for making in weighted or makings)
            leader = first_to_reach.setdefault((step.frame, names), site)
            site.leader = None if leader is site else leader
            leaders[site].add(site.leader)
            repeated.update(makings if site.leader else ())
        created = [making.name for making in named if making not in repeated]
        is_exact = None not in created and len(set(created)) == len(created) and not _scoped(self.scoping.others)
        if not is_exact or any(len(found) > 1 for found in leaders.values()):
            self.refused.update(making.call for making in named)

    def _spread(self) -> None:
        while touched := [calls for calls in self._together if calls & self.refused and calls - self.refused]:
            self.refused.update(*touched)

    def _fits(self, site: Site) -> bool:
        others = [other.call for other in self.sites.values() if other is not site and other.file is site.file]
        if any(is_within(site.file, call, site.early()) for call in others):
            return False
        if site.leader and not _acts_alike(site, site.leader):
            return False
        if site.anchor and not is_unconditional(site, self.scoping, site.anchor):
            return False
        for step, makings in site.runs.items():
            if site.kind == "factory" and not (step.callee and stands_alone(self.lifting, self.scoping, step.callee)):
                return False
            if site.anchor and (unit := makings[0].unit):
                is_ready = reads_lasting_values(self.lifting, step.event, site.early(), None)
                if not is_ready or not can_reorder(self.lifting, unit.start, step.event):
                    return False
        return True


def _scoped(marks: list[Mark]) -> list[Mark]:
    return [mark for mark in marks if mark.detail not in ("iterator", "plain")]


def _is_equal(left: Value | None, right: Value | None) -> bool:
    if isinstance(left, SequenceValue) and isinstance(right, SequenceValue):
        mine, theirs = get_members(left), get_members(right)
        return left is right or (len(mine) == len(theirs) and all(map(_is_equal, mine, theirs, strict=False)))
    return is_same_value(left, right) if left and right else left is right


def _acts_alike(site: Site, leader: Site) -> bool:
    """Whether the owner that the first call gets does for the second what that call did."""
    if site.kind != leader.kind or site.helper is not leader.helper:
        return False
    for step, makings in site.runs.items():
        first = next(other for other in leader.runs if other.frame is step.frame)
        pairs: list[tuple[Value | None, Value | None]] = []
        if step.callee and first.callee:
            gives_variable = all(getattr(result, "kind", "") == "variable" for result in step.callee.results)
            if step.callee.node is not first.callee.node or not (site.helper or gives_variable):
                return False
            names = site.helper.early if site.helper else []
            pairs += [(given_value(step.callee, name), given_value(first.callee, name)) for name in names]
        for both in zip(makings, leader.runs[first], strict=False):
            mine, theirs = ({RENAMED.get(key, key): v for key, v in making.node.arguments.items()} for making in both)
            pairs += [(mine.get(name), theirs.get(name)) for name in _BEHAVIOUR]
        if not all(_is_equal(*pair) for pair in pairs):
            return False
    return True
