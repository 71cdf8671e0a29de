export class ListNode {
  constructor(
    public val: number = 0,
    public next: ListNode | null = null,
  ) {}
}

export class TreeNode {
  constructor(
    public val: number = 0,
    public left: TreeNode | null = null,
    public right: TreeNode | null = null,
  ) {}
}

export class Sampler {
  private label: string;
  private sum: number;
  private amounts: number[];

  constructor(label: string, start: number) {
    this.label = label;
    this.sum = start;
    this.amounts = [];
  }

  // Level 1

  describe(): string {
    return `${this.label}:${this.sum}`;
  }

  add(amount: number): void {
    this.sum += amount;
    this.amounts.push(amount);
  }

  total(): number {
    return this.sum;
  }

  negate(flag: boolean): boolean {
    return !flag;
  }

  shift(value: number, step: number): number {
    return value + step;
  }

  scale(value: number, factor: number): number {
    return value * factor;
  }

  nextChar(letter: string): string {
    return String.fromCharCode(letter.charCodeAt(0) + 1);
  }

  join(words: string[], separator: string): string {
    return words.join(separator);
  }

  orDefault(value: number | null, fallback: string | null): string | null {
    return value === null ? fallback : String(value);
  }

  use(type: number, default_: number): number {
    return type - default_;
  }

  delete(match: string, range: string): boolean {
    return match === range;
  }

  // Level 2

  history(): number[] {
    return this.amounts;
  }

  evens(numbers: number[]): number[] {
    return numbers.filter((number) => number % 2 === 0);
  }

  transpose(grid: string[][]): string[][] {
    return (grid[0] ?? []).map((_, column) => grid.map((row) => row[column]));
  }

  flipAll(flags: boolean[]): boolean[] {
    return flags.map((flag) => !flag);
  }

  halves(values: number[]): number[] {
    return values.map((value) => value / 2);
  }

  reverseGaps(values: (number | null)[]): (number | null)[] {
    return values.reverse();
  }

  firstItems(numbers: number[], count: number): number[] | undefined {
    return count <= numbers.length ? numbers.slice(0, count) : undefined;
  }

  countWords(words: string[]): Map<string, number> {
    const counts = new Map();
    for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
    return counts;
  }

  sortedKeys(table: Record<string, number>): string[] {
    return Object.keys(table).sort();
  }

  dropEmpty(groups: Record<string, number[]>): Record<string, number[]> {
    return Object.fromEntries(Object.entries(groups).filter(([, group]) => group.length > 0));
  }

  sortInPlace(numbers: number[]): void {
    numbers.sort((a, b) => a - b);
  }

  doubleValues(table: Record<string, number>): void {
    for (const key of Object.keys(table)) table[key] *= 2;
  }

  distinct(numbers: number[]): number[] {
    return [...new Set(numbers)];
  }

  groupByLength(words: string[]): string[][] {
    const lengths = new Set(words.map((word) => word.length));
    return [...lengths].map((length) => words.filter((word) => word.length === length));
  }

  anyIndex(numbers: number[], wanted: number): number {
    return numbers.lastIndexOf(wanted);
  }

  reverseList(head: ListNode | null): ListNode | null {
    let result = null;
    for (let node = head; node; node = node.next) result = new ListNode(node.val, result);
    return result;
  }

  listHeads(lists: (ListNode | null)[]): number[] {
    return lists.flatMap((head) => (head ? [head.val] : []));
  }

  incrementList(head: ListNode | null): void {
    for (let node = head; node; node = node.next) node.val += 1;
  }

  mirror(root: TreeNode | null): TreeNode | null {
    return root && new TreeNode(root.val, this.mirror(root.right), this.mirror(root.left));
  }

  depth(n: number): number {
    return n === 0 ? 0 : 1 + this.depth(n - 1);
  }

  shout(text: string): number {
    process.stdout.write(text);
    process.stderr.write("!");
    return text.length;
  }

  // Level 3

  square(n: number): number {
    return n * n;
  }

  itemAt(numbers: number[], index: number): number {
    return numbers[index] ?? -1;
  }

  survive(n: number): number {
    return n;
  }

  countDown(n: number): number {
    while (n > 0) n -= 1;
    return 0;
  }

  triangle(n: number): number {
    return n < 1 ? 0 : n + this.triangle(n - 1);
  }

  makeList(n: number): ListNode | null {
    let head = null;
    for (let value = n; value > 0; value--) head = new ListNode(value, head);
    return head;
  }

  makeTree(n: number): TreeNode | null {
    let root = null;
    for (let value = n; value > 0; value--) root = new TreeNode(value, null, root);
    return root;
  }

  mean(values: number[]): number {
    return values.reduce((sum, value) => sum + value, 0) / (values.length || 1);
  }

  rotate(numbers: number[]): void {
    numbers.push(...numbers.splice(0, 1));
  }

  unfinished(n: number): number {
    return n;
  }

  absent(n: number): number {
    return n;
  }
}
