<?php

// Makes the calls of each case on a PHP solution. See docs/drivers.md.
// It has a namespace and no global variables, so that the solution can use any name.

namespace Greenroom;

use Closure;
use Exception;
use ParseError;
use ReflectionClass;
use ReflectionFunction;
use ReflectionMethod;
use stdClass;
use Throwable;
use TypeError;

const END_OF_PRINTS = "\x1e\x1f";
const MAX_DEPTH = 30;
const MAX_FRAMES = 40;
const MAX_REPEATED_NODES = 1_000_000;
const JSON_FLAGS = JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_PRESERVE_ZERO_FRACTION;

/** The solution lacks a class or a method. */
final class Missing extends Exception
{
}

/** A signature does not fit the interface. */
final class Mismatch extends Exception
{
}

/** A result has no form in JSON. The message says what it is. */
final class Unwritable extends Exception
{
}

/** For a solution that has no such class of its own. */
class ListNode
{
    public function __construct(public $val = 0, public $next = null)
    {
    }
}

/** For a solution that has no such class of its own. */
class TreeNode
{
    public function __construct(public $val = 0, public $left = null, public $right = null)
    {
    }
}

/** The type of the items of a list or dict; empty for any other type. */
function itemType(string $type): string
{
    return preg_match('/^(?:list\[|dict\[str, )(.*)\]/', $type, $match) ? $match[1] : '';
}

/** Finds one of the solution's classes or functions, in whatever namespace. */
function findName(array $declared, string $name): ?string
{
    foreach ($declared as $full) {
        $parts = explode('\\', $full);
        if ($parts[0] !== __NAMESPACE__ && strcasecmp(end($parts), $name) === 0) {
            return $full;
        }
    }
    return null;
}

function findClass(string $name): ?string
{
    $isOwn = fn ($class) => (new ReflectionClass($class))->isUserDefined();
    return findName(array_filter(get_declared_classes(), $isOwn), $name);
}

/** Turns decoded JSON into arguments. */
final class Arguments
{
    private string $listClass;
    private string $treeClass;

    public function __construct()
    {
        // PHP does not autoload a class to check a parameter's type, so that is done now.
        array_map('class_exists', ['ListNode', 'TreeNode']);
        $this->listClass = findClass('ListNode') ?? ListNode::class;
        $this->treeClass = findClass('TreeNode') ?? TreeNode::class;
    }

    public function build(mixed $value, string $type): mixed
    {
        return match (true) {
            $value === null || !str_contains($type, 'Node') => $value,
            $type === 'ListNode' => $this->buildList($value),
            $type === 'TreeNode' => $this->buildTree($value),
            default => array_map(fn ($item) => $this->build($item, itemType($type)), $value),
        };
    }

    private function buildList(array $values): ?object
    {
        $head = null;
        foreach (array_reverse($values) as $value) {
            $node = new $this->listClass($value);
            $node->next = $head;
            $head = $node;
        }
        return $head;
    }

    private function buildTree(array $values): ?object
    {
        $all = array_map(fn ($it) => $it === null ? null : new $this->treeClass($it), $values);
        $child = 1;
        foreach (array_filter($all) as $node) {
            $node->left = $all[$child++] ?? null;
            $node->right = $all[$child++] ?? null;
        }
        return $all[0] ?? null;
    }
}

/** Writes a value as what it is. `$type` says where nodes are, and which arrays are dicts. */
function toJson(mixed $value, string $type, int $depth = 0): string
{
    if (is_float($value) && !is_finite($value)) {
        return is_nan($value) ? 'NaN' : ($value > 0 ? 'Infinity' : '-Infinity');
    }
    if ($value === null || is_scalar($value)) {
        $json = json_encode($value, JSON_FLAGS);
        return $json === false ? throw new Unwritable('a string that is not UTF-8') : $json;
    }
    if ($depth > MAX_DEPTH) {
        throw new Unwritable('a value that contains itself, or nests too deeply');
    }
    if ($type === 'ListNode' || $type === 'TreeNode') {
        $values = $type === 'ListNode' ? listValues($value) : treeValues($value);
        return toJson($values, '', $depth + 1);
    }
    if (!is_array($value) && !$value instanceof stdClass) {
        throw new Unwritable('a value of type ' . typeName($value));
    }
    $isList = is_array($value) && !str_starts_with($type, 'dict') && isList($value);
    $inner = itemType($type);
    [$json, $comma] = ['', ''];
    foreach ($value as $key => $item) {
        $label = $isList ? '' : toJson((string) $key, '') . ':';
        $json .= $comma . $label . (is_int($item) ? $item : toJson($item, $inner, $depth + 1));
        $comma = ',';
    }
    return $isList ? "[$json]" : '{' . $json . '}';
}

