"""The package installed outside the checkout. These fetch its dependencies."""

import sys

import pytest

from tests.running import run, uv
from tests.warehouse.small_history import rows
from warehouse.storage.location import PROJECT_FOLDER

CHECKOUT = PROJECT_FOLDER.parent


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_copy_builds_and_writes_nothing_into_itself(
    source, real_data, tmp_path, monkeypatch
):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    if source == "wheel":
        uv("build", "--wheel", "--out-dir", tmp_path, CHECKOUT)
        [package] = tmp_path.glob("*.whl")
    else:
        package = f"git+{CHECKOUT.as_uri()}"
    venv = tmp_path / "venv"
    uv("venv", "--python", sys.executable, venv)
    uv("pip", "install", "--python", venv, package)
    installed = set(venv.rglob("*"))

    def rollcall(*arguments):
        return run([venv / "bin/rollcall", *arguments], tmp_path / "w.duckdb", cwd=tmp_path)

    senate = sorted(real_data.glob("voteview/S090_[mv]*"))
    project = ["--project", "mine"] if source == "wheel" else []
    if project:
        rollcall("init", "mine")
    assert "Senate 90: modularity 0.065" in rollcall("build", *senate, *project)
    if project:
        assert "rollnumber" in rollcall("sql", "from closest_votes")
    assert set(venv.rglob("*")) == installed


def test_the_demo_builds_on_the_lowest_declared_versions(real_data, demo, tmp_path, monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    venv, path = tmp_path / "venv", tmp_path / "w.duckdb"
    uv("venv", "--python", sys.executable, venv)
    lowest = ("--python", venv, "--resolution", "lowest-direct")
    uv("pip", "install", *lowest, "--requirements", CHECKOUT / "pyproject.toml", CHECKOUT)
    for command in ("demo", "report"):
        run([venv / "bin/rollcall", command], path, cwd=tmp_path)
    modularity = "select congress, chamber, round(max_modularity, 9) from polarization order by all"
    assert rows(path, modularity) == demo.sql(modularity).fetchall()
