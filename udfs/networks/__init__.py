"""Agreement networks: modularity, its maximum and bounds, and the groups within a chamber."""
