"""What a check reports."""

from collections.abc import Mapping
from dataclasses import dataclass

from loaders.engine.parts import Part
from loaders.errors import OTHER_LEGISLATURE, LoadError, refusal

REPLACED = "replaced"
"""Marks a chamber whose votes were replaced by fewer. Unlike the other shortfalls, this cannot be
found by checking again, because the earlier votes are gone.
"""
_WAY_OUT = "Load the whole file or, if you mean to load only a part, pass --allow-fewer."


@dataclass(frozen=True)
class Fault:
    """Why a part cannot be loaded."""

    part: Part
    error: LoadError


@dataclass(frozen=True)
class Shortfall:
    """Evidence that a file holds only some of its chamber. The user may load it all the same."""

    part: Part
    name: str
    reason: str
    witness: str = ""
    """The table that contradicts the file, if one does."""

    def explain(self, files: Mapping[Part, object]) -> str:
        witness = files.get(self.part._replace(table=self.witness))
        return f"{self.reason} See {witness}." if witness else self.reason

    def refuse(self, files: Mapping[Part, object], is_new: bool = True) -> Fault:
        earlier = "" if is_new else " This file was loaded earlier, and the new ones show its gaps."
        cause = f"{self.explain(files)}{earlier} {_WAY_OUT}"
        cause += f" {OTHER_LEGISLATURE}" * (self.name in ("some_states", "some_seats"))
        return Fault(self.part, refusal(cause, str(files[self.part])))
