"""Outside files into the `raw` schema: `plan_load` finds what changed and `load` reads it."""

from loaders.engine.changes import change_lines
from loaders.engine.loading import LoadReport, load
from loaders.engine.marks import mark_partial_chambers
from loaders.engine.parts import Part
from loaders.engine.planning import LoadPlan, legislature_for, plan_load
from loaders.engine.record import rehash_votes
from loaders.engine.unloading import unload
from loaders.errors import LoadError
from loaders.legislatures import Legislature, read_legislature
from loaders.schema import create_schema, is_simulated, loaded_fingerprint
from loaders.voteview.members import Presidency

__all__ = [
    "Legislature",
    "LoadError",
    "LoadPlan",
    "LoadReport",
    "Part",
    "Presidency",
    "change_lines",
    "create_schema",
    "is_simulated",
    "legislature_for",
    "load",
    "loaded_fingerprint",
    "mark_partial_chambers",
    "plan_load",
    "read_legislature",
    "rehash_votes",
    "unload",
]
