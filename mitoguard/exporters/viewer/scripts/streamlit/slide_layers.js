// Provides a slide's detections, outline and density map, which change as blocks finish.
export default async function ({ data }) {
  const [slideLayers, png] = decodePayload(data);
  if (channel.slideLayersId === slideLayers.id) return;
  channel.slideLayersId = slideLayers.id;
  if (png.length) slideLayers.density = await createImageBitmap(new Blob([png], { type: "image/png" }));
  if (channel.slideLayersId !== slideLayers.id) return;
  channel.slideLayers = slideLayers;
  channel.onSlideLayers?.();
}
