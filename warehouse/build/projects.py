"""A dbt project of the user's own, which has ours as a package."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from warehouse.build.hashes import folder_hash
from warehouse.errors import WarehouseError
from warehouse.storage.location import PROJECT_FOLDER, Location, StrPath

_TEMPLATE = Path(__file__).with_name("project_template")
_OUR_PACKAGE = re.compile(r"(?<=- local: ).*(?=  # rollcall$)", re.MULTILINE)
_WAREHOUSE = re.compile(r"(?<=warehouse_file: ).*")


def init(folder: Path, location: Location) -> None:
    """Write the files that the project lacks, and point it at this installation."""
    folder = folder.resolve()
    packages = folder / "packages.yml"
    is_ours = packages.is_file() and _OUR_PACKAGE.search(packages.read_text("utf-8"))
    if not is_ours:
        sources = {p.relative_to(_TEMPLATE): p for p in _TEMPLATE.rglob("*") if p.is_file()}
        sources[Path("profiles.yml")] = PROJECT_FOLDER / "profiles.yml"
        if taken := [name for name in sources if (folder / name).exists()]:
            raise WarehouseError(
                f"{folder / taken[0]} exists already, and was left as it is. Choose a new folder."
            )
        for file, source in sources.items():
            (folder / file).parent.mkdir(parents=True, exist_ok=True)
            (folder / file).write_bytes(source.read_bytes())
        # The warehouse tells one project's tables from another's by the project's name.
        name = re.sub(r"\W+", "_", folder.name.lower(), flags=re.ASCII)
        if re.match(r"(?!rollcall$|dbt)[a-z]\w", name):
            settings = folder / "dbt_project.yml"
            named = settings.read_text("utf-8").replace("my_project", json.dumps(name))
            settings.write_text(named, "utf-8")
        is_near = location.published.is_relative_to(folder.parent)
        shown = os.path.relpath(location.published, folder) if is_near else location.published
        _fill_in(folder / "profiles.yml", _WAREHOUSE, Path(shown))
    _fill_in(packages, _OUR_PACKAGE, PROJECT_FOLDER)
    linked = subprocess.run(
        [sys.executable, "-P", "-m", "dbt.cli.main", "deps", "--quiet", "--no-version-check"],
        cwd=folder,
        capture_output=True,
        text=True,
        check=False,
    )
    if linked.returncode:
        raise WarehouseError(f"`dbt deps` failed in {folder}: {linked.stdout.strip()}")
    # `dbt deps` links to our package, or copies it where links are not allowed. Some file systems
    # report success without making the link, and there we copy it ourselves.
    if not (package := folder / "dbt_packages/rollcall").exists():
        shutil.copytree(PROJECT_FOLDER, package)


def locate(path: StrPath | None, project: Path) -> Location:
    """Take `path`, or else ROLLCALL_WAREHOUSE, or else the file in the project's profile."""
    import yaml

    profile = project / "profiles.yml"
    named = _WAREHOUSE.search(profile.read_text("utf-8")) if profile.is_file() else None
    if not named or not (project / "dbt_project.yml").is_file():
        raise WarehouseError(f"{project} is not a project of ours. Make one with `rollcall init`.")
    return Location.find(path, project / Path(yaml.safe_load(named[0])).expanduser())


def check_package(project: Path, package: Path) -> None:
    """Refuse a copy of our models from another release, which this one's Python may not fit."""
    if project == package or package.resolve() == PROJECT_FOLDER:
        return
    if folder_hash(package) != folder_hash(PROJECT_FOLDER):
        raise WarehouseError(
            f"{package} is not the installed release. Run `rollcall init {project}`."
        )


def _fill_in(path: Path, place: re.Pattern[str], value: Path) -> None:
    quoted = json.dumps(value.as_posix(), ensure_ascii=False)
    path.write_text(place.sub(lambda _: quoted, path.read_text("utf-8")), "utf-8")
