"""What the hooks tell us of dbt's models, seeds, snapshots and tests."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from warehouse.build.hashes import digest

PROJECT = "rollcall"
OUR_MATERIALIZATIONS = ("rollcall_table", "rollcall_view", "per_chamber", "sql_macro")


@dataclass(frozen=True)
class Node:
    id: str
    kind: str
    """dbt's resource type, such as model, seed or test."""
    project: str
    materialized: str
    schema: str
    name: str
    file: str | None
    """A seed's CSV file."""
    meta: dict[str, Any]

    @property
    def relation(self) -> tuple[str, str] | None:
        """The schema and name of what it makes."""
        has_none = self.kind == "test" or self.materialized == "ephemeral"
        return None if has_none else (self.schema, self.name)

    @property
    def is_ours(self) -> bool:
        """Whether its result follows from the code, the settings and the loaded files alone."""
        return self.project == PROJECT and (
            self.kind in ("seed", "test") or self.materialized in OUR_MATERIALIZATIONS
        )

    def file_hash(self) -> str | None:
        return self.file and digest(Path(self.file).read_bytes())


Nodes = dict[str, Node]
"""By dbt's id."""
