"""Commands that test a device: golden, compare."""

import sys
from pathlib import Path

import click

from ..api import Session
from ..cases.golden.compare import Judgement, compare
from ..cases.golden.manifest import read_golden
from ..cases.golden.rules import DEFAULT_RULE, RULES
from ..cases.golden.writing import golden_files
from ..cases.storage import read_case
from ..files.folders import staged_folder
from ..model.limits import Limits, check_bytes
from .console import (
    aligned,
    format_option,
    load_catalog,
    note,
    say,
    say_json,
    source_option,
    unique_pairs,
)


@click.command()
@click.argument("file", type=click.Path(path_type=Path), metavar="CASE.yaml")
@click.option("--out", required=True, type=click.Path(path_type=Path), metavar="DIR")
@click.option("--force", is_flag=True, help="Overwrite existing files.")
@source_option
@format_option()
def golden(file: Path, out: Path, force: bool, sources: tuple[str, ...], style: str) -> None:
    """Write a case's inputs and outputs as .bin and .npy, with a manifest."""
    case, catalog = read_case(file), load_catalog(sources)
    written = []
    with staged_folder(out, "golden", update=False, force=force) as folder:
        for name, content in golden_files(case, lambda: Session(catalog, folder=file.parent)):
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(content)
            written.append(str(out / name))
            if name.endswith("/manifest.json"):
                note(f"Computed {name.partition('/')[0]}")
    if style == "json":
        say_json({"files": written})
    else:
        say("\n".join(written))


@click.command("compare")
@click.argument("folder", type=click.Path(path_type=Path), metavar="DIR")
@click.argument("outputs", nargs=-1, metavar="OUTPUT=FILE...")
@click.option(
    "--rule",
    type=click.Choice(list(RULES), case_sensitive=False),
    default=DEFAULT_RULE,
    show_default=True,
)
@click.option("--only", is_flag=True, help="Judge only the outputs that are given.")
@source_option
@format_option()
def compare_outputs(
    folder: Path,
    outputs: tuple[str, ...],
    rule: str,
    only: bool,
    sources: tuple[str, ...],  # noqa: ARG001
    style: str,
) -> None:
    """Judge a device's outputs against golden files, which need no source."""
    limit = Limits.from_environment().run_bytes
    files = unique_pairs(outputs, "y=out.bin")
    given = {name: (file, _content(Path(file), limit)) for name, file in files.items()}
    result = compare(read_golden(folder, limit), given, rule, only)
    if style == "json":
        say_json(result.to_json())
    else:
        say(f"{'FAIL' if result.cause else 'PASS'} under the {rule} rule")
        for judgement in result.outputs:
            say("\n".join(_judgement_lines(judgement)))
    if result.cause:
        missing = "no file was given" in result.cause
        note(f"error: {result.cause}" + ". Give it, or add --only." * missing)
    sys.exit(int(bool(result.cause)))


def _content(path: Path, limit: int) -> bytes | OSError:
    try:
        check_bytes(str(path), path.expanduser().stat().st_size, limit)
        return path.expanduser().read_bytes()
    except OSError as error:
        return error


def _judgement_lines(item: Judgement) -> list[str]:
    lines = [f"{item.output}: {'pass' if item.passed else 'fail'}: {item.reason}"]
    if item.statistics:
        figures = (
            f"{name.replace('_', ' ')} {value:.3g}" for name, value in item.statistics.items()
        )
        lines.append(f"  {item.off:,} of {item.compared:,} elements are off; {', '.join(figures)}")
    lines += [f"  where: {cluster}" for cluster in item.clusters]
    worst = [
        (row["index"], row["actual"], row["golden"], f"{row['error'] or float('inf'):.3g}")
        for row in item.worst
    ]
    return lines + (
        aligned([("index", "actual", "golden", "error"), *worst], "  ") if worst else []
    )


COMMANDS = (golden, compare_outputs)
