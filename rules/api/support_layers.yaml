# TF1 names that become a piece of tf2_support.py: the model half (layers, cells, losses, metrics and helpers).

# Functions whose meaning or parameters changed, for calls that no stock spelling reproduces.
tf.nn.dropout: {support: dropout_keeping}
tf.nn.softmax_cross_entropy_with_logits: {support: softmax_cross_entropy_with_logits}
tf.nn.softmax_cross_entropy_with_logits_v2: {support: softmax_cross_entropy_with_logits_v2}
tf.nn.xw_plus_b: {support: xw_plus_b}
tf.nn.relu_layer: {support: relu_layer}
tf.where: {support: where_rows}
tf.div: {support: div}
tf.to_float: {support: to_float}
tf.to_double: {support: to_double}
tf.to_bfloat16: {support: to_bfloat16}
tf.to_int32: {support: to_int32}
tf.to_int64: {support: to_int64}
tf.to_complex64: {support: to_complex64}
tf.to_complex128: {support: to_complex128}
tf.string_split: {support: string_split, only: {result_type: [SparseTensor]}}
tf.strings.split: {support: strings_split, only: {result_type: [SparseTensor]}}
tf.py_func: {support: py_func}
tf.constant: {support: create_constant}
tf.batch_gather: {support: batch_gather}
tf.nn.embedding_lookup: {support: embedding_lookup, ignored: [validate_indices]}
tf.nn.conv2d_transpose: {support: conv2d_transpose_op}
tf.nn.conv_transpose: {support: conv_transpose}
tf.nn.conv1d_transpose: {support: conv1d_transpose_op}
tf.nn.atrous_conv2d_transpose: {support: atrous_conv2d_transpose}
tf.nn.conv2d_backprop_input: {support: conv2d_backprop_input, ignored: [use_cudnn_on_gpu]}
tf.clip_by_norm: {support: clip_by_norm}
tf.einsum: {support: einsum}
tf.math.reduce_variance: {support: reduce_variance}
tf.realdiv: {support: divide_in_dtype}
tf.truncatediv: {support: divide_in_dtype}
tf.angle: {support: compute_angle}
tf.sparse_add: {support: add_sparse}
tf.image.per_image_standardization: {support: per_image_standardization}
tf.case: {support: case}
tf.cond: {support: cond}
tf.while_loop: {support: while_loop}
tf.contrib.framework.smart_cond: {support: smart_cond}
tf.nn.ctc_loss: {support: ctc_loss}
tf.nn.fused_batch_norm: {support: fused_batch_norm}
tf.image.resize_images: {support: resize_images}
tf.image.resize_bilinear: {support: resize_bilinear}
tf.image.resize_nearest_neighbor: {support: resize_nearest_neighbor}
tf.image.resize_bicubic: {support: resize_bicubic}
tf.image.resize_area: {support: resize_area}
tf.contrib.framework.nest.flatten_up_to: {support: flatten_up_to}
tf.contrib.framework.nest.map_structure_up_to: {support: map_structure_up_to}

# Distributions
tf.distributions.Normal: {support: Normal, makes: distribution, unsupported: [validate_args]}
tf.distributions.Uniform: {support: Uniform, makes: distribution, unsupported: [validate_args]}
tf.distributions.Categorical: {support: Categorical, makes: distribution, unsupported: [validate_args]}
tf.distributions.Bernoulli: {support: Bernoulli, makes: distribution, unsupported: [validate_args]}
tf.distributions.Beta: {support: Beta, makes: distribution, unsupported: [validate_args]}
tf.distributions.Laplace: {support: Laplace, makes: distribution, unsupported: [validate_args]}
tf.contrib.distributions.OneHotCategorical:
  {support: OneHotCategorical, makes: distribution, unsupported: [validate_args]}
tf.distributions.kl_divergence: {support: kl_divergence}
tf.contrib.distributions.MultivariateNormalDiag:
  {support: MultivariateNormalDiag, makes: distribution, unsupported: [validate_args, scale_identity_multiplier]}

