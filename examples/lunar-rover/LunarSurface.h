// The ground that a rover drives on. Do not change this file.
#ifndef LUNAR_SURFACE_H
#define LUNAR_SURFACE_H

#include <iostream>
#include <string>

// Rows and columns count from 0, from the top left.
class LunarSurface {
 public:
  enum { ROWS = 15, COLS = 40 };
  enum Cell : char { SAFE = ' ', ROUGH = '-', ROCK = 'X', FUEL = 'F', TARGET = '$' };

  // Makes a surface whose every cell is SAFE.
  LunarSurface();

  // Reads a file of ROWS lines, each of exactly COLS cells of the five kinds, and returns true.
  // A '\r' at the end of a line is ignored, and so is whatever follows those lines.
  // If the file does not open or is not like that, returns false and changes no cell.
  bool load(const std::string& fileName);

  // Whether that place is on the board. Any numbers may be given.
  bool contains(int row, int col) const;

  // The cell at a place, which must be on the board.
  char cellAt(int row, int col) const;

  // Changes the cell at a place, which must be on the board.
  void setCell(int row, int col, char cell);

  // Writes ROWS lines of COLS characters to `out`, each followed by '\n', and nothing else.
  // The rover's place shows '@' and not its cell. If that place is off the board, no rover shows.
  void print(std::ostream& out, int roverRow, int roverCol) const;

 private:
  char cells[ROWS][COLS];
};

#endif
