"""Runs TensorFlow 1 code on current TensorFlow, through `tf.compat.v1`. Written by tfmigrate.

`import tf1_bridge as tf` stands for `import tensorflow as tf`, and `tf1_bridge.contrib` for `tensorflow.contrib`.
Once a program's blockers are gone, `tfmigrate fix` makes it native, and it needs this file no more.
"""

import contextlib
import functools
import importlib
import importlib.abc
import importlib.machinery
import os
import sys
import types
from collections.abc import Callable, Sequence
from collections.abc import Iterator
from typing import Any

# TF1's layers and cells exist only in Keras 2, and TensorFlow chooses its Keras as it is imported.
os.environ["TF_USE_LEGACY_KERAS"] = "1"

tensorflow: Any = importlib.import_module("tensorflow")
_tf = tensorflow.compat.v1
_tf.disable_v2_behavior()

_Source = Callable[[], Any]


class _Module(types.ModuleType):
    """A TF1 module: each name comes from the first of its sources that has it. Sources load when first needed."""

    def __init__(self, name: str, *sources: _Source) -> None:
        super().__init__(name)
        self.__path__: list[str] = []
        self._sources = sources

    def __getattr__(self, name: str) -> Any:
        if name == "__all__":
            return [name for source in self._sources for name in dir(source()) if not name.startswith("_")]
        if not name.startswith("__"):
            for source in self._sources:
                if (member := _member(source(), name)) is not _MISSING:
                    return member
        raise AttributeError(f"current TensorFlow has nothing for {self.__name__}.{name}; see `tfmigrate check`")


_MISSING = object()


def _member(owner: Any, name: str) -> Any:
    member = getattr(owner, name, _MISSING)
    if member is _MISSING and not isinstance(owner, _Module) and hasattr(owner, "__path__"):
        return _optional(f"{owner.__name__}.{name}") or _MISSING
    return member


def _optional(module: str) -> Any:
    try:
        return importlib.import_module(module)
    except ModuleNotFoundError as error:
        if error.name != module:
            raise
        return None


def _imported(module: str) -> _Source:
    return lambda: importlib.import_module(module)


def _of(*objects: Any, **members: Any) -> _Source:
    """A source that holds these functions and classes under their own names, and these members."""
    return lambda: types.SimpleNamespace(**{item.__name__: item for item in objects}, **members)


class _Importer(importlib.abc.MetaPathFinder, importlib.abc.Loader):
    """Lets `import` and `from` reach whatever attribute access reaches."""

    def __init__(self, root: _Module) -> None:
        self._root = root

    def find_spec(self, name: str, path: Sequence[str] | None, target: Any = None) -> Any:
        first, *parts = name.split(".")
        if first != __name__:
            return None
        found: Any = self._root
        for part in parts:
            if (found := _member(found, part)) is _MISSING:
                return None
        return importlib.machinery.ModuleSpec(name, self, loader_state=found, is_package=True)

    def create_module(self, spec: importlib.machinery.ModuleSpec) -> types.ModuleType:
        return _Module(spec.name, lambda: spec.loader_state)

    def exec_module(self, module: types.ModuleType) -> None:
        pass


def _install(root: _Module) -> None:
    sys.meta_path.insert(0, _Importer(root))


@contextlib.contextmanager
def root_variable_scope(**kwargs: Any) -> Iterator[Any]:
    current = _tf.get_variable_scope()
    settings = {key: getattr(current, key) for key in ("initializer", "regularizer", "custom_getter", "dtype")}
    with _tf.variable_scope(_tf.VariableScope(current.reuse, **settings), **kwargs) as scope, _tf.name_scope(None):
        yield scope


@contextlib.contextmanager
def auto_reuse_variables(name_or_scope: Any, reopen_name_scope: bool = False, **kwargs: Any) -> Iterator[Any]:
    filled = _tf.get_collection_ref(("filled variable scopes",))  # a key that is no string is not exported
    with _tf.variable_scope(name_or_scope, auxiliary_name_scope=not reopen_name_scope, **kwargs) as scope:
        if scope.name in filled:
            scope.reuse_variables()
        with _tf.name_scope(scope.original_name_scope) if reopen_name_scope else contextlib.nullcontext():
            yield scope
        filled.append(scope.name)


def model_variable(*args: Any, **kwargs: Any) -> Any:
    keys = [_tf.GraphKeys.GLOBAL_VARIABLES, _tf.GraphKeys.MODEL_VARIABLES]
    return _tf.get_variable(*args, collections=keys, **kwargs)


def variable_name(variable: Any) -> Any:
    return variable.op.name


def create_session(lock_memory: Any = None, log_device_placement: bool = False, **options: Any) -> Any:
    options.setdefault("allow_soft_placement", True)
    return _tf.Session(config=_tf.ConfigProto(log_device_placement=log_device_placement, **options))


