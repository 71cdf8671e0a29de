package lock;

final class Stay {
    private final int from;
    private final int until;

    Stay(int from, int until) {
        this.from = from;
        this.until = until;
    }

    static Stay decode(String text) {
        String[] hours = text.split("-");
        return new Stay(Integer.parseInt(hours[0]), Integer.parseInt(hours[1]));
    }

    String encode() {
        return from + "-" + until;
    }

    boolean covers(int hour) {
        return from <= hour && hour < until;
    }
}
