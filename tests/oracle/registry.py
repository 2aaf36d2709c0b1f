"""Each module in proofs/ lists its proofs in PROOFS."""

import pkgutil
from importlib import import_module

from . import proofs


def all_proofs(only=()):
    """(module name, proof) pairs."""
    names = only or [module.name for module in pkgutil.iter_modules(proofs.__path__)]
    modules = {name: import_module(f"{proofs.__name__}.{name}") for name in names}
    return [(name, proof) for name, m in modules.items() for proof in getattr(m, "PROOFS", ())]