# Programs' surroundings
tf.app.flags: {support: flags, makes: constant}
tf.app.run: {support: run_app, makes: python}
tf.contrib.training.HParams: {support: HParams, makes: python, unsupported: [hparam_def]}
tf.contrib.learn.preprocessing.VocabularyProcessor: {support: VocabularyProcessor, makes: python}
tf.contrib.learn.preprocessing.CategoricalVocabulary:
  {support: CategoricalVocabulary, makes: python, ignored: [support_reverse]}
tf.contrib.learn.preprocessing.tokenizer: {support: tokenizer, makes: python}
tf.examples.tutorials.mnist.input_data.read_data_sets:
  {support: read_data_sets, makes: python, unsupported: [fake_data], parameters: [train_dir, fake_data, one_hot, dtype,
   reshape, validation_size, seed, source_url]}

# Initializers
tf.zeros_initializer: {support: zeros_initializer, makes: python}
tf.ones_initializer: {support: ones_initializer, makes: python}
tf.constant_initializer: {support: constant_initializer, makes: python}
tf.random_uniform_initializer: {support: random_uniform_initializer, makes: python}
tf.random_normal_initializer: {support: random_normal_initializer, makes: python}
tf.truncated_normal_initializer: {support: truncated_normal_initializer, makes: python}
tf.uniform_unit_scaling_initializer: {support: uniform_unit_scaling_initializer, makes: python}
tf.variance_scaling_initializer: {support: variance_scaling_initializer, makes: python}
tf.glorot_uniform_initializer: {support: glorot_uniform_initializer, makes: python}
tf.glorot_normal_initializer: {support: glorot_normal_initializer, makes: python}
tf.orthogonal_initializer: {support: orthogonal_initializer, makes: python}
tf.initializers.identity: {support: identity_initializer, makes: python}
tf.initializers.he_normal: {support: he_normal_initializer, makes: python}
tf.initializers.he_uniform: {support: he_uniform_initializer, makes: python}
tf.initializers.lecun_normal: {support: lecun_normal_initializer, makes: python}
tf.initializers.lecun_uniform: {support: lecun_uniform_initializer, makes: python}
tf.contrib.layers.xavier_initializer: {support: xavier_initializer, makes: python}
tf.contrib.layers.variance_scaling_initializer: {support: contrib_variance_scaling_initializer, makes: python}

# Regularizers
tf.contrib.layers.l1_regularizer: {support: l1_regularizer, makes: python, ignored: [scope]}
tf.contrib.layers.l2_regularizer: {support: l2_regularizer, makes: python, ignored: [scope]}
tf.contrib.layers.l1_l2_regularizer: {support: l1_l2_regularizer, makes: python, ignored: [scope]}
tf.contrib.layers.sum_regularizer: {support: sum_regularizer, makes: python, ignored: [scope]}
tf.contrib.layers.apply_regularization: {support: apply_regularization, makes: loss}

# tf.layers. A layer object, like a cell, creates its variables when it is first called.
tf.layers.dense: {support: dense, makes: variables, positional: 12}
tf.layers.conv1d: {support: conv1d, makes: variables, positional: 17}
tf.layers.conv2d: {support: conv2d, makes: variables, positional: 17}
tf.layers.conv3d: {support: conv3d, makes: variables, positional: 17}
tf.layers.conv2d_transpose: {support: conv2d_transpose, makes: variables, positional: 16}
tf.layers.conv3d_transpose: {support: conv3d_transpose, makes: variables, positional: 16}
tf.layers.separable_conv2d: {support: separable_conv2d, makes: variables, positional: 15}
tf.layers.batch_normalization:
  {support: batch_normalization, makes: variables, unsupported: [renorm, virtual_batch_size, adjustment], positional:
   14, ignored: [renorm_clipping, renorm_momentum]}
