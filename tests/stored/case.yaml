version: 1
title: A stored case
description: It uses every key of version 1.
sweep:
  dtype: [int32, float16]
steps:
  - id: queue
    op: FIFOQueue
    attrs: {component_types: [$dtype]}
  - op: QueueDequeue
    inputs: {handle: $queue.handle}
    attrs: {component_types: [$dtype]}
    raises: "WouldBlock: empty"
  - id: distinct
    op: Unique
    inputs: {x: {file: x.csv, dtype: $dtype, shape: [3]}}
    attrs: {out_idx: int64}
    expect: {y: "$dtype [4, 7]", idx: "int64 [0, 0, 1]"}
  - op: IdentityN
    inputs: {x: [{generate: constant, value: 2, dtype: float32, shape: [2], seed: 1}]}
    formats: {x: ND}
    output_counts: {y: 1}
    output_shapes: {y: [2]}
    expect: {y: ["float32 [2.001, 2]"]}
    tolerance: 0.01
graph:
  - id: minus
    op: Neg
    inputs: {x: $distinct.y}
  - op: Abs
    inputs: {x: $minus.y}
    after: [minus]
    expect: {y: "$dtype [4, 7]"}
files:
  x.csv: NAo0CjcK
