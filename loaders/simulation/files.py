"""Write a simulated history to a folder. Every file's last column says that it is simulated."""

import gzip
from collections import defaultdict
from pathlib import Path

import pandas as pd
import pyarrow as pa
import pyarrow.csv

from loaders.simulation import records
from loaders.simulation.floor import hold_votes, topics
from loaders.simulation.history import History
from loaders.simulation.scenario import Scenario, Truth

DEMO = Scenario()


def write_simulation(folder: Path, scenario: Scenario = DEMO) -> Truth:
    """Write Voteview's files, topics, people, the economy and returns; return what was planted.

    The same scenario gives the same bytes. Only one chamber's votes are in memory at a time.
    """
    folder.mkdir(parents=True, exist_ok=True)
    history = History(scenario)
    parts: dict[str, list[pd.DataFrame]] = defaultdict(list)
    planted, polarization = [], {}
    for sitting in history:
        members = pd.DataFrame(records.members(sitting))
        rollcalls, votes = hold_votes(scenario, sitting)
        stem = f"{sitting.chamber[0]}{sitting.congress:03}"
        _write(folder / f"{stem}_members.csv.gz", _csv(members))
        _write(folder / f"{stem}_rollcalls.csv.gz", _csv(rollcalls))
        _write(folder / f"{stem}_votes.csv.gz", _votes_csv(votes))
        parts["members"].append(members)
        parts["topics"].append(topics(rollcalls))
        if sitting.chamber == "House":
            parts["jacobson"].append(pd.DataFrame(records.jacobson_returns(sitting)))
            parts["mit"].append(pd.DataFrame(records.mit_returns(sitting)))
        planted.append(pd.DataFrame(records.planted_members(sitting)))
        polarization[sitting.congress] = sitting.polarization
    whole_history = {
        "HSall_parties.csv": records.parties(pd.concat(parts["members"])),
        "legislators-historical.csv": pd.DataFrame(records.legislators(history.population.people)),
        "topics.csv": pd.concat(parts["topics"]),
        "economy.csv": records.economy(scenario),
        "jacobson_returns.csv": pd.concat(parts["jacobson"]),
        "mit_house_returns.csv": pd.concat(parts["mit"]),
    }
    for name, table in whole_history.items():
        _write(folder / name, _csv(table))
    return Truth(pd.concat(planted, ignore_index=True), scenario.realignment, polarization)


def _csv(table: pd.DataFrame) -> bytes:
    return table.assign(simulated="true").to_csv(index=False, lineterminator="\n").encode()


def _votes_csv(votes: pa.Table) -> bytes:
    # Arrow is ten times as fast as pandas, but quotes either all text or none; votes need none.
    votes = votes.append_column("simulated", pa.repeat("true", len(votes)))
    body = pa.BufferOutputStream()
    options = pyarrow.csv.WriteOptions(include_header=False, quoting_style="none")
    pyarrow.csv.write_csv(votes, body, options)
    return f"{','.join(votes.column_names)}\n".encode() + body.getvalue().to_pybytes()


def _write(path: Path, content: bytes) -> None:
    is_gzipped = path.suffix == ".gz"
    path.write_bytes(gzip.compress(content, compresslevel=1, mtime=0) if is_gzipped else content)
