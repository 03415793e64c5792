"""Who is who: one person is one member, however the files spell their id or name."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from duckdb import DuckDBPyConnection

from loaders.legislatures.adapter import Bundle
from loaders.legislatures.codes import NOT_VOTING, listed
from loaders.legislatures.spelling import fold, fold_party, is_one_name, look_alikes, share_a_word
from loaders.sql import insert_rows, temporary_objects

Bundles = Mapping[int, Bundle]


@dataclass
class Voter:
    """One way in which a staged or a loaded sitting describes a member."""

    voter: int
    """Its row of `voters`, or minus its icpsr if it is loaded already."""
    source_id: int
    term: str
    chamber: str
    member: str
    name: str | None
    party: str | None
    votes: int
    line: int | None

    @property
    def is_staged(self) -> bool:
        return self.voter > 0

    def __str__(self) -> str:
        return listed([self.member]) + (f" ({listed([self.name])})" if self.name else "")


def read_voters(connection: DuckDBPyConnection, with_replaced: bool = True) -> list[Voter]:
    """Return the staged voters in the files' order, and then the loaded members."""
    rows = connection.execute(f"""
        select
            voter, source_id, term, chamber, coalesce(member, ''),
            nullif(name, coalesce(member, '')), party, votes, line
        from voters
        inner join sittings using (sitting)
        union all
        select
            -icpsr, members.source_id, term_id, chamber, person_id, nullif(bioname, person_id),
            party_name, 0, null
        from raw.members
        inner join raw.terms using (congress, chamber)
        left join raw.parties using (congress, chamber, party_code)
        where {with_replaced} or (term_id, chamber) not in (select term, chamber from sittings)
        order by line nulls last, voter, term, chamber
    """).fetchall()
    return [Voter(*row) for row in rows]


def fill_blank_ids(connection: DuckDBPyConnection, bundles: Bundles) -> None:
    """Give a voter with no id that of the member of this name or, if none, the name itself."""
    if not connection.execute("from voters where member is null limit 1").fetchall():
        return
    voters = read_voters(connection)
    named = _grouped((v for v in voters if v.member and v.name), lambda v: fold(v.name or ""))
    for voter in (voter for voter in voters if not voter.member):
        bundle = bundles[voter.source_id]
        if not voter.name:
            raise bundle.refusal("member is empty, and no name stands in for it.", voter.line)
        namesakes = named.get(fold(voter.name), [])
        namesakes = [v for v in namesakes if v.term == voter.term] or namesakes
        ids = sorted({fold(namesake.member): namesake.member for namesake in namesakes}.values())
        if len(ids) > 1 and bundle.adapter.is_plain_table:
            cause = f"member is empty, and {listed([voter.name])} could be any of {listed(ids)}."
            raise bundle.refusal(f"{cause} Fill it in.", voter.line)
        # The user cannot mend a publisher's file, so guess the most recent member of that name.
        newest = max(namesakes, key=lambda v: (len(v.term), v.term), default=None)
        voter.member = newest.member if newest else voter.name
    _write(connection, voters)


def refuse_strangers(connection: DuckDBPyConnection, bundles: Bundles, legislature: str) -> None:
    """Refuse a load that has no member in common with the warehouse."""
    voters = read_voters(connection)
    known = _grouped((v for v in voters if not v.is_staged), lambda voter: fold(voter.member))
    for own in _grouped((v for v in voters if v.is_staged), lambda v: v.source_id).values():
        if known and not any(
            is_one_name(voter.name, other.name)
            for voter in own
            for other in known.get(fold(voter.member), ())
        ):
            raise bundles[own[0].source_id].refusal(
                f"none of its members is known in {legislature}, which this warehouse holds. If "
                "they do sit there, say so with --legislature; if not, use --warehouse to name "
                "another."
            )


