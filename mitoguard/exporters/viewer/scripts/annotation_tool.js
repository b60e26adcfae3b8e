// The tools that mark the image: a click adds a cell, and a drag draws an area.
const OUTLINE_COLOURS = { include: "#ffee33", exclude: "#2de2ff" };
const CLICK_TOLERANCE_PX = 4;

class AnnotationTool {
  constructor(viewer, toolbar, { onCommand, onSelect }) {
    const { viewport, listeners: { signal } } = viewer;
    const onChange = () => viewer.requestDraw();
    Object.assign(this, { viewport, buttons: toolbar.querySelectorAll("[data-tool]"), points: [] });
    for (const button of this.buttons) {
      button.onclick = () => this.setTool(this.tool === button.dataset.tool ? null : button.dataset.tool);
    }
    this.setTool(null);
    const on = (type, handler) => viewport.canvas.addEventListener(type, handler, { signal });
    const getPoint = (event) => viewport.toImage(event.offsetX, event.offsetY).map((n) => +n.toFixed(1));
    let pressPosition = null;
    on("pointerdown", (event) => {
      pressPosition = [event.offsetX, event.offsetY];
      if (this.isDrawing) this.points = [getPoint(event)];
    });
    on("pointermove", (event) => {
      if (!this.points.length) return;
      const [x, y] = viewport.toScreen(...this.points.at(-1));
      if (Math.hypot(x - event.offsetX, y - event.offsetY) > CLICK_TOLERANCE_PX) this.points.push(getPoint(event));
      onChange();
    });
    on("pointerup", (event) => {
      const isClick = pressPosition && Math.hypot(event.offsetX - pressPosition[0], event.offsetY - pressPosition[1]) <= CLICK_TOLERANCE_PX;
      const [x, y] = getPoint(event);
      if (this.points.length >= 3) onCommand({ kind: this.tool, points: this.points });
      else if (isClick && this.tool === "add") onCommand({ kind: "add", x, y });
      else if (isClick) onSelect?.(x, y);
      pressPosition = null;
      this.points = [];
      onChange();
    });
  }

  get isDrawing() {
    return this.tool in OUTLINE_COLOURS;
  }

  setTool(tool) {
    this.tool = tool;
    this.viewport.isPanEnabled = !this.isDrawing;
    this.viewport.canvas.style.cursor = tool ? "crosshair" : "";
    this.viewport.canvas.style.touchAction = tool ? "none" : "";
    for (const button of this.buttons) button.ariaPressed = button.dataset.tool === tool;
  }

  // An outline has its `points`, and may have `holes`.
  draw(context, outlines) {
    const unfinished = this.points.length ? [{ kind: this.tool, points: this.points }] : [];
    for (const { kind, points, holes = [] } of [...outlines, ...unfinished]) {
      context.beginPath();
      for (const ring of [points, ...holes]) traceRing(context, this.viewport, ring.flat());
      context.fillStyle = "#120a1888";
      if (kind === "exclude") context.fill("evenodd");
      strokeWithBorder(context, OUTLINE_COLOURS[kind], []);
    }
  }
}
