"""Running the product's commands as a user does."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from warehouse.storage.location import PROJECT_FOLDER

SHARED_PARSE = "ROLLCALL_TEST_PARSE"
ROLLCALL = [sys.executable, "-m", "warehouse"]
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
    """Run the command. New warehouses share dbt's parse of our project."""
    shared, own = (
        os.environ.get(SHARED_PARSE),
        Path(f"{warehouse}.work/target/partial_parse.msgpack"),
    )
    is_first = shared and arguments[0] in ("build", "demo") and not os.path.lexists(warehouse)
    if is_first and Path(shared).exists() and options.get("succeeds", True):
        own.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(shared, own)
    output = run([*ROLLCALL, *arguments], warehouse, **options)
    if is_first and own.exists():
        Path(shutil.copy(own, f"{shared}.{os.getpid()}")).replace(shared)
    return output


def dbt(*arguments, warehouse, project=PROJECT_FOLDER, **options):
    work = f"{warehouse}.work"
    paths = ["--target-path", f"{work}/target", "--log-path", f"{work}/logs"]
    return run([*DBT, *arguments, *paths], warehouse, cwd=project, **options)
