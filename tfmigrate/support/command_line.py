"""absl's flags and `app.run`, with the leniency that TF1 added to them."""

import sys
from collections.abc import Callable
from typing import Any

import absl.app
import absl.flags


class _SelfParsingFlagValues(absl.flags.FlagValues):  # type: ignore[misc]
    """A view of `absl.flags.FLAGS` that parses the command line when a flag is first read."""

    def __init__(self) -> None:
        object.__setattr__(self, "__dict__", vars(absl.flags.FLAGS))

    def __getattr__(self, name: str) -> Any:
        if name in self and not self.is_parsed():
            self(sys.argv)
        return super().__getattr__(name)


class _Flags:
    """Stands for `absl.flags`; its DEFINE functions also accept the keyword names of early TF1."""

    def __init__(self) -> None:
        absl.flags.disclaim_key_flags()  # --help lists a flag under the module that asked for it
        self.FLAGS = _SelfParsingFlagValues()

    def __getattr__(self, name: str) -> Any:
        member = getattr(absl.flags, name)
        if not name.startswith("DEFINE_"):
            return member
        renamed = {"flag_name": "name", "default_value": "default", "docstring": "help"}
        return lambda *args, **kwargs: member(*args, **{renamed.get(key, key): kwargs[key] for key in kwargs})


flags = _Flags()


def run_app(main: Callable[[list[str]], Any] | None = None, argv: list[str] | None = None) -> None:
    """Parses the known flags, calls `main` with the other arguments, and exits with its result."""
    main = main or sys.modules["__main__"].main
    absl.app.run(main, argv, flags_parser=lambda arguments: absl.flags.FLAGS(arguments, known_only=True))
