rollcall:
  target: warehouse
  outputs:
    warehouse:
      type: duckdb
      threads: 3
      plugins:
        - module: warehouse.dbt_plugin
          config:
            # Relative to this folder. ROLLCALL_WAREHOUSE, when it is set, is used instead.
            warehouse_file: ../data/congress.duckdb
      # The plugin has attached the private working copy of that file under this name already.
      database: warehouse
      path: ":memory:"
      attach: [{path: ":memory:", alias: warehouse}]
