"""Runs a list of Requests on TensorFlow's stacks, tensor arrays and accumulators."""

from contextlib import suppress
from dataclasses import replace

import numpy as np

from geops_catalog import Ref
from geops_catalog.catalog.catalog import bundled
from geops_catalog.readers.packs import built_in_pack

from .results import Anything, Blocked, Refused
from .tensorflow_calls import from_tf, tf_dtype, to_tf


def _shape(name, sizes):
    any_rank = sizes == [-2] or (sizes == [-1] and name.startswith("element_shape"))
    return None if any_rank else [None if size == -1 else size for size in sizes]


def _call(request, outputs):
    """The outputs of the raw op, by our port names. `outputs` holds those of earlier steps."""
    import tensorflow as tf
    from tensorflow.python.framework import op_def_registry

    name, ours = built_in_pack()[request.op].tensorflow, bundled()[request.op]
    definition = op_def_registry.get(name)
    arguments = {}
    for argument, port in zip(definition.input_arg, ours.inputs, strict=True):
        value = request.inputs[port.name]
        if isinstance(value, Ref) and int(value.node) not in outputs:
            raise ValueError("the step that makes this input was refused")
        is_ref = isinstance(value, Ref)
        arguments[argument.name] = outputs[int(value.node)][value.port] if is_ref else to_tf(value)
    kinds = {attr.name: attr.type for attr in definition.attr}
    inferred = {argument.type_attr for argument in definition.input_arg}
    for attr, value in request.attrs.items():
        if attr in inferred:
            continue
        if kinds[attr] == "shape":
            value = tf.TensorShape(_shape(attr, value))
        arguments[attr] = tf_dtype(value) if kinds[attr] == "type" else value
    result = getattr(tf.raw_ops, name)(**arguments)
    if not ours.outputs:
        return {"": result}
    values = result if isinstance(result, tuple) else (result,)
    return {port.name: value for port, value in zip(ours.outputs, values, strict=True)}


def _shown(outputs, convert):
    return {
        port: Anything() if port.endswith("handle") else convert(value)
        for port, value in outputs.items()
        if port
    }


def eager_steps(steps):
    """Eagerly, since in a graph a stack or a tensor array lasts for only one run."""
    import tensorflow as tf

    results, run = [], _EagerRun()
    for number, request in enumerate(steps):
        try:
            results.append(_shown(run.step(number, request), from_tf))
        except (tf.errors.OpError, ValueError) as error:
            results.append(Refused.caught(error))
            # TensorFlow keeps part of a refused call's work, so start again without it.
            accepted, run = list(run.outputs), _EagerRun()
            for earlier in accepted:
                run.step(earlier, steps[earlier])
    return results


class _EagerRun:
    def __init__(self):
        self.outputs = {}
        # For each tensor array's step: what it is the gradient of, and whether Concat is safe.
        self.lineage, self.was_split = {}, {}

    def step(self, number, request):
        handle = request.inputs.get("handle")
        array = self.lineage.get(int(handle.node)) if handle else (number,)
        if request.op == "TensorArrayConcat" and array and array[1:] and not self.was_split[array]:
            outputs = self._concat_by_copying(request)
        else:
            outputs = _call(request, self.outputs)
        if request.op.startswith("TensorArrayGrad"):
            self.lineage[number] = (*array, request.attrs["source"])
            self.was_split.setdefault(self.lineage[number], self.was_split[array])
        elif request.op == "TensorArray":
            self.lineage[number], self.was_split[array] = array, False
        elif request.op == "TensorArraySplit" and not array[1:]:
            self.was_split[array] = True
        self.outputs[number] = outputs
        return outputs

    def _concat_by_copying(self, request):
        """TensorFlow aborts on joining a gradient array unless its forward array was split."""
        import tensorflow as tf

        ops, dtype = tf.raw_ops, tf_dtype(request.attrs["dtype"])
        handle = self.outputs[int(request.inputs["handle"].node)]["grad_handle"]
        size = ops.TensorArraySizeV3(handle=handle, flow_in=0.0)
        # Gathering nothing checks the dtype, even of an array with no slots.
        with suppress(tf.errors.UnimplementedError):
            ops.TensorArrayGatherV3(handle=handle, indices=[], flow_in=0.0, dtype=dtype)
        plain, _ = ops.TensorArrayV3(size=size, dtype=dtype)
        for index in range(int(size)):
            value = ops.TensorArrayReadV3(handle=handle, index=index, flow_in=0.0, dtype=dtype)
            ops.TensorArrayWriteV3(handle=plain, index=index, value=value, flow_in=0.0)
        return _call(request, {int(request.inputs["handle"].node): {"grad_handle": plain}})


def accumulator_steps(steps):
    """In a graph, since accumulators' handles are references. Integers go by way of float64."""
    import tensorflow as tf

    dtype = np.dtype(steps[0].attrs["dtype"])
    if dtype.kind != "f":
        steps = [_in_float64(request) for request in steps]
    nodes, counts, results = {}, {}, {}
    with tf.Graph().as_default():
        for number, request in enumerate(steps):
            try:
                nodes[number] = _call(request, nodes)
            except ValueError as error:
                results[number] = Refused.caught(error)
            if number in nodes and "handle" in nodes[number]:
                counts[number] = tf.raw_ops.AccumulatorNumAccumulated(**nodes[number])
        with tf.compat.v1.Session(config=_plain_session()) as session:
            for number, node in nodes.items():
                results[number] = _run_node(session, steps[number], node, counts)
    for result in results.values():
        for port in ("y", "values"):
            if isinstance(result, dict) and port in result and result[port].dtype.kind == "f":
                result[port] = result[port].astype(dtype)
    return [results[number] for number in range(len(steps))]


def _in_float64(request):
    inputs = {
        port: value.astype(np.float64) if port in ("gradient", "values") else value
        for port, value in request.inputs.items()
    }
    attrs = request.attrs | ({"dtype": "float64"} if "dtype" in request.attrs else {})
    return replace(request, inputs=inputs, attrs=attrs)


def _plain_session():
    import tensorflow as tf

    config = tf.compat.v1.ConfigProto()
    config.graph_options.optimizer_options.opt_level = tf.compat.v1.OptimizerOptions.L0
    config.graph_options.rewrite_options.disable_meta_optimizer = True
    return config


def _run_node(session, request, node, counts):
    import tensorflow as tf

    options = tf.compat.v1.RunOptions()
    try:
        if (required := request.inputs.get("num_required")) is not None:
            # Only a take that TensorFlow's own count says must wait gets a deadline, so a slow
            # machine cannot make any other call look blocked.
            held = session.run(counts[int(request.inputs["handle"].node)])
            options.timeout_in_ms = 20 if np.all(held < required) else 0
        return _shown(session.run(node, options=options), np.asarray)
    except (tf.errors.DeadlineExceededError, tf.errors.CancelledError):
        return Blocked()
    except tf.errors.OpError as error:
        return Refused.caught(error)
