"""Where app/, docs/ and mkdocs.yml are."""

from pathlib import Path


def shipped_folder() -> Path:
    """The checkout that the package was imported from, or the copies inside a wheel."""
    package = Path(__file__).resolve().parent
    copies = package / "_shipped"
    return copies if copies.is_dir() else package.parent
