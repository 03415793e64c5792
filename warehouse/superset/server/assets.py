"""The warehouse's tables and our pages, in the format that Superset exports and imports."""

import hashlib
import json
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any
from uuid import UUID, uuid5

import jinja2
import yaml

from .pages import TABLES, Json, Page
from .published import search_refusal

WAREHOUSE = UUID("4c5c5401-4938-5593-bc63-5c6b91f40018")
# Every UUID is derived from one of these and a name, so none of them may change.
MODEL_NAMES = {"datasets": "SqlaTable", "charts": "Slice", "dashboards": "Dashboard"}
COLUMNS = """
    select table_name, any_value(tables.table_comment),
        list((column_name, data_type, column_comment) order by ordinal_position)
    from information_schema.tables
    inner join information_schema.columns using (table_catalog, table_schema, table_name)
    where table_catalog = current_database() and table_schema = 'main'
    group by table_name order by table_name desc
"""
# The least width in pixels of columns that a long subject beside them would squeeze.
WIDTHS = {
    "Roll call": 150,
    "Date": 88,
    "Bill": 150,
    "Measure": 150,
    "Subject": 250,
    "Yeas–nays": 85,
    "Note": 150,
}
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
    "Ideology": "#222222",
    "Lower limit": "#CCCCCC",
    "Upper limit": "#CCCCCC",
    "Their chamber's mean": "#E69F00",
}


@dataclass(frozen=True)
class Asset:
    kind: str
    name: str
    config: Json

    @property
    def uuid(self) -> str:
        return _uuid(self.kind, self.name)

    @property
    def id(self) -> int:
        """Superset's form for a new chart sorts datasets by id, and the tables should lead."""
        return (9 if "sql" in self.config else 1) * 10**8 + UUID(self.uuid).int % 10**8

    @property
    def digest(self) -> str:
        return hashlib.sha256(json.dumps(self.config).encode()).hexdigest()

    @property
    def columns(self) -> list[str]:
        return [column["column_name"] for column in self.config.get("columns", [])]


def bundle(assets: list[Asset]) -> dict[str, str]:
    """Return the files to import, by name."""
    files = {"metadata.yaml": {"type": "assets"}}
    for asset in assets:
        files[f"{asset.kind}/{asset.uuid}.yaml"] = asset.config | {"uuid": asset.uuid}
    return {name: yaml.safe_dump(file | {"version": "1.0.0"}) for name, file in files.items()}


def beside(asset: Asset) -> Asset:
    """Rename a dashboard or dataset whose address or name a user has taken."""
    field = "dashboard_title" if asset.kind == "dashboards" else "table_name"
    config = {key: value for key, value in asset.config.items() if key != "slug"}
    return replace(asset, config=config | {field: f"{config[field]} (as shipped)"})


def of_tables(connection: Any) -> list[Asset]:
    return [
        _dataset(name, columns, description=comment)
        for name, comment, columns in connection.execute(COLUMNS).fetchall()
    ]


def of_pages(connection: Any, pages: list[Page]) -> list[Asset]:
    found = []
    for page in pages:
        # The tilde puts a page's datasets after the tables in Superset's lists.
        prefix, charts, choices = f"~ {page.legislature.name}: ", {}, None
        for chart in page.charts:
            name = chart["name"]
            sql, types = query(connection, page, chart)
            dataset = _dataset(prefix + name, [(*each, None) for each in types.items()], sql=sql)
            params = _params(chart, types)
            config = {
                "slice_name": name,
                "description": chart.get("about"),
                "viz_type": params["viz_type"],
                "params": params,
                "query_context": None,
                "dataset_uuid": dataset.uuid,
            }
            charts[name] = Asset("charts", prefix + name, config)
            found += [dataset, charts[name]]
        if page.choices:
            columns = [(*each, None) for each in _types(connection, page.choices).items()]
            choices = _dataset(f"{prefix}Filters of {page.slug}", columns, sql=page.choices)
            choices.config["metrics"].append({"metric_name": "Order", "expression": "min(place)"})
            found.append(choices)
        config = {
            "dashboard_title": page.title,
            "slug": page.slug,
            "published": True,
            "css": Path(__file__).with_name("templates").joinpath("page.css").read_text("utf-8"),
            "position": _layout(page, charts),
            "metadata": _metadata(page, choices),
        }
        found.append(Asset("dashboards", page.key, config))
    return list({asset.uuid: asset for asset in found}.values())


def query(connection: Any, page: Page, chart: Json) -> tuple[str, dict[str, str]]:
    """Return a chart's query, and the type of each of its columns."""
    start, sql = page.chosen if re.search("chosen|listed", chart["sql"]) else "", chart["sql"]
    types = _types(connection, start + sql)
    texts = [name for name, type in types.items() if type == "VARCHAR"]
    if "html" in chart:
        # Superset then reads markup in every column, but names and descriptions must stay text.
        escaped = [f'{_as_text(name)} as "{name}"' for name in texts if name != chart["html"]]
        sql = f"select * replace ({', '.join(escaped)}) from (\n{sql})\n" if escaped else sql
    if "empty" in chart:
        # No rows would look like a query that failed.
        row = [f'{chart["empty"]} as "{texts[0]}"', *(f"'' as \"{name}\"" for name in texts[1:])]
        start += f", shown as materialized (\n{sql})\n"
        sql = (
            "select * from shown union all by name\n"
            f"select {', '.join(row)} where not exists (select 1 from shown)\n"
        )
    return start + sql, types


def render(
    connection: Any, sql: str, address: dict[str, str], filters: dict[str, list[Any]]
) -> str:
    """Render a query as Superset does, given the fields of the page's address and its filters."""
    return jinja2.Template(sql).render(
        url_param=lambda name, default, escape_result: address.get(name, default),
        filter_values=lambda name: filters.get(name, []),
        search_refusal=lambda text: search_refusal(connection, text),
    )


