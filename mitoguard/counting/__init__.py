"""A Region becomes a Result: propose, classify, calibrate, bound and score."""
