"""Where a warehouse's files are."""

import os
from dataclasses import dataclass
from pathlib import Path

from warehouse.errors import WarehouseError

ENVIRONMENT_VARIABLE = "ROLLCALL_WAREHOUSE"
DEFAULT_FILE = Path("data/congress.duckdb")
DEMO_FILE = Path("data/demo.duckdb")
PROJECT_FOLDER = Path(__file__).resolve().parents[2] / "dbt_project"

StrPath = str | os.PathLike[str]


@dataclass(frozen=True)
class Location:
    """The published file, which clients read, and the private folder that builds write."""

    published: Path

    @classmethod
    def find(cls, path: StrPath | None = None, default: Path = DEFAULT_FILE) -> "Location":
        """Take `path`, or else ROLLCALL_WAREHOUSE, or else the default."""
        chosen = path or os.environ.get(ENVIRONMENT_VARIABLE) or default
        return cls(Path(chosen).expanduser().resolve())

    @property
    def shown(self) -> str:
        """The published file's name for messages: short when it is below the current folder."""
        is_near = self.published.is_relative_to(Path.cwd())
        return str(self.published.relative_to(Path.cwd()) if is_near else self.published)

    @property
    def is_published(self) -> bool:
        if self.published.is_dir():
            raise WarehouseError(f"{self.published} is a folder; --warehouse takes a file name.")
        return self.published.exists() and self.published.stat().st_size > 0

    @property
    def folder(self) -> Path:
        return self.published.with_name(self.published.name + ".work")

    @property
    def working_copy(self) -> Path:
        return self.folder / "working.duckdb"

    @property
    def seal(self) -> Path:
        """An empty file that has the published file's time of modification as we left it.

        If the two times differ, a client has written to the published file since.
        """
        return self.folder / "seal"

    @property
    def downloads(self) -> Path:
        return self.published.parent / "downloads"
