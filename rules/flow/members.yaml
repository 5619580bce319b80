# The attributes and methods of TensorFlow objects that analysis/models/tensorflow_methods.py models. Any other is a blocker.
# Each list holds glob patterns. "KIND members" applies to the nodes of that kind.

tensor members: [device, dtype, eval, get_shape, graph, name, op, run, set_shape, shape]
variable members:
  [assign, assign_add, assign_sub, constraint, count_up_to, device, dtype, eval, gather_nd, get_shape, graph,
   initial_value, initialized_value, initializer, load, name, op, read_value, "scatter_*", set_shape, shape, sparse_read,
   trainable, value]
op members: [graph, name, run]
session members: [as_default, close, graph, graph_def, run]
graph members: [add_to_collection, as_default, as_graph_def, finalize, get_collection, get_tensor_by_name, node]
context members: [__enter__, __exit__]
scope members:
  [dtype, get_collection, global_variables, local_variables, name, original_name_scope, reuse, reuse_variables,
   set_caching_device, set_custom_getter, set_dtype, set_initializer, set_regularizer, set_use_resource,
   trainable_variables]
saver members: [last_checkpoints, recover_last_checkpoints, restore, save]
writer members: [add_graph, add_summary, close, flush, get_logdir]
dataset members:
  [apply, batch, cache, concatenate, element_spec, enumerate, filter, flat_map, from_*, interleave, list_files,
   make_initializable_iterator, make_one_shot_iterator, map, output_shapes, output_types, padded_batch, prefetch, range,
   repeat, shard, shuffle, skip, take, unbatch, window, with_options, zip]
iterator members: [element_spec, get_next, initializer, make_initializer, output_shapes, output_types]
optimizer members: [apply_gradients, compute_gradients, get_name, get_slot, get_slot_names, minimize, variables]
average members: [apply, average, average_name, name, variables_to_restore]
scipy members: [minimize, variables]
object members: [name, variable_scope]
layer members: # also of cells and templates
  ["*able_weights", add_variable, add_weight, apply, beta, bias, call, count_params, data_format, depthwise_kernel,
   dilation_rate, dtype, filters, gamma, get_initial_state, kernel, kernel_size, losses, moving_mean, moving_variance,
   name, output_size, padding, pointwise_kernel, pool_size, rate, scope_name, state_size, strides, trainable, units,
   use_bias, "*_variables", variables, weights, zero_state]
keras layer members:
  [bias, dtype, filters, kernel, trainable, units, use_bias, "*_variables", variables, "*able_weights", weights]
distribution members:
  [allow_nan_stats, batch_shape, batch_shape_tensor, cdf, "concentration[01]", covariance, cross_entropy, dtype,
   entropy, event_shape, event_shape_tensor, event_size, high, is_scalar_batch, is_scalar_event, kl_divergence, loc,
   log_cdf, log_prob, log_survival_function, logits, low, mean, mode, prob, probs, quantile, range, sample, scale,
   stddev, survival_function, total_concentration, validate_args, variance]
linear operator members: [determinant, diag_part, log_abs_determinant, matmul, matvec, solve, solvevec, to_dense, trace]

# The members of a result that is not one dense tensor: a TensorArray, a sparse tensor, a named tuple or a dict.
structure methods:
  [_asdict, _replace, clone, close, concat, copy, gather, get, identity, initialize, items, keys, next_inputs, read,
   sample, scatter, size, split, stack, step, to_sparse, to_tensor, unstack, write, zero_state]
structure fields:
  [alignment_history, alignments, argmax, attention, attention_state, batch_size, beam_search_decoder_output, c,
   cell_state, count, dense_shape, finished, flow, h, idx, indices, lengths, log_probs, out, output, parent_ids,
   predicted_ids, q, r, rnn_output, sample_id, sampled_candidates, sampled_expected_count, scores, time,
   true_expected_count, values, y]

# What an attribute evaluates to. A member that is not in these lists, or in "structure fields", is a method.
python attributes:
  [allow_nan_stats, constraint, data_format, device, dilation_rate, dtype, element_spec, filters, kernel_size,
   last_checkpoints, "output_*", padding, pool_size, rate, reuse, state_size, strides, trainable, units, use_bias,
   validate_args]
shape attributes: [batch_shape, event_shape, shape]
variable attributes: [beta, bias, gamma, "*kernel", moving_mean, moving_variance]
distribution parameters:
  ["concentration[01]", event_size, high, loc, logits, low, probs, scale, total_concentration]
