"""dbt with no wrapper, in a copy of the project to which a user adds a model and a test."""

import shutil

from tests.running import dbt, rollcall
from tests.warehouse.small_history import flip_votes, rows
from warehouse.storage.location import PROJECT_FOLDER


def test_dbt_publishes_only_whole_runs_with_no_failure_outstanding(small, tmp_path):
    ignored = shutil.ignore_patterns("target", "logs")
    project = shutil.copytree(PROJECT_FOLDER, tmp_path / "Zoë's project [1]", ignore=ignored)
    (project / "models/mine.sql").write_text(
        "{{ config(materialized='view') }} select congress from {{ ref('polarization') }}"
    )
    (project / "models/my_scores.sql").write_text(
        "-- depends_on: {{ ref('slice_votes') }}\nselect * from slice_communities(110, 'House')"
    )
    check = project / "tests/my_check.sql"
    check.write_text("select * from {{ ref('mine') }}")
    flip_votes(small.files)
    rollcall("load", small.files, warehouse=small.path)
    published = small.path.read_bytes()

    def run(*arguments, **options):
        return dbt(*arguments, warehouse=small.path, project=project, **options)

    assert "selective run never publishes" in run("build", "--select", "mine", succeeds=False)
    assert "PASS my_check" in run("build", "--select", "mine", "--empty")
    assert "my_check" in run("run").split("Not published: these tests failed")[1]
    assert small.path.read_bytes() == published

    check.write_text("select * from {{ ref('mine') }} where false")
    with next(project.rglob("int_agreement.sql")).open("a") as code:
        code.write("and chamber = 'House'")
    assert "Published" in run("build")
    assert rows(small.path, "select distinct chamber from agreement") == [("House",)]
    assert rows(small.path, "from mine") == rows(small.path, "select congress from polarization")
    scores = "select icpsr, community, round(divisiveness, 9) from {} order by icpsr"
    assert rows(small.path, scores.format("my_scores")) == rows(
        small.path, scores.format("member_scores where congress = 110 and chamber = 'House'")
    )