tf.layers.dropout: {support: dropout}
tf.layers.flatten: {support: flatten}
tf.layers.max_pooling1d: {support: max_pooling1d}
tf.layers.max_pooling2d: {support: max_pooling2d}
tf.layers.max_pooling3d: {support: max_pooling3d}
tf.layers.average_pooling1d: {support: average_pooling1d}
tf.layers.average_pooling2d: {support: average_pooling2d}
tf.layers.average_pooling3d: {support: average_pooling3d}
tf.layers.Layer: {support: Layer, makes: cell}
tf.layers.Dense: {support: Dense, makes: cell}
tf.layers.Conv1D: {support: Conv1D, makes: cell}
tf.layers.Conv2D: {support: Conv2D, makes: cell}
tf.layers.Conv3D: {support: Conv3D, makes: cell}
tf.layers.Conv2DTranspose: {support: Conv2DTranspose, makes: cell}
tf.layers.Conv3DTranspose: {support: Conv3DTranspose, makes: cell}
tf.layers.SeparableConv2D: {support: SeparableConv2D, makes: cell, positional: 14}
tf.layers.Dropout: {support: Dropout, makes: cell}
tf.layers.Flatten: {support: Flatten, makes: cell}
tf.layers.MaxPooling1D: {support: MaxPooling1D, makes: cell}
tf.layers.MaxPooling2D: {support: MaxPooling2D, makes: cell}
tf.layers.MaxPooling3D: {support: MaxPooling3D, makes: cell}
tf.layers.AveragePooling1D: {support: AveragePooling1D, makes: cell}
tf.layers.AveragePooling2D: {support: AveragePooling2D, makes: cell}
tf.layers.AveragePooling3D: {support: AveragePooling3D, makes: cell}
tf.layers.BatchNormalization:
  {support: BatchNormalization, makes: cell, unsupported: [renorm, virtual_batch_size, adjustment], ignored:
   [renorm_clipping, renorm_momentum]}

# slim and contrib.layers
tf.contrib.layers.fully_connected: {support: fully_connected, makes: variables}
tf.contrib.layers.layer_norm: {support: layer_norm, makes: variables}
tf.contrib.layers.instance_norm: {support: instance_norm, makes: variables}
tf.contrib.layers.group_norm: {support: group_norm, makes: variables, ignored: [mean_close_to_zero]}
tf.contrib.layers.embed_sequence: {support: embed_sequence, makes: variables}
tf.contrib.layers.repeat: {support: repeat_layer, makes: variables}
tf.contrib.layers.stack: {support: stack_layers, makes: variables}
tf.contrib.layers.linear: {support: slim_linear, makes: variables}
tf.contrib.layers.relu: {support: slim_relu, makes: variables}
tf.contrib.layers.relu6: {support: slim_relu6, makes: variables}
tf.contrib.layers.convolution: {support: slim_convolution, makes: variables, positional: 19, ignored: [conv_dims]}
tf.contrib.layers.conv1d: {support: slim_conv1d, makes: variables}
tf.contrib.layers.conv2d: {support: slim_conv2d, makes: variables}
tf.contrib.layers.conv3d: {support: slim_conv3d, makes: variables}
tf.contrib.layers.conv2d_transpose: {support: slim_conv2d_transpose, makes: variables}
tf.contrib.layers.separable_conv2d: {support: slim_separable_conv2d, makes: variables, positional: 12}
tf.contrib.layers.bias_add: {support: slim_bias_add, makes: variables}
tf.contrib.layers.batch_norm:
  {support: batch_norm, makes: variables, unsupported: [batch_weights, zero_debias_moving_mean, renorm, adjustment],
   ignored: [renorm_clipping, renorm_decay]}
tf.contrib.layers.max_pool2d: {support: max_pool2d}
tf.contrib.layers.max_pool3d: {support: max_pool3d}
tf.contrib.layers.avg_pool2d: {support: avg_pool2d}
tf.contrib.layers.avg_pool3d: {support: avg_pool3d}
tf.contrib.layers.one_hot_encoding: {support: one_hot_encoding}
tf.contrib.layers.maxout: {support: maxout, ignored: [scope]}
tf.contrib.layers.unit_norm: {support: unit_norm, ignored: [scope]}
tf.contrib.layers.flatten: {support: slim_flatten}
tf.contrib.layers.dropout: {support: slim_dropout}
tf.contrib.layers.softmax: {support: slim_softmax}
tf.contrib.slim.utils.collect_named_outputs: {support: collect_named_outputs}
tf.contrib.slim.utils.convert_collection_to_dict: {support: convert_collection_to_dict}
tf.contrib.framework.arg_scope: {support: arg_scope, makes: python}
tf.contrib.framework.add_arg_scope: {support: add_arg_scope, makes: python}
tf.contrib.framework.variable:
  {support: slim_variable, makes: variables, unsupported: [partitioner], positional: 9, ignored: [caching_device]}
