-- Format 1: the tables in which a warehouse keeps its own state. The loaders add theirs.
create schema meta;

create table meta.warehouse (format_version integer, is_simulated boolean, laid_out_for varchar);
comment on table meta.warehouse is 'One row, which marks the file as a roll-call warehouse.';
comment on column meta.warehouse.format_version is 'Version of the stored layout.';
comment on column meta.warehouse.is_simulated is 'True when every number is from a simulated legislature.';
insert into meta.warehouse values (1, false, null);

create table meta.settings (name varchar, value varchar, default_value varchar, description varchar);
comment on table meta.settings is 'One row per setting. Change one with rollcall build --set NAME=VALUE.';
comment on column meta.settings.name is 'Name of the setting.';
comment on column meta.settings.value is 'Value in force.';
comment on column meta.settings.default_value is 'Value in a new warehouse.';
comment on column meta.settings.description is 'What the setting does.';

create table meta.builds (
    build_id varchar,
    started_at timestamp,
    finished_at timestamp,
    command varchar,
    depth varchar,
    chambers_recomputed integer,
    recomputed varchar,
    state_hash varchar
);
comment on table meta.builds is 'One row per published build, and what it changed.';
comment on column meta.builds.build_id is 'The dbt invocation id.';
comment on column meta.builds.started_at is 'When dbt began to run models, in UTC.';
comment on column meta.builds.finished_at is 'When publishing began, in UTC.';
comment on column meta.builds.command is 'The dbt command: build or run.';
comment on column meta.builds.depth is 'The depth setting.';
comment on column meta.builds.chambers_recomputed is
'Chambers for which a costly model ran again since the previous build.';
comment on column meta.builds.recomputed is 'Those chambers, such as H117, S118.';
comment on column meta.builds.state_hash is 'Hash of the loaded files, the settings and the code.';

create table meta.input_hashes (
    model varchar,
    method varchar,
    congress smallint,
    chamber varchar,
    input_hash varchar,
    build_id varchar
);
comment on table meta.input_hashes is 'One row per part of an incremental model, with what it was computed from.';
comment on column meta.input_hashes.model is 'Name of the dbt model.';
comment on column meta.input_hashes.method is 'Method of the part, if the model is split by method.';
comment on column meta.input_hashes.congress is 'Congress of the part, if the model is split by Congress.';
comment on column meta.input_hashes.chamber is 'Chamber of the part, if the model is split by chamber.';
comment on column meta.input_hashes.input_hash is 'Hash of the inputs, the settings and the code.';
comment on column meta.input_hashes.build_id is 'The build that published the part.';

create table meta.test_failures (test varchar);
comment on table meta.test_failures is
'One row per dbt test that failed when it last ran. Nothing is published until it is empty.';
comment on column meta.test_failures.test is 'The test''s dbt id.';

create table meta.published_objects (kind varchar, schema_name varchar, name varchar, shape varchar);
comment on table meta.published_objects is
'One row per object in the file as published, by which a refresh tells yours from its own.';
comment on column meta.published_objects.kind is 'Table, view, macro, schema, index, sequence or type.';
comment on column meta.published_objects.schema_name is 'Schema of the object.';
comment on column meta.published_objects.name is 'Name of the object.';
comment on column meta.published_objects.shape is 'A table''s numbers of columns and rows.';
