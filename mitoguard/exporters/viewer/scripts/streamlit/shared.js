// The components are separate modules, and communicate through this object.
const channel = (window.mitoguardChannel ??= { commands: [], lastSequence: 0, state: null, storedSnapshots: {}, tileRequests: new Map() });
const SNAPSHOT_PREFIX = "mitoguard:review:";

// Browser storage throws when it is blocked or full. Returns undefined then.
function tryStorage(operation) {
  try {
    return operation();
  } catch {
    channel.hasStorageError = true;
  }
}

// Splits a payload into its length-prefixed JSON header and its body.
function decodePayload(data) {
  const headerEnd = 4 + new DataView(data.buffer, data.byteOffset).getUint32(0);
  return [JSON.parse(new TextDecoder().decode(data.subarray(4, headerEnd))), data.subarray(headerEnd)];
}
