// The component's entry point, which connects a viewer to the Streamlit session.
const CLOSED_SELECT_BOX = '[role="combobox"][aria-expanded="false"]';

// A select box keeps the focus after a choice, and would receive the shortcuts as text.
function observeSelectBoxes(signal) {
  const releaseFocus = () => document.activeElement?.matches(CLOSED_SELECT_BOX) && document.activeElement.blur();
  const observer = new MutationObserver(() => setTimeout(releaseFocus));
  observer.observe(document.body, { subtree: true, attributeFilter: ["aria-expanded"] });
  signal.addEventListener("abort", () => observer.disconnect());
  releaseFocus();
}

// Queues each request for tile_channel.js.
function createSessionTileSource({ id: imageId, tileSize }) {
  const getTile = (tile, signal) => new Promise((resolve, reject) => {
    const key = `${imageId} ${getTileKey(tile)}`;
    channel.tileRequests.set(key, { imageId, tile: [tile.level, tile.column, tile.row], resolve });
    signal.addEventListener("abort", () => {
      channel.tileRequests.delete(key);
      reject(signal.reason);
    });
    channel.onTileRequest?.();
  });
  return { tileSize, getTile };
}

export default function ({ parentElement, data }) {
  const [image, jpegs] = decodePayload(data);
  const root = parentElement.querySelector(".viewer");
  if (root.viewer?.image.id === image.id) return; // A rerun of the page keeps the view.
  channel.viewer?.close();
  image.reviewable = !image.isSlide && !parentElement.host.closest(".st-key-preview");
  const tileSource = image.tiles ? new EmbeddedTileSource(image.tileSize, image.tiles, jpegs) : createSessionTileSource(image);
  channel.viewer = root.viewer = new Viewer(root, image, tileSource, channel);
  if (image.reviewable) observeSelectBoxes(root.viewer.listeners.signal);
  if (location.pathname.endsWith("/explore")) bindUrlState(root.viewer);
}
