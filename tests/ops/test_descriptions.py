import ast
import inspect
import textwrap

from geops_catalog.api import bundled
from geops_catalog.catalog.descriptions import descriptions
from geops_catalog.schema import dtypes
from geops_catalog.schema.safe_yaml import load_yaml

from .support import every_op, failures, releases_of, written_examples

REQUIRED = {"summary", "description", "tensorflow", "related", "checked", "cases"}
OPTIONAL = {
    "inputs",
    "outputs",
    "attrs",
    "constraints",
    "auxiliary",
    "same_dtype",
    "unsupported",
    "diagram",
    "sparse",
}


def test_every_bundled_op_is_described():
    assert set(descriptions()) == set(bundled())
    assert len(bundled()) == 300


@every_op
def test_prose_covers_every_port_and_attribute(op):
    entry = descriptions()[op]
    assert load_yaml(entry.text) == dict(entry)
    assert REQUIRED <= set(entry) <= REQUIRED | OPTIONAL
    assert entry["summary"].endswith(".") and len(entry["summary"]) <= 100
    assert "`" not in entry["summary"], "a summary is plain text"
    assert len(entry["description"]) > len(entry["summary"])
    for section in ("inputs", "outputs", "attrs"):
        declared = {item.name for c in releases_of(op) for item in getattr(c[op], section)}
        lines = entry.get(section, {})
        assert set(lines) == declared
        assert all(isinstance(line, str) and line.strip().endswith(".") for line in lines.values())
    assert all(isinstance(line, str) for line in entry.get("constraints", []))
    assert set(entry["related"]) <= set(bundled()) - {op}


@every_op
def test_rules_name_what_the_op_declares(op):
    entry = descriptions()[op]
    ports = {*entry.get("inputs", {}), *entry.get("outputs", {})}
    attrs = {f"attr.{name}" for name in entry.get("attrs", {})}
    assert set(entry.get("auxiliary", [])) <= ports
    assert {name for group in entry.get("same_dtype", []) for name in group} <= ports | attrs
    for rule in entry.get("unsupported", []):
        assert set(rule) in ({"ports", "dtypes", "why"}, {"what", "why"})
        assert set(rule.get("ports", [])) <= ports
    checked = entry["checked"]
    assert set(checked) <= {"against", "dtypes", "tolerance", "note", "differences"}
    assert checked["against"] in ("tensorflow", "pytorch", "onnx", "definition")
    assert set(checked.get("tolerance", {})) <= {"relative", "absolute"}
    assert all(dtypes.short(dtypes.parse(name)) == name for name in checked["dtypes"])
    assert all(isinstance(text, str) for text in checked.get("differences", {}).values())


@every_op
def test_examples_hold(op):
    examples = list(written_examples(op))
    assert [text for case, catalog in examples for text in failures(case, catalog)] == []
    assert all(case.title and op in [step.op for step in case.entries] for case, _ in examples)
    assert len(examples) >= 3, "a typical call, an edge case and a refusal"
    assert any(step.raises and step.op == op for case, _ in examples for step in case.entries)
    first = examples[0][0].entries
    assert not any(step.raises for step in first)
    assert any(step.expect for step in first) or not bundled()[op].outputs


@every_op
def test_first_example_runs_under_every_release(op):
    first, _ = next(written_examples(op))
    for catalog in releases_of(op):
        binding = catalog.library[op]
        assert binding.obstacle == ""
        assert binding.unknown_attrs == []
        assert catalog.adapt(first), f"under {catalog.release}"


@every_op
def test_kernel_uses_each_parameter(op):
    function = bundled().library[op].kernel.function
    parameters = inspect.signature(function).parameters
    assert not any(p.kind in (p.VAR_KEYWORD, p.VAR_POSITIONAL) for p in parameters.values())
    tree = ast.parse(textwrap.dedent(inspect.getsource(function)))
    assert set(parameters) <= {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
