# What to use instead of names that have no faithful rewrite. A key also covers the names that start with it.
# A full name is listed here when its TF2 namesake means something else.
tf: Look for its successor in TensorFlow's migration guide, or keep it through tf.compat.v1.
tf.ConditionalAccumulator: Accumulate in a tf.Variable.
tf.FixedLengthRecordReader: Use tf.data.FixedLengthRecordDataset.
tf.GraphDef: Export a tf.function with tf.saved_model.save, or read f.get_concrete_function().graph.as_graph_def().
tf.RunMetadata: Profile with tf.profiler.experimental.
tf.RunOptions: Profile with tf.profiler.experimental.
tf.TFRecordReader: Use tf.data.TFRecordDataset.
tf.TextLineReader: Use tf.data.TextLineDataset.
tf.WholeFileReader: Map tf.io.read_file over a tf.data.Dataset of names.
tf.add_check_numerics_ops: Call tf.debugging.enable_check_numerics().
tf.autograph.to_code: Its parameters changed; pass only the function.
tf.autograph.to_graph: Its parameters changed; pass only the function.
tf.colocate_with: Drop it, or use tf.device.
tf.contrib: tf.contrib is gone. Copy the code that you need, or find it in Keras or TensorFlow Probability.
tf.contrib.crf: Copy the CRF functions into your project; they are plain TensorFlow ops.
tf.contrib.cudnn_rnn: Use tf.keras.layers.LSTM or GRU, which use cuDNN by themselves.
tf.contrib.data: Use the methods of tf.data.Dataset.
tf.contrib.distributions: Use tensorflow_probability.distributions.
tf.contrib.eager: Use tf.GradientTape and tf.function.
tf.contrib.layers: Use the Keras layer, and pass TF1's defaults explicitly.
tf.contrib.learn: Current TensorFlow has no Estimator to run this on. Rewrite it with Keras or a training loop.
tf.contrib.learn.preprocessing: Use tf.keras.layers.TextVectorization.
tf.contrib.lookup: Use tf.lookup.
tf.contrib.rnn: Write the cell as a Keras layer and run it with tf.keras.layers.RNN.
tf.contrib.seq2seq: Write the decoding loop with tf.while_loop or tf.range.
tf.contrib.slim: Use Keras layers, or the tf_slim package through compat.v1.
tf.contrib.tensorboard: Use the tensorboard package, as in `from tensorboard.plugins import projector`.
tf.contrib.tpu: Use tf.distribute.TPUStrategy. Current TensorFlow has no TPUEstimator.
tf.data: Iterate over the dataset with `for` or `next`.
tf.data.Iterator: Iterate over the dataset with `for` or `next`.
tf.distributions: Use tensorflow_probability.distributions.
tf.estimator: Current TensorFlow has no Estimator to run this on. Rewrite it with Keras or a training loop.
tf.feature_column: Use Keras preprocessing layers.
tf.graph_util: Export with tf.saved_model.save.
tf.image: Use tf.image.resize, whose pixel centres are half a pixel away from TF1's.
tf.import_graph_def: Wrap it in tf.compat.v1.wrap_function and prune that to its inputs and outputs.
tf.io.TFRecordCompressionType: Pass "GZIP", "ZLIB" or "".
tf.keras: Keras 3 does not have it. See Keras's migration guide, or use the tf_keras package.
tf.keras.layers.CuDNN: Use tf.keras.layers.LSTM or GRU, which use cuDNN by themselves.
tf.layers: Use the layer of that name in tf.keras.layers, built once.
tf.lite: Use tf.lite.TFLiteConverter.from_concrete_functions or from_saved_model.
tf.lite.TFLiteConverter: Use tf.lite.TFLiteConverter.from_concrete_functions or from_saved_model.
tf.logging: Use tf.get_logger() or absl.logging.
tf.losses: Use tf.keras.losses, minding its reductions and `from_logits`.
tf.losses.Reduction: Write the reduction out.
tf.metrics: Use tf.keras.metrics.
tf.nn.ctc_loss: TF2's tf.nn.ctc_loss takes other arguments and has another blank index.
tf.nn.fused_batch_norm: Use tf.nn.moments and tf.nn.batch_normalization.
tf.nn.raw_rnn: Write the loop with tf.while_loop.
tf.profiler: Use tf.profiler.experimental.
tf.python: This is private and has no public twin. Use a public function, or copy the code that you need.
tf.saved_model: Use tf.saved_model.save on a tf.Module, and tf.saved_model.load.
tf.saved_model.load: TF2's tf.saved_model.load takes a folder and returns an object with signatures.
tf.summary: Write summaries under tf.summary.create_file_writer.
tf.summary.audio: Write it under tf.summary.create_file_writer, with a step.
tf.summary.text: Write it under tf.summary.create_file_writer, with a step.
tf.test.compute_gradient: TF2's takes a function and its inputs.
tf.tpu: Use tf.distribute.TPUStrategy.
tf.train: Write the training loop with tf.GradientTape, and save with tf.train.CheckpointManager.
tf.train.QueueRunner: Replace the queue with a tf.data pipeline.
tf.train.add_queue_runner: Replace the queue with a tf.data pipeline.
tf.train.batch: Use tf.data.Dataset.batch.
tf.train.export_meta_graph: Export with tf.saved_model.save.
tf.train.import_meta_graph: Build the model from its code and restore its variables, or load a SavedModel.
tf.train.input_producer: Use tf.data.Dataset.from_tensor_slices.
tf.train.range_input_producer: Use tf.data.Dataset.range.
tf.train.shuffle_batch: Use tf.data.Dataset.shuffle and batch.
tf.train.slice_input_producer: Use tf.data.Dataset.from_tensor_slices.
tf.train.start_queue_runners: Replace the queues with a tf.data pipeline, which needs no runners.
tf.train.string_input_producer: Use tf.data.Dataset.from_tensor_slices on the names.
tf.train.summary_iterator: Read the event file with tensorboard's EventAccumulator.
tfsnippet: tfsnippet needs TensorFlow 1. Copy the code that you need into the project.
