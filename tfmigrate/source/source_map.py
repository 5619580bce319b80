"""Maps positions in a rewritten text to positions in the original."""

import difflib


class SourceMap:
    """Maps a position in a rewritten text to its position in the original. Lines and columns count from 1."""

    def __init__(self, old_lines: list[str], new_lines: list[str]) -> None:
        self._old, self._new = old_lines, new_lines
        # Blank lines must not match: a new one would pair with any old one.
        new, old = [line.strip() or "\n" for line in new_lines], [line.strip() for line in old_lines]
        self._blocks = difflib.SequenceMatcher(None, new, old).get_opcodes()

    def map_position(self, line: int, column: int, *, is_end: bool = False) -> tuple[int, int]:
        old_line = self._map_line(line - 1)
        offset = column - 1 - is_end
        old = self._old[old_line]
        for _, start, end, old_start, old_end in difflib.SequenceMatcher(None, self._new[line - 1], old).get_opcodes():
            if start <= offset < end:
                return old_line + 1, min(old_start + offset - start, max(old_end - 1, old_start)) + 1 + is_end
        return old_line + 1, len(old) + 1

    def _map_line(self, index: int) -> int:
        _, start, end, old_start, old_end = next(block for block in self._blocks if block[1] <= index < block[2])
        if end - start == old_end - old_start:
            return old_start + index - start
        candidates = range(old_start, old_end) or [min(old_start, len(self._old) - 1)]
        return max(candidates, key=lambda old: difflib.SequenceMatcher(None, self._new[index], self._old[old]).ratio())
