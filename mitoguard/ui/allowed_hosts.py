"""Host header checks, which stop a web page from reaching a local server by DNS rebinding."""

import os
from urllib.parse import urlsplit

import streamlit as st
from streamlit import config

LOOPBACK_HOSTS = ["localhost", "127.0.0.1", "::1"]
_PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP", "Via")


def set_allowed_hosts_variable() -> None:
    """Call before the server starts. A public address or an explicit allow-list is left alone."""
    if os.environ.get("STREAMLIT_SERVER_ADDRESS", "localhost") in LOOPBACK_HOSTS:
        os.environ.setdefault("STREAMLIT_SERVER_ALLOWED_HOSTS", " ".join(LOOPBACK_HOSTS))


def is_local_request() -> bool:
    """Whether only this computer can reach the server, and the visitor came through no proxy."""
    hosts = {config.get_option("server.address"), *config.get_option("server.allowedHosts")}
    headers = st.context.headers
    return (
        hosts <= set(LOOPBACK_HOSTS)
        and urlsplit(headers.get("Origin", "")).hostname in LOOPBACK_HOSTS
        and not any(name in headers for name in _PROXY_HEADERS)
    )


def set_allowed_hosts_option() -> None:
    """Do the same under `streamlit run`, where none of our code runs before the first session."""
    is_local = config.get_option("server.address") in LOOPBACK_HOSTS
    if is_local and not config.get_option("server.allowedHosts"):
        config.set_option("server.allowedHosts", LOOPBACK_HOSTS)
