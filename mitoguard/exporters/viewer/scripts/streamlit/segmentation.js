// Provides the segmentation layers to the viewer while this component is mounted.
export default function ({ data }) {
  const [segmentation, bytes] = decodePayload(data);
  const coordinates = new Float32Array(new Uint8Array(bytes).buffer);
  let start = 0;
  for (const layer of segmentation.layers) {
    layer.rings = layer.points.map((count) => coordinates.subarray(start, (start += 2 * count)));
  }
  channel.segmentation = segmentation;
  channel.onSegmentation?.();
  return () => {
    if (channel.segmentation === segmentation) channel.segmentation = null;
    channel.onSegmentation?.();
  };
}
