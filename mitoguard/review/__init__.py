"""A reviewer's actions on a result, the reviewed count, and saved reviews."""
