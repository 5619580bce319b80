# Categories of TensorFlow calls. Each category is a list of glob patterns over canonical names.
# The `makes` fields in api/support_*.yaml categorize the names that become definitions of tf2_support.py.

python: # gives a Python value, not a part of the graph
  [tf.app.*, tf.logging.*, tf.gfile.*, tf.io.gfile.*, tf.test.*, tf.compat.*, tf.config.*, tf.errors.*, tf.keras.*,
   tf.python_io.*, tf.io.TFRecord*, tf.train.Example*, tf.train.Feature*, tf.train.*List, tf.train.SequenceExample*,
   tf.train.latest_checkpoint, tf.train.get_checkpoint_state, tf.train.checkpoint_exists, tf.train.*CheckpointReader,
   "*.list_variables", tf.contrib.framework.load_*, tf.train.load_*, tf.Summary*, tf.*LenFeature,
   tf.*LenSequenceFeature, tf.TensorShape, tf.Dimension, tf.dimension_*, tf.compat.dimension_*, tf.as_dtype, tf.DType,
   tf.TensorSpec, tf.SparseTensorValue, tf.set_random_seed, tf.executing_eagerly, tf.disable_*, tf.enable_*,
   tf.is_tensor, tf.is_numeric_tensor,
   tf.contrib.framework.is_tensor, tf.get_logger, tf.get_static_value, tf.RegisterGradient, tf.NoGradient, "*.nest.is_*",
   "*.nest.assert_*", "*.list_local_devices", "*_initializer", tf.initializers.*, "*.viterbi_decode",
   tf.DeviceSpec, tf.autograph.set_verbosity, tf.debugging.*_log_device_placement, tf.io.tf_record_iterator,
   tf.make_ndarray, tf.make_tensor_proto, tf.sysconfig.*, tf.train.checkpoints_iterator]
random: ["*random*", "*.truncated_normal", "*dropout*", tf.multinomial, "*_candidate_sampler", tf.nn.nce_loss,
         tf.nn.sampled_softmax_loss, "*.sample_distorted_bounding_box", "*.sample", "*initializer",
         tf.read_file, tf.matching_files, tf.timestamp, tf.TensorArray]
updates: # ops that change state, or fail, when run
  [tf.assign, tf.assign_add, tf.assign_sub, tf.scatter_add, tf.scatter_sub, tf.scatter_mul, tf.scatter_div,
   tf.scatter_min, tf.scatter_max, tf.scatter_update, tf.scatter_nd_add, tf.scatter_nd_sub, tf.scatter_nd_update,
   tf.count_up_to, tf.Assert, tf.assert_*, tf.debugging.assert_*, tf.print, tf.write_file]
updating methods: [assign, assign_add, assign_sub, "scatter_*", count_up_to]
initializers:
  [tf.global_variables_initializer, tf.local_variables_initializer, tf.variables_initializer, tf.tables_initializer,
   tf.initialize_*]
queries: # lists the variables made so far
  [tf.*_variables, tf.contrib.framework.get_*variable*, tf.train.get_global_step, tf.losses.get_regularization_loss*,
   tf.losses.get_total_loss, tf.contrib.losses.get_regularization_losses, tf.contrib.losses.get_total_loss,
   tfsnippet.*.get_variables_as_dict, tfsnippet.*.get_uninitialized_variables, tf.train.init_from_checkpoint]
variables:
  [tf.Variable, tf.get_variable, tf.get_local_variable, tf.train.get_or_create_global_step, tf.train.create_global_step,
   tf.contrib.framework.model_variable, tf.contrib.framework.variable, tf.contrib.framework.*create_global_step]
variable scopes: [tf.variable_scope, tfsnippet.*.auto_reuse_variables, tfsnippet.*_variable_scope]
reusing decorators: [tfsnippet.*.instance_reuse, tfsnippet.*.global_reuse]
structured: # may give several tensors, or a sparse one
  [tf.split, tf.unstack, tf.unpack, "*moments", "*top_k", "*unique*", "*rnn*", "*seq2seq*", "*parse*", "*Sparse*",
   tf.sparse_*, tf.sparse.*, tf.cond, tf.case, tf.while_loop, tf.map_fn, tf.scan, tf.fold*, tf.py_func*, tf.tuple,
   tf.meshgrid, "*svd", "*.qr", "*eig*", tf.dynamic_partition, tf.clip_by_*, "*decode*", tf.identity_n, tf.shape_n,
   tf.IndexedSlices, tf.TensorArray, "*.crf*", "*ctc_*", "*.nest.*", "*_with_argmax", "*fused_batch_norm", tf.hessians,
   "*string_split", tf.strings.*, "*_sampler", "*diff1d", tf.stop_gradient, tf.scalar_mul, tf.negative, tfsnippet.*]
gives a list: [tf.split, tf.unstack, tf.unpack, tf.dynamic_partition]
gives a list first: [tf.clip_by_global_norm, tf.nn.static_rnn, tf.contrib.legacy_seq2seq.rnn_decoder]
reads while running: # not pruned from a tf.function, even when nothing needs the result
  ["*gather*", "*embed*", "*rnn*", "*seq2seq*", tf.cond, tf.case, tf.while_loop, tf.map_fn, tf.scan, tf.fold*, tf.py_func*,
   "*batch_norm*", tf.nn.nce_loss, tf.nn.sampled_softmax_loss, "*check_numerics", "*.crf*", "*layers.dropout"]
