import static org.junit.jupiter.api.Assertions.*;

import flash.Flash;
import java.util.*;
import lock.DoorLock;
import org.junit.jupiter.api.Test;

class Level1Test {
    static class PowerCut extends RuntimeException {}

    static class Chip implements Flash {
        final Map<String, String> files = new HashMap<>();
        int changesLeft = Integer.MAX_VALUE;
        int deleted;

        public List<String> names() {
            return new ArrayList<>(files.keySet());
        }

        public String read(String name) {
            return files.getOrDefault(name, "");
        }

        public void write(String name, String text) {
            draw();
            files.put(name, text);
        }

        public void append(String name, String text) {
            write(name, read(name) + text);
        }

        public void delete(String name) {
            draw();
            deleted += files.remove(name) == null ? 0 : 1;
        }

        private void draw() {
            if (changesLeft-- <= 0) {
                throw new PowerCut();
            }
        }
    }

    private Chip chip = new Chip();
    private DoorLock lock = new DoorLock(chip);
    /** The end of each card's stay. */
    private Map<String, Integer> ends = new TreeMap<>();

    private void change(Random random, int cards) {
        String card = "c" + random.nextInt(cards);
        if (random.nextInt(5) < 2) {
            assertEquals(ends.remove(card) != null, lock.revoke(card));
        } else {
            ends.put(card, 1 + random.nextInt(99999));
            lock.grant(card, 0, ends.get(card));
        }
    }

    private boolean holds(Map<String, Integer> wanted) {
        return lock.cards().equals(new ArrayList<>(wanted.keySet()))
                && wanted.entrySet().stream().allMatch(it ->
                        lock.opens(it.getKey(), it.getValue() - 1)
                                && !lock.opens(it.getKey(), it.getValue()));
    }

    private void live(int cards, int restartEvery) {
        Random random = new Random(cards);
        for (int step = 1; step <= 900; step++) {
            change(random, cards);
            if (step % restartEvery == 0) {
                lock = new DoorLock(chip);
            }
            assertTrue(holds(ends), "after change " + step);
        }
    }

    private void turnOver(Runnable afterEachCall) {
        for (int guest = 0; guest < 2000; guest++) {
            if (guest >= 20) {
                lock.revoke("g" + (guest - 20));
                afterEachCall.run();
            }
            lock.grant("g" + guest, guest, guest + 48);
            afterEachCall.run();
        }
    }

    @Test
    void anExtendedStaySurvivesARestart() {
        for (int guest = 0; guest < 20; guest++) {
            lock.grant(guest % 12 == 0 ? "her" : "g" + guest, 0, 50 + guest);
        }
        assertTrue(new DoorLock(chip).opens("her", 55));
    }

    @Test
    void aLockThatIsNeverRestarted() {
        live(40, Integer.MAX_VALUE);
    }

    @Test
    void aRestartAfterEveryChange() {
        live(12, 1);
    }

    @Test
    void occasionalRestarts() {
        live(60, 37);
    }

    @Test
    void powerFailsAtEachPoint() {
        for (int cut = 0; cut < 300; cut++) {
            chip = new Chip();
            lock = new DoorLock(chip);
            ends = new TreeMap<>();
            chip.changesLeft = cut;
            Random random = new Random(cut % 3);
            Map<String, Integer> before = ends;
            try {
                for (int step = 0; step < 1000; step++) {
                    before = new TreeMap<>(ends);
                    change(random, 14);
                }
            } catch (PowerCut expected) {
                // The restart follows.
            }
            chip.changesLeft = Integer.MAX_VALUE;
            lock = new DoorLock(chip);
            ends = holds(before) ? before : ends;
            assertTrue(holds(ends), "after cut " + cut);
            for (int step = 0; step < 30; step++) {
                change(random, 14);
            }
            lock = new DoorLock(chip);
            assertTrue(holds(ends), "some time after cut " + cut);
        }
    }

    @Test
    void pastGuestsTakeNoRoom() {
        turnOver(() -> assertTrue(String.join("", chip.files.values()).length() <= 4000));
        assertEquals(20, lock.cards().size());
    }

    @Test
    void filesAndDeletionsStayFew() {
        turnOver(() -> {
            assertTrue(chip.files.size() <= 8 && chip.deleted <= 3);
            chip.deleted = 0;
        });
    }
}
