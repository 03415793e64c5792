"""From a file in `pages` to Superset's description of a dashboard.

A page's `choices` is a query with a column for each filter, in the order given by `place`. Charts
read the first row that passes the filters as `chosen`. So every page has something to show,
whichever filters are set or cleared.
"""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

Json = dict[str, Any]
ORDER = "Order"
LINKS = (
    "[Congresses](/superset/dashboard/congress/) · [Find a member](/superset/dashboard/member/) · "
    "[Find a vote](/superset/dashboard/vote/) · [Chart a table](/tablemodelview/list/)"
)
# A filter that searches a long list also takes whatever was typed, which is then matched by words.
SHORT_LISTS = ("chamber", "congress")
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
class Page:
    slug: str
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
            "all_columns": list(columns),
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

        add("MARKDOWN", "MARKDOWN-links", add_row("links"), code=LINKS, width=12, height=7)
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


def read() -> list[Page]:
    """Every page opens with the same account of the data."""
    folder = Path(__file__).with_name("pages")
    files = {
        path.stem: yaml.safe_load(path.read_text("utf-8")) for path in sorted(folder.iterdir())
    }
    data = files.pop("data")
    return [Page(slug, **page | {"rows": [[data], *page["rows"]]}) for slug, page in files.items()]
