from mitoguard.ui.components.results_view import show_page
from mitoguard.ui.results.pages.benchmarks import build_page

show_page(build_page)
