"""Our own words about each op, from the YAML files beside the kernels."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from ..schema.safe_yaml import load_yaml

OPS_FOLDER = Path(__file__).parent.parent / "ops"
_OP_KEY = re.compile(r"^(\w+):\n", re.MULTILINE)
_FIELD_KEY = re.compile(r"^  (\w+):", re.MULTILINE)


class Description(Mapping[str, Any]):
    """One op's entry. A field is parsed when first read, so a run never pays for the examples."""

    def __init__(self, path: Path, text: str) -> None:
        self.family, self.topic = path.parent.name, path.stem
        self.text = text
        self._parsed: dict[str, Any] = {}

    @cached_property
    def _fields(self) -> dict[str, str]:
        return _sections(_FIELD_KEY, self.text)

    def __getitem__(self, key: str) -> Any:
        if key not in self._parsed:
            self._parsed[key] = load_yaml(f"  {key}:{self._fields[key]}")[key]
        return self._parsed[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._fields)

    def __len__(self) -> int:
        return len(self._fields)


def _sections(key: re.Pattern[str], text: str) -> dict[str, str]:
    _, *parts = key.split(text)
    return dict(zip(parts[::2], parts[1::2], strict=True))


@cache
def descriptions() -> dict[str, Description]:
    return {
        op: Description(path, text)
        for path in sorted(OPS_FOLDER.glob("*/*.yaml"))
        for op, text in _sections(_OP_KEY, path.read_text("utf-8")).items()
    }
