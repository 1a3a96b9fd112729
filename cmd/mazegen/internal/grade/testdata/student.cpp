// A student's stepper. The tests define the names of its slips before this text.
#include <stdio.h>
#include <stdlib.h>

#ifdef SYNTAX_ERROR
this is no C++
#endif

struct Square { int row, col; };

static int rows, cols, head, tail;
static char maze[64][66];
static bool marked[64][64], added[64][64], useStack, found;
static Square waiting[1 << 16];

static void show() {
    puts("");
    for (int row = 0; row < rows; row++) puts(maze[row]);
    fflush(stdout);
}

static Square peek() { return useStack ? waiting[tail - 1] : waiting[head]; }

static void drop() {
    if (useStack) tail--;
    else head++;
}

static void add(int row, int col) {
    if (row < 0 || row >= rows || col < 0 || col >= cols || maze[row][col] == '#' || marked[row][col]) return;
#ifdef ADDS_ONCE
    if (added[row][col]) return;
#endif
#ifdef STOPS_ON_SIGHT
    if (maze[row][col] == '*') found = true;
#endif
    added[row][col] = true;
    waiting[tail++] = {row, col};
}

static bool isOver() { return found || head == tail; }

static void step() {
    Square at = peek();
    drop();
    char &square = maze[at.row][at.col];
    if (square == '*') {
        found = true;
        return;
    }
    if (marked[at.row][at.col]) return;
    marked[at.row][at.col] = true;
#ifdef MARKS_START
    square = '@';
#else
    if (square == '.') square = '@';
#endif
    add(at.row, at.col - 1);
    add(at.row - 1, at.col);
    add(at.row + 1, at.col);
    add(at.row, at.col + 1);
#ifndef IDLES
    while (head < tail && marked[peek().row][peek().col]) drop();
#endif
}

int main(int, char **argv) {
    FILE *file = fopen(argv[1], "r");
    if (fscanf(file, "%d %d", &rows, &cols) != 2) return 2;
    for (int row = 0; row < rows; row++) {
        if (fscanf(file, "%64s", maze[row]) != 1) return 2;
        for (int col = 0; col < cols; col++)
            if (maze[row][col] == 'o') waiting[tail++] = {row, col};
    }
    useStack = argv[2][0] == 'S';
    show();
#if defined(CRASHES)
    abort();
#elif defined(SAYS_YES)
    found = true;
#elif defined(SAYS_NO)
    tail = 0;
#endif
    while (!isOver()) {
        step();
#ifdef TWO_A_STEP
        if (!isOver()) step();
#endif
#ifdef SKIPS_LAST
        if (isOver()) break;
#endif
        show();
    }
    puts(found ? "Finished: goal reached!" : "Finished: no solution possible!");
}
