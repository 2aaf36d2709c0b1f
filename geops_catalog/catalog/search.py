"""Finds ops by name, part of a name, another framework's name, or words of a description."""

import re

from ..files.text import fold
from .catalog import Catalog


def search_text(catalog: Catalog, name: str) -> str:
    record = catalog.record(name)
    described = record.description.replace("`", "") if record else ""
    return " ".join(f"{catalog.summary(name)} {described}".split())


def search(catalog: Catalog, text: str) -> list[str]:
    """The matching ops, best first. The site's search worker ranks in the same way."""
    if not text.strip():
        return sorted(catalog, key=str.lower)
    ranks = {name: _rank(catalog, name, text.strip()) for name in catalog}
    found = [(rank, len(name), name) for name, rank in ranks.items() if rank is not None]
    return [name for *_, name in sorted(found)]


def named_by_framework(catalog: Catalog, text: str) -> list[str]:
    """The ops whose counterpart has this name."""
    return [name for name in catalog if fold(text) in _aliases(catalog, name)]


def _aliases(catalog: Catalog, name: str) -> list[str]:
    """Each counterpart's name, in full and without its module."""
    names = [alias for _, alias in catalog.counterparts(name)]
    return [fold(part) for alias in names for part in (alias, alias.rpartition(".")[2])]


def _rank(catalog: Catalog, name: str, text: str) -> int | None:
    words = re.findall(r"[^\W_]+", text.lower())
    if not words:
        return None
    wanted, folded, aliases = "".join(words), fold(name), _aliases(catalog, name)
    tests = (
        name == text,
        folded == wanted,
        wanted in aliases or fold(re.split(r"[.:]", text)[-1]) in aliases,
        folded.startswith(wanted),
        all(word in folded for word in words),
        any(wanted in alias for alias in aliases),
    )
    if any(tests):
        return tests.index(True)
    for rank, prose in enumerate((catalog.summary(name), search_text(catalog, name)), len(tests)):
        if all(word in f"{name} {prose}".lower() for word in words):
            return rank
    return None
