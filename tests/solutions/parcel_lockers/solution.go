package main

import (
	"fmt"
	"math"
	"sort"
)

const never = math.MaxInt

type locker struct {
	id             string
	size, deposits int
	occupied       bool
}

type stay struct {
	parcelID                   string
	locker                     *locker
	size, start, deadline, end int
}

type ParcelLockers struct {
	clock   int
	lockers map[string]*locker
	current map[string]*stay
	stays   []*stay
}

func NewParcelLockers() *ParcelLockers {
	return &ParcelLockers{lockers: map[string]*locker{}, current: map[string]*stay{}}
}

// Level 1

func (p *ParcelLockers) AddLocker(lockerID string, size int) bool {
	if size < 1 || p.lockers[lockerID] != nil {
		return false
	}
	p.lockers[lockerID] = &locker{id: lockerID, size: size}
	return true
}

func (p *ParcelLockers) Deposit(parcelID string, size int) *string {
	return p.DepositUntil(parcelID, size, never)
}

func (p *ParcelLockers) Collect(parcelID string) *string {
	s := p.current[parcelID]
	if s == nil {
		return nil
	}
	p.endStay(s, p.clock)
	return ptr(s.locker.id)
}

func (p *ParcelLockers) Locate(parcelID string) *string {
	if s := p.current[parcelID]; s != nil {
		return ptr(s.locker.id)
	}
	return nil
}

// Level 2

func (p *ParcelLockers) BusiestLockers(n int) []string {
	var top []string
	for i, l := range sortedBy(p.lockers, func(l *locker) int { return -l.deposits }) {
		if i < n {
			top = append(top, fmt.Sprintf("%s(%d)", l.id, l.deposits))
		}
	}
	return top
}

func (p *ParcelLockers) FreeLockers(size int) []string {
	if size < 1 {
		return nil
	}
	var free []string
	for _, l := range sortedBy(p.lockers, func(l *locker) int { return l.size }) {
		if !l.occupied && l.size >= size {
			free = append(free, l.id)
		}
	}
	return free
}

func (p *ParcelLockers) WastedSpace() int {
	wasted := 0
	for _, s := range p.current {
		wasted += s.locker.size - s.size
	}
	return wasted
}

// Level 3

func (p *ParcelLockers) DepositUntil(parcelID string, size int, deadline int) *string {
	free := p.FreeLockers(size)
	if len(free) == 0 || deadline <= p.clock || p.current[parcelID] != nil {
		return nil
	}
	l := p.lockers[free[0]]
	l.occupied = true
	l.deposits++
	s := &stay{parcelID: parcelID, locker: l, size: size, start: p.clock, deadline: deadline, end: never}
	p.current[parcelID] = s
	p.stays = append(p.stays, s)
	return ptr(l.id)
}

func (p *ParcelLockers) Extend(parcelID string, minutes int) *int {
	s := p.current[parcelID]
	if minutes < 1 || s == nil || s.deadline == never {
		return nil
	}
	s.deadline += minutes
	return ptr(s.deadline)
}

func (p *ParcelLockers) AdvanceTo(timestamp int) []string {
	if timestamp <= p.clock {
		return nil
	}
	p.clock = timestamp
	var expired []string
	for _, s := range sortedBy(p.current, func(s *stay) int { return s.deadline }) {
		if s.deadline <= timestamp {
			p.endStay(s, s.deadline)
			expired = append(expired, s.parcelID)
		}
	}
	return expired
}

// Level 4

func (p *ParcelLockers) History(parcelID string) []string {
	var events []string
	for _, s := range p.stays {
		if s.parcelID != parcelID {
			continue
		}
		events = append(events, fmt.Sprintf("in:%s@%d", s.locker.id, s.start))
		if s.end != never {
			kind := "out"
			if s.end == s.deadline {
				kind = "expired"
			}
			events = append(events, fmt.Sprintf("%s:%s@%d", kind, s.locker.id, s.end))
		}
	}
	return events
}

func (p *ParcelLockers) ParcelAt(lockerID string, timestamp int) *string {
	if timestamp > p.clock {
		return nil
	}
	for _, s := range p.stays {
		if s.locker.id == lockerID && s.start <= timestamp && timestamp < s.end {
			return ptr(s.parcelID)
		}
	}
	return nil
}

func (p *ParcelLockers) endStay(s *stay, time int) {
	s.end = time
	s.locker.occupied = false
	delete(p.current, s.parcelID)
}

// sortedBy returns the map's values by rising rank, with ties in id order.
func sortedBy[T any](byID map[string]T, rank func(T) int) []T {
	var ids []string
	for id := range byID {
		ids = append(ids, id)
	}
	sort.Strings(ids)
	var values []T
	for _, id := range ids {
		values = append(values, byID[id])
	}
	sort.SliceStable(values, func(i, j int) bool { return rank(values[i]) < rank(values[j]) })
	return values
}

func ptr[T any](value T) *T {
	return &value
}
