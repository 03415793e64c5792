-- Format 2: the warehouse remembers what each dbt node was built from, and whose each table is.
alter table meta.warehouse rename column laid_out_for to copied_from;
update meta.warehouse set copied_from = (select arg_max(build_id, rowid) from meta.builds);
comment on column meta.warehouse.copied_from is 'The published build from which this one went on.';

create table meta.fingerprints (node varchar, fingerprint varchar);
comment on table meta.fingerprints is 'One row per dbt model, seed or test that has run, with what it ran on.';
comment on column meta.fingerprints.node is 'The node''s dbt id.';
comment on column meta.fingerprints.fingerprint is 'Hash of its code and of everything that it reads.';

create table meta.relations (schema_name varchar, name varchar, project varchar, materialized varchar);
comment on table meta.relations is 'One row per table, view or macro that a dbt node has made.';
comment on column meta.relations.schema_name is 'Schema of the relation.';
comment on column meta.relations.name is 'Name of the relation.';
comment on column meta.relations.project is 'The dbt project or package of the node.';
comment on column meta.relations.materialized is 'The node''s dbt materialization.';

-- A table that format 1 did not ship may be a user's incremental model, and so is of unknown kind.
insert into meta.relations
select
    schema_name,
    name,
    'rollcall' as project,
    case
        when kind = 'table_macro' then 'sql_macro'
        when kind = 'view' then 'view'
        when schema_name = 'seeds' then 'seed'
        when name in (
            'agreement_distributions', 'bloc_congresses', 'bloc_flows', 'bloc_members', 'blocs',
            'centrality_and_ideology', 'chambers', 'claims', 'coefficients', 'eigenvalues', 'elections',
            'faction_members', 'factions', 'ideal_point_fits', 'ideal_points', 'int_agreement', 'int_agreement_bins',
            'int_ballots', 'int_bipartisanship', 'int_bloc_links', 'int_bloc_skips', 'int_bloc_steps',
            'int_bloc_voters', 'int_caucus_modularity', 'int_caucuses', 'int_centrality', 'int_claim_checks',
            'int_claim_congresses', 'int_claim_fits', 'int_claim_members', 'int_claim_verdicts',
            'int_coefficient_figures', 'int_coefficients', 'int_communities', 'int_community_figures',
            'int_congress_series', 'int_election_outcomes', 'int_group_members', 'int_groups',
            'int_heuristic_figures', 'int_heuristic_runs', 'int_heuristics', 'int_house_terms', 'int_identities',
            'int_ideology_skips', 'int_legislation_agendas', 'int_legislation_fits', 'int_legislation_modularity',
            'int_majorities', 'int_member_agreement', 'int_member_figures', 'int_member_records', 'int_member_scores',
            'int_member_sides', 'int_member_traits', 'int_members', 'int_methods', 'int_modularity_bounds',
            'int_named_candidates', 'int_network_candidates', 'int_network_fits', 'int_pair_coefficients',
            'int_party_agreement', 'int_party_distances', 'int_party_labels', 'int_party_outcomes', 'int_party_races',
            'int_party_seats', 'int_party_skips', 'int_party_splits', 'int_party_support', 'int_party_tallies',
            'int_person_ballots', 'int_person_names', 'int_polarization', 'int_positions', 'int_printed_claims',
            'int_ranking_fits', 'int_reelection_fits', 'int_reelection_surfaces', 'int_resamples',
            'int_rollcall_alignments', 'int_seats', 'int_seniority', 'int_series_coefficients', 'int_series_figures',
            'int_sided_ballots', 'int_switch_curves', 'int_switch_figures', 'int_switch_forecasts', 'int_tallies',
            'int_vote_coverage', 'int_vote_types', 'int_voters', 'int_wnominate', 'member_moves', 'member_rankings',
            'member_scores', 'members', 'parties', 'party_agreement', 'party_spells', 'people', 'polarization',
            'presidential_positions', 'presidential_support', 'presidents', 'reelection_correlations',
            'reelection_examples', 'reelection_sample', 'reelection_surfaces', 'reelection_types',
            'reelection_variances', 'rollcalls', 'switch_curves', 'switch_forecast_scores', 'switch_forecasts',
            'yearly_polarization'
        ) then 'table'
        when name in (select model from meta.input_hashes) then 'per_chamber'
        else 'unknown'
    end as materialized
from meta.published_objects
where kind in ('table', 'view', 'table_macro') and schema_name not in ('raw', 'meta');

create table meta.model_skips (model varchar, analysis varchar, congress smallint, chamber varchar, reason varchar);
comment on table meta.model_skips is 'The rows of meta.skipped, by the model that reported each.';
comment on column meta.model_skips.model is 'Name of the dbt model.';
comment on column meta.model_skips.analysis is 'The table, the column, or the study and model.';
comment on column meta.model_skips.congress is 'The Congress, if only one is affected.';
comment on column meta.model_skips.chamber is 'The chamber, if only one is affected.';
comment on column meta.model_skips.reason is 'Why, and what to do.';
