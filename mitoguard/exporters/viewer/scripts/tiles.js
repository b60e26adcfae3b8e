// The image pyramid. Tiles are fetched and decoded on demand, and kept in an LRU cache.
//
// A tile source has `tileSize` and `getTile({ level, column, row }, signal)`, which resolves to a
// Blob. `signal` aborts when the tile is no longer needed. Level n has 1/2^n of the image's size,
// rounded down, and the last level is the first that fits in one tile.
const MAX_DECODED_PIXELS = 50e6;

// Tiles that are already in memory: `entries` gives the address and length of each JPEG in `bytes`.
class EmbeddedTileSource {
  constructor(tileSize, entries, bytes) {
    let start = 0;
    this.tileSize = tileSize;
    this.jpegs = new Map(entries.map((entry) => [getTileKey(entry), bytes.subarray(start, (start += entry.length))]));
  }

  async getTile(tile) {
    return new Blob([this.jpegs.get(getTileKey(tile))], { type: "image/jpeg" });
  }
}

function getTileKey({ level, column, row }) {
  return [level, column, row].join();
}

class Tiles {
  constructor(source, width, height, onDecoded) {
    Object.assign(this, { source, width, height, onDecoded, cache: new Map(), lastLevel: 0 });
    while (Math.max(width, height) >> this.lastLevel > source.tileSize) this.lastLevel++;
  }

  // Returns the tiles of `level` that overlap a box, nearest its centre first.
  listTiles(level, left, top, right, bottom) {
    const { tileSize } = this.source;
    const listIndices = (start, end, length) => {
      const [first, last] = [start, end].map((px) => Math.floor(px / (tileSize << level)));
      const count = Math.ceil(Math.max(1, length >> level) / tileSize);
      return Array.from({ length: count }, (_, index) => index).slice(Math.max(0, first), Math.max(0, last + 1));
    };
    const getDistance = ({ column, row }) =>
      Math.hypot((column + 0.5) * (tileSize << level) - (left + right) / 2, (row + 0.5) * (tileSize << level) - (top + bottom) / 2);
    return listIndices(top, bottom, this.height)
      .flatMap((row) => listIndices(left, right, this.width).map((column) => ({ level, column, row })))
      .sort((a, b) => getDistance(a) - getDistance(b));
  }

  // Returns whether every visible tile was decoded. Until then, cached coarser tiles fill in.
  draw(context, viewport, pixelRatio) {
    const finest = Math.floor(-Math.log2(viewport.zoom * pixelRatio));
    const level = Math.min(Math.max(finest, 0), this.lastLevel);
    const bounds = [...viewport.toImage(0, 0), ...viewport.toImage(viewport.screenWidth, viewport.screenHeight)];
    const overview = { level: this.lastLevel, column: 0, row: 0 };
    const required = [overview, ...this.listTiles(level, ...bounds)].map((tile) => this.getCacheEntry(tile));
    const isComplete = required.every((entry) => entry.bitmap);
    const fallbacks = isComplete ? [] : [...this.cache.values()].filter((entry) => entry.level > level);
    for (const { bitmap, ...tile } of [required[0], ...fallbacks.sort((a, b) => b.level - a.level), ...required.slice(1)]) {
      if (!bitmap) continue;
      const [x, y] = [tile.column, tile.row].map((index) => index * (this.source.tileSize << tile.level));
      // Whole device pixels, or a hairline shows between neighbours.
      const toDevicePixels = (...point) => viewport.toScreen(...point).map((px) => Math.round(px * pixelRatio));
      const [left, top] = toDevicePixels(x, y);
      const [right, bottom] = toDevicePixels(x + (bitmap.width << tile.level), y + (bitmap.height << tile.level));
      context.drawImage(bitmap, left, top, right - left, bottom - top);
    }
    this.evictTiles(new Set(required));
    return isComplete;
  }

  // Fills a square canvas with the native pixels around a point, and resolves when it is drawn.
  async drawCrop(canvas, point, sizePx) {
    const size = (canvas.width = canvas.height = Math.round(sizePx));
    const [left, top] = [point.x, point.y].map((centre) => Math.round(centre - size / 2));
    const { tileSize } = this.source;
    for (const tile of this.listTiles(0, left, top, left + size - 1, top + size - 1)) {
      const entry = this.getCacheEntry(tile);
      entry.cropCount++;
      canvas.getContext("2d").drawImage(await entry.ready, tile.column * tileSize - left, tile.row * tileSize - top);
      entry.cropCount--;
    }
  }

  // Cancels the requests that are out of view, and drops the least recently used bitmaps.
  evictTiles(required = new Set(), maxCount = MAX_DECODED_PIXELS / this.source.tileSize ** 2) {
    for (const [key, entry] of this.cache) {
      if (required.has(entry) || entry.cropCount || (entry.bitmap && this.cache.size <= maxCount)) continue;
      entry.request.abort();
      entry.bitmap?.close();
      this.cache.delete(key);
    }
  }

  getCacheEntry(tile) {
    const key = getTileKey(tile);
    let entry = this.cache.get(key);
    if (!entry) {
      entry = { ...tile, request: new AbortController(), cropCount: 0 };
      entry.ready = this.source.getTile(tile, entry.request.signal).then(createImageBitmap);
      entry.ready.then((bitmap) => {
        entry.bitmap = bitmap;
        this.onDecoded();
      }, (error) => entry.request.signal.aborted || reportError(error));
    }
    this.cache.delete(key); // Setting it again marks it as the most recently used.
    this.cache.set(key, entry);
    return entry;
  }
}
