"""The bundled releases: signature facts that our parser read from upstream headers."""

import json
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from ..schema.definitions import Finding, OpDef
from .descriptions import OPS_FOLDER

RELEASES = ("core", "v2.6.0")
SIGNATURES = OPS_FOLDER / "signatures"


class Release(Mapping[str, OpDef]):
    """Builds a definition only when it is asked for."""

    def __init__(self, name: str) -> None:
        data = json.loads((SIGNATURES / f"{name}.json").read_bytes())
        self._name = name
        self._facts: dict[str, Any] = data["ops"]
        self._built: dict[str, OpDef] = {}
        self.findings = [Finding(*row) for row in data["findings"]]

    def __getitem__(self, op: str) -> OpDef:
        if op not in self._built:
            self._built[op] = OpDef.from_facts(
                {"name": op, "release": self._name} | self._facts[op]
            )
        return self._built[op]

    def __contains__(self, op: object) -> bool:
        return op in self._facts

    def __iter__(self) -> Iterator[str]:
        return iter(self._facts)

    def __len__(self) -> int:
        return len(self._facts)


bundled_release = cache(Release)


def release_text(ops: list[OpDef], findings: list[Finding]) -> str:
    """A signature file, one op to a line so that a change reads well in a diff."""
    entries = []
    for op in ops:
        facts = {key: value for key, value in op.facts().items() if key not in ("name", "release")}
        entries.append(f"{json.dumps(op.name)}: {json.dumps(facts)}")
    rows = [json.dumps(list(vars(finding).values())) for finding in findings]
    return (
        '{"ops": {\n' + ",\n".join(entries) + '\n},\n"findings": [\n' + ",\n".join(rows) + "\n]}\n"
    )
