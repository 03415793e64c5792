"""What must hold for any files and any series of loads, tried on seeded, made-up ones."""

import os
import random
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import groupby

import pytest

from tests.loaders.legislatures.made_up import HOUSE, legiscan_of, write
from tests.loaders.samples import Warehouse

SEEDS = range(int(os.environ.get("ROLLCALL_TEST_SEEDS", "3")))
NAMES = ["Ana Ruíz", "Bo O'Neill", "Cy Young", "Dée Park", "Eli Cohen", "Fay Wong", "Gus Berg"]
HELD = """
    select label, chamber, rollcall_id::integer, person_id, cast_code
    from raw.votes
    join raw.terms using (congress, chamber)
    join raw.rollcalls using (congress, chamber, rollnumber)
    join raw.members using (congress, chamber, icpsr)
    order by all
"""
TABLES = ("votes", "members", "rollcalls", "parties", "terms")


@dataclass(frozen=True)
class Term:
    label: str
    start: date | None
    ballots: tuple[tuple[int, ...], ...]
    chambers: tuple[str, str] = ("Test", "Test")

    @staticmethod
    def draw(generator, label, start, rollcalls=14):
        ballots = (generator.choices([1, 6, 9], [5, 4, 1], k=12) for _ in range(rollcalls))
        return Term(label, start, tuple((1, *row, 6) for row in ballots))

    def rows(self):
        return [
            (self.label, self.chambers[member % 2], number, f"m{member}", code)
            for number, row in enumerate(self.ballots, 1)
            for member, code in enumerate(row)
        ]

    def text(self):
        return "term,chamber,rollcall,member,vote,date\n" + "".join(
            f"{label},{chamber},{number},{member},{code},"
            f"{self.start + timedelta(number) if self.start else ''}\n"
            for label, chamber, number, member, code in self.rows()
        )


@pytest.mark.parametrize("is_dated", [True, False], ids=["dated", "undated"])
@pytest.mark.parametrize("seed", SEEDS)
def test_no_series_of_loads_loses_a_vote_or_holds_it_twice(store, seed, is_dated):
    generator = random.Random(seed)
    labels = [f"Q{quarter} {year}" for quarter in (1, 2, 3, 4) for year in (2022, 2023, 2024)]
    generator.shuffle(labels)
    terms, options = [], {"legislature": "Test", "codes": "yea=1,nay=6,absent=9"}
    for step, act in enumerate(
        ["add", *generator.sample(["add", "add", "term", "chamber", "extend", "usurp"], 6)]
    ):
        start = date(2000 + 7 * step % 11, 1, 1) if is_dated else None
        new, index = Term.draw(generator, labels.pop(), start), generator.randrange(len(terms) or 1)
        path = generator.choice(["a.csv", "b.csv"])
        if act == "usurp":
            store.write(
                path, replace(new, label=terms[index].label, chambers=terms[index].chambers).text()
            )
            assert "are not those that are loaded" in store.refusal(
                store.folder / path, allow_fewer=True
            )
            continue
        if act == "add":
            terms.append(new)
            index = -1
        else:
            old = terms[index]
            terms[index] = {
                "term": replace(old, label=new.label),
                "chamber": replace(old, chambers=("House", "Senate")),
                "extend": replace(old, ballots=old.ballots + new.ballots[:2]),
            }[act]
        store.load(store.write(path, terms[index].text()), **options)
        options = {}
        if generator.random() < 0.3:
            (store.folder / path).unlink()
        assert store.rows(HELD) == sorted(row for term in terms for row in term.rows()), act

    fresh = Warehouse(store.folder / "fresh")
    write(fresh, {f"{index}.csv": term.text() for index, term in enumerate(terms)})
    fresh.load(legislature="Test", codes="yea=1,nay=6,absent=9")
    for table in TABLES:
        assert store.table(table) == fresh.table(table)
    digests = (
        "select table_name, congress, part, digest from raw.parts where is_current order by all"
    )
    assert store.rows(digests) == fresh.rows(digests)
    if is_dated:
        in_order = store.rows("select distinct congress, label from raw.terms order by congress")
        assert [label for _, label in in_order] == [
            t.label for t in sorted(terms, key=lambda t: t.start)
        ]


