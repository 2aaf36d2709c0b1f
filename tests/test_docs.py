"""Runs every example of the manual, a page at a time, in an empty folder."""

import doctest
import os
import re
import runpy
import subprocess

import pytest

import geops_catalog as geops
from geops_catalog.catalog.catalog import bundled
from geops_catalog.runtime.decorator import KERNELS

from .support import BIN, ROOT, write

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r'^```(\w+)(?: title="(.+)")?\n((?s:.*?))^```$', re.MULTILINE)
# These make an environment or serve for ever. test_install.py and .ci/run cover them.
SET_UP = {"make serve", "make test", "pip install ."}


def shell(command, install):
    path = f"{BIN}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "PYTHONUNBUFFERED": "1"}
    environment |= {"ASCEND_HOME_PATH": str(install)} if "--source cann" in command else {}
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    done = subprocess.run(["bash", "-c", command], env=environment, **options)
    return done.stdout + f"[exit status {done.returncode}]\n" * bool(done.returncode)


def check_console(text, install):
    for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", text, re.MULTILINE):
        got = shell(command, install)
        assert doctest.OutputChecker().check_output(expected, got, doctest.ELLIPSIS), (
            f"$ {command}\n{got}"
        )
        assert ("[exit status" in got) == ("[exit status" in expected), got


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)
def test_examples_of_a_page(page, tmp_path, monkeypatch, install):
    monkeypatch.chdir(tmp_path)
    source, names = page.read_text("utf-8"), {}
    blocks = BLOCK.findall(source)
    assert 2 * len(blocks) == source.count("```")
    for language, title, text in blocks:
        if title:
            write(tmp_path / title, text)
        if language == "console":
            check_console(text, install)
        elif language == "pycon":
            test = doctest.DocTestParser().get_doctest(text, names, page.name, None, 0)
            assert doctest.DocTestRunner().run(test, clear_globs=False).failed == 0
            names = test.globs
        elif language == "yaml":
            assert "[exit status" not in shell(f"geops run {title}", install)
        elif language == "sh":
            assert {line.split("#")[0].strip() for line in text.splitlines()} <= SET_UP
        elif title == "kernel.py":
            monkeypatch.setitem(KERNELS, "ListDiff", bundled().library["ListDiff"].kernel)
            runpy.run_path(title)
            assert len(geops.load().examples("ListDiff")) >= 2
        else:
            assert re.search(rf"^\$ .*{re.escape(title or '?')}", source, re.MULTILINE)


def test_the_manual_lists_every_limit():
    text = (ROOT / "docs/manual/limits.md").read_text("utf-8")
    assert set(re.findall(r"GEOPS_MAX_(\w+)", text)) == set(map(str.upper, vars(geops.Limits())))
