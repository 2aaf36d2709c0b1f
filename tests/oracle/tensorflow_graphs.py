"""Runs graphs in a TensorFlow v1 session, on one thread and exactly as they were built."""

import numpy as np

from geops_catalog import DEAD

from .harness import attempt
from .results import Refused


def in_session(build):
    """`build()` makes the graph and returns `read(session)`, whose result this returns."""
    import tensorflow as tf

    v1 = tf.compat.v1
    config = v1.ConfigProto(inter_op_parallelism_threads=-1)
    config.graph_options.optimizer_options.opt_level = v1.OptimizerOptions.L0
    config.graph_options.rewrite_options.disable_meta_optimizer = True
    try:
        with tf.Graph().as_default():
            read = build()
            with v1.Session(config=config) as session:
                return read(session)
    except (tf.errors.OpError, ValueError, TypeError) as error:
        return Refused.caught(error)


def fetch(session, tensors):
    """Each tensor's value, or DEAD. A dead one fails its whole run, so each has its own."""
    import tensorflow as tf

    if isinstance(tensors, list | tuple):
        return [fetch(session, tensor) for tensor in tensors]
    try:
        return np.asarray(session.run(tensors), tensors.dtype.as_numpy_dtype)
    except tf.errors.InvalidArgumentError as error:
        if "does not have value" in error.message:
            return DEAD
        raise


def run_nodes(nodes, session):
    """Our outputs for each node, or how we declined. A lone node is a plain call."""
    if len(nodes) == 1:
        return attempt(lambda: [session.submit(*nodes.values())])
    return attempt(lambda: list(session.run_graph(nodes).values()))
