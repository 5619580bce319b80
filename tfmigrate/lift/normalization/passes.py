"""The TF1-to-TF1 normalizations, in order. The program is traced again after each one that changes it."""

from tfmigrate.lift.normalization.assign_gradients import stop_assign_gradients
from tfmigrate.lift.normalization.device_functions import replace_device_functions
from tfmigrate.lift.normalization.fed_variables import rewrite_fed_variables
from tfmigrate.lift.normalization.hoisting import expand_augmented_variables
from tfmigrate.lift.normalization.ineffective_seeds import remove_ineffective_seeds
from tfmigrate.lift.normalization.literal_names import replace_name_lookups
from tfmigrate.lift.normalization.one_shot_iterators import restart_one_shot_iterators
from tfmigrate.lift.normalization.scipy_runs import expand_scipy_runs
from tfmigrate.lift.normalization.session_factories import hoist_session_factories

NORMALIZATIONS = (
    expand_augmented_variables,
    rewrite_fed_variables,
    replace_name_lookups,
    expand_scipy_runs,
    stop_assign_gradients,
    replace_device_functions,
    remove_ineffective_seeds,
    hoist_session_factories,
    restart_one_shot_iterators,
)
