"""`make superset`: install Superset, set it up and serve the dashboard on this machine."""

import os
import secrets
import socket
import subprocess
import sys
from pathlib import Path

import click

from warehouse.cli.options import warehouse_option
from warehouse.errors import WarehouseError
from warehouse.storage.database import open_published
from warehouse.storage.location import ENVIRONMENT_VARIABLE, Location
from warehouse.superset.install import REQUIREMENTS, install

HOST = "127.0.0.1"
SERVER = Path(__file__).with_name("server")
FOLDER = click.Path(file_okay=False, resolve_path=True, path_type=Path)


@click.command()
@warehouse_option
@click.option("--port", type=click.IntRange(1, 65535), default=8088, show_default=True)
@click.option("--venv", type=FOLDER, default="data/superset/venv", help="Where to install it.")
@click.option("--home", type=FOLDER, default="data/superset/home", help="Where it keeps its state.")
def superset(path: str | None, port: int, venv: Path, home: Path) -> None:
    """Serve the warehouse in Apache Superset, until Ctrl-C."""
    published = Location.find(path).published
    open_published(published).close()
    _check_free(port)
    python = install(venv, click.echo)
    _make_secrets(home)
    environment = os.environ | {
        ENVIRONMENT_VARIABLE: str(published),
        "SUPERSET_HOME": str(home),
        "SUPERSET_CONFIG_PATH": str(SERVER / "settings.py"),
        "SCARF_ANALYTICS": "false",
    }
    _migrate(python, home, environment)
    click.echo("Starting Superset.")
    os.execve(python, [str(python), "-I", "-B", str(SERVER), HOST, str(port)], environment)


def _migrate(python: Path, home: Path, environment: dict[str, str]) -> None:
    """Create or upgrade Superset's own database, which holds users' charts, for new pins."""
    stamp, log, pins = home / "migrated", home / "setup.log", REQUIREMENTS.read_text()
    if (home / "superset.db").exists() and stamp.exists() and stamp.read_text() == pins:
        return
    click.echo("Setting Superset up.")
    stamp.unlink(missing_ok=True)
    with log.open("w") as output:
        for step in (["db", "upgrade"], ["init"]):
            command = [str(python), "-I", "-B", str(python.with_name("superset")), *step]
            if subprocess.call(command, env=environment, stdout=output, stderr=output):
                raise WarehouseError(f"Superset could not be set up; {log} says why.")
    stamp.write_text(pins)


def _check_free(port: int) -> None:
    try:
        socket.create_server((HOST, port)).close()
    except OSError as error:
        raise WarehouseError(
            f"Port {port} is not free ({error.strerror}). Choose another: make superset PORT=..."
        ) from error


def _make_secrets(home: Path) -> None:
    os.umask(0o077)
    home.mkdir(parents=True, exist_ok=True)
    home.chmod(0o700)
    for name, size in (("password", 18), ("secret_key", 42)):
        if not (home / name).exists():
            (home / name).write_text(secrets.token_urlsafe(size) + "\n")
        if not (home / name).read_text().strip():
            raise WarehouseError(
                f"{home / name} is empty. Fill it in, or delete it to get a new one."
            )


if __name__ == "__main__":
    try:
        superset(prog_name="python -m warehouse.superset")
    except (WarehouseError, OSError) as error:
        sys.exit(f"Error: {error}")
