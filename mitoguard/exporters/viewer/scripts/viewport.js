// The visible part of the image. `zoom` is screen pixels for each image pixel.
const MAX_ZOOM = 6;
const KEY_PAN_PX = 80;

class Viewport {
  constructor(canvas, width, height, onMove) {
    Object.assign(this, { canvas, width, height, onMove, isPanEnabled: true });
  }

  measure() {
    this.screenWidth = this.canvas.clientWidth;
    this.screenHeight = this.canvas.clientHeight;
  }

  toScreen(x, y) {
    return [
      (x - this.x) * this.zoom + this.screenWidth / 2,
      (y - this.y) * this.zoom + this.screenHeight / 2,
    ];
  }

  toImage(screenX, screenY) {
    return [
      (screenX - this.screenWidth / 2) / this.zoom + this.x,
      (screenY - this.screenHeight / 2) / this.zoom + this.y,
    ];
  }

  intersects(x, y, width = 0, height = 0) {
    const [left, top] = this.toScreen(x, y);
    return left <= this.screenWidth && left + width * this.zoom >= 0
      && top <= this.screenHeight && top + height * this.zoom >= 0;
  }

  getFitZoom(width, height) {
    return Math.min(this.screenWidth / width, this.screenHeight / height, MAX_ZOOM);
  }

  fitBox(x, y, width, height) {
    this.zoom = this.getFitZoom(width, height);
    this.moveTo(x + width / 2, y + height / 2);
  }

  moveTo(x, y) {
    this.x = Math.min(Math.max(x, 0), this.width);
    this.y = Math.min(Math.max(y, 0), this.height);
    this.onMove();
  }

  // Centres a point as far as the image still fills the view.
  fillAround(x, y) {
    const clamp = (value, screenPx, length) => Math.min(Math.max(value, screenPx / this.zoom / 2), length - screenPx / this.zoom / 2);
    this.moveTo(clamp(x, this.screenWidth, this.width), clamp(y, this.screenHeight, this.height));
  }

  pan(screenX, screenY) {
    this.moveTo(this.x - screenX / this.zoom, this.y - screenY / this.zoom);
  }

  // The image point under the given screen point stays there.
  zoomBy(factor, screenX = this.screenWidth / 2, screenY = this.screenHeight / 2) {
    const minZoom = Math.min(this.getFitZoom(this.width, this.height), 1);
    const zoom = Math.min(Math.max(this.zoom * factor, minZoom), MAX_ZOOM);
    const shift = 1 / this.zoom - 1 / zoom;
    this.zoom = zoom;
    this.moveTo(
      this.x + (screenX - this.screenWidth / 2) * shift,
      this.y + (screenY - this.screenHeight / 2) * shift,
    );
  }

  addListeners(signal) {
    const on = (type, handler) => this.canvas.addEventListener(type, handler, { signal, passive: false });
    const pointers = new Map();
    on("pointerdown", (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
    });
    on("lostpointercapture", (event) => pointers.delete(event.pointerId));
    on("pointermove", ({ pointerId, offsetX, offsetY }) => {
      if (!pointers.has(pointerId) || !this.isPanEnabled) return;
      const [lastX, lastY] = pointers.get(pointerId);
      pointers.set(pointerId, [offsetX, offsetY]);
      const pivot = [...pointers].find(([id]) => id !== pointerId)?.[1];
      if (!pivot) return this.pan(offsetX - lastX, offsetY - lastY);
      const span = (x, y) => Math.hypot(x - pivot[0], y - pivot[1]) || 1;
      this.zoomBy(span(offsetX, offsetY) / span(lastX, lastY), ...pivot);
    });
    on("wheel", (event) => {
      if (this.isPreview && !event.ctrlKey && !this.canvas.matches(":focus")) return; // The page scrolls.
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode ? 30 : 1);
      this.zoomBy(Math.exp(-pixels / 400), event.offsetX, event.offsetY);
    });
    on("dblclick", (event) => this.zoomBy(2, event.offsetX, event.offsetY));
    on("keydown", (event) => {
      const pan = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] }[event.key];
      const factor = { "+": 1.5, "=": 1.5, "-": 1 / 1.5 }[event.key];
      if ((!pan && !factor) || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      if (pan) this.pan(pan[0] * KEY_PAN_PX, pan[1] * KEY_PAN_PX);
      else this.zoomBy(factor);
    });
  }
}
