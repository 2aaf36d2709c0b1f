import json
import os
import signal
import socket
import subprocess
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import pytest

from geops_catalog.catalog.catalog import bundled
from geops_catalog.cli import geops
from geops_catalog.readers.packs import built_in_pack

from .support import BIN, free_ports, listens, serving, unary, wait_until, write


def test_every_command_takes_a_source():
    # `new` has its source as an argument.
    for name in set(geops.list_commands(None)) - {"new"}:
        assert any("--source" in p.opts for p in geops.get_command(None, name).params), name


def test_run_prints_json(cli):
    np.save("x.npy", np.array([1, np.nan, 1], np.float32))
    result = cli("run", "Unique", "-i", "x=x.npy", "-a", "out_idx=DT_INT64", "--format", "json")
    assert result.json["outputs"] == {
        "y": {"dtype": "float32", "shape": [2], "values": [1.0, "nan"]},
        "idx": {"dtype": "int64", "shape": [3], "values": [0, 1, 0]},
    }


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (["run", "Unique", "-i", "x=bool [true]"], 1, "input x is bool"),
        (["run", "Unique", "-i", "x=int32 [1,"], 2, "expected ']'"),
        (["run", "Unique", "-i", "x"], 2, "NAME=VALUE"),
        (["run", "Unique", "--count", "y=many"], 2, "as in output=3"),
        (["run", "Uniqe"], 2, "Did you mean Unique"),
        (["run", "absent.yaml"], 2, "cannot read absent.yaml"),
        (["show", "Unique", "--source", "absent"], 2, "does not exist"),
        (["list", "--dtype", "flaot"], 2, "not a dtype"),
        (["list", "--family", "nope"], 2, "use activation"),
        (["lint", "."], 2, "holds no ops"),
        (["compare", "."], 2, "name a folder from geops golden"),
    ],
)
def test_errors_go_to_stderr_with_their_status(cli, arguments, status, words):
    result = cli(*arguments)
    assert (result.status, result.out) == (status, "") and words in result.err


def test_every_op_shows_and_runs_its_example(cli, monkeypatch):
    monkeypatch.setattr("geops_catalog.cli.console.load", lambda *_, **__: bundled())
    for op in built_in_pack():
        assert cli("show", op).out.startswith(op)
        write(Path("case.yaml"), cli("example", op).out)
        assert cli("run", "case.yaml", "--format", "json").json["ok"], op


def test_a_case_reads_files_beside_it_and_fails_on_a_wrong_expectation(cli):
    write(Path("data/x.csv"), "2\n2\n")
    step = "{op: Unique, inputs: {x: {file: x.csv, dtype: int32}}, expect: {y: 'int32 [3]'}}"
    result = cli("run", write(Path("data/case.yaml"), f"version: 1\nsteps: [{step}]"))
    assert result.status == 1 and "y is int32 [2], expected int32 [3]" in result.err


def test_a_file_is_named_with_or_without_its_dtype(cli):
    np.save("take@2.npy", np.array([7, 7], np.int8))
    for name in ("x.bin", "x.raw"):
        Path(name).write_bytes(bytes([7, 7]))
    for text in ("take@2.npy", "int8@x.bin", "int8 [2] @ x.bin"):
        assert cli("run", "Unique", "-i", f"x={text}").out.startswith("y: int8 [7]"), text
    assert "must end in" in cli("run", "Unique", "-i", "x=int8 @x.raw").err
    assert "negative" in cli("run", "Unique", "-i", "x=int8 [-1] @x.bin").err


def test_a_family_goes_by_its_title_too(cli):
    assert "RmsNorm" in cli("list", "--family", "Norms and losses").out


def test_lint_fails_on_errors_only(cli):
    write(Path("ops.h"), unary("Brew", "DT_FLAOT"))
    assert cli("lint", "ops.h").out.startswith("ops.h:2: misspelt-type ")
    assert (cli("lint", "ops.h").status, cli("lint", "ops.h", "--fail-on", "warning").status) == (
        0,
        1,
    )
    write(Path("ops.h"), "REG_OP(Spill)\n")
    assert cli("lint", "ops.h").status == 1


def test_a_header_cannot_steer_the_terminal(cli):
    write(Path("ops.h"), unary("Brew", comment="* @brief \x1b]0;title\x07 \x9b2J"))
    assert not set("\x1b\x07\x9b") & set(cli("show", "Brew", "--source", "ops.h").out)


def test_json_is_valid_whatever_the_terminal_encodes(tmp_path):
    source = write(tmp_path / "ops.h", unary("Brew", comment="* @brief Café 茶 🍵"))
    command = [BIN / "geops", "list", "--source", source, "--format", "json"]
    out = subprocess.check_output(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert json.loads(out)[0]["summary"] == "Café 茶 🍵"


@pytest.mark.parametrize("option", ["--port", "--playground-port"])
def test_a_busy_port_is_a_clear_message(cli, option):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        ports = {"--port": free_ports(1)[0], "--playground-port": free_ports(1)[0], option: port}
        result = cli("serve", *(word for pair in ports.items() for word in pair))
    assert result.status == 2 and f"port {port}" in result.err and option in result.err


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGKILL])
def test_both_servers_stop_together(tmp_path, stop):
    source = write(tmp_path / "ops.h", unary("Brew"))
    with serving("--source", source, stderr=subprocess.PIPE) as (process, *addresses):
        ports = [urlsplit(address).port for address in addresses]
        assert all(map(listens, ports))
        process.send_signal(stop)
        assert b"Traceback" not in process.stderr.read()
        wait_until(lambda: not any(map(listens, ports)))