tf.contrib.framework.model_variable:
  {support: model_variable, makes: variables, unsupported: [partitioner], positional: 7, ignored: [caching_device]}
tf.contrib.framework.add_model_variable: {support: add_model_variable, makes: variables}

# Recurrent code
tf.nn.rnn_cell.RNNCell: {support: RNNCell, makes: cell}
tf.nn.rnn_cell.BasicRNNCell: {support: BasicRNNCell, makes: cell}
tf.nn.rnn_cell.GRUCell: {support: GRUCell, makes: cell}
tf.nn.rnn_cell.BasicLSTMCell: {support: BasicLSTMCell, makes: cell}
tf.nn.rnn_cell.MultiRNNCell: {support: MultiRNNCell, makes: cell}
tf.nn.rnn_cell.ResidualWrapper: {support: ResidualWrapper, makes: cell}
tf.nn.rnn_cell.DeviceWrapper: {support: DeviceWrapper, makes: cell}
tf.nn.rnn_cell.LSTMCell: {support: LSTMCell, makes: cell, unsupported: [num_unit_shards, num_proj_shards]}
tf.nn.rnn_cell.DropoutWrapper:
  {support: DropoutWrapper, makes: cell, unsupported: [dropout_state_filter_visitor], parameters: [cell,
   input_keep_prob, output_keep_prob, state_keep_prob, variational_recurrent, input_size, dtype, seed,
   dropout_state_filter_visitor], ignored: [input_size]}
tf.nn.rnn_cell.LSTMStateTuple: {support: LSTMStateTuple}
tf.contrib.rnn.LayerRNNCell: {support: LayerRNNCell, makes: cell}
tf.contrib.rnn.LSTMBlockCell: {support: LSTMBlockCell, makes: cell}
tf.contrib.rnn.NASCell: {support: NASCell, makes: cell}
tf.contrib.rnn.LayerNormBasicLSTMCell: {support: LayerNormBasicLSTMCell, makes: cell, ignored: [input_size]}
tf.contrib.rnn.InputProjectionWrapper: {support: InputProjectionWrapper, makes: cell, ignored: [input_size]}
tf.contrib.rnn.OutputProjectionWrapper: {support: OutputProjectionWrapper, makes: cell}
tf.contrib.rnn.EmbeddingWrapper: {support: EmbeddingWrapper, makes: cell}
tf.contrib.rnn.HighwayWrapper: {support: HighwayWrapper, makes: cell}
tf.contrib.rnn.AttentionCellWrapper: {support: AttentionCellWrapper, makes: cell}
tf.contrib.rnn.ConvLSTMCell: {support: ConvLSTMCell, makes: cell, ignored: [initializers]}
tf.contrib.rnn.Conv2DLSTMCell:
  {support: Conv2DLSTMCell, makes: cell, extra: [input_shape, output_channels, kernel_shape, use_bias, skip_connection,
   forget_bias, initializers], ignored: [initializers]}
