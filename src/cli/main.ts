import { Command, CommanderError } from "commander";
import { ClassheatError, explain } from "../core/error.ts";
import { PRODUCT, VERSION } from "../core/product.ts";
import { byFlag } from "../settings/check.ts";
import { type CommandName, checkOptions } from "../settings/command-options.ts";
import { COMMANDS } from "./commands.ts";
import { tuneEngine } from "./engine.ts";
import { mannersFlags } from "./flags.ts";
import { PARENTS, RESEARCH_COMMANDS } from "./research-commands.ts";

const examplesText = (examples: string[]): string =>
  `\nExamples:\n${examples.map((example) => `  ${PRODUCT} ${example}`).join("\n")}`;

function program(): Command {
  const root = new Command(PRODUCT)
    .description("Turns a folder of Moodle downloads into who needs help this week, and why.")
    .version(VERSION)
    .exitOverride()
    // The value of a mistaken flag may be a secret.
    .configureOutput({ outputError: (text, write) => write(text.replace(/(unknown option '--[\w-]+)=.*'/, "$1'")) })
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .showHelpAfterError("Add --help to see the options.")
    .addHelpText("after", examplesText(["report downloads", "report --help"]));
  for (const { name, argument, summary, flags, examples, load } of [...COMMANDS, ...RESEARCH_COMMANDS]) {
    const [first = "", second] = name.split(" ");
    const parent = second
      ? (root.commands.find((one) => one.name() === first) ?? root.command(first).description(PARENTS[first]!))
      : root;
    const command = parent
      .command(second ?? first)
      .description(summary)
      .argument(...argument)
      .addHelpText("after", examplesText(examples));
    for (const option of [...flags(), ...mannersFlags()]) command.addOption(option);
    command.action(async (given: string | string[], options: object) => {
      try {
        const checked = checkOptions(options, first as CommandName, byFlag);
        const { run } = await load();
        // Not sooner, since Node's own modules are then compiled afresh.
        tuneEngine();
        await run(given, checked);
      } catch (error) {
        throw (await import("../jobs/discreet.ts")).errorFor(error, given, options);
      }
    });
  }
  return root;
}

// A reader that stops early, as `head` does, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => process.exit(error.code === "EPIPE" ? 0 : 1));

async function fail(error: unknown): Promise<void> {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode && 2;
    return;
  }
  const { complain } = await import("./console.ts");
  complain("error", process.env.CLASSHEAT_DEBUG ? String((error as Error).stack) : explain(error));
  process.exitCode = error instanceof ClassheatError ? error.exitCode : 1;
}

program().parseAsync().catch(fail);
