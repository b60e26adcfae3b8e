import streamlit as st

from mitoguard.counting.messages import RESEARCH_NOTICE
from mitoguard.errors import EvaluationError
from mitoguard.ui.components.explore import open_region
from mitoguard.ui.components.region_selector import get_preview_region
from mitoguard.ui.components.result_view import show_viewer
from mitoguard.ui.components.results_view import show_page
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.results.pages import home
from mitoguard.ui.state.session import SESSION_TIMEOUT_S

introduction, sample = st.columns([1, 1.5], gap="large", vertical_alignment="center")
with introduction:
    st.title("MitoGuard", anchor=False)
    st.subheader(home.TAGLINE, anchor=False)
    st.write(home.INTRODUCTION)
    if st.button(home.EXPLORE_LABEL, type="primary"):
        st.switch_page("pages/explore.py")
    st.warning(RESEARCH_NOTICE)

try:
    show_page(home.build_page)  # Its chart loads Plotly, for the first results page.
except EvaluationError as error:
    st.info(escape_markdown(str(error)))
st.write(
    "Your images stay with you. They are counted on the machine that runs this app, stay in its "
    f"memory for up to {SESSION_TIMEOUT_S // 60} minutes after you leave, and are not shown to "
    "other visitors. Your browser keeps your decisions until you forget the case or they expire."
)

# Last, so that the text is rendered while the sample is counted.
with sample:
    show_viewer(open_region(get_preview_region()), "preview")
