// What a hand-out tells students of solvers and bots, and the programs that they start from.

import type { ProgramGuide } from '../../../grading/game-grading.js';
import { TOTAL_MOVES } from '../rules/setup.js';
import type { DispersalFlags } from '../start.js';
import { PUZZLE_BOT, PUZZLE_SOLVER } from './puzzle-guides.js';

const MOVES = `\`3 N\` moves satellite 3 north, and \`S\`, \`E\` and \`W\` are the other ways. Satellites count from 1.
All ${TOTAL_MOVES} moves must be made, and \`finish\` spends those that are left.`;

const SOLVER: ProgramGuide = {
  input: 'A line with the number of satellites, and then a line `LAT LON` for each, in degrees.',
  output: `The moves, one on each line.\n${MOVES}`,
  python: `#!/usr/bin/env python3
"""A solver for Personal Space: it reads the satellites, and prints its moves."""
import sys

count = int(sys.stdin.readline())
places = [tuple(map(float, sys.stdin.readline().split())) for _ in range(count)]

# Put your own plan here. This moves satellite 1 towards the nearer pole.
latitude, longitude = places[0]
print(1, "N" if latitude >= 0 else "S")
print("finish")
`,
  cpp: String.raw`// A solver for Personal Space: it reads the satellites, and prints its moves.
#include <iostream>
#include <vector>

struct Place {
  double latitude, longitude;
};

int main() {
  int count;
  std::cin >> count;
  std::vector<Place> places(count);
  for (Place& place : places) std::cin >> place.latitude >> place.longitude;

  // Put your own plan here. This moves satellite 1 towards the nearer pole.
  std::cout << "1 " << (places[0].latitude >= 0 ? 'N' : 'S') << "\nfinish\n";
}
`,
};

const BOT: ProgramGuide = {
  input: `A line of JSON at once, and one more in answer to each line that you print. It has
\`outcome\` (\`unfinished\` until the end), \`moves\`, \`score\` and \`satellites\`, with \`[lat, lon]\` for each.`,
  output: `One move at a time, on a line of its own, flushed.\n${MOVES}`,
  python: `#!/usr/bin/env python3
"""A bot for Personal Space: it answers each line of JSON with one move."""
import json
import sys

for line in sys.stdin:
    game = json.loads(line)
    if game["outcome"] != "unfinished":
        break
    # Put your own plan here. This moves satellite 1 towards the nearer pole.
    latitude, longitude = game["satellites"][0]
    print(1, "N" if latitude >= 0 else "S", flush=True)
`,
  cpp: String.raw`// A bot for Personal Space: it answers each line of JSON with one move.
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

struct Place {
  double latitude, longitude;
};

// Reads a list such as [[13,-163],[41,-100]].
std::vector<Place> satellitesIn(const std::string& line) {
  std::istringstream text(line.substr(line.find('[', line.find("\"satellites\""))));
  std::vector<Place> places;
  Place place;
  char sign;
  while (text >> sign && sign != ']' && text >> sign >> place.latitude >> sign >> place.longitude >> sign)
    places.push_back(place);
  return places;
}

int main() {
  std::string line;
  while (std::getline(std::cin, line) && line.find("\"outcome\":\"unfinished\"") != std::string::npos) {
    std::vector<Place> places = satellitesIn(line);
    // Put your own plan here. This moves satellite 1 towards the nearer pole.
    std::cout << "1 " << (places[0].latitude >= 0 ? 'N' : 'S') << std::endl;  // endl sends the line.
  }
}
`,
};

export function dispersalGuide(kind: 'solver' | 'bot', { puzzle }: DispersalFlags): ProgramGuide {
  if (puzzle) return kind === 'solver' ? PUZZLE_SOLVER : PUZZLE_BOT;
  return kind === 'solver' ? SOLVER : BOT;
}
