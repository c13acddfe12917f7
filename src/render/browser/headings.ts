/**
 * Keeps each grid's headings in sight, under the toolbar, while its rows scroll past.
 * CSS cannot: a sticky heading would hold to the box in which the grid scrolls sideways, and not to the window.
 */
export function pinHeadings(): void {
  const toolbar = document.querySelector(".toolbar");
  const heads = [...document.querySelectorAll<HTMLElement>(".grid > thead")];
  const place = (): void => {
    const top = Math.max(0, toolbar?.getBoundingClientRect().bottom ?? 0);
    for (const head of heads) {
      const grid = (head.parentElement as HTMLElement).getBoundingClientRect();
      const drop = Math.min(top - grid.top - head.offsetTop, grid.height - head.offsetHeight);
      head.style.setProperty("--drop", `${Math.max(0, drop)}px`);
    }
  };
  addEventListener("scroll", place, { passive: true });
  new ResizeObserver(place).observe(document.body);
}
