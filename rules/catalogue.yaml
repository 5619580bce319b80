# One entry for each rule. `tfmigrate rule` and docs/rules.md are made from it.
TFM101:
  name: tensor-as-bool
  message: A tensor is used as a Python bool.
  why: >-
    `if`, `while`, `assert`, `and`, `or`, `not` and the ternary ask for a value while the graph is being built, when a
    tensor has none, so TF1 raises. Conditions on Python values, static shapes and fetched results are fine.
  advice: Use tf.cond, tf.while_loop, tf.logical_and and their kin. `fix` does so and lists it as a repair.
  before: |
    if tf.shape(x)[0] > 0:
        cost = tf.reduce_mean(x)
    else:
        cost = 0.0
  after: |
    cost = tf.cond(tf.shape(x)[0] > 0, lambda: tf.reduce_mean(x), lambda: 0.0)
TFM102:
  name: tensor-equality
  message: Tensors are compared or hashed.
  why: >-
    In TF1, `==`, `in` and dictionary keys go by a tensor's identity. In TF2 `==` compares values, and tensors and
    variables cannot be hashed.
  advice: Compare with `is`, and use `.ref()` for keys and set members.
  before: |
    rates = {slope: 0.5}
  after: |
    rates = {slope.ref(): 0.5}
TFM201:
  name: placeholder
  message: Placeholders and feeds need a graph.
  why: >-
    TF2 has no placeholders. What a run feeds becomes the parameters of a `tf.function`, whose input signature keeps
    TF1's casting and shape checks.
  advice: Run `tfmigrate fix`, or make the placeholder a function's parameter.
  before: |
    x = tf.placeholder(tf.float32, [None])
    total = tf.reduce_sum(x)
    print(sess.run(total, {x: [1, 2]}))
  after: |
    @tf.function(input_signature=[tf.TensorSpec([None], tf.float32)])
    def compute_total(x):
        return tf.reduce_sum(x)

    print(compute_total([1, 2]).numpy())
TFM202:
  name: session
  message: Sessions and their graphs do not exist in TF2.
  why: >-
    Each distinct `sess.run`, `.eval` or `op.run` becomes a call of a `tf.function` that holds only what its fetches
    need. The caller still gets NumPy values.
  advice: Run `tfmigrate fix`, or call a tf.function where the session ran.
  before: |
    with tf.Session() as sess:
        print(sess.run(tf.add(1, 2)))
  after: |
    print(tf.add(1, 2).numpy())
TFM203:
  name: op-never-runs
  message: This op is built but never run.
  why: >-
    TF1 runs only what a fetch needs, and TF2 runs every statement. An assignment or assertion that no run reached would
    come alive and change the results.
  advice: Delete it, or fetch it if it was meant to run. `fix` keeps it from running.
  before: |
    tf.assign(w, 0.0)
    print(sess.run(w))
  after: |
    print(w.numpy())
TFM204:
  name: graph-state
  message: This reads or fills the default graph.
  why: >-
    Collections, initializer ops, iterators, queues and lookups by name all live in the default graph, which TF2 does
    not have. Their compat.v1 forms are silently empty in eager code.
  advice: Run `tfmigrate fix`. Replace queues with tf.data.
  before: |
    weights = tf.get_collection("weights")
  after: |
    from tf2_support import get_collection

    weights = get_collection("weights")
TFM290:
  name: blocker
  message: This keeps the program from going native.
  why: >-
    Graph code and eager code cannot be mixed, so a program is migrated whole or not at all. While it has a blocker,
    `fix` makes it run through the compat.v1 bridge, or leaves it untouched under `--no-bridge`.
  advice: Change the line as the finding says, then run `tfmigrate fix` again.
  before: |
    out = graph.get_tensor_by_name(sys.argv[1])
  after: |
    out = outputs[sys.argv[1]]
TFM291:
  name: program-outside-paths
  message: Other files of this program are outside the given paths.
  why: Migrating only some modules of a program would break the others, so `fix` changes none of them.
  advice: Pass the files that the finding names too, or their folder.
  before: |
    # tfmigrate fix model.py
  after: |
    # tfmigrate fix model.py train.py
TFM301:
  name: tf-print
  message: tf.Print is gone.
  why: >-
    `tf.Print` returns its first argument and prints only in runs that need that value. `tf.print` returns nothing and
    prints whenever it is reached, so it cannot simply be renamed.
  advice: Run `tfmigrate fix`, or call tf.print where the value is computed.
  before: |
    y = tf.Print(x, [tf.shape(x)], "rows:")
  after: |
    tf.print("rows:", tf.shape(x))
    y = x
