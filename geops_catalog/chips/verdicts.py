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
# Each verdict's letter, which chooses its colour, and its word. The last two are a node's.
LOOKS = {
    "ai_core": ("a", "Core"), "ai_core_cast": ("k", "Cast"), "graph_engine": ("g", "GE"),
    "compile_time": ("t", "Open"), "ai_cpu": ("c", "CPU"), "declared_only": ("o", "No"),
    "not_declared": ("n", "–"), "unknown": ("u", "?"),
    "no_parser": ("o", "No parser"), "folded": ("g", "Folded"),
}  # fmt: skip
FAST: tuple[Verdict, ...] = ("ai_core", "ai_core_cast", "graph_engine")
RUNS: tuple[Verdict, ...] = (*FAST, "compile_time", "ai_cpu")
