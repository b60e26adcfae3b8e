// Keeps the session token in sessionStorage, which is private to the tab and not in the URL,
// and reads the reviews that review_channel.js wrote to localStorage.
const SNAPSHOT_TTL_MS = 30 * 24 * 3600 * 1000;
const TAB_STATE_KEY = "mitoguard:tab";

// A menu changes under the pointer after a click, so the second click of a double click is dropped.
channel.dropRepeatedClick ??= (event) => {
  if (event.detail > 1 && event.target.closest?.(".stButton, .stFormSubmitButton")) event.stopPropagation();
};
window.addEventListener("click", channel.dropRepeatedClick, { capture: true });

function readEntry(storageKey) {
  return tryStorage(() => JSON.parse(localStorage.getItem(storageKey)));
}

function deleteExpiredSnapshots() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(SNAPSHOT_PREFIX))) {
    if (!(Date.now() - readEntry(key)?.savedAt < SNAPSHOT_TTL_MS)) localStorage.removeItem(key);
  }
}

// Streamlit does not rerun the page on reconnecting, even if the server has lost its session.
function observeReconnection(callback) {
  channel.connectionObserver?.disconnect();
  channel.connectionObserver = new MutationObserver(([{ target }]) => {
    if (target.dataset.testConnectionState === "CONNECTED") callback();
  });
  channel.connectionObserver.observe(document.body, { subtree: true, attributeFilter: ["data-test-connection-state"] });
}

export default function ({ data, setStateValue }) {
  const send = (message) => setStateValue("message", { ...message, nonce: Math.random() });
  observeReconnection(() => send({ snapshots: {} }));
  const tab = tryStorage(() => JSON.parse(sessionStorage.getItem(TAB_STATE_KEY))) ?? { caseKeys: [] };
  if (tab.token && tab.token !== data.token && tab.token !== data.rejectedToken) {
    send({ resumeToken: tab.token, hadCase: tab.hasCase });
    return;
  }
  tryStorage(deleteExpiredSnapshots);
  if (data.closedCase && data.closedCase.id !== tab.closedCaseId) {
    for (const key of data.closedCase.shouldForget ? tab.caseKeys : []) {
      tryStorage(() => localStorage.removeItem(SNAPSHOT_PREFIX + key));
    }
    Object.assign(tab, { closedCaseId: data.closedCase.id, caseKeys: [] });
  }
  tab.token = data.token;
  tab.hasCase = data.caseKeys.length > 0 || data.hasExpiredCase;
  tab.caseKeys = [...new Set([...tab.caseKeys, ...data.caseKeys])];
  tryStorage(() => sessionStorage.setItem(TAB_STATE_KEY, JSON.stringify(tab)));
  for (const key of data.requestedKeys) delete channel.storedSnapshots[key];
  const snapshots = data.requestedKeys.map((key) => [key, readEntry(SNAPSHOT_PREFIX + key)?.snapshot ?? null]);
  if (snapshots.length) send({ snapshots: Object.fromEntries(snapshots) });
}
