package main

import (
	"bufio"
	"fmt"
	"os"
)

// A booking takes its seats from start up to, but not including, end.
type booking struct{ start, end, seats int64 }

// peak returns the most seats in use at once, and the first stretch of time with that many.
func peak(bookings []booking) (seats, from, until int64) {
	panic("not implemented")
}

func main() {
	in := bufio.NewReader(os.Stdin)
	var n int
	fmt.Fscan(in, &n)
	bookings := make([]booking, n)
	for i := range bookings {
		fmt.Fscan(in, &bookings[i].start, &bookings[i].end, &bookings[i].seats)
	}
	fmt.Println(peak(bookings))
}
