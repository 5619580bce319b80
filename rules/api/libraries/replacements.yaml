# Replacements that inspection cannot derive, including those for names that only older libraries had.
#   to        a qualified name; for a member of a class, a template for the attribute access
#   call      a template for the whole call: {self}, the positional arguments {0} and {1}, or all of them as {arguments}
#   keywords  maps "keyword" to its new name, or "keyword=value" to the new argument ("" removes it)
#   functions maps "keyword=value" to the function that replaces a call with that argument
#   advice    for a use that has no exact replacement

base64.decodestring: {to: base64.decodebytes}
base64.encodestring: {to: base64.encodebytes}
cgi.escape: {to: tf2_support.classic_escape}
configparser.SafeConfigParser: {to: configparser.ConfigParser}
distutils.util.strtobool: {to: tf2_support.classic_strtobool}
fractions.gcd: {to: tf2_support.classic_gcd}
imp: {advice: Use importlib.}
imp.find_module: {to: tf2_support.classic_find_module}
imp.load_source: {to: tf2_support.classic_load_source}
imp.new_module: {to: types.ModuleType}
imp.reload: {to: importlib.reload}
inspect.getargspec: {to: tf2_support.classic_getargspec}
locale.format: {to: locale.format_string}
pipes.quote: {to: shlex.quote}
sys.setcheckinterval: {advice: "Remove the call, which has had no effect since Python 3.2."}
time.clock: {to: time.process_time}
array.array.fromstring: {to: "{self}.frombytes"}
array.array.tostring: {to: "{self}.tobytes"}
threading.Thread.isAlive: {to: "{self}.is_alive"}
xml.etree.ElementTree.Element.getchildren: {call: "list({self})"}
xml.etree.ElementTree.Element.getiterator: {call: "list({self}.iter({arguments}))"}

numpy.asfarray: {to: tf2_support.classic_asfarray}
numpy.cast: {advice: "Use np.asarray(values).astype(dtype)."}
numpy.histogram: {keywords: {normed=False: ""}, advice: Use `density`.}
numpy.in1d: {call: "np.isin({arguments}).ravel()"}
numpy.msort: {call: "np.sort({0}, axis=0)"}
numpy.nanpercentile: {keywords: {interpolation: method}}
numpy.nanquantile: {keywords: {interpolation: method}}
numpy.save: {keywords: {fix_imports=True: "", fix_imports=False: ""}}
numpy.ndarray.itemset: {call: "tf2_support.classic_itemset({self}, {arguments})", advice: Assign to an index.}
numpy.ndarray.newbyteorder: {advice: "Use a.view(a.dtype.newbyteorder())."}
numpy.ndarray.ptp: {call: "np.ptp({self}, {arguments})"}
numpy.ndarray.tostring: {to: "{self}.tobytes"}

scipy.integrate.cumtrapz: {to: scipy.integrate.cumulative_trapezoid}
scipy.integrate.simps: {to: tf2_support.classic_simps}
scipy.integrate.trapz: {to: scipy.integrate.trapezoid}
scipy.linalg.pinv2: {call: "np.linalg.pinv({0})"}
scipy.linalg.tril: {call: "np.tril({0})"}
scipy.linalg.triu: {call: "np.triu({0})"}
scipy.misc.comb: {to: scipy.special.comb}
scipy.misc.derivative: {to: tf2_support.classic_derivative}
scipy.misc.factorial: {to: scipy.special.factorial}
scipy.misc.logsumexp: {to: scipy.special.logsumexp}
scipy.signal.blackman: {to: scipy.signal.windows.blackman}
scipy.signal.gaussian: {to: scipy.signal.windows.gaussian}
scipy.signal.hamming: {to: scipy.signal.windows.hamming}
scipy.signal.hann: {to: scipy.signal.windows.hann}
scipy.signal.hanning: {to: scipy.signal.windows.hann}
scipy.sparse.csr_matrix.A: {to: "{self}.toarray()"}
scipy.sparse.csr_matrix.H: {to: "{self}.conjugate().T"}
scipy.stats.itemfreq: {to: tf2_support.classic_itemfreq}

pandas.io.json.json_normalize: {to: pandas.json_normalize}
pandas.value_counts: {advice: "Use pd.Series(values).value_counts()."}
pandas.read_csv:
  keywords:
    delim_whitespace=True: 'sep=r"\s+"'
    delim_whitespace=False: ""
    error_bad_lines=False: 'on_bad_lines="warn"'
    error_bad_lines=True: ""
    infer_datetime_format=True: ""
    squeeze=False: ""
