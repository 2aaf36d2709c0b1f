"""Says where a whole or partial signature runs on a chip."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from ..model import dtypes
from ..model.definitions import Prototype
from ..model.errors import InputError, brief, did_you_mean
from .entries import CoreEntry, CpuEntry, PortKey, declared_ports
from .stores import Stores

Verdict = Literal["ai_core", "compile_time", "ai_cpu", "declared_only", "not_declared", "unknown"]
MEANINGS: dict[Verdict, str] = {
    "ai_core": "runs on AI Core",
    "compile_time": "decided at compile time",
    "ai_cpu": "runs on AI CPU",
    "declared_only": "declared, but in no store",
    "not_declared": "not declared",
    "unknown": "unknown: a store cannot be read",
}

Given = Mapping[PortKey, str]


@dataclass
class Check:
    op: str
    chip: str
    store: str
    verdict: Verdict
    reason: str
    # Whether AI CPU would take the signature; None where its stores cannot be read.
    ai_cpu: bool | None
    nearest: list[dict[str, str]] = field(default_factory=list)


def verdict(stores: Stores, chip: str, name: str, op: Prototype | None, given: Given) -> Verdict:
    if not stores.is_known(chip):
        return "unknown"
    entry = stores.core(chip, name)
    if entry and any(given.items() <= signature.dtypes.items() for signature in entry.signatures):
        return "ai_core"
    if entry and entry.is_open:
        return "compile_time"
    return verdict_off_core(stores, name, op, given)


def verdict_off_core(stores: Stores, name: str, op: Prototype | None, given: Given) -> Verdict:
    """The verdict once AI Core is ruled out."""
    if _cpu_taker(stores, name, op, given):
        return "ai_cpu"
    if stores.cpu_unknown:
        return "unknown"
    return "not_declared" if _undeclared(op, given) else "declared_only"


def _cpu_taker(stores: Stores, name: str, op: Prototype | None, given: Given) -> CpuEntry | None:
    for entry in stores.cpu(name):
        unlisted = {key: dtype for key, dtype in given.items() if key not in entry.ports}
        listed = all(given[key] in entry.ports[key] for key in given.keys() - unlisted)
        if listed and not (unlisted and _undeclared(op, unlisted)):
            return entry
    return None


def _undeclared(op: Prototype | None, given: Given) -> str:
    """Why the prototype refuses these dtypes; empty if it accepts them."""
    if op is None:
        return "the op has no prototype"
    shared: dict[str, tuple[str, str]] = {}
    lists = {symbol.name for symbol in op.symbols if symbol.is_list}
    for direction, port in op.ports:
        if (dtype := given.get((direction, port.name))) is None:
            continue
        if port.dtypes and dtype not in port.dtypes:
            return f"the prototype declares {port.name} as {dtypes.listed(port.dtypes)}"
        if port.symbol and port.symbol not in lists:
            peer, other = shared.setdefault(port.symbol, (port.name, dtype))
            if other != dtype:
                return f"the prototype gives {peer} and {port.name} one dtype"
    return ""


def port_label(key: PortKey, keys: list[PortKey]) -> str:
    """A port's name, with its direction where an input has the same name."""
    return f"output.{key[1]}" if key[0] == "output" and ("input", key[1]) in keys else key[1]


def signature_text(signature: Mapping[str, str]) -> str:
    return " ".join(f"{port}={dtypes.short(dtype)}" for port, dtype in signature.items())


def port_keys(stores: Stores, name: str, op: Prototype | None) -> list[PortKey]:
    if op:
        return declared_ports(op)
    keys = [key for entry in stores.cpu(name) for key in entry.ports]
    for entry in filter(None, (stores.core(chip, name) for chip in stores.chips)):
        keys += entry.open_ports + entry.ports
    return list(dict.fromkeys(keys))


