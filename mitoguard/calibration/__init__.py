"""Fits Platt scaling, the threshold, the conformal interval and early-exit margins."""
