"""Rewrites geops_catalog/data from upstream's files: python -m scripts.bundle_facts --help"""

from pathlib import Path

import click

from geops_catalog.model.dtypes import NEWEST_SETS, OLDEST_SETS
from geops_catalog.readers.bundled import bundled_prototypes
from geops_catalog.readers.definitions import read_definitions
from geops_catalog.readers.sources import load_source

from .facts.prototypes import read_operators, write_prototypes
from .facts.writing import operator_origins, origin

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_GRAPHENGINE = "mindspore-ai/graphengine"


@click.command()
@click.option("--core", type=FOLDER, help="The five core headers.")
@click.option("--v260", type=FOLDER, help="The ops folder of graphengine v2.6.0.")
@click.option("--cann", type=FOLDER, help="The 8.1.RC1 folder in leideng/CANN-8.1.RC1.")
@click.option("--operators", type=FOLDER, help="A folder with Huawei's four ops-* repositories.")
def main(core: Path | None, v260: Path | None, cann: Path | None, operators: Path | None) -> None:
    """Rewrites the facts of each source that is given."""
    if core:
        found = read_definitions(core, "core", OLDEST_SETS)
        write_prototypes("core", found.ops, found.findings, [{"headers": "the five core headers"}])
    if v260:
        found = read_definitions(v260, "v2.6.0", NEWEST_SETS)
        # As released, it holds only the ops that had a kernel then.
        kept = {name: found.ops[name] for name in bundled_prototypes("v2.6.0")}
        source = {"repository": _GRAPHENGINE, "tag": "v2.6.0"}
        write_prototypes("v2.6.0", kept, found.findings, [source])
    if cann:
        install, sources = load_source(cann), [origin("leideng/CANN-8.1.RC1", cann)]
        write_prototypes("cann-8.1", install.ops, install.findings, sources)
    if operators:
        found = read_operators(operators)
        write_prototypes("cann-9", found.ops, found.findings, operator_origins(operators))


if __name__ == "__main__":
    main()
