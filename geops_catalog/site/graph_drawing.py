"""Lays an example graph out in layers, for a drawing that needs no script."""

from dataclasses import dataclass

from ..cases.model import Case, parse_ref

_HEIGHT, _LAYER, _GAP, _LETTER, _MARGIN = 36, 60, 18, 7, 60


@dataclass
class Box:
    name: str
    op: str
    # The middle of its top edge.
    x: float = 0
    y: float = 0
    height: int = _HEIGHT

    @property
    def width(self) -> int:
        return _LETTER * max(len(self.name), len(self.op)) + 16


@dataclass
class Drawing:
    width: float
    height: float
    boxes: list[Box]
    # An SVG path, and whether it is dashed, as a control edge or a loop's back edge is.
    edges: list[tuple[str, bool]]


def drawing(case: Case) -> Drawing:
    steps = dict(zip(case.names, case.entries, strict=True))
    links = []
    for name, step in steps.items():
        specs = [
            i for spec in step.inputs.values() for i in (spec if isinstance(spec, list) else [spec])
        ]
        links += [(ref.node, name, False) for ref in map(parse_ref, specs) if ref]
        links += [(source, name, True) for source in step.after]
    forward = [(a, b) for a, b, _ in links if not steps[a].op.endswith("NextIteration")]
    depth = dict.fromkeys(steps, 0)
    for _ in steps:
        depth |= {
            name: max((depth[a] + 1 for a, b in forward if b == name), default=0) for name in steps
        }
    boxes = {name: Box(name, step.op, y=depth[name] * _LAYER + 2) for name, step in steps.items()}
    layers = [
        [boxes[n] for n in steps if depth[n] == level] for level in range(max(depth.values()) + 1)
    ]
    width = max(sum(box.width + _GAP for box in layer) for layer in layers) + 2 * _MARGIN
    for layer in layers:
        layer.sort(key=lambda box: _mean([boxes[a].x for a, b in forward if b == box.name]))
        left = (width - sum(box.width + _GAP for box in layer)) / 2
        for box in layer:
            box.x, left = left + (box.width + _GAP) / 2, left + box.width + _GAP
    edges = [
        (_path(boxes[a], boxes[b], width), dashed or depth[a] >= depth[b])
        for a, b, dashed in dict.fromkeys(links)
    ]
    return Drawing(width, len(layers) * _LAYER - _LAYER + _HEIGHT + 4, list(boxes.values()), edges)


def _mean(values: list[float]) -> float:
    return sum(values) / max(len(values), 1)


def _path(source: Box, target: Box, width: float) -> str:
    """An edge that skips a layer, or goes back, leaves by the side to pass the boxes between."""
    if target.y - source.y == _LAYER:
        top, middle = source.y + _HEIGHT, source.y + (_HEIGHT + _LAYER) / 2
        return f"M{source.x:g} {top:g}C{source.x:g} {middle:g} {target.x:g} {middle:g} {target.x:g} {target.y:g}"
    side = 1 if source.x + target.x >= width else -1
    (x1, y1), (x2, y2) = ((b.x + side * b.width / 2, b.y + _HEIGHT / 2) for b in (source, target))
    bend = side * max(side * x1, side * x2) + side * min(_MARGIN + 10, 20 + abs(y2 - y1) / 6)
    return f"M{x1:g} {y1:g}C{bend:g} {y1:g} {bend:g} {y2:g} {x2:g} {y2:g}"
