"""The `geops` command."""

import os
import sys
import warnings

import click

from .. import __version__
from ..cases.values import BadValue
from ..model.errors import GeopsError, OpError
from . import browse, chips, compare, golden, publish, releases, run
from .console import note

NO, WRONG_USAGE = 1, 2


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(__version__, prog_name="geops")
def geops() -> None:
    """Reference, dtype matrix and playground for the operators of Ascend's Graph Engine.

    Exit status: 0 fine, 1 the answer is no, 2 wrong usage or an unreadable source.
    """


for module in (browse, chips, compare, golden, publish, releases, run):
    for command in module.COMMANDS:
        geops.add_command(command)


def main() -> None:
    warnings.showwarning = lambda message, *_, **__: note(f"warning: {message}")
    try:
        geops()
    except GeopsError as error:
        note(f"error: {error}")
        refused = isinstance(error, OpError) and not isinstance(error, BadValue)
        sys.exit(NO if refused else WRONG_USAGE)
    except (OSError, MemoryError) as error:
        note(f"error: {str(error) or 'out of memory'}")
        # Python would try to flush a full or closed stdout again as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(WRONG_USAGE)
