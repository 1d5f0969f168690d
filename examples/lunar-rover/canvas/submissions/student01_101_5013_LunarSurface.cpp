#include "LunarSurface.h"

#include <fstream>

LunarSurface::LunarSurface() {
  for (auto& line : cells)
    for (char& cell : line) cell = SAFE;
}

bool LunarSurface::load(const std::string& fileName) {
  std::ifstream file(fileName);
  LunarSurface read;
  for (int row = 0; row < ROWS; row++) {
    std::string line;
    std::getline(file, line);
    if (!line.empty() && line.back() == '\r') line.pop_back();
    if (line.size() != COLS || line.find_first_not_of(" -XF$") != std::string::npos) return false;
    line.copy(read.cells[row], COLS);
  }
  *this = read;
  return true;
}

bool LunarSurface::contains(int row, int col) const { return row >= 0 && row < ROWS && col >= 0 && col < COLS; }
char LunarSurface::cellAt(int row, int col) const { return cells[row][col]; }
void LunarSurface::setCell(int row, int col, char cell) { cells[row][col] = cell; }

void LunarSurface::print(std::ostream& out, int roverRow, int roverCol) const {
  for (int row = 0; row < ROWS; row++) {
    for (int col = 0; col < COLS; col++) out << (row == roverRow && col == roverCol ? '@' : cells[row][col]);
    out << '\n';
  }
}
