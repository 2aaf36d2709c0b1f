"""Hands the catalog's definitions and the kernels to the runtime."""

import os
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from .cases.model import Case
from .cases.renaming import renamed_for
from .cases.runner import run_case
from .cases.storage import read_case
from .cases.values import Values
from .catalog.bundled import RELEASES
from .catalog.catalog import BaseCatalog
from .catalog.descriptions import descriptions
from .catalog.sources import load_source
from .ops import find_kernel
from .runtime.binding import Library
from .runtime.call import Call, Outputs, Request, UnknownAttributeWarning
from .runtime.files import Files
from .runtime.registry import Kernel
from .runtime.session import BaseSession
from .runtime.transaction import Transaction
from .schema.errors import GeopsError, SourceError, UnknownName
from .schema.limits import Limits


class SourceWarning(UserWarning):
    """Part of a source could not be read."""


def _kernel(op: str) -> Kernel | None:
    described = descriptions().get(op)
    return find_kernel(op, described.family, described.topic) if described else None


class Catalog(BaseCatalog):
    @cached_property
    def library(self) -> Library:
        return Library(self.__getitem__, _kernel, lambda op: descriptions().get(op, {}))

    def is_runnable(self, name: str) -> bool:
        return name in self and name in descriptions() and not self.library[name].obstacle

    def examples(self, name: str) -> list[Case]:
        """The op's bundled examples that hold under the loaded signatures, in their names."""
        found = []
        for data in descriptions()[name].get("cases", ()) if self.is_runnable(name) else ():
            # `release` marks an example of something that only that release declares.
            case = Case.from_data(
                {"version": 1} | {k: v for k, v in data.items() if k != "release"}
            )
            if adapted := self.adapt(case):
                found.append(adapted)
        return found

    def graph_examples(self) -> dict[str, Case]:
        """The bundled cases that show several ops at work together, where they hold here."""
        files = sorted((Path(__file__).parent / "examples").glob("*.yaml"))
        adapted = {path.stem: self.adapt(read_case(path)) for path in files}
        return {name: case for name, case in adapted.items() if case}

    def adapt(self, case: Case) -> Case | None:
        """The case in this catalog's names, if every step then does what it expects."""
        try:
            case = renamed_for(case, self.library)
        except UnknownName:
            return None
        with warnings.catch_warnings(action="ignore", category=UnknownAttributeWarning):
            outcomes = run_case(case, Session(self, folder=None))
            return case if all(outcome.ok for outcome in outcomes) else None


def load(
    *sources: str | os.PathLike[str], progress: Callable[[str], None] = lambda _: None
) -> Catalog:
    """The ops of the sources, or of the bundled releases. The first to define an op wins."""
    loaded = []
    for name in sources or RELEASES:
        source = load_source(name, progress)
        if not source.ops:
            causes = "".join(f"\n{f}" for f in source.findings[:5] if f.severity == "error")
            # An address may hold a password.
            shown = source.release if "git+" in str(name) else name
            raise SourceError(f"{shown} holds no ops: no usable REG_OP was found in it{causes}")
        loaded.append(source)
    catalog = Catalog(loaded)
    if catalog.incomplete:
        warnings.warn(f"{catalog.incomplete} {catalog.errors[0]}", SourceWarning, stacklevel=2)
    return catalog


@cache
def bundled(*releases: str) -> Catalog:
    """A shared catalog of bundled releases. Its tables must not be changed."""
    return load(*releases)


class Session(BaseSession):
    """Keeps queues, stacks and other resources between calls.

    `files` are contents by name, for RecordInput and for cases. Beyond those, the host's files
    are read relative to `folder`; with `folder=None` they are out of reach.
    """

    def __init__(
        self,
        catalog: Catalog | None = None,
        *,
        limits: Limits | None = None,
        files: Mapping[str, bytes] | None = None,
        folder: str | os.PathLike[str] | None = ".",
    ) -> None:
        self.catalog = bundled() if catalog is None else catalog
        super().__init__(
            self.catalog.library,
            limits or Limits.from_environment(),
            Files(files, None if folder is None else Path(folder)),
        )

    def advise(self, request: Request) -> str:
        # An output's dtype is refused only after the kernel ran, so the inputs prove nothing.
        if _accepts(self.catalog, request, self.limits):
            return ""
        for release in RELEASES:
            other = bundled(release)
            is_another = request.op in other and release != self.catalog[request.op].release
            if is_another and _accepts(other, request, self.limits):
                return f"The bundled release {release} accepts this call: use it as the source."
        return ""


def _accepts(catalog: Catalog, request: Request, limits: Limits) -> bool:
    try:
        with Transaction(limits, 0):
            call = Call(catalog.library[request.op], request, Session(catalog).resources)
            call.signature.check_inputs(request.inputs, call.attrs)
    except GeopsError:
        return False
    return True


def tensor(spec: str | Mapping[str, Any]) -> Any:
    """A tensor as a case writes it: a literal, a generator or a file."""
    return Values(Session()).tensor(spec, "")


def run(
    op: str,
    inputs: Mapping[str, Any] | None = None,
    attrs: Mapping[str, Any] | None = None,
    output_counts: Mapping[str, int] | None = None,
    *,
    formats: Mapping[str, str] | None = None,
    output_shapes: Mapping[str, Sequence[int]] | None = None,
) -> Outputs:
    """Runs one op of the bundled catalog in a fresh Session."""
    return Session().run(
        op, inputs, attrs, output_counts, formats=formats, output_shapes=output_shapes
    )
