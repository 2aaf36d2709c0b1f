import re
import subprocess

import pytest

import geops_catalog as geops
from geops_catalog.catalog.catalog import bundled
from geops_catalog.readers.packs import built_in_pack
from geops_catalog.site import Options
from geops_catalog.site.build import build_site

from ..browser.driver import MISRANKED, chromium, hosted
from ..support import ROOT, broken_links
from .test_repositories import REPOSITORIES

CHANGED = """Batch UniqueWithCountsExt2 Const Constant ExpandDims Squeeze Size Shape ShapeN
TensorArray TensorArrayConcat TensorArrayGather BarrierInsertMany BarrierTakeMany
AccumulatorApplyGradient AccumulatorTakeGradient""".split()


@pytest.mark.parametrize(
    ("name", "counts"),
    [("CORE", [148, 462, 266]), ("V260", [1600, 6669, 3246]), ("OLDEST", [712]), ("CANN", [1641])],
)
def test_a_release_loads_whole(real, name, counts):
    catalog = geops.load(real(name))
    assert [len(catalog.ops), len(catalog.ports), len(catalog.attrs)][: len(counts)] == counts
    assert catalog.errors == []


def test_the_oldest_release_defines_one_op_twice(real):
    findings = geops.load(real("OLDEST")).findings
    assert findings.query("code == 'duplicate-op'")["op"].tolist() == ["Scale"]


def test_the_bundled_releases_match_their_headers(real):
    assert geops.diff(bundled("v2.6.0"), geops.load(real("V260"))).changed == {}
    core = geops.diff(bundled("core"), geops.load(real("CORE")))
    assert not core.added and not core.breaking
    later = r"(in|out)put \w+ gains (bfloat16|complex32|bfloat16, complex32)"
    assert all(re.fullmatch(later, row["change"]) for row in core.rows())


def test_what_v260_broke_among_the_core_ops(real):
    result = geops.diff(geops.load(real("CORE")), geops.load(real("V260")))
    assert sorted(result.breaking_ops) == sorted(CHANGED)
    assert "reordered" in str(result.changed["Batch"])


@pytest.mark.parametrize("name", ["V260", "CANN"])
def test_every_kernel_binds_and_runs(real, name):
    catalog = geops.load(real(name))
    ours = [
        op for op in bundled("v2.6.0" if name == "V260" else "cann-8.1") if op in built_in_pack()
    ]
    assert [op for op in ours if not catalog.examples(op)] == []
    assert [op for op in ours if catalog.library[op].unknown_attrs] == []
    assert geops.diff(catalog, geops.load(real(name))).rows() == []


@pytest.mark.parametrize("name", ["V260", "CANN"])
def test_the_site_builds_with_every_link_and_search(real, name, tmp_path):
    catalog = geops.load(real(name))
    build_site(catalog, Options(), tmp_path / "site")
    assert len(list((tmp_path / "site/ops").iterdir())) == len(catalog.all_names)
    assert broken_links(tmp_path / "site") == []
    with hosted(tmp_path / "site") as address, chromium() as browser:
        page = browser.new_page()
        page.goto(address)
        assert page.evaluate(MISRANKED, list(catalog)) == []


def test_no_upstream_sentence_is_in_the_project(real):
    def phrases(text):
        words = re.findall(r"[a-z]{2,}", re.sub(r"\w*[\d_]\w*", " ", text.lower()))
        return {" ".join(words[i : i + 8]) for i in range(len(words) - 7)}

    catalogs = [geops.load(real(name)) for name in ("CORE", "V260", "CANN")]
    catalogs += [geops.load(real("OPERATORS") / name, warn=print) for name in REPOSITORIES]
    upstream = set().union(*(phrases(op.comment.text) for c in catalogs for op in c.values()))
    tracked = subprocess.check_output(
        ["git", "ls-files", "*.py", "*.yaml", "*.md", "*.tsv"], cwd=ROOT, text=True
    )
    names = [name for name in tracked.split() if (ROOT / name).exists()]
    shared = {name: phrases((ROOT / name).read_text("utf-8")) & upstream for name in names}
    assert {name: found for name, found in shared.items() if found} == {}
