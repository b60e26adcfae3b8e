from mitoguard.ui.components.results_view import show_page
from mitoguard.ui.results.pages.domains import build_page

show_page(build_page)
