"""The runner's Python side. It runs under Pyodide, with NumPy and nothing else."""

import json
import warnings
from typing import Any

from ..cases.model import Case
from ..cases.report import case_lines
from ..cases.runner import run_case
from ..ops import find_kernel
from ..runtime.binding import Library
from ..runtime.files import Files
from ..runtime.session import BaseSession
from ..schema.definitions import OpDef
from ..schema.errors import GeopsError, MissingLibrary, UnknownName
from ..schema.limits import Limits


class Runner:
    def __init__(self, setup: str) -> None:
        self._ops: dict[str, Any] = json.loads(setup)["ops"]
        self._library = Library(
            self._define,
            lambda op: find_kernel(op, *self._ops[op]["place"]),
            lambda op: self._ops[op]["rules"],
        )

    def _define(self, op: str) -> OpDef:
        if op not in self._ops:
            raise UnknownName(f"{op} has no kernel here")
        return OpDef.from_facts(self._ops[op]["facts"])

    def run(self, case_json: str) -> str:
        """The result as JSON. `missing` says that the run needs a library that we lack."""
        session = BaseSession(self._library, Limits().for_playground(), Files())
        try:
            case = Case.from_data(json.loads(case_json))
            with warnings.catch_warnings(action="ignore"):
                outcomes = list(run_case(case, session))
        except GeopsError as error:
            return json.dumps({"text": str(error), "refused": True, "missing": False})
        result = {
            "text": "\n".join(case_lines(case, outcomes)),
            "refused": bool(outcomes[-1].error),
            "as_expected": all(outcome.ok for outcome in outcomes),
            "missing": any(isinstance(outcome.error, MissingLibrary) for outcome in outcomes),
        }
        return json.dumps(result)
