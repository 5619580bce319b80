"""TF1's modules, and where their members are today."""

import functools
import importlib
from typing import Any

from tfmigrate.bridge.bundled.basics import (
    _DefaultSessionSaver,
    auto_reuse_variables,
    create_session,
    ensure_variables_initialized,
    get_default_session_or_error,
    get_uninitialized_variables,
    model_variable,
    root_variable_scope,
    variable_name,
)
from tfmigrate.bridge.bundled.images import _per_image_standardization, _rotate, _transform, _translate
from tfmigrate.bridge.bundled.modules import _imported, _install, _Module, _of, _optional, _Source, _tf, tensorflow
from tfmigrate.bridge.bundled.training import (
    _LazyAdamOptimizer,
    _NadamOptimizer,
    _ScipyOptimizerInterface,
    _with_decoupled_weight_decay,
)


def _v1(name: str) -> _Source:
    return lambda: functools.reduce(getattr, name.split("."), _tf)


def _rewritten() -> Any:
    """`fix` writes this file when a program uses a part of contrib that no package has any more."""
    return _optional("tf1_contrib")


def _renamed(**names: str) -> _Source:
    """Members of tf1_contrib.py that have another name there."""
    return lambda: _of(**{old: vars(_rewritten())[new] for old, new in names.items() if hasattr(_rewritten(), new)})()


def _private(name: str) -> _Source:
    return lambda: _optional(f"tensorflow.python.{name}")


def _keras_2(name: str) -> _Source:
    return _imported(f"tf_keras.src.{name}")


@functools.cache
def _repair_slim() -> None:
    """tf_slim looks for these private names in modules that they have left."""
    moved = {
        "framework.ops": ("IndexedSlices", "Tensor"),
        "ops.array_ops": ("stack", "unstack"),
        "ops.control_flow_ops": ("Assert", "case", "cond", "while_loop"),
    }
    for module, names in moved.items():
        for name in names:
            _private(module)().__dict__.setdefault(name, getattr(_tf, name))
    _private("ops.variable_scope")().__dict__.setdefault("variable", _tf.Variable)
    _private("layers.normalization")().normalization = _keras_2("legacy_tf_layers.normalization")()


def _slim(name: str = "") -> _Source:
    def load() -> Any:
        _repair_slim()
        return importlib.import_module(f"tf_slim{name}")

    return load


def _flat(name: str, *sources: _Source, inner: str = "") -> _Module:
    """A package whose private modules, listed in `inner`, all have the same members as it has."""
    nested: dict[str, _Module] = {}
    module = _Module(name, lambda: _of(**nested)(), *sources)
    nested.update(dict.fromkeys(("python", *inner.split()), module))
    return module


def _has_tf1_meaning(name: str, *sources: _Source, **members: Any) -> _Module:
    """A private module: what it still has, and then what has moved out of it."""
    return _Module(f"tf.python.{name}", _of(**members), _private(name), *sources)


def _predict_classes(model: Any, x: Any, batch_size: int = 32, verbose: int = 0) -> Any:
    scores = model.predict(x, batch_size, verbose)
    return scores.argmax(-1) if scores.shape[-1] > 1 else (scores > 0.5).astype("int32")


def _keras_package(name: str, source: _Source) -> _Module:
    """Keras 2, with the modules and methods that its early versions had."""

    @functools.cache
    def public() -> Any:
        sequential = source().Sequential
        sequential.predict_classes, sequential.predict_proba = _predict_classes, sequential.predict
        return source()

    def part(child: str, *sources: _Source, inner: str = "") -> _Module:
        return _flat(f"{name}.{child}", lambda: getattr(public(), child, None), *sources, inner=inner)

    layers = part(
        "layers",
        _v1("keras.layers"),
        inner="advanced_activations convolutional convolutional_recurrent core cudnn_recurrent embeddings local merge "
        "noise normalization pooling recurrent wrappers",
    )
    parts = _of(
        layers=layers,
        # Only the legacy optimizers work in a graph and honour `lr` and `decay`.
        optimizers=_Module("optimizers", _imported("tf_keras.optimizers.legacy"), _imported("tf_keras.optimizers")),
        backend=part("backend", _keras_2("backend"), inner="tensorflow_backend common"),
        engine=part("engine", _keras_2("engine"), _v1("keras.layers"), _v1("keras"), inner="topology network"),
        utils=part("utils", _keras_2("utils"), inner="vis_utils"),
    )
    return _Module(name, parts, public, _imported("tf_keras.src"))


def _lookup_table(function: str) -> Any:
    """contrib called the list of words `mapping`."""

    def table(mapping: Any, *args: Any, **kwargs: Any) -> Any:
        return getattr(_private("ops.lookup_ops")(), function)(mapping, *args, **kwargs)

    return table


@functools.cache
def _cell_bases() -> Any:
    """Base classes on which a cell may assign its sizes."""
    cells = _keras_2("layers.rnn.legacy_cells")()
    bases = (cells.RNNCell, cells.LayerRNNCell)
    return _of(*(type(base.__name__, (base,), {"state_size": None, "output_size": None}) for base in bases))()