def identify(connection: DuckDBPyConnection, bundles: Bundles) -> list[str]:
    """Give each staged person one id, one name a term and one spelling of each party."""
    voters = read_voters(connection, with_replaced=False)
    doubts = list(_merge_ids(connection, voters))
    people = _grouped(voters, lambda voter: voter.member)
    doubts += [doubt for own in people.values() for doubt in _compare_names(own)]
    for own in _grouped(voters, lambda voter: (voter.member, voter.term)).values():
        name = _usual([voter for voter in own if voter.is_staged], lambda voter: voter.name)
        for voter in own:
            voter.name = name or voter.name
    # A publisher's ids are taken at their word, and its names may change as they will.
    is_table = any(bundle.adapter.is_plain_table for bundle in bundles.values())
    doubts += _compare_namesakes(connection, voters) if is_table else ()
    doubts += _compare_nameless(connection, people) if is_table else ()
    for own in _grouped(voters, lambda voter: fold_party(voter.party or "")).values():
        party = _usual(own, lambda voter: voter.party)
        for voter in own:
            voter.party = party
    _write(connection, voters)

    notes = []
    for voter, cause, is_fatal in doubts if is_table else ():
        if is_fatal:
            raise bundles[voter.source_id].refusal(cause, voter.line)
        notes.append(f"{bundles[voter.source_id].path}: {cause}")
    return notes[:5] + [f"There are {len(notes) - 5:,} more such members."] * (len(notes) > 5)


Doubt = tuple[Voter, str, bool]
"""A staged voter, what is odd about them, and whether that refuses the load."""


def _merge_ids(connection: DuckDBPyConnection, voters: Sequence[Voter]) -> Iterator[Doubt]:
    groups = [
        own
        for own in _grouped(voters, lambda voter: fold(voter.member)).values()
        if own[0].is_staged and len({voter.member for voter in own}) > 1
    ]
    for own, are_together in zip(groups, _vote_together(connection, groups), strict=True):
        spellings = [named[0] for named in _grouped(own, lambda voter: voter.member).values()]
        pairs = list(combinations(spellings, 2))
        unlike = [(a, b) for a, b in pairs if not is_one_name(a.name, b.name)]
        if not unlike and not are_together:
            member = _usual(
                own, lambda voter: voter.member, by_length=fold(own[0].member).isdigit()
            )
            for voter in own:
                voter.member = member or voter.member
        elif not unlike or (not are_together and share_a_word(*(v.name for v in unlike[0]))):
            first, second = (unlike or pairs)[0]
            evidence = "and both vote on one roll call" if are_together else "under unlike names"
            cause = (
                f"a member is written both {first} and {second}, {evidence}. If they are one "
                "person, choose one spelling; if two, give them ids that differ more."
            )
            yield own[0], cause, True


def _compare_names(own: Sequence[Voter]) -> Iterator[Doubt]:
    """A name may change between terms, but a wholly new one is a new person under an old id."""
    names = _grouped((voter for voter in own if voter.name), lambda voter: voter.name)
    for firsts, seconds in combinations(names.values(), 2):
        first, second = firsts[0], seconds[0]
        if first.is_staged and not is_one_name(first.name, second.name):
            is_one_term = not {v.term for v in firsts}.isdisjoint(v.term for v in seconds)
            is_fatal = is_one_term or not share_a_word(first.name, second.name)
            way_out = "They are taken for one person."
            if is_fatal:
                way_out = "If they are one person, choose one name; if two, give each an id."
            both = f"both {listed([first.name or ''])} and {listed([second.name or ''])}"
            cause = f"member {listed([first.member])} is named {both}. {way_out}"
            yield second if second.is_staged else first, cause, is_fatal
            return