def respell(generator, name):
    given, surname = name.split()
    return generator.choice(
        [
            *(
                name,
                name.upper(),
                f"{given}  {surname}",
                f"{surname}, {given}",
                f"{given}\xa0{surname} ",
            ),
            *(name.translate(str.maketrans("íé'", "ie’")), name.encode().decode("cp1252")),
        ]
    )


@pytest.mark.parametrize("has_ids", [True, False], ids=["ids", "names"])
@pytest.mark.parametrize("seed", SEEDS)
def test_one_person_is_one_member_however_spelled(store, seed, has_ids):
    generator, expected = random.Random(seed), {index: [] for index in range(len(NAMES))}
    for term in (1, 2):
        text = "term,member,name,state,party,rollcall,vote\n"
        for number in range(1, 9):
            for index, name in enumerate(NAMES):
                id = generator.choice(["{}", "{:05}", "{}.0", "{:,}", "{:.2E}", "'{}"]).format(
                    1000 + 10 * index
                )
                member = id if has_ids else respell(generator, name)
                party = generator.choice(["Écolo", "ECOLO", "ecolo."])
                expected[index].append(code := generator.choice([1, 6]))
                vote = "yea" if code == 1 else "nay"
                who = f'"{member}","{respell(generator, name)}"'
                text += f"{term},{who},{index},{party},{number},{vote}\n"
        assert store.load(store.write(f"{term}.csv", text), legislature="Test").notes == []
    assert store.rows("""
        select min(state_abbrev)::integer, list(cast_code order by congress, rollnumber)
        from raw.votes join raw.members using (congress, chamber, icpsr)
        group by icpsr order by 1
    """) == list(expected.items())
    assert store.rows("select count(distinct party_code) from raw.parties") == [(1,)]


@pytest.mark.parametrize("seed", SEEDS)
def test_each_run_of_a_party_in_order_of_date_is_a_spell(store, seed):
    generator = random.Random(seed)
    parties = {m: [p for p in generator.choices("AB", k=4) for _ in range(3)] for m in "abcde"}
    numbers = generator.sample(range(1, 13), 12)
    lines = [
        f"{member},{party},{numbers[day]},2020-01-{day + 1:02},"
        + generator.choice(["yes\n", "no\n", "absent\n"])
        for member, own in parties.items()
        for day, party in enumerate(own)
    ] + [f"z,A,{number},,yes\n" for number in numbers]
    generator.shuffle(lines)
    store.load(
        store.write("v.csv", "member,party,rollcall,date,vote\n" + "".join(lines)),
        legislature="Test",
    )
    assert store.rows("""
        select person_id, party_name, count(*)
        from raw.votes
        join raw.rollcalls using (rollnumber)
        join raw.members using (icpsr)
        join raw.parties using (party_code)
        where person_id <> 'z'
        group by person_id, icpsr, party_name order by person_id, min(date)
    """) == [
        (m, party, len(list(run))) for m, own in parties.items() for party, run in groupby(own)
    ]


WORDINGS = ["Passage: House Vote #{}", "Third Reading Roll Call {}", "RCS# {}", "Final (#{})"]


