"""`rollcall export`."""

from contextlib import closing
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import click

from loaders.sql import literal
from warehouse.cli.options import warehouse_option
from warehouse.errors import WarehouseError
from warehouse.storage.database import open_published
from warehouse.storage.location import Location


# Click would echo a stray argument, which may be a URL with its password.
@click.command(context_settings={"allow_extra_args": True})
@click.option("--parquet", "folder", metavar="DIR", help="Write Parquet files into this folder.")
@click.option("--postgres", "url", metavar="URL", help="Copy into postgresql://USER@HOST/DATABASE.")
@click.option(
    "--schema",
    metavar="NAME",
    help="The PostgreSQL schema, and the start of the others' names. Default: rollcall.",
)
@click.option(
    "--all-pairs/--no-all-pairs",
    default=None,
    help="With --parquet, also write member_pairs, person_agreement and career_agreement. "
    "Default: only if the folder's last export has them.",
)
@warehouse_option
def export(
    folder: str | None,
    url: str | None,
    schema: str | None,
    all_pairs: bool | None,
    path: str | None,
) -> None:
    """Copy the published tables to Parquet files or to PostgreSQL."""
    if click.get_current_context().args or bool(folder) == bool(url):
        raise click.UsageError("Give either --parquet DIR or --postgres URL, quoted if need be.")
    if folder and ("://" in folder or schema):
        raise click.UsageError("--parquet takes a local folder, and no --schema.")
    if url and all_pairs is not None:
        raise click.UsageError("--postgres always has all pairs, so it takes no option for them.")
    if url and not find_spec("psycopg"):
        raise WarehouseError(
            "Exporting to PostgreSQL needs psycopg. In the project's folder, run: "
            'pip install ".[postgres]"'
        )
    with (
        TemporaryDirectory(prefix="rollcall-") as spill,
        closing(open_published(Location.find(path).published)) as source,
    ):
        # Without a memory limit, DuckDB caches all that it has read. Each thread needs memory of
        # its own within that limit, so the threads are limited too.
        [(threads,)] = source.execute("select current_setting('threads')").fetchall()
        source.execute(f"""
            set threads = {min(threads, 4)};
            set memory_limit = '1GB';
            set temp_directory = {literal(Path(spill))};
        """)
        if url:
            from warehouse.export.postgres import export_postgres

            export_postgres(source, url, schema or "rollcall", click.echo)
        elif folder:
            from warehouse.export.parquet import export_parquet

            export_parquet(source, Path(folder).expanduser(), all_pairs, click.echo)
