"""Text in and out: a file's bytes, names as people type them, and strict JSON."""

import io
import json
import math
import re
from typing import Any


def decode(data: bytes, errors: str = "strict") -> str:
    """UTF-8, or what a byte-order mark says, with every line end as a newline."""
    return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), errors).read()


def fold(text: str) -> str:
    """`gather nd`, `gather_nd` and `GatherNd` are one name."""
    return re.sub(r"[\W_]+", "", text).lower()


def json_text(data: Any, indent: int | None = 1, ensure_ascii: bool = False) -> str:
    return json.dumps(_strict(data), indent=indent, ensure_ascii=ensure_ascii)


def _strict(value: Any) -> Any:
    """JSON has no number for NaN or infinity, so they are written as text."""
    if isinstance(value, dict):
        return {key: _strict(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(_strict, value))
    return str(value) if isinstance(value, float) and not math.isfinite(value) else value
