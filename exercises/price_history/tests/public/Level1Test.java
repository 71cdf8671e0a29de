import static org.junit.jupiter.api.Assertions.*;

import org.junit.jupiter.api.Test;

class Level1Test {
    @Test
    void workedExample() {
        Solution prices = new Solution();
        assertTrue(prices.set("tea", 10, 5));
        assertTrue(prices.set("tea", 30, 2));
        assertTrue(prices.set("tea", 20, 8));
        assertEquals(-1, prices.priceAt("tea", 9));
        assertEquals(8, prices.priceAt("tea", 20));
        assertEquals(5, prices.lowest("tea", 15, 30));
        assertEquals(2, prices.lowest("tea", 0, 31));
    }

    @Test
    void anUnknownItemHasNoPrice() {
        Solution prices = new Solution();
        assertEquals(-1, prices.priceAt("tea", 1));
    }

    @Test
    void theLastPriceHoldsOn() {
        Solution prices = new Solution();
        prices.set("tea", 1, 4);
        assertEquals(4, prices.priceAt("tea", 1000));
    }

    @Test
    void aNegativePriceIsRefused() {
        Solution prices = new Solution();
        assertFalse(prices.set("tea", 1, -4));
    }
}
