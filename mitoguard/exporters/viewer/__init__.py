"""The viewer: its scripts, its input, and its export as one HTML file."""