def get_default_session_or_error() -> Any:
    if (session := _tf.get_default_session()) is None:
        raise RuntimeError("No session is active")
    return session


def get_uninitialized_variables(variables: Any = None, name: str | None = None) -> list[Any]:
    variables = list(_tf.global_variables() if variables is None else variables)
    ready = get_default_session_or_error().run([_tf.is_variable_initialized(variable) for variable in variables])
    return [variable for variable, is_ready in zip(variables, ready, strict=True) if not is_ready]


def ensure_variables_initialized(variables: Any = None, name: str | None = None) -> None:
    get_default_session_or_error().run(_tf.variables_initializer(get_uninitialized_variables(variables)))


class _DefaultSessionSaver:
    def __init__(self, *args: Any, **kwargs: Any) -> None:
        self._saver = _tf.train.Saver(*args, **kwargs)

    def save(self, *args: Any, **kwargs: Any) -> Any:
        return self._saver.save(get_default_session_or_error(), *args, **kwargs)

    def restore(self, path: str) -> None:
        self._saver.restore(get_default_session_or_error(), path)


def _transform(
    images: Any, transforms: Any, interpolation: str = "NEAREST", output_shape: Any = None, name: str | None = None
) -> Any:
    images = _tf.convert_to_tensor(images)
    if images.shape.rank == 2:
        return _transform(images[:, :, None], transforms, interpolation, output_shape)[:, :, 0]
    if images.shape.rank == 3:
        return _transform(images[None], transforms, interpolation, output_shape)[0]
    result = _tf.raw_ops.ImageProjectiveTransformV2(
        images=images,
        transforms=_tf.reshape(_tf.cast(transforms, _tf.float32), [-1, 8]),
        output_shape=_tf.shape(images)[1:3] if output_shape is None else output_shape,
        interpolation=interpolation.upper(),
    )
    return _tf.ensure_shape(result, images.shape) if output_shape is None else result


def _rotate(images: Any, angles: Any, interpolation: str = "NEAREST", name: str | None = None) -> Any:
    images, angles = _tf.convert_to_tensor(images), _tf.reshape(_tf.cast(angles, _tf.float32), [-1])
    first = int(images.shape.rank == 4)
    bottom, right = _tf.unstack(_tf.cast(_tf.shape(images)[first : first + 2] - 1, _tf.float32), 2)
    cos, sin, zero = _tf.cos(angles), _tf.sin(angles), _tf.zeros_like(angles)
    x, y = (right - cos * right + sin * bottom) / 2, (bottom - sin * right - cos * bottom) / 2
    return _transform(images, _tf.stack([cos, -sin, x, sin, cos, y, zero, zero], 1), interpolation)


def _translate(images: Any, translations: Any, interpolation: str = "NEAREST", name: str | None = None) -> Any:
    x, y = _tf.unstack(_tf.reshape(_tf.cast(translations, _tf.float32), [-1, 2]), axis=1)
    one, zero = _tf.ones_like(x), _tf.zeros_like(x)
    return _transform(images, _tf.stack([one, zero, -x, zero, one, -y, zero, zero], 1), interpolation)


class _ScipyOptimizerInterface:
    """Minimizes a loss with `scipy.optimize.minimize`, over all its variables packed into one vector."""

    def __init__(self, loss: Any, var_list: Sequence[Any] | None = None, **options: Any) -> None:
        self._loss, self._options = loss, {"method": "L-BFGS-B", **options}
        self._variables = list(_tf.trainable_variables() if var_list is None else var_list)
        pairs = zip(self._variables, _tf.gradients(loss, self._variables), strict=True)
        self._gradient = self._packed([_tf.zeros_like(v) if gradient is None else gradient for v, gradient in pairs])
        self._vector = self._packed(self._variables)
        self._new_vector = _tf.placeholder(self._vector.dtype, self._vector.shape)
        parts = _tf.split(self._new_vector, [v.shape.num_elements() for v in self._variables])
        self._values = [_tf.reshape(part, v.shape) for v, part in zip(self._variables, parts, strict=True)]
        self._assign = [v.assign(value) for v, value in zip(self._variables, self._values, strict=True)]

    @staticmethod
    def _packed(tensors: Sequence[Any]) -> Any:
        return _tf.concat([_tf.reshape(tensor, [-1]) for tensor in tensors], 0)

    def minimize(
        self,
        session: Any = None,
        feed_dict: Any = None,
        fetches: Sequence[Any] | None = None,
        step_callback: Callable[..., Any] | None = None,
        loss_callback: Callable[..., Any] | None = None,
    ) -> None:
        session = session or _tf.get_default_session()

        def evaluate(vector: Any) -> Any:
            session.run(self._assign, {self._new_vector: vector})
            loss, gradient, *fetched = session.run([self._loss, self._gradient, *(fetches or ())], feed_dict)
            if loss_callback:
                loss_callback(*fetched)
            return loss, gradient.astype("float64")

        minimize = importlib.import_module("scipy.optimize").minimize
        start = session.run(self._vector).astype("float64")
        result = minimize(evaluate, start, jac=True, callback=step_callback, **self._options)
        session.run(self._assign, {self._new_vector: result.x})


