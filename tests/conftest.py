import os

from hypothesis import HealthCheck, settings

# The oracle needs TensorFlow and PyTorch, and the real inputs are not ours to ship.
# Each runs when its folder is named: see `make oracle` and `make test-real`.
collect_ignore = ["oracle", "real"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# What a developer's shell says about CANN or limits must not reach the tests.
for name in list(os.environ):
    if name.startswith(("ASCEND_", "GEOPS_MAX_", "GEOPS_SOURCE")):
        del os.environ[name]
