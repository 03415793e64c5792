"""Importing our datasets, charts and dashboards into Superset without undoing a user's work.

An object is ours until a user saves it. At every start, what is missing is imported, what is still
ours is brought up to date, and what we no longer ship is removed unless something uses it.
"""

import json
from collections.abc import Iterable
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from uuid import uuid4

import duckdb
from superset import db
from superset.commands.importers.v1.assets import ImportAssetsCommand
from superset.connectors.sqla.models import SqlaTable, TableColumn
from superset.models.core import Database, FavStar
from superset.models.dashboard import Dashboard
from superset.models.slice import Slice
from superset.utils.decorators import transaction

from . import assets, pages
from .assets import WAREHOUSE, Asset

MODELS = {"datasets": SqlaTable, "charts": Slice, "dashboards": Dashboard}
# Version 0.2 recorded no times. It had finished writing an object this long after creating it.
WRITING_TIME = timedelta(seconds=5)


class Contents:
    def __init__(self, database: Database, record: dict[str, dict[str, Any]]) -> None:
        """The record says by UUID what we last imported: its `digest`, `shape` and `time`."""
        self.database, self.record = database, record
        self.items = self._find()
        self.saved = {item for item in self.items.values() if self._is_saved(item)}

    @transaction()
    def update(self, shipped: list[Asset], is_complete: bool) -> None:
        current = {asset.uuid for asset in shipped}
        retired = {self.items[uuid] for uuid in self.items.keys() & self.record.keys() - current}
        for asset in shipped:
            if asset.kind == "dashboards":
                self._hand_over(asset, retired)
        shipped = [placed for asset in shipped if (placed := _placed(asset))]
        missing = [asset for asset in shipped if asset.uuid not in self.items]
        outdated = [
            asset
            for asset in shipped
            if asset.uuid in self.items
            and self.items[asset.uuid] not in self.saved
            and self._has_changed(asset)
        ]
        for asset in missing:
            self._reserve(asset)
        self._import(missing + outdated)
        for asset in shipped:
            if asset.kind == "datasets" and self.items.get(asset.uuid) in self.saved:
                self._add_new_columns(asset)
        if is_complete:
            self._remove_unused(retired - self.saved)
        db.session.flush()
        self.items = self._find()
        for asset in shipped:
            entry = self.record.setdefault(asset.uuid, {})
            entry |= {"digest": asset.digest, "shape": asset.columns}
            if (item := self.items.get(asset.uuid)) and item not in self.saved:
                if "sql" in asset.config:
                    # Superset lists the newest datasets first, and those should be the tables.
                    item.changed_on = self.database.created_on
                entry["time"] = item.changed_on.isoformat()

    def _find(self) -> dict[str, Any]:
        return {str(item.uuid): item for kind in MODELS.values() for item in db.session.query(kind)}

    def _is_saved(self, item: Any) -> bool:
        if isinstance(item, Slice):
            # Merely opening a chart moves its `changed_on`.
            return item.last_saved_at is not None
        time = self.record.get(str(item.uuid), {}).get("time")
        written = datetime.fromisoformat(time) if time else item.created_on + WRITING_TIME
        return item.changed_on > written

    def _has_changed(self, asset: Asset) -> bool:
        return asset.digest != self.record.get(asset.uuid, {}).get("digest")

    def _hand_over(self, asset: Asset, retired: set[Any]) -> None:
        """Give a dashboard up to the user, whole, if our new version would displace their work."""
        dashboard = self.items.get(asset.uuid)
        if dashboard and self._has_changed(_placed(asset) or asset):
            dropped = retired.intersection(dashboard.slices)
            if self.saved & {dashboard, *dropped, *(chart.table for chart in dropped)}:
                del self.items[asset.uuid]
                dashboard.uuid = uuid4()
                print(
                    f'You have edited "{dashboard.dashboard_title}", so it stays as it is. '
                    "Our new version is beside it in the list of dashboards."
                )

    def _reserve(self, asset: Asset) -> None:
        """Give a dataset or chart its fixed id, so that a restored one returns to its places."""
        if asset.kind == "datasets":
            place = {"database": self.database, "table_name": asset.config["table_name"]}
            db.session.add(SqlaTable(id=asset.id, uuid=asset.uuid, schema="main", **place))
            # Deleting a dataset cuts its charts loose, but their settings still name it.
            for chart in db.session.query(Slice).filter_by(datasource_id=None).all():
                if chart.params_dict.get("datasource") == f"{asset.id}__table":
                    chart.datasource_id = asset.id
        elif asset.kind == "charts":
            showing = [each for each in db.session.query(Dashboard) if asset.id in _boxes(each)]
            db.session.add(
                Slice(id=asset.id, uuid=asset.uuid, datasource_type="table", dashboards=showing)
            )
        db.session.flush()

    def _import(self, changed: list[Asset]) -> None:
        # A chart that was saved onto a dashboard has a link but no box. The import cuts all links.
        added = {
            dashboard: [chart for chart in dashboard.slices if chart.id not in _boxes(dashboard)]
            for dashboard in db.session.query(Dashboard)
        }
        ImportAssetsCommand(assets.bundle(changed), sparse=True).run()
        db.session.flush()
        db.session.expire_all()
        for dashboard, charts in added.items():
            dashboard.slices.extend(set(charts) - set(dashboard.slices))

    def _add_new_columns(self, asset: Asset) -> None:
        """Give a table's dataset, which a user has saved, the columns that the table has gained."""
        dataset = self.items[asset.uuid]
        known = {*self.record.get(asset.uuid, {}).get("shape", ()), *dataset.column_names}
        if not dataset.sql:
            for column in asset.config["columns"]:
                if column["column_name"] not in known:
                    dataset.columns.append(TableColumn(**column))

    def _remove_unused(self, retired: set[Any]) -> None:
        starred = {star.obj_id for star in db.session.query(FavStar).filter_by(class_name="slice")}
        for chart in retired.intersection(db.session.query(Slice)):
            if not (chart.dashboards or chart.id in starred or chart.table in self.saved):
                db.session.delete(chart)
        used = {chart.datasource_id for chart in db.session.query(Slice)}
        for dashboard in db.session.query(Dashboard):
            used.update(_filtered_datasets(dashboard))
        for dataset in retired.intersection(db.session.query(SqlaTable)):
            if dataset.id not in used:
                db.session.delete(dataset)


