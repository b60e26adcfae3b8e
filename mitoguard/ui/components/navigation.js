// On a narrow screen the navigation is a drawer, which would stay open over the new page.
addEventListener("click", ({ target }) => {
  if (!target.closest?.('[data-testid="stSidebarNavLink"]')) return;
  setTimeout(() => document.querySelector('[data-testid="stSidebar"][data-collapsed="false"] [data-testid="stSidebarCollapseButton"] button')?.click());
}, { capture: true });

// Streamlit changes the query string, under the old path, before it changes the page. Each step
// would be a history entry, so Back would open the old page without its selection.
// This allows one entry for each user action.
const pushState = history.pushState.bind(history);
let canPush = false;
for (const type of ["pointerdown", "click", "keydown"]) addEventListener(type, () => (canPush = true), { capture: true });
addEventListener("popstate", () => (canPush = false));
history.pushState = (...parameters) => {
  if (canPush) pushState(...parameters);
  else history.replaceState(...parameters);
  canPush = false;
};
