# TF1 names that become a piece of tf2_support.py: variables, collections, training, checkpoints, summaries and data.

# Scopes and variables
tf.AUTO_REUSE: {support: AUTO_REUSE, makes: constant}
tf.Variable: {support: new_variable, makes: variables, unsupported: [variable_def, import_scope]}
tf.VariableScope: {support: VariableScope, makes: python, positional: 7, only: {name_scope: []}}
tf.get_local_variable: {support: get_local_variable, makes: variables, unsupported: [partitioner], ignored: [trainable]}
tf.get_variable: {support: get_variable, makes: variables, unsupported: [partitioner]}
tf.get_variable_scope: {support: get_variable_scope, makes: python}
tf.make_template: {support: make_template, makes: python}
tf.name_scope: {support: name_scope, makes: python, ignored: [values]}
tf.no_regularizer: {support: no_regularizer, makes: python, ignored: [_]}
tf.variable_scope:
  {support: variable_scope, makes: python, unsupported: [partitioner], ignored: [values, caching_device, use_resource]}
tf.contrib.framework.get_name_scope: {support: get_name_scope, makes: python}
tf.contrib.framework.local_variable: {support: local_variable, makes: variables, ignored: [use_resource]}

# Collections
tf.GraphKeys: {support: GraphKeys, makes: constant}
tf.add_to_collection: {support: add_to_collection, makes: python}
tf.add_to_collections: {support: add_to_collections, makes: python}
tf.all_variables: {support: global_variables, makes: python}
tf.get_collection: {support: get_collection, makes: python}
tf.get_collection_ref: {support: get_collection_ref, makes: python}
tf.global_variables: {support: global_variables, makes: python}
tf.local_variables: {support: local_variables, makes: python}
tf.model_variables: {support: model_variables, makes: python}
tf.moving_average_variables: {support: moving_average_variables, makes: python}
tf.trainable_variables: {support: trainable_variables, makes: python}
tf.contrib.framework.filter_variables: {support: filter_variables, makes: python}
tf.contrib.framework.get_local_variables: {support: get_local_variables, makes: python}
tf.contrib.framework.get_model_variables: {support: get_model_variables, makes: python}
tf.contrib.framework.get_trainable_variables: {support: get_trainable_variables, makes: python}
tf.contrib.framework.get_unique_variable: {support: get_unique_variable, makes: python}
tf.contrib.framework.get_variables: {support: get_variables, makes: python}
tf.contrib.framework.get_variables_by_name: {support: get_variables_by_name, makes: python}
tf.contrib.framework.get_variables_by_suffix: {support: get_variables_by_suffix, makes: python}
tf.contrib.framework.get_variables_to_restore: {support: get_variables_to_restore, makes: python}
tf.contrib.slim.model_analyzer.analyze_vars: {support: analyze_vars, makes: python}

# Initializer ops: each returns an Update, and changes nothing until that is performed.
tf.global_variables_initializer: {support: global_variables_initializer, makes: update}
tf.initialize_all_tables: {support: tables_initializer, makes: update}
tf.initialize_all_variables: {support: global_variables_initializer, makes: update}
tf.initialize_local_variables: {support: local_variables_initializer, makes: update}
tf.initialize_variables: {support: variables_initializer, makes: update}
tf.local_variables_initializer: {support: local_variables_initializer, makes: update}
tf.tables_initializer: {support: tables_initializer, makes: update}
tf.variables_initializer: {support: variables_initializer, makes: update}

# The global step
tf.train.create_global_step: {support: create_global_step, makes: variables}
tf.train.get_global_step: {support: get_global_step, makes: variables}
tf.train.get_or_create_global_step: {support: get_or_create_global_step, makes: variables}
tf.contrib.framework.create_global_step: {support: create_global_step, makes: variables}
tf.contrib.framework.get_global_step: {support: get_global_step, makes: variables}
tf.contrib.framework.get_or_create_global_step: {support: get_or_create_global_step, makes: variables}

# Optimizers
tf.train.AdadeltaOptimizer: {support: AdadeltaOptimizer, makes: optimizer}
tf.train.AdagradDAOptimizer: {support: AdagradDAOptimizer, makes: optimizer}
tf.train.AdagradOptimizer: {support: AdagradOptimizer, makes: optimizer}
tf.train.AdamOptimizer: {support: AdamOptimizer, makes: optimizer}
tf.train.FtrlOptimizer: {support: FtrlOptimizer, makes: optimizer}
tf.train.GradientDescentOptimizer: {support: GradientDescentOptimizer, makes: optimizer}
tf.train.MomentumOptimizer: {support: MomentumOptimizer, makes: optimizer}
tf.train.Optimizer: {support: Optimizer, makes: optimizer}
tf.train.ProximalAdagradOptimizer: {support: ProximalAdagradOptimizer, makes: optimizer}
tf.train.ProximalGradientDescentOptimizer: {support: ProximalGradientDescentOptimizer, makes: optimizer}
tf.train.RMSPropOptimizer: {support: RMSPropOptimizer, makes: optimizer}
tf.contrib.layers.optimize_loss: {support: optimize_loss, makes: update, ignored: [colocate_gradients_with_ops]}
tf.contrib.opt.AdamWOptimizer: {support: AdamWOptimizer, makes: optimizer}
tf.contrib.opt.LazyAdamOptimizer: {support: LazyAdamOptimizer, makes: optimizer}
tf.contrib.opt.MomentumWOptimizer: {support: MomentumWOptimizer, makes: optimizer}
tf.contrib.opt.NadamOptimizer: {support: NadamOptimizer, makes: optimizer}
tf.contrib.opt.ScipyOptimizerInterface:
  {support: ScipyOptimizerInterface, makes: python, unsupported: [equalities, inequalities]}