def _holder(asset: Asset) -> Any:
    """Return the dashboard that has this one's address, or the dataset that has this one's name."""
    if asset.kind == "dashboards":
        return db.session.query(Dashboard).filter_by(slug=asset.config["slug"]).first()
    named = db.session.query(SqlaTable).filter_by(schema="main", table_name=asset.name)
    return named.join(SqlaTable.database).filter(Database.uuid == WAREHOUSE).first()


def _placed(asset: Asset) -> Asset | None:
    """Keep out of the way of the user's own, which the import would overwrite."""
    holder = None if asset.kind == "charts" else _holder(asset)
    if not holder or str(holder.uuid) == asset.uuid:
        return asset
    # A table needs no second dataset.
    return None if asset.kind == "datasets" and "sql" not in asset.config else assets.beside(asset)


def _boxes(dashboard: Dashboard) -> set[int]:
    """Return the ids of the charts that have a place in its layout."""
    parts = [part for part in dashboard.position.values() if isinstance(part, dict)]
    return {part["meta"].get("chartId") for part in parts if part.get("type") == "CHART"}


def _filtered_datasets(dashboard: Dashboard) -> Iterable[int]:
    for key in ("native_filter_configuration", "chart_customization_config"):
        for control in dashboard.params_dict.get(key) or ():
            yield from (target.get("datasetId") for target in control.get("targets", ()))


def _database() -> Database:
    database = db.session.query(Database).filter_by(uuid=WAREHOUSE).one_or_none()
    database = database or Database(uuid=WAREHOUSE, database_name="Roll-call warehouse")
    if database.sqlalchemy_uri != "rollcall://":
        # Superset counts a temporary table as a change. The warehouse is read-only in any case.
        database.sqlalchemy_uri, database.allow_dml = "rollcall://", True
    db.session.add(database)
    db.session.commit()
    return database


def install(home: Path) -> str:
    """Return the path of the page to open first."""
    database, path = _database(), home / "contents.json"
    with database.get_raw_connection() as connection:
        tables = assets.of_tables(connection)
        try:
            made = assets.of_pages(connection, pages.read(pages.Legislature.of(connection)))
        except (duckdb.BinderException, duckdb.CatalogException) as error:
            made = []
            print(
                "The pages cannot be made from this warehouse until it is upgraded. Run "
                f"`rollcall build` once, and start again. ({str(error).splitlines()[0]})"
            )
    contents = Contents(database, json.loads(path.read_text()) if path.exists() else {})
    contents.update(made + tables, is_complete=bool(made))
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(contents.record))
    draft.replace(path)
    first = next((asset for asset in made if asset.kind == "dashboards"), None)
    if not first:
        return pages.TABLES
    return (_holder(first) or contents.items[first.uuid]).url
