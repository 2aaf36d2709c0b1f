"""The verdicts, which are about graph mode: ATC and GE."""

from typing import Literal

Verdict = Literal[
    "ai_core", "ai_core_cast", "graph_engine", "compile_time",
    "ai_cpu", "declared_only", "not_declared", "unknown",
]  # fmt: skip
# Each verdict in a few words, best first.
MEANINGS: dict[Verdict, str] = {
    "ai_core": "runs on AI Core",
    "ai_core_cast": "runs on AI Core after a cast",
    "graph_engine": "needs no kernel",
    "compile_time": "decided at compile time",
    "ai_cpu": "runs on AI CPU",
    "unknown": "unknown",
    "declared_only": "no kernel",
    "not_declared": "not a valid call",
}
MARKS: dict[Verdict, str] = {
    "ai_core": "core", "ai_core_cast": "cast", "graph_engine": "ge", "compile_time": "open",
    "ai_cpu": "cpu", "unknown": "?", "declared_only": "no", "not_declared": "-",
}  # fmt: skip
FAST: tuple[Verdict, ...] = ("ai_core", "ai_core_cast", "graph_engine")
RUNS: tuple[Verdict, ...] = (*FAST, "compile_time", "ai_cpu")
