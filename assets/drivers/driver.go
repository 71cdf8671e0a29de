// Package driver is the Go driver for calls mode: see docs/drivers.md. Generated code registers the
// solution's functions, and reflection fits the arguments to them. It does without fmt and
// encoding/json, which would make every link slower.
package driver

import (
	"io/ioutil"
	"math"
	"os"
	"reflect"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"
	"time"
	"unsafe"
)

// What a method's result is, unless it is the index of a parameter that changes in place.
const (
	Nothing  = -2
	Returned = -1
)

// How many times a result may repeat nodes that it shares.
const maxSharedNodes = 1000000

type method struct {
	function  reflect.Value // Not valid if the solution lacks the method.
	signature string
	result    int
	hasChars  bool // Whether bytes and runes in the result are characters.
}

// The driver panics with these: the arguments do not fit, or the result has no JSON form.
type (
	mismatch   struct{}
	unwritable string
)

var (
	constructor method
	methods     []method
	object      reflect.Value
	pipe        = os.NewFile(3, "report")
	output      = os.Stdout
)

// Constructor registers the function that makes the object.
func Constructor(function interface{}, signature string) {
	constructor = method{reflect.ValueOf(function), signature, Nothing, false}
}

// Method registers the next method of the interface. Its function is nil if the solution lacks it.
func Method(function interface{}, signature string, result int, hasChars bool) {
	methods = append(methods, method{reflect.ValueOf(function), signature, result, hasChars})
}

// FailToLoad reports that the solution does not fit the interface.
func FailToLoad(message string) {
	pipe.WriteString(`load {"message":` + quote(message) + "}\n")
}

// Run makes the calls of every case.
func Run(stackBytes int) {
	debug.SetMaxStack(stackBytes)
	cases, _ := ioutil.ReadFile(".greenroom/calls.jsonl")
	for _, line := range strings.Split(string(cases), "\n") {
		if line == "" {
			continue
		}
		input := &reader{line}
		report("case")
		input.require("[")
		for input.nextItem("]") && call(input) {
		}
	}
	pipe.WriteString("end\n")
}

// report marks the end of what has been printed so far, and then writes a line.
func report(line string) {
	output.WriteString("\x1e\x1f")
	pipe.WriteString(line + "\n")
}

func reportError(mark, message, frames string) {
	report(mark + ` {"message":` + quote(message) + `,"frames":[` + frames + "]}")
}

// call makes the next call, and says whether the case can go on.
func call(input *reader) (goesOn bool) {
	input.require("[")
	index, _ := strconv.Atoi(input.word())
	target := &constructor
	if index >= 0 {
		target = &methods[index]
	}
	if !target.function.IsValid() {
		reportError("?", "The solution lacks this method. Expected: "+target.signature, "")
		return false
	}
	var nanoseconds string
	defer func() {
		switch problem := recover().(type) {
		case unwritable:
			report("~ " + nanoseconds + " " + quote(string(problem)))
			goesOn = true
		case mismatch:
			reportError("!", "The signature does not fit. Expected: "+target.signature, "")
		default:
			if !goesOn {
				reportPanic(problem)
			}
		}
	}()

	kind := target.function.Type()
	var arguments []reflect.Value
	if index >= 0 && object.IsValid() {
		if object.Type() != kind.In(0) {
			target = &constructor
			panic(mismatch{})
		}
		arguments = append(arguments, object)
	}
	first := len(arguments)
	for len(arguments) < kind.NumIn() {
		input.require(",")
		arguments = append(arguments, reflect.New(kind.In(len(arguments))).Elem())
		input.read(arguments[len(arguments)-1])
	}
	input.require("]")
	invoke := target.function.Call
	if kind.IsVariadic() {
		invoke = target.function.CallSlice
	}
	started := time.Now()
	results := invoke(arguments)
	nanoseconds = strconv.FormatInt(time.Since(started).Nanoseconds(), 10)

	var result reflect.Value
	switch {
	case index < 0:
		object = pointerTo(resultOf(results))
	case target.result == Returned:
		result = resultOf(results)
	case target.result >= 0:
		result = arguments[first+target.result]
	}
	answer := writer{hasChars: target.hasChars}
	answer.write(result, 0)
	report("= " + nanoseconds + " " + string(answer.text))
	return true
}

// resultOf takes a value, or a value with a bool or an error that says whether it is there.
func resultOf(results []reflect.Value) reflect.Value {
	if len(results) == 0 {
		return reflect.Value{}
	}
	if len(results) > 1 {
		switch last := results[len(results)-1].Interface().(type) {
		case nil:
		case error:
			return reflect.Value{}
		case bool:
			if !last {
				return reflect.Value{}
			}
		default:
			panic(mismatch{})
		}
	}
	return results[0]
}

func pointerTo(value reflect.Value) reflect.Value {
	if value.Kind() == reflect.Interface {
		value = value.Elem()
	}
	if !value.IsValid() {
		panic(mismatch{})
	}
	if value.Kind() == reflect.Ptr {
		return value
	}
	pointer := reflect.New(value.Type())
	pointer.Elem().Set(value)
	return pointer
}

