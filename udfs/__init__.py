"""The numerical methods. They work on arrays and frames, and know nothing of files or dbt."""
