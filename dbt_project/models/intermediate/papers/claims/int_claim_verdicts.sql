with checks as (
    select * from {{ ref('int_claim_checks') }}
),

parsed as (
    select
        *,
        rtrim(printed, '%') as digits,
        try_cast(digits as double) as printed_value,
        case
            when printed = 'true' then 'fact'
            when printed_value is null then 'finding'
            when printed_std_error is not null then 'coefficient'
            when digits <> printed then 'percentage'
            when digits like '%.%' then 'decimal'
            else 'count'
        end as kind,
        -- The slack absorbs binary rounding in a value that lies exactly on a limit.
        abs(value - printed_value) - 1e-12 as distance,
        pow(10, -len(split_part(digits, '.', 2))) as last_digit,
        try_cast(regexp_extract(printed, '^[<>] ([0-9.]+)', 1) as double) as bound,
        try_cast(regexp_extract(printed, 'p (<|>=) ([0-9.]+)', 2) as double) as level,
        case printed[1] when '>' then value > bound when '<' then value < bound else true end as is_within_bound
    from checks
),

judged as (
    select
        *,
        case
            when kind = 'fact' then value = 1
            when printed like '%p < %' then is_within_bound and p_value < level
            when printed like '%p >= %' then is_within_bound and p_value >= level
            when kind = 'finding' then is_within_bound
            else distance <= greatest(last_digit, printed_std_error) / 2
        end as is_match,
        case
            -- From 0.05 to 0.1 Waugh et al. say that a result approaches significance, which is far from p < 0.01.
            when printed like '%p < %' then is_within_bound and p_value < if(level < 0.05, 0.05, 0.1)
            when printed like '%p >= %' then is_within_bound and p_value >= 0.05
            when kind = 'coefficient' then distance <= greatest(last_digit, printed_std_error)
            when kind = 'decimal' then distance <= greatest(last_digit, 0.05 * abs(printed_value))
            when kind = 'percentage' then distance <= 1
            when kind = 'count' then distance <= 0.05 * printed_value
        end as is_close
    from parsed
)

select
    claim_id,
    scope,
    kind,
    printed_value,
    value,
    p_value,
    obstacle,
    case
        when value is null then 'not checked'
        when is_match then 'matches'
        when is_close then 'close'
        else 'differs'
    end as verdict
from judged
