"""The error function and its complement, which NumPy lacks."""

import math
from functools import partial
from importlib import import_module
from importlib.util import find_spec

import numpy as np

from ...kernels.checks import double
from ...kernels.elementwise import unary_kernels
from ...runtime import Tensor

# Below this many elements, a Python call for each is quicker than importing SciPy.
LARGE = 100_000


def _special(name: str, x: Tensor) -> Tensor:
    x = double(x)
    if x.size >= LARGE and find_spec("scipy"):
        return getattr(import_module("scipy.special"), name)(x)
    return np.fromiter(map(getattr(math, name), x.flat), np.float64, x.size).reshape(x.shape)


unary_kernels({"Erf": partial(_special, "erf"), "Erfc": partial(_special, "erfc")})
