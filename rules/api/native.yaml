# Native rewrites that inspection cannot derive. A symbol that is not listed goes to its generated twin or namesake.
# rules/api/schema.json describes the keys. An entry here is used wherever it fits, and a support piece otherwise.

# Casts and arithmetic
tf.to_float: {to: tf.cast, add: {dtype: tf.float32}}
tf.to_double: {to: tf.cast, add: {dtype: tf.float64}}
tf.to_bfloat16: {to: tf.cast, add: {dtype: tf.bfloat16}}
tf.to_int32: {to: tf.cast, add: {dtype: tf.int32}}
tf.to_int64: {to: tf.cast, add: {dtype: tf.int64}}
tf.to_complex64: {to: tf.cast, add: {dtype: tf.complex64}}
tf.to_complex128: {to: tf.cast, add: {dtype: tf.complex128}}
tf.arg_max: {to: tf.argmax}
tf.arg_min: {to: tf.argmin}
tf.floor_div: {to: tf.math.floordiv}
tf.multinomial: {to: tf.random.categorical, keywords: {output_dtype: dtype}}
tf.random.stateless_multinomial: {to: tf.random.stateless_categorical, keywords: {output_dtype: dtype}}
tf.set_random_seed: {to: tf.random.set_seed}
tf.sparse_matmul: {to: tf.matmul}
tf.setdiff1d: {to: tf.raw_ops.ListDiff, keywords: {index_dtype: out_idx}}
tf.parallel_stack: {to: tf.stack}  # tf.parallel_stack raises in eager code
tf.constant: {to: tf.constant}
tf.case: {to: tf.case}
# TF 1.15 accepted the arguments for other diagonals, and ignored them.
tf.matrix_diag: {to: tf.linalg.diag, drop: [k, num_rows, num_cols, padding_value]}
tf.matrix_diag_part: {to: tf.linalg.diag_part, drop: [k, padding_value]}
tf.matrix_set_diag: {to: tf.linalg.set_diag, drop: [k]}
tf.batch_to_space_nd: {to: tf.batch_to_space}
tf.batch_to_space: {to: tf.batch_to_space, keywords: {block_size: block_shape}}
tf.space_to_batch: {call: "tf.space_to_batch({input}, [{block_size}] * 2, {paddings})"}
tf.clip_by_average_norm: {call: "(lambda t: tf.clip_by_norm(t, {clip_norm} * tf.cast(tf.size(t), tf.float32)))({t})"}
tf.verify_tensor_all_finite: {to: tf.debugging.assert_all_finite, keywords: {t: x, msg: message}}
tf.extract_image_patches: {to: tf.image.extract_patches, keywords: {ksizes: sizes}}
tf.substr: {to: tf.strings.substr}
tf.device: {to: tf.device, keywords: {device_name_or_function: device_name}}
tf.Dimension: {call: "{value}"}
tf.sparse_to_dense:
  to: tf.raw_ops.SparseToDense
  defaults: {default_value: "0"}
tf.train.ExponentialMovingAverage: {to: tf.train.ExponentialMovingAverage}
tf.VERSION: {to: tf.version.VERSION}
tf.convert_to_tensor: {to: tf.convert_to_tensor, keywords: {preferred_dtype: dtype_hint}}
tf.cond: {to: tf.cond, keywords: {fn1: true_fn, fn2: false_fn}, drop: [strict]}
tf.while_loop: {to: tf.while_loop, drop: [return_same_structure]}
tf.name_scope: {to: tf.name_scope, current: [name], drop: [values]}
tf.op_scope: {call: "tf2_support.name_scope({name}, {default_name}, {values})"}
tf.where: {to: tf.where}
tf.Variable:
  to: tf.Variable
  parameters: [initial_value, trainable, collections, validate_shape, caching_device, name, variable_def, dtype,
               expected_shape, import_scope, constraint, use_resource, synchronization, aggregation, shape]
  current: [initial_value, trainable, validate_shape, caching_device, name, variable_def, dtype, import_scope,
            constraint, synchronization, aggregation, shape]
  drop: [expected_shape, use_resource]
