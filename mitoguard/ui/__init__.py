"""State and components for the pages. The only package that imports streamlit."""
