import streamlit as st

from mitoguard.studies.tables import StudyTables
from mitoguard.ui.components.worklist import CASE_PARAMETER, show_case_list, show_study_case
from mitoguard.ui.state.settings import AppSettings

directory = AppSettings.from_environment().cohort
if directory is None:
    st.info("To review a study here, start the app with `mitoguard app --cohort DIR`.")
    st.stop()
rows = StudyTables.read(directory).list_case_rows()
number = st.query_params.get(CASE_PARAMETER, "")
if number.isdecimal() and 1 <= int(number) <= len(rows):
    show_study_case(directory, rows, int(number) - 1)
else:
    show_case_list(rows)
