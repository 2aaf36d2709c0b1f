import json
import os
import subprocess

import pytest
from geops_catalog.catalog.descriptions import descriptions

import geops_catalog as geops
from geops_catalog.catalog.catalog import bundled
from geops_catalog.site import Options, pages, runner_files

from .support import BIN, ROOT, Page, broken_links, contents, reg_op, unary, write

SECTIONS = (
    "what-it-does signature inputs outputs attributes constraints examples "
    "tensorflow-counterpart related-ops release faults-in-its-header"
).split()
HOSTILE = [
    "<script>alert(1)</script> </div> <img src=x onerror=alert(2)>",
    "**bold** [link](http://example.com) ![image](http://example.com/a.png) `code` &amp;",
    "{{ config }} {% raw %} {: .wide}",
    "```", "# heading", '--8<-- "mkdocs.yml"', "```", "!!! note", "[TOC]",
]  # fmt: skip


def build(folder, *arguments):
    command = [BIN / "geops", "site", "--out", folder, *arguments]
    subprocess.run(command, check=True, capture_output=True)
    return folder


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """As a contributor builds it, with plain MkDocs."""
    out = tmp_path_factory.mktemp("site")
    command = [BIN / "mkdocs", "build", "--strict", "--site-dir", out]
    subprocess.run(command, cwd=ROOT, check=True, capture_output=True)
    return out


def test_every_op_has_the_same_sections_and_all_its_words(site):
    for op in bundled():
        page = Page(site / "ops" / op / "index.html")
        assert page.ids >= {*SECTIONS, "conformance"}, op
        assert "not checked on Ascend hardware" in page.text and "<code>" not in page.text
        described = descriptions()[op]
        differences = described["checked"].get("differences", {}).values()
        for line in (described["summary"], *described.get("constraints", ()), *differences):
            assert line.replace("`", "") in page.text, op


def test_pages_show_real_results_and_what_changed(site):
    assert "out: int32 [7, 7, 5]" in Page(site / "ops/ListDiff/index.html").text
    assert "the outputs are reordered" in Page(site / "ops/Batch/index.html").text
    assert "qint8" in Page(site / "ops/ReduceSum/index.html").text.partition("Unsupported")[2]
    assert "../../images/formats.svg" in Page(site / "ops/TransData/index.html").links


def test_no_link_is_broken_and_none_leads_to_an_unconfigured_playground(site):
    assert broken_links(site) == []
    assert not any("?op=" in link for link in Page(site / "ops/Unique/index.html").links)


def test_machine_readable_files_list_every_op(site):
    assert {op["op"] for op in json.loads((site / "catalog.json").read_bytes())["ops"]} == set(
        bundled()
    )
    assert all(f"(ops/{op}/)" in (site / "llms.txt").read_text() for op in bundled())


def test_the_written_out_pages_build_with_zensical(tmp_path):
    build(tmp_path, "--markdown")
    subprocess.run([BIN / "zensical", "build"], cwd=tmp_path, check=True, capture_output=True)
    for op in bundled():
        assert Page(tmp_path / "site/ops" / op / "index.html").ids >= set(SECTIONS)
    assert broken_links(tmp_path / "site") == []


def test_a_headers_text_stays_text(tmp_path):
    comment = "\n".join(f"* {line}" for line in ["@brief " + HOSTILE[0], *HOSTILE[1:]])
    comment += f"\n* @par Attributes:\n* @li mode: {HOSTILE[0]}"
    text = f"/* Copyright of the test. {HOSTILE[0]} */\n"
    text += reg_op("_Brew_", f'ATTR(mode, String, "{HOSTILE[0]}")', comment=comment)
    source = write(tmp_path / "<img src=x>" / "<img src=x>.h", text + "REG_OP(Spill)\n").parent
    site = build(tmp_path / "site", "--source", source, "--diff-from", "core")
    page = Page(site / "ops/_Brew_/index.html")
    assert all(line in page.text for line in HOSTILE)
    assert "Copyright of the test" in page.text and "partly broken" in page.text
    for path in site.rglob("*.html"):
        built = Page(path)
        assert not any("example.com" in link or link == "x" for link in built.links), path
        assert "<script>alert" not in path.read_text()
    assert not any(os.fsencode(tmp_path) in content for content in contents(site).values())


def test_names_that_differ_by_case_get_separate_pages(tmp_path):
    source = write(tmp_path / "ops.h", unary("BinCount") + unary("Bincount") + unary("Brew"))
    paths = {path for path in pages(geops.load(source)) if path.startswith("ops/")}
    assert paths == {f"ops/{name}/index.md" for name in ("BinCount", "Bincount-2", "Brew")}


def test_an_installs_pages_show_chips_and_badges(install):
    files = pages(geops.load(install), Options(playground_url="https://example.com/play/"))
    assert "ND, NC1HWC0" in files["ops/Knead/index.md"]
    assert "decided at compile time" in files["ops/Add/index.md"]
    assert "deprecated" in files["ops/Roll/index.md"] and "ops/Knead/" in files["ops/Roll/index.md"]
    assert "https://example.com/play/?op=Abs" in files["ops/Abs/index.md"]


def test_the_runner_says_what_to_install_and_checks_what_it_gets(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    wrong = runner_files.Download("a.tgz", "0" * 64, ("touch", "a.tgz"), "")
    with pytest.raises(geops.SourceError, match="pinned checksum"):
        runner_files.fetch(wrong, Options())
    monkeypatch.setenv("PATH", "")
    with pytest.raises(geops.SourceError, match=r"needs npm.*install Node\.js"):
        pages(bundled(), Options(runner=True))
