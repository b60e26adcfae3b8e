// Plotly cancels a touch on a chart that can be dragged, so the page would not scroll.
// A tap still reaches it, as mouse events.
addEventListener("touchstart", (event) => event.target.closest?.(".js-plotly-plot") && event.stopPropagation(), { capture: true });
