import ast
import subprocess
import sys
from importlib.util import resolve_name

import pytest

from .support import ROOT

BELOW_ROOT = {"schema", "headers", "chips", "catalog", "runtime", "ops", "cases"}
MAY_IMPORT = {
    "schema": set(),
    "headers": {"schema"},
    "chips": {"schema"},
    "catalog": {"headers", "chips", "schema"},
    "runtime": {"schema"},
    "ops": {"runtime", "schema"},
    "cases": {"runtime", "schema"},
    "root": BELOW_ROOT,
    "site": BELOW_ROOT | {"root"},
    "playground": BELOW_ROOT | {"root"},
    "cli": BELOW_ROOT | {"root", "site", "playground"},
}


def layer(module):
    part = [*module.split("."), ""][1]
    return part if part in MAY_IMPORT else "root"


def imports(path):
    package = ".".join(path.relative_to(ROOT).parent.parts)
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            yield from (f"{module}.{alias.name}" for alias in node.names)


def test_imports_run_one_way():
    for path in (ROOT / "geops_catalog").rglob("*.py"):
        own = "cli" if path.stem == "__main__" else layer(".".join(path.relative_to(ROOT).parts))
        names = list(imports(path))
        used = {layer(name) for name in names if name.startswith("geops_catalog")}
        assert used <= MAY_IMPORT[own] | {own}, path
        assert not {name.split(".")[0] for name in names} & {"streamlit", "tensorflow", "torch"}


@pytest.mark.parametrize("op", ["Unique", "SparseAdd", "Gelu"])
def test_a_small_run_loads_no_large_library(tmp_path, op):
    script = f"""
import sys
import geops_catalog as geops, geops_catalog.cli
assert geops.load().examples({op!r})
print(*{{"pandas", "scipy", "mkdocs", "streamlit", "jinja2", "pyarrow"}} & set(sys.modules))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == ""
