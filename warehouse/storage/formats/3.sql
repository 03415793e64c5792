-- Format 3: a roll call of another legislature is stored once, however many bills it decided.
comment on column meta.warehouse.format_version is 'Version of the stored layout. A build brings it up to date.';
