import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

public class Solution {
    private static final int NO_PRICE = -1;

    private final Map<String, NavigableMap<Integer, Integer>> histories = new HashMap<>();

    public boolean set(String item, int time, int price) {
        if (price < 0) {
            return false;
        }
        histories.computeIfAbsent(item, unused -> new TreeMap<>()).put(time, price);
        return true;
    }

    public int priceAt(String item, int time) {
        Map.Entry<Integer, Integer> change = historyOf(item).floorEntry(time);
        return change == null ? NO_PRICE : change.getValue();
    }

    public int lowest(String item, int start, int end) {
        if (start >= end) {
            return NO_PRICE;
        }
        NavigableMap<Integer, Integer> history = historyOf(item);
        // The price at the start may have been set long before it.
        Integer inForce = history.floorKey(start);
        int from = inForce == null ? start : inForce;
        return history.subMap(from, true, end, false).values().stream()
                .min(Integer::compare)
                .orElse(NO_PRICE);
    }

    private NavigableMap<Integer, Integer> historyOf(String item) {
        return histories.getOrDefault(item, Collections.emptyNavigableMap());
    }
}
