"""Applies the rewrites of this package to one lift."""

from tfmigrate.analysis.project import Program
from tfmigrate.lift.codegen.edits import LiftEdits
from tfmigrate.lift.dataflow.graph import GraphAnalysis
from tfmigrate.lift.training.config_calls import translate_session_configs
from tfmigrate.lift.training.meta_files import omit_meta_files
from tfmigrate.lift.training.sparse_gradients import preserve_gradient_sparsity


def rewrite_training(program: Program, graph: GraphAnalysis, edits: LiftEdits) -> None:
    preserve_gradient_sparsity(graph, edits)
    omit_meta_files(program, graph, edits)
    translate_session_configs(graph, edits)
