import { ACTION_UNITS, type Answer, type Frame, type Sample } from "./behaviour.ts";

const degrees = (angle: number): number => (angle * Math.PI) / 180;
const BLINK = ACTION_UNITS.length - 1;

/** Each behaviour that a frame shows or does not, by the part of the body whose state it is. Left and right are the camera's. */
const BEHAVIOURS: Record<string, [name: string, shows: (frame: Frame) => boolean][]> = {
  head: [
    ["head_left", ({ head }) => head.turn > degrees(15)],
    ["head_right", ({ head }) => head.turn < -degrees(15)],
    ["head_down", ({ head }) => head.nod > degrees(12)],
    ["head_up", ({ head }) => head.nod < -degrees(12)],
    ["head_tilt_left", ({ head }) => head.tilt < -degrees(10)],
    ["head_tilt_right", ({ head }) => head.tilt > degrees(10)],
  ],
  gaze: [
    ["gaze_left", ({ gaze }) => gaze.across < -degrees(10)],
    ["gaze_right", ({ gaze }) => gaze.across > degrees(10)],
    ["gaze_down", ({ gaze }) => gaze.down > degrees(15)],
    ["gaze_up", ({ gaze }) => gaze.down < -degrees(10)],
  ],
  eyes: [["blink", ({ actions }) => actions[BLINK]!]],
  face: ACTION_UNITS.slice(0, BLINK).map((unit, index) => [`au${unit}`, ({ actions }) => actions[index]!]),
};

export const CHANNELS = [
  ...Object.values(BEHAVIOURS).flatMap((own) => own.map(([name]) => name)),
  ...Object.keys(BEHAVIOURS).map((part) => `${part}_change`),
];

/** Turns a recording's frames into a cumulative behavioural feature vector for each second: the mean of each +1/−1 channel. */
export class Windows {
  private readonly seconds: { second: number; frames: number; good: boolean; sums: number[] }[] = [];
  private previous: string[] | null = null;

  add(frame: Frame): void {
    const second = Math.floor(frame.time);
    if (this.seconds.at(-1)?.second !== second)
      this.seconds.push({ second, frames: 0, good: true, sums: CHANNELS.map(() => 0) });
    const window = this.seconds.at(-1)!;
    const parts = Object.values(BEHAVIOURS).map((own) => own.map(([, shows]) => shows(frame)));
    const states = parts.map(String);
    const changes = states.map((state, part) => this.previous !== null && state !== this.previous[part]);
    for (const [channel, shown] of [...parts.flat(), ...changes].entries()) window.sums[channel]! += shown ? 1 : -1;
    window.frames++;
    window.good &&= frame.good;
    this.previous = frame.good ? states : null;
  }

  /** The windows with no bad frame. One that lies wholly inside an answer's span has its label. */
  samples(recording: string, answers: Answer[]): { kept: Sample[]; dropped: number } {
    const kept = this.seconds
      .filter(({ good }) => good)
      .map(({ second, frames, sums }): Sample => {
        const labels = new Set(
          answers.filter(({ from, to }) => from <= second && second + 1 <= to).map(({ right }) => right),
        );
        return {
          learner: answers[0]?.learner ?? recording,
          recording,
          second,
          label: labels.size === 1 ? labels.has(true) : null,
          fold: null,
          values: sums.map((sum) => sum / frames),
        };
      });
    return { kept, dropped: this.seconds.length - kept.length };
  }
}
