// Carries review commands from the viewer to the server, and the review's state back.
// A state that is still changing, as while a slide is counted, has `pollMs`.
const RESEND_INTERVAL_MS = 3000;

// Only changes are written, so that an idle tab does not overwrite another tab's work.
function storeSnapshots(snapshots) {
  for (const [key, json] of Object.entries(snapshots)) {
    if (json === (channel.storedSnapshots[key] ?? null)) continue;
    if (!json) localStorage.removeItem(SNAPSHOT_PREFIX + key);
    else localStorage.setItem(SNAPSHOT_PREFIX + key, `{"savedAt":${Date.now()},"snapshot":${json}}`);
    channel.storedSnapshots[key] = json;
  }
}

export default function ({ data, setStateValue }) {
  const scheduleResend = () => {
    clearTimeout(channel.resendTimer);
    const delayMs = channel.commands.length ? RESEND_INTERVAL_MS : data.pollMs;
    if (delayMs) channel.resendTimer = setTimeout(flush, delayMs);
  };
  const flush = () => {
    setStateValue("message", { commands: channel.commands, nonce: Math.random() });
    scheduleResend();
  };
  channel.state = data;
  channel.commands = channel.commands.filter((command) => command.sequence > data.acknowledged);
  channel.send = (command) => {
    channel.lastSequence = Math.max(channel.lastSequence, channel.state.acknowledged) + 1;
    channel.commands = [...channel.commands, { ...command, sequence: channel.lastSequence }];
    flush();
  };
  scheduleResend();
  tryStorage(() => storeSnapshots(data.snapshots));
  channel.onState?.();
  return () => clearTimeout(channel.resendTimer);
}
