"""Every TF 1.15 parameter of a support entry is read by its definition, declared as ignored, or refused."""

import pytest

from tests.support.signatures import resolve_signature
from tests.support.test_model_recorded import SUPPORT_DEFINITIONS
from tfmigrate.analysis import api, replacements
from tfmigrate.analysis.tables import load_table

# The lift rewrites the arguments of this call.
REWRITTEN_CALLS = ("tf.contrib.opt.ScipyOptimizerInterface",)
ENTRIES = {
    name: entry
    for source in replacements.SUPPORT_TABLES
    for name, entry in load_table(source).items()
    if replacements.find_support_replacement(api.canonicalize_name(name)).parameters
    and entry.get("makes") != "constant"
    and name not in REWRITTEN_CALLS
}
# For these kinds, `name` is a prefix of variable names. For the others, it only names an op.
KINDS_WITH_VARIABLES = ("variables", "cell", "metric", "optimizer")


def find_violations(name, entry):
    signature = resolve_signature(SUPPORT_DEFINITIONS[entry["support"]])
    successor = replacements.find_support_replacement(api.canonicalize_name(name))
    parameters = [parameter for parameter in successor.parameters if parameter != "_sentinel"]
    refused, extra = set(successor.restrictions), successor.extra or ()
    if "reuse" in parameters:  # TF1 passed it on as `_reuse`, so it rejected that keyword too
        extra = [keyword for keyword in extra if keyword != "_reuse"]
    ignored = set(entry.get("ignored", ()))
    optional = (
        ignored | {"input_shape"} & {*extra} | ({"name"} if entry.get("makes") not in KINDS_WITH_VARIABLES else set())
    )
    for parameter in (*parameters, *extra):
        if successor.restrictions.get(parameter) == []:  # refused with every value
            continue
        if parameter not in signature.is_used and not signature.reads_any_keyword:
            yield f"{parameter} is not accepted"
        elif not signature.is_used.get(parameter, True) and parameter not in refused | optional:
            yield f"{parameter} is neither read, ignored nor refused"
    for parameter in (refused | ignored) - {*parameters, *extra}:
        yield f"{parameter} is declared, but TF 1.15 has no such parameter"
    positional = [] if "_sentinel" in successor.parameters else parameters[: successor.positional]
    if signature.positional[: len(positional)] != positional:
        yield f"the positional parameters are {signature.positional}, but TF 1.15 has {positional}"
    is_open = api.get_symbol(api.canonicalize_name(name)).get("open")
    if is_open and successor.extra is None and not signature.reads_any_keyword:
        yield "TF 1.15 takes **kwargs, so `extra` must list the implemented keywords"


@pytest.mark.parametrize("name", ENTRIES)
def test_entry_accounts_for_every_parameter(name):
    assert list(find_violations(name, ENTRIES[name])) == []
