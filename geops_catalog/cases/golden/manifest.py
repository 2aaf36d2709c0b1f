"""Reads the expected outputs back from a golden folder."""

import hashlib
import json
import os
from pathlib import Path

from ...model import dtypes
from ...model.errors import InputError, brief
from ...tensors.tensor_files import read_raw
from .writing import MANIFEST, VERSION, GoldenTensor


def read_golden(folder: Path, limit: int) -> list[GoldenTensor]:
    """The golden outputs, each checked against its checksum."""
    path = folder if folder.is_file() else folder / MANIFEST
    try:
        manifest = json.loads(path.read_bytes())
        if manifest["version"] != VERSION:
            found = brief(manifest["version"])
            raise InputError(f"it has version {found}, but this release reads version {VERSION}")
        if variants := manifest.get("variants"):
            raise InputError(f"it lists a sweep; name one of its folders: {', '.join(variants)}")
        return [
            GoldenTensor(
                name,
                "output",
                read_raw(
                    _verified(path.parent, entry),
                    dtypes.parse(entry["dtype"]),
                    entry["shape"],
                    limit,
                ),
                entry["format"],
                required=entry["required"],
            )
            for name, entry in manifest["outputs"].items()
        ]
    except OSError as error:
        raise InputError(
            f"cannot read {error.filename}: {error.strerror}; name a folder from geops golden"
        ) from None
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        raise InputError(f"{path} is damaged, or is no golden manifest; write it again") from None


def _verified(folder: Path, entry: dict[str, str]) -> bytes:
    path = folder / entry["bin"]
    if not Path(os.path.realpath(path)).is_relative_to(folder.resolve()):
        raise InputError(f"{brief(entry['bin'])} lies outside the golden folder")
    content = path.read_bytes()
    if hashlib.sha256(content).hexdigest() != entry["sha256"]:
        raise InputError(f"{entry['bin']} does not match its checksum; write the folder again")
    return content
