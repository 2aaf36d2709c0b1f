"""Keeps a built site in the user's cache, so that a second `geops serve` starts at once."""

import hashlib
import os
import shutil
from importlib.metadata import version
from pathlib import Path

from platformdirs import user_cache_path

from ..catalog.catalog import Catalog
from ..files.folders import is_whole
from ..shipped import shipped_folder
from .build import build_site
from .options import Options

_SITES_KEPT = 3
_PACKAGE = Path(__file__).parent.parent


def kept_site(catalog: Catalog, options: Options, scratch: Path) -> Path:
    """The folder of a site that is up to date. `scratch` is for one that cannot be kept."""
    cache = user_cache_path("geops-catalog") / "sites"
    folder = cache / _fingerprint(catalog, options)
    # A user's kernel may import files that we cannot watch.
    if catalog.packs or not _make(cache):
        build_site(catalog, options, scratch)
        return scratch
    if is_whole(folder, "site"):
        options.progress("Reusing the site that was built before")
    else:
        options.progress("Building the site. A later start reuses it.")
        build_site(catalog, options, folder, force=True)
    folder.touch()
    sites = sorted(cache.glob("[!.]*"), key=lambda path: path.stat().st_mtime)
    for old in sites[:-_SITES_KEPT]:
        shutil.rmtree(old, ignore_errors=True)
    return folder


def _make(folder: Path) -> bool:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError:
        return False
    return os.access(folder, os.W_OK)


def _fingerprint(catalog: Catalog, options: Options) -> str:
    """Covers our own files, the theme, the options, and all that was read from the sources."""
    shipped = shipped_folder()
    own = [*_PACKAGE.rglob("*"), *(shipped / "docs").rglob("*"), shipped / "mkdocs.yml"]
    digest = hashlib.sha256()
    for path in sorted(path for path in own if path.is_file() and path.suffix != ".pyc"):
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    facts: list[object] = [
        version("mkdocs-material"),
        catalog.release,
        vars(options) | {"progress": None},
    ]
    for source in (source for source in catalog.sources if not source.bundled):
        facts += [dict(source.ops), source.findings]
        facts += [source.stores.coverage, dict(source.stores.ops)] if source.stores else []
    digest.update(ascii(facts).encode())
    return digest.hexdigest()[:20]
