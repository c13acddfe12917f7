import { textWidth } from "../../render/text-width.ts";

/** In pixels, for the charts' bold text. The width is generous, since the reader's font is not known. */
const [LETTER_WIDTH, LINE_HEIGHT] = [7.5, 14];

interface Place {
  x: number;
  y: number;
}

export interface Label extends Place {
  label: string;
}

export interface Placed extends Label {
  /** Pixels by which its middle moves inward, so that it stays inside the chart. */
  shift: number;
  /** The chart must be this wide for it to be clear of every label before it. */
  leastWidth: number;
}

/** From 0 at the least of these values to 1 at the greatest. */
function shareAlong(values: number[]): (value: number) => number {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  return (value) => (most > least ? (value - least) / (most - least) : 0.5);
}

/**
 * Finds the width from which each label has room, for a chart that stretches `marks` to fill all but `padding`.
 * Where two labels would overlap, the earlier is shown.
 */
export function withRoom(labels: Label[], marks: Place[], height: number, padding: number): Placed[] {
  const [across, up] = [shareAlong(marks.map(({ x }) => x)), shareAlong(marks.map(({ y }) => y))];
  const boxes = labels.map((label) => {
    const [half, share] = [(textWidth(label.label) * LETTER_WIDTH) / 2, across(label.x)];
    const shift = (1 - 2 * share) * Math.max(0, half - padding);
    return { label, half, share, shift, level: up(label.y) * (height - 2 * padding) };
  });
  type Box = (typeof boxes)[number];
  const widthToPart = (a: Box, b: Box): number => {
    if (Math.abs(a.level - b.level) >= LINE_HEIGHT) return 0;
    const [left, right] = a.share < b.share ? [a, b] : [b, a];
    return (left.half + left.shift + right.half - right.shift) / (right.share - left.share) + 2 * padding;
  };
  return boxes.flatMap((box, index) => {
    const leastWidth = Math.ceil(Math.max(0, ...boxes.slice(0, index).map((earlier) => widthToPart(box, earlier))));
    return Number.isFinite(leastWidth) ? [{ ...box.label, shift: box.shift, leastWidth }] : [];
  });
}