/** As array_is_list, which PHP 8.0 lacks. */
function isList(array $items): bool
{
    $index = 0;
    foreach ($items as $key => $_) {
        if ($key !== $index++) {
            return false;
        }
    }
    return true;
}

function typeName(mixed $value): string
{
    return str_replace(__NAMESPACE__ . '\\', '', get_debug_type($value));
}

/** Checks that a value is a node, and gives a number that no other object has. */
function nodeId(mixed $node, string $type): int
{
    if (!is_object($node) || !property_exists($node, 'val')) {
        throw new Unwritable('a value of type ' . typeName($node) . " in the place of a $type");
    }
    return spl_object_id($node);
}

function listValues(mixed $head): array
{
    $values = [];
    for ($node = $head; $node !== null; $node = $node->next ?? null) {
        $id = nodeId($node, 'ListNode');
        if (array_key_exists($id, $values)) {
            throw new Unwritable('a linked list with a cycle');
        }
        $values[$id] = $node->val;
    }
    return array_values($values);
}

/** Level by level. A subtree that is shared is written each time it is reached. */
function treeValues(mixed $root): array
{
    $limit = 2 * (countNodes($root) + MAX_REPEATED_NODES);
    $queue = [$root];
    for ($index = 0; $index < count($queue); $index++) {
        $node = $queue[$index];
        if ($node !== null) {
            $queue[$index] = $node->val;
            array_push($queue, $node->left ?? null, $node->right ?? null);
        }
        if (count($queue) > $limit) {
            throw new Unwritable('a tree that shares too many of its nodes');
        }
    }
    return $queue;
}

/** Counts the different nodes of a tree, and refuses a cycle. */
function countNodes(mixed $root): int
{
    $isAncestor = [];
    [$stack, $leaving] = [[$root], [false]];
    while ($stack) {
        [$node, $isLeaving] = [array_pop($stack), array_pop($leaving)];
        if ($node === null) {
            continue;
        }
        $id = nodeId($node, 'TreeNode');
        if ($isLeaving) {
            $isAncestor[$id] = false;
        } elseif (!isset($isAncestor[$id])) {
            $isAncestor[$id] = true;
            array_push($stack, $node, $node->left ?? null, $node->right ?? null);
            array_push($leaving, true, false, false);
        } elseif ($isAncestor[$id]) {
            throw new Unwritable('a tree with a cycle');
        }
    }
    return count($isAncestor);
}

final class Driver
{
    /** The interface, as Greenroom describes it. */
    private static array $spec;
    /** @var resource */
    private static $answers;
    /** The job's folder, with a slash at its end. */
    private static string $root;
    private static bool $isLoading = true;
    private static ?string $class;
    private static Arguments $arguments;

    /** Gets ready to load the solution, and gives its path. */
    public static function prepare(): string
    {
        self::$root = dirname(__DIR__) . '/';
        self::$spec = json_decode(file_get_contents(__DIR__ . '/interface.json'), true);
        self::$answers = fopen('php://fd/3', 'w');
        spl_autoload_register(function (string $name): void {
            if ($name === 'ListNode' || $name === 'TreeNode') {
                class_alias(__NAMESPACE__ . "\\$name", $name);
            }
        });
        // Some errors in compiling, such as a function declared twice, cannot be caught.
        register_shutdown_function(function (): void {
            $error = error_get_last();
            if (self::$isLoading && $error && $error['type'] & (E_ERROR | E_COMPILE_ERROR)) {
                $frames = [[self::relative($error['file']), $error['line'], '']];
                $syntax = $error['type'] === E_COMPILE_ERROR;
                $message = str_replace(self::$root, '', $error['message']);
                self::refuse(compact('message', 'frames', 'syntax'));
            }
        });
        return self::$root . self::$spec['entry'];
    }

    public static function failToLoad(Throwable $error): void
    {
        self::refuse(self::describe($error) + ['syntax' => $error instanceof ParseError]);
    }

    public static function run(): void
    {
        ['entry' => $entry, 'class' => $class, 'declaration' => $declaration] = self::$spec;
        // Plain functions may also be the methods of a class called Solution.
        self::$class = findClass($class ?? 'Solution');
        if ($class !== null && self::$class === null) {
            self::refuse(['message' => "$entry has no class $class. Expected: $declaration"]);
        }
        self::$isLoading = false;
        self::$arguments = new Arguments();
        $cases = fopen(__DIR__ . '/calls.jsonl', 'r');
        while (($line = fgets($cases)) !== false) {
            if ($line === "\n") {
                continue;
            }
            $calls = json_decode($line, true, flags: JSON_THROW_ON_ERROR);
            self::answer('case');
            try {
                self::runCase($calls);
            } catch (Throwable $error) {
                $isUnfinished = preg_match('/^not (yet )?implemented/i', $error->getMessage());
                $json = self::errorJson(self::describe($error));
                self::answer($isUnfinished ? "? $json" : "! $json");
            }
        }
        fwrite(self::$answers, "end\n");
    }

