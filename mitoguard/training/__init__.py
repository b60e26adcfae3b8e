"""Trains networks and writes them as bundles."""

import mitoguard.models  # noqa: F401  (configures torch and ultralytics before they load)
