import java.util.Scanner;

/** Does what its argument says in each turn, and then plays a1. */
public class Trouble {
    static int search(int depth) {
        return search(depth + 1) + 1;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        input.nextLine();
        System.out.println("{}");
        input.nextLine();
        if (args[0].equals("crashes")) {
            search(0);
        }
        byte[][] held = new byte[args[0].equals("hoards") ? 3000 : 100][];
        for (int index = 0; index < 3000; index++) {
            held[index % held.length] = new byte[100_000];
        }
        System.out.println("{\"move\":\"a1\"}");
    }
}
