import numpy as np

from geops_catalog.kernels.halves import round_quickly, widen_quickly

HALVES = np.arange(1 << 16, dtype=np.uint16).view(np.float16)


def assert_same(ours, numpys):
    np.testing.assert_array_equal(ours, numpys, strict=True)
    assert np.array_equal(np.signbit(ours), np.signbit(numpys))


def test_every_float16_widens_as_in_numpy():
    transposed = HALVES.reshape(256, 256).T
    with np.errstate(all="ignore"):
        assert_same(widen_quickly(transposed), transposed.astype(np.float32))


def test_every_tie_and_its_neighbours_round_as_in_numpy():
    exact = np.append(HALVES[:0x7C00].astype(np.float32), np.float32(65536))
    ties = (exact[1:] + exact[:-1]) / 2
    near = [np.nextafter(ties, np.float32(toward)) for toward in (0, np.inf)]
    far = np.float32([1e-45, 1e-30, 1e5, 3e38, np.inf])
    values = np.concatenate([exact, ties, *near, far])
    # The NaNs come well after the rest, as their chunk takes another path.
    values = np.stack([values, -values]).T
    values = np.concatenate(
        [values, np.full((1 << 16, 2), 1, np.float32), [[np.nan, -np.nan]]], dtype=np.float32
    )
    with np.errstate(all="ignore"):
        assert_same(round_quickly(values, np.dtype(np.float16)), values.astype(np.float16))
