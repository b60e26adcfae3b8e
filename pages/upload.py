import streamlit as st

from mitoguard.ui.components import upload as controls
from mitoguard.ui.components.browser_storage import sync_browser_storage
from mitoguard.ui.components.result_view import show_case
from mitoguard.ui.state.session import get_current_session

session = get_current_session()
controls.show_file_uploader(session)
sync_browser_storage()
with st.container(key="notices"):
    controls.process_pending_uploads(session)
    controls.show_case_notices(session)
if (upload := controls.select_upload(session)) and upload.viewer_data:
    show_case(upload.viewer_data)
st.caption(controls.PRIVACY_NOTICE)
