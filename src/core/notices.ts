/** Something that the user should know about a run. Codes are stable; wording is not. */
export interface Notice {
  code: string;
  message: string;
}

/** A notice before it is published. Names and cell values go in `personal`, which `--anonymise` drops. */
export interface Draft extends Notice {
  personal?: string;
}

/** What a run noticed: warnings need attention, and inferences are choices that a setting can override. */
export class Notices {
  readonly warnings: Draft[] = [];
  readonly inferences: Draft[] = [];

  warn(code: string, message: string, personal?: string): void {
    this.warnings.push({ code, message, personal });
  }

  infer(code: string, message: string, personal?: string): void {
    this.inferences.push({ code, message, personal });
  }
}

export function published({ code, message, personal }: Draft): Notice {
  return { code, message: personal ? `${message} ${personal}` : message };
}
