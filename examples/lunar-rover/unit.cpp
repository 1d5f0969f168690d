// Checks LunarSurface and LunarRover against what their headers promise, and prints TAP.
// Each check uses as few functions as it can, so that one mistake fails few checks.
#include <cstdio>
#include <fstream>
#include <iostream>
#include <sstream>
#include <string>

#include "LunarRover.h"
#include "LunarSurface.h"

namespace {

const int ROWS = LunarSurface::ROWS, COLS = LunarSurface::COLS;
const std::string SAFE_LINE = std::string(COLS, ' ') + "\n";

// What the check that is running has found wrong first.
std::string problem;

void expect(const std::string& what, int found, int expected) {
  if (found != expected && problem.empty())
    problem = what + " is " + std::to_string(found) + ", and should be " + std::to_string(expected);
}
#define EXPECT(value, expected) expect(#value, value, expected)

std::string repeated(const std::string& text, int times) {
  std::string all;
  while (times-- > 0) all += text;
  return all;
}

// A board whose first line starts with these cells.
std::string boardText(const std::string& cells) {
  return cells + SAFE_LINE.substr(cells.size()) + repeated(SAFE_LINE, ROWS - 1);
}

bool loadText(LunarSurface& surface, const std::string& text) {
  const char* name = "unit-board.tmp";
  std::ofstream(name, std::ios::binary) << text;
  bool isLoaded = surface.load(name);
  std::remove(name);
  return isLoaded;
}

// A rover that has landed at (5, 0), with these cells to its right and safe ground elsewhere.
struct Drive {
  LunarSurface surface;
  LunarRover rover;

  explicit Drive(const std::string& cells) {
    for (int at = 0; at < int(cells.size()); at++) surface.setCell(5, at + 1, cells[at]);
    rover.land(surface, 5, 0);
  }

