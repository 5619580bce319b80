"""The command line: thin commands over `tfmigrate.run`."""

from importlib import import_module

import click

from tfmigrate import __version__
from tfmigrate.settings import UsageError, is_debug_enabled
from tfmigrate.source.transaction import WriteError

# Each is the command of that name in the module of that name, imported only when it runs so that `check` starts fast.
COMMANDS = ("check", "fix", "undo", "verify", "report", "rule", "completion")


class CommandError(click.ClickException):
    exit_code = 2


class LazyCommandGroup(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = getattr(import_module(f"{__name__}.{cmd_name}"), cmd_name)
        return command

    def resolve_command(
        self, ctx: click.Context, args: list[str]
    ) -> tuple[str | None, click.Command | None, list[str]]:
        if args[0] not in COMMANDS and not ctx.resilient_parsing:
            from tfmigrate.engine.configuration import format_suggestion

            ctx.fail(
                f"no such command `{args[0]}`{format_suggestion(args[0], COMMANDS) or '; try `tfmigrate check PATH`'}"
            )
        return super().resolve_command(ctx, args)

    def invoke(self, ctx: click.Context) -> object:
        """Run the command, and map errors to exit code 2, because exit code 1 means findings."""
        try:
            return super().invoke(ctx)
        except click.ClickException, click.exceptions.Exit, click.Abort, BrokenPipeError:
            raise
        except KeyboardInterrupt:
            ctx.exit(130)
        except (UsageError, WriteError, OSError) as error:
            raise CommandError(str(error)) from error
        except Exception as error:
            if is_debug_enabled():
                raise
            raise CommandError(f"internal error: {error!r}. Set TFMIGRATE_DEBUG=1 for the traceback.") from error


@click.group(cls=LazyCommandGroup, context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110})
@click.version_option(__version__, "-V", "--version", message="tfmigrate %(version)s")
def main() -> None:
    """Find TensorFlow 1 code, and rewrite it to native TensorFlow 2 with the same results.

    Exits 0 when nothing is left to do, 1 when findings remain, and 2 on an error.
    """
