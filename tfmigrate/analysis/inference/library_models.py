"""The result types of builtins, container methods and libraries other than NumPy and TensorFlow."""

import ast
import re
from dataclasses import replace

from tfmigrate.analysis.inference.calls import Call
from tfmigrate.analysis.inference.numpy_models import infer_numpy_call, infer_random_call
from tfmigrate.analysis.inference.operations import PANDAS_OBJECTS, apply_operator, get_elements, index_type
from tfmigrate.analysis.inference.tensorflow_models import VARIABLE_LIST, infer_fetch
from tfmigrate.analysis.inference.types import (
    UNKNOWN,
    VARYING,
    Array,
    Container,
    LibraryObject,
    Scalar,
    Site,
    Type,
    Types,
    convert_to_length,
    get_length,
    join_lengths,
    join_types,
    make_list,
    make_tuple,
    make_types,
    select_types,
)

# The functions that return an instance of each class. One class stands for all sparse formats.
_CONSTRUCTORS = {
    "pandas.DataFrame": r"pandas\.(DataFrame(\.from_\w+)?|read_\w+|merge|get_dummies)",
    "pandas.Series": r"pandas\.Series",
    "scipy.sparse.csr_matrix": r"scipy\.sparse\.(\w+_matrix|eye|identity|diags|[hv]stack|rand|random|load_npz|tri[lu])"
    r"|networkx\.(adjacency_matrix|adj_matrix|\w*laplacian_matrix|to_scipy_sparse_\w+)",
    "sklearn.feature_extraction.text.CountVectorizer": r"sklearn\.[\w.]*(Count|Tfidf|Dict)Vectorizer",
    "h5py.File": r"h5py\.File",
    "PIL.ImageDraw.ImageDraw": r"PIL\.ImageDraw\.(Image)?Draw",
    "PIL.ImageFont.FreeTypeFont": r"PIL\.ImageFont\.(truetype|load_default)",
    "threading.Thread": r"threading\.(Thread|Timer|current_thread)",
    "array.array": r"array\.array",
    "xml.etree.ElementTree.Element": r"xml\.etree\.c?ElementTree\.(parse|fromstring|XML|Element|SubElement)",
    "collections.namedtuple": r"collections\.namedtuple",
    "deserialized": r"(six\.moves\.)?(c?[pP]ickle|json|joblib)\.loads?",
    "slice": r"builtins\.slice",
}
_CONSTRUCTOR_PATTERN = re.compile(
    "|".join(f"(?P<class{index}>{pattern})" for index, pattern in enumerate(_CONSTRUCTORS.values()))
)
_SAME_CLASS_METHODS = re.compile(
    r"append|copy|drop\w*|fillna|[bf]fill|head|tail|rename|reindex|replace|sample|set_index|sort_\w+|astype|assign"
    r"|to(csr|csc|coo|lil|dok)|transpose|dot|multiply|power|get(row|col|root)|find|fit|create_\w+|require_\w+"
)
_PANDAS_METHODS = re.compile(
    r"apply\w*|map|mean|sum|std|min|max|diff|shift|reset_index|merge|join|value_counts|groupby"
    r"|median|var|quantile|corr|cov|count"
)
_STRING_METHODS = ("strip", "lstrip", "rstrip", "lower", "upper", "format", "join", "decode")
_INTEGER = make_types(Scalar("int"))


def infer_library_call(name: str, call: Call) -> Types:
    if constructor := _CONSTRUCTOR_PATTERN.fullmatch(name):
        class_name = list(_CONSTRUCTORS)[int(str(constructor.lastgroup).removeprefix("class"))]
        return make_types(LibraryObject(class_name, call.node))
    module, _, function = name.rpartition(".")
    match module, function:
        case "builtins" | "six.moves" | "collections", _:
            return _infer_builtin_call(function, call)
        case ("copy", "copy" | "deepcopy") | ("tqdm", "tqdm"):
            return call.infer_input()
        case "random", "sample" | "choices":
            return make_list(get_elements(call.infer_input()))
        case "random", "choice":
            return get_elements(call.infer_input())
        case "random", "randint" | "randrange":
            return make_types(Scalar("int", is_varying=True))
        case "math", "ceil" | "floor":
            return _INTEGER
        case ("math" | "time", _) | ("random", "random" | "uniform" | "gauss"):
            return make_types(Scalar("float"))
        case "pandas", "concat":
            return join_types(select_types(get_elements(call.infer_input()), LibraryObject)) or PANDAS_OBJECTS
        case "tf2_support", "classic_array" | "classic_asarray":
            return join_types(infer_numpy_call("array", call), make_types(Array(dtype="object")))
        case "tf2_support", "classic_append" | "classic_dataset" | "classic_series":
            return call.infer_input()
        case "tf2_support", "classic_reduce":
            return join_types(PANDAS_OBJECTS, UNKNOWN)
        case "tf2_support", "classic_ix":
            return PANDAS_OBJECTS
        case "tf2_support", "classic_div" | "classic_idiv":
            sites = [Site(call.file, argument) for argument in call.node.args]
            return apply_operator(ast.FloorDiv(), call.infer_argument(0), call.infer_argument(1), sites)
    return UNKNOWN


