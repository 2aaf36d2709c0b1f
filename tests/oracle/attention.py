"""What the proofs of the attention ops share.

A case starts from plain sequences, which the reference reads, and is then encoded for the kernel.
So the reference never decodes a layout, a mask or a cache.
"""

from dataclasses import dataclass, field
from functools import cache

import numpy as np

from geops_catalog import Request


@dataclass
class Sequence:
    """`query`, `key` and `value` are [heads, tokens, features], in float64."""

    query: np.ndarray
    key: np.ndarray
    value: np.ndarray
    # Added to the scaled products; -inf hides a key.
    bias: np.ndarray
    dropout: np.ndarray | float = 1.0
    dy: np.ndarray | None = None
    first_row: int = 0


@dataclass
class Posed(Request):
    sequences: list = field(default_factory=list)
    facts: dict = field(default_factory=dict)

    def __getstate__(self):
        return vars(self) | {"inputs": {}}


@cache
def compressed_mask(with_prefix=False):
    mask = np.triu(np.ones((2048, 2048), bool), 1)
    if with_prefix:
        mask = np.concatenate([mask, np.zeros((1024, 2048), bool)])
        mask[2048:, 1024:] = True
    return mask


def visible(mode, queries, keys, before=0, after=0, prefix=0):
    ones, shift = np.ones((queries, keys), bool), keys - queries
    if mode in (0, 4):
        shift *= mode == 4
        return np.triu(np.tril(ones, shift + after), shift - before)
    seen = ones if mode == 1 else np.tril(ones, 0 if mode == 2 else shift)
    seen[:, :prefix] = True
    return seen


def padded(parts, size, starts=None, fill=np.nan):
    """[N, S, D] parts as [B, N, size, D]. NaN shows if a kernel reads the padding."""
    heads, _, features = parts[0].shape
    batch = np.full((len(parts), heads, size, features), fill, np.float64)
    for row, part, start in zip(batch, parts, starts or [0] * len(parts), strict=True):
        row[:, start : start + part.shape[1]] = part
    return batch


def laid_out(parts, layout, size=None, starts=None, fill=np.nan):
    if "T" in layout:
        return np.einsum(f"NTD->{layout}", np.concatenate(parts, axis=1))
    batch = padded(parts, parts[0].shape[1] if size is None else size, starts, fill)
    x = np.einsum(f"BNSD->{layout.replace('H', 'ND')}", batch)
    return x.reshape(*x.shape[:2], x.shape[2] * x.shape[3]) if "H" in layout else x


def attend(query, key, value, sequence, scale):
    """The output and the scores, as PyTorch tensors."""
    import torch
    from torch.nn.functional import scaled_dot_product_attention

    bias, keys = torch.tensor(sequence.bias), key.shape[1]
    identity = torch.eye(keys, dtype=torch.float64).expand(len(key), keys, keys)
    weights = scaled_dot_product_attention(query, key, identity, bias, scale=scale, enable_gqa=True)
    key, value = (x.repeat_interleave(len(query) // len(x), 0) for x in (key, value))
    return (
        weights * torch.tensor(sequence.dropout, dtype=torch.float64)
    ) @ value, scale * query @ key.mT + bias
