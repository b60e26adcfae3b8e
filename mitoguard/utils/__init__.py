"""Domain-independent helpers: paths, CSV, JSON, progress and parallelism."""
