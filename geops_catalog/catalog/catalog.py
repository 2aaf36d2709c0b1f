"""Definitions from one or more sources, with their descriptions and tables."""

import re
from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from ..chips.stores import Stores
from ..chips.verdicts import Check, check
from ..schema.definitions import Finding, OpDef
from ..schema.errors import SourceError, UnknownName, brief, did_you_mean
from . import tables
from .descriptions import descriptions
from .families import family_of
from .sources import Source, shadow_finding

if TYPE_CHECKING:
    from pandas import DataFrame

TABLES = ("ops", "ports", "attrs", "dtype_support", "chip_support", "findings")


def _stem(name: str) -> str:
    return re.sub(r"(?:V\d|Ext\d|Grad|(?<!\d)D){1,5}$", "", name)


def _is_copy(op: OpDef, other: OpDef) -> bool:
    return op is other or replace(op, release=other.release, file=other.file) == other


class BaseCatalog(Mapping[str, OpDef]):
    """The first source to define an op wins. Tables are built when first read."""

    def __init__(self, sources: Sequence[Source]) -> None:
        self.sources = tuple(sources)
        self._owners: dict[str, Source] = {}
        for source in sources:
            for name in source.ops:
                self._owners.setdefault(name, source)

    def __getitem__(self, name: str) -> OpDef:
        if not isinstance(name, str) or name not in self._owners:
            dropped = (f for f in self.errors if f.op == name)
            hint = next((f" {finding}" for finding in dropped), "") or did_you_mean(str(name), self)
            raise UnknownName(f"there is no op {brief(name)} in {self.release}.{hint}")
        return self._owners[name].ops[name]

    def __contains__(self, name: object) -> bool:
        return name in self._owners

    def __iter__(self) -> Iterator[str]:
        return iter(self._owners)

    def __len__(self) -> int:
        return len(self._owners)

    def __repr__(self) -> str:
        return f"<Catalog of {len(self):,} ops from {self.release}>"

    @property
    def release(self) -> str:
        return " + ".join(source.release for source in self.sources)

    @cached_property
    def all_findings(self) -> list[Finding]:
        found = []
        for source in self.sources:
            if source.bundled:
                found += [f for f in source.findings if self._owners.get(f.op) is source]
                continue
            hidden = [op for op in source.ops.values() if not _is_copy(op, self[op.name])]
            found += source.findings + [shadow_finding(op.file, op, self[op.name]) for op in hidden]
        return found

    @cached_property
    def findings_by_op(self) -> dict[str, list[Finding]]:
        found: dict[str, list[Finding]] = {}
        for finding in self.all_findings:
            found.setdefault(finding.op, []).append(finding)
        return found

    @property
    def errors(self) -> list[Finding]:
        """The findings that mean something of the sources is missing or unsure."""
        return [f for source in self.sources for f in source.findings if f.severity == "error"]

    @property
    def incomplete(self) -> str:
        """A sentence to show with any result from a partly broken source."""
        errors = self.errors
        if not errors:
            return ""
        count = "1 error" if len(errors) == 1 else f"{len(errors):,} errors"
        return f"The source is partly broken ({count}), so these results may be incomplete."

    @property
    def stores(self) -> Stores | None:
        """The chip stores of the first source that is an install."""
        return next((source.stores for source in self.sources if source.stores), None)

    def require_stores(self) -> Stores:
        if self.stores is None:
            raise SourceError(
                "chip support is read from a CANN install, and none is loaded; "
                "add --source cann, or --source with the install's path"
            )
        return self.stores

    @property
    def chips(self) -> list[str]:
        return self.stores.chips if self.stores else []

    def check(self, op: str, ports: Mapping[str, str], chip: str) -> Check:
        """Where a whole or partial signature, as {port: dtype}, runs on a chip."""
        stores = self.require_stores()
        return check(stores, chip, op, self.get(op) if stores.has(op) else self[op], ports)

    def is_bundled(self, name: str) -> bool:
        return self._owners[name].bundled

    def description(self, name: str) -> Mapping[str, Any]:
        """Our own words about an op, unless the loaded op only shares its name."""
        described = descriptions().get(name)
        return described if described and (self.is_bundled(name) or self.fits(name)) else {}

    def summary(self, name: str) -> str:
        if summary := self.description(name).get("summary"):
            return str(summary)
        text = self[name].comment.brief
        end = text.find(". ", 20)
        text = text[: end + 1] if end > 0 else text
        return text if len(text) <= 200 else text[:199].rstrip() + "…"

    def family(self, name: str) -> str:
        return family_of(self[name])

    def counterparts(self, name: str) -> list[tuple[str, str]]:
        """(framework, its name for the op). For TensorFlow, our description comes first."""
        description, stated = self.description(name), self[name].counterparts
        if "tensorflow" not in description:
            return list(stated)
        ours = [("TensorFlow", description["tensorflow"])] if description["tensorflow"] else []
        return ours + [pair for pair in stated if pair[0] != "TensorFlow"]

    def variants(self, name: str) -> list[str]:
        """The ops whose names differ from this one's by a version, `D` or `Grad`."""
        return [other for other in self._by_stem[_stem(name)] if other != name][:12]

    @cached_property
    def _by_stem(self) -> dict[str, list[str]]:
        stems: dict[str, list[str]] = {}
        for name in sorted(self):
            stems.setdefault(_stem(name), []).append(name)
        return stems

    @abstractmethod
    def is_runnable(self, name: str) -> bool:
        """Whether a kernel binds to the op's signature. Only the package root knows kernels."""

    def fits(self, name: str) -> bool:
        """Whether our description is of the op that was loaded: it names most of its ports."""
        if self.is_runnable(name):
            return True
        described, op = descriptions()[name], self[name]
        known = [port.name in described.get(f"{side}s", {}) for side, port in op.ports]
        return 2 * sum(known) > len(known)

    @cached_property
    def ops(self) -> "DataFrame":
        return tables.ops(self)

    @cached_property
    def ports(self) -> "DataFrame":
        return tables.ports(self)

    @cached_property
    def attrs(self) -> "DataFrame":
        return tables.attrs(self)

    @cached_property
    def dtype_support(self) -> "DataFrame":
        return tables.dtype_support(self)

    @cached_property
    def chip_support(self) -> "DataFrame":
        return tables.chip_support(self.stores)

    @cached_property
    def findings(self) -> "DataFrame":
        return tables.findings(self.all_findings)
