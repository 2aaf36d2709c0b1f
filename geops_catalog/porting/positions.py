"""Names the ports of a call whose tensors come only in order, as in a dump or a profile."""

from collections.abc import Sequence

from ..model import dtypes
from ..model.columns import PortKey
from ..model.definitions import Port, Prototype


def ports_in_order(ports: Sequence[Port], count: int) -> list[str]:
    """A port's name for each of `count` tensors. The first dynamic port takes those left over."""
    spare, names = count - len(ports), []
    for port in ports:
        repeats, spare = (1 + max(spare, 0), 0) if port.kind == "dynamic" else (1, spare)
        names += [port.name] * repeats
    return names[:count]


def by_position(op: Prototype, inputs: Sequence[str], outputs: Sequence[str]) -> dict[PortKey, str]:
    """What is no dtype, such as UNDEFINED or N/A, stands for an absent tensor."""
    given: dict[PortKey, str] = {}
    for side, ports, texts in (("input", op.inputs, inputs), ("output", op.outputs, outputs)):
        for name, text in zip(ports_in_order(ports, len(texts)), texts, strict=False):
            if (dtype := dtypes.lookup(text)) and dtype != "DT_UNDEFINED":
                given.setdefault((side, name), dtype)
    return given
