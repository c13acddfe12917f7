import { parse, View } from "vega";
import { compile, type TopLevelSpec } from "vega-lite";
import { themed } from "../charts/theme.ts";

type OnClick = (datum: Record<string, unknown>) => void;

const drawn = new Map<HTMLElement, { spec: TopLevelSpec; width: number; onClick?: OnClick; view?: View }>();

function render(container: HTMLElement): void {
  const chart = drawn.get(container)!;
  const width = container.clientWidth;
  // A chart in a folded part has no width until it is opened.
  if (!width || width === chart.width) return;
  chart.width = width;
  chart.view?.finalize();
  const label = container.ariaLabel;
  chart.view = new View(parse(compile(themed(chart.spec, width)).spec), { renderer: "svg", container, hover: true });
  // Vega takes over the role and label, and offers a screen reader only nameless shapes.
  Object.assign(container, { role: "img", ariaLabel: label, ariaRoleDescription: null });
  container.querySelector("svg")!.ariaHidden = "true";
  chart.view.addEventListener("click", (_, item) => item?.datum && chart.onClick?.(item.datum));
  void chart.view.runAsync();
}

// Each chart gets a task of its own, so that the page answers while they are drawn.
const observer = new ResizeObserver((entries) => {
  for (const { target } of entries) setTimeout(() => render(target as HTMLElement));
});

/** Draws a chart to fill its container, now and whenever that changes width. */
export function draw(container: HTMLElement, spec: TopLevelSpec, onClick?: OnClick): void {
  drawn.set(container, { spec, width: 0, onClick, view: drawn.get(container)?.view });
  observer.unobserve(container);
  observer.observe(container);
}

/** Draws every figure whose specification is written in the page. */
export function drawFigures(): void {
  for (const script of document.querySelectorAll("figure > script")) {
    draw(script.parentElement!.querySelector<HTMLElement>(".chart")!, JSON.parse(script.textContent));
  }
}
