"""Reading an image at arbitrary coordinates."""

import numpy as np

from ...kernels.axis_orders import check_formats
from ...kernels.checks import require_choice, require_rank, shape_of, widen
from ...runtime import Formats, OpError, Tensor, Unsupported, kernel, reserve, round_to

# Along one axis, each pixel that a sample reads: its whole coordinate, and its weight.
Taps = list[tuple[Tensor, Tensor]]
_CUBIC = -0.75


@kernel("GridSampler2D")
def grid_sampler_2d(
    x: Tensor,
    grid: Tensor,
    *,
    interpolation_mode: str,
    padding_mode: str,
    align_corners: bool,
    formats: Formats,
) -> Tensor:
    check_formats(formats, "NCHW", "GridSampler2D always reads")
    require_choice(interpolation_mode, "interpolation_mode", ("bilinear", "nearest", "bicubic"))
    require_choice(padding_mode, "padding_mode", ("zeros", "border", "reflection"))
    require_rank(x, "x", 4)
    batch, channels, height, width = x.shape
    if not height or not width:
        raise OpError(f"x must have a pixel, got shape {shape_of(x)} in NCHW")
    if grid.ndim != 4 or len(grid) != batch or grid.shape[3] != 2:
        raise OpError(f"grid must have shape [{batch}, height, width, 2], got {shape_of(grid)}")
    image, points = widen(x), widen(grid)
    y = np.zeros(reserve((*grid.shape[:3], channels), image.dtype), image.dtype)
    if y.size:
        modes = interpolation_mode, padding_mode, align_corners
        rows, columns = _taps(points[..., 1], height, *modes), _taps(points[..., 0], width, *modes)
        for row, row_weight in rows:
            for column, column_weight in columns:
                y += _pixels(image, row, column) * (row_weight * column_weight)[..., None]
    return round_to(y, x.dtype).transpose(0, 3, 1, 2)


def _taps(points: Tensor, size: int, mode: str, padding: str, align_corners: bool) -> Taps:
    places = (points + 1) * ((size - 1) / 2) if align_corners else (points + 1) * (size / 2) - 0.5
    if not np.isfinite(places).all():
        raise Unsupported("grid holds a coordinate that is not finite, which names no pixel")
    if mode != "bicubic":
        places = _fold(places, size, padding, align_corners)
    if mode == "nearest":
        return [(np.rint(places), np.ones_like(places))]
    below = np.floor(places)
    past = places - below
    if mode == "bilinear":
        return [(below, 1 - past), (below + 1, past)]
    weights = _far(past + 1), _near(past), _near(1 - past), _far(2 - past)
    return [
        (_fold(below + step, size, padding, align_corners), weight)
        for step, weight in enumerate(weights, -1)
    ]


def _near(distance: Tensor) -> Tensor:
    """The cubic convolution kernel within one pixel."""
    return ((_CUBIC + 2) * distance - (_CUBIC + 3)) * distance * distance + 1


def _far(distance: Tensor) -> Tensor:
    """The cubic convolution kernel from one pixel to two."""
    return _CUBIC * (((distance - 5) * distance + 8) * distance - 4)


def _fold(places: Tensor, size: int, padding: str, align_corners: bool) -> Tensor:
    """Brings coordinates inside the image, unless what lies outside counts as zero."""
    if padding == "zeros":
        return places
    if padding == "reflection" and size > 1:
        edge, period = (0, 2 * (size - 1)) if align_corners else (-0.5, 2 * size)
        phase = np.abs(places - edge) % period
        places = np.minimum(phase, period - phase) + edge
    return np.clip(places, 0, size - 1)


def _pixels(image: Tensor, rows: Tensor, columns: Tensor) -> Tensor:
    """[N, H, W, C]: the pixels at whole coordinates, and zero outside the image."""
    batch, _, height, width = image.shape
    row, column = np.clip(rows, 0, height - 1), np.clip(columns, 0, width - 1)
    pixels = image[np.arange(batch)[:, None, None], :, row.astype(np.intp), column.astype(np.intp)]
    pixels[(row != rows) | (column != columns)] = 0
    return pixels
