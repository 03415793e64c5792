"""Running the product's commands as a user does."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from warehouse.storage.location import PROJECT_FOLDER

ROLLCALL = [sys.executable, "-m", "warehouse"]
UV = shutil.which("uv", path=Path(sys.executable).parent) or "uv"
DBT = [sys.executable, "-c", "from dbt.cli.main import cli; cli()"]


def environment(warehouse):
    return {**os.environ, "ROLLCALL_WAREHOUSE": str(warehouse)}


def run(command, warehouse, succeeds=True, **options):
    """Return all that the command printed, having checked how it ended."""
    done = subprocess.run(
        list(map(str, command)),
        env=environment(warehouse),
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
        check=False,
        **options,
    )
    assert (done.returncode == 0) == succeeds, done.stdout
    assert "Traceback" not in done.stdout, done.stdout
    return done.stdout


def rollcall(*arguments, warehouse, **options):
    return run([*ROLLCALL, *arguments], warehouse, **options)


def dbt(*arguments, warehouse, project=PROJECT_FOLDER, **options):
    work = f"{warehouse}.work"
    paths = ["--target-path", f"{work}/target", "--log-path", f"{work}/logs"]
    return run([*DBT, *arguments, *paths], warehouse, cwd=project, **options)


def uv(*arguments):
    subprocess.run([UV, "--quiet", *arguments], check=True)
