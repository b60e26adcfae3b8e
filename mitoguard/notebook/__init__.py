"""The library in a notebook: argument checks, in-memory images, and results that display."""
