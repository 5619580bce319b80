"""Checks and migrates one program: decides between the lift, plain rewrites and the bridge."""

from tfmigrate.migrate.checking import FileReport, check_file, check_program, finish_check
from tfmigrate.migrate.fixing import bridge_program, fix_program

__all__ = ["FileReport", "bridge_program", "check_file", "check_program", "finish_check", "fix_program"]
