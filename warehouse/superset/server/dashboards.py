"""From a file in `pages` to Superset's description of a dashboard.

A page's `choices` is a query with a column for each filter, in the order given by `place`. Charts
read the first row that passes the filters as `chosen`. So every page has something to show,
whichever filters are set or cleared.

The files are Jinja templates over the fields of `Legislature`.
"""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import jinja2
import yaml

Json = dict[str, Any]
ORDER = "Order"
LINKS = (
    "[{terms}](/superset/dashboard/{slug}/) · [Find a member](/superset/dashboard/member/) · "
    "[Find a vote](/superset/dashboard/vote/) · [Chart a table](/tablemodelview/list/)"
)
# A filter that searches a long list also takes whatever was typed, which is then matched by words.
SHORT_LISTS = ("chamber", "congress", "term")
CHOSEN = r"""with choices as (
CHOICES),
chosen as (
select * from choices where true
{% for column in COLUMNS if filter_values(column) %}
    {% set value = filter_values(column)[:1] | where_in %}
    and case
        when exists (select 1 from choices where {{ column }} = {{ value }})
            then {{ column }} = {{ value }}
        else list_has_all(
            {% for text in (column, value) %}
                regexp_extract_all(regexp_replace(
                    replace(lower(strip_accents(cast({{ text }} as varchar))), '.', ''),
                    '\b(hr|s) (\d)', '\1\2'
                ), '[\pL\pN]+'){{ ',' if loop.first else '' }}
            {% endfor %}
        )
    end
{% endfor %}
order by place limit 1
)
"""
OTHER_LEGISLATURE = """
    select
        name, is_congress, term_noun, term_noun_plural, abstentions, has_parties,
        (select count(state) > 0 from main.members),
        (select count(attendance) > 0 from main.members),
        (select count(bill_id) > 0 from main.rollcalls),
        (select count(result) > 0 from main.rollcalls),
        (select count(distinct start_year) = count(*) from main.terms)
    from main.legislature
    where not is_congress
"""
# Colours that stay apart under colour blindness.
COLOURS = {
    "Democrat": "#0072B2",
    "Republican": "#D55E00",
    "Independent": "#777777",
    "House": "#009E73",
    "Senate": "#7B3294",
    "Same party, House": "#009E73",
    "Same party, Senate": "#7B3294",
    "Cross party, House": "#8FD3BD",
    "Cross party, Senate": "#C9A5DA",
}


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
        """A warehouse without the view is from a release that knew only Congress."""
        if ("legislature",) not in connection.execute("show tables").fetchall():
            return cls()
        rows = connection.execute(OTHER_LEGISLATURE).fetchall()
        return cls(*rows[0]) if rows else cls()

    @property
    def slug(self) -> str:
        """The address of the first page."""
        return "congress" if self.is_congress else "legislature"


@dataclass(frozen=True)
class Page:
    key: str
    """The name of its file, which identifies it whichever legislature is served."""
    slug: str
    links: str
    title: str
    filters: dict[str, str]
    """The label of each column of `choices`. A filter offers only what fits those before it."""
    choices: str
    rows: list[list[Json]]

    @property
    def charts(self) -> list[Json]:
        return [chart for row in self.rows for chart in row]

    def query(self, chart: Json) -> str:
        chosen = CHOSEN.replace("COLUMNS", str(list(self.filters))).replace("CHOICES", self.choices)
        return chosen + chart["sql"] if "chosen" in chart["sql"] else chart["sql"]

    def params(self, chart: Json, columns: dict[str, str]) -> Json:
        if "params" in chart:
            return {key: _with_metrics(value) for key, value in chart["params"].items()}
        formats = {name: "d" if "INT" in str(kind) else ".2f" for name, kind in columns.items()}
        formats |= dict.fromkeys(chart.get("shares", []), ".1%")
        return {
            "viz_type": "table",
            "query_mode": "raw",
            # A dataset lists its columns as they were added, which need not be the query's order.
            "all_columns": sorted(columns, key=lambda name: chart["sql"].find(f'as "{name}"')),
            "column_config": {name: {"d3NumberFormat": formats[name]} for name in columns},
            "include_search": chart.get("search", False),
            "page_length": 100 if chart.get("search") else 0,
            "show_cell_bars": False,
            # Names and descriptions come from files, and must stay text.
            "allow_render_html": chart.get("html", False),
        }

    def layout(self, ids: dict[str, int]) -> Json:
        layout: Json = {"DASHBOARD_VERSION_KEY": "v2"}

        def add(kind: str, id: str, parents: list[str], **meta: Any) -> list[str]:
            layout[id] = {"id": id, "type": kind, "parents": parents, "children": [], "meta": meta}
            if parents:
                layout[parents[-1]]["children"].append(id)
            return [*parents, id]

        grid = add("GRID", "GRID_ID", add("ROOT", "ROOT_ID", []))

        def add_row(name: str) -> list[str]:
            return add("ROW", f"ROW-{name}", grid, background="BACKGROUND_TRANSPARENT")

        add("MARKDOWN", "MARKDOWN-links", add_row("links"), code=self.links, width=12, height=7)
        for number, charts in enumerate(self.rows):
            row = add_row(f"{number}")
            notes = add_row(f"{number}-notes") if "about" in charts[0] else []
            for chart in charts:
                id, width = ids[chart["name"]], chart.get("width", 12)
                add("CHART", f"CHART-{id}", row, chartId=id, width=width, height=chart["height"])
                if notes:
                    height = 12 if width == 12 else 16
                    about = chart["about"]
                    add("MARKDOWN", f"MARKDOWN-{id}", notes, code=about, width=width, height=height)
        return layout

    def metadata(self, choices_id: int) -> Json:
        names = [f"NATIVE_FILTER-{column}" for column in self.filters]
        filters = [
            {
                "id": names[number],
                "type": "NATIVE_FILTER",
                "name": label,
                "filterType": "filter_select",
                "targets": [{"datasetId": choices_id, "column": {"name": column}}],
                "controlValues": {
                    "multiSelect": False,
                    "creatable": False,
                    "searchAllOptions": column not in SHORT_LISTS,
                    "sortAscending": True,
                },
                "sortMetric": ORDER,
                "defaultDataMask": {"extraFormData": {}, "filterState": {}},
                "cascadeParentIds": names[:number],
                "scope": {"rootPath": ["ROOT_ID"], "excluded": []},
            }
            for number, (column, label) in enumerate(self.filters.items())
        ]
        return {
            "native_filter_configuration": filters,
            "cross_filters_enabled": False,
            "label_colors": COLOURS,
        }


def _with_metrics(value: Any) -> Any:
    """Superset draws only aggregates, so `{column: X}` becomes the mean of X's one value."""
    if isinstance(value, list):
        return [_with_metrics(item) for item in value]
    if isinstance(value, dict) and (name := value.get("column")):
        expression = {"expressionType": "SQL", "sqlExpression": f'avg("{name}")'}
        return expression | {"label": name, "hasCustomLabel": True}
    return value


def read(legislature: Legislature) -> list[Page]:
    """Every page opens with the same account of the data."""
    folder = Path(__file__).with_name("pages")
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
    links = LINKS.format(terms=legislature.term_noun_plural.capitalize(), slug=legislature.slug)
    return [
        Page(
            key=key,
            slug=legislature.slug if key == "congress" else key,
            links=links,
            title=page["title"].replace("LEGISLATURE", name),
            filters=page["filters"],
            choices=page["choices"],
            rows=[[data], *page["rows"]],
        )
        for key, page in files.items()
    ]