def _infer_builtin_call(function: str, call: Call) -> Types:
    first, arguments = call.infer_argument(0), call.infer_positional()
    match function:
        case "int" | "float" | "str" | "bool":
            return make_types(Scalar(function, is_varying=convert_to_length(first) == VARYING))
        case "len":
            return make_types(Scalar("int", is_varying=get_length(first) == VARYING))
        case "range" | "xrange":
            length = convert_to_length(first) if len(arguments) == 1 else None
            is_varying = VARYING in map(convert_to_length, arguments)
            index = make_types(Scalar("int", is_varying=True, is_strided=len(arguments) == 3))
            return make_list(index, VARYING if is_varying else length)
        case "list" | "tuple" if len(first) == 1 and (known := select_types(first, Container)) and not known[0].keys:
            return make_types(replace(known[0], kind=function)) if known[0].kind != "dict" else make_list(UNKNOWN)
        case "list" | "tuple" | "set" | "frozenset" | "deque" | "sorted" | "reversed" | "iter":
            kinds = {"sorted": "list", "frozenset": "set", "reversed": "iterator", "iter": "iterator"}
            return make_list(get_elements(first), get_length(first), kinds.get(function, function))
        case "dict" | "OrderedDict":
            keywords = call.node.keywords
            items = tuple(call.infer(call.file, keyword.value) for keyword in keywords)
            rest = join_types(*(index_type(pair, [make_types(Scalar("int", 1))]) for pair in get_elements(first)))
            return make_types(Container("dict", items, rest, keys=tuple(keyword.arg for keyword in keywords)))
        case "defaultdict":
            match call.node.args:
                case [ast.Name(id="int" | "float" as kind)]:
                    return make_list(make_types(Scalar(kind)), kind="dict")
            return make_list(make_types(Container("list")), kind="dict")
        case "zip" if len(arguments) == 1 and isinstance(starred := call.node.args[0], ast.Starred):
            rows = select_types(get_elements(call.infer(call.file, starred.value)), Container)
            columns = [tuple(make_list(item, kind="tuple") for item in row.items) for row in rows if not row.rest]
            return join_types(Container("iterator", items) for items in columns) or make_list(UNKNOWN, kind="iterator")
        case "zip":
            row = make_tuple(*map(get_elements, arguments))
            return make_list(row, join_lengths(map(get_length, arguments[:1])), "iterator")
        case "enumerate":
            row = make_tuple(make_types(Scalar("int", is_varying=True)), get_elements(first))
            return make_list(row, get_length(first), "iterator")
        case "map":
            match call.node.args:
                case [ast.Name(id="int" | "float" | "str" as conversion), _]:
                    return make_list(make_types(Scalar(conversion)), get_length(arguments[1]), "iterator")
            return make_list(UNKNOWN, get_length(call.infer_argument(1)), "iterator")
        case "filter":
            return make_list(get_elements(call.infer_argument(1)), VARYING, "iterator")
        case "next":
            return get_elements(first)
        case "min" | "max":
            return get_elements(first) if len(arguments) == 1 else join_types(*arguments)
        case "sum":
            start = call.infer_argument(1, "start") or _INTEGER
            site = Site(call.file, call.node) if len(arguments) == 1 else None
            return apply_operator(ast.Add(), start, get_elements(first), (None, site))
        case "abs":
            return first
        case "round":
            return first if len(arguments) > 1 else join_types(select_types(first, Array)) or _INTEGER
    return UNKNOWN