tf.nn.dynamic_rnn: {support: dynamic_rnn, makes: variables}
tf.nn.static_rnn: {support: static_rnn, makes: variables}
tf.nn.bidirectional_dynamic_rnn: {support: bidirectional_dynamic_rnn, makes: variables}
tf.nn.static_bidirectional_rnn: {support: static_bidirectional_rnn, makes: variables}
tf.contrib.rnn.stack_bidirectional_rnn: {support: stack_bidirectional_rnn, makes: variables}
tf.contrib.rnn.stack_bidirectional_dynamic_rnn: {support: stack_bidirectional_dynamic_rnn, makes: variables}
tf.contrib.rnn.python.ops.core_rnn_cell._linear: {support: cell_linear, makes: variables}
tf.contrib.legacy_seq2seq.rnn_decoder: {support: rnn_decoder, makes: variables}
tf.contrib.legacy_seq2seq.basic_rnn_seq2seq: {support: basic_rnn_seq2seq, makes: variables}
tf.contrib.legacy_seq2seq.tied_rnn_seq2seq: {support: tied_rnn_seq2seq, makes: variables}
tf.contrib.legacy_seq2seq.attention_decoder: {support: attention_decoder, makes: variables}
tf.contrib.legacy_seq2seq.embedding_rnn_decoder: {support: embedding_rnn_decoder, makes: variables}
tf.contrib.legacy_seq2seq.embedding_rnn_seq2seq: {support: embedding_rnn_seq2seq, makes: variables}
tf.contrib.legacy_seq2seq.embedding_attention_decoder: {support: embedding_attention_decoder, makes: variables}
tf.contrib.legacy_seq2seq.embedding_attention_seq2seq: {support: embedding_attention_seq2seq, makes: variables}
tf.contrib.legacy_seq2seq.model_with_buckets: {support: model_with_buckets, makes: variables, ignored: [name]}
tf.contrib.legacy_seq2seq.sequence_loss_by_example: {support: sequence_loss_by_example}
tf.contrib.legacy_seq2seq.sequence_loss: {support: legacy_sequence_loss}
tf.contrib.seq2seq.sequence_loss: {support: sequence_loss}
tf.contrib.crf.crf_log_likelihood: {support: crf_log_likelihood, makes: variables}
tf.contrib.crf.crf_sequence_score: {support: crf_sequence_score}
tf.contrib.crf.crf_log_norm: {support: crf_log_norm}
tf.contrib.crf.crf_decode: {support: crf_decode}
tf.contrib.crf.viterbi_decode: {support: viterbi_decode, makes: python}

# contrib.seq2seq. Helpers, decoders and attention mechanisms hold tensors, so each trace makes its own.
tf.contrib.seq2seq.Helper: {support: Helper}
tf.contrib.seq2seq.CustomHelper: {support: CustomHelper}
tf.contrib.seq2seq.TrainingHelper: {support: TrainingHelper}
tf.contrib.seq2seq.ScheduledEmbeddingTrainingHelper: {support: ScheduledEmbeddingTrainingHelper}
tf.contrib.seq2seq.InferenceHelper: {support: InferenceHelper}
tf.contrib.seq2seq.GreedyEmbeddingHelper: {support: GreedyEmbeddingHelper}
tf.contrib.seq2seq.SampleEmbeddingHelper: {support: SampleEmbeddingHelper}
tf.contrib.seq2seq.Decoder: {support: Decoder}
tf.contrib.seq2seq.BasicDecoder: {support: BasicDecoder}
tf.contrib.seq2seq.BasicDecoderOutput: {support: BasicDecoderOutput}
tf.contrib.seq2seq.BeamSearchDecoderOutput: {support: BeamSearchDecoderOutput}
tf.contrib.seq2seq.BeamSearchDecoderState: {support: BeamSearchDecoderState}
tf.contrib.seq2seq.FinalBeamSearchDecoderOutput: {support: FinalBeamSearchDecoderOutput}
tf.contrib.seq2seq.AttentionWrapperState: {support: AttentionWrapperState}
tf.contrib.seq2seq.tile_batch: {support: tile_batch}
tf.contrib.seq2seq.gather_tree: {support: gather_tree}
tf.contrib.seq2seq.hardmax: {support: hardmax}
tf.contrib.seq2seq.BeamSearchDecoder: {support: BeamSearchDecoder, unsupported: [coverage_penalty_weight]}
tf.contrib.seq2seq.dynamic_decode: {support: dynamic_decode, makes: variables, extra: []}
tf.contrib.seq2seq.BahdanauAttention: {support: BahdanauAttention, makes: variables, ignored: [name]}
tf.contrib.seq2seq.LuongAttention: {support: LuongAttention, makes: variables, ignored: [name]}
tf.contrib.seq2seq.AttentionWrapper: {support: AttentionWrapper, makes: cell}

