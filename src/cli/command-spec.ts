import type { Option } from "commander";
import type { CommandName } from "../settings/command-options.ts";

/** A flag that sets the option `Name` to a `Type`. */
export type Flag<Name, Type> = Option & { readonly sets?: [Name, Type] };

/** Any flag that sets one of these options to a value of its type. */
export type FlagOf<Options> = { [Name in keyof Options]-?: Flag<Name, Options[Name]> }[keyof Options];

/** A command as `--help` shows it. Its code is loaded only when it runs. */
export interface CommandSpec<Options = object, Flags = Option> {
  /** Its words, such as "comprehension train". */
  name: CommandName | `${CommandName} ${string}`;
  argument: [name: string, help: string];
  summary: string;
  flags: () => Flags[];
  examples: string[];
  load: () => Promise<{ run(argument: string | string[], flags: Options): Promise<void> }>;
}

/** Has the compiler check that each of a command's flags is an option of the function that it runs. */
export const command = <Options extends object>(spec: CommandSpec<Options, FlagOf<NoInfer<Options>>>): CommandSpec =>
  spec;
