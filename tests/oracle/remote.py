"""Runs reference functions in a subprocess, because TensorFlow can abort on bad input.

The subprocess imports its framework once, then forks a worker, and another when that one dies.
"""

import importlib
import os
import pickle
import signal
import subprocess
import sys
import traceback
from dataclasses import dataclass
from functools import cache
from pathlib import Path

MODULES = {"tensorflow": "tensorflow", "pytorch": "torch", "onnx": "onnx.reference"}
QUIET = {
    "TF_CPP_MIN_LOG_LEVEL": "3",
    "TF_ENABLE_ONEDNN_OPTS": "0",
    "TF_NUM_INTRAOP_THREADS": "1",
    "OMP_NUM_THREADS": "1",
    "OPENBLAS_NUM_THREADS": "1",
}


@dataclass
class Aborted:
    """The framework killed its process, or hung."""

    status: int


@cache
def _server(framework):
    return subprocess.Popen(
        [sys.executable, "-c", f"from {__name__} import serve; serve({framework!r})"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        cwd=Path(__file__).parents[2],
        env=os.environ | QUIET,
    )


def call(framework, function, *arguments):
    """`function` is a module-level function, or a partial of one."""
    if framework == "definition":
        return function(*arguments)
    server = _server(framework)
    pickle.dump(pickle.dumps((function, arguments)), server.stdin)
    server.stdin.flush()
    try:
        failed, answer = pickle.load(server.stdout)
    except EOFError:
        raise RuntimeError(f"{MODULES[framework]} cannot be imported; run `make oracle`") from None
    if failed:
        raise RuntimeError(f"the reference itself failed:\n{answer}")
    return answer


def serve(framework):
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    importlib.import_module(MODULES[framework])
    if framework == "pytorch":
        _trace_torch_calls()
    while True:
        if not os.fork():
            _work(answers)
        if not (status := os.wait()[1]):
            os._exit(0)
        pickle.dump((False, Aborted(status)), answers)
        answers.flush()


def _trace_torch_calls():
    """Leaves a frame in the traceback of each error that PyTorch's own code raises."""
    from torch.overrides import TorchFunctionMode

    class Traced(TorchFunctionMode):
        def __torch_function__(self, function, types, arguments=(), keywords=None):
            return function(*arguments, **keywords or {})

    Traced().__enter__()


def _work(answers):
    while True:
        try:
            request = pickle.load(sys.stdin.buffer)
        except EOFError:
            os._exit(0)
        signal.alarm(120)
        try:
            function, arguments = pickle.loads(request)
            answer = pickle.dumps((False, function(*arguments)))
        except Exception:
            answer = pickle.dumps((True, traceback.format_exc()))
        signal.alarm(0)
        answers.write(answer)
        answers.flush()
