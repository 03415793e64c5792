"""The `rollcall` command. Each command imports what it needs, so that a query starts quickly."""

import errno
import io
import os
import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click
import duckdb

import warehouse
from loaders import LoadError
from warehouse import WarehouseError
from warehouse.cli.cite import cite
from warehouse.cli.export import export
from warehouse.cli.interrupts import keyboard_interrupts
from warehouse.cli.matrix import matrix
from warehouse.cli.options import warehouse_option
from warehouse.cli.report import report
from warehouse.storage.database import is_simulated, open_published
from warehouse.storage.location import DEMO_FILE, PROJECT_FOLDER, Location
from warehouse.storage.settings import DEPTHS, SETTINGS, parse_assignments

Command = Callable[..., None]


def _congresses(_: click.Context, __: click.Parameter, text: str | None) -> set[int] | None:
    if text is None:
        return None
    chosen: set[int] = set()
    for span in text.split(","):
        match = re.fullmatch(r"\s*(\d{1,5})\s*(?:-\s*(\d{1,5})\s*)?", span)
        numbers = range(int(match[1]), int(match[2] or match[1]) + 1) if match else range(0)
        if not numbers or 0 in numbers:
            raise click.BadParameter(f"'{span}' is not a number or a range such as 110-119.")
        chosen.update(numbers)
    return chosen


def input_options(command: Command) -> Command:
    for option in (
        warehouse_option,
        click.option("--allow-fewer", is_flag=True, help="Load files with part of a chamber."),
        click.option(
            "--columns",
            metavar="member=mp_id,vote=position",
            help="What a table's headings mean, from now on.",
        ),
        click.option(
            "--codes", metavar="yea=1+2,nay=3", help="What a table's votes mean, from now on."
        ),
        click.option(
            "--legislature", metavar="NAME", help="Name a legislature other than Congress, once."
        ),
        click.option("--base-url", metavar="URL", help="The mirror that --download uses."),
        click.option(
            "--congresses",
            "--terms",
            metavar="110-119",
            callback=_congresses,
            help="Load only these.",
        ),
        click.option("--download", is_flag=True, help="Fetch what changed on Voteview."),
        click.argument("paths", nargs=-1, type=click.Path(exists=True, path_type=Path)),
    ):
        command = option(command)
    return command


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="rollcall-warehouse")
def rollcall() -> None:
    """How the US Congress votes: Voteview's roll calls as a DuckDB warehouse."""


@rollcall.command()
@input_options
def load(path: str | None, **inputs: Any) -> None:
    """Load files or folders into the raw tables, and nothing more."""
    from warehouse.build import loading, refresh

    if not inputs["paths"] and not inputs["download"]:
        raise click.UsageError("Give a PATH to load, or --download.")
    location = Location.find(path)
    with refresh.editing(location, click.echo) as connection:
        plan = loading.plan(connection, location, loading.Inputs(**inputs), click.echo)
        loading.load(connection, plan, click.echo)
    click.echo("Run `rollcall build` to publish what is loaded.")


@rollcall.command()
@click.option(
    "--congresses",
    "--terms",
    metavar="116",
    callback=_congresses,
    required=True,
    help="Take out these.",
)
@click.option("--chamber", metavar="NAME", help="Take out only this chamber of them.")
@warehouse_option
def unload(congresses: set[int], chamber: str | None, path: str | None) -> None:
    """Take Congresses, or other terms, out. The next build publishes without them."""
    from warehouse.build import loading, refresh

    location = Location.find(path)
    if not location.working_copy.exists():
        open_published(location.published).close()
    with refresh.editing(location, click.echo) as connection:
        loading.unload(connection, congresses, chamber, click.echo)
    click.echo("Run `rollcall build` to publish what is left.")


@rollcall.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@warehouse_option
def init(folder: Path, path: str | None) -> None:
    """Make a dbt project of your own, whose models can ref() ours."""
    from warehouse.build import projects

    projects.init(folder, Location.find(path))
    click.echo(
        f"Put your models in {folder / 'models'}, and run `rollcall build --project {folder}`."
    )


