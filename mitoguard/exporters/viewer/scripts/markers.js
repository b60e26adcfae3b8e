// The style of each layer. Radii differ so that markers on one cell nest, and none covers it.
// `sides` of 0 is a circle. A name that starts with "*" takes the labels' author.
const LAYERS = {
  counted: { name: "Counted mitotic figures", colour: "#39ff5a", radiusUm: 9, sides: 0, on: true },
  belowThreshold: { name: "Below threshold", colour: "#2de2ff", radiusUm: 9.5, sides: 6 },
  candidates: { name: "All candidates", colour: "#ffffff", radiusUm: 7.5, sides: 0, dashed: true },
  mitoses: { name: "* mitoses", colour: "#ffee33", radiusUm: 15.5, sides: 4, rotation: 0.125, on: true },
  imposters: { name: "* imposters", colour: "#9cc4ff", radiusUm: 15.5, sides: 4 },
  falseNegatives: { name: "False negatives", colour: "#ffa200", radiusUm: 24, sides: 3, rotation: 0.75 },
  accepted: { name: "Accepted by you", colour: "#39ff5a", radiusUm: 13, sides: 5, rotation: 0.75, on: true },
  rejected: { name: "Rejected by you", colour: "#ff4030", radiusUm: 13, sides: 8, rotation: 0.0625, on: true },
  falsePositives: { name: "False positives", colour: "#ff4030", radiusUm: 24, sides: 3, rotation: 0.25 },
};
const CURRENT_CELL = { colour: "#ffffff", radiusUm: 27, sides: 4, rotation: 0.125, dashed: true };
// Zoomed out, markers stop shrinking. On a whole slide they shrink again, or they would hide it.
const MIN_SCREEN_PX_PER_UM = { region: 0.62, slide: 0.25 };

function getMarkerRadius(layer, screenPxPerUm) {
  const { region, slide } = MIN_SCREEN_PX_PER_UM;
  return layer.radiusUm * Math.max(screenPxPerUm, slide, Math.min(3 * screenPxPerUm, region));
}

function drawMarkers(context, layer, points, radius) {
  context.beginPath();
  for (const [x, y] of points) {
    if (!layer.sides) {
      context.moveTo(x + radius, y);
      context.arc(x, y, radius, 0, 2 * Math.PI);
      continue;
    }
    for (let corner = 0; corner <= layer.sides; corner++) {
      const angle = 2 * Math.PI * (corner / layer.sides + (layer.rotation ?? 0));
      context[corner ? "lineTo" : "moveTo"](x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  }
  strokeWithBorder(context, layer.colour, layer.dashed ? [1, 5] : []);
}

// The dark border keeps a bright line visible on pale pink as well as on deep purple.
function strokeWithBorder(context, strokeColour, dashes) {
  context.lineJoin = context.lineCap = "round";
  context.setLineDash(dashes);
  for (const [colour, width] of [["#120a18", 4], [strokeColour, 2]]) {
    context.strokeStyle = colour;
    context.lineWidth = width;
    context.stroke();
  }
}
