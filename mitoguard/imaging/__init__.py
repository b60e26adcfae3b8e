"""Image and slide readers, resampling, tissue masks and quality checks."""
