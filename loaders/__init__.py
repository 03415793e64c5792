"""Outside files into the `raw` schema: `plan_load` finds what changed and `load` reads it."""

from loaders.engine.changes import change_lines
from loaders.engine.loading import LoadReport, load
from loaders.engine.marks import mark_partial_chambers
from loaders.engine.parts import Part
from loaders.engine.planning import LoadPlan, plan_load
from loaders.engine.unloading import unload
from loaders.errors import LoadError
from loaders.schema import create_schema, is_simulated, loaded_fingerprint
from loaders.voteview.members import Presidency

__all__ = [
    "LoadError",
    "LoadPlan",
    "LoadReport",
    "Part",
    "Presidency",
    "change_lines",
    "create_schema",
    "is_simulated",
    "load",
    "loaded_fingerprint",
    "mark_partial_chambers",
    "plan_load",
    "unload",
]