// reportPanic must be called while the panic's stack is still there.
func reportPanic(problem interface{}) {
	var message string
	switch value := problem.(type) {
	case nil:
		message = "nil"
	case string:
		message = value
	case error:
		message = value.Error()
	case int:
		message = strconv.Itoa(value)
	default:
		message = "a value of type " + reflect.TypeOf(value).String()
	}
	var places []string
	counters := make([]uintptr, 64)
	frames := runtime.CallersFrames(counters[:runtime.Callers(0, counters)])
	for more := true; more; {
		var frame runtime.Frame
		frame, more = frames.Next()
		name := strings.TrimPrefix(frame.Function, "main.")
		if name != frame.Function && strings.HasSuffix(frame.File, ".go") {
			file := quote(strings.TrimPrefix(frame.File, "./"))
			place := "[" + file + "," + strconv.Itoa(frame.Line) + "," + quote(name) + "]"
			places = append([]string{place}, places...)
		}
	}
	mark := "!"
	if strings.EqualFold(message, "not implemented") {
		mark = "?"
	}
	reportError(mark, "panic: "+message, strings.Join(places, ","))
}

// nodeFields gives the indexes of a node's value and links, or nil if kind is not a node's pointer.
func nodeFields(kind reflect.Type) []int {
	if kind.Kind() != reflect.Ptr || kind.Elem().Kind() != reflect.Struct {
		return nil
	}
	indexes := map[string]int{}
	for index := 0; index < kind.Elem().NumField(); index++ {
		indexes[strings.ToLower(kind.Elem().Field(index).Name)] = index
	}
	value, hasValue := indexes["val"]
	if left, isTree := indexes["left"]; hasValue && isTree {
		return []int{value, left, indexes["right"]}
	}
	if next, isList := indexes["next"]; hasValue && isList {
		return []int{value, next}
	}
	return nil
}

// field gives a node's field in a form that can be set even if it is not exported.
func field(node reflect.Value, index int) reflect.Value {
	value := node.Elem().Field(index)
	return reflect.NewAt(value.Type(), unsafe.Pointer(value.UnsafeAddr())).Elem()
}

// reader holds the JSON of a case that has not been read yet.
type reader struct{ rest string }

func (r *reader) take(token string) bool {
	found := strings.HasPrefix(r.rest, token)
	if found {
		r.rest = r.rest[len(token):]
	}
	return found
}

func (r *reader) require(token string) {
	if !r.take(token) {
		panic(mismatch{})
	}
}

func (r *reader) nextItem(closing string) bool {
	return r.take(",") || !r.take(closing)
}

// word takes a number, true or false.
func (r *reader) word() string {
	word := r.rest[:strings.IndexAny(r.rest, ",]}")]
	r.rest = r.rest[len(word):]
	return word
}

func (r *reader) text() string {
	var text strings.Builder
	for r.require(`"`); !r.take(`"`); {
		character, _, rest, err := strconv.UnquoteChar(r.rest, '"')
		check(err)
		text.WriteRune(character)
		r.rest = rest
	}
	return text.String()
}

// integer takes a number, or the code of a character if isChar allows one.
func (r *reader) integer(isChar bool) int64 {
	if isChar && r.rest[0] == '"' {
		text := r.text()
		if len(text) != 1 {
			panic(mismatch{})
		}
		return int64(text[0])
	}
	number, err := strconv.ParseInt(r.word(), 10, 64)
	check(err)
	return number
}

func check(err error) {
	if err != nil {
		panic(mismatch{})
	}
}

// read sets target, which is zero, to the next value.
func (r *reader) read(target reflect.Value) {
	kind := target.Type()
	switch target.Kind() {
	case reflect.Bool:
		if target.SetBool(r.take("true")); !target.Bool() {
			r.require("false")
		}
	case reflect.Int, reflect.Int16, reflect.Int32, reflect.Int64:
		target.SetInt(r.integer(target.Kind() == reflect.Int32))
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		target.SetUint(uint64(r.integer(target.Kind() == reflect.Uint8)))
	case reflect.Float32, reflect.Float64:
		number, err := strconv.ParseFloat(r.word(), 64)
		check(err)
		target.SetFloat(number)
	case reflect.String:
		target.SetString(r.text())
	case reflect.Slice:
		if r.take("null") {
			return
		}
		items, count := reflect.MakeSlice(kind, 4, 4), 0
		for r.require("["); r.nextItem("]"); count++ {
			if count == items.Len() {
				items = reflect.AppendSlice(items, reflect.MakeSlice(kind, count, count))
			}
			r.read(items.Index(count))
		}
		target.Set(items.Slice3(0, count, count))
	case reflect.Map:
		if r.take("null") {
			return
		}
		target.Set(reflect.MakeMap(kind))
		for r.require("{"); r.nextItem("}"); {
			key, value := reflect.New(kind.Key()).Elem(), reflect.New(kind.Elem()).Elem()
			r.read(key)
			r.require(":")
			r.read(value)
			target.SetMapIndex(key, value)
		}
	case reflect.Ptr:
		if fields := nodeFields(kind); fields != nil {
			r.readNodes(target, fields)
		} else if !r.take("null") {
			target.Set(reflect.New(kind.Elem()))
			r.read(target.Elem())
		}
	default:
		panic(mismatch{})
	}
}