def check(
    stores: Stores, chip: str, name: str, op: Prototype | None, ports: Mapping[str, str]
) -> Check:
    """`ports` maps port names to dtypes, both as people type them."""
    store = stores.resolve(chip)
    keys = port_keys(stores, name, op)
    labels = {port_label(key, keys): key for key in keys}
    spellings = labels | {".".join(key): key for key in keys}
    for port in ports:
        if port not in spellings:
            raise InputError(
                f"{name} has no port {brief(port)}. It has {', '.join(labels) or 'none'}."
                + did_you_mean(port, labels)
            )
    given = {spellings[port]: dtypes.parse(dtype) for port, dtype in ports.items()}
    if len(given) < len(ports):
        raise InputError(f"a port of {name} is given twice, among {', '.join(ports)}")
    found = verdict(stores, store, name, op, given)
    entry, taker = stores.core(store, name), _cpu_taker(stores, name, op, given)
    on_cpu = None if stores.cpu_unknown and not taker else bool(taker)
    reason = _reason(found, store, entry, taker, on_cpu, _undeclared(op, given))
    if found == "unknown" and stores.is_known(store):
        reason = "No AI Core signature matches, and an AI CPU store cannot be read."
    elif found == "declared_only" and not entry and not stores.cpu(name):
        reason = (
            f"{name} is in no AI Core or AI CPU store for {store}. GE handles many such ops "
            "itself or on another engine, so this does not show that it fails."
        )
    if entry and not entry.is_open:
        listed = entry.ports
        if unlisted := [port_label(key, keys) for key in given if key not in listed]:
            reason += f" The AI Core entry has no port {' or '.join(unlisted)}."
    if stores.cpu_absent and found != "ai_core" and not taker:
        reason += f" The install has no {' or '.join(stores.cpu_absent)}."
    return Check(name, chip, store, found, reason, on_cpu, _nearest(entry, given, keys))


def _reason(
    found: Verdict,
    store: str,
    entry: CoreEntry | None,
    taker: CpuEntry | None,
    on_cpu: bool | None,
    undeclared: str,
) -> str:
    core = (
        f"No AI Core signature of {store} matches"
        if entry
        else f"The AI Core store of {store} lacks the op"
    )
    if found == "ai_core":
        caveat = " The op also checks each call, and may still refuse some shapes or formats."
        return f"An AI Core signature of {store} matches." + (
            caveat if entry and entry.needs_check else ""
        )
    if found == "compile_time":
        fallback = {
            True: "AI CPU would take it",
            False: "AI CPU would not take it",
            None: "AI CPU support is unknown",
        }
        doubt = f" Note that {undeclared}." if undeclared else ""
        return (
            f"The AI Core entry of {store} leaves dtypes to code that runs at compile time. "
            f"{fallback[on_cpu]}.{doubt}"
        )
    if found == "ai_cpu" and taker:
        return f"{core}, but AI CPU ({taker.store}) takes it."
    if found == "declared_only":
        return f"{core}, and no AI CPU store takes it. Only the prototype accepts it."
    if found == "not_declared":
        return f"{core}, no AI CPU store takes it, and {undeclared}."
    return f"The install has no readable AI Core store for {store}."


def _nearest(entry: CoreEntry | None, given: Given, keys: list[PortKey]) -> list[dict[str, str]]:
    """AI Core's signatures that change the fewest ports, keeping to a like kind of dtype."""
    rungs = dtypes.ordered(dtypes.NUMBER)

    def distance(signature: dict[PortKey, str]) -> tuple[int, int, int]:
        changed = [
            (dtype, signature.get(key, ""))
            for key, dtype in given.items()
            if signature.get(key) != dtype
        ]
        unlike = sum((a in dtypes.INTEGERS) != (b in dtypes.INTEGERS) for a, b in changed)
        return (
            len(changed),
            unlike,
            sum(abs(rungs.index(a) - rungs.index(b)) if b in rungs else 99 for a, b in changed),
        )

    distinct = {tuple(s.dtypes.items()): s.dtypes for s in (entry.signatures if entry else ())}
    ranked = sorted(distinct.values(), key=distance)
    return [
        {port_label(key, keys): dtype for key, dtype in s.items()}
        for s in ranked[: 5 if given else None]
    ]
