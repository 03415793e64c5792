"""The dbt project's unit tests: one run of dbt, and a test here for each."""

import json
import shutil

import pytest
import yaml

from tests.running import dbt
from warehouse.storage.location import PROJECT_FOLDER

UNIT_TESTS = [
    f"{test['model']}.{test['name']}"
    for path in sorted((PROJECT_FOLDER / "models").rglob("*.yml"))
    if "unit_tests:" in (text := path.read_text("utf-8"))
    for test in yaml.load(text, yaml.CSafeLoader)["unit_tests"]
]


@pytest.fixture(scope="module")
def results(demo_path, tmp_path_factory):
    # dbt takes the types of a test's inputs from tables that are built.
    path = shutil.copyfile(demo_path, tmp_path_factory.mktemp("unit_tests") / "congress.duckdb")
    record = path.with_name(f"{path.name}.work") / "target/run_results.json"
    try:
        dbt("test", "--select", "test_type:unit", warehouse=path)
    except AssertionError:
        if not record.exists():
            raise
    return {
        result["unique_id"].removeprefix("unit_test.rollcall."): result
        for result in json.loads(record.read_text("utf-8"))["results"]
        if result["unique_id"].startswith("unit_test.")
    }


@pytest.mark.parametrize("name", UNIT_TESTS)
def test_passes(results, name):
    assert results[name]["status"] == "pass", results[name]["message"]


def test_none_is_left_out(results):
    assert sorted(results) == sorted(UNIT_TESTS) != []