def _with_decoupled_weight_decay(base: Any, default_name: str | None = None) -> Any:
    class Decaying(base):  # type: ignore[misc]
        """Shrinks each dense variable, or the rows in a sparse gradient, and then takes the base's step."""

        def __init__(self, weight_decay: Any, *args: Any, **kwargs: Any) -> None:
            super().__init__(*args, **kwargs)
            self._weight_decay = weight_decay
            self._name = kwargs.get("name") or default_name or self.get_name()

        def minimize(self, *args: Any, decay_var_list: Any = None, **kwargs: Any) -> Any:
            """As in TF 1.15, this decays every variable: only `apply_gradients` heeds `decay_var_list`."""
            return super().minimize(*args, **kwargs)

        def apply_gradients(self, *args: Any, decay_var_list: Any = None, **kwargs: Any) -> Any:
            self._decayed = set(decay_var_list or ())
            return super().apply_gradients(*args, **kwargs)

        def _after_decay(self, var: Any, rows: Any = None) -> Any:
            if self._decayed and var not in self._decayed:
                return _tf.control_dependencies([])
            decay = self._call_if_callable(self._weight_decay)
            if rows is None:
                return _tf.control_dependencies([var.assign_sub(decay * var)])
            return _tf.control_dependencies([_tf.scatter_sub(var, rows, decay * _tf.gather(var, rows))])

        def _apply_dense(self, grad: Any, var: Any) -> Any:
            with self._after_decay(var):
                return super()._apply_dense(grad, var)

        def _resource_apply_dense(self, grad: Any, var: Any) -> Any:
            with self._after_decay(var):
                return super()._resource_apply_dense(grad, var)

        def _apply_sparse(self, grad: Any, var: Any) -> Any:
            with self._after_decay(var, grad.indices):
                return super()._apply_sparse(grad, var)

        def _resource_apply_sparse(self, grad: Any, var: Any, indices: Any) -> Any:
            with self._after_decay(var, indices):
                return super()._resource_apply_sparse(grad, var, indices)

    return Decaying


class _LazyAdamOptimizer(_tf.train.AdamOptimizer):  # type: ignore[misc]
    """Leaves the rows without a gradient, and their averages, as they are."""

    def _apply_sparse_shared(self, grad: Any, var: Any, indices: Any, scatter_add: Any) -> Any:
        return scatter_add(var, indices, -self._step(grad, var, indices))

    def _step(self, grad: Any, var: Any, rows: Any) -> Any:
        numbers = (self._lr_t, self._beta1_t, self._beta2_t, self._epsilon_t, *self._get_beta_accumulators())
        rate, beta1, beta2, epsilon, power1, power2 = (_tf.cast(number, var.dtype.base_dtype) for number in numbers)
        mean = self._average(self.get_slot(var, "m"), rows, grad, beta1)
        square = self._average(self.get_slot(var, "v"), rows, grad * grad, beta2)
        direction = self._direction(mean, grad, beta1) / (_tf.sqrt(square) + epsilon)
        return rate * _tf.sqrt(1 - power2) / (1 - power1) * direction

    def _average(self, slot: Any, rows: Any, values: Any, beta: Any) -> Any:
        return _tf.gather(_tf.scatter_update(slot, rows, beta * _tf.gather(slot, rows) + (1 - beta) * values), rows)

    def _direction(self, mean: Any, grad: Any, beta: Any) -> Any:
        return mean


class _NadamOptimizer(_LazyAdamOptimizer):
    """Adam with Nesterov momentum. Rows without a gradient stay, but their averages decay."""

    def _apply_dense(self, grad: Any, var: Any) -> Any:
        return var.assign_sub(self._step(grad, var, None))

    _resource_apply_dense = _apply_dense

    def _average(self, slot: Any, rows: Any, values: Any, beta: Any) -> Any:
        if rows is None:
            return slot.assign(beta * slot + (1 - beta) * values)
        return _tf.gather(slot.assign(_tf.tensor_scatter_nd_add(beta * slot, rows[:, None], (1 - beta) * values)), rows)

    def _direction(self, mean: Any, grad: Any, beta: Any) -> Any:
        return beta * mean + (1 - beta) * grad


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

__path__: list[str] = []
__version__ = _tf.__version__
__getattr__ = _root.__getattr__
