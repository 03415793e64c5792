"""Putting our datasets, charts and dashboards into Superset without undoing a user's work.

At every start, what is missing is made, and a field is updated only if it is as we last wrote it.
"""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any
from uuid import UUID, uuid5

import dashboards
from superset import db
from superset.connectors.sqla.models import SqlaTable, SqlMetric
from superset.exceptions import SupersetGenericDBErrorException
from superset.models.core import Database
from superset.models.dashboard import Dashboard
from superset.models.slice import Slice

WAREHOUSE = UUID("4c5c5401-4938-5593-bc63-5c6b91f40018")
TABLES = """
    select table_name, any_value(tables.table_comment), list(column_name order by ordinal_position),
        list(column_comment order by ordinal_position)
    from information_schema.tables
    inner join information_schema.columns using (table_catalog, table_schema, table_name)
    where table_catalog = 'warehouse' and table_schema = 'main'
    group by table_name
"""


class Contents:
    def __init__(self, owner: Any, written: dict[str, dict[str, Any]]) -> None:
        self.owner, self.written = owner, written
        self.database = db.session.query(Database).filter_by(uuid=WAREHOUSE).one_or_none()
        if not self.database:
            self.database = Database(
                uuid=WAREHOUSE,
                database_name="Roll-call warehouse",
                sqlalchemy_uri="duckdb:///:memory:",
            )
            db.session.add(self.database)
            db.session.flush()

    def keep(self, model: Any, name: str, **fields: Any) -> Any:
        uuid = _uuid(model, name)
        item = db.session.query(model).filter_by(uuid=uuid).one_or_none()
        if not item:
            item = model(uuid=uuid, owners=[self.owner], **fields)
            db.session.add(item)
            self.written[str(uuid)] = fields
        written = self.written.setdefault(str(uuid), {})
        for field, value in fields.items():
            if getattr(item, field) == written.get(field):
                setattr(item, field, value)
                written[field] = value
        db.session.flush()
        return item

    def dataset(self, name: str, shape: object, **fields: Any) -> Any:
        """Its columns are read again when its `shape` changes. Users' metrics and columns stay."""
        place = {"database_id": self.database.id, "schema": "main", "table_name": name}
        # A dataset that the user already made under this name is used as it is.
        taken = db.session.query(SqlaTable).filter_by(**place).first()
        if taken and taken.uuid != _uuid(SqlaTable, name):
            return taken
        dataset = self.keep(SqlaTable, name, **place, **fields)
        written = self.written[str(dataset.uuid)]
        if written.get("shape") != shape:
            described = {column: column.description for column in dataset.columns}
            dataset.fetch_metadata()
            for column in dataset.columns:
                column.description = described.get(column) or column.description
            written["shape"] = shape
        return dataset

    def add_tables(self) -> None:
        with self.database.get_raw_connection() as connection:
            tables = connection.execute(TABLES).fetchall()
        for name, comment, columns, comments in tables:
            dataset = self.dataset(name, columns, description=comment)
            meanings = dict(zip(columns, comments, strict=True))
            for column in dataset.columns:
                column.description = column.description or meanings.get(column.column_name)

    def add_page(self, page: dashboards.Page) -> None:
        charts = {}
        for chart in page.charts:
            sql = page.query(chart)
            dataset = self.dataset(f"Chart: {chart['name']}", sql, sql=sql)
            columns = {column.column_name: column.type for column in dataset.columns}
            params = page.params(chart, columns) | {"datasource": dataset.uid}
            charts[chart["name"]] = self.keep(
                Slice,
                chart["name"],
                slice_name=chart["name"],
                description=chart.get("about"),
                datasource_type="table",
                datasource_id=dataset.id,
                viz_type=params["viz_type"],
                params=json.dumps(params),
            )
        choices = self.dataset(f"Filters: {page.title}", page.choices, sql=page.choices)
        choices.add_missing_metrics(
            [SqlMetric(metric_name=dashboards.ORDER, expression="min(place)")]
        )
        # The address that the server prints must lead here.
        for other in db.session.query(Dashboard).filter_by(slug=page.slug):
            if other.uuid != _uuid(Dashboard, page.key):
                other.slug = f"{page.slug}-{other.id}"
        ids = {name: chart.id for name, chart in charts.items()}
        layout = json.dumps(page.layout(ids))
        dashboard = self.keep(
            Dashboard,
            page.key,
            dashboard_title=page.title,
            published=True,
            position_json=layout,
            json_metadata=json.dumps(page.metadata(choices.id)),
        )
        dashboard.slug = page.slug
        if dashboard.position_json == layout:
            dashboard.slices = list(charts.values())


def _uuid(model: Any, name: str) -> UUID:
    return uuid5(WAREHOUSE, f"{model.__name__} {name}")


def install(home: Path, owner: Any) -> str:
    """Return the path of the page to open first."""
    record = home / "contents.json"

    def apply(step: Callable[..., None], *arguments: Any) -> None:
        contents = Contents(owner, json.loads(record.read_text()) if record.exists() else {})
        step(contents, *arguments)
        db.session.commit()
        draft = record.with_suffix(".draft")
        draft.write_text(json.dumps(contents.written))
        draft.replace(record)

    apply(Contents.add_tables)
    with Contents(owner, {}).database.get_raw_connection() as connection:
        legislature = dashboards.Legislature.of(connection)
    for page in dashboards.read(legislature):
        try:
            apply(Contents.add_page, page)
        except SupersetGenericDBErrorException as error:
            db.session.rollback()
            print(
                f'The page "{page.title}" cannot be made from this warehouse. Run '
                f"`rollcall build`, and start again. ({error.message.splitlines()[0]})"
            )
    has_page = db.session.query(Dashboard).filter_by(slug=legislature.slug).count()
    return f"/superset/dashboard/{legislature.slug}/" if has_page else "/tablemodelview/list/"
