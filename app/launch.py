"""Starts the playground for `geops serve`: launch.py HOST PORT. It ends when its stdin closes."""

import math
import os
import signal
import sys
import threading
from pathlib import Path

from streamlit import net_util
from streamlit.web import cli

from geops_catalog import Limits


def _end_with_parent() -> None:
    while os.read(sys.stdin.fileno(), 1):
        pass
    if sys.platform != "win32" and os.getpgrp() == os.getpid():
        # The workers are in our process group.
        os.killpg(os.getpid(), signal.SIGKILL)
    os._exit(0)


def main() -> None:
    host, port = sys.argv[1:]
    # To judge a foreign Origin header, Streamlit would ask an outside service for our address.
    vars(net_util).update(get_external_ip=lambda: None, get_internal_ip=lambda: None)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    megabytes = math.ceil(Limits.from_environment().upload_bytes / 10**6)
    script = Path(__file__).with_name("streamlit_app.py")
    options = {"address": host, "port": port, "maxUploadSize": megabytes}
    cli.main(["run", str(script), *(f"--server.{key}={value}" for key, value in options.items())])


if __name__ == "__main__":
    main()