@rollcall.command()
@input_options
@click.option("--depth", type=click.Choice(DEPTHS), help="How much to build, from now on.")
@click.option(
    "--set",
    "assignments",
    multiple=True,
    metavar="NAME=VALUE",
    help=f"Change a setting, from now on: {', '.join(SETTINGS)}.",
)
@click.option(
    "--project",
    metavar="DIR",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Build your project from `rollcall init` too.",
)
@click.option("--drop", multiple=True, metavar="NAME", help="Give up a table of your own.")
@click.option("--full-refresh", is_flag=True, help="Recompute all our tables, changed or not.")
@click.option("--verbose", is_flag=True, help="Show dbt's own log.")
def build(
    path: str | None,
    depth: str | None,
    assignments: tuple[str, ...],
    project: Path | None,
    drop: tuple[str, ...],
    full_refresh: bool,
    verbose: bool,
    **inputs: Any,
) -> None:
    """Load files or folders, build the tables and publish them."""
    from warehouse.build import projects, refresh

    location = projects.locate(path, project) if project else Location.find(path)
    settings = parse_assignments(assignments) | ({"depth": depth} if depth else {})
    was_built = refresh.build(
        location,
        refresh.Inputs(**inputs),
        settings,
        click.echo,
        project=project or PROJECT_FOLDER,
        drop=drop,
        full_refresh=full_refresh,
        verbose=verbose,
    )
    _print_summary(location, was_built)


@rollcall.command()
@warehouse_option
def demo(path: str | None) -> None:
    """Build a simulated legislature offline, and show some results."""
    from warehouse.cli.demo import build_demo, print_results

    location = Location.find(path, DEMO_FILE)
    was_built = build_demo(location, click.echo)
    print_results(location)
    _print_summary(location, was_built)


@rollcall.command()
@click.argument("query", required=False)
@click.option(
    "--format", "output_format", type=click.Choice(["table", "csv", "json"]), default="table"
)
@warehouse_option
def sql(query: str | None, output_format: str, path: str | None) -> None:
    """Run a query, read-only. With none, read it from standard input or open a shell."""
    from warehouse.cli.query import print_result, shell

    with warehouse.connect(path) as connection:
        if is_simulated(connection):
            click.echo("SIMULATED DATA", err=True)
        if query is None and sys.stdin.isatty():
            shell(connection, output_format)
        else:
            print_result(connection, sys.stdin.read() if query is None else query, output_format)


rollcall.add_command(cite)
rollcall.add_command(export)
rollcall.add_command(matrix)
rollcall.add_command(report)


def _print_summary(location: Location, was_built: bool) -> None:
    from warehouse.cli.summary import summarise

    click.echo("\n".join(summarise(location, was_built)))


def _explained(error: Exception) -> str:
    message = str(error)
    if isinstance(error, OSError) and error.strerror:
        message = f"{error.filename}: {error.strerror}." if error.filename else f"{error.strerror}."
        if error.errno in (errno.EACCES, errno.EROFS) and ".work" in str(error.filename):
            message += " Use --warehouse to name a file in a folder that you can write."
    # DuckDB and dbt report a full disk in the system's words but without its errno.
    if os.strerror(errno.ENOSPC) in message:
        message += (
            "\nThe disk is full, and no published file was harmed. Free some space and retry."
        )
    return message


def main() -> None:
    # A pipe on Windows, for one, cannot encode a table's borders.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
    try:
        with keyboard_interrupts():
            sys.exit(rollcall(prog_name="rollcall", standalone_mode=False))
    except click.ClickException as error:
        error.show()
        sys.exit(error.exit_code)
    except (click.Abort, KeyboardInterrupt):
        click.echo("Interrupted. The published file is whole.", err=True)
        sys.exit(130)
    except (WarehouseError, LoadError, duckdb.Error, OSError) as error:
        sys.exit(f"Error: {_explained(error)}")
