"""The local diagnostics of a program, and their consequences for the whole program."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from tfmigrate.analysis.project import Program
from tfmigrate.checks import Diagnostic, FlowFacts, RuleContext, Stage, find_diagnostics
from tfmigrate.findings import Finding
from tfmigrate.settings import Settings
from tfmigrate.source.file import SourceFile

BLOCKER = "TFM290"
MAX_ANALYZED_LINES = 100_000
TF1_STAGES: tuple[Stage, ...] = ("native", "graph", "eager", "declared")


def apply_era_setting(program: Program, settings: Settings) -> None:
    if settings.era != "auto":
        program.dialect = settings.era


def is_suppressed(file: SourceFile, diagnostic: Diagnostic, settings: Settings) -> bool:
    return not diagnostic.silent and (
        file.is_suppressed(diagnostic.node, diagnostic.code) or not settings.is_enabled(diagnostic.code, file.path)
    )


def make_finding(file: SourceFile, diagnostic: Diagnostic) -> Finding:
    return file.create_finding(diagnostic.node, diagnostic.code, diagnostic.message, diagnostic.advice)


def make_blocker(file: SourceFile, diagnostic: Diagnostic) -> Finding:
    return file.create_finding(diagnostic.node, BLOCKER, diagnostic.message, diagnostic.advice)


def report_disabled_rule(item: Finding) -> Finding:
    message = f"{item.code} is turned off here, and migrating the rest would break the program."
    return replace(item, code=BLOCKER, message=message, advice=f"Select {item.code} and remove its suppressions.")


def enables_eager_mode(program: Program, file: SourceFile) -> bool:
    enablers = ("tf.enable_eager_execution", "tf.enable_v2_behavior")
    return any(reference.name in enablers for reference in program.names.find_references(file))


def needs_lift(program: Program, *, graph: bool, stateful: bool, eager: bool) -> bool:
    return program.era == "tf1" and (graph or (stateful and not eager))


def check_size_limit(program: Program) -> list[Finding]:
    """Return a blocker if `program` exceeds `MAX_ANALYZED_LINES`, without parsing it."""
    texts = (program.modules.read_bytes(path) or b"" for path in program.paths if path.suffix == ".py")
    if sum(text.count(b"\n") for text in texts) <= MAX_ANALYZED_LINES:
        return []
    message = f"This program has more than {MAX_ANALYZED_LINES:,} lines, so its graph was not followed."
    advice = "Copy one script with the modules that it imports, and migrate that."
    return [Finding(program.entry_paths[0], 0, 1, 1, 1, 1, BLOCKER, message, advice)]


def find_runtime_diagnostics(program: Program, settings: Settings) -> list[tuple[SourceFile, Diagnostic]]:
    """Return the diagnostics that depend on inferred types, for a TF1 program or a module that TF1 programs share."""
    if program.era != "tf1" and not (program.caller_paths and settings.era == "auto"):
        return []
    scope = program.include_related_modules()
    if check_size_limit(scope) or (program.era != "tf1" and scope.era != "tf1"):
        return []
    from tfmigrate.checks.runtime.registry import find_runtime_changes  # lazy import: TF2 never needs it

    return find_runtime_changes(scope, program.files)


class ProgramDiagnostics:
    def __init__(self, program: Program, settings: Settings, flow: FlowFacts | None = None) -> None:
        self.program = program
        self.settings = settings
        self.by_file = {
            file: find_diagnostics(RuleContext(program, file, settings, True, flow)) for file in program.files
        }
        for file, diagnostic in find_runtime_diagnostics(program, settings) if flow is None else ():
            self.by_file[file].append(diagnostic)

    def iter_stages(self, *stages: Stage) -> Iterator[tuple[SourceFile, Diagnostic]]:
        return (
            (file, item) for file, diagnostics in self.by_file.items() for item in diagnostics if item.stage in stages
        )

    def list_enabled(self, *stages: Stage) -> list[tuple[SourceFile, Diagnostic]]:
        return [
            (file, diagnostic)
            for file, diagnostic in self.iter_stages(*stages)
            if not is_suppressed(file, diagnostic, self.settings)
        ]

    def list_suppressed(self, *stages: Stage) -> list[tuple[SourceFile, Diagnostic]]:
        return [
            (file, diagnostic)
            for file, diagnostic in self.iter_stages(*stages)
            if is_suppressed(file, diagnostic, self.settings)
        ]

    def list_unfixable(self) -> list[tuple[SourceFile, Diagnostic]]:
        return [
            (file, diagnostic) for file, diagnostic in self.iter_stages("native", "eager") if diagnostic.fix is None
        ]

    @cached_property
    def needs_lift(self) -> bool:
        return needs_lift(
            self.program,
            graph=any(self.iter_stages("graph")),
            stateful=any(diagnostic.stateful for _, diagnostic in self.iter_stages("native", "eager")),
            eager=any(enables_eager_mode(self.program, file) for file in self.program.files),
        )
