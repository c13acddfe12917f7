import { Random } from "../stats/random.ts";

/** Where each simulated teacher's habit shows, as a share of the lecture, and what it does to a student's series. */
export const HABITS = {
  A: { at: 0.2, shape: [-1, -2, -3, -4, -3, -2, -1] },
  B: { at: 0.45, shape: [2, 2, 2, 0, 2, 2, 2] },
  C: { at: 0.65, shape: [-3, 0, -3, 0, -3, 0, -3] },
  D: { at: 0.85, shape: [3, 3, 3, -2, -2, -2, -2] },
};

/** Simulated lectures in the form of series.tsv: four teachers with three meetings each, whose habit 85% of students show. */
export function lectures({ students = 739, steps = 540, seed = 1, shuffled = false } = {}) {
  const random = new Random(seed);
  const teachers = Object.keys(HABITS);
  const stretch = Math.max(1, Math.round(steps / 140));
  const row = (student) => {
    const { at, shape } = HABITS[teachers[student % 4]];
    let lag = 0;
    const series = Array.from({ length: steps - random.below(steps / 20) }, () => {
      if (random.next() < 0.06) lag = [0, 0, 0, -1, -1, 1][random.below(6)];
      return lag;
    });
    const start = Math.round(at * steps) + random.below(5) - 2;
    if (random.next() < 0.85)
      for (let step = 0; step < shape.length * stretch; step++)
        series[start + step] = shape[Math.floor(step / stretch)];
    return [
      teachers[shuffled ? random.below(4) : student % 4],
      "M1",
      `meeting ${student % 3}`,
      `s${student}`,
      ...series,
    ].join("\t");
  };
  return `teacher\tmaterial\tmeeting\tstudent\tseries\n${Array.from({ length: students }, (_, student) => row(student)).join("\n")}\n`;
}