  const LunarRover& go(const std::string& moves) {
    for (char direction : moves) rover.move(surface, direction);
    return rover;
  }
};

struct Check {
  const char* description;
  void (*run)();
};

const Check CHECKS[] = {
    {"a new surface is safe, and its cells can be set", [] {
       LunarSurface surface;
       surface.setCell(2, 30, 'X');
       EXPECT(surface.cellAt(2, 30), 'X');
       EXPECT(surface.cellAt(ROWS - 1, COLS - 1), ' ');
     }},
    {"contains knows all four edges", [] {
       LunarSurface surface;
       EXPECT(surface.contains(0, 0) && surface.contains(ROWS - 1, COLS - 1), true);
       EXPECT(surface.contains(-1, 0) || surface.contains(ROWS, 0), false);
       EXPECT(surface.contains(0, -1) || surface.contains(0, COLS), false);
     }},
    {"load reads a board", [] {
       LunarSurface surface;
       EXPECT(loadText(surface, boardText(" -XF$")), true);
       for (int col = 0; col < 5; col++) EXPECT(surface.cellAt(0, col), " -XF$"[col]);
       EXPECT(loadText(surface, repeated("$" + std::string(COLS - 1, '-') + "\r\n", ROWS)), true);
     }},
    {"load refuses a bad file, and changes nothing", [] {
       LunarSurface surface;
       EXPECT(surface.load("no-such-board.txt"), false);
       EXPECT(loadText(surface, boardText("$?")), false);
       EXPECT(loadText(surface, boardText("$").substr(0, (ROWS - 1) * SAFE_LINE.size())), false);
       EXPECT(loadText(surface, "$\n" + repeated(SAFE_LINE, ROWS - 1)), false);
       EXPECT(surface.cellAt(0, 0), ' ');
     }},
    {"print shows the cells and the rover", [] {
       LunarSurface surface;
       surface.setCell(0, 0, 'X');
       std::ostringstream withRover, without;
       surface.print(withRover, 0, 2);
       surface.print(without, -1, -1);
       EXPECT(withRover.str() == boardText("X @"), true);
       EXPECT(without.str() == boardText("X"), true);
     }},
    {"a new rover is in orbit", [] {
       LunarRover rover;
       EXPECT(rover.getStatus(), LunarRover::IN_ORBIT);
       EXPECT(rover.getRow() == -1 && rover.getCol() == -1, true);
       EXPECT(rover.getFuel(), 100);
       EXPECT(rover.getDamage(), 0);
     }},
    {"land refuses rock and places off the board", [] {
       LunarSurface surface;
       LunarRover rover;
       surface.setCell(1, 2, 'X');
       EXPECT(rover.land(surface, 1, 2) || rover.land(surface, -1, 2), false);
       EXPECT(rover.land(surface, 2, 1), true);
       EXPECT(rover.getRow() == 2 && rover.getCol() == 1, true);
       EXPECT(rover.getStatus(), LunarRover::DRIVING);
     }},
    {"moves go the right way, and use 2 fuel", [] {
       Drive drive("");
       EXPECT(drive.go("Dd").getCol(), 2);
       EXPECT(drive.go("Ss").getRow(), 7);
       EXPECT(drive.go("A?").getCol(), 1);
       EXPECT(drive.go("W").getRow(), 6);
       EXPECT(drive.rover.getFuel(), 88);
     }},
    {"rough ground does 8 damage", [] {
       Drive drive("-");
       EXPECT(drive.go("D").getDamage(), 8);
       EXPECT(drive.rover.getFuel(), 98);
     }},
    {"a fuel cell gives 25, once", [] {
       Drive drive(std::string(15, ' ') + "F");
       int before = drive.go(repeated("D", 15)).getFuel();
       EXPECT(drive.go("D").getFuel(), before + 25);
       EXPECT(drive.surface.cellAt(5, 16), ' ');
     }},
    {"fuel stops at 100", [] { EXPECT(Drive(" F").go("DD").getFuel(), 100); }},
    {"the target wins, and ends the drive", [] {
       Drive drive("$");
       EXPECT(drive.go("DD").getStatus(), LunarRover::WON);
       EXPECT(drive.rover.getCol(), 1);
       EXPECT(drive.rover.getFuel(), 100);
     }},
    {"rock and the edge end the drive", [] {
       EXPECT(Drive("X").go("D").getStatus(), LunarRover::CRASHED);
       EXPECT(Drive("X").go("D").getCol(), 0);
       EXPECT(Drive("").go("A").getStatus(), LunarRover::OFF_BOARD);
     }},
    {"100 damage destroys the rover", [] {
       Drive drive(std::string(30, '-'));
       for (int moves = 0; moves < 30 && drive.rover.getDamage() < 100; moves++) {
         EXPECT(drive.rover.getStatus(), LunarRover::DRIVING);
         drive.go("D");
       }
       EXPECT(drive.rover.getStatus(), LunarRover::DESTROYED);
     }},
    {"the fuel runs out at 0", [] {
       Drive drive("");
       EXPECT(drive.go(repeated("DA", 24) + "D").getStatus(), LunarRover::DRIVING);
       EXPECT(drive.go("A").getStatus(), LunarRover::OUT_OF_FUEL);
     }},
};

}  // namespace

int main() {
  // The plan comes first, so that the checks before a crash still count.
  std::cout << "1.." << sizeof CHECKS / sizeof *CHECKS << std::endl;
  int number = 0, failures = 0;
  for (const Check& check : CHECKS) {
    // Whatever the classes print is kept out of the TAP.
    std::ostringstream chatter;
    std::streambuf* real = std::cout.rdbuf(chatter.rdbuf());
    problem.clear();
    try {
      check.run();
    } catch (...) {
      problem = "an exception was thrown";
    }
    std::cout.rdbuf(real);
    std::cout << (problem.empty() ? "ok " : "not ok ") << ++number << " - " << check.description << std::endl;
    if (!problem.empty()) std::cout << "# " << problem << std::endl;
    failures += !problem.empty();
  }
  return failures > 0;
}
