"""Turns whatever stopped a call into the error that the caller sees."""

import re

from ..schema.errors import InputError, KernelFault, LimitExceeded, MissingLibrary, OpError
from .binding import Binding
from .transaction import RUN_SIZE


def blame(error: Exception, op: str, binding: Binding | None) -> OpError:
    """Any failure of a call as an OpError that names the op and, where it can, the field."""
    if isinstance(error, MemoryError):
        error = LimitExceeded("the memory that the run needs exceeds the limit of this process")
    elif isinstance(error, ModuleNotFoundError):
        error = MissingLibrary(f"this run needs the {error.name} library, which is missing")
    elif isinstance(error, InputError):
        error = OpError(str(error))
    elif not isinstance(error, OpError):
        cause = f"{type(error).__name__}: {error}"
        error = KernelFault(f"the kernel failed ({cause}); please report this as a bug")
    error.op = error.op or op
    if binding and binding.op.outputs and error.reason.startswith(RUN_SIZE):
        error.reason = f"to compute {', '.join(binding.signature.outputs)}, {error.reason}"
    if binding and not error.field:
        fields = {p.name: name for name, p in (binding.attrs | binding.inputs).items()}
        words = re.findall(r"\w+", error.reason[:200])
        error.field = next((fields[word] for word in words if word in fields), "")
    return error
