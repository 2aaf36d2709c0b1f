"""The playground's form and workers, without a browser."""

import io
import os
import time
import zipfile
from dataclasses import replace

import numpy as np
import pytest
from streamlit.testing.v1 import AppTest

import geops_catalog as geops
from geops_catalog.api import bundled
from geops_catalog.cases.storage import from_link, to_link
from geops_catalog.playground import jobs
from geops_catalog.playground.draft import Draft
from geops_catalog.playground.drawing import as_markdown
from geops_catalog.playground.sparse_text import join_sparse, split_sparse
from geops_catalog.playground.worker import Worker

from .support import ROOT

LIMITS = geops.Limits().for_playground()


def visit(**query):
    app = AppTest.from_file(ROOT / "app/streamlit_app.py", default_timeout=300)
    app.query_params.update(query)
    return checked(app.run())


def checked(app):
    assert not app.exception
    return app


def link(steps, key="steps", **more):
    return to_link(geops.Case.from_data({"version": 1, key: steps, **more}))


def field(widgets, label):
    return next(widget for widget in widgets if widget.label == label)


def shown(app):
    return [code.value for code in app.code]


def shared(app):
    return from_link(next(text for text in shown(app) if "?case=" in text).partition("?case=")[2])


@pytest.mark.parametrize("op", sorted(bundled()))
def test_each_example_runs_through_the_form(op):
    app = visit(op=op)
    for number, case in enumerate(bundled().examples(op)):
        if number:
            checked(field(app.selectbox, "Example").set_value(number).run())
        # A call with an undeclared input has no form, and opens as text.
        assert app.session_state.draft.fits_form or case.entries[-1].raises == "there is no input"
        assert shared(app).to_data().keys() == case.to_data().keys()
        steps = app.session_state.result.steps
        assert steps and not any(view.mismatches for view in steps.values())
        assert len(app.error) == sum(bool(step.raises) for step in case.entries)
    # Every field, typed again as it is shown, still gives what the example expects.
    checked(field(app.selectbox, "Example").set_value(0).run())
    before = app.session_state.result.steps
    for widget in app.text_input:
        if widget.label != "Search" and widget.value:
            widget.set_value(widget.value + " " * widget.value.endswith(("]", "}")))
    after = checked(app.run()).session_state.result.steps
    assert [[t.literal for t in v.outputs] for v in after.values()] == [
        [t.literal for t in v.outputs] for v in before.values()
    ]


def test_a_refusal_keeps_what_was_typed():
    app = visit(op="Unique")
    assert "bool" not in field(app.selectbox, "Dtype of x").options
    checked(field(app.text_input, "x").set_value("int32 [[1, 2").run())
    assert "expected" in app.error[0].value and field(app.text_input, "x").value == "int32 [[1, 2"
    checked(field(app.text_input, "x").set_value("[5, 5, 9]").run())
    assert "int32 [5, 9]" in shown(app) and not app.error
    assert shared(app).steps[0].inputs == {"x": "int32 [5, 5, 9]"}


def test_a_dtype_changes_for_all_ports_that_share_it():
    app = visit(op="ListDiff")
    checked(field(app.selectbox, "Dtype of x").set_value("DT_FLOAT16").run())
    assert field(app.text_input, "y").value == "float16 [2]" and "float16 [7.0, 7.0, 5.0]" in shown(
        app
    )


def test_dynamic_ports_grow_and_shrink():
    app = visit(
        case=link([{"op": "AddN", "inputs": {"x": ["int32 1", "int32 10"]}, "attrs": {"N": 2}}])
    )
    assert "int32 21" in shown(checked(field(app.button, "Add to x").click().run()))
    assert "int32 11" in shown(checked(field(app.button, "Remove from x").click().run()))


def test_generated_and_uploaded_inputs():
    app = visit(op="Unique")
    checked(field(app.selectbox, "Source of x").set_value("Generate").run())
    checked(field(app.selectbox, "Values of x").set_value("constant").run())
    checked(field(app.text_input, "Shape of x").set_value("3").run())
    assert "int32 [0, 0, 0]" in shown(app)
    checked(field(app.selectbox, "Source of x").set_value("Upload").run())
    checked(
        field(app.file_uploader, "File of x").set_value(("x.csv", b"8\r\n8\r\n", "text/csv")).run()
    )
    assert "int32 [8]" in shown(app) and shared(app).files == {"x.csv": b"8\r\n8\r\n"}
    checked(field(app.selectbox, "Source of x").set_value("Literal").run())
    assert "int32 [7, 2, 5]" in shown(app) and shared(app).files == {}


