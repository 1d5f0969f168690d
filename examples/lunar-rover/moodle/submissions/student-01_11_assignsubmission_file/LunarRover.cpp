#include "LunarRover.h"

#include <algorithm>
#include <cctype>

LunarRover::LunarRover() : row(-1), col(-1), fuel(100), damage(0), status(IN_ORBIT) {}

bool LunarRover::land(const LunarSurface& surface, int atRow, int atCol) {
  if (!surface.contains(atRow, atCol) || surface.cellAt(atRow, atCol) == LunarSurface::ROCK) return false;
  row = atRow;
  col = atCol;
  status = surface.cellAt(row, col) == LunarSurface::TARGET ? WON : DRIVING;
  return true;
}

void LunarRover::move(LunarSurface& surface, char direction) {
  int key = std::toupper(static_cast<unsigned char>(direction));
  int toRow = row + (key == 'S') - (key == 'W');
  int toCol = col + (key == 'D') - (key == 'A');
  if (status != DRIVING || (toRow == row && toCol == col)) return;
  if (!land(surface, toRow, toCol)) status = surface.contains(toRow, toCol) ? CRASHED : OFF_BOARD;
  if (status != DRIVING) return;

  char cell = surface.cellAt(row, col);
  if (cell == LunarSurface::FUEL) {
    fuel = std::min(100, fuel + 25);
    surface.setCell(row, col, LunarSurface::SAFE);
  } else {
    fuel = std::max(0, fuel - 2);
  }
  if (cell == LunarSurface::ROUGH) damage += 8;
  if (damage >= 100) status = DESTROYED;
  else if (fuel == 0) status = OUT_OF_FUEL;
}

int LunarRover::getRow() const { return row; }
int LunarRover::getCol() const { return col; }
int LunarRover::getFuel() const { return fuel; }
int LunarRover::getDamage() const { return damage; }
LunarRover::Status LunarRover::getStatus() const { return status; }
