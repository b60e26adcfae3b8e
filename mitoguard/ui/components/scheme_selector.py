"""Controls for a predefined or custom scoring scheme."""

from uuid import uuid4

import streamlit as st

from mitoguard.counting.scheme import DEFAULT_SCHEME, MAX_AREA_MM2, MIN_AREA_MM2, SCHEMES, Scheme
from mitoguard.errors import SchemeError
from mitoguard.ui.components.text import escape_markdown
from mitoguard.ui.state.session import Scope, get_current_session

_CUSTOM = "custom"
_TITLES = {name: scheme.title for name, scheme in SCHEMES.items()} | {_CUSTOM: "Your own cut-offs"}


def select_scheme(scope: Scope) -> Scheme:
    """Return the session's scheme for `scope`. Invalid custom cut-offs leave it unchanged."""
    schemes, state = get_current_session().schemes, st.session_state
    scheme = schemes.get(scope, DEFAULT_SCHEME)
    # New keys reset the controls. A value set through the state is lost if the run is interrupted.
    if state.get(f"{scope}_shown_scheme") != scheme:
        state[f"{scope}_scheme_key"] = uuid4().hex
    key = state[f"{scope}_scheme_key"]
    index = [*SCHEMES.values(), scheme].index(scheme)
    name = st.selectbox("Scoring scheme", _TITLES, index, _TITLES.__getitem__, key=key)
    scheme = _edit_scheme(scheme, key) if name == _CUSTOM else SCHEMES[name]
    schemes[scope] = state[f"{scope}_shown_scheme"] = scheme
    return scheme


def _edit_scheme(scheme: Scheme, key: str) -> Scheme:
    current_values = ", ".join(map(str, scheme.cut_offs)), scheme.area_mm2
    left, right = st.columns(2)
    cut_offs = left.text_input(
        "Cut-offs",
        current_values[0],
        key=f"{key}_cut_offs",
        help="The lowest count of each category after the first.",
    )
    area_mm2 = right.number_input(
        "In mm²", MIN_AREA_MM2, MAX_AREA_MM2, scheme.area_mm2, key=f"{key}_area"
    )
    if (cut_offs, area_mm2) == current_values and scheme not in SCHEMES.values():
        return scheme  # A saved review's scheme keeps its category names.
    try:
        return Scheme.own(cut_offs, area_mm2)
    except SchemeError as error:
        st.error(escape_markdown(str(error)))
        return scheme
