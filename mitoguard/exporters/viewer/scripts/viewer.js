// Renders an image or a slide with its layers, which switch without a round trip.
//
// It needs no server. Pixels come from `tileSource` (see tiles.js). `channel` has the review's
// `state`, the unacknowledged `commands` and `send(command)`, and its owner calls `onState()`.
const SCALE_BAR_MAX_PX = 130;
const layerVisibility = Object.fromEntries(Object.entries(LAYERS).map(([key, layer]) => [key, !!layer.on]));

class Viewer {
  constructor(root, image, tileSource, channel) {
    Object.assign(this, { root, image, channel });
    // Visibility persists across images. `extraLayer` is on for this image only.
    this.layerVisibility = image.extraLayer ? { ...layerVisibility, [image.extraLayer]: true } : layerVisibility;
    this.find = (selector) => root.querySelector(selector);
    this.canvas = this.find(".stage > canvas");
    this.listeners = new AbortController();
    this.tiles = new Tiles(tileSource, image.width, image.height, () => this.requestDraw());
    this.viewport = new Viewport(this.canvas, image.width, image.height, () => {
      this.find(".tooltip").hidden = true;
      this.requestDraw();
    });
    this.viewport.addListeners(this.listeners.signal);
    this.bindToolbar();
    this.find(".review").hidden = this.find(".guide").hidden = !image.reviewable;
    this.find(".slide").hidden = !image.isSlide;
    this.viewport.isPreview = root.classList.toggle("preview", !image.reviewable && !image.isSlide);
    if (image.sweep && image.reviewable) this.slider = new ThresholdSlider(this);
    this.find(".threshold").hidden = !this.slider;
    if (image.isSlide) this.controls = new SlideControls(this);
    else if (image.reviewable) this.controls = new ReviewControls(this);
    this.buildLayerSwitches();
    channel.onSegmentation = () => {
      this.buildLayerSwitches();
      this.requestDraw();
    };
    this.resizeObserver = new ResizeObserver(() => {
      if (!this.canvas.clientWidth) return;
      this.viewport.measure();
      if (!this.viewport.zoom) this.showInitialView();
      this.requestDraw();
    });
    this.resizeObserver.observe(this.canvas);
  }

  showInitialView() {
    const { viewport, image, initialView } = this;
    const [left, top, width, height] = image.window ?? [0, 0, image.width, image.height];
    viewport.fitBox(left, top, width, height);
    if (initialView) {
      viewport.zoomBy(initialView[2] / viewport.zoom);
      viewport.moveTo(...initialView);
    } else if (viewport.isPreview) {
      viewport.zoomBy(Math.max(viewport.screenWidth / width, viewport.screenHeight / height) / viewport.zoom);
      viewport.fillAround(...this.findDensestMarker() ?? [viewport.x, viewport.y]);
    }
  }

  // Returns the marker whose view would hold most others.
  findDensestMarker() {
    const { viewport, image: { layers, extraLayer } } = this;
    const markers = layers.counted.length ? layers.counted : layers[extraLayer] ?? [];
    const countNearby = ([x, y]) => markers.filter((other) =>
      Math.abs(other[0] - x) * viewport.zoom < viewport.screenWidth / 2 && Math.abs(other[1] - y) * viewport.zoom < viewport.screenHeight / 2).length;
    return markers.map((marker) => [countNearby(marker), marker]).sort(([a], [b]) => b - a)[0]?.[1];
  }

  close() {
    this.listeners.abort();
    this.resizeObserver.disconnect();
    this.tiles.evictTiles(new Set(), 0);
    this.canvas.dataset.ready = false;
  }

  getLayerName(key) {
    return LAYERS[key].name.replace("*", this.image.labelAuthor);
  }

  get shapeLayers() {
    const { segmentation } = this.channel;
    const segmentationLayers = segmentation?.imageId === this.image.id ? segmentation.layers : [];
    return [...this.controls?.layers ?? [], ...segmentationLayers, ...this.image.artefactLayers];
  }

  getVisibleLayers() {
    return Object.entries(this.image.layers).filter(([key]) => this.layerVisibility[key]);
  }

  buildLayerSwitches() {
    const createElement = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const entries = [
      ...Object.entries(this.image.layers).map(([key, markers]) => [key, this.getLayerName(key), LAYERS[key], markers.length]),
      ...this.shapeLayers.map((layer) => [layer.name, layer.name, layer, layer.count ?? ""]),
    ];
    const switches = entries.map(([key, name, style, count]) => {
      const checkbox = createElement("input", { type: "checkbox", checked: (this.layerVisibility[key] ??= style.on) });
      checkbox.onchange = () => {
        this.layerVisibility[key] = checkbox.checked;
        this.requestDraw();
      };
      const swatch = createElement("canvas", { width: 48, height: 48 });
      swatch.getContext("2d").scale(2, 2);
      (style.rings || style.gradient ? drawSwatch : drawMarkers)(swatch.getContext("2d"), style, [[12, 12]], 9);
      const label = createElement("label");
      const number = createElement("span", { className: "number", textContent: count });
      label.append(checkbox, swatch, name, number);
      return label;
    });
    this.find(".layers").replaceChildren(...switches);
  }

