from mitoguard.ui.components.explore import open_region
from mitoguard.ui.components.region_selector import select_region
from mitoguard.ui.components.result_view import show_shared_image

show_shared_image(open_region(select_region()))
