"""Commands about chips: check, explain."""

import sys
from dataclasses import fields
from typing import BinaryIO

import click

from ..chips.verdicts import MEANINGS, signature_text
from ..files.text import decode
from ..porting.explain import Explanation, explain
from ..porting.logs import read_log
from .console import (
    format_option,
    load_catalog,
    note,
    say,
    say_json,
    say_rows,
    source_option,
    split_commas,
    unique_pairs,
)


@click.command()
@click.argument("op")
@click.argument("ports", nargs=-1, metavar="[PORT=DTYPE]...")
@click.option("--chip", required=True, help="A name such as Ascend910B3, or a store's.")
@click.option(
    "--require",
    "accepted",
    multiple=True,
    type=click.Choice(["ai_core", "compile_time", "ai_cpu", "declared_only"]),
    help="Exit 1 unless the verdict is this one. Repeatable.",
)
@source_option
@format_option()
def check(
    op: str,
    ports: tuple[str, ...],
    chip: str,
    accepted: tuple[str, ...],
    sources: tuple[str, ...],
    style: str,
) -> None:
    """Say where a whole or partial signature runs."""
    given = unique_pairs(split_commas(ports), "x=bf16")
    result = load_catalog(sources).check(op, given, chip)
    if style == "json":
        say_json(vars(result))
    else:
        say(f"{result.verdict}: {' '.join([op, *ports])} on {chip} (store {result.store})")
        say(f"{MEANINGS[result.verdict][0].upper()}{MEANINGS[result.verdict][1:]}. {result.reason}")
        if result.nearest:
            say("Nearest signatures on AI Core:" if given else "Signatures on AI Core:")
            say("\n".join(f"  {signature_text(signature)}" for signature in result.nearest))
    sys.exit(int(bool(accepted) and result.verdict not in accepted))


@click.command("explain")
@click.argument("log", type=click.File("rb"))
@click.option("--chip", help="The chip that was compiled for, if the log does not say.")
@source_option
@format_option("csv")
def explain_log(log: BinaryIO, chip: str | None, sources: tuple[str, ...], style: str) -> None:
    """Explain the op errors in an ATC or GE log. A dash reads standard input."""
    rows = explain(load_catalog(sources), read_log(decode(log.read(), lossy=True)), chip)
    if style != "text":
        say_rows(list(map(vars, rows)), [field.name for field in fields(Explanation)], style)
    elif rows:
        say("\n\n".join("\n".join(_explanation_lines(row)) for row in rows))
    if not rows:
        note("The log holds no op error that geops knows.")


def _explanation_lines(row: Explanation) -> list[str]:
    title = row.op + (f" ({', '.join(row.codes)})" if row.codes else "")
    return [title, *(f"  {line}" for line in row.lines())]


COMMANDS = (check, explain_log)
