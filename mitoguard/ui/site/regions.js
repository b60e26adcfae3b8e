
// Opens the region that the URL names. Its region.js calls `showRegion`.
const regionSelect = document.getElementById("regions");
const isExplore = !regionSelect.hidden;

function showRegion(data) {
  const { url } = regionSelect.selectedOptions[0].dataset;
  const getTile = async ({ level, column, row }) => {
    const image = Object.assign(new Image(), { src: `${url}/${level}-${column}-${row}.jpg` });
    await image.decode();
    return image;
  };
  const viewer = openStandaloneViewer(document.getElementById("region"), data, { tileSize: data.image.tileSize, getTile });
  if (isExplore) bindUrlState(viewer);
}

function loadLinkedRegion() {
  const linked = isExplore && new URLSearchParams(location.search).get("region");
  const caption = document.getElementById("region-caption");
  regionSelect.value = linked || regionSelect.options[0].value;
  const [option] = regionSelect.selectedOptions;
  if (!option) {
    Object.assign(caption, { className: "warning", textContent: `The link names the region "${linked}", which is not here. Choose another.` });
    document.getElementById("region").hidden = true;
    return;
  }
  if (isExplore && !linked) history.replaceState(null, "", `?${new URLSearchParams({ region: option.value })}`);
  caption.textContent = option.dataset.caption;
  document.head.append(Object.assign(document.createElement("script"), { src: `${option.dataset.url}/region.js` }));
  // The selector keeps naming this region, in case the visitor stays or comes back.
  regionSelect.addEventListener("change", () => (regionSelect.value = option.value));
}

regionSelect.addEventListener("change", () => location.assign(`?${new URLSearchParams({ region: regionSelect.value })}`));
loadLinkedRegion();
