"""The product works from outside the checkout, as a wheel and as a git+ install."""

import shutil
import site
import subprocess
import sys
import venv
from urllib.request import urlopen

import pytest

from .support import ROOT, serving
from .test_docs import follow

APP = """
from streamlit.testing.v1 import AppTest
from geops_catalog.playground import jobs
from geops_catalog.shipped import shipped_folder

if __name__ == "__main__":
    app = AppTest.from_file(shipped_folder() / "app/streamlit_app.py", default_timeout=300)
    app.query_params["op"] = "Unique"
    (step,) = app.run().session_state.answers[jobs.run][1].steps.values()
    print(shipped_folder(), app.exception, step.outputs[0].literal)
"""


def run(*command, **options):
    return subprocess.check_output(list(map(str, command)), text=True, **options)


@pytest.fixture(params=["wheel", "git"])
def environment(request, tmp_path):
    """A new environment with the product in it. It borrows only the dependencies of ours."""
    source = tmp_path / "source"
    shutil.copytree(
        ROOT,
        source,
        ignore=shutil.ignore_patterns(".venv*", ".git", ".*cache", "__pycache__", "tests"),
    )
    if request.param == "wheel":
        run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", source)
        (target,) = (tmp_path / "dist").glob("*.whl")
    else:
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.com"]
        for command in ("init -q", "add .", "commit -qm copy"):
            run("git", *identity, *command.split(), cwd=source)
        target = f"git+{source.as_uri()}"
    venv.create(tmp_path / "env", symlinks=True)
    python = tmp_path / "env/bin/python"
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--quiet", target)
    (packages,) = (tmp_path / "env/lib").glob("*/site-packages")
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()))
    shutil.rmtree(source)
    return tmp_path / "env/bin"


def test_the_installed_product_runs_and_serves(environment, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONPATH", raising=False)
    follow(ROOT / "docs/manual/own-op.md", tmp_path, programs=environment)
    assert "AI Core" in run(environment / "geops", "check", "Mul", "int64", "--chip", "310P3")
    assert "[4, 7]" in run(
        environment / "geops", "run", "Unique", "-i", "x=int32 [4, 4, 7]", cwd=tmp_path
    )
    (tmp_path / "visit.py").write_text(APP)
    printed = run(environment / "python", "visit.py", cwd=tmp_path)
    assert "_shipped" in printed and "ElementList()" in printed and "int32 [7, 2, 5]" in printed
    with serving("--source", "core", program=environment / "geops", cwd=tmp_path) as (
        _,
        pages,
        playground,
    ):
        assert f"{playground}?op=Unique" in urlopen(f"{pages}ops/Unique/").read().decode()
        assert urlopen(f"{pages}images/sparse.svg").status == urlopen(playground).status == 200
