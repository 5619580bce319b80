"""The inputs and outputs of a step: arguments, datasets, results, prints and event files."""

import collections

import numpy as np
import pytest
import tensorflow as tf
from tensorboard.backend.event_processing.event_accumulator import EventAccumulator

from tfmigrate.support import inputs
from tfmigrate.support.inputs import OptionalSpec, build, input_key, typed_function
from tfmigrate.support.iterators import DataIterator, initializable_iterator, one_shot_iterator, output_shapes
from tfmigrate.support.outputs import print_tensor, shape_text, to_numpy
from tfmigrate.support.replay import reusable
from tfmigrate.support.scipy_optimizer import ScipyOptimizerInterface
from tfmigrate.support.summaries import (
    Summary,
    SummaryWriter,
    image_summary,
    merge_all_summaries,
    scalar_summary,
    summary_iterator,
)
from tfmigrate.support.tree import Scope
from tfmigrate.support.updates import perform

State = collections.namedtuple("State", ["c", "h"])


def test_arguments_are_cast_and_their_shapes_checked():
    step = typed_function([tf.TensorSpec([None], tf.int32), tf.TensorSpec(None, tf.string)])(lambda x, text: (x, text))
    numbers, text = to_numpy(step([1.9, True], text="é"))
    assert numbers.tolist() == [1, 1] and numbers.dtype == np.int32 and text == "é".encode()
    with pytest.raises(ValueError, match="shape"):
        step([[1]], "")


def test_none_selects_default_or_current_variable_value():
    variable = tf.Variable(1.0)

    class Model:
        @typed_function([OptionalSpec(0.5, []), variable, State(tf.zeros([2]), tf.ones([2])), None])
        def step(self, keep=None, weight=None, state=None, nothing=None):
            return keep, weight, state.c[0] + state.h[0], nothing

    model = Model()
    assert to_numpy(model.step()) == (0.5, 1, 1, None)
    variable.assign(2.0)
    assert to_numpy(model.step(state=[[3, 3], None])) == (0.5, 2, 4, None)
    assert to_numpy(model.step(1, 7, np.ones([2, 2]))) == (1, 7, 2, None)


@pytest.mark.parametrize("shape", [None, [], [None, 3], [2, None]])
def test_unused_inputs_preserve_unknown_dimensions(shape):
    specs = {"dense": tf.TensorSpec(shape, tf.int32), "sparse": inputs.sparse_spec(tf.float32, shape)}
    built = build(lambda: inputs.unused(specs))
    assert str(built["dense"].shape) == str(built["sparse"].shape) == str(tf.TensorShape(shape))


def test_sparse_triples_round_trip():
    step = typed_function([inputs.sparse_spec(tf.float32)])(lambda x: x)
    result = to_numpy(step(([[0, 1]], np.array([2.0]), (2, 2))))
    assert isinstance(result, inputs.SparseTensorValue) and result.values.dtype == np.float32
    assert to_numpy(step(result)).indices.tolist() == [[0, 1]]


def test_equal_specs_are_different_keys():
    first, second, third = (tf.TensorSpec([]) for _ in range(3))
    values = {input_key(first): 1, input_key(State(second, third)): [2, 3]}
    assert inputs.select([first, {"b": [third, tf.TensorSpec([])]}], values) == [1, {"b": [3, None]}]
    assert inputs.select(["x", "y"], {"x": 1}) == [1, None]
    assert values[input_key(first)] == 1


def test_shape_text_matches_tf1():
    shapes = [tf.TensorShape([None, 3]), tf.TensorShape([None]), tf.TensorShape([]), tf.TensorShape(None), None, 3]
    assert list(map(shape_text, shapes)) == ["(?, 3)", "(?,)", "()", "<unknown>", "?", "3"]


