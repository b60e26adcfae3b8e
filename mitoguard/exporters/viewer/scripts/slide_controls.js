// A slide's outline tools, density map and hotspots. The channel's owner holds their state.
const HOTSPOT_GRAB_PX = 10;
const HOTSPOT_LABEL_PX = 22;
const DENSITY_OPACITY = { far: 1, near: 0.25 };

class SlideControls {
  constructor(viewer) {
    const { viewport, image, channel, find, listeners: { signal } } = viewer;
    Object.assign(this, { viewer, channel, drag: null });
    this.annotationTool = new AnnotationTool(viewer, find(".slide"), {
      onCommand: (command) => {
        this.send(command);
        this.annotationTool.setTool(null);
      },
    });
    this.buttons = Object.fromEntries([...find(".slide").querySelectorAll("[data-command]")].map((b) => [b.dataset.command, b]));
    this.buttons.undo.onclick = () => this.send({ kind: "undo" });
    this.buttons.densest.onclick = () => this.send({ kind: "hotspot", point: null });
    this.buttons.centre.onclick = () => this.send({ kind: "hotspot", point: [viewport.x, viewport.y] });
    const on = (type, handler) => viewer.canvas.addEventListener(type, handler, { signal });
    on("pointerdown", (event) => this.startDrag(event));
    on("pointermove", (event) => this.moveDrag(event));
    on("pointerup", () => this.endDrag(true));
    on("pointercancel", () => this.endDrag(false));
    on("keydown", ({ key }) => key === "Escape" && this.annotationTool.setTool(null));
    channel.onState = () => this.update();
    channel.onSlideLayers = () => {
      Object.assign(image, { layers: this.slideLayers.markers, artefactLayers: this.slideLayers.artefactLayers });
      viewer.buildLayerSwitches();
      viewer.requestDraw();
    };
    if (channel.slideLayers?.imageId === image.id) queueMicrotask(channel.onSlideLayers);
    this.update();
  }

  get state() {
    return this.channel.state?.imageId === this.viewer.image.id ? this.channel.state : null;
  }

  get slideLayers() {
    const { slideLayers } = this.channel;
    return slideLayers?.imageId === this.viewer.image.id ? slideLayers : { markers: {}, artefactLayers: [], outlines: [] };
  }

  get layers() {
    const { density, densityMax } = this.slideLayers;
    if (!density) return [];
    return [
      { name: "Density", count: `0–${densityMax} per mm²`, gradient: ["#ffee3300", "#ffee33", "#d71900"], on: true, draw: (context) => this.drawDensity(context) },
      { name: "Hotspots", colour: "#ffffff", sides: 4, rotation: 0.125, on: true },
    ];
  }

  // The moved hotspot stands in for the first until the move is acknowledged.
  get hotspots() {
    const hotspots = this.viewer.layerVisibility.Hotspots === false ? [] : this.state?.hotspots ?? [];
    return this.movedHotspot ? [this.movedHotspot, ...hotspots.slice(1)] : hotspots;
  }

  send(command) {
    if (this.state) this.channel.send({ ...command, imageId: this.viewer.image.id });
    this.viewer.requestDraw();
  }

  update() {
    const { state, viewer } = this;
    if (!state) return;
    if (!this.drag && !this.channel.commands.length) this.movedHotspot = null;
    this.buttons.undo.disabled = !state.outlineCount;
    this.buttons.densest.hidden = !state.isHotspotPlaced;
    this.buttons.centre.disabled = !state.hotspots.length;
    viewer.find(".slide .status").textContent = state.errorMessage
      || (this.channel.hasStorageError ? "This browser cannot store your outlines and decisions." : "");
    viewer.root.dataset.outlines = state.outlineCount;
    viewer.requestDraw();
  }

  getScreenBox({ box: [x, y, width, height] }) {
    const { viewport } = this.viewer;
    return [...viewport.toScreen(x, y), width * viewport.zoom, height * viewport.zoom];
  }

  // Close up, the hotspot fills the view, so only its border moves it and its inside pans.
  isOnHotspot({ offsetX, offsetY }) {
    if (!this.hotspots.length || this.annotationTool.tool) return false;
    const [left, top, width, height] = this.getScreenBox(this.hotspots[0]);
    const depth = Math.min(offsetX - left, offsetY - top, left + width - offsetX, top + height - offsetY);
    const { screenWidth, screenHeight } = this.viewer.viewport;
    return depth > -HOTSPOT_GRAB_PX && (depth < HOTSPOT_GRAB_PX || Math.max(width, height) < 0.8 * Math.min(screenWidth, screenHeight));
  }

