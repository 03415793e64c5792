"""Small made-up files in Voteview's layouts, and a warehouse to load them into."""

import gzip
import os

import duckdb

import loaders

MEMBERS_HEADER = (
    "congress,chamber,icpsr,state_icpsr,district_code,state_abbrev,party_code,occupancy,last_means,"
    "bioname,bioguide_id,born,died,nominate_dim1,nominate_dim2,conditional,nokken_poole_dim1,"
    "nokken_poole_dim2\n"
)
VOTES_HEADER = "congress,chamber,rollnumber,icpsr,cast_code,prob\n"
ROLLCALLS_HEADER = (
    "congress,chamber,rollnumber,date,session,clerk_rollnumber,yea_count,nay_count,bill_number,"
    "vote_result,vote_desc,vote_question,dtl_desc\n"
)
IDS = range(1001, 1011)


def cast_code(rollnumber, icpsr):
    return 1 if icpsr - 1000 <= 3 * rollnumber else 6


def votes(congress=90, chamber="Senate", rollcalls=3, ids=IDS):
    return VOTES_HEADER + "".join(
        f"{congress},{chamber},{number},{icpsr},{cast_code(number, icpsr)},99.5\n"
        for number in range(1, rollcalls + 1)
        for icpsr in ids
    )


def members(congress=90, chamber="Senate", ids=IDS, president_score=0.5):
    president = f'{congress},President,99903,99,0,USA,100,,,"CHIEF, Pat",,,,{president_score},,,,\n'
    return (MEMBERS_HEADER + president) + "".join(
        f'{congress},{chamber},{icpsr},41,0,AL,100,0,1,"MUÑOZ, No{icpsr}",M00{icpsr},1920.0,,'
        "-0.25,0.125,,-0.5,0.75\n"
        for icpsr in ids
    )


def rollcalls(dates=("1967-01-11", "1967-02-01", "1967-02-13"), yeas=(3, 6, 9)):
    return ROLLCALLS_HEADER + "".join(
        f'90,Senate,{number},{day},1,{number},{count},{10 - count},S1,Passed,"A, b",On it,\n'
        for number, (day, count) in enumerate(zip(dates, yeas, strict=False), 1)
    )


def ord_file(ids=IDS, order=(1, 2, 3), district=0):
    return "".join(
        f" 90{icpsr:5}41{district:2}ALABAMA 20001{'MUÑOZ':11}"
        + "".join(str(cast_code(number, icpsr)) for number in order)
        + "\n"
        for icpsr in ids
    )


def joined(first, *others):
    return first + "".join(text.partition("\n")[2] for text in others)


class Warehouse:
    def __init__(self, folder, connection=None):
        self.folder = folder
        self.connection = connection or duckdb.connect()
        loaders.create_schema(self.connection)

    def write(self, name, content):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        data = content.encode() if isinstance(content, str) else content
        path.write_bytes(gzip.compress(data, mtime=0) if name.endswith(".gz") else data)
        return path

    def plan(self, *paths, **options):
        return loaders.plan_load(self.connection, paths or [self.folder], **options)

    def load(self, *paths, **options):
        return loaders.load(self.connection, self.plan(*paths, **options))

    def rows(self, query):
        return self.connection.execute(query).fetchall()

    def table(self, name):
        return self.rows(f"select * exclude (source_id) from raw.{name} order by all")

    def refusal(self, *paths, **options):
        """Return the message of a load that must fail and leave everything as it was."""
        everything = ["raw.votes", "raw.members", "raw.rollcalls", "raw.parts", "meta.sources"]
        before = [self.rows(f"from {table} order by all") for table in everything]
        try:
            self.load(*paths, **options)
        except loaders.LoadError as error:
            assert [self.rows(f"from {table} order by all") for table in everything] == before
            return str(error).replace(f"{self.folder}{os.sep}", "")
        raise AssertionError("the load succeeded")
