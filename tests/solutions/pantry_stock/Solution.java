import java.util.*;

class Pantry {
    private static class Batch {
        final String id;
        final String item;
        final int expiresAt;
        final Map<String, Long> dishes = new HashMap<>();
        long left;
        boolean recalled;

        Batch(String id, String item, long left, int expiresAt) {
            this.id = id;
            this.item = item;
            this.left = left;
            this.expiresAt = expiresAt;
        }
    }

    private record Change(String item, long units, int time) {}

    private final Map<String, Long> stocks = new HashMap<>();
    private final Map<String, Long> usage = new HashMap<>();
    private final Map<String, Batch> batches = new LinkedHashMap<>();
    private final List<Change> changes = new ArrayList<>();
    private int clock;

    // Level 1

    public Optional<Long> add(String item, long amount) {
        if (amount < 1) {
            return Optional.empty();
        }
        change(item, amount, clock);
        return Optional.of(stock(item));
    }

    public Optional<Long> use(String item, long amount) {
        if (amount < 1 || amount > stock(item)) {
            return Optional.empty();
        }
        take(item, amount, null);
        return Optional.of(stock(item));
    }

    public long stock(String item) {
        return stocks.getOrDefault(item, 0L);
    }

    // Level 2

    public boolean cook(String dish, List<String> items, List<Long> amounts) {
        if (items.isEmpty() || items.size() != amounts.size() || Collections.min(amounts) < 1) {
            return false;
        }
        Map<String, Long> needed = new HashMap<>();
        for (int i = 0; i < items.size(); i++) {
            if (needed.merge(items.get(i), amounts.get(i), Long::sum) > stock(items.get(i))) {
                return false;
            }
        }
        needed.forEach((item, amount) -> take(item, amount, dish));
        return true;
    }

    public List<String> mostUsed(int n) {
        return ranked(usage).stream().limit(Math.max(n, 0)).toList();
    }

    public List<String> shoppingList(long target) {
        Map<String, Long> missing = new HashMap<>();
        stocks.forEach((item, stock) -> missing.put(item, target - stock));
        return ranked(missing);
    }

    // Level 3

    public boolean addBatch(String batchId, String item, long amount, int expiresAt) {
        if (amount < 1 || expiresAt <= clock || batches.containsKey(batchId)) {
            return false;
        }
        batches.put(batchId, new Batch(batchId, item, amount, expiresAt));
        change(item, amount, clock);
        return true;
    }

    public Optional<Long> advanceTo(int time) {
        if (time < clock) {
            return Optional.empty();
        }
        clock = time;
        long thrown = 0;
        for (Batch batch : batches.values()) {
            if (batch.left > 0 && batch.expiresAt <= time) {
                thrown += discard(batch, batch.expiresAt);
            }
        }
        return Optional.of(thrown);
    }

    public List<String> batches(String item) {
        return usable(item).stream().map(batch -> batch.id + "(" + batch.left + ")").toList();
    }

    // Level 4

    public Optional<Long> stockAt(String item, int time) {
        if (time < 0 || time > clock) {
            return Optional.empty();
        }
        return Optional.of(changes.stream()
                .filter(change -> change.item().equals(item) && change.time() <= time)
                .mapToLong(Change::units)
                .sum());
    }

    public Optional<Long> recall(String batchId) {
        Batch batch = batches.get(batchId);
        if (batch == null || batch.recalled) {
            return Optional.empty();
        }
        batch.recalled = true;
        return Optional.of(discard(batch, clock));
    }

    public List<String> dishesUsing(String batchId) {
        Batch batch = batches.get(batchId);
        return batch == null ? List.of() : ranked(batch.dishes);
    }

    /** The positive counts as "name(count)", highest first, with ties in name order. */
    private static List<String> ranked(Map<String, Long> counts) {
        return new TreeMap<>(counts).entrySet().stream()
                .filter(entry -> entry.getValue() > 0)
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .map(entry -> entry.getKey() + "(" + entry.getValue() + ")")
                .toList();
    }

    private void change(String item, long units, int time) {
        stocks.merge(item, units, Long::sum);
        changes.add(new Change(item, units, time));
    }

    private List<Batch> usable(String item) {
        return batches.values().stream()
                .filter(batch -> batch.item.equals(item) && batch.left > 0)
                .sorted(Comparator.comparingInt(batch -> batch.expiresAt))
                .toList();
    }

    private void take(String item, long amount, String dish) {
        change(item, -amount, clock);
        usage.merge(item, amount, Long::sum);
        for (Batch batch : usable(item)) {
            long taken = Math.min(amount, batch.left);
            batch.left -= taken;
            amount -= taken;
            if (dish != null) {
                batch.dishes.merge(dish, taken, Long::sum);
            }
        }
    }

    private long discard(Batch batch, int time) {
        long units = batch.left;
        batch.left = 0;
        change(batch.item, -units, time);
        return units;
    }
}
