"""The benchmark of centre bias in slide encoders, after Meseguer et al. 2025."""
