import { ACTION_UNITS } from "../research/comprehension/behaviour.ts";

const USUAL = {
  face_id: 0,
  confidence: 0.98,
  success: 1,
  gaze_angle_x: 0,
  gaze_angle_y: 0,
  pose_Rx: 0,
  pose_Ry: 0,
  pose_Rz: 0,
  ...Object.fromEntries(ACTION_UNITS.map((unit) => [`AU${unit}_c`, 0])),
};

/** The lines of a simulated OpenFace export. `at(frame)` gives what differs from a still face, and `padding` adds landmark columns. */
export function* openFaceLines(frames, at, { rate = 10, padding = 0 } = {}) {
  yield `${["frame", "timestamp", ...Object.keys(USUAL), ...Array.from({ length: padding }, (_, point) => `x_${point}`)].join(", ")}\n`;
  const landmarks = ", 312.4".repeat(padding);
  for (let frame = 0; frame < frames; frame++) {
    yield `${[frame + 1, (frame / rate).toFixed(3), ...Object.values({ ...USUAL, ...at(frame) })].join(", ")}${landmarks}\n`;
  }
}
