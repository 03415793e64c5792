{{ colleagues_by_closeness('asc') }}
