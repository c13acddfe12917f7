import { at } from "../../core/collections.ts";
import { ClassheatError } from "../../core/error.ts";
import { fold } from "../../core/text.ts";
import { cleanText } from "../../read/cells.ts";
import { DateColumn } from "../../read/date-column.ts";
import { Problems } from "../../read/problems.ts";
import { bodyOf, type Table } from "../../read/table.ts";
import type { InputKind } from "../kind.ts";
import type { ReadContext } from "./context.ts";
import { monthsFor } from "./dates.ts";
import type { Layout } from "./header.ts";
import { hasHeaders, rawLayout } from "./recognise.ts";
import { isWord } from "./vocabulary.ts";

export interface Post {
  id: number;
  discussion: number;
  /** 0 for the post that opens a discussion. */
  parent: number;
  user: number;
  name: string;
  /** A Unix time, unless `isLocal`. */
  created: number;
  /** The export has readable dates, which are on the wall clock already. */
  isLocal: boolean;
}

/** Reads a forum's export. Deleted posts and private replies are left out, and no message is kept. */
async function readForumExport(
  table: Table,
  { index, header }: Layout,
  { notices, dateOrder }: ReadContext,
): Promise<Post[]> {
  const keys = header.map(fold);
  const problems = new Problems(table.name);
  const lines = await bodyOf(table, index, header.length);
  const stamps = lines.map(({ cells }) => cells[keys.indexOf("created")] ?? "");
  const isLocal = !stamps.some((stamp) => Number(stamp));
  const dates = new DateColumn();
  const provisional = lines.map(({ line }, row) => (isLocal ? dates.add(at(stamps, row), line) : -1));
  // A date that cannot be read is reported below, with its post.
  const reading = { file: table.name, given: dateOrder, months: monthsFor(null), notices };
  const timeOf = dates.settle({ ...reading, problems: new Problems(table.name) });
  const posts = lines.flatMap(({ cells, line }, row): Post[] => {
    const cell = (key: string): string => cells[keys.indexOf(key)] ?? "";
    const [id = 0, discussion = 0, parent = 0, user = 0] = ["id", "discussion", "parent", "userid"].map((key) =>
      Number(cell(key)),
    );
    const created = isLocal ? timeOf(at(provisional, row)) : Number(cell("created"));
    if (!(id && discussion && user && created) || Number.isNaN(parent)) {
      problems.add({
        line,
        value: cell("created"),
        expected: "the time of a post",
        remedy: 'Export the forum again, with "Human-readable dates" not ticked.',
      });
      return [];
    }
    const hidden =
      /^(1|true)$/i.test(cell("deleted")) || isWord(cell("deleted"), "yes") || Number(cell("privatereplyto")) > 0;
    return hidden
      ? []
      : [{ id, discussion, parent, user, name: cleanText(cell("userfullname")) || `User ${user}`, created, isLocal }];
  });
  problems.settle(lines.length, notices);
  return posts;
}

export const forumKind: InputKind<{ file: string; posts: Post[] }> = {
  async read({ table }, context) {
    const index = table.head.findIndex((row) => hasHeaders(row, ["id", "discussion", "parent", "userid", "created"]));
    if (index < 0) return null;
    try {
      return {
        file: table.name,
        posts: await readForumExport(table, rawLayout(index, at(table.head, index)), context),
      };
    } catch (error) {
      if (!(error instanceof ClassheatError)) throw error;
      // Only `network` needs the posts, so an export that cannot be read stops nothing.
      context.notices.warn("unread-forum", { file: table.name, personal: [error.message] });
      return "unread-forum";
    }
  },
  account: ({ file, posts }) => ({
    name: file,
    kind: "forum",
    rows: posts.length,
    people: new Set(posts.map(({ user }) => user)).size,
  }),
  people: ({ posts }) => posts.map(({ name }) => ({ name })),
};
