"""Hashes of code, and of all that a warehouse depends on. None of this needs dbt."""

import ast
import hashlib
import os
import sys
from collections.abc import Iterator
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from duckdb import DuckDBPyConnection

import loaders
import udfs
from warehouse.storage.database import FORMAT_VERSION
from warehouse.storage.settings import read_settings

_GENERATED = {"target", "logs", "__pycache__", ".user.yml"}


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def folder_hash(root: Path) -> str:
    """Hash a folder's source files, through links: dbt installs a local package as one."""
    files = []
    for folder, folders, names in os.walk(root, followlinks=True):
        folders[:] = sorted(name for name in folders if name not in _GENERATED)
        paths = (Path(folder, name) for name in sorted(names) if name not in _GENERATED)
        files += [
            (path.relative_to(root).parts, path.read_bytes()) for path in paths if path.is_file()
        ]
    return digest(files)


def code_hash(project: Path) -> str:
    packages = (Path(package.__path__[0]) for package in (udfs, loaders))
    return digest(FORMAT_VERSION, *map(folder_hash, (project, *packages)))


def state_hash(connection: DuckDBPyConnection, code: str) -> str:
    """Hash all that our tables depend on: the code, which leads, the files and the settings."""
    return f"{code} {digest(loaders.loaded_fingerprint(connection), read_settings(connection))}"


def python_hash(source: str) -> str:
    """Hash a Python model and the local modules that it imports, less comments and docstrings."""
    logic, imports = _parse(source)
    modules: dict[Path, str] = {}
    waiting = list(imports)
    while waiting:
        if (path := waiting.pop()) not in modules:
            modules[path], imports = _parse(path.read_text("utf-8"))
            waiting += imports
    return digest(logic, sorted(modules.values()))


@cache
def _parse(source: str) -> tuple[str, tuple[Path, ...]]:
    tree, names = ast.parse(source), []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            names += [f"{node.module}.{alias.name}" for alias in node.names]
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = None
    return digest(ast.dump(tree)), tuple(path for name in names for path in _local_files(name))


def _local_files(name: str) -> Iterator[Path]:
    """Yield the files that importing a name runs, if they are `udfs` or a user's own."""
    top, *rest = name.split(".")
    spec = None if top == "warehouse" else find_spec(top)
    if not spec or not spec.has_location or not spec.origin:
        return
    origin = Path(spec.origin)
    if top != "udfs" and any(map(origin.is_relative_to, (sys.prefix, sys.base_prefix))):
        return
    yield origin
    for depth in range(1, len(rest) + 1):
        stem = origin.parent.joinpath(*rest[:depth])
        yield from filter(Path.is_file, (stem.with_suffix(".py"), stem / "__init__.py"))
