"""Builds that really are killed, interrupted, starved of disk or run twice."""

import os
import shutil
import signal
import subprocess
import time

import pytest

from tests.running import ROLLCALL, environment, rollcall
from tests.warehouse.small_history import differing_tables, flip_votes, rows

pytestmark = pytest.mark.skipif(os.name != "posix", reason="sends POSIX signals")


def start_build(small_core):
    return subprocess.Popen(
        [*ROLLCALL, "build", small_core.files, "--verbose"],
        env=environment(small_core.path) | {"PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )


def wait_for(build, text):
    assert any(text in line for line in build.stdout), f"the build never printed {text!r}"


def kill(build, whole_group=True):
    """Kill it, and wait until every process that it started has ended too."""
    (os.killpg if whole_group else os.kill)(build.pid, signal.SIGKILL)
    build.communicate()


def test_the_published_file_survives_every_accident_and_the_next_build_recovers(
    small_core, tmp_path
):
    original = shutil.copy(small_core.path, tmp_path / "original.duckdb")
    published = small_core.path.read_bytes()
    [votes] = small_core.files.glob("H111_votes*")
    true_votes = votes.read_bytes()
    flip_votes(small_core.files)

    draft = small_core.path.with_name("congress.duckdb.work") / "draft.duckdb"
    build = start_build(small_core)
    while not draft.exists() and build.poll() is None:
        time.sleep(0.0005)
    kill(build)
    assert draft.exists(), "the build was not killed while making its working copy"

    build = start_build(small_core)
    wait_for(build, "Loading")
    kill(build)

    build = start_build(small_core)
    wait_for(build, "int_ballots")
    os.killpg(build.pid, signal.SIGSTOP)
    assert "Another build" in rollcall("build", warehouse=small_core.path, succeeds=False)
    os.killpg(build.pid, signal.SIGCONT)
    wait_for(build, "int_agreement")
    os.killpg(build.pid, signal.SIGINT)
    output, _ = build.communicate()
    assert (build.returncode, "Traceback" in output) == (130, False)

    build = start_build(small_core)
    wait_for(build, "int_network_fits")
    kill(build, whole_group=False)

    assert small_core.path.read_bytes() == published

    votes.write_bytes(true_votes)
    rollcall("build", small_core.files, warehouse=small_core.path)
    assert differing_tables(small_core.path, original) == []
    assert not draft.exists()


@pytest.fixture
def small_disk(tmp_path):
    """A mounted file system, and a function that sets its size."""
    folder = tmp_path / "disk"
    folder.mkdir()
    if subprocess.run(["mount", "-t", "tmpfs", "tmpfs", folder], check=False).returncode:
        pytest.skip("mounting a small disk needs root on Linux")

    def leave_free(size):
        total = shutil.disk_usage(folder).used + size
        subprocess.run(["mount", "-o", f"remount,size={total}", folder], check=True)

    yield folder, leave_free
    subprocess.run(["umount", folder], check=True)


def test_a_full_disk_is_named_and_loses_nothing(small_core, small_disk):
    folder, leave_free = small_disk
    path = shutil.copytree(small_core.path.parent, folder / "data") / small_core.path.name
    flip_votes(small_core.files)
    published, before = path.read_bytes(), rows(path, "from polarization")

    # First too little for a working copy, then too little to write to it.
    for free in (4096, len(published) + 2**16):
        leave_free(free)
        assert "No space left" in rollcall(
            "build", small_core.files, warehouse=path, succeeds=False
        )
        assert path.read_bytes() == published

    leave_free(2**30)
    rollcall("build", small_core.files, warehouse=path)
    assert rows(path, "from polarization") != before