def test_print_propagates_gradient_and_counts_across_traces(capfd):
    model = reusable(lambda x: print_tensor(x, [tf.range(5), x, "s"], "seen: ", first_n=2))
    for _ in range(3):
        assert typed_function([tf.TensorSpec([])])(lambda x: tf.gradients(model(x) * 2, x)[0])(1.5) == 2
    assert [line for line in capfd.readouterr().err.splitlines() if "seen" in line] == ["seen: [0 1 2...][1.5][s]"] * 2


def test_initializable_iterator_is_shared_between_steps():
    iterator = reusable(lambda data: initializable_iterator(tf.data.Dataset.from_tensor_slices(data)))
    spec = tf.TensorSpec([None], tf.int32)
    build(iterator, spec)
    rewind = typed_function([spec])(lambda data: perform(iterator(data).initializer))
    read = typed_function([spec])(lambda data: iterator(data).get_next())
    with pytest.raises(tf.errors.FailedPreconditionError):
        read(None)
    for data in ([1, 2], [3]):
        rewind(data)
        assert [int(read(None)) for _ in data] == data
        with pytest.raises(tf.errors.OutOfRangeError):
            read(None)


def test_iterator_is_reinitializable_with_another_dataset():
    iterator = DataIterator.from_structure((tf.int64, {"x": tf.int64}), ([None], {"x": [None]}))
    read = tf.function(iterator.get_next)
    for start in (0, 5):
        iterator.make_initializer(tf.data.Dataset.range(start, 9).batch(1).map(lambda x: (x, {"x": -x})))()
        assert to_numpy([read(), iterator.get_next()]) == [(start, {"x": -start}), (start + 1, {"x": -start - 1})]
    assert output_shapes(iterator)[0].as_list() == [None]


def test_one_shot_iterator_yields_sparse_elements():
    iterator = one_shot_iterator(tf.data.Dataset.from_tensors(tf.sparse.eye(2)))
    assert to_numpy(iterator.get_next()).indices.tolist() == [[0, 0], [1, 1]]


def test_tensorboard_reads_written_summaries(tmp_path):
    def step():
        scalar_summary("loss", 0.5)
        image_summary("picture", tf.zeros([1, 2, 2, 1]))
        return merge_all_summaries()

    with Scope().as_default(), SummaryWriter(tmp_path) as writer:
        assert merge_all_summaries() is None
        writer.add_summary(to_numpy(typed_function([])(step)()), np.int32(1))
        writer.add_summary(Summary(value=[Summary.Value(tag="loss", simple_value=0.25)]), 2)
    events = EventAccumulator(str(tmp_path)).Reload()
    assert [(event.step, event.value) for event in events.Scalars("loss")] == [(1, 0.5), (2, 0.25)]
    assert events.Tags()["images"] == ["picture/image/0"]


def test_graph_and_summary_events_round_trip(tmp_path):
    with SummaryWriter(tmp_path, Scope()) as writer:
        writer.add_graph(tf.function(lambda: tf.constant(1, name="one"), autograph=False).get_concrete_function().graph)
        writer.add_summary(Summary(value=[Summary.Value(tag="loss", simple_value=0.5)]), 7)
    assert EventAccumulator(str(tmp_path)).Reload().Graph().node[0].name == "one"
    (file,) = tmp_path.iterdir()
    assert [(event.step, value.tag) for event in summary_iterator(file) for value in event.summary.value] == [
        (7, "loss")
    ]


def test_scipy_finds_the_minimum_within_bounds():
    free, bounded, seen = tf.Variable([0.0, 0.0]), tf.Variable(0.0), []

    @tf.function
    def objective():
        loss = tf.reduce_sum((free - [1.0, 2.0]) ** 2) + (bounded - 5) ** 2
        return loss, tf.gradients(loss, [free, bounded]), [loss]

    optimizer = ScipyOptimizerInterface([free, bounded], var_to_bounds={bounded.ref(): (0, 1)})
    optimizer.minimize(lambda: to_numpy(objective()), loss_callback=seen.append)
    assert [*free.numpy(), bounded.numpy()] == pytest.approx([1, 2, 1], abs=1e-3)
    assert (seen[0], seen[-1]) == pytest.approx((30, 16))
