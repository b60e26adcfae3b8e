"""Training of the classifier ensemble."""