TFM302:
  name: summary
  message: TF1 summaries are fetched and handed to a writer.
  why: >-
    `tf.summary.scalar` keeps its name in TF2, but writes to a default writer and returns nothing to fetch. Without a
    writer it silently does nothing.
  advice: Run `tfmigrate fix`, or write summaries under tf.summary.create_file_writer.
  before: |
    writer.add_summary(sess.run(tf.summary.scalar("loss", loss)), step)
  after: |
    with writer.as_default():
        tf.summary.scalar("loss", loss, step=step)
TFM401:
  name: variable-scope
  message: Variables are shared through scopes and names.
  why: >-
    In eager code `get_variable` makes a new variable on every call, even under AUTO_REUSE. Variables must be made once
    and held by an object. Their TF1 names are kept, so checkpoints and name filters still work.
  advice: Run `tfmigrate fix`, or keep the variables in a tf.Module.
  before: |
    def encode(x):
        with tf.variable_scope("encoder", reuse=tf.AUTO_REUSE):
            return x * tf.get_variable("gain", initializer=1.0)
  after: |
    class Encoder(tf.Module):
        def __init__(self):
            self.gain = tf.Variable(1.0, name="encoder/gain")

        def __call__(self, x):
            return x * self.gain
TFM402:
  name: v1-layer
  message: TF1 layers, cells, losses and metrics are gone.
  why: >-
    Their Keras lookalikes have other defaults, gate orders and reductions, and give other numbers without an error.
    tf2_support.py has versions with TF1's.
  advice: Run `tfmigrate fix`.
  before: |
    hidden = tf.contrib.layers.fully_connected(x, 8)
  after: |
    from tf2_support import fully_connected

    hidden = fully_connected(x, 8)
TFM403:
  name: v1-optimizer
  message: tf.train's optimizers and schedules are gone.
  why: >-
    Keras optimizers differ from TF1's in their defaults, in their first slot values, under a changing rate and on sparse
    gradients.
  advice: Run `tfmigrate fix`.
  before: |
    train = tf.train.GradientDescentOptimizer(0.1).minimize(loss)
  after: |
    with tf.GradientTape() as tape:
        loss = compute_loss(x)
    variables = tape.watched_variables()
    optimizer.apply_gradients(zip(tape.gradient(loss, variables), variables))
TFM404:
  name: saver
  message: tf.train.Saver needs a session.
  why: >-
    `tf.train.Checkpoint` silently skips most variables of a checkpoint that TF1 wrote. The Saver in tf2_support.py goes
    by TF1's names, and a missing variable is an error.
  advice: Run `tfmigrate fix`.
  before: |
    tf.train.Saver().restore(sess, "model.ckpt")
  after: |
    from tf2_support import Saver

    Saver().restore("model.ckpt")
TFM405:
  name: tf1-helper
  message: This helper is built on TF1.
  why: >-
    tfsnippet needs TF1's scopes and sessions. Its common helpers have native twins, and the `helpers` setting declares
    the like for other libraries.
  advice: Run `tfmigrate fix`. Replace the names that it reports by hand.
  before: |
    from tfsnippet.utils import global_reuse
  after: |
    from tf2_support import global_reuse
TFM501:
  name: untracked-weights
  message: The owner does not track these weights.
  why: >-
    A Keras layer or tf.Module finds its weights by wrapping the lists and dicts assigned to its attributes, so a plain
    list of layers is tracked and is not a finding. A set, a deque, a defaultdict, a list filled through another name, or
    a tf.Variable on a Keras 3 layer is missed: it is never trained or saved, and nothing raises. A plain class gets no
    wrapping at all, because the wrapping is done by the `__setattr__` of Layer and Module.
  advice: Build a list or a dict with string keys completely and assign it once. On a Keras layer, use keras.Variable.
  before: |
    self.blocks = collections.deque(Dense(4) for _ in range(2))
  after: |
    self.blocks = [Dense(4) for _ in range(2)]
TFM502:
  name: type-of-wrapped-container
  message: The attribute is a wrapper, so its type is not list or dict.
  why: Keras and tf.Module wrap the containers assigned to them, which makes `type(x) is list` silently false.
  advice: Use isinstance.
  before: |
    if type(self.blocks) is list: ...
  after: |
    if isinstance(self.blocks, list): ...
TFM503:
  name: tensor-kept-in-call
  message: A tensor is appended to the layer on every call.
  why: In eager code the list grows for ever. Under tf.function it is filled only while tracing, with unusable tensors.
  advice: Collect the tensors in a local list and return it.
  before: |
    def call(self, x):
        self.activations.append(x)
        return x
  after: |
    def call(self, x):
        activations = [x]
        return x, activations
TFM504:
  name: sparse-gradient-as-dense
  message: A gradient that may be IndexedSlices is used as a dense tensor.
  why: >-
    The gradient of `gather` or an embedding has no arithmetic with numbers and no `.numpy()`. Making it dense changes
    clipping and several optimizers.
  advice: Scale it with tf.math.scalar_mul, which keeps it sparse, or convert it with tf.convert_to_tensor.
  before: |
    halved = gradient * 0.5
  after: |
    halved = tf.math.scalar_mul(0.5, gradient)
