import java.util.*;

class ListNode {
    int val;
    ListNode next;

    ListNode() {}

    ListNode(int val) {
        this.val = val;
    }

    ListNode(int val, ListNode next) {
        this.val = val;
        this.next = next;
    }
}

class TreeNode {
    int val;
    TreeNode left;
    TreeNode right;

    TreeNode() {}

    TreeNode(int val) {
        this.val = val;
    }

    TreeNode(int val, TreeNode left, TreeNode right) {
        this.val = val;
        this.left = left;
        this.right = right;
    }
}

class Sampler {
    private final String label;
    private final List<Integer> history = new ArrayList<>();
    private long total;

    public Sampler(String label, int start) {
        this.label = label;
        total = start;
    }

    // Level 1

    public String describe() {
        return label + ":" + total;
    }

    public void add(int amount) {
        total += amount;
        history.add(amount);
    }

    public long total() {
        return total;
    }

    public boolean negate(boolean flag) {
        return !flag;
    }

    public long shift(long value, int step) {
        return value + step;
    }

    public double scale(double value, double factor) {
        return value * factor;
    }

    public char nextChar(char letter) {
        return (char) (letter + 1);
    }

    public String join(List<String> words, char separator) {
        return String.join(String.valueOf(separator), words);
    }

    public Optional<String> orDefault(Integer value, String fallback) {
        return Optional.ofNullable(value == null ? fallback : value.toString());
    }

    public int use(int type, int default_) {
        return type - default_;
    }

    public boolean delete(String match, String range) {
        return match.equals(range);
    }

    // Level 2

    public List<Integer> history() {
        return history;
    }

    public List<Integer> evens(List<Integer> numbers) {
        numbers.removeIf(number -> number % 2 != 0);
        return numbers;
    }

    public List<List<Character>> transpose(List<List<Character>> grid) {
        List<List<Character>> columns = new ArrayList<>();
        for (List<Character> row : grid) {
            for (int i = 0; i < row.size(); i++) {
                if (i == columns.size()) columns.add(new ArrayList<>());
                columns.get(i).add(row.get(i));
            }
        }
        return columns;
    }

    public List<Boolean> flipAll(List<Boolean> flags) {
        flags.replaceAll(flag -> !flag);
        return flags;
    }

    public List<Double> halves(List<Double> values) {
        values.replaceAll(value -> value / 2);
        return values;
    }

    public List<Integer> reverseGaps(List<Integer> values) {
        Collections.reverse(values);
        return values;
    }

    public Optional<List<Long>> firstItems(List<Long> numbers, int count) {
        return count > numbers.size() ? Optional.empty() : Optional.of(numbers.subList(0, count));
    }

    public Map<String, Integer> countWords(List<String> words) {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : words) counts.merge(word, 1, Integer::sum);
        return counts;
    }

    public List<String> sortedKeys(Map<String, Integer> table) {
        return new ArrayList<>(new TreeSet<>(table.keySet()));
    }

    public Map<String, List<Integer>> dropEmpty(Map<String, List<Integer>> groups) {
        groups.values().removeIf(List::isEmpty);
        return groups;
    }

    public void sortInPlace(List<Integer> numbers) {
        Collections.sort(numbers);
    }

    public void doubleValues(Map<String, Integer> table) {
        table.replaceAll((key, value) -> value * 2);
    }

    public List<Integer> distinct(List<Integer> numbers) {
        return new ArrayList<>(new HashSet<>(numbers));
    }

    public List<List<String>> groupByLength(List<String> words) {
        Map<Integer, List<String>> groups = new HashMap<>();
        for (String word : words) {
            groups.computeIfAbsent(word.length(), length -> new ArrayList<>()).add(word);
        }
        return new ArrayList<>(groups.values());
    }

    public int anyIndex(List<Integer> numbers, int wanted) {
        return numbers.lastIndexOf(wanted);
    }

    public ListNode reverseList(ListNode head) {
        ListNode result = null;
        for (; head != null; head = head.next) result = new ListNode(head.val, result);
        return result;
    }

    public List<Integer> listHeads(List<ListNode> lists) {
        List<Integer> heads = new ArrayList<>();
        for (ListNode head : lists) {
            if (head != null) heads.add(head.val);
        }
        return heads;
    }

    public void incrementList(ListNode head) {
        for (; head != null; head = head.next) head.val++;
    }

    public TreeNode mirror(TreeNode root) {
        return root == null ? null : new TreeNode(root.val, mirror(root.right), mirror(root.left));
    }

    public int depth(int n) {
        return n == 0 ? 0 : 1 + depth(n - 1);
    }

    public int shout(String text) {
        System.out.print(text);
        System.err.print("!");
        return text.length();
    }

    // Level 3

    public int square(int n) {
        return n * n;
    }

    public int itemAt(List<Integer> numbers, int index) {
        return index < numbers.size() ? numbers.get(index) : -1;
    }

    public int survive(int n) {
        return n;
    }

    public int countDown(int n) {
        while (n > 0) n--;
        return 0;
    }

    public int triangle(int n) {
        return n < 1 ? 0 : n + triangle(n - 1);
    }

    public ListNode makeList(int n) {
        ListNode head = null;
        for (int value = n; value > 0; value--) head = new ListNode(value, head);
        return head;
    }

    public TreeNode makeTree(int n) {
        TreeNode root = null;
        for (int value = n; value > 0; value--) root = new TreeNode(value, null, root);
        return root;
    }

    public double mean(List<Double> values) {
        double sum = 0;
        for (double value : values) sum += value;
        if (values.isEmpty()) return 0;
        return sum / values.size();
    }

    public void rotate(List<Integer> numbers) {
        Collections.rotate(numbers, -1);
    }

    public int unfinished(int n) {
        return n;
    }

    public int absent(int n) {
        return n;
    }
}
