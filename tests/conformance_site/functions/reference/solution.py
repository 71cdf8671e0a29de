# Definition for singly-linked list.
# class ListNode:
#     def __init__(self, val=0, next=None):
#         self.val = val
#         self.next = next
# Definition for a binary tree node.
# class TreeNode:
#     def __init__(self, val=0, left=None, right=None):
#         self.val = val
#         self.left = left
#         self.right = right
class Solution:
    def runningTotals(self, nums: List[int]) -> List[int]:
        return list(accumulate(nums))

    def repeatWord(self, word: str, times: int) -> List[str]:
        return [word] * times

    def negateAll(self, nums: List[int]) -> None:
        nums[:] = [-num for num in nums]

    def prependValue(self, head: Optional[ListNode], val: int) -> Optional[ListNode]:
        return ListNode(val, head)

    def addRoot(self, root: Optional[TreeNode], val: int) -> Optional[TreeNode]:
        return TreeNode(val, root)
