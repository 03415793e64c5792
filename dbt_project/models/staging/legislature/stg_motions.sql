{% for name, vote_type, _, is_stage in motions() %}
    {{ 'union all' if not loop.first }}
    select
        {{ loop.index }} as place,
        '{{ name }}' as motion,
        '{{ vote_type }}' as vote_type,
        {{ is_stage | lower }} as is_stage
{% endfor %}
