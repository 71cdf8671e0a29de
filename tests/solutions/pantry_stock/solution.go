package main

import (
	"fmt"
	"sort"
)

// noDish marks units taken by Use. Real names are never empty.
const noDish = ""

type counts map[string]int64

// ranked returns the positive counts as "name(count)", highest first, with ties in name order.
func (c counts) ranked() []string {
	var names []string
	for name, count := range c {
		if count > 0 {
			names = append(names, name)
		}
	}
	sort.Strings(names)
	sort.SliceStable(names, func(i, j int) bool { return c[names[i]] > c[names[j]] })
	var labels []string
	for _, name := range names {
		labels = append(labels, fmt.Sprintf("%s(%d)", name, c[name]))
	}
	return labels
}

type batch struct {
	id, item  string
	left      int64
	expiresAt int
	recalled  bool
	dishes    counts
}

type change struct {
	units int64
	time  int
}

type Pantry struct {
	clock         int
	stocks, usage counts
	byID          map[string]*batch
	byItem        map[string][]*batch // In the order of use.
	changes       map[string][]change
}

func NewPantry() *Pantry {
	return &Pantry{
		stocks:  counts{},
		usage:   counts{},
		byID:    map[string]*batch{},
		byItem:  map[string][]*batch{},
		changes: map[string][]change{},
	}
}

// Level 1

func (p *Pantry) Add(item string, amount int64) *int64 {
	if amount < 1 {
		return nil
	}
	p.record(item, amount, p.clock)
	return ptr(p.Stock(item))
}

func (p *Pantry) Use(item string, amount int64) *int64 {
	if amount < 1 || amount > p.Stock(item) {
		return nil
	}
	p.take(item, amount, noDish)
	return ptr(p.Stock(item))
}

func (p *Pantry) Stock(item string) int64 {
	return p.stocks[item]
}

// Level 2

func (p *Pantry) Cook(dish string, items []string, amounts []int64) bool {
	if len(items) == 0 || len(items) != len(amounts) {
		return false
	}
	needed := counts{}
	for i, item := range items {
		needed[item] += amounts[i]
		if amounts[i] < 1 || needed[item] > p.Stock(item) {
			return false
		}
	}
	for item, amount := range needed {
		p.take(item, amount, dish)
	}
	return true
}

func (p *Pantry) MostUsed(n int) []string {
	if n < 1 {
		return nil
	}
	top := p.usage.ranked()
	if len(top) > n {
		top = top[:n]
	}
	return top
}

func (p *Pantry) ShoppingList(target int64) []string {
	missing := counts{}
	for item, stock := range p.stocks {
		missing[item] = target - stock
	}
	return missing.ranked()
}

// Level 3

func (p *Pantry) AddBatch(batchID string, item string, amount int64, expiresAt int) bool {
	if amount < 1 || expiresAt <= p.clock || p.byID[batchID] != nil {
		return false
	}
	b := &batch{id: batchID, item: item, left: amount, expiresAt: expiresAt, dishes: counts{}}
	queue := append(p.byItem[item], b)
	sort.SliceStable(queue, func(i, j int) bool { return queue[i].expiresAt < queue[j].expiresAt })
	p.byID[batchID] = b
	p.byItem[item] = queue
	p.record(item, amount, p.clock)
	return true
}

func (p *Pantry) AdvanceTo(time int) *int64 {
	if time < p.clock {
		return nil
	}
	p.clock = time
	var thrown int64
	for _, b := range p.byID {
		if b.left > 0 && b.expiresAt <= time {
			thrown += p.discard(b, b.expiresAt)
		}
	}
	return &thrown
}

func (p *Pantry) Batches(item string) []string {
	var labels []string
	for _, b := range p.byItem[item] {
		if b.left > 0 {
			labels = append(labels, fmt.Sprintf("%s(%d)", b.id, b.left))
		}
	}
	return labels
}

// Level 4

func (p *Pantry) StockAt(item string, time int) *int64 {
	if time < 0 || time > p.clock {
		return nil
	}
	var stock int64
	for _, c := range p.changes[item] {
		if c.time <= time {
			stock += c.units
		}
	}
	return &stock
}

func (p *Pantry) Recall(batchID string) *int64 {
	b := p.byID[batchID]
	if b == nil || b.recalled {
		return nil
	}
	b.recalled = true
	return ptr(p.discard(b, p.clock))
}

func (p *Pantry) DishesUsing(batchID string) []string {
	if b := p.byID[batchID]; b != nil {
		return b.dishes.ranked()
	}
	return nil
}

func (p *Pantry) record(item string, units int64, time int) {
	p.stocks[item] += units
	p.changes[item] = append(p.changes[item], change{units, time})
}

func (p *Pantry) take(item string, amount int64, dish string) {
	p.record(item, -amount, p.clock)
	p.usage[item] += amount
	for _, b := range p.byItem[item] {
		taken := b.left
		if amount < taken {
			taken = amount
		}
		b.left -= taken
		amount -= taken
		if dish != noDish {
			b.dishes[dish] += taken
		}
	}
}

func (p *Pantry) discard(b *batch, time int) int64 {
	units := b.left
	b.left = 0
	p.record(b.item, -units, time)
	return units
}

func ptr[T any](value T) *T {
	return &value
}
