// The guided review panel: one cell in its context, and the interval against the cut-offs.
class Guide {
  constructor(root, drawCrop) {
    Object.assign(this, { root, drawCrop, find: (selector) => root.querySelector(selector) });
    this.showCell(null, "Loading…");
  }

  // The cell that a decision applies to. It is null until the cell's crop is on screen.
  get visibleCell() {
    return this.cell?.canvas ? this.cell : null;
  }

  async showCell(cell, placeholder = "") {
    const isSame = cell && ["imageId", "index", "x", "y"].every((name) => cell[name] === this.cell?.[name]);
    if (isSame) cell.canvas = this.cell.canvas;
    this.cell = cell;
    this.render(placeholder);
    if (!cell || cell.canvas) return;
    const canvas = document.createElement("canvas");
    await this.drawCrop(canvas, cell);
    cell.canvas = canvas;
    if (this.cell === cell) this.render();
  }

  render(placeholder = "") {
    const cell = this.visibleCell;
    this.find(".crop").replaceChildren(cell?.canvas ?? placeholder);
    this.root.dataset.cell = cell ? `${cell.imageId} ${cell.index}` : "";
    const decision = { accept: "You accepted this cell.", reject: "You rejected this cell." }[cell?.decision];
    this.find(".question").textContent = decision ?? "Is the marked cell a mitotic figure?";
    this.find(".source").textContent = cell?.imageLabel ? `From image ${cell.imageLabel}` : "";
    for (const button of this.root.querySelectorAll("[data-kind]")) button.ariaDisabled = !cell;
  }

  // Without a server there is no posterior, so the summary has only `count` and `decisionCount`.
  showSummary({ count, estimate, interval, modelInterval, cutOffs, decisionCount, settledMessage }) {
    const progress = `${decisionCount} ${decisionCount === 1 ? "decision" : "decisions"} so far`;
    if (!interval) {
      this.find(".summary").textContent = `${decisionCount ? "Reviewed count" : "Count"} ${count}`;
      this.find(".progress").textContent = `${progress}. Open the saved review in MitoGuard for its interval.`;
      return;
    }
    const upperBound = Math.max(interval[1], modelInterval[1]);
    const nextCutOff = cutOffs.find((cutOff) => cutOff > upperBound) ?? 0;
    const limit = 1.08 * Math.max(upperBound + 1, nextCutOff);
    const createSpan = (className, start, end, textContent = "") => {
      const span = Object.assign(document.createElement("span"), { className, textContent });
      Object.assign(span.style, { left: `${100 * start / limit}%`, width: `${100 * (end - start) / limit}%` });
      return span;
    };
    this.find(".axis").replaceChildren(
      createSpan("model-interval", modelInterval[0], modelInterval[1] + 1),
      createSpan("interval", interval[0], interval[1] + 1),
      createSpan("estimate", estimate + 0.5, estimate + 0.5),
      ...cutOffs.filter((cutOff) => cutOff < limit).map((cutOff) => createSpan("cut-off", cutOff, cutOff, cutOff)),
    );
    const isSettled = Boolean(settledMessage && decisionCount);
    this.find(".summary").textContent = `Estimate ${estimate}, 90% interval ${interval.join("–")}`;
    this.find(".progress").textContent = isSettled ? settledMessage : progress;
    this.root.dataset.settled = isSettled;
  }
}
