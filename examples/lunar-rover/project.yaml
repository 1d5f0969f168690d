title: Project 3
files: [LunarRover.h, LunarSurface.h, unit.cpp] # copied over each hand-in
late-penalty: 0.1 # of the points earned, for each day
build: g++ -o rover main.cpp LunarRover.cpp LunarSurface.cpp
tests:
  - { name: The game, game: lunar, implementation: ./rover, points: 50 }
  - { name: The classes, command: g++ -o unit unit.cpp LunarRover.cpp LunarSurface.cpp && ./unit, points: 30 }
  - { name: Style, manual: true, points: 20 }
