/** Notices about the files that a run found in its output folder. */
export interface OutputNotices {
  "edited-output": { copies: string[] };
  "edited-output/may-name": { folder: string };
  "edited-output/other-files": { count: number };
  "edited-output/left-behind": { parent: string };
  "output-in-use": { file: string; anonymised: boolean };
}
