"""Warehouses that the tests share. Each is built once, and only if a test asks for it."""

import os
import re
import sys
from pathlib import Path

import pytest
from filelock import FileLock

import warehouse
from tests.manual import MANUAL
from tests.running import rollcall, uv

# In CI, a test that skips for any other reason fails.
SKIPS_ALLOWED_IN_CI = (
    # Many containers forbid mounting, even to root.
    "mounting a small disk needs root on Linux",
)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_unless_allowed((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_unless_allowed((yield))


def fail_unless_allowed(report):
    if report.skipped and os.environ.get("ROLLCALL_TEST_STRICT"):
        reason = str(report.longrepr)
        if not any(allowed in reason for allowed in SKIPS_ALLOWED_IN_CI):
            report.outcome, report.longrepr = "failed", f"CI does not allow this skip: {reason}"
    return report


@pytest.fixture(scope="session")
def real_data():
    folder = os.environ.get("ROLLCALL_TEST_DATA")
    if not folder:
        pytest.skip("ROLLCALL_TEST_DATA does not name the folder of real data")
    assert Path(folder, "voteview").is_dir(), f"{folder} has no voteview folder"
    return Path(folder).resolve()


@pytest.fixture(scope="session")
def shared_folder(tmp_path_factory):
    """A temporary folder that all test workers see."""
    base = tmp_path_factory.getbasetemp()
    return base.parent if "PYTEST_XDIST_WORKER" in os.environ else base


@pytest.fixture(scope="session")
def built_once(shared_folder):
    """Return a function that runs a command for a named warehouse, once for all test workers."""

    def build(name, *command):
        if prebuilt := os.environ.get(f"ROLLCALL_TEST_{name.upper()}"):
            return Path(prebuilt)
        path = shared_folder / name / "congress.duckdb"
        with FileLock(shared_folder / f"{name}.lock"):
            if not path.exists():
                rollcall(*command, warehouse=path)
        return path

    return build


@pytest.fixture(scope="session")
def demo_path(built_once):
    """The simulated legislature at full depth."""
    return built_once("demo", "demo")


@pytest.fixture(scope="session")
def corpus_path(built_once, real_data):
    """All the real data at full depth."""
    names = ("voteview", "elections", "economy", "people", "topics")
    folders = [real_data / name for name in names]
    return built_once("corpus", "build", "--depth", "full", *folders)


@pytest.fixture(scope="session")
def state_path(built_once, real_data):
    """Return a function that gives the warehouse of a real state's session of 2023."""

    def build(name, code):
        [file] = real_data.glob(f"legislatures/legiscan/{code}_2023*")
        return built_once(name.lower(), "build", file, "--legislature", name)

    return build


@pytest.fixture
def demo(demo_path):
    with warehouse.connect(demo_path) as connection:
        yield connection


@pytest.fixture
def corpus(corpus_path):
    with warehouse.connect(corpus_path) as connection:
        yield connection


@pytest.fixture(scope="session")
def oldest(shared_folder):
    """A Python with the oldest DuckDB that the manual names."""
    versions = re.findall(r"DuckDB ([\d.]+) or later", MANUAL)
    version = min(versions, key=lambda text: [int(part) for part in text.split(".")])
    venv = shared_folder / "oldest"
    with FileLock(shared_folder / "oldest.lock"):
        if not venv.exists():
            uv("venv", "--python", sys.executable, venv)
            uv("pip", "install", "--python", venv, f"duckdb=={version}")
    return venv / "bin/python"
