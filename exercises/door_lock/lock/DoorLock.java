package lock;

import flash.Flash;
import java.util.List;
import store.Store;

public final class DoorLock {
    private final Store stays;

    public DoorLock(Flash flash) {
        stays = new Store(flash);
    }

    public void grant(String card, int from, int until) {
        stays.put(card, new Stay(from, until).encode());
    }

    public boolean revoke(String card) {
        if (stays.get(card).isEmpty()) {
            return false;
        }
        stays.remove(card);
        return true;
    }

    public boolean opens(String card, int hour) {
        return stays.get(card).map(Stay::decode).filter(stay -> stay.covers(hour)).isPresent();
    }

    public List<String> cards() {
        return stays.keys();
    }
}
