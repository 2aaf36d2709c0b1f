"""Turns a catalog into pages, scripts and data, for any builder."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from ..catalog.addresses import slugs
from ..catalog.catalog import Catalog, bundled
from ..catalog.diff import diff
from ..catalog.families import FAMILIES
from ..catalog.op_page import OpPage
from . import data
from .chip_tables import chip_tables
from .examples import show
from .markup import render
from .options import Options
from .runner_files import runner_files, runs_in_page

ASSETS = Path(__file__).parent / "assets"


def pages(catalog: Catalog, options: Options | None = None) -> dict[str, str | bytes]:
    """The content of each generated file, by its path among the docs."""
    options = options or Options()
    files: dict[str, str | bytes] = dict(runner_files(catalog, options)) if options.runner else {}
    op_pages = [OpPage(catalog, name) for name in sorted(catalog, key=str.lower)]
    files.update(_markdown(catalog, op_pages, options))
    files.update(data.matrix_files(catalog))
    files["catalog.json"] = data.catalog_json(catalog, op_pages)
    files["llms.txt"] = data.llms_text(catalog, options.site_url)
    return files | {f"assets/{path.name}": path.read_bytes() for path in ASSETS.iterdir()}


def _markdown(
    catalog: Catalog, op_pages: list[OpPage], options: Options
) -> Iterator[tuple[str, str]]:
    """Each page is its folder's index, so a relative link means the same to every builder."""
    families: dict[str, list[OpPage]] = {family: [] for family in FAMILIES}
    for op_page in op_pages:
        families.setdefault(catalog.family(op_page.op.name), []).append(op_page)
    families = {family: members for family, members in families.items() if members}
    paths, family_paths = slugs(catalog), slugs(families)
    page = partial(render, catalog=catalog, options=options, paths=paths, family_paths=family_paths)
    runnable = [op_page for op_page in op_pages if op_page.runnable]
    options.progress(f"Writing {len(op_pages):,} op pages, and running their examples")
    for op_page in op_pages:
        name = op_page.op.name
        examples = [show(catalog, case, name) for case in catalog.examples(name)]
        chips = catalog.stores and chip_tables(catalog.stores, name)
        own = replace(options, runner=options.runner and runs_in_page(catalog, name))
        content = page(
            "op", root="../../", ref=op_page, examples=examples, chips=chips, options=own
        )
        yield f"ops/{paths[name]}/index.md", content
    for family, members in families.items():
        content = page("family", root="../../", family=family, members=members)
        yield f"families/{family_paths[family]}/index.md", content
    first = [show(catalog, case, "Unique") for case in catalog.examples("Unique")[:1]]
    yield "index.md", page("home", root="", families=families, runnable=runnable, first=first)
    core = bundled("core")
    graphs = {name: show(catalog, case) for name, case in catalog.graph_examples().items()}
    overviews: dict[str, dict[str, object]] = {
        "families": {"families": families},
        "matrix": {},
        "graphs": {"graphs": graphs},
        "conformance": {"runnable": runnable},
        "changes": {"changes": options.changes or diff(core, bundled("cann-8.1"), core)},
        "faults": {"findings": catalog.all_findings},
    }
    for name, context in overviews.items():
        yield f"{name}/index.md", page(name, root="../", **context)