def _compare_namesakes(connection: DuckDBPyConnection, voters: Sequence[Voter]) -> Iterator[Doubt]:
    """Two ids of one name that never meet on a roll call may be one id that was mangled."""
    groups = [
        own
        for own in _grouped((v for v in voters if v.name), lambda v: fold(v.name or "")).values()
        if own[0].is_staged and len({voter.member for voter in own}) > 1
    ]
    for own, are_together in zip(groups, _vote_together(connection, groups), strict=True):
        if not are_together:
            seats = _grouped(own, lambda voter: (voter.term, voter.chamber, voter.party)).values()
            shared = [
                seat for seat in seats if seat[0].is_staged and len({v.member for v in seat}) > 1
            ]
            ids = listed(dict.fromkeys(voter.member for voter in (shared or [own])[0]))
            way_out = "They are taken for different people."
            if shared:
                way_out = "If they are one person, choose one id; if two, make their names differ."
            cause = f"{listed([own[0].name or ''])} has the ids {ids}, which never vote together."
            yield (shared or [own])[0][0], f"{cause} {way_out}", bool(shared)


def _compare_nameless(
    connection: DuckDBPyConnection, people: Mapping[Hashable, Sequence[Voter]]
) -> Iterator[Doubt]:
    """Where names serve as ids, two like ones that never meet on a roll call may be one person."""
    names = (own[0].member for own in people.values() if not any(voter.name for voter in own))
    pairs = [
        (people[first], people[second])
        for first, second in look_alikes(names)
        if all(v.is_staged for v in people[first]) or all(v.is_staged for v in people[second])
    ]
    together = _vote_together(connection, [[*first, *second] for first, second in pairs])
    for (first, second), are_together in zip(pairs, together, strict=True):
        if not are_together:
            cause = (
                f"{first[0]} and {second[0]} never vote together. They are taken for different "
                "people; if they are one, choose one spelling."
            )
            yield first[0], cause, False


def _vote_together(connection: DuckDBPyConnection, groups: Sequence[Sequence[Voter]]) -> list[bool]:
    """Return for each group whether two of its ids take part in one roll call."""
    if not groups:
        return []
    with temporary_objects(connection):
        connection.execute(
            "create temp table suspects (voter integer, suspect integer, id varchar)"
        )
        rows = ((v.voter, index, v.member) for index, own in enumerate(groups) for v in own)
        insert_rows(connection, "suspects", ["voter, suspect, id"], rows)
        found = connection.execute(f"""
            select distinct suspect
            from ballots
            inner join (select *, dense_rank() over (order by id) as nth from suspects)
                using (voter)
            where cast_code not in (9, {NOT_VOTING})
            group by suspect, call
            having min(nth) < max(nth)
        """).fetchall()
    together = {index for (index,) in found}
    return [index in together for index in range(len(groups))]


def _usual(
    voters: Sequence[Voter], spelling: Callable[[Voter], str | None], by_length: bool = False
) -> str | None:
    """Choose the spelling that is loaded already or else the commonest and then the tidiest."""
    votes: Counter[str] = Counter()
    for voter in voters:
        if text := spelling(voter):
            votes[text] += voter.votes
    if len(votes) < 2:
        return next(iter(votes), None)
    loaded = {spelling(voter) for voter in voters if not voter.is_staged}

    def merit(text: str) -> tuple[object, ...]:
        is_tidy = "  " not in text and "Ã" not in text and not text.isupper()
        return (
            text in loaded,
            by_length and text.isdigit() and len(text),
            votes[text],
            is_tidy,
            text,
        )

    return max(votes, key=merit)


def _grouped(
    voters: Iterable[Voter], key: Callable[[Voter], Hashable]
) -> dict[Hashable, list[Voter]]:
    groups = defaultdict(list)
    for voter in voters:
        groups[key(voter)].append(voter)
    return groups


def _write(connection: DuckDBPyConnection, voters: Iterable[Voter]) -> None:
    with temporary_objects(connection):
        connection.execute(
            "create temp table settled (voter integer, member varchar, name varchar, party varchar)"
        )
        rows = ((v.voter, v.member, v.name, v.party) for v in voters if v.is_staged)
        insert_rows(connection, "settled", ["voter, member, name, party"], rows)
        connection.execute("""
            update voters set member = settled.member, name = settled.name, party = settled.party
            from settled where voters.voter = settled.voter
        """)