TFM601:
  name: renamed
  message: This name has moved.
  why: >-
    Current TensorFlow has the same thing under another name. This covers names from before 1.0, compat.v1, private
    modules with a public twin, and tests of TensorFlow's version.
  advice: Run `tfmigrate fix`.
  before: |
    y = tf.log(tf.random_uniform([2]))
  after: |
    y = tf.math.log(tf.random.uniform([2]))
TFM602:
  name: changed-arguments
  message: This call has other arguments or another meaning in TF2.
  why: >-
    Some calls keep their name and silently compute something else, such as `tf.nn.dropout` and `tf.where`. Those are
    rewritten only in a TF1 program, and with keywords, so that the result can be read one way only.
  advice: Run `tfmigrate fix`.
  before: |
    y = tf.nn.dropout(x, keep_prob)
  after: |
    y = tf.nn.dropout(x, rate=1 - keep_prob)
TFM603:
  name: removed
  message: Current TensorFlow has nothing that does the same.
  why: No rewrite would keep the results, so a person has to choose. In code that runs, it is also a blocker.
  advice: The finding says what to use instead.
  before: |
    names = tf.train.string_input_producer(files)
  after: |
    names = tf.data.Dataset.from_tensor_slices(files).repeat()
TFM604:
  name: library-removal
  message: Python or a scientific library has removed this name.
  why: >-
    Current TensorFlow needs a current Python and NumPy, and so current versions of SciPy, pandas, scikit-learn, Pillow,
    h5py and NetworkX. They have removed modules, functions, methods and keywords, such as `imp`, `np.float` and
    `DataFrame.append`. Methods are found by type inference, in TF1 programs only.
  advice: Run `tfmigrate fix`. It adds SciPy's image functions to tf2_support.py, and they need Pillow.
  before: |
    data = np.zeros(3, np.float)
  after: |
    data = np.zeros(3, float)
TFM605:
  name: python-2
  message: This file is Python 2.
  why: Current TensorFlow needs Python 3, where integer division and `range` also mean something else.
  advice: Run `tfmigrate fix`.
  before: |
    print "loss", loss
  after: |
    print("loss", loss)
TFM606:
  name: keras-changed-meaning
  message: This Keras code runs in both eras but computes differently.
  why: >-
    Some Keras defaults changed, and so did what a frozen batch normalization does. Only the author knows which was
    meant, so it is reported in a TF1 project and never rewritten.
  advice: State the value that you mean.
  before: |
    penalty = tf.keras.regularizers.l1_l2(l1=0.1)
  after: |
    penalty = tf.keras.regularizers.l1_l2(l1=0.1, l2=0.01)
TFM607:
  name: dimension-value
  message: A shape's entries have no `.value` in TF2.
  why: They are plain integers, or None.
  advice: Drop `.value`.
  before: |
    width = x.get_shape()[1].value
  after: |
    width = x.get_shape()[1]
TFM608:
  name: library-changed-behaviour
  message: This code fails or computes something else on current Python and NumPy.
  why: >-
    An array of size 1 no longer converts to a scalar, ragged lists no longer convert to object arrays, scalars follow
    other promotion rules, and child processes are no longer forked. Some arguments have stricter types or other
    defaults. The sites are found by type inference, in TF1 programs only, and are rewritten in a bridged program too.
  advice: Run `tfmigrate fix`.
  before: |
    print("%.2f" % np.zeros(1))
  after: |
    print("%.2f" % np.zeros(1).item())
TFM901:
  name: unreadable
  message: The file cannot be read or parsed.
  why: Nothing is known about it, so it is left untouched. The other files are still done.
  advice: Repair the file, or exclude it.
  before: |
    def train(:
  after: |
    def train(): ...
TFM902:
  name: past-limits
  message: The file is too large or too deeply nested.
  why: The limits are above what real code reaches, and keep generated input from hanging or crashing the parser.
  advice: Split the file, move its data out, or exclude it.
  before: |
    WEIGHTS = [0.1, 0.2, ...]  # many megabytes
  after: |
    WEIGHTS = np.load("weights.npy")
TFM903:
  name: unused-suppression
  message: This suppression hides nothing.
  why: It would hide a real finding later.
  advice: Remove the comment.
  before: |
    y = tf.math.log(x)  # tfmigrate: ignore[TFM601]
  after: |
    y = tf.math.log(x)
TFM904:
  name: internal-error
  message: tfmigrate failed on this program.
  why: This is a bug in tfmigrate. The program is left untouched, and the others are still done.
  advice: Report it with the message and, if you can, the file.
  before: |
    # tfmigrate fix .
  after: |
    # tfmigrate fix . --exclude that_program
