"""Runs atheris on each target. Inputs that it finds, and any that crash, go in .cache/fuzz/."""

import subprocess
import sys
from functools import partial
from pathlib import Path

import atheris
import click


def fuzz(name, seconds):
    with atheris.instrument_imports(include=["geops_catalog"]):
        from . import targets

        seeds = targets.seeds(name)
    corpus = Path(".cache/fuzz", name)
    corpus.mkdir(parents=True, exist_ok=True)
    for number, seed in enumerate(seeds):
        (corpus / f"seed{number}").write_bytes(seed)
    options = [f"-max_total_time={seconds}", "-timeout=20", "-max_len=8192", "-verbosity=0"]
    options += [f"-artifact_prefix={corpus}-", "-print_final_stats=1"]
    atheris.Setup([sys.argv[0], str(corpus), *options], partial(targets.feed, name))
    atheris.Fuzz()


@click.command()
@click.argument("name", required=False)
@click.option("--seconds", default=300)
def main(name, seconds):
    if name:
        fuzz(name, seconds)
    from .targets import TARGETS

    for target in TARGETS:
        click.echo(f"Fuzzing {target}")
        command = [sys.executable, "-m", "tests.fuzz.run", target, f"--seconds={seconds}"]
        subprocess.run(command, check=True)


if __name__ == "__main__":
    main()
