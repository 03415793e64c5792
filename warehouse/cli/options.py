"""Options that several commands take."""

import click

from warehouse.storage.location import ENVIRONMENT_VARIABLE

warehouse_option = click.option(
    "--warehouse",
    "path",
    metavar="FILE",
    help=f"The DuckDB file. Default: ${ENVIRONMENT_VARIABLE}, or else a file under data/.",
)
