"""What counts as a change of code, and what a change makes a build run."""

import duckdb
import pytest

from warehouse import WarehouseError
from warehouse.build import ledger
from warehouse.build.fingerprints import python_hash
from warehouse.build.graph import Node
from warehouse.storage.migrations import migrate

MODEL = "from mine.outer import f\ndef model(dbt, session): return f()"


def test_a_python_model_changes_with_the_logic_that_it_imports_and_nothing_else(
    tmp_path, monkeypatch
):
    package = tmp_path / "mine"
    package.mkdir()
    monkeypatch.syspath_prepend(tmp_path)

    def hash_with(**modules):
        for name, source in modules.items():
            (package / f"{name}.py").write_text(source)
        return python_hash(MODEL)

    outer = "def f():\n    'Old.'\n    from mine import inner\n    return inner.X"
    first = hash_with(__init__="", outer=outer, inner="X = 1", unused="Y = 1")
    assert hash_with(outer=outer.replace("Old", "New"), inner="X = 1  # One.") == first
    assert hash_with(unused="Y = 2") == first
    assert hash_with(inner="X = 2") != first


def test_relative_imports_and_packages_without_an_init_are_followed(tmp_path, monkeypatch):
    (tmp_path / "loose/deep").mkdir(parents=True)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "loose/deep/outer.py").write_text("from ..inner import X")

    def hash_with(source):
        (tmp_path / "loose/inner.py").write_text(source)
        return python_hash("import loose.deep.outer")

    assert hash_with("X = 1") != hash_with("X = 2")
    with pytest.raises(WarehouseError, match=r"inner\.py, line 2"):
        hash_with("X = 1\nY =")


def chain(**fingerprints):
    """Two of our models, a user's model and a test, each on the one before."""
    kinds = {"a": "rollcall_table", "b": "per_chamber", "mine": "table", "check": "test"}
    graph, parents = {}, ()
    for name, materialized in kinds.items():
        kind = "test" if materialized == "test" else "model"
        id = f"{kind}.rollcall.{name}"
        fingerprint = fingerprints.get(name, "same")
        graph[id] = Node(
            id, kind, "rollcall", materialized, None, parents, False, "", "", fingerprint
        )
        parents = (id,)
    return graph


A, B, MINE, CHECK = chain()


@pytest.fixture
def built():
    with duckdb.connect() as connection:
        migrate(connection, 0)
        assert ledger.nodes_to_run(connection, chain()) == {A, B, MINE, CHECK}
        assert ledger.record(connection, chain(), dict.fromkeys(chain(), "success")) == []
        yield connection


def test_a_build_runs_what_changed_and_whatever_is_the_users(built):
    assert ledger.nodes_to_run(built, chain()) == {MINE, CHECK}
    assert ledger.nodes_to_run(built, chain(b="new")) == {B, MINE, CHECK}


def test_a_success_on_a_stale_parent_does_not_count(built):
    ledger.forget(built, [A, B])
    assert ledger.record(built, chain(), {B: "success"}) == ["a", "b", "mine"]
    assert ledger.record(built, chain(), {A: "success"}) == ["b", "mine"]
    assert ledger.record(built, chain(), {B: "success"}) == []


def test_a_failure_stands_until_the_test_passes_on_sound_rows_or_is_removed(built):
    ledger.forget(built, [CHECK])
    ledger.record(built, chain(), {CHECK: "fail"})
    ledger.record(built, chain(a="new"), {CHECK: "pass"})
    assert ledger.failed_tests(built) == {CHECK}
    ledger.record(built, chain(), {CHECK: "pass"})
    assert ledger.failed_tests(built) == set()

    ledger.forget(built, [CHECK])
    ledger.record(built, chain(), {CHECK: "fail"})
    ledger.record(built, {id: node for id, node in chain().items() if id != CHECK}, {})
    assert ledger.failed_tests(built) == set()
