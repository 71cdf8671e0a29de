<?php

// phpunit.php PHPUNIT: runs PHPUnit and reports each test as it ends. The report's format is
// described in docs/languages.md.

declare(strict_types=1);

namespace Greenroom;

use PHPUnit\Framework\AssertionFailedError;
use PHPUnit\Framework\ExceptionWrapper;
use PHPUnit\Framework\ExpectationFailedException;
use PHPUnit\Framework\Test;
use PHPUnit\Framework\TestCase;
use PHPUnit\Framework\TestListener;
use PHPUnit\Framework\TestListenerDefaultImplementation;
use PHPUnit\Framework\TestResult;
use PHPUnit\Framework\TestSuite;
use PHPUnit\Framework\Warning;
use PHPUnit\Runner\Filter\Factory;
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

function shown(mixed $value): string
{
    $flags = JSON_UNESCAPED_UNICODE | JSON_UNESCAPED_SLASHES | JSON_PRESERVE_ZERO_FRACTION;
    return (is_object($value) ? false : json_encode($value, $flags)) ?: print_r($value, true);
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

loadPhpUnit($argv[1]);
if (!interface_exists(TestListener::class)) {
    emit('problem', ['message' => 'Greenroom needs PHPUnit 9; see `greenroom doctor`']);
    exit(2);
}

final class Reporter implements TestListener
{
    use TestListenerDefaultImplementation;

    private ?array $result = null;

    public static function idOf(Test $test): string
    {
        return get_class($test) . '::' . $test->getName();
    }

    public function startTest(Test $test): void
    {
        $class = new ReflectionClass($test);
        $name = $test->getName(false);
        $line = $class->hasMethod($name) ? $class->getMethod($name)->getStartLine() : 1;
        fwrite(STDOUT, BOUNDARY);
        $place = ['file' => $class->getFileName(), 'line' => $line];
        emit('start', ['id' => self::idOf($test), 'name' => $test->getName()] + $place);
        $this->result = null;
    }

    public function endTest(Test $test, float $time): void
    {
        // PHPUnit holds back what a test echoes, in case the test asks to see it.
        $echoed = $test instanceof TestCase && !$test->hasExpectationOnOutput();
        fwrite(STDOUT, ($echoed ? $test->getActualOutput() : '') . BOUNDARY);
        emit('finish', ['seconds' => $time] + ($this->result ?? ['outcome' => 'passed']));
    }

    public function addError(Test $test, Throwable $error, float $time): void
    {
        $this->result ??= ['outcome' => 'error'] + describe($error);
    }

    public function addWarning(Test $test, Warning $warning, float $time): void
    {
        // One kind of warning stands in for a test that could not be made; others are advice.
        if (str_starts_with(get_class($test), 'PHPUnit\\')) {
            $this->addError($test, $warning, $time);
        }
    }

    public function addFailure(Test $test, AssertionFailedError $error, float $time): void
    {
        $result = ['outcome' => 'failed'] + describe($error);
        $words = $error->getMessage();
        $compared = $error instanceof ExpectationFailedException;
        if ($compared && ($values = $error->getComparisonFailure())) {
            $result['expected'] = shown($values->getExpected());
            $result['actual'] = shown($values->getActual());
        } elseif (preg_match('/that (.+) is (?|identical to (.+)|(true|false|null))\.$/', $words, $said)) {
            // Scalars are compared in words only.
            [, $result['actual'], $result['expected']] = $said;
        }
        $this->result ??= $result;
    }

    public function addSkippedTest(Test $test, Throwable $reason, float $time): void
    {
        $this->result ??= ['outcome' => 'skipped'];
    }

    public function addIncompleteTest(Test $test, Throwable $reason, float $time): void
    {
        $this->addSkippedTest($test, $reason, $time);
    }
}

final class Selection extends \RecursiveFilterIterator
{
    // PHPUnit passes two more arguments, which the parent would refuse.
    public function __construct(\RecursiveIterator $tests)
    {
        parent::__construct($tests);
    }

    public function accept(): bool
    {
        $test = $this->current();
        $pattern = "\x01" . getenv('GREENROOM_SELECT') . "\x01";
        return $test instanceof TestSuite || preg_match($pattern, Reporter::idOf($test));
    }
}

/** The suite of the test classes that one file declares, whatever their names. */
function addTests(TestSuite $suite, string $file): void
{
    require_once $file;
    foreach (get_declared_classes() as $name) {
        $class = is_subclass_of($name, TestCase::class) ? new ReflectionClass($name) : null;
        if ($class && !$class->isAbstract() && $class->getFileName() === realpath($file)) {
            $tests = new TestSuite($class);
            if (!(($tests->tests()[0] ?? null) instanceof \PHPUnit\Framework\WarningTestCase)) {
                $suite->addTest($tests);
            }
        }
    }
}

$suite = new TestSuite();
try {
    $files = explode("\n", getenv('GREENROOM_FILES'));
    // A test may load the solution itself, and with `require`, which must be the first to do so.
    $entry = getenv('GREENROOM_ENTRY');
    $sources = implode(array_map('file_get_contents', $files));
    if (!preg_match('/\b(require|include)\b[^;]*' . preg_quote(basename($entry), '/') . '/', $sources)) {
        require_once "./$entry";
    }
    foreach ($files as $file) {
        addTests($suite, "./$file");
    }
} catch (Throwable $error) {
    $kind = $error instanceof \CompileError ? 'compile' : 'import';
    emit('problem', ['kind' => $kind] + describe($error));
    exit(1);
}

$filter = new Factory();
$filter->addFilter(new ReflectionClass(Selection::class), null);
$suite->injectFilter($filter);
emit('plan', ['tests' => count($suite)]);

$result = new TestResult();
$result->addListener(new Reporter());
$result->beStrictAboutTestsThatDoNotTestAnything(false);
$result->stopOnFailure(getenv('GREENROOM_FAILFAST') !== false);
$suite->run($result);
emit('end');
