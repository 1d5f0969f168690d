// A rover, and the rules by which it drives. Do not change this file.
#ifndef LUNAR_ROVER_H
#define LUNAR_ROVER_H

#include "LunarSurface.h"

// None of these functions reads any input.
class LunarRover {
 public:
  enum Status { IN_ORBIT, DRIVING, WON, CRASHED, OFF_BOARD, DESTROYED, OUT_OF_FUEL };

  // Makes a rover that is IN_ORBIT, at row -1 and column -1, with fuel 100 and damage 0.
  LunarRover();

  // Puts the rover at that place and returns true. It is then DRIVING, or has WON if that is the
  // TARGET. Its fuel and damage stay as they are, whatever the cell.
  // If the place is off the board or is ROCK, returns false and changes nothing.
  bool land(const LunarSurface& surface, int atRow, int atCol);

  // Drives one cell: 'W' is up, 'A' left, 'S' down and 'D' right, in either letter case.
  // Does nothing for any other character, or if the rover is not DRIVING.
  //
  //   off the board  the status is OFF_BOARD, and nothing else changes
  //   ROCK           the status is CRASHED, and nothing else changes
  //   TARGET         the rover moves there and has WON, and uses no fuel
  //   SAFE           it moves there, and uses 2 fuel
  //   ROUGH          it moves there, uses 2 fuel, and takes 8 damage
  //   FUEL           it moves there, uses no fuel, and gains 25, up to 100. The cell becomes SAFE
  //
  // After one of the last three, it is DESTROYED if its damage is 100 or more, and otherwise
  // OUT_OF_FUEL if its fuel is 0. Fuel never falls below 0. Damage may pass 100.
  void move(LunarSurface& surface, char direction);

  // Each of these returns the member of its name.
  int getRow() const;
  int getCol() const;
  int getFuel() const;
  int getDamage() const;
  Status getStatus() const;

 private:
  int row, col, fuel, damage;
  Status status;
};

#endif
