package store;

import flash.Flash;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** A map of strings on flash. The latest change to a key decides its value. */
public final class Store {
    private final Journal journal;
    private final SegmentFiles files;
    private final Compactor compactor;
    private final List<Segment> segments;

    public Store(Flash flash) {
        journal = new Journal(flash);
        files = new SegmentFiles(flash);
        compactor = new Compactor(files);
        segments = files.load();
    }

    public Optional<String> get(String key) {
        String value = journal.entries().get(key);
        for (int at = segments.size() - 1; value == null && at >= 0; at--) {
            value = segments.get(at).entries.get(key);
        }
        return Optional.ofNullable(value).filter(found -> !found.equals(Entries.REMOVED));
    }

    public List<String> keys() {
        Map<String, String> all = new TreeMap<>();
        segments.forEach(segment -> all.putAll(segment.entries));
        all.putAll(journal.entries());
        all.values().removeIf(Entries.REMOVED::equals);
        return List.copyOf(all.keySet());
    }

    public void put(String key, String value) {
        journal.record(key, value);
        if (journal.isFull()) {
            segments.add(files.create(journal.entries()));
            journal.clear();
            compactor.compact(segments);
        }
    }

    public void remove(String key) {
        put(key, Entries.REMOVED);
    }
}
