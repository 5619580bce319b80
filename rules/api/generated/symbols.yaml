# Each TF 1.15 symbol: its parameters, its native twin or changed namesake, its compat.v1 name.
# Written by tools/generate_api.py from TensorFlow 1.15.5 and 2.22.1. Do not edit.
tf.AUTO_REUSE: {"kind": "constant", "v1": "tf.AUTO_REUSE"}
tf.AggregationMethod: {"kind": "callable", "parameters": [], "native": "tf.AggregationMethod", "v1": "tf.AggregationMethod"}
tf.Assert: {"kind": "callable", "parameters": ["condition", "data", "summarize", "name"], "native": "tf.Assert", "v1": "tf.Assert"}
tf.AttrValue: {"kind": "callable", "v1": "tf.AttrValue"}
tf.COMPILER_VERSION: {"kind": "constant", "native": "tf.version.COMPILER_VERSION", "v1": "tf.COMPILER_VERSION"}
tf.CXX11_ABI_FLAG: {"kind": "constant", "native": "tf.sysconfig.CXX11_ABI_FLAG", "v1": "tf.CXX11_ABI_FLAG"}
tf.ConditionalAccumulator: {"kind": "callable", "parameters": ["dtype", "shape", "shared_name", "name", "reduction_type"], "v1": "tf.ConditionalAccumulator"}
tf.ConditionalAccumulatorBase: {"kind": "callable", "parameters": ["dtype", "shape", "accumulator_ref"], "v1": "tf.ConditionalAccumulatorBase"}
tf.ConfigProto: {"kind": "callable", "v1": "tf.ConfigProto"}
tf.CriticalSection: {"kind": "callable", "parameters": ["name", "shared_name", "critical_section_def", "import_scope"], "native": "tf.CriticalSection", "v1": "tf.CriticalSection"}
tf.DType: {"kind": "callable", "parameters": ["type_enum"], "native": "tf.DType", "v1": "tf.DType"}
tf.DeviceSpec: {"kind": "callable", "parameters": ["job", "replica", "task", "device_type", "device_index"], "namesake": "tf.DeviceSpec", "v1": "tf.DeviceSpec"}
tf.Dimension: {"kind": "callable", "parameters": ["value"], "v1": "tf.Dimension"}
tf.Event: {"kind": "callable", "v1": "tf.Event"}
tf.FIFOQueue: {"kind": "callable", "parameters": ["capacity", "dtypes", "shapes", "names", "shared_name", "name"], "native": "tf.queue.FIFOQueue", "v1": "tf.FIFOQueue"}
tf.FixedLenFeature: {"kind": "callable", "parameters": ["shape", "dtype", "default_value"], "native": "tf.io.FixedLenFeature", "v1": "tf.FixedLenFeature"}
tf.FixedLenSequenceFeature: {"kind": "callable", "parameters": ["shape", "dtype", "allow_missing", "default_value"], "native": "tf.io.FixedLenSequenceFeature", "v1": "tf.FixedLenSequenceFeature"}
tf.FixedLengthRecordReader: {"kind": "callable", "parameters": ["record_bytes", "header_bytes", "footer_bytes", "hop_bytes", "name", "encoding"], "v1": "tf.FixedLengthRecordReader"}
tf.GIT_VERSION: {"kind": "constant", "native": "tf.version.GIT_VERSION", "v1": "tf.GIT_VERSION"}
tf.GPUOptions: {"kind": "callable", "v1": "tf.GPUOptions"}
tf.GRAPH_DEF_VERSION: {"kind": "constant", "native": "tf.version.GRAPH_DEF_VERSION", "v1": "tf.GRAPH_DEF_VERSION"}
tf.GRAPH_DEF_VERSION_MIN_CONSUMER: {"kind": "constant", "native": "tf.version.GRAPH_DEF_VERSION_MIN_CONSUMER", "v1": "tf.GRAPH_DEF_VERSION_MIN_CONSUMER"}
tf.GRAPH_DEF_VERSION_MIN_PRODUCER: {"kind": "constant", "native": "tf.version.GRAPH_DEF_VERSION_MIN_PRODUCER", "v1": "tf.GRAPH_DEF_VERSION_MIN_PRODUCER"}
tf.GradientTape: {"kind": "callable", "parameters": ["persistent", "watch_accessed_variables"], "native": "tf.GradientTape", "v1": "tf.GradientTape"}
tf.Graph: {"kind": "callable", "parameters": [], "native": "tf.Graph", "v1": "tf.Graph"}
tf.GraphDef: {"kind": "callable", "v1": "tf.GraphDef"}
tf.GraphKeys: {"kind": "callable", "parameters": [], "v1": "tf.GraphKeys"}
tf.GraphOptions: {"kind": "callable", "v1": "tf.GraphOptions"}
tf.HistogramProto: {"kind": "callable", "v1": "tf.HistogramProto"}
tf.IdentityReader: {"kind": "callable", "parameters": ["name"], "v1": "tf.IdentityReader"}
tf.IndexedSlices: {"kind": "callable", "parameters": ["values", "indices", "dense_shape"], "native": "tf.IndexedSlices", "v1": "tf.IndexedSlices"}
tf.IndexedSlicesSpec: {"kind": "callable", "parameters": ["shape", "dtype", "indices_dtype", "dense_shape_dtype", "indices_shape"], "native": "tf.IndexedSlicesSpec", "v1": "tf.IndexedSlicesSpec"}
tf.InteractiveSession: {"kind": "callable", "parameters": ["target", "graph", "config"], "v1": "tf.InteractiveSession"}
tf.LMDBReader: {"kind": "callable", "parameters": ["name", "options"], "v1": "tf.LMDBReader"}
tf.LogMessage: {"kind": "callable", "v1": "tf.LogMessage"}
tf.MONOLITHIC_BUILD: {"kind": "constant", "native": "tf.sysconfig.MONOLITHIC_BUILD", "v1": "tf.MONOLITHIC_BUILD"}
tf.MetaGraphDef: {"kind": "callable", "v1": "tf.MetaGraphDef"}
tf.Module: {"kind": "callable", "parameters": ["name"], "native": "tf.Module", "v1": "tf.Module"}
tf.NameAttrList: {"kind": "callable", "v1": "tf.NameAttrList"}
tf.NoGradient: {"kind": "callable", "parameters": ["op_type"], "native": "tf.no_gradient", "v1": "tf.NoGradient"}
tf.NodeDef: {"kind": "callable", "v1": "tf.NodeDef"}
tf.OpError: {"kind": "callable", "parameters": ["node_def", "op", "message", "error_code"], "native": "tf.errors.OpError", "v1": "tf.OpError"}
tf.Operation: {"kind": "callable", "parameters": ["node_def", "g", "inputs", "output_types", "control_inputs", "input_types", "original_op", "op_def"], "native": "tf.Operation", "v1": "tf.Operation"}
tf.OptimizerOptions: {"kind": "callable", "v1": "tf.OptimizerOptions"}
tf.OptionalSpec: {"kind": "callable", "parameters": ["value_structure"], "native": "tf.OptionalSpec", "v1": "tf.OptionalSpec"}
tf.PaddingFIFOQueue: {"kind": "callable", "parameters": ["capacity", "dtypes", "shapes", "names", "shared_name", "name"], "native": "tf.queue.PaddingFIFOQueue", "v1": "tf.PaddingFIFOQueue"}
tf.Print: {"kind": "callable", "parameters": ["input_", "data", "message", "first_n", "summarize", "name"], "v1": "tf.Print"}
tf.PriorityQueue: {"kind": "callable", "parameters": ["capacity", "types", "shapes", "names", "shared_name", "name"], "native": "tf.queue.PriorityQueue", "v1": "tf.PriorityQueue"}
tf.QUANTIZED_DTYPES: {"kind": "constant", "native": "tf.dtypes.QUANTIZED_DTYPES", "v1": "tf.QUANTIZED_DTYPES"}
tf.QueueBase: {"kind": "callable", "parameters": ["dtypes", "shapes", "names", "queue_ref"], "native": "tf.queue.QueueBase", "v1": "tf.QueueBase"}
tf.RaggedTensor: {"kind": "callable", "parameters": ["values", "row_splits", "cached_row_lengths", "cached_value_rowids", "cached_nrows", "internal"], "native": "tf.RaggedTensor", "v1": "tf.RaggedTensor"}
tf.RaggedTensorSpec: {"kind": "callable", "parameters": ["shape", "dtype", "ragged_rank", "row_splits_dtype"], "native": "tf.RaggedTensorSpec", "v1": "tf.RaggedTensorSpec"}
tf.RandomShuffleQueue: {"kind": "callable", "parameters": ["capacity", "min_after_dequeue", "dtypes", "shapes", "names", "seed", "shared_name", "name"], "native": "tf.queue.RandomShuffleQueue", "v1": "tf.RandomShuffleQueue"}
tf.ReaderBase: {"kind": "callable", "parameters": ["reader_ref", "supports_serialize"], "v1": "tf.ReaderBase"}
tf.RegisterGradient: {"kind": "callable", "parameters": ["op_type"], "native": "tf.RegisterGradient", "v1": "tf.RegisterGradient"}
tf.RunMetadata: {"kind": "callable", "v1": "tf.RunMetadata"}
tf.RunOptions: {"kind": "callable", "v1": "tf.RunOptions"}
tf.Session: {"kind": "callable", "parameters": ["target", "graph", "config"], "v1": "tf.Session"}
tf.SessionLog: {"kind": "callable", "v1": "tf.SessionLog"}
tf.SparseConditionalAccumulator: {"kind": "callable", "parameters": ["dtype", "shape", "shared_name", "name", "reduction_type"], "v1": "tf.SparseConditionalAccumulator"}
tf.SparseFeature: {"kind": "callable", "parameters": ["index_key", "value_key", "dtype", "size", "already_sorted"], "native": "tf.io.SparseFeature", "v1": "tf.SparseFeature"}
tf.SparseTensor: {"kind": "callable", "parameters": ["indices", "values", "dense_shape"], "native": "tf.SparseTensor", "v1": "tf.SparseTensor"}
tf.SparseTensorSpec: {"kind": "callable", "parameters": ["shape", "dtype"], "native": "tf.SparseTensorSpec", "v1": "tf.SparseTensorSpec"}
tf.SparseTensorValue: {"kind": "callable", "parameters": ["indices", "values", "dense_shape"], "v1": "tf.SparseTensorValue"}
tf.Summary: {"kind": "callable", "v1": "tf.Summary"}
tf.SummaryMetadata: {"kind": "callable", "v1": "tf.SummaryMetadata"}
tf.TFRecordReader: {"kind": "callable", "parameters": ["name", "options"], "v1": "tf.TFRecordReader"}
tf.Tensor: {"kind": "callable", "parameters": ["op", "value_index", "dtype"], "native": "tf.Tensor", "v1": "tf.Tensor"}
tf.TensorArray: {"kind": "callable", "parameters": ["dtype", "size", "dynamic_size", "clear_after_read", "tensor_array_name", "handle", "flow", "infer_shape", "element_shape", "colocate_with_first_write_call", "name"], "native": "tf.TensorArray", "v1": "tf.TensorArray"}
tf.TensorArraySpec: {"kind": "callable", "parameters": ["element_shape", "dtype", "dynamic_size", "infer_shape"], "native": "tf.TensorArraySpec", "v1": "tf.TensorArraySpec"}
tf.TensorInfo: {"kind": "callable", "v1": "tf.TensorInfo"}
tf.TensorShape: {"kind": "callable", "parameters": ["dims"], "native": "tf.TensorShape", "v1": "tf.TensorShape"}
tf.TensorSpec: {"kind": "callable", "parameters": ["shape", "dtype", "name"], "native": "tf.TensorSpec", "v1": "tf.TensorSpec"}
tf.TextLineReader: {"kind": "callable", "parameters": ["skip_header_lines", "name"], "v1": "tf.TextLineReader"}
tf.TypeSpec: {"kind": "callable", "parameters": [], "native": "tf.TypeSpec", "v1": "tf.TypeSpec"}
tf.UnconnectedGradients: {"kind": "callable", "parameters": ["value", "names", "module", "qualname", "type", "start"], "native": "tf.UnconnectedGradients", "v1": "tf.UnconnectedGradients"}
tf.VERSION: {"kind": "constant", "native": "tf.version.VERSION", "v1": "tf.VERSION"}
tf.VarLenFeature: {"kind": "callable", "parameters": ["dtype"], "native": "tf.io.VarLenFeature", "v1": "tf.VarLenFeature"}
tf.Variable: {"kind": "callable", "parameters": [], "open": true, "namesake": "tf.Variable", "v1": "tf.Variable"}
tf.VariableAggregation: {"kind": "callable", "parameters": ["value", "names", "module", "qualname", "type", "start"], "namesake": "tf.VariableAggregation", "v1": "tf.VariableAggregation"}
tf.VariableScope: {"kind": "callable", "parameters": ["reuse", "name", "initializer", "regularizer", "caching_device", "partitioner", "custom_getter", "name_scope", "dtype", "use_resource", "constraint"], "v1": "tf.VariableScope"}
tf.VariableSynchronization: {"kind": "callable", "parameters": ["value", "names", "module", "qualname", "type", "start"], "native": "tf.VariableSynchronization", "v1": "tf.VariableSynchronization"}
tf.WholeFileReader: {"kind": "callable", "parameters": ["name"], "v1": "tf.WholeFileReader"}
tf.abs: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.abs", "v1": "tf.abs"}
tf.accumulate_n: {"kind": "callable", "parameters": ["inputs", "shape", "tensor_dtype", "name"], "native": "tf.math.accumulate_n", "v1": "tf.accumulate_n"}
tf.acos: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.acos", "v1": "tf.acos"}
tf.acosh: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.acosh", "v1": "tf.acosh"}
tf.add: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.add", "v1": "tf.add"}
tf.add_check_numerics_ops: {"kind": "callable", "parameters": [], "v1": "tf.add_check_numerics_ops"}
tf.add_n: {"kind": "callable", "parameters": ["inputs", "name"], "native": "tf.add_n", "v1": "tf.add_n"}
tf.add_to_collection: {"kind": "callable", "parameters": ["name", "value"], "v1": "tf.add_to_collection"}
tf.add_to_collections: {"kind": "callable", "parameters": ["names", "value"], "v1": "tf.add_to_collections"}
tf.all_variables: {"kind": "callable", "parameters": [], "v1": "tf.all_variables"}
tf.angle: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.math.angle", "v1": "tf.angle"}
tf.app: {"kind": "module", "v1": "tf.app"}
tf.app.flags: {"kind": "module", "v1": "tf.app.flags"}
tf.app.flags.ArgumentParser: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.ArgumentParser"}
tf.app.flags.ArgumentSerializer: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.ArgumentSerializer"}
tf.app.flags.BaseListParser: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.BaseListParser"}
tf.app.flags.BooleanFlag: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.BooleanFlag"}
tf.app.flags.BooleanParser: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.BooleanParser"}
tf.app.flags.CantOpenFlagFileError: {"kind": "callable", "v1": "tf.app.flags.CantOpenFlagFileError"}
tf.app.flags.CsvListSerializer: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.CsvListSerializer"}
tf.app.flags.DEFINE: {"kind": "callable", "parameters": ["parser", "name", "default", "help", "flag_values", "serializer", "module_name", "required"], "open": true, "v1": "tf.app.flags.DEFINE"}
tf.app.flags.DEFINE_alias: {"kind": "callable", "parameters": ["name", "original_name", "flag_values", "module_name"], "v1": "tf.app.flags.DEFINE_alias"}
tf.app.flags.DEFINE_bool: {"kind": "callable", "parameters": ["name", "default", "help", "flag_values", "module_name", "required"], "open": true, "v1": "tf.app.flags.DEFINE_bool"}
tf.app.flags.DEFINE_enum: {"kind": "callable", "parameters": ["name", "default", "enum_values", "help", "flag_values", "module_name", "required"], "open": true, "v1": "tf.app.flags.DEFINE_enum"}
tf.app.flags.DEFINE_enum_class: {"kind": "callable", "parameters": ["name", "default", "enum_class", "help", "flag_values", "module_name", "case_sensitive", "required"], "open": true, "v1": "tf.app.flags.DEFINE_enum_class"}
tf.app.flags.DEFINE_flag: {"kind": "callable", "parameters": ["flag", "flag_values", "module_name", "required"], "v1": "tf.app.flags.DEFINE_flag"}
tf.app.flags.DEFINE_float: {"kind": "callable", "parameters": ["name", "default", "help", "lower_bound", "upper_bound", "flag_values", "required"], "open": true, "v1": "tf.app.flags.DEFINE_float"}
tf.app.flags.DEFINE_integer: {"kind": "callable", "parameters": ["name", "default", "help", "lower_bound", "upper_bound", "flag_values", "required"], "open": true, "v1": "tf.app.flags.DEFINE_integer"}
tf.app.flags.DEFINE_list: {"kind": "callable", "parameters": ["name", "default", "help", "flag_values", "required"], "open": true, "v1": "tf.app.flags.DEFINE_list"}
tf.app.flags.DEFINE_multi: {"kind": "callable", "parameters": ["parser", "serializer", "name", "default", "help", "flag_values", "module_name", "required"], "open": true, "v1": "tf.app.flags.DEFINE_multi"}
tf.app.flags.DEFINE_multi_enum: {"kind": "callable", "parameters": ["name", "default", "enum_values", "help", "flag_values", "case_sensitive", "required"], "open": true, "v1": "tf.app.flags.DEFINE_multi_enum"}
tf.app.flags.DEFINE_multi_enum_class: {"kind": "callable", "parameters": ["name", "default", "enum_class", "help", "flag_values", "module_name", "case_sensitive", "required"], "open": true, "v1": "tf.app.flags.DEFINE_multi_enum_class"}
tf.app.flags.DEFINE_multi_float: {"kind": "callable", "parameters": ["name", "default", "help", "lower_bound", "upper_bound", "flag_values", "required"], "open": true, "v1": "tf.app.flags.DEFINE_multi_float"}
tf.app.flags.DEFINE_multi_integer: {"kind": "callable", "parameters": ["name", "default", "help", "lower_bound", "upper_bound", "flag_values", "required"], "open": true, "v1": "tf.app.flags.DEFINE_multi_integer"}
tf.app.flags.DEFINE_multi_string: {"kind": "callable", "parameters": ["name", "default", "help", "flag_values", "required"], "open": true, "v1": "tf.app.flags.DEFINE_multi_string"}
tf.app.flags.DEFINE_spaceseplist: {"kind": "callable", "parameters": ["name", "default", "help", "comma_compat", "flag_values", "required"], "open": true, "v1": "tf.app.flags.DEFINE_spaceseplist"}
tf.app.flags.DEFINE_string: {"kind": "callable", "parameters": ["name", "default", "help", "flag_values", "required"], "open": true, "v1": "tf.app.flags.DEFINE_string"}
tf.app.flags.DuplicateFlagError: {"kind": "callable", "v1": "tf.app.flags.DuplicateFlagError"}
tf.app.flags.EnumClassFlag: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.EnumClassFlag"}
tf.app.flags.EnumClassListSerializer: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.EnumClassListSerializer"}
tf.app.flags.EnumClassParser: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.EnumClassParser"}
tf.app.flags.EnumClassSerializer: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.EnumClassSerializer"}
tf.app.flags.EnumFlag: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.EnumFlag"}
tf.app.flags.EnumParser: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.EnumParser"}
tf.app.flags.Error: {"kind": "callable", "v1": "tf.app.flags.Error"}
tf.app.flags.FLAGS: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.FLAGS"}
tf.app.flags.Flag: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.Flag"}
tf.app.flags.FlagHolder: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.FlagHolder"}
tf.app.flags.FlagNameConflictsWithMethodError: {"kind": "callable", "v1": "tf.app.flags.FlagNameConflictsWithMethodError"}
tf.app.flags.FlagValues: {"kind": "callable", "parameters": [], "v1": "tf.app.flags.FlagValues"}
tf.app.flags.FloatParser: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.FloatParser"}
tf.app.flags.IllegalFlagValueError: {"kind": "callable", "v1": "tf.app.flags.IllegalFlagValueError"}
tf.app.flags.IntegerParser: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.IntegerParser"}
tf.app.flags.ListParser: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.ListParser"}
tf.app.flags.ListSerializer: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.ListSerializer"}
tf.app.flags.MultiEnumClassFlag: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.MultiEnumClassFlag"}
tf.app.flags.MultiFlag: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.MultiFlag"}
tf.app.flags.UnparsedFlagAccessError: {"kind": "callable", "v1": "tf.app.flags.UnparsedFlagAccessError"}
tf.app.flags.UnrecognizedFlagError: {"kind": "callable", "parameters": ["flagname", "flagvalue", "suggestions"], "v1": "tf.app.flags.UnrecognizedFlagError"}
tf.app.flags.ValidationError: {"kind": "callable", "v1": "tf.app.flags.ValidationError"}
tf.app.flags.WhitespaceSeparatedListParser: {"kind": "callable", "parameters": [], "open": true, "v1": "tf.app.flags.WhitespaceSeparatedListParser"}
tf.app.flags.adopt_module_key_flags: {"kind": "callable", "parameters": ["module", "flag_values"], "v1": "tf.app.flags.adopt_module_key_flags"}
tf.app.flags.declare_key_flag: {"kind": "callable", "parameters": ["flag_name", "flag_values"], "v1": "tf.app.flags.declare_key_flag"}
tf.app.flags.disclaim_key_flags: {"kind": "callable", "parameters": [], "v1": "tf.app.flags.disclaim_key_flags"}
tf.app.flags.doc_to_help: {"kind": "callable", "parameters": ["doc"], "v1": "tf.app.flags.doc_to_help"}
tf.app.flags.flag_dict_to_args: {"kind": "callable", "parameters": ["flag_map", "multi_flags"], "v1": "tf.app.flags.flag_dict_to_args"}
tf.app.flags.get_help_width: {"kind": "callable", "parameters": [], "v1": "tf.app.flags.get_help_width"}
tf.app.flags.mark_bool_flags_as_mutual_exclusive: {"kind": "callable", "parameters": ["flag_names", "required", "flag_values"], "v1": "tf.app.flags.mark_bool_flags_as_mutual_exclusive"}
tf.app.flags.mark_flag_as_required: {"kind": "callable", "parameters": ["flag_name", "flag_values"], "v1": "tf.app.flags.mark_flag_as_required"}
tf.app.flags.mark_flags_as_mutual_exclusive: {"kind": "callable", "parameters": ["flag_names", "required", "flag_values"], "v1": "tf.app.flags.mark_flags_as_mutual_exclusive"}
tf.app.flags.mark_flags_as_required: {"kind": "callable", "parameters": ["flag_names", "flag_values"], "v1": "tf.app.flags.mark_flags_as_required"}
tf.app.flags.multi_flags_validator: {"kind": "callable", "parameters": ["flag_names", "message", "flag_values"], "v1": "tf.app.flags.multi_flags_validator"}
tf.app.flags.override_value: {"kind": "callable", "parameters": ["flag_holder", "value"], "v1": "tf.app.flags.override_value"}
tf.app.flags.register_multi_flags_validator: {"kind": "callable", "parameters": ["flag_names", "multi_flags_checker", "message", "flag_values"], "v1": "tf.app.flags.register_multi_flags_validator"}
tf.app.flags.register_validator: {"kind": "callable", "parameters": ["flag_name", "checker", "message", "flag_values"], "v1": "tf.app.flags.register_validator"}
tf.app.flags.set_default: {"kind": "callable", "parameters": ["flag_holder", "value"], "v1": "tf.app.flags.set_default"}
tf.app.flags.text_wrap: {"kind": "callable", "parameters": ["text", "length", "indent", "firstline_indent"], "v1": "tf.app.flags.text_wrap"}
tf.app.flags.tf_decorator: {"kind": "module", "v1": "tf.app.flags.tf_decorator"}
tf.app.flags.tf_decorator.TFDecorator: {"kind": "callable", "parameters": ["decorator_name", "target", "decorator_doc", "decorator_argspec"], "v1": "tf.app.flags.tf_decorator.TFDecorator"}
tf.app.flags.tf_decorator.inspect: {"kind": "module", "v1": "tf.app.flags.tf_decorator.inspect"}
tf.app.flags.tf_decorator.make_decorator: {"kind": "callable", "parameters": ["target", "decorator_func", "decorator_name", "decorator_doc", "decorator_argspec"], "v1": "tf.app.flags.tf_decorator.make_decorator"}
tf.app.flags.tf_decorator.rewrap: {"kind": "callable", "parameters": ["decorator_func", "previous_target", "new_target"], "v1": "tf.app.flags.tf_decorator.rewrap"}
tf.app.flags.tf_decorator.tf_stack: {"kind": "module"}
tf.app.flags.tf_decorator.tf_stack.CurrentModuleFilter: {"kind": "callable", "parameters": []}
tf.app.flags.tf_decorator.tf_stack.StackFrame: {"kind": "callable"}
tf.app.flags.tf_decorator.tf_stack.StackTraceFilter: {"kind": "callable", "parameters": []}
tf.app.flags.tf_decorator.tf_stack.StackTraceMapper: {"kind": "callable", "parameters": []}
tf.app.flags.tf_decorator.tf_stack.StackTraceTransform: {"kind": "callable", "parameters": []}
tf.app.flags.tf_decorator.tf_stack.TB_CODEDICT: {"kind": "constant"}
tf.app.flags.tf_decorator.tf_stack.TB_FILENAME: {"kind": "constant"}
tf.app.flags.tf_decorator.tf_stack.TB_FUNCNAME: {"kind": "constant"}
tf.app.flags.tf_decorator.tf_stack.TB_LINENO: {"kind": "constant"}
tf.app.flags.tf_decorator.tf_stack.collections: {"kind": "module"}
tf.app.flags.tf_decorator.tf_stack.convert_stack: {"kind": "callable", "parameters": ["stack", "include_func_start_lineno"]}
tf.app.flags.tf_decorator.tf_stack.extract_stack: {"kind": "callable", "parameters": ["limit"]}
tf.app.flags.tf_decorator.tf_stack.linecache: {"kind": "module"}
tf.app.flags.tf_decorator.tf_stack.six: {"kind": "module"}
tf.app.flags.tf_decorator.tf_stack.threading: {"kind": "module"}
tf.app.flags.tf_decorator.unwrap: {"kind": "callable", "parameters": ["maybe_tf_decorator"], "v1": "tf.app.flags.tf_decorator.unwrap"}
tf.app.flags.validator: {"kind": "callable", "parameters": ["flag_name", "message", "flag_values"], "v1": "tf.app.flags.validator"}
tf.app.run: {"kind": "callable", "parameters": ["main", "argv"], "v1": "tf.app.run"}
tf.arg_max: {"kind": "callable", "parameters": ["input", "dimension", "output_type", "name"], "v1": "tf.arg_max"}
tf.arg_min: {"kind": "callable", "parameters": ["input", "dimension", "output_type", "name"], "v1": "tf.arg_min"}
tf.argmax: {"kind": "callable", "parameters": ["input", "axis", "name", "dimension", "output_type"], "namesake": "tf.argmax", "v1": "tf.argmax"}
tf.argmin: {"kind": "callable", "parameters": ["input", "axis", "name", "dimension", "output_type"], "namesake": "tf.argmin", "v1": "tf.argmin"}
tf.argsort: {"kind": "callable", "parameters": ["values", "axis", "direction", "stable", "name"], "native": "tf.argsort", "v1": "tf.argsort"}
tf.as_dtype: {"kind": "callable", "parameters": ["type_value"], "native": "tf.as_dtype", "v1": "tf.as_dtype"}
tf.as_string: {"kind": "callable", "parameters": ["input", "precision", "scientific", "shortest", "width", "fill", "name"], "native": "tf.as_string", "v1": "tf.as_string"}
tf.asin: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.asin", "v1": "tf.asin"}
tf.asinh: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.asinh", "v1": "tf.asinh"}
tf.assert_equal: {"kind": "callable", "parameters": ["x", "y", "data", "summarize", "message", "name"], "namesake": "tf.assert_equal", "v1": "tf.assert_equal"}
tf.assert_greater: {"kind": "callable", "parameters": ["x", "y", "data", "summarize", "message", "name"], "namesake": "tf.assert_greater", "v1": "tf.assert_greater"}
tf.assert_greater_equal: {"kind": "callable", "parameters": ["x", "y", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_greater_equal", "v1": "tf.assert_greater_equal"}
tf.assert_integer: {"kind": "callable", "parameters": ["x", "message", "name"], "namesake": "tf.debugging.assert_integer", "v1": "tf.assert_integer"}
tf.assert_less: {"kind": "callable", "parameters": ["x", "y", "data", "summarize", "message", "name"], "namesake": "tf.assert_less", "v1": "tf.assert_less"}
tf.assert_less_equal: {"kind": "callable", "parameters": ["x", "y", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_less_equal", "v1": "tf.assert_less_equal"}
tf.assert_near: {"kind": "callable", "parameters": ["x", "y", "rtol", "atol", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_near", "v1": "tf.assert_near"}
tf.assert_negative: {"kind": "callable", "parameters": ["x", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_negative", "v1": "tf.assert_negative"}
tf.assert_non_negative: {"kind": "callable", "parameters": ["x", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_non_negative", "v1": "tf.assert_non_negative"}
tf.assert_non_positive: {"kind": "callable", "parameters": ["x", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_non_positive", "v1": "tf.assert_non_positive"}
tf.assert_none_equal: {"kind": "callable", "parameters": ["x", "y", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_none_equal", "v1": "tf.assert_none_equal"}
tf.assert_positive: {"kind": "callable", "parameters": ["x", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_positive", "v1": "tf.assert_positive"}
tf.assert_proper_iterable: {"kind": "callable", "parameters": ["values"], "native": "tf.debugging.assert_proper_iterable", "v1": "tf.assert_proper_iterable"}
tf.assert_rank: {"kind": "callable", "parameters": ["x", "rank", "data", "summarize", "message", "name"], "namesake": "tf.assert_rank", "v1": "tf.assert_rank"}
tf.assert_rank_at_least: {"kind": "callable", "parameters": ["x", "rank", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_rank_at_least", "v1": "tf.assert_rank_at_least"}
tf.assert_rank_in: {"kind": "callable", "parameters": ["x", "ranks", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_rank_in", "v1": "tf.assert_rank_in"}
tf.assert_same_float_dtype: {"kind": "callable", "parameters": ["tensors", "dtype"], "native": "tf.debugging.assert_same_float_dtype", "v1": "tf.assert_same_float_dtype"}
tf.assert_scalar: {"kind": "callable", "parameters": ["tensor", "name", "message"], "namesake": "tf.debugging.assert_scalar", "v1": "tf.assert_scalar"}
tf.assert_type: {"kind": "callable", "parameters": ["tensor", "tf_type", "message", "name"], "namesake": "tf.debugging.assert_type", "v1": "tf.assert_type"}
tf.assert_variables_initialized: {"kind": "callable", "parameters": ["var_list"], "v1": "tf.assert_variables_initialized"}
tf.assign: {"kind": "callable", "parameters": ["ref", "value", "validate_shape", "use_locking", "name"], "v1": "tf.assign"}
tf.assign_add: {"kind": "callable", "parameters": ["ref", "value", "use_locking", "name"], "v1": "tf.assign_add"}
tf.assign_sub: {"kind": "callable", "parameters": ["ref", "value", "use_locking", "name"], "v1": "tf.assign_sub"}
tf.atan: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.atan", "v1": "tf.atan"}
tf.atan2: {"kind": "callable", "parameters": ["y", "x", "name"], "native": "tf.atan2", "v1": "tf.atan2"}
tf.atanh: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.atanh", "v1": "tf.atanh"}
tf.audio: {"kind": "module", "namesake": "tf.audio", "v1": "tf.audio"}
tf.audio.decode_wav: {"kind": "callable", "parameters": ["contents", "desired_channels", "desired_samples", "name"], "native": "tf.audio.decode_wav", "v1": "tf.audio.decode_wav"}
tf.audio.encode_wav: {"kind": "callable", "parameters": ["audio", "sample_rate", "name"], "native": "tf.audio.encode_wav", "v1": "tf.audio.encode_wav"}
tf.autograph: {"kind": "module", "namesake": "tf.autograph", "v1": "tf.autograph"}
tf.autograph.experimental: {"kind": "module", "namesake": "tf.autograph.experimental", "v1": "tf.autograph.experimental"}
tf.autograph.experimental.Feature: {"kind": "callable", "parameters": ["value", "names", "module", "qualname", "type", "start"], "native": "tf.autograph.experimental.Feature", "v1": "tf.autograph.experimental.Feature"}
tf.autograph.experimental.do_not_convert: {"kind": "callable", "parameters": ["func"], "native": "tf.autograph.experimental.do_not_convert", "v1": "tf.autograph.experimental.do_not_convert"}
tf.autograph.experimental.set_loop_options: {"kind": "callable", "parameters": ["parallel_iterations", "back_prop", "swap_memory", "maximum_iterations"], "native": "tf.autograph.experimental.set_loop_options", "v1": "tf.autograph.experimental.set_loop_options"}
tf.autograph.set_verbosity: {"kind": "callable", "parameters": ["level", "alsologtostdout"], "native": "tf.autograph.set_verbosity", "v1": "tf.autograph.set_verbosity"}
tf.autograph.to_code: {"kind": "callable", "parameters": ["entity", "recursive", "arg_values", "arg_types", "indentation", "experimental_optional_features"], "namesake": "tf.autograph.to_code", "v1": "tf.autograph.to_code"}
tf.autograph.to_graph: {"kind": "callable", "parameters": ["entity", "recursive", "arg_values", "arg_types", "experimental_optional_features"], "namesake": "tf.autograph.to_graph", "v1": "tf.autograph.to_graph"}
tf.autograph.trace: {"kind": "callable", "parameters": [], "open": true, "native": "tf.autograph.trace", "v1": "tf.autograph.trace"}
tf.batch_gather: {"kind": "callable", "parameters": ["params", "indices", "name"], "v1": "tf.batch_gather"}
tf.batch_scatter_update: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.batch_scatter_update"}
tf.batch_to_space: {"kind": "callable", "parameters": ["input", "crops", "block_size", "name", "block_shape"], "namesake": "tf.batch_to_space", "v1": "tf.batch_to_space"}
tf.batch_to_space_nd: {"kind": "callable", "parameters": ["input", "block_shape", "crops", "name"], "v1": "tf.batch_to_space_nd"}
tf.betainc: {"kind": "callable", "parameters": ["a", "b", "x", "name"], "native": "tf.math.betainc", "v1": "tf.betainc"}
tf.bfloat16: {"kind": "constant", "native": "tf.bfloat16", "v1": "tf.bfloat16"}
tf.bincount: {"kind": "callable", "parameters": ["arr", "weights", "minlength", "maxlength", "dtype"], "namesake": "tf.math.bincount", "v1": "tf.bincount"}
tf.bitcast: {"kind": "callable", "parameters": ["input", "type", "name"], "native": "tf.bitcast", "v1": "tf.bitcast"}
tf.bitwise: {"kind": "module", "namesake": "tf.bitwise", "v1": "tf.bitwise"}
tf.bitwise.bitwise_and: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.bitwise.bitwise_and", "v1": "tf.bitwise.bitwise_and"}
tf.bitwise.bitwise_or: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.bitwise.bitwise_or", "v1": "tf.bitwise.bitwise_or"}
tf.bitwise.bitwise_xor: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.bitwise.bitwise_xor", "v1": "tf.bitwise.bitwise_xor"}
tf.bitwise.invert: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.bitwise.invert", "v1": "tf.bitwise.invert"}
tf.bitwise.left_shift: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.bitwise.left_shift", "v1": "tf.bitwise.left_shift"}
tf.bitwise.right_shift: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.bitwise.right_shift", "v1": "tf.bitwise.right_shift"}
tf.bool: {"kind": "constant", "native": "tf.bool", "v1": "tf.bool"}
tf.boolean_mask: {"kind": "callable", "parameters": ["tensor", "mask", "name", "axis"], "namesake": "tf.boolean_mask", "v1": "tf.boolean_mask"}
tf.broadcast_dynamic_shape: {"kind": "callable", "parameters": ["shape_x", "shape_y"], "native": "tf.broadcast_dynamic_shape", "v1": "tf.broadcast_dynamic_shape"}
tf.broadcast_static_shape: {"kind": "callable", "parameters": ["shape_x", "shape_y"], "native": "tf.broadcast_static_shape", "v1": "tf.broadcast_static_shape"}
tf.broadcast_to: {"kind": "callable", "parameters": ["input", "shape", "name"], "native": "tf.broadcast_to", "v1": "tf.broadcast_to"}
tf.case: {"kind": "callable", "parameters": ["pred_fn_pairs", "default", "exclusive", "strict", "name"], "namesake": "tf.case", "v1": "tf.case"}
tf.cast: {"kind": "callable", "parameters": ["x", "dtype", "name"], "native": "tf.cast", "v1": "tf.cast"}
tf.ceil: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.ceil", "v1": "tf.ceil"}
tf.check_numerics: {"kind": "callable", "parameters": ["tensor", "message", "name"], "native": "tf.debugging.check_numerics", "v1": "tf.check_numerics"}
tf.cholesky: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.linalg.cholesky", "v1": "tf.cholesky"}
tf.cholesky_solve: {"kind": "callable", "parameters": ["chol", "rhs", "name"], "native": "tf.linalg.cholesky_solve", "v1": "tf.cholesky_solve"}
tf.clip_by_average_norm: {"kind": "callable", "parameters": ["t", "clip_norm", "name"], "v1": "tf.clip_by_average_norm"}
tf.clip_by_global_norm: {"kind": "callable", "parameters": ["t_list", "clip_norm", "use_norm", "name"], "native": "tf.clip_by_global_norm", "v1": "tf.clip_by_global_norm"}
tf.clip_by_norm: {"kind": "callable", "parameters": ["t", "clip_norm", "axes", "name"], "native": "tf.clip_by_norm", "v1": "tf.clip_by_norm"}
tf.clip_by_value: {"kind": "callable", "parameters": ["t", "clip_value_min", "clip_value_max", "name"], "native": "tf.clip_by_value", "v1": "tf.clip_by_value"}
tf.colocate_with: {"kind": "callable", "parameters": ["op", "ignore_existing"], "v1": "tf.colocate_with"}
tf.compat: {"kind": "module", "namesake": "tf.compat", "v1": "tf.compat"}
tf.compat.as_bytes: {"kind": "callable", "parameters": ["bytes_or_text", "encoding"], "native": "tf.compat.as_bytes", "v1": "tf.compat.as_bytes"}
tf.compat.as_str: {"kind": "callable", "parameters": ["bytes_or_text", "encoding"], "native": "tf.compat.as_str", "v1": "tf.compat.as_str"}
tf.compat.as_str_any: {"kind": "callable", "parameters": ["value"], "native": "tf.compat.as_str_any", "v1": "tf.compat.as_str_any"}
tf.compat.bytes_or_text_types: {"kind": "constant", "native": "tf.compat.bytes_or_text_types", "v1": "tf.compat.bytes_or_text_types"}
tf.compat.complex_types: {"kind": "constant", "native": "tf.compat.complex_types", "v1": "tf.compat.complex_types"}
tf.compat.forward_compatibility_horizon: {"kind": "callable", "parameters": ["year", "month", "day"], "native": "tf.compat.forward_compatibility_horizon", "v1": "tf.compat.forward_compatibility_horizon"}
tf.compat.forward_compatible: {"kind": "callable", "parameters": ["year", "month", "day"], "native": "tf.compat.forward_compatible", "v1": "tf.compat.forward_compatible"}
tf.compat.integral_types: {"kind": "constant", "native": "tf.compat.integral_types", "v1": "tf.compat.integral_types"}
tf.compat.path_to_str: {"kind": "callable", "parameters": ["path"], "native": "tf.compat.path_to_str", "v1": "tf.compat.path_to_str"}
tf.compat.real_types: {"kind": "constant", "native": "tf.compat.real_types", "v1": "tf.compat.real_types"}
tf.compat.v1: {"kind": "module", "namesake": "tf.compat.v1", "v1": "tf.compat.v1"}
tf.compat.v2: {"kind": "module", "namesake": "tf.compat.v2", "v1": "tf.compat.v2"}
tf.complex: {"kind": "callable", "parameters": ["real", "imag", "name"], "native": "tf.complex", "v1": "tf.complex"}
tf.complex128: {"kind": "constant", "native": "tf.complex128", "v1": "tf.complex128"}
tf.complex64: {"kind": "constant", "native": "tf.complex64", "v1": "tf.complex64"}
tf.concat: {"kind": "callable", "parameters": ["values", "axis", "name"], "native": "tf.concat", "v1": "tf.concat"}
tf.cond: {"kind": "callable", "parameters": ["pred", "true_fn", "false_fn", "strict", "name", "fn1", "fn2"], "namesake": "tf.cond", "v1": "tf.cond"}
tf.config: {"kind": "module", "namesake": "tf.config", "v1": "tf.config"}
tf.config.experimental: {"kind": "module", "namesake": "tf.config.experimental", "v1": "tf.config.experimental"}
tf.config.experimental.VirtualDeviceConfiguration: {"kind": "callable", "parameters": ["memory_limit"], "native": "tf.config.experimental.VirtualDeviceConfiguration", "v1": "tf.config.experimental.VirtualDeviceConfiguration"}
tf.config.experimental.get_device_policy: {"kind": "callable", "parameters": [], "native": "tf.config.experimental.get_device_policy", "v1": "tf.config.experimental.get_device_policy"}
tf.config.experimental.get_memory_growth: {"kind": "callable", "parameters": ["device"], "native": "tf.config.experimental.get_memory_growth", "v1": "tf.config.experimental.get_memory_growth"}
tf.config.experimental.get_synchronous_execution: {"kind": "callable", "parameters": [], "native": "tf.config.experimental.get_synchronous_execution", "v1": "tf.config.experimental.get_synchronous_execution"}
tf.config.experimental.get_virtual_device_configuration: {"kind": "callable", "parameters": ["device"], "native": "tf.config.experimental.get_virtual_device_configuration", "v1": "tf.config.experimental.get_virtual_device_configuration"}
tf.config.experimental.get_visible_devices: {"kind": "callable", "parameters": ["device_type"], "native": "tf.config.get_visible_devices", "v1": "tf.config.experimental.get_visible_devices"}
tf.config.experimental.list_logical_devices: {"kind": "callable", "parameters": ["device_type"], "native": "tf.config.list_logical_devices", "v1": "tf.config.experimental.list_logical_devices"}
tf.config.experimental.list_physical_devices: {"kind": "callable", "parameters": ["device_type"], "native": "tf.config.list_physical_devices", "v1": "tf.config.experimental.list_physical_devices"}
tf.config.experimental.set_device_policy: {"kind": "callable", "parameters": ["device_policy"], "native": "tf.config.experimental.set_device_policy", "v1": "tf.config.experimental.set_device_policy"}
tf.config.experimental.set_memory_growth: {"kind": "callable", "parameters": ["device", "enable"], "native": "tf.config.experimental.set_memory_growth", "v1": "tf.config.experimental.set_memory_growth"}
tf.config.experimental.set_synchronous_execution: {"kind": "callable", "parameters": ["enable"], "native": "tf.config.experimental.set_synchronous_execution", "v1": "tf.config.experimental.set_synchronous_execution"}
tf.config.experimental.set_virtual_device_configuration: {"kind": "callable", "parameters": ["device", "virtual_devices"], "native": "tf.config.experimental.set_virtual_device_configuration", "v1": "tf.config.experimental.set_virtual_device_configuration"}
tf.config.experimental.set_visible_devices: {"kind": "callable", "parameters": ["devices", "device_type"], "native": "tf.config.set_visible_devices", "v1": "tf.config.experimental.set_visible_devices"}
tf.config.experimental_connect_to_cluster: {"kind": "callable", "parameters": ["cluster_spec_or_resolver", "job_name", "task_index", "protocol"], "native": "tf.config.experimental_connect_to_cluster", "v1": "tf.config.experimental_connect_to_cluster"}
tf.config.experimental_connect_to_host: {"kind": "callable", "parameters": ["remote_host", "job_name"], "native": "tf.config.experimental_connect_to_host", "v1": "tf.config.experimental_connect_to_host"}
tf.config.experimental_list_devices: {"kind": "callable", "parameters": []}
tf.config.experimental_run_functions_eagerly: {"kind": "callable", "parameters": ["run_eagerly"], "native": "tf.config.experimental_run_functions_eagerly", "v1": "tf.config.experimental_run_functions_eagerly"}
tf.config.get_soft_device_placement: {"kind": "callable", "parameters": [], "native": "tf.config.get_soft_device_placement", "v1": "tf.config.get_soft_device_placement"}
tf.config.optimizer: {"kind": "module", "namesake": "tf.config.optimizer", "v1": "tf.config.optimizer"}
tf.config.optimizer.get_experimental_options: {"kind": "callable", "parameters": [], "native": "tf.config.optimizer.get_experimental_options", "v1": "tf.config.optimizer.get_experimental_options"}
tf.config.optimizer.get_jit: {"kind": "callable", "parameters": [], "native": "tf.config.optimizer.get_jit", "v1": "tf.config.optimizer.get_jit"}
tf.config.optimizer.set_experimental_options: {"kind": "callable", "parameters": ["options"], "native": "tf.config.optimizer.set_experimental_options", "v1": "tf.config.optimizer.set_experimental_options"}
tf.config.optimizer.set_jit: {"kind": "callable", "parameters": ["enabled"], "native": "tf.config.optimizer.set_jit", "v1": "tf.config.optimizer.set_jit"}
tf.config.set_soft_device_placement: {"kind": "callable", "parameters": ["enabled"], "native": "tf.config.set_soft_device_placement", "v1": "tf.config.set_soft_device_placement"}
tf.config.threading: {"kind": "module", "namesake": "tf.config.threading", "v1": "tf.config.threading"}
tf.config.threading.get_inter_op_parallelism_threads: {"kind": "callable", "parameters": [], "native": "tf.config.threading.get_inter_op_parallelism_threads", "v1": "tf.config.threading.get_inter_op_parallelism_threads"}
tf.config.threading.get_intra_op_parallelism_threads: {"kind": "callable", "parameters": [], "native": "tf.config.threading.get_intra_op_parallelism_threads", "v1": "tf.config.threading.get_intra_op_parallelism_threads"}
tf.config.threading.set_inter_op_parallelism_threads: {"kind": "callable", "parameters": ["num_threads"], "native": "tf.config.threading.set_inter_op_parallelism_threads", "v1": "tf.config.threading.set_inter_op_parallelism_threads"}
tf.config.threading.set_intra_op_parallelism_threads: {"kind": "callable", "parameters": ["num_threads"], "native": "tf.config.threading.set_intra_op_parallelism_threads", "v1": "tf.config.threading.set_intra_op_parallelism_threads"}
tf.confusion_matrix: {"kind": "callable", "parameters": ["labels", "predictions", "num_classes", "dtype", "name", "weights"], "namesake": "tf.math.confusion_matrix", "v1": "tf.confusion_matrix"}
tf.conj: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.conj", "v1": "tf.conj"}
tf.constant: {"kind": "callable", "parameters": ["value", "dtype", "shape", "name", "verify_shape"], "namesake": "tf.constant", "v1": "tf.constant"}
tf.constant_initializer: {"kind": "callable", "parameters": ["value", "dtype", "verify_shape"], "native": "tf.initializers.Constant", "v1": "tf.constant_initializer"}
tf.container: {"kind": "callable", "parameters": ["container_name"], "v1": "tf.container"}
tf.contrib: {"kind": "module"}
tf.contrib.autograph: {"kind": "module"}
tf.contrib.batching: {"kind": "module"}
tf.contrib.bayesflow: {"kind": "module"}
tf.contrib.bayesflow.monte_carlo: {"kind": "module"}
tf.contrib.bayesflow.monte_carlo.expectation: {"kind": "callable", "parameters": ["f", "samples", "log_prob", "use_reparametrization", "axis", "keep_dims", "name"]}
tf.contrib.bayesflow.monte_carlo.expectation_importance_sampler: {"kind": "callable", "parameters": ["f", "log_p", "sampling_dist_q", "z", "n", "seed", "name"]}
tf.contrib.bayesflow.monte_carlo.expectation_importance_sampler_logspace: {"kind": "callable", "parameters": ["log_f", "log_p", "sampling_dist_q", "z", "n", "seed", "name"]}
tf.contrib.checkpoint: {"kind": "module"}
tf.contrib.checkpoint.CheckpointableBase: {"kind": "callable", "parameters": []}
tf.contrib.checkpoint.CheckpointableObjectGraph: {"kind": "callable"}
tf.contrib.checkpoint.List: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.checkpoint.Mapping: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.checkpoint.NoDependency: {"kind": "callable", "parameters": ["value"]}
tf.contrib.checkpoint.NumpyState: {"kind": "callable", "parameters": []}
tf.contrib.checkpoint.UniqueNameTracker: {"kind": "callable", "parameters": []}
tf.contrib.checkpoint.capture_dependencies: {"kind": "callable", "parameters": ["template"]}
tf.contrib.checkpoint.dot_graph_from_checkpoint: {"kind": "callable", "parameters": ["save_path"]}
tf.contrib.checkpoint.list_objects: {"kind": "callable", "parameters": ["root_trackable"]}
tf.contrib.checkpoint.object_metadata: {"kind": "callable", "parameters": ["save_path"]}
tf.contrib.checkpoint.split_dependency: {"kind": "callable", "parameters": ["component_names", "component_dtypes", "fill_save_buffer_fn", "consume_restore_buffer_fn", "device"]}
tf.contrib.cloud: {"kind": "module"}
tf.contrib.cloud.BigQueryReader: {"kind": "callable", "parameters": ["project_id", "dataset_id", "table_id", "timestamp_millis", "num_partitions", "features", "columns", "test_end_point", "name"]}
tf.contrib.cloud.BigtableClient: {"kind": "callable", "parameters": ["project_id", "instance_id", "connection_pool_size", "max_receive_message_size"]}
tf.contrib.cloud.BigtableTable: {"kind": "callable", "parameters": ["name", "snapshot", "resource"]}
tf.contrib.cloud.BlockCacheParams: {"kind": "callable", "parameters": ["block_size", "max_bytes", "max_staleness"]}
tf.contrib.cloud.ConfigureGcsHook: {"kind": "callable", "parameters": ["credentials", "block_cache"]}
tf.contrib.cloud.configure_colab_session: {"kind": "callable", "parameters": ["session"]}
tf.contrib.cloud.configure_gcs: {"kind": "callable", "parameters": ["session", "credentials", "block_cache", "device"]}
tf.contrib.cluster_resolver: {"kind": "module"}
tf.contrib.compiler: {"kind": "module"}
tf.contrib.compiler.jit: {"kind": "module"}
tf.contrib.compiler.xla: {"kind": "module"}
tf.contrib.compiler.xla.check_function_argument_count: {"kind": "callable", "parameters": ["func", "input_arity", "infeed_queue"]}
tf.contrib.compiler.xla.estimator_model_fn: {"kind": "callable", "parameters": ["target_model_fn"]}
tf.contrib.constrained_optimization: {"kind": "module"}
tf.contrib.constrained_optimization.AdditiveExternalRegretOptimizer: {"kind": "callable", "parameters": ["optimizer", "constraint_optimizer", "maximum_multiplier_radius"]}
tf.contrib.constrained_optimization.AdditiveSwapRegretOptimizer: {"kind": "callable", "parameters": ["optimizer", "constraint_optimizer"]}
tf.contrib.constrained_optimization.ConstrainedMinimizationProblem: {"kind": "callable", "parameters": []}
tf.contrib.constrained_optimization.ConstrainedOptimizer: {"kind": "callable", "parameters": ["optimizer"]}
tf.contrib.constrained_optimization.MultiplicativeSwapRegretOptimizer: {"kind": "callable", "parameters": ["optimizer", "constraint_optimizer", "minimum_multiplier_radius", "initial_multiplier_radius"]}
tf.contrib.constrained_optimization.find_best_candidate_distribution: {"kind": "callable", "parameters": ["objective_vector", "constraints_matrix", "epsilon"]}
tf.contrib.constrained_optimization.find_best_candidate_index: {"kind": "callable", "parameters": ["objective_vector", "constraints_matrix", "rank_objectives"]}
tf.contrib.copy_graph: {"kind": "module"}
tf.contrib.copy_graph.copy_op_to_graph: {"kind": "callable", "parameters": ["org_instance", "to_graph", "variables", "scope"]}
tf.contrib.copy_graph.copy_variable_to_graph: {"kind": "callable", "parameters": ["org_instance", "to_graph", "scope"]}
tf.contrib.copy_graph.get_copied_op: {"kind": "callable", "parameters": ["org_instance", "graph", "scope"]}
tf.contrib.crf: {"kind": "module"}
tf.contrib.crf.CrfDecodeBackwardRnnCell: {"kind": "callable", "parameters": ["num_tags"]}
tf.contrib.crf.CrfDecodeForwardRnnCell: {"kind": "callable", "parameters": ["transition_params"]}
tf.contrib.crf.CrfForwardRnnCell: {"kind": "callable", "parameters": ["transition_params"]}
tf.contrib.crf.crf_binary_score: {"kind": "callable", "parameters": ["tag_indices", "sequence_lengths", "transition_params"]}
tf.contrib.crf.crf_decode: {"kind": "callable", "parameters": ["potentials", "transition_params", "sequence_length"]}
tf.contrib.crf.crf_log_likelihood: {"kind": "callable", "parameters": ["inputs", "tag_indices", "sequence_lengths", "transition_params"]}
tf.contrib.crf.crf_log_norm: {"kind": "callable", "parameters": ["inputs", "sequence_lengths", "transition_params"]}
tf.contrib.crf.crf_multitag_sequence_score: {"kind": "callable", "parameters": ["inputs", "tag_bitmap", "sequence_lengths", "transition_params"]}
tf.contrib.crf.crf_sequence_score: {"kind": "callable", "parameters": ["inputs", "tag_indices", "sequence_lengths", "transition_params"]}
tf.contrib.crf.crf_unary_score: {"kind": "callable", "parameters": ["tag_indices", "sequence_lengths", "inputs"]}
tf.contrib.crf.viterbi_decode: {"kind": "callable", "parameters": ["score", "transition_params"]}
tf.contrib.cudnn_rnn: {"kind": "module"}
tf.contrib.cudnn_rnn.CudnnCompatibleGRUCell: {"kind": "callable", "parameters": ["num_units", "reuse", "kernel_initializer"]}
tf.contrib.cudnn_rnn.CudnnCompatibleLSTMCell: {"kind": "callable", "parameters": ["num_units", "reuse"]}
tf.contrib.cudnn_rnn.CudnnGRU: {"kind": "callable", "parameters": ["num_layers", "num_units", "input_mode", "direction", "dropout", "seed", "dtype", "kernel_initializer", "bias_initializer", "name"]}
tf.contrib.cudnn_rnn.CudnnGRUSaveable: {"kind": "callable", "parameters": ["opaque_params", "num_layers", "num_units", "input_size", "input_mode", "direction", "scope", "name"]}
tf.contrib.cudnn_rnn.CudnnLSTM: {"kind": "callable", "parameters": ["num_layers", "num_units", "input_mode", "direction", "dropout", "seed", "dtype", "kernel_initializer", "bias_initializer", "name"]}
tf.contrib.cudnn_rnn.CudnnLSTMSaveable: {"kind": "callable", "parameters": ["opaque_params", "num_layers", "num_units", "input_size", "input_mode", "direction", "scope", "name"]}
tf.contrib.cudnn_rnn.CudnnParamsFormatConverterGRU: {"kind": "callable", "parameters": ["num_layers", "num_units", "input_size", "num_proj", "input_mode", "direction"]}
tf.contrib.cudnn_rnn.CudnnParamsFormatConverterLSTM: {"kind": "callable", "parameters": ["num_layers", "num_units", "input_size", "num_proj", "input_mode", "direction"]}
tf.contrib.cudnn_rnn.CudnnParamsFormatConverterRelu: {"kind": "callable", "parameters": ["num_layers", "num_units", "input_size", "num_proj", "input_mode", "direction"]}
tf.contrib.cudnn_rnn.CudnnParamsFormatConverterTanh: {"kind": "callable", "parameters": ["num_layers", "num_units", "input_size", "num_proj", "input_mode", "direction"]}
tf.contrib.cudnn_rnn.CudnnRNNRelu: {"kind": "callable", "parameters": ["num_layers", "num_units", "input_mode", "direction", "dropout", "seed", "dtype", "kernel_initializer", "bias_initializer", "name"]}
tf.contrib.cudnn_rnn.CudnnRNNReluSaveable: {"kind": "callable", "parameters": ["opaque_params", "num_layers", "num_units", "input_size", "input_mode", "direction", "scope", "name"]}
tf.contrib.cudnn_rnn.CudnnRNNTanh: {"kind": "callable", "parameters": ["num_layers", "num_units", "input_mode", "direction", "dropout", "seed", "dtype", "kernel_initializer", "bias_initializer", "name"]}
tf.contrib.cudnn_rnn.CudnnRNNTanhSaveable: {"kind": "callable", "parameters": ["opaque_params", "num_layers", "num_units", "input_size", "input_mode", "direction", "scope", "name"]}
tf.contrib.data: {"kind": "module"}
tf.contrib.data.CheckpointInputPipelineHook: {"kind": "callable", "parameters": ["estimator"]}
tf.contrib.data.Counter: {"kind": "callable", "parameters": ["start", "step", "dtype"]}
tf.contrib.data.CsvDataset: {"kind": "callable", "parameters": ["filenames", "record_defaults", "compression_type", "buffer_size", "header", "field_delim", "use_quote_delim", "na_value", "select_cols"]}
tf.contrib.data.LMDBDataset: {"kind": "callable", "parameters": ["filenames"]}
tf.contrib.data.RandomDataset: {"kind": "callable", "parameters": ["seed"]}
tf.contrib.data.Reducer: {"kind": "callable", "parameters": ["init_func", "reduce_func", "finalize_func"]}
tf.contrib.data.SqlDataset: {"kind": "callable", "parameters": ["driver_name", "data_source_name", "query", "output_types"]}
tf.contrib.data.TFRecordWriter: {"kind": "callable", "parameters": ["filename", "compression_type"]}
tf.contrib.data.assert_element_shape: {"kind": "callable", "parameters": ["expected_shapes"]}
tf.contrib.data.batch_and_drop_remainder: {"kind": "callable", "parameters": ["batch_size"]}
tf.contrib.data.bucket_by_sequence_length: {"kind": "callable", "parameters": ["element_length_func", "bucket_boundaries", "bucket_batch_sizes", "padded_shapes", "padding_values", "pad_to_bucket_boundary", "no_padding"]}
tf.contrib.data.choose_from_datasets: {"kind": "callable", "parameters": ["datasets", "choice_dataset"]}
tf.contrib.data.copy_to_device: {"kind": "callable", "parameters": ["target_device", "source_device"]}
tf.contrib.data.dense_to_sparse_batch: {"kind": "callable", "parameters": ["batch_size", "row_shape"]}
tf.contrib.data.enumerate_dataset: {"kind": "callable", "parameters": ["start"]}
tf.contrib.data.get_single_element: {"kind": "callable", "parameters": ["dataset"]}
tf.contrib.data.group_by_reducer: {"kind": "callable", "parameters": ["key_func", "reducer"]}
tf.contrib.data.group_by_window: {"kind": "callable", "parameters": ["key_func", "reduce_func", "window_size", "window_size_func"]}
tf.contrib.data.ignore_errors: {"kind": "callable", "parameters": []}
tf.contrib.data.make_batched_features_dataset: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "features", "reader", "label_key", "reader_args", "num_epochs", "shuffle", "shuffle_buffer_size", "shuffle_seed", "prefetch_buffer_size", "reader_num_threads", "parser_num_threads", "sloppy_ordering", "drop_final_batch"]}
tf.contrib.data.make_csv_dataset: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "column_names", "column_defaults", "label_name", "select_columns", "field_delim", "use_quote_delim", "na_value", "header", "num_epochs", "shuffle", "shuffle_buffer_size", "shuffle_seed", "prefetch_buffer_size", "num_parallel_reads", "sloppy", "num_rows_for_inference", "compression_type"]}
tf.contrib.data.make_saveable_from_iterator: {"kind": "callable", "parameters": ["iterator"]}
tf.contrib.data.map_and_batch: {"kind": "callable", "parameters": ["map_func", "batch_size", "num_parallel_batches", "drop_remainder", "num_parallel_calls"]}
tf.contrib.data.padded_batch_and_drop_remainder: {"kind": "callable", "parameters": ["batch_size", "padded_shapes", "padding_values"]}
tf.contrib.data.parallel_interleave: {"kind": "callable", "parameters": ["map_func", "cycle_length", "block_length", "sloppy", "buffer_output_elements", "prefetch_input_elements"]}
tf.contrib.data.parse_example_dataset: {"kind": "callable", "parameters": ["features", "num_parallel_calls"]}
tf.contrib.data.prefetch_to_device: {"kind": "callable", "parameters": ["device", "buffer_size"]}
tf.contrib.data.read_batch_features: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "features", "reader", "reader_args", "randomize_input", "num_epochs", "capacity"]}
tf.contrib.data.reduce_dataset: {"kind": "callable", "parameters": ["dataset", "reducer"]}
tf.contrib.data.rejection_resample: {"kind": "callable", "parameters": ["class_func", "target_dist", "initial_dist", "seed"]}
tf.contrib.data.sample_from_datasets: {"kind": "callable", "parameters": ["datasets", "weights", "seed"]}
tf.contrib.data.scan: {"kind": "callable", "parameters": ["initial_state", "scan_func"]}
tf.contrib.data.shuffle_and_repeat: {"kind": "callable", "parameters": ["buffer_size", "count", "seed"]}
tf.contrib.data.sliding_window_batch: {"kind": "callable", "parameters": ["window_size", "stride", "window_shift", "window_stride"]}
tf.contrib.data.sloppy_interleave: {"kind": "callable", "parameters": ["map_func", "cycle_length", "block_length"]}
tf.contrib.data.unbatch: {"kind": "callable", "parameters": []}
tf.contrib.data.unique: {"kind": "callable", "parameters": []}
tf.contrib.deprecated: {"kind": "module"}
tf.contrib.deprecated.audio_summary: {"kind": "callable", "parameters": ["tag", "tensor", "sample_rate", "max_outputs", "collections", "name"]}
tf.contrib.deprecated.histogram_summary: {"kind": "callable", "parameters": ["tag", "values", "collections", "name"]}
tf.contrib.deprecated.image_summary: {"kind": "callable", "parameters": ["tag", "tensor", "max_images", "collections", "name"]}
tf.contrib.deprecated.merge_all_summaries: {"kind": "callable", "parameters": ["key"]}
tf.contrib.deprecated.merge_summary: {"kind": "callable", "parameters": ["inputs", "collections", "name"]}
tf.contrib.deprecated.scalar_summary: {"kind": "callable", "parameters": ["tags", "values", "collections", "name"]}
tf.contrib.distribute: {"kind": "module"}
tf.contrib.distribute.AllReduceCrossDeviceOps: {"kind": "callable", "parameters": ["all_reduce_alg", "num_packs", "agg_small_grads_max_bytes", "agg_small_grads_max_group"]}
tf.contrib.distribute.CollectiveAllReduceStrategy: {"kind": "callable", "parameters": ["num_gpus_per_worker", "communication"]}
tf.contrib.distribute.DistributeConfig: {"kind": "callable", "parameters": ["train_distribute", "eval_distribute", "remote_cluster"]}
tf.contrib.distribute.MirroredStrategy: {"kind": "callable", "parameters": ["devices", "num_gpus", "num_gpus_per_worker", "cross_device_ops", "auto_shard_dataset", "cross_tower_ops"]}
tf.contrib.distribute.Monitor: {"kind": "callable", "parameters": ["step_callable", "session"]}
tf.contrib.distribute.MultiWorkerAllReduce: {"kind": "callable", "parameters": ["worker_devices", "num_gpus_per_worker", "all_reduce_spec", "num_packs", "agg_small_grads_max_bytes", "agg_small_grads_max_group"]}
tf.contrib.distribute.ParameterServerStrategy: {"kind": "callable", "parameters": ["num_gpus_per_worker"]}
tf.contrib.distribute.StandardInputStep: {"kind": "callable", "parameters": ["dataset_fn", "distribution"]}
tf.contrib.distribute.StandardSingleLossStep: {"kind": "callable", "parameters": ["dataset_fn", "loss_fn", "optimizer", "distribution", "iterations_per_step"]}
tf.contrib.distribute.Step: {"kind": "callable", "parameters": ["distribution"]}
tf.contrib.distribute.UpdateContext: {"kind": "callable", "parameters": ["device"]}
tf.contrib.distribute.get_cross_replica_context: {"kind": "callable", "parameters": []}
tf.contrib.distribute.require_replica_context: {"kind": "callable", "parameters": ["replica_ctx"]}
tf.contrib.distribute.run_standard_tensorflow_server: {"kind": "callable", "parameters": ["session_config"]}
tf.contrib.distributions: {"kind": "module"}
tf.contrib.distributions.Autoregressive: {"kind": "callable", "parameters": ["distribution_fn", "sample0", "num_steps", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.BatchReshape: {"kind": "callable", "parameters": ["distribution", "batch_shape", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.BetaWithSoftplusConcentration: {"kind": "callable", "parameters": ["concentration1", "concentration0", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.Binomial: {"kind": "callable", "parameters": ["total_count", "logits", "probs", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.Cauchy: {"kind": "callable", "parameters": ["loc", "scale", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.Chi2: {"kind": "callable", "parameters": ["df", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.Chi2WithAbsDf: {"kind": "callable", "parameters": ["df", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.ConditionalDistribution: {"kind": "callable", "parameters": ["dtype", "reparameterization_type", "validate_args", "allow_nan_stats", "parameters", "graph_parents", "name"]}
tf.contrib.distributions.ConditionalTransformedDistribution: {"kind": "callable", "parameters": ["distribution", "bijector", "batch_shape", "event_shape", "validate_args", "name"]}
tf.contrib.distributions.Deterministic: {"kind": "callable", "parameters": ["loc", "atol", "rtol", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.ExpRelaxedOneHotCategorical: {"kind": "callable", "parameters": ["temperature", "logits", "probs", "dtype", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.ExponentialWithSoftplusRate: {"kind": "callable", "parameters": ["rate", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.GammaWithSoftplusConcentrationRate: {"kind": "callable", "parameters": ["concentration", "rate", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.Geometric: {"kind": "callable", "parameters": ["logits", "probs", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.HalfNormal: {"kind": "callable", "parameters": ["scale", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.Independent: {"kind": "callable", "parameters": ["distribution", "reinterpreted_batch_ndims", "validate_args", "name"]}
tf.contrib.distributions.InverseGamma: {"kind": "callable", "parameters": ["concentration", "rate", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.InverseGammaWithSoftplusConcentrationRate: {"kind": "callable", "parameters": ["concentration", "rate", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.Kumaraswamy: {"kind": "callable", "parameters": ["concentration1", "concentration0", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.LaplaceWithSoftplusScale: {"kind": "callable", "parameters": ["loc", "scale", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.Logistic: {"kind": "callable", "parameters": ["loc", "scale", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.Mixture: {"kind": "callable", "parameters": ["cat", "components", "validate_args", "allow_nan_stats", "use_static_graph", "name"]}
tf.contrib.distributions.MixtureSameFamily: {"kind": "callable", "parameters": ["mixture_distribution", "components_distribution", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.MultivariateNormalDiag: {"kind": "callable", "parameters": ["loc", "scale_diag", "scale_identity_multiplier", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.MultivariateNormalDiagPlusLowRank: {"kind": "callable", "parameters": ["loc", "scale_diag", "scale_identity_multiplier", "scale_perturb_factor", "scale_perturb_diag", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.MultivariateNormalDiagWithSoftplusScale: {"kind": "callable", "parameters": ["loc", "scale_diag", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.MultivariateNormalFullCovariance: {"kind": "callable", "parameters": ["loc", "covariance_matrix", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.MultivariateNormalTriL: {"kind": "callable", "parameters": ["loc", "scale_tril", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.NegativeBinomial: {"kind": "callable", "parameters": ["total_count", "logits", "probs", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.NormalWithSoftplusScale: {"kind": "callable", "parameters": ["loc", "scale", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.OneHotCategorical: {"kind": "callable", "parameters": ["logits", "probs", "dtype", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.Poisson: {"kind": "callable", "parameters": ["rate", "log_rate", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.PoissonLogNormalQuadratureCompound: {"kind": "callable", "parameters": ["loc", "scale", "quadrature_size", "quadrature_fn", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.QuantizedDistribution: {"kind": "callable", "parameters": ["distribution", "low", "high", "validate_args", "name"]}
tf.contrib.distributions.RelaxedBernoulli: {"kind": "callable", "parameters": ["temperature", "logits", "probs", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.RelaxedOneHotCategorical: {"kind": "callable", "parameters": ["temperature", "logits", "probs", "dtype", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.SeedStream: {"kind": "callable", "parameters": ["seed", "salt"]}
tf.contrib.distributions.SinhArcsinh: {"kind": "callable", "parameters": ["loc", "scale", "skewness", "tailweight", "distribution", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.StudentTWithAbsDfSoftplusScale: {"kind": "callable", "parameters": ["df", "loc", "scale", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.TransformedDistribution: {"kind": "callable", "parameters": ["distribution", "bijector", "batch_shape", "event_shape", "validate_args", "name"]}
tf.contrib.distributions.VectorDeterministic: {"kind": "callable", "parameters": ["loc", "atol", "rtol", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.VectorDiffeomixture: {"kind": "callable", "parameters": ["mix_loc", "temperature", "distribution", "loc", "scale", "quadrature_size", "quadrature_fn", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.VectorExponentialDiag: {"kind": "callable", "parameters": ["loc", "scale_diag", "scale_identity_multiplier", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.VectorLaplaceDiag: {"kind": "callable", "parameters": ["loc", "scale_diag", "scale_identity_multiplier", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.VectorSinhArcsinhDiag: {"kind": "callable", "parameters": ["loc", "scale_diag", "scale_identity_multiplier", "skewness", "tailweight", "distribution", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.WishartCholesky: {"kind": "callable", "parameters": ["df", "scale", "cholesky_input_output_matrices", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.WishartFull: {"kind": "callable", "parameters": ["df", "scale", "cholesky_input_output_matrices", "validate_args", "allow_nan_stats", "name"]}
tf.contrib.distributions.assign_log_moving_mean_exp: {"kind": "callable", "parameters": ["log_mean_exp_var", "log_value", "decay", "name"]}
tf.contrib.distributions.assign_moving_mean_variance: {"kind": "callable", "parameters": ["mean_var", "variance_var", "value", "decay", "name"]}
tf.contrib.distributions.auto_correlation: {"kind": "callable", "parameters": ["x", "axis", "max_lags", "center", "normalize", "name"]}
tf.contrib.distributions.bijectors: {"kind": "module"}
tf.contrib.distributions.bijectors.AbsoluteValue: {"kind": "callable", "parameters": ["validate_args", "name"]}
tf.contrib.distributions.bijectors.Affine: {"kind": "callable", "parameters": ["shift", "scale_identity_multiplier", "scale_diag", "scale_tril", "scale_perturb_factor", "scale_perturb_diag", "validate_args", "name"]}
tf.contrib.distributions.bijectors.AffineLinearOperator: {"kind": "callable", "parameters": ["shift", "scale", "validate_args", "name"]}
tf.contrib.distributions.bijectors.AffineScalar: {"kind": "callable", "parameters": ["shift", "scale", "validate_args", "name"]}
tf.contrib.distributions.bijectors.BatchNormalization: {"kind": "callable", "parameters": ["batchnorm_layer", "training", "validate_args", "name"]}
tf.contrib.distributions.bijectors.Bijector: {"kind": "callable", "parameters": ["graph_parents", "is_constant_jacobian", "validate_args", "dtype", "forward_min_event_ndims", "inverse_min_event_ndims", "name"]}
tf.contrib.distributions.bijectors.Chain: {"kind": "callable", "parameters": ["bijectors", "validate_args", "name"]}
tf.contrib.distributions.bijectors.CholeskyOuterProduct: {"kind": "callable", "parameters": ["validate_args", "name"]}
tf.contrib.distributions.bijectors.ConditionalBijector: {"kind": "callable", "parameters": ["graph_parents", "is_constant_jacobian", "validate_args", "dtype", "forward_min_event_ndims", "inverse_min_event_ndims", "name"]}
tf.contrib.distributions.bijectors.Exp: {"kind": "callable", "parameters": ["validate_args", "name"]}
tf.contrib.distributions.bijectors.FillTriangular: {"kind": "callable", "parameters": ["upper", "validate_args", "name"]}
tf.contrib.distributions.bijectors.Gumbel: {"kind": "callable", "parameters": ["loc", "scale", "validate_args", "name"]}
tf.contrib.distributions.bijectors.Identity: {"kind": "callable", "parameters": ["validate_args", "name"]}
tf.contrib.distributions.bijectors.Inline: {"kind": "callable", "parameters": ["forward_fn", "inverse_fn", "inverse_log_det_jacobian_fn", "forward_log_det_jacobian_fn", "forward_event_shape_fn", "forward_event_shape_tensor_fn", "inverse_event_shape_fn", "inverse_event_shape_tensor_fn", "is_constant_jacobian", "validate_args", "forward_min_event_ndims", "inverse_min_event_ndims", "name"]}
tf.contrib.distributions.bijectors.Invert: {"kind": "callable", "parameters": ["bijector", "validate_args", "name"]}
tf.contrib.distributions.bijectors.Kumaraswamy: {"kind": "callable", "parameters": ["concentration1", "concentration0", "validate_args", "name"]}
tf.contrib.distributions.bijectors.MaskedAutoregressiveFlow: {"kind": "callable", "parameters": ["shift_and_log_scale_fn", "is_constant_jacobian", "validate_args", "unroll_loop", "name"]}
tf.contrib.distributions.bijectors.MatrixInverseTriL: {"kind": "callable", "parameters": ["validate_args", "name"]}
tf.contrib.distributions.bijectors.Ordered: {"kind": "callable", "parameters": ["validate_args", "name"]}
tf.contrib.distributions.bijectors.Permute: {"kind": "callable", "parameters": ["permutation", "validate_args", "name"]}
tf.contrib.distributions.bijectors.PowerTransform: {"kind": "callable", "parameters": ["power", "validate_args", "name"]}
tf.contrib.distributions.bijectors.RealNVP: {"kind": "callable", "parameters": ["num_masked", "shift_and_log_scale_fn", "is_constant_jacobian", "validate_args", "name"]}
tf.contrib.distributions.bijectors.Reshape: {"kind": "callable", "parameters": ["event_shape_out", "event_shape_in", "validate_args", "name"]}
tf.contrib.distributions.bijectors.ScaleTriL: {"kind": "callable", "parameters": ["diag_bijector", "diag_shift", "validate_args", "name"]}
tf.contrib.distributions.bijectors.Sigmoid: {"kind": "callable", "parameters": ["validate_args", "name"]}
tf.contrib.distributions.bijectors.SinhArcsinh: {"kind": "callable", "parameters": ["skewness", "tailweight", "validate_args", "name"]}
tf.contrib.distributions.bijectors.SoftmaxCentered: {"kind": "callable", "parameters": ["validate_args", "name"]}
tf.contrib.distributions.bijectors.Softplus: {"kind": "callable", "parameters": ["hinge_softness", "validate_args", "name"]}
tf.contrib.distributions.bijectors.Softsign: {"kind": "callable", "parameters": ["validate_args", "name"]}
tf.contrib.distributions.bijectors.Square: {"kind": "callable", "parameters": ["validate_args", "name"]}
tf.contrib.distributions.bijectors.TransformDiagonal: {"kind": "callable", "parameters": ["diag_bijector", "validate_args", "name"]}
tf.contrib.distributions.bijectors.masked_autoregressive_default_template: {"kind": "callable", "parameters": ["hidden_layers", "shift_only", "activation", "log_scale_min_clip", "log_scale_max_clip", "log_scale_clip_gradient", "name"], "open": true}
tf.contrib.distributions.bijectors.masked_dense: {"kind": "callable", "parameters": ["inputs", "units", "num_blocks", "exclusive", "kernel_initializer", "reuse", "name"], "open": true}
tf.contrib.distributions.bijectors.real_nvp_default_template: {"kind": "callable", "parameters": ["hidden_layers", "shift_only", "activation", "name"], "open": true}
tf.contrib.distributions.estimator_head_distribution_regression: {"kind": "callable", "parameters": ["make_distribution_fn", "label_dimension", "logits_dimension", "label_name", "weight_column_name", "enable_centered_bias", "head_name"]}
tf.contrib.distributions.fill_triangular: {"kind": "callable", "parameters": ["x", "upper", "name"]}
tf.contrib.distributions.fill_triangular_inverse: {"kind": "callable", "parameters": ["x", "upper", "name"]}
tf.contrib.distributions.matrix_diag_transform: {"kind": "callable", "parameters": ["matrix", "transform", "name"]}
tf.contrib.distributions.moving_mean_variance: {"kind": "callable", "parameters": ["value", "decay", "collections", "name"]}
tf.contrib.distributions.normal_conjugates_known_scale_posterior: {"kind": "callable", "parameters": ["prior", "scale", "s", "n"]}
tf.contrib.distributions.normal_conjugates_known_scale_predictive: {"kind": "callable", "parameters": ["prior", "scale", "s", "n"]}
tf.contrib.distributions.percentile: {"kind": "callable", "parameters": ["x", "q", "axis", "interpolation", "keep_dims", "validate_args", "name"]}
tf.contrib.distributions.quadrature_scheme_lognormal_gauss_hermite: {"kind": "callable", "parameters": ["loc", "scale", "quadrature_size", "validate_args", "name"]}
tf.contrib.distributions.quadrature_scheme_lognormal_quantiles: {"kind": "callable", "parameters": ["loc", "scale", "quadrature_size", "validate_args", "name"]}
tf.contrib.distributions.quadrature_scheme_softmaxnormal_gauss_hermite: {"kind": "callable", "parameters": ["normal_loc", "normal_scale", "quadrature_size", "validate_args", "name"]}
tf.contrib.distributions.quadrature_scheme_softmaxnormal_quantiles: {"kind": "callable", "parameters": ["normal_loc", "normal_scale", "quadrature_size", "validate_args", "name"]}
tf.contrib.distributions.reduce_weighted_logsumexp: {"kind": "callable", "parameters": ["logx", "w", "axis", "keep_dims", "return_sign", "name"]}
tf.contrib.distributions.softplus_inverse: {"kind": "callable", "parameters": ["x", "name"]}
tf.contrib.distributions.tridiag: {"kind": "callable", "parameters": ["below", "diag", "above", "name"]}
tf.contrib.eager: {"kind": "module"}
tf.contrib.eager.ASYNC: {"kind": "constant"}
tf.contrib.eager.Checkpointable: {"kind": "callable", "parameters": []}
tf.contrib.eager.DEVICE_PLACEMENT_EXPLICIT: {"kind": "constant"}
tf.contrib.eager.DEVICE_PLACEMENT_SILENT: {"kind": "constant"}
tf.contrib.eager.DEVICE_PLACEMENT_WARN: {"kind": "constant"}
tf.contrib.eager.EagerVariableStore: {"kind": "callable", "parameters": ["store"]}
tf.contrib.eager.ExecutionCallback: {"kind": "callable", "parameters": ["value", "names", "module", "qualname", "type", "start"]}
tf.contrib.eager.Iterator: {"kind": "callable", "parameters": ["dataset"]}
tf.contrib.eager.Network: {"kind": "callable", "parameters": ["name"]}
tf.contrib.eager.SYNC: {"kind": "constant"}
tf.contrib.eager.Saver: {"kind": "callable", "parameters": ["var_list"]}
tf.contrib.eager.Sequential: {"kind": "callable", "parameters": ["layers_funcs", "name"]}
tf.contrib.eager.Variable: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.eager.add_execution_callback: {"kind": "callable", "parameters": ["callback"]}
tf.contrib.eager.async_clear_error: {"kind": "callable", "parameters": []}
tf.contrib.eager.async_wait: {"kind": "callable", "parameters": []}
tf.contrib.eager.clear_execution_callbacks: {"kind": "callable", "parameters": []}
tf.contrib.eager.defun: {"kind": "callable", "parameters": ["func", "input_signature", "autograph", "experimental_autograph_options", "experimental_relax_shapes"]}
tf.contrib.eager.enable_remote_eager_execution: {"kind": "callable", "parameters": ["config", "device_policy", "execution_mode", "server_def"]}
tf.contrib.eager.errstate: {"kind": "callable", "parameters": ["inf_or_nan"]}
tf.contrib.eager.execution_mode: {"kind": "callable", "parameters": ["mode"]}
tf.contrib.eager.get_optimizer_variables: {"kind": "callable", "parameters": ["optimizer"]}
tf.contrib.eager.gradients_function: {"kind": "callable", "parameters": ["f", "params"]}
tf.contrib.eager.implicit_gradients: {"kind": "callable", "parameters": ["f"]}
tf.contrib.eager.implicit_value_and_gradients: {"kind": "callable", "parameters": ["f"]}
tf.contrib.eager.inf_callback: {"kind": "callable", "parameters": ["op_type", "inputs", "attrs", "outputs", "op_name", "action"]}
tf.contrib.eager.inf_nan_callback: {"kind": "callable", "parameters": ["op_type", "inputs", "attrs", "outputs", "op_name", "check_inf", "check_nan", "action"]}
tf.contrib.eager.make_template: {"kind": "callable", "parameters": ["name_", "func_", "create_scope_now_", "unique_name_", "custom_getter_", "create_graph_function_"], "open": true}
tf.contrib.eager.metrics: {"kind": "module"}
tf.contrib.eager.metrics.Accuracy: {"kind": "callable", "parameters": ["name", "dtype"]}
tf.contrib.eager.metrics.BinaryAccuracy: {"kind": "callable", "parameters": ["threshold", "name", "dtype"]}
tf.contrib.eager.metrics.CategoricalAccuracy: {"kind": "callable", "parameters": ["name", "dtype"]}
tf.contrib.eager.metrics.Mean: {"kind": "callable", "parameters": ["name", "dtype", "use_global_variables"]}
tf.contrib.eager.metrics.Metric: {"kind": "callable", "parameters": ["name", "use_global_variables"]}
tf.contrib.eager.metrics.SparseAccuracy: {"kind": "callable", "parameters": ["name", "dtype"]}
tf.contrib.eager.nan_callback: {"kind": "callable", "parameters": ["op_type", "inputs", "attrs", "outputs", "op_name", "action"]}
tf.contrib.eager.num_gpus: {"kind": "callable", "parameters": []}
tf.contrib.eager.restore_network_checkpoint: {"kind": "callable", "parameters": ["network", "save_path", "map_func"]}
tf.contrib.eager.restore_variables_on_create: {"kind": "callable", "parameters": ["save_path", "map_func"]}
tf.contrib.eager.run: {"kind": "callable", "parameters": ["main", "argv"]}
tf.contrib.eager.run_all_tests_in_graph_and_eager_modes: {"kind": "callable", "parameters": ["cls"]}
tf.contrib.eager.run_test_in_graph_and_eager_modes: {"kind": "callable", "parameters": ["func", "config", "use_gpu", "reset_test", "assert_no_eager_garbage"]}
tf.contrib.eager.save_network_checkpoint: {"kind": "callable", "parameters": ["network", "save_path", "global_step", "map_func"]}
tf.contrib.eager.set_execution_mode: {"kind": "callable", "parameters": ["mode"]}
tf.contrib.eager.set_server_def: {"kind": "callable", "parameters": ["server_def"]}
tf.contrib.eager.seterr: {"kind": "callable", "parameters": ["inf_or_nan"]}
tf.contrib.eager.value_and_gradients_function: {"kind": "callable", "parameters": ["f", "params"]}
tf.contrib.estimator: {"kind": "module"}
tf.contrib.estimator.DNNClassifierWithLayerAnnotations: {"kind": "callable", "parameters": ["hidden_units", "feature_columns", "model_dir", "n_classes", "weight_column", "label_vocabulary", "optimizer", "activation_fn", "dropout", "input_layer_partitioner", "config", "warm_start_from", "loss_reduction"]}
tf.contrib.estimator.DNNRegressorWithLayerAnnotations: {"kind": "callable", "parameters": ["hidden_units", "feature_columns", "model_dir", "label_dimension", "weight_column", "optimizer", "activation_fn", "dropout", "input_layer_partitioner", "config", "warm_start_from", "loss_reduction"]}
tf.contrib.estimator.RNNClassifier: {"kind": "callable", "parameters": ["sequence_feature_columns", "context_feature_columns", "num_units", "cell_type", "rnn_cell_fn", "model_dir", "n_classes", "weight_column", "label_vocabulary", "optimizer", "loss_reduction", "input_layer_partitioner", "config"]}
tf.contrib.estimator.RNNEstimator: {"kind": "callable", "parameters": ["head", "sequence_feature_columns", "context_feature_columns", "num_units", "cell_type", "rnn_cell_fn", "return_sequences", "model_dir", "optimizer", "input_layer_partitioner", "config"]}
tf.contrib.estimator.SavedModelEstimator: {"kind": "callable", "parameters": ["saved_model_dir", "model_dir"]}
tf.contrib.estimator.TowerOptimizer: {"kind": "callable", "parameters": ["optimizer_or_optimizer_fn"]}
tf.contrib.estimator.add_metrics: {"kind": "callable", "parameters": ["estimator", "metric_fn"]}
tf.contrib.estimator.binary_classification_head: {"kind": "callable", "parameters": ["weight_column", "thresholds", "label_vocabulary", "loss_reduction", "loss_fn", "name"]}
tf.contrib.estimator.boosted_trees_classifier_train_in_memory: {"kind": "callable", "parameters": ["train_input_fn", "feature_columns", "model_dir", "n_classes", "weight_column", "label_vocabulary", "n_trees", "max_depth", "learning_rate", "l1_regularization", "l2_regularization", "tree_complexity", "min_node_weight", "config", "train_hooks", "center_bias", "pruning_mode", "quantile_sketch_epsilon"]}
tf.contrib.estimator.boosted_trees_regressor_train_in_memory: {"kind": "callable", "parameters": ["train_input_fn", "feature_columns", "model_dir", "label_dimension", "weight_column", "n_trees", "max_depth", "learning_rate", "l1_regularization", "l2_regularization", "tree_complexity", "min_node_weight", "config", "train_hooks", "center_bias", "pruning_mode", "quantile_sketch_epsilon"]}
tf.contrib.estimator.build_supervised_input_receiver_fn_from_input_fn: {"kind": "callable", "parameters": ["input_fn"], "open": true}
tf.contrib.estimator.call_logit_fn: {"kind": "callable", "parameters": ["logit_fn", "features", "mode", "params", "config"]}
tf.contrib.estimator.clip_gradients_by_norm: {"kind": "callable", "parameters": ["optimizer", "clip_norm"]}
tf.contrib.estimator.export_all_saved_models: {"kind": "callable", "parameters": ["estimator", "export_dir_base", "input_receiver_fn_map", "assets_extra", "as_text", "checkpoint_path"]}
tf.contrib.estimator.export_saved_model_for_mode: {"kind": "callable", "parameters": ["estimator", "export_dir_base", "input_receiver_fn", "assets_extra", "as_text", "checkpoint_path", "mode"]}
tf.contrib.estimator.forward_features: {"kind": "callable", "parameters": ["estimator", "keys", "sparse_default_values"]}
tf.contrib.estimator.logistic_regression_head: {"kind": "callable", "parameters": ["weight_column", "loss_reduction", "name"]}
tf.contrib.estimator.multi_class_head: {"kind": "callable", "parameters": ["n_classes", "weight_column", "label_vocabulary", "loss_reduction", "loss_fn", "name"]}
tf.contrib.estimator.multi_head: {"kind": "callable", "parameters": ["heads", "head_weights"]}
tf.contrib.estimator.multi_label_head: {"kind": "callable", "parameters": ["n_classes", "weight_column", "thresholds", "label_vocabulary", "loss_reduction", "loss_fn", "classes_for_class_based_metrics", "name"]}
tf.contrib.estimator.poisson_regression_head: {"kind": "callable", "parameters": ["weight_column", "label_dimension", "loss_reduction", "compute_full_loss", "name"]}
tf.contrib.estimator.regression_head: {"kind": "callable", "parameters": ["weight_column", "label_dimension", "loss_reduction", "loss_fn", "inverse_link_fn", "name"]}
tf.contrib.estimator.replicate_model_fn: {"kind": "callable", "parameters": ["model_fn", "loss_reduction", "devices"]}
tf.contrib.factorization: {"kind": "module"}
tf.contrib.factorization.COSINE_DISTANCE: {"kind": "constant"}
tf.contrib.factorization.GMM: {"kind": "callable", "parameters": ["num_clusters", "model_dir", "random_seed", "params", "initial_clusters", "covariance_type", "config"]}
tf.contrib.factorization.GmmAlgorithm: {"kind": "callable", "parameters": ["data", "num_classes", "initial_means", "params", "covariance_type", "random_seed"]}
tf.contrib.factorization.KMEANS_PLUS_PLUS_INIT: {"kind": "constant"}
tf.contrib.factorization.KMeans: {"kind": "callable", "parameters": ["inputs", "num_clusters", "initial_clusters", "distance_metric", "use_mini_batch", "mini_batch_steps_per_iteration", "random_seed", "kmeans_plus_plus_num_retries", "kmc2_chain_length"]}
tf.contrib.factorization.KMeansClustering: {"kind": "callable", "parameters": ["num_clusters", "model_dir", "initial_clusters", "distance_metric", "random_seed", "use_mini_batch", "mini_batch_steps_per_iteration", "kmeans_plus_plus_num_retries", "relative_tolerance", "config", "feature_columns"]}
tf.contrib.factorization.RANDOM_INIT: {"kind": "constant"}
tf.contrib.factorization.SQUARED_EUCLIDEAN_DISTANCE: {"kind": "constant"}
tf.contrib.factorization.WALSMatrixFactorization: {"kind": "callable", "parameters": ["num_rows", "num_cols", "embedding_dimension", "unobserved_weight", "regularization_coeff", "row_init", "col_init", "num_row_shards", "num_col_shards", "row_weights", "col_weights", "use_factors_weights_cache_for_training", "use_gramian_cache_for_training", "max_sweeps", "model_dir", "config"]}
tf.contrib.factorization.WALSModel: {"kind": "callable", "parameters": ["input_rows", "input_cols", "n_components", "unobserved_weight", "regularization", "row_init", "col_init", "num_row_shards", "num_col_shards", "row_weights", "col_weights", "use_factors_weights_cache", "use_gramian_cache", "use_scoped_vars"]}
tf.contrib.factorization.gmm: {"kind": "callable", "parameters": ["inp", "initial_clusters", "num_clusters", "random_seed", "covariance_type", "params"]}
tf.contrib.feature_column: {"kind": "module"}
tf.contrib.feature_column.sequence_categorical_column_with_hash_bucket: {"kind": "callable", "parameters": ["key", "hash_bucket_size", "dtype"]}
tf.contrib.feature_column.sequence_categorical_column_with_identity: {"kind": "callable", "parameters": ["key", "num_buckets", "default_value"]}
tf.contrib.feature_column.sequence_categorical_column_with_vocabulary_file: {"kind": "callable", "parameters": ["key", "vocabulary_file", "vocabulary_size", "num_oov_buckets", "default_value", "dtype"]}
tf.contrib.feature_column.sequence_categorical_column_with_vocabulary_list: {"kind": "callable", "parameters": ["key", "vocabulary_list", "dtype", "default_value", "num_oov_buckets"]}
tf.contrib.feature_column.sequence_input_layer: {"kind": "callable", "parameters": ["features", "feature_columns", "weight_collections", "trainable"]}
tf.contrib.feature_column.sequence_numeric_column: {"kind": "callable", "parameters": ["key", "shape", "default_value", "dtype", "normalizer_fn"]}
tf.contrib.ffmpeg: {"kind": "module"}
tf.contrib.ffmpeg.decode_audio: {"kind": "callable", "parameters": ["contents", "file_format", "samples_per_second", "channel_count", "stream"]}
tf.contrib.ffmpeg.decode_video: {"kind": "callable", "parameters": ["contents"]}
tf.contrib.ffmpeg.encode_audio: {"kind": "callable", "parameters": ["audio", "file_format", "samples_per_second"]}
tf.contrib.framework: {"kind": "module"}
tf.contrib.framework.BoundedTensorSpec: {"kind": "callable", "parameters": ["shape", "dtype", "minimum", "maximum", "name"]}
tf.contrib.framework.RecordInput: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "buffer_size", "parallelism", "shift_ratio", "seed", "name", "batches", "compression_type"]}
tf.contrib.framework.VariableDeviceChooser: {"kind": "callable", "parameters": ["num_tasks", "job_name", "device_type", "device_index", "replica"]}
tf.contrib.framework.add_arg_scope: {"kind": "callable", "parameters": ["func"]}
tf.contrib.framework.add_model_variable: {"kind": "callable", "parameters": ["var"]}
tf.contrib.framework.arg_scope: {"kind": "callable", "parameters": ["list_ops_or_scope"], "open": true}
tf.contrib.framework.arg_scoped_arguments: {"kind": "callable", "parameters": ["func"]}
tf.contrib.framework.assert_global_step: {"kind": "callable", "parameters": ["global_step_tensor"]}
tf.contrib.framework.assert_or_get_global_step: {"kind": "callable", "parameters": ["graph", "global_step_tensor"]}
tf.contrib.framework.assert_scalar_int: {"kind": "callable", "parameters": ["tensor", "name"]}
tf.contrib.framework.assign_from_checkpoint: {"kind": "callable", "parameters": ["model_path", "var_list", "ignore_missing_vars"]}
tf.contrib.framework.assign_from_checkpoint_fn: {"kind": "callable", "parameters": ["model_path", "var_list", "ignore_missing_vars", "reshape_variables"]}
tf.contrib.framework.assign_from_values: {"kind": "callable", "parameters": ["var_names_to_values"]}
tf.contrib.framework.assign_from_values_fn: {"kind": "callable", "parameters": ["var_names_to_values"]}
tf.contrib.framework.convolutional_delta_orthogonal: {"kind": "callable", "parameters": ["gain", "seed", "dtype"]}
tf.contrib.framework.convolutional_orthogonal_1d: {"kind": "callable", "parameters": ["gain", "seed", "dtype"]}
tf.contrib.framework.convolutional_orthogonal_2d: {"kind": "callable", "parameters": ["gain", "seed", "dtype"]}
tf.contrib.framework.convolutional_orthogonal_3d: {"kind": "callable", "parameters": ["gain", "seed", "dtype"]}
tf.contrib.framework.create_global_step: {"kind": "callable", "parameters": ["graph"]}
tf.contrib.framework.current_arg_scope: {"kind": "callable", "parameters": []}
tf.contrib.framework.deprecated: {"kind": "callable", "parameters": ["date", "instructions", "warn_once"]}
tf.contrib.framework.deprecated_arg_values: {"kind": "callable", "parameters": ["date", "instructions", "warn_once"], "open": true}
tf.contrib.framework.deprecated_args: {"kind": "callable", "parameters": ["date", "instructions"], "open": true}
tf.contrib.framework.filter_variables: {"kind": "callable", "parameters": ["var_list", "include_patterns", "exclude_patterns", "reg_search"]}
tf.contrib.framework.fuse_op: {"kind": "callable", "parameters": ["graph_def", "input_nodes", "output_nodes", "output_dtypes", "output_quantized", "op_name", "op_type"]}
tf.contrib.framework.get_global_step: {"kind": "callable", "parameters": ["graph"]}
tf.contrib.framework.get_graph_from_inputs: {"kind": "callable", "parameters": ["op_input_list", "graph"]}
tf.contrib.framework.get_local_variables: {"kind": "callable", "parameters": ["scope", "suffix"]}
tf.contrib.framework.get_model_variables: {"kind": "callable", "parameters": ["scope", "suffix"]}
tf.contrib.framework.get_name_scope: {"kind": "callable", "parameters": []}
tf.contrib.framework.get_or_create_global_step: {"kind": "callable", "parameters": ["graph"]}
tf.contrib.framework.get_placeholders: {"kind": "callable", "parameters": ["graph"]}
tf.contrib.framework.get_trainable_variables: {"kind": "callable", "parameters": ["scope", "suffix"]}
tf.contrib.framework.get_unique_variable: {"kind": "callable", "parameters": ["var_op_name"]}
tf.contrib.framework.get_variable_full_name: {"kind": "callable", "parameters": ["var"]}
tf.contrib.framework.get_variables: {"kind": "callable", "parameters": ["scope", "suffix", "collection"]}
tf.contrib.framework.get_variables_by_name: {"kind": "callable", "parameters": ["given_name", "scope"]}
tf.contrib.framework.get_variables_by_suffix: {"kind": "callable", "parameters": ["suffix", "scope"]}
tf.contrib.framework.get_variables_to_restore: {"kind": "callable", "parameters": ["include", "exclude"]}
tf.contrib.framework.global_variable: {"kind": "callable", "parameters": ["initial_value", "validate_shape", "name", "use_resource"]}
tf.contrib.framework.has_arg_scope: {"kind": "callable", "parameters": ["func"]}
tf.contrib.framework.init_from_checkpoint: {"kind": "callable", "parameters": ["checkpoint_dir", "assignment_map"]}
tf.contrib.framework.list_variables: {"kind": "callable", "parameters": ["checkpoint_dir"]}
tf.contrib.framework.load_and_remap_matrix_initializer: {"kind": "callable", "parameters": ["ckpt_path", "old_tensor_name", "new_row_vocab_size", "new_col_vocab_size", "old_row_vocab_size", "old_row_vocab_file", "new_row_vocab_file", "old_col_vocab_file", "new_col_vocab_file", "num_row_oov_buckets", "num_col_oov_buckets", "initializer", "max_rows_in_memory"]}
tf.contrib.framework.load_checkpoint: {"kind": "callable", "parameters": ["filepattern"]}
tf.contrib.framework.load_embedding_initializer: {"kind": "callable", "parameters": ["ckpt_path", "embedding_tensor_name", "new_vocab_size", "embedding_dim", "old_vocab_file", "new_vocab_file", "old_vocab_size", "num_oov_buckets", "initializer", "max_rows_in_memory"]}
tf.contrib.framework.load_linear_multiclass_bias_initializer: {"kind": "callable", "parameters": ["ckpt_path", "bias_tensor_name", "new_class_vocab_size", "old_class_vocab_file", "new_class_vocab_file", "num_class_oov_buckets", "initializer", "max_rows_in_memory"]}
tf.contrib.framework.load_variable: {"kind": "callable", "parameters": ["checkpoint_dir", "name"]}
tf.contrib.framework.load_variable_slot_initializer: {"kind": "callable", "parameters": ["ckpt_path", "old_tensor_name", "primary_partition_info", "new_row_vocab_size", "new_col_vocab_size", "old_row_vocab_file", "new_row_vocab_file", "old_col_vocab_file", "new_col_vocab_file", "num_row_oov_buckets", "num_col_oov_buckets", "initializer", "max_rows_in_memory"]}
tf.contrib.framework.local_variable: {"kind": "callable", "parameters": ["initial_value", "validate_shape", "name", "use_resource"]}
tf.contrib.framework.model_variable: {"kind": "callable", "parameters": ["name", "shape", "dtype", "initializer", "regularizer", "trainable", "collections", "caching_device", "device", "partitioner", "custom_getter", "use_resource", "synchronization", "aggregation"]}
tf.contrib.framework.prepend_name_scope: {"kind": "callable", "parameters": ["name", "import_scope"]}
tf.contrib.framework.py_func: {"kind": "callable", "parameters": ["func", "args", "kwargs", "output_types", "output_shapes", "stateful", "name"]}
tf.contrib.framework.reduce_sum_n: {"kind": "callable", "parameters": ["tensors", "name"]}
tf.contrib.framework.remove_squeezable_dimensions: {"kind": "callable", "parameters": ["predictions", "labels", "name"]}
tf.contrib.framework.smart_case: {"kind": "callable", "parameters": ["pred_fn_pairs", "default", "exclusive", "name"]}
tf.contrib.framework.smart_cond: {"kind": "callable", "parameters": ["pred", "true_fn", "false_fn", "name"]}
tf.contrib.framework.smart_constant_value: {"kind": "callable", "parameters": ["pred"]}
tf.contrib.framework.strip_name_scope: {"kind": "callable", "parameters": ["name", "export_scope"]}
tf.contrib.framework.variable: {"kind": "callable", "parameters": ["name", "shape", "dtype", "initializer", "regularizer", "trainable", "collections", "caching_device", "device", "partitioner", "custom_getter", "use_resource", "synchronization", "aggregation"]}
tf.contrib.framework.with_same_shape: {"kind": "callable", "parameters": ["expected_tensor", "tensor"]}
tf.contrib.framework.with_shape: {"kind": "callable", "parameters": ["expected_shape", "tensor"]}
tf.contrib.framework.zero_initializer: {"kind": "callable", "parameters": ["ref", "use_locking", "name"]}
tf.contrib.graph_editor: {"kind": "module"}
tf.contrib.graph_editor.ControlOutputs: {"kind": "callable", "parameters": ["graph"]}
tf.contrib.graph_editor.SubGraphView: {"kind": "callable", "parameters": ["inside_ops", "passthrough_ts"]}
tf.contrib.graph_editor.Transformer: {"kind": "callable", "parameters": []}
tf.contrib.graph_editor.TransformerInfo: {"kind": "callable", "parameters": ["info"]}
tf.contrib.graph_editor.add_control_inputs: {"kind": "callable", "parameters": ["op", "cops"]}
tf.contrib.graph_editor.assign_renamed_collections_handler: {"kind": "callable", "parameters": ["info", "elem", "elem_"]}
tf.contrib.graph_editor.bypass: {"kind": "callable", "parameters": ["sgv"]}
tf.contrib.graph_editor.can_be_regex: {"kind": "callable", "parameters": ["obj"]}
tf.contrib.graph_editor.check_cios: {"kind": "callable", "parameters": ["control_inputs", "control_outputs", "control_ios"]}
tf.contrib.graph_editor.compute_boundary_ts: {"kind": "callable", "parameters": ["ops"]}
tf.contrib.graph_editor.connect: {"kind": "callable", "parameters": ["sgv0", "sgv1", "disconnect_first"]}
tf.contrib.graph_editor.copy: {"kind": "callable", "parameters": ["sgv", "dst_graph", "dst_scope", "src_scope", "reuse_dst_scope"]}
tf.contrib.graph_editor.copy_op_handler: {"kind": "callable", "parameters": ["info", "op", "new_inputs", "copy_shape", "nodedef_fn"]}
tf.contrib.graph_editor.copy_with_input_replacements: {"kind": "callable", "parameters": ["sgv", "replacement_ts", "dst_graph", "dst_scope", "src_scope", "reuse_dst_scope"]}
tf.contrib.graph_editor.detach: {"kind": "callable", "parameters": ["sgv", "control_inputs", "control_outputs", "control_ios"]}
tf.contrib.graph_editor.detach_control_inputs: {"kind": "callable", "parameters": ["sgv"]}
tf.contrib.graph_editor.detach_control_outputs: {"kind": "callable", "parameters": ["sgv", "control_outputs"]}
tf.contrib.graph_editor.detach_inputs: {"kind": "callable", "parameters": ["sgv", "control_inputs"]}
tf.contrib.graph_editor.detach_outputs: {"kind": "callable", "parameters": ["sgv", "control_outputs"]}
tf.contrib.graph_editor.edit: {"kind": "module"}
tf.contrib.graph_editor.filter_ops: {"kind": "callable", "parameters": ["ops", "positive_filter"]}
tf.contrib.graph_editor.filter_ops_from_regex: {"kind": "callable", "parameters": ["ops", "regex"]}
tf.contrib.graph_editor.filter_ts: {"kind": "callable", "parameters": ["ops", "positive_filter"]}
tf.contrib.graph_editor.filter_ts_from_regex: {"kind": "callable", "parameters": ["ops", "regex"]}
tf.contrib.graph_editor.get_backward_walk_ops: {"kind": "callable", "parameters": ["seed_ops", "inclusive", "within_ops", "within_ops_fn", "stop_at_ts", "control_inputs"]}
tf.contrib.graph_editor.get_consuming_ops: {"kind": "callable", "parameters": ["ts"]}
tf.contrib.graph_editor.get_forward_walk_ops: {"kind": "callable", "parameters": ["seed_ops", "inclusive", "within_ops", "within_ops_fn", "stop_at_ts", "control_outputs"]}
tf.contrib.graph_editor.get_generating_ops: {"kind": "callable", "parameters": ["ts"]}
tf.contrib.graph_editor.get_name_scope_ops: {"kind": "callable", "parameters": ["ops", "scope"]}
tf.contrib.graph_editor.get_ops_ios: {"kind": "callable", "parameters": ["ops", "control_inputs", "control_outputs", "control_ios"]}
tf.contrib.graph_editor.get_tensors: {"kind": "callable", "parameters": ["graph"]}
tf.contrib.graph_editor.get_walks_intersection_ops: {"kind": "callable", "parameters": ["forward_seed_ops", "backward_seed_ops", "forward_inclusive", "backward_inclusive", "within_ops", "within_ops_fn", "control_inputs", "control_outputs", "control_ios"]}
tf.contrib.graph_editor.get_walks_union_ops: {"kind": "callable", "parameters": ["forward_seed_ops", "backward_seed_ops", "forward_inclusive", "backward_inclusive", "within_ops", "within_ops_fn", "control_inputs", "control_outputs", "control_ios"]}
tf.contrib.graph_editor.get_within_boundary_ops: {"kind": "callable", "parameters": ["ops", "seed_ops", "boundary_ops", "inclusive", "control_inputs", "control_outputs", "control_ios"]}
tf.contrib.graph_editor.graph_replace: {"kind": "callable", "parameters": ["target_ts", "replacement_ts", "dst_scope", "src_scope", "reuse_dst_scope"]}
tf.contrib.graph_editor.keep_t_if_possible_handler: {"kind": "callable", "parameters": ["info", "t"]}
tf.contrib.graph_editor.make_list_of_op: {"kind": "callable", "parameters": ["ops", "check_graph", "allow_graph", "ignore_ts"]}
tf.contrib.graph_editor.make_list_of_t: {"kind": "callable", "parameters": ["ts", "check_graph", "allow_graph", "ignore_ops"]}
tf.contrib.graph_editor.make_placeholder_from_tensor: {"kind": "callable", "parameters": ["t", "scope", "prefix"]}
tf.contrib.graph_editor.make_regex: {"kind": "callable", "parameters": ["obj"]}
tf.contrib.graph_editor.ph: {"kind": "callable", "parameters": ["dtype", "shape", "scope", "prefix"]}
tf.contrib.graph_editor.placeholder_name: {"kind": "callable", "parameters": ["t", "scope", "prefix"]}
tf.contrib.graph_editor.remove_control_inputs: {"kind": "callable", "parameters": ["op", "cops"]}
tf.contrib.graph_editor.replace_t_with_placeholder_handler: {"kind": "callable", "parameters": ["info", "t"]}
tf.contrib.graph_editor.reroute: {"kind": "module"}
tf.contrib.graph_editor.reroute_inputs: {"kind": "callable", "parameters": ["sgv0", "sgv1"]}
tf.contrib.graph_editor.reroute_ios: {"kind": "callable", "parameters": ["sgv0", "sgv1"]}
tf.contrib.graph_editor.reroute_outputs: {"kind": "callable", "parameters": ["sgv0", "sgv1"]}
tf.contrib.graph_editor.reroute_ts: {"kind": "callable", "parameters": ["ts0", "ts1", "can_modify", "cannot_modify"]}
tf.contrib.graph_editor.select: {"kind": "module"}
tf.contrib.graph_editor.select.string_types: {"kind": "constant"}
tf.contrib.graph_editor.select_ops: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.graph_editor.select_ops_and_ts: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.graph_editor.select_ts: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.graph_editor.sgv: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.graph_editor.sgv_scope: {"kind": "callable", "parameters": ["scope", "graph"]}
tf.contrib.graph_editor.subgraph: {"kind": "module"}
tf.contrib.graph_editor.subgraph.StringIO: {"kind": "callable", "parameters": ["initial_value", "newline"]}
tf.contrib.graph_editor.swap_inputs: {"kind": "callable", "parameters": ["sgv0", "sgv1"]}
tf.contrib.graph_editor.swap_ios: {"kind": "callable", "parameters": ["sgv0", "sgv1"]}
tf.contrib.graph_editor.swap_outputs: {"kind": "callable", "parameters": ["sgv0", "sgv1"]}
tf.contrib.graph_editor.swap_ts: {"kind": "callable", "parameters": ["ts0", "ts1", "can_modify", "cannot_modify"]}
tf.contrib.graph_editor.transform: {"kind": "module"}
tf.contrib.graph_editor.transform.deepcopy: {"kind": "callable", "parameters": ["x", "memo", "_nil"]}
tf.contrib.graph_editor.transform.partial: {"kind": "callable"}
tf.contrib.graph_editor.transform_op_if_inside_handler: {"kind": "callable", "parameters": ["info", "op", "keep_if_possible"]}
tf.contrib.graph_editor.util: {"kind": "module"}
tf.contrib.graph_editor.util.ListView: {"kind": "callable", "parameters": ["list_"]}
tf.contrib.graph_editor.util.check_graphs: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.graph_editor.util.concatenate_unique: {"kind": "callable", "parameters": ["la", "lb"]}
tf.contrib.graph_editor.util.find_corresponding: {"kind": "callable", "parameters": ["targets", "dst_graph", "dst_scope", "src_scope"]}
tf.contrib.graph_editor.util.find_corresponding_elem: {"kind": "callable", "parameters": ["target", "dst_graph", "dst_scope", "src_scope"]}
tf.contrib.graph_editor.util.flatten_tree: {"kind": "callable", "parameters": ["tree", "leaves"]}
tf.contrib.graph_editor.util.get_predefined_collection_names: {"kind": "callable", "parameters": []}
tf.contrib.graph_editor.util.get_unique_graph: {"kind": "callable", "parameters": ["tops", "check_types", "none_if_empty"]}
tf.contrib.graph_editor.util.is_iterable: {"kind": "callable", "parameters": ["obj"]}
tf.contrib.graph_editor.util.iteritems: {"kind": "callable", "parameters": ["d"], "open": true}
tf.contrib.graph_editor.util.scope_basename: {"kind": "callable", "parameters": ["scope"]}
tf.contrib.graph_editor.util.scope_dirname: {"kind": "callable", "parameters": ["scope"]}
tf.contrib.graph_editor.util.scope_finalize: {"kind": "callable", "parameters": ["scope"]}
tf.contrib.graph_editor.util.transform_tree: {"kind": "callable", "parameters": ["tree", "fn", "iterable_type"]}
tf.contrib.grid_rnn: {"kind": "module"}
tf.contrib.image: {"kind": "module"}
tf.contrib.image.angles_to_projective_transforms: {"kind": "callable", "parameters": ["angles", "image_height", "image_width", "name"]}
tf.contrib.image.bipartite_match: {"kind": "callable", "parameters": ["distance_mat", "num_valid_rows", "top_k", "name"]}
tf.contrib.image.compose_transforms: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.image.connected_components: {"kind": "callable", "parameters": ["images"]}
tf.contrib.image.dense_image_warp: {"kind": "callable", "parameters": ["image", "flow", "name"]}
tf.contrib.image.flat_transforms_to_matrices: {"kind": "callable", "parameters": ["transforms"]}
tf.contrib.image.interpolate_spline: {"kind": "callable", "parameters": ["train_points", "train_values", "query_points", "order", "regularization_weight", "name"]}
tf.contrib.image.matrices_to_flat_transforms: {"kind": "callable", "parameters": ["transform_matrices"]}
tf.contrib.image.rotate: {"kind": "callable", "parameters": ["images", "angles", "interpolation", "name"]}
tf.contrib.image.single_image_random_dot_stereograms: {"kind": "callable", "parameters": ["depth_values", "hidden_surface_removal", "convergence_dots_size", "dots_per_inch", "eye_separation", "mu", "normalize", "normalize_max", "normalize_min", "border_level", "number_colors", "output_image_shape", "output_data_window"]}
tf.contrib.image.sparse_image_warp: {"kind": "callable", "parameters": ["image", "source_control_point_locations", "dest_control_point_locations", "interpolation_order", "regularization_weight", "num_boundary_points", "name"]}
tf.contrib.image.transform: {"kind": "callable", "parameters": ["images", "transforms", "interpolation", "output_shape", "name"]}
tf.contrib.image.translate: {"kind": "callable", "parameters": ["images", "translations", "interpolation", "name"]}
tf.contrib.image.translations_to_projective_transforms: {"kind": "callable", "parameters": ["translations", "name"]}
tf.contrib.input_pipeline: {"kind": "module"}
tf.contrib.input_pipeline.obtain_next: {"kind": "callable", "parameters": ["string_list_tensor", "counter"]}
tf.contrib.integrate: {"kind": "module"}
tf.contrib.integrate.odeint: {"kind": "callable", "parameters": ["func", "y0", "t", "rtol", "atol", "method", "options", "full_output", "name"]}
tf.contrib.integrate.odeint_fixed: {"kind": "callable", "parameters": ["func", "y0", "t", "dt", "method", "name"]}
tf.contrib.keras: {"kind": "module"}
tf.contrib.keras.activations: {"kind": "module"}
tf.contrib.keras.api: {"kind": "module"}
tf.contrib.keras.applications: {"kind": "module"}
tf.contrib.keras.backend: {"kind": "module"}
tf.contrib.keras.backend.name_scope: {"kind": "callable", "parameters": ["name"]}
tf.contrib.keras.callbacks: {"kind": "module"}
tf.contrib.keras.callbacks.TensorBoard: {"kind": "callable", "parameters": ["log_dir", "histogram_freq", "write_graph", "write_images", "update_freq", "profile_batch", "embeddings_freq", "embeddings_metadata"], "open": true}
tf.contrib.keras.constraints: {"kind": "module"}
tf.contrib.keras.datasets: {"kind": "module"}
tf.contrib.keras.initializers: {"kind": "module"}
tf.contrib.keras.layers: {"kind": "module"}
tf.contrib.keras.losses: {"kind": "module"}
tf.contrib.keras.metrics: {"kind": "module"}
tf.contrib.keras.models: {"kind": "module"}
tf.contrib.keras.optimizers: {"kind": "module"}
tf.contrib.keras.optimizers.Adadelta: {"kind": "callable", "parameters": ["lr", "rho", "epsilon", "decay"], "open": true}
tf.contrib.keras.optimizers.Adagrad: {"kind": "callable", "parameters": ["lr", "epsilon", "decay"], "open": true}
tf.contrib.keras.optimizers.Adam: {"kind": "callable", "parameters": ["lr", "beta_1", "beta_2", "epsilon", "decay", "amsgrad"], "open": true}
tf.contrib.keras.optimizers.Adamax: {"kind": "callable", "parameters": ["lr", "beta_1", "beta_2", "epsilon", "decay"], "open": true}
tf.contrib.keras.optimizers.Nadam: {"kind": "callable", "parameters": ["lr", "beta_1", "beta_2", "epsilon", "schedule_decay"], "open": true}
tf.contrib.keras.optimizers.Optimizer: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.keras.optimizers.RMSprop: {"kind": "callable", "parameters": ["lr", "rho", "epsilon", "decay"], "open": true}
tf.contrib.keras.optimizers.SGD: {"kind": "callable", "parameters": ["lr", "momentum", "decay", "nesterov"], "open": true}
tf.contrib.keras.preprocessing: {"kind": "module"}
tf.contrib.keras.regularizers: {"kind": "module"}
tf.contrib.keras.utils: {"kind": "module"}
tf.contrib.keras.wrappers: {"kind": "module"}
tf.contrib.kernel_methods: {"kind": "module"}
tf.contrib.kernel_methods.KernelLinearClassifier: {"kind": "callable", "parameters": ["feature_columns", "model_dir", "n_classes", "weight_column_name", "optimizer", "kernel_mappers", "config"]}
tf.contrib.kernel_methods.RandomFourierFeatureMapper: {"kind": "callable", "parameters": ["input_dim", "output_dim", "stddev", "seed", "name"]}
tf.contrib.kernel_methods.sparse_multiclass_hinge_loss: {"kind": "callable", "parameters": ["labels", "logits", "weights", "scope", "loss_collection", "reduction"]}
tf.contrib.labeled_tensor: {"kind": "module"}
tf.contrib.layers: {"kind": "module"}
tf.contrib.layers.GDN: {"kind": "callable", "parameters": ["inverse", "beta_min", "gamma_init", "reparam_offset", "data_format", "activity_regularizer", "trainable", "name"], "open": true}
tf.contrib.layers.OPTIMIZER_CLS_NAMES: {"kind": "constant"}
tf.contrib.layers.OPTIMIZER_SUMMARIES: {"kind": "constant"}
tf.contrib.layers.RevBlock: {"kind": "callable", "parameters": ["f", "g", "num_layers", "f_side_input", "g_side_input", "use_efficient_backprop", "name"], "open": true}
tf.contrib.layers.SPARSE_FEATURE_CROSS_DEFAULT_HASH_KEY: {"kind": "constant"}
tf.contrib.layers.apply_regularization: {"kind": "callable", "parameters": ["regularizer", "weights_list"]}
tf.contrib.layers.avg_pool2d: {"kind": "callable", "parameters": ["inputs", "kernel_size", "stride", "padding", "data_format", "outputs_collections", "scope"]}
tf.contrib.layers.avg_pool3d: {"kind": "callable", "parameters": ["inputs", "kernel_size", "stride", "padding", "data_format", "outputs_collections", "scope"]}
tf.contrib.layers.batch_norm: {"kind": "callable", "parameters": ["inputs", "decay", "center", "scale", "epsilon", "activation_fn", "param_initializers", "param_regularizers", "updates_collections", "is_training", "reuse", "variables_collections", "outputs_collections", "trainable", "batch_weights", "fused", "data_format", "zero_debias_moving_mean", "scope", "renorm", "renorm_clipping", "renorm_decay", "adjustment"]}
tf.contrib.layers.bias_add: {"kind": "callable", "parameters": ["inputs", "activation_fn", "initializer", "regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "data_format", "scope"]}
tf.contrib.layers.bow_encoder: {"kind": "callable", "parameters": ["ids", "vocab_size", "embed_dim", "sparse_lookup", "initializer", "regularizer", "trainable", "scope", "reuse"]}
tf.contrib.layers.bucketized_column: {"kind": "callable", "parameters": ["source_column", "boundaries"]}
tf.contrib.layers.check_feature_columns: {"kind": "callable", "parameters": ["feature_columns"]}
tf.contrib.layers.conv1d: {"kind": "callable", "parameters": ["inputs", "num_outputs", "kernel_size", "stride", "padding", "data_format", "rate", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.conv2d: {"kind": "callable", "parameters": ["inputs", "num_outputs", "kernel_size", "stride", "padding", "data_format", "rate", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.conv2d_in_plane: {"kind": "callable", "parameters": ["inputs", "kernel_size", "stride", "padding", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.conv2d_transpose: {"kind": "callable", "parameters": ["inputs", "num_outputs", "kernel_size", "stride", "padding", "data_format", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.conv3d: {"kind": "callable", "parameters": ["inputs", "num_outputs", "kernel_size", "stride", "padding", "data_format", "rate", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.conv3d_transpose: {"kind": "callable", "parameters": ["inputs", "num_outputs", "kernel_size", "stride", "padding", "data_format", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.convolution: {"kind": "callable", "parameters": ["inputs", "num_outputs", "kernel_size", "stride", "padding", "data_format", "rate", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope", "conv_dims"]}
tf.contrib.layers.create_feature_spec_for_parsing: {"kind": "callable", "parameters": ["feature_columns"]}
tf.contrib.layers.crossed_column: {"kind": "callable", "parameters": ["columns", "hash_bucket_size", "combiner", "ckpt_to_load_from", "tensor_name_in_ckpt", "hash_key"]}
tf.contrib.layers.dense_to_sparse: {"kind": "callable", "parameters": ["tensor", "eos_token", "outputs_collections", "scope"]}
tf.contrib.layers.dropout: {"kind": "callable", "parameters": ["inputs", "keep_prob", "noise_shape", "is_training", "outputs_collections", "scope", "seed"]}
tf.contrib.layers.elu: {"kind": "callable", "parameters": ["inputs", "num_outputs", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.embed_sequence: {"kind": "callable", "parameters": ["ids", "vocab_size", "embed_dim", "unique", "initializer", "regularizer", "trainable", "scope", "reuse"]}
tf.contrib.layers.embedding_column: {"kind": "callable", "parameters": ["sparse_id_column", "dimension", "combiner", "initializer", "ckpt_to_load_from", "tensor_name_in_ckpt", "max_norm", "trainable"]}
tf.contrib.layers.embedding_lookup_unique: {"kind": "callable", "parameters": ["params", "ids", "partition_strategy", "name"]}
tf.contrib.layers.feature_column: {"kind": "module"}
tf.contrib.layers.feature_column.DataFrameColumn: {"kind": "callable", "parameters": ["column_name", "series"]}
tf.contrib.layers.feature_column.InputLayer: {"kind": "callable", "parameters": ["feature_columns", "weight_collections", "trainable", "cols_to_vars", "name", "create_scope_now"]}
tf.contrib.layers.feature_column.experimental: {"kind": "callable", "parameters": ["func"]}
tf.contrib.layers.flatten: {"kind": "callable", "parameters": ["inputs", "outputs_collections", "scope"]}
tf.contrib.layers.fully_connected: {"kind": "callable", "parameters": ["inputs", "num_outputs", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.gdn: {"kind": "callable", "parameters": ["inputs", "inverse", "beta_min", "gamma_init", "reparam_offset", "data_format", "activity_regularizer", "trainable", "name", "reuse"]}
tf.contrib.layers.group_norm: {"kind": "callable", "parameters": ["inputs", "groups", "channels_axis", "reduction_axes", "center", "scale", "epsilon", "activation_fn", "param_initializers", "reuse", "variables_collections", "outputs_collections", "trainable", "scope", "mean_close_to_zero"]}
tf.contrib.layers.images_to_sequence: {"kind": "callable", "parameters": ["inputs", "data_format", "outputs_collections", "scope"]}
tf.contrib.layers.infer_real_valued_columns: {"kind": "callable", "parameters": ["features"]}
tf.contrib.layers.input_from_feature_columns: {"kind": "callable", "parameters": ["columns_to_tensors", "feature_columns", "weight_collections", "trainable", "scope", "cols_to_outs"]}
tf.contrib.layers.instance_norm: {"kind": "callable", "parameters": ["inputs", "center", "scale", "epsilon", "activation_fn", "param_initializers", "reuse", "variables_collections", "outputs_collections", "trainable", "data_format", "scope"]}
tf.contrib.layers.joint_weighted_sum_from_feature_columns: {"kind": "callable", "parameters": ["columns_to_tensors", "feature_columns", "num_outputs", "weight_collections", "trainable", "scope"]}
tf.contrib.layers.l1_l2_regularizer: {"kind": "callable", "parameters": ["scale_l1", "scale_l2", "scope"]}
tf.contrib.layers.l1_regularizer: {"kind": "callable", "parameters": ["scale", "scope"]}
tf.contrib.layers.l2_regularizer: {"kind": "callable", "parameters": ["scale", "scope"]}
tf.contrib.layers.layer_norm: {"kind": "callable", "parameters": ["inputs", "center", "scale", "activation_fn", "reuse", "variables_collections", "outputs_collections", "trainable", "begin_norm_axis", "begin_params_axis", "scope"]}
tf.contrib.layers.legacy_fully_connected: {"kind": "callable", "parameters": ["x", "num_output_units", "activation_fn", "weight_init", "bias_init", "name", "weight_collections", "bias_collections", "output_collections", "trainable", "weight_regularizer", "bias_regularizer"]}
tf.contrib.layers.legacy_linear: {"kind": "callable", "parameters": ["x", "num_output_units", "activation_fn", "weight_init", "bias_init", "name", "weight_collections", "bias_collections", "output_collections", "trainable", "weight_regularizer", "bias_regularizer"]}
tf.contrib.layers.legacy_relu: {"kind": "callable", "parameters": ["x", "num_output_units", "activation_fn", "weight_init", "bias_init", "name", "weight_collections", "bias_collections", "output_collections", "trainable", "weight_regularizer", "bias_regularizer"]}
tf.contrib.layers.linear: {"kind": "callable", "parameters": ["inputs", "num_outputs", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.make_place_holder_tensors_for_base_features: {"kind": "callable", "parameters": ["feature_columns"]}
tf.contrib.layers.max_pool2d: {"kind": "callable", "parameters": ["inputs", "kernel_size", "stride", "padding", "data_format", "outputs_collections", "scope"]}
tf.contrib.layers.max_pool3d: {"kind": "callable", "parameters": ["inputs", "kernel_size", "stride", "padding", "data_format", "outputs_collections", "scope"]}
tf.contrib.layers.maxout: {"kind": "callable", "parameters": ["inputs", "num_units", "axis", "scope"]}
tf.contrib.layers.multi_class_target: {"kind": "callable", "parameters": ["n_classes", "label_name", "weight_column_name"]}
tf.contrib.layers.one_hot_column: {"kind": "callable", "parameters": ["sparse_id_column"]}
tf.contrib.layers.one_hot_encoding: {"kind": "callable", "parameters": ["labels", "num_classes", "on_value", "off_value", "outputs_collections", "scope"]}
tf.contrib.layers.optimize_loss: {"kind": "callable", "parameters": ["loss", "global_step", "learning_rate", "optimizer", "gradient_noise_scale", "gradient_multipliers", "clip_gradients", "learning_rate_decay_fn", "update_ops", "variables", "name", "summaries", "colocate_gradients_with_ops", "increment_global_step"]}
tf.contrib.layers.parse_feature_columns_from_examples: {"kind": "callable", "parameters": ["serialized", "feature_columns", "name", "example_names"]}
tf.contrib.layers.parse_feature_columns_from_sequence_examples: {"kind": "callable", "parameters": ["serialized", "context_feature_columns", "sequence_feature_columns", "name", "example_name"]}
tf.contrib.layers.real_valued_column: {"kind": "callable", "parameters": ["column_name", "dimension", "default_value", "dtype", "normalizer"]}
tf.contrib.layers.recompute_grad: {"kind": "callable", "parameters": ["fn", "use_data_dep", "tupleize_grads"]}
tf.contrib.layers.regression_target: {"kind": "callable", "parameters": ["label_name", "weight_column_name", "label_dimension"]}
tf.contrib.layers.relu: {"kind": "callable", "parameters": ["inputs", "num_outputs", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.relu6: {"kind": "callable", "parameters": ["inputs", "num_outputs", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.repeat: {"kind": "callable", "parameters": ["inputs", "repetitions", "layer"], "open": true}
tf.contrib.layers.rev_block: {"kind": "callable", "parameters": ["x1", "x2", "f", "g", "num_layers", "f_side_input", "g_side_input", "is_training"]}
tf.contrib.layers.safe_embedding_lookup_sparse: {"kind": "callable", "parameters": ["embedding_weights", "sparse_ids", "sparse_weights", "combiner", "default_id", "name", "partition_strategy", "max_norm"]}
tf.contrib.layers.scale_gradient: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.layers.scattered_embedding_column: {"kind": "callable", "parameters": ["column_name", "size", "dimension", "hash_key", "combiner", "initializer"]}
tf.contrib.layers.separable_conv2d: {"kind": "callable", "parameters": ["inputs", "num_outputs", "kernel_size", "depth_multiplier", "stride", "padding", "data_format", "rate", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "pointwise_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.layers.sequence_input_from_feature_columns: {"kind": "callable", "parameters": ["columns_to_tensors", "feature_columns", "weight_collections", "trainable", "scope"]}
tf.contrib.layers.sequence_to_images: {"kind": "callable", "parameters": ["inputs", "height", "output_data_format", "outputs_collections", "scope"]}
tf.contrib.layers.shared_embedding_columns: {"kind": "callable", "parameters": ["sparse_id_columns", "dimension", "combiner", "shared_embedding_name", "initializer", "ckpt_to_load_from", "tensor_name_in_ckpt", "max_norm", "trainable"]}
tf.contrib.layers.softmax: {"kind": "callable", "parameters": ["logits", "scope"]}
tf.contrib.layers.sparse_column_with_hash_bucket: {"kind": "callable", "parameters": ["column_name", "hash_bucket_size", "combiner", "dtype", "hash_keys"]}
tf.contrib.layers.sparse_column_with_integerized_feature: {"kind": "callable", "parameters": ["column_name", "bucket_size", "combiner", "dtype"]}
tf.contrib.layers.sparse_column_with_keys: {"kind": "callable", "parameters": ["column_name", "keys", "default_value", "combiner", "dtype"]}
tf.contrib.layers.sparse_column_with_vocabulary_file: {"kind": "callable", "parameters": ["column_name", "vocabulary_file", "num_oov_buckets", "vocab_size", "default_value", "combiner", "dtype"]}
tf.contrib.layers.spatial_softmax: {"kind": "callable", "parameters": ["features", "temperature", "name", "variables_collections", "trainable", "data_format"]}
tf.contrib.layers.stack: {"kind": "callable", "parameters": ["inputs", "layer", "stack_args"], "open": true}
tf.contrib.layers.sum_regularizer: {"kind": "callable", "parameters": ["regularizer_list", "scope"]}
tf.contrib.layers.summaries: {"kind": "module"}
tf.contrib.layers.summaries.summarize_biases: {"kind": "callable", "parameters": ["name_filter", "summarizer"]}
tf.contrib.layers.summaries.summarize_variables: {"kind": "callable", "parameters": ["name_filter", "summarizer"]}
tf.contrib.layers.summaries.summarize_weights: {"kind": "callable", "parameters": ["name_filter", "summarizer"]}
tf.contrib.layers.summarize_activation: {"kind": "callable", "parameters": ["op"]}
tf.contrib.layers.summarize_activations: {"kind": "callable", "parameters": ["name_filter", "summarizer"]}
tf.contrib.layers.summarize_collection: {"kind": "callable", "parameters": ["collection", "name_filter", "summarizer"]}
tf.contrib.layers.summarize_tensor: {"kind": "callable", "parameters": ["tensor", "tag"]}
tf.contrib.layers.summarize_tensors: {"kind": "callable", "parameters": ["tensors", "summarizer"]}
tf.contrib.layers.transform_features: {"kind": "callable", "parameters": ["features", "feature_columns"]}
tf.contrib.layers.unit_norm: {"kind": "callable", "parameters": ["inputs", "dim", "epsilon", "scope"]}
tf.contrib.layers.variance_scaling_initializer: {"kind": "callable", "parameters": ["factor", "mode", "uniform", "seed", "dtype"]}
tf.contrib.layers.weighted_sparse_column: {"kind": "callable", "parameters": ["sparse_id_column", "weight_column_name", "dtype"]}
tf.contrib.layers.weighted_sum_from_feature_columns: {"kind": "callable", "parameters": ["columns_to_tensors", "feature_columns", "num_outputs", "weight_collections", "trainable", "scope"]}
tf.contrib.layers.xavier_initializer: {"kind": "callable", "parameters": ["uniform", "seed", "dtype"]}
tf.contrib.learn: {"kind": "module"}
tf.contrib.learn.BaseEstimator: {"kind": "callable", "parameters": ["model_dir", "config"]}
tf.contrib.learn.DNNClassifier: {"kind": "callable", "parameters": ["hidden_units", "feature_columns", "model_dir", "n_classes", "weight_column_name", "optimizer", "activation_fn", "dropout", "gradient_clip_norm", "enable_centered_bias", "config", "feature_engineering_fn", "embedding_lr_multipliers", "input_layer_min_slice_size", "label_keys"]}
tf.contrib.learn.DNNEstimator: {"kind": "callable", "parameters": ["head", "hidden_units", "feature_columns", "model_dir", "optimizer", "activation_fn", "dropout", "gradient_clip_norm", "config", "feature_engineering_fn", "embedding_lr_multipliers", "input_layer_min_slice_size"]}
tf.contrib.learn.DNNLinearCombinedClassifier: {"kind": "callable", "parameters": ["model_dir", "n_classes", "weight_column_name", "linear_feature_columns", "linear_optimizer", "_joint_linear_weights", "dnn_feature_columns", "dnn_optimizer", "dnn_hidden_units", "dnn_activation_fn", "dnn_dropout", "gradient_clip_norm", "enable_centered_bias", "config", "feature_engineering_fn", "embedding_lr_multipliers", "input_layer_min_slice_size", "label_keys", "fix_global_step_increment_bug"]}
tf.contrib.learn.DNNLinearCombinedEstimator: {"kind": "callable", "parameters": ["head", "model_dir", "linear_feature_columns", "linear_optimizer", "_joint_linear_weights", "dnn_feature_columns", "dnn_optimizer", "dnn_hidden_units", "dnn_activation_fn", "dnn_dropout", "gradient_clip_norm", "config", "feature_engineering_fn", "embedding_lr_multipliers", "fix_global_step_increment_bug", "input_layer_partitioner"]}
tf.contrib.learn.DNNLinearCombinedRegressor: {"kind": "callable", "parameters": ["model_dir", "weight_column_name", "linear_feature_columns", "linear_optimizer", "_joint_linear_weights", "dnn_feature_columns", "dnn_optimizer", "dnn_hidden_units", "dnn_activation_fn", "dnn_dropout", "gradient_clip_norm", "enable_centered_bias", "label_dimension", "config", "feature_engineering_fn", "embedding_lr_multipliers", "input_layer_min_slice_size", "fix_global_step_increment_bug"]}
tf.contrib.learn.DNNRegressor: {"kind": "callable", "parameters": ["hidden_units", "feature_columns", "model_dir", "weight_column_name", "optimizer", "activation_fn", "dropout", "gradient_clip_norm", "enable_centered_bias", "config", "feature_engineering_fn", "label_dimension", "embedding_lr_multipliers", "input_layer_min_slice_size"]}
tf.contrib.learn.DynamicRnnEstimator: {"kind": "callable", "parameters": ["problem_type", "prediction_type", "sequence_feature_columns", "context_feature_columns", "num_classes", "num_units", "cell_type", "optimizer", "learning_rate", "predict_probabilities", "momentum", "gradient_clipping_norm", "dropout_keep_probabilities", "model_dir", "feature_engineering_fn", "config"]}
tf.contrib.learn.Estimator: {"kind": "callable", "parameters": ["model_fn", "model_dir", "config", "params", "feature_engineering_fn"]}
tf.contrib.learn.Evaluable: {"kind": "callable", "parameters": []}
tf.contrib.learn.Experiment: {"kind": "callable", "parameters": ["estimator", "train_input_fn", "eval_input_fn", "eval_metrics", "train_steps", "eval_steps", "train_monitors", "eval_hooks", "local_eval_frequency", "eval_delay_secs", "continuous_eval_throttle_secs", "min_eval_frequency", "delay_workers_by_global_step", "export_strategies", "train_steps_per_iteration", "checkpoint_and_export", "saving_listeners", "check_interval_secs"]}
tf.contrib.learn.ExportStrategy: {"kind": "callable", "parameters": ["name", "export_fn", "strip_default_attrs"]}
tf.contrib.learn.Head: {"kind": "callable", "parameters": []}
tf.contrib.learn.InputFnOps: {"kind": "callable", "parameters": ["features", "labels", "default_inputs"]}
tf.contrib.learn.KMeansClustering: {"kind": "callable", "parameters": ["num_clusters", "model_dir", "initial_clusters", "distance_metric", "random_seed", "use_mini_batch", "mini_batch_steps_per_iteration", "kmeans_plus_plus_num_retries", "relative_tolerance", "config"]}
tf.contrib.learn.LinearClassifier: {"kind": "callable", "parameters": ["feature_columns", "model_dir", "n_classes", "weight_column_name", "optimizer", "gradient_clip_norm", "enable_centered_bias", "_joint_weight", "config", "feature_engineering_fn", "label_keys"]}
tf.contrib.learn.LinearEstimator: {"kind": "callable", "parameters": ["feature_columns", "head", "model_dir", "weight_column_name", "optimizer", "gradient_clip_norm", "_joint_weights", "config", "feature_engineering_fn"]}
tf.contrib.learn.LinearRegressor: {"kind": "callable", "parameters": ["feature_columns", "model_dir", "weight_column_name", "optimizer", "gradient_clip_norm", "enable_centered_bias", "label_dimension", "_joint_weights", "config", "feature_engineering_fn"]}
tf.contrib.learn.LogisticRegressor: {"kind": "callable", "parameters": ["model_fn", "thresholds", "model_dir", "config", "feature_engineering_fn"]}
tf.contrib.learn.MetricSpec: {"kind": "callable", "parameters": ["metric_fn", "prediction_key", "label_key", "weight_key"]}
tf.contrib.learn.ModeKeys: {"kind": "callable", "parameters": []}
tf.contrib.learn.ModelFnOps: {"kind": "callable", "parameters": ["mode", "predictions", "loss", "train_op", "eval_metric_ops", "output_alternatives", "training_chief_hooks", "training_hooks", "scaffold"]}
tf.contrib.learn.NanLossDuringTrainingError: {"kind": "callable"}
tf.contrib.learn.NotFittedError: {"kind": "callable"}
tf.contrib.learn.PredictionKey: {"kind": "callable", "parameters": []}
tf.contrib.learn.ProblemType: {"kind": "callable", "parameters": []}
tf.contrib.learn.RunConfig: {"kind": "callable", "parameters": ["master", "num_cores", "log_device_placement", "gpu_memory_fraction", "tf_random_seed", "save_summary_steps", "save_checkpoints_secs", "save_checkpoints_steps", "keep_checkpoint_max", "keep_checkpoint_every_n_hours", "log_step_count_steps", "protocol", "evaluation_master", "model_dir", "session_config", "session_creation_timeout_secs"]}
tf.contrib.learn.SKCompat: {"kind": "callable", "parameters": ["estimator"]}
tf.contrib.learn.SVM: {"kind": "callable", "parameters": ["example_id_column", "feature_columns", "weight_column_name", "model_dir", "l1_regularization", "l2_regularization", "num_loss_partitions", "kernels", "config", "feature_engineering_fn"]}
tf.contrib.learn.TaskType: {"kind": "callable", "parameters": []}
tf.contrib.learn.Trainable: {"kind": "callable", "parameters": []}
tf.contrib.learn.binary_svm_head: {"kind": "callable", "parameters": ["label_name", "weight_column_name", "enable_centered_bias", "head_name", "thresholds"]}
tf.contrib.learn.build_parsing_serving_input_fn: {"kind": "callable", "parameters": ["feature_spec", "default_batch_size"]}
tf.contrib.learn.datasets: {"kind": "module"}
tf.contrib.learn.datasets.DATASETS: {"kind": "constant"}
tf.contrib.learn.datasets.SYNTHETIC: {"kind": "constant"}
tf.contrib.learn.datasets.load_boston: {"kind": "callable", "parameters": ["data_path"]}
tf.contrib.learn.datasets.load_dataset: {"kind": "callable", "parameters": ["name", "size", "test_with_fake_data"]}
tf.contrib.learn.datasets.load_iris: {"kind": "callable", "parameters": ["data_path"]}
tf.contrib.learn.datasets.make_dataset: {"kind": "callable", "parameters": ["name", "n_samples", "noise", "seed"], "open": true}
tf.contrib.learn.evaluate: {"kind": "callable", "parameters": ["graph", "output_dir", "checkpoint_path", "eval_dict", "update_op", "global_step_tensor", "supervisor_master", "log_every_steps", "feed_fn", "max_steps"]}
tf.contrib.learn.extract_dask_data: {"kind": "callable", "parameters": ["data"]}
tf.contrib.learn.extract_dask_labels: {"kind": "callable", "parameters": ["labels"]}
tf.contrib.learn.extract_pandas_data: {"kind": "callable", "parameters": ["data"]}
tf.contrib.learn.extract_pandas_labels: {"kind": "callable", "parameters": ["labels"]}
tf.contrib.learn.extract_pandas_matrix: {"kind": "callable", "parameters": ["data"]}
tf.contrib.learn.graph_actions: {"kind": "module"}
tf.contrib.learn.graph_actions.clear_summary_writers: {"kind": "callable", "parameters": []}
tf.contrib.learn.graph_actions.get_summary_writer: {"kind": "callable", "parameters": ["logdir"]}
tf.contrib.learn.graph_actions.reraise: {"kind": "callable", "parameters": ["tp", "value", "tb"]}
tf.contrib.learn.graph_actions.run_feeds_iter: {"kind": "callable", "parameters": ["output_dict", "feed_dicts", "restore_checkpoint_path"]}
tf.contrib.learn.head: {"kind": "module"}
tf.contrib.learn.head.loss_only_head: {"kind": "callable", "parameters": ["loss_fn", "head_name"]}
tf.contrib.learn.head.mkey: {"kind": "callable", "parameters": []}
tf.contrib.learn.infer: {"kind": "callable", "parameters": ["restore_checkpoint_path", "output_dict", "feed_dict"]}
tf.contrib.learn.infer_real_valued_columns_from_input: {"kind": "callable", "parameters": ["x"]}
tf.contrib.learn.infer_real_valued_columns_from_input_fn: {"kind": "callable", "parameters": ["input_fn"]}
tf.contrib.learn.io: {"kind": "module"}
tf.contrib.learn.io.HAS_DASK: {"kind": "constant"}
tf.contrib.learn.io.HAS_PANDAS: {"kind": "constant"}
tf.contrib.learn.io.generator_input_fn: {"kind": "callable", "parameters": ["x", "target_key", "batch_size", "num_epochs", "shuffle", "queue_capacity", "num_threads", "pad_value"]}
tf.contrib.learn.io.numpy_input_fn: {"kind": "callable", "parameters": ["x", "y", "batch_size", "num_epochs", "shuffle", "queue_capacity", "num_threads"]}
tf.contrib.learn.io.pandas_input_fn: {"kind": "callable", "parameters": ["x", "y", "batch_size", "num_epochs", "shuffle", "queue_capacity", "num_threads", "target_column"]}
tf.contrib.learn.io.queue_parsed_features: {"kind": "callable", "parameters": ["parsed_features", "keys", "feature_queue_capacity", "num_enqueue_threads", "name"]}
tf.contrib.learn.learn_runner: {"kind": "module"}
tf.contrib.learn.learn_runner.run: {"kind": "callable", "parameters": ["experiment_fn", "output_dir", "schedule", "run_config", "hparams"]}
tf.contrib.learn.learn_runner.tune: {"kind": "callable", "parameters": ["experiment_fn", "tuner"]}
tf.contrib.learn.make_export_strategy: {"kind": "callable", "parameters": ["serving_input_fn", "default_output_alternative_key", "assets_extra", "as_text", "exports_to_keep", "strip_default_attrs"]}
tf.contrib.learn.models: {"kind": "module"}
tf.contrib.learn.models.bidirectional_rnn: {"kind": "callable", "parameters": ["cell_fw", "cell_bw", "inputs", "initial_state_fw", "initial_state_bw", "dtype", "sequence_length", "scope"]}
tf.contrib.learn.models.get_rnn_model: {"kind": "callable", "parameters": ["rnn_size", "cell_type", "num_layers", "input_op_fn", "bidirectional", "target_predictor_fn", "sequence_length", "initial_state", "attn_length", "attn_size", "attn_vec_size"]}
tf.contrib.learn.models.linear_regression: {"kind": "callable", "parameters": ["x", "y", "init_mean", "init_stddev"]}
tf.contrib.learn.models.linear_regression_zero_init: {"kind": "callable", "parameters": ["x", "y"]}
tf.contrib.learn.models.logistic_regression: {"kind": "callable", "parameters": ["x", "y", "class_weight", "init_mean", "init_stddev"]}
tf.contrib.learn.models.logistic_regression_zero_init: {"kind": "callable", "parameters": ["x", "y"]}
tf.contrib.learn.monitors: {"kind": "module"}
tf.contrib.learn.monitors.BaseMonitor: {"kind": "callable", "parameters": []}
tf.contrib.learn.monitors.CaptureVariable: {"kind": "callable", "parameters": ["var_name", "every_n", "first_n"]}
tf.contrib.learn.monitors.CheckpointSaver: {"kind": "callable", "parameters": ["checkpoint_dir", "save_secs", "save_steps", "saver", "checkpoint_basename", "scaffold"]}
tf.contrib.learn.monitors.EveryN: {"kind": "callable", "parameters": ["every_n_steps", "first_n_steps"]}
tf.contrib.learn.monitors.ExportMonitor: {"kind": "callable", "parameters": ["every_n_steps", "export_dir", "input_fn", "input_feature_key", "exports_to_keep", "signature_fn", "default_batch_size"]}
tf.contrib.learn.monitors.GraphDump: {"kind": "callable", "parameters": ["ignore_ops"]}
tf.contrib.learn.monitors.LoggingTrainable: {"kind": "callable", "parameters": ["scope", "every_n", "first_n"]}
tf.contrib.learn.monitors.NanLoss: {"kind": "callable", "parameters": ["loss_tensor", "every_n_steps", "fail_on_nan_loss"]}
tf.contrib.learn.monitors.PrintTensor: {"kind": "callable", "parameters": ["tensor_names", "every_n", "first_n"]}
tf.contrib.learn.monitors.RunHookAdapterForMonitors: {"kind": "callable", "parameters": ["monitors"]}
tf.contrib.learn.monitors.StepCounter: {"kind": "callable", "parameters": ["every_n_steps", "output_dir", "summary_writer"]}
tf.contrib.learn.monitors.StopAtStep: {"kind": "callable", "parameters": ["num_steps", "last_step"]}
tf.contrib.learn.monitors.SummarySaver: {"kind": "callable", "parameters": ["summary_op", "save_steps", "output_dir", "summary_writer", "scaffold"]}
tf.contrib.learn.monitors.ValidationMonitor: {"kind": "callable", "parameters": ["x", "y", "input_fn", "batch_size", "eval_steps", "every_n_steps", "metrics", "hooks", "early_stopping_rounds", "early_stopping_metric", "early_stopping_metric_minimize", "name", "check_interval_secs"]}
tf.contrib.learn.monitors.get_default_monitors: {"kind": "callable", "parameters": ["loss_op", "summary_op", "save_summary_steps", "output_dir", "summary_writer"]}
tf.contrib.learn.monitors.replace_monitors_with_hooks: {"kind": "callable", "parameters": ["monitors_or_hooks", "estimator"]}
tf.contrib.learn.multi_class_head: {"kind": "callable", "parameters": ["n_classes", "label_name", "weight_column_name", "enable_centered_bias", "head_name", "thresholds", "metric_class_ids", "loss_fn", "label_keys"]}
tf.contrib.learn.multi_head: {"kind": "callable", "parameters": ["heads", "loss_weights"]}
tf.contrib.learn.multi_label_head: {"kind": "callable", "parameters": ["n_classes", "label_name", "weight_column_name", "enable_centered_bias", "head_name", "thresholds", "metric_class_ids", "loss_fn"]}
tf.contrib.learn.no_op_train_fn: {"kind": "callable", "parameters": ["loss"]}
tf.contrib.learn.poisson_regression_head: {"kind": "callable", "parameters": ["label_name", "weight_column_name", "label_dimension", "enable_centered_bias", "head_name"]}
tf.contrib.learn.preprocessing: {"kind": "module"}
tf.contrib.learn.preprocessing.ByteProcessor: {"kind": "callable", "parameters": ["max_document_length"]}
tf.contrib.learn.preprocessing.CategoricalProcessor: {"kind": "callable", "parameters": ["min_frequency", "share", "vocabularies"]}
tf.contrib.learn.preprocessing.CategoricalVocabulary: {"kind": "callable", "parameters": ["unknown_token", "support_reverse"]}
tf.contrib.learn.preprocessing.TOKENIZER_RE: {"kind": "constant"}
tf.contrib.learn.preprocessing.VocabularyProcessor: {"kind": "callable", "parameters": ["max_document_length", "min_frequency", "vocabulary", "tokenizer_fn"]}
tf.contrib.learn.preprocessing.setup_processor_data_feeder: {"kind": "callable", "parameters": ["x"]}
tf.contrib.learn.preprocessing.tokenizer: {"kind": "callable", "parameters": ["iterator"]}
tf.contrib.learn.read_batch_examples: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "reader", "randomize_input", "num_epochs", "queue_capacity", "num_threads", "read_batch_size", "parse_fn", "name", "seed"]}
tf.contrib.learn.read_batch_features: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "features", "reader", "randomize_input", "num_epochs", "queue_capacity", "feature_queue_capacity", "reader_num_threads", "num_enqueue_threads", "parse_fn", "name", "read_batch_size"]}
tf.contrib.learn.read_batch_record_features: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "features", "randomize_input", "num_epochs", "queue_capacity", "reader_num_threads", "name"]}
tf.contrib.learn.read_keyed_batch_examples: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "reader", "randomize_input", "num_epochs", "queue_capacity", "num_threads", "read_batch_size", "parse_fn", "name", "seed"]}
tf.contrib.learn.read_keyed_batch_examples_shared_queue: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "reader", "randomize_input", "num_epochs", "queue_capacity", "num_threads", "read_batch_size", "parse_fn", "name", "seed"]}
tf.contrib.learn.read_keyed_batch_features: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "features", "reader", "randomize_input", "num_epochs", "queue_capacity", "reader_num_threads", "feature_queue_capacity", "num_enqueue_threads", "parse_fn", "name", "read_batch_size"]}
tf.contrib.learn.read_keyed_batch_features_shared_queue: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "features", "reader", "randomize_input", "num_epochs", "queue_capacity", "reader_num_threads", "feature_queue_capacity", "num_queue_runners", "parse_fn", "name"]}
tf.contrib.learn.regression_head: {"kind": "callable", "parameters": ["label_name", "weight_column_name", "label_dimension", "enable_centered_bias", "head_name", "link_fn"]}
tf.contrib.learn.run_feeds: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.learn.run_n: {"kind": "callable", "parameters": ["output_dict", "feed_dict", "restore_checkpoint_path", "n"]}
tf.contrib.learn.train: {"kind": "callable", "parameters": ["graph", "output_dir", "train_op", "loss_op", "global_step_tensor", "init_op", "init_feed_dict", "init_fn", "log_every_steps", "supervisor_is_chief", "supervisor_master", "supervisor_save_model_secs", "keep_checkpoint_max", "supervisor_save_summaries_steps", "feed_fn", "steps", "fail_on_nan_loss", "monitors", "max_steps"]}
tf.contrib.learn.utils: {"kind": "module"}
tf.contrib.learn.utils.build_default_serving_input_fn: {"kind": "callable", "parameters": ["features", "default_batch_size"]}
tf.contrib.learn.utils.export_estimator: {"kind": "callable", "parameters": ["estimator", "export_dir", "signature_fn", "input_fn", "default_batch_size", "exports_to_keep"]}
tf.contrib.legacy_seq2seq: {"kind": "module"}
tf.contrib.legacy_seq2seq.attention_decoder: {"kind": "callable", "parameters": ["decoder_inputs", "initial_state", "attention_states", "cell", "output_size", "num_heads", "loop_function", "dtype", "scope", "initial_state_attention"]}
tf.contrib.legacy_seq2seq.basic_rnn_seq2seq: {"kind": "callable", "parameters": ["encoder_inputs", "decoder_inputs", "cell", "dtype", "scope"]}
tf.contrib.legacy_seq2seq.embedding_attention_decoder: {"kind": "callable", "parameters": ["decoder_inputs", "initial_state", "attention_states", "cell", "num_symbols", "embedding_size", "num_heads", "output_size", "output_projection", "feed_previous", "update_embedding_for_previous", "dtype", "scope", "initial_state_attention"]}
tf.contrib.legacy_seq2seq.embedding_attention_seq2seq: {"kind": "callable", "parameters": ["encoder_inputs", "decoder_inputs", "cell", "num_encoder_symbols", "num_decoder_symbols", "embedding_size", "num_heads", "output_projection", "feed_previous", "dtype", "scope", "initial_state_attention"]}
tf.contrib.legacy_seq2seq.embedding_rnn_decoder: {"kind": "callable", "parameters": ["decoder_inputs", "initial_state", "cell", "num_symbols", "embedding_size", "output_projection", "feed_previous", "update_embedding_for_previous", "scope"]}
tf.contrib.legacy_seq2seq.embedding_rnn_seq2seq: {"kind": "callable", "parameters": ["encoder_inputs", "decoder_inputs", "cell", "num_encoder_symbols", "num_decoder_symbols", "embedding_size", "output_projection", "feed_previous", "dtype", "scope"]}
tf.contrib.legacy_seq2seq.embedding_tied_rnn_seq2seq: {"kind": "callable", "parameters": ["encoder_inputs", "decoder_inputs", "cell", "num_symbols", "embedding_size", "num_decoder_symbols", "output_projection", "feed_previous", "dtype", "scope"]}
tf.contrib.legacy_seq2seq.model_with_buckets: {"kind": "callable", "parameters": ["encoder_inputs", "decoder_inputs", "targets", "weights", "buckets", "seq2seq", "softmax_loss_function", "per_example_loss", "name"]}
tf.contrib.legacy_seq2seq.one2many_rnn_seq2seq: {"kind": "callable", "parameters": ["encoder_inputs", "decoder_inputs_dict", "enc_cell", "dec_cells_dict", "num_encoder_symbols", "num_decoder_symbols_dict", "embedding_size", "feed_previous", "dtype", "scope"]}
tf.contrib.legacy_seq2seq.rnn_decoder: {"kind": "callable", "parameters": ["decoder_inputs", "initial_state", "cell", "loop_function", "scope"]}
tf.contrib.legacy_seq2seq.sequence_loss: {"kind": "callable", "parameters": ["logits", "targets", "weights", "average_across_timesteps", "average_across_batch", "softmax_loss_function", "name"]}
tf.contrib.legacy_seq2seq.sequence_loss_by_example: {"kind": "callable", "parameters": ["logits", "targets", "weights", "average_across_timesteps", "softmax_loss_function", "name"]}
tf.contrib.legacy_seq2seq.tied_rnn_seq2seq: {"kind": "callable", "parameters": ["encoder_inputs", "decoder_inputs", "cell", "loop_function", "dtype", "scope"]}
tf.contrib.linear_optimizer: {"kind": "module"}
tf.contrib.linear_optimizer.SDCAOptimizer: {"kind": "callable", "parameters": ["example_id_column", "num_loss_partitions", "num_table_shards", "symmetric_l1_regularization", "symmetric_l2_regularization", "adaptive", "partitioner"]}
tf.contrib.linear_optimizer.SdcaModel: {"kind": "callable", "parameters": ["examples", "variables", "options"]}
tf.contrib.linear_optimizer.SparseFeatureColumn: {"kind": "callable", "parameters": ["example_indices", "feature_indices", "feature_values"]}
tf.contrib.lookup: {"kind": "module"}
tf.contrib.lookup.FastHashSpec: {"kind": "constant"}
tf.contrib.lookup.HashTable: {"kind": "callable", "parameters": ["initializer", "default_value", "shared_name", "name"]}
tf.contrib.lookup.HasherSpec: {"kind": "callable", "parameters": ["hasher", "key"]}
tf.contrib.lookup.IdTableWithHashBuckets: {"kind": "callable", "parameters": ["table", "num_oov_buckets", "hasher_spec", "name", "key_dtype"]}
tf.contrib.lookup.InitializableLookupTableBase: {"kind": "callable", "parameters": ["default_value", "initializer"]}
tf.contrib.lookup.LookupInterface: {"kind": "callable", "parameters": ["key_dtype", "value_dtype"]}
tf.contrib.lookup.MutableHashTable: {"kind": "callable", "parameters": ["key_dtype", "value_dtype", "default_value", "name", "checkpoint"]}
tf.contrib.lookup.StrongHashSpec: {"kind": "callable", "parameters": ["key"]}
tf.contrib.lookup.TableInitializerBase: {"kind": "callable", "parameters": ["key_dtype", "value_dtype"]}
tf.contrib.lookup.TextFileIdTableInitializer: {"kind": "callable", "parameters": ["filename", "key_column_index", "value_column_index", "vocab_size", "delimiter", "name", "key_dtype"]}
tf.contrib.lookup.TextFileStringTableInitializer: {"kind": "callable", "parameters": ["filename", "key_column_index", "value_column_index", "vocab_size", "delimiter", "name"]}
tf.contrib.lookup.index_table_from_file: {"kind": "callable", "parameters": ["vocabulary_file", "num_oov_buckets", "vocab_size", "default_value", "hasher_spec", "key_dtype", "name", "key_column_index", "value_column_index", "delimiter"]}
tf.contrib.lookup.index_table_from_tensor: {"kind": "callable", "parameters": ["mapping", "num_oov_buckets", "default_value", "hasher_spec", "dtype", "name"]}
tf.contrib.lookup.index_to_string: {"kind": "callable", "parameters": ["tensor", "mapping", "default_value", "name"]}
tf.contrib.lookup.index_to_string_table_from_file: {"kind": "callable", "parameters": ["vocabulary_file", "vocab_size", "default_value", "name", "key_column_index", "value_column_index", "delimiter"]}
tf.contrib.lookup.index_to_string_table_from_tensor: {"kind": "callable", "parameters": ["mapping", "default_value", "name"]}
tf.contrib.lookup.string_to_index: {"kind": "callable", "parameters": ["tensor", "mapping", "default_value", "name"]}
tf.contrib.lookup.string_to_index_table_from_file: {"kind": "callable", "parameters": ["vocabulary_file", "num_oov_buckets", "vocab_size", "default_value", "hasher_spec", "name"]}
tf.contrib.lookup.string_to_index_table_from_tensor: {"kind": "callable", "parameters": ["mapping", "num_oov_buckets", "default_value", "hasher_spec", "name"]}
tf.contrib.losses: {"kind": "module"}
tf.contrib.losses.absolute_difference: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "scope"]}
tf.contrib.losses.add_loss: {"kind": "callable", "parameters": ["loss", "loss_collection"]}
tf.contrib.losses.compute_weighted_loss: {"kind": "callable", "parameters": ["losses", "weights", "scope"]}
tf.contrib.losses.cosine_distance: {"kind": "callable", "parameters": ["predictions", "labels", "axis", "weights", "scope", "dim"]}
tf.contrib.losses.get_losses: {"kind": "callable", "parameters": ["scope", "loss_collection"]}
tf.contrib.losses.get_regularization_losses: {"kind": "callable", "parameters": ["scope"]}
tf.contrib.losses.get_total_loss: {"kind": "callable", "parameters": ["add_regularization_losses", "name"]}
tf.contrib.losses.hinge_loss: {"kind": "callable", "parameters": ["logits", "labels", "scope"]}
tf.contrib.losses.log_loss: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "epsilon", "scope"]}
tf.contrib.losses.mean_pairwise_squared_error: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "scope"]}
tf.contrib.losses.mean_squared_error: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "scope"]}
tf.contrib.losses.metric_learning: {"kind": "module"}
tf.contrib.losses.metric_learning.cluster_loss: {"kind": "callable", "parameters": ["labels", "embeddings", "margin_multiplier", "enable_pam_finetuning", "margin_type", "print_losses"]}
tf.contrib.losses.metric_learning.contrastive_loss: {"kind": "callable", "parameters": ["labels", "embeddings_anchor", "embeddings_positive", "margin"]}
tf.contrib.losses.metric_learning.lifted_struct_loss: {"kind": "callable", "parameters": ["labels", "embeddings", "margin"]}
tf.contrib.losses.metric_learning.npairs_loss: {"kind": "callable", "parameters": ["labels", "embeddings_anchor", "embeddings_positive", "reg_lambda", "print_losses"]}
tf.contrib.losses.metric_learning.npairs_loss_multilabel: {"kind": "callable", "parameters": ["sparse_labels", "embeddings_anchor", "embeddings_positive", "reg_lambda", "print_losses"]}
tf.contrib.losses.metric_learning.triplet_semihard_loss: {"kind": "callable", "parameters": ["labels", "embeddings", "margin"]}
tf.contrib.losses.sigmoid_cross_entropy: {"kind": "callable", "parameters": ["logits", "multi_class_labels", "weights", "label_smoothing", "scope"]}
tf.contrib.losses.softmax_cross_entropy: {"kind": "callable", "parameters": ["logits", "onehot_labels", "weights", "label_smoothing", "scope"]}
tf.contrib.losses.sparse_softmax_cross_entropy: {"kind": "callable", "parameters": ["logits", "labels", "weights", "scope"]}
tf.contrib.memory_stats: {"kind": "module"}
tf.contrib.memory_stats.BytesInUse: {"kind": "callable", "parameters": []}
tf.contrib.memory_stats.BytesLimit: {"kind": "callable", "parameters": []}
tf.contrib.memory_stats.MaxBytesInUse: {"kind": "callable", "parameters": []}
tf.contrib.metrics: {"kind": "module"}
tf.contrib.metrics.accuracy: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "name"]}
tf.contrib.metrics.aggregate_metric_map: {"kind": "callable", "parameters": ["names_to_tuples"]}
tf.contrib.metrics.aggregate_metrics: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.metrics.auc_using_histogram: {"kind": "callable", "parameters": ["boolean_labels", "scores", "score_range", "nbins", "collections", "check_shape", "name"]}
tf.contrib.metrics.auc_with_confidence_intervals: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "alpha", "logit_transformation", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.cohen_kappa: {"kind": "callable", "parameters": ["labels", "predictions_idx", "num_classes", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.confusion_matrix: {"kind": "callable", "parameters": ["labels", "predictions", "num_classes", "dtype", "name", "weights"]}
tf.contrib.metrics.count: {"kind": "callable", "parameters": ["values", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.f1_score: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "num_thresholds", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.precision_at_recall: {"kind": "callable", "parameters": ["labels", "predictions", "target_recall", "weights", "num_thresholds", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.precision_recall_at_equal_thresholds: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "num_thresholds", "use_locking", "name"]}
tf.contrib.metrics.recall_at_precision: {"kind": "callable", "parameters": ["labels", "predictions", "precision", "weights", "num_thresholds", "metrics_collections", "updates_collections", "name", "strict_mode"]}
tf.contrib.metrics.sparse_recall_at_top_k: {"kind": "callable", "parameters": ["labels", "top_k_predictions", "class_id", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_accuracy: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_auc: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "num_thresholds", "metrics_collections", "updates_collections", "curve", "name"]}
tf.contrib.metrics.streaming_concat: {"kind": "callable", "parameters": ["values", "axis", "max_size", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_covariance: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_curve_points: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "num_thresholds", "metrics_collections", "updates_collections", "curve", "name"]}
tf.contrib.metrics.streaming_dynamic_auc: {"kind": "callable", "parameters": ["labels", "predictions", "curve", "metrics_collections", "updates_collections", "name", "weights"]}
tf.contrib.metrics.streaming_false_negative_rate: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_false_negative_rate_at_thresholds: {"kind": "callable", "parameters": ["predictions", "labels", "thresholds", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_false_negatives: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_false_negatives_at_thresholds: {"kind": "callable", "parameters": ["predictions", "labels", "thresholds", "weights"]}
tf.contrib.metrics.streaming_false_positive_rate: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_false_positive_rate_at_thresholds: {"kind": "callable", "parameters": ["predictions", "labels", "thresholds", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_false_positives: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_false_positives_at_thresholds: {"kind": "callable", "parameters": ["predictions", "labels", "thresholds", "weights"]}
tf.contrib.metrics.streaming_mean: {"kind": "callable", "parameters": ["values", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_mean_absolute_error: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_mean_cosine_distance: {"kind": "callable", "parameters": ["predictions", "labels", "dim", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_mean_iou: {"kind": "callable", "parameters": ["predictions", "labels", "num_classes", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_mean_relative_error: {"kind": "callable", "parameters": ["predictions", "labels", "normalizer", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_mean_squared_error: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_mean_tensor: {"kind": "callable", "parameters": ["values", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_pearson_correlation: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_percentage_less: {"kind": "callable", "parameters": ["values", "threshold", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_precision: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_precision_at_thresholds: {"kind": "callable", "parameters": ["predictions", "labels", "thresholds", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_recall: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_recall_at_k: {"kind": "callable", "parameters": ["predictions", "labels", "k", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_recall_at_thresholds: {"kind": "callable", "parameters": ["predictions", "labels", "thresholds", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_root_mean_squared_error: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_sensitivity_at_specificity: {"kind": "callable", "parameters": ["predictions", "labels", "specificity", "weights", "num_thresholds", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_sparse_average_precision_at_k: {"kind": "callable", "parameters": ["predictions", "labels", "k", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_sparse_average_precision_at_top_k: {"kind": "callable", "parameters": ["top_k_predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_sparse_precision_at_k: {"kind": "callable", "parameters": ["predictions", "labels", "k", "class_id", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_sparse_precision_at_top_k: {"kind": "callable", "parameters": ["top_k_predictions", "labels", "class_id", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_sparse_recall_at_k: {"kind": "callable", "parameters": ["predictions", "labels", "k", "class_id", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_specificity_at_sensitivity: {"kind": "callable", "parameters": ["predictions", "labels", "sensitivity", "weights", "num_thresholds", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_true_negatives: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_true_negatives_at_thresholds: {"kind": "callable", "parameters": ["predictions", "labels", "thresholds", "weights"]}
tf.contrib.metrics.streaming_true_positives: {"kind": "callable", "parameters": ["predictions", "labels", "weights", "metrics_collections", "updates_collections", "name"]}
tf.contrib.metrics.streaming_true_positives_at_thresholds: {"kind": "callable", "parameters": ["predictions", "labels", "thresholds", "weights"]}
tf.contrib.mixed_precision: {"kind": "module"}
tf.contrib.mixed_precision.ExponentialUpdateLossScaleManager: {"kind": "callable", "parameters": ["init_loss_scale", "incr_every_n_steps", "decr_every_n_nan_or_inf", "incr_ratio", "decr_ratio"]}
tf.contrib.mixed_precision.FixedLossScaleManager: {"kind": "callable", "parameters": ["loss_scale"]}
tf.contrib.mixed_precision.LossScaleManager: {"kind": "callable", "parameters": []}
tf.contrib.mixed_precision.LossScaleOptimizer: {"kind": "callable", "parameters": ["opt", "loss_scale_manager"]}
tf.contrib.model_pruning: {"kind": "module"}
tf.contrib.model_pruning.MaskedBasicLSTMCell: {"kind": "callable", "parameters": ["num_units", "forget_bias", "state_is_tuple", "activation", "reuse", "name"]}
tf.contrib.model_pruning.MaskedLSTMCell: {"kind": "callable", "parameters": ["num_units", "use_peepholes", "cell_clip", "initializer", "num_proj", "proj_clip", "num_unit_shards", "num_proj_shards", "forget_bias", "state_is_tuple", "activation", "reuse"]}
tf.contrib.model_pruning.Pruning: {"kind": "callable", "parameters": ["spec", "global_step", "sparsity"]}
tf.contrib.model_pruning.apply_mask: {"kind": "callable", "parameters": ["x", "scope"]}
tf.contrib.model_pruning.get_masked_weights: {"kind": "callable", "parameters": []}
tf.contrib.model_pruning.get_masks: {"kind": "callable", "parameters": []}
tf.contrib.model_pruning.get_pruning_hparams: {"kind": "callable", "parameters": []}
tf.contrib.model_pruning.get_thresholds: {"kind": "callable", "parameters": []}
tf.contrib.model_pruning.get_weight_sparsity: {"kind": "callable", "parameters": []}
tf.contrib.model_pruning.get_weights: {"kind": "callable", "parameters": []}
tf.contrib.model_pruning.graph_def_from_checkpoint: {"kind": "callable", "parameters": ["checkpoint_dir", "output_node_names"]}
tf.contrib.model_pruning.masked_conv2d: {"kind": "callable", "parameters": ["inputs", "num_outputs", "kernel_size", "stride", "padding", "data_format", "rate", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.model_pruning.masked_fully_connected: {"kind": "callable", "parameters": ["inputs", "num_outputs", "activation_fn", "normalizer_fn", "normalizer_params", "weights_initializer", "weights_regularizer", "biases_initializer", "biases_regularizer", "reuse", "variables_collections", "outputs_collections", "trainable", "scope"]}
tf.contrib.model_pruning.strip_pruning_vars_fn: {"kind": "callable", "parameters": ["input_graph_def", "output_node_names"]}
tf.contrib.model_pruning.train: {"kind": "callable", "parameters": ["train_op", "logdir", "mask_update_op", "train_step_fn", "train_step_kwargs", "log_every_n_steps", "graph", "master", "is_chief", "global_step", "number_of_steps", "init_op", "init_feed_dict", "local_init_op", "init_fn", "ready_op", "summary_op", "save_summaries_secs", "summary_writer", "startup_delay_steps", "saver", "save_interval_secs", "sync_optimizer", "session_config", "trace_every_n_steps"]}
tf.contrib.nn: {"kind": "module"}
tf.contrib.nn.alpha_dropout: {"kind": "callable", "parameters": ["x", "keep_prob", "noise_shape", "seed", "name"]}
tf.contrib.nn.deprecated_flipped_sigmoid_cross_entropy_with_logits: {"kind": "callable", "parameters": ["logits", "targets", "name"]}
tf.contrib.nn.deprecated_flipped_softmax_cross_entropy_with_logits: {"kind": "callable", "parameters": ["logits", "labels", "dim", "name"]}
tf.contrib.nn.deprecated_flipped_sparse_softmax_cross_entropy_with_logits: {"kind": "callable", "parameters": ["logits", "labels", "name"]}
tf.contrib.nn.nth_element: {"kind": "callable", "parameters": ["input", "n", "reverse", "name"]}
tf.contrib.nn.rank_sampled_softmax_loss: {"kind": "callable", "parameters": ["weights", "biases", "labels", "inputs", "num_sampled", "num_resampled", "num_classes", "num_true", "sampled_values", "resampling_temperature", "remove_accidental_hits", "partition_strategy", "name"]}
tf.contrib.nn.sampled_sparse_softmax_loss: {"kind": "callable", "parameters": ["weights", "biases", "labels", "inputs", "num_sampled", "num_classes", "sampled_values", "remove_accidental_hits", "partition_strategy", "name"]}
tf.contrib.nn.scaled_softplus: {"kind": "callable", "parameters": ["x", "alpha", "clip", "name"]}
tf.contrib.opt: {"kind": "module"}
tf.contrib.opt.AGNCustomGetter: {"kind": "callable", "parameters": ["worker_device"]}
tf.contrib.opt.AGNOptimizer: {"kind": "callable", "parameters": ["optimizer", "num_worker", "custom_getter", "communication_period", "use_locking", "name"]}
tf.contrib.opt.AdaMaxOptimizer: {"kind": "callable", "parameters": ["learning_rate", "beta1", "beta2", "epsilon", "use_locking", "name"]}
tf.contrib.opt.AdamGSOptimizer: {"kind": "callable", "parameters": ["global_step", "learning_rate", "beta1", "beta2", "epsilon", "use_locking", "name"]}
tf.contrib.opt.AdamWOptimizer: {"kind": "callable", "parameters": ["weight_decay", "learning_rate", "beta1", "beta2", "epsilon", "use_locking", "name"]}
tf.contrib.opt.AddSignOptimizer: {"kind": "callable", "parameters": ["learning_rate", "alpha", "beta", "sign_decay_fn", "use_locking", "name"]}
tf.contrib.opt.DecoupledWeightDecayExtension: {"kind": "callable", "parameters": ["weight_decay"], "open": true}
tf.contrib.opt.DropStaleGradientOptimizer: {"kind": "callable", "parameters": ["opt", "staleness", "use_locking", "name"]}
tf.contrib.opt.ElasticAverageCustomGetter: {"kind": "callable", "parameters": ["worker_device"]}
tf.contrib.opt.ElasticAverageOptimizer: {"kind": "callable", "parameters": ["opt", "num_worker", "ea_custom_getter", "communication_period", "moving_rate", "rho", "use_locking", "synchronous", "name"]}
tf.contrib.opt.ExternalOptimizerInterface: {"kind": "callable", "parameters": ["loss", "var_list", "equalities", "inequalities", "var_to_bounds"], "open": true}
tf.contrib.opt.GGTOptimizer: {"kind": "callable", "parameters": ["learning_rate", "beta1", "use_locking", "name", "window", "eps", "svd_eps", "sigma_eps"]}
tf.contrib.opt.LARSOptimizer: {"kind": "callable", "parameters": ["learning_rate", "momentum", "weight_decay", "eeta", "epsilon", "name", "skip_list", "use_nesterov"]}
tf.contrib.opt.LazyAdamGSOptimizer: {"kind": "callable", "parameters": ["global_step", "learning_rate", "beta1", "beta2", "epsilon", "use_locking", "name"]}
tf.contrib.opt.LazyAdamOptimizer: {"kind": "callable", "parameters": ["learning_rate", "beta1", "beta2", "epsilon", "use_locking", "name"]}
tf.contrib.opt.ModelAverageCustomGetter: {"kind": "callable", "parameters": ["worker_device"]}
tf.contrib.opt.ModelAverageOptimizer: {"kind": "callable", "parameters": ["opt", "num_worker", "is_chief", "ma_custom_getter", "interval_steps", "use_locking", "name"]}
tf.contrib.opt.MomentumWOptimizer: {"kind": "callable", "parameters": ["weight_decay", "learning_rate", "momentum", "use_locking", "name", "use_nesterov"]}
tf.contrib.opt.MovingAverageOptimizer: {"kind": "callable", "parameters": ["opt", "average_decay", "num_updates", "sequential_update"]}
tf.contrib.opt.MultitaskOptimizerWrapper: {"kind": "callable", "parameters": ["opt"]}
tf.contrib.opt.NadamOptimizer: {"kind": "callable", "parameters": ["learning_rate", "beta1", "beta2", "epsilon", "use_locking", "name"]}
tf.contrib.opt.PowerSignOptimizer: {"kind": "callable", "parameters": ["learning_rate", "base", "beta", "sign_decay_fn", "use_locking", "name"]}
tf.contrib.opt.RegAdagradOptimizer: {"kind": "callable", "parameters": ["learning_rate", "initial_accumulator_value", "use_locking", "name"]}
tf.contrib.opt.ScipyOptimizerInterface: {"kind": "callable", "parameters": ["loss", "var_list", "equalities", "inequalities", "var_to_bounds"], "open": true}
tf.contrib.opt.ShampooOptimizer: {"kind": "callable", "parameters": ["global_step", "max_matrix_size", "gbar_decay", "gbar_weight", "mat_gbar_decay", "mat_gbar_weight", "learning_rate", "svd_interval", "precond_update_interval", "epsilon", "alpha", "use_iterative_root", "use_locking", "name"]}
tf.contrib.opt.VariableClippingOptimizer: {"kind": "callable", "parameters": ["opt", "vars_to_clip_dims", "max_norm", "use_locking", "colocate_clip_ops_with_vars", "name"]}
tf.contrib.opt.clip_gradients_by_global_norm: {"kind": "callable", "parameters": ["gradients_variables", "clip_norm"]}
tf.contrib.opt.extend_with_decoupled_weight_decay: {"kind": "callable", "parameters": ["base_optimizer"]}
tf.contrib.optimizer_v2: {"kind": "module"}
tf.contrib.optimizer_v2.AdadeltaOptimizer: {"kind": "callable", "parameters": ["learning_rate", "rho", "epsilon", "use_locking", "name"]}
tf.contrib.optimizer_v2.AdagradOptimizer: {"kind": "callable", "parameters": ["learning_rate", "initial_accumulator_value", "use_locking", "name"]}
tf.contrib.optimizer_v2.AdamOptimizer: {"kind": "callable", "parameters": ["learning_rate", "beta1", "beta2", "epsilon", "use_locking", "name"]}
tf.contrib.optimizer_v2.GradientDescentOptimizer: {"kind": "callable", "parameters": ["learning_rate", "use_locking", "name"]}
tf.contrib.optimizer_v2.MomentumOptimizer: {"kind": "callable", "parameters": ["learning_rate", "momentum", "use_locking", "name", "use_nesterov"]}
tf.contrib.optimizer_v2.OptimizerV2: {"kind": "callable", "parameters": ["use_locking", "name"]}
tf.contrib.optimizer_v2.RMSPropOptimizer: {"kind": "callable", "parameters": ["learning_rate", "decay", "momentum", "epsilon", "use_locking", "centered", "name"]}
tf.contrib.periodic_resample: {"kind": "module"}
tf.contrib.periodic_resample.periodic_resample: {"kind": "callable", "parameters": ["values", "shape", "name"]}
tf.contrib.predictor: {"kind": "module"}
tf.contrib.predictor.from_contrib_estimator: {"kind": "callable", "parameters": ["estimator", "prediction_input_fn", "input_alternative_key", "output_alternative_key", "graph", "config"]}
tf.contrib.predictor.from_estimator: {"kind": "callable", "parameters": ["estimator", "serving_input_receiver_fn", "output_key", "graph", "config"]}
tf.contrib.predictor.from_saved_model: {"kind": "callable", "parameters": ["export_dir", "signature_def_key", "signature_def", "input_names", "output_names", "tags", "graph", "config"]}
tf.contrib.proto: {"kind": "module"}
tf.contrib.quantization: {"kind": "module"}
tf.contrib.quantize: {"kind": "module"}
tf.contrib.quantize.create_eval_graph: {"kind": "callable", "parameters": ["input_graph"]}
tf.contrib.quantize.create_training_graph: {"kind": "callable", "parameters": ["input_graph", "quant_delay"]}
tf.contrib.quantize.experimental_create_eval_graph: {"kind": "callable", "parameters": ["input_graph", "weight_bits", "activation_bits", "symmetric", "quant_delay", "scope"]}
tf.contrib.quantize.experimental_create_training_graph: {"kind": "callable", "parameters": ["input_graph", "weight_bits", "activation_bits", "symmetric", "quant_delay", "freeze_bn_delay", "scope"]}
tf.contrib.receptive_field: {"kind": "module"}
tf.contrib.receptive_field.compute_receptive_field_from_graph_def: {"kind": "callable", "parameters": ["graph_def", "input_node", "output_node", "stop_propagation", "input_resolution"]}
tf.contrib.receptive_field.get_compute_order: {"kind": "callable", "parameters": ["graph_def", "input_node_name", "input_node_size"]}
tf.contrib.recurrent: {"kind": "module"}
tf.contrib.recurrent.Recurrent: {"kind": "callable", "parameters": ["theta", "state0", "inputs", "cell_fn", "cell_grad", "extras", "max_input_length", "use_tpu", "aligned_end"]}
tf.contrib.recurrent.bidirectional_functional_rnn: {"kind": "callable", "parameters": ["cell_fw", "cell_bw", "inputs", "initial_state_fw", "initial_state_bw", "dtype", "sequence_length", "time_major", "use_tpu", "fast_reverse", "scope"]}
tf.contrib.recurrent.functional_rnn: {"kind": "callable", "parameters": ["cell", "inputs", "sequence_length", "initial_state", "dtype", "time_major", "scope", "use_tpu", "reverse"]}
tf.contrib.reduce_slice_ops: {"kind": "module"}
tf.contrib.remote_fused_graph: {"kind": "module"}
tf.contrib.remote_fused_graph.remote_fused_graph_execute: {"kind": "callable", "parameters": ["inputs", "output_types", "graph_def", "graph_input_node_names", "graph_output_node_names", "executor_name", "serialized_executor_parameters", "default_graph_input_tensor_type_shapes", "default_graph_output_tensor_type_shapes"]}
tf.contrib.resampler: {"kind": "module"}
tf.contrib.resampler.resampler: {"kind": "callable", "parameters": ["data", "warp", "name"]}
tf.contrib.rnn: {"kind": "module"}
tf.contrib.rnn.AttentionCellWrapper: {"kind": "callable", "parameters": ["cell", "attn_length", "attn_size", "attn_vec_size", "input_size", "state_is_tuple", "reuse"]}
tf.contrib.rnn.BidirectionalGridLSTMCell: {"kind": "callable", "parameters": ["num_units", "use_peepholes", "share_time_frequency_weights", "cell_clip", "initializer", "num_unit_shards", "forget_bias", "feature_size", "frequency_skip", "num_frequency_blocks", "start_freqindex_list", "end_freqindex_list", "couple_input_forget_gates", "backward_slice_offset", "reuse"]}
tf.contrib.rnn.CompiledWrapper: {"kind": "callable", "parameters": ["cell", "compile_stateful"]}
tf.contrib.rnn.Conv1DLSTMCell: {"kind": "callable", "parameters": ["name"], "open": true}
tf.contrib.rnn.Conv2DLSTMCell: {"kind": "callable", "parameters": ["name"], "open": true}
tf.contrib.rnn.Conv3DLSTMCell: {"kind": "callable", "parameters": ["name"], "open": true}
tf.contrib.rnn.ConvLSTMCell: {"kind": "callable", "parameters": ["conv_ndims", "input_shape", "output_channels", "kernel_shape", "use_bias", "skip_connection", "forget_bias", "initializers", "name"]}
tf.contrib.rnn.CoupledInputForgetGateLSTMCell: {"kind": "callable", "parameters": ["num_units", "use_peepholes", "initializer", "num_proj", "proj_clip", "num_unit_shards", "num_proj_shards", "forget_bias", "state_is_tuple", "activation", "reuse", "layer_norm", "norm_gain", "norm_shift"]}
tf.contrib.rnn.EmbeddingWrapper: {"kind": "callable", "parameters": ["cell", "embedding_classes", "embedding_size", "initializer", "reuse"]}
tf.contrib.rnn.FusedRNNCell: {"kind": "callable", "parameters": []}
tf.contrib.rnn.FusedRNNCellAdaptor: {"kind": "callable", "parameters": ["cell", "use_dynamic_rnn"]}
tf.contrib.rnn.GLSTMCell: {"kind": "callable", "parameters": ["num_units", "initializer", "num_proj", "number_of_groups", "forget_bias", "activation", "reuse"]}
tf.contrib.rnn.GRUBlockCell: {"kind": "callable", "parameters": ["num_units", "cell_size", "reuse", "name"]}
tf.contrib.rnn.GRUBlockCellV2: {"kind": "callable", "parameters": ["num_units", "cell_size", "reuse", "name"]}
tf.contrib.rnn.GridLSTMCell: {"kind": "callable", "parameters": ["num_units", "use_peepholes", "share_time_frequency_weights", "cell_clip", "initializer", "num_unit_shards", "forget_bias", "feature_size", "frequency_skip", "num_frequency_blocks", "start_freqindex_list", "end_freqindex_list", "couple_input_forget_gates", "state_is_tuple", "reuse"]}
tf.contrib.rnn.HighwayWrapper: {"kind": "callable", "parameters": ["cell", "couple_carry_transform_gates", "carry_bias_init"]}
tf.contrib.rnn.IndRNNCell: {"kind": "callable", "parameters": ["num_units", "activation", "reuse", "name", "dtype"]}
tf.contrib.rnn.IndyGRUCell: {"kind": "callable", "parameters": ["num_units", "activation", "reuse", "kernel_initializer", "bias_initializer", "name", "dtype"]}
tf.contrib.rnn.IndyLSTMCell: {"kind": "callable", "parameters": ["num_units", "forget_bias", "activation", "reuse", "kernel_initializer", "bias_initializer", "name", "dtype"]}
tf.contrib.rnn.InputProjectionWrapper: {"kind": "callable", "parameters": ["cell", "num_proj", "activation", "input_size", "reuse"]}
tf.contrib.rnn.IntersectionRNNCell: {"kind": "callable", "parameters": ["num_units", "num_in_proj", "initializer", "forget_bias", "y_activation", "reuse"]}
tf.contrib.rnn.LSTMBlockCell: {"kind": "callable", "parameters": ["num_units", "forget_bias", "cell_clip", "use_peephole", "dtype", "reuse", "name"]}
tf.contrib.rnn.LSTMBlockFusedCell: {"kind": "callable", "parameters": ["num_units", "forget_bias", "cell_clip", "use_peephole", "reuse", "dtype", "name"]}
tf.contrib.rnn.LSTMBlockWrapper: {"kind": "callable", "parameters": ["trainable", "name", "dtype"], "open": true}
tf.contrib.rnn.LayerNormBasicLSTMCell: {"kind": "callable", "parameters": ["num_units", "forget_bias", "input_size", "activation", "layer_norm", "norm_gain", "norm_shift", "dropout_keep_prob", "dropout_prob_seed", "reuse"]}
tf.contrib.rnn.LayerRNNCell: {"kind": "callable", "parameters": ["trainable", "name", "dtype"], "open": true}
tf.contrib.rnn.NASCell: {"kind": "callable", "parameters": ["num_units", "num_proj", "use_bias", "reuse"], "open": true}
tf.contrib.rnn.OutputProjectionWrapper: {"kind": "callable", "parameters": ["cell", "output_size", "activation", "reuse"]}
tf.contrib.rnn.PhasedLSTMCell: {"kind": "callable", "parameters": ["num_units", "use_peepholes", "leak", "ratio_on", "trainable_ratio_on", "period_init_min", "period_init_max", "reuse"]}
tf.contrib.rnn.SRUCell: {"kind": "callable", "parameters": ["num_units", "activation", "reuse", "name"], "open": true}
tf.contrib.rnn.TimeFreqLSTMCell: {"kind": "callable", "parameters": ["num_units", "use_peepholes", "cell_clip", "initializer", "num_unit_shards", "forget_bias", "feature_size", "frequency_skip", "reuse"]}
tf.contrib.rnn.TimeReversedFusedRNN: {"kind": "callable", "parameters": ["cell"]}
tf.contrib.rnn.UGRNNCell: {"kind": "callable", "parameters": ["num_units", "initializer", "forget_bias", "activation", "reuse"]}
tf.contrib.rnn.best_effort_input_batch_size: {"kind": "callable", "parameters": ["flat_input"]}
tf.contrib.rnn.stack_bidirectional_dynamic_rnn: {"kind": "callable", "parameters": ["cells_fw", "cells_bw", "inputs", "initial_states_fw", "initial_states_bw", "dtype", "sequence_length", "parallel_iterations", "time_major", "scope", "swap_memory"]}
tf.contrib.rnn.stack_bidirectional_rnn: {"kind": "callable", "parameters": ["cells_fw", "cells_bw", "inputs", "initial_states_fw", "initial_states_bw", "dtype", "sequence_length", "scope"]}
tf.contrib.rnn.transpose_batch_time: {"kind": "callable", "parameters": ["x"]}
tf.contrib.rpc: {"kind": "module"}
tf.contrib.rpc.rpc: {"kind": "callable", "parameters": ["address", "method", "request", "protocol", "fail_fast", "timeout_in_ms", "name"]}
tf.contrib.rpc.try_rpc: {"kind": "callable", "parameters": ["address", "method", "request", "protocol", "fail_fast", "timeout_in_ms", "name"]}
tf.contrib.saved_model: {"kind": "module"}
tf.contrib.seq2seq: {"kind": "module"}
tf.contrib.seq2seq.AttentionMechanism: {"kind": "callable", "parameters": []}
tf.contrib.seq2seq.AttentionWrapper: {"kind": "callable", "parameters": ["cell", "attention_mechanism", "attention_layer_size", "alignment_history", "cell_input_fn", "output_attention", "initial_cell_state", "name", "attention_layer", "attention_fn", "dtype"]}
tf.contrib.seq2seq.AttentionWrapperState: {"kind": "callable", "parameters": ["cell_state", "attention", "time", "alignments", "alignment_history", "attention_state"]}
tf.contrib.seq2seq.BahdanauAttention: {"kind": "callable", "parameters": ["num_units", "memory", "memory_sequence_length", "normalize", "probability_fn", "score_mask_value", "dtype", "custom_key_value_fn", "name"]}
tf.contrib.seq2seq.BahdanauMonotonicAttention: {"kind": "callable", "parameters": ["num_units", "memory", "memory_sequence_length", "normalize", "score_mask_value", "sigmoid_noise", "sigmoid_noise_seed", "score_bias_init", "mode", "dtype", "name"]}
tf.contrib.seq2seq.BasicDecoder: {"kind": "callable", "parameters": ["cell", "helper", "initial_state", "output_layer"]}
tf.contrib.seq2seq.BasicDecoderOutput: {"kind": "callable", "parameters": ["rnn_output", "sample_id"]}
tf.contrib.seq2seq.BeamSearchDecoder: {"kind": "callable", "parameters": ["cell", "embedding", "start_tokens", "end_token", "initial_state", "beam_width", "output_layer", "length_penalty_weight", "coverage_penalty_weight", "reorder_tensor_arrays"]}
tf.contrib.seq2seq.BeamSearchDecoderOutput: {"kind": "callable", "parameters": ["scores", "predicted_ids", "parent_ids"]}
tf.contrib.seq2seq.BeamSearchDecoderState: {"kind": "callable", "parameters": ["cell_state", "log_probs", "finished", "lengths", "accumulated_attention_probs"]}
tf.contrib.seq2seq.CustomHelper: {"kind": "callable", "parameters": ["initialize_fn", "sample_fn", "next_inputs_fn", "sample_ids_shape", "sample_ids_dtype"]}
tf.contrib.seq2seq.Decoder: {"kind": "callable", "parameters": []}
tf.contrib.seq2seq.FinalBeamSearchDecoderOutput: {"kind": "callable", "parameters": ["predicted_ids", "beam_search_decoder_output"]}
tf.contrib.seq2seq.GreedyEmbeddingHelper: {"kind": "callable", "parameters": ["embedding", "start_tokens", "end_token"]}
tf.contrib.seq2seq.Helper: {"kind": "callable", "parameters": []}
tf.contrib.seq2seq.InferenceHelper: {"kind": "callable", "parameters": ["sample_fn", "sample_shape", "sample_dtype", "start_inputs", "end_fn", "next_inputs_fn"]}
tf.contrib.seq2seq.LuongAttention: {"kind": "callable", "parameters": ["num_units", "memory", "memory_sequence_length", "scale", "probability_fn", "score_mask_value", "dtype", "custom_key_value_fn", "name"]}
tf.contrib.seq2seq.LuongMonotonicAttention: {"kind": "callable", "parameters": ["num_units", "memory", "memory_sequence_length", "scale", "score_mask_value", "sigmoid_noise", "sigmoid_noise_seed", "score_bias_init", "mode", "dtype", "name"]}
tf.contrib.seq2seq.SampleEmbeddingHelper: {"kind": "callable", "parameters": ["embedding", "start_tokens", "end_token", "softmax_temperature", "seed"]}
tf.contrib.seq2seq.ScheduledEmbeddingTrainingHelper: {"kind": "callable", "parameters": ["inputs", "sequence_length", "embedding", "sampling_probability", "time_major", "seed", "scheduling_seed", "name"]}
tf.contrib.seq2seq.ScheduledOutputTrainingHelper: {"kind": "callable", "parameters": ["inputs", "sequence_length", "sampling_probability", "time_major", "seed", "next_inputs_fn", "auxiliary_inputs", "name"]}
tf.contrib.seq2seq.TrainingHelper: {"kind": "callable", "parameters": ["inputs", "sequence_length", "time_major", "name"]}
tf.contrib.seq2seq.dynamic_decode: {"kind": "callable", "parameters": ["decoder", "output_time_major", "impute_finished", "maximum_iterations", "parallel_iterations", "swap_memory", "scope"], "open": true}
tf.contrib.seq2seq.gather_tree: {"kind": "callable", "parameters": ["step_ids", "parent_ids", "max_sequence_lengths", "end_token", "name"]}
tf.contrib.seq2seq.hardmax: {"kind": "callable", "parameters": ["logits", "name"]}
tf.contrib.seq2seq.monotonic_attention: {"kind": "callable", "parameters": ["p_choose_i", "previous_attention", "mode"]}
tf.contrib.seq2seq.safe_cumprod: {"kind": "callable", "parameters": ["x"], "open": true}
tf.contrib.seq2seq.sequence_loss: {"kind": "callable", "parameters": ["logits", "targets", "weights", "average_across_timesteps", "average_across_batch", "sum_over_timesteps", "sum_over_batch", "softmax_loss_function", "name"]}
tf.contrib.seq2seq.tile_batch: {"kind": "callable", "parameters": ["t", "multiplier", "name"]}
tf.contrib.signal: {"kind": "module"}
tf.contrib.slim: {"kind": "module"}
tf.contrib.slim.ProblemType: {"kind": "callable", "parameters": []}
tf.contrib.slim.adaptive_clipping_fn: {"kind": "callable", "parameters": ["std_factor", "decay", "static_max_norm", "global_step", "report_summary", "epsilon", "name"]}
tf.contrib.slim.arg_scope_func_key: {"kind": "callable", "parameters": ["op"]}
tf.contrib.slim.binary_svm_target: {"kind": "callable", "parameters": ["label_name", "weight_column_name"]}
tf.contrib.slim.bucketization_op: {"kind": "module"}
tf.contrib.slim.bucketize: {"kind": "callable", "parameters": ["input_tensor", "boundaries", "name"]}
tf.contrib.slim.checkpoint_utils: {"kind": "module"}
tf.contrib.slim.contrib_sparse_ops: {"kind": "module"}
tf.contrib.slim.contrib_sparse_ops.dense_to_sparse_tensor: {"kind": "callable", "parameters": ["dense_tensor", "ignore_value"]}
tf.contrib.slim.contrib_sparse_ops.indicators_to_sparse_ids: {"kind": "callable", "parameters": ["indicators", "ignore_value", "dtype"]}
tf.contrib.slim.contrib_sparse_ops.sparse_row_envelope: {"kind": "callable", "parameters": ["sparse_input", "row_axis", "col_axis", "name"]}
tf.contrib.slim.contrib_variables: {"kind": "module"}
tf.contrib.slim.data_decoder: {"kind": "module"}
tf.contrib.slim.data_decoder.DataDecoder: {"kind": "callable", "parameters": []}
tf.contrib.slim.data_provider: {"kind": "module"}
tf.contrib.slim.data_provider.DataProvider: {"kind": "callable", "parameters": ["items_to_tensors", "num_samples"]}
tf.contrib.slim.dataset: {"kind": "module"}
tf.contrib.slim.dataset.Dataset: {"kind": "callable", "parameters": ["data_sources", "reader", "decoder", "num_samples", "items_to_descriptions"], "open": true}
tf.contrib.slim.dataset_data_provider: {"kind": "module"}
tf.contrib.slim.dataset_data_provider.DatasetDataProvider: {"kind": "callable", "parameters": ["dataset", "num_readers", "reader_kwargs", "shuffle", "num_epochs", "common_queue_capacity", "common_queue_min", "record_key", "seed", "scope"]}
tf.contrib.slim.embedding_lookup_sparse_with_distributed_aggregation: {"kind": "callable", "parameters": ["params", "sp_ids", "sp_weights", "partition_strategy", "name", "combiner", "max_norm"]}
tf.contrib.slim.embedding_ops: {"kind": "module"}
tf.contrib.slim.embedding_ops.xrange: {"kind": "callable"}
tf.contrib.slim.encoders: {"kind": "module"}
tf.contrib.slim.evaluation: {"kind": "module"}
tf.contrib.slim.evaluation.evaluate_once: {"kind": "callable", "parameters": ["master", "checkpoint_path", "logdir", "num_evals", "initial_op", "initial_op_feed_dict", "eval_op", "eval_op_feed_dict", "final_op", "final_op_feed_dict", "summary_op", "summary_op_feed_dict", "variables_to_restore", "session_config", "hooks"]}
tf.contrib.slim.evaluation.evaluation_loop: {"kind": "callable", "parameters": ["master", "checkpoint_dir", "logdir", "num_evals", "initial_op", "initial_op_feed_dict", "init_fn", "eval_op", "eval_op_feed_dict", "final_op", "final_op_feed_dict", "summary_op", "summary_op_feed_dict", "variables_to_restore", "eval_interval_secs", "max_number_of_evaluations", "session_config", "timeout", "timeout_fn", "hooks"]}
tf.contrib.slim.feature_column_ops: {"kind": "module"}
tf.contrib.slim.gen_sparse_feature_cross_op: {"kind": "module"}
tf.contrib.slim.gen_sparse_feature_cross_op.SparseFeatureCross: {"kind": "callable", "parameters": ["indices", "values", "shapes", "dense", "hashed_output", "num_buckets", "out_type", "internal_type", "name"]}
tf.contrib.slim.gen_sparse_feature_cross_op.SparseFeatureCrossV2: {"kind": "callable", "parameters": ["indices", "values", "shapes", "dense", "hashed_output", "num_buckets", "hash_key", "out_type", "internal_type", "name"]}
tf.contrib.slim.gen_sparse_feature_cross_op.deprecated_endpoints: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.slim.gen_sparse_feature_cross_op.sparse_feature_cross: {"kind": "callable", "parameters": ["indices", "values", "shapes", "dense", "hashed_output", "num_buckets", "out_type", "internal_type", "name"]}
tf.contrib.slim.gen_sparse_feature_cross_op.sparse_feature_cross_eager_fallback: {"kind": "callable", "parameters": ["indices", "values", "shapes", "dense", "hashed_output", "num_buckets", "out_type", "internal_type", "name", "ctx"]}
tf.contrib.slim.gen_sparse_feature_cross_op.sparse_feature_cross_v2: {"kind": "callable", "parameters": ["indices", "values", "shapes", "dense", "hashed_output", "num_buckets", "hash_key", "out_type", "internal_type", "name"]}
tf.contrib.slim.gen_sparse_feature_cross_op.sparse_feature_cross_v2_eager_fallback: {"kind": "callable", "parameters": ["indices", "values", "shapes", "dense", "hashed_output", "num_buckets", "hash_key", "out_type", "internal_type", "name", "ctx"]}
tf.contrib.slim.gen_sparse_feature_cross_op.tf_export: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.slim.get_default_binary_metrics_for_eval: {"kind": "callable", "parameters": ["thresholds"]}
tf.contrib.slim.initializers: {"kind": "module"}
tf.contrib.slim.layers: {"kind": "module"}
tf.contrib.slim.layers.DATA_FORMAT_NCDHW: {"kind": "constant"}
tf.contrib.slim.layers.DATA_FORMAT_NCHW: {"kind": "constant"}
tf.contrib.slim.layers.DATA_FORMAT_NDHWC: {"kind": "constant"}
tf.contrib.slim.layers.DATA_FORMAT_NHWC: {"kind": "constant"}
tf.contrib.slim.layers.poincare_normalize: {"kind": "callable", "parameters": ["x", "axis", "epsilon", "name"]}
tf.contrib.slim.learning: {"kind": "module"}
tf.contrib.slim.learning.add_gradients_summaries: {"kind": "callable", "parameters": ["grads_and_vars"]}
tf.contrib.slim.learning.clip_gradient_norms: {"kind": "callable", "parameters": ["gradients_to_variables", "max_norm"]}
tf.contrib.slim.learning.create_train_op: {"kind": "callable", "parameters": ["total_loss", "optimizer", "global_step", "update_ops", "variables_to_train", "clip_gradient_norm", "summarize_gradients", "gate_gradients", "aggregation_method", "colocate_gradients_with_ops", "gradient_multipliers", "check_numerics"]}
tf.contrib.slim.learning.multiply_gradients: {"kind": "callable", "parameters": ["grads_and_vars", "gradient_multipliers"]}
tf.contrib.slim.learning.train: {"kind": "callable", "parameters": ["train_op", "logdir", "train_step_fn", "train_step_kwargs", "log_every_n_steps", "graph", "master", "is_chief", "global_step", "number_of_steps", "init_op", "init_feed_dict", "local_init_op", "init_fn", "ready_op", "summary_op", "save_summaries_secs", "summary_writer", "startup_delay_steps", "saver", "save_interval_secs", "sync_optimizer", "session_config", "session_wrapper", "trace_every_n_steps", "ignore_live_threads"]}
tf.contrib.slim.learning.train_step: {"kind": "callable", "parameters": ["sess", "train_op", "global_step", "train_step_kwargs"]}
tf.contrib.slim.loader.load_op_library: {"kind": "callable", "parameters": ["path"]}
tf.contrib.slim.lookup: {"kind": "module"}
tf.contrib.slim.loss_ops: {"kind": "module"}
tf.contrib.slim.loss_ops.deprecated_argument_lookup: {"kind": "callable", "parameters": ["new_name", "new_value", "old_name", "old_value"]}
tf.contrib.slim.make_all: {"kind": "callable", "parameters": ["module_name", "doc_string_modules"]}
tf.contrib.slim.metric_ops: {"kind": "module"}
tf.contrib.slim.model_analyzer: {"kind": "module"}
tf.contrib.slim.model_analyzer.analyze_ops: {"kind": "callable", "parameters": ["graph", "print_info"]}
tf.contrib.slim.model_analyzer.analyze_vars: {"kind": "callable", "parameters": ["variables", "print_info"]}
tf.contrib.slim.model_analyzer.tensor_description: {"kind": "callable", "parameters": ["var"]}
tf.contrib.slim.normalization: {"kind": "module"}
tf.contrib.slim.optimizers: {"kind": "module"}
tf.contrib.slim.parallel_reader: {"kind": "module"}
tf.contrib.slim.parallel_reader.ParallelReader: {"kind": "callable", "parameters": ["reader_class", "common_queue", "num_readers", "reader_kwargs"]}
tf.contrib.slim.parallel_reader.get_data_files: {"kind": "callable", "parameters": ["data_sources"]}
tf.contrib.slim.parallel_reader.parallel_read: {"kind": "callable", "parameters": ["data_sources", "reader_class", "num_epochs", "num_readers", "reader_kwargs", "shuffle", "dtypes", "capacity", "min_after_dequeue", "seed", "scope"]}
tf.contrib.slim.parallel_reader.single_pass_read: {"kind": "callable", "parameters": ["data_sources", "reader_class", "reader_kwargs", "scope"]}
tf.contrib.slim.pool: {"kind": "callable", "parameters": ["inputs", "kernel_size", "pooling_type", "padding", "data_format", "dilation_rate", "stride", "outputs_collections", "scope"]}
tf.contrib.slim.prefetch_queue: {"kind": "module"}
tf.contrib.slim.prefetch_queue.prefetch_queue: {"kind": "callable", "parameters": ["tensors", "capacity", "num_threads", "dynamic_pad", "shared_name", "name"]}
tf.contrib.slim.queues: {"kind": "module"}
tf.contrib.slim.queues.NestedQueueRunnerError: {"kind": "callable"}
tf.contrib.slim.queues.QueueRunners: {"kind": "callable", "parameters": ["session"]}
tf.contrib.slim.queues.contextmanager: {"kind": "callable", "parameters": ["func"]}
tf.contrib.slim.regularizers: {"kind": "module"}
tf.contrib.slim.rev_block_lib: {"kind": "module"}
tf.contrib.slim.rev_block_lib.LAYER_RE: {"kind": "constant"}
tf.contrib.slim.rev_block_lib.enable_with_args: {"kind": "callable", "parameters": ["dec"]}
tf.contrib.slim.scattered_embedding_lookup: {"kind": "callable", "parameters": ["params", "values", "dimension", "name", "hash_key"]}
tf.contrib.slim.scattered_embedding_lookup_sparse: {"kind": "callable", "parameters": ["params", "sparse_values", "dimension", "combiner", "default_value", "name", "hash_key"]}
tf.contrib.slim.sparse_feature_cross: {"kind": "callable", "parameters": ["inputs", "hashed_output", "num_buckets", "name", "hash_key"]}
tf.contrib.slim.sparse_feature_cross_op: {"kind": "module"}
tf.contrib.slim.summaries: {"kind": "module"}
tf.contrib.slim.summaries.add_histogram_summaries: {"kind": "callable", "parameters": ["tensors", "prefix"]}
tf.contrib.slim.summaries.add_histogram_summary: {"kind": "callable", "parameters": ["tensor", "name", "prefix"]}
tf.contrib.slim.summaries.add_image_summaries: {"kind": "callable", "parameters": ["tensors", "prefix"]}
tf.contrib.slim.summaries.add_image_summary: {"kind": "callable", "parameters": ["tensor", "name", "prefix", "print_summary"]}
tf.contrib.slim.summaries.add_scalar_summaries: {"kind": "callable", "parameters": ["tensors", "prefix", "print_summary"]}
tf.contrib.slim.summaries.add_scalar_summary: {"kind": "callable", "parameters": ["tensor", "name", "prefix", "print_summary"]}
tf.contrib.slim.summaries.add_zero_fraction_summaries: {"kind": "callable", "parameters": ["tensors", "prefix"]}
tf.contrib.slim.summaries.add_zero_fraction_summary: {"kind": "callable", "parameters": ["tensor", "name", "prefix", "print_summary"]}
tf.contrib.slim.target_column: {"kind": "module"}
tf.contrib.slim.tfexample_decoder: {"kind": "module"}
tf.contrib.slim.tfexample_decoder.BackupHandler: {"kind": "callable", "parameters": ["handler", "backup"]}
tf.contrib.slim.tfexample_decoder.BoundingBox: {"kind": "callable", "parameters": ["keys", "prefix"]}
tf.contrib.slim.tfexample_decoder.Image: {"kind": "callable", "parameters": ["image_key", "format_key", "shape", "channels", "dtype", "repeated", "dct_method"]}
tf.contrib.slim.tfexample_decoder.ItemHandler: {"kind": "callable", "parameters": ["keys"]}
tf.contrib.slim.tfexample_decoder.ItemHandlerCallback: {"kind": "callable", "parameters": ["keys", "func"]}
tf.contrib.slim.tfexample_decoder.LookupTensor: {"kind": "callable", "parameters": ["tensor_key", "table", "shape_keys", "shape", "default_value"]}
tf.contrib.slim.tfexample_decoder.SparseTensor: {"kind": "callable", "parameters": ["indices_key", "values_key", "shape_key", "shape", "densify", "default_value"]}
tf.contrib.slim.tfexample_decoder.TFExampleDecoder: {"kind": "callable", "parameters": ["keys_to_features", "items_to_handlers"]}
tf.contrib.slim.tfexample_decoder.Tensor: {"kind": "callable", "parameters": ["tensor_key", "shape_keys", "shape", "default_value"]}
tf.contrib.slim.utils: {"kind": "module"}
tf.contrib.slim.utils.NamedOutputs: {"kind": "callable", "parameters": ["name", "outputs"]}
tf.contrib.slim.utils.OrderedDict: {"kind": "callable"}
tf.contrib.slim.utils.append_tensor_alias: {"kind": "callable", "parameters": ["tensor", "alias"]}
tf.contrib.slim.utils.channel_dimension: {"kind": "callable", "parameters": ["shape", "data_format", "min_rank"]}
tf.contrib.slim.utils.collect_named_outputs: {"kind": "callable", "parameters": ["collections", "alias", "outputs"]}
tf.contrib.slim.utils.constant_value: {"kind": "callable", "parameters": ["value_or_tensor_or_var", "dtype"]}
tf.contrib.slim.utils.convert_collection_to_dict: {"kind": "callable", "parameters": ["collection", "clear_collection"]}
tf.contrib.slim.utils.gather_tensors_aliases: {"kind": "callable", "parameters": ["tensors"]}
tf.contrib.slim.utils.get_tensor_aliases: {"kind": "callable", "parameters": ["tensor"]}
tf.contrib.slim.utils.get_variable_collections: {"kind": "callable", "parameters": ["variables_collections", "name"]}
tf.contrib.slim.utils.last_dimension: {"kind": "callable", "parameters": ["shape", "min_rank"]}
tf.contrib.slim.utils.n_positive_integers: {"kind": "callable", "parameters": ["n", "value"]}
tf.contrib.slim.utils.namedtuple: {"kind": "callable", "parameters": ["typename", "field_names", "rename", "defaults", "module"]}
tf.contrib.slim.utils.smart_cond: {"kind": "callable", "parameters": ["pred", "fn1", "fn2", "name"]}
tf.contrib.slim.utils.static_cond: {"kind": "callable", "parameters": ["pred", "fn1", "fn2"]}
tf.contrib.slim.utils.two_element_tuple: {"kind": "callable", "parameters": ["int_or_tuple"]}
tf.contrib.solvers: {"kind": "module"}
tf.contrib.solvers.lanczos: {"kind": "module"}
tf.contrib.solvers.lanczos.bidiag_matmul: {"kind": "callable", "parameters": ["matrix", "alpha", "beta", "adjoint_b", "name"]}
tf.contrib.solvers.lanczos.lanczos_bidiag: {"kind": "callable", "parameters": ["operator", "k", "orthogonalize", "starting_vector", "name"]}
tf.contrib.solvers.least_squares: {"kind": "module"}
tf.contrib.solvers.least_squares.cgls: {"kind": "callable", "parameters": ["operator", "rhs", "tol", "max_iter", "name"]}
tf.contrib.solvers.linear_equations: {"kind": "module"}
tf.contrib.solvers.linear_equations.conjugate_gradient: {"kind": "callable", "parameters": ["operator", "rhs", "preconditioner", "x", "tol", "max_iter", "name"]}
tf.contrib.solvers.util: {"kind": "module"}
tf.contrib.solvers.util.create_operator: {"kind": "callable", "parameters": ["matrix"]}
tf.contrib.solvers.util.dot: {"kind": "callable", "parameters": ["x", "y"]}
tf.contrib.solvers.util.identity_operator: {"kind": "callable", "parameters": ["matrix"]}
tf.contrib.solvers.util.l2norm: {"kind": "callable", "parameters": ["v"]}
tf.contrib.solvers.util.l2norm_squared: {"kind": "callable", "parameters": ["v"]}
tf.contrib.solvers.util.l2normalize: {"kind": "callable", "parameters": ["v"]}
tf.contrib.sparsemax: {"kind": "module"}
tf.contrib.sparsemax.sparsemax: {"kind": "callable", "parameters": ["logits", "name"]}
tf.contrib.sparsemax.sparsemax_loss: {"kind": "callable", "parameters": ["logits", "sparsemax", "labels", "name"]}
tf.contrib.specs: {"kind": "module"}
tf.contrib.staging: {"kind": "module"}
tf.contrib.staging.StagingArea: {"kind": "callable", "parameters": ["dtypes", "shapes", "names", "shared_name", "capacity", "memory_limit"]}
tf.contrib.stat_summarizer: {"kind": "module"}
tf.contrib.stat_summarizer.DeleteStatSummarizer: {"kind": "callable"}
tf.contrib.stat_summarizer.NewStatSummarizer: {"kind": "callable"}
tf.contrib.stat_summarizer.StatSummarizer: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.stateless: {"kind": "module"}
tf.contrib.summary: {"kind": "module"}
tf.contrib.summary.SummaryWriter: {"kind": "callable", "parameters": []}
tf.contrib.summary.always_record_summaries: {"kind": "callable", "parameters": []}
tf.contrib.summary.audio: {"kind": "callable", "parameters": ["name", "tensor", "sample_rate", "max_outputs", "family", "step"]}
tf.contrib.summary.create_db_writer: {"kind": "callable", "parameters": ["db_uri", "experiment_name", "run_name", "user_name", "name"]}
tf.contrib.summary.create_file_writer: {"kind": "callable", "parameters": ["logdir", "max_queue", "flush_millis", "filename_suffix", "name"]}
tf.contrib.summary.create_summary_file_writer: {"kind": "callable", "parameters": [], "open": true}
tf.contrib.summary.eval_dir: {"kind": "callable", "parameters": ["model_dir", "name"]}
tf.contrib.summary.flush: {"kind": "callable", "parameters": ["writer", "name"]}
tf.contrib.summary.generic: {"kind": "callable", "parameters": ["name", "tensor", "metadata", "family", "step"]}
tf.contrib.summary.graph: {"kind": "callable", "parameters": ["param", "step", "name"]}
tf.contrib.summary.histogram: {"kind": "callable", "parameters": ["name", "tensor", "family", "step"]}
tf.contrib.summary.image: {"kind": "callable", "parameters": ["name", "tensor", "bad_color", "max_images", "family", "step"]}
tf.contrib.summary.import_event: {"kind": "callable", "parameters": ["tensor", "name"]}
tf.contrib.summary.never_record_summaries: {"kind": "callable", "parameters": []}
tf.contrib.summary.record_summaries_every_n_global_steps: {"kind": "callable", "parameters": ["n", "global_step"]}
tf.contrib.summary.scalar: {"kind": "callable", "parameters": ["name", "tensor", "family", "step"]}
tf.contrib.summary.should_record_summaries: {"kind": "callable", "parameters": []}
tf.contrib.summary.summary_writer_initializer_op: {"kind": "callable", "parameters": []}
tf.contrib.tensor_forest: {"kind": "module"}
tf.contrib.tensorboard: {"kind": "module"}
tf.contrib.tensorboard.plugins: {"kind": "module"}
tf.contrib.testing: {"kind": "module"}
tf.contrib.tfprof: {"kind": "module"}
tf.contrib.tfprof.ProfileContext: {"kind": "callable", "parameters": ["profile_dir", "trace_steps", "dump_steps", "enabled", "debug"]}
tf.contrib.tfprof.model_analyzer: {"kind": "module"}
tf.contrib.tfprof.model_analyzer.ALL_ADVICE: {"kind": "constant"}
tf.contrib.tfprof.model_analyzer.FLOAT_OPS_OPTIONS: {"kind": "constant"}
tf.contrib.tfprof.model_analyzer.PRINT_ALL_TIMING_MEMORY: {"kind": "constant"}
tf.contrib.tfprof.model_analyzer.TRAINABLE_VARS_PARAMS_STAT_OPTIONS: {"kind": "constant"}
tf.contrib.tfprof.model_analyzer.advise: {"kind": "callable", "parameters": ["graph", "run_meta", "tfprof_options"]}
tf.contrib.tfprof.model_analyzer.print_model_analysis: {"kind": "callable", "parameters": ["graph", "run_meta", "op_log", "tfprof_cmd", "tfprof_options"]}
tf.contrib.tfprof.tfprof_logger: {"kind": "module"}
tf.contrib.tfprof.tfprof_logger.write_op_log: {"kind": "callable", "parameters": ["graph", "log_dir", "op_log", "run_meta", "add_trace"]}
tf.contrib.timeseries: {"kind": "module"}
tf.contrib.timeseries.ARModel: {"kind": "callable", "parameters": ["periodicities", "input_window_size", "output_window_size", "num_features", "prediction_model_factory", "num_time_buckets", "loss", "exogenous_feature_columns"]}
tf.contrib.timeseries.ARRegressor: {"kind": "callable", "parameters": ["periodicities", "input_window_size", "output_window_size", "num_features", "exogenous_feature_columns", "num_time_buckets", "loss", "hidden_layer_sizes", "anomaly_prior_probability", "anomaly_distribution", "optimizer", "model_dir", "config"]}
tf.contrib.timeseries.CSVReader: {"kind": "callable", "parameters": ["filenames", "column_names", "column_dtypes", "skip_header_lines", "read_num_records_hint"]}
tf.contrib.timeseries.FilteringResults: {"kind": "callable", "parameters": []}
tf.contrib.timeseries.NumpyReader: {"kind": "callable", "parameters": ["data", "read_num_records_hint"]}
tf.contrib.timeseries.OneShotPredictionHead: {"kind": "callable", "parameters": ["model", "state_manager", "optimizer", "input_statistics_generator", "name"]}
tf.contrib.timeseries.RandomWindowInputFn: {"kind": "callable", "parameters": ["time_series_reader", "window_size", "batch_size", "queue_capacity_multiplier", "shuffle_min_after_dequeue_multiplier", "discard_out_of_order", "discard_consecutive_batches_limit", "jitter", "num_threads", "shuffle_seed"]}
tf.contrib.timeseries.StructuralEnsembleRegressor: {"kind": "callable", "parameters": ["periodicities", "num_features", "cycle_num_latent_values", "moving_average_order", "autoregressive_order", "exogenous_feature_columns", "exogenous_update_condition", "dtype", "anomaly_prior_probability", "optimizer", "model_dir", "config", "head_type"]}
tf.contrib.timeseries.TimeSeriesRegressor: {"kind": "callable", "parameters": ["model", "state_manager", "optimizer", "model_dir", "config", "head_type"]}
tf.contrib.timeseries.TrainEvalFeatures: {"kind": "callable", "parameters": []}
tf.contrib.timeseries.WholeDatasetInputFn: {"kind": "callable", "parameters": ["time_series_reader"]}
tf.contrib.timeseries.predict_continuation_input_fn: {"kind": "callable", "parameters": ["evaluation", "steps", "times", "exogenous_features"]}
tf.contrib.timeseries.saved_model_utils: {"kind": "module"}
tf.contrib.timeseries.saved_model_utils.cold_start_filter: {"kind": "callable", "parameters": ["signatures", "session", "features"]}
tf.contrib.timeseries.saved_model_utils.filter_continuation: {"kind": "callable", "parameters": ["continue_from", "signatures", "session", "features"]}
tf.contrib.timeseries.saved_model_utils.predict_continuation: {"kind": "callable", "parameters": ["continue_from", "signatures", "session", "steps", "times", "exogenous_features"]}
tf.contrib.tpu: {"kind": "module"}
tf.contrib.tpu.AsyncCheckpointSaverHook: {"kind": "callable", "parameters": ["checkpoint_dir", "save_secs", "save_steps", "saver", "checkpoint_basename", "scaffold", "listeners"]}
tf.contrib.tpu.InfeedQueue: {"kind": "callable", "parameters": ["number_of_tuple_elements", "tuple_types", "tuple_shapes", "shard_dimensions", "name"]}
tf.contrib.tpu.TPUDistributionStrategy: {"kind": "callable", "parameters": ["tpu_cluster_resolver", "using_single_core"]}
tf.contrib.tpu.Topology: {"kind": "callable", "parameters": ["serialized", "mesh_shape", "device_coordinates"]}
tf.contrib.tpu.device_assignment: {"kind": "callable", "parameters": ["topology", "computation_shape", "computation_stride", "num_replicas"]}
tf.contrib.tpu.export_estimator_savedmodel: {"kind": "callable", "parameters": ["estimator", "export_dir_base", "serving_input_receiver_fn", "assets_extra", "as_text", "checkpoint_path"]}
tf.contrib.tpu.infeed_dequeue: {"kind": "callable", "parameters": ["dtype", "shape", "name"]}
tf.contrib.tpu.infeed_dequeue_tuple: {"kind": "callable", "parameters": ["dtypes", "shapes", "name"]}
tf.contrib.tpu.infeed_enqueue: {"kind": "callable", "parameters": ["input", "shape", "layout", "device_ordinal", "name"]}
tf.contrib.tpu.infeed_enqueue_tuple: {"kind": "callable", "parameters": ["inputs", "shapes", "layouts", "device_ordinal", "name"]}
tf.contrib.tpu.keras_to_tpu_model: {"kind": "callable", "parameters": ["model", "strategy"]}
tf.contrib.tpu.outfeed_dequeue: {"kind": "callable", "parameters": ["dtype", "shape", "device_ordinal", "name"]}
tf.contrib.tpu.outfeed_dequeue_tuple: {"kind": "callable", "parameters": ["dtypes", "shapes", "device_ordinal", "name"]}
tf.contrib.tpu.outfeed_enqueue: {"kind": "callable", "parameters": ["input", "name"]}
tf.contrib.tpu.outfeed_enqueue_tuple: {"kind": "callable", "parameters": ["inputs", "name"]}
tf.contrib.tpu.profiler: {"kind": "module"}
tf.contrib.tpu.profiler.Device: {"kind": "callable"}
tf.contrib.tpu.profiler.Resource: {"kind": "callable"}
tf.contrib.tpu.profiler.Trace: {"kind": "callable"}
tf.contrib.tpu.profiler.TraceEvent: {"kind": "callable"}
tf.contrib.tpu.repeat: {"kind": "callable", "parameters": ["n", "body", "inputs", "infeed_queue", "name"]}
tf.contrib.tpu.while_loop: {"kind": "callable", "parameters": ["condition", "body", "inputs", "infeed_queue", "name"]}
tf.contrib.training: {"kind": "module"}
tf.contrib.training.FeedingQueueRunner: {"kind": "callable", "parameters": ["queue", "enqueue_ops", "close_op", "cancel_op", "feed_fns", "queue_closed_exception_types"]}
tf.contrib.training.GreedyLoadBalancingStrategy: {"kind": "callable", "parameters": ["num_tasks", "load_fn"]}
tf.contrib.training.HParams: {"kind": "callable", "parameters": ["hparam_def", "model_structure"], "open": true}
tf.contrib.training.NextQueuedSequenceBatch: {"kind": "callable", "parameters": ["state_saver"]}
tf.contrib.training.RandomStrategy: {"kind": "callable", "parameters": ["num_ps_tasks", "seed"]}
tf.contrib.training.SequenceQueueingStateSaver: {"kind": "callable", "parameters": ["batch_size", "num_unroll", "input_length", "input_key", "input_sequences", "input_context", "initial_states", "capacity", "allow_small_batch", "name"]}
tf.contrib.training.StopAfterNEvalsHook: {"kind": "callable", "parameters": ["num_evals", "log_progress"]}
tf.contrib.training.SummaryAtEndHook: {"kind": "callable", "parameters": ["log_dir", "summary_writer", "summary_op", "feed_dict"]}
tf.contrib.training.add_gradients_summaries: {"kind": "callable", "parameters": ["grads_and_vars"]}
tf.contrib.training.batch_sequences_with_states: {"kind": "callable", "parameters": ["input_key", "input_sequences", "input_context", "input_length", "initial_states", "num_unroll", "batch_size", "num_threads", "capacity", "allow_small_batch", "pad", "make_keys_unique", "make_keys_unique_seed", "name"]}
tf.contrib.training.bucket: {"kind": "callable", "parameters": ["tensors", "which_bucket", "batch_size", "num_buckets", "num_threads", "capacity", "bucket_capacities", "shapes", "dynamic_pad", "allow_smaller_final_batch", "keep_input", "shared_name", "name"]}
tf.contrib.training.bucket_by_sequence_length: {"kind": "callable", "parameters": ["input_length", "tensors", "batch_size", "bucket_boundaries", "num_threads", "capacity", "bucket_capacities", "shapes", "dynamic_pad", "allow_smaller_final_batch", "keep_input", "shared_name", "name"]}
tf.contrib.training.byte_size_load_fn: {"kind": "callable", "parameters": ["op"]}
tf.contrib.training.checkpoints_iterator: {"kind": "callable", "parameters": ["checkpoint_dir", "min_interval_secs", "timeout", "timeout_fn"]}
tf.contrib.training.clip_gradient_norms: {"kind": "callable", "parameters": ["gradients_to_variables", "max_norm"]}
tf.contrib.training.clip_gradient_norms_fn: {"kind": "callable", "parameters": ["max_norm"]}
tf.contrib.training.create_train_op: {"kind": "callable", "parameters": ["total_loss", "optimizer", "global_step", "update_ops", "variables_to_train", "transform_grads_fn", "summarize_gradients", "gate_gradients", "aggregation_method", "colocate_gradients_with_ops", "check_numerics"]}
tf.contrib.training.evaluate_once: {"kind": "callable", "parameters": ["checkpoint_path", "master", "scaffold", "eval_ops", "feed_dict", "final_ops", "final_ops_feed_dict", "hooks", "config"]}
tf.contrib.training.evaluate_repeatedly: {"kind": "callable", "parameters": ["checkpoint_dir", "master", "scaffold", "eval_ops", "feed_dict", "final_ops", "final_ops_feed_dict", "eval_interval_secs", "hooks", "config", "max_number_of_evaluations", "timeout", "timeout_fn"]}
tf.contrib.training.get_or_create_eval_step: {"kind": "callable", "parameters": []}
tf.contrib.training.multiply_gradients: {"kind": "callable", "parameters": ["grads_and_vars", "gradient_multipliers"]}
tf.contrib.training.parse_values: {"kind": "callable", "parameters": ["values", "type_map", "ignore_unknown"]}
tf.contrib.training.rejection_sample: {"kind": "callable", "parameters": ["tensors", "accept_prob_fn", "batch_size", "queue_threads", "enqueue_many", "prebatch_capacity", "prebatch_threads", "runtime_checks", "name"]}
tf.contrib.training.resample_at_rate: {"kind": "callable", "parameters": ["inputs", "rates", "scope", "seed", "back_prop"]}
tf.contrib.training.stratified_sample: {"kind": "callable", "parameters": ["tensors", "labels", "target_probs", "batch_size", "init_probs", "enqueue_many", "queue_capacity", "threads_per_queue", "name"]}
tf.contrib.training.train: {"kind": "callable", "parameters": ["train_op", "logdir", "master", "is_chief", "scaffold", "hooks", "chief_only_hooks", "save_checkpoint_secs", "save_summaries_steps", "config", "max_wait_secs", "run_metadata"]}
tf.contrib.training.wait_for_new_checkpoint: {"kind": "callable", "parameters": ["checkpoint_dir", "last_checkpoint", "seconds_to_sleep", "timeout"]}
tf.contrib.training.weighted_resample: {"kind": "callable", "parameters": ["inputs", "weights", "overall_rate", "scope", "mean_decay", "seed"]}
tf.contrib.util: {"kind": "module"}
tf.contrib.util.loader: {"kind": "module"}
tf.contrib.util.ops_used_by_graph_def: {"kind": "callable", "parameters": ["graph_def"]}
tf.contrib.util.stripped_op_list_for_graph: {"kind": "callable", "parameters": ["graph_def"]}
tf.control_dependencies: {"kind": "callable", "parameters": ["control_inputs"], "native": "tf.control_dependencies", "v1": "tf.control_dependencies"}
tf.control_flow_v2_enabled: {"kind": "callable", "parameters": [], "v1": "tf.control_flow_v2_enabled"}
tf.convert_to_tensor: {"kind": "callable", "parameters": ["value", "dtype", "name", "preferred_dtype", "dtype_hint"], "namesake": "tf.convert_to_tensor", "v1": "tf.convert_to_tensor"}
tf.convert_to_tensor_or_indexed_slices: {"kind": "callable", "parameters": ["value", "dtype", "name"], "v1": "tf.convert_to_tensor_or_indexed_slices"}
tf.convert_to_tensor_or_sparse_tensor: {"kind": "callable", "parameters": ["value", "dtype", "name"], "v1": "tf.convert_to_tensor_or_sparse_tensor"}
tf.cos: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.cos", "v1": "tf.cos"}
tf.cosh: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.cosh", "v1": "tf.cosh"}
tf.count_nonzero: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "dtype", "name", "reduction_indices", "keep_dims", "input"], "namesake": "tf.math.count_nonzero", "v1": "tf.count_nonzero"}
tf.count_up_to: {"kind": "callable", "parameters": ["ref", "limit", "name"], "v1": "tf.count_up_to"}
tf.create_partitioned_variables: {"kind": "callable", "parameters": ["shape", "slicing", "initializer", "dtype", "trainable", "collections", "name", "reuse"], "v1": "tf.create_partitioned_variables"}
tf.cross: {"kind": "callable", "parameters": ["a", "b", "name"], "native": "tf.linalg.cross", "v1": "tf.cross"}
tf.cumprod: {"kind": "callable", "parameters": ["x", "axis", "exclusive", "reverse", "name"], "native": "tf.math.cumprod", "v1": "tf.cumprod"}
tf.cumsum: {"kind": "callable", "parameters": ["x", "axis", "exclusive", "reverse", "name"], "native": "tf.cumsum", "v1": "tf.cumsum"}
tf.custom_gradient: {"kind": "callable", "parameters": ["f"], "native": "tf.custom_gradient", "v1": "tf.custom_gradient"}
tf.data: {"kind": "module", "namesake": "tf.data", "v1": "tf.data"}
tf.data.Dataset: {"kind": "callable", "parameters": [], "namesake": "tf.data.Dataset", "v1": "tf.data.Dataset"}
tf.data.DatasetSpec: {"kind": "callable", "parameters": ["element_spec", "dataset_shape"], "native": "tf.data.DatasetSpec", "v1": "tf.data.DatasetSpec"}
tf.data.FixedLengthRecordDataset: {"kind": "callable", "parameters": ["filenames", "record_bytes", "header_bytes", "footer_bytes", "buffer_size", "compression_type", "num_parallel_reads"], "namesake": "tf.data.FixedLengthRecordDataset", "v1": "tf.data.FixedLengthRecordDataset"}
tf.data.Iterator: {"kind": "callable", "parameters": ["iterator_resource", "initializer", "output_types", "output_shapes", "output_classes"], "namesake": "tf.data.Iterator", "v1": "tf.data.Iterator"}
tf.data.Options: {"kind": "callable", "parameters": [], "native": "tf.data.Options", "v1": "tf.data.Options"}
tf.data.TFRecordDataset: {"kind": "callable", "parameters": ["filenames", "compression_type", "buffer_size", "num_parallel_reads"], "namesake": "tf.data.TFRecordDataset", "v1": "tf.data.TFRecordDataset"}
tf.data.TextLineDataset: {"kind": "callable", "parameters": ["filenames", "compression_type", "buffer_size", "num_parallel_reads"], "namesake": "tf.data.TextLineDataset", "v1": "tf.data.TextLineDataset"}
tf.data.experimental: {"kind": "module", "namesake": "tf.data.experimental", "v1": "tf.data.experimental"}
tf.data.experimental.AUTOTUNE: {"kind": "constant", "native": "tf.data.AUTOTUNE", "v1": "tf.data.experimental.AUTOTUNE"}
tf.data.experimental.CheckpointInputPipelineHook: {"kind": "callable", "parameters": ["estimator"]}
tf.data.experimental.Counter: {"kind": "callable", "parameters": ["start", "step", "dtype"], "namesake": "tf.data.experimental.Counter", "v1": "tf.data.experimental.Counter"}
tf.data.experimental.CsvDataset: {"kind": "callable", "parameters": ["filenames", "record_defaults", "compression_type", "buffer_size", "header", "field_delim", "use_quote_delim", "na_value", "select_cols"], "namesake": "tf.data.experimental.CsvDataset", "v1": "tf.data.experimental.CsvDataset"}
tf.data.experimental.DistributeOptions: {"kind": "callable", "parameters": [], "native": "tf.data.experimental.DistributeOptions", "v1": "tf.data.experimental.DistributeOptions"}
tf.data.experimental.INFINITE_CARDINALITY: {"kind": "constant", "native": "tf.data.INFINITE_CARDINALITY", "v1": "tf.data.experimental.INFINITE_CARDINALITY"}
tf.data.experimental.MapVectorizationOptions: {"kind": "callable", "parameters": []}
tf.data.experimental.OptimizationOptions: {"kind": "callable", "parameters": [], "native": "tf.data.experimental.OptimizationOptions", "v1": "tf.data.experimental.OptimizationOptions"}
tf.data.experimental.Optional: {"kind": "callable", "parameters": [], "native": "tf.experimental.Optional", "v1": "tf.data.experimental.Optional"}
tf.data.experimental.RaggedTensorStructure: {"kind": "callable", "parameters": ["dtype", "shape", "ragged_rank"], "v1": "tf.data.experimental.RaggedTensorStructure"}
tf.data.experimental.RandomDataset: {"kind": "callable", "parameters": ["seed"], "namesake": "tf.data.experimental.RandomDataset", "v1": "tf.data.experimental.RandomDataset"}
tf.data.experimental.Reducer: {"kind": "callable", "parameters": ["init_func", "reduce_func", "finalize_func"], "native": "tf.data.experimental.Reducer", "v1": "tf.data.experimental.Reducer"}
tf.data.experimental.SparseTensorStructure: {"kind": "callable", "parameters": ["dtype", "shape"], "v1": "tf.data.experimental.SparseTensorStructure"}
tf.data.experimental.SqlDataset: {"kind": "callable", "parameters": ["driver_name", "data_source_name", "query", "output_types"], "namesake": "tf.data.experimental.SqlDataset", "v1": "tf.data.experimental.SqlDataset"}
tf.data.experimental.StatsAggregator: {"kind": "callable", "parameters": []}
tf.data.experimental.StatsOptions: {"kind": "callable", "parameters": []}
tf.data.experimental.TFRecordWriter: {"kind": "callable", "parameters": ["filename", "compression_type"], "native": "tf.data.experimental.TFRecordWriter", "v1": "tf.data.experimental.TFRecordWriter"}
tf.data.experimental.TensorArrayStructure: {"kind": "callable", "parameters": ["dtype", "element_shape", "dynamic_size", "infer_shape"], "v1": "tf.data.experimental.TensorArrayStructure"}
tf.data.experimental.TensorStructure: {"kind": "callable", "parameters": ["dtype", "shape"], "v1": "tf.data.experimental.TensorStructure"}
tf.data.experimental.ThreadingOptions: {"kind": "callable", "parameters": [], "native": "tf.data.ThreadingOptions", "v1": "tf.data.experimental.ThreadingOptions"}
tf.data.experimental.UNKNOWN_CARDINALITY: {"kind": "constant", "native": "tf.data.UNKNOWN_CARDINALITY", "v1": "tf.data.experimental.UNKNOWN_CARDINALITY"}
tf.data.experimental.bucket_by_sequence_length: {"kind": "callable", "parameters": ["element_length_func", "bucket_boundaries", "bucket_batch_sizes", "padded_shapes", "padding_values", "pad_to_bucket_boundary", "no_padding", "drop_remainder"], "native": "tf.data.experimental.bucket_by_sequence_length", "v1": "tf.data.experimental.bucket_by_sequence_length"}
tf.data.experimental.bytes_produced_stats: {"kind": "callable", "parameters": ["tag"]}
tf.data.experimental.cardinality: {"kind": "callable", "parameters": ["dataset"], "native": "tf.data.experimental.cardinality", "v1": "tf.data.experimental.cardinality"}
tf.data.experimental.choose_from_datasets: {"kind": "callable", "parameters": ["datasets", "choice_dataset"], "namesake": "tf.data.experimental.choose_from_datasets", "v1": "tf.data.experimental.choose_from_datasets"}
tf.data.experimental.copy_to_device: {"kind": "callable", "parameters": ["target_device", "source_device"], "native": "tf.data.experimental.copy_to_device", "v1": "tf.data.experimental.copy_to_device"}
tf.data.experimental.dense_to_sparse_batch: {"kind": "callable", "parameters": ["batch_size", "row_shape"], "native": "tf.data.experimental.dense_to_sparse_batch", "v1": "tf.data.experimental.dense_to_sparse_batch"}
tf.data.experimental.enumerate_dataset: {"kind": "callable", "parameters": ["start"], "native": "tf.data.experimental.enumerate_dataset", "v1": "tf.data.experimental.enumerate_dataset"}
tf.data.experimental.from_variant: {"kind": "callable", "parameters": ["variant", "structure"], "native": "tf.data.experimental.from_variant", "v1": "tf.data.experimental.from_variant"}
tf.data.experimental.get_next_as_optional: {"kind": "callable", "parameters": ["iterator"], "native": "tf.data.experimental.get_next_as_optional", "v1": "tf.data.experimental.get_next_as_optional"}
tf.data.experimental.get_single_element: {"kind": "callable", "parameters": ["dataset"], "native": "tf.data.experimental.get_single_element", "v1": "tf.data.experimental.get_single_element"}
tf.data.experimental.get_structure: {"kind": "callable", "parameters": ["dataset_or_iterator"], "native": "tf.data.experimental.get_structure", "v1": "tf.data.experimental.get_structure"}
tf.data.experimental.group_by_reducer: {"kind": "callable", "parameters": ["key_func", "reducer"], "native": "tf.data.experimental.group_by_reducer", "v1": "tf.data.experimental.group_by_reducer"}
tf.data.experimental.group_by_window: {"kind": "callable", "parameters": ["key_func", "reduce_func", "window_size", "window_size_func"], "native": "tf.data.experimental.group_by_window", "v1": "tf.data.experimental.group_by_window"}
tf.data.experimental.ignore_errors: {"kind": "callable", "parameters": [], "native": "tf.data.experimental.ignore_errors", "v1": "tf.data.experimental.ignore_errors"}
tf.data.experimental.latency_stats: {"kind": "callable", "parameters": ["tag"]}
tf.data.experimental.make_batched_features_dataset: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "features", "reader", "label_key", "reader_args", "num_epochs", "shuffle", "shuffle_buffer_size", "shuffle_seed", "prefetch_buffer_size", "reader_num_threads", "parser_num_threads", "sloppy_ordering", "drop_final_batch"], "namesake": "tf.data.experimental.make_batched_features_dataset", "v1": "tf.data.experimental.make_batched_features_dataset"}
tf.data.experimental.make_csv_dataset: {"kind": "callable", "parameters": ["file_pattern", "batch_size", "column_names", "column_defaults", "label_name", "select_columns", "field_delim", "use_quote_delim", "na_value", "header", "num_epochs", "shuffle", "shuffle_buffer_size", "shuffle_seed", "prefetch_buffer_size", "num_parallel_reads", "sloppy", "num_rows_for_inference", "compression_type", "ignore_errors"], "namesake": "tf.data.experimental.make_csv_dataset", "v1": "tf.data.experimental.make_csv_dataset"}
tf.data.experimental.make_saveable_from_iterator: {"kind": "callable", "parameters": ["iterator"], "native": "tf.data.experimental.make_saveable_from_iterator", "v1": "tf.data.experimental.make_saveable_from_iterator"}
tf.data.experimental.map_and_batch: {"kind": "callable", "parameters": ["map_func", "batch_size", "num_parallel_batches", "drop_remainder", "num_parallel_calls"], "native": "tf.data.experimental.map_and_batch", "v1": "tf.data.experimental.map_and_batch"}
tf.data.experimental.map_and_batch_with_legacy_function: {"kind": "callable", "parameters": ["map_func", "batch_size", "num_parallel_batches", "drop_remainder", "num_parallel_calls"], "v1": "tf.data.experimental.map_and_batch_with_legacy_function"}
tf.data.experimental.parallel_interleave: {"kind": "callable", "parameters": ["map_func", "cycle_length", "block_length", "sloppy", "buffer_output_elements", "prefetch_input_elements"], "native": "tf.data.experimental.parallel_interleave", "v1": "tf.data.experimental.parallel_interleave"}
tf.data.experimental.parse_example_dataset: {"kind": "callable", "parameters": ["features", "num_parallel_calls"], "native": "tf.data.experimental.parse_example_dataset", "v1": "tf.data.experimental.parse_example_dataset"}
tf.data.experimental.prefetch_to_device: {"kind": "callable", "parameters": ["device", "buffer_size"], "native": "tf.data.experimental.prefetch_to_device", "v1": "tf.data.experimental.prefetch_to_device"}
tf.data.experimental.rejection_resample: {"kind": "callable", "parameters": ["class_func", "target_dist", "initial_dist", "seed"], "native": "tf.data.experimental.rejection_resample", "v1": "tf.data.experimental.rejection_resample"}
tf.data.experimental.sample_from_datasets: {"kind": "callable", "parameters": ["datasets", "weights", "seed"], "namesake": "tf.data.experimental.sample_from_datasets", "v1": "tf.data.experimental.sample_from_datasets"}
tf.data.experimental.scan: {"kind": "callable", "parameters": ["initial_state", "scan_func"], "native": "tf.data.experimental.scan", "v1": "tf.data.experimental.scan"}
tf.data.experimental.shuffle_and_repeat: {"kind": "callable", "parameters": ["buffer_size", "count", "seed"], "native": "tf.data.experimental.shuffle_and_repeat", "v1": "tf.data.experimental.shuffle_and_repeat"}
tf.data.experimental.take_while: {"kind": "callable", "parameters": ["predicate"], "native": "tf.data.experimental.take_while", "v1": "tf.data.experimental.take_while"}
tf.data.experimental.to_variant: {"kind": "callable", "parameters": ["dataset"], "native": "tf.data.experimental.to_variant", "v1": "tf.data.experimental.to_variant"}
tf.data.experimental.unbatch: {"kind": "callable", "parameters": [], "native": "tf.data.experimental.unbatch", "v1": "tf.data.experimental.unbatch"}
tf.data.experimental.unique: {"kind": "callable", "parameters": [], "native": "tf.data.experimental.unique", "v1": "tf.data.experimental.unique"}
tf.data.get_output_classes: {"kind": "callable", "parameters": ["dataset_or_iterator"], "v1": "tf.data.get_output_classes"}
tf.data.get_output_shapes: {"kind": "callable", "parameters": ["dataset_or_iterator"], "v1": "tf.data.get_output_shapes"}
tf.data.get_output_types: {"kind": "callable", "parameters": ["dataset_or_iterator"], "v1": "tf.data.get_output_types"}
tf.data.make_initializable_iterator: {"kind": "callable", "parameters": ["dataset", "shared_name"], "v1": "tf.data.make_initializable_iterator"}
tf.data.make_one_shot_iterator: {"kind": "callable", "parameters": ["dataset"], "v1": "tf.data.make_one_shot_iterator"}
tf.debugging: {"kind": "module", "namesake": "tf.debugging", "v1": "tf.debugging"}
tf.debugging.assert_shapes: {"kind": "callable", "parameters": ["shapes", "data", "summarize", "message", "name"], "namesake": "tf.debugging.assert_shapes", "v1": "tf.debugging.assert_shapes"}
tf.debugging.get_log_device_placement: {"kind": "callable", "parameters": [], "native": "tf.debugging.get_log_device_placement", "v1": "tf.debugging.get_log_device_placement"}
tf.debugging.set_log_device_placement: {"kind": "callable", "parameters": ["enabled"], "native": "tf.debugging.set_log_device_placement", "v1": "tf.debugging.set_log_device_placement"}
tf.decode_base64: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.io.decode_base64", "v1": "tf.decode_base64"}
tf.decode_compressed: {"kind": "callable", "parameters": ["bytes", "compression_type", "name"], "native": "tf.io.decode_compressed", "v1": "tf.decode_compressed"}
tf.decode_csv: {"kind": "callable", "parameters": ["records", "record_defaults", "field_delim", "use_quote_delim", "name", "na_value", "select_cols"], "namesake": "tf.io.decode_csv", "v1": "tf.decode_csv"}
tf.decode_json_example: {"kind": "callable", "parameters": ["json_examples", "name"], "native": "tf.io.decode_json_example", "v1": "tf.decode_json_example"}
tf.decode_raw: {"kind": "callable", "parameters": ["input_bytes", "out_type", "little_endian", "name", "bytes"], "namesake": "tf.io.decode_raw", "v1": "tf.decode_raw"}
tf.delete_session_tensor: {"kind": "callable", "parameters": ["handle", "name"], "v1": "tf.delete_session_tensor"}
tf.depth_to_space: {"kind": "callable", "parameters": ["input", "block_size", "name", "data_format"], "namesake": "tf.nn.depth_to_space", "v1": "tf.depth_to_space"}
tf.dequantize: {"kind": "callable", "parameters": ["input", "min_range", "max_range", "mode", "name"], "native": "tf.quantization.dequantize", "v1": "tf.dequantize"}
tf.deserialize_many_sparse: {"kind": "callable", "parameters": ["serialized_sparse", "dtype", "rank", "name"], "native": "tf.io.deserialize_many_sparse", "v1": "tf.deserialize_many_sparse"}
tf.device: {"kind": "callable", "parameters": ["device_name_or_function"], "namesake": "tf.device", "v1": "tf.device"}
tf.diag: {"kind": "callable", "parameters": ["diagonal", "name"], "native": "tf.linalg.tensor_diag", "v1": "tf.diag"}
tf.diag_part: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.linalg.tensor_diag_part", "v1": "tf.diag_part"}
tf.digamma: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.digamma", "v1": "tf.digamma"}
tf.dimension_at_index: {"kind": "callable", "parameters": ["shape", "index"], "native": "tf.compat.dimension_at_index", "v1": "tf.dimension_at_index"}
tf.dimension_value: {"kind": "callable", "parameters": ["dimension"], "native": "tf.compat.dimension_value", "v1": "tf.dimension_value"}
tf.disable_control_flow_v2: {"kind": "callable", "parameters": [], "v1": "tf.disable_control_flow_v2"}
tf.disable_eager_execution: {"kind": "callable", "parameters": [], "v1": "tf.disable_eager_execution"}
tf.disable_resource_variables: {"kind": "callable", "parameters": [], "v1": "tf.disable_resource_variables"}
tf.disable_tensor_equality: {"kind": "callable", "parameters": [], "v1": "tf.disable_tensor_equality"}
tf.disable_v2_behavior: {"kind": "callable", "parameters": [], "v1": "tf.disable_v2_behavior"}
tf.disable_v2_tensorshape: {"kind": "callable", "parameters": [], "v1": "tf.disable_v2_tensorshape"}
tf.distribute: {"kind": "module", "namesake": "tf.distribute", "v1": "tf.distribute"}
tf.distribute.CrossDeviceOps: {"kind": "callable", "parameters": [], "native": "tf.distribute.CrossDeviceOps", "v1": "tf.distribute.CrossDeviceOps"}
tf.distribute.HierarchicalCopyAllReduce: {"kind": "callable", "parameters": ["num_packs"], "native": "tf.distribute.HierarchicalCopyAllReduce", "v1": "tf.distribute.HierarchicalCopyAllReduce"}
tf.distribute.InputContext: {"kind": "callable", "parameters": ["num_input_pipelines", "input_pipeline_id", "num_replicas_in_sync"], "native": "tf.distribute.InputContext", "v1": "tf.distribute.InputContext"}
tf.distribute.InputReplicationMode: {"kind": "callable", "parameters": ["value", "names", "module", "qualname", "type", "start"], "native": "tf.distribute.InputReplicationMode", "v1": "tf.distribute.InputReplicationMode"}
tf.distribute.MirroredStrategy: {"kind": "callable", "parameters": ["devices", "cross_device_ops"], "namesake": "tf.distribute.MirroredStrategy", "v1": "tf.distribute.MirroredStrategy"}
tf.distribute.NcclAllReduce: {"kind": "callable", "parameters": ["num_packs"], "native": "tf.distribute.NcclAllReduce", "v1": "tf.distribute.NcclAllReduce"}
tf.distribute.OneDeviceStrategy: {"kind": "callable", "parameters": ["device"], "namesake": "tf.distribute.OneDeviceStrategy", "v1": "tf.distribute.OneDeviceStrategy"}
tf.distribute.ReduceOp: {"kind": "callable", "parameters": ["value", "names", "module", "qualname", "type", "start"], "native": "tf.distribute.ReduceOp", "v1": "tf.distribute.ReduceOp"}
tf.distribute.ReductionToOneDevice: {"kind": "callable", "parameters": ["reduce_to_device", "accumulation_fn"], "native": "tf.distribute.ReductionToOneDevice", "v1": "tf.distribute.ReductionToOneDevice"}
tf.distribute.ReplicaContext: {"kind": "callable", "parameters": ["strategy", "replica_id_in_sync_group"], "namesake": "tf.distribute.ReplicaContext", "v1": "tf.distribute.ReplicaContext"}
tf.distribute.Strategy: {"kind": "callable", "parameters": ["extended"], "namesake": "tf.distribute.Strategy", "v1": "tf.distribute.Strategy"}
tf.distribute.StrategyExtended: {"kind": "callable", "parameters": ["container_strategy"], "namesake": "tf.distribute.StrategyExtended", "v1": "tf.distribute.StrategyExtended"}
tf.distribute.cluster_resolver: {"kind": "module", "namesake": "tf.distribute.cluster_resolver", "v1": "tf.distribute.cluster_resolver"}
tf.distribute.cluster_resolver.ClusterResolver: {"kind": "callable", "parameters": [], "native": "tf.distribute.cluster_resolver.ClusterResolver", "v1": "tf.distribute.cluster_resolver.ClusterResolver"}
tf.distribute.cluster_resolver.GCEClusterResolver: {"kind": "callable", "parameters": ["project", "zone", "instance_group", "port", "task_type", "task_id", "rpc_layer", "credentials", "service"], "native": "tf.distribute.cluster_resolver.GCEClusterResolver", "v1": "tf.distribute.cluster_resolver.GCEClusterResolver"}
tf.distribute.cluster_resolver.KubernetesClusterResolver: {"kind": "callable", "parameters": ["job_to_label_mapping", "tf_server_port", "rpc_layer", "override_client"], "native": "tf.distribute.cluster_resolver.KubernetesClusterResolver", "v1": "tf.distribute.cluster_resolver.KubernetesClusterResolver"}
tf.distribute.cluster_resolver.SimpleClusterResolver: {"kind": "callable", "parameters": ["cluster_spec", "master", "task_type", "task_id", "environment", "num_accelerators", "rpc_layer"], "native": "tf.distribute.cluster_resolver.SimpleClusterResolver", "v1": "tf.distribute.cluster_resolver.SimpleClusterResolver"}
tf.distribute.cluster_resolver.SlurmClusterResolver: {"kind": "callable", "parameters": ["jobs", "port_base", "gpus_per_node", "gpus_per_task", "tasks_per_node", "auto_set_gpu", "rpc_layer"], "native": "tf.distribute.cluster_resolver.SlurmClusterResolver", "v1": "tf.distribute.cluster_resolver.SlurmClusterResolver"}
tf.distribute.cluster_resolver.TFConfigClusterResolver: {"kind": "callable", "parameters": ["task_type", "task_id", "rpc_layer", "environment"], "native": "tf.distribute.cluster_resolver.TFConfigClusterResolver", "v1": "tf.distribute.cluster_resolver.TFConfigClusterResolver"}
tf.distribute.cluster_resolver.TPUClusterResolver: {"kind": "callable", "parameters": ["tpu", "zone", "project", "job_name", "coordinator_name", "coordinator_address", "credentials", "service", "discovery_url"], "native": "tf.distribute.cluster_resolver.TPUClusterResolver", "v1": "tf.distribute.cluster_resolver.TPUClusterResolver"}
tf.distribute.cluster_resolver.UnionResolver: {"kind": "callable", "parameters": [], "open": true, "native": "tf.distribute.cluster_resolver.UnionResolver", "v1": "tf.distribute.cluster_resolver.UnionResolver"}
tf.distribute.experimental: {"kind": "module", "namesake": "tf.distribute.experimental", "v1": "tf.distribute.experimental"}
tf.distribute.experimental.CentralStorageStrategy: {"kind": "callable", "parameters": ["compute_devices", "parameter_device"], "namesake": "tf.distribute.experimental.CentralStorageStrategy", "v1": "tf.distribute.experimental.CentralStorageStrategy"}
tf.distribute.experimental.CollectiveCommunication: {"kind": "callable", "parameters": ["value", "names", "module", "qualname", "type", "start"], "native": "tf.distribute.experimental.CollectiveCommunication", "v1": "tf.distribute.experimental.CollectiveCommunication"}
tf.distribute.experimental.MultiWorkerMirroredStrategy: {"kind": "callable", "parameters": ["communication"], "namesake": "tf.distribute.experimental.MultiWorkerMirroredStrategy", "v1": "tf.distribute.experimental.MultiWorkerMirroredStrategy"}
tf.distribute.experimental.ParameterServerStrategy: {"kind": "callable", "parameters": ["cluster_resolver"], "namesake": "tf.distribute.experimental.ParameterServerStrategy", "v1": "tf.distribute.experimental.ParameterServerStrategy"}
tf.distribute.experimental.TPUStrategy: {"kind": "callable", "parameters": ["tpu_cluster_resolver", "steps_per_run", "device_assignment"], "namesake": "tf.distribute.experimental.TPUStrategy", "v1": "tf.distribute.experimental.TPUStrategy"}
tf.distribute.experimental_set_strategy: {"kind": "callable", "parameters": ["strategy"], "native": "tf.distribute.experimental_set_strategy", "v1": "tf.distribute.experimental_set_strategy"}
tf.distribute.get_loss_reduction: {"kind": "callable", "parameters": [], "v1": "tf.distribute.get_loss_reduction"}
tf.distribute.get_replica_context: {"kind": "callable", "parameters": [], "native": "tf.distribute.get_replica_context", "v1": "tf.distribute.get_replica_context"}
tf.distribute.get_strategy: {"kind": "callable", "parameters": [], "native": "tf.distribute.get_strategy", "v1": "tf.distribute.get_strategy"}
tf.distribute.has_strategy: {"kind": "callable", "parameters": [], "native": "tf.distribute.has_strategy", "v1": "tf.distribute.has_strategy"}
tf.distribute.in_cross_replica_context: {"kind": "callable", "parameters": [], "native": "tf.distribute.in_cross_replica_context", "v1": "tf.distribute.in_cross_replica_context"}
tf.distributions: {"kind": "module", "v1": "tf.distributions"}
tf.distributions.Bernoulli: {"kind": "callable", "parameters": ["logits", "probs", "dtype", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.Bernoulli"}
tf.distributions.Beta: {"kind": "callable", "parameters": ["concentration1", "concentration0", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.Beta"}
tf.distributions.Categorical: {"kind": "callable", "parameters": ["logits", "probs", "dtype", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.Categorical"}
tf.distributions.Dirichlet: {"kind": "callable", "parameters": ["concentration", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.Dirichlet"}
tf.distributions.DirichletMultinomial: {"kind": "callable", "parameters": ["total_count", "concentration", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.DirichletMultinomial"}
tf.distributions.Distribution: {"kind": "callable", "parameters": ["dtype", "reparameterization_type", "validate_args", "allow_nan_stats", "parameters", "graph_parents", "name"], "v1": "tf.distributions.Distribution"}
tf.distributions.Exponential: {"kind": "callable", "parameters": ["rate", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.Exponential"}
tf.distributions.FULLY_REPARAMETERIZED: {"kind": "constant", "v1": "tf.distributions.FULLY_REPARAMETERIZED"}
tf.distributions.Gamma: {"kind": "callable", "parameters": ["concentration", "rate", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.Gamma"}
tf.distributions.Laplace: {"kind": "callable", "parameters": ["loc", "scale", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.Laplace"}
tf.distributions.Multinomial: {"kind": "callable", "parameters": ["total_count", "logits", "probs", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.Multinomial"}
tf.distributions.NOT_REPARAMETERIZED: {"kind": "constant", "v1": "tf.distributions.NOT_REPARAMETERIZED"}
tf.distributions.Normal: {"kind": "callable", "parameters": ["loc", "scale", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.Normal"}
tf.distributions.RegisterKL: {"kind": "callable", "parameters": ["dist_cls_a", "dist_cls_b"], "v1": "tf.distributions.RegisterKL"}
tf.distributions.ReparameterizationType: {"kind": "callable", "parameters": ["rep_type"], "v1": "tf.distributions.ReparameterizationType"}
tf.distributions.StudentT: {"kind": "callable", "parameters": ["df", "loc", "scale", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.StudentT"}
tf.distributions.Uniform: {"kind": "callable", "parameters": ["low", "high", "validate_args", "allow_nan_stats", "name"], "v1": "tf.distributions.Uniform"}
tf.distributions.kl_divergence: {"kind": "callable", "parameters": ["distribution_a", "distribution_b", "allow_nan_stats", "name"], "v1": "tf.distributions.kl_divergence"}
tf.div: {"kind": "callable", "parameters": ["x", "y", "name"], "v1": "tf.div"}
tf.div_no_nan: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.math.divide_no_nan", "v1": "tf.div_no_nan"}
tf.divide: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.divide", "v1": "tf.divide"}
tf.double: {"kind": "constant", "native": "tf.double", "v1": "tf.double"}
tf.dtypes: {"kind": "module", "namesake": "tf.dtypes", "v1": "tf.dtypes"}
tf.dynamic_partition: {"kind": "callable", "parameters": ["data", "partitions", "num_partitions", "name"], "native": "tf.dynamic_partition", "v1": "tf.dynamic_partition"}
tf.dynamic_stitch: {"kind": "callable", "parameters": ["indices", "data", "name"], "native": "tf.dynamic_stitch", "v1": "tf.dynamic_stitch"}
tf.edit_distance: {"kind": "callable", "parameters": ["hypothesis", "truth", "normalize", "name"], "native": "tf.edit_distance", "v1": "tf.edit_distance"}
tf.einsum: {"kind": "callable", "parameters": ["equation"], "open": true, "native": "tf.einsum", "v1": "tf.einsum"}
tf.enable_control_flow_v2: {"kind": "callable", "parameters": [], "v1": "tf.enable_control_flow_v2"}
tf.enable_eager_execution: {"kind": "callable", "parameters": ["config", "device_policy", "execution_mode"], "v1": "tf.enable_eager_execution"}
tf.enable_resource_variables: {"kind": "callable", "parameters": [], "v1": "tf.enable_resource_variables"}
tf.enable_tensor_equality: {"kind": "callable", "parameters": [], "v1": "tf.enable_tensor_equality"}
tf.enable_v2_behavior: {"kind": "callable", "parameters": [], "v1": "tf.enable_v2_behavior"}
tf.enable_v2_tensorshape: {"kind": "callable", "parameters": [], "v1": "tf.enable_v2_tensorshape"}
tf.encode_base64: {"kind": "callable", "parameters": ["input", "pad", "name"], "native": "tf.io.encode_base64", "v1": "tf.encode_base64"}
tf.ensure_shape: {"kind": "callable", "parameters": ["x", "shape", "name"], "native": "tf.ensure_shape", "v1": "tf.ensure_shape"}
tf.equal: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.equal", "v1": "tf.equal"}
tf.erf: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.erf", "v1": "tf.erf"}
tf.erfc: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.erfc", "v1": "tf.erfc"}
tf.errors: {"kind": "module", "namesake": "tf.errors", "v1": "tf.errors"}
tf.errors.ABORTED: {"kind": "constant", "native": "tf.errors.ABORTED", "v1": "tf.errors.ABORTED"}
tf.errors.ALREADY_EXISTS: {"kind": "constant", "native": "tf.errors.ALREADY_EXISTS", "v1": "tf.errors.ALREADY_EXISTS"}
tf.errors.AbortedError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.AbortedError", "v1": "tf.errors.AbortedError"}
tf.errors.AlreadyExistsError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.AlreadyExistsError", "v1": "tf.errors.AlreadyExistsError"}
tf.errors.CANCELLED: {"kind": "constant", "native": "tf.errors.CANCELLED", "v1": "tf.errors.CANCELLED"}
tf.errors.CancelledError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.CancelledError", "v1": "tf.errors.CancelledError"}
tf.errors.DATA_LOSS: {"kind": "constant", "native": "tf.errors.DATA_LOSS", "v1": "tf.errors.DATA_LOSS"}
tf.errors.DEADLINE_EXCEEDED: {"kind": "constant", "native": "tf.errors.DEADLINE_EXCEEDED", "v1": "tf.errors.DEADLINE_EXCEEDED"}
tf.errors.DataLossError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.DataLossError", "v1": "tf.errors.DataLossError"}
tf.errors.DeadlineExceededError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.DeadlineExceededError", "v1": "tf.errors.DeadlineExceededError"}
tf.errors.FAILED_PRECONDITION: {"kind": "constant", "native": "tf.errors.FAILED_PRECONDITION", "v1": "tf.errors.FAILED_PRECONDITION"}
tf.errors.FailedPreconditionError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.FailedPreconditionError", "v1": "tf.errors.FailedPreconditionError"}
tf.errors.INTERNAL: {"kind": "constant", "native": "tf.errors.INTERNAL", "v1": "tf.errors.INTERNAL"}
tf.errors.INVALID_ARGUMENT: {"kind": "constant", "native": "tf.errors.INVALID_ARGUMENT", "v1": "tf.errors.INVALID_ARGUMENT"}
tf.errors.InternalError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.InternalError", "v1": "tf.errors.InternalError"}
tf.errors.InvalidArgumentError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.InvalidArgumentError", "v1": "tf.errors.InvalidArgumentError"}
tf.errors.NOT_FOUND: {"kind": "constant", "native": "tf.errors.NOT_FOUND", "v1": "tf.errors.NOT_FOUND"}
tf.errors.NotFoundError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.NotFoundError", "v1": "tf.errors.NotFoundError"}
tf.errors.OK: {"kind": "constant", "native": "tf.errors.OK", "v1": "tf.errors.OK"}
tf.errors.OUT_OF_RANGE: {"kind": "constant", "native": "tf.errors.OUT_OF_RANGE", "v1": "tf.errors.OUT_OF_RANGE"}
tf.errors.OutOfRangeError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.OutOfRangeError", "v1": "tf.errors.OutOfRangeError"}
tf.errors.PERMISSION_DENIED: {"kind": "constant", "native": "tf.errors.PERMISSION_DENIED", "v1": "tf.errors.PERMISSION_DENIED"}
tf.errors.PermissionDeniedError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.PermissionDeniedError", "v1": "tf.errors.PermissionDeniedError"}
tf.errors.RESOURCE_EXHAUSTED: {"kind": "constant", "native": "tf.errors.RESOURCE_EXHAUSTED", "v1": "tf.errors.RESOURCE_EXHAUSTED"}
tf.errors.ResourceExhaustedError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.ResourceExhaustedError", "v1": "tf.errors.ResourceExhaustedError"}
tf.errors.UNAUTHENTICATED: {"kind": "constant", "native": "tf.errors.UNAUTHENTICATED", "v1": "tf.errors.UNAUTHENTICATED"}
tf.errors.UNAVAILABLE: {"kind": "constant", "native": "tf.errors.UNAVAILABLE", "v1": "tf.errors.UNAVAILABLE"}
tf.errors.UNIMPLEMENTED: {"kind": "constant", "native": "tf.errors.UNIMPLEMENTED", "v1": "tf.errors.UNIMPLEMENTED"}
tf.errors.UNKNOWN: {"kind": "constant", "native": "tf.errors.UNKNOWN", "v1": "tf.errors.UNKNOWN"}
tf.errors.UnauthenticatedError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.UnauthenticatedError", "v1": "tf.errors.UnauthenticatedError"}
tf.errors.UnavailableError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.UnavailableError", "v1": "tf.errors.UnavailableError"}
tf.errors.UnimplementedError: {"kind": "callable", "parameters": ["node_def", "op", "message"], "native": "tf.errors.UnimplementedError", "v1": "tf.errors.UnimplementedError"}
tf.errors.UnknownError: {"kind": "callable", "parameters": ["node_def", "op", "message", "error_code"], "native": "tf.errors.UnknownError", "v1": "tf.errors.UnknownError"}
tf.errors.error_code_from_exception_type: {"kind": "callable", "parameters": ["cls"], "v1": "tf.errors.error_code_from_exception_type"}
tf.errors.exception_type_from_error_code: {"kind": "callable", "parameters": ["error_code"], "v1": "tf.errors.exception_type_from_error_code"}
tf.errors.raise_exception_on_not_ok_status: {"kind": "callable", "parameters": [], "v1": "tf.errors.raise_exception_on_not_ok_status"}
tf.estimator: {"kind": "module"}
tf.estimator.BaselineClassifier: {"kind": "callable", "parameters": ["model_dir", "n_classes", "weight_column", "label_vocabulary", "optimizer", "config", "loss_reduction"]}
tf.estimator.BaselineEstimator: {"kind": "callable", "parameters": ["head", "model_dir", "optimizer", "config"]}
tf.estimator.BaselineRegressor: {"kind": "callable", "parameters": ["model_dir", "label_dimension", "weight_column", "optimizer", "config", "loss_reduction"]}
tf.estimator.BestExporter: {"kind": "callable", "parameters": ["name", "serving_input_receiver_fn", "event_file_pattern", "compare_fn", "assets_extra", "as_text", "exports_to_keep"]}
tf.estimator.BinaryClassHead: {"kind": "callable", "parameters": ["weight_column", "thresholds", "label_vocabulary", "loss_reduction", "loss_fn", "name"]}
tf.estimator.BoostedTreesClassifier: {"kind": "callable", "parameters": ["feature_columns", "n_batches_per_layer", "model_dir", "n_classes", "weight_column", "label_vocabulary", "n_trees", "max_depth", "learning_rate", "l1_regularization", "l2_regularization", "tree_complexity", "min_node_weight", "config", "center_bias", "pruning_mode", "quantile_sketch_epsilon", "train_in_memory"]}
tf.estimator.BoostedTreesEstimator: {"kind": "callable", "parameters": ["feature_columns", "n_batches_per_layer", "head", "model_dir", "weight_column", "n_trees", "max_depth", "learning_rate", "l1_regularization", "l2_regularization", "tree_complexity", "min_node_weight", "config", "center_bias", "pruning_mode", "quantile_sketch_epsilon"]}
tf.estimator.BoostedTreesRegressor: {"kind": "callable", "parameters": ["feature_columns", "n_batches_per_layer", "model_dir", "label_dimension", "weight_column", "n_trees", "max_depth", "learning_rate", "l1_regularization", "l2_regularization", "tree_complexity", "min_node_weight", "config", "center_bias", "pruning_mode", "quantile_sketch_epsilon", "train_in_memory"]}
tf.estimator.DNNClassifier: {"kind": "callable", "parameters": ["hidden_units", "feature_columns", "model_dir", "n_classes", "weight_column", "label_vocabulary", "optimizer", "activation_fn", "dropout", "input_layer_partitioner", "config", "warm_start_from", "loss_reduction", "batch_norm"]}
tf.estimator.DNNEstimator: {"kind": "callable", "parameters": ["head", "hidden_units", "feature_columns", "model_dir", "optimizer", "activation_fn", "dropout", "input_layer_partitioner", "config", "warm_start_from", "batch_norm"]}
tf.estimator.DNNLinearCombinedClassifier: {"kind": "callable", "parameters": ["model_dir", "linear_feature_columns", "linear_optimizer", "dnn_feature_columns", "dnn_optimizer", "dnn_hidden_units", "dnn_activation_fn", "dnn_dropout", "n_classes", "weight_column", "label_vocabulary", "input_layer_partitioner", "config", "warm_start_from", "loss_reduction", "batch_norm", "linear_sparse_combiner"]}
tf.estimator.DNNLinearCombinedEstimator: {"kind": "callable", "parameters": ["head", "model_dir", "linear_feature_columns", "linear_optimizer", "dnn_feature_columns", "dnn_optimizer", "dnn_hidden_units", "dnn_activation_fn", "dnn_dropout", "input_layer_partitioner", "config", "linear_sparse_combiner"]}
tf.estimator.DNNLinearCombinedRegressor: {"kind": "callable", "parameters": ["model_dir", "linear_feature_columns", "linear_optimizer", "dnn_feature_columns", "dnn_optimizer", "dnn_hidden_units", "dnn_activation_fn", "dnn_dropout", "label_dimension", "weight_column", "input_layer_partitioner", "config", "warm_start_from", "loss_reduction", "batch_norm", "linear_sparse_combiner"]}
tf.estimator.DNNRegressor: {"kind": "callable", "parameters": ["hidden_units", "feature_columns", "model_dir", "label_dimension", "weight_column", "optimizer", "activation_fn", "dropout", "input_layer_partitioner", "config", "warm_start_from", "loss_reduction", "batch_norm"]}
tf.estimator.Estimator: {"kind": "callable", "parameters": ["model_fn", "model_dir", "config", "params", "warm_start_from"]}
tf.estimator.EstimatorSpec: {"kind": "callable", "parameters": ["mode", "predictions", "loss", "train_op", "eval_metric_ops", "export_outputs", "training_chief_hooks", "training_hooks", "scaffold", "evaluation_hooks", "prediction_hooks"]}
tf.estimator.EvalSpec: {"kind": "callable", "parameters": ["input_fn", "steps", "name", "hooks", "exporters", "start_delay_secs", "throttle_secs"]}
tf.estimator.Exporter: {"kind": "callable", "parameters": []}
tf.estimator.FinalExporter: {"kind": "callable", "parameters": ["name", "serving_input_receiver_fn", "assets_extra", "as_text"]}
tf.estimator.Head: {"kind": "callable", "parameters": []}
tf.estimator.LatestExporter: {"kind": "callable", "parameters": ["name", "serving_input_receiver_fn", "assets_extra", "as_text", "exports_to_keep"]}
tf.estimator.LinearClassifier: {"kind": "callable", "parameters": ["feature_columns", "model_dir", "n_classes", "weight_column", "label_vocabulary", "optimizer", "config", "partitioner", "warm_start_from", "loss_reduction", "sparse_combiner"]}
tf.estimator.LinearEstimator: {"kind": "callable", "parameters": ["head", "feature_columns", "model_dir", "optimizer", "config", "partitioner", "sparse_combiner"]}
tf.estimator.LinearRegressor: {"kind": "callable", "parameters": ["feature_columns", "model_dir", "label_dimension", "weight_column", "optimizer", "config", "partitioner", "warm_start_from", "loss_reduction", "sparse_combiner"]}
tf.estimator.LogisticRegressionHead: {"kind": "callable", "parameters": ["weight_column", "loss_reduction", "name"]}
tf.estimator.ModeKeys: {"kind": "callable", "parameters": []}
tf.estimator.MultiClassHead: {"kind": "callable", "parameters": ["n_classes", "weight_column", "label_vocabulary", "loss_reduction", "loss_fn", "name"]}
tf.estimator.MultiHead: {"kind": "callable", "parameters": ["heads", "head_weights"]}
tf.estimator.MultiLabelHead: {"kind": "callable", "parameters": ["n_classes", "weight_column", "thresholds", "label_vocabulary", "loss_reduction", "loss_fn", "classes_for_class_based_metrics", "name"]}
tf.estimator.PoissonRegressionHead: {"kind": "callable", "parameters": ["label_dimension", "weight_column", "loss_reduction", "compute_full_loss", "name"]}
tf.estimator.RegressionHead: {"kind": "callable", "parameters": ["label_dimension", "weight_column", "loss_reduction", "loss_fn", "inverse_link_fn", "name"]}
tf.estimator.RunConfig: {"kind": "callable", "parameters": ["model_dir", "tf_random_seed", "save_summary_steps", "save_checkpoints_steps", "save_checkpoints_secs", "session_config", "keep_checkpoint_max", "keep_checkpoint_every_n_hours", "log_step_count_steps", "train_distribute", "device_fn", "protocol", "eval_distribute", "experimental_distribute", "experimental_max_worker_delay_secs", "session_creation_timeout_secs"]}
tf.estimator.TrainSpec: {"kind": "callable", "parameters": ["input_fn", "max_steps", "hooks"]}
tf.estimator.WarmStartSettings: {"kind": "callable", "parameters": ["ckpt_to_initialize_from", "vars_to_warm_start", "var_name_to_vocab_info", "var_name_to_prev_var_name"]}
tf.estimator.add_metrics: {"kind": "callable", "parameters": ["estimator", "metric_fn"]}
tf.estimator.classifier_parse_example_spec: {"kind": "callable", "parameters": ["feature_columns", "label_key", "label_dtype", "label_default", "weight_column"]}
tf.estimator.experimental: {"kind": "module"}
tf.estimator.experimental.InMemoryEvaluatorHook: {"kind": "callable", "parameters": ["estimator", "input_fn", "steps", "hooks", "name", "every_n_iter"]}
tf.estimator.experimental.KMeans: {"kind": "callable", "parameters": ["num_clusters", "model_dir", "initial_clusters", "distance_metric", "seed", "use_mini_batch", "mini_batch_steps_per_iteration", "kmeans_plus_plus_num_retries", "relative_tolerance", "config", "feature_columns"]}
tf.estimator.experimental.LinearSDCA: {"kind": "callable", "parameters": ["example_id_column", "num_loss_partitions", "num_table_shards", "symmetric_l1_regularization", "symmetric_l2_regularization", "adaptive"]}
tf.estimator.experimental.build_raw_supervised_input_receiver_fn: {"kind": "callable", "parameters": ["features", "labels", "default_batch_size"]}
tf.estimator.experimental.call_logit_fn: {"kind": "callable", "parameters": ["logit_fn", "features", "mode", "params", "config"]}
tf.estimator.experimental.dnn_logit_fn_builder: {"kind": "callable", "parameters": ["units", "hidden_units", "feature_columns", "activation_fn", "dropout", "input_layer_partitioner", "batch_norm"]}
tf.estimator.experimental.linear_logit_fn_builder: {"kind": "callable", "parameters": ["units", "feature_columns", "sparse_combiner"]}
tf.estimator.experimental.make_early_stopping_hook: {"kind": "callable", "parameters": ["estimator", "should_stop_fn", "run_every_secs", "run_every_steps"]}
tf.estimator.experimental.make_stop_at_checkpoint_step_hook: {"kind": "callable", "parameters": ["estimator", "last_step", "wait_after_file_check_secs"]}
tf.estimator.experimental.stop_if_higher_hook: {"kind": "callable", "parameters": ["estimator", "metric_name", "threshold", "eval_dir", "min_steps", "run_every_secs", "run_every_steps"]}
tf.estimator.experimental.stop_if_lower_hook: {"kind": "callable", "parameters": ["estimator", "metric_name", "threshold", "eval_dir", "min_steps", "run_every_secs", "run_every_steps"]}
tf.estimator.experimental.stop_if_no_decrease_hook: {"kind": "callable", "parameters": ["estimator", "metric_name", "max_steps_without_decrease", "eval_dir", "min_steps", "run_every_secs", "run_every_steps"]}
tf.estimator.experimental.stop_if_no_increase_hook: {"kind": "callable", "parameters": ["estimator", "metric_name", "max_steps_without_increase", "eval_dir", "min_steps", "run_every_secs", "run_every_steps"]}
tf.estimator.export: {"kind": "module"}
tf.estimator.export.ClassificationOutput: {"kind": "callable", "parameters": ["scores", "classes"]}
tf.estimator.export.ExportOutput: {"kind": "callable", "parameters": []}
tf.estimator.export.PredictOutput: {"kind": "callable", "parameters": ["outputs"]}
tf.estimator.export.RegressionOutput: {"kind": "callable", "parameters": ["value"]}
tf.estimator.export.ServingInputReceiver: {"kind": "callable", "parameters": ["features", "receiver_tensors", "receiver_tensors_alternatives"]}
tf.estimator.export.TensorServingInputReceiver: {"kind": "callable", "parameters": ["features", "receiver_tensors", "receiver_tensors_alternatives"]}
tf.estimator.export.build_parsing_serving_input_receiver_fn: {"kind": "callable", "parameters": ["feature_spec", "default_batch_size"]}
tf.estimator.export.build_raw_serving_input_receiver_fn: {"kind": "callable", "parameters": ["features", "default_batch_size"]}
tf.estimator.inputs: {"kind": "module"}
tf.estimator.inputs.numpy_input_fn: {"kind": "callable", "parameters": ["x", "y", "batch_size", "num_epochs", "shuffle", "queue_capacity", "num_threads"]}
tf.estimator.inputs.pandas_input_fn: {"kind": "callable", "parameters": ["x", "y", "batch_size", "num_epochs", "shuffle", "queue_capacity", "num_threads", "target_column"]}
tf.estimator.regressor_parse_example_spec: {"kind": "callable", "parameters": ["feature_columns", "label_key", "label_dtype", "label_default", "label_dimension", "weight_column"]}
tf.estimator.tpu: {"kind": "module"}
tf.estimator.tpu.InputPipelineConfig: {"kind": "callable", "parameters": []}
tf.estimator.tpu.RunConfig: {"kind": "callable", "parameters": ["tpu_config", "evaluation_master", "master", "cluster"], "open": true}
tf.estimator.tpu.TPUConfig: {"kind": "callable", "parameters": ["iterations_per_loop", "num_shards", "num_cores_per_replica", "per_host_input_for_training", "tpu_job_name", "initial_infeed_sleep_secs", "input_partition_dims", "eval_training_input_configuration", "experimental_host_call_every_n_steps"]}
tf.estimator.tpu.TPUEstimator: {"kind": "callable", "parameters": ["model_fn", "model_dir", "config", "params", "use_tpu", "train_batch_size", "eval_batch_size", "predict_batch_size", "batch_axis", "eval_on_tpu", "export_to_tpu", "export_to_cpu", "warm_start_from", "embedding_config_spec", "export_saved_model_api_version"]}
tf.estimator.tpu.TPUEstimatorSpec: {"kind": "callable", "parameters": ["mode", "predictions", "loss", "train_op", "eval_metrics", "export_outputs", "scaffold_fn", "host_call", "training_hooks", "evaluation_hooks", "prediction_hooks"]}
tf.estimator.tpu.experimental: {"kind": "module"}
tf.estimator.tpu.experimental.EmbeddingConfigSpec: {"kind": "callable", "parameters": ["feature_columns", "optimization_parameters", "clipping_limit", "pipeline_execution_with_tensor_core", "experimental_gradient_multiplier_fn", "feature_to_config_dict", "table_to_config_dict", "partition_strategy"]}
tf.estimator.train_and_evaluate: {"kind": "callable", "parameters": ["estimator", "train_spec", "eval_spec"]}
tf.executing_eagerly: {"kind": "callable", "parameters": [], "namesake": "tf.executing_eagerly", "v1": "tf.executing_eagerly"}
tf.exp: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.exp", "v1": "tf.exp"}
tf.expand_dims: {"kind": "callable", "parameters": ["input", "axis", "name", "dim"], "namesake": "tf.expand_dims", "v1": "tf.expand_dims"}
tf.experimental: {"kind": "module", "namesake": "tf.experimental", "v1": "tf.experimental"}
tf.experimental.function_executor_type: {"kind": "callable", "parameters": ["executor_type"], "native": "tf.experimental.function_executor_type", "v1": "tf.experimental.function_executor_type"}
tf.experimental.output_all_intermediates: {"kind": "callable", "parameters": ["state"], "v1": "tf.experimental.output_all_intermediates"}
tf.expm1: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.expm1", "v1": "tf.expm1"}
tf.extract_image_patches: {"kind": "callable", "parameters": ["images", "ksizes", "strides", "rates", "padding", "name", "sizes"], "v1": "tf.extract_image_patches"}
tf.extract_volume_patches: {"kind": "callable", "parameters": ["input", "ksizes", "strides", "padding", "name"], "native": "tf.extract_volume_patches", "v1": "tf.extract_volume_patches"}
tf.eye: {"kind": "callable", "parameters": ["num_rows", "num_columns", "batch_shape", "dtype", "name"], "native": "tf.eye", "v1": "tf.eye"}
tf.fake_quant_with_min_max_args: {"kind": "callable", "parameters": ["inputs", "min", "max", "num_bits", "narrow_range", "name"], "native": "tf.quantization.fake_quant_with_min_max_args", "v1": "tf.fake_quant_with_min_max_args"}
tf.fake_quant_with_min_max_args_gradient: {"kind": "callable", "parameters": ["gradients", "inputs", "min", "max", "num_bits", "narrow_range", "name"], "native": "tf.quantization.fake_quant_with_min_max_args_gradient", "v1": "tf.fake_quant_with_min_max_args_gradient"}
tf.fake_quant_with_min_max_vars: {"kind": "callable", "parameters": ["inputs", "min", "max", "num_bits", "narrow_range", "name"], "native": "tf.quantization.fake_quant_with_min_max_vars", "v1": "tf.fake_quant_with_min_max_vars"}
tf.fake_quant_with_min_max_vars_gradient: {"kind": "callable", "parameters": ["gradients", "inputs", "min", "max", "num_bits", "narrow_range", "name"], "native": "tf.quantization.fake_quant_with_min_max_vars_gradient", "v1": "tf.fake_quant_with_min_max_vars_gradient"}
tf.fake_quant_with_min_max_vars_per_channel: {"kind": "callable", "parameters": ["inputs", "min", "max", "num_bits", "narrow_range", "name"], "native": "tf.quantization.fake_quant_with_min_max_vars_per_channel", "v1": "tf.fake_quant_with_min_max_vars_per_channel"}
tf.fake_quant_with_min_max_vars_per_channel_gradient: {"kind": "callable", "parameters": ["gradients", "inputs", "min", "max", "num_bits", "narrow_range", "name"], "native": "tf.quantization.fake_quant_with_min_max_vars_per_channel_gradient", "v1": "tf.fake_quant_with_min_max_vars_per_channel_gradient"}
tf.feature_column: {"kind": "module", "namesake": "tf.feature_column", "v1": "tf.feature_column"}
tf.feature_column.bucketized_column: {"kind": "callable", "parameters": ["source_column", "boundaries"], "native": "tf.feature_column.bucketized_column", "v1": "tf.feature_column.bucketized_column"}
tf.feature_column.categorical_column_with_hash_bucket: {"kind": "callable", "parameters": ["key", "hash_bucket_size", "dtype"], "native": "tf.feature_column.categorical_column_with_hash_bucket", "v1": "tf.feature_column.categorical_column_with_hash_bucket"}
tf.feature_column.categorical_column_with_identity: {"kind": "callable", "parameters": ["key", "num_buckets", "default_value"], "native": "tf.feature_column.categorical_column_with_identity", "v1": "tf.feature_column.categorical_column_with_identity"}
tf.feature_column.categorical_column_with_vocabulary_file: {"kind": "callable", "parameters": ["key", "vocabulary_file", "vocabulary_size", "num_oov_buckets", "default_value", "dtype"], "namesake": "tf.feature_column.categorical_column_with_vocabulary_file", "v1": "tf.feature_column.categorical_column_with_vocabulary_file"}
tf.feature_column.categorical_column_with_vocabulary_list: {"kind": "callable", "parameters": ["key", "vocabulary_list", "dtype", "default_value", "num_oov_buckets"], "native": "tf.feature_column.categorical_column_with_vocabulary_list", "v1": "tf.feature_column.categorical_column_with_vocabulary_list"}
tf.feature_column.crossed_column: {"kind": "callable", "parameters": ["keys", "hash_bucket_size", "hash_key"], "native": "tf.feature_column.crossed_column", "v1": "tf.feature_column.crossed_column"}
tf.feature_column.embedding_column: {"kind": "callable", "parameters": ["categorical_column", "dimension", "combiner", "initializer", "ckpt_to_load_from", "tensor_name_in_ckpt", "max_norm", "trainable"], "native": "tf.feature_column.embedding_column", "v1": "tf.feature_column.embedding_column"}
tf.feature_column.indicator_column: {"kind": "callable", "parameters": ["categorical_column"], "native": "tf.feature_column.indicator_column", "v1": "tf.feature_column.indicator_column"}
tf.feature_column.input_layer: {"kind": "callable", "parameters": ["features", "feature_columns", "weight_collections", "trainable", "cols_to_vars", "cols_to_output_tensors"], "v1": "tf.feature_column.input_layer"}
tf.feature_column.linear_model: {"kind": "callable", "parameters": ["features", "feature_columns", "units", "sparse_combiner", "weight_collections", "trainable", "cols_to_vars"], "v1": "tf.feature_column.linear_model"}
tf.feature_column.make_parse_example_spec: {"kind": "callable", "parameters": ["feature_columns"], "namesake": "tf.feature_column.make_parse_example_spec", "v1": "tf.feature_column.make_parse_example_spec"}
tf.feature_column.numeric_column: {"kind": "callable", "parameters": ["key", "shape", "default_value", "dtype", "normalizer_fn"], "native": "tf.feature_column.numeric_column", "v1": "tf.feature_column.numeric_column"}
tf.feature_column.sequence_categorical_column_with_hash_bucket: {"kind": "callable", "parameters": ["key", "hash_bucket_size", "dtype"], "native": "tf.feature_column.sequence_categorical_column_with_hash_bucket", "v1": "tf.feature_column.sequence_categorical_column_with_hash_bucket"}
tf.feature_column.sequence_categorical_column_with_identity: {"kind": "callable", "parameters": ["key", "num_buckets", "default_value"], "native": "tf.feature_column.sequence_categorical_column_with_identity", "v1": "tf.feature_column.sequence_categorical_column_with_identity"}
tf.feature_column.sequence_categorical_column_with_vocabulary_file: {"kind": "callable", "parameters": ["key", "vocabulary_file", "vocabulary_size", "num_oov_buckets", "default_value", "dtype"], "native": "tf.feature_column.sequence_categorical_column_with_vocabulary_file", "v1": "tf.feature_column.sequence_categorical_column_with_vocabulary_file"}
tf.feature_column.sequence_categorical_column_with_vocabulary_list: {"kind": "callable", "parameters": ["key", "vocabulary_list", "dtype", "default_value", "num_oov_buckets"], "native": "tf.feature_column.sequence_categorical_column_with_vocabulary_list", "v1": "tf.feature_column.sequence_categorical_column_with_vocabulary_list"}
tf.feature_column.sequence_numeric_column: {"kind": "callable", "parameters": ["key", "shape", "default_value", "dtype", "normalizer_fn"], "native": "tf.feature_column.sequence_numeric_column", "v1": "tf.feature_column.sequence_numeric_column"}
tf.feature_column.shared_embedding_columns: {"kind": "callable", "parameters": ["categorical_columns", "dimension", "combiner", "initializer", "shared_embedding_collection_name", "ckpt_to_load_from", "tensor_name_in_ckpt", "max_norm", "trainable"], "v1": "tf.feature_column.shared_embedding_columns"}
tf.feature_column.weighted_categorical_column: {"kind": "callable", "parameters": ["categorical_column", "weight_feature_key", "dtype"], "native": "tf.feature_column.weighted_categorical_column", "v1": "tf.feature_column.weighted_categorical_column"}
tf.fft: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.signal.fft", "v1": "tf.fft"}
tf.fft2d: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.signal.fft2d", "v1": "tf.fft2d"}
tf.fft3d: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.signal.fft3d", "v1": "tf.fft3d"}
tf.fill: {"kind": "callable", "parameters": ["dims", "value", "name"], "native": "tf.fill", "v1": "tf.fill"}
tf.fingerprint: {"kind": "callable", "parameters": ["data", "method", "name"], "native": "tf.fingerprint", "v1": "tf.fingerprint"}
tf.fixed_size_partitioner: {"kind": "callable", "parameters": ["num_shards", "axis"], "v1": "tf.fixed_size_partitioner"}
tf.float32: {"kind": "constant", "native": "tf.float32", "v1": "tf.float32"}
tf.floor: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.floor", "v1": "tf.floor"}
tf.floor_div: {"kind": "callable", "parameters": ["x", "y", "name"], "v1": "tf.floor_div"}
tf.floordiv: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.math.floordiv", "v1": "tf.floordiv"}
tf.foldl: {"kind": "callable", "parameters": ["fn", "elems", "initializer", "parallel_iterations", "back_prop", "swap_memory", "name"], "namesake": "tf.foldl", "v1": "tf.foldl"}
tf.foldr: {"kind": "callable", "parameters": ["fn", "elems", "initializer", "parallel_iterations", "back_prop", "swap_memory", "name"], "namesake": "tf.foldr", "v1": "tf.foldr"}
tf.function: {"kind": "callable", "parameters": ["func", "input_signature", "autograph", "experimental_autograph_options", "experimental_relax_shapes", "experimental_compile"], "native": "tf.function", "v1": "tf.function"}
tf.gather: {"kind": "callable", "parameters": ["params", "indices", "validate_indices", "name", "axis", "batch_dims"], "namesake": "tf.gather", "v1": "tf.gather"}
tf.gather_nd: {"kind": "callable", "parameters": ["params", "indices", "name", "batch_dims"], "namesake": "tf.gather_nd", "v1": "tf.gather_nd"}
tf.get_collection: {"kind": "callable", "parameters": ["key", "scope"], "v1": "tf.get_collection"}
tf.get_collection_ref: {"kind": "callable", "parameters": ["key"], "v1": "tf.get_collection_ref"}
tf.get_default_graph: {"kind": "callable", "parameters": [], "v1": "tf.get_default_graph"}
tf.get_default_session: {"kind": "callable", "parameters": [], "v1": "tf.get_default_session"}
tf.get_local_variable: {"kind": "callable", "parameters": ["name", "shape", "dtype", "initializer", "regularizer", "trainable", "collections", "caching_device", "partitioner", "validate_shape", "use_resource", "custom_getter", "constraint", "synchronization", "aggregation"], "v1": "tf.get_local_variable"}
tf.get_logger: {"kind": "callable", "parameters": [], "native": "tf.get_logger", "v1": "tf.get_logger"}
tf.get_seed: {"kind": "callable", "parameters": ["op_seed"], "v1": "tf.get_seed"}
tf.get_session_handle: {"kind": "callable", "parameters": ["data", "name"], "v1": "tf.get_session_handle"}
tf.get_session_tensor: {"kind": "callable", "parameters": ["handle", "dtype", "name"], "v1": "tf.get_session_tensor"}
tf.get_static_value: {"kind": "callable", "parameters": ["tensor", "partial"], "native": "tf.get_static_value", "v1": "tf.get_static_value"}
tf.get_variable: {"kind": "callable", "parameters": ["name", "shape", "dtype", "initializer", "regularizer", "trainable", "collections", "caching_device", "partitioner", "validate_shape", "use_resource", "custom_getter", "constraint", "synchronization", "aggregation"], "v1": "tf.get_variable"}
tf.get_variable_scope: {"kind": "callable", "parameters": [], "v1": "tf.get_variable_scope"}
tf.gfile: {"kind": "module", "v1": "tf.gfile"}
tf.gfile.Copy: {"kind": "callable", "parameters": ["oldpath", "newpath", "overwrite"], "v1": "tf.gfile.Copy"}
tf.gfile.DeleteRecursively: {"kind": "callable", "parameters": ["dirname"], "v1": "tf.gfile.DeleteRecursively"}
tf.gfile.Exists: {"kind": "callable", "parameters": ["filename"], "v1": "tf.gfile.Exists"}
tf.gfile.FastGFile: {"kind": "callable", "parameters": ["name", "mode"], "v1": "tf.gfile.FastGFile"}
tf.gfile.Glob: {"kind": "callable", "parameters": ["filename"], "v1": "tf.gfile.Glob"}
tf.gfile.IsDirectory: {"kind": "callable", "parameters": ["dirname"], "v1": "tf.gfile.IsDirectory"}
tf.gfile.ListDirectory: {"kind": "callable", "parameters": ["dirname"], "v1": "tf.gfile.ListDirectory"}
tf.gfile.MakeDirs: {"kind": "callable", "parameters": ["dirname"], "v1": "tf.gfile.MakeDirs"}
tf.gfile.MkDir: {"kind": "callable", "parameters": ["dirname"], "v1": "tf.gfile.MkDir"}
tf.gfile.Open: {"kind": "callable", "parameters": ["name", "mode"], "native": "tf.io.gfile.GFile", "v1": "tf.gfile.Open"}
tf.gfile.Remove: {"kind": "callable", "parameters": ["filename"], "v1": "tf.gfile.Remove"}
tf.gfile.Rename: {"kind": "callable", "parameters": ["oldname", "newname", "overwrite"], "v1": "tf.gfile.Rename"}
tf.gfile.Stat: {"kind": "callable", "parameters": ["filename"], "v1": "tf.gfile.Stat"}
tf.gfile.Walk: {"kind": "callable", "parameters": ["top", "in_order"], "v1": "tf.gfile.Walk"}
tf.global_norm: {"kind": "callable", "parameters": ["t_list", "name"], "native": "tf.linalg.global_norm", "v1": "tf.global_norm"}
tf.global_variables: {"kind": "callable", "parameters": ["scope"], "v1": "tf.global_variables"}
tf.global_variables_initializer: {"kind": "callable", "parameters": [], "v1": "tf.global_variables_initializer"}
tf.glorot_normal_initializer: {"kind": "callable", "parameters": ["seed", "dtype"], "native": "tf.initializers.GlorotNormal", "v1": "tf.glorot_normal_initializer"}
tf.glorot_uniform_initializer: {"kind": "callable", "parameters": ["seed", "dtype"], "native": "tf.initializers.GlorotUniform", "v1": "tf.glorot_uniform_initializer"}
tf.grad_pass_through: {"kind": "callable", "parameters": ["f"], "native": "tf.grad_pass_through", "v1": "tf.grad_pass_through"}
tf.gradients: {"kind": "callable", "parameters": ["ys", "xs", "grad_ys", "name", "colocate_gradients_with_ops", "gate_gradients", "aggregation_method", "stop_gradients", "unconnected_gradients"], "namesake": "tf.gradients", "v1": "tf.gradients"}
tf.graph_util: {"kind": "module", "namesake": "tf.graph_util", "v1": "tf.graph_util"}
tf.graph_util.convert_variables_to_constants: {"kind": "callable", "parameters": ["sess", "input_graph_def", "output_node_names", "variable_names_whitelist", "variable_names_blacklist"], "v1": "tf.graph_util.convert_variables_to_constants"}
tf.graph_util.extract_sub_graph: {"kind": "callable", "parameters": ["graph_def", "dest_nodes"], "v1": "tf.graph_util.extract_sub_graph"}
tf.graph_util.must_run_on_cpu: {"kind": "callable", "parameters": ["node", "pin_variables_on_cpu"], "v1": "tf.graph_util.must_run_on_cpu"}
tf.graph_util.remove_training_nodes: {"kind": "callable", "parameters": ["input_graph", "protected_nodes"], "v1": "tf.graph_util.remove_training_nodes"}
tf.graph_util.tensor_shape_from_node_def_name: {"kind": "callable", "parameters": ["graph", "input_name"], "v1": "tf.graph_util.tensor_shape_from_node_def_name"}
tf.greater: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.greater", "v1": "tf.greater"}
tf.greater_equal: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.greater_equal", "v1": "tf.greater_equal"}
tf.group: {"kind": "callable", "parameters": [], "open": true, "native": "tf.group", "v1": "tf.group"}
tf.guarantee_const: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.guarantee_const", "v1": "tf.guarantee_const"}
tf.half: {"kind": "constant", "native": "tf.half", "v1": "tf.half"}
tf.hessians: {"kind": "callable", "parameters": ["ys", "xs", "name", "colocate_gradients_with_ops", "gate_gradients", "aggregation_method"], "namesake": "tf.hessians", "v1": "tf.hessians"}
tf.histogram_fixed_width: {"kind": "callable", "parameters": ["values", "value_range", "nbins", "dtype", "name"], "native": "tf.histogram_fixed_width", "v1": "tf.histogram_fixed_width"}
tf.histogram_fixed_width_bins: {"kind": "callable", "parameters": ["values", "value_range", "nbins", "dtype", "name"], "native": "tf.histogram_fixed_width_bins", "v1": "tf.histogram_fixed_width_bins"}
tf.identity: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.identity", "v1": "tf.identity"}
tf.identity_n: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.identity_n", "v1": "tf.identity_n"}
tf.ifft: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.signal.ifft", "v1": "tf.ifft"}
tf.ifft2d: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.signal.ifft2d", "v1": "tf.ifft2d"}
tf.ifft3d: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.signal.ifft3d", "v1": "tf.ifft3d"}
tf.igamma: {"kind": "callable", "parameters": ["a", "x", "name"], "native": "tf.math.igamma", "v1": "tf.igamma"}
tf.igammac: {"kind": "callable", "parameters": ["a", "x", "name"], "native": "tf.math.igammac", "v1": "tf.igammac"}
tf.imag: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.math.imag", "v1": "tf.imag"}
tf.image: {"kind": "module", "namesake": "tf.image", "v1": "tf.image"}
tf.image.ResizeMethod: {"kind": "callable", "parameters": [], "namesake": "tf.image.ResizeMethod", "v1": "tf.image.ResizeMethod"}
tf.image.adjust_brightness: {"kind": "callable", "parameters": ["image", "delta"], "native": "tf.image.adjust_brightness", "v1": "tf.image.adjust_brightness"}
tf.image.adjust_contrast: {"kind": "callable", "parameters": ["images", "contrast_factor"], "native": "tf.image.adjust_contrast", "v1": "tf.image.adjust_contrast"}
tf.image.adjust_gamma: {"kind": "callable", "parameters": ["image", "gamma", "gain"], "native": "tf.image.adjust_gamma", "v1": "tf.image.adjust_gamma"}
tf.image.adjust_hue: {"kind": "callable", "parameters": ["image", "delta", "name"], "native": "tf.image.adjust_hue", "v1": "tf.image.adjust_hue"}
tf.image.adjust_jpeg_quality: {"kind": "callable", "parameters": ["image", "jpeg_quality", "name"], "native": "tf.image.adjust_jpeg_quality", "v1": "tf.image.adjust_jpeg_quality"}
tf.image.adjust_saturation: {"kind": "callable", "parameters": ["image", "saturation_factor", "name"], "native": "tf.image.adjust_saturation", "v1": "tf.image.adjust_saturation"}
tf.image.central_crop: {"kind": "callable", "parameters": ["image", "central_fraction"], "native": "tf.image.central_crop", "v1": "tf.image.central_crop"}
tf.image.combined_non_max_suppression: {"kind": "callable", "parameters": ["boxes", "scores", "max_output_size_per_class", "max_total_size", "iou_threshold", "score_threshold", "pad_per_class", "clip_boxes", "name"], "native": "tf.image.combined_non_max_suppression", "v1": "tf.image.combined_non_max_suppression"}
tf.image.convert_image_dtype: {"kind": "callable", "parameters": ["image", "dtype", "saturate", "name"], "native": "tf.image.convert_image_dtype", "v1": "tf.image.convert_image_dtype"}
tf.image.crop_and_resize: {"kind": "callable", "parameters": ["image", "boxes", "box_ind", "crop_size", "method", "extrapolation_value", "name", "box_indices"], "namesake": "tf.image.crop_and_resize", "v1": "tf.image.crop_and_resize"}
tf.image.crop_to_bounding_box: {"kind": "callable", "parameters": ["image", "offset_height", "offset_width", "target_height", "target_width"], "native": "tf.image.crop_to_bounding_box", "v1": "tf.image.crop_to_bounding_box"}
tf.image.draw_bounding_boxes: {"kind": "callable", "parameters": ["images", "boxes", "name", "colors"], "namesake": "tf.image.draw_bounding_boxes", "v1": "tf.image.draw_bounding_boxes"}
tf.image.encode_png: {"kind": "callable", "parameters": ["image", "compression", "name"], "native": "tf.io.encode_png", "v1": "tf.image.encode_png"}
tf.image.extract_glimpse: {"kind": "callable", "parameters": ["input", "size", "offsets", "centered", "normalized", "uniform_noise", "name"], "namesake": "tf.image.extract_glimpse", "v1": "tf.image.extract_glimpse"}
tf.image.extract_patches: {"kind": "callable", "parameters": ["images", "sizes", "strides", "rates", "padding", "name"], "namesake": "tf.image.extract_patches", "v1": "tf.image.extract_patches"}
tf.image.flip_left_right: {"kind": "callable", "parameters": ["image"], "native": "tf.image.flip_left_right", "v1": "tf.image.flip_left_right"}
tf.image.flip_up_down: {"kind": "callable", "parameters": ["image"], "native": "tf.image.flip_up_down", "v1": "tf.image.flip_up_down"}
tf.image.grayscale_to_rgb: {"kind": "callable", "parameters": ["images", "name"], "native": "tf.image.grayscale_to_rgb", "v1": "tf.image.grayscale_to_rgb"}
tf.image.hsv_to_rgb: {"kind": "callable", "parameters": ["images", "name"], "native": "tf.image.hsv_to_rgb", "v1": "tf.image.hsv_to_rgb"}
tf.image.image_gradients: {"kind": "callable", "parameters": ["image"], "native": "tf.image.image_gradients", "v1": "tf.image.image_gradients"}
tf.image.non_max_suppression: {"kind": "callable", "parameters": ["boxes", "scores", "max_output_size", "iou_threshold", "score_threshold", "name"], "native": "tf.image.non_max_suppression", "v1": "tf.image.non_max_suppression"}
tf.image.non_max_suppression_overlaps: {"kind": "callable", "parameters": ["overlaps", "scores", "max_output_size", "overlap_threshold", "score_threshold", "name"], "native": "tf.image.non_max_suppression_overlaps", "v1": "tf.image.non_max_suppression_overlaps"}
tf.image.non_max_suppression_padded: {"kind": "callable", "parameters": ["boxes", "scores", "max_output_size", "iou_threshold", "score_threshold", "pad_to_max_output_size", "name"], "native": "tf.image.non_max_suppression_padded", "v1": "tf.image.non_max_suppression_padded"}
tf.image.non_max_suppression_with_scores: {"kind": "callable", "parameters": ["boxes", "scores", "max_output_size", "iou_threshold", "score_threshold", "soft_nms_sigma", "name"], "native": "tf.image.non_max_suppression_with_scores", "v1": "tf.image.non_max_suppression_with_scores"}
tf.image.pad_to_bounding_box: {"kind": "callable", "parameters": ["image", "offset_height", "offset_width", "target_height", "target_width"], "native": "tf.image.pad_to_bounding_box", "v1": "tf.image.pad_to_bounding_box"}
tf.image.per_image_standardization: {"kind": "callable", "parameters": ["image"], "native": "tf.image.per_image_standardization", "v1": "tf.image.per_image_standardization"}
tf.image.psnr: {"kind": "callable", "parameters": ["a", "b", "max_val", "name"], "native": "tf.image.psnr", "v1": "tf.image.psnr"}
tf.image.random_brightness: {"kind": "callable", "parameters": ["image", "max_delta", "seed"], "native": "tf.image.random_brightness", "v1": "tf.image.random_brightness"}
tf.image.random_contrast: {"kind": "callable", "parameters": ["image", "lower", "upper", "seed"], "native": "tf.image.random_contrast", "v1": "tf.image.random_contrast"}
tf.image.random_flip_left_right: {"kind": "callable", "parameters": ["image", "seed"], "native": "tf.image.random_flip_left_right", "v1": "tf.image.random_flip_left_right"}
tf.image.random_flip_up_down: {"kind": "callable", "parameters": ["image", "seed"], "native": "tf.image.random_flip_up_down", "v1": "tf.image.random_flip_up_down"}
tf.image.random_hue: {"kind": "callable", "parameters": ["image", "max_delta", "seed"], "native": "tf.image.random_hue", "v1": "tf.image.random_hue"}
tf.image.random_jpeg_quality: {"kind": "callable", "parameters": ["image", "min_jpeg_quality", "max_jpeg_quality", "seed"], "native": "tf.image.random_jpeg_quality", "v1": "tf.image.random_jpeg_quality"}
tf.image.random_saturation: {"kind": "callable", "parameters": ["image", "lower", "upper", "seed"], "native": "tf.image.random_saturation", "v1": "tf.image.random_saturation"}
tf.image.resize: {"kind": "callable", "parameters": ["images", "size", "method", "align_corners", "preserve_aspect_ratio", "name"], "namesake": "tf.image.resize", "v1": "tf.image.resize"}
tf.image.resize_area: {"kind": "callable", "parameters": ["images", "size", "align_corners", "name"], "v1": "tf.image.resize_area"}
tf.image.resize_bicubic: {"kind": "callable", "parameters": ["images", "size", "align_corners", "name", "half_pixel_centers"], "v1": "tf.image.resize_bicubic"}
tf.image.resize_bilinear: {"kind": "callable", "parameters": ["images", "size", "align_corners", "name", "half_pixel_centers"], "v1": "tf.image.resize_bilinear"}
tf.image.resize_image_with_pad: {"kind": "callable", "parameters": ["image", "target_height", "target_width", "method", "align_corners"], "v1": "tf.image.resize_image_with_pad"}
tf.image.resize_nearest_neighbor: {"kind": "callable", "parameters": ["images", "size", "align_corners", "name", "half_pixel_centers"], "v1": "tf.image.resize_nearest_neighbor"}
tf.image.resize_with_crop_or_pad: {"kind": "callable", "parameters": ["image", "target_height", "target_width"], "native": "tf.image.resize_with_crop_or_pad", "v1": "tf.image.resize_with_crop_or_pad"}
tf.image.rgb_to_grayscale: {"kind": "callable", "parameters": ["images", "name"], "native": "tf.image.rgb_to_grayscale", "v1": "tf.image.rgb_to_grayscale"}
tf.image.rgb_to_hsv: {"kind": "callable", "parameters": ["images", "name"], "native": "tf.image.rgb_to_hsv", "v1": "tf.image.rgb_to_hsv"}
tf.image.rgb_to_yiq: {"kind": "callable", "parameters": ["images"], "native": "tf.image.rgb_to_yiq", "v1": "tf.image.rgb_to_yiq"}
tf.image.rgb_to_yuv: {"kind": "callable", "parameters": ["images"], "native": "tf.image.rgb_to_yuv", "v1": "tf.image.rgb_to_yuv"}
tf.image.rot90: {"kind": "callable", "parameters": ["image", "k", "name"], "native": "tf.image.rot90", "v1": "tf.image.rot90"}
tf.image.sample_distorted_bounding_box: {"kind": "callable", "parameters": ["image_size", "bounding_boxes", "seed", "seed2", "min_object_covered", "aspect_ratio_range", "area_range", "max_attempts", "use_image_if_no_bounding_boxes", "name"], "namesake": "tf.image.sample_distorted_bounding_box", "v1": "tf.image.sample_distorted_bounding_box"}
tf.image.sobel_edges: {"kind": "callable", "parameters": ["image"], "native": "tf.image.sobel_edges", "v1": "tf.image.sobel_edges"}
tf.image.ssim: {"kind": "callable", "parameters": ["img1", "img2", "max_val", "filter_size", "filter_sigma", "k1", "k2"], "native": "tf.image.ssim", "v1": "tf.image.ssim"}
tf.image.ssim_multiscale: {"kind": "callable", "parameters": ["img1", "img2", "max_val", "power_factors", "filter_size", "filter_sigma", "k1", "k2"], "native": "tf.image.ssim_multiscale", "v1": "tf.image.ssim_multiscale"}
tf.image.total_variation: {"kind": "callable", "parameters": ["images", "name"], "native": "tf.image.total_variation", "v1": "tf.image.total_variation"}
tf.image.transpose: {"kind": "callable", "parameters": ["image", "name"], "native": "tf.image.transpose", "v1": "tf.image.transpose"}
tf.image.yiq_to_rgb: {"kind": "callable", "parameters": ["images"], "native": "tf.image.yiq_to_rgb", "v1": "tf.image.yiq_to_rgb"}
tf.image.yuv_to_rgb: {"kind": "callable", "parameters": ["images"], "native": "tf.image.yuv_to_rgb", "v1": "tf.image.yuv_to_rgb"}
tf.import_graph_def: {"kind": "callable", "parameters": ["graph_def", "input_map", "return_elements", "name", "op_dict", "producer_op_list"], "native": "tf.import_graph_def", "v1": "tf.import_graph_def"}
tf.init_scope: {"kind": "callable", "parameters": [], "native": "tf.init_scope", "v1": "tf.init_scope"}
tf.initialize_all_tables: {"kind": "callable", "parameters": ["name"], "v1": "tf.initialize_all_tables"}
tf.initialize_all_variables: {"kind": "callable", "parameters": [], "v1": "tf.initialize_all_variables"}
tf.initialize_local_variables: {"kind": "callable", "parameters": [], "v1": "tf.initialize_local_variables"}
tf.initialize_variables: {"kind": "callable", "parameters": ["var_list", "name"], "v1": "tf.initialize_variables"}
tf.initializers: {"kind": "module", "namesake": "tf.initializers", "v1": "tf.initializers"}
tf.initializers.he_normal: {"kind": "callable", "parameters": ["seed"], "native": "tf.initializers.he_normal", "v1": "tf.initializers.he_normal"}
tf.initializers.he_uniform: {"kind": "callable", "parameters": ["seed"], "native": "tf.initializers.he_uniform", "v1": "tf.initializers.he_uniform"}
tf.initializers.identity: {"kind": "callable", "parameters": ["gain", "dtype"], "native": "tf.initializers.identity", "v1": "tf.initializers.identity"}
tf.initializers.lecun_normal: {"kind": "callable", "parameters": ["seed"], "native": "tf.initializers.lecun_normal", "v1": "tf.initializers.lecun_normal"}
tf.initializers.lecun_uniform: {"kind": "callable", "parameters": ["seed"], "native": "tf.initializers.lecun_uniform", "v1": "tf.initializers.lecun_uniform"}
tf.int16: {"kind": "constant", "native": "tf.int16", "v1": "tf.int16"}
tf.int32: {"kind": "constant", "native": "tf.int32", "v1": "tf.int32"}
tf.int64: {"kind": "constant", "native": "tf.int64", "v1": "tf.int64"}
tf.int8: {"kind": "constant", "native": "tf.int8", "v1": "tf.int8"}
tf.invert_permutation: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.invert_permutation", "v1": "tf.invert_permutation"}
tf.io: {"kind": "module", "namesake": "tf.io", "v1": "tf.io"}
tf.io.TFRecordCompressionType: {"kind": "callable", "parameters": [], "v1": "tf.io.TFRecordCompressionType"}
tf.io.TFRecordOptions: {"kind": "callable", "parameters": ["compression_type", "flush_mode", "input_buffer_size", "output_buffer_size", "window_bits", "compression_level", "compression_method", "mem_level", "compression_strategy"], "native": "tf.io.TFRecordOptions", "v1": "tf.io.TFRecordOptions"}
tf.io.TFRecordWriter: {"kind": "callable", "parameters": ["path", "options"], "native": "tf.io.TFRecordWriter", "v1": "tf.io.TFRecordWriter"}
tf.io.decode_and_crop_jpeg: {"kind": "callable", "parameters": ["contents", "crop_window", "channels", "ratio", "fancy_upscaling", "try_recover_truncated", "acceptable_fraction", "dct_method", "name"], "native": "tf.io.decode_and_crop_jpeg", "v1": "tf.io.decode_and_crop_jpeg"}
tf.io.decode_bmp: {"kind": "callable", "parameters": ["contents", "channels", "name"], "native": "tf.io.decode_bmp", "v1": "tf.io.decode_bmp"}
tf.io.decode_gif: {"kind": "callable", "parameters": ["contents", "name"], "native": "tf.io.decode_gif", "v1": "tf.io.decode_gif"}
tf.io.decode_image: {"kind": "callable", "parameters": ["contents", "channels", "dtype", "name", "expand_animations"], "native": "tf.io.decode_image", "v1": "tf.io.decode_image"}
tf.io.decode_jpeg: {"kind": "callable", "parameters": ["contents", "channels", "ratio", "fancy_upscaling", "try_recover_truncated", "acceptable_fraction", "dct_method", "name"], "native": "tf.io.decode_jpeg", "v1": "tf.io.decode_jpeg"}
tf.io.decode_png: {"kind": "callable", "parameters": ["contents", "channels", "dtype", "name"], "native": "tf.io.decode_png", "v1": "tf.io.decode_png"}
tf.io.decode_proto: {"kind": "callable", "parameters": ["bytes", "message_type", "field_names", "output_types", "descriptor_source", "message_format", "sanitize", "name"], "native": "tf.io.decode_proto", "v1": "tf.io.decode_proto"}
tf.io.encode_jpeg: {"kind": "callable", "parameters": ["image", "format", "quality", "progressive", "optimize_size", "chroma_downsampling", "density_unit", "x_density", "y_density", "xmp_metadata", "name"], "native": "tf.io.encode_jpeg", "v1": "tf.io.encode_jpeg"}
tf.io.encode_proto: {"kind": "callable", "parameters": ["sizes", "values", "field_names", "message_type", "descriptor_source", "name"], "native": "tf.io.encode_proto", "v1": "tf.io.encode_proto"}
tf.io.extract_jpeg_shape: {"kind": "callable", "parameters": ["contents", "output_type", "name"], "native": "tf.io.extract_jpeg_shape", "v1": "tf.io.extract_jpeg_shape"}
tf.io.gfile: {"kind": "module", "namesake": "tf.io.gfile", "v1": "tf.io.gfile"}
tf.io.gfile.copy: {"kind": "callable", "parameters": ["src", "dst", "overwrite"], "native": "tf.io.gfile.copy", "v1": "tf.io.gfile.copy"}
tf.io.gfile.exists: {"kind": "callable", "parameters": ["path"], "native": "tf.io.gfile.exists", "v1": "tf.io.gfile.exists"}
tf.io.gfile.glob: {"kind": "callable", "parameters": ["pattern"], "native": "tf.io.gfile.glob", "v1": "tf.io.gfile.glob"}
tf.io.gfile.isdir: {"kind": "callable", "parameters": ["path"], "native": "tf.io.gfile.isdir", "v1": "tf.io.gfile.isdir"}
tf.io.gfile.listdir: {"kind": "callable", "parameters": ["path"], "native": "tf.io.gfile.listdir", "v1": "tf.io.gfile.listdir"}
tf.io.gfile.makedirs: {"kind": "callable", "parameters": ["path"], "native": "tf.io.gfile.makedirs", "v1": "tf.io.gfile.makedirs"}
tf.io.gfile.mkdir: {"kind": "callable", "parameters": ["path"], "native": "tf.io.gfile.mkdir", "v1": "tf.io.gfile.mkdir"}
tf.io.gfile.remove: {"kind": "callable", "parameters": ["path"], "native": "tf.io.gfile.remove", "v1": "tf.io.gfile.remove"}
tf.io.gfile.rename: {"kind": "callable", "parameters": ["src", "dst", "overwrite"], "native": "tf.io.gfile.rename", "v1": "tf.io.gfile.rename"}
tf.io.gfile.rmtree: {"kind": "callable", "parameters": ["path"], "native": "tf.io.gfile.rmtree", "v1": "tf.io.gfile.rmtree"}
tf.io.gfile.stat: {"kind": "callable", "parameters": ["path"], "native": "tf.io.gfile.stat", "v1": "tf.io.gfile.stat"}
tf.io.gfile.walk: {"kind": "callable", "parameters": ["top", "topdown", "onerror"], "native": "tf.io.gfile.walk", "v1": "tf.io.gfile.walk"}
tf.io.is_jpeg: {"kind": "callable", "parameters": ["contents", "name"], "native": "tf.io.is_jpeg", "v1": "tf.io.is_jpeg"}
tf.io.parse_sequence_example: {"kind": "callable", "parameters": ["serialized", "context_features", "sequence_features", "example_names", "name"], "native": "tf.io.parse_sequence_example", "v1": "tf.io.parse_sequence_example"}
tf.io.tf_record_iterator: {"kind": "callable", "parameters": ["path", "options"], "v1": "tf.io.tf_record_iterator"}
tf.is_finite: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.is_finite", "v1": "tf.is_finite"}
tf.is_inf: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.is_inf", "v1": "tf.is_inf"}
tf.is_nan: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.is_nan", "v1": "tf.is_nan"}
tf.is_non_decreasing: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.is_non_decreasing", "v1": "tf.is_non_decreasing"}
tf.is_numeric_tensor: {"kind": "callable", "parameters": ["tensor"], "native": "tf.debugging.is_numeric_tensor", "v1": "tf.is_numeric_tensor"}
tf.is_strictly_increasing: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.is_strictly_increasing", "v1": "tf.is_strictly_increasing"}
tf.is_tensor: {"kind": "callable", "parameters": ["x"], "native": "tf.is_tensor", "v1": "tf.is_tensor"}
tf.is_variable_initialized: {"kind": "callable", "parameters": ["variable"], "v1": "tf.is_variable_initialized"}
tf.keras: {"kind": "module", "namesake": "tf.keras", "v1": "tf.keras"}
tf.keras.Input: {"kind": "callable", "parameters": ["shape", "batch_size", "name", "dtype", "sparse", "tensor", "ragged"], "open": true, "native": "tf.keras.Input", "v1": "tf.keras.Input"}
tf.keras.Model: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.Model", "v1": "tf.keras.Model"}
tf.keras.Sequential: {"kind": "callable", "parameters": ["layers", "name"], "native": "tf.keras.Sequential", "v1": "tf.keras.Sequential"}
tf.keras.activations: {"kind": "module", "native": "tf.keras.activations", "v1": "tf.keras.activations"}
tf.keras.activations.deserialize: {"kind": "callable", "parameters": ["name", "custom_objects"], "native": "tf.keras.activations.deserialize", "v1": "tf.keras.activations.deserialize"}
tf.keras.activations.elu: {"kind": "callable", "parameters": ["x", "alpha"], "native": "tf.keras.activations.elu", "v1": "tf.keras.activations.elu"}
tf.keras.activations.exponential: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.activations.exponential", "v1": "tf.keras.activations.exponential"}
tf.keras.activations.get: {"kind": "callable", "parameters": ["identifier"], "native": "tf.keras.activations.get", "v1": "tf.keras.activations.get"}
tf.keras.activations.hard_sigmoid: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.activations.hard_sigmoid", "v1": "tf.keras.activations.hard_sigmoid"}
tf.keras.activations.linear: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.activations.linear", "v1": "tf.keras.activations.linear"}
tf.keras.activations.relu: {"kind": "callable", "parameters": ["x", "alpha", "max_value", "threshold"], "native": "tf.keras.activations.relu", "v1": "tf.keras.activations.relu"}
tf.keras.activations.selu: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.activations.selu", "v1": "tf.keras.activations.selu"}
tf.keras.activations.serialize: {"kind": "callable", "parameters": ["activation"], "native": "tf.keras.activations.serialize", "v1": "tf.keras.activations.serialize"}
tf.keras.activations.sigmoid: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.activations.sigmoid", "v1": "tf.keras.activations.sigmoid"}
tf.keras.activations.softmax: {"kind": "callable", "parameters": ["x", "axis"], "native": "tf.keras.activations.softmax", "v1": "tf.keras.activations.softmax"}
tf.keras.activations.softplus: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.activations.softplus", "v1": "tf.keras.activations.softplus"}
tf.keras.activations.softsign: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.activations.softsign", "v1": "tf.keras.activations.softsign"}
tf.keras.activations.tanh: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.activations.tanh", "v1": "tf.keras.activations.tanh"}
tf.keras.applications: {"kind": "module", "native": "tf.keras.applications", "v1": "tf.keras.applications"}
tf.keras.applications.DenseNet121: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.DenseNet121", "v1": "tf.keras.applications.DenseNet121"}
tf.keras.applications.DenseNet169: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.DenseNet169", "v1": "tf.keras.applications.DenseNet169"}
tf.keras.applications.DenseNet201: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.DenseNet201", "v1": "tf.keras.applications.DenseNet201"}
tf.keras.applications.InceptionResNetV2: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.InceptionResNetV2", "v1": "tf.keras.applications.InceptionResNetV2"}
tf.keras.applications.InceptionV3: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.InceptionV3", "v1": "tf.keras.applications.InceptionV3"}
tf.keras.applications.MobileNet: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.MobileNet", "v1": "tf.keras.applications.MobileNet"}
tf.keras.applications.MobileNetV2: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.MobileNetV2", "v1": "tf.keras.applications.MobileNetV2"}
tf.keras.applications.NASNetLarge: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.NASNetLarge", "v1": "tf.keras.applications.NASNetLarge"}
tf.keras.applications.NASNetMobile: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.NASNetMobile", "v1": "tf.keras.applications.NASNetMobile"}
tf.keras.applications.ResNet101: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.ResNet101", "v1": "tf.keras.applications.ResNet101"}
tf.keras.applications.ResNet101V2: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.ResNet101V2", "v1": "tf.keras.applications.ResNet101V2"}
tf.keras.applications.ResNet152: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.ResNet152", "v1": "tf.keras.applications.ResNet152"}
tf.keras.applications.ResNet152V2: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.ResNet152V2", "v1": "tf.keras.applications.ResNet152V2"}
tf.keras.applications.ResNet50: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.ResNet50", "v1": "tf.keras.applications.ResNet50"}
tf.keras.applications.ResNet50V2: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.ResNet50V2", "v1": "tf.keras.applications.ResNet50V2"}
tf.keras.applications.VGG16: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.VGG16", "v1": "tf.keras.applications.VGG16"}
tf.keras.applications.VGG19: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.VGG19", "v1": "tf.keras.applications.VGG19"}
tf.keras.applications.Xception: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.Xception", "v1": "tf.keras.applications.Xception"}
tf.keras.applications.densenet: {"kind": "module", "native": "tf.keras.applications.densenet", "v1": "tf.keras.applications.densenet"}
tf.keras.applications.densenet.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.densenet.decode_predictions", "v1": "tf.keras.applications.densenet.decode_predictions"}
tf.keras.applications.densenet.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.densenet.preprocess_input", "v1": "tf.keras.applications.densenet.preprocess_input"}
tf.keras.applications.imagenet_utils: {"kind": "module", "native": "tf.keras.applications.imagenet_utils", "v1": "tf.keras.applications.imagenet_utils"}
tf.keras.applications.imagenet_utils.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.imagenet_utils.decode_predictions", "v1": "tf.keras.applications.imagenet_utils.decode_predictions"}
tf.keras.applications.imagenet_utils.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.imagenet_utils.preprocess_input", "v1": "tf.keras.applications.imagenet_utils.preprocess_input"}
tf.keras.applications.inception_resnet_v2: {"kind": "module", "native": "tf.keras.applications.inception_resnet_v2", "v1": "tf.keras.applications.inception_resnet_v2"}
tf.keras.applications.inception_resnet_v2.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.inception_resnet_v2.decode_predictions", "v1": "tf.keras.applications.inception_resnet_v2.decode_predictions"}
tf.keras.applications.inception_resnet_v2.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.inception_resnet_v2.preprocess_input", "v1": "tf.keras.applications.inception_resnet_v2.preprocess_input"}
tf.keras.applications.inception_v3: {"kind": "module", "native": "tf.keras.applications.inception_v3", "v1": "tf.keras.applications.inception_v3"}
tf.keras.applications.inception_v3.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.inception_v3.decode_predictions", "v1": "tf.keras.applications.inception_v3.decode_predictions"}
tf.keras.applications.inception_v3.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.inception_v3.preprocess_input", "v1": "tf.keras.applications.inception_v3.preprocess_input"}
tf.keras.applications.mobilenet: {"kind": "module", "native": "tf.keras.applications.mobilenet", "v1": "tf.keras.applications.mobilenet"}
tf.keras.applications.mobilenet.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.mobilenet.decode_predictions", "v1": "tf.keras.applications.mobilenet.decode_predictions"}
tf.keras.applications.mobilenet.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.mobilenet.preprocess_input", "v1": "tf.keras.applications.mobilenet.preprocess_input"}
tf.keras.applications.mobilenet_v2: {"kind": "module", "native": "tf.keras.applications.mobilenet_v2", "v1": "tf.keras.applications.mobilenet_v2"}
tf.keras.applications.mobilenet_v2.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.mobilenet_v2.decode_predictions", "v1": "tf.keras.applications.mobilenet_v2.decode_predictions"}
tf.keras.applications.mobilenet_v2.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.mobilenet_v2.preprocess_input", "v1": "tf.keras.applications.mobilenet_v2.preprocess_input"}
tf.keras.applications.nasnet: {"kind": "module", "native": "tf.keras.applications.nasnet", "v1": "tf.keras.applications.nasnet"}
tf.keras.applications.nasnet.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.nasnet.decode_predictions", "v1": "tf.keras.applications.nasnet.decode_predictions"}
tf.keras.applications.nasnet.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.nasnet.preprocess_input", "v1": "tf.keras.applications.nasnet.preprocess_input"}
tf.keras.applications.resnet: {"kind": "module", "native": "tf.keras.applications.resnet", "v1": "tf.keras.applications.resnet"}
tf.keras.applications.resnet.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.resnet.decode_predictions", "v1": "tf.keras.applications.resnet.decode_predictions"}
tf.keras.applications.resnet.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.resnet.preprocess_input", "v1": "tf.keras.applications.resnet.preprocess_input"}
tf.keras.applications.resnet50: {"kind": "module", "native": "tf.keras.applications.resnet50", "v1": "tf.keras.applications.resnet50"}
tf.keras.applications.resnet_v2: {"kind": "module", "native": "tf.keras.applications.resnet_v2", "v1": "tf.keras.applications.resnet_v2"}
tf.keras.applications.resnet_v2.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.resnet_v2.decode_predictions", "v1": "tf.keras.applications.resnet_v2.decode_predictions"}
tf.keras.applications.resnet_v2.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.resnet_v2.preprocess_input", "v1": "tf.keras.applications.resnet_v2.preprocess_input"}
tf.keras.applications.vgg16: {"kind": "module", "native": "tf.keras.applications.vgg16", "v1": "tf.keras.applications.vgg16"}
tf.keras.applications.vgg16.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.vgg16.decode_predictions", "v1": "tf.keras.applications.vgg16.decode_predictions"}
tf.keras.applications.vgg16.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.vgg16.preprocess_input", "v1": "tf.keras.applications.vgg16.preprocess_input"}
tf.keras.applications.vgg19: {"kind": "module", "native": "tf.keras.applications.vgg19", "v1": "tf.keras.applications.vgg19"}
tf.keras.applications.vgg19.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.vgg19.decode_predictions", "v1": "tf.keras.applications.vgg19.decode_predictions"}
tf.keras.applications.vgg19.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.vgg19.preprocess_input", "v1": "tf.keras.applications.vgg19.preprocess_input"}
tf.keras.applications.xception: {"kind": "module", "native": "tf.keras.applications.xception", "v1": "tf.keras.applications.xception"}
tf.keras.applications.xception.decode_predictions: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.xception.decode_predictions", "v1": "tf.keras.applications.xception.decode_predictions"}
tf.keras.applications.xception.preprocess_input: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.applications.xception.preprocess_input", "v1": "tf.keras.applications.xception.preprocess_input"}
tf.keras.backend: {"kind": "module", "native": "tf.keras.backend", "v1": "tf.keras.backend"}
tf.keras.backend.abs: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.abs", "v1": "tf.keras.backend.abs"}
tf.keras.backend.all: {"kind": "callable", "parameters": ["x", "axis", "keepdims"], "native": "tf.keras.backend.all", "v1": "tf.keras.backend.all"}
tf.keras.backend.any: {"kind": "callable", "parameters": ["x", "axis", "keepdims"], "native": "tf.keras.backend.any", "v1": "tf.keras.backend.any"}
tf.keras.backend.arange: {"kind": "callable", "parameters": ["start", "stop", "step", "dtype"], "native": "tf.keras.backend.arange", "v1": "tf.keras.backend.arange"}
tf.keras.backend.argmax: {"kind": "callable", "parameters": ["x", "axis"], "native": "tf.keras.backend.argmax", "v1": "tf.keras.backend.argmax"}
tf.keras.backend.argmin: {"kind": "callable", "parameters": ["x", "axis"], "native": "tf.keras.backend.argmin", "v1": "tf.keras.backend.argmin"}
tf.keras.backend.backend: {"kind": "callable", "parameters": [], "native": "tf.keras.config.backend", "v1": "tf.keras.backend.backend"}
tf.keras.backend.batch_dot: {"kind": "callable", "parameters": ["x", "y", "axes"], "native": "tf.keras.backend.batch_dot", "v1": "tf.keras.backend.batch_dot"}
tf.keras.backend.batch_flatten: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.batch_flatten", "v1": "tf.keras.backend.batch_flatten"}
tf.keras.backend.batch_get_value: {"kind": "callable", "parameters": ["tensors"], "native": "tf.keras.backend.batch_get_value", "v1": "tf.keras.backend.batch_get_value"}
tf.keras.backend.batch_normalization: {"kind": "callable", "parameters": ["x", "mean", "var", "beta", "gamma", "axis", "epsilon"], "native": "tf.keras.backend.batch_normalization", "v1": "tf.keras.backend.batch_normalization"}
tf.keras.backend.batch_set_value: {"kind": "callable", "parameters": ["tuples"], "native": "tf.keras.backend.batch_set_value", "v1": "tf.keras.backend.batch_set_value"}
tf.keras.backend.bias_add: {"kind": "callable", "parameters": ["x", "bias", "data_format"], "native": "tf.keras.backend.bias_add", "v1": "tf.keras.backend.bias_add"}
tf.keras.backend.binary_crossentropy: {"kind": "callable", "parameters": ["target", "output", "from_logits"], "native": "tf.keras.backend.binary_crossentropy", "v1": "tf.keras.backend.binary_crossentropy"}
tf.keras.backend.cast: {"kind": "callable", "parameters": ["x", "dtype"], "native": "tf.keras.backend.cast", "v1": "tf.keras.backend.cast"}
tf.keras.backend.cast_to_floatx: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.cast_to_floatx", "v1": "tf.keras.backend.cast_to_floatx"}
tf.keras.backend.categorical_crossentropy: {"kind": "callable", "parameters": ["target", "output", "from_logits", "axis"], "native": "tf.keras.backend.categorical_crossentropy", "v1": "tf.keras.backend.categorical_crossentropy"}
tf.keras.backend.clear_session: {"kind": "callable", "parameters": [], "native": "tf.keras.utils.clear_session", "v1": "tf.keras.backend.clear_session"}
tf.keras.backend.clip: {"kind": "callable", "parameters": ["x", "min_value", "max_value"], "native": "tf.keras.backend.clip", "v1": "tf.keras.backend.clip"}
tf.keras.backend.concatenate: {"kind": "callable", "parameters": ["tensors", "axis"], "native": "tf.keras.backend.concatenate", "v1": "tf.keras.backend.concatenate"}
tf.keras.backend.constant: {"kind": "callable", "parameters": ["value", "dtype", "shape", "name"], "native": "tf.keras.backend.constant", "v1": "tf.keras.backend.constant"}
tf.keras.backend.conv1d: {"kind": "callable", "parameters": ["x", "kernel", "strides", "padding", "data_format", "dilation_rate"], "native": "tf.keras.backend.conv1d", "v1": "tf.keras.backend.conv1d"}
tf.keras.backend.conv2d: {"kind": "callable", "parameters": ["x", "kernel", "strides", "padding", "data_format", "dilation_rate"], "native": "tf.keras.backend.conv2d", "v1": "tf.keras.backend.conv2d"}
tf.keras.backend.conv2d_transpose: {"kind": "callable", "parameters": ["x", "kernel", "output_shape", "strides", "padding", "data_format", "dilation_rate"], "native": "tf.keras.backend.conv2d_transpose", "v1": "tf.keras.backend.conv2d_transpose"}
tf.keras.backend.conv3d: {"kind": "callable", "parameters": ["x", "kernel", "strides", "padding", "data_format", "dilation_rate"], "native": "tf.keras.backend.conv3d", "v1": "tf.keras.backend.conv3d"}
tf.keras.backend.cos: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.cos", "v1": "tf.keras.backend.cos"}
tf.keras.backend.count_params: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.count_params", "v1": "tf.keras.backend.count_params"}
tf.keras.backend.ctc_batch_cost: {"kind": "callable", "parameters": ["y_true", "y_pred", "input_length", "label_length"], "native": "tf.keras.backend.ctc_batch_cost", "v1": "tf.keras.backend.ctc_batch_cost"}
tf.keras.backend.ctc_decode: {"kind": "callable", "parameters": ["y_pred", "input_length", "greedy", "beam_width", "top_paths"], "native": "tf.keras.backend.ctc_decode", "v1": "tf.keras.backend.ctc_decode"}
tf.keras.backend.ctc_label_dense_to_sparse: {"kind": "callable", "parameters": ["labels", "label_lengths"], "native": "tf.keras.backend.ctc_label_dense_to_sparse", "v1": "tf.keras.backend.ctc_label_dense_to_sparse"}
tf.keras.backend.cumprod: {"kind": "callable", "parameters": ["x", "axis"], "native": "tf.keras.backend.cumprod", "v1": "tf.keras.backend.cumprod"}
tf.keras.backend.cumsum: {"kind": "callable", "parameters": ["x", "axis"], "native": "tf.keras.backend.cumsum", "v1": "tf.keras.backend.cumsum"}
tf.keras.backend.dot: {"kind": "callable", "parameters": ["x", "y"], "native": "tf.keras.backend.dot", "v1": "tf.keras.backend.dot"}
tf.keras.backend.dropout: {"kind": "callable", "parameters": ["x", "level", "noise_shape", "seed"], "native": "tf.keras.backend.dropout", "v1": "tf.keras.backend.dropout"}
tf.keras.backend.dtype: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.dtype", "v1": "tf.keras.backend.dtype"}
tf.keras.backend.elu: {"kind": "callable", "parameters": ["x", "alpha"], "native": "tf.keras.backend.elu", "v1": "tf.keras.backend.elu"}
tf.keras.backend.epsilon: {"kind": "callable", "parameters": [], "native": "tf.keras.config.epsilon", "v1": "tf.keras.backend.epsilon"}
tf.keras.backend.equal: {"kind": "callable", "parameters": ["x", "y"], "native": "tf.keras.backend.equal", "v1": "tf.keras.backend.equal"}
tf.keras.backend.eval: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.eval", "v1": "tf.keras.backend.eval"}
tf.keras.backend.exp: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.exp", "v1": "tf.keras.backend.exp"}
tf.keras.backend.expand_dims: {"kind": "callable", "parameters": ["x", "axis"], "native": "tf.keras.backend.expand_dims", "v1": "tf.keras.backend.expand_dims"}
tf.keras.backend.eye: {"kind": "callable", "parameters": ["size", "dtype", "name"], "native": "tf.keras.backend.eye", "v1": "tf.keras.backend.eye"}
tf.keras.backend.flatten: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.flatten", "v1": "tf.keras.backend.flatten"}
tf.keras.backend.floatx: {"kind": "callable", "parameters": [], "native": "tf.keras.config.floatx", "v1": "tf.keras.backend.floatx"}
tf.keras.backend.foldl: {"kind": "callable", "parameters": ["fn", "elems", "initializer", "name"], "native": "tf.keras.backend.foldl", "v1": "tf.keras.backend.foldl"}
tf.keras.backend.foldr: {"kind": "callable", "parameters": ["fn", "elems", "initializer", "name"], "native": "tf.keras.backend.foldr", "v1": "tf.keras.backend.foldr"}
tf.keras.backend.function: {"kind": "callable", "parameters": ["inputs", "outputs", "updates", "name"], "open": true}
tf.keras.backend.gather: {"kind": "callable", "parameters": ["reference", "indices"], "native": "tf.keras.backend.gather", "v1": "tf.keras.backend.gather"}
tf.keras.backend.get_session: {"kind": "callable", "parameters": ["op_input_list"]}
tf.keras.backend.get_uid: {"kind": "callable", "parameters": ["prefix"], "native": "tf.keras.backend.get_uid", "v1": "tf.keras.backend.get_uid"}
tf.keras.backend.get_value: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.get_value", "v1": "tf.keras.backend.get_value"}
tf.keras.backend.gradients: {"kind": "callable", "parameters": ["loss", "variables"], "native": "tf.keras.backend.gradients", "v1": "tf.keras.backend.gradients"}
tf.keras.backend.greater: {"kind": "callable", "parameters": ["x", "y"], "native": "tf.keras.backend.greater", "v1": "tf.keras.backend.greater"}
tf.keras.backend.greater_equal: {"kind": "callable", "parameters": ["x", "y"], "native": "tf.keras.backend.greater_equal", "v1": "tf.keras.backend.greater_equal"}
tf.keras.backend.hard_sigmoid: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.hard_sigmoid", "v1": "tf.keras.backend.hard_sigmoid"}
tf.keras.backend.image_data_format: {"kind": "callable", "parameters": [], "native": "tf.keras.config.image_data_format", "v1": "tf.keras.backend.image_data_format"}
tf.keras.backend.in_test_phase: {"kind": "callable", "parameters": ["x", "alt", "training"]}
tf.keras.backend.in_top_k: {"kind": "callable", "parameters": ["predictions", "targets", "k"], "native": "tf.keras.backend.in_top_k", "v1": "tf.keras.backend.in_top_k"}
tf.keras.backend.in_train_phase: {"kind": "callable", "parameters": ["x", "alt", "training"]}
tf.keras.backend.int_shape: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.int_shape", "v1": "tf.keras.backend.int_shape"}
tf.keras.backend.is_sparse: {"kind": "callable", "parameters": ["tensor"], "native": "tf.keras.backend.is_sparse", "v1": "tf.keras.backend.is_sparse"}
tf.keras.backend.l2_normalize: {"kind": "callable", "parameters": ["x", "axis"], "native": "tf.keras.backend.l2_normalize", "v1": "tf.keras.backend.l2_normalize"}
tf.keras.backend.learning_phase: {"kind": "callable", "parameters": []}
tf.keras.backend.learning_phase_scope: {"kind": "callable", "parameters": ["value"]}
tf.keras.backend.less: {"kind": "callable", "parameters": ["x", "y"], "native": "tf.keras.backend.less", "v1": "tf.keras.backend.less"}
tf.keras.backend.less_equal: {"kind": "callable", "parameters": ["x", "y"], "native": "tf.keras.backend.less_equal", "v1": "tf.keras.backend.less_equal"}
tf.keras.backend.local_conv1d: {"kind": "callable", "parameters": ["inputs", "kernel", "kernel_size", "strides", "data_format"]}
tf.keras.backend.local_conv2d: {"kind": "callable", "parameters": ["inputs", "kernel", "kernel_size", "strides", "output_shape", "data_format"]}
tf.keras.backend.log: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.log", "v1": "tf.keras.backend.log"}
tf.keras.backend.manual_variable_initialization: {"kind": "callable", "parameters": ["value"]}
tf.keras.backend.map_fn: {"kind": "callable", "parameters": ["fn", "elems", "name", "dtype"], "native": "tf.keras.backend.map_fn", "v1": "tf.keras.backend.map_fn"}
tf.keras.backend.max: {"kind": "callable", "parameters": ["x", "axis", "keepdims"], "native": "tf.keras.backend.max", "v1": "tf.keras.backend.max"}
tf.keras.backend.maximum: {"kind": "callable", "parameters": ["x", "y"], "native": "tf.keras.backend.maximum", "v1": "tf.keras.backend.maximum"}
tf.keras.backend.mean: {"kind": "callable", "parameters": ["x", "axis", "keepdims"], "native": "tf.keras.backend.mean", "v1": "tf.keras.backend.mean"}
tf.keras.backend.min: {"kind": "callable", "parameters": ["x", "axis", "keepdims"], "native": "tf.keras.backend.min", "v1": "tf.keras.backend.min"}
tf.keras.backend.minimum: {"kind": "callable", "parameters": ["x", "y"], "native": "tf.keras.backend.minimum", "v1": "tf.keras.backend.minimum"}
tf.keras.backend.moving_average_update: {"kind": "callable", "parameters": ["x", "value", "momentum"], "native": "tf.keras.backend.moving_average_update", "v1": "tf.keras.backend.moving_average_update"}
tf.keras.backend.ndim: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.ndim", "v1": "tf.keras.backend.ndim"}
tf.keras.backend.normalize_batch_in_training: {"kind": "callable", "parameters": ["x", "gamma", "beta", "reduction_axes", "epsilon"]}
tf.keras.backend.not_equal: {"kind": "callable", "parameters": ["x", "y"], "native": "tf.keras.backend.not_equal", "v1": "tf.keras.backend.not_equal"}
tf.keras.backend.one_hot: {"kind": "callable", "parameters": ["indices", "num_classes"], "native": "tf.keras.backend.one_hot", "v1": "tf.keras.backend.one_hot"}
tf.keras.backend.ones: {"kind": "callable", "parameters": ["shape", "dtype", "name"], "native": "tf.keras.backend.ones", "v1": "tf.keras.backend.ones"}
tf.keras.backend.ones_like: {"kind": "callable", "parameters": ["x", "dtype", "name"], "native": "tf.keras.backend.ones_like", "v1": "tf.keras.backend.ones_like"}
tf.keras.backend.permute_dimensions: {"kind": "callable", "parameters": ["x", "pattern"], "native": "tf.keras.backend.permute_dimensions", "v1": "tf.keras.backend.permute_dimensions"}
tf.keras.backend.placeholder: {"kind": "callable", "parameters": ["shape", "ndim", "dtype", "sparse", "name", "ragged"]}
tf.keras.backend.pool2d: {"kind": "callable", "parameters": ["x", "pool_size", "strides", "padding", "data_format", "pool_mode"], "native": "tf.keras.backend.pool2d", "v1": "tf.keras.backend.pool2d"}
tf.keras.backend.pool3d: {"kind": "callable", "parameters": ["x", "pool_size", "strides", "padding", "data_format", "pool_mode"], "native": "tf.keras.backend.pool3d", "v1": "tf.keras.backend.pool3d"}
tf.keras.backend.pow: {"kind": "callable", "parameters": ["x", "a"], "native": "tf.keras.backend.pow", "v1": "tf.keras.backend.pow"}
tf.keras.backend.print_tensor: {"kind": "callable", "parameters": ["x", "message"]}
tf.keras.backend.prod: {"kind": "callable", "parameters": ["x", "axis", "keepdims"], "native": "tf.keras.backend.prod", "v1": "tf.keras.backend.prod"}
tf.keras.backend.random_binomial: {"kind": "callable", "parameters": ["shape", "p", "dtype", "seed"]}
tf.keras.backend.random_normal: {"kind": "callable", "parameters": ["shape", "mean", "stddev", "dtype", "seed"], "native": "tf.keras.backend.random_normal", "v1": "tf.keras.backend.random_normal"}
tf.keras.backend.random_normal_variable: {"kind": "callable", "parameters": ["shape", "mean", "scale", "dtype", "name", "seed"], "native": "tf.keras.backend.random_normal_variable", "v1": "tf.keras.backend.random_normal_variable"}
tf.keras.backend.random_uniform: {"kind": "callable", "parameters": ["shape", "minval", "maxval", "dtype", "seed"], "native": "tf.keras.backend.random_uniform", "v1": "tf.keras.backend.random_uniform"}
tf.keras.backend.random_uniform_variable: {"kind": "callable", "parameters": ["shape", "low", "high", "dtype", "name", "seed"], "native": "tf.keras.backend.random_uniform_variable", "v1": "tf.keras.backend.random_uniform_variable"}
tf.keras.backend.relu: {"kind": "callable", "parameters": ["x", "alpha", "max_value", "threshold"], "native": "tf.keras.backend.relu", "v1": "tf.keras.backend.relu"}
tf.keras.backend.repeat: {"kind": "callable", "parameters": ["x", "n"], "native": "tf.keras.backend.repeat", "v1": "tf.keras.backend.repeat"}
tf.keras.backend.repeat_elements: {"kind": "callable", "parameters": ["x", "rep", "axis"], "native": "tf.keras.backend.repeat_elements", "v1": "tf.keras.backend.repeat_elements"}
tf.keras.backend.reset_uids: {"kind": "callable", "parameters": []}
tf.keras.backend.reshape: {"kind": "callable", "parameters": ["x", "shape"], "native": "tf.keras.backend.reshape", "v1": "tf.keras.backend.reshape"}
tf.keras.backend.resize_images: {"kind": "callable", "parameters": ["x", "height_factor", "width_factor", "data_format", "interpolation"], "native": "tf.keras.backend.resize_images", "v1": "tf.keras.backend.resize_images"}
tf.keras.backend.resize_volumes: {"kind": "callable", "parameters": ["x", "depth_factor", "height_factor", "width_factor", "data_format"], "native": "tf.keras.backend.resize_volumes", "v1": "tf.keras.backend.resize_volumes"}
tf.keras.backend.reverse: {"kind": "callable", "parameters": ["x", "axes"], "native": "tf.keras.backend.reverse", "v1": "tf.keras.backend.reverse"}
tf.keras.backend.rnn: {"kind": "callable", "parameters": ["step_function", "inputs", "initial_states", "go_backwards", "mask", "constants", "unroll", "input_length", "time_major", "zero_output_for_mask"], "native": "tf.keras.backend.rnn", "v1": "tf.keras.backend.rnn"}
tf.keras.backend.round: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.round", "v1": "tf.keras.backend.round"}
tf.keras.backend.separable_conv2d: {"kind": "callable", "parameters": ["x", "depthwise_kernel", "pointwise_kernel", "strides", "padding", "data_format", "dilation_rate"], "native": "tf.keras.backend.separable_conv2d", "v1": "tf.keras.backend.separable_conv2d"}
tf.keras.backend.set_epsilon: {"kind": "callable", "parameters": ["value"], "native": "tf.keras.config.set_epsilon", "v1": "tf.keras.backend.set_epsilon"}
tf.keras.backend.set_floatx: {"kind": "callable", "parameters": ["value"], "native": "tf.keras.config.set_floatx", "v1": "tf.keras.backend.set_floatx"}
tf.keras.backend.set_image_data_format: {"kind": "callable", "parameters": ["data_format"], "native": "tf.keras.config.set_image_data_format", "v1": "tf.keras.backend.set_image_data_format"}
tf.keras.backend.set_learning_phase: {"kind": "callable", "parameters": ["value"]}
tf.keras.backend.set_session: {"kind": "callable", "parameters": ["session"]}
tf.keras.backend.set_value: {"kind": "callable", "parameters": ["x", "value"], "native": "tf.keras.backend.set_value", "v1": "tf.keras.backend.set_value"}
tf.keras.backend.shape: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.shape", "v1": "tf.keras.backend.shape"}
tf.keras.backend.sigmoid: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.sigmoid", "v1": "tf.keras.backend.sigmoid"}
tf.keras.backend.sign: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.sign", "v1": "tf.keras.backend.sign"}
tf.keras.backend.sin: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.sin", "v1": "tf.keras.backend.sin"}
tf.keras.backend.softmax: {"kind": "callable", "parameters": ["x", "axis"], "native": "tf.keras.backend.softmax", "v1": "tf.keras.backend.softmax"}
tf.keras.backend.softplus: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.softplus", "v1": "tf.keras.backend.softplus"}
tf.keras.backend.softsign: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.softsign", "v1": "tf.keras.backend.softsign"}
tf.keras.backend.sparse_categorical_crossentropy: {"kind": "callable", "parameters": ["target", "output", "from_logits", "axis"], "native": "tf.keras.backend.sparse_categorical_crossentropy", "v1": "tf.keras.backend.sparse_categorical_crossentropy"}
tf.keras.backend.spatial_2d_padding: {"kind": "callable", "parameters": ["x", "padding", "data_format"], "native": "tf.keras.backend.spatial_2d_padding", "v1": "tf.keras.backend.spatial_2d_padding"}
tf.keras.backend.spatial_3d_padding: {"kind": "callable", "parameters": ["x", "padding", "data_format"], "native": "tf.keras.backend.spatial_3d_padding", "v1": "tf.keras.backend.spatial_3d_padding"}
tf.keras.backend.sqrt: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.sqrt", "v1": "tf.keras.backend.sqrt"}
tf.keras.backend.square: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.square", "v1": "tf.keras.backend.square"}
tf.keras.backend.squeeze: {"kind": "callable", "parameters": ["x", "axis"], "native": "tf.keras.backend.squeeze", "v1": "tf.keras.backend.squeeze"}
tf.keras.backend.stack: {"kind": "callable", "parameters": ["x", "axis"], "native": "tf.keras.backend.stack", "v1": "tf.keras.backend.stack"}
tf.keras.backend.std: {"kind": "callable", "parameters": ["x", "axis", "keepdims"], "native": "tf.keras.backend.std", "v1": "tf.keras.backend.std"}
tf.keras.backend.stop_gradient: {"kind": "callable", "parameters": ["variables"], "native": "tf.keras.backend.stop_gradient", "v1": "tf.keras.backend.stop_gradient"}
tf.keras.backend.sum: {"kind": "callable", "parameters": ["x", "axis", "keepdims"], "native": "tf.keras.backend.sum", "v1": "tf.keras.backend.sum"}
tf.keras.backend.switch: {"kind": "callable", "parameters": ["condition", "then_expression", "else_expression"], "native": "tf.keras.backend.switch", "v1": "tf.keras.backend.switch"}
tf.keras.backend.tanh: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.tanh", "v1": "tf.keras.backend.tanh"}
tf.keras.backend.temporal_padding: {"kind": "callable", "parameters": ["x", "padding"], "native": "tf.keras.backend.temporal_padding", "v1": "tf.keras.backend.temporal_padding"}
tf.keras.backend.tile: {"kind": "callable", "parameters": ["x", "n"], "native": "tf.keras.backend.tile", "v1": "tf.keras.backend.tile"}
tf.keras.backend.to_dense: {"kind": "callable", "parameters": ["tensor"], "native": "tf.keras.backend.to_dense", "v1": "tf.keras.backend.to_dense"}
tf.keras.backend.transpose: {"kind": "callable", "parameters": ["x"], "native": "tf.keras.backend.transpose", "v1": "tf.keras.backend.transpose"}
tf.keras.backend.truncated_normal: {"kind": "callable", "parameters": ["shape", "mean", "stddev", "dtype", "seed"], "native": "tf.keras.backend.truncated_normal", "v1": "tf.keras.backend.truncated_normal"}
tf.keras.backend.update: {"kind": "callable", "parameters": ["x", "new_x"], "native": "tf.keras.backend.update", "v1": "tf.keras.backend.update"}
tf.keras.backend.update_add: {"kind": "callable", "parameters": ["x", "increment"], "native": "tf.keras.backend.update_add", "v1": "tf.keras.backend.update_add"}
tf.keras.backend.update_sub: {"kind": "callable", "parameters": ["x", "decrement"], "native": "tf.keras.backend.update_sub", "v1": "tf.keras.backend.update_sub"}
tf.keras.backend.var: {"kind": "callable", "parameters": ["x", "axis", "keepdims"], "native": "tf.keras.backend.var", "v1": "tf.keras.backend.var"}
tf.keras.backend.variable: {"kind": "callable", "parameters": ["value", "dtype", "name", "constraint"], "native": "tf.keras.backend.variable", "v1": "tf.keras.backend.variable"}
tf.keras.backend.zeros: {"kind": "callable", "parameters": ["shape", "dtype", "name"], "native": "tf.keras.backend.zeros", "v1": "tf.keras.backend.zeros"}
tf.keras.backend.zeros_like: {"kind": "callable", "parameters": ["x", "dtype", "name"], "native": "tf.keras.backend.zeros_like", "v1": "tf.keras.backend.zeros_like"}
tf.keras.callbacks: {"kind": "module", "native": "tf.keras.callbacks", "v1": "tf.keras.callbacks"}
tf.keras.callbacks.BaseLogger: {"kind": "callable", "parameters": ["stateful_metrics"]}
tf.keras.callbacks.CSVLogger: {"kind": "callable", "parameters": ["filename", "separator", "append"], "native": "tf.keras.callbacks.CSVLogger", "v1": "tf.keras.callbacks.CSVLogger"}
tf.keras.callbacks.Callback: {"kind": "callable", "parameters": [], "native": "tf.keras.callbacks.Callback", "v1": "tf.keras.callbacks.Callback"}
tf.keras.callbacks.EarlyStopping: {"kind": "callable", "parameters": ["monitor", "min_delta", "patience", "verbose", "mode", "baseline", "restore_best_weights"], "native": "tf.keras.callbacks.EarlyStopping", "v1": "tf.keras.callbacks.EarlyStopping"}
tf.keras.callbacks.History: {"kind": "callable", "parameters": [], "native": "tf.keras.callbacks.History", "v1": "tf.keras.callbacks.History"}
tf.keras.callbacks.LambdaCallback: {"kind": "callable", "parameters": ["on_epoch_begin", "on_epoch_end", "on_batch_begin", "on_batch_end", "on_train_begin", "on_train_end"], "open": true, "native": "tf.keras.callbacks.LambdaCallback", "v1": "tf.keras.callbacks.LambdaCallback"}
tf.keras.callbacks.LearningRateScheduler: {"kind": "callable", "parameters": ["schedule", "verbose"], "native": "tf.keras.callbacks.LearningRateScheduler", "v1": "tf.keras.callbacks.LearningRateScheduler"}
tf.keras.callbacks.ModelCheckpoint: {"kind": "callable", "parameters": ["filepath", "monitor", "verbose", "save_best_only", "save_weights_only", "mode", "save_freq"], "open": true, "native": "tf.keras.callbacks.ModelCheckpoint", "v1": "tf.keras.callbacks.ModelCheckpoint"}
tf.keras.callbacks.ProgbarLogger: {"kind": "callable", "parameters": ["count_mode", "stateful_metrics"], "native": "tf.keras.callbacks.ProgbarLogger", "v1": "tf.keras.callbacks.ProgbarLogger"}
tf.keras.callbacks.ReduceLROnPlateau: {"kind": "callable", "parameters": ["monitor", "factor", "patience", "verbose", "mode", "min_delta", "cooldown", "min_lr"], "open": true, "native": "tf.keras.callbacks.ReduceLROnPlateau", "v1": "tf.keras.callbacks.ReduceLROnPlateau"}
tf.keras.callbacks.RemoteMonitor: {"kind": "callable", "parameters": ["root", "path", "field", "headers", "send_as_json"], "native": "tf.keras.callbacks.RemoteMonitor", "v1": "tf.keras.callbacks.RemoteMonitor"}
tf.keras.callbacks.TensorBoard: {"kind": "callable", "parameters": ["log_dir", "histogram_freq", "batch_size", "write_graph", "write_grads", "write_images", "embeddings_freq", "embeddings_layer_names", "embeddings_metadata", "embeddings_data", "update_freq", "profile_batch"], "native": "tf.keras.callbacks.TensorBoard", "v1": "tf.keras.callbacks.TensorBoard"}
tf.keras.callbacks.TerminateOnNaN: {"kind": "callable", "parameters": [], "native": "tf.keras.callbacks.TerminateOnNaN", "v1": "tf.keras.callbacks.TerminateOnNaN"}
tf.keras.constraints: {"kind": "module", "native": "tf.keras.constraints", "v1": "tf.keras.constraints"}
tf.keras.constraints.Constraint: {"kind": "callable", "parameters": [], "native": "tf.keras.constraints.Constraint", "v1": "tf.keras.constraints.Constraint"}
tf.keras.constraints.MaxNorm: {"kind": "callable", "parameters": ["max_value", "axis"], "native": "tf.keras.constraints.MaxNorm", "v1": "tf.keras.constraints.MaxNorm"}
tf.keras.constraints.MinMaxNorm: {"kind": "callable", "parameters": ["min_value", "max_value", "rate", "axis"], "native": "tf.keras.constraints.MinMaxNorm", "v1": "tf.keras.constraints.MinMaxNorm"}
tf.keras.constraints.NonNeg: {"kind": "callable", "parameters": [], "native": "tf.keras.constraints.NonNeg", "v1": "tf.keras.constraints.NonNeg"}
tf.keras.constraints.RadialConstraint: {"kind": "callable", "parameters": []}
tf.keras.constraints.UnitNorm: {"kind": "callable", "parameters": ["axis"], "native": "tf.keras.constraints.UnitNorm", "v1": "tf.keras.constraints.UnitNorm"}
tf.keras.constraints.deserialize: {"kind": "callable", "parameters": ["config", "custom_objects"], "native": "tf.keras.constraints.deserialize", "v1": "tf.keras.constraints.deserialize"}
tf.keras.constraints.get: {"kind": "callable", "parameters": ["identifier"], "native": "tf.keras.constraints.get", "v1": "tf.keras.constraints.get"}
tf.keras.constraints.serialize: {"kind": "callable", "parameters": ["constraint"], "native": "tf.keras.constraints.serialize", "v1": "tf.keras.constraints.serialize"}
tf.keras.datasets: {"kind": "module", "native": "tf.keras.datasets", "v1": "tf.keras.datasets"}
tf.keras.datasets.boston_housing: {"kind": "module", "native": "tf.keras.datasets.boston_housing", "v1": "tf.keras.datasets.boston_housing"}
tf.keras.datasets.boston_housing.load_data: {"kind": "callable", "parameters": ["path", "test_split", "seed"], "native": "tf.keras.datasets.boston_housing.load_data", "v1": "tf.keras.datasets.boston_housing.load_data"}
tf.keras.datasets.cifar10: {"kind": "module", "native": "tf.keras.datasets.cifar10", "v1": "tf.keras.datasets.cifar10"}
tf.keras.datasets.cifar10.load_data: {"kind": "callable", "parameters": [], "native": "tf.keras.datasets.cifar10.load_data", "v1": "tf.keras.datasets.cifar10.load_data"}
tf.keras.datasets.cifar100: {"kind": "module", "native": "tf.keras.datasets.cifar100", "v1": "tf.keras.datasets.cifar100"}
tf.keras.datasets.cifar100.load_data: {"kind": "callable", "parameters": ["label_mode"], "native": "tf.keras.datasets.cifar100.load_data", "v1": "tf.keras.datasets.cifar100.load_data"}
tf.keras.datasets.fashion_mnist: {"kind": "module", "native": "tf.keras.datasets.fashion_mnist", "v1": "tf.keras.datasets.fashion_mnist"}
tf.keras.datasets.fashion_mnist.load_data: {"kind": "callable", "parameters": [], "native": "tf.keras.datasets.fashion_mnist.load_data", "v1": "tf.keras.datasets.fashion_mnist.load_data"}
tf.keras.datasets.imdb: {"kind": "module", "native": "tf.keras.datasets.imdb", "v1": "tf.keras.datasets.imdb"}
tf.keras.datasets.imdb.get_word_index: {"kind": "callable", "parameters": ["path"], "native": "tf.keras.datasets.imdb.get_word_index", "v1": "tf.keras.datasets.imdb.get_word_index"}
tf.keras.datasets.imdb.load_data: {"kind": "callable", "parameters": ["path", "num_words", "skip_top", "maxlen", "seed", "start_char", "oov_char", "index_from"], "open": true, "native": "tf.keras.datasets.imdb.load_data", "v1": "tf.keras.datasets.imdb.load_data"}
tf.keras.datasets.mnist: {"kind": "module", "native": "tf.keras.datasets.mnist", "v1": "tf.keras.datasets.mnist"}
tf.keras.datasets.mnist.load_data: {"kind": "callable", "parameters": ["path"], "native": "tf.keras.datasets.mnist.load_data", "v1": "tf.keras.datasets.mnist.load_data"}
tf.keras.datasets.reuters: {"kind": "module", "native": "tf.keras.datasets.reuters", "v1": "tf.keras.datasets.reuters"}
tf.keras.datasets.reuters.get_word_index: {"kind": "callable", "parameters": ["path"], "native": "tf.keras.datasets.reuters.get_word_index", "v1": "tf.keras.datasets.reuters.get_word_index"}
tf.keras.datasets.reuters.load_data: {"kind": "callable", "parameters": ["path", "num_words", "skip_top", "maxlen", "test_split", "seed", "start_char", "oov_char", "index_from"], "open": true, "native": "tf.keras.datasets.reuters.load_data", "v1": "tf.keras.datasets.reuters.load_data"}
tf.keras.estimator: {"kind": "module"}
tf.keras.estimator.model_to_estimator: {"kind": "callable", "parameters": ["keras_model", "keras_model_path", "custom_objects", "model_dir", "config", "checkpoint_format"]}
tf.keras.experimental: {"kind": "module"}
tf.keras.experimental.CosineDecay: {"kind": "callable", "parameters": ["initial_learning_rate", "decay_steps", "alpha", "name"]}
tf.keras.experimental.CosineDecayRestarts: {"kind": "callable", "parameters": ["initial_learning_rate", "first_decay_steps", "t_mul", "m_mul", "alpha", "name"]}
tf.keras.experimental.LinearCosineDecay: {"kind": "callable", "parameters": ["initial_learning_rate", "decay_steps", "num_periods", "alpha", "beta", "name"]}
tf.keras.experimental.LinearModel: {"kind": "callable", "parameters": ["units", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer"], "open": true}
tf.keras.experimental.NoisyLinearCosineDecay: {"kind": "callable", "parameters": ["initial_learning_rate", "decay_steps", "initial_variance", "variance_decay", "num_periods", "alpha", "beta", "name"]}
tf.keras.experimental.PeepholeLSTMCell: {"kind": "callable", "parameters": ["units", "activation", "recurrent_activation", "use_bias", "kernel_initializer", "recurrent_initializer", "bias_initializer", "unit_forget_bias", "kernel_regularizer", "recurrent_regularizer", "bias_regularizer", "kernel_constraint", "recurrent_constraint", "bias_constraint", "dropout", "recurrent_dropout", "implementation"], "open": true}
tf.keras.experimental.SequenceFeatures: {"kind": "callable", "parameters": ["feature_columns", "trainable", "name"], "open": true}
tf.keras.experimental.WideDeepModel: {"kind": "callable", "parameters": ["linear_model", "dnn_model", "activation"], "open": true}
tf.keras.experimental.export_saved_model: {"kind": "callable", "parameters": ["model", "saved_model_path", "custom_objects", "as_text", "input_signature", "serving_only"]}
tf.keras.experimental.load_from_saved_model: {"kind": "callable", "parameters": ["saved_model_path", "custom_objects"]}
tf.keras.experimental.terminate_keras_multiprocessing_pools: {"kind": "callable", "parameters": ["grace_period", "use_sigkill"]}
tf.keras.initializers: {"kind": "module", "native": "tf.keras.initializers", "v1": "tf.keras.initializers"}
tf.keras.initializers.Initializer: {"kind": "callable", "parameters": [], "native": "tf.initializers.Initializer", "v1": "tf.keras.initializers.Initializer"}
tf.keras.initializers.TruncatedNormal: {"kind": "callable", "parameters": ["mean", "stddev", "seed", "dtype"], "native": "tf.initializers.TruncatedNormal", "v1": "tf.keras.initializers.TruncatedNormal"}
tf.keras.initializers.deserialize: {"kind": "callable", "parameters": ["config", "custom_objects"], "native": "tf.initializers.deserialize", "v1": "tf.keras.initializers.deserialize"}
tf.keras.initializers.get: {"kind": "callable", "parameters": ["identifier"], "native": "tf.initializers.get", "v1": "tf.keras.initializers.get"}
tf.keras.initializers.normal: {"kind": "callable", "parameters": ["mean", "stddev", "seed", "dtype"], "native": "tf.initializers.RandomNormal", "v1": "tf.keras.initializers.RandomNormal"}
tf.keras.initializers.serialize: {"kind": "callable", "parameters": ["initializer"], "native": "tf.initializers.serialize", "v1": "tf.keras.initializers.serialize"}
tf.keras.initializers.uniform: {"kind": "callable", "parameters": ["minval", "maxval", "seed", "dtype"], "native": "tf.initializers.RandomUniform", "v1": "tf.keras.initializers.RandomUniform"}
tf.keras.layers: {"kind": "module", "native": "tf.keras.layers", "v1": "tf.keras.layers"}
tf.keras.layers.AbstractRNNCell: {"kind": "callable", "parameters": ["trainable", "name", "dtype", "dynamic"], "open": true}
tf.keras.layers.Activation: {"kind": "callable", "parameters": ["activation"], "open": true, "native": "tf.keras.layers.Activation", "v1": "tf.keras.layers.Activation"}
tf.keras.layers.ActivityRegularization: {"kind": "callable", "parameters": ["l1", "l2"], "open": true, "native": "tf.keras.layers.ActivityRegularization", "v1": "tf.keras.layers.ActivityRegularization"}
tf.keras.layers.Add: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.layers.Add", "v1": "tf.keras.layers.Add"}
tf.keras.layers.AdditiveAttention: {"kind": "callable", "parameters": ["use_scale"], "open": true, "native": "tf.keras.layers.AdditiveAttention", "v1": "tf.keras.layers.AdditiveAttention"}
tf.keras.layers.AlphaDropout: {"kind": "callable", "parameters": ["rate", "noise_shape", "seed"], "open": true, "native": "tf.keras.layers.AlphaDropout", "v1": "tf.keras.layers.AlphaDropout"}
tf.keras.layers.Attention: {"kind": "callable", "parameters": ["use_scale"], "open": true, "native": "tf.keras.layers.Attention", "v1": "tf.keras.layers.Attention"}
tf.keras.layers.Average: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.layers.Average", "v1": "tf.keras.layers.Average"}
tf.keras.layers.AvgPool1D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format"], "open": true, "native": "tf.keras.layers.AvgPool1D", "v1": "tf.keras.layers.AvgPool1D"}
tf.keras.layers.AvgPool2D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format"], "open": true, "native": "tf.keras.layers.AvgPool2D", "v1": "tf.keras.layers.AvgPool2D"}
tf.keras.layers.AvgPool3D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format"], "open": true, "native": "tf.keras.layers.AvgPool3D", "v1": "tf.keras.layers.AvgPool3D"}
tf.keras.layers.BatchNormalization: {"kind": "callable", "parameters": ["axis", "momentum", "epsilon", "center", "scale", "beta_initializer", "gamma_initializer", "moving_mean_initializer", "moving_variance_initializer", "beta_regularizer", "gamma_regularizer", "beta_constraint", "gamma_constraint", "renorm", "renorm_clipping", "renorm_momentum", "fused", "trainable", "virtual_batch_size", "adjustment", "name"], "open": true, "native": "tf.keras.layers.BatchNormalization", "v1": "tf.keras.layers.BatchNormalization"}
tf.keras.layers.Bidirectional: {"kind": "callable", "parameters": ["layer", "merge_mode", "weights", "backward_layer"], "open": true, "native": "tf.keras.layers.Bidirectional", "v1": "tf.keras.layers.Bidirectional"}
tf.keras.layers.Concatenate: {"kind": "callable", "parameters": ["axis"], "open": true, "native": "tf.keras.layers.Concatenate", "v1": "tf.keras.layers.Concatenate"}
tf.keras.layers.Conv1D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint"], "open": true, "native": "tf.keras.layers.Conv1D", "v1": "tf.keras.layers.Conv1D"}
tf.keras.layers.Conv2D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint"], "open": true, "native": "tf.keras.layers.Conv2D", "v1": "tf.keras.layers.Conv2D"}
tf.keras.layers.Conv2DTranspose: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "output_padding", "data_format", "dilation_rate", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint"], "open": true, "native": "tf.keras.layers.Conv2DTranspose", "v1": "tf.keras.layers.Conv2DTranspose"}
tf.keras.layers.Conv3D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint"], "open": true, "native": "tf.keras.layers.Conv3D", "v1": "tf.keras.layers.Conv3D"}
tf.keras.layers.Conv3DTranspose: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "output_padding", "data_format", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint"], "open": true, "native": "tf.keras.layers.Conv3DTranspose", "v1": "tf.keras.layers.Conv3DTranspose"}
tf.keras.layers.ConvLSTM2D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "activation", "recurrent_activation", "use_bias", "kernel_initializer", "recurrent_initializer", "bias_initializer", "unit_forget_bias", "kernel_regularizer", "recurrent_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "recurrent_constraint", "bias_constraint", "return_sequences", "go_backwards", "stateful", "dropout", "recurrent_dropout"], "open": true, "native": "tf.keras.layers.ConvLSTM2D", "v1": "tf.keras.layers.ConvLSTM2D"}
tf.keras.layers.Cropping1D: {"kind": "callable", "parameters": ["cropping"], "open": true, "native": "tf.keras.layers.Cropping1D", "v1": "tf.keras.layers.Cropping1D"}
tf.keras.layers.Cropping2D: {"kind": "callable", "parameters": ["cropping", "data_format"], "open": true, "native": "tf.keras.layers.Cropping2D", "v1": "tf.keras.layers.Cropping2D"}
tf.keras.layers.Cropping3D: {"kind": "callable", "parameters": ["cropping", "data_format"], "open": true, "native": "tf.keras.layers.Cropping3D", "v1": "tf.keras.layers.Cropping3D"}
tf.keras.layers.CuDNNGRU: {"kind": "callable", "parameters": ["units", "kernel_initializer", "recurrent_initializer", "bias_initializer", "kernel_regularizer", "recurrent_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "recurrent_constraint", "bias_constraint", "return_sequences", "return_state", "go_backwards", "stateful"], "open": true}
tf.keras.layers.CuDNNLSTM: {"kind": "callable", "parameters": ["units", "kernel_initializer", "recurrent_initializer", "bias_initializer", "unit_forget_bias", "kernel_regularizer", "recurrent_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "recurrent_constraint", "bias_constraint", "return_sequences", "return_state", "go_backwards", "stateful"], "open": true}
tf.keras.layers.Dense: {"kind": "callable", "parameters": ["units", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint"], "open": true, "native": "tf.keras.layers.Dense", "v1": "tf.keras.layers.Dense"}
tf.keras.layers.DenseFeatures: {"kind": "callable", "parameters": ["feature_columns", "trainable", "name"], "open": true}
tf.keras.layers.DepthwiseConv2D: {"kind": "callable", "parameters": ["kernel_size", "strides", "padding", "depth_multiplier", "data_format", "activation", "use_bias", "depthwise_initializer", "bias_initializer", "depthwise_regularizer", "bias_regularizer", "activity_regularizer", "depthwise_constraint", "bias_constraint"], "open": true, "native": "tf.keras.layers.DepthwiseConv2D", "v1": "tf.keras.layers.DepthwiseConv2D"}
tf.keras.layers.Dot: {"kind": "callable", "parameters": ["axes", "normalize"], "open": true, "native": "tf.keras.layers.Dot", "v1": "tf.keras.layers.Dot"}
tf.keras.layers.Dropout: {"kind": "callable", "parameters": ["rate", "noise_shape", "seed"], "open": true, "native": "tf.keras.layers.Dropout", "v1": "tf.keras.layers.Dropout"}
tf.keras.layers.ELU: {"kind": "callable", "parameters": ["alpha"], "open": true, "native": "tf.keras.layers.ELU", "v1": "tf.keras.layers.ELU"}
tf.keras.layers.Embedding: {"kind": "callable", "parameters": ["input_dim", "output_dim", "embeddings_initializer", "embeddings_regularizer", "activity_regularizer", "embeddings_constraint", "mask_zero", "input_length"], "open": true, "native": "tf.keras.layers.Embedding", "v1": "tf.keras.layers.Embedding"}
tf.keras.layers.Flatten: {"kind": "callable", "parameters": ["data_format"], "open": true, "native": "tf.keras.layers.Flatten", "v1": "tf.keras.layers.Flatten"}
tf.keras.layers.GRU: {"kind": "callable", "parameters": ["units", "activation", "recurrent_activation", "use_bias", "kernel_initializer", "recurrent_initializer", "bias_initializer", "kernel_regularizer", "recurrent_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "recurrent_constraint", "bias_constraint", "dropout", "recurrent_dropout", "implementation", "return_sequences", "return_state", "go_backwards", "stateful", "unroll", "reset_after"], "open": true, "native": "tf.keras.layers.GRU", "v1": "tf.keras.layers.GRU"}
tf.keras.layers.GRUCell: {"kind": "callable", "parameters": ["units", "activation", "recurrent_activation", "use_bias", "kernel_initializer", "recurrent_initializer", "bias_initializer", "kernel_regularizer", "recurrent_regularizer", "bias_regularizer", "kernel_constraint", "recurrent_constraint", "bias_constraint", "dropout", "recurrent_dropout", "implementation", "reset_after"], "open": true, "native": "tf.keras.layers.GRUCell", "v1": "tf.keras.layers.GRUCell"}
tf.keras.layers.GaussianDropout: {"kind": "callable", "parameters": ["rate"], "open": true, "native": "tf.keras.layers.GaussianDropout", "v1": "tf.keras.layers.GaussianDropout"}
tf.keras.layers.GaussianNoise: {"kind": "callable", "parameters": ["stddev"], "open": true, "native": "tf.keras.layers.GaussianNoise", "v1": "tf.keras.layers.GaussianNoise"}
tf.keras.layers.GlobalAvgPool1D: {"kind": "callable", "parameters": ["data_format"], "open": true, "native": "tf.keras.layers.GlobalAvgPool1D", "v1": "tf.keras.layers.GlobalAvgPool1D"}
tf.keras.layers.GlobalAvgPool2D: {"kind": "callable", "parameters": ["data_format"], "open": true, "native": "tf.keras.layers.GlobalAvgPool2D", "v1": "tf.keras.layers.GlobalAvgPool2D"}
tf.keras.layers.GlobalAvgPool3D: {"kind": "callable", "parameters": ["data_format"], "open": true, "native": "tf.keras.layers.GlobalAvgPool3D", "v1": "tf.keras.layers.GlobalAvgPool3D"}
tf.keras.layers.GlobalMaxPool1D: {"kind": "callable", "parameters": ["data_format"], "open": true, "native": "tf.keras.layers.GlobalMaxPool1D", "v1": "tf.keras.layers.GlobalMaxPool1D"}
tf.keras.layers.GlobalMaxPool2D: {"kind": "callable", "parameters": ["data_format"], "open": true, "native": "tf.keras.layers.GlobalMaxPool2D", "v1": "tf.keras.layers.GlobalMaxPool2D"}
tf.keras.layers.GlobalMaxPool3D: {"kind": "callable", "parameters": ["data_format"], "open": true, "native": "tf.keras.layers.GlobalMaxPool3D", "v1": "tf.keras.layers.GlobalMaxPool3D"}
tf.keras.layers.InputLayer: {"kind": "callable", "parameters": ["input_shape", "batch_size", "dtype", "input_tensor", "sparse", "name", "ragged"], "open": true, "native": "tf.keras.layers.InputLayer", "v1": "tf.keras.layers.InputLayer"}
tf.keras.layers.LSTM: {"kind": "callable", "parameters": ["units", "activation", "recurrent_activation", "use_bias", "kernel_initializer", "recurrent_initializer", "bias_initializer", "unit_forget_bias", "kernel_regularizer", "recurrent_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "recurrent_constraint", "bias_constraint", "dropout", "recurrent_dropout", "implementation", "return_sequences", "return_state", "go_backwards", "stateful", "unroll"], "open": true, "native": "tf.keras.layers.LSTM", "v1": "tf.keras.layers.LSTM"}
tf.keras.layers.LSTMCell: {"kind": "callable", "parameters": ["units", "activation", "recurrent_activation", "use_bias", "kernel_initializer", "recurrent_initializer", "bias_initializer", "unit_forget_bias", "kernel_regularizer", "recurrent_regularizer", "bias_regularizer", "kernel_constraint", "recurrent_constraint", "bias_constraint", "dropout", "recurrent_dropout", "implementation"], "open": true, "native": "tf.keras.layers.LSTMCell", "v1": "tf.keras.layers.LSTMCell"}
tf.keras.layers.Lambda: {"kind": "callable", "parameters": ["function", "output_shape", "mask", "arguments"], "open": true, "native": "tf.keras.layers.Lambda", "v1": "tf.keras.layers.Lambda"}
tf.keras.layers.Layer: {"kind": "callable", "parameters": ["trainable", "name", "dtype", "dynamic"], "open": true, "native": "tf.keras.Layer", "v1": "tf.keras.layers.Layer"}
tf.keras.layers.LayerNormalization: {"kind": "callable", "parameters": ["axis", "epsilon", "center", "scale", "beta_initializer", "gamma_initializer", "beta_regularizer", "gamma_regularizer", "beta_constraint", "gamma_constraint", "trainable", "name"], "open": true, "native": "tf.keras.layers.LayerNormalization", "v1": "tf.keras.layers.LayerNormalization"}
tf.keras.layers.LeakyReLU: {"kind": "callable", "parameters": ["alpha"], "open": true, "native": "tf.keras.layers.LeakyReLU", "v1": "tf.keras.layers.LeakyReLU"}
tf.keras.layers.LocallyConnected1D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "implementation"], "open": true}
tf.keras.layers.LocallyConnected2D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "implementation"], "open": true}
tf.keras.layers.Masking: {"kind": "callable", "parameters": ["mask_value"], "open": true, "native": "tf.keras.layers.Masking", "v1": "tf.keras.layers.Masking"}
tf.keras.layers.MaxPool1D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format"], "open": true, "native": "tf.keras.layers.MaxPool1D", "v1": "tf.keras.layers.MaxPool1D"}
tf.keras.layers.MaxPool2D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format"], "open": true, "native": "tf.keras.layers.MaxPool2D", "v1": "tf.keras.layers.MaxPool2D"}
tf.keras.layers.MaxPool3D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format"], "open": true, "native": "tf.keras.layers.MaxPool3D", "v1": "tf.keras.layers.MaxPool3D"}
tf.keras.layers.Maximum: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.layers.Maximum", "v1": "tf.keras.layers.Maximum"}
tf.keras.layers.Minimum: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.layers.Minimum", "v1": "tf.keras.layers.Minimum"}
tf.keras.layers.Multiply: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.layers.Multiply", "v1": "tf.keras.layers.Multiply"}
tf.keras.layers.PReLU: {"kind": "callable", "parameters": ["alpha_initializer", "alpha_regularizer", "alpha_constraint", "shared_axes"], "open": true, "native": "tf.keras.layers.PReLU", "v1": "tf.keras.layers.PReLU"}
tf.keras.layers.Permute: {"kind": "callable", "parameters": ["dims"], "open": true, "native": "tf.keras.layers.Permute", "v1": "tf.keras.layers.Permute"}
tf.keras.layers.RNN: {"kind": "callable", "parameters": ["cell", "return_sequences", "return_state", "go_backwards", "stateful", "unroll", "time_major"], "open": true, "native": "tf.keras.layers.RNN", "v1": "tf.keras.layers.RNN"}
tf.keras.layers.ReLU: {"kind": "callable", "parameters": ["max_value", "negative_slope", "threshold"], "open": true, "native": "tf.keras.layers.ReLU", "v1": "tf.keras.layers.ReLU"}
tf.keras.layers.RepeatVector: {"kind": "callable", "parameters": ["n"], "open": true, "native": "tf.keras.layers.RepeatVector", "v1": "tf.keras.layers.RepeatVector"}
tf.keras.layers.Reshape: {"kind": "callable", "parameters": ["target_shape"], "open": true, "native": "tf.keras.layers.Reshape", "v1": "tf.keras.layers.Reshape"}
tf.keras.layers.SeparableConv1D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "depth_multiplier", "activation", "use_bias", "depthwise_initializer", "pointwise_initializer", "bias_initializer", "depthwise_regularizer", "pointwise_regularizer", "bias_regularizer", "activity_regularizer", "depthwise_constraint", "pointwise_constraint", "bias_constraint"], "open": true, "native": "tf.keras.layers.SeparableConv1D", "v1": "tf.keras.layers.SeparableConv1D"}
tf.keras.layers.SeparableConv2D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "depth_multiplier", "activation", "use_bias", "depthwise_initializer", "pointwise_initializer", "bias_initializer", "depthwise_regularizer", "pointwise_regularizer", "bias_regularizer", "activity_regularizer", "depthwise_constraint", "pointwise_constraint", "bias_constraint"], "open": true, "native": "tf.keras.layers.SeparableConv2D", "v1": "tf.keras.layers.SeparableConv2D"}
tf.keras.layers.SimpleRNN: {"kind": "callable", "parameters": ["units", "activation", "use_bias", "kernel_initializer", "recurrent_initializer", "bias_initializer", "kernel_regularizer", "recurrent_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "recurrent_constraint", "bias_constraint", "dropout", "recurrent_dropout", "return_sequences", "return_state", "go_backwards", "stateful", "unroll"], "open": true, "native": "tf.keras.layers.SimpleRNN", "v1": "tf.keras.layers.SimpleRNN"}
tf.keras.layers.SimpleRNNCell: {"kind": "callable", "parameters": ["units", "activation", "use_bias", "kernel_initializer", "recurrent_initializer", "bias_initializer", "kernel_regularizer", "recurrent_regularizer", "bias_regularizer", "kernel_constraint", "recurrent_constraint", "bias_constraint", "dropout", "recurrent_dropout"], "open": true, "native": "tf.keras.layers.SimpleRNNCell", "v1": "tf.keras.layers.SimpleRNNCell"}
tf.keras.layers.Softmax: {"kind": "callable", "parameters": ["axis"], "open": true, "native": "tf.keras.layers.Softmax", "v1": "tf.keras.layers.Softmax"}
tf.keras.layers.SpatialDropout1D: {"kind": "callable", "parameters": ["rate"], "open": true, "native": "tf.keras.layers.SpatialDropout1D", "v1": "tf.keras.layers.SpatialDropout1D"}
tf.keras.layers.SpatialDropout2D: {"kind": "callable", "parameters": ["rate", "data_format"], "open": true, "native": "tf.keras.layers.SpatialDropout2D", "v1": "tf.keras.layers.SpatialDropout2D"}
tf.keras.layers.SpatialDropout3D: {"kind": "callable", "parameters": ["rate", "data_format"], "open": true, "native": "tf.keras.layers.SpatialDropout3D", "v1": "tf.keras.layers.SpatialDropout3D"}
tf.keras.layers.StackedRNNCells: {"kind": "callable", "parameters": ["cells"], "open": true, "native": "tf.keras.layers.StackedRNNCells", "v1": "tf.keras.layers.StackedRNNCells"}
tf.keras.layers.Subtract: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.layers.Subtract", "v1": "tf.keras.layers.Subtract"}
tf.keras.layers.ThresholdedReLU: {"kind": "callable", "parameters": ["theta"], "open": true, "native": "tf.keras.layers.ThresholdedReLU", "v1": "tf.keras.layers.ThresholdedReLU"}
tf.keras.layers.TimeDistributed: {"kind": "callable", "parameters": ["layer"], "open": true, "native": "tf.keras.layers.TimeDistributed", "v1": "tf.keras.layers.TimeDistributed"}
tf.keras.layers.UpSampling1D: {"kind": "callable", "parameters": ["size"], "open": true, "native": "tf.keras.layers.UpSampling1D", "v1": "tf.keras.layers.UpSampling1D"}
tf.keras.layers.UpSampling2D: {"kind": "callable", "parameters": ["size", "data_format", "interpolation"], "open": true, "native": "tf.keras.layers.UpSampling2D", "v1": "tf.keras.layers.UpSampling2D"}
tf.keras.layers.UpSampling3D: {"kind": "callable", "parameters": ["size", "data_format"], "open": true, "native": "tf.keras.layers.UpSampling3D", "v1": "tf.keras.layers.UpSampling3D"}
tf.keras.layers.Wrapper: {"kind": "callable", "parameters": ["layer"], "open": true, "native": "tf.keras.layers.Wrapper", "v1": "tf.keras.layers.Wrapper"}
tf.keras.layers.ZeroPadding1D: {"kind": "callable", "parameters": ["padding"], "open": true, "native": "tf.keras.layers.ZeroPadding1D", "v1": "tf.keras.layers.ZeroPadding1D"}
tf.keras.layers.ZeroPadding2D: {"kind": "callable", "parameters": ["padding", "data_format"], "open": true, "native": "tf.keras.layers.ZeroPadding2D", "v1": "tf.keras.layers.ZeroPadding2D"}
tf.keras.layers.ZeroPadding3D: {"kind": "callable", "parameters": ["padding", "data_format"], "open": true, "native": "tf.keras.layers.ZeroPadding3D", "v1": "tf.keras.layers.ZeroPadding3D"}
tf.keras.layers.add: {"kind": "callable", "parameters": ["inputs"], "open": true, "native": "tf.keras.layers.add", "v1": "tf.keras.layers.add"}
tf.keras.layers.average: {"kind": "callable", "parameters": ["inputs"], "open": true, "native": "tf.keras.layers.average", "v1": "tf.keras.layers.average"}
tf.keras.layers.concatenate: {"kind": "callable", "parameters": ["inputs", "axis"], "open": true, "native": "tf.keras.layers.concatenate", "v1": "tf.keras.layers.concatenate"}
tf.keras.layers.deserialize: {"kind": "callable", "parameters": ["config", "custom_objects"], "native": "tf.keras.layers.deserialize", "v1": "tf.keras.layers.deserialize"}
tf.keras.layers.dot: {"kind": "callable", "parameters": ["inputs", "axes", "normalize"], "open": true, "native": "tf.keras.layers.dot", "v1": "tf.keras.layers.dot"}
tf.keras.layers.maximum: {"kind": "callable", "parameters": ["inputs"], "open": true, "native": "tf.keras.layers.maximum", "v1": "tf.keras.layers.maximum"}
tf.keras.layers.minimum: {"kind": "callable", "parameters": ["inputs"], "open": true, "native": "tf.keras.layers.minimum", "v1": "tf.keras.layers.minimum"}
tf.keras.layers.multiply: {"kind": "callable", "parameters": ["inputs"], "open": true, "native": "tf.keras.layers.multiply", "v1": "tf.keras.layers.multiply"}
tf.keras.layers.serialize: {"kind": "callable", "parameters": ["layer"], "native": "tf.keras.layers.serialize", "v1": "tf.keras.layers.serialize"}
tf.keras.layers.subtract: {"kind": "callable", "parameters": ["inputs"], "open": true, "native": "tf.keras.layers.subtract", "v1": "tf.keras.layers.subtract"}
tf.keras.losses: {"kind": "module", "native": "tf.keras.losses", "v1": "tf.keras.losses"}
tf.keras.losses.BinaryCrossentropy: {"kind": "callable", "parameters": ["from_logits", "label_smoothing", "reduction", "name"], "native": "tf.losses.BinaryCrossentropy", "v1": "tf.keras.losses.BinaryCrossentropy"}
tf.keras.losses.CategoricalCrossentropy: {"kind": "callable", "parameters": ["from_logits", "label_smoothing", "reduction", "name"], "native": "tf.losses.CategoricalCrossentropy", "v1": "tf.keras.losses.CategoricalCrossentropy"}
tf.keras.losses.CategoricalHinge: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.CategoricalHinge", "v1": "tf.keras.losses.CategoricalHinge"}
tf.keras.losses.CosineSimilarity: {"kind": "callable", "parameters": ["axis", "reduction", "name"], "native": "tf.losses.CosineSimilarity", "v1": "tf.keras.losses.CosineSimilarity"}
tf.keras.losses.Hinge: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.Hinge", "v1": "tf.keras.losses.Hinge"}
tf.keras.losses.Huber: {"kind": "callable", "parameters": ["delta", "reduction", "name"], "native": "tf.losses.Huber", "v1": "tf.keras.losses.Huber"}
tf.keras.losses.KLD: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.losses.KLD", "v1": "tf.keras.losses.KLD"}
tf.keras.losses.KLDivergence: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.KLDivergence", "v1": "tf.keras.losses.KLDivergence"}
tf.keras.losses.LogCosh: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.LogCosh", "v1": "tf.keras.losses.LogCosh"}
tf.keras.losses.Loss: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.Loss", "v1": "tf.keras.losses.Loss"}
tf.keras.losses.MAE: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.losses.MAE", "v1": "tf.keras.losses.MAE"}
tf.keras.losses.MAPE: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.losses.MAPE", "v1": "tf.keras.losses.MAPE"}
tf.keras.losses.MSE: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.losses.MSE", "v1": "tf.keras.losses.MSE"}
tf.keras.losses.MSLE: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.losses.MSLE", "v1": "tf.keras.losses.MSLE"}
tf.keras.losses.MeanAbsoluteError: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.MeanAbsoluteError", "v1": "tf.keras.losses.MeanAbsoluteError"}
tf.keras.losses.MeanAbsolutePercentageError: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.MeanAbsolutePercentageError", "v1": "tf.keras.losses.MeanAbsolutePercentageError"}
tf.keras.losses.MeanSquaredError: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.MeanSquaredError", "v1": "tf.keras.losses.MeanSquaredError"}
tf.keras.losses.MeanSquaredLogarithmicError: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.MeanSquaredLogarithmicError", "v1": "tf.keras.losses.MeanSquaredLogarithmicError"}
tf.keras.losses.Poisson: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.Poisson", "v1": "tf.keras.losses.Poisson"}
tf.keras.losses.SparseCategoricalCrossentropy: {"kind": "callable", "parameters": ["from_logits", "reduction", "name"], "native": "tf.losses.SparseCategoricalCrossentropy", "v1": "tf.keras.losses.SparseCategoricalCrossentropy"}
tf.keras.losses.SquaredHinge: {"kind": "callable", "parameters": ["reduction", "name"], "native": "tf.losses.SquaredHinge", "v1": "tf.keras.losses.SquaredHinge"}
tf.keras.losses.binary_crossentropy: {"kind": "callable", "parameters": ["y_true", "y_pred", "from_logits", "label_smoothing"], "native": "tf.losses.binary_crossentropy", "v1": "tf.keras.losses.binary_crossentropy"}
tf.keras.losses.categorical_crossentropy: {"kind": "callable", "parameters": ["y_true", "y_pred", "from_logits", "label_smoothing"], "native": "tf.losses.categorical_crossentropy", "v1": "tf.keras.losses.categorical_crossentropy"}
tf.keras.losses.categorical_hinge: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.losses.categorical_hinge", "v1": "tf.keras.losses.categorical_hinge"}
tf.keras.losses.cosine: {"kind": "callable", "parameters": ["y_true", "y_pred", "axis"], "native": "tf.losses.cosine_similarity", "v1": "tf.keras.losses.cosine_similarity"}
tf.keras.losses.deserialize: {"kind": "callable", "parameters": ["name", "custom_objects"], "native": "tf.losses.deserialize", "v1": "tf.keras.losses.deserialize"}
tf.keras.losses.get: {"kind": "callable", "parameters": ["identifier"], "native": "tf.losses.get", "v1": "tf.keras.losses.get"}
tf.keras.losses.hinge: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.losses.hinge", "v1": "tf.keras.losses.hinge"}
tf.keras.losses.logcosh: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.losses.logcosh", "v1": "tf.keras.losses.logcosh"}
tf.keras.losses.poisson: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.losses.poisson", "v1": "tf.keras.losses.poisson"}
tf.keras.losses.serialize: {"kind": "callable", "parameters": ["loss"], "native": "tf.losses.serialize", "v1": "tf.keras.losses.serialize"}
tf.keras.losses.sparse_categorical_crossentropy: {"kind": "callable", "parameters": ["y_true", "y_pred", "from_logits", "axis"], "native": "tf.losses.sparse_categorical_crossentropy", "v1": "tf.keras.losses.sparse_categorical_crossentropy"}
tf.keras.losses.squared_hinge: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.losses.squared_hinge", "v1": "tf.keras.losses.squared_hinge"}
tf.keras.metrics: {"kind": "module", "native": "tf.keras.metrics", "v1": "tf.keras.metrics"}
tf.keras.metrics.AUC: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.AUC", "v1": "tf.keras.metrics.AUC"}
tf.keras.metrics.Accuracy: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.Accuracy", "v1": "tf.keras.metrics.Accuracy"}
tf.keras.metrics.BinaryAccuracy: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.BinaryAccuracy", "v1": "tf.keras.metrics.BinaryAccuracy"}
tf.keras.metrics.BinaryCrossentropy: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.BinaryCrossentropy", "v1": "tf.keras.metrics.BinaryCrossentropy"}
tf.keras.metrics.CategoricalAccuracy: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.CategoricalAccuracy", "v1": "tf.keras.metrics.CategoricalAccuracy"}
tf.keras.metrics.CategoricalCrossentropy: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.CategoricalCrossentropy", "v1": "tf.keras.metrics.CategoricalCrossentropy"}
tf.keras.metrics.CategoricalHinge: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.CategoricalHinge", "v1": "tf.keras.metrics.CategoricalHinge"}
tf.keras.metrics.CosineSimilarity: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.CosineSimilarity", "v1": "tf.keras.metrics.CosineSimilarity"}
tf.keras.metrics.FalseNegatives: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.FalseNegatives", "v1": "tf.keras.metrics.FalseNegatives"}
tf.keras.metrics.FalsePositives: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.FalsePositives", "v1": "tf.keras.metrics.FalsePositives"}
tf.keras.metrics.Hinge: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.Hinge", "v1": "tf.keras.metrics.Hinge"}
tf.keras.metrics.KLDivergence: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.KLDivergence", "v1": "tf.keras.metrics.KLDivergence"}
tf.keras.metrics.LogCoshError: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.LogCoshError", "v1": "tf.keras.metrics.LogCoshError"}
tf.keras.metrics.Mean: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.Mean", "v1": "tf.keras.metrics.Mean"}
tf.keras.metrics.MeanAbsoluteError: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.MeanAbsoluteError", "v1": "tf.keras.metrics.MeanAbsoluteError"}
tf.keras.metrics.MeanAbsolutePercentageError: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.MeanAbsolutePercentageError", "v1": "tf.keras.metrics.MeanAbsolutePercentageError"}
tf.keras.metrics.MeanIoU: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.MeanIoU", "v1": "tf.keras.metrics.MeanIoU"}
tf.keras.metrics.MeanRelativeError: {"kind": "callable", "parameters": [], "open": true}
tf.keras.metrics.MeanSquaredError: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.MeanSquaredError", "v1": "tf.keras.metrics.MeanSquaredError"}
tf.keras.metrics.MeanSquaredLogarithmicError: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.MeanSquaredLogarithmicError", "v1": "tf.keras.metrics.MeanSquaredLogarithmicError"}
tf.keras.metrics.MeanTensor: {"kind": "callable", "parameters": [], "open": true}
tf.keras.metrics.Metric: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.Metric", "v1": "tf.keras.metrics.Metric"}
tf.keras.metrics.Poisson: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.Poisson", "v1": "tf.keras.metrics.Poisson"}
tf.keras.metrics.Precision: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.Precision", "v1": "tf.keras.metrics.Precision"}
tf.keras.metrics.Recall: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.Recall", "v1": "tf.keras.metrics.Recall"}
tf.keras.metrics.RootMeanSquaredError: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.RootMeanSquaredError", "v1": "tf.keras.metrics.RootMeanSquaredError"}
tf.keras.metrics.SensitivityAtSpecificity: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.SensitivityAtSpecificity", "v1": "tf.keras.metrics.SensitivityAtSpecificity"}
tf.keras.metrics.SparseCategoricalAccuracy: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.SparseCategoricalAccuracy", "v1": "tf.keras.metrics.SparseCategoricalAccuracy"}
tf.keras.metrics.SparseCategoricalCrossentropy: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.SparseCategoricalCrossentropy", "v1": "tf.keras.metrics.SparseCategoricalCrossentropy"}
tf.keras.metrics.SparseTopKCategoricalAccuracy: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.SparseTopKCategoricalAccuracy", "v1": "tf.keras.metrics.SparseTopKCategoricalAccuracy"}
tf.keras.metrics.SpecificityAtSensitivity: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.SpecificityAtSensitivity", "v1": "tf.keras.metrics.SpecificityAtSensitivity"}
tf.keras.metrics.SquaredHinge: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.SquaredHinge", "v1": "tf.keras.metrics.SquaredHinge"}
tf.keras.metrics.Sum: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.Sum", "v1": "tf.keras.metrics.Sum"}
tf.keras.metrics.TopKCategoricalAccuracy: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.TopKCategoricalAccuracy", "v1": "tf.keras.metrics.TopKCategoricalAccuracy"}
tf.keras.metrics.TrueNegatives: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.TrueNegatives", "v1": "tf.keras.metrics.TrueNegatives"}
tf.keras.metrics.TruePositives: {"kind": "callable", "parameters": [], "open": true, "native": "tf.metrics.TruePositives", "v1": "tf.keras.metrics.TruePositives"}
tf.keras.metrics.binary_accuracy: {"kind": "callable", "parameters": ["y_true", "y_pred", "threshold"], "native": "tf.metrics.binary_accuracy", "v1": "tf.keras.metrics.binary_accuracy"}
tf.keras.metrics.categorical_accuracy: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.metrics.categorical_accuracy", "v1": "tf.keras.metrics.categorical_accuracy"}
tf.keras.metrics.deserialize: {"kind": "callable", "parameters": ["config", "custom_objects"], "native": "tf.metrics.deserialize", "v1": "tf.keras.metrics.deserialize"}
tf.keras.metrics.get: {"kind": "callable", "parameters": ["identifier"], "native": "tf.metrics.get", "v1": "tf.keras.metrics.get"}
tf.keras.metrics.serialize: {"kind": "callable", "parameters": ["metric"], "native": "tf.metrics.serialize", "v1": "tf.keras.metrics.serialize"}
tf.keras.metrics.sparse_categorical_accuracy: {"kind": "callable", "parameters": ["y_true", "y_pred"], "native": "tf.metrics.sparse_categorical_accuracy", "v1": "tf.keras.metrics.sparse_categorical_accuracy"}
tf.keras.metrics.sparse_top_k_categorical_accuracy: {"kind": "callable", "parameters": ["y_true", "y_pred", "k"], "native": "tf.metrics.sparse_top_k_categorical_accuracy", "v1": "tf.keras.metrics.sparse_top_k_categorical_accuracy"}
tf.keras.metrics.top_k_categorical_accuracy: {"kind": "callable", "parameters": ["y_true", "y_pred", "k"], "native": "tf.metrics.top_k_categorical_accuracy", "v1": "tf.keras.metrics.top_k_categorical_accuracy"}
tf.keras.mixed_precision: {"kind": "module", "native": "tf.keras.mixed_precision", "v1": "tf.keras.mixed_precision"}
tf.keras.mixed_precision.experimental: {"kind": "module"}
tf.keras.mixed_precision.experimental.LossScaleOptimizer: {"kind": "callable", "parameters": ["opt", "loss_scale"]}
tf.keras.mixed_precision.experimental.Policy: {"kind": "callable", "parameters": ["name", "loss_scale"]}
tf.keras.mixed_precision.experimental.global_policy: {"kind": "callable", "parameters": []}
tf.keras.mixed_precision.experimental.set_policy: {"kind": "callable", "parameters": ["policy"]}
tf.keras.models: {"kind": "module", "native": "tf.keras.models", "v1": "tf.keras.models"}
tf.keras.models.clone_model: {"kind": "callable", "parameters": ["model", "input_tensors", "clone_function"], "native": "tf.keras.models.clone_model", "v1": "tf.keras.models.clone_model"}
tf.keras.models.load_model: {"kind": "callable", "parameters": ["filepath", "custom_objects", "compile"], "native": "tf.keras.models.load_model", "v1": "tf.keras.models.load_model"}
tf.keras.models.model_from_config: {"kind": "callable", "parameters": ["config", "custom_objects"]}
tf.keras.models.model_from_json: {"kind": "callable", "parameters": ["json_string", "custom_objects"], "native": "tf.keras.models.model_from_json", "v1": "tf.keras.models.model_from_json"}
tf.keras.models.model_from_yaml: {"kind": "callable", "parameters": ["yaml_string", "custom_objects"]}
tf.keras.models.save_model: {"kind": "callable", "parameters": ["model", "filepath", "overwrite", "include_optimizer", "save_format", "signatures"], "native": "tf.keras.models.save_model", "v1": "tf.keras.models.save_model"}
tf.keras.optimizers: {"kind": "module", "native": "tf.keras.optimizers", "v1": "tf.keras.optimizers"}
tf.keras.optimizers.Adadelta: {"kind": "callable", "parameters": ["learning_rate", "rho", "epsilon", "name"], "open": true, "native": "tf.optimizers.Adadelta", "v1": "tf.keras.optimizers.Adadelta"}
tf.keras.optimizers.Adagrad: {"kind": "callable", "parameters": ["learning_rate", "initial_accumulator_value", "epsilon", "name"], "open": true, "native": "tf.optimizers.Adagrad", "v1": "tf.keras.optimizers.Adagrad"}
tf.keras.optimizers.Adam: {"kind": "callable", "parameters": ["learning_rate", "beta_1", "beta_2", "epsilon", "amsgrad", "name"], "open": true, "native": "tf.optimizers.Adam", "v1": "tf.keras.optimizers.Adam"}
tf.keras.optimizers.Adamax: {"kind": "callable", "parameters": ["learning_rate", "beta_1", "beta_2", "epsilon", "name"], "open": true, "native": "tf.optimizers.Adamax", "v1": "tf.keras.optimizers.Adamax"}
tf.keras.optimizers.Ftrl: {"kind": "callable", "parameters": ["learning_rate", "learning_rate_power", "initial_accumulator_value", "l1_regularization_strength", "l2_regularization_strength", "name", "l2_shrinkage_regularization_strength"], "open": true, "native": "tf.optimizers.Ftrl", "v1": "tf.keras.optimizers.Ftrl"}
tf.keras.optimizers.Nadam: {"kind": "callable", "parameters": ["learning_rate", "beta_1", "beta_2", "epsilon", "name"], "open": true, "native": "tf.optimizers.Nadam", "v1": "tf.keras.optimizers.Nadam"}
tf.keras.optimizers.Optimizer: {"kind": "callable", "parameters": ["name"], "open": true, "native": "tf.optimizers.Optimizer", "v1": "tf.keras.optimizers.Optimizer"}
tf.keras.optimizers.RMSprop: {"kind": "callable", "parameters": ["learning_rate", "rho", "momentum", "epsilon", "centered", "name"], "open": true, "native": "tf.optimizers.RMSprop", "v1": "tf.keras.optimizers.RMSprop"}
tf.keras.optimizers.SGD: {"kind": "callable", "parameters": ["learning_rate", "momentum", "nesterov", "name"], "open": true, "native": "tf.optimizers.SGD", "v1": "tf.keras.optimizers.SGD"}
tf.keras.optimizers.deserialize: {"kind": "callable", "parameters": ["config", "custom_objects"], "native": "tf.optimizers.deserialize", "v1": "tf.keras.optimizers.deserialize"}
tf.keras.optimizers.get: {"kind": "callable", "parameters": ["identifier"], "native": "tf.optimizers.get", "v1": "tf.keras.optimizers.get"}
tf.keras.optimizers.schedules: {"kind": "module", "native": "tf.optimizers.schedules", "v1": "tf.keras.optimizers.schedules"}
tf.keras.optimizers.schedules.ExponentialDecay: {"kind": "callable", "parameters": ["initial_learning_rate", "decay_steps", "decay_rate", "staircase", "name"], "native": "tf.optimizers.schedules.ExponentialDecay", "v1": "tf.keras.optimizers.schedules.ExponentialDecay"}
tf.keras.optimizers.schedules.InverseTimeDecay: {"kind": "callable", "parameters": ["initial_learning_rate", "decay_steps", "decay_rate", "staircase", "name"], "native": "tf.optimizers.schedules.InverseTimeDecay", "v1": "tf.keras.optimizers.schedules.InverseTimeDecay"}
tf.keras.optimizers.schedules.LearningRateSchedule: {"kind": "callable", "parameters": [], "native": "tf.optimizers.schedules.LearningRateSchedule", "v1": "tf.keras.optimizers.schedules.LearningRateSchedule"}
tf.keras.optimizers.schedules.PiecewiseConstantDecay: {"kind": "callable", "parameters": ["boundaries", "values", "name"], "native": "tf.optimizers.schedules.PiecewiseConstantDecay", "v1": "tf.keras.optimizers.schedules.PiecewiseConstantDecay"}
tf.keras.optimizers.schedules.PolynomialDecay: {"kind": "callable", "parameters": ["initial_learning_rate", "decay_steps", "end_learning_rate", "power", "cycle", "name"], "native": "tf.optimizers.schedules.PolynomialDecay", "v1": "tf.keras.optimizers.schedules.PolynomialDecay"}
tf.keras.optimizers.schedules.deserialize: {"kind": "callable", "parameters": ["config", "custom_objects"], "native": "tf.optimizers.schedules.deserialize", "v1": "tf.keras.optimizers.schedules.deserialize"}
tf.keras.optimizers.schedules.serialize: {"kind": "callable", "parameters": ["learning_rate_schedule"], "native": "tf.optimizers.schedules.serialize", "v1": "tf.keras.optimizers.schedules.serialize"}
tf.keras.optimizers.serialize: {"kind": "callable", "parameters": ["optimizer"], "native": "tf.optimizers.serialize", "v1": "tf.keras.optimizers.serialize"}
tf.keras.preprocessing: {"kind": "module", "native": "tf.keras.preprocessing", "v1": "tf.keras.preprocessing"}
tf.keras.preprocessing.image: {"kind": "module", "native": "tf.keras.preprocessing.image", "v1": "tf.keras.preprocessing.image"}
tf.keras.preprocessing.image.DirectoryIterator: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.preprocessing.image.DirectoryIterator", "v1": "tf.keras.preprocessing.image.DirectoryIterator"}
tf.keras.preprocessing.image.ImageDataGenerator: {"kind": "callable", "parameters": ["featurewise_center", "samplewise_center", "featurewise_std_normalization", "samplewise_std_normalization", "zca_whitening", "zca_epsilon", "rotation_range", "width_shift_range", "height_shift_range", "brightness_range", "shear_range", "zoom_range", "channel_shift_range", "fill_mode", "cval", "horizontal_flip", "vertical_flip", "rescale", "preprocessing_function", "data_format", "validation_split", "dtype"], "native": "tf.keras.preprocessing.image.ImageDataGenerator", "v1": "tf.keras.preprocessing.image.ImageDataGenerator"}
tf.keras.preprocessing.image.Iterator: {"kind": "callable", "parameters": ["n", "batch_size", "shuffle", "seed"], "native": "tf.keras.preprocessing.image.Iterator", "v1": "tf.keras.preprocessing.image.Iterator"}
tf.keras.preprocessing.image.NumpyArrayIterator: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.preprocessing.image.NumpyArrayIterator", "v1": "tf.keras.preprocessing.image.NumpyArrayIterator"}
tf.keras.preprocessing.image.apply_affine_transform: {"kind": "callable", "parameters": ["x", "theta", "tx", "ty", "shear", "zx", "zy", "row_axis", "col_axis", "channel_axis", "fill_mode", "cval", "order"], "native": "tf.keras.preprocessing.image.apply_affine_transform", "v1": "tf.keras.preprocessing.image.apply_affine_transform"}
tf.keras.preprocessing.image.apply_brightness_shift: {"kind": "callable", "parameters": ["x", "brightness"], "native": "tf.keras.preprocessing.image.apply_brightness_shift", "v1": "tf.keras.preprocessing.image.apply_brightness_shift"}
tf.keras.preprocessing.image.apply_channel_shift: {"kind": "callable", "parameters": ["x", "intensity", "channel_axis"], "native": "tf.keras.preprocessing.image.apply_channel_shift", "v1": "tf.keras.preprocessing.image.apply_channel_shift"}
tf.keras.preprocessing.image.array_to_img: {"kind": "callable", "parameters": ["x", "data_format", "scale", "dtype"], "native": "tf.keras.utils.array_to_img", "v1": "tf.keras.preprocessing.image.array_to_img"}
tf.keras.preprocessing.image.img_to_array: {"kind": "callable", "parameters": ["img", "data_format", "dtype"], "native": "tf.keras.utils.img_to_array", "v1": "tf.keras.preprocessing.image.img_to_array"}
tf.keras.preprocessing.image.load_img: {"kind": "callable", "parameters": ["path", "grayscale", "color_mode", "target_size", "interpolation"], "native": "tf.keras.utils.load_img", "v1": "tf.keras.preprocessing.image.load_img"}
tf.keras.preprocessing.image.random_brightness: {"kind": "callable", "parameters": ["x", "brightness_range"], "native": "tf.keras.preprocessing.image.random_brightness", "v1": "tf.keras.preprocessing.image.random_brightness"}
tf.keras.preprocessing.image.random_channel_shift: {"kind": "callable", "parameters": ["x", "intensity_range", "channel_axis"], "native": "tf.keras.preprocessing.image.random_channel_shift", "v1": "tf.keras.preprocessing.image.random_channel_shift"}
tf.keras.preprocessing.image.random_rotation: {"kind": "callable", "parameters": ["x", "rg", "row_axis", "col_axis", "channel_axis", "fill_mode", "cval", "interpolation_order"], "native": "tf.keras.preprocessing.image.random_rotation", "v1": "tf.keras.preprocessing.image.random_rotation"}
tf.keras.preprocessing.image.random_shear: {"kind": "callable", "parameters": ["x", "intensity", "row_axis", "col_axis", "channel_axis", "fill_mode", "cval", "interpolation_order"], "native": "tf.keras.preprocessing.image.random_shear", "v1": "tf.keras.preprocessing.image.random_shear"}
tf.keras.preprocessing.image.random_shift: {"kind": "callable", "parameters": ["x", "wrg", "hrg", "row_axis", "col_axis", "channel_axis", "fill_mode", "cval", "interpolation_order"], "native": "tf.keras.preprocessing.image.random_shift", "v1": "tf.keras.preprocessing.image.random_shift"}
tf.keras.preprocessing.image.random_zoom: {"kind": "callable", "parameters": ["x", "zoom_range", "row_axis", "col_axis", "channel_axis", "fill_mode", "cval", "interpolation_order"], "native": "tf.keras.preprocessing.image.random_zoom", "v1": "tf.keras.preprocessing.image.random_zoom"}
tf.keras.preprocessing.image.save_img: {"kind": "callable", "parameters": ["path", "x", "data_format", "file_format", "scale"], "open": true, "native": "tf.keras.utils.save_img", "v1": "tf.keras.preprocessing.image.save_img"}
tf.keras.preprocessing.sequence: {"kind": "module", "native": "tf.keras.preprocessing.sequence", "v1": "tf.keras.preprocessing.sequence"}
tf.keras.preprocessing.sequence.TimeseriesGenerator: {"kind": "callable", "parameters": ["data", "targets", "length", "sampling_rate", "stride", "start_index", "end_index", "shuffle", "reverse", "batch_size"], "native": "tf.keras.preprocessing.sequence.TimeseriesGenerator", "v1": "tf.keras.preprocessing.sequence.TimeseriesGenerator"}
tf.keras.preprocessing.sequence.make_sampling_table: {"kind": "callable", "parameters": ["size", "sampling_factor"], "native": "tf.keras.preprocessing.sequence.make_sampling_table", "v1": "tf.keras.preprocessing.sequence.make_sampling_table"}
tf.keras.preprocessing.sequence.pad_sequences: {"kind": "callable", "parameters": ["sequences", "maxlen", "dtype", "padding", "truncating", "value"], "native": "tf.keras.utils.pad_sequences", "v1": "tf.keras.preprocessing.sequence.pad_sequences"}
tf.keras.preprocessing.sequence.skipgrams: {"kind": "callable", "parameters": ["sequence", "vocabulary_size", "window_size", "negative_samples", "shuffle", "categorical", "sampling_table", "seed"], "native": "tf.keras.preprocessing.sequence.skipgrams", "v1": "tf.keras.preprocessing.sequence.skipgrams"}
tf.keras.preprocessing.text: {"kind": "module", "native": "tf.keras.preprocessing.text", "v1": "tf.keras.preprocessing.text"}
tf.keras.preprocessing.text.Tokenizer: {"kind": "callable", "parameters": ["num_words", "filters", "lower", "split", "char_level", "oov_token", "document_count"], "open": true, "native": "tf.keras.preprocessing.text.Tokenizer", "v1": "tf.keras.preprocessing.text.Tokenizer"}
tf.keras.preprocessing.text.hashing_trick: {"kind": "callable", "parameters": ["text", "n", "hash_function", "filters", "lower", "split"], "native": "tf.keras.preprocessing.text.hashing_trick", "v1": "tf.keras.preprocessing.text.hashing_trick"}
tf.keras.preprocessing.text.one_hot: {"kind": "callable", "parameters": ["text", "n", "filters", "lower", "split"], "native": "tf.keras.preprocessing.text.one_hot", "v1": "tf.keras.preprocessing.text.one_hot"}
tf.keras.preprocessing.text.text_to_word_sequence: {"kind": "callable", "parameters": ["text", "filters", "lower", "split"], "native": "tf.keras.preprocessing.text.text_to_word_sequence", "v1": "tf.keras.preprocessing.text.text_to_word_sequence"}
tf.keras.regularizers: {"kind": "module", "native": "tf.keras.regularizers", "v1": "tf.keras.regularizers"}
tf.keras.regularizers.L1L2: {"kind": "callable", "parameters": ["l1", "l2"], "native": "tf.keras.regularizers.L1L2", "v1": "tf.keras.regularizers.L1L2"}
tf.keras.regularizers.Regularizer: {"kind": "callable", "parameters": [], "native": "tf.keras.Regularizer", "v1": "tf.keras.regularizers.Regularizer"}
tf.keras.regularizers.deserialize: {"kind": "callable", "parameters": ["config", "custom_objects"], "native": "tf.keras.regularizers.deserialize", "v1": "tf.keras.regularizers.deserialize"}
tf.keras.regularizers.get: {"kind": "callable", "parameters": ["identifier"], "native": "tf.keras.regularizers.get", "v1": "tf.keras.regularizers.get"}
tf.keras.regularizers.l1: {"kind": "callable", "parameters": ["l"], "native": "tf.keras.regularizers.l1", "v1": "tf.keras.regularizers.l1"}
tf.keras.regularizers.l1_l2: {"kind": "callable", "parameters": ["l1", "l2"], "native": "tf.keras.regularizers.l1_l2", "v1": "tf.keras.regularizers.l1_l2"}
tf.keras.regularizers.l2: {"kind": "callable", "parameters": ["l"], "native": "tf.keras.regularizers.l2", "v1": "tf.keras.regularizers.l2"}
tf.keras.regularizers.serialize: {"kind": "callable", "parameters": ["regularizer"], "native": "tf.keras.regularizers.serialize", "v1": "tf.keras.regularizers.serialize"}
tf.keras.utils: {"kind": "module", "native": "tf.keras.utils", "v1": "tf.keras.utils"}
tf.keras.utils.CustomObjectScope: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.utils.CustomObjectScope", "v1": "tf.keras.utils.CustomObjectScope"}
tf.keras.utils.GeneratorEnqueuer: {"kind": "callable", "parameters": ["sequence", "use_multiprocessing", "random_seed"]}
tf.keras.utils.HDF5Matrix: {"kind": "callable", "parameters": ["datapath", "dataset", "start", "end", "normalizer"]}
tf.keras.utils.OrderedEnqueuer: {"kind": "callable", "parameters": ["sequence", "use_multiprocessing", "shuffle"]}
tf.keras.utils.Progbar: {"kind": "callable", "parameters": ["target", "width", "verbose", "interval", "stateful_metrics", "unit_name"], "native": "tf.keras.utils.Progbar", "v1": "tf.keras.utils.Progbar"}
tf.keras.utils.Sequence: {"kind": "callable", "parameters": [], "native": "tf.keras.utils.Sequence", "v1": "tf.keras.utils.Sequence"}
tf.keras.utils.SequenceEnqueuer: {"kind": "callable", "parameters": ["sequence", "use_multiprocessing"]}
tf.keras.utils.convert_all_kernels_in_model: {"kind": "callable", "parameters": ["model"]}
tf.keras.utils.custom_object_scope: {"kind": "callable", "parameters": [], "open": true, "native": "tf.keras.utils.custom_object_scope", "v1": "tf.keras.utils.custom_object_scope"}
tf.keras.utils.deserialize_keras_object: {"kind": "callable", "parameters": ["identifier", "module_objects", "custom_objects", "printable_module_name"], "native": "tf.keras.utils.deserialize_keras_object", "v1": "tf.keras.utils.deserialize_keras_object"}
tf.keras.utils.get_custom_objects: {"kind": "callable", "parameters": [], "native": "tf.keras.utils.get_custom_objects", "v1": "tf.keras.utils.get_custom_objects"}
tf.keras.utils.get_file: {"kind": "callable", "parameters": ["fname", "origin", "untar", "md5_hash", "file_hash", "cache_subdir", "hash_algorithm", "extract", "archive_format", "cache_dir"], "native": "tf.keras.utils.get_file", "v1": "tf.keras.utils.get_file"}
tf.keras.utils.get_source_inputs: {"kind": "callable", "parameters": ["tensor", "layer", "node_index"], "native": "tf.keras.utils.get_source_inputs", "v1": "tf.keras.utils.get_source_inputs"}
tf.keras.utils.model_to_dot: {"kind": "callable", "parameters": ["model", "show_shapes", "show_layer_names", "rankdir", "expand_nested", "dpi", "subgraph"], "native": "tf.keras.utils.model_to_dot", "v1": "tf.keras.utils.model_to_dot"}
tf.keras.utils.multi_gpu_model: {"kind": "callable", "parameters": ["model", "gpus", "cpu_merge", "cpu_relocation"]}
tf.keras.utils.normalize: {"kind": "callable", "parameters": ["x", "axis", "order"], "native": "tf.keras.utils.normalize", "v1": "tf.keras.utils.normalize"}
tf.keras.utils.plot_model: {"kind": "callable", "parameters": ["model", "to_file", "show_shapes", "show_layer_names", "rankdir", "expand_nested", "dpi"], "native": "tf.keras.utils.plot_model", "v1": "tf.keras.utils.plot_model"}
tf.keras.utils.serialize_keras_object: {"kind": "callable", "parameters": ["instance"], "native": "tf.keras.utils.serialize_keras_object", "v1": "tf.keras.utils.serialize_keras_object"}
tf.keras.utils.to_categorical: {"kind": "callable", "parameters": ["y", "num_classes", "dtype"], "native": "tf.keras.utils.to_categorical", "v1": "tf.keras.utils.to_categorical"}
tf.keras.wrappers: {"kind": "module", "native": "tf.keras.wrappers", "v1": "tf.keras.wrappers"}
tf.keras.wrappers.scikit_learn: {"kind": "module"}
tf.keras.wrappers.scikit_learn.KerasClassifier: {"kind": "callable", "parameters": ["build_fn"], "open": true}
tf.keras.wrappers.scikit_learn.KerasRegressor: {"kind": "callable", "parameters": ["build_fn"], "open": true}
tf.layers: {"kind": "module", "v1": "tf.layers"}
tf.layers.AveragePooling1D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format", "name"], "open": true}
tf.layers.AveragePooling2D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format", "name"], "open": true}
tf.layers.AveragePooling3D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format", "name"], "open": true}
tf.layers.BatchNormalization: {"kind": "callable", "parameters": ["axis", "momentum", "epsilon", "center", "scale", "beta_initializer", "gamma_initializer", "moving_mean_initializer", "moving_variance_initializer", "beta_regularizer", "gamma_regularizer", "beta_constraint", "gamma_constraint", "renorm", "renorm_clipping", "renorm_momentum", "fused", "trainable", "virtual_batch_size", "adjustment", "name"], "open": true}
tf.layers.Conv1D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name"], "open": true}
tf.layers.Conv2D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name"], "open": true}
tf.layers.Conv2DTranspose: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name"], "open": true}
tf.layers.Conv3D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name"], "open": true}
tf.layers.Conv3DTranspose: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name"], "open": true}
tf.layers.Dense: {"kind": "callable", "parameters": ["units", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name"], "open": true}
tf.layers.Dropout: {"kind": "callable", "parameters": ["rate", "noise_shape", "seed", "name"], "open": true}
tf.layers.Flatten: {"kind": "callable", "parameters": ["data_format"], "open": true}
tf.layers.InputSpec: {"kind": "callable", "parameters": ["dtype", "shape", "ndim", "max_ndim", "min_ndim", "axes"], "native": "tf.keras.InputSpec", "v1": "tf.keras.layers.InputSpec"}
tf.layers.Layer: {"kind": "callable", "parameters": ["trainable", "name", "dtype"], "open": true}
tf.layers.MaxPooling1D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format", "name"], "open": true}
tf.layers.MaxPooling2D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format", "name"], "open": true}
tf.layers.MaxPooling3D: {"kind": "callable", "parameters": ["pool_size", "strides", "padding", "data_format", "name"], "open": true}
tf.layers.SeparableConv1D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "depth_multiplier", "activation", "use_bias", "depthwise_initializer", "pointwise_initializer", "bias_initializer", "depthwise_regularizer", "pointwise_regularizer", "bias_regularizer", "activity_regularizer", "depthwise_constraint", "pointwise_constraint", "bias_constraint", "trainable", "name"], "open": true}
tf.layers.SeparableConv2D: {"kind": "callable", "parameters": ["filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "depth_multiplier", "activation", "use_bias", "depthwise_initializer", "pointwise_initializer", "bias_initializer", "depthwise_regularizer", "pointwise_regularizer", "bias_regularizer", "activity_regularizer", "depthwise_constraint", "pointwise_constraint", "bias_constraint", "trainable", "name"], "open": true}
tf.layers.average_pooling1d: {"kind": "callable", "parameters": ["inputs", "pool_size", "strides", "padding", "data_format", "name"]}
tf.layers.average_pooling2d: {"kind": "callable", "parameters": ["inputs", "pool_size", "strides", "padding", "data_format", "name"]}
tf.layers.average_pooling3d: {"kind": "callable", "parameters": ["inputs", "pool_size", "strides", "padding", "data_format", "name"]}
tf.layers.batch_normalization: {"kind": "callable", "parameters": ["inputs", "axis", "momentum", "epsilon", "center", "scale", "beta_initializer", "gamma_initializer", "moving_mean_initializer", "moving_variance_initializer", "beta_regularizer", "gamma_regularizer", "beta_constraint", "gamma_constraint", "training", "trainable", "name", "reuse", "renorm", "renorm_clipping", "renorm_momentum", "fused", "virtual_batch_size", "adjustment"]}
tf.layers.conv1d: {"kind": "callable", "parameters": ["inputs", "filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name", "reuse"]}
tf.layers.conv2d: {"kind": "callable", "parameters": ["inputs", "filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name", "reuse"]}
tf.layers.conv2d_transpose: {"kind": "callable", "parameters": ["inputs", "filters", "kernel_size", "strides", "padding", "data_format", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name", "reuse"]}
tf.layers.conv3d: {"kind": "callable", "parameters": ["inputs", "filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name", "reuse"]}
tf.layers.conv3d_transpose: {"kind": "callable", "parameters": ["inputs", "filters", "kernel_size", "strides", "padding", "data_format", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name", "reuse"]}
tf.layers.dense: {"kind": "callable", "parameters": ["inputs", "units", "activation", "use_bias", "kernel_initializer", "bias_initializer", "kernel_regularizer", "bias_regularizer", "activity_regularizer", "kernel_constraint", "bias_constraint", "trainable", "name", "reuse"]}
tf.layers.dropout: {"kind": "callable", "parameters": ["inputs", "rate", "noise_shape", "seed", "training", "name"]}
tf.layers.experimental: {"kind": "module"}
tf.layers.experimental.keras_style_scope: {"kind": "callable", "parameters": []}
tf.layers.experimental.set_keras_style: {"kind": "callable", "parameters": []}
tf.layers.flatten: {"kind": "callable", "parameters": ["inputs", "name", "data_format"]}
tf.layers.max_pooling1d: {"kind": "callable", "parameters": ["inputs", "pool_size", "strides", "padding", "data_format", "name"]}
tf.layers.max_pooling2d: {"kind": "callable", "parameters": ["inputs", "pool_size", "strides", "padding", "data_format", "name"]}
tf.layers.max_pooling3d: {"kind": "callable", "parameters": ["inputs", "pool_size", "strides", "padding", "data_format", "name"]}
tf.layers.separable_conv1d: {"kind": "callable", "parameters": ["inputs", "filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "depth_multiplier", "activation", "use_bias", "depthwise_initializer", "pointwise_initializer", "bias_initializer", "depthwise_regularizer", "pointwise_regularizer", "bias_regularizer", "activity_regularizer", "depthwise_constraint", "pointwise_constraint", "bias_constraint", "trainable", "name", "reuse"]}
tf.layers.separable_conv2d: {"kind": "callable", "parameters": ["inputs", "filters", "kernel_size", "strides", "padding", "data_format", "dilation_rate", "depth_multiplier", "activation", "use_bias", "depthwise_initializer", "pointwise_initializer", "bias_initializer", "depthwise_regularizer", "pointwise_regularizer", "bias_regularizer", "activity_regularizer", "depthwise_constraint", "pointwise_constraint", "bias_constraint", "trainable", "name", "reuse"]}
tf.lbeta: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.lbeta", "v1": "tf.lbeta"}
tf.less: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.less", "v1": "tf.less"}
tf.less_equal: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.less_equal", "v1": "tf.less_equal"}
tf.lgamma: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.lgamma", "v1": "tf.lgamma"}
tf.linalg: {"kind": "module", "namesake": "tf.linalg", "v1": "tf.linalg"}
tf.linalg.LinearOperator: {"kind": "callable", "parameters": ["dtype", "graph_parents", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperator", "v1": "tf.linalg.LinearOperator"}
tf.linalg.LinearOperatorAdjoint: {"kind": "callable", "parameters": ["operator", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorAdjoint", "v1": "tf.linalg.LinearOperatorAdjoint"}
tf.linalg.LinearOperatorBlockDiag: {"kind": "callable", "parameters": ["operators", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorBlockDiag", "v1": "tf.linalg.LinearOperatorBlockDiag"}
tf.linalg.LinearOperatorCirculant: {"kind": "callable", "parameters": ["spectrum", "input_output_dtype", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorCirculant", "v1": "tf.linalg.LinearOperatorCirculant"}
tf.linalg.LinearOperatorCirculant2D: {"kind": "callable", "parameters": ["spectrum", "input_output_dtype", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorCirculant2D", "v1": "tf.linalg.LinearOperatorCirculant2D"}
tf.linalg.LinearOperatorCirculant3D: {"kind": "callable", "parameters": ["spectrum", "input_output_dtype", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorCirculant3D", "v1": "tf.linalg.LinearOperatorCirculant3D"}
tf.linalg.LinearOperatorComposition: {"kind": "callable", "parameters": ["operators", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorComposition", "v1": "tf.linalg.LinearOperatorComposition"}
tf.linalg.LinearOperatorDiag: {"kind": "callable", "parameters": ["diag", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorDiag", "v1": "tf.linalg.LinearOperatorDiag"}
tf.linalg.LinearOperatorFullMatrix: {"kind": "callable", "parameters": ["matrix", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorFullMatrix", "v1": "tf.linalg.LinearOperatorFullMatrix"}
tf.linalg.LinearOperatorHouseholder: {"kind": "callable", "parameters": ["reflection_axis", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorHouseholder", "v1": "tf.linalg.LinearOperatorHouseholder"}
tf.linalg.LinearOperatorIdentity: {"kind": "callable", "parameters": ["num_rows", "batch_shape", "dtype", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "assert_proper_shapes", "name"], "native": "tf.linalg.LinearOperatorIdentity", "v1": "tf.linalg.LinearOperatorIdentity"}
tf.linalg.LinearOperatorInversion: {"kind": "callable", "parameters": ["operator", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorInversion", "v1": "tf.linalg.LinearOperatorInversion"}
tf.linalg.LinearOperatorKronecker: {"kind": "callable", "parameters": ["operators", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorKronecker", "v1": "tf.linalg.LinearOperatorKronecker"}
tf.linalg.LinearOperatorLowRankUpdate: {"kind": "callable", "parameters": ["base_operator", "u", "diag_update", "v", "is_diag_update_positive", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorLowRankUpdate", "v1": "tf.linalg.LinearOperatorLowRankUpdate"}
tf.linalg.LinearOperatorLowerTriangular: {"kind": "callable", "parameters": ["tril", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorLowerTriangular", "v1": "tf.linalg.LinearOperatorLowerTriangular"}
tf.linalg.LinearOperatorScaledIdentity: {"kind": "callable", "parameters": ["num_rows", "multiplier", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "assert_proper_shapes", "name"], "native": "tf.linalg.LinearOperatorScaledIdentity", "v1": "tf.linalg.LinearOperatorScaledIdentity"}
tf.linalg.LinearOperatorToeplitz: {"kind": "callable", "parameters": ["col", "row", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "name"], "native": "tf.linalg.LinearOperatorToeplitz", "v1": "tf.linalg.LinearOperatorToeplitz"}
tf.linalg.LinearOperatorZeros: {"kind": "callable", "parameters": ["num_rows", "num_columns", "batch_shape", "dtype", "is_non_singular", "is_self_adjoint", "is_positive_definite", "is_square", "assert_proper_shapes", "name"], "native": "tf.linalg.LinearOperatorZeros", "v1": "tf.linalg.LinearOperatorZeros"}
tf.linalg.adjoint: {"kind": "callable", "parameters": ["matrix", "name"], "native": "tf.linalg.adjoint", "v1": "tf.linalg.adjoint"}
tf.linalg.expm: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.linalg.expm", "v1": "tf.linalg.expm"}
tf.linalg.logdet: {"kind": "callable", "parameters": ["matrix", "name"], "native": "tf.linalg.logdet", "v1": "tf.linalg.logdet"}
tf.linalg.logm: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.linalg.logm", "v1": "tf.linalg.logm"}
tf.linalg.lu: {"kind": "callable", "parameters": ["input", "output_idx_type", "name"], "native": "tf.linalg.lu", "v1": "tf.linalg.lu"}
tf.linalg.matrix_rank: {"kind": "callable", "parameters": ["a", "tol", "validate_args", "name"], "native": "tf.linalg.matrix_rank", "v1": "tf.linalg.matrix_rank"}
tf.linalg.matvec: {"kind": "callable", "parameters": ["a", "b", "transpose_a", "adjoint_a", "a_is_sparse", "b_is_sparse", "name"], "native": "tf.linalg.matvec", "v1": "tf.linalg.matvec"}
tf.linalg.normalize: {"kind": "callable", "parameters": ["tensor", "ord", "axis", "name"], "native": "tf.linalg.normalize", "v1": "tf.linalg.normalize"}
tf.linalg.pinv: {"kind": "callable", "parameters": ["a", "rcond", "validate_args", "name"], "native": "tf.linalg.pinv", "v1": "tf.linalg.pinv"}
tf.linalg.slogdet: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.linalg.slogdet", "v1": "tf.linalg.slogdet"}
tf.linalg.tridiagonal_matmul: {"kind": "callable", "parameters": ["diagonals", "rhs", "diagonals_format", "name"], "native": "tf.linalg.tridiagonal_matmul", "v1": "tf.linalg.tridiagonal_matmul"}
tf.linalg.tridiagonal_solve: {"kind": "callable", "parameters": ["diagonals", "rhs", "diagonals_format", "transpose_rhs", "conjugate_rhs", "name", "partial_pivoting"], "native": "tf.linalg.tridiagonal_solve", "v1": "tf.linalg.tridiagonal_solve"}
tf.linspace: {"kind": "callable", "parameters": ["start", "stop", "num", "name"], "native": "tf.linspace", "v1": "tf.linspace"}
tf.lite: {"kind": "module", "namesake": "tf.lite", "v1": "tf.lite"}
tf.lite.Interpreter: {"kind": "callable", "parameters": ["model_path", "model_content", "experimental_delegates"], "native": "tf.lite.Interpreter", "v1": "tf.lite.Interpreter"}
tf.lite.OpHint: {"kind": "callable", "parameters": ["function_name", "level", "children_inputs_mappings"], "open": true, "v1": "tf.lite.OpHint"}
tf.lite.OpsSet: {"kind": "callable", "parameters": ["value", "names", "module", "qualname", "type", "start"], "native": "tf.lite.OpsSet", "v1": "tf.lite.OpsSet"}
tf.lite.Optimize: {"kind": "callable", "parameters": ["value", "names", "module", "qualname", "type", "start"], "native": "tf.lite.Optimize", "v1": "tf.lite.Optimize"}
tf.lite.RepresentativeDataset: {"kind": "callable", "parameters": ["input_gen"], "native": "tf.lite.RepresentativeDataset", "v1": "tf.lite.RepresentativeDataset"}
tf.lite.TFLiteConverter: {"kind": "callable", "parameters": ["graph_def", "input_tensors", "output_tensors", "input_arrays_with_shape", "output_arrays", "experimental_debug_info_func"], "namesake": "tf.lite.TFLiteConverter", "v1": "tf.lite.TFLiteConverter"}
tf.lite.TargetSpec: {"kind": "callable", "parameters": ["supported_ops", "supported_types"], "native": "tf.lite.TargetSpec", "v1": "tf.lite.TargetSpec"}
tf.lite.TocoConverter: {"kind": "callable", "parameters": [], "v1": "tf.lite.TocoConverter"}
tf.lite.constants: {"kind": "module", "v1": "tf.lite.constants"}
tf.lite.constants.GRAPHVIZ_DOT: {"kind": "constant", "v1": "tf.lite.constants.GRAPHVIZ_DOT"}
tf.lite.constants.TFLITE: {"kind": "constant", "v1": "tf.lite.constants.TFLITE"}
tf.lite.experimental: {"kind": "module", "namesake": "tf.lite.experimental", "v1": "tf.lite.experimental"}
tf.lite.experimental.convert_op_hints_to_stubs: {"kind": "callable", "parameters": ["session", "graph_def", "write_callback"], "v1": "tf.lite.experimental.convert_op_hints_to_stubs"}
tf.lite.experimental.get_potentially_supported_ops: {"kind": "callable", "parameters": []}
tf.lite.experimental.load_delegate: {"kind": "callable", "parameters": ["library", "options"], "native": "tf.lite.experimental.load_delegate", "v1": "tf.lite.experimental.load_delegate"}
tf.lite.experimental.nn: {"kind": "module"}
tf.lite.experimental.nn.TFLiteLSTMCell: {"kind": "callable", "parameters": ["num_units", "use_peepholes", "cell_clip", "initializer", "num_proj", "proj_clip", "num_unit_shards", "num_proj_shards", "forget_bias", "state_is_tuple", "activation", "reuse", "name", "dtype"]}
tf.lite.experimental.nn.TfLiteRNNCell: {"kind": "callable", "parameters": ["num_units", "activation", "reuse", "name", "dtype"], "open": true}
tf.lite.experimental.nn.dynamic_rnn: {"kind": "callable", "parameters": ["cell", "inputs", "sequence_length", "initial_state", "dtype", "parallel_iterations", "swap_memory", "time_major", "scope"]}
tf.lite.toco_convert: {"kind": "callable", "parameters": ["input_data", "input_tensors", "output_tensors"], "open": true, "v1": "tf.lite.toco_convert"}
tf.load_file_system_library: {"kind": "callable", "parameters": ["library_filename"], "v1": "tf.load_file_system_library"}
tf.load_library: {"kind": "callable", "parameters": ["library_location"], "native": "tf.load_library", "v1": "tf.load_library"}
tf.load_op_library: {"kind": "callable", "parameters": ["library_filename"], "native": "tf.load_op_library", "v1": "tf.load_op_library"}
tf.local_variables: {"kind": "callable", "parameters": ["scope"], "v1": "tf.local_variables"}
tf.local_variables_initializer: {"kind": "callable", "parameters": [], "v1": "tf.local_variables_initializer"}
tf.log: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.log", "v1": "tf.log"}
tf.log1p: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.log1p", "v1": "tf.log1p"}
tf.log_sigmoid: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.log_sigmoid", "v1": "tf.log_sigmoid"}
tf.logging: {"kind": "module", "v1": "tf.logging"}
tf.logging.DEBUG: {"kind": "constant", "v1": "tf.logging.DEBUG"}
tf.logging.ERROR: {"kind": "constant", "v1": "tf.logging.ERROR"}
tf.logging.FATAL: {"kind": "constant", "v1": "tf.logging.FATAL"}
tf.logging.INFO: {"kind": "constant", "v1": "tf.logging.INFO"}
tf.logging.TaskLevelStatusMessage: {"kind": "callable", "parameters": ["msg"], "v1": "tf.logging.TaskLevelStatusMessage"}
tf.logging.WARN: {"kind": "constant", "v1": "tf.logging.WARN"}
tf.logging.debug: {"kind": "callable", "parameters": ["msg"], "open": true, "v1": "tf.logging.debug"}
tf.logging.error: {"kind": "callable", "parameters": ["msg"], "open": true, "v1": "tf.logging.error"}
tf.logging.fatal: {"kind": "callable", "parameters": ["msg"], "open": true, "v1": "tf.logging.fatal"}
tf.logging.flush: {"kind": "callable", "parameters": [], "v1": "tf.logging.flush"}
tf.logging.get_verbosity: {"kind": "callable", "parameters": [], "v1": "tf.logging.get_verbosity"}
tf.logging.info: {"kind": "callable", "parameters": ["msg"], "open": true, "v1": "tf.logging.info"}
tf.logging.log: {"kind": "callable", "parameters": ["level", "msg"], "open": true, "v1": "tf.logging.log"}
tf.logging.log_every_n: {"kind": "callable", "parameters": ["level", "msg", "n"], "open": true, "v1": "tf.logging.log_every_n"}
tf.logging.log_first_n: {"kind": "callable", "parameters": ["level", "msg", "n"], "open": true, "v1": "tf.logging.log_first_n"}
tf.logging.log_if: {"kind": "callable", "parameters": ["level", "msg", "condition"], "open": true, "v1": "tf.logging.log_if"}
tf.logging.set_verbosity: {"kind": "callable", "parameters": ["v"], "v1": "tf.logging.set_verbosity"}
tf.logging.vlog: {"kind": "callable", "parameters": ["level", "msg"], "open": true, "v1": "tf.logging.vlog"}
tf.logging.warn: {"kind": "callable", "parameters": ["msg"], "open": true, "v1": "tf.logging.warn"}
tf.logging.warning: {"kind": "callable", "parameters": ["msg"], "open": true, "v1": "tf.logging.warning"}
tf.logical_and: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.logical_and", "v1": "tf.logical_and"}
tf.logical_not: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.logical_not", "v1": "tf.logical_not"}
tf.logical_or: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.logical_or", "v1": "tf.logical_or"}
tf.logical_xor: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.math.logical_xor", "v1": "tf.logical_xor"}
tf.lookup: {"kind": "module", "namesake": "tf.lookup", "v1": "tf.lookup"}
tf.lookup.KeyValueTensorInitializer: {"kind": "callable", "parameters": ["keys", "values", "key_dtype", "value_dtype", "name"], "native": "tf.lookup.KeyValueTensorInitializer", "v1": "tf.lookup.KeyValueTensorInitializer"}
tf.lookup.StaticHashTable: {"kind": "callable", "parameters": ["initializer", "default_value", "name"], "namesake": "tf.lookup.StaticHashTable", "v1": "tf.lookup.StaticHashTable"}
tf.lookup.StaticVocabularyTable: {"kind": "callable", "parameters": ["initializer", "num_oov_buckets", "lookup_key_dtype", "name"], "namesake": "tf.lookup.StaticVocabularyTable", "v1": "tf.lookup.StaticVocabularyTable"}
tf.lookup.TextFileIndex: {"kind": "callable", "parameters": [], "native": "tf.lookup.TextFileIndex", "v1": "tf.lookup.TextFileIndex"}
tf.lookup.TextFileInitializer: {"kind": "callable", "parameters": ["filename", "key_dtype", "key_index", "value_dtype", "value_index", "vocab_size", "delimiter", "name"], "native": "tf.lookup.TextFileInitializer", "v1": "tf.lookup.TextFileInitializer"}
tf.lookup.experimental: {"kind": "module", "namesake": "tf.lookup.experimental", "v1": "tf.lookup.experimental"}
tf.lookup.experimental.DenseHashTable: {"kind": "callable", "parameters": ["key_dtype", "value_dtype", "default_value", "empty_key", "deleted_key", "initial_num_buckets", "name", "checkpoint"], "native": "tf.lookup.experimental.DenseHashTable", "v1": "tf.lookup.experimental.DenseHashTable"}
tf.losses: {"kind": "module", "namesake": "tf.losses", "v1": "tf.losses"}
tf.losses.Reduction: {"kind": "callable", "parameters": [], "namesake": "tf.losses.Reduction", "v1": "tf.losses.Reduction"}
tf.losses.absolute_difference: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "scope", "loss_collection", "reduction"], "v1": "tf.losses.absolute_difference"}
tf.losses.add_loss: {"kind": "callable", "parameters": ["loss", "loss_collection"], "v1": "tf.losses.add_loss"}
tf.losses.compute_weighted_loss: {"kind": "callable", "parameters": ["losses", "weights", "scope", "loss_collection", "reduction"], "v1": "tf.losses.compute_weighted_loss"}
tf.losses.cosine_distance: {"kind": "callable", "parameters": ["labels", "predictions", "axis", "weights", "scope", "loss_collection", "reduction", "dim"], "v1": "tf.losses.cosine_distance"}
tf.losses.get_losses: {"kind": "callable", "parameters": ["scope", "loss_collection"], "v1": "tf.losses.get_losses"}
tf.losses.get_regularization_loss: {"kind": "callable", "parameters": ["scope", "name"], "v1": "tf.losses.get_regularization_loss"}
tf.losses.get_regularization_losses: {"kind": "callable", "parameters": ["scope"], "v1": "tf.losses.get_regularization_losses"}
tf.losses.get_total_loss: {"kind": "callable", "parameters": ["add_regularization_losses", "name", "scope"], "v1": "tf.losses.get_total_loss"}
tf.losses.hinge_loss: {"kind": "callable", "parameters": ["labels", "logits", "weights", "scope", "loss_collection", "reduction"], "v1": "tf.losses.hinge_loss"}
tf.losses.huber_loss: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "delta", "scope", "loss_collection", "reduction"], "v1": "tf.losses.huber_loss"}
tf.losses.log_loss: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "epsilon", "scope", "loss_collection", "reduction"], "v1": "tf.losses.log_loss"}
tf.losses.mean_pairwise_squared_error: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "scope", "loss_collection"], "v1": "tf.losses.mean_pairwise_squared_error"}
tf.losses.mean_squared_error: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "scope", "loss_collection", "reduction"], "v1": "tf.losses.mean_squared_error"}
tf.losses.sigmoid_cross_entropy: {"kind": "callable", "parameters": ["multi_class_labels", "logits", "weights", "label_smoothing", "scope", "loss_collection", "reduction"], "v1": "tf.losses.sigmoid_cross_entropy"}
tf.losses.softmax_cross_entropy: {"kind": "callable", "parameters": ["onehot_labels", "logits", "weights", "label_smoothing", "scope", "loss_collection", "reduction"], "v1": "tf.losses.softmax_cross_entropy"}
tf.losses.sparse_softmax_cross_entropy: {"kind": "callable", "parameters": ["labels", "logits", "weights", "scope", "loss_collection", "reduction"], "v1": "tf.losses.sparse_softmax_cross_entropy"}
tf.make_ndarray: {"kind": "callable", "parameters": ["tensor"], "native": "tf.make_ndarray", "v1": "tf.make_ndarray"}
tf.make_template: {"kind": "callable", "parameters": ["name_", "func_", "create_scope_now_", "unique_name_", "custom_getter_"], "open": true, "v1": "tf.make_template"}
tf.make_tensor_proto: {"kind": "callable", "parameters": ["values", "dtype", "shape", "verify_shape", "allow_broadcast"], "native": "tf.make_tensor_proto", "v1": "tf.make_tensor_proto"}
tf.manip: {"kind": "module", "v1": "tf.manip"}
tf.map_fn: {"kind": "callable", "parameters": ["fn", "elems", "dtype", "parallel_iterations", "back_prop", "swap_memory", "infer_shape", "name"], "namesake": "tf.map_fn", "v1": "tf.map_fn"}
tf.matching_files: {"kind": "callable", "parameters": ["pattern", "name"], "native": "tf.io.matching_files", "v1": "tf.matching_files"}
tf.math: {"kind": "module", "namesake": "tf.math", "v1": "tf.math"}
tf.math.bessel_i0: {"kind": "callable", "parameters": ["x", "name"], "namesake": "tf.math.bessel_i0", "v1": "tf.math.bessel_i0"}
tf.math.bessel_i0e: {"kind": "callable", "parameters": ["x", "name"], "namesake": "tf.math.bessel_i0e", "v1": "tf.math.bessel_i0e"}
tf.math.bessel_i1: {"kind": "callable", "parameters": ["x", "name"], "namesake": "tf.math.bessel_i1", "v1": "tf.math.bessel_i1"}
tf.math.bessel_i1e: {"kind": "callable", "parameters": ["x", "name"], "namesake": "tf.math.bessel_i1e", "v1": "tf.math.bessel_i1e"}
tf.math.cumulative_logsumexp: {"kind": "callable", "parameters": ["x", "axis", "exclusive", "reverse", "name"], "native": "tf.math.cumulative_logsumexp", "v1": "tf.math.cumulative_logsumexp"}
tf.math.multiply_no_nan: {"kind": "callable", "parameters": ["x", "y", "name"], "namesake": "tf.math.multiply_no_nan", "v1": "tf.math.multiply_no_nan"}
tf.math.nextafter: {"kind": "callable", "parameters": ["x1", "x2", "name"], "native": "tf.math.nextafter", "v1": "tf.math.nextafter"}
tf.math.polyval: {"kind": "callable", "parameters": ["coeffs", "x", "name"], "native": "tf.math.polyval", "v1": "tf.math.polyval"}
tf.math.reciprocal_no_nan: {"kind": "callable", "parameters": ["x", "name"], "namesake": "tf.math.reciprocal_no_nan", "v1": "tf.math.reciprocal_no_nan"}
tf.math.reduce_euclidean_norm: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name"], "namesake": "tf.math.reduce_euclidean_norm", "v1": "tf.math.reduce_euclidean_norm"}
tf.math.reduce_std: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name"], "namesake": "tf.math.reduce_std", "v1": "tf.math.reduce_std"}
tf.math.reduce_variance: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name"], "namesake": "tf.math.reduce_variance", "v1": "tf.math.reduce_variance"}
tf.math.xdivy: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.math.xdivy", "v1": "tf.math.xdivy"}
tf.math.xlogy: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.math.xlogy", "v1": "tf.math.xlogy"}
tf.matmul: {"kind": "callable", "parameters": ["a", "b", "transpose_a", "transpose_b", "adjoint_a", "adjoint_b", "a_is_sparse", "b_is_sparse", "name"], "native": "tf.matmul", "v1": "tf.matmul"}
tf.matrix_band_part: {"kind": "callable", "parameters": ["input", "num_lower", "num_upper", "name"], "native": "tf.linalg.band_part", "v1": "tf.matrix_band_part"}
tf.matrix_determinant: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.linalg.det", "v1": "tf.matrix_determinant"}
tf.matrix_diag: {"kind": "callable", "parameters": ["diagonal", "name", "k", "num_rows", "num_cols", "padding_value"], "native": "tf.linalg.diag", "v1": "tf.matrix_diag"}
tf.matrix_diag_part: {"kind": "callable", "parameters": ["input", "name", "k", "padding_value"], "native": "tf.linalg.diag_part", "v1": "tf.matrix_diag_part"}
tf.matrix_inverse: {"kind": "callable", "parameters": ["input", "adjoint", "name"], "native": "tf.linalg.inv", "v1": "tf.matrix_inverse"}
tf.matrix_set_diag: {"kind": "callable", "parameters": ["input", "diagonal", "name", "k"], "native": "tf.linalg.set_diag", "v1": "tf.matrix_set_diag"}
tf.matrix_solve: {"kind": "callable", "parameters": ["matrix", "rhs", "adjoint", "name"], "native": "tf.linalg.solve", "v1": "tf.matrix_solve"}
tf.matrix_solve_ls: {"kind": "callable", "parameters": ["matrix", "rhs", "l2_regularizer", "fast", "name"], "native": "tf.linalg.lstsq", "v1": "tf.matrix_solve_ls"}
tf.matrix_square_root: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.matrix_square_root", "v1": "tf.matrix_square_root"}
tf.matrix_transpose: {"kind": "callable", "parameters": ["a", "name", "conjugate"], "native": "tf.linalg.matrix_transpose", "v1": "tf.matrix_transpose"}
tf.matrix_triangular_solve: {"kind": "callable", "parameters": ["matrix", "rhs", "lower", "adjoint", "name"], "native": "tf.linalg.triangular_solve", "v1": "tf.matrix_triangular_solve"}
tf.maximum: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.maximum", "v1": "tf.maximum"}
tf.meshgrid: {"kind": "callable", "parameters": [], "open": true, "native": "tf.meshgrid", "v1": "tf.meshgrid"}
tf.metrics: {"kind": "module", "namesake": "tf.metrics", "v1": "tf.metrics"}
tf.metrics.accuracy: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.accuracy"}
tf.metrics.auc: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "num_thresholds", "metrics_collections", "updates_collections", "curve", "name", "summation_method", "thresholds"], "v1": "tf.metrics.auc"}
tf.metrics.average_precision_at_k: {"kind": "callable", "parameters": ["labels", "predictions", "k", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.average_precision_at_k"}
tf.metrics.false_negatives: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.false_negatives"}
tf.metrics.false_negatives_at_thresholds: {"kind": "callable", "parameters": ["labels", "predictions", "thresholds", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.false_negatives_at_thresholds"}
tf.metrics.false_positives: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.false_positives"}
tf.metrics.false_positives_at_thresholds: {"kind": "callable", "parameters": ["labels", "predictions", "thresholds", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.false_positives_at_thresholds"}
tf.metrics.mean: {"kind": "callable", "parameters": ["values", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.mean"}
tf.metrics.mean_absolute_error: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.mean_absolute_error"}
tf.metrics.mean_cosine_distance: {"kind": "callable", "parameters": ["labels", "predictions", "dim", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.mean_cosine_distance"}
tf.metrics.mean_iou: {"kind": "callable", "parameters": ["labels", "predictions", "num_classes", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.mean_iou"}
tf.metrics.mean_per_class_accuracy: {"kind": "callable", "parameters": ["labels", "predictions", "num_classes", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.mean_per_class_accuracy"}
tf.metrics.mean_relative_error: {"kind": "callable", "parameters": ["labels", "predictions", "normalizer", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.mean_relative_error"}
tf.metrics.mean_squared_error: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.mean_squared_error"}
tf.metrics.mean_tensor: {"kind": "callable", "parameters": ["values", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.mean_tensor"}
tf.metrics.percentage_below: {"kind": "callable", "parameters": ["values", "threshold", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.percentage_below"}
tf.metrics.precision: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.precision"}
tf.metrics.precision_at_k: {"kind": "callable", "parameters": ["labels", "predictions", "k", "class_id", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.precision_at_k"}
tf.metrics.precision_at_thresholds: {"kind": "callable", "parameters": ["labels", "predictions", "thresholds", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.precision_at_thresholds"}
tf.metrics.precision_at_top_k: {"kind": "callable", "parameters": ["labels", "predictions_idx", "k", "class_id", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.precision_at_top_k"}
tf.metrics.recall: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.recall"}
tf.metrics.recall_at_k: {"kind": "callable", "parameters": ["labels", "predictions", "k", "class_id", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.recall_at_k"}
tf.metrics.recall_at_thresholds: {"kind": "callable", "parameters": ["labels", "predictions", "thresholds", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.recall_at_thresholds"}
tf.metrics.recall_at_top_k: {"kind": "callable", "parameters": ["labels", "predictions_idx", "k", "class_id", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.recall_at_top_k"}
tf.metrics.root_mean_squared_error: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.root_mean_squared_error"}
tf.metrics.sensitivity_at_specificity: {"kind": "callable", "parameters": ["labels", "predictions", "specificity", "weights", "num_thresholds", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.sensitivity_at_specificity"}
tf.metrics.sparse_average_precision_at_k: {"kind": "callable", "parameters": ["labels", "predictions", "k", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.sparse_average_precision_at_k"}
tf.metrics.sparse_precision_at_k: {"kind": "callable", "parameters": ["labels", "predictions", "k", "class_id", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.sparse_precision_at_k"}
tf.metrics.specificity_at_sensitivity: {"kind": "callable", "parameters": ["labels", "predictions", "sensitivity", "weights", "num_thresholds", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.specificity_at_sensitivity"}
tf.metrics.true_negatives: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.true_negatives"}
tf.metrics.true_negatives_at_thresholds: {"kind": "callable", "parameters": ["labels", "predictions", "thresholds", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.true_negatives_at_thresholds"}
tf.metrics.true_positives: {"kind": "callable", "parameters": ["labels", "predictions", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.true_positives"}
tf.metrics.true_positives_at_thresholds: {"kind": "callable", "parameters": ["labels", "predictions", "thresholds", "weights", "metrics_collections", "updates_collections", "name"], "v1": "tf.metrics.true_positives_at_thresholds"}
tf.min_max_variable_partitioner: {"kind": "callable", "parameters": ["max_partitions", "axis", "min_slice_size", "bytes_per_string_element"], "v1": "tf.min_max_variable_partitioner"}
tf.minimum: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.minimum", "v1": "tf.minimum"}
tf.mod: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.math.mod", "v1": "tf.mod"}
tf.model_variables: {"kind": "callable", "parameters": ["scope"], "v1": "tf.model_variables"}
tf.moving_average_variables: {"kind": "callable", "parameters": ["scope"], "v1": "tf.moving_average_variables"}
tf.multinomial: {"kind": "callable", "parameters": ["logits", "num_samples", "seed", "name", "output_dtype"], "v1": "tf.multinomial"}
tf.multiply: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.multiply", "v1": "tf.multiply"}
tf.name_scope: {"kind": "callable", "parameters": ["name", "default_name", "values"], "native": "tf.keras.backend.name_scope", "v1": "tf.name_scope"}
tf.negative: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.negative", "v1": "tf.negative"}
tf.nest: {"kind": "module", "namesake": "tf.nest", "v1": "tf.nest"}
tf.nest.assert_same_structure: {"kind": "callable", "parameters": ["nest1", "nest2", "check_types", "expand_composites"], "native": "tf.nest.assert_same_structure", "v1": "tf.nest.assert_same_structure"}
tf.nest.flatten: {"kind": "callable", "parameters": ["structure", "expand_composites"], "native": "tf.nest.flatten", "v1": "tf.nest.flatten"}
tf.nest.is_nested: {"kind": "callable", "parameters": ["seq"], "native": "tf.nest.is_nested", "v1": "tf.nest.is_nested"}
tf.nest.map_structure: {"kind": "callable", "parameters": ["func"], "open": true, "native": "tf.nest.map_structure", "v1": "tf.nest.map_structure"}
tf.nest.pack_sequence_as: {"kind": "callable", "parameters": ["structure", "flat_sequence", "expand_composites"], "native": "tf.nest.pack_sequence_as", "v1": "tf.nest.pack_sequence_as"}
tf.newaxis: {"kind": "constant", "native": "tf.newaxis", "v1": "tf.newaxis"}
tf.nn: {"kind": "module", "namesake": "tf.nn", "v1": "tf.nn"}
tf.nn.all_candidate_sampler: {"kind": "callable", "parameters": ["true_classes", "num_true", "num_sampled", "unique", "seed", "name"], "native": "tf.nn.all_candidate_sampler", "v1": "tf.nn.all_candidate_sampler"}
tf.nn.atrous_conv2d: {"kind": "callable", "parameters": ["value", "filters", "rate", "padding", "name"], "native": "tf.nn.atrous_conv2d", "v1": "tf.nn.atrous_conv2d"}
tf.nn.atrous_conv2d_transpose: {"kind": "callable", "parameters": ["value", "filters", "output_shape", "rate", "padding", "name"], "native": "tf.nn.atrous_conv2d_transpose", "v1": "tf.nn.atrous_conv2d_transpose"}
tf.nn.avg_pool: {"kind": "callable", "parameters": ["value", "ksize", "strides", "padding", "data_format", "name", "input"], "namesake": "tf.nn.avg_pool", "v1": "tf.nn.avg_pool"}
tf.nn.avg_pool1d: {"kind": "callable", "parameters": ["input", "ksize", "strides", "padding", "data_format", "name"], "native": "tf.nn.avg_pool1d", "v1": "tf.nn.avg_pool1d"}
tf.nn.avg_pool3d: {"kind": "callable", "parameters": ["input", "ksize", "strides", "padding", "data_format", "name"], "native": "tf.nn.avg_pool3d", "v1": "tf.nn.avg_pool3d"}
tf.nn.avg_pool_v2: {"kind": "callable", "parameters": ["input", "ksize", "strides", "padding", "data_format", "name"], "native": "tf.nn.avg_pool", "v1": "tf.nn.avg_pool_v2"}
tf.nn.batch_norm_with_global_normalization: {"kind": "callable", "parameters": ["t", "m", "v", "beta", "gamma", "variance_epsilon", "scale_after_normalization", "name", "input", "mean", "variance"], "namesake": "tf.nn.batch_norm_with_global_normalization", "v1": "tf.nn.batch_norm_with_global_normalization"}
tf.nn.batch_normalization: {"kind": "callable", "parameters": ["x", "mean", "variance", "offset", "scale", "variance_epsilon", "name"], "native": "tf.nn.batch_normalization", "v1": "tf.nn.batch_normalization"}
tf.nn.bias_add: {"kind": "callable", "parameters": ["value", "bias", "data_format", "name"], "native": "tf.nn.bias_add", "v1": "tf.nn.bias_add"}
tf.nn.bidirectional_dynamic_rnn: {"kind": "callable", "parameters": ["cell_fw", "cell_bw", "inputs", "sequence_length", "initial_state_fw", "initial_state_bw", "dtype", "parallel_iterations", "swap_memory", "time_major", "scope"], "v1": "tf.nn.bidirectional_dynamic_rnn"}
tf.nn.collapse_repeated: {"kind": "callable", "parameters": ["labels", "seq_length", "name"], "native": "tf.nn.collapse_repeated", "v1": "tf.nn.collapse_repeated"}
tf.nn.compute_accidental_hits: {"kind": "callable", "parameters": ["true_classes", "sampled_candidates", "num_true", "seed", "name"], "native": "tf.nn.compute_accidental_hits", "v1": "tf.nn.compute_accidental_hits"}
tf.nn.compute_average_loss: {"kind": "callable", "parameters": ["per_example_loss", "sample_weight", "global_batch_size"], "native": "tf.nn.compute_average_loss", "v1": "tf.nn.compute_average_loss"}
tf.nn.conv1d: {"kind": "callable", "parameters": ["value", "filters", "stride", "padding", "use_cudnn_on_gpu", "data_format", "name", "input", "dilations"], "namesake": "tf.nn.conv1d", "v1": "tf.nn.conv1d"}
tf.nn.conv1d_transpose: {"kind": "callable", "parameters": ["input", "filters", "output_shape", "strides", "padding", "data_format", "dilations", "name"], "native": "tf.nn.conv1d_transpose", "v1": "tf.nn.conv1d_transpose"}
tf.nn.conv2d: {"kind": "callable", "parameters": ["input", "filter", "strides", "padding", "use_cudnn_on_gpu", "data_format", "dilations", "name", "filters"], "namesake": "tf.nn.conv2d", "v1": "tf.nn.conv2d"}
tf.nn.conv2d_backprop_filter: {"kind": "callable", "parameters": ["input", "filter_sizes", "out_backprop", "strides", "padding", "use_cudnn_on_gpu", "data_format", "dilations", "name"], "v1": "tf.nn.conv2d_backprop_filter"}
tf.nn.conv2d_backprop_input: {"kind": "callable", "parameters": ["input_sizes", "filter", "out_backprop", "strides", "padding", "use_cudnn_on_gpu", "data_format", "dilations", "name", "filters"], "v1": "tf.nn.conv2d_backprop_input"}
tf.nn.conv2d_transpose: {"kind": "callable", "parameters": ["value", "filter", "output_shape", "strides", "padding", "data_format", "name", "input", "filters", "dilations"], "namesake": "tf.nn.conv2d_transpose", "v1": "tf.nn.conv2d_transpose"}
tf.nn.conv3d: {"kind": "callable", "parameters": ["input", "filter", "strides", "padding", "data_format", "dilations", "name", "filters"], "namesake": "tf.nn.conv3d", "v1": "tf.nn.conv3d"}
tf.nn.conv3d_backprop_filter: {"kind": "callable", "parameters": ["input", "filter_sizes", "out_backprop", "strides", "padding", "data_format", "dilations", "name"], "v1": "tf.nn.conv3d_backprop_filter"}
tf.nn.conv3d_transpose: {"kind": "callable", "parameters": ["value", "filter", "output_shape", "strides", "padding", "data_format", "name", "input", "filters", "dilations"], "namesake": "tf.nn.conv3d_transpose", "v1": "tf.nn.conv3d_transpose"}
tf.nn.conv_transpose: {"kind": "callable", "parameters": ["input", "filters", "output_shape", "strides", "padding", "data_format", "dilations", "name"], "native": "tf.nn.conv_transpose", "v1": "tf.nn.conv_transpose"}
tf.nn.convolution: {"kind": "callable", "parameters": ["input", "filter", "padding", "strides", "dilation_rate", "name", "data_format", "filters", "dilations"], "namesake": "tf.nn.convolution", "v1": "tf.nn.convolution"}
tf.nn.crelu: {"kind": "callable", "parameters": ["features", "name", "axis"], "namesake": "tf.nn.crelu", "v1": "tf.nn.crelu"}
tf.nn.ctc_beam_search_decoder: {"kind": "callable", "parameters": ["inputs", "sequence_length", "beam_width", "top_paths", "merge_repeated"], "namesake": "tf.nn.ctc_beam_search_decoder", "v1": "tf.nn.ctc_beam_search_decoder"}
tf.nn.ctc_beam_search_decoder_v2: {"kind": "callable", "parameters": ["inputs", "sequence_length", "beam_width", "top_paths"], "native": "tf.nn.ctc_beam_search_decoder", "v1": "tf.nn.ctc_beam_search_decoder_v2"}
tf.nn.ctc_greedy_decoder: {"kind": "callable", "parameters": ["inputs", "sequence_length", "merge_repeated"], "native": "tf.nn.ctc_greedy_decoder", "v1": "tf.nn.ctc_greedy_decoder"}
tf.nn.ctc_loss: {"kind": "callable", "parameters": ["labels", "inputs", "sequence_length", "preprocess_collapse_repeated", "ctc_merge_repeated", "ignore_longer_outputs_than_inputs", "time_major", "logits"], "namesake": "tf.nn.ctc_loss", "v1": "tf.nn.ctc_loss"}
tf.nn.ctc_loss_v2: {"kind": "callable", "parameters": ["labels", "logits", "label_length", "logit_length", "logits_time_major", "unique", "blank_index", "name"], "v1": "tf.nn.ctc_loss_v2"}
tf.nn.ctc_unique_labels: {"kind": "callable", "parameters": ["labels", "name"], "native": "tf.nn.ctc_unique_labels", "v1": "tf.nn.ctc_unique_labels"}
tf.nn.depthwise_conv2d: {"kind": "callable", "parameters": ["input", "filter", "strides", "padding", "rate", "name", "data_format", "dilations"], "namesake": "tf.nn.depthwise_conv2d", "v1": "tf.nn.depthwise_conv2d"}
tf.nn.depthwise_conv2d_backprop_filter: {"kind": "callable", "parameters": ["input", "filter_sizes", "out_backprop", "strides", "padding", "data_format", "dilations", "name"], "native": "tf.nn.depthwise_conv2d_backprop_filter", "v1": "tf.nn.depthwise_conv2d_backprop_filter"}
tf.nn.depthwise_conv2d_backprop_input: {"kind": "callable", "parameters": ["input_sizes", "filter", "out_backprop", "strides", "padding", "data_format", "dilations", "name"], "native": "tf.nn.depthwise_conv2d_backprop_input", "v1": "tf.nn.depthwise_conv2d_backprop_input"}
tf.nn.depthwise_conv2d_native: {"kind": "callable", "parameters": ["input", "filter", "strides", "padding", "data_format", "dilations", "name"], "v1": "tf.nn.depthwise_conv2d_native"}
tf.nn.dilation2d: {"kind": "callable", "parameters": ["input", "filter", "strides", "rates", "padding", "name", "filters", "dilations"], "namesake": "tf.nn.dilation2d", "v1": "tf.nn.dilation2d"}
tf.nn.dropout: {"kind": "callable", "parameters": ["x", "keep_prob", "noise_shape", "seed", "name", "rate"], "namesake": "tf.nn.dropout", "v1": "tf.nn.dropout"}
tf.nn.dynamic_rnn: {"kind": "callable", "parameters": ["cell", "inputs", "sequence_length", "initial_state", "dtype", "parallel_iterations", "swap_memory", "time_major", "scope"], "v1": "tf.nn.dynamic_rnn"}
tf.nn.elu: {"kind": "callable", "parameters": ["features", "name"], "native": "tf.nn.elu", "v1": "tf.nn.elu"}
tf.nn.embedding_lookup: {"kind": "callable", "parameters": ["params", "ids", "partition_strategy", "name", "validate_indices", "max_norm"], "namesake": "tf.nn.embedding_lookup", "v1": "tf.nn.embedding_lookup"}
tf.nn.embedding_lookup_sparse: {"kind": "callable", "parameters": ["params", "sp_ids", "sp_weights", "partition_strategy", "name", "combiner", "max_norm"], "namesake": "tf.nn.embedding_lookup_sparse", "v1": "tf.nn.embedding_lookup_sparse"}
tf.nn.erosion2d: {"kind": "callable", "parameters": ["value", "kernel", "strides", "rates", "padding", "name"], "namesake": "tf.nn.erosion2d", "v1": "tf.nn.erosion2d"}
tf.nn.fixed_unigram_candidate_sampler: {"kind": "callable", "parameters": ["true_classes", "num_true", "num_sampled", "unique", "range_max", "vocab_file", "distortion", "num_reserved_ids", "num_shards", "shard", "unigrams", "seed", "name"], "native": "tf.nn.fixed_unigram_candidate_sampler", "v1": "tf.nn.fixed_unigram_candidate_sampler"}
tf.nn.fractional_avg_pool: {"kind": "callable", "parameters": ["value", "pooling_ratio", "pseudo_random", "overlapping", "deterministic", "seed", "seed2", "name"], "namesake": "tf.nn.fractional_avg_pool", "v1": "tf.nn.fractional_avg_pool"}
tf.nn.fractional_max_pool: {"kind": "callable", "parameters": ["value", "pooling_ratio", "pseudo_random", "overlapping", "deterministic", "seed", "seed2", "name"], "namesake": "tf.nn.fractional_max_pool", "v1": "tf.nn.fractional_max_pool"}
tf.nn.fused_batch_norm: {"kind": "callable", "parameters": ["x", "scale", "offset", "mean", "variance", "epsilon", "data_format", "is_training", "name"], "v1": "tf.nn.fused_batch_norm"}
tf.nn.in_top_k: {"kind": "callable", "parameters": ["predictions", "targets", "k", "name"], "namesake": "tf.nn.in_top_k", "v1": "tf.nn.in_top_k"}
tf.nn.l2_loss: {"kind": "callable", "parameters": ["t", "name"], "native": "tf.nn.l2_loss", "v1": "tf.nn.l2_loss"}
tf.nn.l2_normalize: {"kind": "callable", "parameters": ["x", "axis", "epsilon", "name", "dim"], "native": "tf.nn.l2_normalize", "v1": "tf.nn.l2_normalize"}
tf.nn.leaky_relu: {"kind": "callable", "parameters": ["features", "alpha", "name"], "namesake": "tf.nn.leaky_relu", "v1": "tf.nn.leaky_relu"}
tf.nn.learned_unigram_candidate_sampler: {"kind": "callable", "parameters": ["true_classes", "num_true", "num_sampled", "unique", "range_max", "seed", "name"], "native": "tf.nn.learned_unigram_candidate_sampler", "v1": "tf.nn.learned_unigram_candidate_sampler"}
tf.nn.log_poisson_loss: {"kind": "callable", "parameters": ["targets", "log_input", "compute_full_loss", "name"], "native": "tf.nn.log_poisson_loss", "v1": "tf.nn.log_poisson_loss"}
tf.nn.log_softmax: {"kind": "callable", "parameters": ["logits", "axis", "name", "dim"], "namesake": "tf.nn.log_softmax", "v1": "tf.nn.log_softmax"}
tf.nn.log_uniform_candidate_sampler: {"kind": "callable", "parameters": ["true_classes", "num_true", "num_sampled", "unique", "range_max", "seed", "name"], "native": "tf.random.log_uniform_candidate_sampler", "v1": "tf.nn.log_uniform_candidate_sampler"}
tf.nn.lrn: {"kind": "callable", "parameters": ["input", "depth_radius", "bias", "alpha", "beta", "name"], "native": "tf.nn.lrn", "v1": "tf.nn.lrn"}
tf.nn.max_pool: {"kind": "callable", "parameters": ["value", "ksize", "strides", "padding", "data_format", "name", "input"], "namesake": "tf.nn.max_pool", "v1": "tf.nn.max_pool"}
tf.nn.max_pool1d: {"kind": "callable", "parameters": ["input", "ksize", "strides", "padding", "data_format", "name"], "native": "tf.nn.max_pool1d", "v1": "tf.nn.max_pool1d"}
tf.nn.max_pool2d: {"kind": "callable", "parameters": ["input", "ksize", "strides", "padding", "data_format", "name"], "native": "tf.nn.max_pool2d", "v1": "tf.nn.max_pool2d"}
tf.nn.max_pool3d: {"kind": "callable", "parameters": ["input", "ksize", "strides", "padding", "data_format", "name"], "native": "tf.nn.max_pool3d", "v1": "tf.nn.max_pool3d"}
tf.nn.max_pool_v2: {"kind": "callable", "parameters": ["input", "ksize", "strides", "padding", "data_format", "name"], "native": "tf.nn.max_pool", "v1": "tf.nn.max_pool_v2"}
tf.nn.max_pool_with_argmax: {"kind": "callable", "parameters": ["input", "ksize", "strides", "padding", "data_format", "Targmax", "name", "output_dtype", "include_batch_in_index"], "namesake": "tf.nn.max_pool_with_argmax", "v1": "tf.nn.max_pool_with_argmax"}
tf.nn.moments: {"kind": "callable", "parameters": ["x", "axes", "shift", "name", "keep_dims", "keepdims"], "namesake": "tf.nn.moments", "v1": "tf.nn.moments"}
tf.nn.nce_loss: {"kind": "callable", "parameters": ["weights", "biases", "labels", "inputs", "num_sampled", "num_classes", "num_true", "sampled_values", "remove_accidental_hits", "partition_strategy", "name"], "namesake": "tf.nn.nce_loss", "v1": "tf.nn.nce_loss"}
tf.nn.normalize_moments: {"kind": "callable", "parameters": ["counts", "mean_ss", "variance_ss", "shift", "name"], "native": "tf.nn.normalize_moments", "v1": "tf.nn.normalize_moments"}
tf.nn.pool: {"kind": "callable", "parameters": ["input", "window_shape", "pooling_type", "padding", "dilation_rate", "strides", "name", "data_format", "dilations"], "namesake": "tf.nn.pool", "v1": "tf.nn.pool"}
tf.nn.quantized_avg_pool: {"kind": "callable", "parameters": ["input", "min_input", "max_input", "ksize", "strides", "padding", "name"], "v1": "tf.nn.quantized_avg_pool"}
tf.nn.quantized_conv2d: {"kind": "callable", "parameters": ["input", "filter", "min_input", "max_input", "min_filter", "max_filter", "strides", "padding", "out_type", "dilations", "name"], "v1": "tf.nn.quantized_conv2d"}
tf.nn.quantized_max_pool: {"kind": "callable", "parameters": ["input", "min_input", "max_input", "ksize", "strides", "padding", "name"], "v1": "tf.nn.quantized_max_pool"}
tf.nn.quantized_relu_x: {"kind": "callable", "parameters": ["features", "max_value", "min_features", "max_features", "out_type", "name"], "v1": "tf.nn.quantized_relu_x"}
tf.nn.raw_rnn: {"kind": "callable", "parameters": ["cell", "loop_fn", "parallel_iterations", "swap_memory", "scope"], "v1": "tf.nn.raw_rnn"}
tf.nn.relu: {"kind": "callable", "parameters": ["features", "name"], "native": "tf.nn.relu", "v1": "tf.nn.relu"}
tf.nn.relu6: {"kind": "callable", "parameters": ["features", "name"], "namesake": "tf.nn.relu6", "v1": "tf.nn.relu6"}
tf.nn.relu_layer: {"kind": "callable", "parameters": ["x", "weights", "biases", "name"], "v1": "tf.nn.relu_layer"}
tf.nn.rnn_cell: {"kind": "module", "v1": "tf.nn.rnn_cell"}
tf.nn.rnn_cell.BasicLSTMCell: {"kind": "callable", "parameters": ["num_units", "forget_bias", "state_is_tuple", "activation", "reuse", "name", "dtype"], "open": true}
tf.nn.rnn_cell.BasicRNNCell: {"kind": "callable", "parameters": ["num_units", "activation", "reuse", "name", "dtype"], "open": true}
tf.nn.rnn_cell.DeviceWrapper: {"kind": "callable", "parameters": [], "open": true}
tf.nn.rnn_cell.DropoutWrapper: {"kind": "callable", "parameters": [], "open": true}
tf.nn.rnn_cell.GRUCell: {"kind": "callable", "parameters": ["num_units", "activation", "reuse", "kernel_initializer", "bias_initializer", "name", "dtype"], "open": true}
tf.nn.rnn_cell.LSTMCell: {"kind": "callable", "parameters": ["num_units", "use_peepholes", "cell_clip", "initializer", "num_proj", "proj_clip", "num_unit_shards", "num_proj_shards", "forget_bias", "state_is_tuple", "activation", "reuse", "name", "dtype"], "open": true}
tf.nn.rnn_cell.LSTMStateTuple: {"kind": "callable", "parameters": ["c", "h"]}
tf.nn.rnn_cell.MultiRNNCell: {"kind": "callable", "parameters": ["cells", "state_is_tuple"]}
tf.nn.rnn_cell.RNNCell: {"kind": "callable", "parameters": ["trainable", "name", "dtype"], "open": true}
tf.nn.rnn_cell.ResidualWrapper: {"kind": "callable", "parameters": [], "open": true}
tf.nn.safe_embedding_lookup_sparse: {"kind": "callable", "parameters": ["embedding_weights", "sparse_ids", "sparse_weights", "combiner", "default_id", "name", "partition_strategy", "max_norm"], "namesake": "tf.nn.safe_embedding_lookup_sparse", "v1": "tf.nn.safe_embedding_lookup_sparse"}
tf.nn.sampled_softmax_loss: {"kind": "callable", "parameters": ["weights", "biases", "labels", "inputs", "num_sampled", "num_classes", "num_true", "sampled_values", "remove_accidental_hits", "partition_strategy", "name", "seed"], "namesake": "tf.nn.sampled_softmax_loss", "v1": "tf.nn.sampled_softmax_loss"}
tf.nn.scale_regularization_loss: {"kind": "callable", "parameters": ["regularization_loss"], "native": "tf.nn.scale_regularization_loss", "v1": "tf.nn.scale_regularization_loss"}
tf.nn.selu: {"kind": "callable", "parameters": ["features", "name"], "native": "tf.nn.selu", "v1": "tf.nn.selu"}
tf.nn.separable_conv2d: {"kind": "callable", "parameters": ["input", "depthwise_filter", "pointwise_filter", "strides", "padding", "rate", "name", "data_format", "dilations"], "namesake": "tf.nn.separable_conv2d", "v1": "tf.nn.separable_conv2d"}
tf.nn.sigmoid_cross_entropy_with_logits: {"kind": "callable", "parameters": ["_sentinel", "labels", "logits", "name"], "namesake": "tf.nn.sigmoid_cross_entropy_with_logits", "v1": "tf.nn.sigmoid_cross_entropy_with_logits"}
tf.nn.softmax: {"kind": "callable", "parameters": ["logits", "axis", "name", "dim"], "namesake": "tf.nn.softmax", "v1": "tf.nn.softmax"}
tf.nn.softmax_cross_entropy_with_logits: {"kind": "callable", "parameters": ["_sentinel", "labels", "logits", "dim", "name", "axis"], "namesake": "tf.nn.softmax_cross_entropy_with_logits", "v1": "tf.nn.softmax_cross_entropy_with_logits"}
tf.nn.softmax_cross_entropy_with_logits_v2: {"kind": "callable", "parameters": ["labels", "logits", "axis", "name", "dim"], "v1": "tf.nn.softmax_cross_entropy_with_logits_v2"}
tf.nn.softplus: {"kind": "callable", "parameters": ["features", "name"], "namesake": "tf.nn.softplus", "v1": "tf.nn.softplus"}
tf.nn.softsign: {"kind": "callable", "parameters": ["features", "name"], "native": "tf.nn.softsign", "v1": "tf.nn.softsign"}
tf.nn.sparse_softmax_cross_entropy_with_logits: {"kind": "callable", "parameters": ["_sentinel", "labels", "logits", "name"], "namesake": "tf.nn.sparse_softmax_cross_entropy_with_logits", "v1": "tf.nn.sparse_softmax_cross_entropy_with_logits"}
tf.nn.static_bidirectional_rnn: {"kind": "callable", "parameters": ["cell_fw", "cell_bw", "inputs", "initial_state_fw", "initial_state_bw", "dtype", "sequence_length", "scope"], "v1": "tf.nn.static_bidirectional_rnn"}
tf.nn.static_rnn: {"kind": "callable", "parameters": ["cell", "inputs", "initial_state", "dtype", "sequence_length", "scope"], "v1": "tf.nn.static_rnn"}
tf.nn.static_state_saving_rnn: {"kind": "callable", "parameters": ["cell", "inputs", "state_saver", "state_name", "sequence_length", "scope"], "v1": "tf.nn.static_state_saving_rnn"}
tf.nn.sufficient_statistics: {"kind": "callable", "parameters": ["x", "axes", "shift", "keep_dims", "name", "keepdims"], "namesake": "tf.nn.sufficient_statistics", "v1": "tf.nn.sufficient_statistics"}
tf.nn.swish: {"kind": "callable", "parameters": ["features"], "namesake": "tf.nn.swish", "v1": "tf.nn.swish"}
tf.nn.top_k: {"kind": "callable", "parameters": ["input", "k", "sorted", "name"], "native": "tf.nn.top_k", "v1": "tf.nn.top_k"}
tf.nn.uniform_candidate_sampler: {"kind": "callable", "parameters": ["true_classes", "num_true", "num_sampled", "unique", "range_max", "seed", "name"], "native": "tf.random.uniform_candidate_sampler", "v1": "tf.nn.uniform_candidate_sampler"}
tf.nn.weighted_cross_entropy_with_logits: {"kind": "callable", "parameters": ["labels", "logits", "pos_weight", "name", "targets"], "namesake": "tf.nn.weighted_cross_entropy_with_logits", "v1": "tf.nn.weighted_cross_entropy_with_logits"}
tf.nn.weighted_moments: {"kind": "callable", "parameters": ["x", "axes", "frequency_weights", "name", "keep_dims", "keepdims"], "namesake": "tf.nn.weighted_moments", "v1": "tf.nn.weighted_moments"}
tf.nn.with_space_to_batch: {"kind": "callable", "parameters": ["input", "dilation_rate", "padding", "op", "filter_shape", "spatial_dims", "data_format"], "native": "tf.nn.with_space_to_batch", "v1": "tf.nn.with_space_to_batch"}
tf.nn.xw_plus_b: {"kind": "callable", "parameters": ["x", "weights", "biases", "name"], "v1": "tf.nn.xw_plus_b"}
tf.nn.zero_fraction: {"kind": "callable", "parameters": ["value", "name"], "native": "tf.nn.zero_fraction", "v1": "tf.nn.zero_fraction"}
tf.no_op: {"kind": "callable", "parameters": ["name"], "native": "tf.no_op", "v1": "tf.no_op"}
tf.no_regularizer: {"kind": "callable", "parameters": ["_"], "v1": "tf.no_regularizer"}
tf.nondifferentiable_batch_function: {"kind": "callable", "parameters": ["num_batch_threads", "max_batch_size", "batch_timeout_micros", "allowed_batch_sizes", "max_enqueued_batches", "autograph"], "native": "tf.nondifferentiable_batch_function", "v1": "tf.nondifferentiable_batch_function"}
tf.norm: {"kind": "callable", "parameters": ["tensor", "ord", "axis", "keepdims", "name", "keep_dims"], "namesake": "tf.norm", "v1": "tf.norm"}
tf.not_equal: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.not_equal", "v1": "tf.not_equal"}
tf.numpy_function: {"kind": "callable", "parameters": ["func", "inp", "Tout", "name"], "native": "tf.numpy_function", "v1": "tf.numpy_function"}
tf.one_hot: {"kind": "callable", "parameters": ["indices", "depth", "on_value", "off_value", "axis", "dtype", "name"], "native": "tf.one_hot", "v1": "tf.one_hot"}
tf.ones: {"kind": "callable", "parameters": ["shape", "dtype", "name"], "native": "tf.ones", "v1": "tf.ones"}
tf.ones_initializer: {"kind": "callable", "parameters": ["dtype"], "native": "tf.initializers.Ones", "v1": "tf.ones_initializer"}
tf.ones_like: {"kind": "callable", "parameters": ["tensor", "dtype", "name", "optimize"], "namesake": "tf.ones_like", "v1": "tf.ones_like"}
tf.op_scope: {"kind": "callable", "parameters": ["values", "name", "default_name"], "v1": "tf.op_scope"}
tf.orthogonal_initializer: {"kind": "callable", "parameters": ["gain", "seed", "dtype"], "native": "tf.initializers.Orthogonal", "v1": "tf.orthogonal_initializer"}
tf.pad: {"kind": "callable", "parameters": ["tensor", "paddings", "mode", "name", "constant_values"], "namesake": "tf.pad", "v1": "tf.pad"}
tf.parallel_stack: {"kind": "callable", "parameters": ["values", "name"], "native": "tf.parallel_stack", "v1": "tf.parallel_stack"}
tf.parse_example: {"kind": "callable", "parameters": ["serialized", "features", "name", "example_names"], "namesake": "tf.io.parse_example", "v1": "tf.parse_example"}
tf.parse_single_example: {"kind": "callable", "parameters": ["serialized", "features", "name", "example_names"], "namesake": "tf.io.parse_single_example", "v1": "tf.parse_single_example"}
tf.parse_single_sequence_example: {"kind": "callable", "parameters": ["serialized", "context_features", "sequence_features", "example_name", "name"], "native": "tf.io.parse_single_sequence_example", "v1": "tf.parse_single_sequence_example"}
tf.parse_tensor: {"kind": "callable", "parameters": ["serialized", "out_type", "name"], "native": "tf.io.parse_tensor", "v1": "tf.parse_tensor"}
tf.placeholder: {"kind": "callable", "parameters": ["dtype", "shape", "name"], "v1": "tf.placeholder"}
tf.placeholder_with_default: {"kind": "callable", "parameters": ["input", "shape", "name"], "v1": "tf.placeholder_with_default"}
tf.polygamma: {"kind": "callable", "parameters": ["a", "x", "name"], "native": "tf.math.polygamma", "v1": "tf.polygamma"}
tf.pow: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.pow", "v1": "tf.pow"}
tf.print: {"kind": "callable", "parameters": [], "open": true, "native": "tf.print", "v1": "tf.print"}
tf.profiler: {"kind": "module", "namesake": "tf.profiler", "v1": "tf.profiler"}
tf.profiler.AdviceProto: {"kind": "callable", "v1": "tf.profiler.AdviceProto"}
tf.profiler.GraphNodeProto: {"kind": "callable", "v1": "tf.profiler.GraphNodeProto"}
tf.profiler.MultiGraphNodeProto: {"kind": "callable", "v1": "tf.profiler.MultiGraphNodeProto"}
tf.profiler.OpLogProto: {"kind": "callable", "v1": "tf.profiler.OpLogProto"}
tf.profiler.ProfileOptionBuilder: {"kind": "callable", "parameters": ["options"], "v1": "tf.profiler.ProfileOptionBuilder"}
tf.profiler.Profiler: {"kind": "callable", "parameters": ["graph", "op_log"], "v1": "tf.profiler.Profiler"}
tf.profiler.advise: {"kind": "callable", "parameters": ["graph", "run_meta", "options"], "v1": "tf.profiler.advise"}
tf.profiler.profile: {"kind": "callable", "parameters": ["graph", "run_meta", "op_log", "cmd", "options"], "v1": "tf.profiler.profile"}
tf.profiler.write_op_log: {"kind": "callable", "parameters": ["graph", "log_dir", "op_log", "run_meta", "add_trace"], "v1": "tf.profiler.write_op_log"}
tf.py_func: {"kind": "callable", "parameters": ["func", "inp", "Tout", "stateful", "name"], "v1": "tf.py_func"}
tf.py_function: {"kind": "callable", "parameters": ["func", "inp", "Tout", "name"], "native": "tf.py_function", "v1": "tf.py_function"}
tf.python_io: {"kind": "module", "v1": "tf.python_io"}
tf.pywrap_tensorflow: {"kind": "module"}
tf.qint16: {"kind": "constant", "native": "tf.qint16", "v1": "tf.qint16"}
tf.qint32: {"kind": "constant", "native": "tf.qint32", "v1": "tf.qint32"}
tf.qint8: {"kind": "constant", "native": "tf.qint8", "v1": "tf.qint8"}
tf.qr: {"kind": "callable", "parameters": ["input", "full_matrices", "name"], "native": "tf.linalg.qr", "v1": "tf.qr"}
tf.quantization: {"kind": "module", "namesake": "tf.quantization", "v1": "tf.quantization"}
tf.quantization.quantize_and_dequantize: {"kind": "callable", "parameters": ["input", "input_min", "input_max", "signed_input", "num_bits", "range_given", "round_mode", "name", "narrow_range"], "native": "tf.quantization.quantize_and_dequantize", "v1": "tf.quantization.quantize_and_dequantize"}
tf.quantize: {"kind": "callable", "parameters": ["input", "min_range", "max_range", "T", "mode", "round_mode", "name"], "native": "tf.quantization.quantize", "v1": "tf.quantize"}
tf.quantize_v2: {"kind": "callable", "parameters": ["input", "min_range", "max_range", "T", "mode", "name", "round_mode"], "v1": "tf.quantize_v2"}
tf.quantized_concat: {"kind": "callable", "parameters": ["concat_dim", "values", "input_mins", "input_maxes", "name"], "native": "tf.quantization.quantized_concat", "v1": "tf.quantized_concat"}
tf.queue: {"kind": "module", "namesake": "tf.queue", "v1": "tf.queue"}
tf.quint16: {"kind": "constant", "native": "tf.quint16", "v1": "tf.quint16"}
tf.quint8: {"kind": "constant", "native": "tf.quint8", "v1": "tf.quint8"}
tf.ragged: {"kind": "module", "namesake": "tf.ragged", "v1": "tf.ragged"}
tf.ragged.RaggedTensorValue: {"kind": "callable", "parameters": ["values", "row_splits"], "v1": "tf.ragged.RaggedTensorValue"}
tf.ragged.boolean_mask: {"kind": "callable", "parameters": ["data", "mask", "name"], "native": "tf.ragged.boolean_mask", "v1": "tf.ragged.boolean_mask"}
tf.ragged.constant: {"kind": "callable", "parameters": ["pylist", "dtype", "ragged_rank", "inner_shape", "name", "row_splits_dtype"], "native": "tf.ragged.constant", "v1": "tf.ragged.constant"}
tf.ragged.constant_value: {"kind": "callable", "parameters": ["pylist", "dtype", "ragged_rank", "inner_shape", "row_splits_dtype"], "v1": "tf.ragged.constant_value"}
tf.ragged.map_flat_values: {"kind": "callable", "parameters": ["op"], "open": true, "native": "tf.ragged.map_flat_values", "v1": "tf.ragged.map_flat_values"}
tf.ragged.placeholder: {"kind": "callable", "parameters": ["dtype", "ragged_rank", "value_shape", "name"], "v1": "tf.ragged.placeholder"}
tf.ragged.range: {"kind": "callable", "parameters": ["starts", "limits", "deltas", "dtype", "name", "row_splits_dtype"], "native": "tf.ragged.range", "v1": "tf.ragged.range"}
tf.ragged.row_splits_to_segment_ids: {"kind": "callable", "parameters": ["splits", "name", "out_type"], "native": "tf.ragged.row_splits_to_segment_ids", "v1": "tf.ragged.row_splits_to_segment_ids"}
tf.ragged.segment_ids_to_row_splits: {"kind": "callable", "parameters": ["segment_ids", "num_segments", "out_type", "name"], "native": "tf.ragged.segment_ids_to_row_splits", "v1": "tf.ragged.segment_ids_to_row_splits"}
tf.ragged.stack: {"kind": "callable", "parameters": ["values", "axis", "name"], "native": "tf.ragged.stack", "v1": "tf.ragged.stack"}
tf.ragged.stack_dynamic_partitions: {"kind": "callable", "parameters": ["data", "partitions", "num_partitions", "name"], "native": "tf.ragged.stack_dynamic_partitions", "v1": "tf.ragged.stack_dynamic_partitions"}
tf.random: {"kind": "module", "namesake": "tf.random", "v1": "tf.random"}
tf.random.categorical: {"kind": "callable", "parameters": ["logits", "num_samples", "dtype", "seed", "name"], "native": "tf.random.categorical", "v1": "tf.random.categorical"}
tf.random.experimental: {"kind": "module", "namesake": "tf.random.experimental", "v1": "tf.random.experimental"}
tf.random.experimental.Generator: {"kind": "callable", "parameters": ["copy_from", "state", "alg"], "native": "tf.random.Generator", "v1": "tf.random.experimental.Generator"}
tf.random.experimental.create_rng_state: {"kind": "callable", "parameters": ["seed", "algorithm"], "native": "tf.random.create_rng_state", "v1": "tf.random.experimental.create_rng_state"}
tf.random.experimental.get_global_generator: {"kind": "callable", "parameters": [], "native": "tf.random.get_global_generator", "v1": "tf.random.experimental.get_global_generator"}
tf.random.experimental.set_global_generator: {"kind": "callable", "parameters": ["generator"], "native": "tf.random.set_global_generator", "v1": "tf.random.experimental.set_global_generator"}
tf.random.stateless_categorical: {"kind": "callable", "parameters": ["logits", "num_samples", "seed", "dtype", "name"], "native": "tf.random.stateless_categorical", "v1": "tf.random.stateless_categorical"}
tf.random.stateless_multinomial: {"kind": "callable", "parameters": ["logits", "num_samples", "seed", "output_dtype", "name"], "v1": "tf.random.stateless_multinomial"}
tf.random.stateless_normal: {"kind": "callable", "parameters": ["shape", "seed", "mean", "stddev", "dtype", "name"], "native": "tf.random.stateless_normal", "v1": "tf.random.stateless_normal"}
tf.random.stateless_truncated_normal: {"kind": "callable", "parameters": ["shape", "seed", "mean", "stddev", "dtype", "name"], "native": "tf.random.stateless_truncated_normal", "v1": "tf.random.stateless_truncated_normal"}
tf.random.stateless_uniform: {"kind": "callable", "parameters": ["shape", "seed", "minval", "maxval", "dtype", "name"], "native": "tf.random.stateless_uniform", "v1": "tf.random.stateless_uniform"}
tf.random_crop: {"kind": "callable", "parameters": ["value", "size", "seed", "name"], "native": "tf.image.random_crop", "v1": "tf.random_crop"}
tf.random_gamma: {"kind": "callable", "parameters": ["shape", "alpha", "beta", "dtype", "seed", "name"], "native": "tf.random.gamma", "v1": "tf.random_gamma"}
tf.random_normal: {"kind": "callable", "parameters": ["shape", "mean", "stddev", "dtype", "seed", "name"], "native": "tf.random.normal", "v1": "tf.random_normal"}
tf.random_normal_initializer: {"kind": "callable", "parameters": ["mean", "stddev", "seed", "dtype"], "namesake": "tf.random_normal_initializer", "v1": "tf.random_normal_initializer"}
tf.random_poisson: {"kind": "callable", "parameters": ["lam", "shape", "dtype", "seed", "name"], "namesake": "tf.random.poisson", "v1": "tf.random_poisson"}
tf.random_shuffle: {"kind": "callable", "parameters": ["value", "seed", "name"], "native": "tf.random.shuffle", "v1": "tf.random_shuffle"}
tf.random_uniform: {"kind": "callable", "parameters": ["shape", "minval", "maxval", "dtype", "seed", "name"], "native": "tf.random.uniform", "v1": "tf.random_uniform"}
tf.random_uniform_initializer: {"kind": "callable", "parameters": ["minval", "maxval", "seed", "dtype"], "namesake": "tf.random_uniform_initializer", "v1": "tf.random_uniform_initializer"}
tf.range: {"kind": "callable", "parameters": ["start", "limit", "delta", "dtype", "name"], "native": "tf.range", "v1": "tf.range"}
tf.rank: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.rank", "v1": "tf.rank"}
tf.raw_ops: {"kind": "module", "namesake": "tf.raw_ops", "v1": "tf.raw_ops"}
tf.read_file: {"kind": "callable", "parameters": ["filename", "name"], "native": "tf.io.read_file", "v1": "tf.read_file"}
tf.real: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.math.real", "v1": "tf.real"}
tf.realdiv: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.realdiv", "v1": "tf.realdiv"}
tf.reciprocal: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.reciprocal", "v1": "tf.reciprocal"}
tf.recompute_grad: {"kind": "callable", "parameters": ["f"], "native": "tf.recompute_grad", "v1": "tf.recompute_grad"}
tf.reduce_all: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name", "reduction_indices", "keep_dims"], "namesake": "tf.reduce_all", "v1": "tf.reduce_all"}
tf.reduce_any: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name", "reduction_indices", "keep_dims"], "namesake": "tf.reduce_any", "v1": "tf.reduce_any"}
tf.reduce_join: {"kind": "callable", "parameters": ["inputs", "axis", "keep_dims", "separator", "name", "reduction_indices", "keepdims"], "namesake": "tf.strings.reduce_join", "v1": "tf.reduce_join"}
tf.reduce_logsumexp: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name", "reduction_indices", "keep_dims"], "namesake": "tf.reduce_logsumexp", "v1": "tf.reduce_logsumexp"}
tf.reduce_max: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name", "reduction_indices", "keep_dims"], "namesake": "tf.reduce_max", "v1": "tf.reduce_max"}
tf.reduce_mean: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name", "reduction_indices", "keep_dims"], "namesake": "tf.reduce_mean", "v1": "tf.reduce_mean"}
tf.reduce_min: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name", "reduction_indices", "keep_dims"], "namesake": "tf.reduce_min", "v1": "tf.reduce_min"}
tf.reduce_prod: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name", "reduction_indices", "keep_dims"], "namesake": "tf.reduce_prod", "v1": "tf.reduce_prod"}
tf.reduce_sum: {"kind": "callable", "parameters": ["input_tensor", "axis", "keepdims", "name", "reduction_indices", "keep_dims"], "namesake": "tf.reduce_sum", "v1": "tf.reduce_sum"}
tf.regex_replace: {"kind": "callable", "parameters": ["input", "pattern", "rewrite", "replace_global", "name"], "native": "tf.strings.regex_replace", "v1": "tf.regex_replace"}
tf.register_tensor_conversion_function: {"kind": "callable", "parameters": ["base_type", "conversion_func", "priority"], "native": "tf.register_tensor_conversion_function", "v1": "tf.register_tensor_conversion_function"}
tf.repeat: {"kind": "callable", "parameters": ["input", "repeats", "axis", "name"], "native": "tf.repeat", "v1": "tf.repeat"}
tf.report_uninitialized_variables: {"kind": "callable", "parameters": ["var_list", "name"], "v1": "tf.report_uninitialized_variables"}
tf.required_space_to_batch_paddings: {"kind": "callable", "parameters": ["input_shape", "block_shape", "base_paddings", "name"], "native": "tf.required_space_to_batch_paddings", "v1": "tf.required_space_to_batch_paddings"}
tf.reset_default_graph: {"kind": "callable", "parameters": [], "v1": "tf.reset_default_graph"}
tf.reshape: {"kind": "callable", "parameters": ["tensor", "shape", "name"], "native": "tf.reshape", "v1": "tf.reshape"}
tf.resource: {"kind": "constant", "native": "tf.resource", "v1": "tf.resource"}
tf.resource_loader: {"kind": "module", "v1": "tf.resource_loader"}
tf.resource_loader.get_data_files_path: {"kind": "callable", "parameters": [], "v1": "tf.resource_loader.get_data_files_path"}
tf.resource_loader.get_path_to_datafile: {"kind": "callable", "parameters": ["path"], "v1": "tf.resource_loader.get_path_to_datafile"}
tf.resource_loader.get_root_dir_with_all_resources: {"kind": "callable", "parameters": [], "v1": "tf.resource_loader.get_root_dir_with_all_resources"}
tf.resource_loader.load_resource: {"kind": "callable", "parameters": ["path"], "v1": "tf.resource_loader.load_resource"}
tf.resource_loader.readahead_file_path: {"kind": "callable", "parameters": ["path", "readahead"], "v1": "tf.resource_loader.readahead_file_path"}
tf.resource_variables_enabled: {"kind": "callable", "parameters": [], "v1": "tf.resource_variables_enabled"}
tf.reverse: {"kind": "callable", "parameters": ["tensor", "axis", "name"], "native": "tf.reverse", "v1": "tf.reverse"}
tf.reverse_sequence: {"kind": "callable", "parameters": ["input", "seq_lengths", "seq_axis", "batch_axis", "name", "seq_dim", "batch_dim"], "namesake": "tf.reverse_sequence", "v1": "tf.reverse_sequence"}
tf.rint: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.rint", "v1": "tf.rint"}
tf.roll: {"kind": "callable", "parameters": ["input", "shift", "axis", "name"], "native": "tf.roll", "v1": "tf.roll"}
tf.round: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.round", "v1": "tf.round"}
tf.rsqrt: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.math.rsqrt", "v1": "tf.rsqrt"}
tf.saturate_cast: {"kind": "callable", "parameters": ["value", "dtype", "name"], "native": "tf.saturate_cast", "v1": "tf.saturate_cast"}
tf.saved_model: {"kind": "module", "namesake": "tf.saved_model", "v1": "tf.saved_model"}
tf.saved_model.ASSETS_DIRECTORY: {"kind": "constant", "native": "tf.saved_model.ASSETS_DIRECTORY", "v1": "tf.saved_model.ASSETS_DIRECTORY"}
tf.saved_model.ASSETS_KEY: {"kind": "constant", "native": "tf.saved_model.ASSETS_KEY", "v1": "tf.saved_model.ASSETS_KEY"}
tf.saved_model.Builder: {"kind": "callable", "parameters": ["export_dir"], "v1": "tf.saved_model.Builder"}
tf.saved_model.CLASSIFY_INPUTS: {"kind": "constant", "native": "tf.saved_model.CLASSIFY_INPUTS", "v1": "tf.saved_model.CLASSIFY_INPUTS"}
tf.saved_model.CLASSIFY_METHOD_NAME: {"kind": "constant", "native": "tf.saved_model.CLASSIFY_METHOD_NAME", "v1": "tf.saved_model.CLASSIFY_METHOD_NAME"}
tf.saved_model.CLASSIFY_OUTPUT_CLASSES: {"kind": "constant", "native": "tf.saved_model.CLASSIFY_OUTPUT_CLASSES", "v1": "tf.saved_model.CLASSIFY_OUTPUT_CLASSES"}
tf.saved_model.CLASSIFY_OUTPUT_SCORES: {"kind": "constant", "native": "tf.saved_model.CLASSIFY_OUTPUT_SCORES", "v1": "tf.saved_model.CLASSIFY_OUTPUT_SCORES"}
tf.saved_model.DEFAULT_SERVING_SIGNATURE_DEF_KEY: {"kind": "constant", "native": "tf.saved_model.DEFAULT_SERVING_SIGNATURE_DEF_KEY", "v1": "tf.saved_model.DEFAULT_SERVING_SIGNATURE_DEF_KEY"}
tf.saved_model.GPU: {"kind": "constant", "native": "tf.saved_model.GPU", "v1": "tf.saved_model.GPU"}
tf.saved_model.LEGACY_INIT_OP_KEY: {"kind": "constant", "v1": "tf.saved_model.LEGACY_INIT_OP_KEY"}
tf.saved_model.MAIN_OP_KEY: {"kind": "constant", "v1": "tf.saved_model.MAIN_OP_KEY"}
tf.saved_model.PREDICT_INPUTS: {"kind": "constant", "native": "tf.saved_model.PREDICT_INPUTS", "v1": "tf.saved_model.PREDICT_INPUTS"}
tf.saved_model.PREDICT_METHOD_NAME: {"kind": "constant", "native": "tf.saved_model.PREDICT_METHOD_NAME", "v1": "tf.saved_model.PREDICT_METHOD_NAME"}
tf.saved_model.PREDICT_OUTPUTS: {"kind": "constant", "native": "tf.saved_model.PREDICT_OUTPUTS", "v1": "tf.saved_model.PREDICT_OUTPUTS"}
tf.saved_model.REGRESS_INPUTS: {"kind": "constant", "native": "tf.saved_model.REGRESS_INPUTS", "v1": "tf.saved_model.REGRESS_INPUTS"}
tf.saved_model.REGRESS_METHOD_NAME: {"kind": "constant", "native": "tf.saved_model.REGRESS_METHOD_NAME", "v1": "tf.saved_model.REGRESS_METHOD_NAME"}
tf.saved_model.REGRESS_OUTPUTS: {"kind": "constant", "native": "tf.saved_model.REGRESS_OUTPUTS", "v1": "tf.saved_model.REGRESS_OUTPUTS"}
tf.saved_model.SAVED_MODEL_FILENAME_PB: {"kind": "constant", "native": "tf.saved_model.SAVED_MODEL_FILENAME_PB", "v1": "tf.saved_model.SAVED_MODEL_FILENAME_PB"}
tf.saved_model.SAVED_MODEL_FILENAME_PBTXT: {"kind": "constant", "native": "tf.saved_model.SAVED_MODEL_FILENAME_PBTXT", "v1": "tf.saved_model.SAVED_MODEL_FILENAME_PBTXT"}
tf.saved_model.SAVED_MODEL_SCHEMA_VERSION: {"kind": "constant", "native": "tf.saved_model.SAVED_MODEL_SCHEMA_VERSION", "v1": "tf.saved_model.SAVED_MODEL_SCHEMA_VERSION"}
tf.saved_model.SERVING: {"kind": "constant", "native": "tf.saved_model.SERVING", "v1": "tf.saved_model.SERVING"}
tf.saved_model.TPU: {"kind": "constant", "native": "tf.saved_model.TPU", "v1": "tf.saved_model.TPU"}
tf.saved_model.TRAINING: {"kind": "constant", "native": "tf.saved_model.TRAINING", "v1": "tf.saved_model.TRAINING"}
tf.saved_model.VARIABLES_DIRECTORY: {"kind": "constant", "native": "tf.saved_model.VARIABLES_DIRECTORY", "v1": "tf.saved_model.VARIABLES_DIRECTORY"}
tf.saved_model.VARIABLES_FILENAME: {"kind": "constant", "native": "tf.saved_model.VARIABLES_FILENAME", "v1": "tf.saved_model.VARIABLES_FILENAME"}
tf.saved_model.build_signature_def: {"kind": "callable", "parameters": ["inputs", "outputs", "method_name"], "v1": "tf.saved_model.build_signature_def"}
tf.saved_model.build_tensor_info: {"kind": "callable", "parameters": ["tensor"], "v1": "tf.saved_model.build_tensor_info"}
tf.saved_model.builder: {"kind": "module", "v1": "tf.saved_model.builder"}
tf.saved_model.classification_signature_def: {"kind": "callable", "parameters": ["examples", "classes", "scores"], "v1": "tf.saved_model.classification_signature_def"}
tf.saved_model.constants: {"kind": "module", "v1": "tf.saved_model.constants"}
tf.saved_model.contains_saved_model: {"kind": "callable", "parameters": ["export_dir"], "namesake": "tf.saved_model.contains_saved_model", "v1": "tf.saved_model.contains_saved_model"}
tf.saved_model.experimental: {"kind": "module", "namesake": "tf.saved_model.experimental", "v1": "tf.saved_model.experimental"}
tf.saved_model.get_tensor_from_tensor_info: {"kind": "callable", "parameters": ["tensor_info", "graph", "import_scope"], "v1": "tf.saved_model.get_tensor_from_tensor_info"}
tf.saved_model.is_valid_signature: {"kind": "callable", "parameters": ["signature_def"], "v1": "tf.saved_model.is_valid_signature"}
tf.saved_model.load: {"kind": "callable", "parameters": ["sess", "tags", "export_dir", "import_scope"], "open": true, "namesake": "tf.saved_model.load", "v1": "tf.saved_model.load"}
tf.saved_model.load_v2: {"kind": "callable", "parameters": ["export_dir", "tags"], "native": "tf.saved_model.load", "v1": "tf.saved_model.load_v2"}
tf.saved_model.loader: {"kind": "module", "v1": "tf.saved_model.loader"}
tf.saved_model.main_op: {"kind": "module", "v1": "tf.saved_model.main_op"}
tf.saved_model.main_op.main_op: {"kind": "callable", "parameters": [], "v1": "tf.saved_model.main_op.main_op"}
tf.saved_model.main_op_with_restore: {"kind": "callable", "parameters": ["restore_op_name"], "v1": "tf.saved_model.main_op_with_restore"}
tf.saved_model.predict_signature_def: {"kind": "callable", "parameters": ["inputs", "outputs"], "v1": "tf.saved_model.predict_signature_def"}
tf.saved_model.regression_signature_def: {"kind": "callable", "parameters": ["examples", "predictions"], "v1": "tf.saved_model.regression_signature_def"}
tf.saved_model.save: {"kind": "callable", "parameters": ["obj", "export_dir", "signatures"], "native": "tf.saved_model.save", "v1": "tf.saved_model.save"}
tf.saved_model.signature_constants: {"kind": "module", "v1": "tf.saved_model.signature_constants"}
tf.saved_model.signature_def_utils: {"kind": "module", "v1": "tf.saved_model.signature_def_utils"}
tf.saved_model.simple_save: {"kind": "callable", "parameters": ["session", "export_dir", "inputs", "outputs", "legacy_init_op"], "v1": "tf.saved_model.simple_save"}
tf.saved_model.tag_constants: {"kind": "module", "v1": "tf.saved_model.tag_constants"}
tf.saved_model.utils: {"kind": "module", "v1": "tf.saved_model.utils"}
tf.scalar_mul: {"kind": "callable", "parameters": ["scalar", "x", "name"], "namesake": "tf.scalar_mul", "v1": "tf.scalar_mul"}
tf.scan: {"kind": "callable", "parameters": ["fn", "elems", "initializer", "parallel_iterations", "back_prop", "swap_memory", "infer_shape", "reverse", "name"], "namesake": "tf.scan", "v1": "tf.scan"}
tf.scatter_add: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.scatter_add"}
tf.scatter_div: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.scatter_div"}
tf.scatter_max: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.scatter_max"}
tf.scatter_min: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.scatter_min"}
tf.scatter_mul: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.scatter_mul"}
tf.scatter_nd: {"kind": "callable", "parameters": ["indices", "updates", "shape", "name"], "native": "tf.scatter_nd", "v1": "tf.scatter_nd"}
tf.scatter_nd_add: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.scatter_nd_add"}
tf.scatter_nd_sub: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.scatter_nd_sub"}
tf.scatter_nd_update: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.scatter_nd_update"}
tf.scatter_sub: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.scatter_sub"}
tf.scatter_update: {"kind": "callable", "parameters": ["ref", "indices", "updates", "use_locking", "name"], "v1": "tf.scatter_update"}
tf.searchsorted: {"kind": "callable", "parameters": ["sorted_sequence", "values", "side", "out_type", "name"], "native": "tf.searchsorted", "v1": "tf.searchsorted"}
tf.segment_max: {"kind": "callable", "parameters": ["data", "segment_ids", "name"], "native": "tf.math.segment_max", "v1": "tf.segment_max"}
tf.segment_mean: {"kind": "callable", "parameters": ["data", "segment_ids", "name"], "native": "tf.math.segment_mean", "v1": "tf.segment_mean"}
tf.segment_min: {"kind": "callable", "parameters": ["data", "segment_ids", "name"], "native": "tf.math.segment_min", "v1": "tf.segment_min"}
tf.segment_prod: {"kind": "callable", "parameters": ["data", "segment_ids", "name"], "native": "tf.math.segment_prod", "v1": "tf.segment_prod"}
tf.segment_sum: {"kind": "callable", "parameters": ["data", "segment_ids", "name"], "native": "tf.math.segment_sum", "v1": "tf.segment_sum"}
tf.self_adjoint_eig: {"kind": "callable", "parameters": ["tensor", "name"], "native": "tf.linalg.eigh", "v1": "tf.self_adjoint_eig"}
tf.self_adjoint_eigvals: {"kind": "callable", "parameters": ["tensor", "name"], "native": "tf.linalg.eigvalsh", "v1": "tf.self_adjoint_eigvals"}
tf.sequence_mask: {"kind": "callable", "parameters": ["lengths", "maxlen", "dtype", "name"], "native": "tf.sequence_mask", "v1": "tf.sequence_mask"}
tf.serialize_many_sparse: {"kind": "callable", "parameters": ["sp_input", "name", "out_type"], "namesake": "tf.io.serialize_many_sparse", "v1": "tf.serialize_many_sparse"}
tf.serialize_sparse: {"kind": "callable", "parameters": ["sp_input", "name", "out_type"], "namesake": "tf.io.serialize_sparse", "v1": "tf.serialize_sparse"}
tf.serialize_tensor: {"kind": "callable", "parameters": ["tensor", "name"], "native": "tf.io.serialize_tensor", "v1": "tf.serialize_tensor"}
tf.set_random_seed: {"kind": "callable", "parameters": ["seed"], "v1": "tf.set_random_seed"}
tf.setdiff1d: {"kind": "callable", "parameters": ["x", "y", "index_dtype", "name"], "v1": "tf.setdiff1d"}
tf.sets: {"kind": "module", "namesake": "tf.sets", "v1": "tf.sets"}
tf.sets.difference: {"kind": "callable", "parameters": ["a", "b", "aminusb", "validate_indices"], "native": "tf.sets.difference", "v1": "tf.sets.difference"}
tf.sets.intersection: {"kind": "callable", "parameters": ["a", "b", "validate_indices"], "native": "tf.sets.intersection", "v1": "tf.sets.intersection"}
tf.sets.size: {"kind": "callable", "parameters": ["a", "validate_indices"], "native": "tf.sets.size", "v1": "tf.sets.size"}
tf.sets.union: {"kind": "callable", "parameters": ["a", "b", "validate_indices"], "native": "tf.sets.union", "v1": "tf.sets.union"}
tf.shape: {"kind": "callable", "parameters": ["input", "name", "out_type"], "namesake": "tf.shape", "v1": "tf.shape"}
tf.shape_n: {"kind": "callable", "parameters": ["input", "out_type", "name"], "native": "tf.shape_n", "v1": "tf.shape_n"}
tf.sigmoid: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.sigmoid", "v1": "tf.sigmoid"}
tf.sign: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.sign", "v1": "tf.sign"}
tf.signal: {"kind": "module", "namesake": "tf.signal", "v1": "tf.signal"}
tf.signal.dct: {"kind": "callable", "parameters": ["input", "type", "n", "axis", "norm", "name"], "native": "tf.signal.dct", "v1": "tf.signal.dct"}
tf.signal.fftshift: {"kind": "callable", "parameters": ["x", "axes", "name"], "native": "tf.signal.fftshift", "v1": "tf.signal.fftshift"}
tf.signal.frame: {"kind": "callable", "parameters": ["signal", "frame_length", "frame_step", "pad_end", "pad_value", "axis", "name"], "native": "tf.signal.frame", "v1": "tf.signal.frame"}
tf.signal.hamming_window: {"kind": "callable", "parameters": ["window_length", "periodic", "dtype", "name"], "native": "tf.signal.hamming_window", "v1": "tf.signal.hamming_window"}
tf.signal.hann_window: {"kind": "callable", "parameters": ["window_length", "periodic", "dtype", "name"], "native": "tf.signal.hann_window", "v1": "tf.signal.hann_window"}
tf.signal.idct: {"kind": "callable", "parameters": ["input", "type", "n", "axis", "norm", "name"], "native": "tf.signal.idct", "v1": "tf.signal.idct"}
tf.signal.ifftshift: {"kind": "callable", "parameters": ["x", "axes", "name"], "native": "tf.signal.ifftshift", "v1": "tf.signal.ifftshift"}
tf.signal.inverse_stft: {"kind": "callable", "parameters": ["stfts", "frame_length", "frame_step", "fft_length", "window_fn", "name"], "native": "tf.signal.inverse_stft", "v1": "tf.signal.inverse_stft"}
tf.signal.inverse_stft_window_fn: {"kind": "callable", "parameters": ["frame_step", "forward_window_fn", "name"], "native": "tf.signal.inverse_stft_window_fn", "v1": "tf.signal.inverse_stft_window_fn"}
tf.signal.irfft: {"kind": "callable", "parameters": ["input_tensor", "fft_length", "name"], "native": "tf.signal.irfft", "v1": "tf.signal.irfft"}
tf.signal.irfft2d: {"kind": "callable", "parameters": ["input_tensor", "fft_length", "name"], "native": "tf.signal.irfft2d", "v1": "tf.signal.irfft2d"}
tf.signal.irfft3d: {"kind": "callable", "parameters": ["input_tensor", "fft_length", "name"], "native": "tf.signal.irfft3d", "v1": "tf.signal.irfft3d"}
tf.signal.linear_to_mel_weight_matrix: {"kind": "callable", "parameters": ["num_mel_bins", "num_spectrogram_bins", "sample_rate", "lower_edge_hertz", "upper_edge_hertz", "dtype", "name"], "native": "tf.signal.linear_to_mel_weight_matrix", "v1": "tf.signal.linear_to_mel_weight_matrix"}
tf.signal.mfccs_from_log_mel_spectrograms: {"kind": "callable", "parameters": ["log_mel_spectrograms", "name"], "native": "tf.signal.mfccs_from_log_mel_spectrograms", "v1": "tf.signal.mfccs_from_log_mel_spectrograms"}
tf.signal.overlap_and_add: {"kind": "callable", "parameters": ["signal", "frame_step", "name"], "native": "tf.signal.overlap_and_add", "v1": "tf.signal.overlap_and_add"}
tf.signal.rfft: {"kind": "callable", "parameters": ["input_tensor", "fft_length", "name"], "native": "tf.signal.rfft", "v1": "tf.signal.rfft"}
tf.signal.rfft2d: {"kind": "callable", "parameters": ["input_tensor", "fft_length", "name"], "native": "tf.signal.rfft2d", "v1": "tf.signal.rfft2d"}
tf.signal.rfft3d: {"kind": "callable", "parameters": ["input_tensor", "fft_length", "name"], "native": "tf.signal.rfft3d", "v1": "tf.signal.rfft3d"}
tf.signal.stft: {"kind": "callable", "parameters": ["signals", "frame_length", "frame_step", "fft_length", "window_fn", "pad_end", "name"], "native": "tf.signal.stft", "v1": "tf.signal.stft"}
tf.sin: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.sin", "v1": "tf.sin"}
tf.sinh: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.sinh", "v1": "tf.sinh"}
tf.size: {"kind": "callable", "parameters": ["input", "name", "out_type"], "namesake": "tf.size", "v1": "tf.size"}
tf.slice: {"kind": "callable", "parameters": ["input_", "begin", "size", "name"], "native": "tf.slice", "v1": "tf.slice"}
tf.sort: {"kind": "callable", "parameters": ["values", "axis", "direction", "name"], "native": "tf.sort", "v1": "tf.sort"}
tf.space_to_batch: {"kind": "callable", "parameters": ["input", "paddings", "block_size", "name", "block_shape"], "namesake": "tf.space_to_batch", "v1": "tf.space_to_batch"}
tf.space_to_batch_nd: {"kind": "callable", "parameters": ["input", "block_shape", "paddings", "name"], "native": "tf.space_to_batch_nd", "v1": "tf.space_to_batch_nd"}
tf.space_to_depth: {"kind": "callable", "parameters": ["input", "block_size", "name", "data_format"], "namesake": "tf.nn.space_to_depth", "v1": "tf.space_to_depth"}
tf.sparse: {"kind": "module", "namesake": "tf.sparse", "v1": "tf.sparse"}
tf.sparse.cross: {"kind": "callable", "parameters": ["inputs", "name"], "native": "tf.sparse.cross", "v1": "tf.sparse.cross"}
tf.sparse.cross_hashed: {"kind": "callable", "parameters": ["inputs", "num_buckets", "hash_key", "name"], "native": "tf.sparse.cross_hashed", "v1": "tf.sparse.cross_hashed"}
tf.sparse.expand_dims: {"kind": "callable", "parameters": ["sp_input", "axis", "name"], "native": "tf.sparse.expand_dims", "v1": "tf.sparse.expand_dims"}
tf.sparse.eye: {"kind": "callable", "parameters": ["num_rows", "num_columns", "dtype", "name"], "native": "tf.sparse.eye", "v1": "tf.sparse.eye"}
tf.sparse.from_dense: {"kind": "callable", "parameters": ["tensor", "name"], "native": "tf.sparse.from_dense", "v1": "tf.sparse.from_dense"}
tf.sparse_add: {"kind": "callable", "parameters": ["a", "b", "threshold", "thresh"], "namesake": "tf.sparse.add", "v1": "tf.sparse_add"}
tf.sparse_concat: {"kind": "callable", "parameters": ["axis", "sp_inputs", "name", "expand_nonconcat_dim", "concat_dim", "expand_nonconcat_dims"], "namesake": "tf.sparse.concat", "v1": "tf.sparse_concat"}
tf.sparse_fill_empty_rows: {"kind": "callable", "parameters": ["sp_input", "default_value", "name"], "native": "tf.sparse.fill_empty_rows", "v1": "tf.sparse_fill_empty_rows"}
tf.sparse_mask: {"kind": "callable", "parameters": ["a", "mask_indices", "name"], "native": "tf.sparse.mask", "v1": "tf.sparse_mask"}
tf.sparse_matmul: {"kind": "callable", "parameters": ["a", "b", "transpose_a", "transpose_b", "a_is_sparse", "b_is_sparse", "name"], "v1": "tf.sparse_matmul"}
tf.sparse_maximum: {"kind": "callable", "parameters": ["sp_a", "sp_b", "name"], "native": "tf.sparse.maximum", "v1": "tf.sparse_maximum"}
tf.sparse_merge: {"kind": "callable", "parameters": ["sp_ids", "sp_values", "vocab_size", "name", "already_sorted"], "v1": "tf.sparse_merge"}
tf.sparse_minimum: {"kind": "callable", "parameters": ["sp_a", "sp_b", "name"], "native": "tf.sparse.minimum", "v1": "tf.sparse_minimum"}
tf.sparse_placeholder: {"kind": "callable", "parameters": ["dtype", "shape", "name"], "v1": "tf.sparse_placeholder"}
tf.sparse_reduce_max: {"kind": "callable", "parameters": ["sp_input", "axis", "keepdims", "reduction_axes", "keep_dims"], "namesake": "tf.sparse.reduce_max", "v1": "tf.sparse_reduce_max"}
tf.sparse_reduce_max_sparse: {"kind": "callable", "parameters": ["sp_input", "axis", "keepdims", "reduction_axes", "keep_dims"], "v1": "tf.sparse_reduce_max_sparse"}
tf.sparse_reduce_sum: {"kind": "callable", "parameters": ["sp_input", "axis", "keepdims", "reduction_axes", "keep_dims"], "namesake": "tf.sparse.reduce_sum", "v1": "tf.sparse_reduce_sum"}
tf.sparse_reduce_sum_sparse: {"kind": "callable", "parameters": ["sp_input", "axis", "keepdims", "reduction_axes", "keep_dims"], "v1": "tf.sparse_reduce_sum_sparse"}
tf.sparse_reorder: {"kind": "callable", "parameters": ["sp_input", "name"], "native": "tf.sparse.reorder", "v1": "tf.sparse_reorder"}
tf.sparse_reset_shape: {"kind": "callable", "parameters": ["sp_input", "new_shape"], "native": "tf.sparse.reset_shape", "v1": "tf.sparse_reset_shape"}
tf.sparse_reshape: {"kind": "callable", "parameters": ["sp_input", "shape", "name"], "native": "tf.sparse.reshape", "v1": "tf.sparse_reshape"}
tf.sparse_retain: {"kind": "callable", "parameters": ["sp_input", "to_retain"], "native": "tf.sparse.retain", "v1": "tf.sparse_retain"}
tf.sparse_segment_mean: {"kind": "callable", "parameters": ["data", "indices", "segment_ids", "name", "num_segments"], "namesake": "tf.sparse.segment_mean", "v1": "tf.sparse_segment_mean"}
tf.sparse_segment_sqrt_n: {"kind": "callable", "parameters": ["data", "indices", "segment_ids", "name", "num_segments"], "namesake": "tf.sparse.segment_sqrt_n", "v1": "tf.sparse_segment_sqrt_n"}
tf.sparse_segment_sum: {"kind": "callable", "parameters": ["data", "indices", "segment_ids", "name", "num_segments"], "namesake": "tf.sparse.segment_sum", "v1": "tf.sparse_segment_sum"}
tf.sparse_slice: {"kind": "callable", "parameters": ["sp_input", "start", "size", "name"], "native": "tf.sparse.slice", "v1": "tf.sparse_slice"}
tf.sparse_softmax: {"kind": "callable", "parameters": ["sp_input", "name"], "native": "tf.sparse.softmax", "v1": "tf.sparse_softmax"}
tf.sparse_split: {"kind": "callable", "parameters": ["keyword_required", "sp_input", "num_split", "axis", "name", "split_dim"], "namesake": "tf.sparse.split", "v1": "tf.sparse_split"}
tf.sparse_tensor_dense_matmul: {"kind": "callable", "parameters": ["sp_a", "b", "adjoint_a", "adjoint_b", "name"], "native": "tf.sparse.sparse_dense_matmul", "v1": "tf.sparse_tensor_dense_matmul"}
tf.sparse_tensor_to_dense: {"kind": "callable", "parameters": ["sp_input", "default_value", "validate_indices", "name"], "native": "tf.sparse.to_dense", "v1": "tf.sparse_tensor_to_dense"}
tf.sparse_to_dense: {"kind": "callable", "parameters": ["sparse_indices", "output_shape", "sparse_values", "default_value", "validate_indices", "name"], "v1": "tf.sparse_to_dense"}
tf.sparse_to_indicator: {"kind": "callable", "parameters": ["sp_input", "vocab_size", "name"], "native": "tf.sparse.to_indicator", "v1": "tf.sparse_to_indicator"}
tf.sparse_transpose: {"kind": "callable", "parameters": ["sp_input", "perm", "name"], "native": "tf.sparse.transpose", "v1": "tf.sparse_transpose"}
tf.spectral: {"kind": "module", "v1": "tf.spectral"}
tf.split: {"kind": "callable", "parameters": ["value", "num_or_size_splits", "axis", "num", "name"], "native": "tf.split", "v1": "tf.split"}
tf.sqrt: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.sqrt", "v1": "tf.sqrt"}
tf.square: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.square", "v1": "tf.square"}
tf.squared_difference: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.math.squared_difference", "v1": "tf.squared_difference"}
tf.squeeze: {"kind": "callable", "parameters": ["input", "axis", "name", "squeeze_dims"], "namesake": "tf.squeeze", "v1": "tf.squeeze"}
tf.stack: {"kind": "callable", "parameters": ["values", "axis", "name"], "native": "tf.stack", "v1": "tf.stack"}
tf.stop_gradient: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.stop_gradient", "v1": "tf.stop_gradient"}
tf.strided_slice: {"kind": "callable", "parameters": ["input_", "begin", "end", "strides", "begin_mask", "end_mask", "ellipsis_mask", "new_axis_mask", "shrink_axis_mask", "var", "name"], "native": "tf.strided_slice", "v1": "tf.strided_slice"}
tf.string: {"kind": "constant", "native": "tf.string", "v1": "tf.string"}
tf.string_join: {"kind": "callable", "parameters": ["inputs", "separator", "name"], "native": "tf.strings.join", "v1": "tf.string_join"}
tf.string_split: {"kind": "callable", "parameters": ["source", "sep", "skip_empty", "delimiter", "result_type", "name"], "v1": "tf.string_split"}
tf.string_strip: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.strings.strip", "v1": "tf.string_strip"}
tf.string_to_hash_bucket: {"kind": "callable", "parameters": ["string_tensor", "num_buckets", "name", "input"], "namesake": "tf.strings.to_hash_bucket", "v1": "tf.string_to_hash_bucket"}
tf.string_to_hash_bucket_fast: {"kind": "callable", "parameters": ["input", "num_buckets", "name"], "native": "tf.strings.to_hash_bucket_fast", "v1": "tf.string_to_hash_bucket_fast"}
tf.string_to_hash_bucket_strong: {"kind": "callable", "parameters": ["input", "num_buckets", "key", "name"], "native": "tf.strings.to_hash_bucket_strong", "v1": "tf.string_to_hash_bucket_strong"}
tf.string_to_number: {"kind": "callable", "parameters": ["string_tensor", "out_type", "name", "input"], "namesake": "tf.strings.to_number", "v1": "tf.string_to_number"}
tf.strings: {"kind": "module", "namesake": "tf.strings", "v1": "tf.strings"}
tf.strings.bytes_split: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.strings.bytes_split", "v1": "tf.strings.bytes_split"}
tf.strings.format: {"kind": "callable", "parameters": ["template", "inputs", "placeholder", "summarize", "name"], "native": "tf.strings.format", "v1": "tf.strings.format"}
tf.strings.length: {"kind": "callable", "parameters": ["input", "name", "unit"], "namesake": "tf.strings.length", "v1": "tf.strings.length"}
tf.strings.lower: {"kind": "callable", "parameters": ["input", "encoding", "name"], "native": "tf.strings.lower", "v1": "tf.strings.lower"}
tf.strings.ngrams: {"kind": "callable", "parameters": ["data", "ngram_width", "separator", "pad_values", "padding_width", "preserve_short_sequences", "name"], "native": "tf.strings.ngrams", "v1": "tf.strings.ngrams"}
tf.strings.regex_full_match: {"kind": "callable", "parameters": ["input", "pattern", "name"], "native": "tf.strings.regex_full_match", "v1": "tf.strings.regex_full_match"}
tf.strings.split: {"kind": "callable", "parameters": ["input", "sep", "maxsplit", "result_type", "source", "name"], "namesake": "tf.strings.split", "v1": "tf.strings.split"}
tf.strings.substr: {"kind": "callable", "parameters": ["input", "pos", "len", "name", "unit"], "namesake": "tf.strings.substr", "v1": "tf.strings.substr"}
tf.strings.unicode_decode: {"kind": "callable", "parameters": ["input", "input_encoding", "errors", "replacement_char", "replace_control_characters", "name"], "native": "tf.strings.unicode_decode", "v1": "tf.strings.unicode_decode"}
tf.strings.unicode_decode_with_offsets: {"kind": "callable", "parameters": ["input", "input_encoding", "errors", "replacement_char", "replace_control_characters", "name"], "native": "tf.strings.unicode_decode_with_offsets", "v1": "tf.strings.unicode_decode_with_offsets"}
tf.strings.unicode_encode: {"kind": "callable", "parameters": ["input", "output_encoding", "errors", "replacement_char", "name"], "native": "tf.strings.unicode_encode", "v1": "tf.strings.unicode_encode"}
tf.strings.unicode_script: {"kind": "callable", "parameters": ["input", "name"], "native": "tf.strings.unicode_script", "v1": "tf.strings.unicode_script"}
tf.strings.unicode_split: {"kind": "callable", "parameters": ["input", "input_encoding", "errors", "replacement_char", "name"], "native": "tf.strings.unicode_split", "v1": "tf.strings.unicode_split"}
tf.strings.unicode_split_with_offsets: {"kind": "callable", "parameters": ["input", "input_encoding", "errors", "replacement_char", "name"], "native": "tf.strings.unicode_split_with_offsets", "v1": "tf.strings.unicode_split_with_offsets"}
tf.strings.unicode_transcode: {"kind": "callable", "parameters": ["input", "input_encoding", "output_encoding", "errors", "replacement_char", "replace_control_characters", "name"], "native": "tf.strings.unicode_transcode", "v1": "tf.strings.unicode_transcode"}
tf.strings.unsorted_segment_join: {"kind": "callable", "parameters": ["inputs", "segment_ids", "num_segments", "separator", "name"], "native": "tf.strings.unsorted_segment_join", "v1": "tf.strings.unsorted_segment_join"}
tf.strings.upper: {"kind": "callable", "parameters": ["input", "encoding", "name"], "native": "tf.strings.upper", "v1": "tf.strings.upper"}
tf.substr: {"kind": "callable", "parameters": ["input", "pos", "len", "name", "unit"], "v1": "tf.substr"}
tf.subtract: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.subtract", "v1": "tf.subtract"}
tf.summary: {"kind": "module", "namesake": "tf.summary", "v1": "tf.summary"}
tf.summary.FileWriter: {"kind": "callable", "parameters": ["logdir", "graph", "max_queue", "flush_secs", "graph_def", "filename_suffix", "session"], "v1": "tf.summary.FileWriter"}
tf.summary.FileWriterCache: {"kind": "callable", "parameters": [], "v1": "tf.summary.FileWriterCache"}
tf.summary.SummaryDescription: {"kind": "callable", "v1": "tf.summary.SummaryDescription"}
tf.summary.TaggedRunMetadata: {"kind": "callable", "v1": "tf.summary.TaggedRunMetadata"}
tf.summary.all_v2_summary_ops: {"kind": "callable", "parameters": [], "v1": "tf.summary.all_v2_summary_ops"}
tf.summary.audio: {"kind": "callable", "parameters": ["name", "tensor", "sample_rate", "max_outputs", "collections", "family"], "namesake": "tf.summary.audio", "v1": "tf.summary.audio"}
tf.summary.get_summary_description: {"kind": "callable", "parameters": ["node_def"], "v1": "tf.summary.get_summary_description"}
tf.summary.histogram: {"kind": "callable", "parameters": ["name", "values", "collections", "family"], "namesake": "tf.summary.histogram", "v1": "tf.summary.histogram"}
tf.summary.image: {"kind": "callable", "parameters": ["name", "tensor", "max_outputs", "collections", "family"], "namesake": "tf.summary.image", "v1": "tf.summary.image"}
tf.summary.initialize: {"kind": "callable", "parameters": ["graph", "session"], "v1": "tf.summary.initialize"}
tf.summary.merge: {"kind": "callable", "parameters": ["inputs", "collections", "name"], "v1": "tf.summary.merge"}
tf.summary.merge_all: {"kind": "callable", "parameters": ["key", "scope", "name"], "v1": "tf.summary.merge_all"}
tf.summary.scalar: {"kind": "callable", "parameters": ["name", "tensor", "collections", "family"], "namesake": "tf.summary.scalar", "v1": "tf.summary.scalar"}
tf.summary.tensor_summary: {"kind": "callable", "parameters": ["name", "tensor", "summary_description", "collections", "summary_metadata", "family", "display_name"], "v1": "tf.summary.tensor_summary"}
tf.summary.text: {"kind": "callable", "parameters": ["name", "tensor", "collections"], "namesake": "tf.summary.text", "v1": "tf.summary.text"}
tf.svd: {"kind": "callable", "parameters": ["tensor", "full_matrices", "compute_uv", "name"], "native": "tf.linalg.svd", "v1": "tf.svd"}
tf.switch_case: {"kind": "callable", "parameters": ["branch_index", "branch_fns", "default", "name"], "native": "tf.switch_case", "v1": "tf.switch_case"}
tf.sysconfig: {"kind": "module", "namesake": "tf.sysconfig", "v1": "tf.sysconfig"}
tf.sysconfig.get_compile_flags: {"kind": "callable", "parameters": [], "native": "tf.sysconfig.get_compile_flags", "v1": "tf.sysconfig.get_compile_flags"}
tf.sysconfig.get_include: {"kind": "callable", "parameters": [], "native": "tf.sysconfig.get_include", "v1": "tf.sysconfig.get_include"}
tf.sysconfig.get_lib: {"kind": "callable", "parameters": [], "native": "tf.sysconfig.get_lib", "v1": "tf.sysconfig.get_lib"}
tf.sysconfig.get_link_flags: {"kind": "callable", "parameters": [], "native": "tf.sysconfig.get_link_flags", "v1": "tf.sysconfig.get_link_flags"}
tf.tables_initializer: {"kind": "callable", "parameters": ["name"], "v1": "tf.tables_initializer"}
tf.tan: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.tan", "v1": "tf.tan"}
tf.tanh: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.tanh", "v1": "tf.tanh"}
tf.tensor_scatter_add: {"kind": "callable", "parameters": ["tensor", "indices", "updates", "name"], "native": "tf.tensor_scatter_nd_add", "v1": "tf.tensor_scatter_add"}
tf.tensor_scatter_sub: {"kind": "callable", "parameters": ["tensor", "indices", "updates", "name"], "native": "tf.tensor_scatter_nd_sub", "v1": "tf.tensor_scatter_sub"}
tf.tensor_scatter_update: {"kind": "callable", "parameters": ["tensor", "indices", "updates", "name"], "native": "tf.tensor_scatter_nd_update", "v1": "tf.tensor_scatter_update"}
tf.tensordot: {"kind": "callable", "parameters": ["a", "b", "axes", "name"], "native": "tf.tensordot", "v1": "tf.tensordot"}
tf.test: {"kind": "module", "namesake": "tf.test", "v1": "tf.test"}
tf.test.Benchmark: {"kind": "callable", "parameters": [], "native": "tf.test.Benchmark", "v1": "tf.test.Benchmark"}
tf.test.StubOutForTesting: {"kind": "callable", "parameters": [], "v1": "tf.test.StubOutForTesting"}
tf.test.TestCase: {"kind": "callable", "parameters": ["methodName"], "native": "tf.test.TestCase", "v1": "tf.test.TestCase"}
tf.test.assert_equal_graph_def: {"kind": "callable", "parameters": ["actual", "expected", "checkpoint_v2", "hash_table_shared_name"], "namesake": "tf.test.assert_equal_graph_def", "v1": "tf.test.assert_equal_graph_def"}
tf.test.benchmark_config: {"kind": "callable", "parameters": [], "native": "tf.test.benchmark_config", "v1": "tf.test.benchmark_config"}
tf.test.compute_gradient: {"kind": "callable", "parameters": ["x", "x_shape", "y", "y_shape", "x_init_value", "delta", "init_targets", "extra_feed_dict"], "namesake": "tf.test.compute_gradient", "v1": "tf.test.compute_gradient"}
tf.test.compute_gradient_error: {"kind": "callable", "parameters": ["x", "x_shape", "y", "y_shape", "x_init_value", "delta", "init_targets", "extra_feed_dict"], "v1": "tf.test.compute_gradient_error"}
tf.test.create_local_cluster: {"kind": "callable", "parameters": ["num_workers", "num_ps", "protocol", "worker_config", "ps_config"], "native": "tf.test.create_local_cluster", "v1": "tf.test.create_local_cluster"}
tf.test.get_temp_dir: {"kind": "callable", "parameters": [], "v1": "tf.test.get_temp_dir"}
tf.test.gpu_device_name: {"kind": "callable", "parameters": [], "native": "tf.test.gpu_device_name", "v1": "tf.test.gpu_device_name"}
tf.test.is_built_with_cuda: {"kind": "callable", "parameters": [], "native": "tf.test.is_built_with_cuda", "v1": "tf.test.is_built_with_cuda"}
tf.test.is_built_with_gpu_support: {"kind": "callable", "parameters": [], "native": "tf.test.is_built_with_gpu_support", "v1": "tf.test.is_built_with_gpu_support"}
tf.test.is_built_with_rocm: {"kind": "callable", "parameters": [], "native": "tf.test.is_built_with_rocm", "v1": "tf.test.is_built_with_rocm"}
tf.test.is_gpu_available: {"kind": "callable", "parameters": ["cuda_only", "min_cuda_compute_capability"], "native": "tf.test.is_gpu_available", "v1": "tf.test.is_gpu_available"}
tf.test.main: {"kind": "callable", "parameters": ["argv"], "native": "tf.test.main", "v1": "tf.test.main"}
tf.test.mock: {"kind": "module", "v1": "tf.test.mock"}
tf.test.test_src_dir_path: {"kind": "callable", "parameters": ["relative_path"], "v1": "tf.test.test_src_dir_path"}
tf.tile: {"kind": "callable", "parameters": ["input", "multiples", "name"], "native": "tf.tile", "v1": "tf.tile"}
tf.timestamp: {"kind": "callable", "parameters": ["name"], "native": "tf.timestamp", "v1": "tf.timestamp"}
tf.to_bfloat16: {"kind": "callable", "parameters": ["x", "name"], "v1": "tf.to_bfloat16"}
tf.to_complex128: {"kind": "callable", "parameters": ["x", "name"], "v1": "tf.to_complex128"}
tf.to_complex64: {"kind": "callable", "parameters": ["x", "name"], "v1": "tf.to_complex64"}
tf.to_double: {"kind": "callable", "parameters": ["x", "name"], "v1": "tf.to_double"}
tf.to_float: {"kind": "callable", "parameters": ["x", "name"], "v1": "tf.to_float"}
tf.to_int32: {"kind": "callable", "parameters": ["x", "name"], "v1": "tf.to_int32"}
tf.to_int64: {"kind": "callable", "parameters": ["x", "name"], "v1": "tf.to_int64"}
tf.tpu: {"kind": "module", "namesake": "tf.tpu", "v1": "tf.tpu"}
tf.tpu.CrossShardOptimizer: {"kind": "callable", "parameters": ["opt", "reduction", "name", "group_assignment"], "v1": "tf.tpu.CrossShardOptimizer"}
tf.tpu.batch_parallel: {"kind": "callable", "parameters": ["computation", "inputs", "num_shards", "infeed_queue", "device_assignment", "name"], "v1": "tf.tpu.batch_parallel"}
tf.tpu.bfloat16_scope: {"kind": "callable", "parameters": [], "v1": "tf.tpu.bfloat16_scope"}
tf.tpu.core: {"kind": "callable", "parameters": ["num"], "v1": "tf.tpu.core"}
tf.tpu.cross_replica_sum: {"kind": "callable", "parameters": ["x", "group_assignment", "name"], "v1": "tf.tpu.cross_replica_sum"}
tf.tpu.experimental: {"kind": "module", "namesake": "tf.tpu.experimental", "v1": "tf.tpu.experimental"}
tf.tpu.experimental.AdagradParameters: {"kind": "callable", "parameters": ["learning_rate", "initial_accumulator", "use_gradient_accumulation", "clip_weight_min", "clip_weight_max"]}
tf.tpu.experimental.AdamParameters: {"kind": "callable", "parameters": ["learning_rate", "beta1", "beta2", "epsilon", "lazy_adam", "sum_inside_sqrt", "use_gradient_accumulation", "clip_weight_min", "clip_weight_max"]}
tf.tpu.experimental.DeviceAssignment: {"kind": "callable", "parameters": ["topology", "core_assignment"], "native": "tf.tpu.experimental.DeviceAssignment", "v1": "tf.tpu.experimental.DeviceAssignment"}
tf.tpu.experimental.StochasticGradientDescentParameters: {"kind": "callable", "parameters": ["learning_rate", "clip_weight_min", "clip_weight_max"]}
tf.tpu.experimental.embedding_column: {"kind": "callable", "parameters": ["categorical_column", "dimension", "combiner", "initializer", "max_sequence_length", "learning_rate_fn"], "v1": "tf.tpu.experimental.embedding_column"}
tf.tpu.experimental.initialize_tpu_system: {"kind": "callable", "parameters": ["cluster_resolver"], "native": "tf.tpu.experimental.initialize_tpu_system", "v1": "tf.tpu.experimental.initialize_tpu_system"}
tf.tpu.experimental.shared_embedding_columns: {"kind": "callable", "parameters": ["categorical_columns", "dimension", "combiner", "initializer", "shared_embedding_collection_name", "max_sequence_lengths", "learning_rate_fn"], "v1": "tf.tpu.experimental.shared_embedding_columns"}
tf.tpu.initialize_system: {"kind": "callable", "parameters": ["embedding_config", "job"], "v1": "tf.tpu.initialize_system"}
tf.tpu.outside_compilation: {"kind": "callable", "parameters": ["computation"], "open": true, "v1": "tf.tpu.outside_compilation"}
tf.tpu.replicate: {"kind": "callable", "parameters": ["computation", "inputs", "infeed_queue", "device_assignment", "name", "maximum_shapes"], "v1": "tf.tpu.replicate"}
tf.tpu.rewrite: {"kind": "callable", "parameters": ["computation", "inputs", "infeed_queue", "device_assignment", "name"], "v1": "tf.tpu.rewrite"}
tf.tpu.shard: {"kind": "callable", "parameters": ["computation", "inputs", "num_shards", "input_shard_axes", "outputs_from_all_shards", "output_shard_axes", "infeed_queue", "device_assignment", "name"], "v1": "tf.tpu.shard"}
tf.tpu.shutdown_system: {"kind": "callable", "parameters": ["job"], "v1": "tf.tpu.shutdown_system"}
tf.trace: {"kind": "callable", "parameters": ["x", "name"], "native": "tf.linalg.trace", "v1": "tf.trace"}
tf.train: {"kind": "module", "namesake": "tf.train", "v1": "tf.train"}
tf.train.AdadeltaOptimizer: {"kind": "callable", "parameters": ["learning_rate", "rho", "epsilon", "use_locking", "name"], "v1": "tf.train.AdadeltaOptimizer"}
tf.train.AdagradDAOptimizer: {"kind": "callable", "parameters": ["learning_rate", "global_step", "initial_gradient_squared_accumulator_value", "l1_regularization_strength", "l2_regularization_strength", "use_locking", "name"], "v1": "tf.train.AdagradDAOptimizer"}
tf.train.AdagradOptimizer: {"kind": "callable", "parameters": ["learning_rate", "initial_accumulator_value", "use_locking", "name"], "v1": "tf.train.AdagradOptimizer"}
tf.train.AdamOptimizer: {"kind": "callable", "parameters": ["learning_rate", "beta1", "beta2", "epsilon", "use_locking", "name"], "v1": "tf.train.AdamOptimizer"}
tf.train.BytesList: {"kind": "callable", "native": "tf.train.BytesList", "v1": "tf.train.BytesList"}
tf.train.Checkpoint: {"kind": "callable", "parameters": [], "open": true, "namesake": "tf.train.Checkpoint", "v1": "tf.train.Checkpoint"}
tf.train.CheckpointManager: {"kind": "callable", "parameters": ["checkpoint", "directory", "max_to_keep", "keep_checkpoint_every_n_hours", "checkpoint_name"], "native": "tf.train.CheckpointManager", "v1": "tf.train.CheckpointManager"}
tf.train.CheckpointSaverHook: {"kind": "callable", "parameters": ["checkpoint_dir", "save_secs", "save_steps", "saver", "checkpoint_basename", "scaffold", "listeners"], "v1": "tf.train.CheckpointSaverHook"}
tf.train.CheckpointSaverListener: {"kind": "callable", "parameters": [], "v1": "tf.train.CheckpointSaverListener"}
tf.train.ChiefSessionCreator: {"kind": "callable", "parameters": ["scaffold", "master", "config", "checkpoint_dir", "checkpoint_filename_with_path"], "v1": "tf.train.ChiefSessionCreator"}
tf.train.ClusterDef: {"kind": "callable", "native": "tf.train.ClusterDef", "v1": "tf.train.ClusterDef"}
tf.train.ClusterSpec: {"kind": "callable", "parameters": ["cluster"], "native": "tf.train.ClusterSpec", "v1": "tf.train.ClusterSpec"}
tf.train.Coordinator: {"kind": "callable", "parameters": ["clean_stop_exception_types"], "native": "tf.train.Coordinator", "v1": "tf.train.Coordinator"}
tf.train.Example: {"kind": "callable", "native": "tf.train.Example", "v1": "tf.train.Example"}
tf.train.ExponentialMovingAverage: {"kind": "callable", "parameters": ["decay", "num_updates", "zero_debias", "name"], "native": "tf.train.ExponentialMovingAverage", "v1": "tf.train.ExponentialMovingAverage"}
tf.train.Feature: {"kind": "callable", "native": "tf.train.Feature", "v1": "tf.train.Feature"}
tf.train.FeatureList: {"kind": "callable", "native": "tf.train.FeatureList", "v1": "tf.train.FeatureList"}
tf.train.FeatureLists: {"kind": "callable", "native": "tf.train.FeatureLists", "v1": "tf.train.FeatureLists"}
tf.train.Features: {"kind": "callable", "native": "tf.train.Features", "v1": "tf.train.Features"}
tf.train.FeedFnHook: {"kind": "callable", "parameters": ["feed_fn"], "v1": "tf.train.FeedFnHook"}
tf.train.FinalOpsHook: {"kind": "callable", "parameters": ["final_ops", "final_ops_feed_dict"], "v1": "tf.train.FinalOpsHook"}
tf.train.FloatList: {"kind": "callable", "native": "tf.train.FloatList", "v1": "tf.train.FloatList"}
tf.train.FtrlOptimizer: {"kind": "callable", "parameters": ["learning_rate", "learning_rate_power", "initial_accumulator_value", "l1_regularization_strength", "l2_regularization_strength", "use_locking", "name", "accum_name", "linear_name", "l2_shrinkage_regularization_strength"], "v1": "tf.train.FtrlOptimizer"}
tf.train.GlobalStepWaiterHook: {"kind": "callable", "parameters": ["wait_until_step"], "v1": "tf.train.GlobalStepWaiterHook"}
tf.train.GradientDescentOptimizer: {"kind": "callable", "parameters": ["learning_rate", "use_locking", "name"], "v1": "tf.train.GradientDescentOptimizer"}
tf.train.Int64List: {"kind": "callable", "native": "tf.train.Int64List", "v1": "tf.train.Int64List"}
tf.train.JobDef: {"kind": "callable", "native": "tf.train.JobDef", "v1": "tf.train.JobDef"}
tf.train.LoggingTensorHook: {"kind": "callable", "parameters": ["tensors", "every_n_iter", "every_n_secs", "at_end", "formatter"], "v1": "tf.train.LoggingTensorHook"}
tf.train.LooperThread: {"kind": "callable", "parameters": ["coord", "timer_interval_secs", "target", "args", "kwargs"], "v1": "tf.train.LooperThread"}
tf.train.MomentumOptimizer: {"kind": "callable", "parameters": ["learning_rate", "momentum", "use_locking", "name", "use_nesterov"], "v1": "tf.train.MomentumOptimizer"}
tf.train.MonitoredSession: {"kind": "callable", "parameters": ["session_creator", "hooks", "stop_grace_period_secs"], "v1": "tf.train.MonitoredSession"}
tf.train.MonitoredTrainingSession: {"kind": "callable", "parameters": ["master", "is_chief", "checkpoint_dir", "scaffold", "hooks", "chief_only_hooks", "save_checkpoint_secs", "save_summaries_steps", "save_summaries_secs", "config", "stop_grace_period_secs", "log_step_count_steps", "max_wait_secs", "save_checkpoint_steps", "summary_dir"], "v1": "tf.train.MonitoredTrainingSession"}
tf.train.NanLossDuringTrainingError: {"kind": "callable", "v1": "tf.train.NanLossDuringTrainingError"}
tf.train.NanTensorHook: {"kind": "callable", "parameters": ["loss_tensor", "fail_on_nan_loss"], "v1": "tf.train.NanTensorHook"}
tf.train.NewCheckpointReader: {"kind": "callable", "parameters": ["filepattern"], "v1": "tf.train.NewCheckpointReader"}
tf.train.Optimizer: {"kind": "callable", "parameters": ["use_locking", "name"], "v1": "tf.train.Optimizer"}
tf.train.ProfilerHook: {"kind": "callable", "parameters": ["save_steps", "save_secs", "output_dir", "show_dataflow", "show_memory"], "v1": "tf.train.ProfilerHook"}
tf.train.ProximalAdagradOptimizer: {"kind": "callable", "parameters": ["learning_rate", "initial_accumulator_value", "l1_regularization_strength", "l2_regularization_strength", "use_locking", "name"], "v1": "tf.train.ProximalAdagradOptimizer"}
tf.train.ProximalGradientDescentOptimizer: {"kind": "callable", "parameters": ["learning_rate", "l1_regularization_strength", "l2_regularization_strength", "use_locking", "name"], "v1": "tf.train.ProximalGradientDescentOptimizer"}
tf.train.QueueRunner: {"kind": "callable", "parameters": ["queue", "enqueue_ops", "close_op", "cancel_op", "queue_closed_exception_types", "queue_runner_def", "import_scope"], "v1": "tf.train.QueueRunner"}
tf.train.RMSPropOptimizer: {"kind": "callable", "parameters": ["learning_rate", "decay", "momentum", "epsilon", "use_locking", "centered", "name"], "v1": "tf.train.RMSPropOptimizer"}
tf.train.Saver: {"kind": "callable", "parameters": ["var_list", "reshape", "sharded", "max_to_keep", "keep_checkpoint_every_n_hours", "name", "restore_sequentially", "saver_def", "builder", "defer_build", "allow_empty", "write_version", "pad_step_number", "save_relative_paths", "filename"], "v1": "tf.train.Saver"}
tf.train.SaverDef: {"kind": "callable", "v1": "tf.train.SaverDef"}
tf.train.Scaffold: {"kind": "callable", "parameters": ["init_op", "init_feed_dict", "init_fn", "ready_op", "ready_for_local_init_op", "local_init_op", "summary_op", "saver", "copy_from_scaffold"], "v1": "tf.train.Scaffold"}
tf.train.SecondOrStepTimer: {"kind": "callable", "parameters": ["every_secs", "every_steps"], "v1": "tf.train.SecondOrStepTimer"}
tf.train.SequenceExample: {"kind": "callable", "native": "tf.train.SequenceExample", "v1": "tf.train.SequenceExample"}
tf.train.Server: {"kind": "callable", "parameters": ["server_or_cluster_def", "job_name", "task_index", "protocol", "config", "start"], "native": "tf.distribute.Server", "v1": "tf.train.Server"}
tf.train.ServerDef: {"kind": "callable", "native": "tf.train.ServerDef", "v1": "tf.train.ServerDef"}
tf.train.SessionCreator: {"kind": "callable", "parameters": [], "v1": "tf.train.SessionCreator"}
tf.train.SessionManager: {"kind": "callable", "parameters": ["local_init_op", "ready_op", "ready_for_local_init_op", "graph", "recovery_wait_secs", "local_init_run_options"], "v1": "tf.train.SessionManager"}
tf.train.SessionRunArgs: {"kind": "callable", "parameters": ["fetches", "feed_dict", "options"], "v1": "tf.train.SessionRunArgs"}
tf.train.SessionRunContext: {"kind": "callable", "parameters": ["original_args", "session"], "v1": "tf.train.SessionRunContext"}
tf.train.SessionRunHook: {"kind": "callable", "parameters": [], "v1": "tf.train.SessionRunHook"}
tf.train.SessionRunValues: {"kind": "callable", "parameters": ["results", "options", "run_metadata"], "v1": "tf.train.SessionRunValues"}
tf.train.SingularMonitoredSession: {"kind": "callable", "parameters": ["hooks", "scaffold", "master", "config", "checkpoint_dir", "stop_grace_period_secs", "checkpoint_filename_with_path"], "v1": "tf.train.SingularMonitoredSession"}
tf.train.StepCounterHook: {"kind": "callable", "parameters": ["every_n_steps", "every_n_secs", "output_dir", "summary_writer"], "v1": "tf.train.StepCounterHook"}
tf.train.StopAtStepHook: {"kind": "callable", "parameters": ["num_steps", "last_step"], "v1": "tf.train.StopAtStepHook"}
tf.train.SummarySaverHook: {"kind": "callable", "parameters": ["save_steps", "save_secs", "output_dir", "summary_writer", "scaffold", "summary_op"], "v1": "tf.train.SummarySaverHook"}
tf.train.Supervisor: {"kind": "callable", "parameters": ["graph", "ready_op", "ready_for_local_init_op", "is_chief", "init_op", "init_feed_dict", "local_init_op", "logdir", "summary_op", "saver", "global_step", "save_summaries_secs", "save_model_secs", "recovery_wait_secs", "stop_grace_secs", "checkpoint_basename", "session_manager", "summary_writer", "init_fn", "local_init_run_options"], "v1": "tf.train.Supervisor"}
tf.train.SyncReplicasOptimizer: {"kind": "callable", "parameters": ["opt", "replicas_to_aggregate", "total_num_replicas", "variable_averages", "variables_to_average", "use_locking", "name"], "v1": "tf.train.SyncReplicasOptimizer"}
tf.train.VocabInfo: {"kind": "callable", "parameters": ["new_vocab", "new_vocab_size", "num_oov_buckets", "old_vocab", "old_vocab_size", "backup_initializer", "axis"], "v1": "tf.train.VocabInfo"}
tf.train.WorkerSessionCreator: {"kind": "callable", "parameters": ["scaffold", "master", "config", "max_wait_secs"], "v1": "tf.train.WorkerSessionCreator"}
tf.train.add_queue_runner: {"kind": "callable", "parameters": ["qr", "collection"], "v1": "tf.train.add_queue_runner"}
tf.train.assert_global_step: {"kind": "callable", "parameters": ["global_step_tensor"], "v1": "tf.train.assert_global_step"}
tf.train.basic_train_loop: {"kind": "callable", "parameters": ["supervisor", "train_step_fn", "args", "kwargs", "master"], "v1": "tf.train.basic_train_loop"}
tf.train.batch: {"kind": "callable", "parameters": ["tensors", "batch_size", "num_threads", "capacity", "enqueue_many", "shapes", "dynamic_pad", "allow_smaller_final_batch", "shared_name", "name"], "v1": "tf.train.batch"}
tf.train.batch_join: {"kind": "callable", "parameters": ["tensors_list", "batch_size", "capacity", "enqueue_many", "shapes", "dynamic_pad", "allow_smaller_final_batch", "shared_name", "name"], "v1": "tf.train.batch_join"}
tf.train.checkpoint_exists: {"kind": "callable", "parameters": ["checkpoint_prefix"], "v1": "tf.train.checkpoint_exists"}
tf.train.checkpoints_iterator: {"kind": "callable", "parameters": ["checkpoint_dir", "min_interval_secs", "timeout", "timeout_fn"], "native": "tf.train.checkpoints_iterator", "v1": "tf.train.checkpoints_iterator"}
tf.train.cosine_decay: {"kind": "callable", "parameters": ["learning_rate", "global_step", "decay_steps", "alpha", "name"], "v1": "tf.train.cosine_decay"}
tf.train.cosine_decay_restarts: {"kind": "callable", "parameters": ["learning_rate", "global_step", "first_decay_steps", "t_mul", "m_mul", "alpha", "name"], "v1": "tf.train.cosine_decay_restarts"}
tf.train.create_global_step: {"kind": "callable", "parameters": ["graph"], "v1": "tf.train.create_global_step"}
tf.train.do_quantize_training_on_graphdef: {"kind": "callable", "parameters": ["input_graph", "num_bits"], "v1": "tf.train.do_quantize_training_on_graphdef"}
tf.train.experimental: {"kind": "module", "namesake": "tf.train.experimental", "v1": "tf.train.experimental"}
tf.train.experimental.DynamicLossScale: {"kind": "callable", "parameters": ["initial_loss_scale", "increment_period", "multiplier"], "v1": "tf.train.experimental.DynamicLossScale"}
tf.train.experimental.FixedLossScale: {"kind": "callable", "parameters": ["loss_scale_value"], "v1": "tf.train.experimental.FixedLossScale"}
tf.train.experimental.LossScale: {"kind": "callable", "parameters": [], "v1": "tf.train.experimental.LossScale"}
tf.train.experimental.MixedPrecisionLossScaleOptimizer: {"kind": "callable", "parameters": ["opt", "loss_scale"], "v1": "tf.train.experimental.MixedPrecisionLossScaleOptimizer"}
tf.train.experimental.PythonState: {"kind": "callable", "parameters": [], "native": "tf.train.experimental.PythonState", "v1": "tf.train.experimental.PythonState"}
tf.train.experimental.disable_mixed_precision_graph_rewrite: {"kind": "callable", "parameters": [], "v1": "tf.train.experimental.disable_mixed_precision_graph_rewrite"}
tf.train.experimental.enable_mixed_precision_graph_rewrite: {"kind": "callable", "parameters": ["opt", "loss_scale"], "v1": "tf.train.experimental.enable_mixed_precision_graph_rewrite"}
tf.train.exponential_decay: {"kind": "callable", "parameters": ["learning_rate", "global_step", "decay_steps", "decay_rate", "staircase", "name"], "v1": "tf.train.exponential_decay"}
tf.train.export_meta_graph: {"kind": "callable", "parameters": ["filename", "meta_info_def", "graph_def", "saver_def", "collection_list", "as_text", "graph", "export_scope", "clear_devices", "clear_extraneous_savers", "strip_default_attrs", "save_debug_info"], "open": true, "v1": "tf.train.export_meta_graph"}
tf.train.generate_checkpoint_state_proto: {"kind": "callable", "parameters": ["save_dir", "model_checkpoint_path", "all_model_checkpoint_paths", "all_model_checkpoint_timestamps", "last_preserved_timestamp"], "v1": "tf.train.generate_checkpoint_state_proto"}
tf.train.get_checkpoint_mtimes: {"kind": "callable", "parameters": ["checkpoint_prefixes"], "v1": "tf.train.get_checkpoint_mtimes"}
tf.train.get_checkpoint_state: {"kind": "callable", "parameters": ["checkpoint_dir", "latest_filename"], "native": "tf.train.get_checkpoint_state", "v1": "tf.train.get_checkpoint_state"}
tf.train.get_global_step: {"kind": "callable", "parameters": ["graph"], "v1": "tf.train.get_global_step"}
tf.train.get_or_create_global_step: {"kind": "callable", "parameters": ["graph"], "v1": "tf.train.get_or_create_global_step"}
tf.train.global_step: {"kind": "callable", "parameters": ["sess", "global_step_tensor"], "v1": "tf.train.global_step"}
tf.train.import_meta_graph: {"kind": "callable", "parameters": ["meta_graph_or_file", "clear_devices", "import_scope"], "open": true, "v1": "tf.train.import_meta_graph"}
tf.train.init_from_checkpoint: {"kind": "callable", "parameters": ["ckpt_dir_or_file", "assignment_map"], "v1": "tf.train.init_from_checkpoint"}
tf.train.input_producer: {"kind": "callable", "parameters": ["input_tensor", "element_shape", "num_epochs", "shuffle", "seed", "capacity", "shared_name", "summary_name", "name", "cancel_op"], "v1": "tf.train.input_producer"}
tf.train.inverse_time_decay: {"kind": "callable", "parameters": ["learning_rate", "global_step", "decay_steps", "decay_rate", "staircase", "name"], "v1": "tf.train.inverse_time_decay"}
tf.train.latest_checkpoint: {"kind": "callable", "parameters": ["checkpoint_dir", "latest_filename"], "native": "tf.train.latest_checkpoint", "v1": "tf.train.latest_checkpoint"}
tf.train.limit_epochs: {"kind": "callable", "parameters": ["tensor", "num_epochs", "name"], "v1": "tf.train.limit_epochs"}
tf.train.linear_cosine_decay: {"kind": "callable", "parameters": ["learning_rate", "global_step", "decay_steps", "num_periods", "alpha", "beta", "name"], "v1": "tf.train.linear_cosine_decay"}
tf.train.list_variables: {"kind": "callable", "parameters": ["ckpt_dir_or_file"], "native": "tf.train.list_variables", "v1": "tf.train.list_variables"}
tf.train.load_checkpoint: {"kind": "callable", "parameters": ["ckpt_dir_or_file"], "native": "tf.train.load_checkpoint", "v1": "tf.train.load_checkpoint"}
tf.train.load_variable: {"kind": "callable", "parameters": ["ckpt_dir_or_file", "name"], "native": "tf.train.load_variable", "v1": "tf.train.load_variable"}
tf.train.match_filenames_once: {"kind": "callable", "parameters": ["pattern", "name"], "native": "tf.io.match_filenames_once", "v1": "tf.train.match_filenames_once"}
tf.train.maybe_batch: {"kind": "callable", "parameters": ["tensors", "keep_input", "batch_size", "num_threads", "capacity", "enqueue_many", "shapes", "dynamic_pad", "allow_smaller_final_batch", "shared_name", "name"], "v1": "tf.train.maybe_batch"}
tf.train.maybe_batch_join: {"kind": "callable", "parameters": ["tensors_list", "keep_input", "batch_size", "capacity", "enqueue_many", "shapes", "dynamic_pad", "allow_smaller_final_batch", "shared_name", "name"], "v1": "tf.train.maybe_batch_join"}
tf.train.maybe_shuffle_batch: {"kind": "callable", "parameters": ["tensors", "batch_size", "capacity", "min_after_dequeue", "keep_input", "num_threads", "seed", "enqueue_many", "shapes", "allow_smaller_final_batch", "shared_name", "name"], "v1": "tf.train.maybe_shuffle_batch"}
tf.train.maybe_shuffle_batch_join: {"kind": "callable", "parameters": ["tensors_list", "batch_size", "capacity", "min_after_dequeue", "keep_input", "seed", "enqueue_many", "shapes", "allow_smaller_final_batch", "shared_name", "name"], "v1": "tf.train.maybe_shuffle_batch_join"}
tf.train.natural_exp_decay: {"kind": "callable", "parameters": ["learning_rate", "global_step", "decay_steps", "decay_rate", "staircase", "name"], "v1": "tf.train.natural_exp_decay"}
tf.train.noisy_linear_cosine_decay: {"kind": "callable", "parameters": ["learning_rate", "global_step", "decay_steps", "initial_variance", "variance_decay", "num_periods", "alpha", "beta", "name"], "v1": "tf.train.noisy_linear_cosine_decay"}
tf.train.piecewise_constant: {"kind": "callable", "parameters": ["x", "boundaries", "values", "name"], "v1": "tf.train.piecewise_constant"}
tf.train.polynomial_decay: {"kind": "callable", "parameters": ["learning_rate", "global_step", "decay_steps", "end_learning_rate", "power", "cycle", "name"], "v1": "tf.train.polynomial_decay"}
tf.train.queue_runner: {"kind": "module", "v1": "tf.train.queue_runner"}
tf.train.range_input_producer: {"kind": "callable", "parameters": ["limit", "num_epochs", "shuffle", "seed", "capacity", "shared_name", "name"], "v1": "tf.train.range_input_producer"}
tf.train.remove_checkpoint: {"kind": "callable", "parameters": ["checkpoint_prefix", "checkpoint_format_version", "meta_graph_suffix"], "v1": "tf.train.remove_checkpoint"}
tf.train.replica_device_setter: {"kind": "callable", "parameters": ["ps_tasks", "ps_device", "worker_device", "merge_devices", "cluster", "ps_ops", "ps_strategy"], "v1": "tf.train.replica_device_setter"}
tf.train.sdca_fprint: {"kind": "callable", "parameters": ["input", "name"], "v1": "tf.train.sdca_fprint"}
tf.train.sdca_optimizer: {"kind": "callable", "parameters": ["sparse_example_indices", "sparse_feature_indices", "sparse_feature_values", "dense_features", "example_weights", "example_labels", "sparse_indices", "sparse_weights", "dense_weights", "example_state_data", "loss_type", "l1", "l2", "num_loss_partitions", "num_inner_iterations", "adaptative", "name"], "v1": "tf.train.sdca_optimizer"}
tf.train.sdca_shrink_l1: {"kind": "callable", "parameters": ["weights", "l1", "l2", "name"], "v1": "tf.train.sdca_shrink_l1"}
tf.train.shuffle_batch: {"kind": "callable", "parameters": ["tensors", "batch_size", "capacity", "min_after_dequeue", "num_threads", "seed", "enqueue_many", "shapes", "allow_smaller_final_batch", "shared_name", "name"], "v1": "tf.train.shuffle_batch"}
tf.train.shuffle_batch_join: {"kind": "callable", "parameters": ["tensors_list", "batch_size", "capacity", "min_after_dequeue", "seed", "enqueue_many", "shapes", "allow_smaller_final_batch", "shared_name", "name"], "v1": "tf.train.shuffle_batch_join"}
tf.train.slice_input_producer: {"kind": "callable", "parameters": ["tensor_list", "num_epochs", "shuffle", "seed", "capacity", "shared_name", "name"], "v1": "tf.train.slice_input_producer"}
tf.train.start_queue_runners: {"kind": "callable", "parameters": ["sess", "coord", "daemon", "start", "collection"], "v1": "tf.train.start_queue_runners"}
tf.train.string_input_producer: {"kind": "callable", "parameters": ["string_tensor", "num_epochs", "shuffle", "seed", "capacity", "shared_name", "name", "cancel_op"], "v1": "tf.train.string_input_producer"}
tf.train.summary_iterator: {"kind": "callable", "parameters": ["path"], "v1": "tf.train.summary_iterator"}
tf.train.update_checkpoint_state: {"kind": "callable", "parameters": ["save_dir", "model_checkpoint_path", "all_model_checkpoint_paths", "latest_filename", "all_model_checkpoint_timestamps", "last_preserved_timestamp"], "v1": "tf.train.update_checkpoint_state"}
tf.train.warm_start: {"kind": "callable", "parameters": ["ckpt_to_initialize_from", "vars_to_warm_start", "var_name_to_vocab_info", "var_name_to_prev_var_name"], "v1": "tf.train.warm_start"}
tf.train.write_graph: {"kind": "callable", "parameters": ["graph_or_graph_def", "logdir", "name", "as_text"], "native": "tf.io.write_graph", "v1": "tf.train.write_graph"}
tf.trainable_variables: {"kind": "callable", "parameters": ["scope"], "v1": "tf.trainable_variables"}
tf.transpose: {"kind": "callable", "parameters": ["a", "perm", "name", "conjugate"], "namesake": "tf.transpose", "v1": "tf.transpose"}
tf.truediv: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.truediv", "v1": "tf.truediv"}
tf.truncated_normal: {"kind": "callable", "parameters": ["shape", "mean", "stddev", "dtype", "seed", "name"], "native": "tf.random.truncated_normal", "v1": "tf.truncated_normal"}
tf.truncated_normal_initializer: {"kind": "callable", "parameters": ["mean", "stddev", "seed", "dtype"], "namesake": "tf.initializers.truncated_normal", "v1": "tf.truncated_normal_initializer"}
tf.truncatediv: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.truncatediv", "v1": "tf.truncatediv"}
tf.truncatemod: {"kind": "callable", "parameters": ["x", "y", "name"], "native": "tf.truncatemod", "v1": "tf.truncatemod"}
tf.tuple: {"kind": "callable", "parameters": ["tensors", "name", "control_inputs"], "namesake": "tf.tuple", "v1": "tf.tuple"}
tf.uint16: {"kind": "constant", "native": "tf.uint16", "v1": "tf.uint16"}
tf.uint32: {"kind": "constant", "native": "tf.uint32", "v1": "tf.uint32"}
tf.uint64: {"kind": "constant", "native": "tf.uint64", "v1": "tf.uint64"}
tf.uint8: {"kind": "constant", "native": "tf.uint8", "v1": "tf.uint8"}
tf.uniform_unit_scaling_initializer: {"kind": "callable", "parameters": ["factor", "seed", "dtype"], "v1": "tf.uniform_unit_scaling_initializer"}
tf.unique: {"kind": "callable", "parameters": ["x", "out_idx", "name"], "native": "tf.unique", "v1": "tf.unique"}
tf.unique_with_counts: {"kind": "callable", "parameters": ["x", "out_idx", "name"], "native": "tf.unique_with_counts", "v1": "tf.unique_with_counts"}
tf.unravel_index: {"kind": "callable", "parameters": ["indices", "dims", "name"], "native": "tf.unravel_index", "v1": "tf.unravel_index"}
tf.unsorted_segment_max: {"kind": "callable", "parameters": ["data", "segment_ids", "num_segments", "name"], "native": "tf.math.unsorted_segment_max", "v1": "tf.unsorted_segment_max"}
tf.unsorted_segment_mean: {"kind": "callable", "parameters": ["data", "segment_ids", "num_segments", "name"], "native": "tf.math.unsorted_segment_mean", "v1": "tf.unsorted_segment_mean"}
tf.unsorted_segment_min: {"kind": "callable", "parameters": ["data", "segment_ids", "num_segments", "name"], "native": "tf.math.unsorted_segment_min", "v1": "tf.unsorted_segment_min"}
tf.unsorted_segment_prod: {"kind": "callable", "parameters": ["data", "segment_ids", "num_segments", "name"], "native": "tf.math.unsorted_segment_prod", "v1": "tf.unsorted_segment_prod"}
tf.unsorted_segment_sqrt_n: {"kind": "callable", "parameters": ["data", "segment_ids", "num_segments", "name"], "native": "tf.math.unsorted_segment_sqrt_n", "v1": "tf.unsorted_segment_sqrt_n"}
tf.unsorted_segment_sum: {"kind": "callable", "parameters": ["data", "segment_ids", "num_segments", "name"], "native": "tf.math.unsorted_segment_sum", "v1": "tf.unsorted_segment_sum"}
tf.unstack: {"kind": "callable", "parameters": ["value", "num", "axis", "name"], "native": "tf.unstack", "v1": "tf.unstack"}
tf.user_ops: {"kind": "module", "v1": "tf.user_ops"}
tf.user_ops.my_fact: {"kind": "callable", "parameters": [], "v1": "tf.user_ops.my_fact"}
tf.variable_axis_size_partitioner: {"kind": "callable", "parameters": ["max_shard_bytes", "axis", "bytes_per_string_element", "max_shards"], "v1": "tf.variable_axis_size_partitioner"}
tf.variable_creator_scope: {"kind": "callable", "parameters": ["variable_creator"], "namesake": "tf.variable_creator_scope", "v1": "tf.variable_creator_scope"}
tf.variable_op_scope: {"kind": "callable", "parameters": ["values", "name_or_scope", "default_name", "initializer", "regularizer", "caching_device", "partitioner", "custom_getter", "reuse", "dtype", "use_resource", "constraint"], "v1": "tf.variable_op_scope"}
tf.variable_scope: {"kind": "callable", "parameters": ["name_or_scope", "default_name", "values", "initializer", "regularizer", "caching_device", "partitioner", "custom_getter", "reuse", "dtype", "use_resource", "constraint", "auxiliary_name_scope"], "v1": "tf.variable_scope"}
tf.variables_initializer: {"kind": "callable", "parameters": ["var_list", "name"], "v1": "tf.variables_initializer"}
tf.variance_scaling_initializer: {"kind": "callable", "parameters": ["scale", "mode", "distribution", "seed", "dtype"], "native": "tf.initializers.VarianceScaling", "v1": "tf.variance_scaling_initializer"}
tf.variant: {"kind": "constant", "native": "tf.variant", "v1": "tf.variant"}
tf.vectorized_map: {"kind": "callable", "parameters": ["fn", "elems"], "native": "tf.vectorized_map", "v1": "tf.vectorized_map"}
tf.verify_tensor_all_finite: {"kind": "callable", "parameters": ["t", "msg", "name", "x", "message"], "namesake": "tf.debugging.assert_all_finite", "v1": "tf.verify_tensor_all_finite"}
tf.version: {"kind": "module", "namesake": "tf.version", "v1": "tf.version"}
tf.where: {"kind": "callable", "parameters": ["condition", "x", "y", "name"], "namesake": "tf.where", "v1": "tf.where"}
tf.where_v2: {"kind": "callable", "parameters": ["condition", "x", "y", "name"], "native": "tf.where", "v1": "tf.where_v2"}
tf.while_loop: {"kind": "callable", "parameters": ["cond", "body", "loop_vars", "shape_invariants", "parallel_iterations", "back_prop", "swap_memory", "name", "maximum_iterations", "return_same_structure"], "namesake": "tf.while_loop", "v1": "tf.while_loop"}
tf.wrap_function: {"kind": "callable", "parameters": ["fn", "signature", "name"], "v1": "tf.wrap_function"}
tf.write_file: {"kind": "callable", "parameters": ["filename", "contents", "name"], "native": "tf.io.write_file", "v1": "tf.write_file"}
tf.xla: {"kind": "module", "namesake": "tf.xla", "v1": "tf.xla"}
tf.xla.experimental: {"kind": "module", "namesake": "tf.xla.experimental", "v1": "tf.xla.experimental"}
tf.xla.experimental.compile: {"kind": "callable", "parameters": ["computation", "inputs"], "native": "tf.xla.experimental.compile", "v1": "tf.xla.experimental.compile"}
tf.xla.experimental.jit_scope: {"kind": "callable", "parameters": ["compile_ops", "separate_compiled_gradients"], "native": "tf.xla.experimental.jit_scope", "v1": "tf.xla.experimental.jit_scope"}
tf.zeros: {"kind": "callable", "parameters": ["shape", "dtype", "name"], "native": "tf.zeros", "v1": "tf.zeros"}
tf.zeros_initializer: {"kind": "callable", "parameters": ["dtype"], "native": "tf.initializers.Zeros", "v1": "tf.zeros_initializer"}
tf.zeros_like: {"kind": "callable", "parameters": ["tensor", "dtype", "name", "optimize"], "namesake": "tf.zeros_like", "v1": "tf.zeros_like"}
tf.zeta: {"kind": "callable", "parameters": ["x", "q", "name"], "native": "tf.math.zeta", "v1": "tf.zeta"}
