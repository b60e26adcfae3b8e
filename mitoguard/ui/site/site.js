// Shows the options that the URL selects, and draws each chart as it nears the screen.
const GRID_COLOUR = "#88888833";
const chartObserver = new IntersectionObserver((entries) => {
  // One task for each chart, so that the browser can paint between them.
  for (const { target, isIntersecting } of entries) if (isIntersecting) setTimeout(drawChart, 0, target);
}, { rootMargin: "300px" });

function drawChart(element) {
  chartObserver.unobserve(element);
  if (!element.isConnected || element.matches(".js-plotly-plot")) return;
  const { data, layout, config, links } = JSON.parse(element.nextElementSibling.textContent);
  const { color, fontFamily: family } = getComputedStyle(element);
  const axis = { gridcolor: GRID_COLOUR, title: { standoff: 10 } };
  layout.template = { layout: { font: { color, family }, paper_bgcolor: "#0000", plot_bgcolor: "#0000", xaxis: axis, yaxis: axis, modebar: { bgcolor: "#0000", color: "#888", activecolor: color } } };
  Plotly.newPlot(element, data, layout, { ...config, responsive: true, modeBarButtonsToRemove: ["select2d", "lasso2d"] });
  if (!("linked" in element.dataset)) return;
  element.on("plotly_click", ({ points: [{ customdata: [key] }] }) => Object.hasOwn(links, key) && location.assign(links[key]));
}

// The first chart is drawn at once, wherever it is.
function observeCharts() {
  const charts = [...document.querySelectorAll(".chart:not(.js-plotly-plot)")];
  if (charts.length) drawChart(charts.shift());
  for (const chart of charts) chartObserver.observe(chart);
}

function showSelections(parent) {
  for (const choice of parent.querySelectorAll(":scope > .choice")) {
    const [select, selected] = [choice.querySelector("select"), choice.lastElementChild];
    const linked = new URLSearchParams(location.search).get(select.name);
    const index = [...select.options].findIndex(({ value }) => value === (linked ?? value));
    select.selectedIndex = Math.max(index, 0);
    if (choice.shownIndex !== index) {
      for (const chart of selected.querySelectorAll(".js-plotly-plot")) Plotly.purge(chart);
      selected.replaceChildren(choice.querySelectorAll(":scope > template")[select.selectedIndex].content.cloneNode(true));
      const textContent = `The link names "${linked}", which this page lacks, so it shows "${select.value}".`;
      if (index < 0) selected.prepend(Object.assign(document.createElement("p"), { className: "warning", textContent }));
    }
    choice.shownIndex = index;
    showSelections(selected);
  }
}

function showPage() {
  showSelections(content);
  if (window.Plotly) observeCharts();
}

function selectOption({ name, value }) {
  const parameters = new URLSearchParams(location.search);
  const choice = content.querySelector(`select[name="${name}"]`).closest(".choice");
  for (const nested of choice.querySelectorAll("select")) parameters.delete(nested.name);
  parameters.set(name, value);
  history.pushState(null, "", `?${parameters}`);
  showPage();
  choice.querySelector("label").scrollIntoView({ block: "nearest" });
}

const content = document.getElementById("content");
content.addEventListener("change", ({ target }) => selectOption(target));
content.addEventListener("click", ({ target }) => target.matches("button[name]") && selectOption(target));
addEventListener("popstate", showPage);
addEventListener("DOMContentLoaded", observeCharts); // Plotly has loaded by then.
showPage();