@pytest.mark.parametrize("wording", WORDINGS)
@pytest.mark.parametrize("seed", SEEDS[:: len(WORDINGS)])
def test_a_physical_vote_counts_once_and_like_votes_stay_apart(store, seed, wording):
    generator, entries, expected = random.Random(f"{seed}{wording}"), [], []
    party_line = {id: 1 + id % 2 for id in HOUSE}
    for serial in range(1, 31):
        day, bills = (
            f"2023-02-{1 + serial // 8:02}",
            [100 * serial + n for n in range(generator.choice([1, 1, 4]))],
        )
        ballots = generator.choice([party_line, {id: generator.choice([1, 2]) for id in HOUSE}])
        entries += [(10 * bill, bill, day, wording.format(serial), ballots) for bill in bills]
        expected.append(bills)
        # Amendments on party lines, some with the number that an amendment to another bill has.
        words = generator.choice(["Amendment #1", "Motion to amend - Yea: 10 Nay: 10"])
        amendments = [
            (10 * bills[0] + n, bills[0], day, words, party_line)
            for n in range(1, generator.randint(1, 3))
        ]
        entries += amendments
        expected += [bills[:1]] * len(amendments)
        if generator.random() < 0.3:
            again = generator.choice([day, "0000-00-00"])
            entries += [
                (id + 10**6, bill, again, *rest)
                for id, bill, _, *rest in entries
                if bill == bills[0]
            ]
    generator.shuffle(entries)
    write(store, legiscan_of(entries))
    store.load(legislature="Test")
    held = store.rows(
        "select list(bill_number::integer order by 1) from raw.rollcall_bills group by rollnumber"
    )
    assert sorted(sorted(bills) for (bills,) in held) == sorted(expected)
    assert store.rows("select count(*) from raw.votes") == [(len(expected) * len(HOUSE),)]
    assert store.rows("from raw.rollcalls where date is null") == []


@pytest.mark.parametrize("seed", SEEDS)
def test_a_committee_is_never_the_chamber(store, seed):
    for has_floor in (False, True):
        generator = random.Random(seed)
        sizes = [generator.randint(3, 13) for _ in range(6)] + [20] * has_floor
        entries = [
            (
                n,
                n,
                "2023-02-01",
                generator.choice(["Do pass", "Ways Committee"]) if size < 20 else "Passage",
                {id: generator.choice([1, 2]) for id in generator.sample(HOUSE, size)},
            )
            for n, size in enumerate(sizes, 1)
        ]
        write(store, legiscan_of(entries))
        store.load(legislature="Test")
        assert store.rows("select count(*) from raw.votes") == [(20 * has_floor,)]
        assert store.rows("select count(*) from raw.other_rollcalls") == [(6,)]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_publishers_flaws_load_and_a_users_filter_does_not(store, seed):
    generator = random.Random(seed)
    entries = [
        (n, n, f"2023-02-{n:02}", "Passage", {id: generator.choice([1, 2]) for id in HOUSE})
        for n in range(1, 25)
    ]
    files = legiscan_of(entries)
    header, *lines = files["votes.csv"].splitlines(keepends=True)
    dropped = generator.sample(HOUSE, generator.randint(3, 12))
    write(
        store,
        files
        | {"votes.csv": header + "".join(v for v in lines if int(v.split(",")[1]) not in dropped)},
    )
    assert "Votes are missing" in store.refusal(legislature="Test")

    short = generator.sample(range(24), 8)
    lost = {20 * n + m for n in short for m in generator.sample(range(20), generator.randint(1, 2))}
    kept = [line for index, line in enumerate(lines) if index not in lost]
    whole = min(set(range(1, 25)) - {n + 1 for n in short})
    odd = [
        f"{whole},0,1\n",
        f"{whole},101,0\n",
        "99,101,1\n",
        f"{whole},999,1\n",
        f"{whole},999,2\n",
    ]
    listed = (
        files["rollcalls.csv"].replace("-02,House,", "-02,,").replace("2023-02-03", "2023-00-00")
    )
    write(store, files | {"votes.csv": header + "".join(kept + odd), "rollcalls.csv": listed})
    notes = " ".join(store.load(legislature="Test").notes)
    assert store.rows("select count(*), max(rollnumber) from raw.votes") == [(len(kept), 24)]
    for said in (
        *(
            "people_id is 0",
            "vote is 0",
            "roll call 99 is missing",
            "member 999 votes",
            "2023-00-00",
        ),
        *("roll call 2 has no chamber", "8 of the 24 roll calls of House 20230 are short"),
    ):
        assert said in notes