tf.contrib.eager.Variable: {to: tf.Variable}
tf.contrib.eager.defun: {to: tf.function}
tf.contrib.eager.num_gpus: {call: 'len(tf.config.list_logical_devices("GPU"))'}
tf.decode_raw: {to: tf.io.decode_raw, keywords: {bytes: input_bytes}}
tf.sparse_add: {to: tf.sparse.add, keywords: {thresh: threshold}}
tf.sparse_concat: {to: tf.sparse.concat, keywords: {expand_nonconcat_dim: expand_nonconcat_dims}}
tf.sparse_split: {to: tf.sparse.split}
tf.sparse_reduce_sum_sparse: {to: tf.sparse.reduce_sum, add: {output_is_sparse: "True"}}
tf.sparse_reduce_max_sparse: {to: tf.sparse.reduce_max, add: {output_is_sparse: "True"}}

# Variables
tf.assign: {method: assign, only: {validate_shape: [null, true]}}
tf.assign_add: {method: assign_add, keywords: {value: delta}}
tf.assign_sub: {method: assign_sub, keywords: {value: delta}}
tf.scatter_nd_add: {method: scatter_nd_add}
tf.scatter_nd_sub: {method: scatter_nd_sub}
tf.scatter_nd_update: {method: scatter_nd_update}
tf.scatter_add: {call: "{ref}.scatter_add(tf.IndexedSlices({updates}, {indices}))"}
tf.scatter_sub: {call: "{ref}.scatter_sub(tf.IndexedSlices({updates}, {indices}))"}
tf.scatter_mul: {call: "{ref}.scatter_mul(tf.IndexedSlices({updates}, {indices}))"}
tf.scatter_div: {call: "{ref}.scatter_div(tf.IndexedSlices({updates}, {indices}))"}
tf.scatter_max: {call: "{ref}.scatter_max(tf.IndexedSlices({updates}, {indices}))"}
tf.scatter_min: {call: "{ref}.scatter_min(tf.IndexedSlices({updates}, {indices}))"}
tf.scatter_update: {call: "{ref}.scatter_update(tf.IndexedSlices({updates}, {indices}))"}

# tf.nn and tf.image
tf.nn.softmax_cross_entropy_with_logits_v2: {to: tf.nn.softmax_cross_entropy_with_logits}
tf.nn.weighted_cross_entropy_with_logits: {to: tf.nn.weighted_cross_entropy_with_logits, keywords: {targets: labels}}
# TF2's max_pool and avg_pool need the static rank of their input.
tf.nn.max_pool: {to: tf.nn.max_pool2d}
tf.nn.avg_pool: {to: tf.nn.avg_pool2d}
tf.nn.conv2d_transpose: {to: tf.nn.conv2d_transpose}
tf.nn.conv_transpose: {to: tf.nn.conv_transpose}
tf.nn.conv1d_transpose: {to: tf.nn.conv1d_transpose}
tf.nn.atrous_conv2d_transpose: {to: tf.nn.atrous_conv2d_transpose}
tf.clip_by_norm: {to: tf.clip_by_norm}
tf.einsum: {to: tf.einsum}
tf.math.reduce_variance: {to: tf.math.reduce_variance}
tf.realdiv: {to: tf.realdiv}
tf.truncatediv: {to: tf.truncatediv}
tf.angle: {to: tf.math.angle}
tf.nn.embedding_lookup: {to: tf.nn.embedding_lookup}
tf.image.per_image_standardization: {to: tf.image.per_image_standardization}
tf.image.non_max_suppression_padded:
  {to: tf.raw_ops.NonMaxSuppressionV4, defaults: {iou_threshold: "0.5", score_threshold: 'float("-inf")'}}
