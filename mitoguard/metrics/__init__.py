"""Point matching, bootstrap intervals, and detection and segmentation metrics."""