def infer_method_call(receiver: Type, method: str, call: Call) -> Types:
    """Model `receiver.method(...)` for a receiver that is not an instance of one of the program's classes."""
    bound_call = replace(call, receiver=make_types(receiver))
    match receiver, method:
        case LibraryObject(class_name="tf.Session"), "run":
            return infer_fetch(call.infer_argument(0, "fetches"))
        case LibraryObject(class_name="tf.Session"), _:
            return make_types(receiver)
        case LibraryObject(class_name="numpy.random.RandomState"), _:
            return infer_random_call(method, call)
        case LibraryObject(class_name="scipy.sparse.csr_matrix"), "toarray" | "todense":
            return make_types(Array((None, None)))
        case LibraryObject(class_name=class_name), "to_numpy" | "as_matrix" | "get_values":
            return make_types(Array((None, None) if class_name == "pandas.DataFrame" else (None,)))
        case LibraryObject(class_name="h5py.File" | "h5py.Dataset"), "get" | "create_dataset" | "require_dataset":
            return index_type(receiver, [UNKNOWN])
        case LibraryObject(class_name="pandas.DataFrame" | "pandas.Series"), _ if _PANDAS_METHODS.fullmatch(method):
            return join_types(PANDAS_OBJECTS, UNKNOWN)
        case LibraryObject(class_name="pandas.DataFrame"), "iterrows":
            return make_list(make_tuple(UNKNOWN, make_types(LibraryObject("pandas.Series"))), kind="iterator")
        case LibraryObject(), _ if _SAME_CLASS_METHODS.fullmatch(method):
            return make_types(receiver)
        case Array(is_tensor=True), "eval" | "numpy":
            return infer_fetch(make_types(receiver))
        case Array(is_tensor=True), "assign" | "assign_add" | "assign_sub" | "read_value" | "initialized_value":
            return make_types(receiver)
        case Array(is_tensor=False), _:
            return infer_numpy_call(method, bound_call)
        case Container(kind="dict") as mapping, "values" | "items" | "keys":
            elements = {"values": mapping.elements, "items": make_tuple(UNKNOWN, mapping.elements), "keys": UNKNOWN}
            return make_list(elements[method], kind="dict view")
        case Container(), "get" | "pop" | "popleft" | "setdefault":
            return join_types(index_type(receiver, [call.infer_argument(0) or UNKNOWN]), call.infer_argument(1))
        case Container(), "copy" | "union" | "difference" | "intersection":
            return make_types(receiver)
    return _infer_by_method_name(method, call)


def _infer_by_method_name(method: str, call: Call) -> Types:
    """Recognize the methods whose name identifies them."""
    assert isinstance(call.node.func, ast.Attribute)
    has_feed = call.find_argument(None, "feed_dict", "session") is not None
    match method:
        case "run" if has_feed or "sess" in ast.unparse(call.node.func.value).lower():
            return infer_fetch(call.infer_argument(0, "fetches") or UNKNOWN)
        case "eval" if has_feed or not call.node.args or isinstance(call.node.args[0], ast.Dict):
            return infer_fetch(UNKNOWN)
        case "predict" | "predict_on_batch" | "predict_proba":
            return infer_fetch(UNKNOWN)
        case "get_weights":
            return infer_fetch(VARIABLE_LIST)
        case "split" | "splitlines" | "readlines":
            return make_list(make_types(Scalar("str")), VARYING)
        case "keys" | "items" | "values" if not call.node.args:
            return make_list(UNKNOWN, kind="dict view")
        case "tocsr" | "tocsc" | "tocoo" | "tolil":
            return make_types(LibraryObject("scipy.sparse.csr_matrix"))
        case "astype" | "reshape" | "flatten" | "ravel":
            return join_types(infer_numpy_call(method, replace(call, receiver=make_types(Array()))), UNKNOWN)
    return make_types(Scalar("str")) if method in _STRING_METHODS else UNKNOWN


def infer_library_attribute(receiver: Type, name: str) -> Types:
    match receiver, name:
        case Array(is_tensor=False, shape=shape), "shape" if shape is not None:
            lengths = (Scalar("int", None if length == VARYING else length, length == VARYING) for length in shape)
            return make_tuple(*map(make_types, lengths))
        case Array(is_tensor=False), "shape":
            return make_list(_INTEGER, kind="tuple")
        case Array(is_tensor=False), "size" | "ndim":
            return _INTEGER
        case Array(is_tensor=True), "losses":  # of a layer
            return make_list(make_types(Array((), "float32", is_tensor=True)))
        case Array(shape=shape) as array, "T":
            return make_types(replace(array, shape=shape and shape[::-1]))
        case Container(keys=keys, items=items), _ if name in keys:
            return items[keys.index(name)]
        case LibraryObject(class_name="pandas.DataFrame" | "pandas.Series" as class_name), "values":
            return make_types(Array((None, None) if class_name == "pandas.DataFrame" else (None,)))
        case LibraryObject(class_name="h5py.Dataset"), "value":
            return make_types(Array())
        case LibraryObject(), "T" | "loc" | "iloc" | "ix" | "attrs":
            return make_types(receiver)
    return UNKNOWN
