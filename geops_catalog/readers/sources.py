"""Loads one source of definitions: headers, an install, a git ref or a bundled release."""

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..chips.stores import Stores
from ..model.definitions import Finding, Prototype
from ..model.dtypes import NamedSets
from ..model.errors import SourceError
from .bundled import RELEASES, bundled_prototypes
from .definitions import own_sets, read_definitions, shown
from .install import Install, locate, recognise

Progress = Callable[[str], None]


@dataclass
class Source:
    release: str
    ops: Mapping[str, Prototype]
    findings: list[Finding] = field(default_factory=list)
    stores: Stores | None = None
    bundled: bool = False


def load_source(source: str | os.PathLike[str], progress: Progress = lambda _: None) -> Source:
    """A source with no ops is returned as it is, so that its findings can be shown."""
    if source in RELEASES:
        return Source(str(source), bundled_prototypes(str(source)), bundled=True)
    if isinstance(source, str) and source.startswith("git+"):
        from .git import checkout

        path, name = checkout(source, progress)
    else:
        path = locate() if source == "cann" else Path(os.path.expanduser(source))
        if not str(source) or not os.path.exists(path):
            raise SourceError(
                f"{source or 'the empty path'} does not exist. A source is a header, a folder, a "
                f"CANN install, cann, {', '.join(RELEASES)} or git+URL@REF."
            )
        name = shown(Path(os.path.abspath(path)).name)
    if install := recognise(path):
        progress(f"Reading {install.release}")
        return _load_install(install)
    return load_folder(path, name)


def load_folder(path: Path, release: str, named_sets: NamedSets | None = None) -> Source:
    found = read_definitions(path, release, named_sets)
    return Source(release, found.ops, found.findings)


def _load_install(install: Install) -> Source:
    types = install.find("include/graph/types.h")
    named_sets = own_sets([types] if types else [])
    tensorflow = install.tensorflow_names()
    ops: dict[str, Prototype] = {}
    findings = list(install.findings)
    for package in install.packages:
        if package.headers is None:
            continue
        release = (
            install.release
            if package is install.packages[-1]
            else f"{install.release}, vendor {package.name}"
        )
        loaded = load_folder(package.headers, release, named_sets)
        findings += loaded.findings
        for name, op in loaded.ops.items():
            if name in ops:
                findings.append(shadow_finding(str(package.headers / op.file), op, ops[name]))
                continue
            mapped = (("TensorFlow", tensorflow[name]),) if name in tensorflow else ()
            ops[name] = replace(op, counterparts=tuple(dict.fromkeys(mapped + op.counterparts)))
    stores = Stores(install, ops)
    return Source(install.release, ops, findings + stores.findings, stores)


def shadow_finding(file: str, hidden: Prototype, winner: Prototype) -> Finding:
    message = f"the definition from {winner.release} ({winner.file}) shadows this one"
    return Finding(file, hidden.line, hidden.name, "shadowed-op", "warning", message)
