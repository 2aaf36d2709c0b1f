"""Small headers and installs, written for the tests."""

import json
import re
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from html import unescape
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest

ROOT = Path(__file__).parent.parent
BIN = Path(sys.executable).parent
# The headers and the stores of each generation, under opp.
LAYOUTS = {
    "oldest": ("op_proto/built-in/inc", "op_impl/built-in"),
    "middle": ("built-in/op_proto/inc", "built-in/op_impl"),
    "newest": ("built-in/op_graph/inc", "built-in/op_impl"),
}


@dataclass
class Result:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


def need(program):
    return shutil.which(program) or pytest.skip(f"skipped a browser test: {program} is missing")


def reg_op(name, *clauses, comment=""):
    chain = "".join(f"    .{clause}\n" for clause in clauses)
    above = f"/**\n{comment}\n*/\n" if comment else ""
    return f"{above}REG_OP({name})\n{chain}    .OP_END_FACTORY_REG({name})\n\n"


def unary(name, dtypes="DT_FLOAT", **more):
    return reg_op(
        name, *(f"{p}, TensorType({{{dtypes}}}))" for p in ("INPUT(x", "OUTPUT(y")), **more
    )


def write(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(content if isinstance(content, str) else json.dumps(content), "utf-8")
    return path


def core_entry(dtypes, ports=("x", "y"), formats=None):
    *inputs, output = ports
    column = {"dtype": dtypes, "format": formats or ",".join(["ND"] * len(dtypes.split(",")))}
    sections = {f"input{i}": name for i, name in enumerate(inputs)} | {"output0": output}
    return {key: {"name": name, **(column if dtypes else {})} for key, name in sections.items()}


def store_path(stores, chip):
    return stores / f"ai_core/tbe/config/{chip}/aic-{chip}-ops-info.json"


def write_install(root, layout="middle"):
    headers, stores = (root / "opp" / part for part in LAYOUTS[layout])
    numbers = "DT_FLOAT16, DT_BF16, DT_FLOAT, DT_DOUBLE, DT_INT32, DT_INT64"
    binary = [
        f"{port}, TensorType({{{numbers}}}))" for port in ("INPUT(x1", "INPUT(x2", "OUTPUT(y")
    ]
    old = "* @brief Rolls dough.\n* @par Restrictions:\n* This op is DEPRECATED. Use Knead instead."
    new = "* @brief Kneads.\n* @par Third-party framework compatibility\n"
    new += "* Compatible with the ONNX operator Pummel."
    text = unary("Abs", numbers) + reg_op("Add", *binary) + unary("GridSampler2D")
    write(headers / "math_ops.h", text + unary("Roll", comment=old) + unary("Knead", comment=new))
    mixed = core_entry("float16,int32", ("x1", "x2", "y"))
    mixed["output0"]["dtype"] = "float,int32"
    chips = {
        "ascend910b": {
            "Abs": core_entry("float16,bfloat16,float,int32,int64"),
            "Add": core_entry("", ("x1", "x2", "y")),
            "Knead": core_entry("float,float", formats="ND,NC1HWC0"),
        },
        "ascend310p": {"Abs": core_entry("float16,float,int32"), "Add": mixed},
        "ascend910": {"Abs": core_entry("float16"), "KernelOnly": core_entry("float")},
    }
    for chip, entries in chips.items():
        write(store_path(stores, chip), entries)
    prebuilt = {"inputs": [{"name": n, "dtype": "float16", "format": "ND"} for n in ("x1", "x2")]}
    prebuilt["outputs"] = [{"name": "y", "dtype": "float16", "format": "ND"}]
    write(stores / "ai_core/tbe/kernel/config/ascend910b/add.json", {"binList": [prebuilt]})
    cpu = {"Abs": {"input0": {"name": "x", "type": "DT_INT64, DT_FLOAT64,T_FLOAT16"}}}
    write(stores / "aicpu/tf_kernel/config/tf_kernel.json", cpu)
    write(stores / "aicpu/aicpu_kernel/config/aicpu_kernel.json", {})
    socs = {"Ascend910B3": "Ascend910B", "Ascend910B": "Ascend910", "Ascend310P3": "Ascend310P"}
    for soc, short in socs.items():
        path = root / f"x86_64-linux/data/platform_config/{soc}.ini"
        write(path, f"[version]\nSoC_version={soc}\nShort_SoC_version={short}\n")
    write(root / "opp/version.info", "Version=1.2.3\nversion_dir=8.1.RC1\n")
    return root


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def free_ports(count):
    sockets = [socket.create_server(("127.0.0.1", 0)) for _ in range(count)]
    ports = [item.getsockname()[1] for item in sockets]
    for item in sockets:
        item.close()
    return ports


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition):
    """Waits generously: this guards against a hang, and says nothing of speed."""
    deadline = time.monotonic() + 600
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


@contextmanager
def serving(*arguments, program=BIN / "geops", **options):
    """Yields the process of `geops serve`, with the addresses of the site and the playground."""
    ports = free_ports(2)
    command = [program, "serve", "--port", ports[0], "--playground-port", ports[1], *arguments]
    with subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, **options) as process:
        try:
            wait_until(lambda: listens(ports[0]) or process.poll() is not None)
            assert process.poll() is None
            yield process, *(f"http://127.0.0.1:{port}/" for port in ports)
        finally:
            process.terminate()


class Page(HTMLParser):
    """A built page's text, tags, ids and links."""

    def __init__(self, path):
        super().__init__()
        self.text, self.tags, self.ids, self.links = "", [], set(), set()
        self.feed(path.read_text("utf-8"))

    def handle_starttag(self, tag, attrs):
        attrs = dict(attrs)
        self.tags.append((tag, attrs))
        self.ids.add(attrs.get("id"))
        self.links |= {attrs.get("href"), attrs.get("src")} - {None}

    def handle_data(self, data):
        self.text += data


def broken_links(site):
    """Links that lead nowhere under a sub-path. Only the 404 page may need the site's address."""
    pages = {p: p.read_text("utf-8") for p in site.rglob("*.html") if p.name != "404.html"}

    @cache
    def leads_somewhere(base, link):
        address = urlsplit(urljoin(f"http://host/sub/{base}", link))
        target = site / unquote(address.path).removeprefix("/sub/")
        target = target / "index.html" if address.path.endswith("/") else target
        anchored = not address.fragment or f' id="{address.fragment}"' in pages.get(target, "")
        return address.path.startswith("/sub/") and target.is_file() and anchored

    broken = []
    for path, html in pages.items():
        own = path.relative_to(site).as_posix()
        # A link that leaves its folder means the same from every folder beside it.
        beside = re.sub(r"[^/]+/(?=[^/]+$)", "any/", own)
        for link in set(re.findall(r' (?:href|src)="(?!\w+:)([^"]*)"', html)):
            if not leads_somewhere(beside if link.startswith("../") else own, unescape(link)):
                broken.append((path, link))
    return broken


def op_def(name, *statements):
    body = "".join(f"        {statement};\n" for statement in statements)
    return (
        f"class {name} : public OpDef {{\npublic:\n"
        f"    explicit {name}(const char* name) : OpDef(name)\n    {{\n{body}    }}\n}};\n"
        f"OP_ADD({name});\n"
    )
