# Categories of calls outside TensorFlow. Each category is a list of glob patterns over qualified names.

modelled modules: [builtins, collections, contextlib, copy, functools, itertools, six, six.moves]
transparent: # returns its first argument, for our purposes
  [tqdm.tqdm, tqdm.*.tqdm, tqdm.tqdm_notebook, functools.update_wrapper, abc.abstract*, typing.cast, tf.custom_gradient,
   tf.contrib.framework.add_arg_scope]
exits: [builtins.exit, builtins.quit, sys.exit, os._exit]
dynamic: [builtins.exec, builtins.eval, builtins.globals, builtins.__import__, importlib.*, imp.*, runpy.*,
          tf2_support.classic_load_source]
shuffles: [random.shuffle, numpy.random.*shuffle]
concurrent: [threading.*, joblib.*, multiprocessing.*, concurrent.*, _thread.*]
prints: [builtins.print, builtins.str, builtins.repr, builtins.format, text, logging.*, tf.logging.*, pprint.*]
harmless: # only looks at what it is given
  [builtins.len, builtins.type, builtins.id, builtins.isinstance, builtins.issubclass, builtins.hasattr,
   builtins.callable, builtins.all, builtins.any, builtins.*Error, builtins.Exception, tf.is_tensor, tf.is_numeric_tensor,
   tf.contrib.framework.is_tensor, "*.nest.is_*", "*.nest.assert_*", tfsnippet.*.int_shape]
pure: # repeating the call changes nothing
  [builtins.*, numpy.*, math.*, scipy.*, os.path.*, re.*, operator.*, itertools.*, collections.*, copy.*, string.*,
   json.dumps, json.loads, six.*, functools.*, tf.*, tfsnippet.*, tf2_support.classic_*]
impure:
  [builtins.print, builtins.open, builtins.input, builtins.next, "*random*", numpy.load*, numpy.save*, numpy.fromfile,
   numpy.genfromtxt, scipy.io.*, scipy.stats.*, scipy.sparse.linalg.*, tf.logging.*, tf.gfile.*, tf.io.gfile.*,
   tf.app.flags.DEFINE*, "*.read_data_sets", builtins.id, builtins.setattr, builtins.delattr, builtins.raw_input,
   os.path.exists, os.path.lexists, os.path.isfile, os.path.isdir, os.path.islink, os.path.get*, os.path.abspath,
   os.path.realpath, numpy.memmap, numpy.set_*, numpy.seterr, numpy.lib.format.*, scipy.misc.im*, scipy.ndimage.imread,
   scipy.sparse.load_npz, scipy.sparse.save_npz, operator.setitem, operator.delitem, "operator.i[acflmoprtx]*",
   operator.isub, six.moves.cPickle.*, six.moves.urllib.*, six.moves.input, six.next, six.print_,
   tf2_support.classic_load_source, multiprocessing.set_start_method]
preserves arguments: # may have side effects, but neither mutates its arguments nor returns a part of them
  [builtins.print, builtins.open, builtins.input, builtins.id, text, numpy.*, scipy.*, os.*, sys.*, time.*, datetime.*,
   json.*, pickle.*, _pickle.*, cPickle.*, yaml.*, csv.*, logging.*, argparse.*, optparse.*, configparser.*, absl.*,
   random.*, glob.*, shutil.*, pathlib.*, tempfile.*, subprocess.*, pprint.*, warnings.*, codecs.*, io.*, gzip.*, zipfile.*,
   tarfile.*, struct.*, urllib.*, hashlib.*, six.*, gc.*, atexit.*, signal.*, tf.*, tfsnippet.*, tf2_support.*, tf1_bridge.*,
   matplotlib.*, pylab.*, seaborn.*, mpl_toolkits.*, PIL.*, imageio.*, skimage.*, sklearn.*, pandas.*, h5py.*, tqdm.*,
   nltk.*, regex.*, joblib.dump, joblib.load, "cv2.im*", cv2.resize, cv2.cvtColor]
plain data: # returns values that copy.deepcopy can copy, and that have no hidden position or handle
  ["", text, "array arithmetic", slice, shape, dimension, "tensor name", "variable dtype", numpy.*, scipy.*, math.*, random.*, copy.*, json.*,
   yaml.*, pickle.*, _pickle.*, cPickle.*, argparse.*, optparse.*, types.*, builtins.dict, builtins.list, collections.*,
   pandas.*, sklearn.*, os.path.*, tf.contrib.training.HParams, tf2_support.classic_*, easydict.*]
