import type { Notices } from "../../core/notices.ts";
import type { DateOrder } from "../../core/time.ts";

/** What every reader of an export needs besides the table. */
export interface ReadContext {
  notices: Notices;
  dateOrder?: DateOrder;
}

/** What became of a file's rows. */
export interface RowCounts {
  rows: number;
  unreadableRows: number;
  /** The first few. */
  unreadableLines: number[];
}
