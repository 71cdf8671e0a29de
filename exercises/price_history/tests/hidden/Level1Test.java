import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class Level1Test {
    @Test
    void aPriceHoldsFromItsOwnTime() {
        Solution prices = new Solution();
        prices.set("tea", 20, 7);
        prices.set("tea", 10, 3);
        assertEquals(3, prices.priceAt("tea", 10));
        assertEquals(3, prices.priceAt("tea", 19));
        assertEquals(7, prices.priceAt("tea", 20));
    }

    @Test
    void aCorrectionReplacesTheOldPrice() {
        Solution prices = new Solution();
        prices.set("tea", 10, 1);
        assertTrue(prices.set("tea", 10, 6));
        assertFalse(prices.set("tea", 10, -1));
        assertEquals(6, prices.priceAt("tea", 10));
        assertEquals(6, prices.lowest("tea", 0, 99));
    }

    @Test
    void aWindowSeesThePriceSetBeforeIt() {
        Solution prices = new Solution();
        prices.set("tea", 1, 1);
        prices.set("tea", 5, 3);
        prices.set("tea", 50, 9);
        assertEquals(3, prices.lowest("tea", 10, 20));
        assertEquals(3, prices.lowest("tea", 10, 60));
    }

    @Test
    void aWindowHoldsItsStartAndNotItsEnd() {
        Solution prices = new Solution();
        prices.set("tea", 0, 1);
        prices.set("tea", 10, 5);
        prices.set("tea", 20, 2);
        assertEquals(5, prices.lowest("tea", 10, 20));
    }

    @Test
    void timesWithoutAPriceAreIgnored() {
        Solution prices = new Solution();
        prices.set("tea", 10, 5);
        assertEquals(5, prices.lowest("tea", 0, 11));
        assertEquals(-1, prices.lowest("tea", 0, 10));
        assertEquals(-1, prices.lowest("jam", 0, 99));
    }

    @Test
    void anEmptyWindowHasNoPrice() {
        Solution prices = new Solution();
        prices.set("tea", 0, 5);
        assertEquals(-1, prices.lowest("tea", 7, 7));
        assertEquals(-1, prices.lowest("tea", 9, 3));
    }

    @Test
    void itemsAreSeparateAndMayBeFree() {
        Solution prices = new Solution();
        prices.set("tea", 0, 5);
        assertTrue(prices.set("jam", 999999999, 0));
        assertEquals(5, prices.lowest("tea", 0, 1000000000));
        assertEquals(0, prices.lowest("jam", 0, 1000000000));
    }
}
