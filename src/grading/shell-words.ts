// Reads an assignment's shell lines far enough to tell which commands they run, and which files they name.

const QUOTED = /"((?:\\.|[^"\\])*)"|'([^']*)'|\\(.)/gs;
/** A comment, a redirection, what ends a command, or a word. */
const TOKEN = new RegExp(String.raw`#[^\n]*|[<>]&?|[;&|\n\x60()]|(?:${QUOTED.source}|[^\s;&|\x60()<>])+`, 'gs');
const COMMAND_END = /^[;&|\n`()]$/;
/** What may stand before the name of a command. */
const LEAD_IN = /^(?:if|then|elif|else|do|while|until|[!{]|exec|env|time|nice|\w+=.*)$/s;

/** A shell that is given a line with `-c` runs the commands of that line too. */
function withInnerCommands(words: string[]): string[][] {
  const [name = '', option = '', line = ''] = words;
  return /(?:^|\/)(?:ba|da|z)?sh$/.test(name) && /^-\w*c$/.test(option) ? [[name], ...commandsIn(line)] : [words];
}

/** Each command of a shell line, as its name and then its other words, without their quotes. */
export function commandsIn(line: string): string[][] {
  const commands: string[][] = [[]];
  for (const [token] of line.matchAll(TOKEN)) {
    const words = commands.at(-1) ?? [];
    if (COMMAND_END.test(token)) commands.push([]);
    else if (!/^[#<>]/.test(token) && (words.length > 0 || !LEAD_IN.test(token)))
      words.push(token.replace(QUOTED, '$1$2$3'));
  }
  return commands.filter((words) => words.length > 0).flatMap(withInnerCommands);
}

/** A word of a command that is a file's path: `bot.py`, `src/*.cpp` or `./run`. */
const PATH_WORD = /^\.\/.|^[^-][^;]*\.[a-z][a-z\d+]*$/i;

/** The paths that a shell line names, from the folder where it starts. */
export function pathsNamedIn(line: string): string[] {
  const words = commandsIn(line).flat();
  return words.filter((word) => PATH_WORD.test(word)).map((word) => word.replace(/^\.\//, ''));
}