# Losses
tf.losses.Reduction: {support: Reduction, makes: constant}
tf.losses.add_loss: {support: add_loss, makes: loss}
tf.losses.compute_weighted_loss: {support: compute_weighted_loss, makes: loss}
tf.losses.absolute_difference: {support: absolute_difference, makes: loss}
tf.losses.mean_squared_error: {support: mean_squared_error, makes: loss}
tf.losses.hinge_loss: {support: hinge_loss, makes: loss}
tf.losses.huber_loss: {support: huber_loss, makes: loss}
tf.losses.log_loss: {support: log_loss, makes: loss}
tf.losses.cosine_distance: {support: cosine_distance, makes: loss, positional: 7}
tf.losses.sigmoid_cross_entropy: {support: sigmoid_cross_entropy, makes: loss}
tf.losses.softmax_cross_entropy: {support: softmax_cross_entropy, makes: loss}
tf.losses.sparse_softmax_cross_entropy: {support: sparse_softmax_cross_entropy, makes: loss}
tf.losses.get_losses: {support: get_losses, makes: variables}
tf.losses.get_regularization_losses: {support: get_regularization_losses, makes: variables}
tf.losses.get_regularization_loss: {support: get_regularization_loss, makes: variables}
tf.losses.get_total_loss: {support: get_total_loss, makes: variables}
tf.contrib.losses.absolute_difference: {support: slim_absolute_difference, makes: loss}
tf.contrib.losses.mean_squared_error: {support: slim_mean_squared_error, makes: loss}
tf.contrib.losses.log_loss: {support: slim_log_loss, makes: loss}
tf.contrib.losses.sigmoid_cross_entropy: {support: slim_sigmoid_cross_entropy, makes: loss}
tf.contrib.losses.softmax_cross_entropy: {support: slim_softmax_cross_entropy, makes: loss}
tf.contrib.losses.sparse_softmax_cross_entropy: {support: slim_sparse_softmax_cross_entropy, makes: loss}
tf.contrib.losses.add_loss: {support: add_loss, makes: loss}
tf.contrib.losses.get_losses: {support: get_losses, makes: variables}
tf.contrib.losses.get_regularization_losses: {support: get_regularization_losses, makes: variables}
tf.contrib.losses.get_total_loss: {support: get_total_loss, makes: variables}

# Metrics
tf.metrics.mean: {support: mean_metric, makes: metric}
tf.metrics.accuracy: {support: accuracy_metric, makes: metric}
tf.metrics.mean_absolute_error: {support: mean_absolute_error_metric, makes: metric}
tf.metrics.mean_squared_error: {support: mean_squared_error_metric, makes: metric}
tf.metrics.root_mean_squared_error: {support: root_mean_squared_error_metric, makes: metric}
tf.metrics.percentage_below: {support: percentage_below_metric, makes: metric}
tf.metrics.true_positives: {support: true_positives_metric, makes: metric}
tf.metrics.true_negatives: {support: true_negatives_metric, makes: metric}
tf.metrics.false_positives: {support: false_positives_metric, makes: metric}
tf.metrics.false_negatives: {support: false_negatives_metric, makes: metric}
tf.metrics.precision: {support: precision_metric, makes: metric}
tf.metrics.recall: {support: recall_metric, makes: metric}
tf.metrics.auc: {support: auc_metric, makes: metric}
tf.metrics.mean_iou: {support: mean_iou_metric, makes: metric}
tf.metrics.mean_per_class_accuracy: {support: mean_per_class_accuracy_metric, makes: metric}
tf.contrib.metrics.streaming_mean: {support: mean_metric, makes: metric}
tf.contrib.metrics.streaming_accuracy: {support: streaming_accuracy, makes: metric}
tf.contrib.metrics.streaming_precision: {support: streaming_precision, makes: metric}
tf.contrib.metrics.streaming_recall: {support: streaming_recall, makes: metric}
tf.contrib.metrics.streaming_auc: {support: streaming_auc, makes: metric}
tf.contrib.metrics.streaming_mean_absolute_error: {support: streaming_mean_absolute_error, makes: metric}
tf.contrib.metrics.streaming_mean_squared_error: {support: streaming_mean_squared_error, makes: metric}
tf.contrib.metrics.streaming_root_mean_squared_error: {support: streaming_root_mean_squared_error, makes: metric}
tf.contrib.metrics.accuracy: {support: batch_accuracy}
