"""Reference kernels, by family and topic. Each topic's YAML file describes its ops."""

from importlib import import_module

from ..runtime.registry import KERNELS, Kernel


def find_kernel(op: str, family: str, topic: str) -> Kernel | None:
    import_module(f"{__name__}.{family}.{topic}")
    return KERNELS.get(op)
