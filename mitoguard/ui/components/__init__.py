"""Streamlit controls and panels that the pages share."""
