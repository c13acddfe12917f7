/** A rectangle in pixels, with y running down. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Point {
  x: number;
  y: number;
}

/** Where a label is drawn, relative to its point. */
export interface Placing {
  align: "left" | "right" | "center";
  dx: number;
  dy: number;
  /** It stands off, so a line joins it to its point. */
  leader?: boolean;
}

const LINE_HEIGHT = 13;
const POINT_RADIUS = 5;
/** Generous widths of bold 11-pixel letters, since the reader's font is not known. */
const [LETTER, WIDE_LETTER] = [7.6, 12];
const FIRST_WIDE_LETTER = "\u2E80";

const alignments = (dy: number): Placing[] => [
  { align: "center", dx: 0, dy },
  { align: "left", dx: -4, dy },
  { align: "right", dx: 4, dy },
];

/** The nearest first. */
const PLACINGS: Placing[] = [
  { align: "left", dx: 9, dy: 0 },
  { align: "right", dx: -9, dy: 0 },
  ...[-13, 14].flatMap(alignments),
  ...[-24, 24].flatMap(alignments).map((placing) => ({ ...placing, leader: true })),
];

export const labelWidth = (text: string): number =>
  [...text].reduce((sum, letter) => sum + (letter < FIRST_WIDE_LETTER ? LETTER : WIDE_LETTER), 0);

export function boxOf(text: string, { x, y }: Point, { align, dx, dy }: Placing): Box {
  const width = labelWidth(text);
  const left = x + dx - width * { left: 0, center: 0.5, right: 1 }[align];
  return { left, right: left + width, top: y + dy - LINE_HEIGHT / 2, bottom: y + dy + LINE_HEIGHT / 2 };
}

const overlap = (a: Box, b: Box): boolean =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

const around = ({ x, y }: Point): Box => ({
  left: x - POINT_RADIUS,
  right: x + POINT_RADIUS,
  top: y - POINT_RADIUS,
  bottom: y + POINT_RADIUS,
});

/** With no leader, a label could be read as naming any point between it and its own point's row. */
const reachOf = (box: Box, { y }: Point, { leader }: Placing): Box =>
  leader ? box : { ...box, top: Math.min(box.top, y), bottom: Math.max(box.bottom, y) };

/**
 * Puts each label beside its point, within `width` and clear of `taken` and of the labels before it, where it hides or
 * seems to name the fewest of `points`. A label that has no such place is left out, since a cut name could be taken
 * for someone else's.
 */
export function placed<T extends Point & { name: string }>(
  labels: T[],
  points: Point[],
  width: number,
  taken: Box[],
): (T & Placing)[] {
  const used = [...taken];
  const isFree = (box: Box): boolean => box.left >= 0 && box.right <= width && !used.some((one) => overlap(one, box));
  return labels.flatMap((label) => {
    const others = points.filter(({ x, y }) => x !== label.x || y !== label.y).map(around);
    const [best] = PLACINGS.map((placing) => ({ placing, box: boxOf(label.name, label, placing) }))
      .filter(({ box }) => isFree(box))
      .map(({ placing, box }) => {
        const reach = reachOf(box, label, placing);
        return { placing, box, confused: others.filter((mark) => overlap(mark, reach)).length };
      })
      .sort((a, b) => a.confused - b.confused);
    if (!best) return [];
    used.push(best.box);
    return [{ ...label, ...best.placing }];
  });
}
