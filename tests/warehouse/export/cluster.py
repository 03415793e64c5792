"""A PostgreSQL of our own, which listens only on a socket in a temporary folder."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

PASSWORD = "sw0rd@fi/sh 9%"
INITDB = max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=shutil.which("initdb"))


@contextmanager
def own_cluster(*settings):
    """Yield its URL, without a database, and the path of its log."""
    # A socket's path must be short, and PostgreSQL refuses to run as root.
    with TemporaryDirectory(dir="/tmp") as folder:
        quietly = {"cwd": folder, "check": True, "stdout": subprocess.DEVNULL}
        if os.geteuid() == 0:
            shutil.chown(folder, "nobody")
            quietly["user"] = "nobody"
        Path(folder, "password").write_text(PASSWORD)
        options = "-D data -U owner --pwfile password -A scram-sha-256 -E utf8 --no-locale -N"
        subprocess.run([INITDB, *options.split()], **quietly)
        control = [Path(INITDB).with_name("pg_ctl"), "-D", "data", "-l", "log"]
        options = " -c ".join([f"-k {folder} -p 5432", "listen_addresses=", *settings])
        subprocess.run([*control, "-o", options, "start"], **quietly)
        try:
            account = f"owner:{quote(PASSWORD, safe='')}"
            yield f"postgresql://{account}@{quote(folder, safe='')}:5432", Path(folder, "log")
        finally:
            subprocess.run([*control, "-m", "immediate", "stop"], **quietly)
