"""Turns a file's bytes into text."""

import io
import json


def decode(data: bytes, errors: str = "strict") -> str:
    """UTF-8, or what a byte-order mark says, with every line end as a newline."""
    return io.TextIOWrapper(io.BytesIO(data), json.detect_encoding(data), errors).read()
