import { randomLcg, randomNormal } from "d3-random";
import { shuffle } from "simple-statistics";

/** Random numbers that are the same for the same seed. */
export class Random {
  /** From 0 up to 1. */
  readonly next: () => number;
  readonly normal: () => number;

  constructor(seed: number) {
    this.next = randomLcg(Math.imul(seed + 1, 0x9e3779b1) >>> 0);
    this.normal = randomNormal.source(this.next)();
  }

  /** A whole number from 0 up to, but not including, `limit`. */
  below(limit: number): number {
    return Math.floor(this.next() * limit);
  }

  shuffled<T>(items: readonly T[]): T[] {
    return shuffle([...items], this.next);
  }
}
