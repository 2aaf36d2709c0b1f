import numpy as np

import geops_catalog as geops


def test_routing_tokens_out_and_back_weights_each_experts_result():
    rng = np.random.default_rng(0)
    x, logits = np.float32(rng.normal(size=(2, 6, 4)))
    gate = geops.run("MoeGatingTopKSoftmax", {"x": logits}, {"k": 2})
    attrs = {"expert_num": 4, "expert_tokens_num_type": 1, "expert_tokens_num_flag": True}
    routed = geops.run("MoeInitRoutingV3", {"x": x, "expert_idx": gate["expert_idx"]}, attrs)
    factors = np.float32([1, 10, 100, 1000])
    results = (
        routed["expanded_x"] * factors.repeat(routed["expert_tokens_count_or_cumsum"])[:, None]
    )
    inputs = {"permuted_tokens": results, "sorted_indices": routed["expanded_row_idx"]}
    merged = geops.run("MoeTokenUnpermute", inputs | {"probs": gate["y"]})["unpermuted_tokens"]
    expected = x * (gate["y"] * factors[gate["expert_idx"]]).sum(1, keepdims=True)
    np.testing.assert_allclose(merged, expected, rtol=1e-6)


def test_a_row_with_no_weight_does_not_reach_the_result():
    inputs = {
        "permuted_tokens": np.float32([[np.nan], [3]]),
        "sorted_indices": np.int32([0, 1]),
        "probs": np.float32([[0, 2]]),
    }
    assert geops.run("MoeTokenUnpermute", inputs)["unpermuted_tokens"].tolist() == [[6]]