keeps its arguments: [copy.copy, tf.constant_initializer, tf.initializers.constant, tf.keras.initializers.Constant]
estimators: [sklearn.*] # with `copy=False`, their methods overwrite their input
arrays: [numpy.*, scipy.*, pandas.*, "array arithmetic"] # a copy shares nothing with the original
scalars: # returns numbers, strings or settings, never an array
  ["", text, shape, dimension, "tensor name", math.*, random.*, time.*, os.*, argparse.*, optparse.*, json.*, yaml.*, tf.*,
   absl.*, tf2_support.classic_div*]
iterators: # iterating over the result consumes it
  [builtins.open, io.*, codecs.open, gzip.*, bz2.*, csv.*, fileinput.*, itertools.*, glob.iglob, os.walk, os.scandir,
   re.finditer, numpy.nditer, numpy.ndindex, numpy.ndenumerate, "tf.*gfile.*File", "tf.*gfile.Open", "tf.*_iterator"]
file mappings: [h5py.*, tables.*, netCDF4.*, zarr.*] # an item is a handle, and a slice of that reads a new array
list reductions: [numpy.sum, numpy.prod] # NumPy 1.18 applied the operators of a list's tensors
process state: [os.environ, sys.argv]
suppresses exceptions: [contextlib.suppress, pytest.raises]
changes its first argument: [numpy.copyto, numpy.put*, numpy.place, numpy.fill_diagonal, "numpy.*.at"]
unary ufuncs: # the second argument is the output array
  [numpy.negative, numpy.abs, numpy.absolute, numpy.sqrt, numpy.square, numpy.exp, numpy.log, numpy.log1p, numpy.tanh,
   numpy.sin, numpy.cos, numpy.sign, numpy.floor, numpy.ceil, numpy.rint, numpy.reciprocal, numpy.logical_not]
binary ufuncs: # the third argument is the output array
  [numpy.add, numpy.subtract, numpy.multiply, numpy.divide, numpy.true_divide, numpy.floor_divide, numpy.power, numpy.mod,
   numpy.maximum, numpy.minimum, numpy.dot, numpy.matmul]

# Decorators. Any other may cache results, add arguments or register the function.
modelled decorators: [builtins.*, contextlib.contextmanager, functools.update_wrapper, tfsnippet.*, tf.function]
transparent decorators: [tf.*, typing.*, dataclasses.*, functools.total_ordering, six.*, numba.*, overrides.*]
caching decorators: [functools.*cache*]

# Methods and attributes of objects from outside the project, by name
pure methods:
  [all, any, argmax, argmin, argsort, as_list, astype, capitalize, clip, copy, count, cumsum, decode, diagonal, dot, encode,
   endswith, find, flatten, format, get, group, groups, index, "is*", item, items, join, keys, lower, lstrip, match, max,
   mean, min, multiply, nonzero, "num_*", prod, ravel, repeat, replace, reshape, round, rsplit, rstrip, search, split,
   splitlines, squeeze, startswith, std, strip, sum, swapaxes, take, title, toarray, tobytes, "toc[os][orc]", todense,
   tolist, tostring, to_dict, to_json_string, to_numpy, transform, transpose, upper, values, var, view, "with_rank*",
   "assert_*", concatenate, merge_with]
pure methods of plain data only: [get, join, transform, take, replace] # a queue's `get` or a thread's `join` is not pure
methods that preserve arguments:
  [append, appendleft, extend, insert, add, put, update, setdefault, remove, discard, pop, get, "write*", "add_*", debug, info,
   warning, error, "set_*", "plot*", "*show", "save*", step, "read*", "load*", seed, "parse*"]
methods that mutate their argument: [shuffle, "readinto*"]
methods that return a new object:
  ["read*", "parse_*args", "rand*", uniform, normal, "standard_*", permutation, integers, binomial, "predict*", fit_transform]
gives a view:
  ["as*array", asmatrix, mat, matrix, "atleast_*", broadcast_to, "flip*", rot90, "*axis", reshape, ravel, squeeze, transpose,
   swapaxes, expand_dims, "*split", diag, diagonal, real, imag, view, as_strided, frombuffer, memoryview, get, items, values,
   to_numpy, DataFrame, Series]
view attributes: [T, flat, values, real, imag, data, loc, iloc, at, iat, __dict__]
immutable attributes: [shape, ndim, dtype, size] # an in-place change of an array's elements keeps them

# The project's own special methods that outside code calls
formatting methods: [__str__, __repr__, __format__]
inspection methods: [__len__, __bool__]
implicit methods:
  [__str__, __repr__, __format__, __len__, __iter__, __next__, __getitem__, __call__, __int__, __float__, __index__,
   __abs__, __round__, __array__, __hash__, __eq__, __lt__, __getstate__, __reduce__, __copy__, __deepcopy__]
passive base classes: # their methods call no method that a subclass adds
  [builtins.*, collections.*, enum.*, typing.*, types.*, argparse.Namespace, easydict.*, tf.*]
