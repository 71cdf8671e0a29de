<?php

// main.php PHPUNIT: runs PHPUnit and reports each test as it ends. The report's format is
// described in docs/languages.md.

declare(strict_types=1);

namespace Greenroom;

use PHPUnit\Framework\AssertionFailedError;
use PHPUnit\Framework\ExceptionWrapper;
use PHPUnit\Framework\TestCase;
use PHPUnit\Framework\TestListener;
use PHPUnit\Framework\TestSuite;
use ReflectionClass;
use Throwable;

const BOUNDARY = "\x1e\x1egreenroom\x1e\x1e";
const LONGEST_TEXT = 64000;

function emit(string $event, array $fields = []): void
{
    static $report;
    $report ??= fopen('php://fd/3', 'w');
    $cut = fn ($value) => is_string($value) ? substr($value, 0, LONGEST_TEXT) : $value;
    $fields = ['event' => $event] + array_map($cut, $fields);
    fwrite($report, json_encode($fields, JSON_INVALID_UTF8_SUBSTITUTE) . "\n");
}

function describe(Throwable $error): array
{
    $wrapped = $error instanceof ExceptionWrapper;
    $trace = $wrapped ? $error->getSerializableTrace() : $error->getTrace();
    $places = [['file' => $error->getFile(), 'line' => $error->getLine()], ...$trace];
    $frames = [];
    foreach (array_slice($places, 0, 200) as $index => $place) {
        $frames[] = [$place['file'] ?? '', $place['line'] ?? 0, $trace[$index]['function'] ?? ''];
    }
    $name = $wrapped ? $error->getClassName() : get_class($error);
    $prefix = $error instanceof AssertionFailedError ? '' : "$name: ";
    return ['message' => $prefix . $error->getMessage(), 'frames' => array_reverse($frames)];
}

function start(string $class, string $method, string $name): void
{
    $reflected = new ReflectionClass($class);
    $line = $reflected->hasMethod($method) ? $reflected->getMethod($method)->getStartLine() : 1;
    fwrite(STDOUT, BOUNDARY);
    $place = ['file' => $reflected->getFileName(), 'line' => $line];
    emit('start', ['id' => "$class::$name", 'name' => $name] + $place);
}

/** PHPUnit holds back what a test echoes, so that arrives with the result. */
function finish(?array $result, float $seconds, string $echoed): void
{
    $result ??= ['outcome' => 'passed'];
    // Scalars are compared in words only.
    $words = '/that (.+) is (?|identical to (.+)|(true|false|null))\.$/';
    if ($result['outcome'] === 'failed' && preg_match($words, $result['message'], $said)) {
        $result += ['actual' => $said[1], 'expected' => $said[2]];
    }
    fwrite(STDOUT, $echoed . BOUNDARY);
    emit('finish', ['seconds' => $seconds] + $result);
    if (in_array($result['outcome'], ['failed', 'error']) && getenv('GREENROOM_FAILFAST')) {
        emit('end');
        exit(1);
    }
}

/** Loads PHPUnit's classes from a phar, a Composer project or a system package. */
function loadPhpUnit(string $script): void
{
    $script = realpath($script);
    if (str_contains(file_get_contents($script), '__HALT_COMPILER')) {
        require $script;
        return;
    }
    $composer = dirname($script, 3) . '/autoload.php';
    require is_file($composer) ? $composer : 'PHPUnit/Autoload.php';
}

/** The suites of the test classes that a file declares, whatever their names. */
function suitesIn(string $file): iterable
{
    require_once $file;
    foreach (get_declared_classes() as $name) {
        $class = is_subclass_of($name, TestCase::class) ? new ReflectionClass($name) : null;
        if ($class && !$class->isAbstract() && $class->getFileName() === realpath($file)) {
            yield from suiteOf($class);
        }
    }
}

function narrow(TestSuite $suite): TestSuite
{
    $pattern = "\x01" . getenv('GREENROOM_SELECT') . "\x01";
    $selected = fn ($test) => $test instanceof TestSuite
        ? count(narrow($test)) > 0
        : preg_match($pattern, get_class($test) . '::' . nameOf($test));
    $suite->setTests(array_values(array_filter($suite->tests(), $selected)));
    return $suite;
}

loadPhpUnit($argv[1]);
// Version 10 replaced listeners with events. Either file defines suiteOf, nameOf and runAll.
require __DIR__ . (interface_exists(TestListener::class) ? '/listener.php' : '/tracer.php');

$suites = [];
try {
    $files = explode("\n", getenv('GREENROOM_FILES'));
    // A test that loads the solution with a plain `require` must be the first to do so.
    $entry = getenv('GREENROOM_ENTRY');
    $plainly = '/\b(require|include)\b[^;]*' . preg_quote(basename($entry), '/') . '/';
    if (!preg_match($plainly, implode(array_map('file_get_contents', $files)))) {
        require_once "./$entry";
    }
    foreach ($files as $file) {
        foreach (suitesIn("./$file") as $suite) {
            $suites[] = narrow($suite);
        }
    }
} catch (Throwable $error) {
    $kind = $error instanceof \CompileError ? 'compile' : 'import';
    emit('problem', ['kind' => $kind] + describe($error));
    exit(1);
}
emit('plan', ['tests' => array_sum(array_map('count', $suites))]);
runAll($suites);
emit('end');
