"""The manual against the product."""

import re

import pytest

from tests.manual import PAGES, ROOT, SQL_BLOCKS
from warehouse.cli.commands import rollcall
from warehouse.cli.dictionary import dictionary
from warehouse.storage.settings import SETTINGS

QUERIES = [pytest.param(*example, id=name) for name, example in SQL_BLOCKS.items()]


@pytest.mark.parametrize(("query", "shown"), QUERIES)
def test_a_query_answers_on_the_real_data_with_the_output_shown(corpus, query, shown):
    rows = corpus.sql(query).fetchall()
    assert rows
    if shown:
        printed = [re.split(r"\s{2,}", line.strip()) for line in shown.splitlines()[1:]]
        assert printed == [[str(value) for value in row] for row in rows]


@pytest.mark.parametrize(("query", "shown"), QUERIES)
def test_a_query_fits_the_tables_of_the_demo(demo, query, shown):
    assert demo.sql(query).columns


def test_every_command_option_and_setting_is_documented():
    names = [f"`{name}`" for name in SETTINGS]
    for command in rollcall.commands.values():
        names.append(f"rollcall {command.name}")
        names += [flag for option in command.params for flag in option.opts if flag[0] == "-"]
    manual = "".join(PAGES.values())
    assert [name for name in names if name not in manual] == []


def test_links_lead_somewhere_and_the_readme_lists_every_page():
    for path, text in PAGES.items():
        for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", text):
            page = (path.parent / target).resolve() if target else path
            assert page.exists(), f"{path.name} links to {target}"
            headings = re.findall(r"^#+ (.*)", PAGES.get(page, ""), re.MULTILINE)
            anchors = [re.sub(r"[^\w -]", "", h).lower().replace(" ", "-") for h in headings]
            assert not anchor or anchor in anchors, f"{path.name} links to {target}#{anchor}"
        link = f"({path.relative_to(ROOT).as_posix()})"
        assert path.parent == ROOT or link in PAGES[ROOT / "README.md"]


def test_the_dictionary_is_current(demo):
    assert PAGES[ROOT / "docs/dictionary.md"] == dictionary(demo), "run `make dictionary`"
