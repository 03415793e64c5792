"""The rows of raw.members that no members file supplies by itself."""

from collections.abc import Sequence
from dataclasses import dataclass

from duckdb import DuckDBPyConnection

from loaders.sql import literal


@dataclass(frozen=True)
class Presidency:
    icpsr: int
    name: str
    party_code: int
    first_year: int
    last_year: int

    @property
    def bioname(self) -> str:
        given_names, _, surname = self.name.partition(" ")
        if not surname.startswith("Van "):
            given_names, _, surname = self.name.rpartition(" ")
        return f"{surname.upper()}, {given_names}"

    @property
    def congresses(self) -> range:
        """Those that can overlap it: two Congresses sit in each odd year."""
        return range((self.first_year - 1788) // 2, (self.last_year - 1787) // 2 + 1)


def complete_members(connection: DuckDBPyConnection, presidencies: Sequence[Presidency]) -> None:
    """Give raw.members each president once, and the ORD voters whom no members CSV describes."""
    connection.execute("""
        delete from raw.members where source_id is null;

        insert into raw.members by name
        with listings as (
            select *, 0 as rank, 'President' as seat from raw.president_listings
            union all by name
            select
                ord.* exclude (cast_codes),
                1 as rank,
                case when state_abbrev = 'USA' then 'President' else chamber end as seat
            from raw.ord_members as ord
            where (source_id, congress) in (
                select source_id, congress from raw.parts where table_name = 'votes' and is_current
            ) or (congress, chamber) not in (select congress, chamber from raw.members)
        )
        select listings.* exclude (rank, seat, chamber, source_id), seat as chamber
        from listings
        anti join raw.members
            on listings.congress = members.congress and listings.icpsr = members.icpsr
            and listings.seat = members.chamber
        qualify row_number() over (
            partition by listings.congress, listings.icpsr, seat
            order by rank, listings.bioguide_id nulls last, listings.chamber
        ) = 1
    """)
    if presidencies:
        _add_unlisted_presidents(connection, presidencies)


def _add_unlisted_presidents(
    connection: DuckDBPyConnection, presidencies: Sequence[Presidency]
) -> None:
    """Add each president who has positions among the votes, and whom the members files lack."""
    terms = ", ".join(
        f"({congress}, {term.icpsr}, {literal(term.bioname)}, {term.party_code})"
        for term in presidencies
        for congress in term.congresses
    )
    connection.execute(f"""
        insert into raw.members by name
        with unlisted as (
            select distinct *
            from (values {terms}) as terms (congress, icpsr, bioname, party_code)
            semi join raw.members using (congress)
            anti join raw.members using (congress, icpsr)
        ),
        -- Another Congress's listing keeps the president one person under one name.
        listed as (
            select icpsr, max(bioname) as bioname, max(bioguide_id) as bioguide_id
            from raw.members
            where chamber = 'President'
            group by all
        )
        select
            congress, icpsr, party_code, bioguide_id, 'President' as chamber, 99 as state_icpsr,
            0 as district_code, 'USA' as state_abbrev,
            coalesce(listed.bioname, unlisted.bioname) as bioname
        from unlisted
        left join listed using (icpsr)
        semi join (
            select distinct congress, icpsr from raw.votes
            where icpsr >= {min(term.icpsr for term in presidencies)}
        ) using (congress, icpsr)
    """)
