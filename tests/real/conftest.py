import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def real():
    """The path of a real release, by the end of its variable's name."""

    def path(name):
        variable = f"GEOPS_TEST_{name}"
        return Path(
            os.environ.get(variable)
            or pytest.fail(f"set {variable}; see docs/development/testing.md")
        )

    return path
