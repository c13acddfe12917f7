const HEADER = "Time,User full name,Affected user,Event context,Component,Event name,Description,Origin,IP address";

/** A Moodle log of these rows, each `{ time, user, context, says }` with an ISO time and the Description's verb phrase. */
export function logOf(rows) {
  const line = ({ time, user, name = `Pupil ${user}`, context, says }) =>
    [
      time.replace("T", " "),
      name,
      "-",
      context,
      context.split(":")[0],
      "Event",
      `The user with id '${user}' ${says}.`,
      "web",
      "192.0.2.1",
    ].join();
  return `${[HEADER, ...rows.toSorted((a, b) => b.time.localeCompare(a.time)).map(line)].join("\n")}\n`;
}

export const opens = (time, user, module) => ({
  time,
  user,
  context: `Page: Notes ${module}`,
  says: `viewed the 'page' activity with course module id '${module}'`,
});
