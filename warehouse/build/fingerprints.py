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
from warehouse.errors import WarehouseError
from warehouse.storage.database import FORMAT_VERSION
from warehouse.storage.location import PROJECT_FOLDER
from warehouse.storage.settings import read_settings

_GENERATED = {"target", "logs", "__pycache__", ".user.yml"}
_LIBRARIES = {"site-packages", "dist-packages"}


def digest(*parts: object) -> str:
    return hashlib.sha256(repr(parts).encode()).hexdigest()


def folder_hash(root: Path) -> str:
    """Hash a folder's source files."""
    files = []
    for folder, folders, names in os.walk(root, followlinks=True):
        folders[:] = sorted(name for name in folders if name not in _GENERATED)
        paths = (Path(folder, name) for name in sorted(names) if name not in _GENERATED)
        files += [
            (path.relative_to(root).parts, path.read_bytes()) for path in paths if path.is_file()
        ]
    return digest(files)


def code_hash() -> str:
    """Hash this installation's dbt project and the Python that decides what it gives."""
    packages = (Path(package.__path__[0]) for package in (udfs, loaders))
    return digest(FORMAT_VERSION, *map(folder_hash, (PROJECT_FOLDER, *packages)))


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
            modules[path], imports = _parse(path.read_bytes(), path)
            waiting += imports
    return digest(logic, sorted(modules.values()))


@cache
def _parse(source: str | bytes, file: Path | None = None) -> tuple[str, tuple[Path, ...]]:
    try:
        tree = ast.parse(source)
    except SyntaxError as error:  # dbt has parsed the model itself.
        raise WarehouseError(f"{file}, line {error.lineno}: {error.msg}.") from error
    imports: list[Path] = []
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            imports += [path for alias in node.names for path in _local_files(alias.name)]
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                name = f"{node.module}.{alias.name}" if node.module else alias.name
                if not node.level:
                    imports += _local_files(name)
                elif file:
                    imports += _files_along(file.parents[node.level - 1], name)
        elif isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = None
    return digest(ast.dump(tree)), tuple(imports)


def _local_files(name: str) -> Iterator[Path]:
    """Yield the files that importing a name runs, if they are `udfs` or a user's own."""
    top = name.partition(".")[0]
    if top in {"warehouse", "__main__", *sys.stdlib_module_names} or not (spec := find_spec(top)):
        return
    for place in map(Path, spec.submodule_search_locations or filter(None, [spec.origin])):
        if top == "udfs" or _LIBRARIES.isdisjoint(place.parts):
            yield from _files_along(place.parent, name)


def _files_along(folder: Path, name: str) -> Iterator[Path]:
    for part in name.split("."):
        folder /= part
        yield from filter(Path.is_file, (folder.with_suffix(".py"), folder / "__init__.py"))
