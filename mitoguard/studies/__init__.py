"""A study from a manifest: its counts, its tables of cases and images, and its reviews."""
