#include <cstdlib>
#include <iostream>
#include <string>

#include "LunarRover.h"

std::string ask(const std::string& question) {
  std::cout << question;
  std::string answer;
  if (!(std::cin >> answer)) std::exit(0);
  return answer;
}

const char* endingOf(LunarRover::Status status) {
  switch (status) {
    case LunarRover::WON: return "You reached the target. You win!";
    case LunarRover::CRASHED: return "You hit a rock. Game over.";
    case LunarRover::OFF_BOARD: return "You drove off the map. Game over.";
    case LunarRover::DESTROYED: return "The rover fell apart. Game over.";
    default: return "The tank is empty. Game over.";
  }
}

void play(LunarSurface surface) {
  LunarRover rover;
  surface.print(std::cout, -1, -1);
  while (rover.getStatus() == LunarRover::IN_ORBIT) {
    int row = std::atoi(ask("Landing row (0-14): ").c_str());
    int col = std::atoi(ask("Landing column (0-39): ").c_str());
    if (!rover.land(surface, row, col)) std::cout << "You cannot land there.\n";
  }
  while (rover.getStatus() == LunarRover::DRIVING) {
    surface.print(std::cout, rover.getRow(), rover.getCol());
    std::cout << "Fuel: " << rover.getFuel() << "  Damage: " << rover.getDamage() << "\n";
    rover.move(surface, ask("Move (W, A, S or D): ")[0]);
  }
  std::cout << endingOf(rover.getStatus()) << "\n";
}

int main() {
  LunarSurface surface;
  while (!surface.load(ask("Board file: "))) std::cout << "That is not a board.\n";
  std::string again;
  do {
    play(surface);
    again = ask("Play again (Y/N)? ");
  } while (again[0] == 'Y' || again[0] == 'y');
}
