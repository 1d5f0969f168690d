title: Week 3 puzzle
late-penalty: 0.1
tests:
  - {
      name: Your own puzzle,
      game: lunar,
      puzzle: medium,
      par: 60,
      seed: "week3-{student}",
      script: puzzle.txt,
      points: 10,
      partial: 0.5,
    }
