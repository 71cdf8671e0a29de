package store;

import flash.Flash;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;

final class SegmentFiles {
    private static final String PREFIX = "segment-";

    private final Flash flash;
    private final NavigableSet<Integer> numbers = new TreeSet<>();

    SegmentFiles(Flash flash) {
        this.flash = flash;
        for (String name : flash.names()) {
            if (name.startsWith(PREFIX)) {
                numbers.add(Integer.parseInt(name.substring(PREFIX.length())));
            }
        }
    }

    List<Segment> load() {
        List<Segment> segments = new ArrayList<>();
        for (int number : numbers) {
            segments.add(new Segment(number, Entries.decode(flash.read(PREFIX + number))));
        }
        return segments;
    }

    Segment create(Map<String, String> entries) {
        int number = numbers.isEmpty() ? 1 : numbers.last() + 1;
        flash.write(PREFIX + number, Entries.encode(entries));
        numbers.add(number);
        return new Segment(number, entries);
    }

    void delete(Segment segment) {
        flash.delete(PREFIX + segment.number);
        numbers.remove(segment.number);
    }

    boolean isFirst(Segment segment) {
        return segment.number == numbers.first();
    }
}
