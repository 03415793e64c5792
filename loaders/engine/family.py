"""A plan for a load, and what the engine must be told about the files in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from duckdb import DuckDBPyConnection

from loaders.engine.faults import Fault, Shortfall
from loaders.engine.parts import Offer, Part, Place, spans
from loaders.engine.record import Reading, Record, Registry, Source

Files = Mapping[Part, object]
"""The path of the file that supplies each part."""
Progress = Callable[[int], object]


@dataclass
class Downloads:
    """The downloaded files. The user cannot mend them, so a fault need not stop the whole load."""

    paths: list[Path] = field(default_factory=list)
    chambers: dict[Path, Place] = field(default_factory=dict)
    """The files whose fault holds back their chamber."""
    optional: set[Path] = field(default_factory=set)
    """The files that a load can do without."""
    notes: list[str] = field(default_factory=list)


@dataclass
class LoadPlan:
    family: "Family"
    congresses: frozenset[int] | None
    allow_fewer: bool
    sources: list[Source] = field(default_factory=list)
    """The files to read."""
    unchanged: dict[int, Path] = field(default_factory=dict)
    """The files that would change nothing, by source id."""
    unrecognised: list[Path] = field(default_factory=list)
    rereads: list[Source] = field(default_factory=list)
    """Loaded files, not given this time, whose reader has changed since."""
    notes: list[str] = field(default_factory=list)
    """What the user should know even if nothing is loaded, a line each."""
    downloads: Downloads = field(default_factory=Downloads)

    @property
    def legislature(self) -> str | None:
        """Its name, unless it is Congress."""
        return self.family.legislature

    @property
    def limit(self) -> str:
        return f"{'terms' if self.legislature else 'Congresses'} {spans(self.congresses or ())}"

    @property
    def is_empty(self) -> bool:
        return not self.sources and not self.rereads

    def wanted(self, offers: Sequence[Offer]) -> list[Offer]:
        """Keep the offers within the chosen Congresses, and those not cut by Congress."""
        if self.congresses is None:
            return list(offers)
        return [o for o in offers if not o.part.congress or o.part.congress in self.congresses]


class Family(ABC):
    """The sources that may share a warehouse: those of Congress, or of another legislature."""

    registry: Registry
    legislature: str | None = None
    lists_everyone = False
    """Whether every member has a row on every roll call, so that a missing row is a lost one."""

    @abstractmethod
    def sort(self, files: Iterable[Path], plan: LoadPlan, record: Record) -> None:
        """Enter each file in the plan as a source, as unchanged or as unrecognised."""

    @abstractmethod
    def expected(self, plan: LoadPlan) -> str:
        """Say what to give instead, when none of the files can be loaded."""

    @abstractmethod
    def find_again(self, reading: Reading, record: Record) -> Source | None:
        """Return a loaded file under its old id, if it is still as it was read."""

    @abstractmethod
    def insert(
        self, connection: DuckDBPyConnection, plan: LoadPlan, progress: Progress
    ) -> tuple[list[str], list[Shortfall]]:
        """Append the sources' rows. Return notes, and what its bundles would lose by replacing."""

    @abstractmethod
    def faults(
        self, connection: DuckDBPyConnection, files: Files, read: Mapping[Part, Source]
    ) -> Iterable[Fault]:
        """Find what its files contradict in each other, in the summarised chambers."""

    def shortfalls(self, connection: DuckDBPyConnection) -> Iterable[Shortfall]:
        """Return its own evidence that a summarised chamber is only partly there."""
        return ()

    def complete(self, connection: DuckDBPyConnection) -> None:  # noqa: B027
        """Bring up to date the rows that no file supplies by itself."""
