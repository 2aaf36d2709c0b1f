"""The catalog as pandas tables."""

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING, Any

from ..chips.stores import Stores
from ..model.definitions import Finding, thaw

if TYPE_CHECKING:
    from pandas import DataFrame

    from .catalog import Catalog

Row = tuple[Any, ...]


def _table(rows: Iterable[Row], **columns: Any) -> "DataFrame":
    # Loaded here, because running an op must not pay for pandas.
    import pandas as pd

    cells = list(zip(*rows, strict=True)) or [()] * len(columns)
    series = zip(columns.items(), cells, strict=True)
    return pd.DataFrame(
        {name: pd.Series(list(values), dtype=kind) for (name, kind), values in series}
    )


def ops(catalog: "Catalog") -> "DataFrame":
    rows = (
        (name, catalog.family(name), catalog.summary(name), catalog.is_runnable(name))
        + (op.status, op.replacement, op.release, op.file, op.line)
        for name, op in catalog.items()
    )
    return _table(
        rows, op=str, family=str, summary=str, runnable=bool,
        status=str, replacement=str, release=str, file=str, line=int,
    )  # fmt: skip


def ports(catalog: "Catalog") -> "DataFrame":
    rows = (
        (op.name, direction, position, port.name, port.kind, port.dtypes, port.sets, port.symbol)
        for op in catalog.values()
        for direction, side in (("input", op.inputs), ("output", op.outputs))
        for position, port in enumerate(side)
    )
    return _table(
        rows, op=str, direction=str, position=int, name=str, kind=str,
        dtypes=object, sets=object, symbol=str,
    )  # fmt: skip


def attrs(catalog: "Catalog") -> "DataFrame":
    rows = (
        (op.name, position, attr.name, attr.type, attr.required, thaw(attr.default))
        for op in catalog.values()
        for position, attr in enumerate(op.attrs)
    )
    return _table(rows, op=str, position=int, name=str, type=str, required=bool, default=object)


def dtype_support(catalog: "Catalog") -> "DataFrame":
    rows = (
        (op.name, direction, port.name, dtype)
        for op in catalog.values()
        for direction, port in op.ports
        for dtype in port.dtypes
    )
    return _table(rows, op=str, direction=str, port=str, dtype=str)


def chip_support(stores: Stores | None) -> "DataFrame":
    return _table(
        _chip_rows(stores) if stores else (), chip=str, engine=str, op=str, signature=int,
        direction=str, port=str, dtype=object, format=object, origin=str,
    )  # fmt: skip


def _chip_rows(stores: Stores) -> Iterator[Row]:
    cpu_rows = [
        ("ai_cpu", op, number, *key, dtype, None, entry.store)
        for op in stores.cpu_ops()
        for number, entry in enumerate(stores.cpu(op))
        for key, accepted in entry.ports.items()
        for dtype in accepted
    ]
    for chip in filter(stores.is_known, stores.chips):
        for op in stores.core_ops(chip):
            entry = stores.core(chip, op)
            assert entry
            for number, signature in enumerate(entry.signatures):
                origin = "prebuilt" if signature.prebuilt else "store"
                for key, (dtype, layout) in signature.ports.items():
                    yield chip, "ai_core", op, number, *key, dtype, layout or None, origin
            for key in entry.open_ports:
                yield chip, "ai_core", op, len(entry.signatures), *key, None, None, "compile_time"
        yield from ((chip, *row) for row in cpu_rows)


def findings(found: list[Finding]) -> "DataFrame":
    rows = (tuple(vars(finding).values()) for finding in found)
    return _table(rows, file=str, line=int, op=str, code=str, severity=str, message=str)
