// A starter bot for every game. Try it:
//
//     javac Bot.java
//     parlor play othello human "engine:cmd=java Bot"

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

public class Bot {
    static final Random random = new Random();

    /** Picks one of the legal moves. The position is the board, such as "XO-/-X-/--- O". */
    static String choose(String position, List<String> legal) {
        // Standard output belongs to Parlor: debug with System.err.println.
        return legal.get(random.nextInt(legal.size()));
    }

    /** Reads a text, a number or a list from a request, without quotes or brackets. */
    static String field(String request, String key) {
        Matcher value = Pattern.compile("\"" + key + "\":(\"[^\"]*|\\[[^\\]]*|[^,}]*)").matcher(request);
        return value.find() ? value.group(1).replaceAll("[\"\\[]", "") : "";
    }

    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String request; (request = input.readLine()) != null; ) {
            String type = field(request, "type");
            if (type.equals("hello")) {
                System.out.println("{\"name\":\"Java starter\"}");
            } else if (type.equals("turn")) {
                List<String> legal = List.of(field(request, "legal").split(","));
                System.out.println("{\"move\":\"" + choose(field(request, "position"), legal) + "\"}");
            }
            System.out.flush();
        }
    }
}
