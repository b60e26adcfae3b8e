"""The static site: Home, Explore and the results pages, as files that need no server."""
