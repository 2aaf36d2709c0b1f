"""What a site is built with, besides its catalog."""

from collections.abc import Callable
from dataclasses import dataclass

from ..catalog.diff import Diff


@dataclass(frozen=True)
class Options:
    playground_url: str = ""
    site_url: str = ""
    runner: bool = False
    # For the page of changes; by default, those between the bundled releases.
    changes: Diff | None = None
    progress: Callable[[str], None] = lambda _: None
