import java.util.*;

class ParcelLockers {
    private static final int NEVER = Integer.MAX_VALUE;

    private static class Locker {
        final String id;
        final int size;
        int deposits;
        boolean free = true;

        Locker(String id, int size) {
            this.id = id;
            this.size = size;
        }
    }

    private static class Stay {
        final String parcelId;
        final int size;
        final Locker locker;
        final int start;
        int deadline;
        int end = NEVER;

        Stay(String parcelId, int size, Locker locker, int start, int deadline) {
            this.parcelId = parcelId;
            this.size = size;
            this.locker = locker;
            this.start = start;
            this.deadline = deadline;
        }
    }

    // Sorted by id, so that a stable sort leaves ties in id order.
    private final Map<String, Locker> lockers = new TreeMap<>();
    private final Map<String, Stay> current = new TreeMap<>();
    private final List<Stay> stays = new ArrayList<>();
    private int clock;

    // Level 1

    public boolean addLocker(String lockerId, int size) {
        return size >= 1 && lockers.putIfAbsent(lockerId, new Locker(lockerId, size)) == null;
    }

    public Optional<String> deposit(String parcelId, int size) {
        return depositUntil(parcelId, size, NEVER);
    }

    public Optional<String> collect(String parcelId) {
        Stay stay = current.get(parcelId);
        if (stay == null) {
            return Optional.empty();
        }
        endStay(stay, clock);
        return Optional.of(stay.locker.id);
    }

    public Optional<String> locate(String parcelId) {
        return Optional.ofNullable(current.get(parcelId)).map(stay -> stay.locker.id);
    }

    // Level 2

    public List<String> busiestLockers(int n) {
        return lockers.values().stream()
                .sorted(Comparator.comparingInt(locker -> -locker.deposits))
                .limit(Math.max(n, 0))
                .map(locker -> locker.id + "(" + locker.deposits + ")")
                .toList();
    }

    public List<String> freeLockers(int size) {
        if (size < 1) {
            return List.of();
        }
        return lockers.values().stream()
                .filter(locker -> locker.free && locker.size >= size)
                .sorted(Comparator.comparingInt(locker -> locker.size))
                .map(locker -> locker.id)
                .toList();
    }

    public int wastedSpace() {
        return current.values().stream().mapToInt(stay -> stay.locker.size - stay.size).sum();
    }

    // Level 3

    public Optional<String> depositUntil(String parcelId, int size, int deadline) {
        List<String> free = freeLockers(size);
        if (free.isEmpty() || deadline <= clock || current.containsKey(parcelId)) {
            return Optional.empty();
        }
        Locker locker = lockers.get(free.get(0));
        locker.free = false;
        locker.deposits++;
        Stay stay = new Stay(parcelId, size, locker, clock, deadline);
        current.put(parcelId, stay);
        stays.add(stay);
        return Optional.of(locker.id);
    }

    public Optional<Integer> extend(String parcelId, int minutes) {
        Stay stay = current.get(parcelId);
        if (minutes < 1 || stay == null || stay.deadline == NEVER) {
            return Optional.empty();
        }
        stay.deadline += minutes;
        return Optional.of(stay.deadline);
    }

    public List<String> advanceTo(int timestamp) {
        clock = Math.max(clock, timestamp);
        List<Stay> due = current.values().stream()
                .filter(stay -> stay.deadline <= clock)
                .sorted(Comparator.comparingInt(stay -> stay.deadline))
                .toList();
        due.forEach(stay -> endStay(stay, stay.deadline));
        return due.stream().map(stay -> stay.parcelId).toList();
    }

    // Level 4

    public List<String> history(String parcelId) {
        List<String> events = new ArrayList<>();
        for (Stay stay : stays) {
            if (!stay.parcelId.equals(parcelId)) {
                continue;
            }
            events.add("in:" + stay.locker.id + "@" + stay.start);
            if (stay.end != NEVER) {
                String kind = stay.end == stay.deadline ? "expired" : "out";
                events.add(kind + ":" + stay.locker.id + "@" + stay.end);
            }
        }
        return events;
    }

    public Optional<String> parcelAt(String lockerId, int timestamp) {
        if (timestamp > clock) {
            return Optional.empty();
        }
        return stays.stream()
                .filter(stay -> stay.locker.id.equals(lockerId))
                .filter(stay -> stay.start <= timestamp && timestamp < stay.end)
                .map(stay -> stay.parcelId)
                .findFirst();
    }

    private void endStay(Stay stay, int time) {
        stay.end = time;
        stay.locker.free = true;
        current.remove(stay.parcelId);
    }
}
