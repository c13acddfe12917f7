import { availableParallelism } from "node:os";
import { isMainThread, Worker } from "node:worker_threads";
import { assetPath } from "../core/assets.ts";
import type { Answer, Call, Jobs } from "./second-thread-jobs.ts";

/** The thread's objects are short-lived, so more room for new ones would cost memory and save no time. */
const YOUNG_MB = 24;

/** A thread that takes jobs off this one. It starts on first use, and never keeps the process alive while idle. */
class SecondThread {
  private worker: Worker | undefined;
  private readonly waiting = new Map<number, (answer: Answer) => void>();
  private calls = 0;

  get isRunning(): boolean {
    return this.worker !== undefined;
  }

  private start(): Worker {
    const worker = new Worker(assetPath("#dist/second-thread.js"), {
      execArgv: [],
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_MB },
    });
    worker.on("message", (answer: Answer) => this.waiting.get(answer.id)!(answer));
    worker.on("error", (error) => {
      this.worker = undefined;
      for (const [id, settle] of this.waiting) settle({ id, error });
    });
    return worker;
  }

  run<Name extends keyof Jobs>(job: Name, ...args: Parameters<Jobs[Name]>): ReturnType<Jobs[Name]> {
    const id = this.calls++;
    this.worker ??= this.start();
    this.worker.postMessage({ id, job, args } satisfies Call);
    this.worker.ref();
    return new Promise((resolve, reject) => {
      this.waiting.set(id, (answer) => {
        this.waiting.delete(id);
        if (!this.waiting.size) this.worker?.unref();
        if ("error" in answer) reject(answer.error);
        else resolve(answer.value as never);
      });
    }) as ReturnType<Jobs[Name]>;
  }
}

/** Absent on a single core, and within a batch, whose own threads use every core. */
export const secondThread = isMainThread && availableParallelism() > 1 ? new SecondThread() : undefined;

/** Readies the workbook's library on the second core, while this one starts and reads. A failure shows when it is used. */
export function prepareWorkbook(): void {
  secondThread?.run("prepareWorkbook").catch(() => {});
}
