"""Small made-up files of other legislatures."""

import io
import re
import zipfile
from pathlib import Path

from tests.manual import PAGES, ROOT

CASES = Path(__file__).parents[1] / "cases"

HOUSE, SENATE = range(101, 121), range(201, 211)
FLOOR = [
    ("House", "House: Third Reading", HOUSE),
    ("Senate", "Senate: Third Reading", SENATE),
    ("House", "House: Third Reading", HOUSE),
]
LONG = """member,name,party,rollcall,date,vote
a,Ann Ames,Red,r2,2020-03-01,yes
b,Bo Núñez,Blue,r2,2020-03-01,no
NA,Nan Abel,Blue,r2,2020-03-01,abstain
a,Ann Ames,Red,r1,2020-01-15,no
b,Bo Núñez,Blue,r1,2020-01-15,absent
NA,Nan Abel,Blue,r1,2020-01-15,yes
"""
WIDE = """member,name,party,r1,r2
a,Ann Ames,Red,no,yes
b,Bo Núñez,Blue,absent,no
NA,Nan Abel,Blue,yes,abstain
"""
UNVOTES = {
    "unvotes.csv": "rcid,country,country_code,vote\n"
    "7,Namibia,NA,yes\n7,Zanzibar,,no\n7,Peru,PE,abstain\n9,Namibia,NA,no\n9,Peru,PE,yes\n",
    "roll_calls.csv": "rcid,session,date,unres,short,descr\n"
    "7,45,1990-11-01,R/45/1,First,To adopt\n9,46,1991-11-01,R/46/1,Second,To amend\n",
    "issues.csv": "rcid,short_name,issue\n9,hr,Human rights\n",
}
VOETEN = """rcid,session,vote,ccode,member,date,unres,hr
7,45,1,2,1,11/21/1990,R/45/1,1
7,45,2,20,1,11/21/1990,R/45/1,1
7,45,3,31,1,11/21/1990,R/45/1,1
7,45,8,40,1,11/21/1990,R/45/1,1
7,45,9,41,,11/21/1990,R/45/1,1
"""


def legiscan(rollcalls=FLOOR, state="CO", year=2023, special=0):
    """Return a session's files. A roll call is its chamber, description and voters."""
    first = 1000 * (10 * year + special)
    people = "people_id,name,party,role,district,committee_id\n9,Finance,,Rep,,77\n" + "".join(
        f"{id},Member O&#39;{id},{'DR'[id % 2]},Rep,{'HS'[id in SENATE]}D-0{id % 100},0\n"
        for id in (*HOUSE, *SENATE)
    )
    votes = "roll_call_id,people_id,vote,vote_desc\n"
    listed = "bill_id,roll_call_id,date,chamber,description,yea,nay,nv,absent,total\n"
    for index, (chamber, description, voters) in enumerate(rollcalls):
        votes += "".join(f"{first + index},{id},{1 + id % 2},\n" for id in voters)
        nays, size = sum(id % 2 for id in voters), len(voters)
        day = f"{year}-{1 + index // 28:02}-{1 + index % 28:02}"
        listed += (
            f"1,{first + index},{day},{chamber},{description},{size - nays},{nays},0,0,{size}\n"
        )
    url = f"https://legiscan.com/{state}/bill/HB1/{year}" + f"/X{special}" * bool(special)
    bills = f"bill_id,bill_number,title,url\n1,HB1,Roads,{url}\n"
    return {"people.csv": people, "votes.csv": votes, "rollcalls.csv": listed, "bills.csv": bills}


def legiscan_of(entries):
    """Return a House's files from its entries: an id, a bill, a day, a description and ballots."""
    listed, votes = "roll_call_id,bill_id,date,chamber,description,yea,nay,total\n", ""
    for id, bill, day, description, ballots in entries:
        yeas, nays = map(list(ballots.values()).count, (1, 2))
        listed += f"{id},{bill},{day},House,{description},{yeas},{nays},{len(ballots)}\n"
        votes += "".join(f"{id},{member},{vote}\n" for member, vote in ballots.items())
    votes = "roll_call_id,people_id,vote\n" + votes
    return {"people.csv": legiscan()["people.csv"], "rollcalls.csv": listed, "votes.csv": votes}


def recipe(title):
    """Return the codes, the program and the file written by one of the manual's recipes."""
    section = (
        PAGES[ROOT / "docs/guide/legislatures.md"].split(f"\n### {title}\n")[1].split("\n### ")[0]
    )
    codes, program = (
        re.search("`--codes ([^`]+)`", section),
        re.search("```py\n(.*?)```", section, re.S)[1],
    )
    return codes and codes[1], program, re.search(r"to '(.*)'", program)[1]


def zipped(files, folder="XX/session/csv"):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, text in {**files, "README.md": "Made up."}.items():
            archive.writestr(f"{folder}/{name}", text)
    return content.getvalue()


def write(store, files, folder="."):
    return [store.write(f"{folder}/{name}", text) for name, text in files.items()]
