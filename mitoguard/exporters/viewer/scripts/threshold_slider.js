// Shows precision and recall at a trial threshold. It changes no count and no review.
const TRIAL_MARKER = { colour: "#ff5cf4", radiusUm: 12, sides: 0 };

class ThresholdSlider {
  constructor(viewer) {
    const root = viewer.find(".threshold");
    const [input, reset] = ["input", "button"].map((tag) => root.querySelector(tag));
    Object.assign(this, { viewer, input, reset, output: root.querySelector("output"), sweep: viewer.image.sweep });
    input.max = this.sweep.steps.length - 1;
    input.oninput = () => this.setIndex(input.valueAsNumber);
    input.onpointerup = () => input.blur(); // Otherwise it would receive the review's shortcuts.
    reset.onclick = () => this.setIndex(this.sweep.modelIndex);
    reset.onclick();
  }

  get trialThreshold() {
    return this.index === this.sweep.modelIndex ? null : this.sweep.steps[this.index].threshold;
  }

  setIndex(index) {
    this.input.value = this.index = index;
    const { steps, labelCount, isExhaustive, modelIndex } = this.sweep;
    const { threshold, count, truePositives } = steps[index];
    const formatRatio = (total) => total ? `${(truePositives / total).toFixed(2)} (${truePositives} of ${total})` : "n/a";
    const precision = isExhaustive ? formatRatio(count) : "needs exhaustive labels";
    const note = index === modelIndex ? "the model's" : "pink circles; the reported count is unchanged";
    this.output.textContent = `${threshold.toFixed(2)} (${note}): precision ${precision}, recall ${formatRatio(labelCount)}`;
    this.input.ariaValueText = this.output.textContent;
    this.reset.disabled = index === modelIndex;
    this.viewer.requestDraw();
  }

  draw(context) {
    const { trialThreshold, viewer: { viewport, image } } = this;
    if (trialThreshold === null) return;
    const points = image.layers.candidates.filter((cell) => cell[2] >= trialThreshold).map(([x, y]) => viewport.toScreen(x, y));
    drawMarkers(context, TRIAL_MARKER, points, getMarkerRadius(TRIAL_MARKER, viewport.zoom / image.mpp));
  }
}
