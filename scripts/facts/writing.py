"""Writes a file of facts, with where they were read."""

import subprocess
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from geops_catalog.files.fact_files import fact_file
from geops_catalog.readers.bundled import DATA

OPERATOR_REPOSITORIES = ("ops-math", "ops-nn", "ops-cv", "ops-transformer")


def origin(repository: str, checkout: Path) -> dict[str, str]:
    commit = subprocess.check_output(["git", "-C", checkout, "rev-parse", "HEAD"], text=True)
    return {"repository": repository, "commit": commit.strip()}


def operator_origins(folder: Path) -> list[dict[str, str]]:
    return [origin(f"hicann/{name}", folder / name) for name in OPERATOR_REPOSITORIES]


def write_facts(
    name: str, facts: Mapping[str, Any], sources: list[dict[str, str]], **notes: Any
) -> None:
    path = DATA / f"{name}.json"
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(fact_file(dict(sorted(facts.items())), sources=sources, **notes))
    click.echo(f"{name}: {len(facts):,} entries")
