"""`rollcall report`."""

from pathlib import Path

import click

from warehouse.cli.options import warehouse_option
from warehouse.cli.output import check_target, write_file
from warehouse.errors import WarehouseError
from warehouse.storage.database import FORMAT_VERSION, format_version, open_published
from warehouse.storage.location import Location

TITLES_SHOWN = 3


@click.command()
@click.option(
    "--out",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file to write. Default: report.html beside the warehouse.",
)
@warehouse_option
def report(out: Path | None, path: str | None) -> None:
    """Write the figures as one HTML file that works offline."""
    from warehouse.report.page import render_page

    location = Location.find(path)
    target = (out or location.published.with_name("report.html")).expanduser().resolve()
    check_target(target, location)
    with open_published(location.published) as connection:
        if format_version(connection, location.published) < FORMAT_VERSION:
            raise WarehouseError(
                f"{location.shown} was built by an earlier release. Run `rollcall build` first, "
                "which brings it up to date and keeps its data."
            )
        page = render_page(connection)
    write_file(target, page.html)
    click.echo(f"Wrote {target} ({target.stat().st_size / 1e6:.1f} MB). Open it in a browser.")
    if page.is_simulated:
        click.echo("SIMULATED DATA: none of it describes the real Congress.")
    for reason, titles in page.missing.items():
        more = f"; and {count} more" if (count := len(titles[TITLES_SHOWN:])) else ""
        click.echo(f"Not drawn: {'; '.join(titles[:TITLES_SHOWN])}{more}. {reason}")
