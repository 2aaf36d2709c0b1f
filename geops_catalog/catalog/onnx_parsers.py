"""Says why an ONNX op has no parser, and what to do about it."""

import re

from ..readers.bundled import bundled_facts
from .frameworks import ONNX_DOMAIN, FrameworkName, onnx_parsers, opset_text

# No standard op has a known parser above this opset.
LAST_OPSET = 18
# As ATC names a type: ai.onnx::13::Resize.
ONNX_TYPE = re.compile(r"([\w.]+)::(\d{1,6})::(\w+)")
PLUGIN = "write a parser plugin (REGISTER_CUSTOM_OP) that maps it to a GE op"


def parser_for(name: str, domain: str, opset: int) -> FrameworkName | None:
    return next((row for row in onnx_parsers(name, domain) if opset in row.opsets), None)


def missing_parser(name: str, domain: str, opset: int, since: int) -> tuple[str, str]:
    """The reason and the next step. `since` is the first opset of a standard op, or else 0."""
    opsets = [version for row in onnx_parsers(name, domain) for version in row.opsets]
    if since and opset > LAST_OPSET and (LAST_OPSET in opsets or since > LAST_OPSET):
        return (
            f"Opset {opset} is past opset {LAST_OPSET}, the last that has parsers.",
            f"Export at opset {LAST_OPSET} or lower, as with torch.onnx.export(opset_version=17). "
            "The exporter then writes a newer op as several older ones.",
        )
    if opsets:
        nearest = min(opsets, key=lambda version: abs(version - opset))
        return (
            f"{name} has a parser for opsets {opset_text(opsets)}, but the model has {opset}.",
            f"Export at opset {nearest}, or convert the model with onnx.version_converter.",
        )
    if since:
        older = f"Export at opset {since - 1} or lower, rewrite" if since > 12 else "Rewrite"
        return (
            f"{name} is a standard ONNX op, but no parser is known for it at any opset.",
            f"{older} it with other ops, move it out of the model, or {PLUGIN}.",
        )
    where = "a standard ONNX op" if domain == ONNX_DOMAIN else f"a known op of the domain {domain}"
    return (
        f"{name} is not {where}, so the opset is not the cause.",
        "Install the package that brings its parser plugin, replace it with standard ops, "
        f"or {PLUGIN}.",
    )


def unparsed(typed: str, name: str) -> str:
    """Why a standard op, typed with or without an opset, has no parser; empty if it has one."""
    since, stated = bundled_facts("names/onnx-standard").get(name), ONNX_TYPE.fullmatch(typed)
    if not since or (
        parser_for(name, ONNX_DOMAIN, int(stated[2])) if stated else onnx_parsers(name)
    ):
        return ""
    return " ".join(missing_parser(name, ONNX_DOMAIN, int(stated[2]) if stated else since, since))
