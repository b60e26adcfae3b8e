// A review channel that needs no server. It appends actions to the review that the page embeds.
class StandaloneChannel {
  constructor(data) {
    Object.assign(this, { data, commands: [], actions: [], acknowledged: 0, savedJson: "[]" });
    this.segmentation = { imageId: data.image.id, layers: data.segmentationLayers };
    this.countedPath = new Path2D(data.countedRings.map((ring) => `M${ring.join(" ")}Z`).join(""));
    this.updateState();
  }

  listCells() {
    const cells = structuredClone(this.data.cells);
    for (const { kind, cell, x, y } of this.actions) {
      if (kind === "add") cells.push({ index: cells.length, x, y, probability: null, isInside: true, counted: true, decision: "accept" });
      else Object.assign(cells[cell], { decision: kind, counted: kind === "accept" && cells[cell].isInside });
    }
    return cells;
  }

  // Returns an error message, if the command is refused.
  applyCommand({ kind, cell, x, y }) {
    const cells = this.listCells();
    if (this.data.review.actions.length + this.actions.length >= this.data.maxActions) {
      return `A review holds at most ${this.data.maxActions} actions.`;
    }
    if (kind === "add") {
      if (!document.createElement("canvas").getContext("2d").isPointInPath(this.countedPath, x, y, "evenodd")) {
        return `Point (${x}, ${y}) is outside the counted area.`;
      }
      const getDistance = (other) => Math.hypot(other.x - x, other.y - y);
      const [nearest] = cells.filter((c) => getDistance(c) <= this.data.snapRadiusPx).sort((a, b) => getDistance(a) - getDistance(b));
      if (nearest) return this.applyCommand({ kind: "accept", cell: nearest.index });
      this.actions.push({ kind, x, y });
    } else if (cells[cell].decision !== kind) this.actions.push({ kind, cell });
  }

  send(command) {
    const isUndo = command.kind === "undo";
    const undoneIndex = isUndo ? this.actions.pop()?.cell : undefined;
    const errorMessage = isUndo ? "" : this.applyCommand(command);
    this.acknowledged++;
    // As with a server, the state arrives after the sender has returned.
    queueMicrotask(() => this.updateState(undoneIndex, errorMessage));
  }

  updateState(undoneIndex, errorMessage = "") {
    const { data: { image, review, galleryIndices, contextUm }, acknowledged } = this;
    const allCells = this.listCells();
    const decidedIndices = allCells.filter((cell) => cell.decision && cell.isInside).map((cell) => cell.index);
    const cells = [...new Set([...galleryIndices, ...decidedIndices])].map((index) => allCells[index]);
    const nextCell = allCells[undoneIndex] ?? cells.find((cell) => !cell.decision);
    this.state = {
      imageId: image.id, cells, contextUm, acknowledged, errorMessage,
      actionCount: this.actions.length,
      outlines: review.actions.filter((action) => action.points),
      nextCell: nextCell && { ...nextCell, imageId: image.id },
      summary: { count: cells.filter((cell) => cell.counted).length, decisionCount: decidedIndices.length },
    };
    this.onState?.();
  }

  get hasUnsavedActions() {
    return JSON.stringify(this.actions) !== this.savedJson;
  }

  saveReview() {
    const { review, fileName } = this.data;
    const json = JSON.stringify({ ...review, actions: [...review.actions, ...this.actions] });
    const href = URL.createObjectURL(new Blob([json], { type: "application/json" }));
    Object.assign(document.createElement("a"), { href, download: fileName }).click();
    this.savedJson = JSON.stringify(this.actions);
  }
}

// `parent` holds standalone.html and viewer.html. Without the former, the viewer is a preview.
function openStandaloneViewer(parent, data, tileSource) {
  const [channel, panel] = [new StandaloneChannel(data), parent.querySelector(".standalone")];
  if (panel) {
    panel.querySelector(".facts").textContent = data.facts.join(" ");
    panel.querySelector("button").onclick = () => channel.saveReview();
    addEventListener("beforeunload", (event) => channel.hasUnsavedActions && event.preventDefault());
  }
  return new Viewer(parent.querySelector(".viewer"), { ...data.image, reviewable: Boolean(panel) }, tileSource, channel);
}
