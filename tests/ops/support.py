import pytest

import geops_catalog as geops
from geops_catalog.api import bundled
from geops_catalog.catalog.bundled import RELEASES
from geops_catalog.catalog.descriptions import descriptions

every_op = pytest.mark.parametrize(
    "op", [pytest.param(op, id=f"{d.family}.{d.topic}.{op}") for op, d in descriptions().items()]
)


def releases_of(op):
    return [bundled(release) for release in RELEASES if op in bundled(release)]


def written_examples(op):
    """Each example as written, with the catalog that it is written for."""
    for data in descriptions()[op]["cases"]:
        data = dict(data)
        catalog = bundled(data.pop("release")) if "release" in data else bundled()
        yield geops.Case.from_data({"version": 1, **data}), catalog


def failures(case, catalog):
    outcomes = geops.run_case(case, geops.Session(catalog, folder=None))
    return [f"{case.title}: {o.name}: {o.error} {o.mismatches}" for o in outcomes if not o.ok]
