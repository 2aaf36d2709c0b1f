"""Which GE ops and aclnn functions each PyTorch op becomes, from torchair and op-plugin."""

import ast
import re
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from geops_catalog.catalog.frameworks import HELPERS
from geops_catalog.files.text import decode, fold

from .parsers import PLUMBING, working_first

_REGISTERED = re.compile(r"torch\.ops\.(aten|npu)\.(\w+)")
_DEFINITION = re.compile(r"^[\w:<>,&*\s]+?[\s&>](\w+)\s*\([^;{]*\)\s*\{(.*?)^\}", re.S | re.M)
_SUFFIX = re.compile(r"(_out|_symint|_)+$")
# Converters also use these to scale or to mask the result of the op that does the work.
_MINOR = frozenset("Mul Add Sub Muls Adds Div RealDiv Gather GatherV2 ConcatV2 Select".split())
_AROUND = HELPERS | {"Bitcast", "PadV3"}
_SELECTING = ("aten::kthvalue", "aten::median", "aten::nanmedian", "aten::as_strided_scatter")


def pytorch_ops(
    folder: Path, ops: Collection[str], aclnn: Mapping[str, Mapping[str, Any]]
) -> dict[str, dict[str, list[str]]]:
    built, called = _converters(folder / "torchair"), _aclnn_calls(folder / "op-plugin")
    found, by_name = {}, {fold(function).removeprefix("aclnn"): function for function in aclnn}
    for name in built.keys() | called.keys():
        functions = list(dict.fromkeys(called.get(name, ())))
        own = fold(name.partition("::")[2]).removeprefix("npu").removeprefix("native")
        functions += [by_name[own]] if own in by_name and by_name[own] not in functions else []
        # A function's own aclnn call comes before those that it falls back on.
        functions.sort(key=lambda function: (own not in fold(function), len(function)))
        eager = [op for function in functions for op in aclnn.get(function, {}).get("ops", ())]
        names = [op for op in working_first(built.get(name, []) + eager) if op in ops]
        if name.startswith("npu::") or name in _SELECTING:
            # A cast or a gather alone would pass for the op that does the work.
            names = [op for op in names if op not in _AROUND or fold(op) in own]
        names.sort(
            key=lambda op: (
                fold(op) != own,
                not fold(op).startswith(own),
                op.startswith("DSA"),
                op in PLUMBING,
                op in _MINOR,
            )
        )
        working = [op for op in names if op not in PLUMBING or fold(op).startswith(own)]
        if names or functions:
            found[name] = {"ops": (working or names)[:4], "aclnn": functions[:4]}
    return found


def _converters(folder: Path) -> dict[str, list[str]]:
    """The files are parsed, never run."""
    found: dict[str, list[str]] = defaultdict(list)
    for path in sorted(folder.glob("python/torchair/**/ge_converter/**/*.py")):
        tree = ast.parse(decode(path.read_bytes(), lossy=True))
        functions = {n.name: n for n in tree.body if isinstance(n, ast.FunctionDef)}
        for node in (node for node in tree.body if isinstance(node, ast.FunctionDef)):
            marks = _REGISTERED.findall(" ".join(map(ast.unparse, node.decorator_list)))
            body = ast.unparse(node)
            helpers = [functions[n] for n in re.findall(r"(\w+)\(", body) if n in functions]
            body += "".join(ast.unparse(helper) for helper in helpers if not helper.decorator_list)
            for space, name in marks:
                found[f"{space}::{_SUFFIX.sub('', name)}"] += re.findall(
                    r"\bge\.([A-Z]\w+)\(", body
                )
    return found


def _aclnn_calls(folder: Path) -> dict[str, list[str]]:
    text = (folder / "op_plugin/config/op_plugin_functions.yaml").read_text("utf-8")
    calls: dict[str, list[str]] = defaultdict(list)
    spaces = {}
    for written, body in re.findall(r"- func: (\w+)(.*?)(?=- func:|\Z)", text, re.S):
        name = _SUFFIX.sub("", written)
        spaces[name] = "npu" if name.lstrip("_").startswith("npu_") else "aten"
        calls[name] += re.findall(r"exec: *(aclnn\w+)", body)
    for path in sorted(folder.glob("op_plugin/ops/opapi/*.cpp")):
        for written, body in _DEFINITION.findall(decode(path.read_bytes(), lossy=True)):
            calls[_SUFFIX.sub("", written)] += re.findall(r"EXEC_NPU\w+\(\s*(aclnn\w+)", body)
    return {f"{space}::{name}": calls[name] for name, space in spaces.items()}
