"""The layers of docs/development.md, held against dbt's manifest."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).parents[2] / "dbt_project"

STAGES = ("staging", "intermediate", "marts", "meta")
ANY_LEGISLATURE, US_CONGRESS, PAPERS = range(3)
# The first of these that a path holds decides; any other folder is for any legislature.
KNOWLEDGE = {
    "papers|studies|replication": PAPERS,
    "us_congress|functions|staging/(?!legislature)[a-z_]+": US_CONGRESS,
}
US_FACTS = re.compile(
    r"""['"](House|Senate|President|South|Democrat\w*|Republican)['"]
    | \b178[6-9]\b | \bcast_code\s*(?:[<>=]|in\b|between\b)
    | (?:party_code|congress)\s*(?:[<>=!]+|(?:not\s+)?in\s*\(|between)\s*\d{2,}""",
    re.VERBOSE,
)
PAPER_FACTS = re.compile(r"\bmethod\b|replication")


@pytest.fixture(scope="module")
def manifest(tmp_path_factory):
    target = tmp_path_factory.mktemp("manifest")
    paths = ["--target-path", target, "--log-path", target]
    subprocess.run([sys.executable, "-m", "dbt.cli.main", "parse", *paths], cwd=PROJECT, check=True)
    return json.loads((target / "manifest.json").read_text("utf-8"))


@pytest.fixture(scope="module")
def models(manifest):
    return [node for node in manifest["nodes"].values() if node["resource_type"] == "model"]


@pytest.fixture(scope="module")
def refs(manifest, models):
    nodes = manifest["nodes"]
    return [(m, nodes[id]) for m in models for id in m["depends_on"]["nodes"] if id in nodes]


def path(node):
    return node["original_file_path"].replace("\\", "/")


def stage(node):
    return STAGES.index(path(node).split("/")[1]) if node["resource_type"] == "model" else 0


def knowledge(node):
    found = (
        level for folders, level in KNOWLEDGE.items() if re.search(f"/({folders})/", path(node))
    )
    return next(found, ANY_LEGISLATURE)


def may_read(model):
    """Staging adapts US sources to the general shape, and a tagged mart joins US columns last."""
    is_tagged = stage(model) == STAGES.index("marts") and "us_columns" in model["tags"]
    return max(knowledge(model), US_CONGRESS if stage(model) == 0 or is_tagged else ANY_LEGISLATURE)


def code(manifest, node):
    """Return a node's code without comments, with that of the macros of ours that it calls."""
    text = node.get("raw_code") or node["macro_sql"]
    called = [id for id in node["depends_on"]["macros"] if id.startswith("macro.rollcall.")]
    return re.sub(r'(?s)\{#.*?#\}|""".*?"""|(?:--|#) [^\n]*', "", text) + "".join(
        code(manifest, macro)
        for macro in map(manifest["macros"].get, called)
        if path(macro).startswith("macros/sql/")
    )


def test_refs_run_from_staging_to_marts(refs):
    assert len(refs) > 100
    assert [(m["name"], ref["name"]) for m, ref in refs if stage(ref) > stage(m)] == []


def test_a_model_reads_nothing_more_particular_than_itself(refs):
    assert {knowledge(ref) for _, ref in refs} == {ANY_LEGISLATURE, US_CONGRESS, PAPERS}
    assert [(m["name"], ref["name"]) for m, ref in refs if knowledge(ref) > may_read(m)] == []


@pytest.mark.parametrize(("facts", "level"), [(US_FACTS, US_CONGRESS), (PAPER_FACTS, PAPERS)])
def test_a_model_states_no_fact_more_particular_than_itself(manifest, models, facts, level):
    stating = [m for m in models if stage(m) > 0 and facts.search(code(manifest, m))]
    assert stating
    assert [m["name"] for m in stating if knowledge(m) < level] == []


def test_our_models_use_our_materializations(models):
    """dbt makes a Python model a stock table, whatever its folder says, unless its YAML differs."""
    assert [m["name"] for m in models if m["config"]["materialized"] in ("table", "view")] == []


def test_python_outside_dbt_names_no_table_that_is_not_published(models):
    private = [
        m["name"]
        for m in models
        if m["schema"] in ("staging", "intermediate") and m["config"]["materialized"] != "sql_macro"
    ]
    pattern = re.compile(rf"\b(?:staging|intermediate)\.(?:{'|'.join(private)})\b")
    assert [
        str(file)
        for package in ("loaders", "udfs", "warehouse")
        for file in (PROJECT.parent / package).rglob("*")
        if file.suffix in (".py", ".sql", ".yaml") and pattern.search(file.read_text("utf-8"))
    ] == []
