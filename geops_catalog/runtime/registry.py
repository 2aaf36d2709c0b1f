"""The @kernel decorator, and what a kernel's Python signature says."""

import inspect
import keyword
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from types import NoneType, UnionType
from typing import Any, NewType, TypeVar, Union, get_args, get_origin

from ..schema.tensors import DType

F = TypeVar("F", bound=Callable[..., Any])

# Annotate a keyword parameter with one of these, or with Resources, to be handed it.
Formats = NewType("Formats", dict[str, str])
OutputShapes = NewType("OutputShapes", dict[str, tuple[int, ...]])
OutputCount = NewType("OutputCount", int)

# From a kernel's arguments by name, a dtype for each tensor of one input.
StoredDTypes = Callable[[Mapping[str, Any]], Sequence[DType]]


@dataclass(frozen=True)
class Parameter:
    name: str
    python_name: str
    is_input: bool
    has_default: bool
    # The annotation, less any `| None`.
    annotation: Any


@dataclass(frozen=True)
class Kernel:
    function: Callable[..., Any]
    outputs: tuple[str, ...]
    renamed: Mapping[str, str]
    inert: Mapping[str, str]
    only: Mapping[str, Any]
    counts: Mapping[str, str]
    stores: Mapping[str, StoredDTypes]
    sees_dead: bool

    @cached_property
    def waits(self) -> bool:
        return inspect.isgeneratorfunction(self.function)

    @cached_property
    def returns_nothing(self) -> bool:
        returned = self.function.__annotations__.get("return")
        return (get_args(returned)[-1] if self.waits else returned) in (None, NoneType)

    @cached_property
    def parameters(self) -> tuple[Parameter, ...]:
        return tuple(
            Parameter(
                name=name[:-1] if keyword.iskeyword(name[:-1]) and name[-1] == "_" else name,
                python_name=name,
                is_input=parameter.kind is not parameter.KEYWORD_ONLY,
                has_default=parameter.default is not parameter.empty,
                annotation=_without_none(parameter.annotation),
            )
            for name, parameter in inspect.signature(self.function).parameters.items()
        )

    def own_name(self, name: str) -> str:
        """The kernel's name for a port or attribute of any release."""
        return self.renamed.get(name, name)


def _without_none(annotation: Any) -> Any:
    if get_origin(annotation) in (Union, UnionType):
        members = [member for member in get_args(annotation) if member is not NoneType]
        if len(members) == 1:
            return members[0]
    return annotation


KERNELS: dict[str, Kernel] = {}


def kernel(
    *ops: str,
    outputs: tuple[str, ...] = (),
    renamed: Mapping[str, str] | None = None,
    inert: Mapping[str, str] | None = None,
    only: Mapping[str, Any] | None = None,
    counts: Mapping[str, str] | None = None,
    stores: Mapping[str, StoredDTypes] | None = None,
    sees_dead: bool = False,
) -> Callable[[F], F]:
    """Registers a function as the kernel of `ops`. Inputs precede its star, attributes follow.

    outputs: the names of the returned tuple's items, for an op with several.
    renamed: {another release's name: the kernel's name}, for ports and attributes.
    inert: {attribute or input: why it has no effect}.
    only: {attribute: the one value that is covered}.
    counts: {dynamic output: the attribute or dynamic input that gives its length}.
    stores: {input: the dtypes that a resource wants of it}, which plain Python values then take.
    sees_dead: the kernel runs even when an input is DEAD.
    """

    def register(function: F) -> F:
        for op in ops:
            KERNELS[op] = Kernel(
                function,
                outputs,
                renamed or {},
                inert or {},
                only or {},
                counts or {},
                stores or {},
                sees_dead,
            )
        return function

    return register
