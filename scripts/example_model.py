"""Rewrites the small ONNX model that the README and the manual check."""

from pathlib import Path

import onnx

MODEL = """<ir_version: 8, opset_import: ["" : 17]>
tiny (float[batch, 3, 32, 32] image, float[8, 3, 3, 3] weight, int64[batch] ids)
    => (float[batch, 8, 15, 15] features, int64[batch] bucket) <int64 count = {16}> {
    [conv] edges = Conv(image, weight)
    [relu] active = Relu(edges)
    [pool] features = MaxPool <kernel_shape = [2, 2], strides = [2, 2]> (active)
    [hash] bucket = Mod(ids, count)
}"""

if __name__ == "__main__":
    onnx.save(onnx.parser.parse_model(MODEL), Path(__file__).parents[1] / "docs/examples/tiny.onnx")
