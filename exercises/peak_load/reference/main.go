package main

import (
	"bufio"
	"fmt"
	"os"
	"sort"
)

// A booking takes its seats from start up to, but not including, end.
type booking struct{ start, end, seats int64 }

// peak returns the most seats in use at once, and the first stretch of time with that many.
func peak(bookings []booking) (seats, from, until int64) {
	// Summing the changes of each moment settles the order of arrivals and departures.
	changes := map[int64]int64{}
	for _, b := range bookings {
		changes[b.start] += b.seats
		changes[b.end] -= b.seats
	}
	var times []int64
	for time, change := range changes {
		if change != 0 {
			times = append(times, time)
		}
	}
	sort.Slice(times, func(i, j int) bool { return times[i] < times[j] })

	var load int64
	for i, time := range times {
		load += changes[time]
		if load > seats {
			seats, from, until = load, time, times[i+1]
		}
	}
	return seats, from, until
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
