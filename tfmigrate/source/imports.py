"""The last step of a rewrite: adds missing imports and removes those that became unused."""

import ast
import builtins
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator

from tfmigrate.source.bindings import Bindings, get_bound_name
from tfmigrate.source.editor import Editor
from tfmigrate.source.parsed import SourceFile

SUPPORT = "tf2_support"

# How rewrites spell each module, in the order in which they are imported.
_MODULES = {"copy": "copy", "functools": "functools", "np": "numpy", "tf": "tensorflow"}
_MEMBERS = {"copy": ("copy", "deepcopy")}  # any other attribute belongs to a variable of the user's
# Old code also imports the modules that Python 3.12 to 3.15 removed.
_STANDARD_MODULES = sys.stdlib_module_names.union(
    """aifc asynchat asyncore audioop binhex cgi cgitb chunk crypt distutils imghdr imp lib2to3 mailcap msilib nis
    nntplib ossaudiodev pipes smtpd sndhdr spwd sre_compile sre_constants sre_parse sunau telnetlib uu
    xdrlib""".split()  # noqa: SIM905
)
# Importing one of the user's own modules may do something, so only these are ever dropped.
_DROPPABLE = {"absl", "numpy", "scipy", "tensorflow", "tf_slim", "tfsnippet", SUPPORT, *_STANDARD_MODULES}
_LINE_LENGTH = 100

_Import = ast.Import | ast.ImportFrom


def update_imports(original: SourceFile, text: str, *, keep_unused: bool = False) -> tuple[str, set[str]]:
    """Return `text` with the imports that it needs, and the names that it uses from the support module.

    `keep_unused` is for a file that others import from: it loses no import, and gains no unqualified support name that
    a star import would re-export.
    """
    if text == original.text:
        return text, _find_support_names(original)
    updater = _ImportUpdater(original, original.with_text(text))
    for default_alias, module in _MODULES.items():
        updater.import_module(default_alias, module)
    for package in ("absl", SUPPORT):
        updater.import_members(package, qualified=keep_unused)
    if not keep_unused:
        updater.remove_unused_imports()
    return updater.editor.render_module(), _find_support_names(updater.file)


def _find_support_names(file: SourceFile) -> set[str]:
    if SUPPORT not in file.text:
        return set()
    imported = {
        alias.name
        for statement in file.find_nodes(ast.ImportFrom)
        if statement.module == SUPPORT
        for alias in statement.names
    }
    return imported | {use.attr for use in file.find_nodes(ast.Attribute) if getattr(use.value, "id", "") == SUPPORT}


def _get_root_package(statement: _Import, alias: ast.alias) -> str:
    """Return the top-level package from which `alias` is imported, or "" for a relative import."""
    if isinstance(statement, ast.Import):
        return alias.name.partition(".")[0]
    return "" if statement.level else (statement.module or "").partition(".")[0]


def _iter_unimported_uses(
    file: SourceFile, names: Bindings, default_alias: str, module: str
) -> Iterator[ast.Attribute]:
    """Yield each `default_alias.X` where no import binds `default_alias` to `module`."""
    for name in names.reads.get(default_alias, []):
        use = file.get_parent(name)
        is_member = isinstance(use, ast.Attribute) and use.attr in _MEMBERS.get(default_alias, (use.attr,))
        if (
            isinstance(use, ast.Attribute)
            and is_member
            and not any(
                _is_import_for(file, names, binder, use, module)
                for binder in names.find_visible_binders(default_alias, name)
            )
        ):
            yield use


def _is_import_for(file: SourceFile, names: Bindings, binder: ast.AST, use: ast.Attribute, module: str) -> bool:
    statement = file.get_parent(binder)
    if not isinstance(binder, ast.alias) or not isinstance(statement, _Import):
        return False
    if statement.lineno > use.lineno and names.find_scope(use) is names.find_scope(binder) is file.tree:
        return False
    if module == "absl":  # each of its modules needs an import of its own
        return binder.name == f"absl.{use.attr}"
    if isinstance(statement, ast.ImportFrom):
        return module == "tensorflow" == _get_root_package(statement, binder)
    return _get_root_package(statement, binder) == module


