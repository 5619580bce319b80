"""`tf.ConfigProto` becomes `tf.config` calls that precede TensorFlow's initialization."""

import os
import sys
import types
from textwrap import dedent

import pytest
import tensorflow as tf

MODEL = "w = tf.Variable(2.0)\n"
RUN = "sess.run(tf.global_variables_initializer())\nresult = sess.run(w)\n"
GPUS = ["GPU:0", "GPU:1", "GPU:2"]


@pytest.fixture
def configuration(monkeypatch):
    """Replace the `tf.config` setters by fakes with three GPUs, which fail after the first variable."""
    state = types.SimpleNamespace(settings={}, is_initialized=False)

    def create_setter(name):
        def set_value(*arguments):
            assert not state.is_initialized, f"{name} is set after initialization"
            key, value = (f"growth {arguments[0]}", arguments[1]) if name == "growth" else (name, arguments[0])
            state.settings[key] = value

        return set_value

    def create_variable(next_creator, **options):
        state.is_initialized = True
        return next_creator(**options)

    monkeypatch.setattr(tf.config, "list_physical_devices", lambda device_type: GPUS)
    monkeypatch.setattr(tf.config, "get_visible_devices", lambda device_type: state.settings.get("visible", GPUS))
    monkeypatch.setattr(tf.config, "set_visible_devices", create_setter("visible"))
    monkeypatch.setattr(tf.config, "set_soft_device_placement", create_setter("soft"))
    monkeypatch.setattr(tf.config.experimental, "set_memory_growth", create_setter("growth"))
    monkeypatch.setattr(tf.config.threading, "set_intra_op_parallelism_threads", create_setter("intra"))
    monkeypatch.setattr(tf.config.threading, "set_inter_op_parallelism_threads", create_setter("inter"))
    monkeypatch.setattr(tf.debugging, "set_log_device_placement", create_setter("log"))
    monkeypatch.setattr(sys, "argv", ["main.py"])
    with tf.variable_creator_scope(create_variable):
        yield state.settings


CASES = {
    "constructor": (
        "",
        "sess = tf.Session(config=tf.ConfigProto(allow_soft_placement=True, log_device_placement=True))",
        {"soft": True, "log": True},
    ),
    "defaults": ("", "sess = tf.Session(config=tf.ConfigProto(log_device_placement=False))", {}),
    "attributes through an alias": (
        "",
        """
        config = tf.ConfigProto(inter_op_parallelism_threads=8)
        gpu_options = config.gpu_options
        gpu_options.allow_growth = True
        config.inter_op_parallelism_threads = 2
        sess = tf.Session("", None, config)
        config.intra_op_parallelism_threads = 5
        """,
        {"inter": 2, **{f"growth {gpu}": True for gpu in GPUS}},
    ),
    "visible list and count": (
        "import os\nselected = os.environ.get('TFMIGRATE_TEST_GPUS', '1, 2')",
        """
        counts = {"GPU": 1}
        sess = tf.InteractiveSession(
            config=tf.ConfigProto(device_count=counts, gpu_options=tf.GPUOptions(visible_device_list=selected))
        )
        """,
        {"visible": ["GPU:1"]},
    ),
    "value assigned after the first variable": (
        "import os",
        """
        thread_count = len(os.sep) + 2
        sess = tf.Session(config=tf.ConfigProto(intra_op_parallelism_threads=thread_count))
        """,
        {"intra": 3},
    ),
    "branches": (
        "import sys\nuse_gpu = len(sys.argv) > 1",
        """
        if use_gpu:
            config = tf.ConfigProto(allow_soft_placement=True)
        else:
            config = tf.ConfigProto(device_count={"GPU": 0})
        sess = tf.Session(config=config)
        """,
        {"visible": []},
    ),
    "the first session sizes the thread pools": (
        "",
        """
        tf.Session(config=tf.ConfigProto(intra_op_parallelism_threads=2)).close()
        sess = tf.Session(config=tf.ConfigProto(intra_op_parallelism_threads=4))
        """,
        {"intra": 2},
    ),
    "None for a default": (
        "import os\nthread_count = os.getenv('TFMIGRATE_TEST_THREADS')",
        "sess = tf.Session(config=tf.ConfigProto(intra_op_parallelism_threads=thread_count))",
        {"intra": 0},
    ),
    "unused config": ("", "config = tf.ConfigProto(device_count={'GPU': 0})\nsess = tf.Session()", {}),
}


@pytest.mark.parametrize(("prologue", "session", "expected"), CASES.values(), ids=CASES)
def test_settings_are_applied_before_the_first_variable(lifted, configuration, prologue, session, expected):
    assert lifted(f"{prologue}\n{MODEL}{dedent(session)}\n{RUN}")["result"] == 2
    assert configuration == expected


def test_settings_precede_the_import_of_a_module_that_creates_variables(migrate, execute, configuration):
    library = """
        w = tf.Variable(2.0)

        class Trainer:
            def __init__(self, thread_count):
                self.sess = tf.Session(config=tf.ConfigProto(intra_op_parallelism_threads=thread_count))
                self.sess.run(tf.global_variables_initializer())
    """
    assert migrate("import model\nresult = model.Trainer(3).sess.run(model.w)", model=library).status == "native"
    assert execute()["result"] == 2
    assert configuration == {"intra": 3}


@pytest.mark.parametrize(
    ("session", "field"),
    [
        ("tf.ConfigProto(gpu_options=tf.GPUOptions(per_process_gpu_memory_fraction=0.4))", "per_process_gpu_memory"),
        ("tf.ConfigProto(gpu_options=tf.GPUOptions(visible_device_list='1,0'))", "visible_device_list"),
        ("tf.ConfigProto(intra_op_parallelism_threads=np.random.randint(1, 3))", "intra_op_parallelism_threads"),
    ],
)
def test_setting_without_an_exact_translation_is_reported(migrate, execute, configuration, session, field):
    (remark,) = migrate(f"{MODEL}sess = tf.Session(config={session})\n{RUN}").repairs
    assert field in remark
    assert execute()["result"] == 2
    assert configuration == {}


@pytest.mark.parametrize("printed", ["config", "config.allow_soft_placement"])
def test_reading_a_config_is_a_blocker(migrate, printed):
    source = f"config = tf.ConfigProto()\nprint({printed})\nsess = tf.Session(config=config)\n"
    assert f"`{printed}`" in migrate(MODEL + source + RUN).blockers[0].message


def test_cuda_variable_is_assigned_before_the_first_variable(lifted, monkeypatch):
    monkeypatch.setenv("CUDA_TFMIGRATE_TEST", "before")
    seen = []

    def record_environment(next_creator, **options):
        seen.append(os.environ["CUDA_TFMIGRATE_TEST"])
        return next_creator(**options)

    with tf.variable_creator_scope(record_environment):
        lifted(f"import os\n{MODEL}os.environ['CUDA_TFMIGRATE_TEST'] = str(1)\nsess = tf.Session()\n{RUN}")
    assert seen == ["1"]


def test_session_factory_keeps_its_side_effects(lifted, capsys):
    lifted("""
        w = tf.Variable(2.0)

        def create_session():
            print("opening")
            return tf.Session()

        with create_session() as sess:
            sess.run(w.initializer)
            print(sess.run(w))
    """)
    assert capsys.readouterr().out == "opening\n2.0\n"
