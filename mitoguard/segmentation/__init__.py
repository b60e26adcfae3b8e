"""Tissue context: nuclei, compartments, and the mitoses and lymphocytes in each compartment."""
