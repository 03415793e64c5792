{{ colleagues_by_closeness('desc') }}
