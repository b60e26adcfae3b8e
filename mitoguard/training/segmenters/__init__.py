"""Training the networks for nuclei and for tissue classes."""