tf.nn.xw_plus_b: {call: "tf.nn.bias_add(tf.matmul({x}, {weights}), {biases})"}
tf.nn.batch_norm_with_global_normalization:
  {to: tf.nn.batch_norm_with_global_normalization, keywords: {t: input, m: mean, v: variance}}
tf.nn.max_pool_with_argmax: {to: tf.nn.max_pool_with_argmax, keywords: {Targmax: output_dtype}}
tf.nn.dilation2d: {to: tf.nn.dilation2d, add: {data_format: '"NHWC"'}}
tf.nn.erosion2d: {to: tf.nn.erosion2d, keywords: {kernel: filters}, add: {data_format: '"NHWC"'}}
tf.nn.depthwise_conv2d_native: {to: tf.raw_ops.DepthwiseConv2dNative}
tf.nn.conv2d_backprop_input: {to: tf.raw_ops.Conv2DBackpropInput, keywords: {filters: filter}}
tf.nn.conv2d_backprop_filter: {to: tf.raw_ops.Conv2DBackpropFilter}
tf.nn.ctc_loss_v2: {to: tf.nn.ctc_loss}
tf.nn.ctc_beam_search_decoder: {to: tf.nn.ctc_beam_search_decoder, needs: [merge_repeated], only: {merge_repeated: [false]}}
tf.nn.fractional_avg_pool: {to: tf.nn.fractional_avg_pool, unsupported: [seed]}
tf.nn.fractional_max_pool: {to: tf.nn.fractional_max_pool, unsupported: [seed]}
tf.image.crop_and_resize: {to: tf.image.crop_and_resize, keywords: {box_ind: box_indices}}
tf.image.draw_bounding_boxes: {to: tf.image.draw_bounding_boxes, defaults: {colors: "None"}}
tf.image.sample_distorted_bounding_box: {to: tf.image.sample_distorted_bounding_box, unsupported: [seed]}
tf.image.extract_glimpse: {to: tf.raw_ops.ExtractGlimpse}

# For the lift only. Keras 3's initializers would give equal values to the variables that share one.
tf.keras.initializers.normal: {to: tf2_support.random_normal_initializer, defaults: {stddev: "0.05"}}
tf.keras.initializers.TruncatedNormal: {to: tf2_support.truncated_normal_initializer, defaults: {stddev: "0.05"}}
tf.keras.initializers.uniform:
  {to: tf2_support.random_uniform_initializer, defaults: {minval: "-0.05", maxval: "0.05"}}

# Files
tf.io.TFRecordCompressionType.NONE: {to: '""'}
tf.io.TFRecordCompressionType.GZIP: {to: '"GZIP"'}
tf.io.TFRecordCompressionType.ZLIB: {to: '"ZLIB"'}
tf.gfile.Copy: {to: tf.io.gfile.copy, keywords: {oldpath: src, newpath: dst}}
tf.gfile.DeleteRecursively: {to: tf.io.gfile.rmtree, keywords: {dirname: path}}
tf.gfile.Exists: {to: tf.io.gfile.exists, keywords: {filename: path}}
tf.gfile.FastGFile: {to: tf.io.gfile.GFile}
tf.gfile.Glob: {to: tf.io.gfile.glob, keywords: {filename: pattern}}
tf.gfile.IsDirectory: {to: tf.io.gfile.isdir, keywords: {dirname: path}}
tf.gfile.ListDirectory: {to: tf.io.gfile.listdir, keywords: {dirname: path}}
tf.gfile.MakeDirs: {to: tf.io.gfile.makedirs, keywords: {dirname: path}}
tf.gfile.MkDir: {to: tf.io.gfile.mkdir, keywords: {dirname: path}}
tf.gfile.Remove: {to: tf.io.gfile.remove, keywords: {filename: path}}
tf.gfile.Rename: {to: tf.io.gfile.rename, keywords: {oldname: src, newname: dst}}
tf.gfile.Stat: {to: tf.io.gfile.stat, keywords: {filename: path}}
tf.gfile.Walk: {to: tf.io.gfile.walk, keywords: {in_order: topdown}}
tf.io.tf_record_iterator: {call: "tf.data.TFRecordDataset({path}).as_numpy_iterator()"}

