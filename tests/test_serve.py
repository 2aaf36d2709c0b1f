"""`geops serve` on every platform: it starts on loopback, answers, and stops with its parent."""

import os
import socket
import subprocess
import sys
from urllib.request import ProxyHandler, build_opener

from .support import free_ports, listens, unary, wait_until, write

# Not the `geops` script: on Windows that is a wrapper, and the server is its child.
GEOPS = [sys.executable, "-c", "from geops_catalog.cli import main; main()"]


def fetch(port, path=""):
    with build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/{path}") as answer:
        return answer.read()


def test_it_starts_answers_and_stops_and_then_reuses_its_site(tmp_path):
    site, playground = ports = free_ports(2)
    command = [*GEOPS, "serve", "--port", str(site), "--playground-port", str(playground)]
    command += ["--source", str(write(tmp_path / "ops.h", unary("Brew")))]
    environment = os.environ | {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    for progress in (b"Building the site", b"Reusing the site"):
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with subprocess.Popen(command, env=environment, **pipes) as process:
            try:
                wait_until(lambda: listens(site) or process.poll() is not None)
                assert process.poll() is None, process.stdout.read()
                assert b"Brew" in fetch(site, "ops/Brew/")
                assert fetch(playground, "_stcore/health") == b"ok"
                if sys.platform == "linux":
                    # A server on every address would hold this port on all of 127/8.
                    for port in ports:
                        socket.create_server(("127.0.0.2", port)).close()
            finally:
                process.kill()
            wait_until(lambda: not any(map(listens, ports)))
            said = process.stdout.read()
        assert progress in said and b"Traceback" not in said
