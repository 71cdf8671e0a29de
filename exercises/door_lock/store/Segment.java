package store;

import java.util.Map;

final class Segment {
    final int number;
    final Map<String, String> entries;

    Segment(int number, Map<String, String> entries) {
        this.number = number;
        this.entries = Map.copyOf(entries);
    }

    int size() {
        return entries.size();
    }
}
