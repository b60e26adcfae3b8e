// Keeps a viewer's layers, view and trial threshold in the URL, beside its `region` parameter.
const URL_WRITE_DELAY_MS = 250; // Browsers limit the rate of history updates.

// Call it before the first draw.
function bindUrlState(viewer) {
  const { viewport, slider, layerVisibility, listeners: { signal } } = viewer;
  const readParameters = () => new URLSearchParams(location.search);
  const [linked, path] = [readParameters(), location.pathname];
  const view = linked.get("view")?.split(",").map(Number);
  if (view?.length === 3 && view.every(Number.isFinite) && view[2] > 0) viewer.initialView = view;
  if (linked.has("layers")) {
    const names = linked.get("layers").split(",");
    for (const key of Object.keys(layerVisibility)) layerVisibility[key] = names.includes(key);
    viewer.buildLayerSwitches();
  }
  const index = slider?.sweep.steps.findIndex(({ threshold }) => threshold === Number(linked.get("threshold")));
  if (index >= 0) slider.setIndex(index);

  let timer;
  const writeUrl = () => {
    const parameters = readParameters();
    // The URL names the next region or page while this viewer is still on screen.
    if (signal.aborted || location.pathname !== path || parameters.get("region") !== linked.get("region")) return;
    parameters.set("layers", Object.keys(layerVisibility).filter((key) => layerVisibility[key]));
    parameters.set("view", [Math.round(viewport.x), Math.round(viewport.y), +viewport.zoom.toPrecision(4)]);
    if (slider?.trialThreshold) parameters.set("threshold", slider.trialThreshold);
    else parameters.delete("threshold");
    history.replaceState(history.state, "", `?${parameters.toString().replaceAll("%2C", ",")}`);
  };
  viewer.onDraw = () => {
    clearTimeout(timer);
    timer = setTimeout(writeUrl, URL_WRITE_DELAY_MS);
  };
}