  startDrag(event) {
    if (!event.isPrimary) return this.endDrag(false);
    if (!this.isOnHotspot(event)) return;
    this.drag = { start: this.viewer.viewport.toImage(event.offsetX, event.offsetY), box: this.hotspots[0].box };
    this.viewer.viewport.isPanEnabled = false;
  }

  // The count is computed here, so that it follows the pointer without a round trip.
  moveDrag(event) {
    const { viewport, image, canvas } = this.viewer;
    if (!this.annotationTool.tool) canvas.style.cursor = this.drag || this.isOnHotspot(event) ? "move" : "";
    if (!this.drag) return;
    const { start, box } = this.drag;
    const [x, y] = viewport.toImage(event.offsetX, event.offsetY)
      .map((px, axis) => box[axis] + Math.round((px - start[axis]) / image.gridPx) * image.gridPx);
    const [, , width, height] = box;
    this.drag.hasMoved ||= x !== box[0] || y !== box[1];
    if (!this.drag.hasMoved) return;
    const isInside = ([cellX, cellY]) => cellX >= x && cellX < x + width && cellY >= y && cellY < y + height;
    this.movedHotspot = { box: [x, y, width, height], count: image.layers.counted.filter(isInside).length };
    this.viewer.requestDraw();
  }

  endDrag(shouldApply) {
    if (!this.drag) return;
    const [x, y, width, height] = this.movedHotspot?.box ?? [];
    if (shouldApply && this.drag.hasMoved) this.send({ kind: "hotspot", point: [x + width / 2, y + height / 2] });
    this.drag = null;
    this.viewer.viewport.isPanEnabled = true;
    this.update();
  }

  drawDensity(context) {
    const { viewport, image } = this.viewer;
    const { density, densityPx } = this.slideLayers;
    context.save();
    context.globalAlpha = DENSITY_OPACITY[viewport.zoom / image.mpp < OUTLINES_FROM_PX_PER_UM / 2 ? "far" : "near"];
    // Interpolating an enlarged map would spread it over the glass.
    context.imageSmoothingEnabled = densityPx * viewport.zoom < 1;
    context.drawImage(density, ...this.getScreenBox({ box: [0, 0, density.width * densityPx, density.height * densityPx] }));
    context.restore();
  }

  draw(context) {
    const { hotspots, viewer } = this;
    const unacknowledged = this.channel.commands.filter((command) => command.points);
    this.annotationTool.draw(context, [...this.slideLayers.outlines, ...unacknowledged]);
    hotspots.map((hotspot, index) => [hotspot, index]).reverse().forEach(([hotspot, index]) => this.drawHotspot(context, hotspot, index));
    viewer.canvas.dataset.hotspot = hotspots.length ? [...hotspots[0].box.map(Math.round), hotspots[0].count] : "";
  }

  drawHotspot(context, hotspot, index) {
    const [left, top, width, height] = this.getScreenBox(hotspot);
    const { isProvisional } = this.state;
    context.beginPath();
    context.rect(left, top, width, height);
    context.globalAlpha = index ? 0.6 : 1;
    strokeWithBorder(context, "#ffffff", isProvisional ? [6, 8] : []);
    context.globalAlpha = 1;
    if (!this.viewer.viewport.intersects(...hotspot.box)) return;
    const reviewed = hotspot.reviewedCount == null ? "" : `, reviewed ${hotspot.reviewedCount}`;
    const label = index ? `${index + 1}` : `${isProvisional ? "Provisional: " : "Count "}${hotspot.count}${reviewed}`;
    context.font = "600 13px sans-serif";
    const labelWidth = context.measureText(label).width + 12;
    const x = Math.max(0, Math.min(left, this.viewer.viewport.screenWidth - labelWidth));
    const y = Math.max(0, index ? top : top - HOTSPOT_LABEL_PX);
    context.fillStyle = "#120a18";
    context.fillRect(x, y, labelWidth, HOTSPOT_LABEL_PX);
    context.fillStyle = "#ffffff";
    context.fillText(label, x + 6, y + 15);
  }
}
