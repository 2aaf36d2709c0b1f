"""What the proofs' short, valid sequences do not reach."""

import tracemalloc

import numpy as np
import pytest

import geops_catalog as geops
from geops_catalog.catalog.catalog import bundled

FUSED, TRAINING = "FusedInferAttentionScore", "FlashAttentionScore"
CAUSAL = np.triu(np.ones((2048, 2048), bool), 1)


def normal(seed, *shape, dtype=np.float16):
    return np.random.default_rng(seed).normal(size=shape).astype(dtype)


def causal_attention(query, key, value):
    scores = np.float64(query) @ np.float64(key).mT
    weights = np.tril(np.exp(scores - scores.max()))
    return weights / weights.sum(-1, keepdims=True) @ np.float64(value)


@pytest.mark.parametrize("op", [TRAINING, FUSED])
def test_long_sequences_run_in_less_memory_than_one_heads_scores(op):
    tokens, limit = 1100, 8 * 2**20
    assert limit < 8 * tokens**2
    query, key, value = (normal(seed, 1, heads, tokens, 4) for seed, heads in enumerate((2, 1, 1)))
    inputs = {"query": query, "key": key, "value": value, "atten_mask": CAUSAL}
    attrs = {"input_layout": "BNSD", "sparse_mode": 3}
    if op == FUSED:
        inputs |= {"key": [key], "value": [value]}
    attrs |= {"num_heads": 2, "num_key_value_heads": 1} if op == FUSED else {"head_num": 2}
    session = geops.Session(limits=geops.Limits(run_bytes=limit))
    session.submit(request := geops.Request(op, inputs, attrs))
    tracemalloc.start()
    try:
        out = session.submit(request)["attention_out"]
        assert tracemalloc.get_traced_memory()[1] < limit
    finally:
        tracemalloc.stop()
    np.testing.assert_allclose(out, causal_attention(query, key, value), rtol=1e-3, atol=1e-6)


def test_gradients_over_parts_of_the_keys_add_up_as_ring_attention_needs():
    query, key, value, dy = (normal(seed, 1, 200, 4, dtype=np.float32) for seed in range(4))
    attrs = {"head_num": 1, "input_layout": "BSH", "scale_value": 0.5}
    forward = geops.run(TRAINING, {"query": query, "key": key, "value": value}, attrs)
    saved = {name: forward[name] for name in ("softmax_max", "softmax_sum")}
    saved |= {"query": query, "dy": dy, "attention_in": forward["attention_out"]}
    first, second = (
        geops.run(
            "FlashAttentionScoreGrad",
            {"key": key[:, part], "value": value[:, part], **saved},
            attrs,
        )
        for part in (slice(70), slice(70, None))
    )
    q, k, v, d = (np.float64(x[0]) for x in (query, key, value, dy))
    weights = np.exp(q @ k.T / 2)
    weights /= weights.sum(1, keepdims=True)
    d_scores = weights * (d @ v.T - (weights * (d @ v.T)).sum(1, keepdims=True)) / 2
    np.testing.assert_allclose((first["dq"] + second["dq"])[0], d_scores @ k, atol=1e-5)
    for name, expected in {"dk": d_scores.T @ q, "dv": weights.T @ d}.items():
        np.testing.assert_allclose(np.hstack([first[name], second[name]])[0], expected, atol=1e-5)


def decode(inputs, attrs, release="cann-9"):
    """One query over the values 2, 4 and 12, all with the same score."""
    cache = [np.float16([[[2], [4], [12]]])]
    inputs = {"query": np.float16([[[0]]]), "key": cache, "value": cache, **inputs}
    request = geops.Request(FUSED, inputs, {"num_heads": 1, **attrs})
    return geops.Session(bundled(release)).submit(request)["attention_out"].item()


PAGES = {"block_table": np.int32([[0]]), "actual_seq_lengths_kv": np.int64([3])}


def test_pre_tokens_is_a_window_only_in_a_paged_decoding_step_of_cann_9():
    attrs = {"pre_tokens": 2, "block_size": 3}
    assert decode(PAGES, attrs) == 8
    assert decode({}, attrs) == 6
    with pytest.raises(geops.Unsupported, match="sliding window in CANN 9"):
        decode(PAGES, attrs, "cann-8.1")


def test_a_decoding_step_ignores_the_sparse_mode_and_the_queries_lengths():
    inputs = {"atten_mask": np.int8([[1, 0, 0]]), "actual_seq_lengths": np.int64([0])}
    assert decode(inputs, {"sparse_mode": 2}) == 8


@pytest.mark.parametrize(
    ("inputs", "attrs", "field"),
    [
        ({"atten_mask": ~CAUSAL}, {"sparse_mode": 3}, "atten_mask"),
        ({"atten_mask": np.int8([[0, 0]])}, {}, "atten_mask"),
        ({"actual_seq_lengths_kv": np.int64([4])}, {}, "actual_seq_lengths_kv"),
        ({"block_table": np.int32([[0]])}, {"block_size": 3}, "actual_seq_lengths_kv"),
        (PAGES, {"block_size": 128}, "block_size"),
        ({"antiquant_scale": np.float16([1, 1])}, {}, "antiquant_scale"),
        ({"key": [np.int8([[[1]]])], "value": [np.int8([[[1]]])]}, {}, "key"),
        ({"query_rope": np.float16([[[1]]])}, {}, "key_rope"),
        ({"quant_offset2": np.float32([1])}, {}, "quant_offset2"),
        ({}, {"input_layout": "TND"}, "actual_seq_lengths"),
        ({}, {"num_key_value_heads": 2}, "num_key_value_heads"),
    ],
)
def test_a_call_that_would_be_misread_is_refused(inputs, attrs, field):
    with pytest.raises(geops.OpError) as refusal:
        decode(inputs, attrs)
    assert refusal.value.field == field
