"""Typed hyperparameters that can be overridden from text or JSON."""

import json
import numbers
import re
from collections.abc import Mapping
from typing import Any


class HParams:
    """Holds each hyperparameter as an attribute. Its first value fixes its type."""

    def __init__(self, hparam_def: None = None, model_structure: Any = None, **kwargs: Any) -> None:
        if hparam_def is not None:
            raise NotImplementedError("hparam_def is not supported: pass the values as keywords")
        self._types: dict[str, tuple[type, bool]] = {}  # the element type, and whether it is a list
        self.set_model_structure(model_structure)
        for name, value in kwargs.items():
            self.add_hparam(name, value)

    def add_hparam(self, name: str, value: Any) -> None:
        if getattr(self, name, None) is not None:
            raise ValueError(f"Hyperparameter name is taken: {name}")
        is_list = isinstance(value, list | tuple)
        if is_list and not value:
            raise ValueError(f"A list hyperparameter cannot start empty: {name}")
        self._types[name] = (type(value[0] if is_list else value), is_list)
        setattr(self, name, value)

    def set_hparam(self, name: str, value: Any) -> None:
        is_list = self._types[name][1]
        if isinstance(value, list) != is_list:
            raise ValueError(f"Hyperparameter {name} takes {'a list' if is_list else 'one value'}, not {value!r}")
        setattr(self, name, [self._cast(name, item) for item in value] if is_list else self._cast(name, value))

    def del_hparam(self, name: str) -> None:
        if self._types.pop(name, None):
            delattr(self, name)

    def get(self, key: str, default: Any = None) -> Any:
        return getattr(self, key) if key in self else default

    def values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._types}

    def override_from_dict(self, values_dict: Mapping[str, Any]) -> "HParams":
        for name, value in values_dict.items():
            self.set_hparam(name, value)
        return self

    set_from_map = override_from_dict

    def parse(self, values: str) -> "HParams":
        """Overrides from text such as `rate=0.1,sizes=[64,32]`."""
        pattern = re.compile(r"([a-zA-Z][\w.]*)\s*=\s*(?:([^,\[]*)|\[([^\]]*)\])(?:$|,\s*)")
        parsed: dict[str, Any] = {}
        while values:
            match = pattern.match(values)
            if not match:
                raise ValueError(f"Malformed hyperparameter value: {values}")
            name, single, several = match.groups()
            if name not in self or name in parsed:
                raise ValueError(f"Unknown or repeated hyperparameter: {name}")
            if several is None:
                parsed[name] = self._read(name, single)
            else:
                parsed[name] = [self._read(name, item) for item in several.replace(",", " ").split()]
            values = values[match.end() :]
        return self.override_from_dict(parsed)

    def parse_json(self, values_json: str) -> "HParams":
        return self.override_from_dict(json.loads(values_json))

    def to_json(self, indent: int | None = None, separators: Any = None, sort_keys: bool = False) -> str:
        return json.dumps(self.values(), indent=indent, separators=separators, sort_keys=sort_keys)

    def set_model_structure(self, model_structure: Any) -> None:
        self._model_structure = model_structure

    def get_model_structure(self) -> Any:
        return self._model_structure

    def __contains__(self, key: str) -> bool:
        return key in self._types

    def __str__(self) -> str:
        return ",".join(f"{name}={value}" for name, value in self.values().items())

    def __repr__(self) -> str:
        return f"{type(self).__name__}({sorted(self.values().items())})"

    def _read(self, name: str, text: str) -> Any:
        kind = self._types[name][0]
        if kind is bool:
            return text in ("true", "True") or (text not in ("false", "False") and bool(int(text)))
        return kind(text)

    def _cast(self, name: str, value: Any) -> Any:
        kind = self._types[name][0]
        if kind in (type(value), type(None)):
            return value
        families = (str, numbers.Integral, numbers.Number)
        leaves_family = any(issubclass(kind, family) and not isinstance(value, family) for family in families)
        if leaves_family or kind is bool or isinstance(value, bool):
            raise ValueError(f"Hyperparameter {name} is of type {kind.__name__} and cannot be {value!r}")
        return kind(value)
