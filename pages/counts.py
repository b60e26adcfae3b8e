from mitoguard.ui.components.results_view import show_page
from mitoguard.ui.results.pages.counts import build_page

show_page(build_page)
