"""Installing Superset in an environment of its own, since its pins conflict with dbt's."""

import shutil
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path

from warehouse.errors import WarehouseError

REQUIREMENTS = Path(__file__).with_name("requirements.txt")
# What Superset depends on has no wheels for later Pythons.
PYTHONS = ">=3.11,<3.13"


def install(venv: Path, say: Callable[[str], None]) -> Path:
    """Return the Python of an environment with Superset, making it anew unless it is current."""
    python, stamp, pins = venv / "bin" / "python", venv / "installed", REQUIREMENTS.read_text()
    if not (python.exists() and stamp.exists() and stamp.read_text() == pins):
        say(f"Installing Superset into {venv}.")
        # For any other, uv finds or downloads one.
        choice = sys.executable if sys.version_info < (3, 13) else PYTHONS
        _uv("venv", "--no-project", "--clear", "--python", choice, venv)
        _uv("pip", "sync", "--compile-bytecode", "--python", python, REQUIREMENTS)
        stamp.write_text(pins)
    return python


def _uv(*arguments: str | Path) -> None:
    uv = shutil.which("uv", path=Path(sys.executable).parent) or shutil.which("uv")
    if not uv:
        raise WarehouseError("Superset is installed with uv, which is missing: pip install uv")
    if subprocess.call([uv, "--quiet", *arguments]):
        raise WarehouseError("Superset could not be installed; uv's message is above.")
