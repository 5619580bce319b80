"""Converts between the bytes of a Python file and text whose lines all end in a line feed."""

import difflib
import io
import re
import tokenize
from collections import Counter

_LINE_END = re.compile(r"\r\n|\r|\n")


def decode_source(data: bytes) -> str:
    return _LINE_END.sub("\n", data.decode(_detect_encoding(data)))


def encode_source(original: bytes, text: str) -> bytes:
    """Encode `text` with the encoding, byte order mark and line endings of `original`."""
    encoding = _detect_encoding(original)
    old = original.decode(encoding)
    old_ends = _LINE_END.findall(old)
    lines = text.split("\n")
    ends = [Counter(old_ends).most_common(1)[0][0] if old_ends else "\n"] * len(lines)
    if len(set(old_ends)) > 1:
        matcher = difflib.SequenceMatcher(None, _LINE_END.split(old)[:-1], lines)
        for old_start, start, size in matcher.get_matching_blocks():
            ends[start : start + size] = old_ends[old_start : old_start + size]
    ends[-1] = ""
    return "".join(line + end for line, end in zip(lines, ends, strict=True)).encode(encoding)


def _detect_encoding(data: bytes) -> str:
    return tokenize.detect_encoding(io.BytesIO(data).readline)[0]