class _ImportUpdater:
    def __init__(self, original: SourceFile, file: SourceFile) -> None:
        self.file = file
        self.editor = Editor(file)
        self._original = original
        self._old_names = Bindings(original)
        self._names = Bindings(file)
        self._reused: set[str] = set()

    def import_module(self, default_alias: str, module: str) -> None:
        uses = self._find_new_uses(default_alias, module)
        if not uses:
            return
        name = self._find_existing_alias(module, uses)
        if name is None:
            name = (
                default_alias
                if not self._names.get_binders(default_alias)
                else self._choose_alias(default_alias, module, uses)
            )
            keyword = "lazy import" if self._is_imported_lazily(module) else "import"
            self._insert_import(f"{keyword} {module}" + f" as {name}" * (name != module), module, uses)
        self._reused.add(name)
        for use in uses if name != default_alias else ():
            self.editor.replace_expression(use.value, name)

    def import_members(self, package: str, *, qualified: bool) -> None:
        """Replace `package.X` with an imported `X` wherever that name is available."""
        uses = self._find_new_uses(package, package)
        qualified = qualified or bool(self._names.get_binders("*"))
        by_member: dict[str, list[ast.Attribute]] = defaultdict(list)
        for use in uses:
            by_member[use.attr].append(use)
        members, modules = [], set()
        for member, member_uses in sorted(by_member.items()):
            binders = self._names.get_binders(member)
            imported = bool(binders) and all(self._is_member_import(binder, package, member_uses) for binder in binders)
            if not imported and (qualified or not self._is_name_available(member)):
                modules.add(package if package == SUPPORT else f"{package}.{member}")
                continue
            members += [member] * (not imported)
            self._reused.add(member)
            for use in member_uses:
                self.editor.replace_expression(use, member)
        lines = [f"import {module}" for module in sorted(modules)]
        if members:
            lines.append(self._format_from_import(package, members))
        if lines:
            self._insert_import("\n".join(lines), package, uses)

    def remove_unused_imports(self) -> None:
        exported = (
            {constant.value for constant in self.file.find_nodes(ast.Constant)}
            if self._names.get_binders("__all__")
            else ()
        )
        newly_unused = self._old_names.reads.keys() - self._names.reads.keys() - self._reused - set(exported)
        for statement in self.file.find_nodes(ast.Import, ast.ImportFrom):
            remaining = [
                alias
                for alias in statement.names
                if get_bound_name(alias) not in newly_unused or _get_root_package(statement, alias) not in _DROPPABLE
            ]
            if not remaining:
                self.editor.remove_statement(statement)
            elif len(remaining) < len(statement.names):
                shorter = type(statement)(**{**vars(statement), "names": remaining})
                self.editor.replace_statement(statement, ast.unparse(shorter))

    def _find_new_uses(self, default_alias: str, module: str) -> list[ast.Attribute]:
        """Return the uses that the rewrite added or left without an import, excluding variables of the same name."""
        uses = list(_iter_unimported_uses(self.file, self._names, default_alias, module))
        if not uses:
            return []
        old = Counter(use.attr for use in _iter_unimported_uses(self._original, self._old_names, default_alias, module))
        added = Counter(use.attr for use in uses) - old
        unbound = [use for use in uses if not self._names.find_visible_binders(default_alias, use)]
        if any(use.attr in added for use in unbound):
            return [use for use in uses if use in unbound or use.attr not in old]
        return [use for use in uses if use.attr not in old]

    def _is_imported_lazily(self, package: str) -> bool:
        statements = self._original.find_nodes(ast.Import, ast.ImportFrom)
        imports = [statement for statement in statements if _get_root_package(statement, statement.names[0]) == package]
        return bool(imports) and all(getattr(statement, "is_lazy", False) for statement in imports)

    def _find_existing_alias(self, module: str, uses: list[ast.Attribute]) -> str | None:
        for statement in self._find_preceding_imports(uses):
            for alias in statement.names if isinstance(statement, ast.Import) else ():
                name = get_bound_name(alias)
                if alias.name == module and all(self._names.find_visible_binders(name, use) == [alias] for use in uses):
                    return name
        return None

    def _choose_alias(self, default_alias: str, module: str, uses: list[ast.Attribute]) -> str:
        """Return `default_alias`, or another name if a variable would shadow it or be overwritten by it."""
        binders = [binder for use in uses for binder in self._names.find_visible_binders(default_alias, use)]
        if all(
            isinstance(binder, ast.alias) and binder.name == module and self._is_plain_import(binder)
            for binder in binders
        ):
            return default_alias
        name = module
        while not self._is_name_available(name):
            name += "_"
        return name

    def _is_plain_import(self, alias: ast.alias) -> bool:
        return isinstance(self.file.get_parent(alias), ast.Import)

    def _is_name_available(self, name: str) -> bool:
        return not (self._names.get_binders(name) or name in self._names.reads or hasattr(builtins, name))

    def _is_member_import(self, binder: ast.AST, package: str, uses: list[ast.Attribute]) -> bool:
        statement = self.file.get_parent(binder)
        from_package = isinstance(statement, ast.ImportFrom) and statement.module == package
        return (
            from_package and getattr(binder, "asname", "") is None and statement in self._find_preceding_imports(uses)
        )

    def _format_from_import(self, package: str, members: list[str]) -> str:
        line = f"from {package} import {', '.join(members)}"
        if len(line) <= _LINE_LENGTH:
            return line
        return f"from {package} import (\n" + "".join(f"{self.editor.indent}{member},\n" for member in members) + ")"

    def _find_preceding_imports(self, uses: list[ast.Attribute]) -> list[_Import]:
        first_line = min(use.lineno for use in uses)
        return [
            statement
            for statement in self.file.tree.body
            if isinstance(statement, _Import) and statement.lineno < first_line
        ]

    def _insert_import(self, code: str, module: str, uses: list[ast.Attribute]) -> None:
        """Insert the import `code` into its import group, above the first of `uses`."""
        imports = self._find_preceding_imports(uses)
        packages = {statement: _get_root_package(statement, statement.names[0]) for statement in imports}
        standard = [statement for statement in imports if packages[statement] in _STANDARD_MODULES]
        tensorflow = [statement for statement in imports if packages[statement] == "tensorflow"]
        if not imports:
            self._insert_first_import(code)
        elif module in _STANDARD_MODULES and standard:
            self.editor.insert_after(standard[-1], code)
        elif module in _STANDARD_MODULES:
            self.editor.insert_before(imports[0], code)
        elif module in ("numpy", "tensorflow") and tensorflow:
            self.editor.insert_before(tensorflow[0], code)
        else:  # last, because what comes earlier may set up the environment for TensorFlow
            self.editor.insert_after(imports[-1], "\n" * (module == SUPPORT) + code)

    def _insert_first_import(self, code: str) -> None:
        first = self.file.tree.body[0]
        if ast.get_docstring(self.file.tree) is None:
            self.editor.insert_before(first, code)
        else:
            self.editor.insert_after(first, "\n" + code)
