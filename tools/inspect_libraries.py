"""Describe the public API of the standard library and of the scientific libraries, as JSON.

It runs under the Python 3.7 of TensorFlow 1.15. Usage: python tools/inspect_libraries.py OUTPUT_PATH
"""

import contextlib
import importlib
import inspect
import json
import os
import pkgutil
import re
import sys
import warnings

LIBRARIES = ("numpy", "scipy", "pandas", "sklearn", "PIL", "h5py", "networkx")
# Modules that are attributes of a package and have no file of that name.
ATTRIBUTE_MODULES = ("numpy.emath", "os.path")
# Internal modules, and modules whose import has side effects or needs a display.
EXCLUDED_MODULES = re.compile(
    r"(.*\.)?(_.*|tests?|testing|setup|conftest)$"
    r"|(antigravity|this|idlelib|turtle|turtledemo|tkinter|ensurepip|pydoc_data|encodings|sre_.*|xx.*)$"
    r"|numpy\.(f2py|doc|core\..*|distutils\..*)$|pandas\.(core|compat|io\.formats)$|h5py\.h5.*$"
    r"|(distutils|lib2to3|asyncio|multiprocessing|ctypes)\..*|PIL\.(ImageQt|ImageTk|.*Plugin)$"
)
# The classes whose instances the type inference recognizes.
CLASSES = (
    "numpy.ndarray",
    "scipy.sparse.csr_matrix",
    "pandas.DataFrame",
    "pandas.Series",
    "h5py.Dataset",
    "h5py.File",
    "PIL.ImageDraw.ImageDraw",
    "PIL.ImageFont.FreeTypeFont",
    "threading.Thread",
    "array.array",
    "xml.etree.ElementTree.Element",
)


def resolve_name(dotted):
    """Return the object for a dotted name, importing modules as needed. Raise LookupError if there is none."""
    value, prefix = None, ""
    for part in dotted.split("."):
        name = prefix + part
        try:
            value = getattr(value, part) if prefix and hasattr(value, part) else importlib.import_module(name)
        except ImportError as error:
            raise LookupError(dotted) from error
        prefix = name + "."
    return value


def list_parameters(value):
    """Return the names that a callable accepts as keywords, or None if it accepts any or has no signature."""
    with contextlib.suppress(TypeError, ValueError):
        parameters = inspect.signature(value).parameters.values()
        if not any(parameter.kind is parameter.VAR_KEYWORD for parameter in parameters):
            return [item.name for item in parameters if item.kind in (item.POSITIONAL_OR_KEYWORD, item.KEYWORD_ONLY)]
    return None


def walk_modules(name):
    if EXCLUDED_MODULES.match(name):
        return
    try:
        module = importlib.import_module(name)
    except Exception:  # it needs another platform or an optional dependency
        return
    yield name, module
    for child in pkgutil.iter_modules(getattr(module, "__path__", [])):
        yield from walk_modules(name + "." + child.name)


def list_public_names(name, module):
    """Return `__all__` and the module's own definitions. A top-level library exports its imports too."""
    names = set(getattr(module, "__all__", ()))
    for member, value in vars(module).items():
        origin = getattr(value, "__module__", None) or ""
        is_own = origin.partition(".")[0].lstrip("_") == name.partition(".")[0]
        is_exported = hasattr(module, "__path__") or origin.lstrip("_") == name or not hasattr(module, "__all__")
        if name in LIBRARIES or (is_own and is_exported) or (member.isupper() and name == "PIL.Image"):
            names.add(member)
    if name == "collections":
        names.update(importlib.import_module("collections.abc").__all__)
    return sorted(member for member in names if not member.startswith("_") and hasattr(module, member))


def describe_value(value):
    is_shared_constant = value is None or isinstance(value, (int, str, bytes, tuple))
    wrapped = inspect.unwrap(value) if inspect.isfunction(value) else value
    return {
        "identity": None if is_shared_constant else id(value),
        "wrapped": None if is_shared_constant else id(wrapped),
        "parameters": list_parameters(value) if callable(value) else None,
    }


def describe_environment():
    directory = os.path.dirname(os.__file__)
    standard = [module.name for module in pkgutil.iter_modules([directory, os.path.join(directory, "lib-dynload")])]
    roots = sorted({*standard, *sys.builtin_module_names, *LIBRARIES})
    modules = dict(pair for root in roots for pair in walk_modules(root))
    modules.update((name, resolve_name(name)) for name in ATTRIBUTE_MODULES)
    values = dict(modules)  # keeps every object alive, so that no id is reused
    for name, module in modules.items():
        values.update((name + "." + member, getattr(module, member)) for member in list_public_names(name, module))
    members = {}
    for name in CLASSES:
        cls = resolve_name(name)
        public = [member for member in dir(cls) if not member.startswith("_")]
        members[name] = {member: list_parameters(getattr(cls, member, None)) for member in public}
    return {"names": {name: describe_value(value) for name, value in values.items()}, "members": members}


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    with open(sys.argv[1], "w") as output, contextlib.redirect_stdout(sys.stderr):
        json.dump(describe_environment(), output)
