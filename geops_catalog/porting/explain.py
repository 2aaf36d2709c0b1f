"""Sets a log's failing ops beside what the loaded source shows of them."""

import re
from dataclasses import dataclass, field

from ..catalog.catalog import Catalog
from ..catalog.search import named_by_framework
from ..chips.verdicts import MEANINGS, signature_text
from ..model import dtypes
from ..model.errors import GeopsError, UnknownName, near_names
from .logs import Failure, Log

_CAUSES = {
    "no_parser": "No parser plugin maps the model's op to a GE op.",
    "no_prototype": "No prototype is registered for the op.",
    "refused": "{engines} refused the op{detail}.",
    "no_engine": "No engine took the op.",
    "compile": "Its kernel failed to compile.",
}
_OPSET = re.compile(r"ai\.onnx::(\d+)::")


@dataclass
class Explanation:
    op: str
    codes: list[str]
    nodes: list[str]
    # What the log says, then what the loaded source shows.
    cause: str
    finding: str = ""
    chip: str = ""
    signatures: list[str] = field(default_factory=list)
    near: list[str] = field(default_factory=list)

    def lines(self) -> list[str]:
        lines = [f"Nodes: {', '.join(self.nodes)}"] * bool(self.nodes)
        lines += [f"The log: {self.cause}", f"The source: {self.finding}"]
        lines += [f"Signatures on AI Core of {self.chip}:"] * bool(self.chip and self.signatures)
        lines += [f"  {signature}" for signature in self.signatures]
        return lines + [f"Near names: {', '.join(self.near)}"] * bool(self.near)


def explain(catalog: Catalog, log: Log, chip: str | None = None) -> list[Explanation]:
    """A row for each failing op. With no chip given, the one that the log names is used."""
    if chip:
        catalog.require_stores().resolve(chip)
    elif catalog.stores and log.chip:
        try:
            chip = catalog.stores.resolve(log.chip) and log.chip
        except UnknownName:
            chip = None
    return [_explain(catalog, failure, chip or "") for failure in log.failures]


def _explain(catalog: Catalog, failure: Failure, chip: str) -> Explanation:
    refused = [f"{side} {port} as {dtypes.short(dtype)}" for side, port, dtype in failure.refused]
    words = {
        "engines": " and ".join(failure.engines),
        "detail": f", naming {' and '.join(refused)}" if refused else "",
    }
    cause = " ".join(_CAUSES[kind].format(**words) for kind in failure.kinds)
    if "no_parser" in failure.kinds and (opset := _OPSET.match(failure.op)):
        cause += f" The model has ONNX opset {opset[1]}, and parsers are registered per opset."
    row = Explanation(failure.op, failure.codes, failure.nodes, cause)
    # ONNX types come as domain::version::Name.
    name = re.split(r"::|\.", failure.op)[-1]
    if name not in catalog and not (catalog.stores and catalog.stores.has(name)):
        row.near = list(
            dict.fromkeys(named_by_framework(catalog, name) + near_names(name, catalog))
        )
        row.finding = f"{catalog.release} has no op named {name}."
        if all(source.bundled for source in catalog.sources):
            row.finding += " It is only a part of GE: load your install or a whole release."
    elif "no_parser" in failure.kinds:
        row.near = [name]
        row.finding = (
            f"{catalog.release} has an op {name}, but does not show which parsers map to it."
        )
    elif name not in catalog:
        row.finding = f"{catalog.release} has kernels for {name}, but no prototype."
    elif chip:
        _add_chip(row, catalog, name, failure, chip)
    else:
        _add_declared(row, catalog, name, failure)
    return row


def _add_chip(row: Explanation, catalog: Catalog, name: str, fail: Failure, chip: str) -> None:
    checks = []
    for side, port, dtype in fail.refused:
        try:
            result = catalog.check(name, {f"{side}.{port}": dtype}, chip)
        except GeopsError:
            # The log is from a release whose ports are named otherwise.
            continue
        checks.append(f"{port}={dtypes.short(dtype)}: {MEANINGS[result.verdict]}. {result.reason}")
    whole = catalog.check(name, {}, chip)
    row.chip = whole.store
    row.finding = (
        " ".join(checks) or f"In some signature: {MEANINGS[whole.verdict]}. {whole.reason}"
    )
    row.signatures = list(map(signature_text, whole.nearest))


def _add_declared(row: Explanation, catalog: Catalog, name: str, failure: Failure) -> None:
    ports = {(side, port.name): port.dtypes for side, port in catalog[name].ports}
    sentences = [f"{catalog[name].release} declares {name}."]
    for side, port, dtype in failure.refused:
        if declared := ports.get((side, port)):
            verb = "allows" if dtype in declared else "does not allow"
            sentences.append(f"Its prototype {verb} {port} as {dtypes.short(dtype)}.")
    wanted = "Name a chip" if catalog.stores else "Load a CANN install and name a chip"
    row.finding = " ".join([*sentences, f"{wanted} to see what the chip runs."])
    row.signatures = [
        f"declared {side} {port}: {dtypes.listed(declared) or 'any'}"
        for (side, port), declared in ports.items()
    ]
