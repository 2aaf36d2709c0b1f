"""OpDef C++ and msopgen JSON as sources."""

import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import geops_catalog as geops
from geops_catalog.readers.op_def.classes import read_classes
from geops_catalog.readers.sources import load_source

from .support import op_def, reg_op, unary, write

PAIR = "{ge::DT_FLOAT16, ge::DT_INT8}"
X = f'this->Input("x").DataType({PAIR}).Format({{ge::FORMAT_ND, ge::FORMAT_NCHW}})'
Y = 'this->Output("y").DataType({ge::DT_FLOAT, ge::DT_INT32}).FormatList({ge::FORMAT_ND})'
CHIP = 'this->AICore().AddConfig("ascend910b")'
MSOPGEN = {
    "op": "Brew",
    "input_desc": [{"name": "x", "type": ["fp16", "int8"], "format": ["ND", "NCHW"]}],
    "output_desc": [{"name": "y", "type": ["float", "int32"], "format": ["ND"]}],
    "attr": [{"name": "axes", "param_type": "optional", "type": "list_int", "default_value": [1]}],
}
COLUMNS = [
    [("DT_FLOAT16", "ND"), ("DT_FLOAT", "ND")],
    [("DT_INT8", "NCHW"), ("DT_INT32", "ND")],
]


def cells(columns):
    return [list(column.ports.values()) for column in columns]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gbk"])
@pytest.mark.parametrize("name", ["brew_def.cpp", "brew.json"])
def test_both_kinds_give_columns(tmp_path, name, encoding):
    axes = 'this->Attr("axes").AttrType(OPTIONAL).ListInt({1})'
    text = "// 这个算子把茶叶泡成茶\n" + op_def("Brew", X, Y, axes, CHIP)
    text = json.dumps([MSOPGEN], indent=2) if name.endswith("json") else text
    (tmp_path / name).write_text(text, encoding, newline="\r\n")
    op = geops.load(tmp_path)["Brew"]
    assert cells(op.columns) == COLUMNS and op.attrs[0].default in ([1], (1,))


def test_a_chip_s_configuration_redefines_ports(tmp_path):
    narrow = [
        "OpAICoreConfig small",
        'small.Input("x").DataType({ge::DT_INT8}).Format({ge::FORMAT_ND})',
        'small.Output("y").DataType({ge::DT_INT32})',
        'this->AICore().AddConfig("ascend310p", small)',
    ]
    catalog = geops.load(write(tmp_path / "brew_def.cpp", op_def("Brew", X, Y, CHIP, *narrow)))
    verdicts = [catalog.check("Brew", "fp16", c).verdict for c in ("910B3", "310P3", "310B4")]
    assert verdicts[0] == "ai_core" and "ai_core" not in verdicts[1:] and verdicts[2] == "unknown"
    assert catalog.check("Brew", "int8", "310P3").verdict == "ai_core"
    assert catalog.check("Brew", {"x": "int8", "y": "fp32"}, "910B3").verdict == "not_declared"


def test_named_lists_and_followers(tmp_path):
    text = f"static const std::vector<ge::DataType> kinds = {PAIR};\n" + op_def(
        "Brew", 'Input("x").DataType(kinds).FormatList({ge::FORMAT_ND})', 'Output("y").Follow("x")'
    )
    op = geops.load(write(tmp_path / "brew_def.cpp", text))["Brew"]
    assert cells(op.columns) == [[(d, "ND")] * 2 for d in ("DT_FLOAT16", "DT_INT8")]


@pytest.mark.parametrize(
    ("statement", "code", "line"),
    [
        ('this->Input("w").DataType(FromElsewhere())', "untyped-port", 7),
        ('this->Input("w").DataType({ge::DT_FLOAT, ge::DT_INT8, ge::DT_BOOL})', "ragged-lists", 1),
        ('this->Attr("a").AttrType(OPTIONAL).Int(Compute())', "bad-default", 7),
        ('if (IsNew()) { this->Input("w"); }', "broken-op", 7),
        ('this->Input("w"', "broken-op", None),
    ],
)
def test_what_cannot_be_read_is_a_finding(tmp_path, statement, code, line):
    path = write(tmp_path / "brew_def.cpp", op_def("Brew", X, Y, statement))
    (finding,) = load_source(path).findings
    assert (finding.code, finding.file, finding.line) == (code, str(path), line or finding.line)


def test_a_wrong_dtype_in_json_names_its_line(cli, tmp_path):
    text = json.dumps([MSOPGEN], indent=1).replace("int8", "itn8")
    line = text[: text.index("itn8")].count("\n") + 1
    assert f"brew.json:{line}: broken-op" in cli("lint", write(tmp_path / "brew.json", text)).out


@pytest.mark.parametrize("folder", ["experimental", "common", "tests", "examples"])
def test_an_op_s_own_file_wins_over_a_copy(tmp_path, folder):
    write(tmp_path / folder / "brew/op_graph/brew_proto.h", unary("Brew", "DT_INT8"))
    write(tmp_path / "tea/brew/op_graph/brew_proto.h", unary("Brew", "DT_FLOAT"))
    assert geops.load(tmp_path)["Brew"].inputs[0].dtypes == ("DT_FLOAT",)


def test_a_local_list_of_dtypes_is_expanded(tmp_path):
    text = "#define KINDS DT_FLOAT, \\\n DT_INT8\n" + reg_op(
        "Brew", "INPUT(x, TensorType({KINDS}))"
    )
    op = geops.load(write(tmp_path / "ops.h", text))["Brew"]
    assert op.inputs[0].dtypes == ("DT_FLOAT", "DT_INT8")


def test_a_denied_counterpart_is_none(tmp_path):
    comment = "* @par Third-party framework compatibility\n* No corresponding operator in Caffe."
    op = geops.load(write(tmp_path / "ops.h", unary("Brew", comment=comment)))["Brew"]
    assert op.counterparts == ()


CELL = st.tuples(
    st.sampled_from(["DT_FLOAT16", "DT_BF16", "DT_FLOAT", "DT_INT8", "DT_INT64", "DT_BOOL"]),
    st.sampled_from(["ND", "NCHW", "FRACTAL_NZ"]),
)
TABLES = st.integers(1, 4).flatmap(
    lambda ports: st.lists(st.tuples(*[CELL] * ports), min_size=1, max_size=5, unique=True)
)


@settings(max_examples=60)
@given(TABLES, st.sampled_from(["", " ", "\n  ", " /* a ) note */ ", " // a } note\n"]), st.data())
def test_any_table_is_read_back_however_it_is_spelt(table, gap, data):
    constants, statements = "", []
    for place, port in enumerate(zip(*table, strict=True)):
        scope = data.draw(st.sampled_from(["", "ge::"]))
        kinds = "{" + f",{gap}".join(scope + dtype for dtype, _ in port) + "}"
        if data.draw(st.booleans()):
            constants += f"const std::vector<ge::DataType> kinds{place} = {kinds};\n"
            kinds = f"kinds{place}"
        layouts = ", ".join(f"{scope}FORMAT_{layout}" for _, layout in port)
        statements.append(
            f'this->Input("x{place}"){gap}.DataType({kinds}){gap}.Format({{{layouts}}})'
        )
    text = constants + op_def("Brew", *statements, CHIP)
    (definition,), findings = read_classes(text, "brew_def.cpp", geops.Limits())
    assert (cells(definition.chips["ascend910b"]), findings) == (list(map(list, table)), [])
