// Draws compartments and artefacts as tints, and nuclei as outlines or, from afar, dots.
const TINT_OPACITY = { far: 0.4, near: 0.12 }; // Close up, the cells must stay readable.
const OUTLINES_FROM_PX_PER_UM = 1;
const NUCLEUS_UM = 20;

function drawShapes(context, viewport, layer, mpp) {
  const screenPxPerUm = viewport.zoom / mpp;
  const margin = NUCLEUS_UM / mpp;
  const rings = layer.filled ? layer.rings
    : layer.rings.filter((ring) => viewport.intersects(ring[0] - margin, ring[1] - margin, 2 * margin, 2 * margin));
  context.save();
  context.fillStyle = context.strokeStyle = layer.colour;
  if (!layer.filled && screenPxPerUm < OUTLINES_FROM_PX_PER_UM) {
    const size = Math.max(2, 4 * screenPxPerUm);
    for (const ring of rings) context.fillRect(...viewport.toScreen(ring[0], ring[1]), size, size);
  } else if (layer.filled) {
    context.beginPath();
    for (const ring of rings) traceRing(context, viewport, ring);
    context.globalAlpha = TINT_OPACITY[screenPxPerUm < OUTLINES_FROM_PX_PER_UM ? "far" : "near"];
    context.fill("evenodd");
    context.globalAlpha = 1;
    if (layer.outlined) context.stroke();
  } else {
    context.lineWidth = 1.6;
    context.setLineDash(layer.dashes);
    for (const ring of rings) {
      context.beginPath();
      traceRing(context, viewport, ring);
      context.stroke();
    }
  }
  context.restore();
}

function traceRing(context, viewport, ring) {
  const start = viewport.toScreen(ring[0], ring[1]);
  context.moveTo(...start);
  for (let n = 2; n < ring.length; n += 2) context.lineTo(...viewport.toScreen(ring[n], ring[n + 1]));
  context.lineTo(...start);
}

function drawSwatch(context, layer, [[x, y]], radius) {
  if (layer.gradient) {
    const gradient = context.createLinearGradient(x - radius, 0, x + radius, 0);
    layer.gradient.forEach((colour, index) => gradient.addColorStop(index / (layer.gradient.length - 1), colour));
    layer = { filled: true, colour: gradient };
  }
  if (!layer.filled) return drawMarkers(context, { ...layer, dashed: layer.dashes.length }, [[x, y]], 0.7 * radius);
  context.fillStyle = layer.colour;
  context.fillRect(x - radius, y - radius, 2 * radius, 2 * radius);
}
