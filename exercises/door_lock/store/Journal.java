package store;

import flash.Flash;
import java.util.Collections;
import java.util.Map;

/** The changes that are in no segment yet. */
final class Journal {
    private static final String FILE = "journal";
    private static final int CAPACITY = 4;

    private final Flash flash;
    private final Map<String, String> entries;
    private long lines;

    Journal(Flash flash) {
        this.flash = flash;
        String text = flash.read(FILE);
        entries = Entries.decode(text);
        lines = text.lines().count();
    }

    void record(String key, String value) {
        flash.append(FILE, Entries.line(key, value));
        entries.put(key, value);
        lines++;
    }

    Map<String, String> entries() {
        return Collections.unmodifiableMap(entries);
    }

    boolean isFull() {
        return lines >= CAPACITY;
    }

    void clear() {
        flash.delete(FILE);
        entries.clear();
        lines = 0;
    }
}