sparse gradients: ["*gather*", "*[eE]mbed*", "*seq2seq*", "*.crf*", "*boolean_mask", tf.nn.nce_loss, tf.nn.sampled_softmax_loss]
keeps shape and type:
  [tf.abs, tf.identity, tf.square, tf.sqrt, tf.exp, tf.log, tf.tanh, tf.sigmoid, tf.negative, tf.sign, tf.nn.relu,
   tf.nn.softmax, tf.zeros_like, tf.ones_like, tf.stop_gradient]
keeps type:
  [tf.reduce_sum, tf.reduce_mean, tf.reduce_max, tf.reduce_min, tf.matmul, tf.add, tf.subtract, tf.multiply, tf.minimum,
   tf.maximum, tf.reshape, tf.transpose, tf.squeeze, tf.expand_dims, tf.gather, tf.nn.l2_loss, tf.squared_difference]
keras layers: # compute the same in both eras, and have no training mode
  [tf.keras.layers.Dense, "tf.keras.layers.Conv[123]D", tf.keras.layers.Conv2DTranspose, "tf.keras.layers.*Pool*[123]D",
   tf.keras.layers.Flatten, tf.keras.layers.Reshape, tf.keras.layers.Activation, tf.keras.layers.Embedding]
needs a graph: # nothing in TF2 stands for it
  [tf.train.*_producer, tf.train.*batch*, tf.train.*ueue*, tf.*Queue, tf.*Reader, tf.train.Coordinator, tf.train.Supervisor,
   tf.train.Monitored*, tf.train.*_meta_graph, tf.import_graph_def, tf.train.write_graph, tf.graph_util.*,
   tf.saved_model.*, tf.estimator.*, tf.RunOptions, tf.RunMetadata, tf.is_variable_initialized, tf.lookup.*,
   tf.report_uninitialized_variables, tf.function, tf.GradientTape, tf.train.Checkpoint*, tf.keras.backend.*session]
unmodelled state: # exists in TF2, but reads or changes state in a way that the interpreter does not model
  [tf.CriticalSection, tf.contrib.eager.*, tf.data.experimental.get_next_as_optional, tf.data.experimental.TFRecordWriter,
   tf.data.experimental.make_saveable_from_iterator, tf.distribute.*, tf.feature_column.*, tf.init_scope, tf.lite.*,
   tf.load_library, tf.load_op_library, tf.nn.learned_unigram_candidate_sampler, tf.random.experimental.*,
   tf.recompute_grad, tf.register_tensor_conversion_function, tf.tpu.*, tf.train.Server, tf.train.match_filenames_once,
   tf.variable_creator_scope, tf.xla.*]
draws: # uses the graph seed and, if it has one, its `seed` argument
  [tf.random_*, tf.random.categorical, tf.image.random_*, tf.truncated_normal, "*[dD]ropout*", tf.multinomial,
   "*_candidate_sampler", tf.nn.nce_loss, tf.nn.sampled_softmax_loss, "*.sample_distorted_bounding_box", tf.sample,
   "*.SampleEmbeddingHelper", "*.ScheduledEmbeddingTrainingHelper"]
cannot fail: # on constant inputs with compatible static shapes. Any other op runs only if a run needs it.
  [tf.abs, tf.add, tf.add_n, tf.arg_m*, tf.argm*, tf.cast, tf.clip_by_*, tf.concat, tf.constant, tf.convert_to_tensor,
   tf.cos, tf.cumsum, tf.diag, tf.equal, tf.exp, tf.expand_dims, tf.eye, tf.fill, tf.floor, tf.greater*, tf.identity,
   tf.less*, tf.linspace, tf.log, tf.logical_*, tf.matmul, tf.maximum, tf.minimum, tf.multiply, tf.negative,
   tf.nn.l2_*, tf.nn.relu, tf.nn.softmax, tf.not_equal, tf.one_hot, tf.ones*, tf.pad, tf.random_normal, tf.random_uniform,
   tf.range, tf.rank, tf.reduce_*, tf.reshape, tf.shape, tf.sigmoid, tf.sin, tf.size, tf.split, tf.sqrt, tf.square*,
   tf.squeeze, tf.stack, tf.stop_gradient, tf.subtract, tf.tanh, tf.tile, tf.to_*, tf.transpose, tf.truncated_normal,
   tf.unstack, tf.where, tf.zero_state, tf.zeros*, tf.SparseTensor, tf.TensorArray, tf.train.*_decay, tf.*_variables,
   tf.get_collection, "*.get_*_loss*", "*regulariz*", "*initializer*", tf.initialized_value, tf.read_value, "*.nest.*"]
fails when not pruned: # stateful, so a tf.function runs it even if no result needs it
  [tf.check_numerics, tf.verify_tensor_all_finite, tf.read_file, tf.py_func*, tf.numpy_function, tf.io.decode_image]
dynamic shape: # any dimension of the result may be unknown, whatever the shapes of the inputs
  ["*boolean_mask", tf.where, "*unique*", tf.py_func*, tf.numpy_function, "*decode*", "*parse*", tf.dynamic_*, "*segment_*",
   tf.TensorArray, tf.while_loop, tf.cond, tf.case, tf.sequence_mask, "*sparse*", "*Sparse*", tf.shape, tf.size]
moves dimensions: [tf.transpose, tf.expand_dims, tf.stack, tf.reshape, tf.einsum, tf.tensordot]
reductions: [max, min, prod, product, reduce, sum] # Python or NumPy functions that give a Dimension for a shape
