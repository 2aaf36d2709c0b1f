"""What the small cases of the proofs cannot show about the norms and losses."""

import numpy as np
import pytest

import geops_catalog as geops

PIXEL = np.ones((1, 1, 1, 1), np.float32)


def test_variance_survives_a_large_mean():
    inputs = {"x": np.float32([2**23 - 1, 2**23 + 1]), "gamma": [1.0, 1.0], "beta": [0.0, 0.0]}
    result = geops.run("LayerNorm", inputs, {"epsilon": 0})
    assert result["variance"].tolist() == [1]
    assert result["y"].tolist() == [-1, 1]


def test_batch_norm_repeats_the_running_statistics_in_inference():
    inputs = {"x": PIXEL, "scale": [1.0], "offset": [0.0], "mean": [3.0], "variance": [5.0]}
    result = geops.run("BatchNorm", inputs, {"is_training": False})
    assert (result["reserve_space_1"].tolist(), result["reserve_space_2"].tolist()) == ([3], [5])


def test_group_norm_refuses_channels_last():
    inputs = {"x": PIXEL, "gamma": [1.0], "beta": [0.0]}
    with pytest.raises(geops.OpError, match="always reads NCHW"):
        geops.Session().run("GroupNorm", inputs, {"num_groups": 1}, formats={"x": "NHWC"})
