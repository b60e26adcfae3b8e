// The guide, toolbar, gallery and keyboard shortcuts of a viewer. The channel's owner holds the review.
const REVIEW_UM_PER_SCREEN_PX = 0.25;

class ReviewControls {
  constructor(viewer) {
    const { viewport, image, find, tiles, listeners: { signal } } = viewer;
    Object.assign(this, { viewer, channel: viewer.channel, layers: [] });
    this.guide = new Guide(find(".guide"), (canvas, cell) => this.drawContext(canvas, cell));
    for (const button of find(".guide").querySelectorAll("[data-kind]")) {
      button.onclick = ({ detail }) => detail <= 1 && this.decideVisibleCell(button.dataset.kind);
    }
    this.gallery = new Gallery(find(".gallery"), tiles, image.mpp, {
      onSelect: (cell) => this.selectCell(cell, true),
      onDecide: (cell, kind) => this.decide({ ...cell, imageId: image.id }, kind),
    });
    this.annotationTool = new AnnotationTool(viewer, find(".review"), {
      onCommand: (command) => this.send({ ...command, imageId: image.id }),
      onSelect: (x, y) => this.selectCellAt(x, y),
    });
    find('[data-action="undo"]').onclick = () => this.undo();
    // The capture phase precedes Streamlit's handler, which reruns the page on R.
    window.addEventListener("keydown", (event) => this.handleKey(event), { signal, capture: true });
    this.channel.onState = () => this.update();
    this.update();
  }

  get review() {
    return this.channel.state?.imageId === this.viewer.image.id ? this.channel.state : null;
  }

  async drawContext(canvas, cell) {
    const { tiles, image } = this.viewer;
    if (cell.imageId === image.id) return tiles.drawCrop(canvas, cell, this.channel.state.contextUm / image.mpp);
    const crop = Object.assign(new Image(), { src: cell.cropUrl });
    await crop.decode();
    canvas.width = canvas.height = crop.width;
    canvas.getContext("2d").drawImage(crop, 0, 0);
  }

  send(command) {
    this.lastDecidedCell = null;
    this.isSelectedByUser = false;
    if (this.review) this.channel.send(command);
  }

  decideVisibleCell(kind) {
    this.isFollowing = true;
    if (this.guide.visibleCell) this.decide(this.guide.visibleCell, kind);
  }

  // The next cell depends on this decision, so no cell is shown, or decidable, until the reply.
  decide(cell, kind) {
    this.send({ kind, cell: cell.index, imageId: cell.imageId });
    this.lastDecidedCell = cell.decision === kind ? null : cell;
    this.showCell(null, "Waiting for the server…");
  }

  undo() {
    const cell = this.lastDecidedCell;
    this.send({ kind: "undo" });
    this.showCell(cell, "Waiting for the server…");
  }

  selectCell(cell, shouldCentre) {
    this.isFollowing = shouldCentre;
    this.showCell({ ...cell, imageId: this.viewer.image.id });
    this.isSelectedByUser = true;
  }

  selectCellAt(x, y) {
    const { viewport, image } = this.viewer;
    const radius = getMarkerRadius(LAYERS.counted, viewport.zoom / image.mpp) / viewport.zoom;
    const cell = this.review?.cells.find((c) => Math.hypot(c.x - x, c.y - y) <= radius);
    if (cell) this.selectCell(cell, false);
  }

  get cellInViewer() {
    return this.guide.cell?.imageId === this.viewer.image.id ? this.guide.cell : null;
  }

  showCell(cell, placeholder) {
    const { viewer, viewer: { viewport, image } } = this;
    this.isSelectedByUser = false;
    this.guide.showCell(cell, placeholder);
    this.gallery.update(this.review?.cells ?? [], this.cellInViewer?.index);
    if (this.cellInViewer && this.isFollowing && !this.annotationTool.tool) {
      viewport.zoom = Math.max(viewport.zoom, image.mpp / REVIEW_UM_PER_SCREEN_PX);
      viewport.moveTo(cell.x, cell.y);
    }
    if (cell) this.isFollowing = false;
    viewer.requestDraw();
  }

  handleKey(event) {
    const { canvas } = this.viewer;
    const [target] = event.composedPath();
    const key = (event.ctrlKey || event.metaKey) ? { z: "u" }[event.key] : event.key.toLowerCase();
    const handler = {
      a: () => this.decideVisibleCell("accept"),
      r: () => this.decideVisibleCell("reject"),
      u: () => this.undo(),
      arrowright: () => this.gallery.step(1),
      arrowleft: () => this.gallery.step(-1),
      escape: () => this.annotationTool.setTool(null),
    }[key];
    const isForTarget = target.matches?.('input:not([type=checkbox]), textarea, [role="spinbutton"]')
      || (target === canvas && key?.startsWith("arrow"));
    if (!this.review || !canvas.isConnected || !handler || isForTarget || event.altKey) return;
    if (key !== "escape") event.stopPropagation();
    event.preventDefault();
    if (!event.repeat || key.startsWith("arrow")) handler();
  }

  update() {
    const { review, viewer, viewer: { image, find } } = this;
    if (!review) return;
    // A rerun without a new action, such as a change of scheme, must not replace the visible cell.
    const version = [review.acknowledged, review.actionCount].join();
    if (!this.channel.commands.length && version !== this.version && !this.isSelectedByUser) {
      this.showCell(review.nextCell, "No cell is left to decide. Search the image for missed figures.");
    }
    if (!this.channel.commands.length) this.version = version;
    this.gallery.update(review.cells, this.cellInViewer?.index);
    this.guide.showSummary(review.summary);
    const getMarkers = (predicate) => review.cells.filter(predicate).map((c) => [c.x, c.y, c.probability]);
    image.layers.counted = getMarkers((cell) => cell.counted);
    for (const [key, decision] of [["accepted", "accept"], ["rejected", "reject"]]) {
      image.layers[key] = getMarkers((cell) => cell.decision === decision);
      if (!image.layers[key].length) delete image.layers[key];
    }
    viewer.buildLayerSwitches();
    find(".review .status").textContent = review.errorMessage
      || (this.channel.hasStorageError ? "This browser cannot store your decisions. Download the saved case." : "");
    find('[data-action="undo"]').disabled = !review.actionCount;
    viewer.root.dataset.actions = review.actionCount;
    viewer.requestDraw();
  }

  draw(context) {
    const { cellInViewer: cell, viewer: { viewport, image } } = this;
    this.annotationTool.draw(context, [...image.outlines, ...this.review?.outlines ?? []]);
    if (!cell) return;
    const radius = getMarkerRadius(CURRENT_CELL, viewport.zoom / image.mpp);
    drawMarkers(context, CURRENT_CELL, [viewport.toScreen(cell.x, cell.y)], radius);
  }
}
