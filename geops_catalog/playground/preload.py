"""Imported once by the process that workers are forked from, so that each starts warm."""

from ..catalog.catalog import bundled
from . import jobs  # noqa: F401

for _op in bundled():
    bundled().is_runnable(_op)
