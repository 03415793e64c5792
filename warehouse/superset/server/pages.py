"""The pages, read from the files in `templates`.

A file is a Jinja template over the fields of `Legislature`. It gives a `Page` in YAML, whose
queries Superset renders once more for each request, with the page's filters and address.

A chart has a `name`, a `height`, its `sql`, and either Superset's `params` or none, for a table.
It may have a `width` in twelfths and an `about` to print beneath it. `empty` is a SQL expression
for what to say in place of no rows. A table may list the columns that are `shares`, have a
`search` box, and name the one column that is `html`.

A chart is known by its name. Users' own charts may read its columns, so give it another name
when it loses one.
"""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import jinja2
import yaml

Json = dict[str, Any]
# The list of datasets, without those that the pages' charts read.
TABLES = (
    "/tablemodelview/list/?filters=(sql:(label:Physical,value:!t))"
    "&sortColumn=table_name&sortOrder=asc"
)
FACTS = """
    select
        name, is_congress, term_noun, term_noun_plural, abstentions, has_parties,
        (select count(state) > 0 from main.members),
        (select count(attendance) > 0 from main.members),
        (select count(bill_id) > 0 from main.rollcalls),
        (select count(result) > 0 from main.rollcalls),
        (select count(distinct start_year) = count(*) from main.terms)
    from main.legislature
"""


@dataclass(frozen=True)
class Legislature:
    """What the pages' wording and charts depend on. The defaults are Congress's."""

    name: str = "US Congress"
    is_congress: bool = True
    term_noun: str = "Congress"
    term_noun_plural: str = "Congresses"
    abstentions: str = "ignored"
    has_parties: bool = True
    has_states: bool = True
    has_absences: bool = True
    has_bills: bool = True
    has_results: bool = True
    has_own_years: bool = True

    @classmethod
    def of(cls, connection: Any) -> "Legislature":
        found = cls(*connection.execute(FACTS).fetchone())
        # Congress has every chart, ready for whichever of its files are loaded later.
        return cls() if found.is_congress else found


@dataclass(frozen=True)
class Page:
    key: str
    """The name of its file, which identifies it whichever legislature is served."""
    legislature: Legislature
    title: str
    slug: str
    chosen: str
    """The `with` clause of every query that reads `chosen`: the one thing that the page shows."""
    rows: list[list[Json]]
    search: str | None = None
    """What its search box asks for, if it has one."""
    filters: dict[str, str] = field(default_factory=dict)
    """The label of each column of `choices` that is a filter."""
    choices: str | None = None
    """A query for what the filters offer, in the order of its column `place`."""

    @property
    def charts(self) -> list[Json]:
        return [chart for row in self.rows for chart in row]


def read(legislature: Legislature) -> list[Page]:
    """Every page opens with the same account of the data."""
    folder = Path(__file__).with_name("templates")
    templates = jinja2.Environment(trim_blocks=True, lstrip_blocks=True, keep_trailing_newline=True)
    words = (folder / "words.jinja").read_text("utf-8")
    facts = asdict(legislature)
    # The name is the user's text, so it goes into no template, query or Markdown.
    name = facts.pop("name")
    files = {
        path.stem: yaml.safe_load(
            templates.from_string(words + path.read_text("utf-8")).render(facts)
        )
        for path in sorted(folder.glob("*.yaml"))
    }
    data = files.pop("data")
    for page in files.values():
        page["title"] = page["title"].replace("LEGISLATURE", name)
        page["rows"].insert(0, [data])
    return [Page(key, legislature, **page) for key, page in files.items()]
