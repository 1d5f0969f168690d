// Project 3: Lunar Rover
#include <cstdio>
#include <cstring>

const int ROWS = 15, COLS = 40;
char board[ROWS][COLS + 3];  // room for the line end

bool load(const char *name) {
    FILE *file = fopen(name, "r");
    if (!file) return false;
    int rows = 0;
    while (rows < ROWS && fgets(board[rows], sizeof board[rows], file) && strspn(board[rows], " -XF$") == COLS) rows++;
    fclose(file);
    return rows == ROWS;
}

bool onBoard(int row, int col) {
    return row >= 0 && row < ROWS && col >= 0 && col < COLS;
}

void show(int roverRow, int roverCol) {
    for (int row = 0; row < ROWS; row++) {
        for (int col = 0; col < COLS; col++) putchar(row == roverRow && col == roverCol ? 'R' : board[row][col]);
        putchar('\n');
    }
}

// Plays one game and returns how it ended.
const char *play() {
    int row, col, fuel = 100, damage = 0;
    show(-1, -1);
    while (true) {
        printf("Landing row and column: ");
        if (scanf("%d %d", &row, &col) != 2) return "No landing site.";
        if (onBoard(row, col) && board[row][col] != 'X') break;
        puts("You cannot land there.");
    }
    while (board[row][col] != '$') {
        show(row, col);
        printf("Fuel: %d  Damage: %d\n", fuel, damage);
        if (damage >= 100) return "The rover fell apart.";
        if (fuel == 0) return "The tank is empty.";

        char key;
        printf("Move (W, A, S, D): ");
        if (scanf(" %c", &key) != 1) return "No more moves.";
        if (key == 'W') row--;
        else if (key == 'S') row++;
        else if (key == 'A') col--;
        else if (key == 'D') col++;
        else continue;

        if (!onBoard(row, col)) return "You drove off the map.";
        if (board[row][col] == 'X') return "You crashed.";
        if (board[row][col] == '-') damage += 8;
        if (board[row][col] == 'F') {
            fuel += 25;
            board[row][col] = ' ';
        } else {
            fuel -= 2;
        }
        if (fuel > 100) fuel = 100;
        if (fuel < 0) fuel = 0;
    }
    return "You reached the target!";
}

int main() {
    char name[256], again;
    do {
        while (true) {
            printf("Board file: ");
            if (scanf("%255s", name) != 1) return 1;
            if (load(name)) break;
            puts("That is not a board.");
        }
        puts(play());
        printf("Play again (Y/N)? ");
    } while (scanf(" %c", &again) == 1 && again == 'Y');
}
