"""Finds the op errors in an ATC or GE log."""

import re
from dataclasses import dataclass, field
from typing import Any

_TYPE = r"(?P<op>[\w.:-]{0,199}\w)"
_NODE = r"(?P<node>(?:[^\[\]\n]|\[\w{0,20}\]){0,300}?)"
_NODE_AND_TYPE = rf"\[{_NODE}\]?,? ?op_?type ?\[{_TYPE}\]"
_NO_PARSER = r"no (?:caffe |onnx )?parser is registered for"
_NO_ENGINE = "supported ops kernel and engine"
# A compiler's whole stack trace, over many lines, may stand between a node and its type.
_TRACE = r"(?s:(?!failed to compile op).)*?"
# Codes differ between releases and are often cut from a paste, so messages are what is matched.
_MESSAGES = [
    ("no_parser", rf"{_NO_PARSER} op ?{_NODE_AND_TYPE}"),
    ("no_parser", rf"{_NO_PARSER} op(?:type ?\[| ?\[(?=[\w.]++::)){_TYPE}\]"),
    ("no_prototype", rf"\bir for op ?{_NODE_AND_TYPE}"),
    ("no_engine", rf"no {_NO_ENGINE} are found for ?{_NODE_AND_TYPE}"),
    ("no_engine", rf"find any {_NO_ENGINE} of ?\[?{_NODE}\]?, ?type is ?\[?{_TYPE}"),
    ("no_engine", rf"failed to select engine for ?\[{_NODE}\]\[{_TYPE}\]"),
    ("refused", rf"op ?type ?\[?{_TYPE}\]? of ops kernel ?\[?(?P<engine>\w++)\]? is unsupported"),
    ("compile", rf"failed to compile op ?\[{_NODE}\]\. ?\({_TRACE}optype: ?\[{_TYPE}\]"),
    ("compile", rf"compile op ?\[{_NODE}\] failed, oppath\[[^\[\]]*+\], optype\[{_TYPE}\]"),
]
_PATTERNS = [
    (kind, re.compile(text.replace(" ?", r"\s*+").replace(" ", r"\s++"), re.IGNORECASE))
    for kind, text in _MESSAGES
]
_CODE = re.compile(r"\bE[0-9A-Z][0-9]{4}\b")
_DTYPE = re.compile(
    r"data\s++type\s++(DT_\w++)\s++of\s++(input|output)\s++\[(\w++)\]\s++is\s++not", re.IGNORECASE
)
_SOC = re.compile(r"soc_?version\W{1,4}(ascend\w{1,20})", re.IGNORECASE)
_COLOUR = re.compile(r"\x1b\[[0-9;]{0,20}m")
_REASON_LENGTH = 4000
_MAX_NODES = 20


@dataclass
class Failure:
    """All that a log says of one op type."""

    op: str
    kinds: list[str] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)
    nodes: list[str] = field(default_factory=list)
    engines: list[str] = field(default_factory=list)
    # (direction, port, dtype) that an engine refused.
    refused: list[tuple[str, str, str]] = field(default_factory=list)


@dataclass
class Log:
    failures: list[Failure]
    # The chip that the log names, where it names just one.
    chip: str


def read_log(text: str) -> Log:
    text = _COLOUR.sub("", text)
    matches = [(match, kind) for kind, pattern in _PATTERNS for match in pattern.finditer(text)]
    matches.sort(key=lambda found: found[0].start())
    starts = [match.start() for match, _ in matches] + [len(text)]
    failures: dict[str, Failure] = {}
    for (match, kind), following in zip(matches, starts[1:], strict=True):
        failure = failures.setdefault(match["op"], Failure(match["op"]))
        parts = match.groupdict()
        lead = text[max(0, match.start() - 120) : match.start()].rpartition("\n")[2]
        _add(failure.kinds, [kind])
        _add(failure.codes, _CODE.findall(lead)[-1:])
        _add(failure.nodes, [parts.get("node")])
        _add(failure.engines, [parts.get("engine")])
        if kind == "refused":
            reason = text[match.end() : min(following, match.end() + _REASON_LENGTH)]
            found = _DTYPE.findall(reason)
            _add(failure.refused, [(side.lower(), port, dt.upper()) for dt, side, port in found])
    chips = {name.lower(): name for name in _SOC.findall(text)}
    return Log(list(failures.values()), chips.popitem()[1] if len(chips) == 1 else "")


def _add(known: list[Any], items: list[Any]) -> None:
    for item in items:
        if item and item not in known and len(known) < _MAX_NODES:
            known.append(item)
