from mitoguard.ui.components.browser_storage import sync_browser_storage
from mitoguard.ui.components.slide_selector import select_slide
from mitoguard.ui.components.slide_view import show_slide
from mitoguard.ui.state.session import get_current_session

slide = select_slide(get_current_session())
sync_browser_storage(slide=slide)
if slide:
    show_slide(slide)
