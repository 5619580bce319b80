"""Refactorings of the TF1 program that change no result, but make its lifted form what a person would write."""

from collections.abc import Callable

from tfmigrate.analysis.project import Program
from tfmigrate.lift.idioms.builders import with_builder_classes
from tfmigrate.lift.idioms.loops import with_split_loops
from tfmigrate.lift.idioms.modules import with_module_classes
from tfmigrate.lift.idioms.optimizers import with_named_optimizers
from tfmigrate.lift.idioms.owners import with_owned_variables
from tfmigrate.lift.idioms.parameters import with_tensors_as_parameters
from tfmigrate.lift.pipeline import LiftPipeline

# Each gets a successful lift, and returns its program itself if there is nothing to do.
REFACTORINGS: tuple[Callable[[LiftPipeline], Program], ...] = (
    with_tensors_as_parameters,
    with_builder_classes,
    with_split_loops,
    with_owned_variables,
    with_module_classes,
    with_named_optimizers,
)
