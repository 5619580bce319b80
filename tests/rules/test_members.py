"""The members that rules/flow/members.yaml lists for stock TensorFlow objects exist in the installed TensorFlow."""

import fnmatch

import pytest
import tensorflow as tf

from tfmigrate.analysis.catalogue import RULES_DIRECTORY
from tfmigrate.analysis.tables import Table

MEMBERS = Table(RULES_DIRECTORY / "flow" / "members.yaml")
REWRITTEN_DATASET_MEMBERS = {"make_initializable_iterator", "make_one_shot_iterator", "output_shapes", "output_types"}


@pytest.mark.parametrize(
    ("category", "create_object", "rewritten_members"),
    [
        ("tensor members", lambda: tf.constant(1.0), {"run"}),
        ("variable members", lambda: tf.Variable(1.0), set()),
        ("dataset members", lambda: tf.data.Dataset.range(1), REWRITTEN_DATASET_MEMBERS),
        ("linear operator members", lambda: tf.linalg.LinearOperatorIdentity(1), set()),
    ],
)
def test_listed_members_exist(category, create_object, rewritten_members):
    existing_members = dir(create_object())
    missing_members = {pattern for pattern in MEMBERS[category] if not fnmatch.filter(existing_members, pattern)}
    assert missing_members == rewritten_members
