// What a hand-out tells students of solvers and bots for a puzzle, and the programs that they start from.

import type { ProgramGuide } from '../../../grading/game-grading.js';

const MOVES = `\`3 N\` moves satellite 3 north by the next step, and \`S\`, \`E\` and \`W\` are the other ways.
Satellites count from 1. A pinned one cannot move, and no move may end inside a zone.
The game is won as soon as every two satellites are the aim apart. Fewer moves earn more.`;

export const PUZZLE_SOLVER: ProgramGuide = {
  input: `Whole numbers, with every angle in degrees:

1. The number of satellites, and then a line \`LAT LON\` for each.
2. A line with the aim.
3. A line with the number of steps, and then the steps in order.
4. A line with the number of pinned satellites, and then their numbers.
5. The number of zones, and then a line \`LAT LON RADIUS\` for each.`,
  output: `The moves, one on each line.\n${MOVES}`,
  python: `#!/usr/bin/env python3
"""A solver for a puzzle of Personal Space: it reads the puzzle, and prints its moves."""


def numbers():
    return [int(word) for word in input().split()]


places = [numbers() for _ in range(int(input()))]
aim = int(input())
steps = numbers()[1:]
pinned = numbers()[1:]
zones = [numbers() for _ in range(int(input()))]

# Put your own plan here. This moves the first free satellite once each way.
free = [number for number in range(1, len(places) + 1) if number not in pinned]
for way in "NESW":
    print(free[0], way)
`,
  cpp: String.raw`// A solver for a puzzle of Personal Space: it reads the puzzle, and prints its moves.
#include <algorithm>
#include <iostream>
#include <vector>

// Reads a count, and then that many items of so many numbers each.
std::vector<int> readList(int numbersEach) {
  int count;
  std::cin >> count;
  std::vector<int> numbers(count * numbersEach);
  for (int& number : numbers) std::cin >> number;
  return numbers;
}

int main() {
  std::vector<int> places = readList(2);  // Latitude and longitude.
  int aim;
  std::cin >> aim;
  std::vector<int> steps = readList(1);
  std::vector<int> pinned = readList(1);
  std::vector<int> zones = readList(3);  // Latitude, longitude and radius.

  // Put your own plan here. This moves the first free satellite once each way.
  int satellite = 1;
  while (std::count(pinned.begin(), pinned.end(), satellite)) satellite++;
  for (char way : {'N', 'E', 'S', 'W'}) std::cout << satellite << ' ' << way << '\n';
}
`,
};

export const PUZZLE_BOT: ProgramGuide = {
  input: `A line of JSON at once, and one more in answer to each line that you print. It has
\`outcome\` (\`unfinished\` until the end), \`moves\`, \`par\`, \`satellites\` with \`[lat, lon]\` for each,
\`aim\`, \`stepsLeft\`, \`pinned\`, and \`zones\` with a \`centre\` and \`degrees\` for each.`,
  output: `One move at a time, on a line of its own, flushed.\n${MOVES}`,
  python: `#!/usr/bin/env python3
"""A bot for a puzzle of Personal Space: it answers each line of JSON with one move."""
import json
import sys

for turn, line in enumerate(sys.stdin):
    game = json.loads(line)
    if game["outcome"] != "unfinished":
        break
    # Put your own plan here. This tries each way in turn, with each free satellite.
    free = [n for n in range(1, len(game["satellites"]) + 1) if n not in game["pinned"]]
    print(free[turn // 4 % len(free)], "NESW"[turn % 4], flush=True)
`,
  cpp: String.raw`// A bot for a puzzle of Personal Space: it answers each line of JSON with one move.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

// The numbers in a field that is a list, such as "satellites":[[15,-165],[45,-90]].
std::vector<int> numbersIn(const std::string& line, const std::string& field) {
  std::vector<int> numbers;
  std::size_t at = line.find('[', line.find('"' + field + '"'));
  int depth = 0;
  do {
    std::size_t length = 1;
    if (line[at] == '[') depth++;
    else if (line[at] == ']') depth--;
    else if (line[at] == '-' || (line[at] >= '0' && line[at] <= '9'))
      numbers.push_back(std::stoi(line.substr(at), &length));
    at += length;
  } while (depth > 0);
  return numbers;
}

int main() {
  std::string line;
  for (int turn = 0; std::getline(std::cin, line); turn++) {
    if (line.find("\"outcome\":\"unfinished\"") == std::string::npos) break;
    int count = numbersIn(line, "satellites").size() / 2;
    std::vector<int> pinned = numbersIn(line, "pinned");

    // Put your own plan here. This tries each way in turn, with each free satellite.
    std::vector<int> movable;
    for (int number = 1; number <= count; number++)
      if (!std::count(pinned.begin(), pinned.end(), number)) movable.push_back(number);
    std::cout << movable[turn / 4 % movable.size()] << ' ' << "NESW"[turn % 4] << std::endl;
  }
}
`,
};
