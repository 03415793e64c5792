"""Running dbt over a warehouse, and knowing what needs to run."""
