// ListNode is provided:
//
// type ListNode struct {
// 	Val  int
// 	Next *ListNode
// }

// TreeNode is provided:
//
// type TreeNode struct {
// 	Val   int
// 	Left  *TreeNode
// 	Right *TreeNode
// }

func runningTotals(nums []int) []int {
	for i := 1; i < len(nums); i++ {
		nums[i] += nums[i-1]
	}
	return nums
}

func repeatWord(word string, times int) []string {
	return strings.Split(strings.Repeat(word+"\n", times), "\n")[:times]
}

func negateAll(nums []int) {
	for i := range nums {
		nums[i] = -nums[i]
	}
}

func prependValue(head *ListNode, val int) *ListNode {
	return &ListNode{Val: val, Next: head}
}

func addRoot(root *TreeNode, val int) *TreeNode {
	return &TreeNode{Val: val, Left: root}
}
