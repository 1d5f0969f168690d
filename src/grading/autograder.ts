// The files that Gradescope needs besides the package: see its "Autograder Specifications".

import { type Assignment, commandsNamedIn, runsPrograms } from './assignment.js';
import { yamlText } from './yaml-file.js';

/** Holds the instructor's files in the zip, where their names cannot be taken for Gradescope's scripts. */
export const GIVEN_FOLDER = 'files';
const NODE_VERSION = 'v20.20.2';
/** A makefile or a script may call these, though the assignment does not name them. */
const USUAL_COMMANDS = ['gcc', 'g++', 'make', 'python3', 'setpriv'];
/** Ubuntu's package for a command, where it is not the command's own name. */
const PACKAGES: Readonly<Record<string, string>> = {
  cc: 'gcc',
  'c++': 'g++',
  'clang++': 'clang',
  java: 'default-jdk-headless',
  javac: 'default-jdk-headless',
  python: 'python-is-python3',
  go: 'golang-go',
  setpriv: 'util-linux',
};

const SETUP_START = `#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the image. Add what your students' programs need.
# It fails where it cannot make marking work, so that you learn of it before any student does.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)

# Installs the package $2, unless the command $1 is there.
need() {
  command -v "$1" > /dev/null && return
  { apt-get update && apt-get install -y "$2" && command -v "$1" > /dev/null; } ||
    { echo "The assignment needs $1, which could not be installed. Add it to setup.sh." >&2; exit 1; }
}

has_node() {
  hash -r
  node -e 'const [a, b] = process.versions.node.split(".").map(Number); process.exit(a > 20 || (a === 20 && b >= 19) ? 0 : 1)'
}

if ! has_node 2> /dev/null; then
  need curl curl
  need update-ca-certificates ca-certificates
  arch=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  curl -fsSL "https://nodejs.org/dist/${NODE_VERSION}/node-${NODE_VERSION}-linux-$arch.tar.gz" | tar -xz -C /usr/local --strip-components=1
  has_node || { echo "Node ${NODE_VERSION} does not run on this image. Choose Ubuntu 20.04 or later." >&2; exit 1; }
fi
`;

const SETUP_END = `
# Marking an empty hand-in shows that programs can be confined, and can reach their tools.
chmod go= "$source"
empty=$(mktemp -d)
node "$source/perilune/bin/perilune.js" grade "$source/assignment.yaml" "$empty" --single --student student | cat > /dev/null
rmdir "$empty"
`;

const RUN = String.raw`#!/usr/bin/env bash
# Gradescope runs this for each submission. AUTOGRADER_DIR stands in for /autograder on any other machine.
root=$(cd "${'$'}{AUTOGRADER_DIR:-/autograder}" && pwd) || exit
results="$root/results/results.json"
mkdir -p "$root/results"

# Students' programs run as an unprivileged user, to whom the seeds, this package and the results are closed.
chmod go= "$root/source" "$root/submission" "$root/results" "$root/submission_metadata.json"

# This stands until the first test has been marked.
echo '{"score":0,"output":"The tests did not finish. Check that you handed in your files, and if so tell your instructor."}' > "$results"

student=$(node -p 'const { users: [user] } = require(process.argv[1]); user.sid || user.name' "$root/submission_metadata.json" 2> /dev/null)
node "$root/source/perilune/bin/perilune.js" grade "$root/source/assignment.yaml" "$root/submission" \
  --single "--student=${'$'}{student:-student}" --format gradescope --results "$results" | cat
`;

/** The shell's own commands are found like any other, and so are never installed. */
function installLines(assignment: Assignment): string {
  const commands = runsPrograms(assignment) ? new Set([...USUAL_COMMANDS, ...commandsNamedIn(assignment)]) : [];
  return [...commands].map((name) => `need ${name} ${PACKAGES[name] ?? name.replace(/^.*\//, '')}\n`).join('');
}

export function autograderScripts(assignment: Assignment): Record<string, string> {
  return { 'setup.sh': `${SETUP_START}\n${installLines(assignment)}${SETUP_END}`, run_autograder: RUN };
}

/** The assignment with its boards beside it, wherever they were. `boards` gives each one's source by its new path. */
export function portableAssignment(assignment: Assignment): { text: string; boards: Map<string, string> } {
  const { title, build, gradescopeMinutes } = assignment;
  const boards = new Map<string, string>();
  const tests = assignment.tests.map(({ board, written }, index) => {
    if (board === undefined) return written;
    const path = `boards/${index + 1}/${board.replace(/^.*[/\\]/, '')}`;
    boards.set(path, board);
    return { ...written, board: path };
  });
  const files =
    assignment.files.length > 0 ? assignment.files.map(({ path }) => `${GIVEN_FOLDER}/./${path}`) : undefined;
  const portable = { title, files, build, 'gradescope-minutes': gradescopeMinutes, tests };
  return { text: yamlText(portable), boards };
}
