"""Superset on the warehouse. The folder `server` runs in Superset's own environment."""
