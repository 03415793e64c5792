-- Format 3: a roll call of another legislature is stored once, however many bills it decided.
-- loaders/upgrading.py corrects the loaded rows.
comment on column meta.warehouse.format_version is 'Version of the stored layout. A build brings it up to date.';

-- Every build runs every model, so only a seed needs a record of what it was made from.
drop table meta.fingerprints;
alter table meta.relations add column file_hash varchar;
comment on column meta.relations.file_hash is 'For a seed, the hash of the file that it holds.';

alter table meta.model_skips add column is_inapplicable boolean;
comment on column meta.model_skips.is_inapplicable is 'True when it could never apply to this legislature.';
