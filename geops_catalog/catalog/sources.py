"""Loads one source of definitions: headers, an install, a git ref or a bundled release."""

import os
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from ..chips.install import Install, locate, recognise
from ..chips.stores import Stores
from ..headers.lexer import Lexed
from ..headers.parser import parse_header
from ..headers.port_types import read_named_sets
from ..schema.definitions import Finding, OpDef
from ..schema.dtypes import NEWEST_SETS, NamedSets
from ..schema.errors import SourceError
from ..schema.limits import Limits, too_big
from ..schema.text import decode
from .bundled import RELEASES, bundled_release

_SUFFIXES = (".h", ".hh", ".hpp", ".hxx")

Progress = Callable[[str], None]


@dataclass
class Source:
    release: str
    ops: Mapping[str, OpDef]
    findings: list[Finding] = field(default_factory=list)
    stores: Stores | None = None
    bundled: bool = False


def load_source(source: str | os.PathLike[str], progress: Progress = lambda _: None) -> Source:
    """A source with no ops is returned as it is, so that its findings can be shown."""
    if source in RELEASES:
        release = bundled_release(str(source))
        return Source(str(source), release, release.findings, bundled=True)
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
        name = _shown(Path(os.path.abspath(path)).name)
    if install := recognise(path):
        progress(f"Reading {install.release}")
        return _load_install(install)
    return load_headers(path, name)


def load_headers(path: Path, release: str, named_sets: NamedSets | None = None) -> Source:
    findings: list[Finding] = []
    files = list(_header_files(path, findings)) if path.is_dir() else [path]
    if named_sets is None:
        named_sets = _own_sets([file for file in files if file.name == "types.h"])
    limits = Limits.from_environment()
    ops: dict[str, OpDef] = {}
    seen: set[str] = set()
    for file in files:
        text = _read(file, limits, findings)
        # Identical copies of a header are one header.
        if "REG_" not in text or text in seen:
            continue
        seen.add(text)
        header = parse_header(text, _shown(file), named_sets, limits)
        relative = _shown(file.relative_to(path).as_posix() if file != path else file.name)
        for op in header.ops:
            if first := ops.get(op.name):
                message = f"already defined at {first.file}:{first.line}, and that one is used"
                header.findings.append(
                    Finding(_shown(file), op.line, op.name, "duplicate-op", "warning", message)
                )
            else:
                ops[op.name] = replace(op, release=release, file=relative)
        findings += sorted(header.findings, key=lambda finding: finding.line)
    return Source(release, ops, findings)


def _shown(path: str | Path) -> str:
    """A name from another system's archive may not be UTF-8, which tables and pages need."""
    return os.fsencode(path).decode(errors="replace")


def _header_files(root: Path, findings: list[Finding]) -> Iterator[Path]:
    def unreadable(error: OSError) -> None:
        findings.append(
            Finding(_shown(error.filename), 1, "", "unreadable", "error", str(error.strerror))
        )

    visited = set()
    for folder, subfolders, names in os.walk(root, onerror=unreadable, followlinks=True):
        if (real := os.path.realpath(folder)) in visited:
            subfolders.clear()
            continue
        visited.add(real)
        subfolders[:] = sorted(name for name in subfolders if name != ".git")
        for name in sorted(names):
            if name.lower().endswith(_SUFFIXES) and not name.startswith("._"):
                yield Path(folder, name)


def _read(file: Path, limits: Limits, findings: list[Finding]) -> str:
    try:
        if (size := file.stat().st_size) > limits.header_bytes:
            cause = too_big("the header", size, limits.header_bytes)
        elif file.is_file():
            return decode(file.read_bytes(), "replace")
        else:
            cause = "it is not a regular file"
    except OSError as error:
        cause = f"it cannot be read: {error.strerror}"
    findings.append(Finding(_shown(file), 1, "", "unreadable", "error", cause))
    return ""


def _own_sets(candidates: list[Path]) -> NamedSets:
    for file in candidates:
        if sets := read_named_sets(Lexed(_read(file, Limits.from_environment(), [])).code):
            return NEWEST_SETS | sets
    return NEWEST_SETS


def _load_install(install: Install) -> Source:
    types = install.find("include/graph/types.h")
    named_sets = _own_sets([types] if types else [])
    tensorflow = install.tensorflow_names()
    ops: dict[str, OpDef] = {}
    findings = list(install.findings)
    for package in install.packages:
        if package.headers is None:
            continue
        release = (
            install.release
            if package is install.packages[-1]
            else f"{install.release}, vendor {package.name}"
        )
        loaded = load_headers(package.headers, release, named_sets)
        findings += loaded.findings
        for name, op in loaded.ops.items():
            if name in ops:
                findings.append(shadow_finding(str(package.headers / op.file), op, ops[name]))
                continue
            mapped = (("TensorFlow", tensorflow[name]),) if name in tensorflow else ()
            ops[name] = replace(op, counterparts=tuple(dict.fromkeys(mapped + op.counterparts)))
    stores = Stores(install, ops)
    return Source(install.release, ops, findings + stores.findings, stores)


def shadow_finding(file: str, hidden: OpDef, winner: OpDef) -> Finding:
    message = f"the definition from {winner.release} ({winner.file}) shadows this one"
    return Finding(file, hidden.line, hidden.name, "shadowed-op", "warning", message)