def _types(connection: Any, sql: str) -> dict[str, str]:
    columns = connection.execute(f"describe {render(connection, sql, {}, {})}").fetchall()
    return {name: type for name, type, *_ in columns}


def _as_text(column: str) -> str:
    escaped = f"""replace(replace("{column}", '&', '&amp;'), '<', '&lt;')"""
    return f"""if(contains("{column}", '<'), '<span>' || {escaped} || '</span>', "{column}")"""


def _uuid(kind: str, name: str) -> str:
    return str(uuid5(WAREHOUSE, f"{MODEL_NAMES[kind]} {name}"))


def _dataset(name: str, columns: Sequence[tuple[str, str, str | None]], **fields: Any) -> Asset:
    times = [column for column, type, _ in columns if type.startswith(("DATE", "TIMESTAMP"))]
    config = {
        "table_name": name,
        "schema": "main",
        "database_uuid": str(WAREHOUSE),
        "main_dttm_col": next(iter(times), None),
        "columns": [
            {"column_name": column, "type": type, "description": text, "is_dttm": column in times}
            for column, type, text in columns
        ],
        "metrics": [{"metric_name": "count", "verbose_name": "COUNT(*)", "expression": "COUNT(*)"}],
    }
    return Asset("datasets", name, config | fields)


def _params(chart: Json, types: dict[str, str]) -> Json:
    if "params" in chart:
        return {key: _with_metrics(value) for key, value in chart["params"].items()}
    formats = {name: "d" if "INT" in type else ".2f" for name, type in types.items()}
    formats |= dict.fromkeys(chart.get("shares", []), ".1%")
    return {
        "viz_type": "table",
        "query_mode": "raw",
        "all_columns": list(types),
        "column_config": {
            name: {"d3NumberFormat": formats[name], "columnWidth": WIDTHS.get(name)}
            for name in types
        },
        "include_search": chart.get("search", False),
        "page_length": 100 if chart.get("search") else 0,
        "show_cell_bars": False,
        "allow_render_html": "html" in chart,
    }


def _with_metrics(value: Any) -> Any:
    """Superset draws only aggregates, so `{column: X}` becomes the mean of X's one value."""
    if isinstance(value, list):
        return [_with_metrics(item) for item in value]
    if isinstance(value, dict) and (name := value.get("column")):
        expression = {"expressionType": "SQL", "sqlExpression": f'avg("{name}")'}
        return expression | {"label": name, "hasCustomLabel": True}
    return value


def _layout(page: Page, charts: dict[str, Asset]) -> Json:
    layout: Json = {"DASHBOARD_VERSION_KEY": "v2"}

    def add(kind: str, id: str, parents: list[str], **meta: Any) -> list[str]:
        layout[id] = {"id": id, "type": kind, "parents": parents, "children": [], "meta": meta}
        if parents:
            layout[parents[-1]]["children"].append(id)
        return [*parents, id]

    grid = add("GRID", "GRID_ID", add("ROOT", "ROOT_ID", []))

    def add_row(name: str) -> list[str]:
        return add("ROW", f"ROW-{name}", grid, background="BACKGROUND_TRANSPARENT")

    top = add_row("links")
    add(
        "MARKDOWN",
        "MARKDOWN-links",
        top,
        code=_links(page),
        width=5 if page.search else 12,
        height=8,
    )
    if page.search:
        box = f'<input name="text" placeholder="{page.search}" aria-label="{page.search}">'
        form = f"<form>{box}<button>Search</button></form>"
        add("MARKDOWN", "MARKDOWN-search", top, code=form, width=7, height=8)
    for number, in_row in enumerate(page.rows):
        row = add_row(f"{number}")
        notes = add_row(f"{number}-notes") if "about" in in_row[0] else []
        for chart in in_row:
            asset, width = charts[chart["name"]], chart.get("width", 12)
            place = {"chartId": asset.id, "uuid": asset.uuid, "height": chart["height"]}
            add("CHART", f"CHART-{asset.id}", row, width=width, **place)
            if notes:
                height, about = 12 if width == 12 else 16, chart["about"]
                add(
                    "MARKDOWN",
                    f"MARKDOWN-{asset.id}",
                    notes,
                    code=about,
                    width=width,
                    height=height,
                )
    return layout


def _links(page: Page) -> str:
    """Link to the pages by their UUIDs, since a user may take or change their addresses."""
    names = {
        "congress": page.legislature.term_noun_plural.capitalize(),
        "member": "Find a member",
        "vote": "Find a vote",
    }
    links = [
        f"[{name}](/superset/dashboard/{_uuid('dashboards', key)}/)" for key, name in names.items()
    ]
    return " · ".join([*links, f"[Chart a table](<{TABLES}>)"])


def _metadata(page: Page, choices: Asset | None) -> Json:
    filters = [
        {
            "id": f"NATIVE_FILTER-{column}",
            "type": "NATIVE_FILTER",
            "name": label,
            "filterType": "filter_select",
            "targets": [{"datasetUuid": choices.uuid, "column": {"name": column}}],
            "controlValues": {"multiSelect": False, "creatable": False, "sortAscending": True},
            "sortMetric": "Order",
            "defaultDataMask": {"extraFormData": {}, "filterState": {}},
            "cascadeParentIds": [],
            "scope": {"rootPath": ["ROOT_ID"], "excluded": []},
        }
        for column, label in page.filters.items()
        if choices
    ]
    return {
        "native_filter_configuration": filters,
        "cross_filters_enabled": False,
        "label_colors": COLOURS,
    }
