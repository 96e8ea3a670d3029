import java.util.Scanner;

/** Right, but for a recursion that is too deep. Its frames overflow any usual stack. */
public class Recursive {
  static int side;
  static int[][] mine;
  static char[][] shown;

  static void touch(int row, int column) {
    if (row < 1 || row > side || column < 1 || column > side || shown[row][column] != 0) return;
    long a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0;
    int count = 0;
    for (int k = 0; k < 9; k++) count += mine[row - 1 + k / 3][column - 1 + k % 3];
    shown[row][column] = (char) ('0' + count);
    for (int k = 0; k < 9 && count == 0; k++) touch(row - 1 + k / 3, column - 1 + k % 3);
  }

  public static void main(String[] arguments) {
    Scanner in = new Scanner(System.in);
    while ((side = in.nextInt()) > 0) {
      mine = new int[side + 2][side + 2];
      shown = new char[side + 2][side + 2];
      for (int m = in.nextInt(); m > 0; m--) mine[in.nextInt()][in.nextInt()] = 1;
      int row = in.nextInt(), column = in.nextInt();
      if (mine[row][column] == 1) {
        System.out.println("oops!\n");
        continue;
      }
      touch(row, column);
      for (row = 1; row <= side; row++)
        System.out.println(new String(shown[row], 1, side).replace('\0', '.'));
      System.out.println();
    }
  }
}
