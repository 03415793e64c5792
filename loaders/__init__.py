"""Outside files into the `raw` schema: `plan_load` finds what changed and `load` reads it."""

from loaders.engine.loading import LoadReport, load
from loaders.engine.parts import Part
from loaders.engine.planning import LoadPlan, plan_load
from loaders.errors import LoadError
from loaders.schema import create_schema, is_simulated, loaded_fingerprint

__all__ = [
    "LoadError",
    "LoadPlan",
    "LoadReport",
    "Part",
    "create_schema",
    "is_simulated",
    "load",
    "loaded_fingerprint",
    "plan_load",
]
