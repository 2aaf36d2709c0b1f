"""How time and memory grow with ten times the work."""

import statistics
import sys
import tempfile
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

import geops_catalog as geops
from geops_catalog.cases.storage import case_text

from .kernels import our_call
from .measure import BIN, Row, best_time, sized, timed, whole_process
from .site import TABLES_SCRIPT
from .workloads import workloads

_OP = """/**
* @brief Stands for op {0}.
* @par Inputs:
* @li x: The data.
* @par Outputs:
* @li y: The result.
*/
REG_OP(Made{0})
    .INPUT(x, TensorType::RealNumberType())
    .OUTPUT(y, TensorType::RealNumberType())
    .ATTR(axis, Int, 0)
    .OP_END_FACTORY_REG(Made{0})
"""


def _peak(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _fill_and_drain(count: int) -> None:
    session, types = geops.Session(), {"component_types": ["int32"]}
    queue, item = session.run("FIFOQueue", attrs=types), geops.tensor("int32 1")
    for _ in range(count):
        session.run("QueueEnqueue", queue | {"components": [item]})
    for _ in range(count):
        session.run("QueueDequeue", queue, types)


def _loop(count: int) -> Callable[[], None]:
    """The bundled loop, adding 2 where it doubled."""
    text = case_text(geops.load().graph_examples()["while_loop"]).replace("op: Mul", "op: Add")
    case = geops.parse_case(text.replace("int32 20", f"int32 {3 + 2 * count}"))

    def run() -> None:
        outcomes = list(geops.run_case(case, geops.Session()))
        assert outcomes[-1].outputs and outcomes[-1].outputs["y"] == 3 + 2 * count

    return run


def _generated_ops() -> Iterator[Row]:
    tables, sites = [], []
    for count in (16_000, 1600):
        with tempfile.TemporaryDirectory() as folder:
            for start in range(0, count, 100):
                text = "".join(map(_OP.format, range(start, start + 100)))
                Path(folder, f"made{start % 3000}_{start}.h").write_text(text)
            tables.append(whole_process([sys.executable, "-c", TABLES_SCRIPT, folder], 3))
            sites.append(
                whole_process([BIN / "geops", "site", "--source", folder, "--out", f"{folder}/out"])
            )
    for title, (large, small) in {"Tables": tables, "Site": sites}.items():
        yield timed(f"{title} of 16,000 generated ops against 1,600: time", large[0], small[0])
        yield sized(f"{title}: peak memory", large[1], small[1])


def growth() -> Iterator[Row]:
    yield from _generated_ops()
    long, short = (best_time(partial(_fill_and_drain, count), 3) for count in (20_000, 2000))
    yield timed("Filling and draining a queue, 20,000 items against 2,000: time", long, short)
    loops = _loop(10_000), _loop(1000)
    yield timed(
        "A loop of 10,000 iterations against 1,000: time",
        best_time(loops[0], 3),
        best_time(loops[1], 3),
    )
    yield sized("The loop: peak memory", _peak(loops[0]), _peak(loops[1]))
    ratios: dict[str, dict[str, float]] = {"time": {}, "peak memory": {}}
    for works in zip(workloads(10**7), workloads(10**6), strict=True):
        large, small = map(our_call, works)
        ratios["time"][works[0].op] = best_time(large, 3) / best_time(small, 5)
        ratios["peak memory"][works[0].op] = _peak(large) / _peak(small)
    for what, by_op in ratios.items():
        worst, mean = max(by_op, key=by_op.__getitem__), statistics.geometric_mean(by_op.values())
        yield Row(
            f"Kernels at ten million elements against a million: {what}, geometric mean",
            "",
            "",
            mean,
        )
        yield Row(f"The largest growth in {what} ({worst})", "", "", by_op[worst])
