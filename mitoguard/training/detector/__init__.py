"""Training of the candidate detectors."""
