# Names that current NumPy and SciPy lack. `to` is exact; `advice` is for a person; `keyword` has the name `now`.
numpy.int: {to: int}
numpy.float: {to: float}
numpy.complex: {to: complex}
numpy.object: {to: object}
numpy.str: {to: str}
numpy.unicode: {to: str}
numpy.float_: {to: np.float64}
numpy.complex_: {to: np.complex128}
numpy.cfloat: {to: np.complex128}
numpy.longfloat: {to: np.longdouble}
numpy.singlecomplex: {to: np.complex64}
numpy.string_: {to: np.bytes_}
numpy.unicode_: {to: np.str_}
numpy.bool8: {to: np.bool_}
numpy.int0: {to: np.intp}
numpy.uint0: {to: np.uintp}
numpy.object0: {to: np.object_}
numpy.Inf: {to: np.inf}
numpy.Infinity: {to: np.inf}
numpy.infty: {to: np.inf}
numpy.PINF: {to: np.inf}
numpy.NINF: {to: -np.inf}
numpy.NaN: {to: np.nan}
numpy.NAN: {to: np.nan}
numpy.PZERO: {to: "0.0"}
numpy.NZERO: {to: "-0.0"}
numpy.alen: {to: len}
numpy.alltrue: {to: np.all}
numpy.sometrue: {to: np.any}
numpy.product: {to: np.prod}
numpy.cumproduct: {to: np.cumprod}
numpy.round_: {to: np.round}
numpy.rank: {to: np.ndim}
numpy.mat: {to: np.asmatrix}
numpy.trapz: {to: np.trapezoid}
numpy.asscalar: {to: np.ndarray.item, method: item}
numpy.AxisError: {to: np.exceptions.AxisError}
numpy.ComplexWarning: {to: np.exceptions.ComplexWarning}
numpy.RankWarning: {to: np.exceptions.RankWarning}
numpy.VisibleDeprecationWarning: {to: np.exceptions.VisibleDeprecationWarning}
numpy.clongfloat: {to: np.clongdouble}
numpy.longcomplex: {to: np.clongdouble}
numpy.issubclass_: {to: issubclass}
numpy.typeDict: {to: np.sctypeDict}
numpy.reshape: {keyword: newshape, now: shape}
numpy.percentile: {keyword: interpolation, now: method}
numpy.quantile: {keyword: interpolation, now: method}
numpy.sctypes: {advice: List the types that you mean.}
numpy.asfarray: {advice: "Use np.asarray with a float dtype."}
numpy.in1d: {advice: "Use np.isin, which keeps the shape of its first argument."}
numpy.math: {advice: Import math.}
numpy.warnings: {advice: Import warnings.}
numpy.msort: {advice: "Use np.sort(a, axis=0)."}
numpy.cast: {advice: "Use np.asarray(x, dtype)."}
numpy.find_common_type: {advice: Use np.result_type.}
numpy.issubsctype: {advice: Use np.issubdtype.}
scipy.misc.imread: {to: tf2_support.scipy_imread}
scipy.misc.imsave: {to: tf2_support.scipy_imsave}
scipy.misc.imresize: {to: tf2_support.scipy_imresize}
scipy.misc.imrotate: {to: tf2_support.scipy_imrotate}
scipy.misc.imshow: {advice: Use matplotlib.pyplot.imshow.}
scipy.misc.toimage: {to: tf2_support.scipy_toimage}
scipy.misc.fromimage: {to: tf2_support.scipy_fromimage}
scipy.misc.bytescale: {to: tf2_support.scipy_bytescale}
scipy.misc.logsumexp: {advice: Use scipy.special.logsumexp.}
scipy.misc.comb: {advice: Use scipy.special.comb.}
scipy.misc.factorial: {advice: Use scipy.special.factorial.}
scipy.ndimage.imread: {to: tf2_support.scipy_imread}