    private static function runCase(array $calls): void
    {
        $object = self::$spec['class'] === null && self::$class ? new self::$class() : null;
        $callees = [];
        foreach ($calls as $call) {
            $index = array_shift($call);
            $method = self::$spec['methods'][$index] ?? self::$spec['new'];
            $arguments = array_map([self::$arguments, 'build'], $call, $method['parameters']);
            $callee = $index < 0 ? null : ($callees[$index] ??= self::findMethod($method, $object));

            $start = hrtime(true);
            try {
                $returned = $callee ? $callee(...$arguments) : new self::$class(...$arguments);
            } catch (TypeError $error) {
                throw self::explain($error, $method);
            }
            $nanos = hrtime(true) - $start;

            if ($index < 0) {
                [$object, $callees] = [$returned, []];
            }
            $result = $method['changes'] === null ? $returned : $arguments[$method['changes']];
            try {
                $json = $method['result'] === null ? 'null' : toJson($result, $method['result']);
                self::answer("= $nanos $json");
            } catch (Unwritable $error) {
                self::answer("~ $nanos " . self::errorJson($error->getMessage()));
            }
            // Freeing these is no part of the next call's time.
            unset($returned, $result);
        }
    }

    private static function findMethod(array $method, ?object $object): Closure
    {
        foreach ($method['names'] as $name) {
            if ($object !== null && method_exists($object, $name)) {
                $callee = (new ReflectionMethod($object, $name))->getClosure($object);
            } elseif (self::$spec['class'] === null) {
                $function = findName(get_defined_functions()['user'], $name);
                $callee = $function === null ? null : Closure::fromCallable($function);
            }
            if (isset($callee)) {
                self::requireReference($callee, $method);
                return $callee;
            }
        }
        throw new Missing("Not implemented: the solution has no {$method['signature']}");
    }

    /** An array can be changed in place only through a reference. */
    private static function requireReference(Closure $callee, array $method): void
    {
        if ($method['changes'] === null || str_ends_with($method['result'], 'Node')) {
            return;
        }
        $parameter = (new ReflectionFunction($callee))->getParameters()[$method['changes']] ?? null;
        if ($parameter !== null && !$parameter->isPassedByReference()) {
            $reason = "\${$parameter->name} is changed in place, so it needs an &";
            throw new Mismatch("$reason. Expected: {$method['signature']}");
        }
    }

    /** PHP names the caller when arguments do not fit, so the message says if that is this file. */
    private static function explain(TypeError $error, array $method): Throwable
    {
        $caller = '/(, called)? in ' . preg_quote(__FILE__, '/') . ' on line \d+/';
        $reason = preg_replace($caller, '', $error->getMessage(), count: $count);
        $message = "$reason. Expected: {$method['signature']}";
        return $count > 0 ? new Mismatch($message, previous: $error) : $error;
    }

    private static function describe(Throwable $error): array
    {
        $isOurs = $error instanceof Missing || $error instanceof Mismatch;
        $message = ($isOurs ? '' : $error::class . ': ') . $error->getMessage();
        $thrown = $isOurs ? ($error->getPrevious() ?? $error) : $error;
        // Each entry of a trace has a function and the place from which it was called.
        $place = ['file' => $thrown->getFile(), 'line' => $thrown->getLine()];
        $frames = [];
        foreach (array_slice($thrown->getTrace(), 0, MAX_FRAMES) ?: [[]] as $entry) {
            if (isset($place['file']) && $place['file'] !== __FILE__) {
                $file = self::relative($place['file']);
                $frames[] = [$file, $place['line'], $entry['function'] ?? ''];
            }
            $place = $entry;
        }
        $message = str_replace([self::$root, __NAMESPACE__ . '\\'], '', $message);
        return ['message' => $message, 'frames' => array_reverse($frames)];
    }

    private static function relative(string $path): string
    {
        return str_starts_with($path, self::$root) ? substr($path, strlen(self::$root)) : $path;
    }

    private static function errorJson(array|string $error): string
    {
        return json_encode($error, JSON_FLAGS | JSON_INVALID_UTF8_SUBSTITUTE);
    }

    private static function refuse(array $error): void
    {
        self::$isLoading = false;
        fwrite(self::$answers, 'load ' . self::errorJson($error) . "\n");
        exit;
    }

    private static function answer(string $line): void
    {
        if (ob_get_level() > 0) {
            ob_flush();
        }
        fwrite(STDOUT, END_OF_PRINTS);
        fwrite(self::$answers, "$line\n");
    }
}

// Outside any function, the solution's own top-level variables are global, as it expects.
try {
    require Driver::prepare();
} catch (Throwable $error) {
    Driver::failToLoad($error);
}
Driver::run();
