#!/usr/bin/env bash
# Shows whether a Judge0 host can run each kind of exercise, by giving it one right solution of each.
# usage: JUDGE0_URL=... [JUDGE0_TOKEN=...] smoke.sh [KIND...]
set -euo pipefail
: "${JUDGE0_URL:?set JUDGE0_URL to the host to try}"
export USE_MOCK_RUNNER=false
workspace=$(mktemp -d)
trap 'rm -rf "$workspace"' EXIT

put() {
  mkdir -p "$(dirname "$exercise/$1")"
  printf '%b\n' "$2" >"$exercise/$1"
}

# Writes an exercise whose one test expects the answer 42.
write() {
  put README.md "# $1"
  case $1 in
    io)
      put exercise.toml "mode = 'io'"
      put solution.py 'print(2 * int(input()))'
      put tests/public/1.in 21
      put tests/public/1.ans 42 ;;
    unittest | pytest)
      put exercise.toml "framework = '$1'"
      put solution.py 'answer = 42'
      put tests/public/test_level_1.py 'import unittest, solution\nclass T(unittest.TestCase):
    def test_answer(self): self.assertEqual(solution.answer, 42)' ;;
    javascript | typescript)
      ending=${1:0:1}s
      put exercise.toml "language = '$1'"
      put "solution.$ending" 'exports.answer = 42;'
      put "tests/public/level_1.test.$ending" \
        "test('answer', () => expect(require('./solution').answer).toBe(42));" ;;
    php)
      put exercise.toml "language = 'php'"
      put solution.php '<?php const ANSWER = 42;'
      put tests/public/Level1Test.php '<?php class Level1Test extends PHPUnit\\Framework\\TestCase {
    function testAnswer() { self::assertSame(42, ANSWER); } }' ;;
    java)
      put exercise.toml "language = 'java'"
      put Solution.java 'class Solution { static int answer = 42; }'
      put tests/public/Level1Test.java 'import org.junit.jupiter.api.*;
class Level1Test { @Test void answer() { Assertions.assertEquals(42, Solution.answer); } }' ;;
    cpp)
      put exercise.toml "language = 'cpp'"
      put solution.cpp 'int answer = 42;'
      put tests/public/level_1_test.cpp '#include <gtest/gtest.h>
extern int answer; TEST(T, answer) { EXPECT_EQ(answer, 42); }' ;;
    *)
      echo "there is no kind $1" >&2
      exit 2 ;;
  esac
}

[ $# -gt 0 ] || set -- io unittest pytest javascript typescript php java cpp
status=0
for kind in "$@"; do
  exercise=$workspace/exercises/$kind
  write "$kind"
  if said=$("${GREENROOM:-greenroom}" --workspace "$workspace" run "$kind" --timeout 60 2>&1); then
    echo "ok      $kind"
  else
    printf 'FAILED  %s\n%s\n' "$kind" "$said"
    status=1
  fi
done
exit $status
