"""Rewrites ops/signatures/ from upstream headers. Only facts are kept, never their words."""

import json
from dataclasses import replace
from pathlib import Path

import click

from geops_catalog.catalog.bundled import SIGNATURES, release_text
from geops_catalog.catalog.descriptions import descriptions
from geops_catalog.catalog.families import family_of
from geops_catalog.catalog.sources import Source, load_headers
from geops_catalog.schema.dtypes import NEWEST_SETS, OLDEST_SETS

FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)


def write_release(source: Source, names: list[str]) -> None:
    findings = [replace(f, file=Path(f.file).name) for f in source.findings if f.op in names]
    text = release_text([source.ops[name] for name in sorted(names)], findings)
    (SIGNATURES / f"{source.release}.json").write_text(text, "utf-8")
    click.echo(f"{source.release}: {len(names)} ops")


@click.command()
@click.option("--core", type=FOLDER, help="The five core headers.")
@click.option("--v260", type=FOLDER, help="The ops folder of upstream v2.6.0.")
def main(core: Path | None, v260: Path | None) -> None:
    if core:
        source = load_headers(core, "core", OLDEST_SETS)
        write_release(source, list(source.ops))
    if v260:
        source = load_headers(v260, "v2.6.0", NEWEST_SETS)
        write_release(source, list(descriptions()))
        families: dict[str, list[str]] = {}
        for name, op in sorted(source.ops.items()):
            families.setdefault(family_of(op), []).append(name)
        grouped = {family: " ".join(names) for family, names in sorted(families.items())}
        (SIGNATURES / "families.json").write_text(json.dumps(grouped, indent=0) + "\n", "utf-8")


if __name__ == "__main__":
    main()