tf.contrib.slim.learning.clip_gradient_norms: {support: clip_gradient_norms}
tf.contrib.slim.learning.create_train_op:
  {support: create_train_op, makes: update, ignored: [colocate_gradients_with_ops]}
tf.contrib.slim.learning.multiply_gradients: {support: multiply_gradients}

# Learning rates and averages
tf.train.ExponentialMovingAverage: {support: ExponentialMovingAverage, makes: python}
tf.train.cosine_decay: {support: cosine_decay}
tf.train.cosine_decay_restarts: {support: cosine_decay_restarts}
tf.train.exponential_decay: {support: exponential_decay}
tf.train.inverse_time_decay: {support: inverse_time_decay}
tf.train.linear_cosine_decay: {support: linear_cosine_decay}
tf.train.natural_exp_decay: {support: natural_exp_decay}
tf.train.noisy_linear_cosine_decay: {support: noisy_linear_cosine_decay}
tf.train.piecewise_constant: {support: piecewise_constant}
tf.train.polynomial_decay: {support: polynomial_decay}
tf.python.training.moving_averages.assign_moving_average:
  {support: assign_moving_average, makes: update, parameters: [variable, value, decay, zero_debias, name]}

# Checkpoints
tf.train.NewCheckpointReader: {support: NewCheckpointReader, makes: python}
tf.train.Saver:
  {support: Saver, makes: python, unsupported: [saver_def, builder, defer_build], ignored: [restore_sequentially, filename]}
tf.train.SaverDef.V1: {support: CHECKPOINT_FORMAT_V1, makes: constant}
tf.train.SaverDef.V2: {support: CHECKPOINT_FORMAT_V2, makes: constant}
tf.train.checkpoint_exists: {support: checkpoint_exists, makes: python}
tf.train.init_from_checkpoint: {support: init_from_checkpoint, makes: variables}

# Summaries
tf.HistogramProto: {support: HistogramProto, makes: python}
tf.Summary: {support: Summary, makes: python}
tf.summary.FileWriter: {support: SummaryWriter, makes: python, unsupported: [session], ignored: [graph_def]}
tf.summary.audio: {support: audio_summary, makes: summary}
tf.summary.histogram: {support: histogram_summary, makes: summary}
tf.summary.image: {support: image_summary, makes: summary}
tf.summary.merge: {support: merge_summaries}
tf.summary.merge_all: {support: merge_all_summaries}
tf.summary.scalar: {support: scalar_summary, makes: summary}
tf.summary.text: {support: text_summary, makes: summary}
tf.train.summary_iterator: {support: summary_iterator, makes: python}

# Data
tf.SparseTensorValue: {support: SparseTensorValue, makes: python}
tf.data.Iterator.from_structure: {support: iterator_from_structure, makes: python}
tf.data.get_output_shapes: {support: output_shapes, makes: python}
tf.data.get_output_types: {support: output_types, makes: python}
tf.data.make_initializable_iterator: {support: initializable_iterator, makes: python, ignored: [shared_name]}
tf.data.make_one_shot_iterator: {support: one_shot_iterator, makes: python}

# tfsnippet
tfsnippet.utils.VarScopeObject: {support: VarScopeObject, makes: python}
tfsnippet.utils.VariableSaver: {support: VariableSaver, makes: python}
tfsnippet.utils.auto_reuse_variables: {support: auto_reuse_variables, makes: python}
tfsnippet.utils.ensure_variables_initialized: {support: ensure_variables_initialized, makes: python}
tfsnippet.utils.flatten: {support: flatten_front}
tfsnippet.utils.get_batch_size: {support: get_batch_size}
tfsnippet.utils.get_uninitialized_variables: {support: get_uninitialized_variables, makes: python}
tfsnippet.utils.get_variables_as_dict: {support: get_variables_as_dict, makes: python}
tfsnippet.utils.global_reuse: {support: global_reuse, makes: python}
tfsnippet.utils.instance_reuse: {support: instance_reuse, makes: python}
tfsnippet.utils.int_shape: {support: int_shape, makes: python}
tfsnippet.utils.reopen_variable_scope: {support: reopen_variable_scope, makes: python}
tfsnippet.utils.root_variable_scope: {support: root_variable_scope, makes: python}
tfsnippet.utils.unflatten: {support: unflatten_front}
