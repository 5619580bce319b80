"""The `tfmigrate` process."""

import gc

from tfmigrate.engine.workers import raise_gc_threshold


def main() -> None:
    with raise_gc_threshold():
        from tfmigrate import cli

        try:
            cli.main(prog_name="tfmigrate")
        finally:
            gc.freeze()  # skip the final collection of the syntax trees, which would delay the exit


if __name__ == "__main__":
    main()
