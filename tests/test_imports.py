"""Imports run one way, so that each layer can be read and used without those above it."""

import ast
from importlib.util import resolve_name
from itertools import accumulate

import pytest

from tests.manual import ROOT

OURS = ("loaders.", "udfs.", "warehouse.", "dbt_project.", "tests.")
# Each layer of the loaders knows only those before it, so the engine knows no source.
LOADERS = [
    ("errors", "limits", "sql", "cells", "kinds"),
    ("reading",),
    ("engine",),
    ("legislatures",),
    ("sources",),
]
# A module follows the first line that it falls under: what it may import, and the exceptions.
RULES = {
    **{
        f"loaders.{name}.": (tuple(f"loaders.{known}." for known in layer + below), ())
        for layer, below in zip(LOADERS, accumulate([(), *LOADERS]), strict=False)
        for name in layer
    },
    "loaders.": (("loaders.",), ()),
    "udfs.papers.": (("udfs.",), ()),
    "udfs.": (("udfs.",), ("udfs.papers.",)),
    "warehouse.": (("loaders.", "udfs.", "warehouse."), ()),
    "dbt_project.": (("udfs.", "warehouse.dbt_plugin."), ()),
}


def forbidden_imports(module, code):
    allowed, excepted = next(
        rule for start, rule in RULES.items() if f"{module}.".startswith(start)
    )
    names = []
    for node in ast.walk(ast.parse(code)):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            source = resolve_name("." * node.level + (node.module or ""), module.rpartition(".")[0])
            names += [f"{source}.{alias.name}" for alias in node.names]
    return [
        name
        for name in names
        if (dotted := f"{name}.").startswith(OURS)
        and (dotted.startswith(excepted) or not dotted.startswith(allowed))
    ]


@pytest.mark.parametrize("folder", ["loaders", "udfs", "warehouse", "dbt_project/models"])
def test_imports_run_one_way(folder):
    found = {
        path: forbidden_imports(
            ".".join(path.relative_to(ROOT).with_suffix("").parts), path.read_text("utf-8")
        )
        for path in (ROOT / folder).rglob("*.py")
    }
    assert found
    assert {path: names for path, names in found.items() if names} == {}


@pytest.mark.parametrize(
    ("module", "code"),
    [
        ("loaders.kinds", "import warehouse"),
        ("loaders.kinds", "from loaders.reading.layout import Layout"),
        ("loaders.engine.record", "from loaders import catalog"),
        ("loaders.legislatures.staging", "from loaders.sources import legiscan"),
        ("loaders.sources.un", "import loaders"),
        ("udfs.ballots", "def late():\n    from loaders.sql import literal"),
        ("udfs.networks.bounds", "from udfs import papers"),
        ("udfs.statistics.loess", "from ..papers.dyads import fit"),
        ("dbt_project.models.fit", "from warehouse.storage import publish"),
    ],
)
def test_an_import_against_the_flow_is_found(module, code):
    assert len(forbidden_imports(module, code)) == 1
