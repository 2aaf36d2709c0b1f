"""Each module in proofs/ lists its proofs in PROOFS, and may list GOLDENS."""

import os
import pkgutil
from importlib import import_module

from . import proofs

# GEOPS_PROOFS=sets,padding runs those modules alone.
CHOSEN = os.environ.get("GEOPS_PROOFS", "").replace(",", " ").split()


def _listed(table, only):
    names = only or [module.name for module in pkgutil.iter_modules(proofs.__path__)]
    modules = {name: import_module(f"{proofs.__name__}.{name}") for name in names}
    return [(name, item) for name, module in modules.items() for item in getattr(module, table, ())]


def all_proofs(only=()):
    """(module name, proof) pairs."""
    return _listed("PROOFS", only)


def all_goldens(only=()):
    return [golden for _, golden in _listed("GOLDENS", only)]