# Logging. absl.logging has other level numbers, and its `fatal` ends the process.
tf.logging.debug: {to: tf.get_logger().debug}
tf.logging.info: {to: tf.get_logger().info}
tf.logging.warn: {to: tf.get_logger().warning}
tf.logging.warning: {to: tf.get_logger().warning}
tf.logging.error: {to: tf.get_logger().error}
tf.logging.fatal: {to: tf.get_logger().critical}
tf.logging.log: {to: tf.get_logger().log}
tf.logging.vlog: {to: tf.get_logger().log}
tf.logging.set_verbosity: {to: tf.get_logger().setLevel, keywords: {v: level}}
tf.logging.get_verbosity: {to: tf.get_logger().getEffectiveLevel}
tf.logging.DEBUG: {to: "10"}
tf.logging.INFO: {to: "20"}
tf.logging.WARN: {to: "30"}
tf.logging.ERROR: {to: "40"}
tf.logging.FATAL: {to: "50"}

# Switches that TF2 has on already
tf.enable_eager_execution: {remove: true}
tf.enable_resource_variables: {remove: true}
tf.enable_control_flow_v2: {remove: true}
tf.enable_tensor_equality: {remove: true}
tf.enable_v2_behavior: {remove: true}
tf.enable_v2_tensorshape: {remove: true}
# Switches that only graph code needs
tf.disable_v2_behavior: {remove: true, makes: graph}
tf.disable_eager_execution: {remove: true, makes: graph}
tf.disable_resource_variables: {remove: true, makes: graph}
tf.disable_control_flow_v2: {remove: true, makes: graph}
tf.disable_tensor_equality: {remove: true, makes: graph}
tf.disable_v2_tensorshape: {remove: true, makes: graph}

# The names of Estimator's modes, which model code uses without an Estimator too
tf.estimator.ModeKeys.TRAIN: {to: '"train"'}
tf.estimator.ModeKeys.EVAL: {to: '"eval"'}
tf.estimator.ModeKeys.PREDICT: {to: '"infer"'}

# contrib
tf.contrib.data.Counter: {to: tf.data.Dataset.counter}
tf.contrib.data.CsvDataset: {to: tf.data.experimental.CsvDataset}
tf.contrib.data.bucket_by_sequence_length: {to: tf.data.experimental.bucket_by_sequence_length}
tf.contrib.data.group_by_window: {to: tf.data.experimental.group_by_window}
tf.contrib.data.ignore_errors: {to: tf.data.experimental.ignore_errors}
tf.contrib.data.map_and_batch: {to: tf.data.experimental.map_and_batch}
tf.contrib.data.parallel_interleave: {to: tf.data.experimental.parallel_interleave}
tf.contrib.data.prefetch_to_device: {to: tf.data.experimental.prefetch_to_device}
tf.contrib.data.sample_from_datasets: {to: tf.data.experimental.sample_from_datasets}
tf.contrib.data.shuffle_and_repeat: {to: tf.data.experimental.shuffle_and_repeat}
tf.contrib.data.unbatch: {to: tf.data.experimental.unbatch}
tf.contrib.framework.list_variables: {to: tf.train.list_variables, keywords: {checkpoint_dir: ckpt_dir_or_file}}
tf.contrib.framework.load_checkpoint: {to: tf.train.load_checkpoint, keywords: {filepattern: ckpt_dir_or_file}}
tf.contrib.framework.load_variable: {to: tf.train.load_variable, keywords: {checkpoint_dir: ckpt_dir_or_file}}
tf.nest.is_sequence: {to: tf.nest.is_nested}

# Private names with no public twin in TF 1.15
tf.python.client.device_lib.list_local_devices: {to: tf.config.list_logical_devices}
tf.python.pywrap_tensorflow.NewCheckpointReader: {to: tf.train.load_checkpoint}
