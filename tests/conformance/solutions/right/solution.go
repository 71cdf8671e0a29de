package main

import (
	"fmt"
	"os"
	"sort"
	"strings"
)

type ListNode struct {
	Val  int
	Next *ListNode
}

type TreeNode struct {
	Val   int
	Left  *TreeNode
	Right *TreeNode
}

type Sampler struct {
	label   string
	total   int64
	history []int
}

func NewSampler(label string, start int) *Sampler {
	return &Sampler{label: label, total: int64(start)}
}

// Level 1

func (s *Sampler) Describe() string {
	return fmt.Sprintf("%s:%d", s.label, s.total)
}

func (s *Sampler) Add(amount int) {
	s.total += int64(amount)
	s.history = append(s.history, amount)
}

func (s *Sampler) Total() int64 {
	return s.total
}

func (s *Sampler) Negate(flag bool) bool {
	return !flag
}

func (s *Sampler) Shift(value int64, step int) int64 {
	return value + int64(step)
}

func (s *Sampler) Scale(value float64, factor float64) float64 {
	return value * factor
}

func (s *Sampler) NextChar(letter byte) byte {
	return letter + 1
}

func (s *Sampler) Join(words []string, separator byte) string {
	return strings.Join(words, string(separator))
}

func (s *Sampler) OrDefault(value *int, fallback *string) *string {
	if value == nil {
		return fallback
	}
	text := fmt.Sprint(*value)
	return &text
}

func (s *Sampler) Use(type_ int, default_ int) int {
	return type_ - default_
}

func (s *Sampler) Delete(match string, range_ string) bool {
	return match == range_
}

// Level 2

func (s *Sampler) History() []int {
	return s.history
}

func (s *Sampler) Evens(numbers []int) []int {
	var result []int
	for _, number := range numbers {
		if number%2 == 0 {
			result = append(result, number)
		}
	}
	return result
}

func (s *Sampler) Transpose(grid [][]byte) [][]byte {
	var columns [][]byte
	for _, row := range grid {
		for i, letter := range row {
			if i == len(columns) {
				columns = append(columns, nil)
			}
			columns[i] = append(columns[i], letter)
		}
	}
	return columns
}

func (s *Sampler) FlipAll(flags []bool) []bool {
	for i := range flags {
		flags[i] = !flags[i]
	}
	return flags
}

func (s *Sampler) Halves(values []float64) []float64 {
	for i := range values {
		values[i] /= 2
	}
	return values
}

func (s *Sampler) ReverseGaps(values []*int) []*int {
	var result []*int
	for i := range values {
		result = append(result, values[len(values)-1-i])
	}
	return result
}

func (s *Sampler) FirstItems(numbers []int64, count int) *[]int64 {
	if count > len(numbers) {
		return nil
	}
	first := numbers[:count]
	return &first
}

func (s *Sampler) CountWords(words []string) map[string]int {
	counts := map[string]int{}
	for _, word := range words {
		counts[word]++
	}
	return counts
}

func (s *Sampler) SortedKeys(table map[string]int) []string {
	var keys []string
	for key := range table {
		keys = append(keys, key)
	}
	sort.Strings(keys)
	return keys
}

func (s *Sampler) DropEmpty(groups map[string][]int) map[string][]int {
	for key, group := range groups {
		if len(group) == 0 {
			delete(groups, key)
		}
	}
	return groups
}

func (s *Sampler) SortInPlace(numbers []int) {
	sort.Ints(numbers)
}

func (s *Sampler) DoubleValues(table map[string]int) {
	for key := range table {
		table[key] *= 2
	}
}

func (s *Sampler) Distinct(numbers []int) []int {
	var result []int
	seen := map[int]bool{}
	for _, number := range numbers {
		if !seen[number] {
			result = append(result, number)
		}
		seen[number] = true
	}
	return result
}

func (s *Sampler) GroupByLength(words []string) [][]string {
	groups := map[int][]string{}
	for _, word := range words {
		groups[len(word)] = append(groups[len(word)], word)
	}
	var result [][]string
	for _, group := range groups {
		result = append(result, group)
	}
	return result
}

func (s *Sampler) AnyIndex(numbers []int, wanted int) int {
	index := len(numbers) - 1
	for numbers[index] != wanted {
		index--
	}
	return index
}

func (s *Sampler) ReverseList(head *ListNode) *ListNode {
	var result *ListNode
	for ; head != nil; head = head.Next {
		result = &ListNode{head.Val, result}
	}
	return result
}

func (s *Sampler) ListHeads(lists []*ListNode) []int {
	var heads []int
	for _, head := range lists {
		if head != nil {
			heads = append(heads, head.Val)
		}
	}
	return heads
}

func (s *Sampler) IncrementList(head *ListNode) {
	for ; head != nil; head = head.Next {
		head.Val++
	}
}

func (s *Sampler) Mirror(root *TreeNode) *TreeNode {
	if root != nil {
		root.Left, root.Right = s.Mirror(root.Right), s.Mirror(root.Left)
	}
	return root
}

func (s *Sampler) Depth(n int) int {
	if n == 0 {
		return 0
	}
	return 1 + s.Depth(n-1)
}

func (s *Sampler) Shout(text string) int {
	fmt.Print(text)
	fmt.Fprint(os.Stderr, "!")
	return len(text)
}

// Level 3

func (s *Sampler) Square(n int) int {
	return n * n
}

func (s *Sampler) ItemAt(numbers []int, index int) int {
	if index >= len(numbers) {
		return -1
	}
	return numbers[index]
}

func (s *Sampler) Survive(n int) int {
	return n
}

func (s *Sampler) CountDown(n int) int {
	for n > 0 {
		n--
	}
	return 0
}

func (s *Sampler) Triangle(n int) int {
	if n < 1 {
		return 0
	}
	return n + s.Triangle(n-1)
}

func (s *Sampler) MakeList(n int) *ListNode {
	var head *ListNode
	for value := n; value > 0; value-- {
		head = &ListNode{value, head}
	}
	return head
}

func (s *Sampler) MakeTree(n int) *TreeNode {
	var root *TreeNode
	for value := n; value > 0; value-- {
		root = &TreeNode{value, nil, root}
	}
	return root
}

func (s *Sampler) Mean(values []float64) float64 {
	if len(values) == 0 {
		return 0
	}
	sum := 0.0
	for _, value := range values {
		sum += value
	}
	return sum / float64(len(values))
}

func (s *Sampler) Rotate(numbers []int) {
	for i := 1; i < len(numbers); i++ {
		numbers[i-1], numbers[i] = numbers[i], numbers[i-1]
	}
}

func (s *Sampler) Unfinished(n int) int {
	return n
}

func (s *Sampler) Absent(n int) int {
	return n
}