func (r *reader) readNodes(first reflect.Value, fields []int) {
	places := []reflect.Value{first}
	for r.require("["); r.nextItem("]"); places = places[1:] {
		if r.take("null") {
			continue
		}
		node := reflect.New(first.Type().Elem())
		places[0].Set(node)
		r.read(field(node, fields[0]))
		for _, link := range fields[1:] {
			places = append(places, field(node, link))
		}
	}
}

type writer struct {
	text     []byte
	hasChars bool
}

func (w *writer) emit(json string) {
	w.text = append(w.text, json...)
}

func (w *writer) separate() {
	if last := w.text[len(w.text)-1]; last != '[' && last != '{' {
		w.emit(",")
	}
}

func (w *writer) write(value reflect.Value, depth int) {
	if depth > 64 {
		panic(unwritable("a value that contains itself"))
	}
	switch kind := value.Kind(); kind {
	case reflect.Invalid:
		w.emit("null")
	case reflect.Bool:
		w.text = strconv.AppendBool(w.text, value.Bool())
	case reflect.Int, reflect.Int8, reflect.Int16, reflect.Int32, reflect.Int64:
		if w.hasChars && kind == reflect.Int32 {
			w.emit(quote(string(rune(value.Int()))))
		} else {
			w.text = strconv.AppendInt(w.text, value.Int(), 10)
		}
	case reflect.Uint, reflect.Uint8, reflect.Uint16, reflect.Uint32, reflect.Uint64:
		if w.hasChars && kind == reflect.Uint8 {
			w.emit(quote(string(rune(value.Uint()))))
		} else {
			w.text = strconv.AppendUint(w.text, value.Uint(), 10)
		}
	case reflect.Float32, reflect.Float64:
		w.emit(formatFloat(value.Float()))
	case reflect.String:
		w.emit(quote(value.String()))
	case reflect.Slice, reflect.Array:
		w.emit("[")
		for index := 0; index < value.Len(); index++ {
			w.separate()
			w.write(value.Index(index), depth+1)
		}
		w.emit("]")
	case reflect.Map:
		if value.Type().Key().Kind() != reflect.String {
			panic(unwritable("a map whose keys are not strings"))
		}
		w.emit("{")
		for entries := value.MapRange(); entries.Next(); {
			w.separate()
			w.emit(quote(entries.Key().String()) + ":")
			w.write(entries.Value(), depth+1)
		}
		w.emit("}")
	case reflect.Ptr, reflect.Interface:
		if fields := nodeFields(value.Type()); fields != nil {
			w.writeNodes(value, fields)
		} else {
			w.write(value.Elem(), depth+1)
		}
	default:
		panic(unwritable("a value of type " + value.Type().String()))
	}
}

// writeNodes writes level by level. More levels than distinct nodes can only come from a cycle.
func (w *writer) writeNodes(first reflect.Value, fields []int) {
	isTree := len(fields) == 3
	seen, written := map[uintptr]bool{}, 0
	level := []reflect.Value{first}
	w.emit("[")
	for depth := 0; !first.IsNil() && len(level) > 0; depth++ {
		if depth > len(seen) && isTree {
			panic(unwritable("a tree with a cycle"))
		} else if depth > len(seen) {
			panic(unwritable("a linked list with a cycle"))
		}
		var next []reflect.Value
		for _, node := range level {
			if node.IsNil() {
				if isTree {
					w.emit(",null")
				}
				continue
			}
			seen[node.Pointer()] = true
			if written++; written > len(seen)+maxSharedNodes {
				panic(unwritable("a tree with a cycle, or with too many shared nodes"))
			}
			w.separate()
			w.write(node.Elem().Field(fields[0]), 0)
			for _, link := range fields[1:] {
				next = append(next, node.Elem().Field(link))
			}
		}
		level = next
	}
	w.emit("]")
}

func formatFloat(number float64) string {
	switch {
	case math.IsInf(number, 1):
		return "Infinity"
	case math.IsInf(number, -1):
		return "-Infinity"
	}
	text := strconv.FormatFloat(number, 'g', -1, 64)
	if !strings.ContainsAny(text, ".eN") {
		text += ".0"
	}
	return text
}

func quote(text string) string {
	const digits = "0123456789abcdef"
	var json strings.Builder
	json.WriteByte('"')
	for _, character := range text {
		if character < ' ' {
			json.WriteString(`\u00`)
			json.WriteByte(digits[character>>4])
			json.WriteByte(digits[character&15])
			continue
		}
		if character == '"' || character == '\\' {
			json.WriteByte('\\')
		}
		json.WriteRune(character)
	}
	json.WriteByte('"')
	return json.String()
}
