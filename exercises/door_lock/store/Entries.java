package store;

import java.util.Map;
import java.util.TreeMap;

/** Changes as text: one a line, with the key before an equals sign. */
final class Entries {
    /** The value that marks a key as removed. */
    static final String REMOVED = "!";

    private Entries() {}

    static String line(String key, String value) {
        return key + "=" + value + "\n";
    }

    static String encode(Map<String, String> entries) {
        StringBuilder text = new StringBuilder();
        entries.forEach((key, value) -> text.append(line(key, value)));
        return text.toString();
    }

    static Map<String, String> decode(String text) {
        Map<String, String> entries = new TreeMap<>();
        text.lines().map(line -> line.split("=", 2)).forEach(it -> entries.put(it[0], it[1]));
        return entries;
    }
}
