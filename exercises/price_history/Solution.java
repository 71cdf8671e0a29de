public class Solution {
    /** Records that the item costs this much from this time on. */
    public boolean set(String item, int time, int price) {
        throw new UnsupportedOperationException("Not implemented");
    }

    /** Returns the price at a time, or -1. */
    public int priceAt(String item, int time) {
        throw new UnsupportedOperationException("Not implemented");
    }

    /** Returns the lowest price from start up to but not including end, or -1. */
    public int lowest(String item, int start, int end) {
        throw new UnsupportedOperationException("Not implemented");
    }
}
