"""Rewrites a TF1 graph program as functions of its inputs. docs/architecture.md describes the stages."""

from tfmigrate.lift.findings import collect_graph_findings
from tfmigrate.lift.normalization.conditions import collect_repair_findings, repair_program
from tfmigrate.lift.search import LiftPlan, apply_refactorings, plan_lift

__all__ = [
    "LiftPlan",
    "apply_refactorings",
    "collect_graph_findings",
    "collect_repair_findings",
    "plan_lift",
    "repair_program",
]
