"""Reads `[tool.tfmigrate]`. As in ruff, the nearest pyproject.toml with that table applies to a file, without
merging.
"""

import dataclasses
import difflib
import tomllib
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any

from tfmigrate.analysis import catalogue
from tfmigrate.settings import Settings, UsageError, compile_patterns

ERAS = ("auto", "tf1", "tf2")


class Configuration:
    """Resolves the settings of any path. `overrides` has the keys of the configuration file, and takes precedence."""

    def __init__(
        self, overrides: Mapping[str, object] | None = None, *, file: Path | None = None, isolated: bool = False
    ) -> None:
        self._overrides = dict(overrides or {})
        self._defaults = apply_table(Settings(root=Path.cwd()), self._overrides)
        self._global_settings = self._defaults if isolated else None
        self._by_directory: dict[Path, Settings] = {}
        if file is not None:
            self._global_settings = self._load_settings(file.resolve())
            if self._global_settings is None:
                raise UsageError(f"{file} has no [tool.tfmigrate] table")

    def get_file_settings(self, path: Path) -> Settings:
        return self.get_directory_settings(path.parent)

    def get_directory_settings(self, directory: Path) -> Settings:
        if self._global_settings is not None:
            return self._global_settings
        if directory not in self._by_directory:
            file = directory / "pyproject.toml"
            settings = self._load_settings(file) if file.is_file() else None
            self._by_directory[directory] = settings or (
                self.get_directory_settings(directory.parent) if directory.name else self._defaults
            )
        return self._by_directory[directory]

    def _load_settings(self, file: Path) -> Settings | None:
        try:
            text = file.read_text(encoding="utf-8-sig", errors="replace")
            if "tfmigrate" not in text:  # do not validate a file that only configures other tools
                return None
            table = tomllib.loads(text).get("tool", {}).get("tfmigrate")
            if table is None:
                return None
            if not isinstance(table, dict):
                raise UsageError("tool.tfmigrate must be a table")
            return apply_table(apply_table(Settings(root=file.parent), table), self._overrides)
        except (OSError, tomllib.TOMLDecodeError, UsageError) as error:
            raise UsageError(f"{file}: {error}") from None


def apply_table(settings: Settings, table: Mapping[str, object]) -> Settings:
    """Validate each key of `table`, and return `settings` with them applied."""
    for key in sorted(table, key=lambda key: key.startswith("extend-")):
        if key not in KEY_PARSERS:
            raise UsageError(f"unknown key `{key}`{format_suggestion(key, KEY_PARSERS)}")
        try:
            value = KEY_PARSERS[key](table[key])
        except UsageError as error:
            raise UsageError(f"{key}: {error}") from None
        name = key.removeprefix("extend-").replace("-", "_")
        if key == "helpers":
            value = tuple(_resolve_helper_file(settings.root or Path.cwd(), item) for item in value)
        elif key.startswith("extend-"):
            value = getattr(settings, name) + value
        settings = dataclasses.replace(settings, **{name: value})
    return settings


def parse_rule_prefix(text: str) -> str:
    """Return the rule code or code prefix for `text`, which is a code, a prefix, a rule name or ALL."""
    codes = {rule.name: code for code, rule in catalogue.load_rules().items()}
    prefix = "TFM" if text.upper() == "ALL" else codes.get(text, text.upper())
    if prefix.startswith("TFM") and any(code.startswith(prefix) for code in codes.values()):
        return prefix
    hint = format_suggestion(prefix, codes.values()) or format_suggestion(text, codes)
    raise UsageError(f"unknown rule `{text}`{hint} (`tfmigrate rule` lists them)")


def format_suggestion(word: str, choices: Iterable[str]) -> str:
    matches = difflib.get_close_matches(word, list(choices), n=1)
    return f"; did you mean `{matches[0]}`?" if matches else ""


def _parse_strings(value: object) -> tuple[str, ...]:
    if not isinstance(value, list | tuple) or not all(isinstance(item, str) for item in value):
        raise UsageError(f"expected a list of strings, not {value!r}")
    return tuple(value)


def _parse_bool(value: object) -> bool:
    if not isinstance(value, bool):
        raise UsageError(f"expected true or false, not {value!r}")
    return value


def _parse_era(value: object) -> object:
    if value not in ERAS:
        raise UsageError(
            f"expected one of {', '.join(ERAS)}, not {value!r}{format_suggestion(str(value).lower(), ERAS)}"
        )
    return value


def _parse_rules(value: object) -> tuple[str, ...]:
    return tuple(map(parse_rule_prefix, _parse_strings(value)))


def _parse_patterns(value: object) -> tuple[str, ...]:
    patterns = tuple("/" + item[2:] if item.startswith("./") else item for item in _parse_strings(value))
    try:
        compile_patterns(patterns)
    except ValueError as error:
        raise UsageError(str(error)) from None
    return patterns


def _parse_per_file_ignores(value: object) -> tuple[tuple[str, tuple[str, ...]], ...]:
    if not isinstance(value, dict):
        raise UsageError(f'expected a table such as {{"tests/*" = ["TFM601"]}}, not {value!r}')
    return tuple(zip(_parse_patterns(list(value)), map(_parse_rules, value.values()), strict=True))


def _resolve_helper_file(root: Path, name: str) -> Path:
    if not (root / name).is_file():
        raise UsageError(f"helpers: {root / name} does not exist")
    return root / name


KEY_PARSERS: dict[str, Callable[[object], Any]] = {
    "select": _parse_rules,
    "extend-select": _parse_rules,
    "ignore": _parse_rules,
    "extend-ignore": _parse_rules,
    "per-file-ignores": _parse_per_file_ignores,
    "extend-per-file-ignores": _parse_per_file_ignores,
    "exclude": _parse_patterns,
    "extend-exclude": _parse_patterns,
    "force-exclude": _parse_bool,
    "respect-gitignore": _parse_bool,
    "era": _parse_era,
    "bridge": _parse_bool,
    "helpers": _parse_strings,
}
