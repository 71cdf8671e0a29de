import static org.junit.jupiter.api.Assertions.*;

import flash.Flash;
import flash.MemoryFlash;
import java.util.List;
import lock.DoorLock;
import org.junit.jupiter.api.Test;

class Level1Test {
    private final Flash flash = new MemoryFlash();
    private final DoorLock lock = new DoorLock(flash);

    private void checkIn(String prefix, int guests) {
        for (int guest = 0; guest < guests; guest++) {
            lock.grant(prefix + guest, 0, 200);
        }
    }

    @Test
    void theSpaRefusesACancelledCardAfterANewBattery() {
        lock.grant("leaver", 0, 200);
        checkIn("mon", 9);
        lock.revoke("leaver");
        checkIn("tue", 10);
        assertFalse(lock.opens("leaver", 60), "before the new battery");
        assertFalse(new DoorLock(flash).opens("leaver", 98), "after the new battery");
    }

    @Test
    void aStayExcludesItsLastHour() {
        lock.grant("a", 14, 35);
        assertFalse(lock.opens("a", 13));
        assertTrue(lock.opens("a", 14));
        assertFalse(lock.opens("a", 35));
    }

    @Test
    void aCardIsRevokedOnce() {
        checkIn("g", 3);
        assertTrue(lock.revoke("g1"));
        assertFalse(lock.revoke("g1"));
        assertEquals(List.of("g0", "g2"), lock.cards());
    }

    @Test
    void aQuietLockSurvivesARestart() {
        checkIn("g", 5);
        lock.revoke("g0");
        assertEquals(List.of("g1", "g2", "g3", "g4"), new DoorLock(flash).cards());
    }

    @Test
    void aBusyLockKeepsEveryGuestInFewFiles() {
        checkIn("g", 100);
        assertEquals(100, new DoorLock(flash).cards().size());
        assertTrue(flash.names().size() <= 8);
    }
}
