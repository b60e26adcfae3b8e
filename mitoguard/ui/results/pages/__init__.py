"""One module for each page. Its `build_page` takes the directory of an evaluation's outputs."""
