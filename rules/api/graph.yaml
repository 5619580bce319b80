# Graph constructs that the lift rewrites itself, with the rule that reports each.
tf.placeholder: TFM201
tf.placeholder_with_default: TFM201
tf.sparse_placeholder: TFM201
tf.Session: TFM202
tf.InteractiveSession: TFM202
tf.get_default_session: TFM202
tf.Graph: TFM202
tf.get_default_graph: TFM202
tf.reset_default_graph: TFM202
tf.ConfigProto: TFM202
tf.GPUOptions: TFM202
tf.GraphOptions: TFM202
tf.OptimizerOptions: TFM202
tf.train.global_step: TFM202
tf.Print: TFM301
tfsnippet.utils.create_session: TFM405
tfsnippet.utils.get_default_session_or_error: TFM405
