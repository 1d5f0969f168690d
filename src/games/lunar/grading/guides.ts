// What a hand-out tells students of solvers and bots, and the programs that they start from.

import type { ProgramGuide } from '../../../grading/game-grading.js';

const CELLS = 'A space is safe ground, `-` is rough, `X` is rock, `F` is fuel and `$` is the target.';
const MOVES = '`w` is up, `a` left, `s` down and `d` right.';

const PYTHON_STEP = `WAYS = {"w": (-1, 0), "a": (0, -1), "s": (1, 0), "d": (0, 1)}


def landing_sites(board):
    """Every cell that a rover can land on. A site far from the target earns more."""
    return [(r, c) for r, line in enumerate(board) for c, cell in enumerate(line) if cell in " -F"]


def step(board, row, col):
    """The first move that meets no rock and no edge. Put your own plan in its place."""
    for key, (down, right) in WAYS.items():
        r, c = row + down, col + right
        if 0 <= r < len(board) and 0 <= c < len(board[r]) and board[r][c] != "X":
            return key
    return "d"
`;

const CPP_STEP = `#include <iostream>
#include <string>
#include <utility>
#include <vector>

using Board = std::vector<std::string>;
using Site = std::pair<int, int>;  // A row and a column.

// Every cell that a rover can land on. A site far from the target earns more.
std::vector<Site> landingSites(const Board& board) {
  std::vector<Site> sites;
  for (int r = 0; r < int(board.size()); r++)
    for (int c = 0; c < int(board[r].size()); c++)
      if (board[r][c] == ' ' || board[r][c] == '-' || board[r][c] == 'F') sites.push_back({r, c});
  return sites;
}

// The first move that meets no rock and no edge. Put your own plan in its place.
char step(const Board& board, Site at) {
  const int down[] = {-1, 0, 1, 0}, right[] = {0, -1, 0, 1};
  for (int way = 0; way < 4; way++) {
    int r = at.first + down[way], c = at.second + right[way];
    bool isOnBoard = r >= 0 && r < int(board.size()) && c >= 0 && c < int(board[r].size());
    if (isOnBoard && board[r][c] != 'X') return "wasd"[way];
  }
  return 'd';
}
`;

const PYTHON_SOLVER = `#!/usr/bin/env python3
"""A solver for Lunar Rover: it reads the whole board, and prints its moves."""
import sys

ROVERS = %ROVERS%
${PYTHON_STEP}

lines = sys.stdin.read().split("\\n")
rows, cols = map(int, lines[0].split())
given = tuple(map(int, lines[1].split()))
board = lines[2 : 2 + rows]  # Do not strip these: a space is safe ground.
fuel, damage = map(int, " ".join(lines[2 + rows :]).split() or (100, 0))

landed = [] if given == (-1, -1) else [given]
for site in landing_sites(board):
    if len(landed) < ROVERS and site not in landed:
        print(*site)
        landed.append(site)
print(step(board, *landed[0]))
`;

const CPP_SOLVER = `// A solver for Lunar Rover: it reads the whole board, and prints its moves.
${CPP_STEP}
const unsigned ROVERS = %ROVERS%;

int main() {
  int rows, cols;
  Site given;
  std::cin >> rows >> cols >> given.first >> given.second;
  std::cin.ignore();
  Board board(rows);
  for (std::string& line : board) std::getline(std::cin, line);  // >> would skip safe ground.
  int fuel, damage;
  if (!(std::cin >> fuel >> damage)) fuel = 100, damage = 0;

  std::vector<Site> landed;
  if (given.first >= 0) landed.push_back(given);
  for (Site site : landingSites(board)) {
    if (landed.size() == ROVERS || site == given) continue;
    std::cout << site.first << ' ' << site.second << '\\n';
    landed.push_back(site);
  }
  std::cout << step(board, landed[0]) << '\\n';
}
`;

