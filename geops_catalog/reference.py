"""Everything that we can say of one op, for its page, `geops show` and the playground."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import PurePath
from typing import Any

from .api import Catalog, bundled
from .catalog.bundled import RELEASES
from .catalog.changes import Change, op_changes
from .catalog.roles import data_ports
from .runtime import Formats
from .schema import dtypes
from .schema.definitions import Finding

REFERENCES = {
    "tensorflow": "TensorFlow",
    "pytorch": "PyTorch",
    "onnx": "ONNX's reference evaluator",
}


@dataclass(frozen=True)
class Meaning:
    text: str
    # Our words are Markdown; a header's are plain text.
    ours: bool


class Reference:
    def __init__(self, catalog: Catalog, name: str) -> None:
        self.catalog, self.op = catalog, catalog[name]
        self.described = catalog.description(name)
        self.binding = catalog.library[name]
        self.runnable = catalog.is_runnable(name)

    def meaning(self, section: str, name: str) -> Meaning:
        """What a port or attribute is for. `section` is inputs, outputs or attrs."""
        ours, kernel = self.described.get(section, {}), self.binding.kernel
        text = ours.get(name) or (kernel and ours.get(kernel.own_name(name)))
        if not text:
            entries = self.op.comment.entries
            text = next((said for *key, said in entries if key == [section, name]), "")
            # A table reads badly on one line; the whole comment has it in its own layout.
            return Meaning(text.partition("|")[0] + "…" if "|--" in text else text, ours=False)
        return Meaning(text, ours=True)

    def caveat(self, name: str) -> str:
        """How the kernel departs from what an input or attribute suggests."""
        binding = self.binding
        if not self.runnable:
            return ""
        if name in binding.inert:
            return f"No effect here: {binding.inert[name].rstrip('.')}."
        if name in binding.only:
            return f"The kernel covers only `{binding.only[name]!r}`."
        if name in binding.unknown_attrs:
            return "The kernel covers only the default."
        return "The kernel does not cover this input." if name in binding.unknown_inputs else ""

    @property
    def constraints(self) -> list[str]:
        return [*self.described.get("constraints", ()), *self._dtype_rules]

    @cached_property
    def _dtype_rules(self) -> list[str]:
        signature, rules = self.binding.signature, []
        for group in signature.groups if self.described or self.op.symbols else ():
            ports = list(dict.fromkeys(group.inputs + group.outputs))
            if not group.binding:
                continue
            if group.attrs and ports:
                verb = "has" if len(ports) == 1 else "have"
                rules.append(f"{_joined(ports)} {verb} the dtype that `{group.attrs[0]}` names.")
            elif len(ports) > 1:
                rules.append(f"{_joined(ports)} share one dtype.")
        rules += [f"{_joined(names)} are promoted to one dtype." for names in signature.promotions]
        return list(dict.fromkeys(rules))

    @cached_property
    def unsupported(self) -> list[str]:
        """What is declared, but raises Unsupported."""
        if not self.runnable:
            return []
        found: dict[str, dict[str, set[str]]] = {}
        for _, port in self.op.ports:
            for dtype in port.dtypes:
                if why := self.binding.signature.why_unsupported(port.name, dtype):
                    found.setdefault(why, {}).setdefault(port.name, set()).add(dtype)
        lines = [
            f"{_joined(list(ports))} as {dtypes.listed(set().union(*ports.values()))}: {why}."
            for why, ports in found.items()
        ]
        stated = [rule for rule in self.described.get("unsupported", ()) if "what" in rule]
        lines += [f"{rule['what'].rstrip('.')}: {rule['why'].rstrip('.')}." for rule in stated]
        uncovered = {name: f"other than `{value!r}`" for name, value in self.binding.only.items()}
        uncovered |= dict.fromkeys(self.binding.unknown_attrs, "other than its default")
        uncovered |= dict.fromkeys(self.binding.unknown_inputs, "when it is given")
        said = " ".join(rule["what"] for rule in stated)
        return lines + [f"`{name}` {how}." for name, how in uncovered.items() if name not in said]

    @property
    def checked(self) -> dict[str, Any]:
        return dict(self.described["checked"]) if self.runnable else {}

    @property
    def agreement(self) -> str:
        tolerance = self.checked.get("tolerance", {})
        parts = [f"{value:g} ε {kind}" for kind, value in tolerance.items()]
        return f"within {' + '.join(parts)}" if parts else "exactly"

    @property
    def conformance(self) -> str:
        if not self.runnable:
            return f"This op cannot be run here: {self.binding.obstacle}."
        against = REFERENCES.get(self.checked["against"])
        where = f" in {', '.join(self.checked['dtypes'])}" if self.checked["dtypes"] else ""
        if not against:
            return f"Checked against its definition only{where and ','}{where}."
        return f"Agrees with {against} {self.agreement}{where}."

    @property
    def reads_formats(self) -> bool:
        return self.binding.takes(Formats) or "diagram" in self.described

    @property
    def rounds_once(self) -> bool:
        """Whether the op does arithmetic in a 16-bit float, and its description is silent on it."""
        data = data_ports(self.op)
        declared = {d for s, p in self.op.ports if (s, p.name) in data for d in p.dtypes}
        if not self.runnable or not declared & {"DT_FLOAT16", "DT_BF16"}:
            return False
        computes = "tolerance" in self.checked or self.catalog.family(self.op.name) == "arithmetic"
        return computes and not re.search(
            r"\bround\w*\s+(once|twice)", self.described["description"]
        )

    @cached_property
    def history(self) -> tuple[str, str, list[Change]] | None:
        """The changes from the oldest bundled release that has the op, as (from, to, changes)."""
        known = [bundled(r)[self.op.name] for r in RELEASES if self.op.name in bundled(r)]
        if not known or not self.described:
            return None
        old, new = known[0], known[-1] if self.catalog.is_bundled(self.op.name) else self.op
        return None if old is new else (old.release, new.release, op_changes(old, new))

    @property
    def related(self) -> list[str]:
        names = [self.op.replacement, *self.described.get("related", ())]
        if not self.described:
            names += self.catalog.variants(self.op.name)
        return [name for name in dict.fromkeys(names) if name in self.catalog]

    @property
    def findings(self) -> list[Finding]:
        """The faults of its header, with no path of the machine that read it."""
        found = self.catalog.findings_by_op.get(self.op.name, ())
        return [replace(finding, file=PurePath(finding.file).name) for finding in found]

    def to_json(self) -> dict[str, Any]:
        op, catalog = self.op, self.catalog

        def entries(section: str) -> list[dict[str, Any]]:
            items = getattr(op, section)
            return [
                vars(item) | {"meaning": self.meaning(section, item.name).text} for item in items
            ]

        return {
            "op": op.name,
            "family": catalog.family(op.name),
            "summary": catalog.summary(op.name),
            "description": self.described.get("description") or op.comment.brief,
            **{section: entries(section) for section in ("inputs", "outputs", "attrs")},
            "subgraphs": list(map(vars, op.subgraphs)),
            "constraints": self.constraints,
            "runnable": self.runnable,
            "unsupported": self.unsupported,
            "checked": self.checked,
            "counterparts": catalog.counterparts(op.name),
            **{
                key: getattr(op, key)
                for key in ("status", "replacement", "release", "file", "line")
            },
        }


def _joined(names: list[str]) -> str:
    *rest, last = (f"`{name}`" for name in names)
    return f"{', '.join(rest)} and {last}" if rest else last
