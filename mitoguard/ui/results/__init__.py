"""The results pages as blocks, which the app and the static site render. No Streamlit here."""
