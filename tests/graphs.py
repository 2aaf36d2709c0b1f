"""Builds graphs for tests of the executor."""

import numpy as np

from geops_catalog import Ref, Request


def i32(value):
    return np.array(value, np.int32)


class Builder(dict):
    """The nodes of a graph. A method that adds some returns a Ref to their output."""

    def add(self, op, attrs=None, *, name="", after=(), output="y", **inputs):
        name = name or f"{op.lower()}{len(self)}"
        self[name] = Request(op, inputs, attrs or {}, after=tuple(ref.node for ref in after))
        return Ref(name, output)

    def switch(self, data, pred):
        """The false side and the true side."""
        false = self.add("Switch", data=data, pred=pred, output="output_false")
        return false, Ref(false.node, "output_true")

    def enter(self, x, frame, constant=False, name=""):
        return self.add("Enter", {"frame_name": frame, "is_constant": constant}, x=x, name=name)

    def loop(self, frame, test, body, *starts):
        """`while test(*values): values = body(*values)`. Returns the exits."""
        heads = [
            self.add("Merge", x=[self.enter(start, frame), Ref(f"{frame}_next{i}", "y")])
            for i, start in enumerate(starts)
        ]
        go = self.add("LoopCond", x=test(*heads))
        false, true = zip(*(self.switch(head, go) for head in heads), strict=True)
        for i, value in enumerate(body(*true)):
            self.add("NextIteration", x=value, name=f"{frame}_next{i}")
        return [self.add("Exit", x=value) for value in false]

    def repeat(self, frame, count, body, *starts, first=None):
        """`for i in range(count): values = body(i, *values)`. Returns the exits, with i's first."""

        def test(i, *_):
            return self.add("Less", x1=i, x2=i32(count))

        def step(i, *values):
            following, updated = self.add("Add", x1=i, x2=i32(1)), body(i, *values)
            return [following, *(updated if values else [])]

        return self.loop(frame, test, step, i32(0) if first is None else first, *starts)