def test_steps_are_added_wired_and_removed():
    draft = Draft(bundled().examples("QueueDequeue")[0], bundled())
    queue, count = draft.case.names[0], len(draft.case.steps)
    draft.add("QueueSize")
    assert draft.case.steps[-1].inputs == {"handle": f"${queue}.handle"}
    draft.remove(count - 1)
    draft.move_up(count - 1)
    assert all(outcome.ok for outcome in geops.run_case(draft.case, geops.Session()))


def test_a_sparse_tensor_is_one_text():
    text = 'string [2, 3] {[0, 1]: "a, [b]", [1, 2]: "}"}'
    assert split_sparse(text) == (
        "int64 [[0, 1], [1, 2]]",
        'string ["a, [b]", "}"]',
        "int64 [2, 3]",
    )
    assert join_sparse(*split_sparse(text)) == text
    with pytest.raises(geops.InputError, match="needs 2 numbers"):
        split_sparse("int32 [2, 3] {[0]: 1}")


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"op": "Uniqe"}, "Did you mean Unique"),
        ({"case": "broken"}, "damaged"),
        ({"graph": "../x"}, "no such graph"),
        ({"case": link([{"op": "Nope"}])}, "there is no op"),
        (
            {"case": link([{"op": "Unique", "inputs": {"x": {"file": __file__}}}])},
            "not among the attached",
        ),
        ({"case": link([{"op": "RecordInput", "attrs": {"file_pattern": "/etc/*"}}])}, "match"),
        ({"case": link([{"op": "Unique", "inputs": {"z": 1}}])}, "there is no input"),
        (
            {
                "case": link(
                    [
                        {
                            "op": "Unique",
                            "inputs": {"x": {"generate": [1]}},
                            "attrs": {"out_idx": [{}]},
                        }
                    ]
                )
            },
            "generate",
        ),
        ({"case": link([{"op": "Neg", "inputs": {"x": "$"}}], "graph")}, "no reference"),
        (
            {"case": link([{"op": "Fill", "inputs": {"dims": [20000, 20000], "value": 1}}])},
            "limit of 256 MiB",
        ),
    ],
)
def test_a_bad_link_gets_a_message(query, words):
    assert words in visit(**query).error[0].value


def test_a_sweep_is_run_one_combination_at_a_time():
    app = visit(
        case=link([{"op": "Neg", "inputs": {"x": "$t [1]"}}], sweep={"t": ["int32", "fp16"]})
    )
    assert "float16 [-1.0]" in shown(checked(field(app.selectbox, "t").set_value(1).run()))


def test_a_visitors_text_is_not_markdown():
    assert as_markdown("![a](b) $x$ <i>") == r"\!\[a\]\(b\) \$x\$ \<i\>"
    assert "http://" not in as_markdown("http://example.com").replace("\\", "")


def test_a_worker_is_killed_at_its_limits_and_the_next_run_is_fine():
    worker = Worker(replace(LIMITS, playground_seconds=1))
    with pytest.raises(geops.LimitExceeded, match="exceeds the limit of 1 s"):
        worker.run(time.sleep, 600)
    worker = Worker(LIMITS)
    with pytest.raises(geops.GeopsError, match="without an answer"):
        worker.run(os._exit, 1)
    with pytest.raises(geops.LimitExceeded, match="memory"):
        worker.run(np.ones, 2**30)
    assert worker.run(os.getpid) not in (os.getpid(), worker.run(os.getpid))


def test_the_golden_zip_is_judged_like_the_folder():
    bench = jobs.Bench.of(bundled().examples("ListDiff")[0], bundled(), LIMITS)
    archive = zipfile.ZipFile(io.BytesIO(jobs.golden_zip(bench)))
    assert archive.read("output/golden_out.bin") == np.array([7, 7, 5], np.int32).tobytes()
    view = jobs.judge(
        bench, {"out": ("o.bin", np.array([7, 7, 8], np.int32).tobytes())}, "community", True
    )
    histogram, errors = view.pictures["out"]
    assert view.comparison.cause and histogram == {"0": 2, "1e0": 1}
    assert errors.values.tolist() == [[0, 0, 3]]