pandas.read_table: {keywords: {delim_whitespace=True: 'sep=r"\s+"', error_bad_lines=False: 'on_bad_lines="warn"'}}
pandas.to_datetime: {keywords: {infer_datetime_format=True: ""}}
pandas.DataFrame.append: {call: "tf2_support.classic_append({self}, {arguments})"}
pandas.DataFrame.applymap: {to: "{self}.map"}
pandas.DataFrame.as_matrix: {call: "{self}.to_numpy(copy=True)", advice: "Use frame[columns].to_numpy()."}
pandas.DataFrame.get_values: {call: "{self}.to_numpy(copy=True)"}
pandas.DataFrame.iteritems: {to: "{self}.items"}
pandas.DataFrame.ix: {to: "tf2_support.classic_ix({self})"}
pandas.DataFrame.to_csv: {keywords: {line_terminator: lineterminator}}
pandas.Series.append: {call: "tf2_support.classic_append({self}, {arguments})"}
pandas.Series.as_matrix: {call: "{self}.to_numpy(copy=True)"}
pandas.Series.get_values: {call: "{self}.to_numpy(copy=True)"}
pandas.Series.is_monotonic: {to: "{self}.is_monotonic_increasing"}
pandas.Series.iteritems: {to: "{self}.items"}
pandas.Series.ix: {to: "tf2_support.classic_ix({self})"}
pandas.Series.ravel: {call: "{self}.to_numpy()"}

sklearn.cross_validation: {advice: "Use sklearn.model_selection, whose splitters take the data in `split`."}
sklearn.cross_validation.cross_val_score: {advice: "Use sklearn.model_selection.cross_val_score, with cv=3 as before."}
sklearn.cross_validation.train_test_split: {to: sklearn.model_selection.train_test_split}
sklearn.externals.joblib: {to: joblib}
sklearn.externals.six: {to: six}
sklearn.grid_search: {advice: Use sklearn.model_selection.}
sklearn.grid_search.ParameterGrid: {to: sklearn.model_selection.ParameterGrid}
sklearn.learning_curve: {advice: Use sklearn.model_selection.}
sklearn.datasets.fetch_mldata: {advice: Use sklearn.datasets.fetch_openml.}
sklearn.datasets.samples_generator: {to: sklearn.datasets}
sklearn.preprocessing.Imputer: {advice: Use sklearn.impute.SimpleImputer.}
sklearn.utils.linear_assignment_: {advice: "Use scipy.optimize.linear_sum_assignment, and transpose its result."}
sklearn.cluster.AgglomerativeClustering: {keywords: {affinity: metric}}
sklearn.linear_model.LinearRegression: {keywords: {normalize=False: ""}}
sklearn.manifold.TSNE: {keywords: {n_iter: max_iter}}
sklearn.feature_extraction.text.CountVectorizer.get_feature_names: {call: "{self}.get_feature_names_out().tolist()"}
sklearn.preprocessing.OneHotEncoder.get_feature_names: {advice: "Use get_feature_names_out, which returns an array."}
sklearn.metrics.mean_squared_error:
  keywords: {squared=True: ""}
  functions: {squared=False: sklearn.metrics.root_mean_squared_error}
  advice: Use root_mean_squared_error.
sklearn.metrics.precision_recall_curve: {keywords: {probas_pred: y_score}}
sklearn.preprocessing.OneHotEncoder: {keywords: {sparse: sparse_output}}

PIL.Image.ANTIALIAS: {to: PIL.Image.LANCZOS}
PIL.Image.CUBIC: {to: PIL.Image.BICUBIC}
PIL.Image.LINEAR: {to: PIL.Image.BILINEAR}
PIL.ImageDraw.ImageDraw.textsize: {advice: "Use textbbox((0, 0), text)[2:]."}
PIL.ImageFont.FreeTypeFont.getsize: {advice: "Use getbbox(text)[2:]."}

h5py.Dataset.value: {to: "{self}[()]"}

networkx.from_numpy_matrix: {to: networkx.from_numpy_array}
networkx.from_scipy_sparse_matrix: {to: networkx.from_scipy_sparse_array}
networkx.to_numpy_matrix: {call: "np.asmatrix({self}.to_numpy_array({arguments}))"}
