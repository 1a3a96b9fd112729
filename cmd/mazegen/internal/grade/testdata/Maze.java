import java.nio.file.*;
import java.util.*;

public class Maze {
    public static void main(String[] args) throws Exception {
        char[][] maze = Files.readAllLines(Path.of(args[0])).stream().skip(1).map(String::toCharArray).toArray(char[][]::new);
        Deque<int[]> waiting = new ArrayDeque<>();
        for (int r = 0; r < maze.length; r++) {
            int c = new String(maze[r]).indexOf('o');
            if (c >= 0) waiting.add(new int[] {r, c});
        }
        boolean found = false;
        while (true) {
            System.out.println();
            for (char[] row : maze) System.out.println(row);
            if (found || waiting.isEmpty()) break;
            int[] at = waiting.pop();
            found = maze[at[0]][at[1]] == '*';
            if (maze[at[0]][at[1]] == '.') maze[at[0]][at[1]] = '@';
            for (int[] step : new int[][] {{-1, 0}, {0, 1}, {1, 0}, {0, -1}}) {
                int r = at[0] + step[0], c = at[1] + step[1];
                if (r < 0 || r >= maze.length || c < 0 || c >= maze[r].length || ".*".indexOf(maze[r][c]) < 0) continue;
                if (args[1].equals("S")) waiting.push(new int[] {r, c});
                else waiting.add(new int[] {r, c});
            }
            while (!waiting.isEmpty() && maze[waiting.peek()[0]][waiting.peek()[1]] == '@') waiting.pop();
        }
        System.out.println(found ? "Finished: goal reached!" : "Finished: no solution possible!");
    }
}
