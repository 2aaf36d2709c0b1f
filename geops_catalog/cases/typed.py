"""A case's tensors as the text of one field, on a command line or in a form."""

import json
import re
from typing import Any

from ..schema.safe_yaml import load_yaml
from .tensor_files import SUFFIXES


def spec_from_text(text: str) -> Any:
    """A literal, a reference, a `{generate: ...}` or `{file: ...}` mapping, or a file's name."""
    text = text.strip()
    if text.startswith("{"):
        return load_yaml(text)
    if text.lower().endswith(SUFFIXES) and not text.startswith("$"):
        raw = re.fullmatch(r"(\w+) *(\[[\d, ]*\])? *@(.+)", text)
        if not raw:
            return {"file": text.removeprefix("@")}
        shape = {"shape": list(map(int, re.findall(r"\d{1,30}", raw[2])))} if raw[2] else {}
        return {"file": raw[3], "dtype": raw[1]} | shape
    return text


def spec_to_text(spec: Any) -> str:
    if spec is None or isinstance(spec, str):
        return spec or ""
    return json.dumps(spec, ensure_ascii=False)
