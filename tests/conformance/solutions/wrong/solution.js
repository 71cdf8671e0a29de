class ListNode {
  constructor(val = 0, next = null) {
    this.val = val;
    this.next = next;
  }
}

class TreeNode {
  constructor(val = 0, left = null, right = null) {
    this.val = val;
    this.left = left;
    this.right = right;
  }
}

class Sampler {
  constructor(label, start) {
    this.label = label;
    this.sum = start;
    this.amounts = [];
  }

  // Level 1

  describe() {
    return `${this.label}:${this.sum}`;
  }

  add(amount) {
    this.sum += amount;
    this.amounts.push(amount);
  }

  total() {
    return this.sum;
  }

  negate(flag) {
    return !flag;
  }

  shift(value, step) {
    return value + step;
  }

  scale(value, factor) {
    return value * factor;
  }

  nextChar(letter) {
    return String.fromCharCode(letter.charCodeAt(0) + 1);
  }

  join(words, separator) {
    return words.join(separator);
  }

  orDefault(value, fallback) {
    return value === null ? fallback : String(value);
  }

  use(type, default_) {
    return type - default_;
  }

  delete(match, range) {
    return match === range;
  }

  // Level 2

  history() {
    return this.amounts;
  }

  evens(numbers) {
    return numbers.filter((number) => number % 2 === 0);
  }

  transpose(grid) {
    return (grid[0] ?? []).map((_, column) => grid.map((row) => row[column]));
  }

  flipAll(flags) {
    return flags.map((flag) => !flag);
  }

  halves(values) {
    return values.map((value) => value / 2);
  }

  reverseGaps(values) {
    return values.reverse();
  }

  firstItems(numbers, count) {
    return count <= numbers.length ? numbers.slice(0, count) : undefined;
  }

  countWords(words) {
    const counts = new Map();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    return counts;
  }

  sortedKeys(table) {
    return Object.keys(table).sort();
  }

  dropEmpty(groups) {
    return Object.fromEntries(Object.entries(groups).filter(([, group]) => group.length > 0));
  }

  sortInPlace(numbers) {
    numbers.sort((a, b) => a - b);
  }

  doubleValues(table) {
    for (const key of Object.keys(table)) table[key] *= 2;
  }

  distinct(numbers) {
    return [...new Set(numbers)];
  }

  groupByLength(words) {
    const lengths = new Set(words.map((word) => word.length));
    return [...lengths].map((length) => words.filter((word) => word.length === length));
  }

  anyIndex(numbers, wanted) {
    return numbers.lastIndexOf(wanted);
  }

  reverseList(head) {
    let result = null;
    for (let node = head; node; node = node.next) result = new ListNode(node.val, result);
    return result;
  }

  listHeads(lists) {
    return lists.flatMap((head) => (head ? [head.val] : []));
  }

  incrementList(head) {
    for (let node = head; node; node = node.next) node.val += 1;
  }

  mirror(root) {
    return root && new TreeNode(root.val, this.mirror(root.right), this.mirror(root.left));
  }

  depth(n) {
    return n === 0 ? 0 : 1 + this.depth(n - 1);
  }

  shout(text) {
    process.stdout.write(text);
    process.stderr.write("!");
    return text.length;
  }

  // Level 3

  square(n) {
    return n + n;
  }

  itemAt(numbers, index) {
    return numbers[index].valueOf();
  }

  survive(n) {
    if (n < 0) process.exit(3);
    return n;
  }

  countDown(n) {
    while (n !== 0) n -= 1;
    return 0;
  }

  triangle(n) {
    return n === 0 ? 0 : n + this.triangle(n - 1);
  }

  makeList(n) {
    let head = null;
    for (let value = n; value > 0; value--) head = new ListNode(value, head);
    if (n === 3) head.next.next.next = head;
    return head;
  }

  makeTree(n) {
    let root = null;
    for (let value = n; value > 0; value--) root = new TreeNode(value, null, root);
    if (n === 3) root.right.right.left = root;
    return root;
  }

  mean(values) {
    return values.reduce((sum, value) => sum + value, 0) / values.length;
  }

  rotate(numbers) {
    numbers.reverse();
  }

  unfinished(n) {
    throw new Error("Not implemented");
  }
}