const PYTHON_BOT = `#!/usr/bin/env python3
"""A bot for Lunar Rover: it answers each line of JSON with one line."""
import json
import sys

ROVERS = %ROVERS%
MAX_MOVES = 200  # Raise this once your bot no longer drives in circles.
${PYTHON_STEP}

for turn, line in enumerate(sys.stdin):
    game = json.loads(line)
    if game["outcome"] != "unfinished" or game["moves"] >= MAX_MOVES:
        break
    landed = len(game["rovers"]) if "rovers" in game else int(game["position"] is not None)
    if landed < ROVERS:
        print(*landing_sites(game["view"])[turn], flush=True)
    else:
        print(step(game["view"], *game["position"]), flush=True)
`;

const CPP_BOT = String.raw`// A bot for Lunar Rover: it answers each line of JSON with one line.
${CPP_STEP}
const int ROVERS = %ROVERS%;
const int MAX_MOVES = 200;  // Raise this once your bot no longer drives in circles.

// All that follows a field's name in the line, or "" if there is no such field.
std::string after(const std::string& line, const std::string& name) {
  size_t at = line.find('"' + name + "\":");
  return at == std::string::npos ? "" : line.substr(at + name.size() + 3);
}

Board viewIn(const std::string& line) {
  std::string text = after(line, "view");
  Board board;
  for (size_t at = 0; text[at] != ']';) {
    size_t end = text.find('"', at + 2);
    board.push_back(text.substr(at + 2, end - at - 2));
    at = end + 1;
  }
  return board;
}

int roversLanded(const std::string& line) {
  std::string rest = after(line, "rovers");
  if (rest.empty()) return after(line, "position")[0] == '[';
  int count = 0;
  while (!(rest = after(rest, "fuel")).empty()) count++;
  return count;
}

int main() {
  std::string line;
  for (int turn = 0; std::getline(std::cin, line); turn++) {
    bool isOver = after(line, "outcome").find("\"unfinished\"") != 0;
    if (isOver || std::stoi(after(line, "moves")) >= MAX_MOVES) break;
    Board board = viewIn(line);
    if (roversLanded(line) < ROVERS) {
      Site site = landingSites(board).at(turn);
      std::cout << site.first << ' ' << site.second << std::endl;
    } else {
      std::string position = after(line, "position").substr(1);
      Site at = {std::stoi(position), std::stoi(position.substr(position.find(',') + 1))};
      std::cout << step(board, at) << std::endl;  // endl flushes, and so sends the line.
    }
  }
}
`;

const SOLVER: ProgramGuide = {
  input: `A line \`ROWS COLS\`, a line \`ROW COL\` with the landing site, and then the board's rows.
Rows and columns count from 0. The site is \`-1 -1\` if you are to choose it.
If the rover does not start with fuel 100 and damage 0, a last line has \`FUEL DAMAGE\`.
${CELLS}`,
  output: `A line \`ROW COL\` for each site that you choose, and then the moves, such as \`ddsw\`.
${MOVES}`,
  python: PYTHON_SOLVER,
  cpp: CPP_SOLVER,
};

const BOT: ProgramGuide = {
  input: `A line of JSON at once, and one more in answer to each line that you print. It has
\`outcome\` (\`unfinished\` until the end), \`moves\`, \`fuel\`, \`damage\`, \`position\` (\`[row, col]\` from 0,
or \`null\` before landing) and \`view\`, with a string for each row and \`?\` for fog. Where the game has
them, it also has \`bearing\`, \`rovers\`, \`aliens\` and \`meteors\`.
${CELLS}`,
  output: `One line at a time, flushed: \`ROW COL\` while a rover has yet to land, and then one move.
${MOVES}`,
  python: PYTHON_BOT,
  cpp: CPP_BOT,
};

export function lunarGuide(kind: 'solver' | 'bot', { rovers }: { readonly rovers?: number | undefined }): ProgramGuide {
  const guide = kind === 'solver' ? SOLVER : BOT;
  const filled = (source: string): string => source.replace('%ROVERS%', `${rovers || 1}`);
  return { ...guide, python: filled(guide.python), cpp: filled(guide.cpp) };
}
