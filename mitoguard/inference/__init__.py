"""Runs networks: the `Network` protocol, tiling, manifests and the OpenVINO backend."""
