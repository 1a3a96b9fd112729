import sys


def main(path: str, holder: str) -> None:
    with open(path) as file:
        maze = [list(row) for row in file.read().splitlines()[1:]]
    waiting = [(r, row.index("o")) for r, row in enumerate(maze) if "o" in row]
    end = -1 if holder == "S" else 0
    found = False
    while True:
        print("", *map("".join, maze), sep="\n")
        if found or not waiting:
            break
        r, c = waiting.pop(end)
        found = maze[r][c] == "*"
        if maze[r][c] == ".":
            maze[r][c] = "@"
        for y, x in (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1):
            if 0 <= y < len(maze) and 0 <= x < len(maze[y]) and maze[y][x] in ".*":
                waiting.append((y, x))
        while waiting and maze[waiting[end][0]][waiting[end][1]] == "@":
            waiting.pop(end)
    print("Finished:", "goal reached!" if found else "no solution possible!")


main(sys.argv[1], sys.argv[2])
