select
    person_id_a,
    person_id_b,
    is_regular_a,
    is_regular_b,
    contested_shared_votes as shared_votes,
    contested_agreement as agreement
from person_agreement
where congress = getvariable('congress') and chamber = getvariable('chamber') and person_id_a < person_id_b
