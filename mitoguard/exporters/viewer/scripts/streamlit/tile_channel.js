// Fetches a slide's tiles over the session's WebSocket, so that no tile has a URL.
// `channel.tileRequests` is filled by the viewer's tile source. One batch is in flight at a time.
const TILE_BATCH_SIZE = 8;
const TILE_RETRY_MS = 3000;

export default function ({ data, setStateValue }) {
  const [{ imageId, nonce, tiles }, bytes] = decodePayload(data);
  let start = 0;
  for (const { key, length } of tiles) {
    const jpeg = bytes.subarray(start, (start += length));
    channel.tileRequests.get(`${imageId} ${key}`)?.resolve(new Blob([jpeg], { type: "image/jpeg" }));
    channel.tileRequests.delete(`${imageId} ${key}`);
  }
  if (nonce === channel.tileNonce) channel.tileNonce = null;
  const sendBatch = () => {
    const requests = [...channel.tileRequests.values()].filter((request) => request.imageId === imageId);
    channel.tileNonce = requests.length ? Math.random() : null;
    if (!requests.length) return;
    setStateValue("request", { imageId, nonce: channel.tileNonce, tiles: requests.slice(0, TILE_BATCH_SIZE).map(({ tile }) => tile) });
    scheduleBatch();
  };
  const scheduleBatch = () => {
    clearTimeout(channel.tileTimer);
    channel.tileTimer = setTimeout(sendBatch, channel.tileNonce ? TILE_RETRY_MS : 0);
  };
  channel.onTileRequest = () => channel.tileNonce || scheduleBatch();
  scheduleBatch();
  return () => {
    clearTimeout(channel.tileTimer);
    channel.tileNonce = channel.onTileRequest = null;
  };
}
