from mitoguard.ui.components.results_view import show_page
from mitoguard.ui.components.study_upload import get_uploaded_study
from mitoguard.ui.results.pages.robustness import build_page, build_study

study = get_uploaded_study()
show_page(lambda directory: build_study(study) if study else build_page(directory))
