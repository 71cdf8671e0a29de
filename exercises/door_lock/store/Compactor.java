package store;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;

final class Compactor {
    private static final int MOST_SEGMENTS = 4;

    private final SegmentFiles files;

    Compactor(SegmentFiles files) {
        this.files = files;
    }

    /** Merges neighbours in the list until it is short enough. */
    void compact(List<Segment> segments) {
        while (segments.size() > MOST_SEGMENTS) {
            int at = choosePair(segments);
            segments.set(at, merge(segments.get(at), segments.get(at + 1)));
            segments.remove(at + 1);
        }
    }

    private Segment merge(Segment older, Segment newer) {
        Map<String, String> entries = new TreeMap<>(older.entries);
        entries.putAll(newer.entries);
        if (files.isFirst(older)) {
            // There is nothing left for these marks to hide.
            entries.values().removeIf(Entries.REMOVED::equals);
        }
        Segment merged = files.create(entries);
        files.delete(older);
        files.delete(newer);
        return merged;
    }

    /** The cheapest pair, unless the second segment has caught up with the first. */
    private static int choosePair(List<Segment> segments) {
        if (segments.get(1).size() >= segments.get(0).size()) {
            return 0;
        }
        int best = 0;
        for (int at = 1; at + 1 < segments.size(); at++) {
            if (cost(segments, at) < cost(segments, best)) {
                best = at;
            }
        }
        return best;
    }

    private static int cost(List<Segment> segments, int at) {
        return segments.get(at).size() + segments.get(at + 1).size();
    }
}
