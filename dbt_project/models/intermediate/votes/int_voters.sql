{{ counted_voters(ref('int_members'), ref('stg_settings')) }}
