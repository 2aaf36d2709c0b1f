"""The generated part of the site."""

from .generate import pages
from .options import Options

__all__ = ["Options", "pages"]
