"""Two states and the UN: each build against numpy on the same files, and against its time budget.

Run `python -m tests.benchmarks.legislatures`. `--baseline SECONDS` skips the baseline script.
"""

import argparse
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import pandas as pd

import warehouse
from tests import by_hand
from tests.benchmarks.measuring import Measure, default_data, measure, measure_rollcall, report

STATES = {"Colorado": "CO_2023*.zip", "Michigan": "MI_2021*.zip"}
STATE_BUDGET, UN_BUDGET = 0.11, 1
UN, SESSION = ("--legislature", "UN General Assembly"), 70
ABSTENTIONS = {"midway": {"abstain": 0}, "nay": {"abstain": -1}, "ignored": {}}


def state_file(data, state):
    [source] = (data / "legiscan").glob(STATES[state])
    return source


def un_files(data):
    return [data / f"un/{name}.csv.gz" for name in ("unvotes", "roll_calls", "issues")]


def equals_numpy(name, connection, congress, chamber, table):
    error = max(by_hand.largest_errors(connection, congress, chamber, table))
    print(f"{name}: agreement and modularity differ from numpy's by at most {error:.0e}")
    return error < 1e-7


def run_state(name, source, path, baseline):
    found = measure_rollcall(path, "build", source, "--legislature", name)
    yield report(f"{name}: one session", found, baseline, STATE_BUDGET * baseline.seconds)
    with ZipFile(source) as archive:
        [listed] = (file for file in archive.namelist() if file.endswith("/votes.csv"))
        votes = pd.read_csv(archive.open(listed), dtype=str)
    votes = votes.rename(columns={"people_id": "member", "roll_call_id": "rollcall"})
    with warehouse.connect(path) as connection:
        for (congress, chamber), floor in (
            connection.sql("from rollcalls").df().groupby(["congress", "chamber"])
        ):
            own = votes[votes.rollcall.isin(floor.rollcall_id)]
            table = by_hand.positions(own, {"1": 1, "2": -1})
            yield equals_numpy(f"{name} {chamber}", connection, int(congress), chamber, table)


def run_session(files, path):
    votes = pd.read_csv(files[0]).merge(pd.read_csv(files[1]).query(f"session == {SESSION}"))
    votes = votes.rename(columns={"country": "member", "rcid": "rollcall"})
    for setting, value in ABSTENTIONS.items():
        options = ("--terms", SESSION, "--depth", "core", "--set", f"abstentions={setting}")
        measure_rollcall(path, "build", *files, *UN, *options)
        table = by_hand.positions(votes, {"yes": 1, "no": -1} | value)
        with warehouse.connect(path) as connection:
            name = f"UN session {SESSION}, abstentions={setting}"
            yield equals_numpy(name, connection, SESSION, "General Assembly", table)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--baseline", type=float, metavar="SECONDS")
    seconds = parser.parse_args().baseline
    data = default_data().with_name("legislatures")
    with TemporaryDirectory() as name:
        work, script = Path(name), Path(__file__).with_name("baseline.py")
        if seconds:
            baseline = Measure(seconds, 0)
        else:
            baseline = measure(sys.executable, script, default_data(), work / "baseline.duckdb")
        verdicts = []
        for state in STATES:
            source = state_file(data, state)
            verdicts += run_state(state, source, work / f"{state}.duckdb", baseline)
        files = un_files(data)
        found = measure_rollcall(work / "un.duckdb", "build", *files, *UN)
        verdicts.append(report("UN: all sessions", found, baseline, UN_BUDGET * baseline.seconds))
        verdicts += run_session(files, work / "session.duckdb")
    sys.exit(not all(verdicts))


if __name__ == "__main__":
    main()
