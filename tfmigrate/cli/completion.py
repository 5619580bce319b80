"""`tfmigrate completion`."""

import click
from click.shell_completion import BashComplete, FishComplete, ZshComplete

SHELLS = {"bash": BashComplete, "zsh": ZshComplete, "fish": FishComplete}


@click.command()
@click.argument("shell", type=click.Choice(list(SHELLS)))
@click.pass_context
def completion(ctx: click.Context, shell: str) -> None:
    """Print the script that completes commands, options and rule codes.

    For bash, put this in ~/.bashrc: eval "$(tfmigrate completion bash)"
    """
    click.echo(SHELLS[shell](ctx.find_root().command, {}, "tfmigrate", "_TFMIGRATE_COMPLETE").source())
