import { Command, Option } from "commander";
import { COMMANDS } from "../commands/index.js";
import { overwriteOption } from "../terminal/options.js";
import { withoutPasswords } from "../terminal/passwords.js";
import { runProgram } from "../terminal/run-program.js";
import type { CommandDefinition } from "./command.js";
import { VERSION } from "./version.js";

function outputOptions({ output }: CommandDefinition): Option[] {
  const json = new Option("--json", "print one JSON document in place of the summary");
  const out = (lead: string) => new Option("--out <folder>", `${lead} a report, figures, tidy tables and a manifest`);
  if (output === "none") return [json];
  if (output === "resumed") return [json, out("required: holds the trials,").makeOptionMandatory()];
  return [json, out("also write"), overwriteOption()];
}

function addCommand(program: Command, definition: CommandDefinition): void {
  const { name, summary, description = "", argument, options, examples } = definition;
  const command = program.command(name).summary(summary);
  command.description(`${summary[0].toUpperCase()}${summary.slice(1)}. ${description}`.trim());
  if (argument) command.argument(...argument);
  for (const option of [...options, ...outputOptions(definition)]) command.addOption(option);
  command.addHelpText("after", `\nExamples:${examples.map((example) => `\n  outcry ${example}`).join("")}`);
  command.showHelpAfterError(`See "outcry ${name} --help".`);
  command.action(async () => (await import("./perform.js")).performCommand(definition, command));
}

/**
 * Runs the `outcry` command on `args`, which leave out the program's name. It prints to the standard streams and sets
 * `process.exitCode`: 0 for success, 2 for bad input or usage, and 1 for anything else.
 */
export function runCommand(args: readonly string[]): Promise<void> {
  const program = new Command("outcry")
    .description("Agent-based market research: your own files in, a report out.")
    .version(VERSION)
    .addHelpText("after", "\nTo start:\n  outcry init study\n  outcry run study/experiment.json --out study/results")
    .configureOutput({ outputError: (message, write) => write(withoutPasswords(message)) })
    .exitOverride();
  for (const definition of COMMANDS) addCommand(program, definition);
  return runProgram(program, args);
}
