import manifest from "../../package.json" with { type: "json" };

export const VERSION: string = manifest.version;

/** How classheat signs what it writes, so that it can know its own files again. */
export const PRODUCT = "classheat";

/** The first header of every table that classheat writes ends like this, as in `student_key`. */
export const OWN_HEADER =
  /^(student|quiz|material|group|type|when|course|week|event|meeting|teacher|recording|fold)_key$/;