def _kl_divergence(distribution_a: Any, distribution_b: Any, *args: Any, **kwargs: Any) -> Any:
    if isinstance(distribution_a, _tf.distributions.Distribution):
        return _tf.distributions.kl_divergence(distribution_a, distribution_b, *args, **kwargs)
    return distribution_a.kl_divergence(distribution_b)


def _divide(x: Any, y: Any, name: str | None = None) -> Any:
    """Two Python numbers give a Python number."""
    return x / y if name is None else _tf.divide(x, y, name)


def _restore_float_dimensions() -> None:
    """TF1 truncated a float in a static shape, such as `hidden_size / 2`."""
    initialize = _tf.Dimension.__init__
    _tf.Dimension.__init__ = lambda self, value: initialize(self, int(value) if isinstance(value, float) else value)


def _restore_least_epsilon() -> None:
    """TF1's fused batch normalization raised a smaller epsilon to what cuDNN needed, on every device."""
    ops = _private("ops.gen_nn_ops")()
    fused = ops.fused_batch_norm_v3

    def clamped(*args: Any, epsilon: float = 1e-4, **kwargs: Any) -> Any:
        return fused(*args, epsilon=max(epsilon, 1.001e-5), **kwargs)

    ops.fused_batch_norm_v3 = clamped


_distributions = _Module("tf.distributions", _of(kl_divergence=_kl_divergence), _v1("distributions"))
_cells = (_v1("nn.rnn_cell"), _keras_2("layers.rnn.legacy_cells"), _rewritten, _renamed(_linear="cell_linear"))
_nest = _Module("tf.nest", _of(is_sequence=_tf.nest.is_nested), _v1("nest"), _private("util.nest"))
_mnist = _Module("tf.examples.tutorials.mnist.input_data", _rewritten)
_modes = _of(TRAIN="train", EVAL="eval", PREDICT="infer", INFER="infer")()
_keras = _keras_package("tf.keras", _v1("keras"))
_layers = _flat(
    "tf.contrib.layers",
    _slim(".layers"),
    *(_slim(f".layers.{name}") for name in ("layers", "normalization", "optimizers", "summaries")),
    _of(safe_embedding_lookup_sparse=_tf.nn.safe_embedding_lookup_sparse),
    _rewritten,
    inner="layers",
)
_contrib_packages: dict[str, tuple[_Source, ...]] = {
    "cluster_resolver": (_v1("distribute.cluster_resolver"),),
    "crf": (_rewritten,),
    "data": (_v1("data.experimental"), _v1("data")),
    "distribute": (_v1("distribute"),),
    "distributions": (lambda: _distributions, _rewritten),
    "eager": (
        _of(
            Variable=tensorflow.Variable,
            Iterator=iter,
            defun=_tf.function,
            in_eager_mode=_tf.executing_eagerly,
            num_gpus=lambda: len(_tf.config.list_logical_devices("GPU")),
        ),
        _private("eager.backprop"),
        lambda: _of(
            implicit_gradients=_private("eager.backprop")().implicit_grad,
            implicit_value_and_gradients=_private("eager.backprop")().implicit_val_and_grad,
        )(),
        _v1("train"),
        lambda: _tf,
    ),
    "framework": (
        _of(nest=_nest, get_name_scope=lambda: _tf.get_default_graph().get_name_scope()),
        _slim(".ops.arg_scope"),
        _slim(".ops.variables"),
        _v1("train"),
        _private("framework.smart_cond"),
        _private("util.deprecation"),
        lambda: _tf,
    ),
    "image": (_of(rotate=_rotate, transform=_transform, translate=_translate),),
    "learn": (
        _of(ModeKeys=_modes, datasets=_Module("datasets", _of(mnist=_mnist))),
        _of(preprocessing=_Module("preprocessing", _rewritten)),
    ),
    "legacy_seq2seq": (_renamed(sequence_loss="legacy_sequence_loss"), _rewritten),
    "lookup": (
        _of(**{name: _lookup_table(name) for name in ("index_table_from_tensor", "index_to_string_table_from_tensor")}),
        _of(HashTable=_tf.lookup.StaticHashTable),
        _private("ops.lookup_ops"),
    ),
    "losses": (_slim(".losses"), _slim(".losses.loss_ops")),
    "metrics": (_slim(".metrics"), _slim(".metrics.metric_ops")),
    "nn": (_v1("nn"),),
    "opt": (
        _of(
            AdamWOptimizer=_with_decoupled_weight_decay(_tf.train.AdamOptimizer, "AdamW"),
            MomentumWOptimizer=_with_decoupled_weight_decay(_tf.train.MomentumOptimizer, "MomentumW"),
            extend_with_decoupled_weight_decay=_with_decoupled_weight_decay,
            LazyAdamOptimizer=_LazyAdamOptimizer,
            NadamOptimizer=_NadamOptimizer,
            ScipyOptimizerInterface=_ScipyOptimizerInterface,
        ),
    ),
    "rnn": (*_cells, _v1("nn")),
    "seq2seq": (_rewritten,),
    "signal": (_v1("signal"),),
    "slim": (_slim(), _slim(".layers")),
    "stateless": (_private("ops.stateless_random_ops"),),
    "summary": (_of(all_summary_ops=_tf.summary.all_v2_summary_ops), _private("ops.summary_ops_v2")),
    "tensorboard": (_imported("tensorboard"),),
    "training": (_rewritten, _v1("train"), _slim(".training.training"), _slim(".training.evaluation")),
    "util": (_of(constant_value=_tf.get_static_value), lambda: _tf),
}
# Private modules that people imported from, as in tensorflow.contrib.rnn.python.ops.core_rnn_cell.
_CONTRIB_MODULES = {
    "crf": "crf",
    "eager": "tfe",
    "framework": "variables",
    "lookup": "lookup_ops",
    "losses": "loss_ops",
    "legacy_seq2seq": "seq2seq",
    "rnn": "rnn_cell core_rnn_cell core_rnn_cell_impl lstm_ops",
    "seq2seq": "attention_wrapper basic_decoder beam_search_decoder decoder helper loss",
    "training": "hparam",
}
_contrib = _Module(
    "tf.contrib",
    _of(layers=_layers, keras=_flat("tf.contrib.keras", lambda: _keras, inner="api keras")),
    _of(
        **{
            name: _flat(f"tf.contrib.{name}", *sources, inner=f"ops {name} {_CONTRIB_MODULES.get(name, '')}")
            for name, sources in _contrib_packages.items()
        }
    ),
)
_tfsnippet = _flat(
    "tfsnippet",
    _of(
        auto_reuse_variables,
        create_session,
        ensure_variables_initialized,
        get_default_session_or_error,
        get_uninitialized_variables,
        root_variable_scope,
    ),
    _renamed(flatten="flatten_front", unflatten="unflatten_front"),
    _rewritten,
    inner="utils reuse scope session scaffold",
)
_basics = _Module(
    "basics",
    _of(auto_reuse_variables, model_variable, root_variable_scope, variable_name, Saver=_DefaultSessionSaver),
    lambda: _tf,
    _v1("nn"),
    _cell_bases,
    _v1("nn.rnn_cell"),
    _v1("layers"),
)
_python = _Module(
    "tf.python",
    _of(
        keras=_keras,
        pywrap_tensorflow=_has_tf1_meaning("pywrap_tensorflow", NewCheckpointReader=_tf.train.NewCheckpointReader),
        framework=_has_tf1_meaning(
            "framework",
            ops=_has_tf1_meaning("framework.ops", lambda: _tf),
            graph_util=_has_tf1_meaning("framework.graph_util", _v1("graph_util")),
            tensor_shape=_has_tf1_meaning("framework.tensor_shape", scalar=lambda: _tf.TensorShape([])),
        ),
        util=_has_tf1_meaning("util", nest=_nest),
        platform=_has_tf1_meaning("platform", flags=_tf.flags, app=_tf.app),
        layers=_has_tf1_meaning(
            "layers",
            **{
                name: _Module(f"tf.python.layers.{name}", _keras_2(f"legacy_tf_layers.{name}"))
                for name in ("base", "convolutional", "core", "normalization", "pooling")
            },
        ),
        ops=_has_tf1_meaning(
            "ops",
            rnn_cell=_Module("tf.python.ops.rnn_cell", *_cells),
            rnn_cell_impl=_Module("tf.python.ops.rnn_cell_impl", *_cells, _private("ops.rnn_cell_impl")),
            **{
                name: _has_tf1_meaning(f"ops.{name}", lambda: _tf, _v1("nn"))
                for name in ("array_ops", "control_flow_ops", "math_ops", "nn", "nn_ops", "variable_scope", "variables")
            },
        ),
        training=_has_tf1_meaning("training", training=_v1("train")()),
    ),
    _imported("tensorflow.python"),
)
_tutorials = _Module("tf.examples.tutorials", _of(mnist=_Module("tf.examples.tutorials.mnist", _of(input_data=_mnist))))
_root: _Module = _Module(
    "tf",
    _of(
        contrib=_contrib,
        estimator=_Module("tf.estimator", _of(ModeKeys=_modes)),
        python=_python,
        keras=_keras,
        distributions=_distributions,
        nest=_nest,
        divide=_divide,
        math=_Module("tf.math", _of(divide=_divide), _v1("math")),
        image=_Module("tf.image", _of(per_image_standardization=_per_image_standardization), _v1("image")),
        keras2=_keras_package("keras", _imported("tf_keras")),
        tfsnippet=_tfsnippet,
        basics=_basics,
        core=_Module("tf.core", _imported("tensorflow.core")),
        examples=_Module("tf.examples", _of(tutorials=_tutorials)),
    ),
    lambda: _tf,
)
_install(_root)
_restore_least_epsilon()
_restore_float_dimensions()

__path__: list[str] = []
__version__ = _tf.__version__
__getattr__ = _root.__getattr__
