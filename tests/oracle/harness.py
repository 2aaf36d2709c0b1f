"""Compares kernels with a reference on generated cases, and holds each op to what it claims."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import ml_dtypes
import numpy as np
from hypothesis import Phase, given, seed, settings

import geops_catalog as geops
from geops_catalog.cases.renaming import name_in
from geops_catalog.catalog.descriptions import descriptions
from geops_catalog.catalog.roles import data_ports
from geops_catalog.schema import dtypes
from geops_catalog.schema.errors import KernelFault
from geops_catalog.schema.tensors import is_float, to_numpy

from . import remote

MIN_CASES = 200


@dataclass
class Refused:
    why: str = field(default="", compare=False)


@dataclass
class Blocked:
    why: str = field(default="", compare=False)


@dataclass
class NoKernel:
    """The reference cannot compute in this dtype, so the case proves nothing."""


@dataclass
class Anything:
    """Stands for an output that has no counterpart to compare, such as a handle."""


@dataclass
class Difference:
    """A deliberate difference: the cases that it covers, and one on which the two really differ."""

    applies: Callable
    witness: object
    sources: tuple[str, ...] = ()


@dataclass
class Proof:
    """`cases(dtype)` is a strategy for a case: a Request, or a list of them for one Session.

    In a list, Ref("0", "handle") is an output of the first. `reference(case)` runs beside its
    framework, and returns a result for the Request or a list of results for the list. A result is
    the outputs (a tuple in port order, or a dict), Refused, Blocked or NoKernel.
    """

    ops: str | tuple[str, ...]
    cases: Callable
    reference: Callable
    differences: dict[str, Difference] = field(default_factory=dict)
    examples: int = 300
    # By default, the computable dtypes that the first op's first data port declares.
    dtypes: tuple[str, ...] = ()
    # ours(case, session), for cases that are not plain calls; it returns what `reference` does.
    ours: Callable | None = None
    # A result's canonical form, as canonical(request, result), where order is unspecified.
    canonical: Callable | None = None

    def __post_init__(self):
        self.ops = (self.ops,) if isinstance(self.ops, str) else tuple(self.ops)

    @property
    def checked(self):
        return descriptions()[self.ops[0]]["checked"]


def attempt(work):
    try:
        return work()
    except KernelFault:
        raise
    except geops.WouldBlock as error:
        return Blocked(str(error))
    except geops.OpError as error:
        return Refused(str(error))


def run_ours(case, session):
    results = []

    def follow(value):
        if isinstance(value, list):
            return [follow(item) for item in value]
        if not isinstance(value, geops.Ref):
            return value
        outputs = results[int(value.node)]
        found = outputs[value.port] if isinstance(outputs, dict) else None
        return found if value.index is None or found is None else found[value.index]

    for request in requests_of(case):
        binding = session.library[request.op]
        signature = binding.signature
        inputs = {
            name_in(n, binding, signature.inputs): follow(v) for n, v in request.inputs.items()
        }
        attrs = {name_in(n, binding, signature.attrs): v for n, v in request.attrs.items()}
        attrs = {
            n: v for n, v in attrs.items() if n in signature.attrs or n not in binding.kernel.inert
        }
        call = replace(request, inputs=inputs, attrs=attrs)
        results.append(attempt(lambda call=call: session.submit(call)))
    return results if isinstance(case, list) else results[0]


def requests_of(case):
    if isinstance(case, dict):
        return list(case.values())
    return case if isinstance(case, list) else [case]


def mismatch(ours, theirs, tolerance):
    """Says how two results differ; empty where they agree."""
    if isinstance(theirs, Anything):
        return ""
    if isinstance(theirs, remote.Aborted):
        theirs = Refused("aborted")
    if isinstance(ours, dict) and isinstance(theirs, dict):
        if not theirs.keys() >= ours.keys():
            return f"the reference gives no {ours.keys() - theirs.keys()}"
        theirs = [theirs[name] for name in ours]
    ours = list(ours.values()) if isinstance(ours, dict) else ours
    if isinstance(ours, list | tuple) and isinstance(theirs, list | tuple):
        if len(ours) != len(theirs):
            return f"{len(ours)} items against {len(theirs)}"
        pairs = zip(ours, theirs, strict=True)
        return next(filter(None, (mismatch(*pair, tolerance) for pair in pairs)), "")
    if isinstance(ours, np.ndarray) and isinstance(theirs, np.ndarray | np.generic):
        same = _close(ours, np.asarray(theirs), tolerance)
    else:
        same = type(ours) is type(theirs) and ours == theirs
    return "" if same else f"ours is {ours!r}, theirs is {theirs!r}"


def _close(ours, theirs, tolerance):
    if ours.dtype != theirs.dtype or ours.shape != theirs.shape:
        return False
    if not (is_float(ours.dtype) or ours.dtype.kind == "c"):
        return np.array_equal(ours, theirs)
    info = ml_dtypes.finfo(ours.dtype)
    relative, absolute = (
        float(info.eps) * tolerance.get(key, 0) for key in ("relative", "absolute")
    )
    # A tolerance also admits the subnormal range, which TensorFlow flushes to zero.
    absolute += float(info.tiny) if tolerance else 0
    with np.errstate(all="ignore"):
        a, b = ours.astype(np.complex128), theirs.astype(np.complex128)
        return bool(np.allclose(a, b, rtol=relative, atol=absolute, equal_nan=True))


def _catalogs_by_dtype(proof):
    """Each dtype to try, with the first bundled release that declares it."""
    op, found = proof.ops[0], {}
    for catalog in (geops.load(), geops.load("v2.6.0")):
        data = [
            (side, p) for side, p in catalog[op].ports if (side, p.name) in data_ports(catalog[op])
        ]
        declared = data[0][1].dtypes if data else ()
        signature = catalog.library[op].signature
        for name in map(dtypes.parse, proof.dtypes) if proof.dtypes else declared:
            usable = name not in dtypes.HANDLES and not (
                data and signature.why_unsupported(data[0][1].name, name)
            )
            if usable and (name in declared or not declared or catalog.release == "v2.6.0"):
                found.setdefault(name, catalog)
    return found


class _Run:
    def __init__(self, proof):
        self.proof = proof
        self.agreed, self.computed = Counter(), Counter()
        self.dtypes = defaultdict(set)

    def results(self, case, catalog):
        proof = self.proof
        ours = (proof.ours or run_ours)(case, geops.Session(catalog, folder=None))
        theirs = remote.call(proof.checked["against"], proof.reference, case)
        if isinstance(case, list):
            assert not isinstance(theirs, remote.Aborted), f"the reference aborted on {case}"
            return list(zip(case, ours, theirs, strict=True))
        return [(request, ours, theirs) for request in requests_of(case)]

    def difference(self, results):
        for request, ours, theirs in results:
            if self.proof.canonical:
                ours, theirs = (self.proof.canonical(request, result) for result in (ours, theirs))
            tolerance = descriptions()[request.op]["checked"].get("tolerance", {})
            if text := mismatch(ours, theirs, tolerance):
                return f"{request.op}: {text}"
        return ""

    def compare(self, case, dtype, catalog):
        if any(difference.applies(case) for difference in self.proof.differences.values()):
            (self.proof.ours or run_ours)(case, geops.Session(catalog, folder=None))
            return
        results = self.results(case, catalog)
        if any(isinstance(theirs, NoKernel) for _, _, theirs in results):
            return
        assert not (text := self.difference(results)), text
        self.agreed.update({request.op for request, _, _ in results})
        succeeded = {r.op for r, ours, _ in results if not isinstance(ours, Refused | Blocked)}
        self.computed.update(succeeded)
        for op in succeeded:
            self.dtypes[op].add(dtype)


def prove(proof, shrink=True):
    run = _Run(proof)
    catalogs = _catalogs_by_dtype(proof)
    claimed = [name for name in catalogs if dtypes.short(name) in proof.checked["dtypes"]]
    phases = [Phase.generate, Phase.shrink] if shrink else [Phase.generate]
    for name, catalog in catalogs.items():
        # A dtype that is not claimed is still tried, to show that the reference lacks it.
        count = math.ceil(proof.examples / len(claimed)) if name in claimed else 10
        _try_dtype(run, name, catalog, settings(max_examples=max(count, 10), phases=phases))
    _check_claims(run)
    return run


def _try_dtype(run, name, catalog, options):
    @seed(name)
    @settings(options, report_multiple_bugs=False)
    @given(run.proof.cases(to_numpy(name)))
    def compare(case):
        run.compare(case, name, catalog)

    compare()


def _check_claims(run):
    proof = run.proof
    listed = set()
    for op in proof.ops:
        checked = descriptions()[op]["checked"]
        assert checked["against"] == proof.checked["against"]
        compared = [dtypes.short(name) for name in dtypes.ordered(run.dtypes[op])]
        assert set(checked["dtypes"]) == set(compared), f"{op} was compared in {compared}"
        assert run.agreed[op] >= MIN_CASES, f"{op} agreed on only {run.agreed[op]} cases"
        assert run.computed[op] >= MIN_CASES / 2, f"{op} succeeded in only {run.computed[op]} cases"
        listed |= set(checked.get("differences", {}))
    assert listed == set(proof.differences), "each difference needs its words and its witness"
    for key, difference in proof.differences.items():
        assert difference.applies(difference.witness), key
        shown = run.difference(run.results(difference.witness, geops.load(*difference.sources)))
        assert shown, f"{key} is no difference: both sides agree on its witness"
