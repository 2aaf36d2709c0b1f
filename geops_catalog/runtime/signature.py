"""Checks a call against an op's declared signature and dtype rules, with or without a kernel."""

from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from ..schema import dtypes
from ..schema.definitions import OpDef, Port, thaw
from ..schema.errors import (
    InputError,
    LimitExceeded,
    SignatureError,
    Unsupported,
    brief,
    did_you_mean,
)
from ..schema.tensors import DEAD, Tensor, ge_name, is_float, round_to, to_numpy
from .attributes import normalise
from .checks import reserve, reserve_tensors
from .inputs import as_tensor, convert_plain, read_only

# The `same_dtype` and `unsupported` entries of an op's description.
Rules = Mapping[str, Any]


@dataclass
class Group:
    """Ports and attributes that share one dtype."""

    inputs: list[str] = field(default_factory=list)
    outputs: list[str] = field(default_factory=list)
    attrs: list[str] = field(default_factory=list)
    # False where the header's symbols allow a mix, and only our kernel needs one dtype.
    binding: bool = True


class Signature:
    def __init__(self, op: OpDef, rules: Rules, dtype_attrs: Iterable[str] = ()) -> None:
        self.op = op
        self.inputs = {port.name: port for port in op.inputs}
        self.outputs = {port.name: port for port in op.outputs}
        self.attrs = {attr.name: attr for attr in op.attrs}
        self.defaults = {attr.name: thaw(attr.default) for attr in op.attrs if not attr.required}
        self._tensor_attrs = [attr.name for attr in op.attrs if attr.type == "Tensor"]
        self.promotions = [
            self._group(lambda port, names=symbol.promotes: port.symbol in names).inputs
            for symbol in op.symbols
            if symbol.promotes
        ]
        self.groups = self._symbol_groups() + self._described_groups(rules.get("same_dtype", ()))
        grouped = {name for group in self.groups for name in group.attrs}
        self.dtype_attrs = {
            attr.name
            for attr in op.attrs
            if attr.type.endswith("Type")
            or attr.holds_dtype
            or (attr.type == "Int" and attr.name in {*dtype_attrs, *grouped, "T", "Tdim"})
        }
        self._unsupported = {
            (port, dtypes.parse(name)): rule["why"]
            for rule in rules.get("unsupported", ())
            for port in rule.get("ports", ())
            for name in rule["dtypes"]
        }

    def _group(self, belongs: Any) -> Group:
        return Group(
            [port.name for port in self.op.inputs if belongs(port)],
            [port.name for port in self.op.outputs if belongs(port)],
        )

    def _symbol_groups(self) -> list[Group]:
        groups = []
        for symbol in self.op.symbols:
            if not symbol.is_list:
                group = self._group(lambda port, name=symbol.name: port.symbol == name)
                if symbol.name in self.attrs and self.attrs[symbol.name].type == "Type":
                    group.attrs.append(symbol.name)
                groups.append(group)
        return groups

    def _described_groups(self, described: Iterable[list[str]]) -> list[Group]:
        groups = []
        for names in described:
            group = self._group(lambda port, names=names: port.name in names)
            group.attrs = [name for name in self.attrs if f"attr.{name}" in names]
            group.binding = len({self.inputs[name].symbol for name in group.inputs} - {""}) < 2
            groups.append(group)
        return groups

    def check_names(self, given: Iterable[str], known: Mapping[str, Any], role: str) -> None:
        for name in given:
            if name not in known:
                offer = f"It has {', '.join(known)}." if known else "It has none."
                hint = did_you_mean(str(name), known)
                raise SignatureError(f"there is no {role} {brief(name)}. {offer}{hint}", field=name)

    def check_attrs(self, given: Mapping[str, Any]) -> dict[str, Any]:
        """Every attribute's value, defaults included."""
        self.check_names(given, self.attrs, "attribute")
        values = dict(self.defaults)
        for name, value in given.items():
            if value is not None:
                values[name] = normalise(self.attrs[name], value, name in self.dtype_attrs)
        for name in self._tensor_attrs:
            # The number 0 is the default, which leaves the choice to the tensor.
            if (
                given.get(name) is not None
                and (chosen := given.get("dtype")) is not None
                and chosen != 0
            ):
                dtype = _attr_dtype(values["dtype"])
                values[name] = normalise(self.attrs[name], given[name], False, dtype)
        if len(values) < len(self.attrs):
            attr = next(attr for attr in self.op.attrs if attr.name not in values)
            message = f"{attr.name} ({attr.type}) is a required attribute, and was not given"
            raise SignatureError(message, field=attr.name)
        for group in self.groups if given else ():
            for name in given.keys() & group.attrs:
                self._check_attr_dtype(name, values[name], group)
        return values

    def _check_attr_dtype(self, name: str, value: Any, group: Group) -> None:
        accepted = self.group_dtypes(group)
        for chosen in map(_attr_dtype, value if isinstance(value, list) else [value]):
            if chosen and accepted and chosen not in accepted:
                raise SignatureError(
                    f"{name} is {dtypes.short(chosen)}, but {self.op.name} accepts "
                    f"{dtypes.listed(accepted)}",
                    field=name,
                )

    def group_dtypes(self, group: Group) -> tuple[str, ...]:
        """The dtypes that every port of a group declares."""
        ports = [self.inputs[name] for name in group.inputs if self.inputs[name].kind != "optional"]
        ports += [self.outputs[name] for name in group.outputs]
        declared = [set(port.dtypes) for port in ports if port.dtypes]
        return dtypes.ordered(set.intersection(*declared)) if declared else ()

    def check_inputs(self, given: Mapping[str, Any], attrs: Mapping[str, Any]) -> dict[str, Any]:
        """The tensors for the kernel: checked, and promoted where the header says so."""
        tensors = self.as_tensors(given, attrs)
        for name, items in tensors.items():
            for item in items:
                if item is not DEAD:
                    self.check_dtype(self.inputs[name], ge_name(item.dtype), "input")
        for names in self.promotions:
            self._promote(names, tensors)
        for group in self.groups:
            self.shared_dtype(group, tensors, attrs)
        return tensors

    def as_tensors(self, given: Mapping[str, Any], attrs: Mapping[str, Any]) -> dict[str, Any]:
        """Each port's tensors as a list: empty for an omitted port, DEAD where dead."""
        self.check_names(given, self.inputs, "input")
        tensors: dict[str, list[Any]] = {}
        plain: dict[str, list[int]] = {}
        for name, port in self.inputs.items():
            items = tensors[name] = self._items(port, given.get(name))
            for index, item in enumerate(items):
                if item is not DEAD:
                    try:
                        tensor = as_tensor(item)
                    except InputError as error:
                        raise SignatureError(f"{name}: {error}", field=name) from None
                    except LimitExceeded as error:
                        raise LimitExceeded(f"{name}: {error}", field=name) from None
                    if tensor is None:
                        plain.setdefault(name, []).append(index)
                    else:
                        items[index] = tensor
        while plain:
            self._convert(tensors, plain, attrs)
        return tensors

    def _items(self, port: Port, value: Any) -> list[Any]:
        name = port.name
        if value is None:
            if port.kind == "required":
                message = (
                    f"{name} is a required input ({dtypes.listed(port.dtypes)}), and was not given"
                )
                raise SignatureError(message, field=name)
            return []
        if port.kind != "dynamic":
            return [value]
        if not isinstance(value, list | tuple):
            message = f"{name} is a dynamic input: give a list of tensors, not a single one"
            raise SignatureError(message, field=name)
        reserve_tensors(len(value), name)
        return list(value)

    def _convert(
        self, tensors: dict[str, list[Any]], plain: dict[str, list[int]], attrs: Mapping[str, Any]
    ) -> None:
        """Gives a dtype to the first plain value, and to those that must share it."""
        name = next(iter(plain))
        port = self.inputs[name]
        accepted = set(port.dtypes or dtypes.COMPUTABLE)
        containing = [group for group in self.groups if name in group.inputs]
        group = max(containing, key=lambda group: len(group.inputs + group.attrs), default=None)
        if group is None:
            slots = [(name, plain[name].pop(0))]
            if not plain[name]:
                del plain[name]
        else:
            slots = [(peer, index) for peer in group.inputs for index in plain.pop(peer, ())]
            fixed = {_attr_dtype(attrs[attr]) for attr in group.attrs} - {None}
            fixed |= {
                ge_name(item.dtype)
                for peer in group.inputs
                for item in tensors[peer]
                if hasattr(item, "dtype")
            }
            accepted = accepted & fixed or accepted & set(self.group_dtypes(group)) or accepted
        values = [tensors[peer][index] for peer, index in slots]
        converted = self._like_first_input(name, values, accepted, tensors)
        for (peer, index), tensor in zip(
            slots, converted or plain_as(name, values, accepted), strict=True
        ):
            tensors[peer][index] = tensor

    def _like_first_input(
        self, name: str, values: list[Any], accepted: set[str], tensors: dict[str, list[Any]]
    ) -> list[Tensor]:
        """Beside floats, plain values such as a bias take the same dtype, if it holds them."""
        first, items = next(iter(tensors.items()))
        if first != name and items and hasattr(items[0], "dtype") and is_float(items[0].dtype):
            with suppress(InputError):
                return convert_plain(values, accepted & {ge_name(items[0].dtype)})
        return []

    def check_dtype(self, port: Port, dtype: str, direction: str) -> None:
        if port.dtypes and dtype not in port.dtypes:
            verb = "is" if direction == "input" else "would be"
            raise SignatureError(
                f"{direction} {port.name} {verb} {dtypes.short(dtype)}, but it accepts "
                f"{dtypes.listed(port.dtypes)}",
                field=port.name,
            )

    def why_unsupported(self, port: str, dtype: str) -> str:
        if dtype not in dtypes.COMPUTABLE:
            return "no reference kernel computes in that dtype"
        why: str = self._unsupported.get((port, dtype), "")
        return why

    def check_computable(self, name: str, dtype: str) -> None:
        if why := self.why_unsupported(name, dtype):
            raise Unsupported(f"{name} as {dtypes.short(dtype)} is valid, but {why}", field=name)

    def _promote(self, names: list[str], tensors: dict[str, list[Any]]) -> None:
        live = [(name, item) for name in names for item in tensors[name] if item is not DEAD]
        given = [ge_name(item.dtype) for _, item in live]
        if len(set(given)) < 2:
            return
        common = dtypes.promote(given)
        if common is None:
            pairs = " and ".join(f"{n} ({dtypes.short(ge_name(t.dtype))})" for n, t in live)
            raise SignatureError(f"{pairs} have no common dtype to promote to", field=live[-1][0])
        for name, item in live:
            self.check_computable(name, ge_name(item.dtype))
            self.check_computable(name, common)
            reserve(item.shape, to_numpy(common))
            tensors[name] = [read_only(round_to(item, to_numpy(common)))]

    def shared_dtype(
        self, group: Group, tensors: Mapping[str, list[Any]], attrs: Mapping[str, Any]
    ) -> str | None:
        """The one dtype of a group's inputs and attributes, if any of them gives it."""
        first, shared = "", None
        for name in group.attrs:
            if chosen := _attr_dtype(attrs[name]):
                first, shared = name, chosen
        for name in group.inputs:
            for index, item in enumerate(tensors[name]):
                if item is DEAD or (dtype := ge_name(item.dtype)) == shared:
                    continue
                label = f"{name}[{index}]" if self.inputs[name].kind == "dynamic" else name
                if shared:
                    refusal = SignatureError if group.binding else Unsupported
                    why = "they must match" if group.binding else "the kernel needs them to match"
                    raise refusal(
                        f"{label} is {dtypes.short(dtype)}, but {first} is "
                        f"{dtypes.short(shared)}, and {why}",
                        field=name,
                    )
                first, shared = label, dtype
        return shared


def plain_as(port: str, values: list[Any], accepted: Collection[str]) -> list[Tensor]:
    try:
        return convert_plain(values, accepted)
    except InputError as error:
        raise SignatureError(f"{port}: {error}", field=port) from None


def _attr_dtype(value: Any) -> str | None:
    """The dtype that an attribute's value names; None where it leaves the choice open."""
    name = dtypes.BY_NUMBER.get(value) if isinstance(value, int) else value
    return name if isinstance(name, str) and name != "DT_UNDEFINED" else None