  bindToolbar() {
    const { viewport, image } = this;
    const actions = {
      in: () => viewport.zoomBy(1.6),
      out: () => viewport.zoomBy(1 / 1.6),
      native: () => viewport.zoomBy(1 / viewport.zoom),
      window: () => viewport.fitBox(...image.window),
      whole: () => viewport.fitBox(0, 0, image.width, image.height),
    };
    for (const button of this.root.querySelectorAll(".tools button")) {
      button.onclick = actions[button.dataset.action];
    }
    this.find('[data-action="window"]').hidden = !image.window;
    this.find('[data-action="whole"]').textContent = image.isSlide ? "Whole slide" : "Whole region";
    this.canvas.onmousemove = (event) => this.showTooltip(event.offsetX, event.offsetY);
    this.canvas.onmouseleave = () => (this.find(".tooltip").hidden = true);
  }

  requestDraw() {
    this.pendingFrame ??= requestAnimationFrame(() => {
      this.pendingFrame = null;
      if (this.viewport.zoom && !this.listeners.signal.aborted) this.draw();
    });
  }

  draw() {
    const { viewport, canvas, image } = this;
    const pixelRatio = window.devicePixelRatio;
    canvas.width = Math.round(viewport.screenWidth * pixelRatio);
    canvas.height = Math.round(viewport.screenHeight * pixelRatio);
    const context = canvas.getContext("2d");
    context.imageSmoothingQuality = "medium";
    canvas.dataset.ready = this.tiles.draw(context, viewport, pixelRatio);
    canvas.dataset.view = [viewport.x, viewport.y, viewport.zoom].map((n) => +n.toFixed(3));
    context.scale(pixelRatio, pixelRatio);
    for (const layer of this.shapeLayers.filter(({ name }) => this.layerVisibility[name])) {
      if (layer.rings) drawShapes(context, viewport, layer, image.mpp);
      else layer.draw?.(context);
    }
    for (const [key, markers] of this.getVisibleLayers().reverse()) {
      const radius = getMarkerRadius(LAYERS[key], viewport.zoom / image.mpp);
      const margin = radius / viewport.zoom;
      const visible = markers.filter(([x, y]) => viewport.intersects(x - margin, y - margin, 2 * margin, 2 * margin));
      drawMarkers(context, LAYERS[key], visible.map(([x, y]) => viewport.toScreen(x, y)), radius);
    }
    this.slider?.draw(context);
    this.controls?.draw(context);
    this.onDraw?.();
    this.drawScaleBar();
    const inView = image.layers.counted?.filter(([x, y]) => viewport.intersects(x, y)).length;
    this.find(".in-view").hidden = inView === undefined;
    this.find(".in-view").textContent = `Counted figures in view: ${inView}`;
  }

  drawScaleBar() {
    const screenPxPerUm = this.viewport.zoom / this.image.mpp;
    const longestUm = SCALE_BAR_MAX_PX / screenPxPerUm;
    const decade = 10 ** Math.floor(Math.log10(longestUm));
    const lengthUm = [5, 2, 1].map((n) => n * decade).find((um) => um <= longestUm);
    this.find(".scale span").textContent = lengthUm < 1000 ? `${lengthUm} µm` : `${lengthUm / 1000} mm`;
    this.find(".scale div").style.width = `${lengthUm * screenPxPerUm}px`;
  }

  showTooltip(screenX, screenY) {
    const { viewport, image } = this;
    const margin = getMarkerRadius(LAYERS.counted, viewport.zoom / image.mpp) + 3;
    const getDistance = ([x, y]) => {
      const [left, top] = viewport.toScreen(x, y);
      return Math.hypot(left - screenX, top - screenY);
    };
    const findNearest = (markers) =>
      markers.filter((marker) => getDistance(marker) <= margin).sort((a, b) => getDistance(a) - getDistance(b))[0];
    const hits = this.getVisibleLayers()
      .map(([key, markers]) => [key, findNearest(markers)])
      .filter(([, marker]) => marker);
    const tooltip = this.find(".tooltip");
    tooltip.hidden = !hits.length;
    if (tooltip.hidden) return;
    // On a label, the model's prediction for that cell is of interest even if its layer is off.
    const probability = hits[0][1][2] ?? findNearest(image.layers.candidates)?.[2];
    const prediction = probability === undefined
      ? "No detector proposed this cell"
      : `Probability of mitosis: ${probability < 0.005 ? "under 0.01" : probability.toFixed(2)}`;
    tooltip.textContent = [prediction, ...hits.map(([key]) => this.getLayerName(key))].join("\n");
    const getOffset = (at, size, limit) => Math.max(0, at + 18 + size > limit ? at - 18 - size : at + 18);
    tooltip.style.left = `${getOffset(screenX, tooltip.offsetWidth, viewport.screenWidth)}px`;
    tooltip.style.top = `${getOffset(screenY, tooltip.offsetHeight, viewport.screenHeight)}px`;
  }
}
